"""Taking room back: the fewest borrowers whose eviction lets an entitled pod or gang run."""

import copy
import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from coloc.kube import pdb
from coloc.kube.fit import Cluster, Placement
from coloc.kube.objects import Key
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.quantity import Amounts, summed, take_max
from coloc.quota.cache import Accounting
from coloc.quota.nodes import hardest_first, shunned
from coloc.quota.pods import PodGroup, PodInfo, together
from coloc.quota.scheduler import Decisions, schedule, waiting_groups
from coloc.quota.shares import Rank, Ranking
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree

# The search for the fewest evictions that close some gaps. Its cost is bounded, whatever the pods look like.


# The smallest set is searched for among this many. Beyond that, a set with no needless member will do.
_SETS = 2_000

Unit = tuple[PodInfo, ...]  # What is evicted as one: a pod, or the preemptible pods of a gang.


@dataclass(frozen=True, slots=True)
class Candidate:
    """A possible victim, and how much of each gap it frees."""

    unit: Unit
    frees: tuple[int, ...]


class VictimSearch:
    """One search, over any number of nodes."""

    def __init__(self) -> None:
        self._sets = _SETS

    def fewest(
        self,
        candidates: Sequence[Candidate],
        gaps: Sequence[int],
        allowed: Callable[[Sequence[Unit]], bool],
        at_most: float = math.inf,
    ) -> list[Unit] | None:
        """Among equal sets, it prefers the earlier candidates. A set with a part that is not `allowed` is not."""
        least = max(_least((each.frees[i] for each in candidates), gap) for i, gap in enumerate(gaps))
        if least == math.inf or least > at_most:
            return None

        def suffices(chosen: Sequence[Candidate]) -> bool:
            covered = all(sum(each.frees[i] for each in chosen) >= gap for i, gap in enumerate(gaps))
            return covered and allowed([each.unit for each in chosen])

        sizes = range(int(least), int(min(len(candidates), at_most)) + 1)
        for chosen in itertools.chain.from_iterable(itertools.combinations(candidates, size) for size in sizes):
            if suffices(chosen):
                return [each.unit for each in chosen]
            self._sets -= 1
            if self._sets <= 0:
                greedy = _greedy(candidates, gaps, allowed)
                for spare in greedy[::-1]:
                    if suffices(rest := [each for each in greedy if each is not spare]):
                        greedy = rest
                return [each.unit for each in greedy] if 0 < len(greedy) <= at_most else None
        return None


def _greedy(
    candidates: Sequence[Candidate], gaps: Sequence[int], allowed: Callable[[Sequence[Unit]], bool]
) -> list[Candidate]:
    """Empty if it finds no way."""
    chosen: list[Candidate] = []
    missing = list(gaps)

    def worth(candidate: Candidate) -> float:
        return sum(min(part, left) / gap for part, left, gap in zip(candidate.frees, missing, gaps, strict=True))

    for candidate in sorted(candidates, key=worth, reverse=True):
        if worth(candidate) and allowed([each.unit for each in (*chosen, candidate)]):
            chosen.append(candidate)
            missing = [max(0, left - part) for left, part in zip(missing, candidate.frees, strict=True)]
            if not any(missing):
                return chosen
    return []


def _least(parts: Iterable[int], whole: int) -> float:
    """How many of the largest parts it takes."""
    sums = itertools.accumulate(sorted(parts, reverse=True))
    return next((count for count, total in enumerate(sums, 1) if total >= whole), math.inf)


# The pods that a reclaim may evict, and what speaks against each.


RECLAIM_BLOCKED = "ReclaimBlocked"  # The reason of the Event that names the disruption budgets in a pod's way.


@dataclass(frozen=True, slots=True)
class Licence:
    """Whom a search may evict."""

    below: Rank
    past_budgets: bool = True
    run_once: bool = True
    gangs: bool = True


