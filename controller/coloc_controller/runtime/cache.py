"""A local copy of one kind of object, filled by a list and kept current by a watch."""

import builtins
import logging
import random
import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from coloc.api import Api, ApiError, Expired, NotFound
from coloc.api.client import PatchStyle
from coloc.clock import SYSTEM, Clock
from coloc.errors import ColocError
from coloc.kube import objects
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Key, Object
from coloc_controller.runtime import trim

log = logging.getLogger(__name__)
T = TypeVar("T", bound=Object)

# A connection that has gone silent is noticed only when its watch should have ended. Resuming one is cheap.
WATCH_SECONDS = 30
_PROBE_SECONDS = 2  # After a failure: only a watch that ends well shows that a quiet kind is current again.
_LONGEST_PAUSE = 5.0


class Index(Generic[T]):
    """The objects of a cache, by some property of theirs."""

    def __init__(self, values: Callable[[T], Iterable[str]], lock: threading.Lock) -> None:
        self._values = values
        self._lock = lock
        self._members: dict[str, dict[Key, T]] = {}

    def __getitem__(self, value: str) -> list[T]:
        with self._lock:
            return list(self._members.get(value, {}).values())

    def __contains__(self, value: object) -> bool:
        return value in self._members

    def values(self) -> list[str]:
        with self._lock:
            return list(self._members)

    def move(self, key: Key, old: T | None, new: T | None) -> None:
        before = set(self._values(old)) if old else set()
        after = set(self._values(new)) if new else set()
        for value in before - after:
            del self._members[value][key]
            if not self._members[value]:
                del self._members[value]
        if new:
            for value in after:
                self._members.setdefault(value, {})[key] = new


class Subset(Generic[T]):
    """The objects of a cache that pass a test."""

    def __init__(self, index: Index[T]) -> None:
        self._index = index

    def __iter__(self) -> Iterator[T]:
        return iter(self._index[""])

    def __bool__(self) -> bool:
        return "" in self._index


