"""Evicts borrowers for pods that have waited too long, and keeps the freed room for those pods."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass

from prometheus_client import Counter

from coloc.errors import ColocError
from coloc.kube import pdb, placement
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc.quota import reads
from coloc.quota.accounting import Accounting
from coloc.quota.pod_info import PodInfo
from coloc.quota.reclaim import Reclaim, Reclaimer, claimants, leaves_soon
from coloc_controller.quota.scheduler import Cycle, Scheduler
from coloc_controller.runtime.evictor import Outcome
from coloc_controller.runtime.manager import Manager

log = logging.getLogger(__name__)

_EVERY = 0.5
_AT_ONCE = 20  # Claimants in one pass. Planning holds up the lifting of gates.
_LOOK_AGAIN = 10  # At most, for a pod that no eviction would help.
_SPARED_FOR = 60  # After an eviction was refused.
_TO_BIND = 30  # The scheduler's longest back-off is 10 s.
_AFTER_FAILURE = 300  # Room was made and the pod did not take it. Doubles each time.


@dataclass(slots=True)
class _Case:
    """One claimant."""

    due: float
    underway: Reclaim | None = None
    cleared: float = 0  # When a victim was last seen.
    failures: int = 0


class ReclaimReconciler:
    def __init__(self, manager: Manager, rounds: Scheduler) -> None:
        self._clock = manager.clock
        self._manager, self._rounds = manager, rounds
        self._budgets = manager.cache(DISRUPTION_BUDGETS).index(lambda budget: (budget.namespace,))
        self._namespaces, self._pods_in = manager.namespaces, manager.pods_in_namespace
        self._cases: dict[str, _Case] = {}  # By UID.
        self._spared: dict[str, float] = {}
        self._evicted = Counter("coloc_quota_evictions", "Borrowers evicted.", ("quota",), registry=manager.registry)
        queue = manager.reconciler("quota-reclaim", self.reconcile, list)
        rounds.after_each(lambda: queue.add(None, _EVERY))
        manager.leader.on_started_leading(self._forget)

    def reconcile(self, _: None) -> float | None:
        with self._rounds.lock:
            due = self._due(self._rounds.latest) if self._rounds.latest else []
        cluster = placement.Cluster(
            self._manager.nodes.list() if due else [], self._namespaces.list, self._pods_in.__getitem__
        )
        nodes = {claim.uid: self._nodes_for(claim, cluster) for claim in due}
        with self._rounds.lock:
            plans = list(self._plan(self._rounds.latest, nodes)) if self._rounds.latest and nodes else []
            self._hold_back_replacements()
        for plan in plans:
            self._carry_out(plan)
        waits = [_EVERY if case.underway else case.due - self._clock.now() for case in self._cases.values()]
        return max(_EVERY, min(waits)) if waits else None

    def _forget(self) -> None:
        self._cases = {}

    def _due(self, outcome: Cycle) -> list[PodInfo]:
        now, ledger = self._clock.now(), outcome.room.ledger
        self._spared = {uid: until for uid, until in self._spared.items() if until > now}
        found = claimants(outcome.room, outcome.verdicts)
        underway = {uid: case for uid, case in self._cases.items() if self._is_still_underway(case, ledger, now)}
        first = now + self._manager.config.quota.reclaim_after
        self._cases = {claim.uid: self._cases.get(claim.uid) or _Case(first) for claim in found} | underway
        # A cache that has fallen behind may show borrowers that have long gone.
        if not (self._manager.pods.current and self._manager.nodes.current):
            return []
        due = [claim for claim in found if claim.uid not in underway and self._cases[claim.uid].due <= now]
        if due and not Reclaimer(outcome.room, self._budgets_of, now).has_borrowers:
            self._put_off(due)
            return []
        # Those longest overdue, so that pods which nothing helps cannot keep the rest from their turn.
        return sorted(due, key=lambda claim: self._cases[claim.uid].due)[:_AT_ONCE]

    def _nodes_for(self, claim: PodInfo, cluster: placement.Cluster) -> list[str]:
        try:
            found = reads.placement_of(self._manager.api, claim.key)
            return found.nodes(cluster) if found else []
        except ColocError as error:  # The other claimants go ahead.
            log.warning("cannot tell where a pod could run", extra={"key": claim.key, "error": str(error)})
            return []

    def _is_still_underway(self, case: _Case, ledger: Accounting, now: float) -> bool:
        if case.underway is None:
            return False
        claimant, node, victims = _current(ledger, case.underway.claimant), case.underway.node, case.underway.victims
        left = [claim for victim in victims if (claim := _current(ledger, victim))]
        case.underway = None
        if claimant is None or claimant.node or claimant.leaving or not claimant.quota:
            return False
        if any(victim.leaving for victim in left):
            case.cleared = now
        if any(victim.leaving and not leaves_soon(victim, now) for victim in left):
            return False  # Stuck. Others have to do.
        if now > case.cleared + _TO_BIND:
            case.due, case.failures = now + _AFTER_FAILURE * 2**case.failures, case.failures + 1
            return False
        case.underway = Reclaim(claimant, node, victims)
        return True

    def _plan(self, outcome: Cycle, nodes: dict[str, list[str]]) -> Iterator[Reclaim]:
        now, ledger = self._clock.now(), outcome.room.ledger
        reclaimer = Reclaimer(outcome.room, self._budgets_of, now, self._spared)
        for case in self._cases.values():
            if self._is_still_underway(case, ledger, now) and case.underway:
                reclaimer.assume(case.underway)
        for claim in claimants(outcome.room, outcome.verdicts):
            if claim.uid in nodes and claim.uid in self._cases:
                self._put_off([claim])
                plan = reclaimer.plan(claim, nodes[claim.uid])
                if plan and plan.victims:
                    if not self._manager.config.observing:
                        self._cases[claim.uid].underway, self._cases[claim.uid].cleared = plan, now
                    yield plan

    def _put_off(self, claims: list[PodInfo]) -> None:
        for claim in claims:
            self._cases[claim.uid].due = self._clock.now() + min(_LOOK_AGAIN, self._manager.config.quota.reclaim_after)

    def _hold_back_replacements(self) -> None:
        yielding = {victim.quota for case in self._cases.values() if case.underway for victim in case.underway.victims}
        if yielding != self._rounds.yielding:
            self._rounds.yielding = yielding
            self._rounds.wake()

    def _carry_out(self, plan: Reclaim) -> None:
        events, claimant = self._manager.events, plan.claimant
        why = f"so that pod {claimant} can run on {plan.node}, in room that quota {claimant.quota} is entitled to"
        for victim in plan.victims:
            pod = self._rounds.books.pod(victim.key)
            if pod is None or pod.metadata.uid != victim.uid:
                continue
            result = self._manager.evictor.evict(pod)
            if result.outcome is Outcome.OBSERVED:
                events.normal(PODS, pod, "WouldReclaim", f"Would be evicted {why}")
            elif result.outcome is Outcome.BLOCKED:
                log.warning("cannot evict a borrower", extra={"key": victim.key, "error": result.detail})
                self._spared[victim.uid] = self._clock.now() + _SPARED_FOR
                if case := self._cases.get(claimant.uid):
                    case.underway = None
                return
            elif result.outcome is Outcome.EVICTED:
                self._evicted.labels(victim.quota).inc()
                events.warning(PODS, pod, "QuotaReclaimed", f"Quota {victim.quota} had borrowed. Evicted {why}")
        if not self._manager.config.observing and (pod := self._rounds.books.pod(claimant.key)):
            events.normal(PODS, pod, "Reclaiming", f"Evicted {', '.join(map(str, plan.victims))} {why}")

    def _budgets_of(self, key: Key) -> list[DisruptionBudget]:
        pod = self._rounds.books.pod(key)
        return pdb.covering(self._budgets[key[0]], pod) if pod else []


def _current(ledger: Accounting, claim: PodInfo) -> PodInfo | None:
    held = ledger.claims.get(claim.key)
    return held if held and held.uid == claim.uid else None
