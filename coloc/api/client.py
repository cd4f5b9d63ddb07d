"""Typed calls to the API server. Every call has a timeout, and is tried again only where that is safe."""

import builtins
import copy
import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal, TypeVar
from urllib.parse import urlencode

import msgspec
import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError, ProxyError, ReadTimeoutError, SSLError

from coloc.api import decode, errors
from coloc.api.decode import Listing, WatchEvent
from coloc.api.errors import ApiError, Expired, NotFound, Unreachable
from coloc.api.kubeconfig import Flags, resolve
from coloc.api.transport import DirectTransport, Transport
from coloc.errors import BadInput
from coloc.kube.kinds import PODS, Kind
from coloc.kube.objects import Json, Object
from coloc.names import FIELD_MANAGER

T = TypeVar("T")
PatchStyle = Literal["merge", "strategic", "json"]

TIMEOUT = 30.0
PAGE = 500
ATTEMPTS = 4
_CHUNK = 2**16
_CONNECT_TIMEOUT = 5.0
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 30.0
_FOR_LISTS = {"Accept": "application/json", "Accept-Encoding": "gzip"}
_PATCH_TYPES = {
    "merge": "application/merge-patch+json",
    "strategic": "application/strategic-merge-patch+json",
    "json": "application/json-patch+json",
}


