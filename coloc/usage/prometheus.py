"""The client for Prometheus, and for any store with its API."""

import base64
import re
import socket
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Self
from urllib.parse import urlencode, urlsplit

import urllib3

from coloc import documents
from coloc.api import Api, ApiError, Forbidden, NotFound, Unidentified, Unreachable, tls
from coloc.config.values import PrometheusAccess
from coloc.errors import BadInput, ColocError
from coloc.kube.kinds import SERVICES
from coloc.kube.quantity import Duration
from coloc.usage import promql
from coloc.usage.promql import QueryTooLarge, QueryTooSlow, SeriesLabels, UnsupportedQuery, Values

PATH = "/api/v1/query"
MAX_BYTES = 64 * 2**20  # In an instant's answer, a series takes under 1 kB.
_MAX_POINTS = 11_000  # For each series. Prometheus refuses a range with more.
_FIRST_POINTS = 288  # The first answer of a range tells how long its other pieces may be.
_MOST_TIMEOUTS = 3  # In a row. A store that is still too slow for a quarter of the piece has another problem.
_CONNECT_SECONDS = 10
_LONGEST_COMPLAINT = 20_000  # Characters. The cause may come after a copy of the query.
# Thanos and VictoriaMetrics would otherwise answer without the stores that are down. Google refuses these.
_WHOLE = {"partial_response": "false", "deny_partial_response": "1"}
_SERVICE_HOST = re.compile(r"(?P<name>[a-z][-a-z0-9]*)\.(?P<namespace>[-a-z0-9]+)(?P<certain>\.svc(?:\..*)?)?")
_FORWARD = "use kubectl port-forward, since the API server's proxy passes on none"

Progress = Callable[[int, int], None]


