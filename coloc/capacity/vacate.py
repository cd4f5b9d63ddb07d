"""Which nodes coloc gives back to an autoscaler, and when their batch pods go. The record of that is on the node."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import msgspec

from coloc.admission import fallback
from coloc.capacity.offer import Withheld
from coloc.config.sections import CapacityConfig
from coloc.kube import autoscalers, pdb, pods
from coloc.kube.autoscalers import DisruptionReason, NodePool
from coloc.kube.fit import Cluster, Placement
from coloc.kube.nodeset import Need, NodeSet, free_room, size_of
from coloc.kube.objects import Json, Key, Node, Part, Pod, decode_annotation
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.quantity import Amounts, amount
from coloc.names import VACATE

# From an eviction until Karpenter has the node: the pods' grace period, its next round, and its wait before it acts.
_TO_TAKE = 120
_MOST_DOUBLINGS = 4
_LIMIT_REACHED = "other nodes are being disrupted, or are not Ready"


class VacateReason(StrEnum):
    """Why a node is closed for an autoscaler's sake."""

    NO_SERVICES = "no-services"
    MARKED = "marked"
    DRIFTED = "drifted"
    TRIAL = "trial"
    DESTINATION = "destination"  # Of a trial. Its batch pods stay, unless the services need their pod slots.

    @property
    def sentence(self) -> str:
        return _SENTENCES[self]


_SENTENCES = {
    VacateReason.NO_SERVICES: "it has no services, so Karpenter can remove it",
    VacateReason.MARKED: "an autoscaler has marked it for removal",
    VacateReason.DRIFTED: "it has drifted, and Karpenter is to replace it",
    VacateReason.TRIAL: "its services would fit on other nodes, so Karpenter may remove it",
    VacateReason.DESTINATION: "Karpenter may move another node's services to it",
}


class Vacating(Part, frozen=True):
    """The annotation `coloc.dev/vacate`. Times are in seconds since the epoch."""

    reason: VacateReason | None = None
    since: int = 0
    slots: int = 0  # The pod slots that a destination has to have free.
    failures: int = 0  # How often Karpenter has not taken the node.
    retry_at: int = 0
    blocked: str = ""  # Why its batch pods stay. With no `reason`, the node has drifted and is open.

    @property
    def under_way(self) -> bool:
        """Whether its batch pods have been given notice."""
        return self.reason not in (None, VacateReason.DESTINATION) and not self.blocked

    def for_reason(self, reason: VacateReason | None, now: float = 0, slots: int = 0, blocked: str = "") -> "Vacating":
        """Its batch pods have had their notice already, if only the reason for evicting them changes."""
        continued = self.reason and (self.reason is VacateReason.DESTINATION) == (reason is VacateReason.DESTINATION)
        unblocked = self.blocked and not blocked
        since = 0 if reason is None else self.since if continued and not unblocked else int(now)
        return Vacating(reason, since, slots, self.failures, self.retry_at, blocked)


@dataclass(frozen=True)
class Occupancy:
    """A node, its unfinished pods, and what Karpenter says of it."""

    node: Node
    pods: Sequence[Pod]
    pool: NodePool | None = None  # None also without the right to read it.
    drifted: bool = False
    forced: bool = False  # It has drifted, and has a `terminationGracePeriod`, so no pod can keep it from Karpenter.
    runs_once: Callable[[Pod], bool] = lambda _pod: False
    budgets_in: Callable[[str], Iterable[DisruptionBudget]] = lambda _namespace: ()

    @cached_property
    def record(self) -> Vacating:
        return recorded(self.node)

    @cached_property
    def batch(self) -> list[Pod]:
        return [pod for pod in self.pods if not pod.terminating and pods.is_batch(pod)]

    @property
    def to_move(self) -> Iterable[Pod]:
        """The ordinary pods for which an autoscaler would have to find another node."""
        return (pod for pod in self.pods if not (pod.terminating or _belongs_to_node(pod) or pods.is_batch(pod)))

    @property
    def has_services(self) -> bool:
        """A node that was bought for batch work is to go as soon as that work has ended."""
        return not all(map(fallback.fell_back, self.to_move))

    @property
    def free_slots(self) -> int:
        return amount("pods", self.node.status.allocatable.get("pods", "0")) - len(self.pods)


