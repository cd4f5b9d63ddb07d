"""An authenticated connection to one cluster."""

import base64
import ipaddress
import os
import ssl
import tempfile
import threading
import time
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

import urllib3
from urllib3.contrib.socks import SOCKSProxyManager

from coloc import __version__, documents
from coloc.api import kubeconfig, tls
from coloc.api.kubeconfig import INLINE_FILES, Connection
from coloc.errors import BadInput
from coloc.kube.objects import Json

# The kubelet replaces a projected token well before it expires; client-go looks this often.
_TOKEN_FILE_SECONDS = 60
# A watch holds a connection for each cache, and each worker needs one.
_CONNECTIONS = 48
_LOOPBACK = "localhost,127.0.0.0/8,::1"
# Go has a SOCKS5 proxy resolve the server's name, which often only it can. urllib3 calls that socks5h.
_SCHEMES = {"http": "http", "https": "https", "socks5": "socks5h", "socks5h": "socks5h"}


@dataclass(frozen=True)
class ForwardProxy:
    """An HTTP, HTTPS or SOCKS5 proxy. Only `address` is free of its password."""

    address: str
    url: str = field(repr=False)
    headers: dict[str, str] = field(repr=False)


@dataclass(frozen=True)
class _Login:
    """Connections and headers for one set of credentials, and when those expire."""

    pool: urllib3.PoolManager
    headers: urllib3.HTTPHeaderDict
    expires: float
    entries: Json  # The cluster's and the user's.
    proxy: ForwardProxy | None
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
        if self._target.cluster.get("disable-compression"):
            headers = headers | {"Accept-Encoding": "identity"}
        try:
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
        except (urllib3.exceptions.ProxyError, urllib3.exceptions.NewConnectionError) as error:
            if not login.proxy:
                raise
            # A bare "Connection refused" would be taken for the server's.
            cause = str(getattr(error, "original_error", error)).rpartition("a new connection: ")[2]
            raise ConnectionError(f"the proxy {login.proxy.address} failed: {cause}") from None

    def reset(self) -> None:
        """The next call fetches credentials again and opens a new connection."""
        self._login = None

    def login(self) -> _Login:
        with self._lock:
            login = self._login  # Read once, since `reset` takes no lock.
            if login is None or time.time() >= login.expires:
                login = self._login = _log_in(self._target)
            return login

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
            if self._trust not in login.contexts:
                login.contexts[self._trust] = _context(login.entries, *self._trust)
            context = login.contexts[self._trust]
            self._pool = urllib3.connection_from_url(self._server, ssl_context=context, cert_reqs=context.verify_mode)
        return self._pool.urlopen(
            method,
            path,
            body,
            login.headers | headers,
            retries=False,
            redirect=False,
            timeout=timeout,
            preload_content=False,
        )

    def reset(self) -> None:
        """The CA file may have changed."""
        self._pool = None
        self._home.login().contexts.pop(self._trust, None)


def _log_in(target: Connection) -> _Login:
    user, expires = _credentials(target)
    cluster, headers = target.cluster, _impersonation(target.user)
    headers["User-Agent"] = f"coloc/{__version__}"
    # Like kubectl, never send a secret in the clear.
    entries = cluster | user if cluster["server"].startswith("https://") else {}
    if token := entries.get("token"):
        if not (token.isascii() and token.isprintable()):  # http.client would raise, with the token in its message.
            raise BadInput("the token holds a line break or another character that cannot be sent")
        headers["Authorization"] = f"Bearer {token}"
    elif "username" in entries:
        headers |= urllib3.make_headers(basic_auth=_as_bytes(f"{entries['username']}:{entries['password']}"))
    proxy, context = proxy_for(cluster), _context(entries, "", cluster.get("insecure-skip-tls-verify", False))
    return _Login(_pool(context, cluster.get("tls-server-name"), proxy), headers, expires, entries, proxy)


def _context(entries: Json, ca_file: str, insecure: bool) -> ssl.SSLContext:
    """OpenSSL reads a key only from a file, so inline data is in one for as long as that takes."""
    paths = {key: entries.get(key.removesuffix("-data")) for key in INLINE_FILES}
    with tempfile.TemporaryDirectory() if entries.keys() & INLINE_FILES else nullcontext("") as folder:
        for key in entries.keys() & INLINE_FILES:
            Path(folder, key).write_bytes(base64.b64decode(entries[key]))
            paths[key] = str(Path(folder, key))
        own_ca_file, cert_file, key_file = paths.values()
        try:
            return tls.client_context(ca_file or own_ca_file, cert_file, key_file, insecure=insecure)
        except BadInput as error:
            cause = str(error).replace(folder + os.sep, "") if folder else error
            raise BadInput(f"cannot use the kubeconfig: {cause}") from None


