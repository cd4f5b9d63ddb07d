"""The runtime's own Prometheus metrics. Each capability adds its own to the same registry."""

from collections.abc import Sequence
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from coloc import __version__
from coloc_controller.runtime.cache import Cache

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)


class RuntimeMetrics:
    """The metrics of caches, queues, the webhook and the election."""

    def __init__(self, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(name, meaning, labels, registry=registry)

        ProcessCollector(registry=registry)
        gauge("coloc_build_info", "The running version.", "version").labels(__version__).set(1)
        self.leader = gauge("coloc_leader", "1 on the replica that leads.")
        self.config_valid = gauge("coloc_config_valid", "0 while the config file is rejected.")
        self._cache_objects = gauge("coloc_cache_objects", "Objects in a cache.", "kind")
        self._cache_current = gauge("coloc_cache_current", "0 while a cache's watch is failing.", "kind")
        self.queue_depth = gauge("coloc_queue_depth", "Keys that wait, for a worker or for their time.", "reconciler")
        self.kubelet_reads = Counter(
            "coloc_kubelet_reads", "Reads of a kubelet's summary.", ("result",), registry=registry
        )
        self.usage_read = gauge(
            "coloc_usage_read_timestamp_seconds", "When the metrics API last answered for both nodes and pods."
        )
        self.ca_expiry = gauge("coloc_webhook_ca_expiry_timestamp_seconds", "When the serving CA expires.")
        self.reconciles = Counter("coloc_reconciles", "Reconciles.", ("reconciler", "result"), registry=registry)
        self.reconcile_seconds = Histogram(
            "coloc_reconcile_seconds", "Time in a reconcile.", ("reconciler",), registry=registry, buckets=_SECONDS
        )
        self.review_seconds = Histogram(
            "coloc_webhook_seconds", "Time in the webhook.", ("path", "result"), registry=registry, buckets=_SECONDS
        )

    def report(self, kind: str, caches: Sequence[Cache[Any]]) -> None:
        """Several caches may hold objects of one kind."""
        self._cache_objects.labels(kind).set_function(lambda: sum(map(len, caches)))
        self._cache_current.labels(kind).set_function(lambda: all(cache.current for cache in caches))

    def reconciled(self, reconciler: str, result: str, seconds: float) -> None:
        self.reconciles.labels(reconciler, result).inc()
        self.reconcile_seconds.labels(reconciler).observe(seconds)