def recorded(node: Node) -> Vacating:
    return decode_annotation(node.annotations.get(VACATE), Vacating) or Vacating()


def patch(record: Vacating) -> Json:
    text = None if record == Vacating() else msgspec.json.encode(record).decode()
    return {"metadata": {"annotations": {VACATE: text}}}


def is_exempt(node: Node, config: CapacityConfig) -> bool:
    return any(selector.matches(node.labels) for selector in config.never_vacate)


def karpenter_may_take(node: Node) -> bool:
    return autoscalers.NODE_POOL in node.labels and node.annotations.get(autoscalers.DO_NOT_DISRUPT) != "true"


def unwanted(seen: Occupancy, config: CapacityConfig) -> VacateReason | None:
    """The reasons that need no other node's state, and no limit."""
    if is_exempt(seen.node, config):
        return None
    if any(taint.key in autoscalers.MARKS for taint in seen.node.spec.taints):
        return VacateReason.MARKED
    shrinks = karpenter_may_take(seen.node) and (seen.pool is None or seen.pool.consolidate_after is not None)
    return VacateReason.NO_SERVICES if shrinks and not seen.has_services else None


def withheld(seen: Occupancy, config: CapacityConfig) -> Withheld | None:
    if reason := unwanted(seen, config):
        return Withheld.NO_SERVICES if reason is VacateReason.NO_SERVICES else Withheld.VACATING
    if seen.record.reason is VacateReason.DESTINATION:
        return Withheld.DESTINATION
    return Withheld.VACATING if seen.record.reason in (VacateReason.DRIFTED, VacateReason.TRIAL) else None


def allowed_disruptions(seen: Occupancy, pool_size: int, config: CapacityConfig, now: float) -> float:
    """What the pool's budgets allow, from when the batch pods would be evicted until Karpenter could take the node."""
    if (pool := seen.pool) is None:
        return math.inf
    start = max(now, (seen.record.since if seen.record.under_way else now) + config.vacate_after)
    ends = {DisruptionReason.DRIFTED: start + _TO_TAKE} if seen.drifted else {}
    if pool.consolidate_after is not None and not any(seen.to_move):
        ends[DisruptionReason.EMPTY] = start  # It stays closed until it goes, so a later freeze only delays that.
    elif pool.moves_pods and not seen.drifted:
        ends[DisruptionReason.UNDERUTILIZED] = start + (pool.consolidate_after or 0) + _TO_TAKE
    return max((pool.allowed_disruptions(reason, pool_size, start, end) for reason, end in ends.items()), default=0)


def obstacle_of(seen: Occupancy, config: CapacityConfig, now: float) -> str:
    """Why Karpenter would leave the node alone, even with its batch pods evicted."""
    if seen.pool and not allowed_disruptions(seen, 1, config, now):
        return f"spec.disruption of nodepool/{seen.pool.name} lets Karpenter take no such node for now"
    if seen.forced:
        return ""
    for pod in seen.pods:
        if not pod.terminating and autoscalers.forbids_disruption(pod, now):
            return _about(pod, f"has {autoscalers.DO_NOT_DISRUPT}")
    # Once it has begun, coloc's own evictions use up the budgets of batch pods.
    for pod in (*seen.to_move, *(() if seen.record.under_way else seen.batch)):
        if pdb.blocks(seen.budgets_in(pod.namespace), pod):
            return _about(pod, "has a PodDisruptionBudget that allows no eviction")
    return ""


def holder_of(seen: Occupancy, now: float) -> str:
    """The batch pod that has to end by itself. While it holds the node, the others may as well go on working."""
    for pod in sorted(seen.batch, key=lambda pod: (pod.created, pod.key)):
        # Karpenter looks for no room for a pod that it may not evict.
        if (claim := _claim_to_stay(seen, pod)) and not autoscalers.forbids_disruption(pod, now):
            return _about(pod, claim)
    return ""


def departures(seen: Occupancy, record: Vacating, config: CapacityConfig, now: float) -> list[Pod]:
    """The batch pods to evict now, in order."""
    if record.reason is None or record.blocked:
        return []
    may_go = [pod for pod in seen.batch if not (_claim_to_stay(seen, pod) or autoscalers.forbids_disruption(pod, now))]
    may_go.sort(key=lambda pod: (-pod.start_time, pod.key))  # The youngest has the least work to lose.
    if record.reason is VacateReason.MARKED and autoscalers.is_draining(seen.node):
        return may_go  # Left to the autoscaler, they would count against their Jobs.
    if now < record.since + config.vacate_after:
        return []
    if record.reason is VacateReason.DESTINATION:
        leaving = sum(pod.terminating for pod in seen.pods)
        return may_go[: max(0, record.slots - seen.free_slots - leaving)]
    return may_go