class Prometheus:
    """A connection to one store. An answer is whole, or else an error."""

    def __init__(self, access: PrometheusAccess, timeout: float) -> None:
        self.access = access
        self.matchers = access.matchers  # For the caller to put in each selector.
        self.timeout = timeout
        self._whole = _WHOLE

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if pool := vars(self).pop("_pool", None):
            pool.clear()

    def ask(self, query: str, at: float | None = None) -> bytes:
        """The body of the answer to an instant query."""
        try:
            return self._query(PATH, {"query": query} | ({} if at is None else {"time": _number(at)}))
        except QueryTooSlow:  # Its way out is a flag, which the controller lacks.
            raise
        except QueryTooLarge as error:
            raise QueryTooLarge(f"{error}. {_way_out(error)}") from None

    def vector(self, query: str, at: float | None = None) -> dict[SeriesLabels, float]:
        """The value of each series at one time, which by default is the store's present."""
        return {labels: value for labels, (_, value) in promql.vector(self.ask(query, at)).items()}

    def series(
        self,
        query: str,
        start: float,
        end: float,
        step: float,
        progress: Progress | None = None,
        *,
        most: int = _MAX_POINTS,
    ) -> dict[SeriesLabels, Values]:
        """A value for each of `start`, `start + step`, ... `end`, or NaN.

        It asks for at `most` so many steps at a time. `progress` gets the steps done, and the steps in all.
        """
        count = int((end - start) / step + 1e-6) + 1 if end >= start else 0
        found: dict[SeriesLabels, Values] = {}
        done, size, timeouts = 0, _FIRST_POINTS, 0
        while done < count:
            size = min(size, most, _MAX_POINTS, count - done)
            first = start + done * step
            span = {"start": _number(first), "end": _number(first + (size - 1) * step), "step": _number(step)}
            try:
                reply = self._query(f"{PATH}_range", {"query": query} | span)
                for labels, values in promql.matrix(reply, first, step, size):
                    if labels not in found:
                        found[labels] = promql.blank(count)
                    found[labels][done : done + size] = values
            except QueryTooLarge as error:
                timeouts += isinstance(error, QueryTooSlow)
                if size == 1 or timeouts == _MOST_TIMEOUTS:
                    raise type(error)(f"{error}, even for {Duration(size * step)} of data. {_way_out(error)}") from None
                most = size // 2
                continue
            done, timeouts = done + size, 0
            size = max(1, min(2 * size, size * (MAX_BYTES // 4) // len(reply)))
            if progress:
                progress(done, count)
        return found

    def _query(self, path: str, fields: dict[str, str]) -> bytes:
        try:
            return self._get(path, fields | self._whole)
        except UnsupportedQuery:
            if not self._whole:
                raise
        reply = self._get(path, fields)
        self._whole = {}
        return reply

    def _get(self, path: str, fields: Mapping[str, str]) -> bytes:
        url, headers = self.access.url, self._headers
        address = f"{url.rstrip('/')}{path}?{urlencode(fields)}"
        try:
            with self._pool.urlopen("GET", address, False, headers=headers, preload_content=False) as response:
                reply = response.read(MAX_BYTES + 1)
        except urllib3.exceptions.ReadTimeoutError:
            raise QueryTooSlow(f"{url} did not answer within {Duration(self.timeout)}") from None
        except (urllib3.exceptions.HTTPError, OSError) as error:
            raise ColocError(f"cannot reach {url}: {error.__cause__ or error}{self._hint(error)}") from None
        if response.status != 200:
            raise self._failure(response.status, promql.complaint(reply))
        if len(reply) > MAX_BYTES:
            raise self._too_long()
        return reply

    def _too_long(self) -> QueryTooLarge:
        return QueryTooLarge(f"{self.access.url} answered with over {MAX_BYTES >> 20} MiB")

    def _failure(self, status: int, said: str) -> ColocError:
        for secret in (self._secret, self._headers.get("Authorization", "").partition(" ")[2]):
            if secret:  # A proxy's error page may repeat the request.
                said = said.replace(secret, "...")
        error, name = promql.failure(self.access.url, status, said[:_LONGEST_COMPLAINT]), self.access.name
        if 300 <= status < 400:
            return ColocError(f"{error}; coloc follows no redirect, so give the final address in {name('url')}")
        if status == 404:
            return ColocError(f"{error}; {name('url')} must be the part of the address before {PATH}")
        if status not in (401, 403):
            return error
        if ".amazonaws.com" in self.access.url or "missing authentication token" in said.lower():
            return ColocError(
                f"{error}; Amazon wants SigV4, so run aws-sigv4-proxy and give its address in {name('url')}"
            )
        if "org id" in said.lower():
            return ColocError(f"{error}; set {name('tenant')}")
        return ColocError(f"{error}; check {name('token_file')}, or {name('user')} and {name('password_file')}")

    def _hint(self, failure: Exception) -> str:
        """The way out of a failure to connect, if there is a likely one."""
        error = str(failure)
        if "mismatch" in error:
            return f"; the host in {self.access.name('url')} must be one that the certificate names"
        if "CERTIFICATE_VERIFY_FAILED" in error:
            return f"; check {self.access.name('ca_file')}"
        # With TLS 1.3, a server that refuses the client's certificate may be seen only to hang up.
        if any(sign in error for sign in ("ALERT", "EOF occurred", "reset by peer")) and "https:" in self.access.url:
            return f"; if it wants a client certificate, check {self.access.name('cert_file')}"
        return ""

    @cached_property
    def _pool(self) -> urllib3.PoolManager:
        # One connection, so that one replica answers. Without retries no redirect can lead a secret elsewhere.
        timeout = urllib3.Timeout(connect=min(self.timeout, _CONNECT_SECONDS), read=self.timeout)
        context = tls.client_context(self.access.ca_file, self.access.cert_file, self.access.key_file)
        return urllib3.PoolManager(retries=False, timeout=timeout, ssl_context=context)

    @cached_property
    def _secret(self) -> str:
        """Read for each connection, since secrets rotate."""
        if path := self.access.token_file:
            token = documents.read_text(Path(path)).strip()
            if not re.fullmatch(r"[!-~]+", token):
                raise BadInput(f"{path} must hold only a bearer token, on one line and with no spaces")
            return token
        if path := self.access.password_file:
            password = documents.read_text(Path(path)).strip()
            if not (password and password.isprintable()):
                raise BadInput(f"{path} must hold a password, on one line")
            return password
        return ""

    @property
    def _headers(self) -> dict[str, str]:
        headers = {"X-Scope-OrgID": self.access.tenant} if self.access.tenant else {}
        if self.access.user:
            credentials = f"{self.access.user}:{self._secret}".encode()
            headers["Authorization"] = f"Basic {base64.b64encode(credentials).decode()}"
        elif self.access.token_file:
            headers["Authorization"] = f"Bearer {self._secret}"
        return headers


def _number(seconds: float) -> str:
    return f"{seconds:.3f}".removesuffix(".000")


def _way_out(error: QueryTooLarge) -> str:
    if isinstance(error, QueryTooSlow):
        return "Raise the limit on time: --request-timeout here, or --query.timeout in Prometheus"
    if "too many samples" in str(error):
        return "Raise Prometheus's --query.max-samples"
    return "Raise that limit, or select fewer series with a matcher"


class ProxiedPrometheus(Prometheus):
    """For a reader outside the cluster. If the URL names a Service, it asks through the API server's proxy."""

    def __init__(self, access: PrometheusAccess, timeout: float, api: Callable[[], Api]) -> None:
        super().__init__(access, timeout)
        self._connect = api
        self._service = _SERVICE_HOST.fullmatch(urlsplit(access.url).hostname or "")

    @cached_property
    def _api(self) -> Api:
        return self._connect().with_options(timeout=self.timeout, attempts=1)

    def _get(self, path: str, fields: Mapping[str, str]) -> bytes:
        # The proxy would drop credentials, and checks no certificate.
        if (service := self._service) and not self.access.has_files:
            parts = urlsplit(self.access.url)
            port = parts.port or (443 if parts.scheme == "https" else 80)
            proxy = SERVICES.path(service["namespace"], f"{parts.scheme}:{service['name']}:{port}", "proxy")
            try:
                whole = proxy + parts.path.rstrip("/") + path
                return self._api.call("GET", whole, fields, headers=self._headers, most=MAX_BYTES)
            except (Forbidden, NotFound):
                if service["certain"]:  # Otherwise it may be a public name of two words.
                    raise
                self._service = None
            except Unidentified:  # The API server has accepted the user before, so this is the store's answer.
                wants = f"If it wants a tenant, set {self.access.name('tenant')}. If it wants credentials, {_FORWARD}"
                raise ColocError(f"{self.access.url} answered 401. {wants}") from None
            except Unreachable as error:
                raise (QueryTooSlow(str(error)) if "no answer in" in str(error) else error) from None
            except ApiError as error:
                raise (self._failure(error.status, str(error)) if error.status else self._too_long()) from None
        return super()._get(path, fields)

    def _hint(self, failure: Exception) -> str:
        if self._service and self._service["certain"] and isinstance(failure.__cause__, socket.gaierror):
            return f"; with credentials or a CA, {_FORWARD}"
        return super()._hint(failure)
