"""Taking room back: the fewest victims whose eviction lets an entitled pod or gang run.

A preemptor is a pod or gang that waits for room to which its quota is entitled. Its `Rank` says how good its right is,
and it may evict only preemptible pods of a lower rank. Failing that, it displaces its own team's of a lower priority. A
gang's pods are one victim. The search works on a copy of the snapshot, without the pods that are about to leave:

1. Take the preemptor's pods one by one, the hardest to place first. For each node, the nearest to fitting first, work
   out the shortfalls: what is missing there or under a max, and which pods are in the way.
2. Find the smallest set of victims that covers them. Choose the node with the fewest, remove those victims from the
   snapshot, and bind the pod there.
3. Add the victims back in reverse order, and keep each one that leaves the preemptor fitting.
4. Undo it all, and search again with a narrower `VictimFilter` for each sort of victim that is better spared.

The plan that remains is applied to the snapshot, so that the next preemptor does not count on the same room. Each step
has a bound on its cost, whatever the pods look like.
"""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from coloc.kube.fit import Cluster, Placement, are_too_costly
from coloc.kube.nodeset import Need, hardest_first
from coloc.kube.objects import Key
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.quantity import Amounts, add, excess, summed
from coloc.quota.cache import Accounting
from coloc.quota.pods import BlockReason, PodGroup, PodInfo, by_gang
from coloc.quota.scheduler import Decisions, schedule
from coloc.quota.shares import Rank
from coloc.quota.snapshot import Snapshot, Usage
from coloc.quota.tree import Quota, Tree
from coloc.quota.victims import (
    Candidates,
    Part,
    SetCover,
    VictimFilter,
    VictimGroup,
    breaks_gang,
    needed,
    victims_of_overrun,
)

LATE = 10  # A pod that is still there this long after its grace period is stuck.
_REPLANS = 4  # Searches for one preemptor, of which each may find that its victims were what it had to be near.
_NODES_UNDER_MAX = 20  # Each node tried under a full max weighs every borrower beneath that max again.
_SETS_OF_GANGS = 1000  # Of one size.
_FEWER_GANGS = 30  # Sets of victims that are tried in place of one that breaks several gangs.

Subject = PodGroup | Quota  # Of a reclaim: a preemptor, or a quota that is past a bound.
# By pod, the nodes where it could run. With each, the pods that would have to go whatever their size, as for a port.
Options = Mapping[Key, Mapping[str, Collection[Key]]]


@dataclass(frozen=True, slots=True)
class Reclaim:
    """The evictions that let each of a preemptor's pods run on its node, or else that end a quota's `overrun`."""

    placements: tuple[tuple[PodInfo, str], ...]
    victims: tuple[PodInfo, ...]  # Empty if pods that are leaving already make the room.
    budgets: tuple[Key, ...] = ()  # The disruption budgets that forbid it.
    delayed: bool = False  # Those are still being honored, so it is not to be carried out.
    overrun: BlockReason | None = None

    @property
    def preemptor(self) -> PodGroup:
        return PodGroup(tuple(pod for pod, _ in self.placements))

    @property
    def node(self) -> str:
        """Of the first pod."""
        return self.placements[0][1] if self.placements else ""

    @property
    def purpose(self) -> str:
        """The first pod, or the bound."""
        if (over := self.overrun) is None:
            return str(self.placements[0][0])
        if over.rule == "mins":
            return f"the {over.resource} that other quotas' mins leave"
        return f"the {over.rule} of {over.resource} in quota {over.quota}"


class Forecast(NamedTuple):
    """The quotas after one cycle, if no node has room for the pods that it admits."""

    admitted: list[PodInfo]
    snapshot: Snapshot
    preemptors: list[PodGroup]


@dataclass(frozen=True, slots=True)
class _Shortfall:
    """What is missing on a node, or under the max of a `quota`. Or else a pod that is `in_the_way`."""

    resource: str
    amount: int
    quota: str = ""
    in_the_way: Key | None = None


