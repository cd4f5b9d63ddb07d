"""The quotas and the nodes at one instant, and what the quotas allow a pod then.

Every what-if is asked of a snapshot, with `add`, `remove` and `undo`. The gate adds the pods that it admits. The search
for victims removes pods from a copy, and takes that back. The shares stay as they were when the snapshot was made.

A pod may pass the gate if it keeps within three bounds: each max above it; unless it is preemptible, the nearest min,
less what other mins have been promised of it; and its quota's share, or else room that the shares leave idle.
"""

import copy
import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Self, cast

from coloc.kube.nodeset import Need, Nodes
from coloc.kube.objects import Key
from coloc.kube.quantity import Amounts, add, excess
from coloc.quota.cache import Accounting, LeafUsage
from coloc.quota.pods import BlockReason, PodGroup, PodInfo, Queue, Rule
from coloc.quota.shares import Ranking, Share, Shares, entitle, entitle_on_nodes
from coloc.quota.tree import POOL, Quota, Tree

Usage = Counter[tuple[str, str]]  # By quota and resource.


class Snapshot:
    """It shares nothing with the accounting that it came from.

    The quotas in `reclaiming_from` have had pods evicted, whose replacements must not take the room again.
    `promised` has the node on which room is being made for a pod.
    """

    def __init__(
        self,
        tree: Tree,
        accounting: Accounting,
        fixed_pool: Mapping[str, int],
        reclaiming_from: Collection[str] = (),
        promised: Mapping[Key, str] | None = None,
    ) -> None:
        leaves = {name: accounting.leaves.get(name) or LeafUsage() for name in tree.quotas}
        self.tree = tree
        self.pool: Amounts = {**accounting.pool, **fixed_pool}
        self.promised = promised or {}
        self._fixed = frozenset(fixed_pool)
        # Where nodes are bought on demand, those that there are do not bound what a min can get.
        self._most_of_pool = fixed_pool if accounting.autoscaled or accounting.has_cluster_autoscaler else self.pool
        self._reclaiming_from = reclaiming_from
        self._of_nodes = {*self.pool, *tree.pooled}  # Any other resource may come from elsewhere than a node.

        # 1. The pods, and their usage by quota.
        self.waiting = {name: dict(leaf.waiting) for name, leaf in leaves.items()}
        self.admitted = {name: dict(leaf.admitted) for name, leaf in leaves.items()}
        self.leaving = list(accounting.leaving.values())
        self.non_preemptible_sizes = {name: tuple(leaf.non_preemptible_sizes) for name, leaf in leaves.items()}
        self.used = self._summed_up({name: leaf.used for name, leaf in leaves.items()})
        del self.used[POOL]
        # A quota with a min keeps its services to itself: for the levels above, it is the min that counts.
        services = {name: leaf.non_preemptible for name, leaf in leaves.items()}
        self.non_preemptible = self._summed_up(services, past_mins=False)
        self._priorities = {name: tuple(leaf.priorities) for name, leaf in leaves.items()}

        # 2. The pods with no node, and which of them could get one.
        waiting = [pod for pods in self.waiting.values() for pod in pods.values()]
        self.unbound = [pod for pod in accounting.unbound.values() if pod.quota in leaves]  # Past the gate.
        self.unschedulable = [pod for pod in self.unbound if pod.stuck]
        self.pending = waiting + self.unbound
        self.empty, self.free = accounting.node_sets(self.pending)
        self.stranded = self._find_stranded()
        self.queue = Queue(waiting, accounting.gangs, tree, self._too_large)

        # 3. The parts of each leaf's usage that have got no node, or are giving theirs up.
        self.unbound_use: Usage = Counter()
        self.unschedulable_use: Usage = Counter()
        self.unschedulable_services: Usage = Counter()  # Of pods that are not preemptible.
        self._stranded_use: Usage = Counter()  # Also of the whole POOL.
        self.leaving_use: Usage = Counter()
        for pod in self.unbound:
            self._count_unbound(pod, 1)
        for pod in self.leaving:
            self._count_leaving(pod, 1)

        # 4. The shares.
        self.shares: Shares = {resource: self._entitle(resource, leaves) for resource in tree.pooled}
        self._taken = self._sum_taken()

        self.removed: set[Key] = set()
        self._journal: list[tuple[PodInfo, int, bool]] = []  # A pod, 1 or -1, and whether it was in `removed` before.

    def copy(self) -> Self:
        """One in which pods can be added and removed while another thread reads this one."""
        other = copy.copy(self)
        other.used = _copied(self.used)
        other.non_preemptible = _copied(self.non_preemptible)
        other._taken = _copied(self._taken)
        other.unbound_use = self.unbound_use.copy()
        other.unschedulable_use = self.unschedulable_use.copy()
        other.unschedulable_services = self.unschedulable_services.copy()
        other.leaving_use = self.leaving_use.copy()
        other._stranded_use = self._stranded_use.copy()
        other.free = self.free.copy()
        other.removed, other._journal = set(self.removed), []
        return other

    def add(self, pod: PodInfo) -> None:
        """Counts it in its quotas, and on its node if it has one."""
        self._journal.append((pod, 1, pod.key in self.removed))
        self.removed.discard(pod.key)
        self._count(pod, 1)

    def remove(self, pod: PodInfo) -> None:
        if pod.key not in self.removed:
            self._journal.append((pod, -1, False))
            self.removed.add(pod.key)
            self._count(pod, -1)

    def bind(self, pod: PodInfo, node: str) -> None:
        """Counts a pod with no node as running on this one."""
        if counted := self.admitted[pod.quota].get(pod.key):
            self.remove(counted)
        self.add(replace(pod, node=node, waiting=False))

    def checkpoint(self) -> int:
        return len(self._journal)

    def undo(self, checkpoint: int) -> None:
        """Takes back each `add`, `remove` and `bind` since then."""
        while len(self._journal) > checkpoint:
            pod, sign, was_removed = self._journal.pop()
            self._count(pod, -sign)
            if was_removed:
                self.removed.add(pod.key)
            else:
                self.removed.discard(pod.key)

    @contextmanager
    def what_if(self) -> Iterator[None]:
        checkpoint = self.checkpoint()
        try:
            yield
        finally:
            self.undo(checkpoint)

    def admit(self, pod: PodInfo) -> None:
        """Moves a waiting pod past the gate, for good."""
        self.waiting[pod.quota].pop(pod.key, None)
        self.admitted[pod.quota][pod.key] = replace(pod, waiting=False)
        self._count(pod, 1)

    def grow(self, old: PodInfo | None, new: PodInfo) -> BlockReason | None:
        """Takes the room for a change that cannot wait, if that fits now."""
        leaf = self.tree.quotas[new.quota]
        more = replace(new, amounts=excess(dict(self.limited(new)), old.amounts if old else {}))
        # A pod that stops being preemptible needs room within the min for what it holds already.
        hardened = dict(self.limited(old)) if old and old.preemptible and not new.preemptible else {}
        for resource, held in hardened.items():
            if reason := self.beyond_min(leaf, resource, held + more.amounts.get(resource, 0)):
                return reason
        if reason := self.block_reason(more):
            return reason
        self._count(more, 1)
        self._count_services(leaf, hardened, 1)
        return None

    def keep_from_borrowers(self, pod: PodInfo, sign: int = 1) -> None:
        """The pod's room is not idle, though its quota does not use it. With a sign of -1, the other way round."""
        for resource, need in self.limited(pod):
            self._take(self.tree.quotas[pod.quota], resource, sign * need)

    def limited(self, pod: PodInfo) -> Iterator[tuple[str, int]]:
        """Its amounts of the resources that some quota names."""
        return ((resource, need) for resource, need in pod.amounts.items() if resource in self.tree.of_pods)

    def need(self, pod: PodInfo) -> Need:
        """What it needs of a node."""
        amounts = {resource: need for resource, need in pod.amounts.items() if resource in self._of_nodes}
        return Need(amounts, pod.constraints, pod.member.apart if pod.member else "")

    def usable(self, pod: PodInfo) -> Nodes:
        """For a pod with no node."""
        return self.free.suitable(pod.constraints)

    def threatens_a_min(self, pod: PodInfo) -> bool:
        """Whether the scheduler, which knows nothing of quotas, could preempt a pod with a min over it for this one."""
        return pod.preempts and any(pod.priority > self._lowest_guaranteed.get(r, math.inf) for r in pod.amounts)

    @cached_property
    def _lowest_guaranteed(self) -> dict[str, int]:
        """By resource, the lowest priority among the pods of quotas that have a min."""
        lowest: dict[str, int] = {}
        for name, priorities in self._priorities.items():
            if priorities and any(any(quota.min.values()) for quota in self.tree.quotas[name].path()):
                for resource, priority, _ in priorities:
                    lowest[resource] = min(priority, lowest.get(resource, priority))
        lowest.pop("pods", None)  # Or every pod would threaten the batch pods.
        return lowest

    @cached_property
    def kinds_of_pending(self) -> list[PodGroup]:
        """One of each kind among the gated groups and the unschedulable pods that some node could take."""
        groups = [*self.queue.groups, *(PodGroup((pod,)) for pod in self.unschedulable if not pod.leaving)]
        could_run = (group for group in groups if group.first.key not in self.stranded)
        return list({(g.first.quota, g.first.waiting, g.first.shape, len(g.pods)): g for g in could_run}.values())

    def has_work_below(self, leaf: str, priority: float, resources: Collection[str]) -> bool:
        """Whether it has preemptible pods of a lower priority, which hold one of these."""
        return any(preemptible and p < priority and r in resources for r, p, preemptible in self._priorities[leaf])

    def is_within_min(self, pod: PodInfo) -> bool:
        leaf, used = self.tree.quotas[pod.quota], self.used if pod.preemptible else self.non_preemptible
        mins = [(quota, resource) for resource in pod.amounts if (quota := leaf.guarantor(resource))]
        return bool(mins) and all(used[quota.name][r] + pod.amounts[r] <= quota.min[r] for quota, r in mins)

    def may_get_new_nodes(self, pods: Iterable[PodInfo]) -> bool:
        """An autoscaler sees only pods that are past the gate. A fixed pool says that there is one."""
        return any(not self._fixed.isdisjoint(pod.amounts) or (pod.member and pod.member.awaits_nodes) for pod in pods)

    @cached_property
    def ranking(self) -> Ranking:
        return Ranking(self.tree, self.shares)

    def group_reason(self, group: PodGroup, *, leftovers: bool) -> BlockReason | None:
        """What the quotas have against it. With `leftovers`, it may also have room that the shares leave idle."""
        first, *others = group.totals()
        reason = self.block_reason(first, leftovers=leftovers)
        if others:
            with self.what_if():
                self.add(first)
                for total in others:
                    reason = reason or self.block_reason(total, leftovers=leftovers)
                    self.add(total)
        return replace(reason, gang=group.gang) if reason and group.gang else reason

    def block_reason(self, pod: PodInfo, *, leftovers: bool = True) -> BlockReason | None:
        return self._beyond_max(pod) or self.passes_min(pod) or self._beyond_share(pod, leftovers)

    def maxes_passed(self, pod: PodInfo) -> Iterator[BlockReason]:
        """If it were added, from its leaf up."""
        for quota in self.tree.quotas[pod.quota].path():
            for resource, need in self.limited(pod):
                used = self.used[quota.name][resource]
                if resource in quota.max and used + need > quota.max[resource]:
                    yield BlockReason("max", quota.name, resource, need, used, quota.max[resource])

    def overruns(self, quota: Quota) -> Iterator[BlockReason]:
        """The maxes that it is past as it is, and the mins that its services are: its own, or others' that wait."""
        used, services = self.used[quota.name], self.non_preemptible[quota.name]
        for rule, bounds, amounts in (("max", quota.max, used), ("min", quota.min, services)):
            for resource, bound in bounds.items():
                if amounts.get(resource, 0) > bound:
                    yield BlockReason(cast(Rule, rule), quota.name, resource, 0, amounts[resource], bound)
        for resource in () if quota.children else self._mins_in_demand:
            if services[resource] and (reason := self.beyond_min(quota, resource, 0)) and reason.rule == "mins":
                yield reason

    @cached_property
    def _mins_in_demand(self) -> list[str]:
        """The resources for which a pod waits while its quota has less than its min on nodes."""
        waiting = *self.unschedulable, *(group.first for group in self.queue.groups)
        asked = {(pod.quota, r) for pod in waiting if pod.key not in self.stranded for r, _ in self.limited(pod)}
        held = {(leaf, r): self.used[leaf][r] - self.unbound_use[leaf, r] for leaf, r in asked}
        return sorted({r for (leaf, r), amount in held.items() if amount < self.tree.quotas[leaf].guarantee(r)})

    def passes_min(self, pod: PodInfo) -> BlockReason | None:
        if pod.preemptible:
            return None
        for resource, need in self.limited(pod):
            if reason := self.beyond_min(self.tree.quotas[pod.quota], resource, need):
                return reason
        return None

    def beyond_min(self, leaf: Quota, resource: str, need: int) -> BlockReason | None:
        """For so much more of services. They never give room back, so they must leave what other mins promise."""
        for level in leaf.up_to_guarantor(resource):
            quota, promised = self.tree.quotas.get(level), self.tree.mins_below[level, resource]
            if quota and resource in quota.min:
                whole = quota.min[resource]
            elif promised and resource in (bounds := quota.max if quota else self._most_of_pool):
                whole = bounds[resource]
            else:
                continue
            used, bound = self.non_preemptible[level][resource], max(0, whole - promised)
            if used + need > bound:
                return BlockReason("mins" if promised else "min", level, resource, need, used, bound)
        return None

    def lack(self, leaf: Quota, resource: str, need: int, also_taken: int = 0) -> int:
        """How much of the need is not idle."""
        lack = 0.0
        for name, more, bound in self._growth(leaf, resource, need):
            lack = max(lack, self._taken[name][resource] + more + (also_taken if name == POOL else 0) - bound)
        return int(lack)

    def is_owed(self, pod: PodInfo, correction: Usage) -> bool:
        """Whether its quota is entitled to the room, on top of its usage plus the correction."""
        leaf = self.tree.quotas[pod.quota]
        for resource, need in self.limited(pod):
            total = self.used[leaf.name][resource] + correction[leaf.name, resource] + need
            shares = self.shares.get(resource)
            if total > (shares[leaf.name].entitled if shares else leaf.max.get(resource, total)):
                return False
        return not (pod.waiting and self.passes_min(pod))

    def _beyond_max(self, pod: PodInfo) -> BlockReason | None:
        return next(self.maxes_passed(pod), None)

    def _beyond_share(self, pod: PodInfo, leftovers: bool) -> BlockReason | None:
        if pod.key in self.promised:  # Others have been evicted for it, so its share has been judged.
            return None
        leaf, stranded = self.tree.quotas[pod.quota], pod.key in self.stranded
        giving_back = leaf.name in self._reclaiming_from
        # A victim's replacement may well be within the min, and the scheduler might give it the room again.
        could_retake = giving_back and pod.preemptible and bool(self.promised)
        for resource, need in self.limited(pod):
            if resource not in self.shares:  # It has only a max.
                if could_retake:
                    return BlockReason("reclaim", leaf.name, resource, need)
                continue
            used, share = self.used[leaf.name][resource], self.shares[resource][leaf.name]
            entitled = share.with_stranded if stranded and share.with_stranded is not None else share.entitled
            # A team's own preemptible pods do not keep its services out of its min.
            in_the_way = used if pod.preemptible else self.non_preemptible[leaf.name][resource]
            if in_the_way + need <= leaf.min.get(resource, 0) and not could_retake:
                continue
            if giving_back:
                return BlockReason("reclaim", leaf.name, resource, need, used, entitled)
            # Stranded pods may yet get nodes, so they count against each other, and against no other pod.
            others = self._stranded_use.get((POOL, resource), 0) if stranded else 0
            used -= 0 if stranded else self._stranded_use.get((leaf.name, resource), 0)
            if used + need > entitled and (not leftovers or self.lack(leaf, resource, need, others)):
                return BlockReason("share", leaf.name, resource, need, used, entitled, stranded=stranded)
        return None

    def _too_large(self, gang: PodGroup) -> BlockReason | None:
        for total in gang.totals():
            if (reason := self._beyond_max(total) or self.passes_min(total)) and reason.hopeless:
                return replace(reason, gang=gang.gang)
        if self.may_get_new_nodes(gang.pods) or self.empty.would_hold([self.need(pod) for pod in gang.pods]):
            return None
        return BlockReason("nodes", gang.first.quota, gang=gang.gang)

    def _find_stranded(self) -> set[Key]:
        """The pods that no room would start."""
        shapes = {pod.shape: pod for pod in self.pending}
        too_large = {shape for shape, pod in shapes.items() if self.empty.find(self.need(pod)) is None}
        return {
            pod.key
            for pod in self.pending
            if pod.turned_down or pod.other_gate or (too_large and pod.shape in too_large)
        }

    def _entitle(self, resource: str, leaves: Mapping[str, LeafUsage]) -> dict[str, Share]:
        asked = {name: leaf.asked.get(resource, 0) for name, leaf in leaves.items()}
        stranded: list[PodInfo] = []
        could_run: list[PodInfo] = []
        for pod in self.pending:
            if pod.key in self.queue.held:
                asked[pod.quota] -= pod.amounts.get(resource, 0)
            elif pod.key in self.stranded:
                stranded.append(pod)
            else:
                could_run.append(pod)
        pool = self.pool.get(resource, 0)
        if resource in self._fixed:  # The nodes that there are say little of those that may come.
            return entitle(self.tree, resource, pool, asked)
        return entitle_on_nodes(
            self.tree,
            resource,
            pool,
            asked,
            stranded=stranded,
            could_run=could_run,
            empty=self.empty,
            free=self.free,
        )

    def _summed_up(self, by_leaf: Mapping[str, Amounts], *, past_mins: bool = True) -> dict[str, Amounts]:
        sums = {name: {r: own.get(r, 0) for r in self.tree.of_pods} for name, own in {**by_leaf, POOL: {}}.items()}
        for quota in reversed(self.tree.quotas.values()):  # Children first.
            part = {r: amount for r, amount in sums[quota.name].items() if past_mins or r not in quota.min}
            add(sums[quota.parent.name if quota.parent else POOL], part)
        return sums

    def _count(self, pod: PodInfo, sign: int) -> None:
        if pod.node and sign > 0:
            self.free.take(pod.node, pod.amounts)
        elif pod.node:
            self.free.give_back(pod.node, pod.amounts)
        if not pod.quota:
            return
        if not pod.node:
            self._count_unbound(pod, sign)
        elif pod.leaving:
            self._count_leaving(pod, sign)
        if pod.node or pod.key not in self.stranded:
            self.keep_from_borrowers(pod, sign)
        leaf, limited = self.tree.quotas[pod.quota], dict(self.limited(pod))
        for quota in leaf.path():
            add(self.used[quota.name], limited, sign)
        if not pod.preemptible:
            self._count_services(leaf, limited, sign)

    def _count_services(self, leaf: Quota, amounts: Amounts, sign: int) -> None:
        for resource, amount in amounts.items():
            for level in leaf.up_to_guarantor(resource):
                self.non_preemptible[level][resource] += sign * amount

    def _count_leaving(self, pod: PodInfo, sign: int) -> None:
        for resource, need in self.limited(pod) if pod.node else ():
            self.leaving_use[pod.quota, resource] += sign * need

    def _count_unbound(self, pod: PodInfo, sign: int) -> None:
        for resource, need in self.limited(pod):
            key, change = (pod.quota, resource), sign * need
            self.unbound_use[key] += change
            if pod.stuck:
                self.unschedulable_use[key] += change
                if not pod.preemptible:
                    self.unschedulable_services[key] += change
            if pod.key in self.stranded:
                self._stranded_use[key] += change
                self._stranded_use[POOL, resource] += change

    def _sum_taken(self) -> dict[str, Amounts]:
        """What others cannot borrow: usage, and mins that are not lent."""
        taken = {name: dict.fromkeys(self.tree.of_pods, 0) for name in (*self.tree.quotas, POOL)}
        for name, quota in reversed(self.tree.quotas.items()):
            own, parent = taken[name], taken[quota.parent.name if quota.parent else POOL]
            for resource in own:
                if not quota.children:
                    own[resource] = self.used[name][resource] - self._stranded_use.get((name, resource), 0)
                parent[resource] += max(own[resource], self._kept(quota, resource))
        return taken

    def _take(self, leaf: Quota, resource: str, need: int) -> None:
        for name, more, _ in list(self._growth(leaf, resource, need)):
            self._taken[name][resource] += more

    def _growth(self, leaf: Quota, resource: str, more: int) -> Iterator[tuple[str, int, float]]:
        """How much more is taken at each level, and the bound there. A kept min absorbs what falls within it."""
        for quota in leaf.path():
            yield quota.name, more, quota.max.get(resource, math.inf)
            taken, kept = self._taken[quota.name][resource], self._kept(quota, resource)
            if kept and max(taken, taken + more) <= kept:
                return
            more = max(taken + more, kept) - max(taken, kept)
        yield POOL, more, self.pool.get(resource, 0)

    def _kept(self, quota: Quota, resource: str) -> int:
        kept = quota.kept(resource)
        return min(kept, self.shares[resource][quota.name].entitled) if kept else 0


def _copied(by_quota: Mapping[str, Amounts]) -> dict[str, Amounts]:
    return {name: dict(amounts) for name, amounts in by_quota.items()}
