"""Would it fit on these nodes? Fallback, vacating and quota all pack pods into a `NodeSet`.

It is first fit, in the order in which the caller gives the nodes. Tenants can make any number of constraints, so none
may cost a pass over all nodes. `NodeIndex` keeps the nodes that have each label or taint as a bit mask, and combines
those. `NodeSet` remembers, for each size of pod, the nodes that it found too full, until their room grows.
"""

import bisect
import copy
import itertools
import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeVar

from coloc.kube import pods
from coloc.kube.objects import Node, NodeRequirement, Part, Pod, Taint, decode_annotation
from coloc.kube.quantity import Amounts, add, amounts, take_max
from coloc.kube.scheduling import CORDON, Constraints, NodeSelectorTerms, as_number
from coloc.names import OFFER

K = TypeVar("K")
Nodes = int  # A mask, with a bit for each node of an index.
ALL: Nodes = -1

_MOST_SIZES = 128  # That a set goes on remembering. Tenants can make any number.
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
    """The nodes that meet some constraints, at a cost that goes by the constraints and not by the nodes."""

    def __init__(self, nodes: Iterable[Node] = ()) -> None:
        self.nodes: dict[str, Node] = {}
        self._positions: dict[str, int] = {}
        self._names: dict[int, str] = {}
        self._taken = self._ready = self._cordoned = 0
        self._labelled: dict[tuple[str, str | None], Nodes] = {}  # By key and value. None is for any value.
        self._tainted: dict[Taint, Nodes] = {}
        self._numbered: dict[str, tuple[list[int], list[Nodes]]] = {}
        self._suitable: dict[Constraints, Nodes] = {}
        self._tolerated: dict[Hashable, Nodes] = {}  # By tolerations. Labels change far more often than taints.
        for node in nodes:
            self.put(node.name, node)

    def put(self, name: str, node: Node | None) -> None:
        old = self.nodes.pop(name, None)
        if node:
            self.nodes[name] = node
        if old and node and (old.labels, old.spec, old.ready) == (node.labels, node.spec, node.ready):
            return
        for version in filter(None, (old, node)):
            self._toggle(version)
            self._numbered, self._suitable = {}, {}
        if not (old and node and old.spec == node.spec):
            self._tolerated = {}
        if old and not node:
            self._taken ^= self.mask([name])
            del self._names[self._positions.pop(name)]

    def add(self, name: str) -> Nodes:
        """Gives the name the lowest free bit, unless it has one."""
        if name not in self._positions:
            position = self._positions[name] = (~self._taken & (self._taken + 1)).bit_length() - 1
            self._names[position], self._taken = name, self._taken | 1 << position
        return 1 << self._positions[name]

    def mask(self, names: Iterable[str]) -> Nodes:
        mask = 0
        for name in names:
            if name in self._positions:
                mask |= 1 << self._positions[name]
        return mask

    def names(self, mask: Nodes) -> Iterator[str]:
        while mask:
            lowest = mask & -mask
            mask ^= lowest
            yield self._names[lowest.bit_length() - 1]

    def suitable(self, constraints: Constraints | None) -> Nodes:
        """Those on which `Constraints.obstacle` finds none."""
        if constraints is None:
            return self._taken
        if (mask := self._suitable.get(constraints)) is None:
            mask = self._ready & self.selected(constraints) & self.tolerated(constraints) & self.spread(constraints)
            if mask & self._cordoned and constraints.untolerated([CORDON]):
                mask &= ~self._cordoned
            mask = self._suitable[constraints] = reduce(operator.and_, map(self._matching, constraints.volumes), mask)
        return mask

    def selected(self, constraints: Constraints) -> Nodes:
        named = self.mask([constraints.node_name]) if constraints.node_name else ALL
        return self._with_all(constraints.node_selector) & named & self._matching(constraints.terms)

    def tolerated(self, constraints: Constraints) -> Nodes:
        if (mask := self._tolerated.get(constraints.tolerations)) is None:
            tainted = (self._tainted[taint] for taint in constraints.untolerated(self._tainted))
            mask = self._tolerated[constraints.tolerations] = ~reduce(operator.or_, tainted, 0)
        return mask

    def spread(self, constraints: Constraints) -> Nodes:
        return self._with_all((key, None) for key in constraints.topologies)

    def remember_at_most(self, count: int) -> None:
        """For a long-lived index."""
        if max(len(self._suitable), len(self._tolerated)) > count:
            self._suitable, self._tolerated = {}, {}

    def copy(self) -> "NodeIndex":
        other = NodeIndex()
        vars(other).update({name: copy.copy(part) for name, part in vars(self).items()})
        return other

    def _toggle(self, node: Node) -> None:
        bit = self.add(node.name)
        self._ready ^= bit * node.ready
        self._cordoned ^= bit * node.spec.unschedulable
        _toggle(self._labelled, [*node.labels.items(), *((key, None) for key in node.labels)], bit)
        _toggle(self._tainted, set(node.spec.taints), bit)

    def _with_all(self, labels: Iterable[tuple[str, str | None]]) -> Nodes:
        return reduce(operator.and_, (self._labelled.get(label, 0) for label in labels), self._taken)

    def _matching(self, terms: NodeSelectorTerms) -> Nodes:
        found = 0 if terms else ALL
        for term in terms:
            mask = ALL if term.match_expressions or term.match_fields else 0
            for rule in term.match_expressions:
                mask &= self._meeting(rule)
            for rule in term.match_fields:  # The API server takes only In and NotIn, of metadata.name.
                mask &= self.mask(rule.values) if rule.operator == "In" else ~self.mask(rule.values)
            found |= mask
        return found

    def _meeting(self, rule: NodeRequirement) -> Nodes:
        if rule.operator in ("Gt", "Lt"):
            return self._comparing(rule)
        mask = 0
        for value in rule.values if rule.operator in ("In", "NotIn") else (None,):
            mask |= self._labelled.get((rule.key, value), 0)
        return mask if rule.operator in ("In", "Exists") else ~mask

    def _comparing(self, rule: NodeRequirement) -> Nodes:
        bound = as_number(rule.values[0]) if len(rule.values) == 1 else None
        if bound is None or (rule.key, None) not in self._labelled:
            return 0
        if rule.key not in self._numbered:  # Its values in order, and the nodes that come before each.
            values = ((as_number(node.labels.get(rule.key, "")), self.add(name)) for name, node in self.nodes.items())
            ordered = sorted((number, bit) for number, bit in values if number is not None)
            before = itertools.accumulate((bit for _, bit in ordered), operator.or_, initial=0)
            self._numbered[rule.key] = [number for number, _ in ordered], list(before)
        numbers, below = self._numbered[rule.key]
        if rule.operator == "Lt":
            return below[bisect.bisect_left(numbers, bound)]
        return below[-1] ^ below[bisect.bisect_right(numbers, bound)]


