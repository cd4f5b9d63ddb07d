"""Serves metrics by namespace: what batch pods request and use, how long they wait, and what was evicted."""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial

from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from coloc.chargeback import COUNTERS, Accounts, BatchMeter
from coloc.kube.objects import Pod
from coloc.names import HELD
from coloc.usage.samples import Sample, Usage
from coloc_controller.runtime.manager import Manager


class ChargebackCollector(Collector):
    """Feeds the meter with pods, usage and evictions, and serves its totals.

    A replica that has stopped leading still serves them, so that their last increase is scraped.
    """

    def __init__(self, manager: Manager) -> None:
        self._manager, self._clock = manager, manager.clock
        config, pods = manager.config, manager.pods
        # No other capability may read the metrics API.
        self._usage = manager.usage if config.capacity.enabled or config.protection.enabled else None
        self._readings: dict[str, Usage | None] = {}  # By node, for as long as the lock is held.
        self._news: deque[Callable[[], None]] = deque()  # Calls of the meter that wait for the lock.
        self._lock = threading.Lock()
        self._accounts = Accounts(lambda: manager.config.chargeback)
        self._nodes = manager.nodes
        self._meter = BatchMeter(
            self._accounts, self._sample_of, manager.leader.leading, lambda: pods.current, self._is_held
        )
        manager.singleton("chargeback", self.reconcile)
        manager.leader.on_started_leading(self._restart)
        manager.evictor.on_evicted(self._evicted)
        pods.on_change(self._pod_changed)

    def reconcile(self) -> float:
        with self._lock:
            self._settle()
        return self._manager.config.usage.interval

    def collect(self) -> Iterator[Metric]:
        with self._lock:
            self._settle()  # Or a rate would depend on how scrapes and reconciles interleave.
            accounts = self._accounts.scrape(self._clock.monotonic())
            waits = self._meter.longest_waits(accounts, self._clock.now())
        meaning = "Age of the oldest unplaced batch pod."
        longest = GaugeMetricFamily("coloc_batch_longest_wait_seconds", meaning, labels=["namespace", "reason"])
        for labels, seconds in waits.items():
            longest.add_metric(labels, seconds)
        yield longest
        for counter in COUNTERS:
            family = CounterMetricFamily(counter.name, counter.meaning, labels=["namespace", counter.label])
            for namespace, totals in accounts.items():
                for value in counter.values:
                    family.add_metric([namespace, value], totals[counter.name, value])
            yield family

    def _settle(self) -> None:
        self._catch_up()
        self._meter.settle(self._clock.monotonic())
        self._catch_up()

    def _sample_of(self, pod: Pod) -> Sample | None:
        node = pod.spec.node_name
        if node not in self._readings:
            self._readings[node] = self._usage.of(node) if self._usage else None
        reading = self._readings[node]
        return reading.of_pod(pod) if reading else None

    def _is_held(self, name: str) -> bool:
        node = self._nodes.get(name)
        return node is not None and HELD in node.labels

    def _restart(self) -> None:
        with self._lock:
            self._catch_up()
            self._meter.restart(self._clock.monotonic())

    def _evicted(self, pod: Pod, cause: str) -> None:
        self._tell(partial(self._meter.evicted, pod, cause, self._clock.monotonic()))

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        self._tell(partial(self._meter.pod_changed, old, new, self._clock.monotonic(), self._clock.now()))

    def _tell(self, news: Callable[[], None]) -> None:
        """Neither the watch nor an eviction waits for a pass over all batch pods, which any scrape can start."""
        self._news.append(news)
        if self._lock.acquire(blocking=False):
            try:
                self._catch_up()
            finally:
                self._lock.release()

    def _catch_up(self) -> None:
        self._readings.clear()
        while self._news:
            self._news.popleft()()


def start(manager: Manager) -> None:
    manager.registry.register(ChargebackCollector(manager))