class Cache(Generic[T]):
    """An informer: the objects of one kind, with indexes and change handlers."""

    def __init__(
        self,
        api: Api,
        kind: Kind[T],
        namespace: str = "",
        labels: str = "",
        fields: str = "",
        optional: bool = False,
        clock: Clock = SYSTEM,
    ) -> None:
        """An `optional` kind, such as that of a CRD, counts as empty for as long as the server does not have it."""
        self.kind = kind
        self.synced = threading.Event()
        self.current = False  # False from a failure until the watch has caught up again.
        self.compact: Callable[[T], T] = trim.listed
        self._api = api
        self._clock = clock
        self._namespace = namespace
        self._selectors: dict[str, Any] = {"labels": labels, "fields": fields}
        self._optional = optional
        self._objects: dict[Key, T] = {}
        self._indexes: list[Index[T]] = []
        self._handlers: list[Callable[[T | None, T | None], None]] = []
        self._lock = threading.Lock()
        self._writing = threading.RLock()  # Handlers see changes one at a time and in order.
        self._stopped = threading.Event()

    def get(self, name: str, namespace: str = "") -> T | None:
        return self._objects.get((namespace, name))

    def list(self) -> builtins.list[T]:
        with self._lock:
            return list(self._objects.values())

    def keys(self) -> builtins.list[Key]:
        with self._lock:
            return list(self._objects)

    def __len__(self) -> int:
        return len(self._objects)

    def index(self, values: Callable[[T], Iterable[str]]) -> Index[T]:
        """`values` must depend on the object alone, and never raise."""
        index = Index(values, self._lock)
        with self._lock:
            for key, item in self._objects.items():
                index.move(key, None, item)
            self._indexes.append(index)
        return index

    def subset(self, test: Callable[[T], object]) -> Subset[T]:
        return Subset(self.index(lambda item: ("",) if test(item) else ()))

    def on_change(self, handler: Callable[[T | None, T | None], None]) -> None:
        """Gets the old and the new object, None for absent. It holds up the watch, so it should only queue keys."""
        self._handlers.append(handler)

    def patch(
        self,
        api: Api,
        seen: Object,
        body: Json | builtins.list[Json],
        *,
        guarded: bool = False,
        subresource: str = "",
        style: PatchStyle = "merge",
    ) -> T:
        """Patches the object, and assumes the answer. If `guarded`, raises Conflict unless it is still as `seen`."""
        if guarded:
            assert isinstance(body, dict), "a JSON Patch has its own tests"
            body = objects.guarded(seen, body)
        written = api.patch(self.kind, seen.name, body, seen.namespace, subresource=subresource, style=style)
        self.assume(written)
        return written

    def assume(self, written: T) -> None:
        """Takes in the result of a write, so that the next reconcile does not act on what was there before."""
        with self._writing:
            held = self._objects.get(written.key)
            if held and held.metadata.uid == written.metadata.uid and _is_newer(written, held):
                self._put(written.key, written)

    def stop(self) -> None:
        self._stopped.set()

    def run(self, watch_seconds: int = WATCH_SECONDS) -> None:
        version, failures = "", 0
        while not self._stopped.is_set():
            try:
                version = version or self.list_once()
                # Jitter keeps the caches from all reconnecting at once.
                seconds = watch_seconds + random.randrange(watch_seconds // 3 + 1) if self.current else _PROBE_SECONDS
                began = self._clock.monotonic()
                for change in self._api.watch(self.kind, version, seconds, self._namespace, **self._selectors):
                    if self._stopped.is_set():
                        return
                    if change.key:
                        self._apply(change.key, change.object)
                    version = change.version
                self.current, failures = True, 0
                self._stopped.wait(began + 1 - self._clock.monotonic())  # A proxy may end every watch at once.
            except ColocError as error:
                # 504 is the answer of a server that has not reached this version, as after a restore.
                if isinstance(error, Expired | NotFound) or (isinstance(error, ApiError) and error.status == 504):
                    version = ""
                self._failed(error)
                self._stopped.wait(min(_LONGEST_PAUSE, 0.1 * 2 ** min(failures, 10)) * random.uniform(0.5, 1))
                failures += 1

    def _failed(self, error: ColocError) -> None:
        if self._optional and isinstance(error, NotFound):
            self.current = True
            self._keep_only(set())
            self.synced.set()
        else:
            self.current = False
            level = logging.INFO if isinstance(error, Expired) else logging.WARNING
            log.log(level, "watch failed", extra={"kind": self.kind.plural, "error": str(error)})

    def list_once(self) -> str:
        """Brings the cache up to date without a watch, and returns the version from which one would go on."""
        # Piece by piece into the live copy, so that a relist never holds the cluster twice.
        seen, version = set(), ""
        for piece in self._api.stream(self.kind, self._namespace, one_version=True, **self._selectors):
            version = piece.version
            for item in piece.items:
                key = item.key
                seen.add(key)
                held = self._objects.get(key)
                if held is None or held.metadata.resource_version != item.metadata.resource_version:
                    self._put(key, item)
        self._keep_only(seen)
        self.current = True
        self.synced.set()
        return version

    def _keep_only(self, keys: set[Key]) -> None:
        for key in set(self.keys()) - keys:
            self._put(key, None)

    def _apply(self, key: Key, item: T | None) -> None:
        with self._writing:
            held = self._objects.get(key)
            if item is None or held is None or _is_newer(item, held):
                self._put(key, item)

    def _put(self, key: Key, new: T | None) -> None:
        with self._writing:
            if new:
                new = self.compact(new)
                key = new.key  # Of strings that it holds anyway.
            with self._lock:
                old = self._objects.get(key)
                if new:
                    self._objects[key] = new
                else:
                    self._objects.pop(key, None)
                for index in self._indexes:
                    index.move(key, old, new)
            if old is None and new is None:
                return
            for handler in self._handlers:
                try:
                    handler(old, new)
                except Exception:
                    log.exception("change handler failed", extra={"kind": self.kind.plural, "key": key})


def _is_newer(one: Object, other: Object) -> bool:
    # Versions of one kind are decimal numbers that only grow.
    ours, theirs = one.metadata.resource_version, other.metadata.resource_version
    return (len(ours), ours) > (len(theirs), theirs)
