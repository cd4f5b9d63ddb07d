"""Running totals of requests, by quota and by node. A change to one pod costs the same in a cluster of any size."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import TypeVar

from coloc.kube.nodeset import NodeIndex
from coloc.kube.objects import Key, Node, Pod
from coloc.kube.quantity import Amounts, add, amounts
from coloc.quota.devices import Related
from coloc.quota.nodes import NodeRoom
from coloc.quota.pods import PodInfo, info_of
from coloc.quota.tree import Tree

T = TypeVar("T", "LeafUsage", "NodeUsage")


@dataclass(slots=True)
class LeafUsage:
    """What the pods of one leaf quota request."""

    used: Amounts = field(default_factory=dict)  # By pods past the gate.
    non_preemptible: Amounts = field(default_factory=dict)  # By those of them that are not preemptible.
    asked: Amounts = field(default_factory=dict)  # By all its pods.
    # How many pods that are not preemptible request each amount.
    non_preemptible_sizes: Counter[tuple[str, int]] = field(default_factory=Counter)
    waiting: dict[Key, PodInfo] = field(default_factory=dict)
    admitted: dict[Key, PodInfo] = field(default_factory=dict)


@dataclass(slots=True)
class NodeUsage:
    """What one node has, and what its pods request."""

    allocatable: Amounts = field(default_factory=dict)  # Empty unless it is Ready and uncordoned.
    requested: Amounts = field(default_factory=dict)
    outside: Amounts = field(default_factory=dict)  # Requested by pods outside any quota.
    pods: dict[Key, PodInfo] = field(default_factory=dict)

    @property
    def offered(self) -> Amounts:
        return {name: max(0, value - self.outside.get(name, 0)) for name, value in self.allocatable.items()}

    @property
    def free(self) -> Amounts:
        return {name: value - self.requested.get(name, 0) for name, value in self.allocatable.items()}


class Accounting:
    """Every pod that counts against a quota or takes room on a node, with the totals and the pool."""

    def __init__(self) -> None:
        self.pods: dict[Key, PodInfo] = {}
        self.unplaced: dict[Key, PodInfo] = {}  # Past the gate, with no node.
        self.gangs: defaultdict[Key, dict[Key, PodInfo]] = defaultdict(dict)
        self.filter = NodeIndex()
        self.leaves: defaultdict[str, LeafUsage] = defaultdict(LeafUsage)
        self.nodes: defaultdict[str, NodeUsage] = defaultdict(NodeUsage)
        self.pool: Amounts = {}

    @classmethod
    def of(
        cls, tree: Tree, nodes: Iterable[Node], pods: Iterable[Pod], now: float, related: Related | None = None
    ) -> "Accounting":
        accounting, related = cls(), related or Related()
        for node in nodes:
            accounting.put_node(node.name, node, related.devices_on(node))
        for pod in pods:
            quota = tree.of_namespace.get(pod.namespace)
            devices, min_count = related.devices_of(pod), related.min_count(pod)
            info = info_of(pod, quota.name if quota else "", tree.of_pods, now, devices=devices, min_count=min_count)
            accounting.put(pod.key, info)
        return accounting

    def copy(self) -> "Accounting":
        other = Accounting()
        other.pods, other.unplaced, other.pool = dict(self.pods), dict(self.unplaced), dict(self.pool)
        other.filter = self.filter.copy()
        other.gangs.update({gang: dict(members) for gang, members in self.gangs.items()})
        other.leaves.update({name: _copied(leaf) for name, leaf in self.leaves.items()})
        other.nodes.update({name: _copied(node) for name, node in self.nodes.items()})
        return other

    def put(self, key: Key, pod: PodInfo | None) -> bool:
        """Returns whether anything changed."""
        old = self.pods.get(key)
        if old == pod:
            return False
        if old:
            self._count(key, old, -1)
        if pod:
            self._count(key, pod, 1)
        return True

    def put_node(self, name: str, node: Node | None, devices: Amounts | None = None) -> None:
        """`devices` are those of its ResourceSlices."""
        usage = self.nodes[name]
        add(self.pool, usage.offered, -1)
        usage.allocatable = amounts(node.status.allocatable) | (devices or {}) if node and is_schedulable(node) else {}
        add(self.pool, usage.offered, 1)
        self.filter.put(name, node if usage.allocatable else None)
        self._tidy(name)

    def room_for(self, pods: Collection[PodInfo], resources: Collection[str]) -> tuple[NodeRoom, NodeRoom]:
        """What the nodes would have with no quota's pods on them, and what they have free."""
        nodes = {name: usage for name, usage in self.nodes.items() if usage.allocatable} if pods else {}
        same: dict[frozenset[str], frozenset[str]] = {}  # Equal sets become one, which is quick to compare.
        found = ((each, self.filter.ruled_out(each)) for each in {pod.constraints for pod in pods})
        ruled_out = {each: same.setdefault(names, names) for each, names in found}
        empty = NodeRoom({name: usage.offered for name, usage in nodes.items()}, ruled_out, resources)
        return empty, NodeRoom({name: usage.free for name, usage in nodes.items()}, ruled_out, resources)

    def _count(self, key: Key, pod: PodInfo, sign: int) -> None:
        lists = [self.pods, self.gangs[pod.gang]] if pod.gang else [self.pods]
        if pod.quota:
            leaf = self.leaves[pod.quota]
            lists.append(leaf.waiting if pod.waiting else leaf.admitted)
            add(leaf.asked, pod.amounts, sign)
            if not pod.waiting:
                add(leaf.used, pod.amounts, sign)
                if not pod.preemptible:
                    add(leaf.non_preemptible, pod.amounts, sign)
                    for size in pod.amounts.items():
                        leaf.non_preemptible_sizes[size] += sign
                        if not leaf.non_preemptible_sizes[size]:
                            del leaf.non_preemptible_sizes[size]
                if not pod.node:
                    lists.append(self.unplaced)
        if pod.node:
            usage = self.nodes[pod.node]
            lists.append(usage.pods)
            add(usage.requested, pod.amounts, sign)
            if not pod.quota and not pod.stand_in:
                add(self.pool, usage.offered, -1)
                add(usage.outside, pod.amounts, sign)
                add(self.pool, usage.offered, 1)
        for each in lists:
            if sign > 0:
                each[key] = pod
            else:
                del each[key]
        if pod.node:
            self._tidy(pod.node)
        if pod.gang and not self.gangs[pod.gang]:
            del self.gangs[pod.gang]

    def _tidy(self, node: str) -> None:
        if not self.nodes[node].pods and not self.nodes[node].allocatable:
            del self.nodes[node]


def _copied(usage: T) -> T:
    return replace(usage, **{each.name: getattr(usage, each.name).copy() for each in fields(usage)})


def is_schedulable(node: Node) -> bool:
    return node.ready and not node.spec.unschedulable
