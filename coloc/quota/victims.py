"""Which pods may be evicted for a quota, in what order, and how few of them cover what is missing."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, TypeVar

from coloc.kube import pdb
from coloc.kube.objects import Key
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.quantity import Amounts, summed, take_max
from coloc.quota.api import Passage
from coloc.quota.pods import BlockReason, PodGroup, PodInfo, by_gang
from coloc.quota.shares import Rank
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Quota

T = TypeVar("T")

_SETS = 2_000  # The smallest set is searched for among this many. Beyond that, a set with no needless member will do.
_REMEMBERED_FOR = 3600  # After a workload has last displaced a pod, or its back-off has ended.

VictimGroup = tuple[PodInfo, ...]  # What is evicted as one: a pod, or the preemptible pods of a gang.


@dataclass(frozen=True, slots=True)
class VictimFilter:
    """Whom a search may evict."""

    below: Rank
    displaces: bool = False  # Also less urgent pods of the preemptor's own team, whatever their rank.
    past_budgets: bool = True
    last_resort: bool = True
    gangs: bool = True


@dataclass(slots=True)
class _Displacer:
    until: float = 0  # It last displaced a pod then, or its back-off ends then.
    backoffs: int = 0
    displaced: bool = False  # Since its last back-off.


class DisplacementBackoff:
    """Holds back a workload that has displaced its team's pods, and has then been evicted for another team.

    Ranks keep teams from evicting each other in turns, but displacing ignores ranks. Any such cycle has a most urgent
    workload that displaces and is evicted again and again, so this ends them all.
    """

    def __init__(self, workload_of: Callable[[PodInfo], Hashable]) -> None:
        self._workload_of = workload_of
        self._displacers: dict[Hashable, _Displacer] = {}

    def record(self, preemptor: PodInfo, victims: Iterable[PodInfo], now: float, first_backoff: float) -> None:
        self._displacers = {key: each for key, each in self._displacers.items() if now < each.until + _REMEMBERED_FOR}
        for victim in victims:
            if victim.quota == preemptor.quota:
                each = self._displacers.setdefault(self._workload_of(preemptor), _Displacer())
                each.displaced, each.until = True, max(each.until, now)
            elif (found := self._displacers.get(self._workload_of(victim))) and found.displaced:
                found.displaced, found.until = False, now + first_backoff * 2**found.backoffs
                found.backoffs += 1

    def held_until(self, preemptor: PodGroup) -> float:
        found = self._displacers.get(self._workload_of(preemptor.first))
        return found.until if found and not found.displaced else -math.inf


class Candidates:
    """The preemptible pods that are past the gate, with each gang as one, and what speaks against evicting each."""

    def __init__(
        self,
        snapshot: Snapshot,
        slow_to_leave: Collection[PodInfo],
        budgets_of: Callable[[PodInfo], list[DisruptionBudget]],
        runs_once: Callable[[PodInfo], bool],
        spared: Collection[str],
    ) -> None:
        self._snapshot = snapshot
        self._slow_to_leave = {pod.uid for pod in slow_to_leave}
        self.spared = spared
        self._budgets_of = _by_pod(budgets_of)
        self._runs_once = _by_pod(runs_once)
        self._spent: list[list[DisruptionBudget]] = []
        self.on = cache(self._on)
        self.largest_on = cache(self._largest_on)

    def passes(self, allowed: VictimFilter, victim: VictimGroup) -> bool:
        """All of the filter but the rank, which depends on the other victims."""
        if (breaks_gang(victim[0]) and not allowed.gangs) or (not allowed.last_resort and self.ends_run(victim)):
            return False
        return allowed.past_budgets or not self.forbidding(victim)

    def ends_run(self, pods: Iterable[PodInfo]) -> bool:
        """Whether evicting them fails a Job or a whole application, which makes them the last resort."""
        return any(not pod.leaving and (pod.coordinator or self._runs_once(pod)) for pod in pods)

    def forbidding(self, pods: Iterable[PodInfo]) -> list[Key]:
        """The disruption budgets that would not let them all go."""
        budgets = [found for pod in pods if (found := self._budgets_of(pod))]
        return pdb.forbidding(budgets, self._spent) if budgets else []

    def spend_budgets(self, pod: PodInfo) -> None:
        if budgets := self._budgets_of(pod):
            self._spent.append(budgets)

    def most_within_budgets(self, node: str) -> int:
        """No more of the node's candidates than this can go."""
        most = 0
        left: dict[str, int] = {}  # By budget.
        for victim in self.on(node):
            if budgets := self._budgets_of(victim[0]):
                uid = budgets[0].metadata.uid
                left[uid] = left.get(uid, budgets[0].status.disruptions_allowed) - 1
                if left[uid] < 0:
                    continue
            most += 1
        return most

    def keys_on(self, node: str) -> set[Key]:
        """The pods that evictions on this node can remove. A gang's may be anywhere."""
        return {pod.key for victim in self.on(node) for pod in victim}

    def _on(self, node: str | None) -> list[VictimGroup]:
        """Those with a pod on the node, or all of them. The first are the best to evict."""
        return sorted(self._by_node.get(node, ()), key=self.order)

    def _largest_on(self, node: str) -> Amounts:
        """The most that any one of them frees there."""
        largest: Amounts = {}
        for victim in self.on(node):
            here = victim[0].amounts if len(victim) == 1 else summed(p.amounts for p in victim if p.node == node)
            take_max(largest, here)
        return largest

    @cached_property
    def _by_node(self) -> Mapping[str | None, list[VictimGroup]]:
        members: defaultdict[object, list[PodInfo]] = defaultdict(list)
        for pods in self._snapshot.admitted.values():
            for pod in pods.values():
                if pod.preemptible and (not pod.leaving or pod.uid in self._slow_to_leave):
                    members[pod.gang if breaks_gang(pod) else pod.uid].append(pod)
        by_node: defaultdict[str | None, list[VictimGroup]] = defaultdict(list)
        for victim in map(tuple, members.values()):
            if not (self.spared and any(pod.uid in self.spared for pod in victim)):
                for node in (None, *{pod.node for pod in victim}):
                    by_node[node].append(victim)
        return by_node

    def order(self, victim: VictimGroup) -> tuple[object, ...]:
        """The youngest loses the least work."""
        pod = victim[0]
        youngest = -pod.started, -pod.created
        return len(victim), not pod.leaving, bool(pod.node), self.ends_run(victim), pod.priority, youngest, pod.key