def _claim_to_stay(seen: Occupancy, pod: Pod) -> str:
    if seen.runs_once(pod):
        return "belongs to a Job that must not run twice"
    if not fallback.is_replaced(pod):
        return "would not be replaced"
    # Neither autoscaler heeds it on a batch pod. So once the node is going, an eviction only spares the Job a retry.
    if pod.annotations.get(autoscalers.SAFE_TO_EVICT) == "false" and not autoscalers.is_draining(seen.node):
        return f'has {autoscalers.SAFE_TO_EVICT}: "false"'
    return ""


def _about(pod: Pod, predicate: str) -> str:
    return f"pod {'/'.join(pod.key)} {predicate}"


def _belongs_to_node(pod: Pod) -> bool:
    return pod.mirror or ((owner := pod.controller) is not None and owner.kind == "DaemonSet")


# The rules of each pod on a node. That costs a call, so it is asked only about promising nodes, and may decline.
PlacementsOn = Callable[[Occupancy], Mapping[Key, Placement] | None]

_ATTEMPTS = (VacateReason.DRIFTED, VacateReason.TRIAL)


def plan(
    nodes: Sequence[Occupancy], cluster: Cluster, placements_on: PlacementsOn, config: CapacityConfig, now: float
) -> dict[str, Vacating]:
    """Each node's record after one round.

    1. A node that is marked or has no services is vacated, unless something would keep it from the autoscaler.
    2. Of the rest, drifted nodes get an attempt, and so do those whose services would fit elsewhere: a trial. An
       attempt may come to nothing, so there are few at once, and each has a deadline and a back-off. None begins unless
       Karpenter would be free to take the node. A drifted node that a batch pod holds is closed, so that no other such
       pod follows, and its attempt begins when that pod has ended.
    3. The nodes to which a trial's services would move are closed too, if batch pods would keep Karpenter from them.
    """
    records = {seen.node.name: seen.record.for_reason(None) for seen in nodes}
    wanted, marked = [], []
    for seen in nodes:
        if not (reason := unwanted(seen, config)):
            wanted.append(seen)
        elif seen.batch and reason is VacateReason.MARKED:  # It goes whoever is on it.
            records[seen.node.name] = seen.record.for_reason(reason, now)
        elif seen.batch:
            blocked = obstacle_of(seen, config, now) or holder_of(seen, now)
            records[seen.node.name] = seen.record.for_reason(reason, now, blocked=blocked)
        if reason is VacateReason.MARKED:
            marked.append(seen)
    # Opened before the services have moved, a destination would give their pod slots to a backlog.
    if any(any(seen.to_move) for seen in marked):
        for seen in wanted:
            if seen.record.reason is VacateReason.DESTINATION and now < _deadline(seen, config):
                records[seen.node.name] = seen.record.for_reason(VacateReason.DESTINATION)
    candidates = [seen for seen in wanted if _may_attempt(seen, config, now)]
    if not candidates:
        return records

    consolidation = _Consolidation([seen for seen in wanted if not seen.drifted], cluster, config)
    for seen in marked:
        consolidation.make_way(seen)
    # With both nodes quiet, Karpenter may keep the trial's node and take the destination, which saves as much.
    took_destination = any(seen.record.reason is VacateReason.DESTINATION for seen in marked)
    limit, waiting = _AttemptLimit(nodes, config, now), 0
    for seen in sorted(candidates, key=consolidation.sort_key):
        name, record = seen.node.name, seen.record
        ongoing = record.reason in _ATTEMPTS and record.under_way
        if ongoing and now >= _deadline(seen, config):
            records[name] = _backed_off(record, config, now)
            continue
        evicting = ongoing and now >= record.since + config.vacate_after
        emptied = evicting and not seen.batch  # That cannot be undone, so it waits out whatever has come up.
        within_limit = emptied or limit.allows(seen, ongoing)
        if not (seen.drifted or within_limit):
            continue
        if not emptied and (obstacle := obstacle_of(seen, config, now)):
            records[name] = record.for_reason(None, blocked=obstacle if seen.drifted else "")
            continue
        holder = holder_of(seen, now)
        goes = within_limit and not holder
        if goes and not seen.drifted:
            goes = consolidation.move(seen, placements_on)
        if goes:
            records[name] = record.for_reason(VacateReason.DRIFTED if seen.drifted else VacateReason.TRIAL, now)
            limit.take(seen)
        elif seen.drifted and (holder or record.reason in _ATTEMPTS) and waiting < config.karpenter.at_once:
            records[name] = record.for_reason(VacateReason.DRIFTED, now, blocked=holder or _LIMIT_REACHED)
            waiting += 1
        elif evicting and not took_destination:
            records[name] = _backed_off(record, config, now)  # Its batch pods were evicted in vain.
    for seen, slots in consolidation.to_close():
        records[seen.node.name] = records[seen.node.name].for_reason(VacateReason.DESTINATION, _since(seen, now), slots)
    return records


