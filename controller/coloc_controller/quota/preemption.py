"""Evicts for pods that have waited too long, and keeps the freed room for them. Ends the overruns of a max too."""

import contextlib
import logging
import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from prometheus_client import Counter

from coloc.api import Conflict, NotFound, Unreachable
from coloc.api.eviction import GONE, Blocker, EvictionResult, Outcome, blocked
from coloc.chargeback import QUOTA_RECLAIM
from coloc.errors import ColocError
from coloc.kube import pdb, pods
from coloc.kube.fit import Placement
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Pod, timestamp
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.pods import EVICTABLE
from coloc.kube.quantity import summed
from coloc.migration import kubevirt
from coloc.migration.kubevirt import INSTALLATIONS, INSTANCES
from coloc.quota import reads
from coloc.quota.api import RECLAIM_BLOCKED, Passage
from coloc.quota.pods import ROOM_KEPT_FOR, PodGroup, PodInfo, asks_to_be_preemptible
from coloc.quota.preemption import (
    LATE,
    Reclaim,
    ReclaimPlanner,
    Subject,
    find_overruns,
    find_preemptors,
    worth_a_search,
)
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Quota
from coloc.quota.victims import DisplacementBackoff
from coloc_controller.quota.cache import Growth, QuotaWatches
from coloc_controller.quota.scheduler import Cycle, Reclaiming, Scheduler
from coloc_controller.runtime.manager import Manager

log = logging.getLogger(__name__)

_EVERY = 0.5
_AT_ONCE = 20  # Preemptors in one pass. Each costs reads, and a search.
_SEARCH_FOR = 0.1  # Seconds of CPU, after which a pass begins no other search.
_REST_FACTOR = 9  # Searches that find nothing to do take at most a tenth of the time, since the gate shares the core.
_LOOK_AGAIN = 10  # At most, for a pod that no eviction would help.
_TO_BE_SEEN = 30
_SPARED_FOR = 60  # After an eviction was refused.
_AFTER_FAILURE = 300  # Room was made and the pod did not take it. Doubles each time.
_BACKOFF = 10  # Times `reclaimAfter`, for evictions that have undone themselves. Doubles each time.
_NOTICE = 60  # At least, between telling a borrower and overriding its budget.
_MOST_BUDGETS = 5  # In an Event.
_VMS_EVERY = 60  # VMs and KubeVirt's settings are not watched, and a strategy seldom changes.
_SETTLED_AFTER = 1.0  # For a moment, two pods may both count for a claim that they share.
_GRACE = 1  # A pod has only just got its devices, and its own grace period would let it keep them.


