"""Running totals of claims, by quota and by node. A change to one pod costs the same in a cluster of any size."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from coloc.kube.objects import Key, Node, Pod
from coloc.kube.quantity import Amounts, amounts
from coloc.kube.resource_list import shift
from coloc.quota.pod_info import PodInfo, info_of
from coloc.quota.shares import Shares, entitle
from coloc.quota.tree import Tree


@dataclass(slots=True)
class LeafUsage:
    """Of one leaf."""

    used: Amounts = field(default_factory=dict)  # By pods past the gate.
    firm: Amounts = field(default_factory=dict)  # By those of them that are not preemptible.
    asked: Amounts = field(default_factory=dict)  # By all its pods.
    firm_sizes: Counter[tuple[str, int]] = field(default_factory=Counter)  # How many pods request each amount.
    waiting: dict[Key, PodInfo] = field(default_factory=dict)
    admitted: dict[Key, PodInfo] = field(default_factory=dict)


@dataclass(slots=True)
class NodeUsage:
    """Of one node."""

    allocatable: Amounts = field(default_factory=dict)  # Empty unless it is Ready and uncordoned.
    requested: Amounts = field(default_factory=dict)
    outside: Amounts = field(default_factory=dict)  # Requested by pods outside any quota.
    claims: dict[Key, PodInfo] = field(default_factory=dict)

    @property
    def offered(self) -> Amounts:
        return {name: max(0, value - self.outside.get(name, 0)) for name, value in self.allocatable.items()}


class Accounting:
    def __init__(self) -> None:
        self.claims: dict[Key, PodInfo] = {}
        self.unschedulable: dict[Key, PodInfo] = {}
        self.accounts: defaultdict[str, LeafUsage] = defaultdict(LeafUsage)
        self.sites: defaultdict[str, NodeUsage] = defaultdict(NodeUsage)
        self.pool: Amounts = {}

    @classmethod
    def of(cls, tree: Tree, nodes: Iterable[Node], pods: Iterable[Pod], now: float) -> "Accounting":
        ledger = cls()
        for node in nodes:
            ledger.put_node(node.name, node)
        for pod in pods:
            quota = tree.of_namespace.get(pod.namespace)
            ledger.put(pod.key, info_of(pod, quota.name if quota else "", tree.of_pods, now))
        return ledger

    def put(self, key: Key, claim: PodInfo | None) -> bool:
        """Returns whether anything changed."""
        old = self.claims.get(key)
        if old == claim:
            return False
        if old:
            self._book(key, old, -1)
        if claim:
            self._book(key, claim, 1)
        return True

    def put_node(self, name: str, node: Node | None) -> None:
        site = self.sites[name]
        shift(self.pool, site.offered, -1)
        site.allocatable = amounts(node.status.allocatable) if node and is_schedulable(node) else {}
        shift(self.pool, site.offered, 1)
        self._tidy(name)

    def shares(self, tree: Tree, pool: Mapping[str, int]) -> Shares:
        return {
            resource: entitle(
                tree, resource, pool.get(resource, 0), {n: a.asked.get(resource, 0) for n, a in self.accounts.items()}
            )
            for resource in tree.pooled
        }

    def _book(self, key: Key, claim: PodInfo, sign: int) -> None:
        lists = [self.claims]
        if claim.quota:
            account = self.accounts[claim.quota]
            lists.append(account.waiting if claim.waiting else account.admitted)
            shift(account.asked, claim.amounts, sign)
            if not claim.waiting:
                shift(account.used, claim.amounts, sign)
                if not claim.preemptible:
                    shift(account.firm, claim.amounts, sign)
                    for size in claim.amounts.items():
                        account.firm_sizes[size] += sign
                        if not account.firm_sizes[size]:
                            del account.firm_sizes[size]
            if claim.unschedulable:
                lists.append(self.unschedulable)
        if claim.node:
            site = self.sites[claim.node]
            lists.append(site.claims)
            shift(site.requested, claim.amounts, sign)
            if not claim.quota and not claim.stand_in:
                shift(self.pool, site.offered, -1)
                shift(site.outside, claim.amounts, sign)
                shift(self.pool, site.offered, 1)
        for each in lists:
            if sign > 0:
                each[key] = claim
            else:
                del each[key]
        if claim.node:
            self._tidy(claim.node)

    def _tidy(self, node: str) -> None:
        if not self.sites[node].claims and not self.sites[node].allocatable:
            del self.sites[node]


def is_schedulable(node: Node) -> bool:
    return node.ready and not node.spec.unschedulable
