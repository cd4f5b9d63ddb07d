"""How full a claim's filesystem is, as a kubelet measured it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from coloc.kube.objects import Key

METRIC = "kubelet_volume_stats_"
FIGURES = ("capacity_bytes", "available_bytes", "inodes", "inodes_free")


@dataclass(frozen=True, slots=True)
class VolumeStats:
    """One measurement of a filesystem's bytes and inodes."""

    time: float
    size: int
    free: int
    inodes: int = 0  # 0 where the filesystem has no fixed number, or did not say.
    free_inodes: int = 0

    @property
    def used(self) -> float:
        """The share that a workload cannot have, so with the blocks that are kept for root."""
        return 1 - self.free / self.size

    @property
    def inodes_used(self) -> float | None:
        return 1 - self.free_inodes / self.inodes if self.inodes else None

    @classmethod
    def of(cls, time: float, figures: Mapping[str, float]) -> "VolumeStats | None":
        """None if the figures make no sense: a volume that could not be measured is not a full one."""
        size, free, inodes, free_inodes = (figures.get(figure, math.nan) for figure in FIGURES)
        if not (0 <= free <= size < 2**63 and size >= 1 and math.isfinite(time)):
            return None
        if 0 <= free_inodes <= inodes < 2**63:
            return cls(time, int(size), int(free), int(inodes), int(free_inodes))
        return cls(time, int(size), int(free))


StatsByClaim = dict[Key, VolumeStats]
