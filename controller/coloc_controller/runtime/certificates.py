"""Lets the API server and the controller trust each other. Every replica does this: it is what makes one ready.

The API server trusts a CA, which is kept in a Secret and in every webhook's `caBundle`. It shows no credentials of its
own, and any pod can reach the port. So each webhook's address ends in a secret, known to those who may read its
configuration.
"""

import hmac
import logging
import ssl
import threading
from collections.abc import Callable
from urllib.parse import urljoin, urlsplit

from coloc.api import Api, guarded
from coloc.clock import Clock
from coloc.config import Config
from coloc.errors import ColocError
from coloc.kube.kinds import SECRETS
from coloc.kube.objects import Json
from coloc.names import CERTIFICATE_SECRET, NAMESPACE, WEBHOOK_SERVICE
from coloc_controller.runtime.ca import CertificateAuthority
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.webhook_registry import Webhook, WebhookRegistry

log = logging.getLogger(__name__)

# Time for every API server to load a new bundle, before a certificate that needs it is served.
_OVERLAP = 5.0
_KEY_WITHIN = 10


class Certificates:
    """Reconciles the CA, the webhooks' bundles and addresses, and this replica's serving certificate."""

    def __init__(
        self,
        api: Api,
        registry: WebhookRegistry,
        config: Callable[[], Config],
        url: str,
        leading: Callable[[], bool],
        clock: Clock,
    ) -> None:
        self.secret = Cache(api, SECRETS, NAMESPACE, fields=f"metadata.name={CERTIFICATE_SECRET}", clock=clock)
        self.serving: CertificateAuthority | None = None
        self.listener = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.listener.sni_callback = self._choose_context
        self._api = api
        self._clock = clock
        self._config = config
        self._url = url.rstrip("/")
        self._leading = leading
        self._context = self.listener
        self._hosts: set[str] = set()
        self._trusted: tuple[str, float] = "", 0  # A bundle, and since when every webhook has had it.
        self._registry = registry
        self._address_key = b""
        self._has_key = threading.Event()

    def ready(self) -> bool:
        serving = self.serving
        bundles = (hook.client_config.get("caBundle", "") for hook in self._registry.webhooks())
        return serving is not None and all(map(serving.is_in, bundles))

    def is_secret_of(self, webhook: str, given: str) -> bool:
        return self._has_key.is_set() and hmac.compare_digest(
            given.encode(errors="replace"), self._secret_of(webhook).encode()
        )

    def addressed(self, hook: Json) -> Json:
        """A copy of another webhook, at the address of its own name."""
        if not self._has_key.wait(_KEY_WITHIN):
            raise ColocError(f"secret/{CERTIFICATE_SECRET} has not been read yet")
        return hook | {"clientConfig": self._at_own_address(hook["name"], hook["clientConfig"])}

    def reconcile(self, _: None) -> float:
        authority = self._authority()
        self._address_key = authority.address_key
        self._has_key.set()
        for cache in self._registry.caches:
            for configuration in cache.list():
                if changes := [change for hook in configuration.webhooks if (change := self._change(hook, authority))]:
                    patch = guarded(configuration, {"webhooks": changes})
                    cache.note(self._api.patch(cache.kind, configuration.name, patch, style="strategic"))
        if self._trusted[0] != authority.bundle:
            self._trusted = authority.bundle, self._clock.monotonic()
        hosts = {urlsplit(hook.client_config.get("url", "")).hostname or "" for hook in self._registry.webhooks()}
        hosts = (hosts | {urlsplit(self._url).hostname or "", f"{WEBHOOK_SERVICE}.{NAMESPACE}.svc"}) - {""}
        if self.serving is None or self.serving.bundle != authority.bundle or hosts != self._hosts:
            wait = self._trusted[1] + _OVERLAP - self._clock.monotonic()
            if wait > 0 and hosts == self._hosts and self.ready():
                return wait
            self._context, self.serving, self._hosts = authority.serving(hosts, self._clock.now()), authority, hosts
            log.info("serving a new certificate", extra={"hosts": sorted(hosts)})
        # The monotonic clock stops while a machine sleeps, so a long wait is taken in parts.
        return min(3600, max(1, authority.renewal_time(self._config().webhook.ca_lifetime) - self._clock.now()))

    def _authority(self) -> CertificateAuthority:
        # Not from the cache: with an old copy, this replica would undo another's renewal in the bundles.
        secret = self._api.find(SECRETS, CERTIFICATE_SECRET, NAMESPACE)
        stored = CertificateAuthority.from_secret(secret.data) if secret else None
        lifetime = self._config().webhook.ca_lifetime
        if stored and self._clock.now() < stored.renewal_time(lifetime):
            return stored
        authority = CertificateAuthority.create(lifetime, self._clock.now(), before=stored or self.serving)
        body = {"metadata": {"name": CERTIFICATE_SECRET}, "data": authority.secret_data()}
        if secret:
            self._api.patch(SECRETS, CERTIFICATE_SECRET, guarded(secret, body), NAMESPACE)
        else:
            self._api.create(SECRETS, body, NAMESPACE)
        log.info("made a new CA")
        return authority

    def _change(self, hook: Webhook, authority: CertificateAuthority) -> Json | None:
        client = hook.client_config
        # Only the leader changes an address, or replicas with other URLs, or of another release, would take turns.
        repoints = bool(self._url) and (self.serving is None or self._leading())
        path = urlsplit(client["url"]).path if "url" in client else client["service"].get("path", "")
        if repoints or self._leading() or not path.strip("/"):
            client = self._at_own_address(hook.name, {"url": self._url} if repoints else client)
        wanted = client | {"caBundle": authority.bundle}
        if wanted == hook.client_config:
            return None
        return {"name": hook.name, "clientConfig": {"service": None} | wanted}

    def _at_own_address(self, webhook: str, client: Json) -> Json:
        path = f"/{webhook}/{self._secret_of(webhook)}"
        if "url" in client:
            return client | {"url": urljoin(client["url"], path)}
        return client | {"service": client["service"] | {"path": path}}

    def _secret_of(self, webhook: str) -> str:
        return hmac.digest(self._address_key, webhook.encode(errors="replace"), "sha256").hex()[:32]

    def _choose_context(self, connection: ssl.SSLSocket | ssl.SSLObject, *_: object) -> None:
        connection.context = self._context
