"""Lets the API server and the controller trust each other. Every replica does this: it is what makes one ready.

The API server trusts a CA, which is kept in a Secret and in every webhook's `caBundle`. It shows no credentials of its
own, and any pod can reach the port. So each webhook's address ends in a secret, known to those who may read its
configuration.
"""

import base64
import hashlib
import hmac
import ipaddress
import logging
import ssl
import tempfile
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from urllib.parse import urljoin, urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID

from coloc.api import Api
from coloc.clock import Clock
from coloc.config import Config
from coloc.errors import ColocError
from coloc.kube.kinds import SECRETS
from coloc.kube.objects import Json, guarded
from coloc.names import CERTIFICATE_SECRET, NAMESPACE, WEBHOOK_SERVICE
from coloc_controller.runtime.webhook_configs import Webhook, WebhookRegistry

log = logging.getLogger(__name__)

# Time for every API server to load a new bundle, before a certificate that needs it is served.
_OVERLAP = 5.0
_KEY_WITHIN = 10
_CLOCK_SKEW = timedelta(minutes=5)


@dataclass(frozen=True)
class CertificateAuthority:
    """The key that signs serving certificates, and the certificates that API servers have to trust."""

    key: ec.EllipticCurvePrivateKey
    certificates: tuple[x509.Certificate, ...]  # Its own, then the earlier ones that a replica may still serve under.
    address_key: bytes  # The webhooks' secret addresses come from it. It outlives a renewal, so that they stay.

    @classmethod
    def create(
        cls, lifetime: float, now: float, before: "CertificateAuthority | None" = None
    ) -> "CertificateAuthority":
        key, issued = ec.generate_private_key(ec.SECP256R1()), datetime.fromtimestamp(now, UTC)
        name = _name(f"coloc-ca-{issued:%Y%m%dT%H%M%S.%f}")
        may_sign = x509.KeyUsage(False, False, False, False, False, True, True, False, False)
        certificate = (
            _certificate(name, name, key, issued, issued + timedelta(seconds=lifetime))
            .add_extension(x509.BasicConstraints(ca=True, path_length=0), critical=True)
            .add_extension(may_sign, critical=True)
            .sign(key, hashes.SHA256())
        )
        earlier = [each for each in before.certificates[:1] if each.not_valid_after_utc > issued] if before else []
        return cls(key, (certificate, *earlier), before.address_key if before else _derived(key))

    @classmethod
    def from_secret(cls, data: Mapping[str, str]) -> "CertificateAuthority | None":
        try:
            key = load_pem_private_key(base64.b64decode(data["ca.key"]), None)
            certificates = x509.load_pem_x509_certificates(base64.b64decode(data["ca.crt"]))
            address_key = base64.b64decode(data.get("address.key", ""))
        except (KeyError, ValueError, TypeError):
            return None
        if key.public_key() != certificates[0].public_key() or not isinstance(key, ec.EllipticCurvePrivateKey):
            return None
        return cls(key, tuple(certificates), address_key or _derived(key))

    def secret_data(self) -> dict[str, str]:
        keys = {"ca.key": _pem(self.key), "address.key": self.address_key}
        return {"ca.crt": self.bundle} | {name: base64.b64encode(key).decode() for name, key in keys.items()}

    @property
    def bundle(self) -> str:
        return base64.b64encode(b"".join(each.public_bytes(Encoding.PEM) for each in self.certificates)).decode()

    @property
    def expires(self) -> float:
        return self.certificates[0].not_valid_after_utc.timestamp()

    def renewal_time(self, lifetime: float) -> float:
        """When two thirds of its life have passed, or of the configured lifetime if that is shorter."""
        made = (self.certificates[0].not_valid_before_utc + _CLOCK_SKEW).timestamp()
        return made + min(lifetime, self.expires - made) * 2 / 3

    def is_in(self, bundle: str) -> bool:
        return self.certificates[0].public_bytes(Encoding.PEM) in base64.b64decode(bundle)

    def serving(self, hosts: Iterable[str], now: float) -> ssl.SSLContext:
        key, own = ec.generate_private_key(ec.SECP256R1()), self.certificates[0]
        certificate = (
            _certificate(
                _name("coloc-webhook"), own.subject, key, datetime.fromtimestamp(now, UTC), own.not_valid_after_utc
            )
            .add_extension(x509.SubjectAlternativeName(map(_host, sorted(hosts))), critical=False)
            .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(self.key.public_key()), critical=False)
            .sign(self.key, hashes.SHA256())
        )
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        with tempfile.NamedTemporaryFile() as file:  # The ssl module reads keys only from files.
            file.write(certificate.public_bytes(Encoding.PEM) + _pem(key))
            file.flush()
            context.load_cert_chain(file.name)
        return context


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
        self._bundle = ""  # The one that every webhook has.
        self._bundle_since = 0.0
        self._registry = registry
        self._address_key = b""
        self._has_key = threading.Event()

    def ready(self) -> bool:
        serving = self.serving
        bundles = (hook.client_config.get("caBundle", "") for hook in self._registry.webhooks())
        return serving is not None and all(map(serving.is_in, bundles))

    def is_secret_of(self, webhook: str, given: str) -> bool:
        if not self._has_key.is_set():
            return False
        return hmac.compare_digest(given.encode(errors="replace"), self._secret_of(webhook).encode())

    def addressed(self, hook: Json) -> Json:
        """A copy of another webhook, at the address of its own name."""
        if not self._has_key.wait(_KEY_WITHIN):
            raise ColocError(f"secret/{CERTIFICATE_SECRET} has not been read yet")
        return hook | {"clientConfig": self._at_own_address(hook["name"], hook["clientConfig"])}

    def reconcile(self) -> float:
        authority = self._authority()
        self._address_key = authority.address_key
        self._has_key.set()
        self._publish(authority)
        hosts = self._wanted_hosts()
        if self.serving is None or self.serving.bundle != authority.bundle or hosts != self._hosts:
            wait = self._bundle_since + _OVERLAP - self._clock.monotonic()
            if wait > 0 and hosts == self._hosts and self.ready():
                return wait
            self._context = authority.serving(hosts, self._clock.now())
            self.serving, self._hosts = authority, hosts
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

    def _publish(self, authority: CertificateAuthority) -> None:
        for cache in self._registry.caches.values():
            for configuration in cache.list():
                changes = [change for hook in configuration.decoded() if (change := self._change(hook, authority))]
                if changes:
                    cache.patch(self._api, configuration, {"webhooks": changes}, guarded=True, style="strategic")
        if self._bundle != authority.bundle:
            self._bundle, self._bundle_since = authority.bundle, self._clock.monotonic()

    def _wanted_hosts(self) -> set[str]:
        urls = [self._url, *(hook.client_config.get("url", "") for hook in self._registry.webhooks())]
        return {f"{WEBHOOK_SERVICE}.{NAMESPACE}.svc", *filter(None, (urlsplit(url).hostname for url in urls))}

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


def _certificate(
    subject: x509.Name, issuer: x509.Name, key: ec.EllipticCurvePrivateKey, issued: datetime, until: datetime
) -> x509.CertificateBuilder:
    builder = x509.CertificateBuilder(
        issuer, subject, key.public_key(), x509.random_serial_number(), issued - _CLOCK_SKEW, until
    )
    return builder.add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)


def _name(common: str) -> x509.Name:
    return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, common)])


def _host(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(name))
    except ValueError:
        return x509.DNSName(name)


def _derived(key: ec.EllipticCurvePrivateKey) -> bytes:
    return hashlib.sha256(_pem(key)).digest()


def _pem(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
