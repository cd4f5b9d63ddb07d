"""Which pods have to go when a migration ends."""

from coloc.kube.objects import Pod
from coloc.migration import pod_patches
from coloc.migration.model import ROLE, Migration, Phase, Role, Strategy


def stays(migration: Migration, source: Pod | None) -> bool:
    if source is None or source.metadata.uid != migration.status.source.uid:
        return False
    return not (source.finished or source.terminating)


def is_placeholder(pod: Pod) -> bool:
    return pod.annotations.get(ROLE) == Role.PLACEHOLDER


def is_surplus(migration: Migration, pod: Pod, *, source_stays: bool) -> bool:
    """Of the pods that carry the migration's mark."""
    if pod.metadata.uid == migration.status.source.uid:
        return False
    if pod.name == migration.stem:
        return True
    if migration.status.outcome == Phase.SUCCEEDED:
        return False
    # A pin cannot be taken off. Deleting the pod lets its owner make one that may go anywhere.
    stranded = not pod.spec.node_name and not pod_patches.is_gated(pod)
    # A VM that has not moved has no use for a target, whatever became of its source.
    return source_stays or stranded or migration.status.strategy == Strategy.LIVE
