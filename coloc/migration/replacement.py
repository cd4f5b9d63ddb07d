"""Which pod takes the source's place, whether it is on the right node, and whether it is ready to."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from coloc.kube.objects import Pod
from coloc.kube.pods import is_unschedulable, scheduler_message
from coloc.migration import loan_admission
from coloc.migration.model import MARK, Impossible, Migration, MigrationStatus, NewestSiblings, Strategy, Waiting
from coloc.migration.pod_patches import WholePod

STRANDED = "Stranded"  # A condition: the replacement fits on no node. The pod's own dates from when it was gated.
# The workload is down while its pinned replacement is unschedulable, so that does not get the whole timeout.
_STRANDED_SECONDS = 30


class CandidateAction(Enum):
    """What happens to the candidates that were not chosen."""

    KEEP = auto()
    DELETE = auto()
    RESTORE = auto()


def newest_siblings(migration: Migration, pods: Iterable[Pod]) -> NewestSiblings:
    siblings = [pod for pod in pods if loan_admission.is_sibling(migration, pod)]
    created = max((pod.created for pod in siblings), default=None)
    return NewestSiblings(created, tuple(sorted(pod.metadata.uid for pod in siblings if pod.created == created)))


def is_alive(pod: Pod) -> bool:
    return not pod.terminating and pod.status.phase != "Failed"


def candidates(migration: Migration, marked: Iterable[WholePod]) -> list[WholePod]:
    """The marked pods that are alive, but for the placeholder."""
    return [each for each in marked if is_alive(each.pod) and each.pod.name != migration.stem]


def choose(migration: Migration, oldest_first: Sequence[WholePod]) -> WholePod | None:
    """The candidate that the status records, or else the oldest that can take the source's place."""
    for each in oldest_first:
        if each.pod.metadata.uid == migration.status.replacement.uid:
            return each
    return next((each for each in oldest_first if loan_admission.succeeds(migration, each.pod)), None)


def unmarked_candidates(migration: Migration, pods: Iterable[Pod]) -> list[Pod]:
    """Replacements that were created while the webhook was down, oldest first."""
    status = migration.status
    new = (pod for pod in pods if status.newest_siblings.precede(pod) and pod.metadata.uid != status.source.uid)
    found = [pod for pod in new if MARK not in pod.labels and is_alive(pod) and loan_admission.succeeds(migration, pod)]
    return sorted(found, key=lambda pod: pod.created)


def action_for_others(status: MigrationStatus) -> CandidateAction:
    if status.strategy == Strategy.LIVE:  # A VM's target comes with attachment pods.
        return CandidateAction.KEEP
    if status.loans:  # They may be using the lent quota.
        return CandidateAction.DELETE
    return CandidateAction.RESTORE


def misplacement(migration: Migration, pod: Pod) -> str:
    """How the pod came to be on the wrong node, or nothing."""
    node, wanted = pod.spec.node_name, migration.spec.target_node
    if node == migration.status.source.node or (node and wanted and node != wanted):
        return f"pod/{pod.name} was created while the webhook was down, and landed on {node}"
    return ""


def waits_for(pod: Pod) -> str:
    """What a pod that is not ready is waiting for."""
    if gates := pod.spec.scheduling_gates:
        return f"pod/{pod.name} to pass the gate {gates[0].name}"
    if pod.spec.node_name:
        return f"pod/{pod.name} to be ready on {pod.spec.node_name}"
    why = scheduler_message(pod) if is_unschedulable(pod) else ""
    return f"pod/{pod.name} to be scheduled: {why}" if why else f"pod/{pod.name} to be scheduled"


def check_available(pod: Pod, min_ready_seconds: int, now: float) -> None:
    """A surge's replacement must be available, as its Deployment defines that."""
    ready = pod.status.condition("Ready")
    if ready is None or ready.status != "True":
        raise Waiting(waits_for(pod))
    since = ready.last_transition_time
    if min_ready_seconds and since and now < since.timestamp() + min_ready_seconds:
        raise Waiting(f"pod/{pod.name} to stay ready for {min_ready_seconds}s")


def check_ready(status: MigrationStatus, pod: Pod, now: float) -> None:
    """A reserve's replacement must be ready, or have completed."""
    stranded = status.condition(STRANDED)
    since = stranded.last_transition_time if stranded and stranded.status == "True" else None
    if since and now > since.timestamp() + _STRANDED_SECONDS:
        raise Impossible("NoRoom", f"the reserved room was lost while waiting for {waits_for(pod)}")
    if not (pod.status.holds("Ready") or pod.status.phase == "Succeeded"):
        raise Waiting(waits_for(pod))
