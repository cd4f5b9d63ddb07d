"""Which waiting pods to admit now, and what blocks each of the others. kube-scheduler then picks their nodes.

A cycle goes through the queue twice: services first, and then by priority and age. First it admits each group that is
within its quota's share. Then it lets the rest have the room that the shares leave idle, if the nodes can hold them
now. A gang always has to fit on the nodes, or it would start in part. So does a pod for which kube-scheduler would
preempt, since that knows nothing of mins.
"""

import math
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from functools import cache, cached_property

from coloc.kube.nodeset import Nodes, NodeSet
from coloc.kube.objects import Key
from coloc.quota.pods import BlockReason, PodGroup, PodInfo, Rule, by_gang
from coloc.quota.snapshot import Snapshot, Usage

# How many starving groups are considered.
_STARVING_IN_QUOTA = 5  # In each quota.
_STARVING_ON_NODES = 5  # In all, and one of each quota: each costs a pass over every pod.


@dataclass(slots=True)
class Decisions:
    admitted: list[PodInfo] = field(default_factory=list)
    blocked: dict[Key, BlockReason] = field(default_factory=dict)


def schedule(
    snapshot: Snapshot,
    now: float = 0,
    overtake_for: float = math.inf,
    passed_over: Collection[Key] = (),
    unhelped: Collection[Key] = (),
) -> Decisions:
    """Afterwards the snapshot has the admitted pods in it.

    The pods that are `passed_over` have long had room that the scheduler does not give them, for a cause that the gate
    cannot see. For those that are `unhelped`, a reclaim has found nobody to evict.
    """
    guard = _StarvationGuard(snapshot, now, overtake_for)
    cycle = _Cycle(snapshot, guard, passed_over, unhelped)

    # 1. Each group within its quota's share. Those that no node could run go last.
    beyond_share = []
    stranded = snapshot.stranded
    for group in sorted(snapshot.queue.groups, key=lambda g: (g.first.key in stranded, g.preemptible, g.sort_key)):
        if reason := cycle.try_to_admit(group, leftovers=False):
            guard.record(group, reason)
            if reason.rule == "share":
                beyond_share.append(group)
            elif reason.rule == "max":
                cycle.set_aside_if_owed(group)

    # 2. The rest, in the same order, into room that the shares leave idle.
    for group in beyond_share:
        cycle.try_to_admit(group, leftovers=True)
    return cycle.decisions


def admit_all(snapshot: Snapshot) -> Decisions:
    """For observe mode, in which no pod waits."""
    waiting = [pod for pods in snapshot.waiting.values() for pod in pods.values()]
    for pod in waiting:
        snapshot.admit(pod)
    return Decisions(admitted=waiting)


