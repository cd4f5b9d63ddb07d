"""The listener for metrics and health. Only a caller with the metrics token sees the series that name something."""

import asyncio
import base64
import hmac
from collections.abc import Callable, Iterator

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Metric, generate_latest
from prometheus_client.registry import Collector

from coloc.kube.objects import ConfigMapOrSecret
from coloc.names import METRICS_SECRET, NAMESPACE
from coloc_controller.runtime.cache import Cache

# Their values are coloc's own words. A label that is not listed here is taken to name something.
_PUBLIC_LABELS = frozenset(
    {"cause", "isolation", "kind", "le", "path", "phase", "reason", "reconciler", "result", "strategy", "version"}
)


class _Public(Collector):
    """The metrics that name nothing."""

    def __init__(self, registry: CollectorRegistry) -> None:
        self._registry = registry

    def collect(self) -> Iterator[Metric]:
        for family in self._registry.collect():
            if all(sample.labels.keys() <= _PUBLIC_LABELS for sample in family.samples):
                yield family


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