def find_preemptors(snapshot: Snapshot, decisions: Decisions) -> list[PodGroup]:
    """The groups, gated or unschedulable, that wait for room which their quota is entitled to, or holds already."""
    groups = by_gang(pod for pod in snapshot.unschedulable if not pod.leaving)
    stuck = {pod.quota for pod in snapshot.unschedulable}
    found = []
    for group in snapshot.queue.groups:
        reason = decisions.blocked.get(group.first.key)
        if reason is None or reason.hopeless or reason.rule == "line" or any(map(snapshot.passes_min, group.totals())):
            continue
        # Its share may be filled by pods that can get no node. Given room, it would pass as if that were idle.
        unused_share = reason.rule == "share" and reason.quota in stuck and not snapshot.may_get_new_nodes(group.pods)
        if reason.rule == "priority":  # Whatever its rank, since the gate waits to hear that nothing would help.
            found.append(group)
        elif unused_share or reason.rule in ("max", "room") or _may_displace(snapshot, group):
            groups.append(group)
    for group in groups:
        could_run = not any(pod.key in snapshot.stranded for pod in group.pods)
        if could_run and (_rank_if_placed(snapshot, group) > Rank.NOTHING or _may_displace(snapshot, group)):
            found.append(group)
    return sorted(found, key=lambda group: (group.preemptible, group.sort_key))


def find_overruns(snapshot: Snapshot) -> list[Subject]:
    """The quotas that are past a max, or whose services are past a min. Children come first."""
    return [quota for quota in reversed(snapshot.tree.quotas.values()) if any(snapshot.overruns(quota))]


def worth_a_search(snapshot: Snapshot, preemptors: Iterable[PodGroup]) -> list[PodGroup]:
    """All, if a quota has preemptible pods and uses more than its min or its entitlement. Else those that displace."""
    has_borrowers = any(
        snapshot.used[name][resource] > max(snapshot.non_preemptible[name][resource], min(share.floor, share.entitled))
        for resource, shares in snapshot.shares.items()
        for name, share in shares.items()
        if not snapshot.tree.quotas[name].children
    )
    return [group for group in preemptors if has_borrowers or _may_displace(snapshot, group)]


def forecast(tree: Tree, accounting: Accounting, fixed_pool: Mapping[str, int]) -> Forecast:
    decisions = schedule(Snapshot(tree, accounting, fixed_pool))
    with accounting.assuming([replace(pod, waiting=False, unschedulable=True) for pod in decisions.admitted]):
        after = Snapshot(tree, accounting, fixed_pool)
    return Forecast(decisions.admitted, after, worth_a_search(after, find_preemptors(after, decisions)))


