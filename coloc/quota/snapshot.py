"""The quotas and the nodes' room at one instant, in which waiting pods are admitted one group after another."""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from coloc.kube.objects import Key
from coloc.kube.quantity import Amounts, add, excess
from coloc.quota import nodes
from coloc.quota.cache import Accounting, LeafUsage
from coloc.quota.nodes import NodeRoom
from coloc.quota.pods import BlockReason, PodGroup, PodInfo, line_up
from coloc.quota.shares import Share, Shares, entitle
from coloc.quota.tree import Quota, Tree

_POOL = ""  # In place of a quota's name, for the level above the roots.


class Snapshot:
    """Each quota's usage and share, and the pods that wait. It shares nothing with the accounting that it came from.

    The quotas in `reclaiming_from` have had pods evicted, whose replacements must not take the room again.
    `promised` has the node on which room is being made for a pod. The pods that are `passed_over` have long had
    room that the scheduler does not give them, for a cause that the gate cannot see.
    """

    def __init__(
        self,
        tree: Tree,
        accounting: Accounting,
        fixed_pool: Mapping[str, int],
        reclaiming_from: Collection[str] = (),
        promised: Mapping[Key, str] | None = None,
        passed_over: Collection[Key] = (),
    ) -> None:
        leaves = {name: accounting.leaves.get(name) or LeafUsage() for name in tree.quotas}
        self.tree = tree
        self.pool: Amounts = {**accounting.pool, **fixed_pool}
        self._fixed, self._reclaiming_from, self._promised = frozenset(fixed_pool), reclaiming_from, promised or {}

        # 1. By quota.
        self.waiting = {name: dict(leaf.waiting) for name, leaf in leaves.items()}
        self.admitted = {name: dict(leaf.admitted) for name, leaf in leaves.items()}
        self.non_preemptible_sizes = {name: tuple(leaf.non_preemptible_sizes) for name, leaf in leaves.items()}
        self.used = self._summed_up({name: leaf.used for name, leaf in leaves.items()})
        self.non_preemptible = self._summed_up({name: leaf.non_preemptible for name, leaf in leaves.items()})

        # 2. The pods with no node, and which of them could get one.
        waiting = [pod for pods in self.waiting.values() for pod in pods.values()]
        released = [pod for pod in accounting.unplaced.values() if pod.quota in leaves]
        self._unplaced = waiting + released
        self.empty, self.free = accounting.room_for(self._unplaced, {*self.pool, *tree.pooled})
        self.released = released  # Past the gate, with no node yet.
        self.unschedulable = [pod for pod in released if pod.unschedulable or pod.other_gate]
        self.stranded = self._stranded(self._unplaced)
        self.line = line_up(waiting, accounting.gangs)
        self.line.sift(self._too_large)
        self._passed_over = passed_over
        self._to_place = deque(pod for pod in released if pod.key not in self.stranded)

        # 3. The shares.
        self.shares: Shares = {resource: self._entitle(resource, leaves) for resource in tree.pooled}
        self._stranded_use: Counter[tuple[str, str]] = Counter()  # By leaf or _POOL, and resource.
        for pod in released:
            if pod.key in self.stranded:
                self._count_stranded(pod, 1)
        self._taken = self._sum_taken()

    def group_reason(self, group: PodGroup, *, leftovers: bool) -> BlockReason | None:
        """What the quotas have against it. With `leftovers`, it may also have room that the shares leave idle."""
        if leftovers:
            self._place_admitted()
        *others, last = group.totals()
        reason = None
        for total in others:
            reason = reason or self.block_reason(total, leftovers=leftovers)
            self.add(total)
        reason = reason or self.block_reason(last, leftovers=leftovers)
        for total in others:
            self.remove(total)
        return replace(reason, gang=group.gang) if reason and group.gang else reason

    def admit_group(self, group: PodGroup, *, must_fit: bool) -> BlockReason | None:
        """Counts its pods as admitted. If it `must_fit`, only if the nodes have room for all of them now."""
        first, must_fit = group.pods[0], must_fit or self.is_promised(group.pods[0])
        if not must_fit or self.may_get_new_nodes(group) or first.key in self.stranded:
            self._to_place += (pod for pod in group.pods if pod.key not in self.stranded)
        elif not self._place(group):
            return BlockReason("room", first.quota, gang=group.gang)
        for pod in group.pods:
            self.add(pod)
            self.released.append(pod)
            self.waiting[pod.quota].pop(pod.key, None)
        return None

    def is_promised(self, pod: PodInfo) -> bool:
        """Others have been evicted for it, so its share and its place in line have been judged."""
        return pod.key in self._promised

    def may_get_new_nodes(self, group: PodGroup) -> bool:
        """A fixed pool says that an autoscaler brings nodes, and it does so only for pods that are past the gate."""
        return any(not self._fixed.isdisjoint(pod.amounts) for pod in group.pods)

    def block_reason(self, pod: PodInfo, *, leftovers: bool = True) -> BlockReason | None:
        """With `leftovers`, the pod may also have room that the shares leave idle."""
        return self._beyond_max(pod) or self.passes_min(pod) or self._beyond_share(pod, leftovers)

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
            add(self.non_preemptible[quota.name], hardened, 1)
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
        return not (pod.waiting and self.passes_min(pod))

    def beyond_min(self, leaf: Quota, resource: str, need: int) -> BlockReason | None:
        """For so much more of pods that are not preemptible."""
        guarantor = leaf.guarantor(resource)
        if guarantor is None:
            return None
        used, least = self.non_preemptible[guarantor.name][resource], guarantor.min[resource]
        return BlockReason("min", guarantor.name, resource, need, used, least) if used + need > least else None

    def _summed_up(self, by_leaf: Mapping[str, Amounts]) -> dict[str, Amounts]:
        sums = {name: {r: own.get(r, 0) for r in self.tree.of_pods} for name, own in by_leaf.items()}
        for quota in reversed(self.tree.quotas.values()):  # Children first.
            if quota.parent:
                add(sums[quota.parent.name], sums[quota.name], 1)
        return sums

    def _stranded(self, pods: list[PodInfo]) -> set[Key]:
        """Those that no room would start."""
        homeless = {shape for shape, pod in {pod.shape: pod for pod in pods}.items() if self.empty.find(pod) is None}
        return {pod.key for pod in pods if pod.turned_down or pod.other_gate or (homeless and pod.shape in homeless)}

    def _too_large(self, group: PodGroup) -> BlockReason | None:
        if not group.gang:
            return None
        for total in group.totals():
            if (reason := self._beyond_max(total) or self.passes_min(total)) and reason.hopeless:
                return replace(reason, gang=group.gang)
        if self.may_get_new_nodes(group) or self.empty.would_hold(group.pods):
            return None
        return BlockReason("nodes", group.pods[0].quota, gang=group.gang)

    def _entitle(self, resource: str, leaves: Mapping[str, LeafUsage]) -> dict[str, Share]:
        asked, pool = {name: leaf.asked.get(resource, 0) for name, leaf in leaves.items()}, self.pool.get(resource, 0)
        stranded: list[PodInfo] = []
        could_run: list[PodInfo] = []
        for pod in self._unplaced:
            if pod.key in self.line.not_ready:
                asked[pod.quota] -= pod.amounts.get(resource, 0)
            else:
                (stranded if pod.key in self.stranded else could_run).append(pod)
        if resource in self._fixed:  # The nodes that there are say little of those that may come.
            return entitle(self.tree, resource, pool, asked)
        return nodes.shares(self.tree, resource, pool, asked, stranded, could_run, self.empty, self.free)

    def _sum_taken(self) -> dict[str, Amounts]:
        """What others cannot borrow: usage, and mins that are not lent."""
        taken = {name: dict.fromkeys(self.tree.of_pods, 0) for name in (*self.tree.quotas, _POOL)}
        for name, quota in reversed(self.tree.quotas.items()):
            own, parent = taken[name], taken[quota.parent.name if quota.parent else _POOL]
            for resource in own:
                if not quota.children:
                    own[resource] = self.used[name][resource] - self._stranded_use.get((name, resource), 0)
                parent[resource] += max(own[resource], self._kept(quota, resource))
        return taken

    @cached_property
    def _trial(self) -> NodeRoom:
        """The free room, less what is promised, and less what admitted pods are about to take."""
        room = self.free.copy()
        for pod in self._unplaced:
            room.take(pod, self._promised.get(pod.key, ""))
        return room

    def _place_admitted(self) -> None:
        """One that fits nowhere keeps no room idle elsewhere."""
        while self._to_place:
            group = PodGroup((pod := self._to_place.popleft(),))
            placed = pod.key in self._promised or (pod.key not in self._passed_over and self._trial.place([pod]))
            if not placed and not self.may_get_new_nodes(group):
                for resource, need in self.needs(pod):
                    self._take(self.tree.quotas[pod.quota], resource, -need)

    def _place(self, group: PodGroup) -> bool:
        self._place_admitted()
        self._trial.give_back(group.pods, self._promised)
        if self._trial.place(group.pods):
            return True
        for pod in group.pods:
            self._trial.take(pod, self._promised.get(pod.key, ""))
        return False

    def _count_stranded(self, pod: PodInfo, sign: int) -> None:
        for resource, need in self.needs(pod):
            self._stranded_use.update({(pod.quota, resource): sign * need, (_POOL, resource): sign * need})

    def _count(self, pod: PodInfo, sign: int) -> None:
        leaf, stranded = self.tree.quotas[pod.quota], pod.key in self.stranded
        if stranded:
            self._count_stranded(pod, sign)
        for resource, need in self.needs(pod):
            if not stranded:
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

    def passes_min(self, pod: PodInfo) -> BlockReason | None:
        if pod.preemptible:
            return None
        for resource, need in self.needs(pod):
            if reason := self.beyond_min(self.tree.quotas[pod.quota], resource, need):
                return reason
        return None

    def _beyond_share(self, pod: PodInfo, leftovers: bool) -> BlockReason | None:
        leaf, stranded = self.tree.quotas[pod.quota], pod.key in self.stranded
        for resource, need in pod.amounts.items():
            if resource not in self.shares or self.is_promised(pod):
                continue
            used, share = self.used[leaf.name][resource], self.shares[resource][leaf.name]
            entitled = share.with_stranded if stranded and share.with_stranded is not None else share.entitled
            # A team's own preemptible pods do not keep its services out of its min.
            in_the_way = used if pod.preemptible else self.non_preemptible[leaf.name][resource]
            if in_the_way + need <= leaf.min.get(resource, 0) and not self._could_retake(pod):
                continue
            if leaf.name in self._reclaiming_from:
                return BlockReason("reclaim", leaf.name, resource, need, used, entitled)
            # Stranded pods may yet get nodes, so they count against each other, and against no other pod.
            others = self._stranded_use.get((_POOL, resource), 0) if stranded else 0
            used -= 0 if stranded else self._stranded_use.get((leaf.name, resource), 0)
            if used + need > entitled and not (leftovers and self._is_idle(leaf, resource, need, others)):
                return BlockReason("share", leaf.name, resource, need, used, entitled, stranded=stranded)
        return None

    def _could_retake(self, pod: PodInfo) -> bool:
        """A victim's replacement may well be within the min, and the scheduler might give it the room again."""
        return pod.preemptible and pod.quota in self._reclaiming_from and bool(self._promised)

    def _is_idle(self, leaf: Quota, resource: str, need: int, also_taken: int) -> bool:
        return all(
            self._taken[name][resource] + more + (also_taken if name == _POOL else 0) <= bound
            for name, more, bound in self._growth(leaf, resource, need)
        )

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