class Borrowers:
    """The preemptible pods that are past the gate, with each gang as one."""

    def __init__(
        self,
        accounting: Accounting,
        budgets_of: Callable[[Key], list[DisruptionBudget]],
        spared: Collection[str],
        runs_once: Callable[[Key], bool],
    ) -> None:
        self._accounting, self._spared = accounting, spared
        self._budgets_of, self._runs_once = cache(budgets_of), cache(runs_once)
        self._spent: list[list[DisruptionBudget]] = []
        self.on, self.largest_on = cache(self._on), cache(self._largest_on)

    def permits(self, licence: Licence, unit: Unit) -> bool:
        if (unit[0].member and not licence.gangs) or (not licence.run_once and self.run_once(unit)):
            return False
        return licence.past_budgets or not self.forbidding(unit)

    def run_once(self, pods: Iterable[PodInfo]) -> bool:
        return any(self._runs_once(pod.key) for pod in pods)

    def forbidding(self, victims: Iterable[PodInfo]) -> list[Key]:
        """The disruption budgets that would not let them all go."""
        budgets = [found for pod in victims if (found := self._budgets_of(pod.key))]
        return pdb.forbidding(budgets, self._spent) if budgets else []

    def most_within_budgets(self, node: str) -> int:
        """No more of the node's units than this can go."""
        units, by_budget = self.on(node), Counter[str]()
        allowed: dict[str, int] = {}
        for unit in units:
            for budget in self._budgets_of(unit[0].key)[:1]:
                by_budget[budget.metadata.uid] += 1
                allowed[budget.metadata.uid] = budget.status.disruptions_allowed
        return len(units) - sum(max(0, count - allowed[uid]) for uid, count in by_budget.items())

    def keys_on(self, node: str) -> set[Key]:
        """The pods that evictions on this node can remove. A gang's may be anywhere."""
        return {pod.key for unit in self.on(node) for pod in unit} if node in self._accounting.nodes else set()

    def spend_budgets(self, victims: Iterable[PodInfo]) -> None:
        self._spent += filter(None, (self._budgets_of(pod.key) for pod in victims))

    def _on(self, node: str | None) -> list[Unit]:
        """Those with a pod on the node, or all of them. The first are the best to evict."""
        pods = self._accounting.pods if node is None else self._accounting.nodes[node].pods
        units: dict[object, Unit] = {}
        for pod in filter(_is_evictable, pods.values()):
            if pod.gang not in units:
                members = self._accounting.gangs[pod.gang].values() if pod.gang else (pod,)
                units[pod.gang or pod.uid] = tuple(filter(_is_evictable, members))
        return sorted(
            (unit for unit in units.values() if all(p.uid not in self._spared for p in unit)), key=self._order
        )

    def _largest_on(self, node: str) -> Amounts:
        """The most that any one unit frees there."""
        largest: Amounts = {}
        for unit in self.on(node):
            take_max(largest, summed(pod.amounts for pod in unit if pod.node == node) if unit[1:] else unit[0].amounts)
        return largest

    def _order(self, unit: Unit) -> tuple[object, ...]:
        """The youngest loses the least work."""
        pod = unit[0]
        return len(unit), bool(pod.node), self._runs_once(pod.key), pod.priority, -pod.created, pod.key


def _is_evictable(pod: PodInfo) -> bool:
    return bool(pod.quota) and pod.preemptible and not (pod.waiting or pod.leaving)


# The quotas and nodes as they will be once the pods that are leaving have gone, and the planned evictions are done.


@dataclass(frozen=True, slots=True)
class Gap:
    """What is missing on a node, or under the max of a quota. Or a pod that is in the way, whatever its size."""

    resource: str
    amount: int
    quota: str = ""
    holder: Key | None = None


