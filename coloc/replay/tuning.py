"""Searches, for each pool, for the thresholds and the window that harvest most and lose little work.

For each window, start from the highest thresholds that could be safe, and lower the one that is behind most evictions
until little is lost. Take the window that harvests most, and then the least memory that does as well. That is done on a
sample of the pool's nodes, and the result is lowered further until it holds for all of them.

Nothing else in the replay depends on this search.
"""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from coloc.admission.policy import YIELDING
from coloc.config import Config
from coloc.config.sections import PoolConfig
from coloc.config.values import Labels
from coloc.kube.nodes import POOL_LABELS, Pool
from coloc.kube.objects import Json
from coloc.kube.quantity import Duration
from coloc.protection.evict import MEMORY_PRESSURE
from coloc.replay.history import ClusterHistory, NodeHistory, PoolHistory
from coloc.replay.simulate import JobShape, Readings, Tally, replay

MOST_LOSS = 0.01  # Of batch work.
_WINDOWS = (300, 3600, 6 * 3600, 24 * 3600)
_LOWEST = 10
_NO_GAIN = 0.005  # Of the harvest.
# The search replays many settings, so it takes a sample of a large pool: as much as a week of 12 nodes.
_SAMPLED_STEPS = 12 * 2016


class Tuning(NamedTuple):
    """The settings that are searched."""

    cpu_threshold: int
    memory_threshold: int
    window: float

    def applied(self, config: Config) -> Config:
        """To every node, but for thresholds in a node's own annotations."""
        pool = PoolConfig(Labels(), self.cpu_threshold, self.memory_threshold, Duration(self.window))
        return replace(config, capacity=replace(config.capacity, pools=(pool,)))


NOTHING = Tuning(0, 0, _WINDOWS[0])  # For a pool on which no lending is safe.

Score = Callable[[Tuning], Tally]


@dataclass(frozen=True, slots=True)
class PoolReplay:
    """What one pool would have harvested and lost."""

    pool: Pool | None  # None for the nodes that have gone from a pool that is not known.
    nodes: int
    tainted: bool  # A pod with no tolerations can reach none of its nodes.
    today: Tally
    tuning: Tuning | None  # None if nothing is recommended.
    tuned: Tally  # The same as `today` then.


def by_pool(
    history: ClusterHistory, today: Config, job: JobShape, progress: Callable[[str], None] = lambda _: None
) -> list[PoolReplay]:
    """Replays each pool under today's settings, and under those that are recommended for it."""
    replays = [_PoolReplayer(history, pool, job, progress).run(today) for pool in history.pools()]
    return sorted(replays, key=lambda each: (each.tainted, -sum(each.today.idle)))


class _PoolReplayer:
    """Only the sample's readings are kept in memory."""

    def __init__(
        self, history: ClusterHistory, pool: PoolHistory, job: JobShape, progress: Callable[[str], None]
    ) -> None:
        self._history, self._pool, self._job, self._progress = history, pool, job, progress
        self._name = str(pool.pool or "nodes that have gone")
        measured = sum(not math.isnan(value) for each in pool.nodes for value in each.cpu.services)
        every = max(1, math.ceil(measured / _SAMPLED_STEPS))
        self._sample = [self._readings(each) for each in pool.nodes[::every]]
        self._rest = [each for index, each in enumerate(pool.nodes) if index % every]

    def run(self, today: Config) -> PoolReplay:
        pool = self._pool
        base = replace(today, protection=replace(today.protection, enabled=True))  # No threshold is safe without.
        on_rest: dict[Tuning, Tally] = {}

        @cache
        def on_sample(tried: Tuning) -> Tally:
            self._progress(f"Trying settings for {self._name}: {on_sample.cache_info().currsize + 1}")
            return self._on_sample(tried.applied(base))

        def on_all(tried: Tuning) -> Tally:
            if tried not in on_rest:
                [on_rest[tried]] = self._on_rest(tried.applied(base))
            return on_sample(tried) + on_rest[tried]

        found = _search(on_sample, base, self._history.period) if pool.pool else None
        if found:
            rest_today, on_rest[found] = self._on_rest(today, found.applied(base))
        else:
            [rest_today] = self._on_rest(today)
        now = self._on_sample(today) + rest_today

        chosen = _tightened(on_all, found)  # The other nodes may be less calm than the sample.
        if chosen is None and pool.pool and now.loss >= MOST_LOSS:
            chosen = NOTHING
        if chosen and now.loss < MOST_LOSS and now.finished >= on_all(chosen).finished:
            chosen = None
        return PoolReplay(pool.pool, len(pool.nodes), pool.tainted, now, chosen, on_all(chosen) if chosen else now)

    def _readings(self, node: NodeHistory) -> Readings:
        return Readings(node, self._history.start, self._history.step)

    def _on_sample(self, config: Config) -> Tally:
        return sum((replay(readings, config, self._job) for readings in self._sample), Tally())

    def _on_rest(self, *configs: Config) -> list[Tally]:
        """Several at once, since reading a node costs as much as replaying it."""
        tallies = [Tally() for _ in configs]
        for done, node in enumerate(self._rest, len(self._sample)):
            self._progress(f"Replaying {self._name}: {done:,} of {len(self._pool.nodes):,} nodes")
            readings = self._readings(node)
            tallies = [tally + replay(readings, each, self._job) for tally, each in zip(tallies, configs, strict=True)]
        return tallies


