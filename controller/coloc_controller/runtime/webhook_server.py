"""The webhooks' listener. It answers only at each webhook's secret address, and only for what its selectors select."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import msgspec
from aiohttp import web

from coloc.clock import Clock
from coloc.errors import BadInput
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json
from coloc_controller.runtime import webhooks
from coloc_controller.runtime.certificates import Certificates
from coloc_controller.runtime.monitoring import RuntimeMetrics
from coloc_controller.runtime.webhook_configs import WebhookRegistry
from coloc_controller.runtime.webhooks import AdmissionReview, AskAgain

log = logging.getLogger(__name__)

# The API server takes bodies of 3 MiB, and a review of an update holds the object twice.
MAX_REVIEW_BYTES = 7 * 2**20
_LARGE_REVIEW_BYTES = 2**17  # Decoded, a review takes up to 50 times its size. Larger ones take turns.
_READ_SECONDS = 10
_ASK_AGAIN_AFTER = 0.04
_THREADS = 16  # For each handler. They wait for the API server, so cores do not bound them.


@dataclass(frozen=True, slots=True)
class _Route:
    path: str
    handler: Callable[[AdmissionReview], None]
    blocking: bool
    housekeeping: bool
    pool: ThreadPoolExecutor
    large: asyncio.Lock


class WebhookServer:
    def __init__(
        self,
        registry: WebhookRegistry,
        certificates: Certificates,
        metrics: RuntimeMetrics,
        synced: Callable[[], bool],
        observing: Callable[[], bool],
        clock: Clock,
    ) -> None:
        self.app = web.Application(client_max_size=MAX_REVIEW_BYTES)
        self.app.router.add_post("/{webhook}/{secret}", self._respond)
        self._registry = registry
        self._certificates = certificates
        self._metrics = metrics
        self._synced = synced
        self._observing = observing
        self._clock = clock
        self._routes: dict[str, _Route] = {}
        self._large = asyncio.Lock()

    def serve(
        self,
        path: str,
        handler: Callable[[AdmissionReview], None],
        *,
        webhook: str = "",
        blocking: bool = False,
        housekeeping: bool = False,
    ) -> None:
        """`path` names it in metrics. It serves `webhook`, by default PATH.coloc.dev, and copies named COPY.WEBHOOK.

        A handler that calls the API server is `blocking`, and runs on threads of its own. The rest answer from caches.
        In observe mode only a `housekeeping` handler may change or refuse anything: it guards what is being undone.
        """
        pool = ThreadPoolExecutor(_THREADS, f"webhook {path}")
        large = asyncio.Lock() if blocking else self._large  # One that blocks may be waiting for another.
        self._routes[webhook or f"{path[1:]}.coloc.dev"] = _Route(path, handler, blocking, housekeeping, pool, large)

    async def _respond(self, request: web.Request) -> web.Response:
        # An error status leaves the verdict to the webhook's failurePolicy.
        name = request.match_info["webhook"]
        route = self._routes.get(name) or self._routes.get(name.partition(".")[2])
        if route is None or not self._certificates.is_secret_of(name, request.match_info["secret"]):
            raise web.HTTPNotFound
        if not self._synced():
            raise web.HTTPServiceUnavailable(text="the caches are still filling")
        started = self._clock.monotonic()
        try:
            if (request.content_length or MAX_REVIEW_BYTES) <= _LARGE_REVIEW_BYTES:
                return await self._review(route, name, await request.read(), started)
            async with route.large:
                return await self._review(route, name, await asyncio.wait_for(request.read(), _READ_SECONDS), started)
        except ConnectionError:  # The API server has given up on it, which is no fault to log.
            raise web.HTTPRequestTimeout from None

    async def _review(self, route: _Route, name: str, body: bytes, started: float) -> web.Response:
        result = "error"
        try:
            response = await self._answer(route, name, body, started)
            verdict = "allowed" if response["allowed"] else "refused"
            result = "changed" if "patch" in response else verdict
        except (BadInput, msgspec.ValidationError) as error:
            raise web.HTTPBadRequest(text=str(error)) from None
        except Exception:
            log.exception("review failed", extra={"path": route.path})
            raise web.HTTPInternalServerError(text="coloc could not review this request") from None
        finally:
            self._metrics.review_seconds.labels(route.path, result).observe(self._clock.monotonic() - started)
        reply = {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response}
        return web.Response(body=msgspec.json.encode(reply), content_type="application/json")

    async def _answer(self, route: _Route, name: str, body: bytes, started: float) -> Json:
        in_pool = asyncio.get_running_loop().run_in_executor
        observing = self._observing() and not route.housekeeping
        review = webhooks.parse(body, name, started, observing)
        selected = not is_system_namespace(review.namespace) and (
            self._registry.selects(name, review)
            or await in_pool(route.pool, self._registry.selects_afresh, name, review)
        )
        if not selected:
            return {"uid": review.uid, "allowed": True}
        if route.blocking:
            return await in_pool(route.pool, webhooks.answer, review, route.handler)
        while True:
            try:
                return webhooks.answer(review, route.handler)
            except AskAgain:
                await asyncio.sleep(_ASK_AGAIN_AFTER)
                review = webhooks.parse(body, name, started, observing)
