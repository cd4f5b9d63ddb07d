"""Evicts borrowers for pods that have waited too long, and keeps the freed room for those pods."""

import logging
from collections.abc import Iterator

from prometheus_client import Counter

from coloc.api import Unreachable
from coloc.api.eviction import Outcome
from coloc.chargeback.counters import QUOTA_RECLAIM
from coloc.errors import ColocError
from coloc.kube import pdb
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc.kube.placement import Placement
from coloc.quota import reads
from coloc.quota.borrowers import RECLAIM_BLOCKED
from coloc.quota.claimants import find_claimants, has_borrowers
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.reclaim import Reclaim, ReclaimPlanner
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.claimant import Claimant, name_of
from coloc_controller.quota.scheduler import Cycle, Reclaiming, Scheduler
from coloc_controller.runtime.manager import Manager

log = logging.getLogger(__name__)

_EVERY = 0.5
_AT_ONCE = 20  # Claimants in one pass. Each costs reads, and a search.
_SEARCH_FOR = 0.1  # Seconds of CPU, after which a pass begins no other search.
_REST_FACTOR = 9  # Searches that find nothing to do take at most a tenth of the time, since the gate shares the core.
_LOOK_AGAIN = 10  # At most, for a pod that no eviction would help.
_TO_BE_SEEN = 30
_SPARED_FOR = 60  # After an eviction was refused.


