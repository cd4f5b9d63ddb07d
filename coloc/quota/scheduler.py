"""Which waiting pods to admit now, and what blocks each of the others. kube-scheduler then picks their nodes."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from functools import cache

from coloc.kube.objects import Key
from coloc.quota.pods import BlockReason, PodGroup, PodInfo, together
from coloc.quota.snapshot import Snapshot

# Small pods may pass a large one that does not fit yet, but not for ever.
#
# A group that has waited too long holds up later pods, if it would fit but for those that started in the second half of
# its wait. So a hold on pods that never end lapses by itself, and the longer a group waits, the longer the pods that it
# can outlast.


_FOR_QUOTA_ROOM = 5  # Groups that are considered in each quota.
_FOR_NODE_ROOM = 5  # In all, and one of each quota: each costs a pass over every pod.


@dataclass(frozen=True, slots=True)
class _KeptRoom:
    """What is kept for a group: resources in its own quota, or else on some nodes."""

    resources: frozenset[str] = frozenset()
    nodes: frozenset[str] = frozenset()


class Overtaking:
    """The groups that have waited too long, and whom each holds up."""

    def __init__(self, snapshot: Snapshot, now: float, overtake_for: float) -> None:
        self._snapshot, self._now, self._overdue_before = snapshot, now, now - overtake_for
        self._for_quota_room: defaultdict[str, dict[Hashable, tuple[PodGroup, str]]] = defaultdict(dict)
        self._for_node_room: dict[str, PodGroup] = {}
        self._in_quota = cache(lambda quota, size: self._hold_in_quota(*self._for_quota_room[quota][size]))
        self._on_nodes = cache(lambda quota: self._hold_on_nodes(self._for_node_room[quota]))
        unplaced: Counter[tuple[str, str]] = Counter()
        for pod in snapshot.unschedulable:
            unplaced.subtract({(pod.quota, resource): need for resource, need in snapshot.needs(pod)})
        overdue = (pod for pod in snapshot.unschedulable if pod.created < self._overdue_before and not pod.leaving)
        for group in sorted(together(overdue), key=lambda group: group.turn):
            if all(snapshot.is_owed(total, unplaced) for total in group.totals()):
                self.note(group, BlockReason("room", group.pods[0].quota))

    def note(self, group: PodGroup, reason: BlockReason) -> None:
        """Takes the blocked groups, in their order."""
        first = group.pods[0]
        if _since(group) >= self._overdue_before or reason.hopeless or first.key in self._snapshot.stranded:
            return
        ahead = self._for_quota_room[first.quota]
        if reason.rule == "room":
            if len(self._for_node_room) < _FOR_NODE_ROOM and not self._snapshot.may_get_new_nodes(group):
                self._for_node_room.setdefault(first.quota, group)
        elif reason.rule in ("max", "min", "share") and len(ahead) < _FOR_QUOTA_ROOM:
            ahead.setdefault(_size(group), (group, reason.resource))

    def reason_against(self, group: PodGroup) -> BlockReason | None:
        """For a group that its quotas would let pass."""
        for pod in () if self._snapshot.is_promised(group.pods[0]) else group.totals():
            for size, (ahead, _) in self._for_quota_room.get(pod.quota, {}).items():
                if ahead.turn < group.turn and (reason := self._held(pod, ahead, self._in_quota(pod.quota, size))):
                    return reason
            for quota, ahead in self._for_node_room.items():
                if ahead.turn < group.turn and (reason := self._held(pod, ahead, self._on_nodes(quota))):
                    return reason
        return None

    def _held(self, pod: PodInfo, ahead: PodGroup, hold: _KeptRoom) -> BlockReason | None:
        first, free = ahead.pods[0], self._snapshot.free
        wanted = sorted(hold.resources & pod.amounts.keys())
        # A team's services never wait for its preemptible pods, and no min waits for another team.
        in_one_line = pod.quota == first.quota and (pod.preemptible or not first.preemptible)
        if not wanted or not (in_one_line or (pod.preemptible and not self._is_within_min(pod))):
            return None
        if hold.nodes:
            elsewhere = free.ruled_out(first) - free.ruled_out(pod)
            if hold.nodes <= free.ruled_out(pod) or any(free.has_room(node, pod) for node in elsewhere):
                return None
        return BlockReason("line", pod.quota, wanted[0], pod.amounts[wanted[0]], other=str(ahead))

    def _is_within_min(self, pod: PodInfo) -> bool:
        leaf, used = self._snapshot.tree.quotas[pod.quota], self._snapshot.used
        mins = [(quota, resource) for resource in pod.amounts if (quota := leaf.guarantor(resource))]
        return bool(mins) and all(used[quota.name][r] + pod.amounts[r] <= quota.min[r] for quota, r in mins)

    def _recent(self, group: PodGroup, quota: str) -> list[PodInfo]:
        half_way, gang = (_since(group) + self._now) / 2, group.pods[0].gang
        pods = (pod for pod in self._snapshot.admitted[quota].values() if pod.node and pod.started > half_way)
        return [pod for pod in pods if gang is None or pod.gang != gang]

    def _hold_in_quota(self, group: PodGroup, resource: str) -> _KeptRoom:
        recent = self._recent(group, group.pods[0].quota)
        for pod in recent:
            self._snapshot.remove(pod)
        reason = self._snapshot.group_reason(group, leftovers=False)
        for pod in recent:
            self._snapshot.add(pod)
        return _KeptRoom() if reason else _KeptRoom(frozenset({resource}))

    def _hold_on_nodes(self, group: PodGroup) -> _KeptRoom:
        free, own = self._snapshot.free, group.pods[0].quota
        if free.would_hold(group.pods):
            return _KeptRoom()
        recent = [pod for quota in self._snapshot.admitted for pod in self._recent(group, quota)]
        recent = [pod for pod in recent if pod.preemptible or pod.quota == own]
        drained, today = free.copy(), free.copy()
        drained.give_back(recent, {pod.key: pod.node for pod in recent})
        if (placed := drained.place(group.pods)) is None:
            return _KeptRoom()
        for pod in group.pods:
            today.take(pod, placed[pod.key])
        short = {resource for node in placed.values() for resource, left in today.room[node].items() if left < 0}
        return _KeptRoom(frozenset(short), frozenset(placed.values()))


def _since(group: PodGroup) -> float:
    return max(pod.created for pod in group.pods)


def _size(group: PodGroup) -> Hashable:
    return tuple([(total.preemptible, total.shape) for total in group.totals()])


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
