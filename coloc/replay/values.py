"""A recommendation as the chart's values."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from coloc.config import Config
from coloc.kube.duration import Duration
from coloc.kube.node_pools import POOL_LABELS, Pool
from coloc.kube.objects import Json
from coloc.replay.cluster import PoolReplay


def base(today: Config) -> Config:
    """What a recommendation assumes. No threshold is safe without protection."""
    return replace(today, protection=replace(today.protection, enabled=True))


def of(replays: Sequence[PoolReplay], today: Config, written: Sequence[Json] = ()) -> Json:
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
