"""The nodes that could go once the candidates run on idle capacity.

Step by step, the candidates' pods are placed on what nodes with services have to lend. Work that can wait takes later
room, and the rest falls back. A node that held only candidates goes once they fit elsewhere. Among the other nodes, the
freed requests let some go. Those take idle capacity with them, so the work is placed again until the count holds.

A group whose size changed has an autoscaler, and saves in each step. Any other saves only what it can spare in all.
"""

import math
import statistics
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from itertools import accumulate, chain, pairwise
from typing import TypeVar

from coloc.estimate.candidates import BatchCandidate, PodShape
from coloc.estimate.period import NodeAt, NodeGroup, Pair, Period, pins_a_node
from coloc.estimate.workloads import Origin, origin_of
from coloc.kube import pods
from coloc.kube.fit import depends_on_nodes_alone
from coloc.kube.objects import Pod
from coloc.kube.quantity import Amounts, amount
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, BATCH_CPU, BATCH_MEMORY

K = TypeVar("K")

_ROUNDING = 1e-6
_HALVINGS = 4  # Of the search for the nodes that can go together.
_LONG = 7200  # Seconds. A shorter run that is evicted soon makes up for that.
_RARELY = 20  # A group that had another size in fewer than one of so many steps was only being repaired.

_Served = list[Counter[int]]  # For each shape, how many of the pods of each step found room.
_Gone = dict[NodeGroup, list[Sequence[NodeAt]]]  # In each step.


class Misfit(StrEnum):
    """Why pods of a candidate find no idle capacity."""

    ORDINARY = "its pods would stay ordinary"
    UNWEIGHABLE = "its place depends on other pods, which only the scheduler can weigh"
    NO_NODE = "it can reach no node with services that lends"
    TOO_LARGE = "no single node that it can reach has room for one of its pods"
    NO_ROOM = "the idle capacity that it can reach runs out"


@dataclass(slots=True)
class NodeSaving:
    """Where the candidates fit among today's nodes, and the nodes that could then go."""

    fit: dict[Origin, float] = field(default_factory=dict)  # The share of its pods' time. Absent if it is unknown.
    misfits: dict[Origin, Misfit] = field(default_factory=dict)
    freeing: set[Origin] = field(default_factory=set)
    freed: Amounts = field(default_factory=dict)  # Requests, on average over time.
    nodes: Counter[str] = field(default_factory=Counter)  # For what share of the period each is saved.
    autoscaled: set[NodeGroup] = field(default_factory=set)

    @property
    def count(self) -> float:
        return round(self.nodes.total(), 1)


def saving(
    period: Period, candidates: Sequence[BatchCandidate], weight: Callable[[BatchCandidate], float]
) -> NodeSaving:
    """`weight` is how much of what a candidate frees counts."""
    work = _Work(period, candidates, weight)
    served = work.place({})
    found = work.fit(served)

    def going(served: _Served) -> tuple[_Gone, _Gone]:
        """Of the nodes with services, and of those without."""
        freed, groups = work.freed(served), work.groups.items()
        stuck_on = work.stuck_on(served)
        emptied = {key: group.emptied(freed[key, False], stuck_on) for key, group in groups}
        return {key: group.spared(freed[key, True], emptied[key]) for key, group in groups}, emptied

    def count(*parts: _Gone) -> int:
        return sum(len(states) for gone in parts for steps in gone.values() for states in steps)

    most, emptied = going(served)
    best, low, high, share = [emptied], 0.0, 1.0, 1.0
    for _ in range(1 + _HALVINGS if count(most) else 0):
        trial = {key: [each[: round(share * len(each))] for each in steps] for key, steps in most.items()}
        spared, emptied = going(work.place(trial))
        held = {key: [min(both, key=len) for both in zip(trial[key], spared[key], strict=True)] for key in trial}
        if count(held, emptied) > count(*best):
            best = [held, emptied]
        low, high = (share, high) if count(held) == count(trial) else (low, share)
        if low == 1:
            break
        share = (low + high) / 2
    names = Counter(state.name for gone in best for steps in gone.values() for states in steps for state in states)
    found.nodes.update({name: number / len(period.steps) for name, number in names.items()})
    if not found.count:
        found.nodes.clear()
    else:  # Work in other groups may as well stay as it is.
        shrinking = {period.machines[name].group for name in found.nodes}
        there = {name for name, machine in period.machines.items() if machine.group in shrinking}
        found.freeing &= {each.origin for each in candidates if not there.isdisjoint(each.nodes)}
    found.autoscaled = {key for key, group in work.groups.items() if group.is_autoscaled}
    return found