@dataclass(slots=True)
class _Progress:
    """One subject's timers, and the reclaim that is under way for it."""

    due: float
    underway: Reclaim | None = None
    began: float = 0
    cleared: float = 0  # When a victim was last seen.
    failures: int = 0  # Room was made, and stayed free.
    in_vain: int = 0
    budgets_since: float = math.inf  # When a disruption budget first stood in its way.
    told: dict[str, float] = field(default_factory=dict)  # When each namespace heard that its budgets will not last.
    unhelped: Key | None = None  # The preemptor, if the last search found nothing.
    # These two outlast a reclaim whose room was taken, until the next one.
    giving_back: frozenset[str] = frozenset()  # The quotas that may not borrow for its sake.
    promised: dict[Key, str] = field(default_factory=dict)

    def begin(self, reclaim: Reclaim, now: float) -> None:
        self.underway, self.began, self.cleared = reclaim, now, now
        self.giving_back |= {victim.quota for victim in reclaim.victims if reclaim.placements}
        self.promised = {pod.key: node for pod, node in reclaim.placements}

    def give_up(self) -> None:
        self.underway, self.giving_back, self.promised = None, frozenset(), {}

    def budgets_end(self, victim: PodInfo, patience: float) -> float:
        """They delay a reclaim, but a tenant cannot keep what it has borrowed by writing one."""
        return max(self.budgets_since + patience, self.told.get(victim.key[0], math.inf) + min(_NOTICE, patience))

    def follow_up(self, scheduler: Scheduler, now: float, max_grace: float) -> None:
        """Ends its reclaim if that has succeeded or failed."""
        if (reclaim := self.underway) is None:
            return
        current = ((scheduler.pod_info(pod.key, pod.uid), node) for pod, node in reclaim.placements)
        left = [(pod, node) for pod, node in current if pod and pod.quota and not (pod.node or pod.leaving)]
        victims = [pod for victim in reclaim.victims if (pod := scheduler.pod_info(victim.key, victim.uid))]
        leaving = [victim for victim in victims if victim.leaving]
        if leaving:
            self.cleared = now
        stuck = any(now > min(victim.deadline, self.began + max_grace) + LATE for victim in leaving)
        if not left or stuck:  # Others will do then.
            self.give_up()
        elif now > self.cleared + ROOM_KEPT_FOR:
            self.give_up()
            self.due = now + _AFTER_FAILURE * 2**self.failures
            self.failures += 1
        elif not victims and self._is_taken(left, scheduler):
            # Capacity has fallen, or a pod past the gate has got there first. Its quota's next one stays at the gate.
            self.underway, self.due = None, now
        else:
            self.underway = replace(reclaim, placements=tuple(left))

    def _is_taken(self, placements: list[tuple[PodInfo, str]], scheduler: Scheduler) -> bool:
        for node in {node for _, node in placements}:
            free = scheduler.room_on(node)
            needs = summed(pod.amounts for pod, where in placements if where == node)
            if any(free.get(resource, need) < need for resource, need in needs.items()):
                return True
        return False


@dataclass(slots=True)
class _Term:
    backoff: DisplacementBackoff
    progress: dict[object, _Progress] = field(default_factory=dict)  # By `_name_of` the subject.
    spared: dict[str, float] = field(default_factory=dict)  # Until when, by UID.
    just_evicted: list[tuple[PodInfo, float]] = field(default_factory=list)
    searched: dict[str, float] = field(default_factory=dict)  # When last, by quota.
    trimmed: dict[str, tuple[float, int]] = field(default_factory=dict)  # When last, and how often in vain before.
    rest_until: float = 0


