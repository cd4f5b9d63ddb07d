"""Whether idle capacity has room for a new pod now, and which room earlier pods have been promised.

A replica knows its own promises at once, and those of other replicas when the watch shows their pods. So it promises
only a share of the room before its own pods have appeared, by when the others' have too.
"""

import secrets
from collections.abc import Callable, Collection, Iterable
from enum import Enum, auto
from typing import NamedTuple

from coloc.admission.fallback import APPEARS_WITHIN
from coloc.kube import pods, quantity
from coloc.kube.fit import Domain
from coloc.kube.nodeset import Need, NodeSet, free_room, size_of
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import Amounts
from coloc.names import LENDING, PROMISE

_SHARE = 3  # Each replica has at most a third of the room in flight.
# A pod that the scheduler has neither placed nor turned down by then, as behind a gate, holds no room any more.
_PLACED_WITHIN = 60
_REMEMBERED = 32  # Sets of constraints, of which tenants can make any number.
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


class Answer(Enum):
    """Why a pod gets no promise."""

    FULL = auto()
    NOT_YET = auto()  # There is room, but another replica may just have promised it.


class _Hold(NamedTuple):
    """The room of one pod that has no node yet."""

    size: Amounts
    node: str
    expires: float


class IdleRoom:
    """The open nodes, and what pods without a node hold on them. All work is left until a pod asks."""

    def __init__(self, pods_on: Callable[[str], Iterable[Pod]], spare_slots: Callable[[Node], int]) -> None:
        self._pods_on, self._spare_slots = pods_on, spare_slots
        self._open = NodeSet((), self._room_of)
        self._held: dict[str, Amounts] = {}  # By node.
        self._promised: dict[str, _Hold] = {}  # By promise, until the pod appears.
        self._appeared: dict[str, tuple[Pod, float]] = {}  # By UID, until the next pod asks.
        self._pending: dict[str, _Hold] = {}  # By UID, from then on.

    def promise(
        self, need: Need, now: float, barred: Collection[Domain] = (), *, dry_run: bool = False
    ) -> str | Answer:
        """The value for the pod's annotation. `barred` is where other pods' anti-affinity keeps it out."""
        self._catch_up(now)
        first, places = "", 0
        for name in self._open.fitting(need):
            if barred and any(label in barred for label in self._open.index.nodes[name].labels.items()):
                continue
            first = first or name
            places += min(self._open.room(name)[resource] // value for resource, value in need.amounts.items())
            if places > (_SHARE - 1) * len(self._promised):
                break
        else:
            return Answer.NOT_YET if places else Answer.FULL
        promise = f"{first}/{secrets.token_hex(4)}"
        if not dry_run:
            self._promised[promise] = self._hold(need.amounts, first, now + APPEARS_WITHIN)
        return promise

    def node_changed(self, name: str, node: Node | None) -> None:
        if node and LENDING in node.labels:
            self._open.index.put(name, node)
            self._open.refresh(name)
        else:
            self._open.index.put(name, None)
            self._open.remove(name)

    def pod_changed(self, old: Pod | None, new: Pod | None, now: float) -> None:
        if not (old and new and (old.spec, old.finished) == (new.spec, new.finished)):
            for pod in filter(None, (old, new)):
                if pod.spec.node_name in self._open:
                    self._open.refresh(pod.spec.node_name)
        if new and PROMISE in new.annotations:
            self._release(self._promised.pop(new.annotations[PROMISE], None))
        before, after = (pod.metadata.uid if pod and _is_on_its_way(pod) else "" for pod in (old, new))
        if before and before != after:
            self._appeared.pop(before, None)
            self._release(self._pending.pop(before, None))
        if new and after and before != after:
            self._appeared[after] = new, now + _PLACED_WITHIN

    def _catch_up(self, now: float) -> None:
        self._open.index.remember_at_most(_REMEMBERED)
        for holds in self._promised, self._pending:
            while holds and holds[oldest := next(iter(holds))].expires <= now:
                self._release(holds.pop(oldest))
        for uid, (pod, expires) in self._appeared.items():
            # Where any other batch pod will go is unknown, so it holds the first room that would do.
            need, promised = Need(size_of(pod)), node_of(pod.annotations.get(PROMISE, ""))
            node = promised if self._open.fits(promised, need) else self._open.find(need)
            if node and now < expires:
                self._pending[uid] = self._hold(need.amounts, node, expires)
        self._appeared.clear()

    def _room_of(self, name: str) -> Amounts:
        node = self._open.index.nodes[name]
        taken = quantity.summed([{"pods": self._spare_slots(node)}, self._held.get(name, {})])
        return quantity.add(free_room(node, self._pods_on(name)), taken, -1)

    def _hold(self, size: Amounts, node: str, expires: float) -> _Hold:
        self._open.take(node, size)
        self._open.move_to_end(node)  # Nodes take turns, which spreads the pods.
        quantity.add(self._held.setdefault(node, {}), size)
        return _Hold(size, node, expires)

    def _release(self, hold: _Hold | None) -> None:
        if hold is None:
            return
        self._open.give_back(hold.node, hold.size)  # Before `_held` changes, since this may ask `_room_of`.
        if not quantity.add(self._held[hold.node], hold.size, -1)["pods"]:
            del self._held[hold.node]


def node_of(promise: str) -> str:
    return promise.partition("/")[0]


def steer(manifest: Json, promise: str) -> None:
    """Asks the scheduler for the promised node. Elsewhere, a small pod could take the only room for a large one."""
    manifest["metadata"]["annotations"][PROMISE] = promise
    affinity = manifest["spec"].setdefault("affinity", {}).setdefault("nodeAffinity", {})
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node_of(promise)]}]}
    affinity.setdefault(_PREFERRED, [{"weight": 100, "preference": term}])  # The pod's own preferences stand.


def _is_on_its_way(pod: Pod) -> bool:
    """A pod that the scheduler has turned down fits none of the room that there is."""
    if pod.spec.node_name or pod.finished or pod.terminating or pods.is_unschedulable(pod):
        return False
    return pods.is_batch(pod) and (PROMISE in pod.annotations or not pod.spec.scheduling_gates)