class _Work:
    """The candidates' pods in each step, and where they were."""

    def __init__(
        self, period: Period, candidates: Sequence[BatchCandidate], weight: Callable[[BatchCandidate], float]
    ) -> None:
        self._period, self._weight = period, weight
        self._shapes = [(candidate, shape) for candidate in candidates for shape in candidate.shapes]
        self._lenders = [[each for each in states if any(each.staying)] for states in period.steps]
        self._reach = cache(self._reachable)
        self._most: dict[str, Pair] = {}  # That each node ever lends.
        for name, _, spare, _ in chain.from_iterable(self._lenders):
            cpu, memory = self._most.get(name, spare)
            self._most[name] = max(cpu, spare[0]), max(memory, spare[1])
        used = {name for candidate in candidates for name in candidate.nodes}
        members: dict[NodeGroup, list[list[NodeAt]]] = defaultdict(lambda: [[] for _ in period.steps])
        for step, states in enumerate(period.steps):
            for state in states:
                if period.machines[state.name].could_go:
                    members[period.machines[state.name].group][step].append(state)
        self.groups = {key: _Group(period, key, steps, used) for key, steps in members.items()}

        self._demand: _Served = [Counter() for _ in self._shapes]
        self._due: list[list[int]] = [[] for _ in period.steps]  # The shapes that have pods in each step.
        # For each shape, its pods by group, by whether their node had services, and by step.
        self._held: list[Counter[tuple[NodeGroup | None, bool, int]]] = [Counter() for _ in self._shapes]
        for index, (_, shape) in enumerate(self._shapes):
            for number, stay in enumerate(shape.stays):
                steps, machine = period.covered(stay.start, stay.end), period.machines.get(stay.node)
                self._demand[index].update(steps)
                group = self.groups.get(machine.group) if machine and machine.could_go else None
                if number >= shape.waiting:
                    self._held[index].update(
                        group.place_of(stay.node, at) if group else (None, False, at) for at in steps
                    )
            for step in self._demand[index]:
                self._due[step].append(index)
            for (key, beside, step), number in self._held[index].items():
                if key:
                    _add(self.groups[key].requested[beside], step, shape.requests, number)

    def _reachable(self, constraints: Constraints, devices: Collection[tuple[str, int]]) -> set[str]:
        return {
            name
            for name, each in self._period.machines.items()
            if name in self._most
            and not (constraints.untolerated(each.group.taints) or constraints.mismatch(each.node))
            and all(amount(device, each.node.status.allocatable.get(device, "0")) >= size for device, size in devices)
        }

    def _nodes_for(self, shape: PodShape) -> set[str]:
        if not (shape.conversion.isolation and depends_on_nodes_alone(shape.pod.spec)):
            return set()
        devices = (each for each in shape.need.items() if "/" in each[0] and each[0] not in BATCH.values())
        return self._reach(shape.constraints, tuple(devices))

    def place(self, gone: _Gone) -> _Served:
        """Pods that fall back go on using what was taken to be idle, so the rest is placed again beside them."""
        served = self._place(gone, {})
        falling_back = self._left_beside_services(served)
        return self._place(gone, falling_back) if falling_back else served

    def _place(self, gone: _Gone, more_load: Mapping[tuple[NodeGroup, int], list[float]]) -> _Served:
        served: _Served = [Counter() for _ in self._shapes]
        reach = [self._nodes_for(shape) for _, shape in self._shapes]
        patience = [candidate.patience(shape) / self._period.step for candidate, shape in self._shapes]
        queues: dict[int, deque[int]] = {}  # The step in which each waiting pod was due.
        for step, due in enumerate(self._due):
            for index in due:
                if reach[index]:
                    queues.setdefault(index, deque()).extend([step] * self._demand[index][step])
            rooms = self._rooms(step, gone, more_load) if queues else {}
            full = set()  # The sizes that have run out of room, each with where it looked.
            for index, queue in sorted(queues.items()):
                need = self._shapes[index][1].need
                if (search := (id(reach[index]), *need.values())) not in full:
                    for _ in range(_take(rooms, reach[index], need, len(queue))):
                        served[index][queue.popleft()] += 1
                    full |= {search} if queue else set()
                while queue and step + 1 - queue[0] > patience[index]:
                    queue.popleft()
                if not queue:
                    del queues[index]
        for (candidate, shape), demand, own in zip(self._shapes, self._demand, served, strict=True):
            length = statistics.median(stay.end - stay.start for stay in shape.stays)
            if not candidate.origin.runs_to_an_end:  # A pod that falls back at the peak then stays ordinary.
                least = min((own[step] for step in demand if own[step] < demand[step]), default=math.inf)
                own &= Counter({step: min(least, number) for step, number in own.items()})
            elif _LONG < length < math.inf:
                _undo_before_shortages(own, demand, length / self._period.step)
        return served

    def stuck_on(self, served: _Served) -> set[str]:
        """The nodes of the pods that fit nowhere."""
        return {
            stay.node for (_, shape), own in zip(self._shapes, served, strict=True) if not own for stay in shape.stays
        }

    def _rooms(
        self, step: int, gone: _Gone, more_load: Mapping[tuple[NodeGroup, int], list[float]]
    ) -> dict[str, list[float]]:
        """The load of the nodes that go is shared among the rest of their group."""
        leaving, extra = set[str](), {}
        for key, group in self.groups.items():
            states = gone[key][step] if gone else ()
            leaving.update(state.name for state in states)
            loads = [more_load.get((key, step), (0, 0)), *(state.load for state in states)]
            extra[key] = [
                sum(each) / max(1, len(group.serving[step]) - len(states)) for each in zip(*loads, strict=True)
            ]
        rooms = {}
        for name, _, (cpu, memory), load in self._lenders[step]:
            machine = self._period.machines[name]
            more_cpu, more_memory = extra.get(machine.group, (0, 0))
            is_busy = more_cpu and load[0] + more_cpu >= machine.busy_at
            if cpu > more_cpu and memory > more_memory and not (is_busy or name in leaving):
                rooms[name] = [cpu - more_cpu, memory - more_memory, machine.slots]
        return rooms

    def _left_beside_services(self, served: _Served) -> dict[tuple[NodeGroup, int], list[float]]:
        found: dict[tuple[NodeGroup, int], list[float]] = {}
        for (_, shape), held, demand, own in zip(self._shapes, self._held, self._demand, served, strict=True):
            for (key, beside, step), number in held.items():
                if key and beside and own[step] < demand[step]:
                    _add(found, (key, step), shape.requests, number * (1 - own[step] / demand[step]))
        return found

    def freed(self, served: _Served) -> dict[tuple[NodeGroup | None, bool], dict[int, list[float]]]:
        found: dict[tuple[NodeGroup | None, bool], dict[int, list[float]]] = defaultdict(dict)
        for (candidate, shape), held, demand, own in zip(self._shapes, self._held, self._demand, served, strict=True):
            frees, weight = shape.frees, self._weight(candidate)
            for (key, beside, step), number in held.items():
                _add(found[key, beside], step, frees, weight * number * own[step] / demand[step])
        return found

    def fit(self, served: _Served) -> NodeSaving:
        found, wanted, placed = NodeSaving(), Counter[Origin](), Counter[Origin]()
        for (candidate, shape), demand, own in zip(self._shapes, self._demand, served, strict=True):
            origin = candidate.origin
            wanted[origin] += demand.total()
            placed[origin] += own.total()
            if own.total() < demand.total():
                found.misfits[origin] = self._misfit(shape, bool(own.total()))
            if own.total() and self._weight(candidate) and any(shape.frees.values()) and shape.stays[shape.waiting :]:
                found.freeing.add(origin)
        found.fit = {
            origin: placed[origin] / number
            for origin, number in wanted.items()
            if number and found.misfits.get(origin) is not Misfit.UNWEIGHABLE
        }
        sizes = [size for steps in self.freed(served).values() for size in steps.values()]
        found.freed = {r: round(sum(each[i] for each in sizes) / len(self._due)) for i, r in enumerate(BATCH)}
        return found

    def _misfit(self, shape: PodShape, some_fit: bool) -> Misfit:
        if not shape.conversion.isolation:
            return Misfit.ORDINARY
        if not depends_on_nodes_alone(shape.pod.spec):
            return Misfit.UNWEIGHABLE
        if some_fit:
            return Misfit.NO_ROOM
        spare, need = [self._most[name] for name in self._nodes_for(shape)], shape.need
        if any(cpu >= need.get(BATCH_CPU, 0) and memory >= need.get(BATCH_MEMORY, 0) for cpu, memory in spare):
            return Misfit.NO_ROOM
        return Misfit.TOO_LARGE if spare else Misfit.NO_NODE