class _Cycle:
    """The decisions so far, and where the admitted pods are likely to land."""

    def __init__(
        self, snapshot: Snapshot, guard: "_StarvationGuard", passed_over: Collection[Key], unhelped: Collection[Key]
    ) -> None:
        self.decisions = Decisions(blocked=dict(snapshot.queue.held))
        self._snapshot = snapshot
        self._guard = guard
        self._passed_over = passed_over
        self._unhelped = unhelped
        self._set_aside: Usage = Counter()
        self._answers: dict[Hashable, BlockReason | None] = {}  # A backlog is mostly pods alike, with the same answer.
        # Most cycles never ask the nodes, so admitted pods are placed only when a later group must fit beside them.
        self._to_place = deque(pod for pod in snapshot.unbound if pod.key not in snapshot.stranded)

    def try_to_admit(self, group: PodGroup, *, leftovers: bool) -> BlockReason | None:
        reason = self._quota_reason(group, leftovers) or self._guard.reason_against(group)
        if reason is None:
            rule = self._why_it_must_fit(group, leftovers)
            if rule is None:
                self._to_place.extend(pod for pod in group.pods if pod.key not in self._snapshot.stranded)
            elif not self._take_nodes(group):
                reason = BlockReason(rule, group.first.quota, gang=group.gang)
        for pod in group.pods:
            if reason is None:
                self._snapshot.admit(pod)
                self.decisions.blocked.pop(pod.key, None)
                self.decisions.admitted.append(pod)
            elif not (
                leftovers and reason.rule in ("room", "priority")
            ):  # With no room idle, it is the share that holds it.
                self.decisions.blocked[pod.key] = reason
        return reason

    def set_aside_if_owed(self, group: PodGroup) -> None:
        """Its quota's siblings may have filled an ancestor's max. What they free is then not for their next pods."""
        snapshot = self._snapshot
        for total in group.totals():
            if total.key not in snapshot.stranded and snapshot.is_owed(total, self._set_aside):
                snapshot.keep_from_borrowers(total)
                self._set_aside.update({(total.quota, resource): need for resource, need in snapshot.limited(total)})

    def _quota_reason(self, group: PodGroup, leftovers: bool) -> BlockReason | None:
        snapshot, pod = self._snapshot, group.first
        unique = group.gang or pod.key in snapshot.promised
        alike = pod.key if unique else (pod.quota, pod.preemptible, *pod.amounts.items(), pod.key in snapshot.stranded)
        question = alike, leftovers, len(self.decisions.admitted)
        try:
            return self._answers[question]
        except KeyError:
            pass
        if leftovers:
            self._place_admitted()
        reason = self._answers[question] = snapshot.group_reason(group, leftovers=leftovers)
        return reason

    def _why_it_must_fit(self, group: PodGroup, leftovers: bool) -> Rule | None:
        """None if it may pass with no room on the nodes, so that an autoscaler sees it."""
        snapshot, first = self._snapshot, group.first
        if first.key in snapshot.stranded:
            return None
        new_nodes = snapshot.may_get_new_nodes(group.pods)
        if (leftovers or group.gang or first.key in snapshot.promised) and not new_nodes:
            return "room"
        if first.key in self._unhelped and (new_nodes or snapshot.is_within_min(first)):
            return None
        return "priority" if any(map(snapshot.threatens_a_min, group.pods)) else None

    def _take_nodes(self, group: PodGroup) -> bool:
        """Whether there is room for all its pods."""
        snapshot = self._snapshot
        self._place_admitted()
        promised = [(snapshot.promised[pod.key], pod.amounts) for pod in group.pods if pod.key in snapshot.promised]
        for node, size in promised:
            self._nodes.give_back(node, size)
        if self._nodes.place([snapshot.need(pod) for pod in group.pods]):
            return True
        for node, size in promised:
            self._nodes.take(node, size)
        return False

    def _place_admitted(self) -> None:
        """One that fits nowhere keeps no room idle elsewhere."""
        snapshot = self._snapshot
        while self._to_place:
            pod = self._to_place.popleft()
            if pod.key in snapshot.promised:
                continue
            node = None if pod.key in self._passed_over else self._nodes.find(snapshot.need(pod))
            if node is not None:
                self._nodes.take(node, pod.amounts)
            elif not snapshot.may_get_new_nodes([pod]):
                snapshot.keep_from_borrowers(pod, -1)

    @cached_property
    def _nodes(self) -> NodeSet:
        """The free room, less what is promised, and less what admitted pods are about to take."""
        nodes, promised = self._snapshot.free.copy(), self._snapshot.promised
        for pod in self._snapshot.pending:
            if pod.key in promised:
                nodes.take(promised[pod.key], pod.amounts)
        return nodes


@dataclass(frozen=True, slots=True)
class _Hold:
    """What is kept for a starving group: resources in its own quota, or else on some nodes."""

    resources: frozenset[str] = frozenset()
    nodes: Nodes = 0