def victims_of_overrun(
    snapshot: Snapshot, candidates: Candidates, quota: Quota, enforced_since: Callable[[Quota], float]
) -> tuple[BlockReason | None, tuple[PodInfo, ...]]:
    """The first bound that the quota is past, and the evictions that bring it back within all, as far as any may go.

    Preemptible pods go first, and then services that missed the gate. A team's go only while it is past its min. Those
    that the later ones have made needless are then added back.
    """
    quotas = snapshot.tree.quotas
    pods = {key: pod for each in quota.subtree() for key, pod in snapshot.admitted[each.name].items()}

    # A pod that is older than a quota, an edit or a namespace's membership has missed nothing.
    since = max(map(enforced_since, (*quota.path(), *quota.subtree())))

    def missed_the_gate(pod: PodInfo) -> bool:
        return pod.passage == Passage.MISSED and pod.created > since and pod.uid not in candidates.spared

    def cost(victim: VictimGroup) -> tuple[object, ...]:
        pod = victim[0]
        rank = snapshot.ranking.of(
            pod.quota, {r: snapshot.used[pod.quota][r] for r in pod.amounts if r in snapshot.shares}
        )
        spared = rank is Rank.OWN_MIN, bool(candidates.forbidding(victim)), candidates.ends_run(victim)
        return not pod.preemptible, *spared, candidates.order(victim)

    def helps(victim: VictimGroup, overrun: BlockReason) -> bool:
        pod, resource = victim[0], overrun.resource
        if pod.key in snapshot.removed or not any(resource in each.amounts for each in victim):
            return False
        if overrun.rule != "max":
            return not pod.preemptible and overrun.quota in quotas[pod.quota].up_to_guarantor(resource)
        floor = snapshot.shares[resource][pod.quota].floor if resource in snapshot.shares else 0
        return (snapshot.used if pod.preemptible else snapshot.non_preemptible)[pod.quota][resource] > floor

    # Services may be past a min for good, so that has to be cheap to find out.
    is_past_max = any(overrun.rule == "max" for overrun in snapshot.overruns(quota))
    may_go = [victim for victim in candidates.on(None) if victim[0].key in pods] if is_past_max else []
    services = [pod for pod in pods.values() if not pod.preemptible]
    if any(map(missed_the_gate, services)):
        may_go += [group.pods for group in by_gang(services) if all(map(missed_the_gate, group.pods))]
    with snapshot.what_if():
        for pod in pods.values():
            # One with no node may never get one. An admin has meant one that is still marked as gated to run.
            if pod.leaving or not pod.node or pod.passage == Passage.GATED:
                snapshot.remove(pod)
        first, victims = next(snapshot.overruns(quota), None), []
        for victim in sorted(may_go, key=cost):
            if any(helps(victim, overrun) for overrun in snapshot.overruns(quota)):
                victims.append(victim)
                for pod in victim:
                    snapshot.remove(pod)
        left = list(snapshot.overruns(quota))
        victims = needed(snapshot, victims, lambda _victim: list(snapshot.overruns(quota)) != left)
    return first, tuple(itertools.chain(*victims))


