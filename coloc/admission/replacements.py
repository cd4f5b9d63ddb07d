"""Which new pods take the place of one that waited too long.

The leader marks such a pod, and deletes it once every replica has had time to see that. Each mark lets one new pod of
the same owner be ordinary. Replicas all watch the same pods, so they agree on the count with no state of their own.
"""

import math
from dataclasses import dataclass

from coloc.admission.fallback import FallbackReason
from coloc.kube.objects import Pod
from coloc.names import FALLBACK, FALLING_BACK

# The Job controller's longest pause before it creates a pod.
_KEPT_FOR = 600
# A pod that has not appeared so long after its admission was refused by something else.
APPEARS_WITHIN = 5
_INDEXES = ("batch.kubernetes.io/job-completion-index", "apps.kubernetes.io/pod-index")


@dataclass(slots=True)
class _Vacancy:
    """The place of one marked pod."""

    uid: str
    expires: float = math.inf
    taken_until: float = -math.inf


class Replacements:
    """The places that marked pods leave, by owner."""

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
    return pod.namespace, owner.uid if owner else None, *map(pod.labels.get, _INDEXES)
