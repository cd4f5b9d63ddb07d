"""Which waiting pods to admit now, and what blocks each of the others. kube-scheduler then picks their nodes."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from coloc.kube.objects import Key
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.snapshot import BlockReason, Snapshot


@dataclass(slots=True)
class Decisions:
    """What becomes of each waiting pod."""

    admitted: list[PodInfo] = field(default_factory=list)
    blocked: dict[Key, BlockReason] = field(default_factory=dict)


def waiting_groups(snapshot: Snapshot) -> list[PodGroup]:
    """Each pod is a group of its own."""
    return [PodGroup((pod,)) for pods in snapshot.waiting.values() for pod in pods.values()]


def schedule(snapshot: Snapshot, groups: Iterable[PodGroup]) -> Decisions:
    """The snapshot is its scratch space: afterwards it shows the quotas with the admitted pods in them."""
    decisions = Decisions()

    def attempt(group: PodGroup, *, leftovers: bool) -> BlockReason | None:
        reason = snapshot.try_admit(group, leftovers=leftovers)
        for pod in group.pods:
            if reason:
                decisions.blocked[pod.key] = reason
            else:
                decisions.blocked.pop(pod.key, None)
                decisions.admitted.append(pod)
        return reason

    # 1. By priority and then age, each group within its quota's share.
    beyond_share = []
    owed: Counter[tuple[str, str]] = Counter()
    for group in sorted(groups, key=lambda group: group.turn):
        reason = attempt(group, leftovers=False)
        if reason and reason.rule == "share":
            beyond_share.append(group)
        elif reason and reason.rule == "max":
            _set_aside_if_owed(snapshot, group, owed)

    # 2. The rest, in the same order, into room that the shares leave idle.
    for group in beyond_share:
        attempt(group, leftovers=True)
    return decisions


def admit_all(snapshot: Snapshot) -> Decisions:
    """For observe mode, in which no pod waits."""
    decisions = Decisions()
    for pods in snapshot.waiting.values():
        decisions.admitted += pods.values()
        pods.clear()
    for pod in decisions.admitted:
        snapshot.add(pod)
    return decisions


def _set_aside_if_owed(snapshot: Snapshot, group: PodGroup, owed: Counter[tuple[str, str]]) -> None:
    """Its quota's siblings may have filled an ancestor's max. What they free is then not for their next pods."""
    for pod in group.pods:
        if snapshot.is_owed(pod, owed):
            snapshot.set_aside(pod)
            owed.update({(pod.quota, resource): need for resource, need in snapshot.needs(pod)})
