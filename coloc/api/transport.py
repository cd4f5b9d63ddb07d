"""An authenticated connection to one cluster, built on the Kubernetes client's loader and connection pool."""

import base64
import ssl
import threading
import time
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import getproxies_environment

import urllib3
from kubernetes.client import Configuration
from kubernetes.client.rest import RESTClientObject
from kubernetes.config import ConfigException
from kubernetes.config.exec_provider import ExecProvider
from kubernetes.config.kube_config import ConfigNode, KubeConfigLoader

from coloc import __version__, files
from coloc.api.kubeconfig import Connection
from coloc.errors import BadInput, ColocError
from coloc.kube.objects import Json

# The kubelet replaces a projected token well before it expires; client-go looks this often.
_TOKEN_FILE_SECONDS = 60
# A watch holds a connection for each cache, and each worker needs one.
_CONNECTIONS = 48


@dataclass(frozen=True)
class _Login:
    """Connections and headers for one set of credentials, and when those expire."""

    pool: urllib3.PoolManager
    headers: urllib3.HTTPHeaderDict
    expires: float
    settings: Configuration
    # For other servers, by CA file and whether to skip the check. A context is costly, so they all share it.
    contexts: dict[tuple[str, bool], ssl.SSLContext] = field(default_factory=dict)


class Transport:
    """Sends requests, and logs in again when the credentials expire."""

    def __init__(self, target: Connection) -> None:
        self._target = target
        self._lock = threading.Lock()
        self._login: _Login | None = None

    def send(
        self, method: str, path: str, headers: dict[str, str], body: bytes | None, timeout: urllib3.Timeout
    ) -> urllib3.BaseHTTPResponse:
        login = self.login()
        return login.pool.urlopen(
            method,
            self._target.cluster["server"] + path,
            body=body,
            headers=login.headers | headers,
            timeout=timeout,
            retries=False,
            redirect=False,
            preload_content=False,
        )

    def reset(self) -> None:
        """The next call fetches credentials again and opens a new connection."""
        self._login = None

    def login(self) -> _Login:
        with self._lock:
            if self._login is None or time.time() >= self._login.expires:
                self._login = _log_in(self._target)
            return self._login

    def to(self, server: str, ca_file: str, insecure: bool) -> "DirectTransport":
        return DirectTransport(self, server, (ca_file, insecure))


class DirectTransport:
    """One connection to another server, with the same credentials. It outlasts a token, and thousands can be kept."""

    def __init__(self, home: Transport, server: str, trust: tuple[str, bool]) -> None:
        self._home = home
        self._server = server
        self._trust = trust
        self._pool: urllib3.HTTPConnectionPool | None = None

    def send(
        self, method: str, path: str, headers: dict[str, str], body: bytes | None, timeout: urllib3.Timeout
    ) -> urllib3.BaseHTTPResponse:
        login = self._home.login()
        if self._pool is None:
            context = login.contexts.get(self._trust) or _context(login.settings, *self._trust)
            login.contexts[self._trust] = context
            self._pool = urllib3.connection_from_url(self._server, ssl_context=context, cert_reqs=context.verify_mode)
        return self._pool.urlopen(
            method, path, body, login.headers | headers, False, False, timeout=timeout, preload_content=False
        )

    def reset(self) -> None:
        """The CA file may have changed."""
        self._pool = None
        self._home.login().contexts.pop(self._trust, None)


def _context(settings: Configuration, ca_file: str, insecure: bool) -> ssl.SSLContext:
    if insecure:
        urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)
        context = urllib3.util.create_urllib3_context(cert_reqs=ssl.CERT_NONE)
    else:
        try:
            context = ssl.create_default_context(cafile=ca_file or settings.ssl_ca_cert)
        except OSError as error:
            raise BadInput(f"cannot use the CA file {ca_file}: {error.strerror}") from None
    if settings.cert_file:
        context.load_cert_chain(settings.cert_file, settings.key_file)
    return context


