"""Whether idle capacity has room for a new pod now, and which room earlier pods have been promised.

A replica knows its own promises at once, and those of other replicas when the watch shows their pods. So it promises
only a share of the room before its own pods have appeared, by when the others' have too.
"""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

import msgspec

from coloc.admission.fallback import APPEARS_WITHIN
from coloc.kube import pods, quantity, scheduling
from coloc.kube.fit import Domain, free_room, need_of
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import Amounts
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.names import LENDING, PROMISE

_SHARE = 3  # Each replica has at most a third of the room in flight.
# A pod that the scheduler has neither placed nor turned down by then, as behind a gate, holds no room any more.
_PLACED_WITHIN = 60
_REMEMBERED = 32  # Kinds of pod, of which tenants can make any number.
_PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


class Answer(Enum):
    """Why a pod gets no promise."""

    FULL = auto()
    NOT_YET = auto()  # There is room, but another replica may just have promised it.


@dataclass(frozen=True, slots=True)
class RoomNeeded:
    """What a new batch pod needs of a node."""

    amounts: Amounts
    spec: Json = field(default_factory=dict)
    volumes: Sequence[NodeSelectorTerms] = ()
    barred: Collection[Domain] = ()  # By other pods' anti-affinity.


@dataclass(slots=True)
class _Hold:
    """The room of one pod that has no node yet."""

    amounts: Amounts
    node: str
    expires: float


@dataclass(slots=True)
class _OpenNode:
    """A node that takes batch pods, with what has been worked out about it."""

    node: Node
    free: Amounts | None = None  # Less what is held.
    reachable: dict[bytes, bool] = field(default_factory=dict)