class Outlook:
    """A snapshot, less the pods that go, and with those for which room is made."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.gone: set[Key] = set()
        self._snapshot, self._ranking = snapshot, Ranking(snapshot.tree, snapshot.shares)
        # Changes to the snapshot, by node or quota and then resource.
        self._freed: Counter[tuple[str, str]] = Counter()
        self._used: Counter[tuple[str, str]] = Counter()
        # Pods with no node count as used, but have got nothing. In doubt, one that has not been tried yet will get
        # a node if it is a claimant's, and will not if it is a victim's.
        self._untried: Counter[tuple[str, str]] = Counter()
        self._unplaced: Counter[tuple[str, str]] = Counter()
        self._unplaced_services: Counter[tuple[str, str]] = Counter()
        self._expected: set[Key] = set()
        self._unschedulable = {pod.key for pod in snapshot.unschedulable}
        for pod in snapshot.unschedulable:
            self._count_unplaced(pod, 1)
        for pod in snapshot.released:
            if pod.key not in self._unschedulable:
                _shift(self._untried, pod.quota, pod, 1)

    def copy(self) -> "Outlook":
        other = copy.copy(self)
        for name in ("gone", "_expected", "_untried", "_freed", "_used", "_unplaced", "_unplaced_services"):
            setattr(other, name, getattr(self, name).copy())
        return other

    def remove(self, pods: Iterable[PodInfo]) -> None:
        for pod in pods:
            if pod.key not in self.gone:
                self.gone.add(pod.key)
                self._count_gone(pod, 1)

    def spare(self, unit: Unit, probe: PodInfo, nodes: Collection[str]) -> bool:
        """Lets the victim stay if the probe then still fits. That is a claimant which needs 0 of each resource."""
        for pod in unit:
            self._count_gone(pod, -1)
        if self.gaps_under_max(probe) or any(self.gaps_on(pod.node, probe) for pod in unit if pod.node in nodes):
            for pod in unit:
                self._count_gone(pod, 1)
            return False
        self.gone -= {pod.key for pod in unit}
        return True

    def place(self, pod: PodInfo, node: str) -> None:
        _shift(self._freed, node, pod, -1)
        if pod.waiting:
            self._count_used(pod, 1)
            if not pod.preemptible:
                _shift(self._unplaced_services, pod.quota, pod, -1)
        elif pod.key in self._unschedulable:
            self._count_unplaced(pod, -1)
        if pod.key in self._expected:
            _shift(self._untried, pod.quota, pod, 1)

    def expect(self, pod: PodInfo) -> None:
        """From now on, its quota's other pods rank as if it had a node."""
        self._expected.add(pod.key)
        _shift(self._untried, pod.quota, pod, -1)

    def nearest_first(self, nodes: Iterable[str], pod: PodInfo) -> list[str]:
        """Those that are large enough for it, by how much they lack."""

        def lack(node: str) -> tuple[float, str]:
            return sum(gap.amount / pod.amounts[gap.resource] for gap in self.gaps_on(node, pod)), node

        return sorted((node for node in nodes if self._snapshot.empty.has_room(node, pod)), key=lack)

    def gaps_on(self, node: str, pod: PodInfo) -> list[Gap]:
        needs = self._snapshot.free.needs(pod).items()
        return [Gap(resource, gap) for resource, need in needs if (gap := need - self._free(node, resource)) > 0]

    def gaps_over(self, nodes: Collection[str], needs: Amounts) -> list[Gap]:
        """As if these nodes were one. Only for shared resources."""
        free = {r: sum(max(0, self._free(node, r)) for node in nodes) for r in needs if r in self._snapshot.shares}
        return [Gap(resource, needs[resource] - left) for resource, left in free.items() if needs[resource] > left]

    def gaps_under_max(self, pod: PodInfo) -> list[Gap]:
        """A pod that is past the gate counts in its quotas already."""
        return [
            Gap(resource, gap, quota.name)
            for quota in (self._snapshot.tree.quotas[pod.quota].path() if pod.waiting else ())
            for resource, need in pod.amounts.items()
            if resource in quota.max and (gap := self._usage(quota.name, resource) + need - quota.max[resource]) > 0
        ]

    def frees(self, unit: Unit, gaps: Sequence[Gap], node: str) -> tuple[int, ...]:
        quotas = self._snapshot.tree.quotas

        def part(pod: PodInfo, gap: Gap) -> int:
            if gap.holder:
                return int(pod.key == gap.holder)
            helps = any(q.name == gap.quota for q in quotas[pod.quota].path()) if gap.quota else pod.node == node
            return pod.amounts.get(gap.resource, 0) if helps else 0

        return tuple(sum(part(pod, gap) for pod in unit) for gap in gaps)

    def rank_if_placed(self, group: PodGroup) -> Rank:
        first, services = group.pods[0], not any(pod.preemptible for pod in group.pods)
        leaf, usage = self._snapshot.tree.quotas[first.quota], self._shared(group.pods)
        under_max = {gap.resource for total in group.totals() for gap in self.gaps_under_max(total)}
        for resource in usage:
            key = leaf.name, resource
            # A team's own preemptible pods do not keep its services out of its min.
            if services and leaf.guarantor(resource):
                usage[resource] += self._snapshot.non_preemptible[leaf.name][resource] - self._unplaced_services[key]
            else:
                usage[resource] += self._usage(*key) - (0 if resource in under_max else self._unplaced[key])
        return self._ranking.of(leaf.name, usage) if usage else Rank.NOTHING

    def are_below(self, rank: Rank, units: Sequence[Unit], gaps: Sequence[Gap]) -> bool:
        """Whether each, the smallest first, ranks lower when it goes."""
        missing = [gap.resource for gap in gaps if gap.resource in self._snapshot.shares]
        under_max = {gap.resource for gap in gaps if gap.quota}  # A pod with no node takes room there too.
        went: Counter[tuple[str, str]] = Counter()
        sized = [(unit[0].quota, self._shared(unit)) for unit in units]
        for leaf, size in sorted(sized, key=lambda each: [each[1].get(r, 0) for r in missing]):
            usage = {resource: self._usage(leaf, resource) - went[leaf, resource] for resource in size}
            for resource in usage.keys() - under_max:
                usage[resource] -= self._unplaced[leaf, resource] + self._untried[leaf, resource]
            # It must also have borrowed what is missing, unless no quota names that.
            over = (
                used > (self._ranking.bound(rank, leaf, r) or 0)
                for r, used in usage.items()
                if r in missing or not missing
            )
            if not any(over) or self._ranking.of(leaf, usage) >= rank:
                return False
            went.update({(leaf, resource): amount for resource, amount in size.items()})
        return True

    def could_claim_back(self, rank: Rank, units: Sequence[Unit]) -> bool:
        """Whether the replacement of one would rank higher, with all of them gone."""
        went: Counter[tuple[str, str]] = Counter()
        for pod in (pod for unit in units for pod in unit if pod.key not in self.gone):
            _shift(went, pod.quota, pod, 1)
        for unit in units:
            leaf, usage = unit[0].quota, self._shared(unit)
            for resource in usage:
                without_node = self._unplaced[leaf, resource] + self._untried[leaf, resource]
                usage[resource] += self._usage(leaf, resource) - without_node - went[leaf, resource]
            if self._ranking.of(leaf, usage) > rank:
                return True
        return False

    def _shared(self, pods: Sequence[PodInfo]) -> dict[str, int]:
        amounts = pods[0].amounts if len(pods) == 1 else summed(pod.amounts for pod in pods)
        return {resource: amount for resource, amount in amounts.items() if resource in self._snapshot.shares}

    def _free(self, node: str, resource: str) -> int:
        return self._snapshot.free.room.get(node, {}).get(resource, 0) + self._freed[node, resource]

    def _count_gone(self, pod: PodInfo, sign: int) -> None:
        _shift(self._freed, pod.node, pod, sign)
        self._count_used(pod, -sign)
        if pod.key in self._unschedulable:
            self._count_unplaced(pod, -sign)

    def _usage(self, quota: str, resource: str) -> int:
        return self._snapshot.used[quota][resource] + self._used[quota, resource]

    def _count_used(self, pod: PodInfo, sign: int) -> None:
        for quota in self._snapshot.tree.quotas[pod.quota].path() if pod.quota else ():
            _shift(self._used, quota.name, pod, sign)

    def _count_unplaced(self, pod: PodInfo, sign: int) -> None:
        _shift(self._unplaced, pod.quota, pod, sign)
        if not pod.preemptible:
            _shift(self._unplaced_services, pod.quota, pod, sign)


