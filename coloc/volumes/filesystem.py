"""Whether a sample may be grown on: its figures agree, and it is of a filesystem that follows the claim's size."""

from dataclasses import dataclass, replace

from coloc.volumes import pvc
from coloc.volumes.pvc import VolumeClaim
from coloc.volumes.stats import VolumeStats

_MIB = 2**20
# Bytes that are neither used nor available. ext4 keeps 5% for root, and up to 16 MiB for itself.
_RESERVED_SHARE, _RESERVED_BYTES = 0.06, 16 * _MIB
# How far a filesystem's size may be from its claim's, for its metadata and a journal.
_OVERHEAD_SHARE, _OVERHEAD_BYTES = 0.125, 64 * _MIB
# The least part of an expansion that must show in a figure. Less is the drift of a share, or of a pool.
_IN_STEP = 0.25


@dataclass(frozen=True, slots=True)
class Expansion:
    """Which of the figures have followed the last expansion."""

    size_followed: bool
    free_followed: bool


def marker(claim: VolumeClaim, sample: VolumeStats | None) -> str | None:
    return f"{sample.used_bytes + sample.free}/{claim.capacity}" if sample else None


def last_expansion(claim: VolumeClaim, size_before: int | None, sample: VolumeStats) -> Expansion | None:
    """None if there is no record of one, or if it was taken back and so will never change the filesystem."""
    try:
        usable_before, capacity_before = map(int, claim.annotations[pvc.PRE_BYTES].split("/"))
    except (KeyError, ValueError):
        return None
    if size_before is None or not 0 < capacity_before < claim.resized_to <= claim.capacity:
        return None
    added = sample.size - size_before
    # Writes leave the sum of used and free bytes alone. Without the used bytes, any rise has to do.
    least = added * _IN_STEP if sample.used_bytes else 0
    return Expansion(
        size_followed=added >= (claim.resized_to - capacity_before) * _IN_STEP,
        free_followed=sample.used_bytes + sample.free - usable_before > least,
    )


def by_usage(sample: VolumeStats) -> VolumeStats:
    """The sample with at least as much free as its used bytes and inodes leave, where it has those."""
    free, free_inodes = sample.free, sample.free_inodes
    if sample.used_bytes:
        reserved = int(sample.size * _RESERVED_SHARE) + _RESERVED_BYTES
        free = max(free, sample.size - sample.used_bytes - reserved)
    if sample.used_inodes:
        free_inodes = max(free_inodes, sample.inodes - sample.used_inodes)
    return replace(sample, free=free, free_inodes=free_inodes)


def fits(claim: VolumeClaim, sample: VolumeStats) -> bool:
    """Whether the filesystem has about the size of the claim."""
    return abs(sample.size - claim.capacity) <= claim.capacity * _OVERHEAD_SHARE + _OVERHEAD_BYTES