class ReclaimReconciler:
    """Follows the scheduler's cycles, and plans on a copy of the latest snapshot."""

    def __init__(
        self, manager: Manager, scheduler: Scheduler, installed: Callable[[], float] = lambda: math.inf
    ) -> None:
        """`installed` tells since when the gate's webhook has existed."""
        self._installed = installed
        self._manager = manager
        self._clock = manager.clock
        self._scheduler = scheduler
        self._budgets = manager.budgets_in_namespace
        self._cluster = manager.cluster
        self._term = manager.leader.per_term(lambda: _Term(DisplacementBackoff(self._workload_of)))
        self._evicted = Counter("coloc_quota_evictions", "Borrowers evicted.", ("quota",), registry=manager.registry)
        queue = manager.singleton("quota-reclaim", self.reconcile)
        scheduler.decided.subscribe(lambda: queue.add(None, _EVERY))

    def reconcile(self) -> float | None:
        # 1. Plan for the preemptors that have waited long enough.
        term, cycle, plans = self._term.current, self._scheduler.await_latest(), []
        if cycle and (due := self._due(term, cycle)):
            plans = self._plan(term, cycle.snapshot, due)

        # 2. Close the gate to the victims' replacements.
        promised = {key: node for each in term.progress.values() for key, node in each.promised.items()}
        giving_back = frozenset(quota for each in term.progress.values() for quota in each.giving_back)
        unhelped = frozenset(each.unhelped for each in term.progress.values() if each.unhelped)
        self._scheduler.set_reclaiming(Reclaiming(giving_back, promised, unhelped))

        # 3. Evict.
        for progress, plan in plans:
            if not self._carry_out(progress, plan):
                progress.give_up()
            elif plan.overrun:  # Its next victims get their own notice.
                progress.budgets_since, progress.told = math.inf, {}

        if promised:
            return _EVERY
        next_due = min((each.due for each in term.progress.values()), default=None)
        return None if next_due is None else max(_EVERY, next_due - self._clock.now())

    def _due(self, term: _Term, cycle: Cycle) -> list[Subject]:
        now, config, snapshot = self._clock.now(), self._manager.config.quota, cycle.snapshot
        for progress in term.progress.values():
            progress.follow_up(self._scheduler, now, config.max_grace_period)
        underway = {name: each for name, each in term.progress.items() if each.underway}
        subjects = [*find_overruns(snapshot), *find_preemptors(snapshot, cycle.decisions)]
        found = {_name_of(each): each for each in subjects}

        def first_due(subject: Subject) -> float:
            """Without coloc, the scheduler would preempt at once for a pod that is held for its priority."""
            reason = cycle.decisions.blocked.get(subject.first.key) if isinstance(subject, PodGroup) else None
            return now if reason and reason.rule == "priority" else now + config.reclaim_after

        term.progress = {
            name: term.progress.get(name) or _Progress(first_due(found[name])) for name in found
        } | underway
        # A cache that has fallen behind may show borrowers that have long gone.
        if not (self._manager.pods.current and self._manager.nodes.current) or now < term.rest_until:
            return []
        due = {name: each for name, each in found.items() if name not in underway and term.progress[name].due <= now}
        preemptors = [each for each in due.values() if isinstance(each, PodGroup)]
        hopeful = set(map(_name_of, worth_a_search(snapshot, preemptors))) if preemptors else set()
        for preemptor in preemptors:
            if (name := _name_of(preemptor)) not in hopeful:
                self._put_off(term.progress[name], due.pop(name), None)
        # Quotas take turns, and then those longest overdue go first: pods which nothing helps must not hold up others.
        turns = {name: (term.searched.get(_quota_of(each), 0), term.progress[name].due) for name, each in due.items()}
        return [due[name] for name in sorted(due, key=turns.__getitem__)[:_AT_ONCE]]

    def _plan(self, term: _Term, snapshot: Snapshot, due: list[Subject]) -> list[tuple[_Progress, Reclaim]]:
        """Those to carry out."""
        began, now = self._clock.cpu_time(), self._clock.now()
        # A victim counts as gone before the watch shows that, also if its preemptor has found a node meanwhile.
        term.just_evicted = [(victim, when) for victim, when in term.just_evicted if now < when + _TO_BE_SEEN]
        term.spared = {uid: until for uid, until in term.spared.items() if until > now}
        planner = ReclaimPlanner(
            snapshot,
            now,
            budgets_of=self._budgets_of,
            runs_once=self._runs_once,
            spared=term.spared,
            max_grace=self._manager.config.quota.max_grace_period,
            enforced_since=self._enforced_since,
        )
        planner.assume_evicted(victim for victim, _ in term.just_evicted)
        for progress in term.progress.values():
            if progress.underway:
                planner.assume(progress.underway)

        def honors_budgets(subject: Subject, plan: Reclaim) -> bool:
            return not all(self._overrides(term.progress[_name_of(subject)], pod) for pod in self._protected(plan))

        plans = planner.plan_each(
            [self._held_back(term, each) if isinstance(each, PodGroup) else each for each in due],
            self._cluster(),
            self._placement_of,
            honors_budgets=honors_budgets,
            out_of_time=lambda: self._clock.cpu_time() > began + _SEARCH_FOR,
        )
        begun = []
        for subject, plan in zip(due, plans, strict=False):
            progress, term.searched[_quota_of(subject)] = term.progress[_name_of(subject)], now
            if plan and plan.delayed:
                names = (f"poddisruptionbudget/{name} in {where}" for where, name in plan.budgets[:_MOST_BUDGETS])
                self._report_delay(progress, plan, self._protected(plan), ", ".join(names))
            elif plan and plan.victims and (plan.placements or self._may_trim(term, _quota_of(subject), plan)):
                progress.begin(plan, now)
                begun.append((progress, plan))
                if plan.placements:
                    backoff = self._manager.config.quota.reclaim_after * _BACKOFF
                    term.backoff.record(plan.preemptor.first, plan.victims, now, backoff)
            self._put_off(progress, subject, plan)
        if not begun:
            term.rest_until = now + (self._clock.cpu_time() - began) * _REST_FACTOR
        return begun

    def _held_back(self, term: _Term, preemptor: PodGroup) -> PodGroup:
        if (until := term.backoff.held_until(preemptor)) <= self._clock.now():
            return preemptor
        message = "Its workload displaced less urgent pods and was then evicted for another team"
        self._warn(preemptor.first, "DisplacingPaused", f"{message}, so it displaces none until {timestamp(until)}")
        return preemptor.not_displacing()

    def _may_trim(self, term: _Term, quota: str, plan: Reclaim) -> bool:
        """If the last victims' replacements missed the gate too, the API server still cannot reach the webhook."""
        now, config = self._clock.now(), self._manager.config.quota
        last, in_vain = term.trimmed.get(quota, (0, 0))
        missed = (pod for pod in plan.victims if pod.passage == Passage.MISSED)
        replacement = next(
            (pod for pod in missed if int(last) <= pod.created <= last + config.max_grace_period + LATE), None
        )
        if replacement and now < (until := last + config.reclaim_after * _BACKOFF * 2**in_vain):
            message = f"It missed the gate of quota {quota}, as the pods evicted before it did"
            advice = f"None goes until {timestamp(until)}. Check the webhook with `kubectl coloc doctor`"
            self._warn(replacement, "GateMissedAgain", f"{message}. {advice}")
            return False
        term.trimmed[quota] = now, in_vain + 1 if replacement else 0
        return True

    def _put_off(self, progress: _Progress, subject: Subject, plan: Reclaim | None) -> None:
        if plan is None and progress.promised:  # Its room was taken for good, and would be again.
            progress.in_vain += 1
        pause = min(_LOOK_AGAIN, self._manager.config.quota.reclaim_after)
        progress.due = self._clock.now() + pause * 2**progress.in_vain
        unhelped = plan is None and isinstance(subject, PodGroup) and subject.first
        progress.unhelped = unhelped.key if unhelped and unhelped.waiting else None
        if progress.underway is None:
            progress.give_up()

    def _protected(self, plan: Reclaim) -> list[PodInfo]:
        return [pod for pod in plan.victims if any(budget.key in plan.budgets for budget in self._budgets_of(pod))]

    def _overrides(self, progress: _Progress, victim: PodInfo) -> bool:
        return self._clock.now() >= progress.budgets_end(victim, self._manager.config.quota.honor_budgets_for)

    def _report_delay(self, progress: _Progress, plan: Reclaim, protected: list[PodInfo], budgets: str) -> None:
        """Starts the time for which the budgets are honored, and tells both sides."""
        now, patience = self._clock.now(), self._manager.config.quota.honor_budgets_for
        progress.budgets_since = min(progress.budgets_since, now)
        message = f"The borrowers in its way are protected by {budgets}. After {patience} of that, they go anyway"
        for info, _ in plan.placements:
            self._warn(info, RECLAIM_BLOCKED, message)
        for victim in protected:
            progress.told.setdefault(victim.key[0], now)
            when = timestamp(progress.budgets_end(victim, patience))
            message = f"From {when}, it may be deleted in spite of its PodDisruptionBudget, {_why(plan)}"
            self._warn(victim, "BudgetWillBeOverridden", message)

    def _warn(self, info: PodInfo, reason: str, message: str) -> None:
        if pod := self._scheduler.pod(info):
            self._manager.events.warning(PODS, pod, reason, message)

    def _carry_out(self, progress: _Progress, plan: Reclaim) -> bool:
        """Whether the room is being made."""
        # One refusal half way would have cost the others their work for nothing.
        calls = [(victim, True) for victim in plan.victims[1:]] + [(victim, False) for victim in plan.victims]
        outcomes = set()
        for victim, dry_run in calls:
            result = self._evict(victim, plan, past_budgets=self._overrides(progress, victim), dry_run=dry_run)
            if result.outcome is Outcome.BLOCKED:
                log.warning("cannot evict a borrower", extra={"key": victim.key, "error": result.detail})
                until = self._clock.now() + _SPARED_FOR
                # The cache may not show the budget: it holds only a part of a pod with very many labels.
                if result.blocker in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS):
                    self._report_delay(progress, plan, [victim], f"a PodDisruptionBudget in {victim.key[0]}")
                    until = min(until, progress.budgets_end(victim, self._manager.config.quota.honor_budgets_for))
                self._term.current.spared[victim.uid] = until
                return False
            if not dry_run:
                outcomes.add(result.outcome)
        if Outcome.EVICTED in outcomes and plan.placements and (pod := self._scheduler.pod(plan.preemptor.first)):
            message = f"Evicted {', '.join(map(str, plan.victims))} {_why(plan)}"
            self._manager.events.normal(PODS, pod, "Reclaiming", message)
        return Outcome.OBSERVED not in outcomes

    def _evict(self, victim: PodInfo, plan: Reclaim, *, past_budgets: bool, dry_run: bool) -> EvictionResult:
        config, pod, why = self._manager.config.quota, self._scheduler.pod(victim), _why(plan)
        if pod is None:
            return GONE
        if past_budgets:
            why += f". Disruption budgets had delayed that for {config.honor_budgets_for}"
        if plan.overrun:
            cause = "was over its bounds"
        else:
            cause = "had more urgent work" if victim.quota == plan.preemptor.first.quota else "had borrowed"
        own_grace = pod.metadata.deletion_grace_period_seconds or pod.spec.termination_grace_period_seconds
        try:
            result = self._manager.evictor.evict(
                pod,
                f"quota {victim.quota} {cause}; {why}",
                cause=QUOTA_RECLAIM,
                dry_run=dry_run,
                grace=math.ceil(config.max_grace_period) if own_grace > config.max_grace_period else None,
                past_budgets=past_budgets,
            )
        except Unreachable as error:  # If it was evicted after all, the next plan sees it leaving.
            return blocked(Blocker.REFUSED, str(error))
        if result.outcome is Outcome.EVICTED and not dry_run:
            self._evicted.labels(victim.quota).inc()
            self._term.current.just_evicted.append((victim, self._clock.now()))
            self._manager.events.warning(PODS, pod, "QuotaReclaimed", f"Quota {victim.quota} {cause}. Evicted {why}")
        elif result.outcome is Outcome.OBSERVED and not dry_run:
            self._manager.events.normal(PODS, pod, "WouldReclaim", f"Would be evicted {why}")
        return result

    def _enforced_since(self, quota: Quota) -> float:
        """The tree has the status of when it was built. A status may also be left from an earlier install."""
        stored = self._manager.quota_trees.cache.get(quota.name)
        return max(quota.enforced_since(stored.status), self._installed()) if stored else math.inf

    def _placement_of(self, key: Key) -> Placement | None:
        try:
            return reads.placement_of(self._manager.api, key)
        except ColocError as error:  # The other preemptors go ahead.
            log.warning("cannot tell where a pod could run", extra={"key": key, "error": str(error)})
            return None

    def _workload_of(self, info: PodInfo) -> tuple[str, str]:
        """A namespace's pods with no owner count as one, since something else may make them anew."""
        pod = self._scheduler.pod(info)
        return info.key[0], pod.controller.uid if pod and pod.controller else ""

    def _runs_once(self, info: PodInfo) -> bool:
        pod = self._scheduler.pod(info)
        return pod is not None and self._manager.jobs.runs_once(pod)

    def _budgets_of(self, info: PodInfo) -> list[DisruptionBudget]:
        pod = self._scheduler.pod(info)
        return pdb.covering(self._budgets[pod.namespace], pod) if pod else []


