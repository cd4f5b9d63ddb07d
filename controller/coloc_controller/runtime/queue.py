"""The work queue that every reconciler runs on, with what feeds and paces one.

A key waits in a queue once, and only one worker has it at a time. A reconciler gets only the key: it reads the state
from the caches, and never learns which change brought it there.
"""

import heapq
import itertools
import logging
import math
import random
import threading
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from coloc.api import Conflict
from coloc.clock import SYSTEM, Clock
from coloc.errors import ColocError
from coloc.kube.objects import Object
from coloc_controller.runtime.cache import Cache

log = logging.getLogger(__name__)
K = TypeVar("K", bound=Hashable)
T = TypeVar("T", bound=Object)

FIRST_RETRY = 0.05
LAST_RETRY = 30.0


class Observing(ColocError):
    """A write was not sent, because the controller only observes.

    Observe mode is enforced where a change is made, so a capability cannot forget it: `Manager.api` refuses every
    write, the evictor evicts nothing, and the webhook server drops patches and refusals. A capability catches this
    only to say what it would have done.
    """

    def __init__(self) -> None:
        super().__init__("the controller only observes (mode: observe)")


class Queue(Generic[K]):
    """A work queue with delays and back-off, and the loop of its workers."""

    def __init__(
        self,
        name: str,
        reconcile: Callable[[K], float | None],
        active: Callable[[], bool] = lambda: True,
        done: Callable[[str, float], None] = lambda _result, _seconds: None,
        clock: Clock = SYSTEM,
        every_key: Callable[[], Iterable[K]] = tuple,
    ) -> None:
        """`reconcile` returns the seconds after which to look again, if any. While not `active`, keys are dropped."""
        self.name = name
        self._reconcile = reconcile
        self._every_key = every_key
        self._active = active
        self._done = done
        self._clock = clock
        self._changed = threading.Condition()
        self._due: dict[K, float] = {}
        self._heap: list[tuple[float, int, K]] = []
        self._order = itertools.count()
        self._running: set[K] = set()
        self._failures: dict[K, int] = {}
        self._stopped = False

    def __len__(self) -> int:
        return len(self._due)

    @property
    def has_urgent(self) -> bool:
        with self._changed:
            return bool(self._heap) and self._heap[0][0] == -math.inf

    def add(self, key: K, after: float = 0, *, urgent: bool = False) -> None:
        """Of two requests for one key, the earlier stands. An urgent one goes ahead of all that wait."""
        if not self._active():
            return
        due = -math.inf if urgent else self._clock.monotonic() + after
        with self._changed:
            if due < self._due.get(key, math.inf):
                self._due[key] = due
                self._push(key)

    def add_all(self, after: float = 0) -> None:
        if self._active():
            for key in self._every_key():
                self.add(key, after)

    def watch(
        self,
        cache: Cache[T],
        keys: Callable[[T], Iterable[K]] | None = None,
        *,
        inputs: Callable[[T], object] | None = None,
        after: float = 0,
    ) -> None:
        """When an object changes, queues the `keys` of its old and its new state. Without `keys`, it queues every key.

        `inputs` gives the parts of an object that the reconciler reads. An update that leaves them equal is ignored.
        """

        def changed(old: T | None, new: T | None) -> None:
            if not self._active() or (inputs and old and new and inputs(old) == inputs(new)):
                return
            if keys is None:
                self.add_all(after)
                return
            # Each key once: a worker that took it between two adds would reconcile it twice.
            for key in dict.fromkeys(key for item in (old, new) if item for key in keys(item)):
                self.add(key, after)

        cache.on_change(changed)

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def work(self) -> None:
        while taken := self._take():
            [key] = taken
            again = self._attempt(key) if self._active() else None
            with self._changed:
                self._running.remove(key)
                if key in self._due:
                    self._push(key)
            if again is not None:
                self.add(key, again)

    def _push(self, key: K) -> None:
        heapq.heappush(self._heap, (self._due[key], next(self._order), key))
        if len(self._heap) > 2 * len(self._due) + 1000:  # Superseded entries that lie far ahead.
            self._heap = sorted((due, next(self._order), each) for each, due in self._due.items())
        self._changed.notify()

    def _take(self) -> tuple[K] | None:
        """None once it has stopped. The key comes in a tuple, since None is a key too."""
        with self._changed:
            while not self._stopped:
                if not self._heap:
                    self._changed.wait()
                    continue
                wait = self._heap[0][0] - self._clock.monotonic()
                if wait > 0:
                    self._changed.wait(min(wait, 3600))  # Centuries, as a tenant may ask, would overflow.
                    continue
                due, _, key = heapq.heappop(self._heap)
                if self._due.get(key) == due and key not in self._running:
                    del self._due[key]
                    self._running.add(key)
                    self._changed.notify()  # Another worker must take over the wait for the next key.
                    return (key,)
        return None

    def _attempt(self, key: K) -> float | None:
        started = self._clock.monotonic()
        try:
            again = self._reconcile(key)
        except Observing:
            again = None  # A change of mode queues every key.
        except Exception as error:
            fields = {"reconciler": self.name, "key": key, "error": str(error)}
            # A conflict only says that the cache was behind.
            stale = isinstance(error, Conflict)
            bug = not isinstance(error, ColocError)
            level = logging.ERROR if bug else logging.WARNING
            log.log(logging.DEBUG if stale else level, "reconcile failed", extra=fields, exc_info=bug)
            self._done("conflict" if stale else "error", self._clock.monotonic() - started)
            failures = self._failures[key] = self._failures.get(key, -1) + 1
            return min(LAST_RETRY, FIRST_RETRY * 2.0 ** min(failures, 20)) * random.uniform(0.75, 1)
        self._failures.pop(key, None)
        self._done("ok", self._clock.monotonic() - started)
        return again


class RateLimit:
    """A token bucket. It allows so many actions a second, after a burst."""

    def __init__(self, per_second: float, burst: int, clock: Clock = SYSTEM) -> None:
        self._clock = clock
        self._per_second = per_second
        self._burst = burst
        self._tokens = float(burst)
        self._filled = self._clock.monotonic()
        self._lock = threading.Lock()

    def take(self) -> float:
        """Takes a token and returns 0, or takes none and returns the seconds until there is one."""
        with self._lock:
            now = self._clock.monotonic()
            self._tokens = min(self._burst, self._tokens + (now - self._filled) * self._per_second)
            self._filled = now
            if self._tokens < 1:
                return (1 - self._tokens) / self._per_second
            self._tokens -= 1
            return 0

    def wait(self) -> None:
        while pause := self.take():
            self._clock.sleep(pause)


class Signal:
    """Tells others that something has happened. They run in the emitter's thread, so they should only queue a key."""

    def __init__(self) -> None:
        self._subscribers: list[Callable[[], None]] = []

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.append(subscriber)

    def emit(self) -> None:
        for subscriber in self._subscribers:
            subscriber()