def _pool(context: ssl.SSLContext, server_name: str | None, proxy: ForwardProxy | None) -> urllib3.PoolManager:
    settings: Json = {"maxsize": _CONNECTIONS, "ssl_context": context, "cert_reqs": context.verify_mode}
    if server_name:
        settings["server_hostname"] = server_name
    if proxy is None:
        return urllib3.PoolManager(**settings)
    if proxy.url.startswith("socks"):
        return SOCKSProxyManager(proxy.url, **settings)
    # Go, too, checks an HTTPS proxy as it does the server.
    return urllib3.ProxyManager(proxy.url, proxy_headers=proxy.headers, proxy_ssl_context=context, **settings)


def _credentials(target: Connection) -> tuple[Json, float]:
    """A user entry with plain credentials, and when to ask again."""
    user = {key: value for key, value in target.user.items() if key not in ("exec", "auth-provider", "tokenFile")}
    if path := target.user.get("tokenFile"):
        return user | {"token": documents.read_text(Path(path)).strip()}, time.time() + _TOKEN_FILE_SECONDS
    if any(key in user for key in ("token", "username", "client-certificate", "client-certificate-data")):
        return user, float("inf")
    if "exec" in target.user:
        return kubeconfig.exec_credentials(target.user["exec"], target.cluster)
    if provider := target.user.get("auth-provider"):
        # Refreshing would use up a refresh token that only kubectl can store again.
        if not (token := (provider.get("config") or {}).get("id-token")):
            raise BadInput("the kubeconfig's auth-provider has no id-token; run any kubectl command to get one")
        user["token"] = token
    return user, float("inf")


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
            headers.add(f"Impersonate-{name}", _as_bytes(str(value)))
    return headers


def _as_bytes(text: str) -> str:
    """Headers are sent as Latin-1, and the server reads UTF-8."""
    return text.encode().decode("latin-1")


def proxy_for(cluster: Json) -> ForwardProxy | None:
    """The proxy that kubectl would use."""
    if "proxy-url" in cluster:
        return _parse_proxy(cluster["proxy-url"], "the kubeconfig's proxy-url")
    variable = "HTTP_PROXY" if cluster["server"].startswith("http:") else "HTTPS_PROXY"
    url = _from_environment(variable)
    exceptions = f"{_LOOPBACK},{_from_environment('NO_PROXY')}".lower().split(",")
    if not url or any(_excepts(each.strip(), cluster["server"]) for each in exceptions):
        return None
    return _parse_proxy(url if "://" in url else f"http://{url}", variable)


def _excepts(entry: str, server: str) -> bool:
    """An entry of NO_PROXY is `*`, a network, or a domain with or without a port."""
    parts, domain = urllib3.util.parse_url(server), entry.lstrip("*.")
    with suppress(ValueError):
        return ipaddress.ip_address(str(parts.host).strip("[]")) in ipaddress.ip_network(entry, strict=False)
    if not domain:
        return entry == "*"
    return any(f".{name}".endswith(f".{domain}") for name in (parts.host, parts.netloc))


def _from_environment(name: str) -> str:
    """Go prefers the name in capitals, and Python's own lookup the other."""
    return os.environ.get(name) or os.environ.get(name.lower(), "")


def _parse_proxy(url: str, source: str) -> ForwardProxy:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in _SCHEMES and urllib3.util.parse_url(url).host
    except ValueError:
        valid = False
    if not valid:  # The URL is not repeated, since it may hold a password.
        raise BadInput(f"{source} must be like http://HOST:PORT, https://HOST:PORT or socks5://HOST:PORT")
    headers = {}
    if parts.username and parts.scheme.startswith("http"):
        # Latin-1 passes the bytes through as they are.
        login = unquote(f"{parts.username}:{parts.password or ''}".encode(), "latin-1")
        headers = urllib3.make_headers(proxy_basic_auth=login)
    address = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
    return ForwardProxy(address, f"{_SCHEMES[parts.scheme]}://{parts.netloc}", headers)