def _search(score: Score, config: Config, period: float) -> Tuning | None:
    """None if all settings lose too much, or harvest nothing."""
    # Above these, batch pods alone would put a node under pressure, or capped ones would leave services no headroom.
    cpu = 100 if config.admission.isolation == YIELDING else int(config.protection.cpu.target)
    memory = int(config.protection.memory.high_mark) - 1
    # A window is put to the test only once it is full.
    windows = [window for window in _WINDOWS if window <= period / 2] or _WINDOWS[:1]
    safe = [found for window in windows if (found := _tightened(score, Tuning(cpu, memory, window)))]
    best = max(safe, key=lambda each: (score(each).finished, each.window), default=None)
    return _least_memory(score, best) if best and score(best).finished else None


def _tightened(score: Score, tuning: Tuning | None) -> Tuning | None:
    """The first setting from this one down that loses little enough."""
    while tuning and score(tuning).loss >= MOST_LOSS:
        tuning = _lower(tuning, score(tuning))
    return tuning


def _lower(tuning: Tuning, tally: Tally) -> Tuning | None:
    """Lowers the threshold that is behind most evictions, by small steps once the aim is near."""
    if tally.loss < 3 * MOST_LOSS:
        steps = 1
    elif tally.loss < 10 * MOST_LOSS:
        steps = 2
    else:
        steps = 4
    if 2 * tally.evictions[MEMORY_PRESSURE] >= tally.evictions.total():
        tuning = tuning._replace(memory_threshold=tuning.memory_threshold - steps)
    else:
        tuning = tuning._replace(cpu_threshold=tuning.cpu_threshold - 5 * steps)
    return tuning if min(tuning.cpu_threshold, tuning.memory_threshold) >= _LOWEST else None


def _least_memory(score: Score, best: Tuning) -> Tuning:
    """Memory that the jobs never reached has not been shown to be safe to lend."""

    def does_as_well(tuning: Tuning) -> bool:
        return score(tuning).finished >= (1 - _NO_GAIN) * score(best).finished and score(tuning).loss < MOST_LOSS

    lower = [best._replace(memory_threshold=each) for each in range(best.memory_threshold, _LOWEST, -4)]
    rising = lower[::-1] or [best]
    return rising[bisect_left(rising, True, hi=len(rising) - 1, key=does_as_well)]


def chart_values(replays: Sequence[PoolReplay], today: Config, written: Sequence[Json] = ()) -> Json:
    """`written` is `capacity.pools` as it is installed. Helm replaces a list whole, so its entries are repeated."""
    labels = {each.pool.label for each in replays if each.pool and each.pool.label}
    in_use = [label for label in POOL_LABELS if label in labels] or list(labels)  # Or else the user has named one.
    pools = [
        {
            "nodeSelector": _selector(each.pool, in_use),
            "cpuThreshold": each.tuning.cpu_threshold,
            "memoryThreshold": each.tuning.memory_threshold,
            "window": str(Duration(each.tuning.window)),
        }
        for each in replays
        if each.pool and each.tuning
    ]
    if not pools:
        return {}
    replaced = [pool["nodeSelector"] for pool in pools]
    values: Json = {"capacity": {"pools": pools + [each for each in written if each["nodeSelector"] not in replaced]}}
    if not today.protection.enabled:
        values["protection"] = {"enabled": True}
    return values


def _selector(pool: Pool, in_use: Sequence[str]) -> str:
    """A node that has the labels of two pools is in the one whose label is preferred."""
    others = [f"!{label}" for label in takewhile(lambda label: label != pool.label, in_use)]
    return ",".join([f"{pool.label}={pool.value}", *others] if pool.label else others)
