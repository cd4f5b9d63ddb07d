"""How the controller is observed: its logs, the runtime's own metrics, and the listener for metrics and health.

Only a caller with the metrics token sees the series that name something.
"""

import asyncio
import base64
import hmac
import logging
from collections.abc import Callable, Collection, Iterator
from datetime import UTC, datetime
from functools import partial
from types import SimpleNamespace
from typing import Any

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector
from pythonjsonlogger.json import JsonFormatter

from coloc import __version__
from coloc.kube.objects import ConfigMapOrSecret
from coloc.names import METRICS_SECRET, NAMESPACE
from coloc_controller.runtime.cache import Cache

_SECONDS = (0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10)
# Their values are coloc's own words. A label that is not listed here is taken to name something.
_PUBLIC_LABELS = frozenset(
    {"cause", "isolation", "kind", "le", "path", "phase", "reason", "reconciler", "result", "strategy", "version"}
)


class LeanGauge(Collector):
    """For series by node. The library's gauge keeps a lock and two objects for each, five times the memory."""

    def __init__(self, name: str, meaning: str, labels: tuple[str, ...]) -> None:
        self._family = partial(GaugeMetricFamily, name, meaning, labels=labels)
        self._labels = labels
        self._values: dict[tuple[str, ...], float] = {}
        self.clear = self._values.clear

    def labels(self, *values: str) -> SimpleNamespace:
        return SimpleNamespace(set=partial(self._values.__setitem__, values))

    def remove_by_labels(self, labels: dict[str, str]) -> None:
        for values in list(self._values):
            if labels.items() <= set(zip(self._labels, values, strict=True)):
                self._values.pop(values, None)

    def collect(self) -> Iterator[Metric]:
        family = self._family()
        for values, value in self._values.copy().items():
            family.add_metric(values, value)
        yield family


class RuntimeMetrics:
    """The metrics of caches, queues, the webhook and the election. Each capability adds its own to the registry."""

    def __init__(self, registry: CollectorRegistry) -> None:
        def gauge(name: str, meaning: str, *labels: str) -> Gauge:
            return Gauge(name, meaning, labels, registry=registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, registry=registry)

        def histogram(name: str, meaning: str, *labels: str) -> Histogram:
            return Histogram(name, meaning, labels, registry=registry, buckets=_SECONDS)

        ProcessCollector(registry=registry)
        gauge("coloc_build_info", "The running version.", "version").labels(__version__).set(1)
        self.leader = gauge("coloc_leader", "1 on the replica that leads.")
        self.config_valid = gauge("coloc_config_valid", "0 while the config file is rejected.")
        self._cache_objects = gauge("coloc_cache_objects", "Objects in a cache.", "kind")
        self._cache_current = gauge("coloc_cache_current", "0 while a cache's watch is failing.", "kind")
        self.queue_depth = gauge("coloc_queue_depth", "Keys that wait, for a worker or for their time.", "reconciler")
        self.kubelet_reads = counter("coloc_kubelet_reads", "Reads of a kubelet's summary.", "result")
        self.usage_read = gauge(
            "coloc_usage_read_timestamp_seconds", "When the metrics API last answered for both nodes and pods."
        )
        self.ca_expiry = gauge("coloc_webhook_ca_expiry_timestamp_seconds", "When the serving CA expires.")
        self._reconciles = counter("coloc_reconciles", "Reconciles.", "reconciler", "result")
        self._reconcile_seconds = histogram("coloc_reconcile_seconds", "Time in a reconcile.", "reconciler")
        self.review_seconds = histogram("coloc_webhook_seconds", "Time in the webhook.", "path", "result")

    def report_caches(self, caches: Collection[Cache[Any]]) -> None:
        for kind in dict.fromkeys(cache.kind.plural for cache in caches):
            self._report_kind(kind, [cache for cache in caches if cache.kind.plural == kind])

    def reconciled(self, reconciler: str, result: str, seconds: float) -> None:
        self._reconciles.labels(reconciler, result).inc()
        self._reconcile_seconds.labels(reconciler).observe(seconds)

    def _report_kind(self, kind: str, caches: list[Cache[Any]]) -> None:
        self._cache_objects.labels(kind).set_function(lambda: sum(map(len, caches)))
        self._cache_current.labels(kind).set_function(lambda: all(cache.current for cache in caches))


def application(
    registry: CollectorRegistry, tokens: Cache[ConfigMapOrSecret], dead: Callable[[], str], unready: Callable[[], str]
) -> web.Application:
    """`dead` and `unready` give the reason, or nothing when all is well."""

    def has_token(request: web.Request) -> bool:
        secret = tokens.get(METRICS_SECRET, NAMESPACE)
        token = base64.b64decode(secret.data.get("token", "")) if secret else b""
        given = request.headers.get("Authorization", "").encode(errors="replace")
        return bool(token) and hmac.compare_digest(given, b"Bearer " + token)

    async def metrics(request: web.Request) -> web.Response:
        body = await asyncio.to_thread(generate_latest, registry if has_token(request) else _Public(registry))
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def probe(request: web.Request) -> web.Response:
        problem = dead() or (unready() if request.path == "/readyz" else "")
        return web.Response(status=503 if problem else 200, text=f"{problem or 'ok'}\n")

    app = web.Application()
    app.add_routes([web.get("/metrics", metrics), web.get("/healthz", probe), web.get("/readyz", probe)])
    return app


class _Public(Collector):
    """The metrics that name nothing."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self._registry = registry

    def collect(self) -> Iterator[Metric]:
        for family in self._registry.collect():
            if all(sample.labels.keys() <= _PUBLIC_LABELS for sample in family.samples):
                yield family


def configure_logging(level: str) -> None:
    """One JSON object a line. Messages are constant; what varies goes in `extra`."""
    names = {"created": "time", "levelname": "level", "name": "logger", "exc_info": "traceback"}
    handler = logging.StreamHandler()
    handler.setFormatter(_LogLine(["created", "levelname", "name", "message"], rename_fields=names, json_default=str))
    logging.basicConfig(level=level.upper(), handlers=[handler])
    for chatty in ("urllib3", "asyncio"):
        logging.getLogger(chatty).setLevel(logging.ERROR)


class _LogLine(JsonFormatter):
    def process_log_record(self, line: dict[str, Any]) -> dict[str, Any]:
        time = datetime.fromtimestamp(line["time"], UTC).isoformat(timespec="milliseconds")
        return line | {"time": time, "level": line["level"].lower()}
