"""How long a pod waits for idle capacity, before it runs as an ordinary pod on capacity that is paid for."""

import math
from dataclasses import dataclass
from enum import StrEnum

from coloc.config.sections import AdmissionConfig, MaxWait
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import Json, Object, Pod
from coloc.names import FALLBACK, FALLING_BACK, ISOLATION, MAX_WAIT, POD_INDEXES

# Any other owner, such as a Spark driver or a workflow, takes a deleted pod for a failure.
_REPLACING_OWNERS = {
    ("batch/v1", "Job"),
    ("apps/v1", "ReplicaSet"),
    ("apps/v1", "StatefulSet"),
    ("v1", "ReplicationController"),
}

# The Job controller's longest pause before it creates a pod.
_KEPT_FOR = 600
# A pod that has not appeared so long after its admission was refused by something else.
APPEARS_WITHIN = 5


class FallbackReason(StrEnum):
    """The values of the annotation `coloc.dev/fallback`."""

    NO_ROOM = "no-idle-capacity"
    UNKNOWN = "placement-unknown"  # It has rules that only the scheduler can weigh.
    WAITED = "waited-too-long"  # The pod that it replaces did.


def max_wait(pod: Object, namespace: Object, config: AdmissionConfig) -> MaxWait:
    """The pod's own, or else its namespace's, or else the cluster's."""
    written = pod.annotations.get(MAX_WAIT, namespace.annotations.get(MAX_WAIT))
    try:
        return config.max_wait if written is None else MaxWait.parse(written)
    except BadInput as error:
        raise BadInput(f"{MAX_WAIT}: {error}") from None


def is_replaced(pod: Object) -> bool:
    """Whether its owner makes another when it is deleted, and thinks nothing of it."""
    owner = pod.controller
    return owner is not None and (owner.api_version, owner.kind) in _REPLACING_OWNERS


def decided_at_creation(pod: Object, wait: MaxWait) -> bool:
    return not (wait.never or (wait > 0 and is_replaced(pod)))


def may_fall_back(pod: Pod) -> bool:
    """Of an existing pod: one that the webhook converted, and that an ordinary one could still replace."""
    unplaced = not (pod.spec.node_name or pod.finished or pod.terminating)
    return unplaced and ISOLATION in pod.annotations and pods.is_batch(pod) and is_replaced(pod)


def due(pod: Pod, wait: MaxWait) -> float:
    """When its wait ends. It falls back only while the scheduler finds no node for it, so never from behind a gate."""
    return pod.created.timestamp() + wait


def fell_back(pod: Pod) -> bool:
    return FALLBACK in pod.annotations and not pods.is_batch(pod)


def marked(manifest: Json, reason: FallbackReason) -> Json:
    """The pod as its author wrote it, but for the reason."""
    metadata = manifest["metadata"]
    annotations = {**(metadata.get("annotations") or {}), FALLBACK: reason.value}
    return {**manifest, "metadata": {**metadata, "annotations": annotations}}


@dataclass(slots=True)
class _Vacancy:
    """The place of one marked pod."""

    uid: str
    expires: float = math.inf
    taken_until: float = -math.inf


class Replacements:
    """Which new pods take the place of one that waited too long.

    The leader marks such a pod, and evicts it once every replica has had time to see that. Each mark lets one new pod
    of the same owner be ordinary. Replicas all watch the same pods, so they agree on the count with no state in common.
    """

    def __init__(self) -> None:
        self._vacancies: dict[tuple[str | None, ...], list[_Vacancy]] = {}

    def __bool__(self) -> bool:
        return bool(self._vacancies)

    def take(self, pod: Pod, now: float, *, dry_run: bool = False) -> bool:
        """Whether this new pod is to be ordinary."""
        for vacancy in self._vacancies.get(_place(pod), ()):
            if vacancy.taken_until <= now < vacancy.expires:
                if not dry_run:
                    vacancy.taken_until = now + APPEARS_WITHIN
                return True
        return False

    def pod_changed(self, old: Pod | None, new: Pod | None, now: float) -> None:
        if old and new and old.metadata.uid != new.metadata.uid:
            self.pod_changed(old, None, now)
            old = None
        if new and _is_marked(new) and not (old and _is_marked(old)):
            self._drop_expired(now)
            self._vacancies.setdefault(_place(new), []).append(_Vacancy(new.metadata.uid))
        elif old and _is_marked(old) and not (new and _is_marked(new)):
            for vacancy in self._vacancies.get(_place(old), ()):
                if vacancy.uid == old.metadata.uid:
                    vacancy.expires = now if new else now + _KEPT_FOR  # If it is still there, it has found a node.
        elif new and not old and new.annotations.get(FALLBACK) == FallbackReason.WAITED:
            left = self._vacancies.get(_place(new), [])
            if usable := [each for each in left if now < each.expires]:
                left.remove(max(usable, key=lambda each: (each.taken_until, -each.expires)))

    def _drop_expired(self, now: float) -> None:
        for place, vacancies in list(self._vacancies.items()):
            if all(each.expires <= now for each in vacancies):
                del self._vacancies[place]


def _is_marked(pod: Pod) -> bool:
    return FALLING_BACK in pod.annotations and not pod.spec.node_name


def _place(pod: Pod) -> tuple[str | None, ...]:
    """Pods of one owner are alike, unless they have an index."""
    owner = pod.controller
    return pod.namespace, owner.uid if owner else None, *map(pod.labels.get, POD_INDEXES)