def _may_attempt(seen: Occupancy, config: CapacityConfig, now: float) -> bool:
    if not (seen.pool and karpenter_may_take(seen.node)) or is_exempt(seen.node, config):
        return False
    if now < seen.record.retry_at:
        return False
    return bool(seen.batch or seen.record.reason in _ATTEMPTS) if seen.drifted else seen.pool.moves_pods


def _deadline(seen: Occupancy, config: CapacityConfig) -> float:
    quiet = (seen.pool and seen.pool.consolidate_after) or 0  # Each eviction restarts that timer.
    return seen.record.since + config.vacate_after + quiet + config.karpenter.patience


def _backed_off(record: Vacating, config: CapacityConfig, now: float) -> Vacating:
    pause = config.karpenter.back_off * 2 ** min(record.failures, _MOST_DOUBLINGS)
    return Vacating(failures=record.failures + 1, retry_at=int(now + pause))


def _since(seen: Occupancy, now: float) -> float:
    return seen.record.since if seen.record.reason is VacateReason.DESTINATION else now


def _needs(services: Iterable[Pod]) -> list[tuple[Pod, Need]]:
    """The largest first."""
    sizes = [(pod, size_of(pod)) for pod in services]
    sizes.sort(key=lambda each: (-each[1].get("cpu", 0), -each[1].get("memory", 0), each[0].key))
    return [(pod, Need(size)) for pod, size in sizes]


class _AttemptLimit:
    """How many attempts may run: `atOnce` in all, and in each pool what its disruption budgets leave."""

    def __init__(self, nodes: Sequence[Occupancy], config: CapacityConfig, now: float) -> None:
        self._config, self._now = config, now
        self._size: Counter[str] = Counter()
        self._going: Counter[str] = Counter()
        self._unready: Counter[str] = Counter()
        self._running: Counter[str] = Counter()
        for node in (seen.node for seen in nodes if seen.node.ready or autoscalers.INITIALIZED in seen.node.labels):
            self._size[_pool(node)] += 1
            if node.terminating or autoscalers.is_draining(node):
                self._going[_pool(node)] += 1
            elif not node.ready:
                self._unready[_pool(node)] += 1

    def allows(self, seen: Occupancy, ongoing: bool) -> bool:
        """A drain soon ends, so one that has begun since does not stop an attempt. In a busy pool none would finish."""
        if self._running.total() >= self._config.karpenter.at_once:
            return False
        pool = _pool(seen.node)
        used = self._running[pool] + self._unready[pool] + (0 if ongoing else self._going[pool])
        return used < allowed_disruptions(seen, self._size[pool], self._config, self._now)

    def take(self, seen: Occupancy) -> None:
        self._running[_pool(seen.node)] += 1


def _pool(node: Node) -> str:
    return node.labels.get(autoscalers.NODE_POOL, "")


