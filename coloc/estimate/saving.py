"""The nodes that could go once the candidates run on idle capacity, and what those cost.

`Packer` places the candidates' pods on idle capacity, one after the other, so that none is counted twice. The requests
that this frees let some nodes of each group go. Each node that goes takes idle capacity with it, so a binary search
packs again without them, until the count holds.
"""

import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate, chain, cycle

from msgspec import structs

from coloc.capacity import offer
from coloc.capacity.offer import Offer
from coloc.estimate.candidates import BatchCandidate, Inventory, Origin, PodShape
from coloc.kube import nodes, quantity
from coloc.kube.fit import depends_on_nodes_alone
from coloc.kube.nodes import Pool, pool_of
from coloc.kube.nodeset import Need, NodeIndex, NodeSet, holds
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import Amounts, amount, amounts
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, BATCH_CPU

# The nodes that can take over each other's pods: those of one pool with the same taints.
NodeGroup = tuple[Pool, frozenset[str]]
_CONTROL_PLANE = "node-role.kubernetes.io/control-plane"

HOURS_A_MONTH = 730
_ROUNDING = 1e-9
_Counts = dict[NodeGroup, int]  # Of the nodes that go.


class Misfit(StrEnum):
    """Why pods of a candidate find no idle capacity."""

    ORDINARY = "its pods would stay ordinary"
    UNWEIGHABLE = "its place depends on other pods or on devices, which only the scheduler can weigh"
    NO_NODE = "no node that it can reach lends"
    TOO_LARGE = "no single node that it can reach has room for one of its pods"
    NO_ROOM = "the idle capacity that it can reach runs out"


@dataclass(slots=True)
class CandidateFit:
    """The pods that found room."""

    placed: Counter[Origin] = field(default_factory=Counter)
    misfits: dict[Origin, Misfit] = field(default_factory=dict)
    freeing: set[Origin] = field(default_factory=set)  # The candidates that add to `freed`.
    # The requests that this frees, on average over time. Under None, on nodes that cannot be saved.
    freed: dict[NodeGroup | None, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))


@dataclass(frozen=True, slots=True)
class _Mover:
    """One pod of a candidate."""

    node: str  # Empty if it has none now.
    group: NodeGroup | None  # Where its requests are paid for, if a node could go there.
    held: Amounts  # What its node gets back to lend when it is no longer an ordinary pod there.


