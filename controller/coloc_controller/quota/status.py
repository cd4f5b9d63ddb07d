"""Each quota's status, its Events and its metrics."""

import contextlib
from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from coloc.api import NotFound
from coloc.kube.objects import timestamp
from coloc.quota import status
from coloc.quota.elasticquota import ELASTIC_QUOTAS
from coloc.quota.status import QuotaState
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.quota.tree_cache import TreeCache
from coloc_controller.quota.webhook_config import GateWebhookConfig
from coloc_controller.runtime.manager import Manager

# No decision rests on the status, so under a burst it gives way to the lifting of gates.
_EVERY = 1.0
_EVERY_IN_BURST = 5.0
_BURST = 20  # Pods released since the last look.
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
    def __init__(
        self, manager: Manager, directory: TreeCache, rounds: Scheduler, counts: ManagedQuotas, scope: GateWebhookConfig
    ) -> None:
        self._clock = manager.clock
        self._manager, self._cache, self._rounds, self._counts = manager, directory.cache, rounds, counts
        self._directory = directory
        self._standings: list[QuotaState] = []
        self._written: dict[str, float] = {}
        self._last = self._last_report = 0.0
        self._releases = 0
        self._new_spec = False
        self._queue = manager.reconciler("quota-status", self.reconcile, list)
        rounds.after_each(self._wake)
        self._scope = scope
        counts.changed = self._wake
        scope.changed = self._hurry
        directory.on_new_spec(self._expect_new_spec)
        directory.cache.on_change(lambda _old, _new: self._wake())
        manager.registry.register(self)

    def reconcile(self, _: None) -> float | None:
        self._last, before, self._releases = self._clock.monotonic(), self._releases, self._rounds.releases
        if self._releases - before > _BURST and self._last < self._last_report + _EVERY_IN_BURST and not self._new_spec:
            return _EVERY
        self._last_report, self._new_spec = self._last, False
        with self._rounds.lock:
            if self._rounds.latest is None:
                return None
            room = self._rounds.latest.room
            counted, unserved = self._counts.usage(room.tree), self._counts.unserved(room.tree)
            standings = [status.compute(q, room, counted[name], unserved) for name, q in room.tree.quotas.items()]
        if room.tree is not self._directory.tree:  # The round that has the new spec is still to come.
            self._new_spec = True
        self._standings = standings
        self._written = {name: self._written.get(name, 0) for name in room.tree.quotas}
        # A status tells whoever waits for it that the quota holds, so the webhook comes first.
        early, writes = self._scope.lacks(room.tree), 0
        standings = [each for each in standings if each.quota.name not in early]
        for each in sorted(standings, key=lambda each: (not self._is_new(each), self._written[each.quota.name])):
            if writes >= _WRITES_AT_ONCE and not self._is_new(each):
                return _EVERY
            writes += self._write(each)
        return None

    def collect(self) -> Iterator[Metric]:
        standings = self._standings if self._manager.leader.leading() else []
        for figure, meaning in _FIGURES.items():
            text = f"{meaning}, in millicores, bytes or units."
            family = GaugeMetricFamily(f"coloc_quota_{figure}", text, labels=("quota", "resource"))
            for each in standings:
                for resource, figures in each.resources.items():
                    if (value := getattr(figures, figure)) is not None:
                        family.add_metric((each.quota.name, resource), value)
            yield family
        waiting = GaugeMetricFamily("coloc_quota_waiting_pods", "Pods behind the gate.", labels=("quota",))
        holds = GaugeMetricFamily("coloc_quota_condition", "1 while it holds.", labels=("quota", "condition"))
        for each in standings:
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
            self._cache.note(api.patch(ELASTIC_QUOTAS, stored.name, {"status": patch}, subresource="status"))
        for problem in each.problems:
            before = stored.status.condition(problem.type)
            if before is None or before.reason != problem.reason:
                self._manager.events.warning(ELASTIC_QUOTAS, stored, problem.reason, problem.message)
        return True