class EvictableVmReconciler:
    """Keeps the annotation `coloc.dev/vm-evictable` true to each VM's evictionStrategy.

    Only the launcher of a VM that an eviction stops can be preemptible.
    """

    def __init__(self, manager: Manager) -> None:
        self._pods = manager.pods
        self._api = manager.housekeeping  # In observe mode too, or `quota` would show the wrong borrowers.
        concerned = manager.pods.subset(_is_concerned)
        queue = manager.reconciler("evictable-vm", self.reconcile, lambda: [pod.key for pod in concerned])
        queue.watch(
            manager.pods,
            lambda pod: [pod.key] if _is_concerned(pod) else [],
            inputs=lambda pod: (pod.labels, pod.annotations),
        )

    def reconcile(self, key: Key) -> float | None:
        namespace, name = key
        pod = self._pods.get(name, namespace)
        if pod is None or not _is_concerned(pod):
            return None
        name_of_vm = pod.annotations.get(kubevirt.DOMAIN, "")
        instance = self._api.find(INSTANCES, name_of_vm, namespace) if kubevirt.is_name(name_of_vm) else None
        # A pod that has borrowed must not get to keep the room by losing its VM, or by naming another.
        if instance is None or instance.metadata.uid != pod.labels.get(kubevirt.CREATED_BY):
            return _VMS_EVERY
        installations = [] if instance.spec.eviction_strategy else self._api.list(INSTALLATIONS)
        wanted = "true" if kubevirt.eviction_stops(instance, installations) else None
        if pod.annotations.get(EVICTABLE) != wanted:
            patch = {"metadata": {"uid": pod.metadata.uid, "annotations": {EVICTABLE: wanted}}}
            with contextlib.suppress(NotFound):
                self._pods.patch(self._api, pod, patch)
        return _VMS_EVERY


