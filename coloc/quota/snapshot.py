"""The quotas at one instant. It can admit a group of pods on trial, and undo that."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from coloc.kube.quantity import Amounts, shown
from coloc.kube.resource_list import excess, raise_to, shift
from coloc.quota.accounting import Accounting, LeafUsage
from coloc.quota.elasticquota import PREEMPTIBLE
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.shares import Shares
from coloc.quota.tree import Quota, Tree

_POOL = ""  # In place of a quota's name, for the level above the roots.


@dataclass(frozen=True, slots=True)
class BlockReason:
    """Why a pod has to wait: `used` and `need` together would pass `bound`."""

    rule: Literal["max", "min", "share", "reclaim"]
    quota: str
    resource: str
    need: int
    used: int
    bound: int

    @property
    def hopeless(self) -> bool:
        """No pod's end would help."""
        return self.rule in ("max", "min") and self.need > self.bound

    def __str__(self) -> str:
        need, used, bound = (shown(self.resource, value) for value in (self.need, self.used, self.bound))
        needs, quota = f"it needs {need} {self.resource}", f"quota {self.quota}"
        if self.rule == "max":
            return f"{needs}, and {quota} uses {used} of its max of {bound}"
        if self.rule == "min":
            return (
                f"{needs}, and services use {used} of the min of {bound} that {quota} has; "
                f"only batch pods and those labelled {PREEMPTIBLE}=true may pass it"
            )
        if self.rule == "reclaim":
            return f"{needs}, and {quota} may not borrow while it is giving room back"
        return f"{needs}, and {quota} uses {used} of the {bound} that it is entitled to"