class ReclaimReconciler:
    """Follows the scheduler's cycles, and plans on a copy of its cache."""

    def __init__(self, manager: Manager, cache: QuotaCache, scheduler: Scheduler) -> None:
        self._manager, self._clock = manager, manager.clock
        self._cache, self._scheduler, self._evictor = cache, scheduler, manager.evictor
        self._budgets = manager.cache(DISRUPTION_BUDGETS).index(lambda budget: (budget.namespace,))
        self._cluster = manager.cluster
        self._claimants: dict[object, Claimant] = {}
        self._spared: dict[str, float] = {}  # By UID.
        self._just_evicted: list[tuple[PodInfo, float]] = []
        self._rest_until = 0.0
        self._evicted = Counter("coloc_quota_evictions", "Borrowers evicted.", ("quota",), registry=manager.registry)
        queue = manager.reconciler("quota-reclaim", self.reconcile, list)
        scheduler.decided.subscribe(lambda: queue.add(None, _EVERY))
        manager.leader.on_started_leading(self._forget)

    def reconcile(self, _: None) -> float | None:
        cycle = self._scheduler.latest
        due = self._due(cycle) if cycle else []
        plans = list(self._plan(due)) if due else []

        claimants = self._claimants.values()
        promised = {key: node for each in claimants for key, node in each.promised.items()}
        giving_back = frozenset(quota for each in claimants for quota in each.giving_back)
        self._scheduler.set_reclaiming(Reclaiming(giving_back, promised))
        for plan in plans:
            if not self._carry_out(plan) and (claimant := self._claimants.get(name_of(plan.group))):
                claimant.give_up()

        if promised:
            return _EVERY
        next_due = min((each.due for each in self._claimants.values()), default=None)
        return None if next_due is None else max(_EVERY, next_due - self._clock.now())

    def _forget(self) -> None:
        self._claimants = {}

    def _due(self, cycle: Cycle) -> list[PodGroup]:
        now = self._clock.now()
        self._spared = {uid: until for uid, until in self._spared.items() if until > now}
        found = {name_of(group): group for group in find_claimants(cycle.snapshot, cycle.decisions)}
        underway = {name: each for name, each in self._claimants.items() if each.follow_up(self._scheduler, now)}
        first = now + self._manager.config.quota.reclaim_after
        self._claimants = {name: self._claimants.get(name) or Claimant(first) for name in found} | underway
        # A cache that has fallen behind may show borrowers that have long gone.
        if not (self._manager.pods.current and self._manager.nodes.current) or now < self._rest_until:
            return []
        due = [name for name in found if name not in underway and self._claimants[name].due <= now]
        if due and not has_borrowers(cycle.snapshot):
            for name in due:
                self._put_off(self._claimants[name])
            return []
        # Those longest overdue, so that pods which nothing helps cannot keep the rest from their turn.
        return [found[name] for name in sorted(due, key=lambda name: self._claimants[name].due)[:_AT_ONCE]]

    def _plan(self, due: list[PodGroup]) -> Iterator[Reclaim]:
        began = self._clock.cpu_time()
        latest = self._scheduler.latest_with_pods()
        if latest is None:
            return
        (cycle, accounting), now = latest, self._clock.now()
        planner = ReclaimPlanner(cycle.snapshot, accounting, self._budgets_of, now, self._spared, self._runs_once)
        # A victim counts as gone before the watch shows that, also if its claimant has found a node meanwhile.
        self._just_evicted = [(victim, when) for victim, when in self._just_evicted if now < when + _TO_BE_SEEN]
        planner.assume_evicted(victim for victim, _ in self._just_evicted)
        for claimant in self._claimants.values():
            underway = claimant.follow_up(self._scheduler, now)
            if underway and underway.claimant.quota in cycle.snapshot.tree.quotas:
                planner.assume(underway)
        cluster = self._cluster()
        current = {name_of(group): group for group in find_claimants(cycle.snapshot, cycle.decisions)}
        fruitless = True
        for name in map(name_of, due):
            if name not in current or name not in self._claimants:
                continue
            group, claimant = current[name], self._claimants[name]
            plan = planner.plan_in(cluster, group, {pod.key: self._placement_of(pod) for pod in group.pods})
            if plan and self._may_proceed(claimant, plan, now):
                planner.assume(plan)
                if plan.victims:
                    claimant.begin(plan, self._scheduler, now)
                    fruitless = False
                    yield plan
            self._put_off(claimant)
            if self._clock.cpu_time() > began + _SEARCH_FOR:
                break
        if fruitless:
            self._rest_until = now + (self._clock.cpu_time() - began) * _REST_FACTOR

    def _placement_of(self, pod: PodInfo) -> Placement | None:
        try:
            return reads.placement_of(self._manager.api, pod.key)
        except ColocError as error:  # The other claimants go ahead.
            log.warning("cannot tell where a pod could run", extra={"key": pod.key, "error": str(error)})
            return None

    def _may_proceed(self, claimant: Claimant, plan: Reclaim, now: float) -> bool:
        """Disruption budgets delay a reclaim, but a tenant cannot keep what it has borrowed by writing one."""
        if not plan.budgets:
            return True
        patience = self._manager.config.quota.honor_budgets_for
        claimant.budgets_since = min(claimant.budgets_since, now)
        if now >= claimant.budgets_since + patience:
            return True
        names = ", ".join(f"poddisruptionbudget/{name} in {namespace}" for namespace, name in plan.budgets[:5])
        for info in plan.group.pods:
            if pod := self._cache.pod(info.key):
                message = f"The borrowers in its way are protected by {names}. After {patience} of that, they go anyway"
                self._manager.events.warning(PODS, pod, RECLAIM_BLOCKED, message)
        return False

    def _put_off(self, claimant: Claimant) -> None:
        claimant.due = self._clock.now() + min(_LOOK_AGAIN, self._manager.config.quota.reclaim_after)
        if claimant.underway is None:
            claimant.give_up()

    def _carry_out(self, plan: Reclaim) -> bool:
        """Whether the room is being made."""
        where = "" if plan.others else f" on {plan.node}"
        why = f"so that {plan.group} can run{where}, in room that quota {plan.claimant.quota} is entitled to"
        past_budgets = bool(plan.budgets)
        # One refusal half way would have cost the others their work for nothing.
        rehearsals = (self._evict(victim, why, past_budgets, dry_run=True) for victim in plan.victims[1:])
        if Outcome.BLOCKED in rehearsals:
            return False
        outcomes = set()
        for victim in plan.victims:
            outcomes.add(self._evict(victim, why, past_budgets))
            if Outcome.BLOCKED in outcomes:
                return False
        if Outcome.OBSERVED in outcomes:
            return False
        if Outcome.EVICTED in outcomes and (pod := self._cache.pod(plan.claimant.key)):
            self._manager.events.normal(PODS, pod, "Reclaiming", f"Evicted {', '.join(map(str, plan.victims))} {why}")
        return True

    def _evict(self, victim: PodInfo, why: str, past_budgets: bool, dry_run: bool = False) -> Outcome:
        events, pod = self._manager.events, self._cache.pod(victim.key)
        if pod is None or pod.metadata.uid != victim.uid:
            return Outcome.GONE
        if past_budgets and self._budgets_of(victim.key):
            why += f". Disruption budgets had delayed that for {self._manager.config.quota.honor_budgets_for}"
        try:
            for_job = f"quota {victim.quota} had borrowed; {why}"
            result = self._evictor.evict(pod, for_job, cause=QUOTA_RECLAIM, dry_run=dry_run, past_budgets=past_budgets)
            outcome, detail = result.outcome, result.detail
        except Unreachable as error:  # If it was evicted after all, the next plan sees it leaving.
            outcome, detail = Outcome.BLOCKED, str(error)
        if outcome is Outcome.BLOCKED:
            log.warning("cannot evict a borrower", extra={"key": victim.key, "error": detail})
            self._spared[victim.uid] = self._clock.now() + _SPARED_FOR
        elif outcome is Outcome.EVICTED and not dry_run:
            self._evicted.labels(victim.quota).inc()
            self._just_evicted.append((victim, self._clock.now()))
            events.warning(PODS, pod, "QuotaReclaimed", f"Quota {victim.quota} had borrowed. Evicted {why}")
        elif outcome is Outcome.OBSERVED and not dry_run:
            events.normal(PODS, pod, "WouldReclaim", f"Would be evicted {why}")
        return outcome

    def _runs_once(self, key: Key) -> bool:
        pod = self._cache.pod(key)
        return pod is not None and self._manager.jobs.runs_once(pod)

    def _budgets_of(self, key: Key) -> list[DisruptionBudget]:
        pod = self._cache.pod(key)
        return pdb.covering(self._budgets[pod.namespace], pod) if pod else []
