"""The memory that a node keeps free below protection's mark, where nobody has set a threshold.

A node keeps room for its services to go from their lowest use of the last hour to that plus the rise that they have
shown. That rise is the one that they reached in one hour of six, over the last day: a rarer one costs an eviction,
which is cheaper than keeping its memory idle all day. An eviction costs long jobs more, so beside those it is one hour
of twelve. What a node has yet to see for itself, it takes from its pool.

Levels and rises are in thousandths of the node's memory, so that what is stored is short and a pool may mix sizes.
"""

import zlib
from collections.abc import Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta
from msgspec.structs import astuple

from coloc.config.sections import CAUTIOUS_MEMORY_THRESHOLD
from coloc.kube.objects import Part
from coloc.usage.attribution import Attribution

HOURS = 24  # Load repeats by the day.
LEAST = 10  # Samples are late and a little off, and what is published may be as much too high.
_ONE_IN, _ONE_IN_FOR_LONG_JOBS = 6, 12
_LONG = 2  # Hours.
_CHANGED = 100  # New services of this size make it another node.
_FILLS_FOR = 2  # Hours, of which the first may be short.

Rise = Annotated[int, Meta(ge=0, le=1000)]
Hours = Annotated[int, Meta(ge=0, le=HOURS)]


class Learned(Part, frozen=True):
    """What a node has seen. It is part of the offer annotation, where the next leader finds it."""

    # The largest in each hour that has ended, the oldest first.
    rises: Annotated[tuple[Rise, ...], Meta(max_length=HOURS)] = ()
    latest: Rise = 0  # The same for the hour under way.
    unchanged_for: Hours = 0  # How many of those hours came after its services last changed.
    long_jobs_for: Hours = 0  # For how many more hours it expects long batch pods, having seen one.


class Shown(NamedTuple):
    """What one node or a pool has shown."""

    rise: int = 0
    hours: int = 0  # Of the node that has been watched the longest.


class Margin(NamedTuple):
    size: int  # In bytes.
    source: str  # `node`, `pool`, or `default` while neither has seen enough.


def shown(nodes: Sequence[Learned]) -> Shown:
    hours = max((len(each.rises) for each in nodes), default=0)
    one_in = _ONE_IN_FOR_LONG_JOBS if any(each.long_jobs_for for each in nodes) else _ONE_IN
    ranked = sorted((rise for each in nodes for rise in (*each.rises, each.latest)), reverse=True)
    return Shown(ranked[max(0, len(ranked) // one_in - 1)] if ranked else 0, hours)


class Learner:
    """Follows the memory of one node's system and services. A new one knows no low, and so keeps more free."""

    def __init__(self, name: str, learned: Learned | None = None) -> None:
        self.pool = Shown()
        self._learn(learned or Learned())
        # Each node's hours end at another time, since each end is a write.
        self._phase = zlib.crc32(name.encode()) / 2**32
        self._hour: int | None = None
        self._lows: list[tuple[float, int]] = []  # Rising: an older level that is no lower is never the low.

    def see(self, attribution: Attribution, capacity: int, within: float) -> None:
        if attribution.sample is None or not capacity:
            return
        now, lows = attribution.sample.time, self._lows
        rises, latest, unchanged_for, long_jobs_for = astuple(self.learned)
        hour = int(now / within + self._phase)
        if self._hour is None or hour < self._hour - 1:  # Or the node's clock was ahead.
            self._hour = round(now / within + self._phase)  # A few minutes must not pass for an hour.
            lows.clear()
        elif hour > self._hour:
            self._hour, rises, latest = hour, (*rises, latest)[-HOURS:], 0
            unchanged_for = min(HOURS, unchanged_for + 1)
            is_long = any(now - pod.start_time > _LONG * within for pod in attribution.pods.batch)
            long_jobs_for = HOURS if is_long else max(0, long_jobs_for - 1)
        if 1000 * attribution.new_services >= _CHANGED * capacity:
            unchanged_for = 0
            if len(rises) < _FILLS_FOR:  # A new node fills only once. Later arrivals may recur, as a CronJob's do.
                lows.clear()

        level = min(1000, 1000 * (attribution.memory.system + attribution.memory.services) // capacity)
        while lows and lows[-1][1] >= level:
            lows.pop()
        lows.append((now, level))
        while lows[0][0] < now - within:
            del lows[0]
        learned = Learned(rises, max(latest, level - lows[0][1]), unchanged_for, long_jobs_for)
        if learned != self.learned:
            self._learn(learned)

    def margin(self, capacity: int, mark: float, charged: int) -> Margin:
        """Beyond what is `charged` for system and services already. `mark` is a percentage."""
        low = self._lows[0][1] if self._lows else 1000 * charged // max(1, capacity)
        # Levels are rounded down, and a rise that ended right at the mark would evict.
        own = max(LEAST * capacity // 1000, (low + self._own.rise + 1) * capacity // 1000 - charged)
        # Both fade as the day that they stand in for is seen.
        of_pool = self.pool.rise * (HOURS - self.learned.unchanged_for) * capacity // (1000 * HOURS)
        unseen = HOURS - max(self.pool.hours, self._own.hours)
        by_default = round(100 * (mark - CAUTIOUS_MEMORY_THRESHOLD)) * unseen * capacity // (10_000 * HOURS)
        if own >= max(of_pool, by_default):
            return Margin(own, "node")
        return Margin(of_pool, "pool") if of_pool > by_default else Margin(by_default, "default")

    def _learn(self, learned: Learned) -> None:
        self.learned, self._own = learned, shown([learned])