def _shift(totals: Counter[tuple[str, str]], name: str, pod: PodInfo, sign: int) -> None:
    for resource, amount in pod.amounts.items():
        totals[name, resource] += sign * amount


# One attempt to clear room for all of a group's pods, one pod after another.


_NODES_UNDER_MAX = 20  # Each node tried under a full max weighs every borrower beneath that max again.
_SETS_OF_GANGS = 1000  # Of one size.

InTheWay = Mapping[tuple[Key, str], Collection[Key]]  # By claimant and node: the pods that would have to go.


class Clearing:
    """The victims chosen so far, and the nodes of the pods that they make room for."""

    def __init__(
        self,
        group: PodGroup,
        nodes: Mapping[Key, Sequence[str]],
        in_the_way: InTheWay,
        outlook: Outlook,
        borrowers: Borrowers,
    ):
        self.victims: list[Unit] = []
        self.placements: list[tuple[PodInfo, str]] = []
        self._one_of_each: dict[object, Unit] = {}  # Victims that are alike have the same rank.
        self._group, self._nodes, self._borrowers = group, nodes, borrowers
        self._in_the_way = in_the_way
        self._outlook, self._search = outlook.copy(), VictimSearch()
        # Services may take the nodes of their own team's preemptible pods, which they push past its min.
        self._may_evict_own = not any(pod.preemptible or outlook.gaps_under_max(pod) for pod in group.totals())
        for pod in group.pods if self._may_evict_own else ():
            self._outlook.expect(pod)

    def evict(self, units: Sequence[Unit]) -> None:
        self.victims += units
        self._one_of_each |= {unit[0].gang or (unit[0].quota, *unit[0].amounts.items()): unit for unit in units}
        self._outlook.remove(pod for unit in units for pod in unit)

    def place_all(self, licence: Licence | None) -> bool:
        """With no licence, it chooses no more victims."""
        pods = hardest_first(self._group.pods, lambda pod: len(self._outlook.nearest_first(self._nodes[pod.key], pod)))
        for _, alike in itertools.groupby(pods, lambda pod: (pod.amounts, pod.member, self._nodes[pod.key])):
            if not self._place(list(alike), licence):
                return False
        # What a later victim frees may be enough for the earlier pods too.
        nodes = {node for _, node in self.placements}
        probe = replace(pods[0], amounts={name: 0 for pod in pods for name in pod.amounts})
        holders = {key for pod, node in self.placements for key in self._in_the_way.get((pod.key, node), ())}
        self.victims = [
            unit
            for unit in self.victims[::-1]
            if any(pod.key in holders for pod in unit) or not self._outlook.spare(unit, probe, nodes)
        ][::-1]
        return True

    def sets_of_gangs(self, licence: Licence, fewer_than: int) -> Iterator[Sequence[Unit]]:
        """Those that free enough in all, if perhaps not in the right places. The smallest come first."""
        nodes = sorted({node for nodes in self._nodes.values() for node in nodes})
        gaps = self._outlook.gaps_over(nodes, summed(pod.amounts for pod in self._group.pods))
        gangs = {unit[0].gang: unit for node in nodes for unit in self._borrowers.on(node) if unit[0].member}
        sized = [(unit, summed(pod.amounts for pod in unit)) for unit in gangs.values() if self._may_go(licence, unit)]
        sized.sort(key=lambda each: len(each[0]))
        for count in range(1, fewer_than):
            for some in itertools.islice(itertools.combinations(sized, count), _SETS_OF_GANGS):
                units = [unit for unit, _ in some]
                enough = all(sum(size.get(gap.resource, 0) for _, size in some) >= gap.amount for gap in gaps)
                if enough and self._allowed(licence, gaps, units):
                    yield units

    def _place(self, alike: list[PodInfo], licence: Licence | None) -> bool:
        nodes = self._outlook.nearest_first(self._nodes[alike[0].key], alike[0])
        good_enough = 1  # Pods evicted. No node did better for the one before.
        for pod in alike:
            if taken := shunned(pod, self.placements):
                nodes = [node for node in nodes if node not in taken]
            if (found := self._cheapest(pod, nodes, licence, good_enough)) is None:
                return False
            node, units = found
            self.evict(units)
            self._outlook.place(pod, node)
            self.placements.append((pod, node))
            good_enough = max(good_enough, _cost(units)[1])
            if emptied := {victim.node for unit in units for victim in unit}:
                nodes.sort(key=lambda node: node not in emptied)
        return True

    def _cheapest(
        self, pod: PodInfo, nodes: list[str], licence: Licence | None, good_enough: int
    ) -> tuple[str, list[Unit]] | None:
        """It drops from `nodes` those that have proved to be of no use."""
        best: tuple[str, list[Unit]] | None = None
        under_max = self._outlook.gaps_under_max(pod)
        for node in nodes[: _NODES_UNDER_MAX if under_max else None]:
            gaps = self._outlook.gaps_on(node, pod) + under_max
            holders = [key for key in self._in_the_way.get((pod.key, node), ()) if key not in self._outlook.gone]
            if not gaps and not holders:
                return node, []
            units = None
            if licence and gaps:  # A quota entitles to room. Nobody is evicted for a port or an anti-affinity alone.
                gaps += [Gap("", 1, holder=key) for key in holders]
                units = self._fewest(licence, node, gaps, best[1] if best else None)
            if units and (best is None or _cost(units) < _cost(best[1])):
                best = node, units
                if _cost(units)[1] <= good_enough:
                    break
            elif best is None:
                nodes.remove(node)
        return best

    def _fewest(self, licence: Licence, node: str, gaps: list[Gap], to_beat: list[Unit] | None) -> list[Unit] | None:
        # As many gangs may still be fewer pods.
        at_most = math.inf if to_beat is None else len(to_beat) - all(len(unit) == 1 for unit in to_beat)
        anywhere = any(gap.quota for gap in gaps)  # A borrower on any node makes room under a max.
        if not anywhere:  # Most nodes can be ruled out without a look at each pod.
            if not licence.past_budgets:
                at_most = min(at_most, self._borrowers.most_within_budgets(node))
            largest = self._borrowers.largest_on(node)
            room = (gap for gap in gaps if not gap.holder)
            if any(gap.resource not in largest or largest[gap.resource] * at_most < gap.amount for gap in room):
                return None
        candidates = list(self._candidates(licence, self._borrowers.on(None if anywhere else node), node, gaps))
        allowed = partial(self._allowed, licence, gaps)
        return self._search.fewest(candidates, [gap.amount for gap in gaps], allowed, at_most)

    def _candidates(self, licence: Licence, units: list[Unit], node: str, gaps: list[Gap]) -> Iterator[Candidate]:
        below: dict[object, bool] = {}  # It is the same for all of a quota's pods that need the same resources.
        for unit in units:
            kind = unit[0].gang or (unit[0].quota, *unit[0].amounts)
            if kind not in below:
                below[kind] = self._outlook.are_below(licence.below, [unit], gaps)
            if below[kind] and self._may_go(licence, unit) and any(frees := self._outlook.frees(unit, gaps, node)):
                yield Candidate(unit, frees)

    def _may_go(self, licence: Licence, unit: Unit) -> bool:
        first = self._group.pods[0]
        if unit[0].quota == first.quota and (not self._may_evict_own or (first.gang and unit[0].gang == first.gang)):
            return False
        return unit[0].key not in self._outlook.gone and self._borrowers.permits(licence, unit)

    def _allowed(self, licence: Licence, gaps: Sequence[Gap], units: Sequence[Unit]) -> bool:
        if not licence.past_budgets and self._borrowers.forbidding(itertools.chain(*self.victims, *units)):
            return False
        everyone = [*self._one_of_each.values(), *units]
        if licence.below < Rank.OWN_MIN and self._outlook.could_claim_back(licence.below, everyone):
            return False
        return self._outlook.are_below(licence.below, units, gaps)


