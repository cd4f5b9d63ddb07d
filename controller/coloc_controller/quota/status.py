"""What the leader reports: each quota's status, Events and metrics, and why each pod waits."""

import contextlib
import itertools
from collections import defaultdict
from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from coloc.api import NotFound
from coloc.kube.kinds import PODS
from coloc.kube.objects import timestamp
from coloc.quota import status
from coloc.quota.api import ELASTIC_QUOTAS
from coloc.quota.pods import BlockReason, PodInfo
from coloc.quota.status import QuotaState
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.quota.webhook import WebhookScopes
from coloc_controller.runtime.events import REPEAT_AFTER
from coloc_controller.runtime.manager import Manager

# No decision rests on the status, so under a burst it gives way to the lifting of gates.
_EVERY = 1.0
_EVERY_IN_BURST = 5.0
_BURST = 20  # Pods admitted since the last look.
_WRITES_AT_ONCE = 20
_EVENTS_AT_ONCE = 10  # All capabilities share one recorder, which a tenant's backlog must not fill.
_FIGURES = {
    "min": "The guarantee",
    "max": "The cap",
    "used": "What pods past the gate request",
    "demand": "What all pods request, up to max",
    "entitled": "The present share",
    "borrowed": "What is used beyond min",
}


class StatusWriter(Collector):
    """Writes each quota's status from the scheduler's latest snapshot, and exports it as metrics."""

    def __init__(self, manager: Manager, scheduler: Scheduler, counts: ManagedQuotas, scopes: WebhookScopes) -> None:
        self._manager = manager
        self._clock = manager.clock
        self._trees = manager.quota_trees
        self._cache = manager.quota_trees.cache
        self._scheduler = scheduler
        self._counts = counts
        self._scopes = scopes
        self._states: list[QuotaState] = []
        self._written: dict[str, float] = {}  # When, by quota.
        self._last = self._last_report = 0.0
        self._admitted = 0
        self._new_spec = False
        self._queue = manager.singleton("quota-status", self.reconcile)
        scheduler.decided.subscribe(self._wake)
        counts.changed.subscribe(self._wake)
        scopes.changed.subscribe(self._hurry)
        self._trees.changed.subscribe(self._expect_new_spec)
        self._cache.on_change(lambda _old, _new: self._wake())
        manager.registry.register(self)

    def reconcile(self) -> float | None:
        self._last = self._clock.monotonic()
        in_burst = self._scheduler.admitted - self._admitted > _BURST
        self._admitted = self._scheduler.admitted
        if in_burst and self._last < self._last_report + _EVERY_IN_BURST and not self._new_spec:
            return _EVERY
        self._last_report, self._new_spec = self._last, False
        cycle = self._scheduler.latest
        if cycle is None:
            return None
        snapshot = cycle.snapshot
        counted, unserved = self._counts.usage(snapshot.tree), self._counts.unserved(snapshot.tree)
        states = [
            status.compute(each, snapshot, counted[name], unserved) for name, each in snapshot.tree.quotas.items()
        ]
        if snapshot.tree is not self._trees.tree:  # The cycle that has the new spec is still to come.
            self._new_spec = True
        self._states = states
        self._written = {name: self._written.get(name, 0) for name in snapshot.tree.quotas}
        # A status tells whoever waits for it that the quota holds, so the webhook comes first.
        early, writes = self._scopes.not_yet_gating(snapshot.tree), 0
        states = [each for each in states if each.quota.name not in early]
        for each in sorted(states, key=lambda each: (not self._is_new(each), self._written[each.quota.name])):
            if writes >= _WRITES_AT_ONCE and not self._is_new(each):
                return _EVERY
            if self._write(each):
                writes += 1
        return None

    def collect(self) -> Iterator[Metric]:
        states = self._states if self._manager.leader.leading() else []
        for figure, meaning in _FIGURES.items():
            text = f"{meaning}, in millicores, bytes or units."
            family = GaugeMetricFamily(f"coloc_quota_{figure}", text, labels=("quota", "resource"))
            for each in states:
                for resource, figures in each.resources.items():
                    if (value := getattr(figures, figure)) is not None:
                        family.add_metric((each.quota.name, resource), value)
            yield family
        waiting = GaugeMetricFamily("coloc_quota_waiting_pods", "Pods behind the gate.", labels=("quota",))
        holds = GaugeMetricFamily("coloc_quota_condition", "1 while it holds.", labels=("quota", "condition"))
        for each in states:
            waiting.add_metric((each.quota.name,), each.waiting)
            for condition in each.conditions:
                holds.add_metric((each.quota.name, condition.type), condition.status == "True")
        yield from (waiting, holds)

    def _expect_new_spec(self) -> None:
        self._new_spec = True

    def _hurry(self) -> None:
        self._expect_new_spec()
        self._wake()

    def _wake(self) -> None:
        self._queue.add(None, 0 if self._new_spec else max(0, self._last + _EVERY - self._clock.monotonic()))

    def _is_new(self, each: QuotaState) -> bool:
        stored = self._cache.get(each.quota.name)
        return stored is not None and stored.status.observed_generation != each.quota.source.metadata.generation

    def _write(self, each: QuotaState) -> bool:
        stored = self._cache.get(each.quota.name)
        if stored is None or stored.metadata.uid != each.quota.source.metadata.uid:
            return False
        patch = status.status_patch(
            each, stored.status, timestamp(self._clock.now()), observing=self._manager.config.observing
        )
        if not patch:
            return False
        self._written[stored.name] = self._clock.monotonic()
        with contextlib.suppress(NotFound):
            self._cache.patch(self._manager.housekeeping, stored, {"status": patch}, subresource="status")
        for problem in each.problems:
            before = stored.status.condition(problem.type)
            if before is None or before.reason != problem.reason:
                self._manager.events.warning(ELASTIC_QUOTAS, stored, problem.reason, problem.message)
        return True


