"""Each quota's status, its Events and its metrics."""

import contextlib
from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from coloc.api import NotFound
from coloc.kube.objects import timestamp
from coloc.quota import status
from coloc.quota.api import ELASTIC_QUOTAS
from coloc.quota.status import QuotaState
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.quota.webhook import GateWebhookConfig
from coloc_controller.runtime.listers import TreeCache
from coloc_controller.runtime.manager import Manager

# No decision rests on the status, so under a burst it gives way to the lifting of gates.
_EVERY = 1.0
_EVERY_IN_BURST = 5.0
_BURST = 20  # Pods admitted since the last look.
_WRITES_AT_ONCE = 20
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

    def __init__(
        self,
        manager: Manager,
        trees: TreeCache,
        scheduler: Scheduler,
        counts: ManagedQuotas,
        gate_config: GateWebhookConfig,
    ) -> None:
        self._clock = manager.clock
        self._manager, self._cache, self._scheduler, self._counts = manager, trees.cache, scheduler, counts
        self._trees = trees
        self._states: list[QuotaState] = []
        self._written: dict[str, float] = {}
        self._last = self._last_report = 0.0
        self._admitted = 0
        self._new_spec = False
        self._queue = manager.reconciler("quota-status", self.reconcile, list)
        scheduler.decided.subscribe(self._wake)
        self._gate_config = gate_config
        counts.changed.subscribe(self._wake)
        gate_config.changed.subscribe(self._hurry)
        trees.changed.subscribe(self._expect_new_spec)
        trees.cache.on_change(lambda _old, _new: self._wake())
        manager.registry.register(self)

    def reconcile(self, _: None) -> float | None:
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
        early, writes = self._gate_config.lacks(snapshot.tree), 0
        states = [each for each in states if each.quota.name not in early]
        for each in sorted(states, key=lambda each: (not self._is_new(each), self._written[each.quota.name])):
            if writes >= _WRITES_AT_ONCE and not self._is_new(each):
                return _EVERY
            writes += self._write(each)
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
        patch = status.status_patch(each, stored.status, timestamp(self._clock.now()))
        if not patch:
            return False
        self._written[stored.name] = self._clock.monotonic()
        with contextlib.suppress(NotFound):
            api = self._manager.housekeeping
            self._cache.assume(api.patch(ELASTIC_QUOTAS, stored.name, {"status": patch}, subresource="status"))
        for problem in each.problems:
            before = stored.status.condition(problem.type)
            if before is None or before.reason != problem.reason:
                self._manager.events.warning(ELASTIC_QUOTAS, stored, problem.reason, problem.message)
        return True