class _Consolidation:
    """The native room on the nodes that are to stay, as trials move services into it."""

    def __init__(self, staying: Sequence[Occupancy], cluster: Cluster, config: CapacityConfig) -> None:
        self._cluster, self._config = cluster, config
        self._staying = {seen.node.name: seen for seen in staying}
        self._free = {seen.node.name: self._room_for_services(seen) for seen in staying}
        self._arriving: Counter[str] = Counter()
        self._drained_to: dict[str, list[Pod]] = {}
        # Few nodes should have to close: those that are closed already, and then those with the most room.
        destinations = [seen for seen in staying if seen.node.ready and seen.record.reason is not VacateReason.TRIAL]
        destinations.sort(
            key=lambda seen: (seen.record.reason is None, -self._free[seen.node.name].get("cpu", 0), seen.node.name)
        )
        self._destinations = NodeSet((seen.node.name for seen in destinations), self._free.__getitem__)

    def sort_key(self, seen: Occupancy) -> tuple[object, ...]:
        """Attempts that have begun go on. Then come upgrades, and then the emptiest nodes."""
        name = seen.node.name
        room = self._destinations.room(name) if name in self._destinations else self._free.get(name, {})
        begun = not seen.record.under_way, seen.record.reason not in _ATTEMPTS
        return *begun, not seen.drifted, -room.get("cpu", 0), len(seen.batch), seen.node.created

    def make_way(self, draining: Occupancy) -> None:
        """Sets room aside for the services of a node that is going. A trial that counted on it would evict in vain."""
        for pod, need in _needs(draining.to_move):
            if name := self._destinations.find(need):
                self._destinations.take(name, need.amounts)
                self._drained_to.setdefault(name, []).append(pod)

    def move(self, source: Occupancy, placements_on: PlacementsOn) -> bool:
        """Sets room aside for the node's services, if they all fit and batch pods stand in Karpenter's way."""
        if source.node.name in self._arriving:
            return False
        needs = _needs([*source.to_move, *self._drained_to.get(source.node.name, ())])
        if not self._fit(source, needs, {}) or (placements := placements_on(source)) is None:
            return False
        if not (moved := self._fit(source, needs, placements)):
            return False
        self._cluster = replace(self._cluster, moved=moved)
        for pod, need in needs:
            self._destinations.take(moved[pod.key], need.amounts)
            self._arriving[moved[pod.key]] += 1
        self._destinations.remove(source.node.name)
        for name in [name for name in self._destinations if name not in self._arriving]:
            self._destinations.move_to_end(name)  # The next trial tries first those that close anyway.
        return True

    def to_close(self) -> list[tuple[Occupancy, int]]:
        """With the pod slots that each needs."""
        arriving = ((self._staying[name], slots) for name, slots in self._arriving.items())
        return [(seen, slots) for seen, slots in arriving if self._has_to_close(seen, slots)]

    def _fit(
        self, source: Occupancy, needs: Sequence[tuple[Pod, Need]], placements: Mapping[Key, Placement]
    ) -> dict[Key, str] | None:
        """The new node of each service, with those of earlier trials. Each is judged with the ones before it in place.

        The source counts as an empty node. Karpenter could buy another like it, so it remains a domain of any spread.
        """
        moved = {**self._cluster.moved, **{pod.key: "" for pod in source.pods}}
        cluster = replace(self._cluster, moved=moved)
        taken: list[tuple[Occupancy, Need]] = []
        for pod, need in needs:
            fit = placements[pod.key].within(cluster) if pod.key in placements else None
            with_room = (self._staying[name] for name in self._destinations.fitting(need) if name != source.node.name)
            target = next((seen for seen in with_room if not (fit and fit.obstacle(seen.node))), None)
            if target is None:
                break
            self._destinations.take(target.node.name, need.amounts)
            taken.append((target, need))
            moved[pod.key] = target.node.name
        for target, need in taken:
            self._destinations.give_back(target.node.name, need.amounts)
        if len(taken) < len(needs):
            return None
        in_the_way = source.batch or any(seen.batch and self._has_to_close(seen, len(needs)) for seen, _ in taken)
        return moved if in_the_way or source.record.reason is VacateReason.TRIAL else None

    def _has_to_close(self, seen: Occupancy, slots: int) -> bool:
        """Karpenter moves nothing to a node on which a pod has started or ended within `consolidateAfter`."""
        if is_exempt(seen.node, self._config):
            return False
        closed = seen.record.reason is VacateReason.DESTINATION
        return closed or slots > seen.free_slots or bool(seen.pool and seen.pool.consolidate_after)

    def _room_for_services(self, seen: Occupancy) -> Amounts:
        free = free_room(seen.node, seen.pods)
        yielded = 0 if is_exempt(seen.node, self._config) else len(seen.batch)
        return {name: max(0, value) for name, value in free.items()} | {"pods": seen.free_slots + yielded}