class Snapshot:
    """Each quota's usage and share, and the pods that wait. It shares nothing with the accounting that it came from.

    The quotas in `reclaiming_from` have had pods evicted, whose replacements must not take the room again.
    """

    def __init__(
        self, tree: Tree, accounting: Accounting, fixed_pool: Mapping[str, int], reclaiming_from: Collection[str] = ()
    ) -> None:
        leaves = {name: accounting.leaves.get(name) or LeafUsage() for name in tree.quotas}
        self.tree = tree
        self.pool: Amounts = {**accounting.pool, **fixed_pool}
        self.shares: Shares = accounting.shares(tree, self.pool)
        self.unschedulable = list(accounting.unschedulable.values())
        # The rest is by quota.
        self.waiting = {name: dict(leaf.waiting) for name, leaf in leaves.items()}
        self.non_preemptible_sizes = {name: tuple(leaf.non_preemptible_sizes) for name, leaf in leaves.items()}
        self.used = {name: dict.fromkeys(tree.of_pods, 0) for name in tree.quotas}
        self.non_preemptible = {name: dict.fromkeys(tree.of_pods, 0) for name in tree.quotas}
        # What others cannot borrow: usage, and mins that are not lent.
        self._taken = {name: dict.fromkeys(tree.of_pods, 0) for name in (*tree.quotas, _POOL)}
        self._reclaiming_from = reclaiming_from
        self._sum_up(leaves, _oversized(accounting))

    def try_admit(self, group: PodGroup, *, leftovers: bool = True) -> BlockReason | None:
        """Admits all of the group's pods, or none and says why."""
        for position, pod in enumerate(group.pods):
            if reason := self.block_reason(pod, leftovers=leftovers):
                for earlier in group.pods[:position]:
                    self.remove(earlier)
                return reason
            self.add(pod)
        for pod in group.pods:
            self.waiting[pod.quota].pop(pod.key, None)
        return None

    def block_reason(self, pod: PodInfo, *, leftovers: bool = True) -> BlockReason | None:
        """With `leftovers`, the pod may also have room that the shares leave idle."""
        return self._beyond_max(pod) or self._beyond_min(pod) or self._beyond_share(pod, leftovers)

    def add(self, pod: PodInfo) -> None:
        self._count(pod, 1)

    def remove(self, pod: PodInfo) -> None:
        """Undoes `add`."""
        self._count(pod, -1)

    def set_aside(self, pod: PodInfo) -> None:
        """Keeps borrowers out of the room that a waiting pod is owed."""
        for resource, need in self.needs(pod):
            self._take(self.tree.quotas[pod.quota], resource, need)

    def grow(self, old: PodInfo | None, new: PodInfo) -> BlockReason | None:
        """Takes the room for a change that cannot wait, if that fits now."""
        leaf = self.tree.quotas[new.quota]
        more = replace(new, amounts=excess(dict(self.needs(new)), old.amounts if old else {}))
        # A pod that stops being preemptible needs room within the min for what it holds already.
        hardened = dict(self.needs(old)) if old and old.preemptible and not new.preemptible else {}
        for resource, held in hardened.items():
            if reason := self.beyond_min(leaf, resource, held + more.amounts.get(resource, 0)):
                return reason
        if reason := self.block_reason(more):
            return reason
        self.add(more)
        for quota in leaf.path():
            shift(self.non_preemptible[quota.name], hardened, 1)
        return None

    def needs(self, pod: PodInfo) -> Iterator[tuple[str, int]]:
        """Of the resources that some quota names."""
        return ((resource, need) for resource, need in pod.amounts.items() if resource in self.tree.of_pods)

    def is_owed(self, pod: PodInfo, before: Counter[tuple[str, str]]) -> bool:
        """Whether its quota is entitled to the room, on top of its usage as corrected by `before`."""
        leaf = self.tree.quotas[pod.quota]
        for resource, need in self.needs(pod):
            total = self.used[leaf.name][resource] + before[leaf.name, resource] + need
            shares = self.shares.get(resource)
            if total > (shares[leaf.name].entitled if shares else leaf.max.get(resource, total)):
                return False
        return not (pod.waiting and self._beyond_min(pod))

    def beyond_min(self, leaf: Quota, resource: str, need: int) -> BlockReason | None:
        """For so much more of pods that are not preemptible."""
        guarantor = leaf.guarantor(resource)
        if guarantor is None:
            return None
        used, least = self.non_preemptible[guarantor.name][resource], guarantor.min[resource]
        return BlockReason("min", guarantor.name, resource, need, used, least) if used + need > least else None

    def _sum_up(self, leaves: Mapping[str, LeafUsage], oversized: Counter[tuple[str, str]]) -> None:
        for quota in reversed(self.tree.quotas.values()):  # Children first.
            name, parent = quota.name, quota.parent.name if quota.parent else _POOL
            used, non_preemptible, taken = self.used[name], self.non_preemptible[name], self._taken[name]
            for resource in self.tree.of_pods:
                if not quota.children:
                    used[resource] = leaves[name].used.get(resource, 0)
                    taken[resource] = used[resource] - oversized.get((name, resource), 0)
                    non_preemptible[resource] = leaves[name].non_preemptible.get(resource, 0)
                self._taken[parent][resource] += max(taken[resource], self._kept(quota, resource))
                if parent != _POOL:
                    self.used[parent][resource] += used[resource]
                    self.non_preemptible[parent][resource] += non_preemptible[resource]

    def _count(self, pod: PodInfo, sign: int) -> None:
        leaf = self.tree.quotas[pod.quota]
        for resource, need in self.needs(pod):
            self._take(leaf, resource, sign * need)
            for quota in leaf.path():
                self.used[quota.name][resource] += sign * need
                if not pod.preemptible:
                    self.non_preemptible[quota.name][resource] += sign * need

    def _beyond_max(self, pod: PodInfo) -> BlockReason | None:
        for quota in self.tree.quotas[pod.quota].path():
            for resource, need in self.needs(pod):
                used = self.used[quota.name][resource]
                if resource in quota.max and used + need > quota.max[resource]:
                    return BlockReason("max", quota.name, resource, need, used, quota.max[resource])
        return None

    def _beyond_min(self, pod: PodInfo) -> BlockReason | None:
        if pod.preemptible:
            return None
        for resource, need in self.needs(pod):
            if reason := self.beyond_min(self.tree.quotas[pod.quota], resource, need):
                return reason
        return None

    def _beyond_share(self, pod: PodInfo, leftovers: bool) -> BlockReason | None:
        leaf = self.tree.quotas[pod.quota]
        for resource, need in pod.amounts.items():
            if resource not in self.shares:
                continue
            used, entitled = self.used[leaf.name][resource], self.shares[resource][leaf.name].entitled
            # A team's own preemptible pods do not keep its services out of its min.
            in_the_way = used if pod.preemptible else self.non_preemptible[leaf.name][resource]
            if in_the_way + need <= leaf.min.get(resource, 0):
                continue
            if leaf.name in self._reclaiming_from:
                return BlockReason("reclaim", leaf.name, resource, need, used, entitled)
            if used + need > entitled and not (leftovers and self._is_idle(leaf, resource, need)):
                return BlockReason("share", leaf.name, resource, need, used, entitled)
        return None

    def _is_idle(self, leaf: Quota, resource: str, need: int) -> bool:
        levels = self._growth(leaf, resource, need)
        return all(self._taken[name][resource] + more <= bound for name, more, bound in levels)

    def _take(self, leaf: Quota, resource: str, need: int) -> None:
        for name, more, _ in list(self._growth(leaf, resource, need)):
            self._taken[name][resource] += more

    def _growth(self, leaf: Quota, resource: str, more: int) -> Iterator[tuple[str, int, float]]:
        """How much more is taken at each level, and the bound there. A kept min absorbs what falls within it."""
        for quota in leaf.path():
            yield quota.name, more, quota.max.get(resource, float("inf"))
            taken, kept = self._taken[quota.name][resource], self._kept(quota, resource)
            more = max(taken + more, kept) - max(taken, kept)
            if not more:
                return
        yield _POOL, more, self.pool.get(resource, 0)

    def _kept(self, quota: Quota, resource: str) -> int:
        kept = quota.kept(resource)
        return min(kept, self.shares[resource][quota.name].entitled) if kept else 0


def _oversized(accounting: Accounting) -> Counter[tuple[str, str]]:
    """By leaf and resource: admitted pods that are larger than any node. The room that they ask for stays idle."""
    total: Counter[tuple[str, str]] = Counter()
    if not accounting.unschedulable:
        return total
    largest: Amounts = {}
    for node in accounting.nodes.values():
        raise_to(largest, node.allocatable)
    for pod in accounting.unschedulable.values():
        # A resource that no node has may be one that an autoscaler is about to bring.
        if any(0 < largest.get(name, 0) < need for name, need in pod.amounts.items()):
            total.update({(pod.quota, name): need for name, need in pod.amounts.items()})
    return total