def _log_in(target: Connection) -> _Login:
    user, expires = _credentials(target)
    settings = Configuration()
    only = {
        "current-context": "only",
        "contexts": [{"name": "only", "context": {"cluster": "only", "user": "only"}}],
        "clusters": [{"name": "only", "cluster": target.cluster}],
        "users": [{"name": "only", "user": user}],
    }
    try:
        KubeConfigLoader(only).load_and_set(settings)
        settings.proxy, settings.no_proxy = _proxy(target.cluster)
        settings.connection_pool_maxsize = _CONNECTIONS
        pool = RESTClientObject(settings).pool_manager
    except (ConfigException, ValueError, TypeError, ImportError, urllib3.exceptions.HTTPError) as error:
        raise BadInput(f"cannot use the kubeconfig: {error}") from None
    if not settings.verify_ssl:
        urllib3.disable_warnings(urllib3.exceptions.InsecureRequestWarning)
    headers = _impersonation(target.user)
    headers["User-Agent"] = f"coloc/{__version__}"
    # Like kubectl, never send a secret in the clear.
    if settings.host.startswith("https://") and (token := settings.api_key.get("BearerToken")):
        if not (token.isascii() and token.isprintable()):  # http.client would raise, with the token in its message.
            raise BadInput("the token holds a line break or another character that cannot be sent")
        headers["Authorization"] = token
    return _Login(pool, headers, expires, settings)


def _credentials(target: Connection) -> tuple[Json, float]:
    """A user entry with plain credentials, and when to ask again."""
    user = {key: value for key, value in target.user.items() if key not in ("exec", "auth-provider", "tokenFile")}
    if path := target.user.get("tokenFile"):
        return user | {"token": files.read_text(Path(path)).strip()}, time.time() + _TOKEN_FILE_SECONDS
    if any(key in user for key in ("token", "username", "client-certificate", "client-certificate-data")):
        return user, float("inf")
    if "exec" in target.user:
        return _from_plugin(target)
    if provider := target.user.get("auth-provider"):
        # Refreshing would use up a refresh token that only kubectl can store again.
        if not (token := (provider.get("config") or {}).get("id-token")):
            raise BadInput("the kubeconfig's auth-provider has no id-token; run any kubectl command to get one")
        user["token"] = token
    return user, float("inf")


def _from_plugin(target: Connection) -> tuple[Json, float]:
    # The client's own loader logs a plugin's failure and then calls the server as nobody.
    plugin = target.user["exec"]
    try:
        status = ExecProvider(ConfigNode("exec", plugin), None, ConfigNode("cluster", dict(target.cluster))).run()
        user = {"token": status["token"]} if status.get("token") else {}
        if status.get("clientCertificateData"):
            user["client-certificate-data"] = base64.b64encode(status["clientCertificateData"].encode()).decode()
            user["client-key-data"] = base64.b64encode(status["clientKeyData"].encode()).decode()
        if not user:
            raise ValueError("it printed neither a token nor a certificate")
        expiry = status.get("expirationTimestamp")
        return user, datetime.fromisoformat(expiry).timestamp() if expiry else float("inf")
    except (ConfigException, OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        hint = f"\n{plugin['installHint']}" if isinstance(error, FileNotFoundError) and "installHint" in plugin else ""
        raise ColocError(f"the kubeconfig's credential plugin failed: {error}{hint}") from None


def _proxy(cluster: Json) -> tuple[str | None, str]:
    """The proxy and its exceptions, by Go's rules."""
    if "proxy-url" in cluster:
        return cluster["proxy-url"], ""
    proxies = getproxies_environment()
    proxy = proxies.get(urlsplit(cluster["server"]).scheme)
    if proxy and "://" not in proxy:
        proxy = f"http://{proxy}"
    return proxy, "localhost,127.0.0.0/8,::1," + proxies.get("no", "")


def _impersonation(user: Json) -> urllib3.HTTPHeaderDict:
    pairs = [("User", user.get("as")), ("Uid", user.get("as-uid"))]
    pairs += [("Group", group) for group in user.get("as-groups", ())]
    for key, values in user.get("as-user-extra", {}).items():
        pairs += [(f"Extra-{quote(key, safe='')}", value) for value in values]
    headers = urllib3.HTTPHeaderDict()
    for name, value in pairs:
        if value:
            if not str(value).isprintable():
                raise BadInput(f"cannot impersonate {value!r}: it holds a control character")
            # http.client sends headers as Latin-1, and the server reads UTF-8.
            headers.add(f"Impersonate-{name}", str(value).encode().decode("latin-1"))
    return headers
