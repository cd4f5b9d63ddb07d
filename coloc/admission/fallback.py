"""How long a pod waits for idle capacity, before it runs as an ordinary pod on capacity that is paid for."""

from enum import StrEnum

from coloc.config.capacity import AdmissionConfig, MaxWait
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import Json, Object, Pod
from coloc.names import FALLBACK, ISOLATION, MAX_WAIT

# Any other owner, such as a Spark driver or a workflow, takes a deleted pod for a failure.
_REPLACING_OWNERS = {
    ("batch/v1", "Job"),
    ("apps/v1", "ReplicaSet"),
    ("apps/v1", "StatefulSet"),
    ("v1", "ReplicationController"),
}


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
