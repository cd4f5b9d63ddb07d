"""Running totals of requests, by quota and by node. A change to one pod costs the same in a cluster of any size.

Nothing is decided on these. A `Snapshot` copies what a decision needs.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from coloc.kube.autoscalers import NODE_POOL, is_autoscaled
from coloc.kube.nodeset import NodeIndex, NodeSet, once_freed
from coloc.kube.objects import Key, Node, Pod
from coloc.kube.quantity import Amounts, add, amounts
from coloc.quota.devices import Resolver
from coloc.quota.pods import PodInfo, info_of
from coloc.quota.tree import Tree

T = TypeVar("T")


@dataclass(slots=True)
class LeafUsage:
    """What the pods of one leaf quota request."""

    used: Amounts = field(default_factory=dict)  # By pods past the gate.
    non_preemptible: Amounts = field(default_factory=dict)  # By those of them that are not preemptible.
    asked: Amounts = field(default_factory=dict)  # By all its pods.
    # How many pods that are not preemptible request each amount.
    non_preemptible_sizes: Counter[tuple[str, int]] = field(default_factory=Counter)
    # How many pods past the gate have each (resource, priority, whether they are preemptible).
    priorities: Counter[tuple[str, int, bool]] = field(default_factory=Counter)
    waiting: dict[Key, PodInfo] = field(default_factory=dict)
    admitted: dict[Key, PodInfo] = field(default_factory=dict)

    def count(self, pod: PodInfo, sign: int) -> None:
        _list(self.waiting if pod.waiting else self.admitted, pod, sign)
        add(self.asked, pod.amounts, sign)
        if pod.waiting:
            return
        add(self.used, pod.amounts, sign)
        _tally(self.priorities, ((resource, pod.priority, pod.preemptible) for resource in pod.amounts), sign)
        if not pod.preemptible:
            add(self.non_preemptible, pod.amounts, sign)
            _tally(self.non_preemptible_sizes, pod.amounts.items(), sign)


@dataclass(slots=True)
class NodeUsage:
    """What one node has, and what its pods request."""

    allocatable: Amounts = field(default_factory=dict)  # Empty unless it is Ready and uncordoned.
    lasting: Amounts = field(default_factory=dict)  # In place of batch capacity that is only there for its pods.
    requested: Amounts = field(default_factory=dict)
    outside: Amounts = field(default_factory=dict)  # Requested by pods outside any quota.
    pods: dict[Key, PodInfo] = field(default_factory=dict)

    @property
    def offered(self) -> Amounts:
        return {name: max(0, value - self.outside.get(name, 0)) for name, value in self.allocatable.items()}

    @property
    def free(self) -> Amounts:
        return {name: value - self.requested.get(name, 0) for name, value in (self.allocatable | self.lasting).items()}


class Accounting:
    """Every pod that counts against a quota or takes room on a node, with the totals and the pool."""

    def __init__(self) -> None:
        self.pods: dict[Key, PodInfo] = {}
        self.unbound: dict[Key, PodInfo] = {}  # Past the gate, with no node.
        self.leaving: dict[Key, PodInfo] = {}
        self.gangs: defaultdict[Key, dict[Key, PodInfo]] = defaultdict(dict)
        self.leaves: defaultdict[str, LeafUsage] = defaultdict(LeafUsage)
        self.nodes: defaultdict[str, NodeUsage] = defaultdict(NodeUsage)
        self.pool: Amounts = {}
        self.autoscaled: set[str] = set()  # The nodes whose labels tell of an autoscaler.
        self.has_cluster_autoscaler = False  # That one labels no node.
        self._index = NodeIndex()

    @classmethod
    def of(cls, tree: Tree, nodes: Iterable[Node], pods: Iterable[Pod], now: float, resolver: Resolver) -> "Accounting":
        accounting = cls()
        for node in nodes:
            accounting.put_node(node.name, node, resolver.devices_on(node))
        for pod in pods:
            quota = tree.leaf_name(pod.namespace)
            devices, gang = resolver.devices_of(pod).amounts, resolver.gang_facts(pod)
            accounting.put(pod.key, info_of(pod, quota, tree.of_pods, now, devices=devices, gang=gang))
        return accounting

    def put(self, key: Key, pod: PodInfo | None) -> bool:
        """Returns whether anything changed."""
        old = self.pods.get(key)
        if old == pod:
            return False
        if old:
            self._count(old, -1)
        if pod:
            self._count(pod, 1)
        return True

    @contextmanager
    def assuming(self, pods: Collection[PodInfo]) -> Iterator[None]:
        """Counts them in place of the pods of their names, for as long as it takes to make a snapshot."""
        before = {pod.key: self.pods.get(pod.key) for pod in pods}
        for pod in pods:
            self.put(pod.key, pod)
        yield
        for key, old in before.items():
            self.put(key, old)

    def put_node(self, name: str, node: Node | None, devices: Amounts | None = None) -> None:
        """`devices` are those of its ResourceSlices."""
        usage = self.nodes[name]
        add(self.pool, usage.offered, -1)
        usage.allocatable = amounts(node.status.allocatable) | (devices or {}) if node and is_schedulable(node) else {}
        usage.lasting = once_freed(node) if node and usage.allocatable else {}
        add(self.pool, usage.offered, 1)
        self.autoscaled.discard(name)
        if node and (NODE_POOL in node.labels or is_autoscaled(node)):
            self.autoscaled.add(name)
        self._index.put(name, node if usage.allocatable else None)
        self._drop_if_unused(name)

    def node_sets(self, pods: Collection[PodInfo]) -> tuple[NodeSet, NodeSet]:
        """The nodes with no quota's pods on them, and as they are. With no pod to place, both are left empty."""
        nodes = {name: usage for name, usage in self.nodes.items() if usage.allocatable} if pods else {}
        # Asked before the copy is made, so that the answers last until the next recount.
        for constraints in {pod.constraints for pod in pods}:
            self._index.suitable(constraints)
        index = self._index.copy()
        offered = {name: usage.offered for name, usage in nodes.items()}
        free = {name: usage.free for name, usage in nodes.items()}
        return NodeSet(nodes, offered.__getitem__, index), NodeSet(nodes, free.__getitem__, index)

    def _count(self, pod: PodInfo, sign: int) -> None:
        _list(self.pods, pod, sign)
        if pod.leaving:
            _list(self.leaving, pod, sign)
        if gang := pod.gang:
            _list(self.gangs[gang], pod, sign)
            if not self.gangs[gang]:
                del self.gangs[gang]
        if pod.quota:
            self.leaves[pod.quota].count(pod, sign)
            if not (pod.waiting or pod.node):
                _list(self.unbound, pod, sign)
        if pod.node:
            usage = self.nodes[pod.node]
            _list(usage.pods, pod, sign)
            add(usage.requested, pod.amounts, sign)
            if not pod.quota and not pod.stand_in:
                add(self.pool, usage.offered, -1)
                add(usage.outside, pod.amounts, sign)
                add(self.pool, usage.offered, 1)
            self._drop_if_unused(pod.node)

    def _drop_if_unused(self, node: str) -> None:
        if not self.nodes[node].pods and not self.nodes[node].allocatable:
            del self.nodes[node]


def is_schedulable(node: Node) -> bool:
    return node.ready and not node.spec.unschedulable


def _tally(counts: Counter[T], keys: Iterable[T], sign: int) -> None:
    for key in keys:
        counts[key] += sign
        if not counts[key]:
            del counts[key]


def _list(pods: dict[Key, PodInfo], pod: PodInfo, sign: int) -> None:
    if sign > 0:
        pods[pod.key] = pod
    else:
        del pods[pod.key]
