"""The one source of time. It is passed in, so that a test or a replay can supply its own."""

import time


class Clock:
    def now(self) -> float:
        """Seconds since the epoch, to compare with the timestamps of objects."""
        return time.time()

    def monotonic(self) -> float:
        """For waits and deadlines, which must not jump when someone sets the clock."""
        return time.monotonic()

    def cpu_time(self) -> float:
        """The seconds that the calling thread has spent on a CPU."""
        return time.thread_time()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


SYSTEM = Clock()