class IdleRoom:
    """The open nodes, and what pods without a node hold on them. All work is left until a pod asks."""

    def __init__(self, pods_on: Callable[[str], Iterable[Pod]], spare_slots: Callable[[Node], int]) -> None:
        self._pods_on, self._spare_slots = pods_on, spare_slots
        self._open: dict[str, _OpenNode] = {}
        self._held: dict[str, Amounts] = {}  # By node.
        self._promised: dict[str, _Hold] = {}  # By promise, until the pod appears.
        self._appeared: dict[str, tuple[Pod, float]] = {}  # By UID, until the next pod asks.
        self._pending: dict[str, _Hold] = {}  # By UID, from then on.
        self._grown_since_full: dict[bytes, set[str]] = {}  # By kind of pod: the only nodes that may have room for it.

    def promise(self, demand: RoomNeeded, now: float, *, dry_run: bool = False) -> str | Answer:
        """The value for the pod's annotation."""
        self._catch_up(now)
        first, places = "", 0
        for name, fitting in self._fitting(demand):
            first, places = first or name, places + fitting
            if places > (_SHARE - 1) * len(self._promised):
                break
        else:
            return Answer.NOT_YET if places else Answer.FULL
        promise = f"{first}/{secrets.token_hex(4)}"
        if not dry_run:
            self._promised[promise] = self._hold(demand.amounts, first, now + APPEARS_WITHIN)
        return promise

    def node_changed(self, name: str, node: Node | None) -> None:
        if node and LENDING in node.labels:
            self._open[name] = _OpenNode(node)
            self._grown(name)
        else:
            self._open.pop(name, None)

    def pod_changed(self, old: Pod | None, new: Pod | None, now: float) -> None:
        if not (old and new and (old.spec, old.finished) == (new.spec, new.finished)):
            for pod in filter(None, (old, new)):
                self._changed(pod.spec.node_name)
        if new and PROMISE in new.annotations:
            self._release(self._promised.pop(new.annotations[PROMISE], None))
        before, after = (pod.metadata.uid if pod and _is_on_its_way(pod) else "" for pod in (old, new))
        if before and before != after:
            self._appeared.pop(before, None)
            self._release(self._pending.pop(before, None))
        if new and after and before != after:
            self._appeared[after] = new, now + _PLACED_WITHIN

    def _catch_up(self, now: float) -> None:
        for holds in self._promised, self._pending:
            while holds and holds[oldest := next(iter(holds))].expires <= now:
                self._release(holds.pop(oldest))
        for uid, (pod, expires) in self._appeared.items():
            # Where any other batch pod will go is unknown, so it holds the first room that would do.
            need, node = need_of(pod), node_of(pod.annotations.get(PROMISE, ""))
            if node not in self._open or not _times(need, self._free(self._open[node])):
                node = next((name for name, _ in self._fitting(RoomNeeded(need))), "")
            if node and now < expires:
                self._pending[uid] = self._hold(need, node, expires)
        self._appeared.clear()

    def _fitting(self, demand: RoomNeeded) -> Iterator[tuple[str, int]]:
        """Each node that the pod can reach, with the number of such pods that it has room for."""
        spec = demand.spec
        rules = msgspec.json.encode([demand.volumes, *map(spec.get, ("tolerations", "nodeSelector", "affinity"))])
        pinned = spec.get("nodeName")
        kind = rules + msgspec.json.encode([demand.amounts, pinned, bool(spec)])
        full = True
        for name in self._grown_since_full.pop(kind, self._open):
            entry = self._open.get(name)
            if not entry or (pinned and pinned != name) or entry.reachable.get(rules) is False:
                continue
            if not (fitting := _times(demand.amounts, entry.free or self._free(entry))):
                continue
            if spec and rules not in entry.reachable:
                if len(entry.reachable) >= _REMEMBERED:
                    entry.reachable.clear()
                entry.reachable[rules] = not scheduling.obstacle(entry.node, spec, demand.volumes)
            if not spec or entry.reachable[rules]:
                full = False  # Also where it is barred, which may end with no change to this node.
                if not (demand.barred and any(label in demand.barred for label in entry.node.labels.items())):
                    yield name, fitting
        if full:
            if len(self._grown_since_full) >= _REMEMBERED:
                del self._grown_since_full[next(iter(self._grown_since_full))]
            self._grown_since_full[kind] = set()

    def _free(self, entry: _OpenNode) -> Amounts:
        if entry.free is None:
            name = entry.node.name
            entry.free = free_room(entry.node, self._pods_on(name))
            for taken in {"pods": self._spare_slots(entry.node)}, self._held.get(name, {}):
                quantity.add(entry.free, taken, -1)
        return entry.free

    def _hold(self, need: Amounts, node: str, expires: float) -> _Hold:
        self._shift(node, need, 1)
        self._open[node] = self._open.pop(node)  # Nodes take turns, which spreads the pods.
        return _Hold(need, node, expires)

    def _release(self, hold: _Hold | None) -> None:
        if hold:
            self._shift(hold.node, hold.amounts, -1)
            self._grown(hold.node)

    def _shift(self, node: str, need: Amounts, sign: int) -> None:
        quantity.add(self._held.setdefault(node, {}), need, sign)
        if not self._held[node]["pods"]:
            del self._held[node]
        if (entry := self._open.get(node)) and entry.free is not None:
            quantity.add(entry.free, need, -sign)

    def _changed(self, node: str) -> None:
        if entry := self._open.get(node):
            entry.free = None
            self._grown(node)

    def _grown(self, node: str) -> None:
        for nodes in self._grown_since_full.values():
            nodes.add(node)


def node_of(promise: str) -> str:
    return promise.partition("/")[0]


def can_tell(spec: Json) -> bool:
    """False if the pod's own rules depend on devices or other pods. Those that are on their way have no node yet."""
    filled = scheduling.with_host_ports(spec)
    containers = (*filled.get("containers", ()), *filled.get("initContainers", ()))
    host_ports = any(port.get("hostPort") for container in containers for port in container.get("ports", ()))
    peers = scheduling.required(spec, "podAffinity") or scheduling.required(spec, "podAntiAffinity")
    return not (host_ports or peers or spec.get("resourceClaims"))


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


def _times(need: Amounts, free: Amounts) -> int:
    for name, value in need.items():
        if free.get(name, 0) < value:
            return 0
    return min(free[name] // value for name, value in need.items())
