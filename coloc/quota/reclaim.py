"""Taking room back: the fewest borrowers whose eviction lets an entitled pod run."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from coloc.kube import pdb
from coloc.kube.objects import Key
from coloc.kube.pdb import DisruptionBudget
from coloc.quota.accounting import Accounting
from coloc.quota.pod_info import PodInfo
from coloc.quota.schedule import Decisions, schedule, waiting_groups
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Quota, Tree

# A tenant picks its own grace period. A pod that will take longer than this to leave is not waited for.
PATIENCE = 120
_LATE = 10  # A pod that is still there this long after its grace period is stuck.
# The smallest set is searched for among this many for each pod. Beyond that, a set with no needless member will do.
_SETS = 20_000
_NODES_UNDER_MAX = 20  # Each node tried under a full max weighs every borrower beneath that max again.


@dataclass(frozen=True, slots=True)
class Reclaim:
    """The evictions that let one pod run on one node."""

    claimant: PodInfo
    node: str
    victims: tuple[PodInfo, ...]  # Empty if pods that are leaving already make the room.


@dataclass(frozen=True, slots=True)
class _Gap:
    """What is missing on a node, or under the max of a quota."""

    resource: str
    amount: int
    quota: str = ""


class Forecast(NamedTuple):
    """The quotas after one cycle, if no node has room for the pods that it admits."""

    decisions: Decisions
    snapshot: Snapshot
    accounting: Accounting


def find_claimants(snapshot: Snapshot, decisions: Decisions) -> list[PodInfo]:
    """The pods, gated or unschedulable, that wait for room to which their quota is entitled."""
    candidates = [pod for pod in snapshot.unschedulable if not pod.leaving]
    for waiting in snapshot.waiting.values():
        for pod in waiting.values():
            reason = decisions.blocked.get(pod.key)
            if reason and reason.rule == "max" and not reason.hopeless:
                candidates.append(pod)
    unplaced = _unplaced(snapshot)
    return sorted((pod for pod in candidates if snapshot.is_owed(pod, unplaced)), key=lambda pod: pod.turn)


def _unplaced(snapshot: Snapshot) -> Counter[tuple[str, str]]:
    """Negative, by leaf and resource. Unschedulable pods count as used, but have got nothing."""
    correction: Counter[tuple[str, str]] = Counter()
    for pod in snapshot.unschedulable:
        correction.subtract({(pod.quota, resource): need for resource, need in snapshot.needs(pod)})
    return correction


def borrowed(snapshot: Snapshot) -> dict[str, Counter[str]]:
    """For each leaf that uses more of something than it is entitled to: its usage less its entitlement."""
    found = {}
    for name, quota in snapshot.tree.quotas.items():
        over = Counter({r: snapshot.used[name][r] - shares[name].entitled for r, shares in snapshot.shares.items()})
        if not quota.children and any(amount > 0 for amount in over.values()):
            found[name] = over
    return found


def simulate(tree: Tree, accounting: Accounting, fixed_pool: Mapping[str, int]) -> Forecast:
    before, after = Snapshot(tree, accounting, fixed_pool), accounting.copy()
    decisions = schedule(before, waiting_groups(before))
    for pod in decisions.admitted:
        after.put(pod.key, replace(pod, waiting=False, unschedulable=True))
    return Forecast(decisions, Snapshot(tree, after, fixed_pool), after)


def is_leaving_soon(pod: PodInfo, now: float) -> bool:
    return now - _LATE < pod.deadline < now + PATIENCE


class ReclaimPlanner:
    """Plans one claimant after another, each as if the earlier plans had been carried out."""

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
        self._runs_once = cache(runs_once)
        self._snapshot, self._accounting, self._now, self._spared = snapshot, accounting, now, spared
        self._budgets_of = cache(budgets_of)
        self._chosen: dict[Key, PodInfo] = {}
        self._promised: Counter[tuple[str, str]] = Counter()  # By node and resource.
        self._sets = 0
        self._unplaced = _unplaced(snapshot)
        self._used = Counter({(name, r): value for name, used in snapshot.used.items() for r, value in used.items()})
        self._over = borrowed(snapshot)
        self.has_borrowers = bool(self._over)
        for name in self._over:
            for pod in filter(self._is_going, self._accounting.leaves[name].admitted.values()):
                self._discount(pod)

    def plan(self, claimant: PodInfo, nodes: Iterable[str]) -> Reclaim | None:
        """`nodes` are those where it could run. None if no evictions would let it."""
        if not self._snapshot.is_owed(claimant, self._unplaced):
            return None  # Earlier plans have used up the entitlement.
        under_max = list(self._gaps_under_max(claimant))
        candidates = [(node, gaps) for node in nodes if (gaps := self._gaps_on(node, claimant)) is not None]
        candidates.sort(key=lambda each: (sum(gap.amount / claimant.amounts[gap.resource] for gap in each[1]), each[0]))
        best = self._best(claimant, candidates, under_max, last_resort=True)
        if best and any(self._runs_once(victim.key) for victim in best.victims):
            best = self._best(claimant, candidates, under_max, last_resort=False) or best
        if best:
            self.assume(best)
        return best

    def _best(
        self, claimant: PodInfo, candidates: list[tuple[str, list[_Gap]]], under_max: list[_Gap], last_resort: bool
    ) -> Reclaim | None:
        anywhere: list[PodInfo] = []
        if under_max:  # A borrower on any node makes room under a max.
            candidates = candidates[:_NODES_UNDER_MAX]
            anywhere = [pod for name in self._over for pod in self._accounting.leaves[name].admitted.values()]
        best, self._sets = None, _SETS
        for node, gaps in candidates:
            found = anywhere if under_max else self._accounting.nodes[node].pods.values()
            pods = (pod for pod in found if last_resort or not self._runs_once(pod.key))
            fewer_than = len(best.victims) if best else math.inf
            victims = self._fewest(claimant, node, gaps + under_max, pods, fewer_than)
            if victims is not None:
                best = Reclaim(claimant, node, victims)
                if len(victims) <= 1:  # Nodes that need no eviction came first.
                    break
        return best

    def assume(self, reclaim: Reclaim) -> None:
        for victim in reclaim.victims:
            held = self._accounting.pods.get(victim.key)
            if held and held.uid == victim.uid and not held.leaving:
                self._chosen[victim.key] = victim
                self._discount(victim)
        claimant = reclaim.claimant
        for resource, need in claimant.amounts.items():
            self._promised[reclaim.node, resource] += need
            self._unplaced[claimant.quota, resource] += need
            for quota in self._gating_quotas(claimant):
                self._used[quota.name, resource] += need

    def _gating_quotas(self, claimant: PodInfo) -> Iterable[Quota]:
        """Those whose max it has yet to pass. A pod that is past the gate counts in them already."""
        return self._snapshot.tree.quotas[claimant.quota].path() if claimant.waiting else ()

    def _is_going(self, pod: PodInfo) -> bool:
        return pod.key in self._chosen or is_leaving_soon(pod, self._now)

    def _discount(self, pod: PodInfo) -> None:
        self._over.get(pod.quota, Counter()).subtract(pod.amounts)
        for quota in self._snapshot.tree.quotas[pod.quota].path():
            self._used.subtract({(quota.name, resource): value for resource, value in pod.amounts.items()})

    def _gaps_under_max(self, claimant: PodInfo) -> Iterator[_Gap]:
        for quota in self._gating_quotas(claimant):
            for resource, need in claimant.amounts.items():
                if resource in quota.max and (gap := self._used[quota.name, resource] + need - quota.max[resource]) > 0:
                    yield _Gap(resource, gap, quota.name)

    def _gaps_on(self, node: str, claimant: PodInfo) -> list[_Gap] | None:
        usage, gaps = self._accounting.nodes.get(node), []
        needs = {resource: need for resource, need in claimant.amounts.items() if not resource.startswith("limits.")}
        if usage is None or any(need > usage.allocatable.get(resource, 0) for resource, need in needs.items()):
            return None
        going = [pod for pod in usage.pods.values() if self._is_going(pod)]
        for resource, need in needs.items():
            staying = usage.requested.get(resource, 0) - sum(pod.amounts.get(resource, 0) for pod in going)
            if (gap := staying + self._promised[node, resource] + need - usage.allocatable[resource]) > 0:
                gaps.append(_Gap(resource, gap))
        return gaps

    def _fewest(
        self, claimant: PodInfo, node: str, gaps: Sequence[_Gap], pods: Iterable[PodInfo], fewer_than: float
    ) -> tuple[PodInfo, ...] | None:
        if not gaps:
            return ()
        frees: dict[Key, tuple[PodInfo, list[int]]] = {}  # Each possible victim, and how much it frees of each gap.
        # Among equals: the lowest priority, then the youngest, which loses the least work.
        may_go = [pod for pod in pods if pod.quota != claimant.quota and self._may_go(pod)]
        may_go.sort(key=lambda pod: (bool(pod.node), self._runs_once(pod.key), pod.priority, -pod.created, pod.key))
        for pod in may_go:
            freed = [self._frees(pod, gap, node) for gap in gaps]
            if any(freed) and self._allowed([pod], gaps):
                frees[pod.key] = pod, freed

        def suffices(victims: Sequence[PodInfo]) -> bool:
            covered = all(sum(frees[pod.key][1][i] for pod in victims) >= gap.amount for i, gap in enumerate(gaps))
            return covered and self._allowed(victims, gaps)

        least = max(_least([freed[i] for _, freed in frees.values()], gap.amount) for i, gap in enumerate(gaps))
        if least >= fewer_than:
            return None
        candidates = [pod for pod, _ in frees.values()]
        for size in range(int(least), int(min(len(candidates) + 1, fewer_than))):
            for victims in itertools.combinations(candidates, size):
                if suffices(victims):
                    return victims
                self._sets -= 1
                if self._sets <= 0:
                    greedy = self._greedy(list(frees.values()), gaps, suffices)
                    return greedy if greedy and len(greedy) < fewer_than else None
        return None

    def _greedy(
        self,
        candidates: list[tuple[PodInfo, list[int]]],
        gaps: Sequence[_Gap],
        suffices: Callable[[Sequence[PodInfo]], bool],
    ) -> tuple[PodInfo, ...] | None:
        victims: list[PodInfo] = []
        missing = [gap.amount for gap in gaps]

        def worth(candidate: tuple[PodInfo, list[int]]) -> float:
            return sum(
                min(part, left) / gap.amount for part, left, gap in zip(candidate[1], missing, gaps, strict=True)
            )

        for pod, freed in sorted(candidates, key=worth, reverse=True):
            if worth((pod, freed)) and self._allowed([*victims, pod], gaps):
                victims.append(pod)
                missing = [max(0, left - part) for left, part in zip(missing, freed, strict=True)]
        if any(missing):
            return None
        for pod in victims[::-1]:
            if suffices(rest := [each for each in victims if each is not pod]):
                victims = rest
        return tuple(victims)

    def _may_go(self, pod: PodInfo) -> bool:
        free = pod.preemptible and not pod.leaving and pod.uid not in self._spared
        return free and pod.quota in self._over and pod.key not in self._chosen

    def _frees(self, pod: PodInfo, gap: _Gap, node: str) -> int:
        beneath = (quota.name for quota in self._snapshot.tree.quotas[pod.quota].path())
        helps = gap.quota in beneath if gap.quota else pod.node == node
        return pod.amounts.get(gap.resource, 0) if helps else 0

    def _borrowed(self, quota: str, gap: _Gap) -> int:
        """A pod with no node takes room under a max, but on no node."""
        return self._over[quota][gap.resource] + (0 if gap.quota else min(0, self._unplaced[quota, gap.resource]))

    def _allowed(self, victims: Sequence[PodInfo], gaps: Sequence[_Gap]) -> bool:
        """Each goes while its quota still borrows something that is missing. So the last can claim nothing back."""
        for name in {pod.quota for pod in victims}:
            own = [pod.amounts for pod in victims if pod.quota == name]
            if not any(_within(self._borrowed(name, gap), [a.get(gap.resource, 0) for a in own]) for gap in gaps):
                return False
        return pdb.allow(self._budgets_of(pod.key) for pod in (*self._chosen.values(), *victims))


def _within(borrowed: int, sizes: Sequence[int]) -> bool:
    """Whether the quota still borrows when the last and largest of these pods goes."""
    return min(sizes) > 0 and sum(sizes) - max(sizes) < borrowed


def _least(parts: Iterable[int], whole: int) -> float:
    """How many of the largest parts it takes."""
    sums = itertools.accumulate(sorted(parts, reverse=True))
    return next((count for count, total in enumerate(sums, 1) if total >= whole), math.inf)
