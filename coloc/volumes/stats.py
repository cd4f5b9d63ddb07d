"""How full a claim's filesystem is, as a kubelet measured it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from coloc.kube.objects import Key

METRIC = "kubelet_volume_stats_"
FIGURES = ("capacity_bytes", "available_bytes", "inodes", "inodes_free", "used_bytes", "inodes_used")


@dataclass(frozen=True, slots=True)
class VolumeStats:
    """One measurement of a filesystem's bytes and inodes."""

    time: float
    size: int
    free: int
    inodes: int = 0  # 0 where the filesystem has no fixed number, or did not say.
    free_inodes: int = 0
    used_bytes: int = 0  # 0 where it did not say, which is also what a kubelet reports for a driver that does not.
    used_inodes: int = 0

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
        size, free, inodes, free_inodes, *used = (figures.get(figure, math.nan) for figure in FIGURES)
        if not (0 <= free <= size < 2**63 and size >= 1 and math.isfinite(time)):
            return None
        if not 0 <= free_inodes <= inodes < 2**63:
            inodes = free_inodes = 0
        used_bytes, used_inodes = (int(figure) if 0 <= figure < 2**63 else 0 for figure in used)
        return cls(time, int(size), int(free), int(inodes), int(free_inodes), used_bytes, used_inodes)


StatsByClaim = dict[Key, VolumeStats]
