"""Orders and paces the writes of the ResourceQuotas that share a max."""

import math
import threading
from collections.abc import Mapping
from dataclasses import dataclass

from coloc.clock import Clock
from coloc_controller.runtime.rate import RateLimit

# Only a deletion or an edit makes room, so this also bounds how often churn can have limits lowered again.
_RAISES_PER_SECOND = 50
_RAISES_AT_ONCE = 100


@dataclass(frozen=True, slots=True)
class Raise:
    """A write that only gives more room, and so can wait."""

    patience: float  # From when it was first wanted.
    not_before: float = -math.inf


class Backlog:
    """The namespaces whose ResourceQuota is to be written. Raises come last."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pace = RateLimit(_RAISES_PER_SECOND, _RAISES_AT_ONCE, clock)
        self._lock = threading.Lock()
        self._wanted: Mapping[str, Raise | None] = {}
        self._since: dict[str, float] = {}

    def replace(self, wanted: Mapping[str, Raise | None]) -> None:
        """Those that are still wanted keep their place in line."""
        now = self._clock.monotonic()
        with self._lock:
            self._wanted, self._since = wanted, {namespace: self._since.get(namespace, now) for namespace in wanted}

    def take(self) -> str | float | None:
        """The next namespace, or the seconds until there is one, or None if none waits."""
        with self._lock:
            if not self._since:
                return None
            namespace = min(self._since, key=self._place)
            is_raise, due = self._place(namespace)
            if is_raise and (wait := max(0, due - self._clock.monotonic()) or self._pace.take()):
                return wait
            del self._since[namespace]
            return namespace

    def _place(self, namespace: str) -> tuple[bool, float]:
        since, more = self._since[namespace], self._wanted[namespace]
        return (True, max(since + more.patience, more.not_before)) if more else (False, since)
