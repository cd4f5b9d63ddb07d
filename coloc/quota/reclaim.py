"""Taking room back: the fewest borrowers whose eviction lets an entitled pod run."""

import itertools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from coloc.kube import pdb
from coloc.kube.objects import Key
from coloc.kube.pdb import DisruptionBudget
from coloc.quota.pod_info import PodInfo
from coloc.quota.snapshot import Decisions, Snapshot, waiting_in

# A tenant picks its own grace period. A pod that will take longer than this to leave is not waited for.
PATIENCE = 120
_LATE = 10  # A pod that is still there this long after its grace period is stuck.
# The smallest set is searched for among this many for each pod. Beyond that, a set with no needless member will do.
_SETS = 20_000
_NODES_UNDER_MAX = 20  # Each node tried under a full max weighs every borrower beneath that max again.


@dataclass(frozen=True, slots=True)
class Reclaim:
    claimant: PodInfo
    node: str
    victims: tuple[PodInfo, ...]  # Empty if pods that are leaving already make the room.


@dataclass(frozen=True, slots=True)
class _Gap:
    """What is missing on a node, or under the max of a quota."""

    resource: str
    amount: int
    quota: str = ""


def claimants(room: Snapshot, verdicts: Decisions) -> list[PodInfo]:
    """The pods, gated or unschedulable, that wait for room to which their quota is entitled."""
    ledger = room.ledger
    stuck = [claim for claim in ledger.unschedulable.values() if not claim.leaving]
    blocked = [ledger.claims[key] for key, hold in verdicts.held.items() if hold.rule == "max" and not hold.hopeless]
    unplaced = _unplaced(room)
    return sorted((claim for claim in stuck + blocked if room.is_owed(claim, unplaced)), key=lambda claim: claim.turn)


def _unplaced(room: Snapshot) -> Counter[tuple[str, str]]:
    """Negative, by leaf and resource. Unschedulable pods count as used, but have got nothing."""
    correction: Counter[tuple[str, str]] = Counter()
    for claim in room.ledger.unschedulable.values():
        correction.subtract({(claim.quota, resource): need for resource, need in room.needs(claim)})
    return correction


def forecast(room: Snapshot) -> tuple[list[PodInfo], list[PodInfo]]:
    """Releases what fits, in the room's ledger. Returns that, and who could reclaim if the nodes prove full."""
    verdicts = room.admit(waiting_in(room.ledger))
    for claim in verdicts.released:
        room.ledger.put(claim.key, replace(claim, waiting=False, unschedulable=True))
    return verdicts.released, claimants(room, verdicts)


def leaves_soon(claim: PodInfo, now: float) -> bool:
    return now - _LATE < claim.deadline < now + PATIENCE