class Packer:
    """Packs the same candidates again and again, each time without some of the nodes."""

    def __init__(self, inventory: Inventory, candidates: Sequence[BatchCandidate], pool_label: str = "") -> None:
        self._inventory = inventory
        self._nodes = {node.name: node for node, _ in inventory.nodes}
        self._offers = {node.name: offers for node, offers in inventory.nodes}
        self.groups: dict[NodeGroup, list[str]] = defaultdict(list)
        for node in self._nodes.values():
            if _could_go(node):
                self.groups[_group(node, pool_label)].append(node.name)
        self.group_of = {name: group for group, names in self.groups.items() for name in names}
        self._free = {name: self._lendable(name) for name in self._nodes}
        for pod in inventory.pods:
            if (free := self._free.get(pod.spec.node_name)) is not None:
                quantity.add(free, inventory.requests[pod.key], -1)
                free["pods"] -= 1
        self._index = NodeIndex(self._nodes.values())
        self._lenders = [name for name in self._nodes if not self._offers[name].withheld]
        self._shapes = [
            (candidate, shape, _need(shape), self._movers(candidate, shape))
            for candidate in candidates
            for shape in candidate.shapes
        ]
        self._reopen()
        # What each group's requests are on average, less what they are now: CronJobs come and go.
        self.off_average: dict[NodeGroup | None, Amounts] = defaultdict(dict)
        for candidate, shape, _, movers in self._shapes:
            for group, number in Counter(mover.group for mover in movers).items():
                weight = number * ((candidate.share or 0) - bool(shape.live))
                quantity.add(self.off_average[group], {r: round(size * weight) for r, size in shape.frees.items()})

    def pack(self, gone: Collection[str] = ()) -> CandidateFit:
        free = NodeSet((name for name in self._lenders if name not in gone), self._free.__getitem__, self._index)
        homes = self._rehoused(gone, free)
        result = CandidateFit()
        for candidate, shape, need, movers in self._shapes:
            if not shape.conversion.isolation or not depends_on_nodes_alone(shape.pod.spec):
                result.misfits[candidate.origin] = Misfit.UNWEIGHABLE if shape.conversion.isolation else Misfit.ORDINARY
                continue
            placed = 0
            moved: Counter[NodeGroup | None] = Counter()  # Without those that wait, and so have reserved nothing.
            for mover in movers:
                home = homes.get(id(mover), mover.node)
                free.give_back(home, mover.held)
                if target := home if free.fits(home, need) else free.find(need):
                    free.take(target, need.amounts)
                    placed += 1
                    moved[mover.group] += bool(mover.node or not shape.live)
                else:
                    free.take(home, mover.held)
                    if not shape.live:
                        break
            result.placed[candidate.origin] += placed
            for group, number in moved.items():
                if (weight := number * (candidate.share or 0)) and any(shape.frees.values()):
                    result.freeing.add(candidate.origin)
                    result.freed[group].update({r: round(value * weight) for r, value in shape.frees.items()})
            if placed < shape.count and not gone:
                result.misfits[candidate.origin] = self._misfit(need, movers, bool(placed))
        return result

    def _reopen(self) -> None:
        """A node that only its candidates keep busy lends all of its CPU once they are batch pods."""
        theirs: Counter[str] = Counter()
        for mover in (mover for *_, movers in self._shapes for mover in movers if mover.held):
            theirs[mover.node] += mover.held[BATCH_CPU]
        for name, load in theirs.items():
            cpu = self._offers[name].cpu
            self._free[name][BATCH_CPU] += _headroom(structs.replace(cpu, load=cpu.load - load)) - _headroom(cpu)

    def _rehoused(self, gone: Collection[str], free: NodeSet) -> dict[int, str]:
        """The pods of a node that goes take idle capacity from the rest of its group. Returns the candidates' nodes."""
        if not gone:
            return {}
        rest = {group: [name for name in names if name not in gone] for group, names in self.groups.items()}
        turns = {group: cycle(names) for group, names in rest.items() if names}
        load = {
            name: {BATCH[r]: self._offers[name].of(r).services + self._offers[name].of(r).bound for r in BATCH}
            for name in gone
        }
        homes = {}
        for mover in (mover for *_, movers in self._shapes for mover in movers if mover.node in load):
            if mover.group in turns:
                homes[id(mover)] = home = next(turns[mover.group])
                free.take(home, mover.held)
                quantity.add(load[mover.node], mover.held, -1)
        for group in turns:
            total = quantity.summed(load[name] for name in self.groups[group] if name in load)
            each = {name: max(0, total[name]) // len(rest[group]) for name in BATCH.values() if name in total}
            for name in rest[group]:
                free.take(name, each)
        return homes

    def _lendable(self, name: str) -> Amounts:
        """What the node would have for batch pods, before any pod's requests. Below zero, it is past its threshold."""
        node, offers = self._nodes[name], self._offers[name]
        total = amounts(node.status.allocatable)
        total["pods"] = total.get("pods", 0) - offer.spare_slots(node, self._inventory.config.capacity)
        return total | {BATCH[resource]: _headroom(offers.of(resource)) for resource in BATCH}

    def _movers(self, candidate: BatchCandidate, shape: PodShape) -> list[_Mover]:
        if shape.live:
            return [
                _Mover(pod.spec.node_name, self.group_of.get(pod.spec.node_name), self._held(pod)) for pod in shape.live
            ]
        # These are taken to run beside its live pods, or else in the largest group that they can use.
        beside = (self.group_of.get(pod.spec.node_name) for each in candidate.shapes for pod in each.live)
        usable = (
            group
            for group, names in sorted(self.groups.items(), key=lambda each: -len(each[1]))
            if not Constraints.of(shape.pod.spec).obstacle(self._nodes[names[0]])
        )
        return [_Mover("", next(filter(None, chain(beside, usable)), None), {})] * shape.count

    def _held(self, pod: Pod) -> Amounts:
        offers = self._offers.get(pod.spec.node_name)
        if offers is None:
            return {}
        requests, sample = self._inventory.requests[pod.key], self._inventory.usage.of_pod(pod)
        held = requests | {"pods": 1}
        for resource, name in BATCH.items():
            own, request = offers.of(resource), requests.get(resource, 0)
            used = sample.of(resource) if sample else request
            charged = {"usage": used, "request": request}.get(own.policy, max(used, request))
            held[name] = charged if own.ceiling is None or offers.withheld else 0
        return held

    def _misfit(self, need: Need, movers: Sequence[_Mover], some_fit: bool) -> Misfit:
        reachable = set(self._lenders).intersection(self._index.names(self._index.suitable(need.constraints)))
        if not reachable:
            return Misfit.NO_NODE
        # With no other candidate in the way.
        rooms = [self._free[name] for name in reachable]
        rooms += [quantity.summed([self._free[each.node], each.held]) for each in movers if each.node in reachable]
        return Misfit.NO_ROOM if some_fit or any(holds(room, need.amounts) for room in rooms) else Misfit.TOO_LARGE


def _need(shape: PodShape) -> Need:
    return Need(shape.need, Constraints.of(shape.pod.spec, node_name=shape.pod.spec.node_name))


def _could_go(node: Node) -> bool:
    """Not one that is out of service already, that the cluster itself needs, or that is no machine."""
    return node.ready and not (node.spec.unschedulable or nodes.is_unsupported(node) or _CONTROL_PLANE in node.labels)


def _group(node: Node, pool_label: str) -> NodeGroup:
    taints = (f"{taint.key}={taint.value}" for taint in node.spec.taints if taint.effect != "PreferNoSchedule")
    return pool_of(node.labels, pool_label), frozenset(taints)


def _headroom(own: Offer) -> int:
    return own.headroom if own.ceiling is None else own.reclaimable


@dataclass(frozen=True, slots=True)
class Prices:
    """What a core and a GiB cost for an hour."""

    cpu: float = 0
    memory: float = 0

    def monthly(self, capacity: Mapping[str, int]) -> float:
        return HOURS_A_MONTH * (capacity["cpu"] / 1000 * self.cpu + capacity["memory"] / 2**30 * self.memory)


@dataclass(frozen=True, slots=True)
class NodeSaving:
    """Where the candidates fit today, and the nodes that could then go."""

    today: CandidateFit
    nodes: Mapping[Pool, Sequence[Node]]

    @property
    def count(self) -> int:
        return sum(map(len, self.nodes.values()))

    @property
    def capacity(self) -> Amounts:
        gone = [node for nodes in self.nodes.values() for node in nodes]
        return {r: sum(amount(r, node.status.capacity.get(r, "0")) for node in gone) for r in BATCH}

    @property
    def freed(self) -> Amounts:
        """Requests, on average over time."""
        return quantity.summed([dict.fromkeys(BATCH, 0), *self.today.freed.values()])


class _Shrinkable:
    """A group of nodes, in the order in which they would go, and what their pods request."""

    def __init__(self, rooms: Mapping[str, Amounts], now: Amounts, on_average: Amounts) -> None:
        self.names, self._requested = list(rooms), on_average
        # For each number of nodes that go, the room that goes with them.
        self._lost = {r: [0, *accumulate(room.get(r, 0) for room in rooms.values())] for r in {*on_average, *BATCH}}
        self._fill = min(1, max(now.get(r, 0) / (self._lost[r][-1] or 1) for r in BATCH))
        self.surplus = self._spare(on_average, 1)  # So many could go today, without coloc.

    def removable(self, freed: Mapping[str, int]) -> int:
        """Beyond the surplus. The least of three counts, each of which is too high for some pool."""
        after = {resource: value - freed.get(resource, 0) for resource, value in self._requested.items()}
        # What is left has to fit, and what could go today is not coloc's saving. Nodes do not pack perfectly,
        # so the rest may be no fuller than today; but a pool that is half empty may just have a minimum size.
        gained = (self._spare(after, fill) - self._spare(self._requested, fill) for fill in (self._fill, 1))
        # A little that happens to tip the sum, or a short run, is not worth a whole node.
        paid = (self._within(r, self._lost[r][self.surplus] + freed.get(r, 0) / (self._fill or 1)) for r in BATCH)
        return min(*gained, max(paid) - self.surplus)

    def _spare(self, requested: Amounts, fill: float) -> int:
        """Devices and other resources must still fit too, but pack as tightly as they like."""
        needed = {r: value / ((fill if r in BATCH else 1) or 1) for r, value in requested.items()}
        return min(self._within(r, self._lost[r][-1] - max(0, value)) for r, value in needed.items())

    def _within(self, resource: str, room: float) -> int:
        lost = self._lost[resource]
        return max(0, bisect.bisect_right(lost, room + _ROUNDING * lost[-1]) - 1)


def saving(inventory: Inventory, candidates: Sequence[BatchCandidate], pool_label: str = "") -> NodeSaving:
    packer = Packer(inventory, candidates, pool_label)
    today = packer.pack()
    groups = _groups(inventory, candidates, packer)
    most = {group: each.removable(today.freed[group]) for group, each in groups.items()}
    # To move work onto a node that nothing needs is no saving of coloc's, so those nodes lend nothing here.
    surplus = {name for each in groups.values() for name in each.names[: each.surplus]}

    def names(counts: _Counts) -> set[str]:
        return {name for group, each in groups.items() for name in each.names[each.surplus :][: counts[group]]}

    def supported(counts: _Counts) -> _Counts:
        """Each node that goes takes idle capacity with it, so that fewer pods may fit."""
        freed = packer.pack(surplus | names(counts)).freed
        return {group: groups[group].removable(freed[group]) for group in counts}

    chosen = _largest(most, supported)
    gone, by_pool = names(chosen), defaultdict(list)
    for node, _ in inventory.nodes:
        if node.name in gone:
            by_pool[packer.group_of[node.name][0]].append(node)
    return NodeSaving(today, dict(by_pool))


def _largest(most: _Counts, supported: Callable[[_Counts], _Counts]) -> _Counts:
    """A binary search in all groups at once, since each trial packs every pod. It tries the most first."""
    low, high, trial = dict.fromkeys(most, 0), dict(most), most
    passed: _Counts = {}
    while low != high:
        found = supported(trial)
        for group, number in trial.items():
            if found[group] >= number:
                low[group] = number
            else:
                high[group] = max(low[group], number - 1)
        if all(found[group] >= number for group, number in trial.items()):
            passed = trial
        trial = {group: (low[group] + high[group] + 1) // 2 for group in most}
    # Groups compete for idle capacity, so what each passed in some trial may not hold for all together.
    while any(low.values()) and low != passed:
        passed, found = low, supported(low)
        low = {group: min(number, found[group]) for group, number in low.items()}
    return low


def _groups(inventory: Inventory, candidates: Sequence[BatchCandidate], packer: Packer) -> dict[NodeGroup, _Shrinkable]:
    """A DaemonSet's pod goes with its node, so it only makes the node smaller."""
    rooms = {node.name: amounts(node.status.allocatable) for node, _ in inventory.nodes}
    requested: dict[str, Amounts] = {name: dict.fromkeys(BATCH, 0) for name in rooms}
    staying: dict[str, Amounts] = {name: dict.fromkeys(BATCH, 0) for name in rooms}
    origins = {each.origin for each in candidates}
    for origin, members in inventory.workloads.items():
        for pod in members:
            if (node := pod.spec.node_name) not in rooms:
                continue
            native = {r: value for r, value in inventory.requests[pod.key].items() if r not in BATCH.values()}
            if origin.type == "daemonset" or pod.mirror:
                quantity.add(rooms[node], native, -1)
                continue
            quantity.add(requested[node], native)
            if origin not in origins:
                quantity.add(staying[node], native)
                quantity.add(requested[node], {"pods": 1})  # Even one that requests nothing needs a node.

    def emptiest(name: str) -> tuple[float, int, str]:
        return max(staying[name][r] / max(1, rooms[name].get(r, 0)) for r in BATCH), rooms[name].get("cpu", 0), name

    found = {}
    for group, of_group in packer.groups.items():
        names = sorted(of_group, key=emptiest)
        now = quantity.summed(requested[name] for name in names)
        on_average = quantity.add(dict(now), packer.off_average[group])
        found[group] = _Shrinkable({name: rooms[name] for name in names}, now, on_average)
    return found
