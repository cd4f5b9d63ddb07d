"""Evicts borrowers for pods that have waited too long, and keeps the freed room for those pods."""

import contextlib
import logging
import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from prometheus_client import Counter

from coloc.api import Conflict, NotFound, Unreachable
from coloc.api.eviction import Outcome
from coloc.chargeback import QUOTA_RECLAIM
from coloc.errors import ColocError
from coloc.kube import pdb, pods
from coloc.kube.fit import Placement
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Pod
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc.kube.pods import EVICTABLE
from coloc.kube.quantity import summed
from coloc.migration import kubevirt
from coloc.migration.kubevirt import INSTALLATIONS, INSTANCES
from coloc.quota import reads
from coloc.quota.pods import PodGroup, PodInfo, asks_to_be_preemptible
from coloc.quota.preemption import (
    RECLAIM_BLOCKED,
    Reclaim,
    ReclaimPlanner,
    find_claimants,
    has_borrowers,
    is_leaving_soon,
)
from coloc.quota.snapshot import Snapshot
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.scheduler import Cycle, Reclaiming, Scheduler
from coloc_controller.runtime.manager import Manager

# One pod or gang that waits for room to which its quota is entitled, and how its reclaim is going.


_TO_BIND = 30  # The scheduler's longest back-off is 10 s.
_AFTER_FAILURE = 300  # Room was made and the pod did not take it. Doubles each time.


@dataclass(slots=True)
class Claimant:
    """Its timers, and the reclaim that is under way for it."""

    due: float
    underway: Reclaim | None = None
    cleared: float = 0  # When a victim was last seen.
    failures: int = 0
    budgets_since: float = math.inf  # When a disruption budget first stood in its way.
    residents: frozenset[str] = frozenset()  # The UIDs of the pods on its nodes, when the reclaim began.
    # These two outlast a reclaim whose room was taken, until the next one.
    giving_back: frozenset[str] = frozenset()  # The quotas that may not borrow for its sake.
    promised: dict[Key, str] = field(default_factory=dict)

    def begin(self, reclaim: Reclaim, scheduler: Scheduler, now: float) -> None:
        self.underway, self.cleared = reclaim, now
        self.residents = frozenset(
            uid for pod, node in reclaim.placements for uid in (pod.uid, *scheduler.room_on(node)[1])
        )
        self.giving_back |= {victim.quota for victim in reclaim.victims}
        self.promised = {pod.key: node for pod, node in reclaim.placements}

    def give_up(self) -> None:
        self.underway, self.giving_back, self.promised = None, frozenset(), {}

    def follow_up(self, scheduler: Scheduler, now: float) -> Reclaim | None:
        """Ends its reclaim if that has succeeded or failed. Returns it if it is still under way."""
        if (reclaim := self.underway) is None:
            return None
        current = ((_current(pod, scheduler), node) for pod, node in reclaim.placements)
        left = [(pod, node) for pod, node in current if pod and pod.quota and not (pod.node or pod.leaving)]
        victims = [pod for victim in reclaim.victims if (pod := _current(victim, scheduler))]
        leaving = [victim for victim in victims if victim.leaving]
        if leaving:
            self.cleared = now
        if not left or not all(is_leaving_soon(victim, now) for victim in leaving):  # If one is stuck, others will do.
            self.give_up()
        elif now > self.cleared + _TO_BIND:
            self.give_up()
            self.due = now + _AFTER_FAILURE * 2**self.failures
            self.failures += 1
        elif not victims and _is_taken(left, self.residents, scheduler):
            # A pod that was past the gate already has got there first. Its quota's next one stays at the gate.
            self.underway, self.due = None, now
        else:
            self.underway = replace(reclaim, claimant=left[0][0], node=left[0][1], others=tuple(left[1:]))
        return self.underway


def name_of(group: PodGroup) -> object:
    """A gang stays the same claimant as its pods come and go."""
    first = group.pods[0]
    return first.gang or first.uid


def _current(pod: PodInfo, scheduler: Scheduler) -> PodInfo | None:
    current = scheduler.pod_info(pod.key)
    return current if current and current.uid == pod.uid else None


def _is_taken(placements: list[tuple[PodInfo, str]], residents: frozenset[str], scheduler: Scheduler) -> bool:
    for node in {node for _, node in placements}:
        free, uids = scheduler.room_on(node)
        needs = summed(pod.amounts for pod, where in placements if where == node)
        if uids - residents and any(free.get(r, n) < n for r, n in needs.items()):
            return True
    return False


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