def _add(totals: dict[K, list[float]], key: K, size: Amounts, times: float) -> None:
    total = totals.setdefault(key, [0, 0])
    total[0] += size["cpu"] * times
    total[1] += size["memory"] * times


def _undo_before_shortages(served: Counter[int], demand: Counter[int], length: float) -> None:
    """A pod that loses its room loses the `length` steps before too."""
    most, since = math.inf, math.inf
    for step in sorted(demand, reverse=True):
        if step < since or step + 1 not in demand:
            most = math.inf
        if served[step] < demand[step] and served[step] <= most:
            most, since = served[step], step - length
        served[step] = int(min(served[step], most))


def _take(rooms: dict[str, list[float]], reach: Collection[str], need: Amounts, wanted: int) -> int:
    """Takes room for up to so many pods, first fit, and returns their number."""
    cpu, memory, left = need.get(BATCH_CPU, 1), need.get(BATCH_MEMORY, 1), wanted
    for name, room in rooms.items():
        if room[0] >= cpu and room[1] >= memory and room[2] > 0 and name in reach:
            number = int(min(left, room[0] // cpu, room[1] // memory, room[2]))
            room[:] = room[0] - number * cpu, room[1] - number * memory, room[2] - number
            if not (left := left - number):
                break
    return wanted - left


class _Group:
    """The nodes of one group in each step: those with services, the emptiest first, and those with only candidates."""

    def __init__(
        self, period: Period, key: NodeGroup, steps: Sequence[Sequence[NodeAt]], used: Collection[str]
    ) -> None:
        self._key, self._machines = key, period.machines
        self.is_autoscaled = _comes_and_goes(steps)
        ever = set() if self.is_autoscaled else {each.name for states in steps for each in states if any(each.staying)}
        self.serving = [[each for each in states if any(each.staying) or each.name in ever] for states in steps]
        self._names = [{each.name for each in states} for states in self.serving]
        self._alone = [
            [each for each in states if each.name in used and each.name not in names]
            for states, names in zip(steps, self._names, strict=True)
        ]
        for states in self.serving:
            states.sort(key=lambda each: (self._fill(each), self._machines[each.name].room, each.name))
        # By the candidates, in each step: on the nodes with no services, and beside services.
        self.requested: tuple[dict[int, list[float]], dict[int, list[float]]] = {}, {}
        services = period.services.get(key, ())
        self._fewest = max(Counter(map(origin_of, filter(pins_a_node, services))).values(), default=1)
        self._tightest = _tightest(services, self._room(max(self.serving, key=len)))

    def place_of(self, node: str, step: int) -> tuple[NodeGroup, bool, int]:
        return self._key, node in self._names[step], step

    def emptied(self, freed: Mapping[int, Sequence[float]], stuck_on: Collection[str]) -> list[Sequence[NodeAt]]:
        """Of the nodes with no services."""
        before, after = self._sizes(self._alone, self.requested[False], freed)
        if not self.is_autoscaled:  # What could go today is not coloc's saving.
            nodes = sorted(self._alone[-1], key=lambda each: (each.name in stuck_on, self._machines[each.name].room))
            needed = min(len(nodes), math.ceil(max(before) - _ROUNDING))
            return [nodes[: int(needed * (1 - max(after) / (max(before) or 1)) + _ROUNDING)]] * len(before)
        found: list[Sequence[NodeAt]] = []
        share = 0.0
        for states, total, rest in zip(self._alone, before, after, strict=True):
            share = 1 - rest / total if total else share  # An empty node lingers for the work that it last had.
            found.append(states[: int(len(states) * share + _ROUNDING)])
        return found

    def spared(self, freed: Mapping[int, Sequence[float]], emptied: Sequence[Sized]) -> list[Sequence[NodeAt]]:
        """Of the nodes with services. They pack no tighter than their pods' sizes allow, or than they ever have."""
        before, after = self._sizes(self.serving, self.requested[True], freed)
        fullest = max(
            (total / len(states) for total, states in zip(before, self.serving, strict=True) if states), default=0
        )
        fill = min(self._tightest, fullest or 1)

        def needed(size: float, fill: float) -> int:
            return max(self._fewest, math.ceil(size / fill - _ROUNDING))

        if self.is_autoscaled:
            counts, needs, needs_after = [], [], []
            for states, alone, gone, total, rest in zip(self.serving, self._alone, emptied, before, after, strict=True):
                counts.append(len(states) + len(alone))
                needs.append(min(len(states), needed(total, fill)) + len(alone))
                needs_after.append(min(len(states), needed(rest, fill)) + len(alone) - len(gone))
            steps = zip(self.serving, emptied, _gains(counts, needs, needs_after), strict=True)
            return [states[: gain - len(gone)] for states, gone, gain in steps]
        # A pool that is half empty may just have a minimum size, so its present fill would promise too much.
        size = len(self.serving[-1])
        count = max(
            0, min(min(size, needed(max(before), at)) - needed(max(after), at) for at in (fill, self._tightest))
        )
        usual = self._room(self.serving[-1])[0] + _ROUNDING
        machines = ((each, self._machines[each.name]) for each in self.serving[-1])
        return [[each for each, it in machines if it.can_be_drained and it.room[0] <= usual][:count]] * len(before)

    def _sizes(
        self,
        steps: Sequence[Sequence[NodeAt]],
        requested: Mapping[int, Sequence[float]],
        freed: Mapping[int, Sequence[float]],
    ) -> tuple[list[float], list[float]]:
        """The requests in each step, in nodes: as they were, and less what is freed."""
        before, after = [], []
        for step, states in enumerate(steps):
            room = self._room(states)
            total = [sum(each) for each in zip(requested.get(step, (0, 0)), *(s.staying for s in states), strict=True)]
            cpu, memory = freed.get(step, (0, 0))
            before.append(max(total[0] / room[0], total[1] / room[1]))
            after.append(max(0, (total[0] - cpu) / room[0], (total[1] - memory) / room[1]))
        return before, after

    def _fill(self, state: NodeAt) -> float:
        cpu, memory = self._machines[state.name].room
        return max(state.staying[0] / cpu, state.staying[1] / memory)

    def _room(self, states: Sequence[NodeAt]) -> Pair:
        """Of the average one."""
        rooms = [self._machines[each.name].room for each in states] or [(math.inf, math.inf)]
        return sum(cpu for cpu, _ in rooms) / len(rooms), sum(memory for _, memory in rooms) / len(rooms)


def _gains(counts: Sequence[int], before: Sequence[int], after: Sequence[int]) -> Iterator[int]:
    """How many fewer nodes an autoscaler would have had in each step, with the need `after` in place of that `before`.

    It adds a node when one is needed, and removes them no faster than it really did. So a node that was bought for the
    candidates also counts while it lingers, down to the pool's smallest size, which may be its minimum.
    Nodes that were there for no reason that shows shrink in proportion.
    """
    kept = kept_after = 0
    lowest = min(counts)
    for last, count, need, need_after in zip([0, *counts], counts, before, after, strict=False):
        removed = max(0, last - count)
        kept, kept_after = max(need, kept - removed), max(need_after, kept_after - removed)
        gain = max(need - need_after, kept - max(kept_after, lowest))
        yield max(gain, min(round(gain * count / (kept or 1)), count - max(need_after, lowest)))


def _comes_and_goes(steps: Sequence[Sequence[NodeAt]]) -> bool:
    """Whether the number of nodes both rose and fell. A gap in a node's series changes nothing."""
    last = {each.name: step for step, states in enumerate(steps) for each in states}
    first = {each.name: step for step, states in reversed(list(enumerate(steps))) for each in states}
    changes = Counter(first.values())
    changes.subtract(step + 1 for step in last.values())
    sizes = list(accumulate(changes[step] for step in range(len(steps))))
    directions = {later > size for size, later in pairwise(sizes) if later != size}
    sizes.sort()
    return len(directions) == 2 and sizes[len(sizes) // _RARELY] < sizes[-1 - len(sizes) // _RARELY]


def _tightest(services: Sequence[Pod], room: Pair) -> float:
    """How full these pods can make nodes, packed largest first. The last node does not count."""
    sizes = Counter((each.get("cpu", 0), each.get("memory", 0)) for each in map(pods.requests, services))
    rooms: dict[str, list[float]] = {}
    for size, left in sorted(sizes.items(), key=lambda each: -max(each[0][0] / room[0], each[0][1] / room[1])):
        need = {
            name: int(max(1, min(value, most))) for name, value, most in zip(BATCH.values(), size, room, strict=True)
        }
        left -= _take(rooms, rooms, need, left)
        while left:
            new = {str(len(rooms)): [*room, math.inf]}
            left -= _take(new, new, need, left)
            rooms |= new
    full = list(rooms.values())[:-1]
    return max(1 - sum(each[i] for each in full) / len(full) / room[i] for i in (0, 1)) if full else 1