def breaks_gang(pod: PodInfo) -> bool:
    return pod.member is not None and not pod.leaving


def needed(
    snapshot: Snapshot, victims: Sequence[VictimGroup], spoils: Callable[[VictimGroup], bool]
) -> list[VictimGroup]:
    """Adds the removed victims back in reverse order, and leaves each in the snapshot unless that `spoils` the plan."""
    kept = []
    for victim in reversed(victims):
        checkpoint = snapshot.checkpoint()
        for pod in victim:
            snapshot.add(pod)
        if spoils(victim):
            snapshot.undo(checkpoint)
            kept.append(victim)
    return kept[::-1]


class Part(NamedTuple):
    victim: VictimGroup
    frees: tuple[int, ...]  # Of each shortfall.


class SetCover:
    """Tries sets of victims by rising size, and goes over to a greedy choice once an attempt has tried too many."""

    def __init__(self) -> None:
        self._sets_left = _SETS

    def smallest(
        self,
        parts: Sequence[Part],
        missing: Sequence[int],
        allowed: Callable[[Sequence[VictimGroup]], bool],
        at_most: float,
    ) -> list[VictimGroup] | None:
        """Among equal sets, it prefers the earlier parts. A set with a subset that is not `allowed` is not."""
        least = max(_least((part.frees[n] for part in parts), amount) for n, amount in enumerate(missing))
        if least == math.inf or least > at_most:
            return None

        def suffices(chosen: Sequence[Part]) -> bool:
            covered = all(sum(part.frees[n] for part in chosen) >= amount for n, amount in enumerate(missing))
            return covered and allowed([part.victim for part in chosen])

        sizes = range(int(least), int(min(len(parts), at_most)) + 1)
        for chosen in itertools.chain.from_iterable(itertools.combinations(parts, size) for size in sizes):
            if suffices(chosen):
                return [part.victim for part in chosen]
            self._sets_left -= 1
            if self._sets_left <= 0:
                break
        else:
            return None
        greedy = _greedy(parts, missing, allowed)
        for spare in greedy[::-1]:
            rest = [part for part in greedy if part is not spare]
            if suffices(rest):
                greedy = rest
        return [part.victim for part in greedy] if 0 < len(greedy) <= at_most else None


def _greedy(
    parts: Sequence[Part], missing: Sequence[int], allowed: Callable[[Sequence[VictimGroup]], bool]
) -> list[Part]:
    """Empty if it finds no way."""
    chosen: list[Part] = []
    left = list(missing)

    def worth(part: Part) -> float:
        return sum(min(frees, rest) / whole for frees, rest, whole in zip(part.frees, left, missing, strict=True))

    for part in sorted(parts, key=worth, reverse=True):
        if worth(part) and allowed([each.victim for each in (*chosen, part)]):
            chosen.append(part)
            left = [max(0, rest - frees) for rest, frees in zip(left, part.frees, strict=True)]
            if not any(left):
                return chosen
    return []


def _least(parts: Iterable[int], whole: int) -> float:
    """How many of the largest parts it takes."""
    sums = itertools.accumulate(sorted(parts, reverse=True))
    return next((count for count, total in enumerate(sums, 1) if total >= whole), math.inf)


def _by_pod(look_up: Callable[[PodInfo], T]) -> Callable[[PodInfo], T]:
    """Remembers each answer. A PodInfo has no hash."""
    known: dict[Key, T] = {}

    def remembered(pod: PodInfo) -> T:
        if pod.key not in known:
            known[pod.key] = look_up(pod)
        return known[pod.key]

    return remembered
