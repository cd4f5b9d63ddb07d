"""What is still worth setting: dropping thresholds that do worse than the defaults, or holding a pool back."""

import dataclasses
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from coloc.config import Config
from coloc.config.sections import PoolConfig
from coloc.config.values import Labels
from coloc.kube.nodes import POOL_LABELS, Pool
from coloc.kube.objects import Json
from coloc.kube.quantity import Duration
from coloc.replay.history import ClusterHistory, PoolHistory
from coloc.replay.simulate import JobShape, Tally, replay

MOST_LOSS = 0.03  # Of batch work.
_WORTH_A_CHANGE = 1.01  # Of the harvest.

# A pool gets the first that loses little enough.
DEFAULTS = PoolConfig(Labels())
DAILY_PEAK = PoolConfig(Labels(), window=Duration(24 * 3600))
NOTHING = PoolConfig(Labels(), cpu_threshold=0, memory_threshold=0)


class PoolReplay(NamedTuple):
    """What one pool would have harvested and lost."""

    pool: Pool | None  # None for the nodes that have gone from a pool that is not known.
    nodes: int
    tainted: bool  # A pod with no tolerations can reach none of its nodes.
    today: Tally
    tuning: PoolConfig | None  # None if nothing is recommended.
    tuned: Tally  # The same as `today` then.

    @property
    def is_better(self) -> bool:
        gains = self.today.loss >= MOST_LOSS or self.tuned.finished > _WORTH_A_CHANGE * self.today.finished
        return gains and self.tuned.loss < MOST_LOSS


def by_pool(
    history: ClusterHistory, today: Config, job: JobShape, progress: Callable[[str], None] = lambda _: None
) -> list[PoolReplay]:
    """Replays each pool under today's settings, and under those that are recommended for it."""
    pools = list(history.pools())
    selectors = _selectors([each.pool for each in pools])
    base = _without_thresholds(today, selectors.values())

    def replayed(pool: PoolHistory, config: Config) -> Tally:
        own, name = dataclasses.replace(history, nodes=pool.nodes), pool.pool or "nodes that have gone"
        return replay(own, config, job, lambda share: progress(f"Replaying {name}: {share:.0%}"))

    def tried(pool: PoolHistory, now: Tally, tuning: PoolConfig) -> PoolReplay:
        entries = base.capacity.pools if tuning == DEFAULTS else (*base.capacity.pools, tuning)
        config = replace(base, capacity=replace(base.capacity, pools=entries))
        tuned = now if config == today else replayed(pool, config)
        return PoolReplay(pool.pool, len(pool.nodes), pool.tainted, now, tuning, tuned)

    found = []
    for pool in pools:
        now = replayed(pool, today)
        for tuning in (DEFAULTS, DAILY_PEAK, NOTHING) if pool.pool else (DEFAULTS,):
            if (best := tried(pool, now, tuning)).tuned.loss < MOST_LOSS:
                break
        found.append(best)

    if any(each.is_better for each in found):
        # The cluster's thresholds go, so a pool that does well with them gets them as its own.
        for index, (pool, each) in enumerate(zip(pools, found, strict=True)):
            if each.pool and not each.is_better and each.tuned != each.today:
                found[index] = tried(pool, each.today, _present(today, selectors[each.pool]))
    else:
        found = [each._replace(tuning=None, tuned=each.today) for each in found]
    return sorted(found, key=lambda each: (each.tainted, -sum(each.today.idle)))


def _present(today: Config, selector: str) -> PoolConfig:
    capacity = today.capacity
    own = next((each for each in capacity.pools if each.node_selector == Labels(selector)), DEFAULTS)
    cpu, memory = capacity.thresholds(own)
    return PoolConfig(Labels(), cpu, memory, own.window)


def _without_thresholds(today: Config, selectors: Iterable[str]) -> Config:
    """A threshold of 0 is a decision and no tuning, so it stays. So do entries that select anything but a pool."""
    capacity, whole_pools = today.capacity, [Labels(each) for each in selectors]
    kept = tuple(
        each
        for each in capacity.pools
        if each.node_selector not in whole_pools or 0 in (each.cpu_threshold, each.memory_threshold)
    )
    cpu, memory = (0 if each == 0 else None for each in (capacity.cpu_threshold, capacity.memory_threshold))
    capacity = replace(capacity, cpu_threshold=cpu, memory_threshold=memory, pools=kept)
    return replace(today, capacity=capacity, protection=replace(today.protection, enabled=True))


def chart_values(replays: Sequence[PoolReplay], today: Config, written: Sequence[Json] = ()) -> Json:
    """`written` is `capacity.pools` as it is installed. Helm replaces a list whole, and drops a key that is null."""
    if not any(each.tuning for each in replays):
        return {}
    selectors = _selectors([each.pool for each in replays])
    remaining = _without_thresholds(today, selectors.values()).capacity.pools
    # A node goes by the first entry that selects it.
    entries = [entry for entry, read in zip(written, today.capacity.pools, strict=True) if read in remaining]
    entries += [
        {"nodeSelector": selectors[each.pool]} | {k: v for k, v in settings(each.tuning).items() if v is not None}
        for each in replays
        if each.pool and each.tuning and each.tuning != DEFAULTS
    ]
    thresholds = {"cpuThreshold": today.capacity.cpu_threshold, "memoryThreshold": today.capacity.memory_threshold}
    capacity: Json = {key: None for key, value in thresholds.items() if value}
    if entries != list(written):
        capacity["pools"] = entries
    values = {"capacity": capacity, "protection": {} if today.protection.enabled else {"enabled": True}}
    return {section: keys for section, keys in values.items() if keys}


def settings(tuning: PoolConfig) -> Json:
    window = None if tuning.window is None else str(tuning.window)
    return {"cpuThreshold": tuning.cpu_threshold, "memoryThreshold": tuning.memory_threshold, "window": window}


def _selectors(pools: Sequence[Pool | None]) -> dict[Pool, str]:
    labels = {pool.label for pool in pools if pool and pool.label}
    in_use = [label for label in POOL_LABELS if label in labels] or list(labels)  # Or else the user has named one.
    return {pool: _selector(pool, in_use) for pool in pools if pool}


def _selector(pool: Pool, in_use: Sequence[str]) -> str:
    """A node that has the labels of two pools is in the one whose label is preferred."""
    others = [f"!{label}" for label in takewhile(lambda label: label != pool.label, in_use)]
    return ",".join([f"{pool.label}={pool.value}", *others] if pool.label else others)