class ClaimGrowthReconciler:
    """Deletes a pod whose device claims have grown past what its quota allows. Its replacement comes to the gate.

    A pod's claim or template can be replaced by a larger one after its gate is lifted, and no gate can be put back.
    """

    def __init__(self, manager: Manager, watches: QuotaWatches, scheduler: Scheduler) -> None:
        self._manager = manager
        self._scheduler = scheduler
        queue = manager.reconciler("quota-swap", self.reconcile)
        watches.on_growth = lambda growth: queue.add(growth, _SETTLED_AFTER)

    def reconcile(self, growth: Growth) -> float | None:
        if (cycle := self._scheduler.await_latest()) is None:  # The pod may not have been counted anew yet.
            return _SETTLED_AFTER
        info = self._scheduler.pod_info(growth.key, growth.uid)
        pod = self._scheduler.pod(info) if info else None
        if not (pod and info) or self._manager.config.observing:
            return None
        if passed := _bound_passed(cycle.snapshot, info, growth.resources):
            with contextlib.suppress(Conflict, NotFound):
                self._manager.api.delete(PODS, pod.name, pod.namespace, uid=growth.uid, grace=_GRACE)
                message = f"Deleted: its device claims grew after it was admitted, past {passed}."
                self._manager.events.warning(PODS, pod, "ClaimOutgrewQuota", message)
        return None


