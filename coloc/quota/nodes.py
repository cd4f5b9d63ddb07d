"""Which nodes a waiting pod can use, and whether they have room for it. The scheduler still picks the node."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence

from coloc.kube.objects import Key
from coloc.kube.quantity import Amounts, add, take_max
from coloc.kube.scheduling import Constraints
from coloc.quota.pods import PodInfo
from coloc.quota.shares import Share, entitle, narrow
from coloc.quota.tree import Tree

_MOST_KINDS = 8  # Of pods in one gang, for which the nodes are counted.
_NONE: frozenset[str] = frozenset()


class NodeRoom:
    """So much room on each node, in which pods are placed on trial."""

    def __init__(
        self, room: dict[str, Amounts], ruled_out: Mapping[Constraints, frozenset[str]], known: Collection[str]
    ):
        """`ruled_out` is by constraints. A resource that is not `known` may come from elsewhere than a node."""
        self.room = room
        self._ruled_out, self._known = ruled_out, known
        self._most: Amounts | None = None  # No node has more.
        self._untried: dict[Hashable, deque[str]] = {}  # By shape.

    def copy(self) -> "NodeRoom":
        return NodeRoom({name: dict(room) for name, room in self.room.items()}, self._ruled_out, self._known)

    def needs(self, pod: PodInfo) -> Amounts:
        return {resource: need for resource, need in pod.amounts.items() if resource in self._known}

    def ruled_out(self, pod: PodInfo) -> frozenset[str]:
        return self._ruled_out.get(pod.constraints, _NONE)

    def has_room(self, node: str, pod: PodInfo) -> bool:
        return node in self.room and _holds(self.room[node], self.needs(pod).items())

    def find(self, pod: PodInfo, taken: Collection[str] = ()) -> str | None:
        """The first node with room for it, other than those `taken`."""
        needs, shape = self.needs(pod).items(), pod.shape
        if (nodes := self._untried.get(shape)) is None:
            ruled_out, may_fit = self.ruled_out(pod), _holds(self._largest(), needs)
            nodes = self._untried[shape] = (
                deque(name for name in self.room if name not in ruled_out) if may_fit else deque()
            )
        while nodes and not _holds(self.room[nodes[0]], needs):
            nodes.popleft()
        return next((name for name in nodes if name not in taken and _holds(self.room[name], needs)), None)

    def place(self, pods: Sequence[PodInfo]) -> dict[Key, str] | None:
        """Takes room for all of them, or for none."""
        placed: list[tuple[PodInfo, str]] = []
        for pod in hardest_first(pods, lambda pod: sum(self._suits(node, pod) for node in self.room)):
            if (node := self.find(pod, shunned(pod, placed))) is None:
                self.give_back(pods, {pod.key: node for pod, node in placed})
                return None
            placed.append((pod, node))
            self.take(pod, node)
        return {pod.key: node for pod, node in placed}

    def would_hold(self, pods: Sequence[PodInfo]) -> bool:
        if len(pods) == 1:
            return self.find(pods[0]) is not None
        placed = self.place(pods)
        self.give_back(pods, placed or {})
        return placed is not None

    def take(self, pod: PodInfo, node: str) -> None:
        if node in self.room:
            add(self.room[node], self.needs(pod), -1)

    def give_back(self, pods: Iterable[PodInfo], nodes: Mapping[Key, str]) -> None:
        for pod in pods:
            if (room := self.room.get(nodes.get(pod.key, ""))) is not None:
                add(room, self.needs(pod), 1)
                take_max(self._largest(), room)
                self._untried.clear()

    def spare(self, resource: str, demand: Counter[frozenset[str]]) -> int:
        """What stays free though some demand is not met. `demand` is by the nodes that are ruled out for it."""
        unmet = 0
        left = {name: amount for name, room in self.room.items() if (amount := room.get(resource, 0)) > 0}
        for ruled_out in sorted(demand, key=len, reverse=True):
            wanted = demand[ruled_out]
            for name in [name for name in left if name not in ruled_out]:
                if left[name] > wanted:
                    left[name] -= wanted
                    break
                wanted -= left.pop(name)
            else:
                unmet += wanted
        return sum(left.values()) if unmet else 0

    def within_reach(self, resource: str, ruled_out: Collection[str]) -> int:
        return sum(room.get(resource, 0) for name, room in self.room.items() if name not in ruled_out)

    def _suits(self, node: str, pod: PodInfo) -> bool:
        return node not in self.ruled_out(pod) and self.has_room(node, pod)

    def _largest(self) -> Amounts:
        if self._most is None:
            self._most = {
                name: max((room.get(name, 0) for room in self.room.values()), default=0) for name in self._known
            }
        return self._most


def hardest_first(pods: Sequence[PodInfo], choice: Callable[[PodInfo], int]) -> Sequence[PodInfo]:
    """Those with the least `choice` of nodes, and then the largest. Devices, whose names have a slash, weigh most."""
    kinds = {pod.shape: pod for pod in pods}
    if len(kinds) == 1:
        return pods
    names = sorted({name for pod in pods for name in pod.amounts}, key=lambda name: ("/" not in name, name))
    choices = {shape: choice(pod) if len(kinds) <= _MOST_KINDS else 0 for shape, pod in kinds.items()}
    return sorted(pods, key=lambda pod: (choices[pod.shape], [-pod.amounts.get(name, 0) for name in names]))


def shunned(pod: PodInfo, placed: Iterable[tuple[PodInfo, str]]) -> set[str]:
    """The nodes of the members that it will not share one with."""
    rule = pod.member.apart if pod.member else ""
    return {node for other, node in placed if other.member and other.member.apart == rule} if rule else set()


def _holds(room: Mapping[str, int], needs: Iterable[tuple[str, int]]) -> bool:
    return all(room.get(resource, 0) >= need for resource, need in needs)


# Entitlement where not every pod can use every node. Only demand that nodes could satisfy holds a share.


def shares(
    tree: Tree,
    resource: str,
    pool: int,
    asked: Mapping[str, int],
    stranded: Iterable[PodInfo],
    could_run: Iterable[PodInfo],
    empty: NodeRoom,
    free: NodeRoom,
) -> dict[str, Share]:
    """`stranded` and `could_run` are the pods in `asked` that have no node."""
    runnable = dict(asked)
    for pod in stranded:
        runnable[pod.quota] -= pod.amounts.get(resource, 0)
    found = entitle(tree, resource, pool, runnable)
    if runnable != asked:
        for name, whole in entitle(tree, resource, pool, asked).items():
            found[name].demand, found[name].with_stranded = whole.demand, whole.entitled

    waiting: defaultdict[frozenset[str], Counter[str]] = defaultdict(Counter)  # By the nodes ruled out, then by leaf.
    for pod in could_run:
        if need := pod.amounts.get(resource):
            waiting[empty.ruled_out(pod)][pod.quota] += need
    if any(waiting.keys()):
        for ruled_out, by_leaf in waiting.items():
            most = empty.within_reach(resource, ruled_out)
            for leaf, need in by_leaf.items():
                runnable[leaf] -= max(0, need - most)
        spare = free.spare(resource, Counter({ruled_out: by_leaf.total() for ruled_out, by_leaf in waiting.items()}))
        narrow(tree, found, entitle(tree, resource, pool, runnable, spare))
    return found