class ReclaimPlanner:
    """Plans for one preemptor after another, each as if the plans before it had been carried out."""

    def __init__(
        self,
        snapshot: Snapshot,
        now: float,
        *,
        budgets_of: Callable[[PodInfo], list[DisruptionBudget]],
        runs_once: Callable[[PodInfo], bool] = lambda _pod: False,
        spared: Collection[str] = (),
        max_grace: float,
        enforced_since: Callable[[Quota], float] = lambda _quota: math.inf,
    ) -> None:
        """`spared` has the UIDs of pods that cannot be evicted just now.

        A tenant picks its own grace period. A pod with more than `max_grace` left is not waited for, but evicted again.
        """
        self._snapshot = snapshot.copy()
        self._enforced_since = enforced_since
        slow = []
        for pod in snapshot.leaving:
            if pod.deadline > now + max_grace + LATE:
                slow.append(pod)
            elif pod.deadline > now - LATE:
                self._snapshot.remove(pod)
        self._candidates = Candidates(snapshot, slow, budgets_of, runs_once, spared)

    def plan_each(
        self,
        subjects: Iterable[Subject],
        cluster: Cluster,
        placement_of: Callable[[Key], Placement | None],
        *,
        honors_budgets: Callable[[Subject, Reclaim], bool] = lambda _subject, _plan: False,
        out_of_time: Callable[[], bool] = lambda: False,
    ) -> list[Reclaim | None]:
        """For the first so many preemptors and overruns, in their order. None for one that no evictions would help."""
        plans, cluster = [], cluster.reopened()
        for each in subjects:
            plan = self.end_overrun(each) if isinstance(each, Quota) else self._plan_in(cluster, each, placement_of)
            if plan and plan.budgets and honors_budgets(each, plan):
                plan = replace(plan, delayed=True)
            elif plan:
                self.assume(plan)
            plans.append(plan)
            if out_of_time():
                break
        return plans

    def plan(self, preemptor: PodGroup, options: Options) -> Reclaim | None:
        """None if no evictions would let all its pods run."""
        allowed = VictimFilter(_rank_if_placed(self._snapshot, preemptor), _may_displace(self._snapshot, preemptor))
        if allowed.below is Rank.NOTHING and not allowed.displaces:
            return None
        best = self._search(preemptor, options, allowed)
        if best is None and allowed.below is Rank.NOTHING and preemptor.first.waiting:
            # Its team then gives up all that is beyond its min, and so earns the right to the rest.
            allowed = replace(allowed, below=Rank.ENTITLEMENT)
            best = self._search(preemptor, options, allowed)
        if best is None:
            return None

        def narrow(best: Reclaim, narrower: VictimFilter, *, needs_search: bool) -> Reclaim:
            nonlocal allowed
            found = self._search(preemptor, options, narrower) if needs_search else best
            if found is None:
                return best
            allowed = narrower
            return found

        # Each sort of victim is spared if the room can be made without it. The first matter most.
        best = narrow(best, replace(allowed, past_budgets=False), needs_search=bool(best.budgets))
        own = allowed.displaces and any(pod.quota == preemptor.first.quota for pod in best.victims)
        best = narrow(best, replace(allowed, displaces=False), needs_search=own)
        best = narrow(best, replace(allowed, last_resort=False), needs_search=self._candidates.ends_run(best.victims))
        for rank in (Rank.ENTITLEMENT, Rank.INHERITED_MIN):
            if rank < allowed.below:
                best = narrow(best, replace(allowed, below=rank), needs_search=bool(best.victims))
        return narrow(best, replace(allowed, gangs=False), needs_search=any(map(breaks_gang, best.victims)))

    def end_overrun(self, quota: Quota) -> Reclaim | None:
        """None if no pod that may go would help."""
        overrun, victims = victims_of_overrun(self._snapshot, self._candidates, quota, self._enforced_since)
        return Reclaim((), victims, tuple(self._candidates.forbidding(victims)), overrun=overrun) if victims else None

    def assume(self, reclaim: Reclaim) -> None:
        self.assume_evicted(reclaim.victims)
        for pod, node in reclaim.placements:
            if pod.quota in self._snapshot.tree.quotas:  # A plan may be older than the snapshot.
                self._snapshot.bind(pod, node)

    def assume_evicted(self, victims: Iterable[PodInfo]) -> None:
        for victim in victims:
            pod = self._snapshot.admitted.get(victim.quota, {}).get(victim.key)
            if pod and pod.uid == victim.uid and pod.key not in self._snapshot.removed:
                self._candidates.spend_budgets(pod)
                self._snapshot.remove(pod)

    def _plan_in(
        self, cluster: Cluster, preemptor: PodGroup, placement_of: Callable[[Key], Placement | None]
    ) -> Reclaim | None:
        """A plan after which the scheduler would take each pod. One with no placement can run nowhere."""
        placements = {}
        for pod in preemptor.pods:
            if (placement := placement_of(pod.key)) is None:
                return None
            placements[pod.key] = placement
        if are_too_costly(each.pod.spec for each in placements.values()):
            return None
        cluster = cluster.without(self._snapshot.removed)
        options = {key: self._options(placement, cluster) for key, placement in placements.items()}
        for _ in range(_REPLANS):
            plan = self.plan(preemptor, options)
            if plan is None or not plan.victims:
                return plan
            after = cluster.without(victim.key for victim in plan.victims)
            spoilt = {
                node for pod, node in plan.placements if placements[pod.key].within(after).obstacle(after.by_name[node])
            }
            if not spoilt:
                return plan
            for nodes, node in itertools.product(options.values(), spoilt):
                nodes.pop(node, None)
        return None

    def _options(self, placement: Placement, cluster: Cluster) -> dict[str, Collection[Key]]:
        fit = placement.within(cluster)
        options: dict[str, Collection[Key]] = {}
        for node in fit.matching_nodes():
            in_the_way = sorted(fit.in_the_way(node))
            if not in_the_way or self._candidates.keys_on(node.name).issuperset(in_the_way):
                options[node.name] = in_the_way
        return options

    def _search(self, preemptor: PodGroup, options: Options, allowed: VictimFilter) -> Reclaim | None:
        begin = partial(_Attempt, self._snapshot, self._candidates, preemptor, options, allowed)
        if (best := begin().run()) is None:
            return None
        # A gang's pods choose their victims one by one, so they may break more gangs than it takes.
        broken = len({victim.gang for victim in best.victims if victim.gang})
        if preemptor.gang and broken > 1:
            for gangs in itertools.islice(begin().sets_of_gangs(fewer_than=broken), _FEWER_GANGS):
                if found := begin().run(only=gangs):
                    return found
        return best