class Api:
    """A connection to one API server, under one identity."""

    def __init__(self, flags: Flags) -> None:
        target = resolve(flags)
        self.server: str = target.cluster["server"]
        self.namespace = target.namespace
        self._home = Transport(target)
        self._transport: Transport | DirectTransport = self._home
        self._timeout = flags.request_timeout or TIMEOUT
        self._attempts = ATTEMPTS
        self.dry_run = False
        self._before_write: Callable[[], None] = lambda: None
        self._on_warning: Callable[[str], None] = lambda _: None
        self._on_date: Callable[[str], None] = lambda _: None
        self._keep: Callable[[Any], Any] = lambda item: item

    def with_options(
        self,
        *,
        timeout: float | None = None,
        attempts: int | None = None,
        dry_run: bool = False,
        before_write: Callable[[], None] | None = None,
        on_warning: Callable[[str], None] | None = None,
        on_date: Callable[[str], None] | None = None,
        keep: Callable[[Any], Any] | None = None,
    ) -> "Api":
        """The same connection with other settings.

        `before_write` runs before each attempt, and may raise. `keep` gives what to hold of each listed item.
        """
        other = copy.copy(self)
        other._timeout = timeout or self._timeout
        other._attempts = attempts or self._attempts
        other.dry_run = dry_run or self.dry_run
        other._before_write = before_write or self._before_write
        other._on_warning = on_warning or self._on_warning
        other._on_date = on_date or self._on_date
        other._keep = keep or self._keep
        return other

    def at(self, server: str, *, ca_file: str = "", insecure: bool = False) -> "Api":
        """The same identity at another of the cluster's servers, such as a kubelet. The cluster's CA is the default."""
        other = copy.copy(self)
        other.server = server
        other._transport = self._home.to(server, ca_file, insecure)
        return other

    def get(self, kind: Kind[T], name: str, namespace: str = "") -> T:
        return decode.decode(self.call("GET", _named(kind, namespace, name)), kind.model)

    def read(self, path: str, model: type[T]) -> T:
        """What is not an object, such as the server's version or its discovery documents."""
        return decode.decode(self.call("GET", path), model)

    def find(self, kind: Kind[T], name: str, namespace: str = "") -> T | None:
        try:
            return self.get(kind, name, namespace)
        except NotFound:
            return None

    def list(
        self, kind: Kind[T], namespace: str = "", *, labels: str = "", fields: str = "", cached: bool = False
    ) -> builtins.list[T]:
        return list(self.each(kind, namespace, labels=labels, fields=fields, cached=cached))

    def each(
        self, kind: Kind[T], namespace: str = "", *, labels: str = "", fields: str = "", cached: bool = False
    ) -> Iterator[T]:
        """For a caller that holds on to little of the list."""
        for piece in self.stream(kind, namespace, labels=labels, fields=fields, cached=cached):
            yield from map(self._keep, piece.items)

    def pages(
        self, kind: Kind[T], namespace: str = "", *, labels: str = "", fields: str = "", cached: bool = False
    ) -> Iterator[Listing[T]]:
        """For a caller that takes its time: no connection is open while it has a page."""
        items: builtins.list[T] = []
        for piece in self.stream(kind, namespace, labels=labels, fields=fields, cached=cached):
            items += map(self._keep, piece.items)
            if piece.next:
                yield replace(piece, items=items)
                items = []
        yield replace(piece, items=items)

    def stream(
        self,
        kind: Kind[T],
        namespace: str = "",
        *,
        labels: str = "",
        fields: str = "",
        cached: bool = False,
        one_version: bool = False,
    ) -> Iterator[Listing[T]]:
        """A list in pieces, as it arrives.

        `cached` lets the server answer from its watch cache: cheap, but unpaged and perhaps a little old. If the list's
        version expires on the way, the rest is listed at a newer one. With `one_version` that raises Expired.
        """
        query: Json = {"labelSelector": labels, "fieldSelector": fields, "limit": PAGE}
        query["resourceVersion"] = "0" if cached else ""
        while True:
            try:
                with self._exchange("GET", kind.path(namespace), query, _FOR_LISTS, None, self._timeout) as response:
                    for piece in decode.list_stream(response.stream(_CHUNK, decode_content=True), kind.model):
                        yield piece
                token = piece.next
            except Expired as error:
                if one_version or error.rest in ("", query.get("continue")):
                    raise
                token = error.rest
            if not token:
                return
            query |= {"continue": token, "resourceVersion": ""}

    def watch(
        self, kind: Kind[T], version: str, seconds: int, namespace: str = "", *, labels: str = "", fields: str = ""
    ) -> Iterator[WatchEvent[T]]:
        """Changes after `version`, until the server ends the watch after `seconds`."""
        query = {"watch": "true", "resourceVersion": version, "timeoutSeconds": seconds, "allowWatchBookmarks": "true"}
        query |= {"labelSelector": labels, "fieldSelector": fields}
        with self._exchange("GET", kind.path(namespace), query, {}, None, seconds + _CONNECT_TIMEOUT) as response:
            rest = bytearray()
            for chunk in response.stream(_CHUNK):
                rest += chunk
                if b"\n" in chunk:
                    *lines, rest = rest.split(b"\n")
                    for line in lines:
                        yield decode.watch_event(bytes(line), kind.model)

    def create(self, kind: Kind[T], body: Json, namespace: str = "") -> T:
        body = {"apiVersion": kind.api_version, "kind": kind.kind} | body
        return decode.decode(self.call("POST", kind.path(namespace), body=body), kind.model)

    def patch(
        self,
        kind: Kind[T],
        name: str,
        body: Json | builtins.list[Json],
        namespace: str = "",
        *,
        subresource: str = "",
        style: PatchStyle = "merge",
    ) -> T:
        path = _named(kind, namespace, name, subresource)
        return decode.decode(self.call("PATCH", path, body=body, content_type=_PATCH_TYPES[style]), kind.model)

    def delete(
        self,
        kind: Kind[Any],
        name: str,
        namespace: str = "",
        *,
        uid: str = "",
        grace: int | None = None,
        version: str = "",
    ) -> None:
        options: Json = {"propagationPolicy": "Background", "gracePeriodSeconds": grace}
        self.call("DELETE", _named(kind, namespace, name), body=options | self._delete_options(uid, version))

    def evict(self, pod: Object, grace: int | None = None, *, unchanged: bool = False) -> None:
        """Raises DisruptionForbidden at once, with no retry: the caller may have another pod to try."""
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod.name}}
        options = self._delete_options(pod.metadata.uid, pod.metadata.resource_version if unchanged else "")
        body = eviction | {"deleteOptions": options | ({} if grace is None else {"gracePeriodSeconds": grace})}
        self.with_options(attempts=1).call("POST", _named(PODS, pod.namespace, pod.name, "eviction"), body=body)

    def _delete_options(self, uid: str, version: str) -> Json:
        preconditions = {key: value for key, value in (("uid", uid), ("resourceVersion", version)) if value}
        # With a body, the server ignores the dry-run flag in the query.
        return {"preconditions": preconditions or None, "dryRun": ["All"] if self.dry_run else None}

    def call(
        self,
        method: str,
        path: str,
        query: Mapping[str, object] | None = None,
        *,
        body: object = None,
        content_type: str = "application/json",
        accept: str = "application/json",
        most: int | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> bytes:
        """Any call. Build `path` with `Kind.path`, which keeps names from reaching into the URL. `most` is in bytes."""
        query = dict(query or {})
        headers = {"Accept": accept, **(headers or {})}
        if method != "GET":
            query |= {"fieldManager": FIELD_MANAGER, "dryRun": "All" if self.dry_run else ""}
            headers["Content-Type"] = content_type
        data = None if body is None else msgspec.json.encode(body)
        with self._exchange(method, path, query, headers, data, self._timeout) as response:
            reply = response.read(most)
            if most and response.read(1):
                raise ApiError(f"{self.server} answered with more than {most} bytes")
            return reply

    @contextmanager
    def _exchange(
        self, method: str, path: str, query: Json, headers: dict[str, str], body: bytes | None, timeout: float
    ) -> Iterator[urllib3.BaseHTTPResponse]:
        given = {key: value for key, value in query.items() if value != ""}
        if given:
            path += "?" + urlencode(given)
        limits = urllib3.Timeout(connect=min(timeout, _CONNECT_TIMEOUT), read=timeout)
        try:
            response = self._answered(method, path, headers, body, limits)
            try:
                yield response
            except BaseException:
                response.close()  # Half read, it is of no use to the next call.
                raise
            finally:
                response.release_conn()
        except (HTTPError, OSError) as error:
            # A late answer may only be a slow one. But a watch that is silent past its end has a dead connection,
            # and after that or any other failure, the others in the pool are probably dead too.
            if not isinstance(error, ReadTimeoutError) or "watch" in query:
                self._transport.reset()
            raise Unreachable(f"cannot reach {self.server}: {_cause(error, timeout)}") from None

    def _answered(
        self, method: str, path: str, headers: dict[str, str], body: bytes | None, limits: urllib3.Timeout
    ) -> urllib3.BaseHTTPResponse:
        attempt = 0
        while True:
            attempt += 1
            last = attempt >= self._attempts
            pause = _FIRST_PAUSE * 2**attempt * random.uniform(0.5, 1)
            if method != "GET":
                self._before_write()
            try:
                response = self._transport.send(method, path, headers, body, limits)
            except HTTPError as error:
                if last or not _worth_repeating(method, error):
                    raise
            else:
                self._on_date(response.headers.get("Date", ""))
                for warning in response.headers.getlist("Warning"):
                    self._on_warning(warning.partition('"')[2].removesuffix('"').replace('\\"', '"'))
                if response.status < 300:
                    return response
                failure = errors.from_reply(response.status, response.read())
                response.release_conn()
                if response.status == 401:
                    self._transport.reset()
                asked = response.headers.get("Retry-After", "")
                # A write that got a 5xx may have happened. Its reconciler looks again before it tries again.
                passing = response.status == 429 or (response.status >= 500 and (method == "GET" or bool(asked)))
                if last or not (passing or (response.status == 401 and attempt == 1)):
                    raise failure
                if asked.isdecimal():
                    pause += min(int(asked), _LONGEST_PAUSE)
            time.sleep(pause)


def _worth_repeating(method: str, error: HTTPError) -> bool:
    if isinstance(error, urllib3.exceptions.NewConnectionError):
        return True  # Nothing was sent.
    # A timeout has used up the time that the caller allowed.
    return method == "GET" and not isinstance(error, urllib3.exceptions.TimeoutError | SSLError | ProxyError)


def _cause(error: BaseException, timeout: float) -> str:
    if type(error) is ConnectTimeoutError:  # A refused connection is a subclass.
        return f"no answer in {min(timeout, _CONNECT_TIMEOUT):g}s"
    if type(error) is ReadTimeoutError:
        return f"no answer in {timeout:g}s"
    while inner := error.__cause__ or next((arg for arg in error.args if isinstance(arg, Exception)), None):
        error = inner
    return getattr(error, "strerror", None) or str(error)


def _named(kind: Kind[Any], namespace: str, name: str, subresource: str = "") -> str:
    if not name:  # The call would go to the whole collection.
        raise NotFound(f"a {kind.kind} needs a name", 404)
    return kind.path(namespace, name, subresource)


def find(api: Api, kind: Kind[T], name: str, namespace: str = "") -> T | None:
    """A reference may hold any text, even one that no object could have as its name, such as `data/`."""
    try:
        return api.find(kind, name, namespace)
    except BadInput:
        return None