def _quota_of(subject: Subject) -> str:
    return subject.first.quota if isinstance(subject, PodGroup) else subject.name


def _name_of(subject: Subject) -> object:
    """A gang stays the same preemptor as its pods come and go."""
    return (subject.name,) if isinstance(subject, Quota) else subject.first.gang or subject.first.uid


def _why(plan: Reclaim) -> str:
    if plan.overrun:
        return f"to get back within {plan.purpose}"
    where = f" on {plan.node}" if len(plan.placements) == 1 else ""
    return f"so that {plan.preemptor} can run{where}, in room that quota {plan.preemptor.first.quota} is entitled to"


def _is_concerned(pod: Pod) -> bool:
    return pods.is_launcher(pod) and not pod.finished and asks_to_be_preemptible(pod)


def _bound_passed(snapshot: Snapshot, pod: PodInfo, resources: frozenset[str]) -> str:
    leaf = snapshot.tree.quotas.get(pod.quota)
    if leaf is None:
        return ""
    for over in (each for quota in leaf.path() for each in snapshot.overruns(quota) if each.resource in resources):
        if over.rule == "max":
            return f"the max of {over.resource} in quota {over.quota}"
        if over.rule == "min" and not pod.preemptible and over.quota in leaf.up_to_guarantor(over.resource):
            return f"the min of {over.resource} in quota {over.quota}, which only preemptible pods may pass"
    return ""