def _cost(units: Sequence[Unit]) -> tuple[int, int]:
    return len(units), sum(map(len, units))


# A tenant picks its own grace period. A pod that will take longer than this to leave is not waited for.
PATIENCE = 120
_LATE = 10  # A pod that is still there this long after its grace period is stuck.
_FEWER_GANGS = 30  # Sets of victims that are tried in place of one that breaks several gangs.
_REPLANS = 4  # Searches for one claimant, of which each may find that its victims were what it had to be near.


@dataclass(frozen=True, slots=True)
class Reclaim:
    """The evictions that let one pod run on one node, and the rest of its gang on theirs."""

    claimant: PodInfo
    node: str
    victims: tuple[PodInfo, ...]  # Empty if pods that are leaving already make the room.
    others: tuple[tuple[PodInfo, str], ...] = ()
    budgets: tuple[Key, ...] = ()  # The disruption budgets that forbid it.

    @property
    def placements(self) -> tuple[tuple[PodInfo, str], ...]:
        return (self.claimant, self.node), *self.others

    @property
    def group(self) -> PodGroup:
        return PodGroup(tuple(pod for pod, _ in self.placements))


def is_leaving_soon(pod: PodInfo, now: float) -> bool:
    return now - _LATE < pod.deadline < now + PATIENCE