class _Attempt:
    """One try at making room for all of a preemptor's pods. It leaves the snapshot as it found it."""

    def __init__(
        self, snapshot: Snapshot, candidates: Candidates, preemptor: PodGroup, options: Options, allowed: VictimFilter
    ) -> None:
        self._snapshot = snapshot
        self._candidates = candidates
        self._preemptor = preemptor
        self._options = options
        self._allowed = allowed
        self._set_cover = SetCover()
        self._victims: list[VictimGroup] = []
        self._one_of_each: dict[object, VictimGroup] = {}  # Victims that are alike have the same rank.
        self._placements: list[tuple[PodInfo, str]] = []
        # Services may take the nodes of their own team's preemptible pods, which they push past its min.
        self._may_evict_own = not any(pod.preemptible or _under_max(snapshot, pod) for pod in preemptor.totals())
        # So those rank as if the pods that are still to be placed had nodes.
        self._expected = summed(pod.amounts for pod in preemptor.pods) if self._may_evict_own else {}
        self._displaces_below = _displaces_below(snapshot, preemptor) if allowed.displaces else -math.inf
        self._has_no_right = _rank_if_placed(snapshot, preemptor) is Rank.NOTHING
        self._exceeds_share = preemptor.first.waiting and self._has_no_right

    def run(self, only: Sequence[VictimGroup] = ()) -> Reclaim | None:
        """With `only`, it chooses no other victims."""
        pods = self._preemptor.pods
        needs = [self._snapshot.need(pod) for pod in pods]
        one_of_shape = {need.shape: pod for pod, need in zip(pods, needs, strict=True)}
        with self._snapshot.what_if():
            self._evict(only)
            order = hardest_first(needs, lambda need: len(self._nearest_first(one_of_shape[need.shape])))
            runs = itertools.groupby(
                (pods[n] for n in order), lambda p: (p.amounts, p.member, self._options[p.key].keys())
            )
            for _, alike in runs:
                if not self._place(list(alike), may_evict=not only):
                    return None
            self._spare_needless()
        victims = tuple(itertools.chain(*self._victims))
        return Reclaim(tuple(self._placements), victims, tuple(self._candidates.forbidding(victims)))

    def sets_of_gangs(self, fewer_than: int) -> Iterator[Sequence[VictimGroup]]:
        """Those that free enough in all, if perhaps not in the right places. The smallest come first."""
        free = self._snapshot.free
        nodes = sorted({node for nodes in self._options.values() for node in nodes})
        shortfalls = []
        for resource, need in _shared(self._snapshot, self._preemptor.pods).items():
            left = sum(max(0, free.room(node).get(resource, 0)) for node in nodes if node in free)
            if need > left:
                shortfalls.append(_Shortfall(resource, need - left))
        gangs = {victim[0].gang: victim for node in nodes for victim in self._candidates.on(node) if victim[0].member}
        sized = [(gang, summed(pod.amounts for pod in gang)) for gang in gangs.values() if self._may_go(gang)]
        sized.sort(key=lambda each: len(each[0]))
        for count in range(1, fewer_than):
            for some in itertools.islice(itertools.combinations(sized, count), _SETS_OF_GANGS):
                victims = [gang for gang, _ in some]
                enough = all(sum(size.get(s.resource, 0) for _, size in some) >= s.amount for s in shortfalls)
                if enough and self._may_go_together(shortfalls, victims):
                    yield victims

    def _place(self, alike: list[PodInfo], *, may_evict: bool) -> bool:
        nodes = self._nearest_first(alike[0])
        good_enough = 1  # Pods evicted. No node did better for the one before.
        for pod in alike:
            if pod.member and (apart := pod.member.apart):
                taken = {node for other, node in self._placements if other.member and other.member.apart == apart}
                nodes = [node for node in nodes if node not in taken]
            if (found := self._cheapest_node(pod, nodes, good_enough, may_evict=may_evict)) is None:
                return False
            node, victims = found
            self._evict(victims)
            self._snapshot.bind(pod, node)
            self._placements.append((pod, node))
            if self._may_evict_own:
                add(self._expected, pod.amounts, -1)
            good_enough = max(good_enough, _cost(victims).pods)
            if emptied := {member.node for victim in victims for member in victim}:
                nodes.sort(key=lambda node: node not in emptied)
        return True

    def _evict(self, victims: Sequence[VictimGroup]) -> None:
        for victim in victims:
            self._victims.append(victim)
            if not self._is_displaced(victim):
                self._one_of_each[victim[0].gang or (victim[0].quota, *victim[0].amounts.items())] = victim
            for pod in victim:
                self._snapshot.remove(pod)

    def _spare_needless(self) -> None:
        """What a later victim frees may be enough for the earlier pods too."""
        in_the_way = {key for pod, node in self._placements for key in self._options[pod.key][node]}
        nodes = {node for _, node in self._placements}
        requested = {resource for pod in self._preemptor.pods for resource in pod.amounts}
        of_nodes = {resource for pod in self._preemptor.pods for resource in self._snapshot.need(pod).amounts}
        snapshot, first = self._snapshot, self._placements[0][0]
        no_more = replace(first, amounts=dict.fromkeys(requested, 0))

        def spoils(victim: VictimGroup) -> bool:
            rooms = [snapshot.free.room(pod.node) for pod in victim if pod.node in nodes]
            overfull = any(room.get(resource, 0) < 0 for room in rooms for resource in of_nodes)
            over_share = victim[0].quota == first.quota and self._under_share(no_more.amounts)
            over_quota = bool(over_share or _under_max(snapshot, no_more))
            return overfull or over_quota or any(pod.key in in_the_way for pod in victim)

        self._victims = needed(snapshot, self._victims, spoils)

    def _nearest_first(self, pod: PodInfo) -> list[str]:
        """The nodes that are large enough for it, by how much they lack."""
        need = self._snapshot.need(pod)

        def lack(node: str) -> tuple[float, str]:
            return sum(each.amount / need.amounts[each.resource] for each in self._on_node(node, need)), node

        return sorted((node for node in self._options[pod.key] if self._snapshot.empty.fits(node, need)), key=lack)

    def _under_share(self, amounts: Amounts) -> list[_Shortfall]:
        """A preemptor with no right to more room gets only what its team gives up, and what is idle.

        To take any from another team, its own has to end up within its min.
        """
        if not self._exceeds_share:
            return []
        snapshot, leaf = self._snapshot, self._snapshot.tree.quotas[self._preemptor.first.quota]
        shortfalls = []
        for resource in sorted(amounts.keys() & snapshot.shares.keys()):
            need, share = amounts[resource], snapshot.shares[resource][leaf.name]
            over = snapshot.used[leaf.name][resource] + need - share.entitled
            if self._allowed.below is Rank.NOTHING:
                over = min(over, snapshot.lack(leaf, resource, need), need or over)
            elif resource in leaf.min or not leaf.min:
                over += max(0, share.entitled - share.floor)
            if over > 0:
                shortfalls.append(_Shortfall(resource, over, leaf.name))
        return shortfalls

    def _on_node(self, node: str, need: Need) -> list[_Shortfall]:
        room = self._snapshot.free.room(node)
        return [_Shortfall(r, size - room.get(r, 0)) for r, size in need.amounts.items() if size > room.get(r, 0)]

    def _cheapest_node(
        self, pod: PodInfo, nodes: list[str], good_enough: int, *, may_evict: bool
    ) -> tuple[str, list[VictimGroup]] | None:
        """It drops from `nodes` those that have proved to be of no use."""
        best: tuple[str, list[VictimGroup]] | None = None
        need, under_max = self._snapshot.need(pod), _under_max(self._snapshot, pod) + self._under_share(pod.amounts)
        for node in nodes[: _NODES_UNDER_MAX if under_max else None]:
            shortfalls = self._on_node(node, need) + under_max
            in_the_way = [key for key in self._options[pod.key][node] if key not in self._snapshot.removed]
            if not shortfalls and not in_the_way:
                return node, []
            victims = None
            # A quota entitles to room. Nobody is evicted for a port or an anti-affinity alone.
            if may_evict and shortfalls:
                shortfalls += [_Shortfall("", 1, in_the_way=key) for key in in_the_way]
                victims = self._fewest_on(node, shortfalls, to_beat=best[1] if best else None)
            if victims and (best is None or _cost(victims) < _cost(best[1])) and not self._lets_rival_in(node, victims):
                best = node, victims
                if _cost(victims).pods <= good_enough:
                    break
            elif best is None:
                nodes.remove(node)
        return best

    def _lets_rival_in(self, node: str, victims: Sequence[VictimGroup]) -> bool:
        """Whether another team would end up with the room that a preemptor with no right to it has freed.

        A pod with the better right reclaims it. One that is past the gate gets there first, so it also wins a tie.
        """
        if not self._has_no_right:
            return False
        snapshot, there = self._snapshot, self._snapshot.free.index.mask([node])
        placed = (replace(pod, node=where, waiting=False) for pod, where in self._placements)
        freed = summed(pod.amounts for pod in itertools.chain(*self._victims, *victims))
        with snapshot.what_if():
            for pod in itertools.chain(placed, *victims):
                snapshot.remove(pod)
            rank = _rank_if_placed(snapshot, self._preemptor)
            if rank is Rank.ENTITLEMENT and excess(_shared(snapshot, self._preemptor.pods), freed):
                rank = Rank.NOTHING  # An entitlement can shrink as idle room is taken.
            return any(
                (_rank_if_placed(snapshot, rival), not rival.first.waiting) > (rank, False)
                for rival in snapshot.kinds_of_pending
                if rival.first.quota != self._preemptor.first.quota
                and snapshot.free.find(snapshot.need(rival.first), there)
            )

    def _fewest_on(
        self, node: str, shortfalls: list[_Shortfall], to_beat: list[VictimGroup] | None
    ) -> list[VictimGroup] | None:
        at_most = math.inf
        if to_beat is not None:
            has_gangs = any(len(victim) > 1 for victim in to_beat)  # As many victims may then be fewer pods.
            at_most = len(to_beat) if has_gangs else len(to_beat) - 1
        anywhere = any(each.quota for each in shortfalls)  # A borrower on any node makes room under a max.
        if not anywhere:  # Most nodes can be ruled out without a look at each pod.
            if not self._allowed.past_budgets:
                at_most = min(at_most, self._candidates.most_within_budgets(node))
            largest = self._candidates.largest_on(node)
            room = (each for each in shortfalls if not each.in_the_way)
            if any(each.resource not in largest or largest[each.resource] * at_most < each.amount for each in room):
                return None
        parts = []
        ranks_lower: dict[object, bool] = {}  # It is the same for all of a quota's pods that need the same resources.
        for victim in self._candidates.on(None if anywhere else node):
            kind = victim[0].leaving, victim[0].gang or (victim[0].quota, *victim[0].amounts)
            if kind not in ranks_lower:
                ranks_lower[kind] = self._rank_lower([victim], shortfalls)
            if (ranks_lower[kind] or self._is_displaced(victim)) and self._may_go(victim):
                frees = tuple(sum(self._frees(pod, each, node) for pod in victim) for each in shortfalls)
                if any(frees):
                    parts.append(Part(victim, frees))
        parts.sort(key=lambda part: self._is_displaced(part.victim))
        missing = [each.amount for each in shortfalls]
        return self._set_cover.smallest(parts, missing, partial(self._may_go_together, shortfalls), at_most)

    def _frees(self, pod: PodInfo, shortfall: _Shortfall, node: str) -> int:
        if shortfall.in_the_way:
            return int(pod.key == shortfall.in_the_way)
        if shortfall.quota:
            counted = bool(pod.node) or self._preemptor.first.waiting
            helps = counted and any(q.name == shortfall.quota for q in self._snapshot.tree.quotas[pod.quota].path())
        else:
            helps = pod.node == node
        return pod.amounts.get(shortfall.resource, 0) if helps else 0

    def _may_go(self, victim: VictimGroup) -> bool:
        own, pod = self._preemptor.first, victim[0]
        if own.gang and pod.gang == own.gang:
            return False
        if pod.quota == own.quota and not (self._may_evict_own or self._is_displaced(victim)):
            return False
        return pod.key not in self._snapshot.removed and self._candidates.passes(self._allowed, victim)

    def _is_displaced(self, victim: VictimGroup) -> bool:
        own = victim[0].quota == self._preemptor.first.quota
        return own and all(pod.priority < self._displaces_below for pod in victim)

    def _may_go_together(self, shortfalls: Sequence[_Shortfall], victims: Sequence[VictimGroup]) -> bool:
        if not self._allowed.past_budgets and self._candidates.forbidding(itertools.chain(*self._victims, *victims)):
            return False
        victims = [victim for victim in victims if not self._is_displaced(victim)]
        if self._allowed.below < Rank.OWN_MIN and self._could_claim_back([*self._one_of_each.values(), *victims]):
            return False
        return self._rank_lower(victims, shortfalls)

    def _rank_lower(self, victims: Sequence[VictimGroup], shortfalls: Sequence[_Shortfall]) -> bool:
        """Whether each, the smallest first, ranks below the filter when it goes."""
        snapshot, rank = self._snapshot, self._allowed.below
        missing = [each.resource for each in shortfalls if each.resource in snapshot.shares]
        # At the gate, a pod with no node takes room under a max too.
        under_max = {each.resource for each in shortfalls if each.quota and self._preemptor.first.waiting}
        went: Usage = Counter()
        leaving = snapshot.leaving_use
        sized = [(victim[0], _shared(snapshot, victim)) for victim in victims]
        for pod, size in sorted(sized, key=lambda each: (not each[0].leaving, [each[1].get(r, 0) for r in missing])):
            leaf, usage = pod.quota, {}
            for resource in size:
                key = leaf, resource
                used = snapshot.used[leaf][resource] if resource in under_max else self._held(leaf, resource)
                # Its pods that are leaving do not make borrowers of those that stay.
                usage[resource] = used - (went[key] if pod.leaving else went[key] + leaving[key])
            # It must also have borrowed what is missing, unless no quota names that.
            relevant = (resource for resource in usage if resource in missing or not missing)
            borrowed = any(usage[r] > (snapshot.ranking.bound(rank, leaf, r) or 0) for r in relevant)
            if not borrowed or snapshot.ranking.of(leaf, usage) >= rank:
                return False
            gone = {(leaf, resource): amount for resource, amount in size.items()}
            went.update(gone)
            if pod.leaving:
                leaving = leaving - Counter(gone)
        return True

    def _could_claim_back(self, victims: Sequence[VictimGroup]) -> bool:
        """Whether the replacement of one would rank above the filter, with all of them gone.

        A right that comes of displacing ends when the displaced pods return. So its victims' teams must have none.
        """
        went: Usage = Counter()
        for pod in itertools.chain(*victims):
            if pod.key not in self._snapshot.removed:
                for resource, amount in pod.amounts.items():
                    went[pod.quota, resource] += amount
        for victim in victims:
            leaf, size = victim[0].quota, _shared(self._snapshot, victim)
            usage = {r: self._held(leaf, r) - went[leaf, r] + amount for r, amount in size.items()}
            rank = self._snapshot.ranking.of(leaf, usage)
            if rank > self._allowed.below:
                return True
            if not self._exceeds_share:
                continue
            below_share = all(usage[r] - size[r] < self._snapshot.shares[r][leaf].entitled for r in size)
            has_more = self._snapshot.waiting[leaf] or self._snapshot.has_work_below(leaf, victim[0].priority, size)
            if rank or (below_share and has_more):
                return True
        return False

    def _held(self, leaf: str, resource: str) -> int:
        """What a victim's quota has on nodes. In doubt, its pods that have not been tried yet will get none."""
        held = self._snapshot.used[leaf][resource] - self._snapshot.unbound_use[leaf, resource]
        return held + self._expected.get(resource, 0) if leaf == self._preemptor.first.quota else held


