"""Would it fit on these nodes? Fallback, vacating, quota and `report` all pack pods into a `NodeSet`.

It is first fit, in the order in which the caller gives the nodes. Two memories keep a question from costing a pass over
all nodes. `NodeIndex` remembers which nodes each set of constraints rules out. `NodeSet` remembers, for each shape of
pod, the nodes not yet found too full or ruled out; a node returns to those lists when its room grows.
"""

import bisect
import itertools
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import Amounts, add, amounts, take_max
from coloc.kube.scheduling import Constraints

_MOST_SHAPES = 128  # That a set remembers. Tenants can make any number.
_MOST_GANG_SHAPES = 8  # For which the suitable nodes are counted.


@dataclass(frozen=True, slots=True)
class Need:
    """What one pod needs of a node."""

    amounts: Amounts
    constraints: Constraints | None = None  # None if any node of the set will do, whatever its state.
    apart: str = ""  # Members of a gang for which this is the same, and not empty, do not share a node.

    @property
    def shape(self) -> Hashable:
        """Pods of one shape fit in the same places."""
        return self.constraints, *self.amounts.items()


class NodeIndex:
    """The nodes that each set of constraints rules out, kept current as nodes change."""

    def __init__(self, nodes: Iterable[Node] = ()) -> None:
        self.nodes = {node.name: node for node in nodes}
        self._ruled_out: dict[Constraints, frozenset[str]] = {}
        self._judged: dict[Constraints, dict[str, bool]] = {}  # The same, for only the nodes asked about so far.

    def put(self, name: str, node: Node | None) -> None:
        old = self.nodes.pop(name, None)
        if node:
            self.nodes[name] = node
        if old and node and (old.labels, old.spec, old.ready) == (node.labels, node.spec, node.ready):
            return
        for constraints, names in self._ruled_out.items():
            if (name in names) != bool(node and constraints.obstacle(node)):
                self._ruled_out[constraints] = names ^ {name}
        for judged in self._judged.values():
            judged.pop(name, None)

    def ruled_out(self, constraints: Constraints | None) -> frozenset[str]:
        if constraints is None:
            return frozenset()
        if (names := self._ruled_out.get(constraints)) is None:
            names = frozenset(name for name, node in self.nodes.items() if constraints.obstacle(node))
            self._ruled_out[constraints] = names
        return names

    def has_judged_all(self, constraints: Constraints | None) -> bool:
        return constraints in self._ruled_out

    def rules_out(self, constraints: Constraints | None) -> Callable[[str], bool]:
        """Judges a node only when asked: the webhook has no time for a pass over all of them."""
        if constraints is None or self.has_judged_all(constraints):
            return self.ruled_out(constraints).__contains__
        judged = self._judged.setdefault(constraints, {})

        def judge(name: str) -> bool:
            if name not in judged:
                judged[name] = name in self.nodes and bool(constraints.obstacle(self.nodes[name]))
            return judged[name]

        return judge

    def remember_at_most(self, count: int) -> None:
        """For a long-lived index, since each answer is kept current at every change."""
        for memory in self._ruled_out, self._judged:
            while len(memory) > count:
                del memory[next(iter(memory))]

    def copy(self) -> "NodeIndex":
        other = NodeIndex()
        other.nodes, other._ruled_out = dict(self.nodes), dict(self._ruled_out)
        return other


@dataclass(slots=True)
class _Untried:
    """The nodes that may have room for one shape."""

    ranks: list[int]  # Ascending, so the next node to try is the last.
    caught_up: int  # With so much of `NodeSet._grown`.


