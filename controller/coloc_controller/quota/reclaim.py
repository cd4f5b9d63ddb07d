"""Evicts borrowers for pods that have waited too long, and keeps the freed room for those pods."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import Counter

from coloc.api import Unreachable
from coloc.errors import ColocError
from coloc.kube import pdb, placement
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc.quota import reads
from coloc.quota.pod_info import PodInfo
from coloc.quota.reclaim import Reclaim, ReclaimPlanner, borrowed, find_claimants, is_leaving_soon
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.scheduler import Cycle, Scheduler
from coloc_controller.runtime.evictor import Outcome
from coloc_controller.runtime.manager import Manager

log = logging.getLogger(__name__)

_EVERY = 0.5
_AT_ONCE = 20  # Claimants in one pass. Each costs reads, and a search.
_LOOK_AGAIN = 10  # At most, for a pod that no eviction would help.
_SPARED_FOR = 60  # After an eviction was refused.
_TO_BIND = 30  # The scheduler's longest back-off is 10 s.
_AFTER_FAILURE = 300  # Room was made and the pod did not take it. Doubles each time.


@dataclass(slots=True)
class _Claimant:
    """The timers of one pod that waits for room to which its quota is entitled."""

    due: float
    underway: Reclaim | None = None
    cleared: float = 0  # When a victim was last seen.
    failures: int = 0


class ReclaimReconciler:
    """Follows the scheduler's cycles, and plans on a copy of its cache."""

    def __init__(self, manager: Manager, cache: QuotaCache, scheduler: Scheduler) -> None:
        self._manager, self._clock = manager, manager.clock
        self._cache, self._scheduler, self._evictor = cache, scheduler, manager.evictor
        self._budgets = manager.cache(DISRUPTION_BUDGETS).index(lambda budget: (budget.namespace,))
        self._namespaces, self._pods_in = manager.namespaces, manager.pods_in_namespace
        # Both by UID.
        self._claimants: dict[str, _Claimant] = {}
        self._spared: dict[str, float] = {}
        self._evicted = Counter("coloc_quota_evictions", "Borrowers evicted.", ("quota",), registry=manager.registry)
        queue = manager.reconciler("quota-reclaim", self.reconcile, list)
        scheduler.decided.subscribe(lambda: queue.add(None, _EVERY))
        manager.leader.on_started_leading(self._forget)

    def reconcile(self, _: None) -> float | None:
        cycle = self._scheduler.latest
        due = self._due(cycle) if cycle else []
        plans = list(self._plan(self._nodes_for(due))) if due else []

        underway = [each.underway for each in self._claimants.values() if each.underway]
        self._scheduler.set_reclaiming_from({victim.quota for reclaim in underway for victim in reclaim.victims})
        for plan in plans:
            if not self._carry_out(plan) and (claimant := self._claimants.get(plan.claimant.uid)):
                claimant.underway = None

        if plans or underway:
            return _EVERY
        next_due = min((each.due for each in self._claimants.values()), default=None)
        return None if next_due is None else max(_EVERY, next_due - self._clock.now())

    def _forget(self) -> None:
        self._claimants = {}

    def _due(self, cycle: Cycle) -> list[PodInfo]:
        now = self._clock.now()
        self._spared = {uid: until for uid, until in self._spared.items() if until > now}
        found = find_claimants(cycle.snapshot, cycle.decisions)
        underway = {uid: each for uid, each in self._claimants.items() if self._follow_up(each, now)}
        first = now + self._manager.config.quota.reclaim_after
        self._claimants = {pod.uid: self._claimants.get(pod.uid) or _Claimant(first) for pod in found} | underway
        # A cache that has fallen behind may show borrowers that have long gone.
        if not (self._manager.pods.current and self._manager.nodes.current):
            return []
        due = [pod for pod in found if pod.uid not in underway and self._claimants[pod.uid].due <= now]
        if due and not borrowed(cycle.snapshot):
            self._put_off(due)
            return []
        # Those longest overdue, so that pods which nothing helps cannot keep the rest from their turn.
        return sorted(due, key=lambda pod: self._claimants[pod.uid].due)[:_AT_ONCE]

    def _follow_up(self, claimant: _Claimant, now: float) -> Reclaim | None:
        """Ends its reclaim if that has succeeded or failed. Returns it if it is still under way."""
        reclaim, claimant.underway = claimant.underway, None
        if reclaim is None:
            return None
        pod = self._current(reclaim.claimant)
        if pod is None or pod.node or pod.leaving or not pod.quota:
            return None
        leaving = [victim for victim in map(self._current, reclaim.victims) if victim and victim.leaving]
        if leaving:
            claimant.cleared = now
        if not all(is_leaving_soon(victim, now) for victim in leaving):
            return None  # Stuck. Others have to do.
        if now > claimant.cleared + _TO_BIND:
            claimant.due = now + _AFTER_FAILURE * 2**claimant.failures
            claimant.failures += 1
            return None
        claimant.underway = Reclaim(pod, reclaim.node, reclaim.victims)
        return claimant.underway

    def _current(self, pod: PodInfo) -> PodInfo | None:
        current = self._scheduler.pod_info(pod.key)
        return current if current and current.uid == pod.uid else None

    def _nodes_for(self, pods: list[PodInfo]) -> dict[str, list[str]]:
        """By UID, the nodes where each could run."""
        cluster = placement.Cluster(self._manager.nodes.list(), self._namespaces.list, self._pods_in.__getitem__)
        nodes: dict[str, list[str]] = {pod.uid: [] for pod in pods}
        for pod in pods:
            try:
                if found := reads.placement_of(self._manager.api, pod.key):
                    nodes[pod.uid] = found.nodes(cluster)
            except ColocError as error:  # The other claimants go ahead.
                log.warning("cannot tell where a pod could run", extra={"key": pod.key, "error": str(error)})
        return nodes

    def _plan(self, nodes: dict[str, list[str]]) -> Iterator[Reclaim]:
        latest = self._scheduler.latest_with_pods()
        if latest is None:
            return
        (cycle, accounting), now = latest, self._clock.now()
        planner = ReclaimPlanner(cycle.snapshot, accounting, self._budgets_of, now, self._spared, self._runs_once)
        for claimant in self._claimants.values():
            underway = self._follow_up(claimant, now)
            if underway and underway.claimant.quota in cycle.snapshot.tree.quotas:
                planner.assume(underway)
        for pod in find_claimants(cycle.snapshot, cycle.decisions):
            if pod.uid in nodes and pod.uid in self._claimants:
                self._put_off([pod])
                plan = planner.plan(pod, nodes[pod.uid])
                if plan and plan.victims:
                    self._claimants[pod.uid].underway, self._claimants[pod.uid].cleared = plan, now
                    yield plan

    def _put_off(self, pods: list[PodInfo]) -> None:
        due = self._clock.now() + min(_LOOK_AGAIN, self._manager.config.quota.reclaim_after)
        for pod in pods:
            self._claimants[pod.uid].due = due

    def _carry_out(self, plan: Reclaim) -> bool:
        """Whether the room is being made."""
        claimant = plan.claimant
        why = f"so that pod {claimant} can run on {plan.node}, in room that quota {claimant.quota} is entitled to"
        outcomes = set()
        for victim in plan.victims:
            outcomes.add(self._evict(victim, why))
            if Outcome.BLOCKED in outcomes:
                return False
        if Outcome.OBSERVED in outcomes:
            return False
        if Outcome.EVICTED in outcomes and (pod := self._cache.pod(claimant.key)):
            self._manager.events.normal(PODS, pod, "Reclaiming", f"Evicted {', '.join(map(str, plan.victims))} {why}")
        return True

    def _evict(self, victim: PodInfo, why: str) -> Outcome:
        events, pod = self._manager.events, self._cache.pod(victim.key)
        if pod is None or pod.metadata.uid != victim.uid:
            return Outcome.GONE
        try:
            result = self._evictor.evict(pod, f"quota {victim.quota} had borrowed; {why}")
            outcome, detail = result.outcome, result.detail
        except Unreachable as error:  # If it was evicted after all, the next plan sees it leaving.
            outcome, detail = Outcome.BLOCKED, str(error)
        if outcome is Outcome.EVICTED:
            self._evicted.labels(victim.quota).inc()
            events.warning(PODS, pod, "QuotaReclaimed", f"Quota {victim.quota} had borrowed. Evicted {why}")
        elif outcome is Outcome.OBSERVED:
            events.normal(PODS, pod, "WouldReclaim", f"Would be evicted {why}")
        elif outcome is Outcome.BLOCKED:
            log.warning("cannot evict a borrower", extra={"key": victim.key, "error": detail})
            self._spared[victim.uid] = self._clock.now() + _SPARED_FOR
        return outcome

    def _runs_once(self, key: Key) -> bool:
        pod = self._cache.pod(key)
        return pod is not None and self._manager.jobs.runs_once(pod)

    def _budgets_of(self, key: Key) -> list[DisruptionBudget]:
        pod = self._cache.pod(key)
        return pdb.covering(self._budgets[pod.namespace], pod) if pod else []
