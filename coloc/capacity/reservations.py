"""Whether the nodes have room for a new pod, and which room earlier pods have been promised.

A replica knows its own promises at once, and those of other replicas when the watch shows their pods. So it promises
only a share of the idle room before its own pods have appeared, by when the others' have too.
"""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from coloc.admission.fallback import fell_back
from coloc.admission.history import APPEARS_WITHIN
from coloc.capacity import offer
from coloc.capacity.offer import Withheld
from coloc.kube import pods, quantity
from coloc.kube.fit import Domain
from coloc.kube.nodeset import Need, NodeSet, free_room, size_of
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import Amounts
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, HELD, PROMISE

_SHARE = 3  # Each replica has at most a third of the room in flight.
# A pod that the scheduler has neither placed nor turned down by then holds no room any more.
_PLACED_WITHIN = 60
_UNGATED_WITHIN = 1  # A quota lifts its gate at once, or else when other pods have ended.
_REMEMBERED = 32  # Sets of constraints, of which tenants can make any number.
_ON_HELD = Constraints(topologies=(HELD,))
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


class Answer(Enum):
    """Why a pod gets no promise."""

    FULL = auto()
    NOT_YET = auto()  # Another replica may just have promised the room, or a gated pod is about to give it up.


class _Hold(NamedTuple):
    """The room of one pod that has no node yet."""

    size: Amounts
    node: str
    expires: float