class ReclaimPlanner:
    """Plans one claimant after another, each as if the plans that it was told to assume had been carried out."""

    def __init__(
        self,
        snapshot: Snapshot,
        accounting: Accounting,
        budgets_of: Callable[[Key], list[DisruptionBudget]],
        now: float,
        spared: Collection[str] = (),
        runs_once: Callable[[Key], bool] = lambda _key: False,
    ) -> None:
        """`spared` has the UIDs of pods that cannot be evicted just now. One that `runs_once` is the last resort."""
        self._accounting, self._borrowers = accounting, Borrowers(accounting, budgets_of, spared, runs_once)
        self._outlook = Outlook(snapshot)
        self._outlook.remove(pod for pod in accounting.pods.values() if is_leaving_soon(pod, now))

    def plan_in(self, cluster: Cluster, group: PodGroup, wanted: Mapping[Key, Placement | None]) -> Reclaim | None:
        """A plan after which the scheduler would take each pod. One with no placement can run nowhere."""
        placements = {key: each for key, each in wanted.items() if each}
        if len(placements) < len(group.pods):
            return None
        cluster = cluster.without(self._outlook.gone)
        nodes: dict[Key, list[str]] = {key: [] for key in placements}
        in_the_way = {}
        for key, placement in placements.items():
            fit = placement.within(cluster)
            for node in cluster.nodes:
                if fit.mismatch(node):
                    continue
                if holders := fit.in_the_way(node).keys():
                    if not holders <= self._borrowers.keys_on(node.name):
                        continue
                    in_the_way[key, node.name] = sorted(holders)
                nodes[key].append(node.name)
        for _ in range(_REPLANS):
            plan = self.plan_for(group, nodes, in_the_way)
            if plan is None or not plan.victims:
                return plan
            after = cluster.without(victim.key for victim in plan.victims)
            spoilt = {
                node for pod, node in plan.placements if placements[pod.key].within(after).obstacle(after.by_name[node])
            }
            if not spoilt:
                return plan
            nodes = {key: [name for name in names if name not in spoilt] for key, names in nodes.items()}
        return None

    def plan_for(
        self, group: PodGroup, nodes: Mapping[Key, Sequence[str]], in_the_way: InTheWay | None = None
    ) -> Reclaim | None:
        """`nodes` are those where each pod could run. None if no evictions would let all of them."""
        search = partial(self._search, group, nodes, in_the_way or {})
        licence = Licence(self._outlook.rank_if_placed(group))
        if not licence.below or (best := search(licence)) is None:
            return None

        def narrow(best: Reclaim, licence: Licence, narrower: Licence, in_use: object) -> tuple[Reclaim, Licence]:
            found = search(narrower) if in_use else best
            return (found, narrower) if found else (best, licence)

        # Each sort of victim is spared if the room can be made without it. The first matter most.
        best, licence = narrow(best, licence, replace(licence, past_budgets=False), best.budgets)
        best, licence = narrow(best, licence, replace(licence, run_once=False), self._borrowers.run_once(best.victims))
        for rank in (Rank.ENTITLEMENT, Rank.INHERITED_MIN):
            if rank < licence.below:
                best, licence = narrow(best, licence, replace(licence, below=rank), best.victims)
        return narrow(best, licence, replace(licence, gangs=False), any(pod.member for pod in best.victims))[0]

    def assume(self, reclaim: Reclaim) -> None:
        self.assume_evicted(reclaim.victims)
        for pod, node in reclaim.placements:
            self._outlook.place(pod, node)

    def assume_evicted(self, victims: Iterable[PodInfo]) -> None:
        held = ((self._accounting.pods.get(victim.key), victim.uid) for victim in victims)
        staying = [pod for pod, uid in held if pod and pod.uid == uid and not pod.leaving]
        self._borrowers.spend_budgets(pod for pod in staying if pod.key not in self._outlook.gone)
        self._outlook.remove(staying)

    def _search(
        self, group: PodGroup, nodes: Mapping[Key, Sequence[str]], in_the_way: InTheWay, licence: Licence
    ) -> Reclaim | None:
        begin = partial(Clearing, group, nodes, in_the_way, self._outlook, self._borrowers)
        if not (clearing := begin()).place_all(licence):
            return None
        if group.gang and (broken := sum(bool(unit[0].member) for unit in clearing.victims)) > 1:
            for gangs in itertools.islice(begin().sets_of_gangs(licence, broken), _FEWER_GANGS):
                (other := begin()).evict(gangs)
                if other.place_all(None):
                    clearing = other
                    break
        (claimant, node), *others = clearing.placements
        victims = tuple(itertools.chain(*clearing.victims))
        return Reclaim(claimant, node, victims, tuple(others), tuple(self._borrowers.forbidding(victims)))