class Reclaimer:
    """Plans one claimant after another, each as if the earlier plans had been carried out."""

    def __init__(
        self,
        room: Snapshot,
        budgets_of: Callable[[Key], list[DisruptionBudget]],
        now: float,
        spared: Collection[str] = (),
    ) -> None:
        """`spared` has the UIDs of pods that cannot be evicted just now."""
        self._room, self._ledger, self._now, self._spared = room, room.ledger, now, spared
        self._budgets_of = cache(budgets_of)
        self._chosen: dict[Key, PodInfo] = {}
        self._promised: Counter[tuple[str, str]] = Counter()  # By node and resource.
        self._sets = 0
        self._unplaced = _unplaced(room)
        self._used = Counter({(name, r): value for name, used in room.used.items() for r, value in used.items()})
        self._over: dict[str, Counter[str]] = {}  # By leaf: how far it is above what it is entitled to.
        for name, account in self._ledger.accounts.items():
            over = Counter({r: account.used.get(r, 0) - shares[name].entitled for r, shares in room.shares.items()})
            if +over:
                self._over[name] = over
        self.has_borrowers = bool(self._over)
        for name in self._over:
            for claim in filter(self._is_going, self._ledger.accounts[name].admitted.values()):
                self._discount(claim)

    def plan(self, claimant: PodInfo, nodes: Iterable[str]) -> Reclaim | None:
        """`nodes` are those where it could run. None if no evictions would let it."""
        if not self._room.is_owed(claimant, self._unplaced):
            return None  # Earlier plans have used up the entitlement.
        under_max = list(self._gaps_under_max(claimant))
        sites = [(node, gaps) for node in nodes if (gaps := self._gaps_on(node, claimant)) is not None]
        sites.sort(key=lambda site: (sum(gap.amount / claimant.amounts[gap.resource] for gap in site[1]), site[0]))
        anywhere = [c for name in self._over for c in self._ledger.accounts[name].admitted.values() if under_max]
        best, self._sets = None, _SETS
        for node, gaps in sites[: _NODES_UNDER_MAX if under_max else None]:
            pods = anywhere if under_max else self._ledger.sites[node].claims.values()
            fewer_than = len(best.victims) if best else math.inf
            victims = self._fewest(claimant, node, gaps + under_max, pods, fewer_than)
            if victims is not None:
                best = Reclaim(claimant, node, victims)
                if len(victims) <= 1:  # Nodes that need no eviction came first.
                    break
        if best:
            self.assume(best)
        return best

    def assume(self, reclaim: Reclaim) -> None:
        for victim in reclaim.victims:
            held = self._ledger.claims.get(victim.key)
            if held and held.uid == victim.uid and not held.leaving:
                self._chosen[victim.key] = victim
                self._discount(victim)
        claimant = reclaim.claimant
        for resource, need in claimant.amounts.items():
            self._promised[reclaim.node, resource] += need
            self._unplaced[claimant.quota, resource] += need
            for quota in self._room.tree.quotas[claimant.quota].path() if claimant.waiting else ():
                self._used[quota.name, resource] += need

    def _is_going(self, claim: PodInfo) -> bool:
        return claim.key in self._chosen or leaves_soon(claim, self._now)

    def _discount(self, claim: PodInfo) -> None:
        self._over.get(claim.quota, Counter()).subtract(claim.amounts)
        for quota in self._room.tree.quotas[claim.quota].path():
            self._used.subtract({(quota.name, resource): value for resource, value in claim.amounts.items()})

    def _gaps_under_max(self, claimant: PodInfo) -> Iterator[_Gap]:
        for quota in self._room.tree.quotas[claimant.quota].path() if claimant.waiting else ():
            for resource, need in claimant.amounts.items():
                if resource in quota.max and (gap := self._used[quota.name, resource] + need - quota.max[resource]) > 0:
                    yield _Gap(resource, gap, quota.name)

    def _gaps_on(self, node: str, claimant: PodInfo) -> list[_Gap] | None:
        site, gaps = self._ledger.sites.get(node), []
        needs = {resource: need for resource, need in claimant.amounts.items() if not resource.startswith("limits.")}
        if site is None or any(need > site.allocatable.get(resource, 0) for resource, need in needs.items()):
            return None
        going = [claim for claim in site.claims.values() if self._is_going(claim)]
        for resource, need in needs.items():
            staying = site.requested.get(resource, 0) - sum(claim.amounts.get(resource, 0) for claim in going)
            if (gap := staying + self._promised[node, resource] + need - site.allocatable[resource]) > 0:
                gaps.append(_Gap(resource, gap))
        return gaps

    def _fewest(
        self, claimant: PodInfo, node: str, gaps: Sequence[_Gap], pods: Iterable[PodInfo], fewer_than: float
    ) -> tuple[PodInfo, ...] | None:
        if not gaps:
            return ()
        # Among equals: the lowest priority, then the youngest, which loses the least work.
        frees = {
            pod.key: (pod, freed)
            for pod in sorted(pods, key=lambda pod: (bool(pod.node), pod.priority, -pod.created, pod.key))
            if pod.quota != claimant.quota and self._may_go(pod)
            if any(freed := [self._frees(pod, gap, node) for gap in gaps])
            if self._allowed([pod], gaps)
        }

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
        beneath = (quota.name for quota in self._room.tree.quotas[pod.quota].path())
        return pod.amounts.get(gap.resource, 0) if (gap.quota in beneath if gap.quota else pod.node == node) else 0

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
    return min(sizes) > 0 and sum(sizes) - max(sizes) < borrowed


def _least(parts: Iterable[int], whole: int) -> float:
    """How many of the largest parts it takes."""
    sums = itertools.accumulate(sorted(parts, reverse=True))
    return next((count for count, total in enumerate(sums, 1) if total >= whole), math.inf)