class NodeSet:
    """Some nodes in order, each with its free room, on which pods are placed on trial."""

    def __init__(self, names: Iterable[str], room_of: Callable[[str], Amounts], index: NodeIndex | None = None) -> None:
        """`room_of` is asked only when a node is first looked at. What it returns is copied."""
        self.index, self._room_of = index or NodeIndex(), room_of
        self._ranks = itertools.count(0, -1)
        self._rank = dict(zip(names, self._ranks, strict=False))
        self._by_rank = {rank: name for name, rank in self._rank.items()}
        self._room: dict[str, Amounts] = {}
        self._most: Amounts | None = None  # No node has more.
        self._untried: dict[Hashable, _Untried] = {}
        self._grown: list[int] = []  # The ranks of nodes whose room has grown.

    def __contains__(self, name: str) -> bool:
        return name in self._rank

    def __iter__(self) -> Iterator[str]:
        return iter(self._rank)

    def copy(self) -> "NodeSet":
        """For a set whose `room_of` does not change: the copy asks it about the nodes not yet looked at."""
        other = NodeSet(self, self._room_of, self.index)
        other._room = {name: dict(room) for name, room in self._room.copy().items()}
        return other

    def room(self, name: str) -> Amounts:
        """Only for reading. Below zero where a node holds more than it has."""
        if (room := self._room.get(name)) is None:
            room = self._room[name] = dict(self._room_of(name))
        return room

    def fits(self, name: str, need: Need) -> bool:
        if name not in self._rank or self.index.rules_out(need.constraints)(name):
            return False
        return holds(self.room(name), need.amounts)

    def find(self, need: Need) -> str | None:
        """The first node where it fits."""
        return next(self.fitting(need), None)

    def fitting(self, need: Need) -> Iterator[str]:
        """Each node where it fits, in order. The set must not change meanwhile."""
        ranks, rules_out = self._untried_for(need), self.index.rules_out(need.constraints)
        for position in reversed(range(len(ranks))):
            name = self._by_rank.get(ranks[position])
            if name is not None and holds(self.room(name), need.amounts) and not rules_out(name):
                yield name
            else:
                del ranks[position]

    def take(self, name: str, size: Mapping[str, int]) -> None:
        if name in self._rank:
            add(self.room(name), size, -1)

    def give_back(self, name: str, size: Mapping[str, int]) -> None:
        if name in self._rank:
            room = add(self.room(name), size)
            if self._most is not None:
                take_max(self._most, room)
            self._has_grown(name)

    def place(self, gang: Sequence[Need]) -> list[str] | None:
        """Takes room for all of them, or for none. Returns the node of each."""
        placed: dict[int, str] = {}
        shunned: dict[str, set[str]] = {}  # By `apart`.
        for member in hardest_first(gang, lambda need: sum(1 for _ in self.fitting(need))):
            need = gang[member]
            taken = shunned.setdefault(need.apart, set()) if need.apart else set()
            name = next((name for name in self.fitting(need) if name not in taken), None)
            if name is None:
                for earlier, its_node in placed.items():
                    self.give_back(its_node, gang[earlier].amounts)
                return None
            self.take(name, need.amounts)
            placed[member] = name
            taken.add(name)
        return [placed[member] for member in range(len(gang))]

    def would_hold(self, gang: Sequence[Need]) -> bool:
        if len(gang) == 1:
            return self.find(gang[0]) is not None
        names = self.place(gang)
        for name, need in zip(names or (), gang, strict=False):
            self.give_back(name, need.amounts)
        return names is not None

    def refresh(self, name: str) -> None:
        """Adds a node, or has `room_of` and the index asked about it again."""
        if name not in self._rank:
            self.move_to_end(name)
        self._room.pop(name, None)
        self._most = None
        self._has_grown(name)

    def move_to_end(self, name: str) -> None:
        if name in self._rank:
            del self._by_rank[self._rank.pop(name)]
        self._rank[name] = rank = next(self._ranks)
        self._by_rank[rank] = name
        self._has_grown(name)

    def remove(self, name: str) -> None:
        if name in self._rank:
            del self._by_rank[self._rank.pop(name)]
            self._room.pop(name, None)

    def _has_grown(self, name: str) -> None:
        if len(self._grown) > max(len(self._rank), _MOST_SHAPES):  # Starting anew is cheaper than catching up.
            self._untried.clear()
            self._grown.clear()
        if self._untried:
            self._grown.append(self._rank[name])

    def _untried_for(self, need: Need) -> list[int]:
        shape = need.shape
        if (untried := self._untried.get(shape)) is None:
            if self._is_too_large(need.amounts):
                return []
            if len(self._untried) >= _MOST_SHAPES:
                del self._untried[next(iter(self._untried))]
            ranks = list(reversed(self._by_rank))
            if self.index.has_judged_all(need.constraints):
                ruled_out = self.index.ruled_out(need.constraints)
                ranks = [rank for rank in ranks if self._by_rank[rank] not in ruled_out]
            untried = self._untried[shape] = _Untried(ranks, len(self._grown))
        for rank in set(self._grown[untried.caught_up :]):  # Trials give back to the same few nodes.
            position = bisect.bisect_left(untried.ranks, rank)
            if untried.ranks[position : position + 1] != [rank]:
                untried.ranks.insert(position, rank)
        untried.caught_up = len(self._grown)
        return untried.ranks

    def _is_too_large(self, size: Amounts) -> bool:
        """Known only once every node has been looked at."""
        if self._most is None and len(self._room) == len(self._rank):
            self._most = {}
            for room in self._room.values():
                take_max(self._most, room)
        return self._most is not None and not holds(self._most, size)


def hardest_first(gang: Sequence[Need], choice: Callable[[Need], int]) -> list[int]:
    """The members' positions: those with the least `choice` of nodes first, and then the largest."""
    shapes = {need.shape: need for need in gang}
    if len(shapes) == 1:
        return list(range(len(gang)))
    # Devices, whose names have a slash, weigh most.
    names = sorted({name for need in gang for name in need.amounts}, key=lambda name: ("/" not in name, name))
    choices = {shape: choice(need) if len(shapes) <= _MOST_GANG_SHAPES else 0 for shape, need in shapes.items()}
    hardness = [(choices[need.shape], [-need.amounts.get(name, 0) for name in names]) for need in gang]
    return sorted(range(len(gang)), key=hardness.__getitem__)


def holds(room: Mapping[str, int], size: Mapping[str, int]) -> bool:
    for name, value in size.items():  # noqa: SIM110  # The innermost loop: all() is slower.
        if room.get(name, 0) < value:
            return False
    return True


def size_of(pod: Pod) -> Amounts:
    """What it takes of a node: its requests, without zeros, and a pod slot."""
    requests = {name: value for name, value in pods.requests(pod).items() if value}
    return dict(sorted(requests.items())) | {"pods": 1}


def free_room(node: Node, on_node: Iterable[Pod]) -> Amounts:
    """Below zero where the node has shrunk beneath its pods."""
    holding = [pod for pod in on_node if not pod.finished]
    return add(amounts(node.status.allocatable), pods.total_requests(holding) | {"pods": len(holding)}, -1)
