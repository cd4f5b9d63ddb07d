"""A token bucket."""

import threading

from coloc.clock import SYSTEM, Clock


class RateLimit:
    """Allows so many actions a second, after a burst."""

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