class WaitingEvents:
    """Tells each pod that stays at the gate why, and again only for a new cause. The quotas take turns."""

    def __init__(self, manager: Manager, scheduler: Scheduler) -> None:
        self._manager = manager
        self._scheduler = scheduler
        self._seen: dict[str, object] = {}  # By UID, the cause at the last look.
        self._told: dict[str, tuple[object, float]] = {}
        self._served: dict[str, float] = {}  # By quota.
        queue = manager.singleton("quota-events", self.reconcile)
        scheduler.decided.subscribe(lambda: queue.add(None, _EVERY))

    def reconcile(self) -> float | None:
        cycle, now = self._scheduler.latest, self._manager.clock.monotonic()
        if cycle is None:
            return None
        waiting = [pod for pods in cycle.snapshot.waiting.values() for pod in pods.values()]
        blocked = cycle.decisions.blocked
        before, self._seen = self._seen, {pod.uid: _cause(blocked[pod.key]) for pod in waiting if pod.key in blocked}
        self._told = {
            uid: (cause, when)
            for uid, (cause, when) in self._told.items()
            if cause == self._seen.get(uid) and now < when + REPEAT_AFTER
        }
        due: defaultdict[str, list[PodInfo]] = defaultdict(list)
        for pod in sorted(waiting, key=lambda pod: pod.sort_key):
            # A cause has to last from one look to the next, so a pod that only passes through costs no write.
            if pod.uid in self._seen and pod.uid not in self._told and before.get(pod.uid) == self._seen[pod.uid]:
                due[pod.quota].append(pod)
        self._served = {quota: self._served.get(quota, 0) for quota in due}
        queues = [due[quota] for quota in sorted(due, key=self._served.__getitem__)]
        in_turns = itertools.chain.from_iterable(itertools.zip_longest(*queues))
        for pod in itertools.islice(filter(None, in_turns), _EVENTS_AT_ONCE):
            self._tell(pod, blocked[pod.key])
            self._told[pod.uid] = self._seen[pod.uid], now
            self._served[pod.quota] = now
        if len(self._told) < len(self._seen):
            return _EVERY
        return REPEAT_AFTER if self._seen else None

    def _tell(self, info: PodInfo, reason: BlockReason) -> None:
        events, pod = self._manager.events, self._scheduler.pod(info)
        if pod is None:
            return
        if reason.rule in ("size", "nodes"):
            events.warning(PODS, pod, "GangCannotStart", f"The pod waits in quota {info.quota}: {reason}")
        elif reason.hopeless:
            events.warning(PODS, pod, "QuotaTooSmall", f"The pod can never start: {reason}")
        else:
            events.normal(PODS, pod, "WaitingForQuota", f"The pod waits in quota {info.quota}: {reason}")


def _cause(reason: BlockReason) -> object:
    return reason.rule, reason.quota, reason.resource