class _Cost(NamedTuple):
    victims: int
    pods: int


def _cost(victims: Sequence[VictimGroup]) -> _Cost:
    return _Cost(len(victims), sum(map(len, victims)))


def _rank_if_placed(snapshot: Snapshot, preemptor: PodGroup) -> Rank:
    """Unschedulable pods count as used, but have got nothing. In doubt, one that has not been tried yet will."""
    leaf, usage = snapshot.tree.quotas[preemptor.first.quota], _shared(snapshot, preemptor.pods)
    services = not any(pod.preemptible for pod in preemptor.pods)
    under_max = {each.resource for total in preemptor.totals() for each in _under_max(snapshot, total)}
    for resource in usage:
        key = leaf.name, resource
        if services and leaf.guarantor(resource):  # Its own preemptible pods do not keep them out of its min.
            usage[resource] += snapshot.non_preemptible[leaf.name][resource] - snapshot.unschedulable_services[key]
        elif resource in under_max and preemptor.first.waiting:
            usage[resource] += snapshot.used[leaf.name][resource]
        else:
            usage[resource] += snapshot.used[leaf.name][resource] - snapshot.unschedulable_use[key]
    return snapshot.ranking.of(leaf.name, usage) if usage else Rank.NOTHING


def _displaces_below(snapshot: Snapshot, preemptor: PodGroup) -> float:
    """The priority below which its own team's preemptible pods make way. At a max, all do for a service."""
    if any(not total.preemptible and _under_max(snapshot, total) for total in preemptor.totals()):
        return math.inf
    return min(pod.priority if pod.preempts else -math.inf for pod in preemptor.pods)


def _may_displace(snapshot: Snapshot, preemptor: PodGroup) -> bool:
    resources = {resource for pod in preemptor.pods for resource, _ in snapshot.limited(pod)}
    return snapshot.has_work_below(preemptor.first.quota, _displaces_below(snapshot, preemptor), resources)


def _under_max(snapshot: Snapshot, pod: PodInfo) -> list[_Shortfall]:
    """For a pod that missed the gate, this is what would be evicted as soon as it had a node."""
    shortfalls = []
    for passed in snapshot.maxes_passed(pod):
        over = passed.used + passed.need - passed.bound
        if not pod.waiting:
            below = snapshot.tree.quotas[passed.quota].subtree()
            over -= sum(snapshot.unbound_use[quota.name, passed.resource] for quota in below)
        if over > 0:
            shortfalls.append(_Shortfall(passed.resource, over, passed.quota))
    return shortfalls


def _shared(snapshot: Snapshot, pods: Sequence[PodInfo]) -> Amounts:
    """What they request of the resources that have shares."""
    amounts = pods[0].amounts if len(pods) == 1 else summed(pod.amounts for pod in pods)
    return {resource: amount for resource, amount in amounts.items() if resource in snapshot.shares}