# Which waiting pods have a right to room that others have borrowed.


class Forecast(NamedTuple):
    """The quotas after one cycle, if no node has room for the pods that it admits."""

    decisions: Decisions
    snapshot: Snapshot
    accounting: Accounting


def find_claimants(snapshot: Snapshot, decisions: Decisions) -> list[PodGroup]:
    """The groups, gated or unschedulable, that wait for room to which their quota is entitled."""
    groups = together(pod for pod in snapshot.unschedulable if not pod.leaving)
    stuck = {pod.quota for pod in snapshot.unschedulable}
    for group in waiting_groups(snapshot):
        reason = decisions.blocked.get(group.pods[0].key)
        if reason is None or reason.hopeless:
            continue
        # Its share may be filled by pods that can get no node. Given room, it would pass as if that were idle.
        unused_share = reason.rule == "share" and reason.quota in stuck and not snapshot.may_get_new_nodes(group)
        if (unused_share or reason.rule in ("max", "room")) and not any(map(snapshot.passes_min, group.totals())):
            groups.append(group)
    groups = [group for group in groups if not any(pod.key in snapshot.stranded for pod in group.pods)]
    if not groups:
        return []
    outlook = Outlook(snapshot)
    return sorted(filter(outlook.rank_if_placed, groups), key=lambda group: group.turn)


def has_borrowers(snapshot: Snapshot) -> bool:
    """Whether any quota has preemptible pods, and uses more of something than its min or its entitlement."""
    return any(
        snapshot.used[name][resource] > max(snapshot.non_preemptible[name][resource], min(share.floor, share.entitled))
        for resource, shares in snapshot.shares.items()
        for name, share in shares.items()
    )


def simulate(tree: Tree, accounting: Accounting, fixed_pool: Mapping[str, int]) -> Forecast:
    before, after = Snapshot(tree, accounting, fixed_pool), accounting.copy()
    decisions = schedule(before, waiting_groups(before))
    for pod in decisions.admitted:
        after.put(pod.key, replace(pod, waiting=False, unschedulable=True))
    return Forecast(decisions, Snapshot(tree, after, fixed_pool), after)
