"""Which pods are deleted and which are restored when a migration ends."""

from collections.abc import Sequence
from dataclasses import dataclass

from coloc.kube.objects import Pod
from coloc.migration import pod_patches
from coloc.migration.model import ROLE, Migration, Phase, Role, Strategy


@dataclass(frozen=True, slots=True)
class RollbackPlan:
    """What ends a migration, in order. A ReplicaSet that had its source back first would choose the copy to delete."""

    delete: list[Pod]
    restore: list[Pod]
    await_end: list[Pod]  # They use the loan until they have stopped.


def plan(migration: Migration, source: Pod | None, marked: Sequence[Pod]) -> RollbackPlan:
    """`marked` is without the source."""
    source_stays = stays(migration, source)
    surplus = [pod for pod in marked if is_surplus(migration, pod, source_stays=source_stays)]
    staying = [pod for pod in marked if pod not in surplus]
    leaving = list(surplus)
    if source and source_stays:
        staying.insert(0, source)
    elif source:
        leaving.append(source)
    return RollbackPlan(surplus, [pod for pod in staying if pod_patches.is_marked(pod)], leaving)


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