class Room:
    """Some nodes, and what pods without a node hold on them. All work is left until a pod asks."""

    def __init__(self, room_of: Callable[[Node], Amounts], is_for: Callable[[Pod], bool]) -> None:
        """`is_for` tells the pods that take of this room."""
        self._free, self._is_for = room_of, is_for
        self._nodes = NodeSet((), self._room_of)
        self._held: dict[str, Amounts] = {}  # By node.
        self._promised: dict[str, _Hold] = {}  # By promise, until the pod appears.
        self._gated: dict[str, _Hold] = {}  # By promise, for a moment more.
        self._appeared: dict[str, tuple[Pod, float]] = {}  # By UID, until the next pod asks.
        self._pending: dict[str, _Hold] = {}  # By UID, from then on.

    def promise(
        self,
        need: Need,
        now: float,
        barred: Collection[Domain] = (),
        *,
        count: int = 1,
        hold: int = 1,
        share: bool = True,
    ) -> str | Answer:
        """The value for the pod's annotation, if there is room for `count` like it. That of `hold` is then held.

        `barred` is where other pods' anti-affinity keeps it out. With `share`, it leaves room for other replicas.
        """
        self._catch_up(now)
        first, places = "", 0
        for node in self.fitting(need):
            if barred and any(label in barred for label in node.labels.items()):
                continue
            first = first or node.name
            places += min(self._nodes.room(node.name)[resource] // value for resource, value in need.amounts.items())
            if places >= count + (_SHARE - 1) * len(self._promised) * share:
                break
        else:
            return Answer.NOT_YET if places >= count or self._gated else Answer.FULL
        promise = f"{first}/{secrets.token_hex(4)}"
        for number in range(hold):
            name = (self._find(need) if number else None) or first
            self._promised[f"{promise}{number or ''}"] = self._hold(need.amounts, name, now + APPEARS_WITHIN)
        return promise

    def fitting(self, need: Need) -> Iterator[Node]:
        """Those first that stay anyway, so that the others can empty."""
        index = self._nodes.index
        index.remember_at_most(_REMEMBERED)
        held = index.spread(_ON_HELD)
        return (index.nodes[name] for among in (held, ~held) for name in self._nodes.fitting(need, among))

    def node_changed(self, name: str, node: Node | None) -> None:
        self._nodes.index.put(name, node)
        if node:
            self._nodes.refresh(name)
        else:
            self._nodes.remove(name)

    def pod_changed(self, old: Pod | None, new: Pod | None, now: float) -> None:
        if not (old and new and (old.spec, old.finished) == (new.spec, new.finished)):
            for pod in filter(None, (old, new)):
                if pod.spec.node_name in self._nodes:
                    self._nodes.refresh(pod.spec.node_name)
        if new and (promise := new.annotations.get(PROMISE)):
            if not new.spec.scheduling_gates:
                self._release(self._promised.pop(promise, None) or self._gated.pop(promise, None))
            elif hold := self._promised.pop(promise, None):
                self._gated[promise] = hold._replace(expires=now + _UNGATED_WITHIN)
        before, after = (pod.metadata.uid if pod and self._is_on_its_way(pod) else "" for pod in (old, new))
        if before and before != after:
            self._appeared.pop(before, None)
            self._release(self._pending.pop(before, None))
        if new and after and before != after:
            self._appeared[after] = new, now + _PLACED_WITHIN

    def _is_on_its_way(self, pod: Pod) -> bool:
        """A pod that the scheduler has turned down fits none of the room that there is."""
        if pod.spec.node_name or pod.spec.scheduling_gates or pod.finished or pod.terminating:
            return False
        return not pods.is_unschedulable(pod) and self._is_for(pod)

    def _catch_up(self, now: float) -> None:
        for holds in self._promised, self._gated, self._pending:
            while holds and holds[oldest := next(iter(holds))].expires <= now:
                self._release(holds.pop(oldest))
        for uid, (pod, expires) in self._appeared.items():
            # Where a pod with no promise will go is unknown, so it holds the first room that would do.
            need, promised = Need(size_of(pod)), node_of(pod.annotations.get(PROMISE, ""))
            node = promised if self._nodes.fits(promised, need) else self._find(need)
            if node and now < expires:
                self._pending[uid] = self._hold(need.amounts, node, expires)
        self._appeared.clear()

    def _find(self, need: Need) -> str | None:
        return next((node.name for node in self.fitting(need)), None)

    def _room_of(self, name: str) -> Amounts:
        return quantity.add(self._free(self._nodes.index.nodes[name]), self._held.get(name, {}), -1)

    def _hold(self, size: Amounts, node: str, expires: float) -> _Hold:
        self._nodes.take(node, size)
        if HELD in self._nodes.index.nodes[node].labels:
            self._nodes.move_to_end(node)  # Such nodes take turns, which spreads the pods. The others fill one by one.
        quantity.add(self._held.setdefault(node, {}), size)
        return _Hold(size, node, expires)

    def _release(self, hold: _Hold | None) -> None:
        if hold is None:
            return
        self._nodes.give_back(hold.node, hold.size)  # Before `_held` changes, since this may ask `_room_of`.
        if not quantity.add(self._held[hold.node], hold.size, -1)["pods"]:
            del self._held[hold.node]


def room_at_best(node: Node, on_node: Iterable[Pod]) -> Amounts:
    """Once the pods that end have ended, those that can be preempted are gone, and all of its budget is idle."""
    lasting = [pod for pod in on_node if pods.never_ends(pod) and pod.spec.priority >= 0]
    room, offers = free_room(node, lasting), offer.recorded(node)
    cause = offers.cause if offers else None
    # Its offer may be older than its first service.
    is_empty = cause is Withheld.NO_SERVICES and not any(map(_is_service, lasting))
    lends = not (is_empty or cause in (Withheld.NOT_SELECTED, Withheld.UNSUPPORTED))
    for resource, name in BATCH.items():
        if offers is None:  # It has yet to be assessed.
            room[name] = quantity.amount(resource, node.status.capacity.get(resource, "0"))
        else:
            room[name] = offers.of(resource).budget if lends else 0
    return room


def _is_service(pod: Pod) -> bool:
    return not (pod.mirror or fell_back(pod) or (pod.controller and pod.controller.kind == "DaemonSet"))


def node_of(promise: str) -> str:
    return promise.partition("/")[0]


def steer(manifest: Json, promise: str) -> None:
    """Asks the scheduler for the promised node. Elsewhere, a small pod could take the only room for a large one."""
    affinity = manifest["spec"].setdefault("affinity", {}).setdefault("nodeAffinity", {})
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node_of(promise)]}]}
    affinity.setdefault(_PREFERRED, [{"weight": 100, "preference": term}])  # The pod's own preferences stand.