def _toggle(masks: dict[K, Nodes], keys: Iterable[K], bit: Nodes) -> None:
    for key in keys:
        if mask := masks.pop(key, 0) ^ bit:
            masks[key] = mask


class NodeSet:
    """Some nodes in order, each with its free room, on which pods are placed on trial."""

    def __init__(self, names: Iterable[str], room_of: Callable[[str], Amounts], index: NodeIndex | None = None) -> None:
        """`room_of` is asked only when a node is first looked at, and its answer is copied. An index sets the order."""
        self.index, self._room_of = index or NodeIndex(), room_of
        self._bits = {name: self.index.add(name) for name in names}
        self.all = sum(self._bits.values())
        self._moved: dict[str, Nodes] = {}  # These come last, in this order.
        self._room: dict[str, Amounts] = {}
        self._most: Amounts | None = None  # No node has more.
        self._too_full: dict[Hashable, Nodes] = {}  # By size.
        self._last = self._grown = 0  # Those in `_moved`, and those that `_too_full` has yet to forget.

    def __contains__(self, name: str) -> bool:
        return name in self._bits

    def __iter__(self) -> Iterator[str]:
        return self._in_order(self.all)

    def copy(self) -> "NodeSet":
        """For a set whose `room_of` does not change: the copy asks it about the nodes not yet looked at."""
        other = NodeSet(self._bits, self._room_of, self.index)
        other._moved, other._last = dict(self._moved), self._last
        other._room = {name: dict(room) for name, room in self._room.copy().items()}
        return other

    def room(self, name: str) -> Amounts:
        """Only for reading. Below zero where a node holds more than it has."""
        if (room := self._room.get(name)) is None:
            room = self._room[name] = dict(self._room_of(name))
        return room

    def suitable(self, constraints: Constraints | None) -> Nodes:
        return self.all & self.index.suitable(constraints)

    def having(self, resource: str) -> Nodes:
        return sum(bit for name, bit in self._bits.items() if self.room(name).get(resource, 0) > 0)

    def fits(self, name: str, need: Need) -> bool:
        return bool(self._bits.get(name, 0) & self.suitable(need.constraints)) and holds(self.room(name), need.amounts)

    def find(self, need: Need, among: Nodes = ALL) -> str | None:
        """The first node where it fits."""
        return next(self.fitting(need, among), None)

    def fitting(self, need: Need, among: Nodes = ALL) -> Iterator[str]:
        """Each node where it fits, in order. The set must not change meanwhile."""
        if self._grown or len(self._too_full) > 2 * _MOST_SIZES:
            latest = list(self._too_full.items())[-_MOST_SIZES:]
            self._too_full, self._grown = {size: mask & ~self._grown for size, mask in latest}, 0
        size, too_full = tuple(need.amounts.items()), self._too_full
        if size not in too_full and self._is_too_large(need.amounts):
            return
        for name in self._in_order(self.suitable(need.constraints) & among & ~too_full.setdefault(size, 0)):
            if holds(self.room(name), need.amounts):
                yield name
            else:
                too_full[size] |= self._bits[name]

    def take(self, name: str, size: Mapping[str, int]) -> None:
        if name in self._bits:
            add(self.room(name), size, -1)

    def give_back(self, name: str, size: Mapping[str, int]) -> None:
        if name in self._bits:
            room = add(self.room(name), size)
            if self._most is not None:
                take_max(self._most, room)
            self._grown |= self._bits[name]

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
        """Adds a node, or has `room_of` asked about it again."""
        if name not in self._bits:
            self.move_to_end(name)
        self._room.pop(name, None)
        self._most = None
        self._grown |= self._bits[name]

    def move_to_end(self, name: str) -> None:
        self._moved.pop(name, None)
        bit = self._bits[name] = self._moved[name] = self.index.add(name)
        self.all |= bit
        self._last |= bit

    def remove(self, name: str) -> None:
        self.all &= ~self._bits.pop(name, 0)
        self._moved.pop(name, None)
        self._room.pop(name, None)

    def _in_order(self, mask: Nodes) -> Iterator[str]:
        yield from self.index.names(mask & ~self._last)
        if mask & self._last:
            yield from (name for name, bit in self._moved.items() if mask & bit)

    def _is_too_large(self, size: Amounts) -> bool:
        """Known only once every node has been looked at."""
        if self._most is None and len(self._room) == len(self._bits):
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


class _Offers(Part, frozen=True):
    once_freed: Amounts = {}


def once_freed(node: Node) -> Amounts:
    """The batch capacity that it will lend once pods have left it. Empty if their leaving changes nothing."""
    return (decode_annotation(node.annotations.get(OFFER), _Offers) or _Offers()).once_freed