# Marks the launchers of VMs that an eviction stops. Only those can be preemptible.


_RECHECK_SECONDS = 60  # VMs and KubeVirt's settings are not watched, and a strategy seldom changes.


class EvictableVmReconciler:
    """Keeps the annotation `coloc.dev/vm-evictable` true to each VM's evictionStrategy."""

    def __init__(self, manager: Manager) -> None:
        self._pods = manager.pods
        self._api = manager.housekeeping  # In observe mode too, or `quota` would show the wrong borrowers.
        concerned = manager.pods.subset(_is_concerned)
        self._queue = manager.reconciler("evictable-vm", self.reconcile, lambda: [pod.key for pod in concerned])
        manager.pods.on_change(self._changed)

    def reconcile(self, key: Key) -> float | None:
        namespace, name = key
        pod = self._pods.get(name, namespace)
        if pod is None or not _is_concerned(pod):
            return None
        name_of_vm = pod.annotations.get(kubevirt.DOMAIN, "")
        instance = self._api.find(INSTANCES, name_of_vm, namespace) if kubevirt.is_name(name_of_vm) else None
        # A pod that has borrowed must not get to keep the room by losing its VM, or by naming another.
        if instance is None or instance.metadata.uid != pod.labels.get(kubevirt.CREATED_BY):
            return _RECHECK_SECONDS
        installations = [] if instance.spec.eviction_strategy else self._api.list(INSTALLATIONS)
        wanted = "true" if kubevirt.eviction_stops(instance, installations) else None
        if pod.annotations.get(EVICTABLE) != wanted:
            patch = {"metadata": {"uid": pod.metadata.uid, "annotations": {EVICTABLE: wanted}}}
            with contextlib.suppress(NotFound):
                self._pods.assume(self._api.patch(PODS, name, patch, namespace))
        return _RECHECK_SECONDS

    def _changed(self, old: Pod | None, new: Pod | None) -> None:
        if new is None or not _is_concerned(new):
            return
        if old is None or (old.labels, old.annotations) != (new.labels, new.annotations):
            self._queue.add(new.key)


def _is_concerned(pod: Pod) -> bool:
    return pods.is_launcher(pod) and not pod.finished and asks_to_be_preemptible(pod)


# A pod's claim or template can be replaced by a larger one after its gate is lifted, and no gate can be put back.


_SETTLED_AFTER = 1.0  # For a moment, two pods may both count for a claim that they share.
_GRACE = 1  # It has only just got its devices, and its own grace period would let it keep them.

Growth = tuple[Key, str, frozenset[str]]  # A pod, its UID, and the resources that it has more of.


class SwapReconciler:
    """Deletes a pod whose claims have grown past what its quota allows. Its replacement comes to the gate."""

    def __init__(self, manager: Manager, cache: QuotaCache, scheduler: Scheduler) -> None:
        self._manager, self._scheduler = manager, scheduler
        queue = manager.reconciler("quota-swap", self.reconcile, list[Growth])
        cache.claims.on_growth(lambda pod, more: queue.add((pod.key, pod.metadata.uid, more), _SETTLED_AFTER))

    def reconcile(self, growth: Growth) -> float | None:
        key, uid, resources = growth
        info, cycle = self._scheduler.pod_info(key), self._scheduler.latest
        pod = self._manager.pods.get(key[1], key[0])
        if not (pod and info) or info.uid != uid or self._manager.config.observing:
            return None
        if cycle is None:
            return _SETTLED_AFTER
        if passed := _passed(cycle.snapshot, info, resources):
            with contextlib.suppress(Conflict, NotFound):
                self._manager.api.delete(PODS, pod.name, pod.namespace, uid=uid, grace=_GRACE)
                message = f"Deleted: its device claims grew after it was admitted, past {passed}."
                self._manager.events.warning(PODS, pod, "ClaimOutgrewQuota", message)
        return None


def _passed(snapshot: Snapshot, pod: PodInfo, resources: frozenset[str]) -> str:
    leaf = snapshot.tree.quotas.get(pod.quota)
    if leaf is None:
        return ""
    for resource in sorted(resources & snapshot.tree.of_pods):
        for quota in leaf.path():
            if resource in quota.max and snapshot.used[quota.name][resource] > quota.max[resource]:
                return f"the max of {resource} in quota {quota.name}"
        if not pod.preemptible and (reason := snapshot.beyond_min(leaf, resource, 0)):
            return f"the min of {resource} in quota {reason.quota}, which only preemptible pods may pass"
    return ""
