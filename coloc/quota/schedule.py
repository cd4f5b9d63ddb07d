"""Which waiting pods to admit now, and what blocks each of the others. kube-scheduler then picks their nodes."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from coloc.kube.objects import Key
from coloc.quota.block_reason import BlockReason
from coloc.quota.overtaking import Overtaking
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.snapshot import Snapshot


@dataclass(slots=True)
class Decisions:
    """What becomes of each waiting pod."""

    admitted: list[PodInfo] = field(default_factory=list)
    blocked: dict[Key, BlockReason] = field(default_factory=dict)


def waiting_groups(snapshot: Snapshot) -> list[PodGroup]:
    return snapshot.line.groups


def schedule(
    snapshot: Snapshot, groups: Iterable[PodGroup], now: float = 0, overtake_for: float = math.inf
) -> Decisions:
    """The snapshot is its scratch space: afterwards it shows the quotas with the admitted pods in them."""
    decisions = Decisions(blocked=dict(snapshot.line.not_ready))
    overtaking = Overtaking(snapshot, now, overtake_for)

    known: dict[Hashable, BlockReason | None] = {}  # A backlog is mostly pods alike, with the same answer.

    def by_quota(group: PodGroup, leftovers: bool) -> BlockReason | None:
        pod = group.pods[0]
        unique = group.gang or snapshot.is_promised(pod)
        alike = pod.key if unique else (pod.quota, pod.preemptible, pod.shape, pod.key in snapshot.stranded)
        if (question := (alike, leftovers, len(decisions.admitted))) not in known:
            known[question] = snapshot.group_reason(group, leftovers=leftovers)
        return known[question]

    def attempt(group: PodGroup, *, leftovers: bool) -> BlockReason | None:
        reason = (
            by_quota(group, leftovers)
            or overtaking.reason_against(group)
            or snapshot.admit_group(group, must_fit=leftovers or bool(group.gang))
        )
        for pod in group.pods:
            if reason is None:
                decisions.blocked.pop(pod.key, None)
                decisions.admitted.append(pod)
            elif not (leftovers and reason.rule == "room"):  # With no room idle, it is the share that holds it.
                decisions.blocked[pod.key] = reason
        return reason

    # 1. By priority and then age, each group within its quota's share. Those that no node could run go last.
    beyond_share = []
    owed: Counter[tuple[str, str]] = Counter()
    for group in sorted(groups, key=lambda group: (group.pods[0].key in snapshot.stranded, group.turn)):
        if reason := attempt(group, leftovers=False):
            overtaking.note(group, reason)
            if reason.rule == "share":
                beyond_share.append(group)
            elif reason.rule == "max":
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
    for pod in group.totals():
        if pod.key not in snapshot.stranded and snapshot.is_owed(pod, owed):
            snapshot.set_aside(pod)
            owed.update({(pod.quota, resource): need for resource, need in snapshot.needs(pod)})