class _StarvationGuard:
    """Small pods may pass a large one that does not fit yet, but not for ever.

    A group that has waited too long holds up later pods, if it would fit but for those that started in the second half
    of its wait. So a hold on pods that never end lapses by itself, and the longer a group waits, the longer the pods
    that it can outlast.
    """

    def __init__(self, snapshot: Snapshot, now: float, overtake_for: float) -> None:
        self._snapshot = snapshot
        self._now = now
        self._overdue_before = now - overtake_for
        # By quota, and then by size, with the resource that it lacks.
        self._in_quota: defaultdict[str, dict[Hashable, tuple[PodGroup, str]]] = defaultdict(dict)
        self._on_nodes: dict[str, PodGroup] = {}  # By quota.
        self._hold_in_quota = cache(self._find_hold_in_quota)
        self._hold_on_nodes = cache(self._find_hold_on_nodes)
        not_got: Usage = Counter({key: -amount for key, amount in snapshot.unschedulable_use.items()})
        overdue = (pod for pod in snapshot.unschedulable if pod.created < self._overdue_before and not pod.leaving)
        for group in sorted(by_gang(overdue), key=lambda group: group.sort_key):
            if all(snapshot.is_owed(total, not_got) for total in group.totals()):
                self.record(group, BlockReason("room", group.first.quota))

    def record(self, group: PodGroup, reason: BlockReason) -> None:
        """Takes the blocked groups, in their order."""
        first = group.first
        if _since(group) >= self._overdue_before or reason.hopeless or first.key in self._snapshot.stranded:
            return
        starving = self._in_quota[first.quota]
        if reason.rule in ("room", "priority"):
            if len(self._on_nodes) < _STARVING_ON_NODES and not self._snapshot.may_get_new_nodes(group.pods):
                self._on_nodes.setdefault(first.quota, group)
        elif reason.rule in ("max", "min", "share") and len(starving) < _STARVING_IN_QUOTA:
            size = tuple((total.preemptible, total.shape) for total in group.totals())
            starving.setdefault(size, (group, reason.resource))

    def reason_against(self, group: PodGroup) -> BlockReason | None:
        """For a group that its quotas would let pass."""
        if group.first.key in self._snapshot.promised:  # Its place in the queue was judged before the evictions.
            return None
        turn = group.sort_key
        for pod in group.totals():
            for size, (ahead, _) in self._in_quota.get(pod.quota, {}).items():
                if ahead.sort_key < turn and (reason := self._held(pod, ahead, self._hold_in_quota(pod.quota, size))):
                    return reason
            for quota, ahead in self._on_nodes.items():
                if ahead.sort_key < turn and (reason := self._held(pod, ahead, self._hold_on_nodes(quota))):
                    return reason
        return None

    def _held(self, pod: PodInfo, ahead: PodGroup, hold: _Hold) -> BlockReason | None:
        snapshot, first = self._snapshot, ahead.first
        wanted = sorted(hold.resources & pod.amounts.keys())
        # A team's services never wait for its preemptible pods, and no min waits for another team.
        in_one_queue = pod.quota == first.quota and (pod.preemptible or not first.preemptible)
        if not wanted or not (in_one_queue or (pod.preemptible and not snapshot.is_within_min(pod))):
            return None
        if hold.nodes and not hold.nodes & snapshot.usable(pod):
            return None
        if hold.nodes and snapshot.free.find(snapshot.need(pod), among=~snapshot.usable(first)):
            return None
        return BlockReason("line", pod.quota, wanted[0], pod.amounts[wanted[0]], other=str(ahead))

    def _find_hold_in_quota(self, quota: str, size: Hashable) -> _Hold:
        group, resource = self._in_quota[quota][size]
        with self._snapshot.what_if():
            for pod in self._overtakers(group, quota):
                self._snapshot.remove(pod)
            reason = self._snapshot.group_reason(group, leftovers=False)
        return _Hold() if reason else _Hold(frozenset({resource}))

    def _find_hold_on_nodes(self, own: str) -> _Hold:
        group, free = self._on_nodes[own], self._snapshot.free
        needs = [self._snapshot.need(pod) for pod in group.pods]
        if free.would_hold(needs):
            return _Hold()
        drained, today = free.copy(), free.copy()
        for quota in self._snapshot.admitted:
            for pod in self._overtakers(group, quota):
                if pod.preemptible or quota == own:
                    drained.give_back(pod.node, pod.amounts)
        if (nodes := drained.place(needs)) is None:
            return _Hold()
        for node, need in zip(nodes, needs, strict=True):
            today.take(node, need.amounts)
        short = {resource for node in nodes for resource, left in today.room(node).items() if left < 0}
        return _Hold(frozenset(short), free.index.mask(nodes))

    def _overtakers(self, group: PodGroup, quota: str) -> list[PodInfo]:
        """The quota's pods that started in the second half of the group's wait."""
        half_way, gang = (_since(group) + self._now) / 2, group.first.gang
        pods = (pod for pod in self._snapshot.admitted[quota].values() if pod.node and pod.started > half_way)
        return [pod for pod in pods if gang is None or pod.gang != gang]


def _since(group: PodGroup) -> float:
    return max(pod.created for pod in group.pods)
