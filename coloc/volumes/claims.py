"""The annotations on claims, which are pvc-autoresizer's and coloc's own, and the quota that claims count against.

Settings come from the user. Markers are the controller's record of the last expansion and of the filesystem before it.
One sample cannot tell whether a filesystem follows its claim's size, or gains inodes with it. With a marker it can.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from coloc.kube import quantity, resourcequota
from coloc.kube.objects import Key, Pod, ResourceQuota, timestamp
from coloc.kube.storage import VolumeClaim
from coloc.names import kept
from coloc.volumes.stats import VolumeStats

PREFIX = "resize.topolvm.io/"
ENABLED = kept(PREFIX + "enabled")
STORAGE_LIMIT = kept(PREFIX + "storage_limit")
THRESHOLD = kept(PREFIX + "threshold")
INODES_THRESHOLD = kept(PREFIX + "inodes-threshold")
INCREASE = kept(PREFIX + "increase")
TARGET_CLASS = kept(PREFIX + "target-resource-class")
TARGET_NAME = kept(PREFIX + "target-resource-name")
TARGET_FILTER = kept(PREFIX + "target-filter-value")
TARGET = frozenset({TARGET_CLASS, TARGET_NAME, TARGET_FILTER})
SETTINGS = (ENABLED, STORAGE_LIMIT, THRESHOLD, INODES_THRESHOLD, INCREASE, TARGET_CLASS, TARGET_NAME, TARGET_FILTER)
GROUP_BY = kept(PREFIX + "initial-resize-group-by")  # Read only when the claim is created.

PRE_CAPACITY = kept(PREFIX + "pre_capacity_bytes")  # The size of the filesystem.
RESIZED_AT = kept("coloc.dev/resized-at")
RESIZED_TO = kept("coloc.dev/resized-to")
PRE_INODES = kept("coloc.dev/inodes-before")  # FREE/TOTAL
PRE_BYTES = kept("coloc.dev/bytes-before")  # USED+FREE/CAPACITY: the sum in bytes, and the claim's size.
MARKERS = (PRE_CAPACITY, RESIZED_AT, RESIZED_TO, PRE_INODES, PRE_BYTES)

# The least part of an expansion that must show in a figure. Less is the drift of a share, or of a pool.
_BYTES_IN_STEP = 0.25
# The rise of the inode total, as a share of the rise of the bytes. On ext4 and XFS it is 1.
_INODES_BARELY = 0.1
_INODES_IN_STEP = 0.75, 1.25


def markers(claim: VolumeClaim, sample: VolumeStats | None, size: int, now: float) -> dict[str, str | None]:
    """The annotations that record an expansion to `size`."""
    return {
        PRE_CAPACITY: str(sample.size) if sample else None,
        PRE_INODES: f"{sample.free_inodes}/{sample.inodes}" if sample and sample.inodes else None,
        PRE_BYTES: f"{sample.used_bytes + sample.free}/{claim.capacity}" if sample else None,
        RESIZED_AT: timestamp(now),
        RESIZED_TO: quantity.to_quantity("storage", size),
    }


def spent_markers(claim: VolumeClaim, size_before: int | None, sample: VolumeStats) -> list[str]:
    """Those that the statistics have borne out. Kept, they could forbid a later expansion."""
    spent = []
    had_no_inodes = claim.annotations.get(PRE_INODES, "").startswith("0/")
    has_grown = size_before is not None and sample.size > size_before
    has_inodes = sample.free_inodes > 0 and not gained_no_inodes(claim, size_before, sample, lately=False)
    if had_no_inodes and has_grown and has_inodes:
        spent.append(PRE_INODES)
    expansion = last_expansion(claim, size_before, sample)
    if expansion and expansion.size_followed and expansion.free_followed:
        spent.append(PRE_BYTES)
    return spent


def resized_at(claim: VolumeClaim) -> float:
    """When coloc last expanded it, or 0."""
    try:
        return datetime.fromisoformat(claim.annotations[RESIZED_AT]).timestamp()
    except (KeyError, ValueError, OverflowError):
        return 0


def resized_to(claim: VolumeClaim) -> int:
    """The size that coloc last asked for, or 0."""
    try:
        return quantity.parse("storage", claim.annotations[RESIZED_TO])
    except (KeyError, ValueError):
        return 0


@dataclass(frozen=True, slots=True)
class Expansion:
    """Which of the figures have followed the last expansion."""

    size_followed: bool
    free_followed: bool


def last_expansion(claim: VolumeClaim, size_before: int | None, sample: VolumeStats) -> Expansion | None:
    """None if there is no record of one, or if it was taken back and so will never change the filesystem."""
    usable_before, capacity_before = _pair(claim, PRE_BYTES)
    if size_before is None or not 0 < capacity_before < resized_to(claim) <= claim.capacity:
        return None
    added = sample.size - size_before
    # Writes leave the sum of used and free bytes alone. Without the used bytes, any rise has to do.
    least = added * _BYTES_IN_STEP if sample.used_bytes else 0
    return Expansion(
        size_followed=added >= (resized_to(claim) - capacity_before) * _BYTES_IN_STEP,
        free_followed=sample.used_bytes + sample.free - usable_before > least,
    )


def gained_no_inodes(claim: VolumeClaim, size_before: int | None, sample: VolumeStats, *, lately: bool) -> bool:
    """Whether the last expansion, which may have been `lately`, grew the filesystem and brought it no inodes."""
    free, total = _pair(claim, PRE_INODES)
    if not size_before or not 0 < total < 2**63 or sample.size <= size_before:
        return False
    rise = (sample.inodes - total) * size_before / (total * (sample.size - size_before))
    if free or sample.free_inodes:
        return rise < _INODES_BARELY
    # Some drivers report the number of files as the total, and none as free. Sooner or later that number looks in step.
    return not (lately and _INODES_IN_STEP[0] <= rise <= _INODES_IN_STEP[1])


def _pair(claim: VolumeClaim, marker: str) -> tuple[int, int]:
    try:
        first, second = map(int, claim.annotations[marker].split("/"))
    except (KeyError, ValueError):
        return 0, 0
    return first, second


def mounted_on_nodes(pods: Iterable[Pod], wanted: Container[Key]) -> dict[str, set[Key]]:
    """By node, the wanted claims that these pods mount. Only those nodes' kubelets have their statistics."""
    by_node: dict[str, set[Key]] = defaultdict(set)
    for pod in pods:
        if pod.finished or not pod.spec.node_name:
            continue
        ephemeral = [f"{pod.name}-{volume.name}" for volume in pod.spec.volumes if volume.ephemeral]
        for name in pod.spec.claim_names + ephemeral:
            if (pod.namespace, name) in wanted:
                by_node[pod.spec.node_name].add((pod.namespace, name))
    return by_node


class StorageQuotaUsage:
    """What ResourceQuotas leave for growth. An operator would hide the API server's refusal, so coloc looks first.

    It lasts for one pass, and remembers that pass's expansions, which a quota's status does not show yet.
    """

    def __init__(self) -> None:
        self._pending: Counter[tuple[Key, str]] = Counter()

    def shortage(self, quotas: Iterable[ResourceQuota], claims: Sequence[VolumeClaim], size: int) -> str:
        """Why these claims cannot all grow to `size` under their namespace's quotas, or nothing."""
        for quota in quotas:
            for resource, more in _charges(quota, claims, size).items():
                hard = quantity.amount("storage", quota.status.hard[resource])
                used = quantity.amount("storage", quota.status.used.get(resource, "0"))
                total = used + self._pending[quota.key, resource] + more
                if total > hard:
                    allowed, needed = quantity.to_quantity("storage", hard), quantity.to_quantity("storage", total)
                    return f"resourcequota/{quota.name} allows {allowed} of {resource}, and that would take {needed}"
        return ""

    def charge(self, quotas: Iterable[ResourceQuota], claims: Sequence[VolumeClaim], size: int) -> None:
        for quota in quotas:
            for resource, more in _charges(quota, claims, size).items():
                self._pending[quota.key, resource] += more


def _charges(quota: ResourceQuota, claims: Sequence[VolumeClaim], size: int) -> dict[str, int]:
    """What growing the claims to `size` adds to each resource that the quota limits."""
    charges: Counter[str] = Counter()
    for claim in claims:
        if size > claim.request and resourcequota.applies_to_claim(quota, claim.spec.volume_attributes_class_name):
            charges["requests.storage"] += size - claim.request
            charges[f"{claim.storage_class}.storageclass.storage.k8s.io/requests.storage"] += size - claim.request
    return {resource: more for resource, more in charges.items() if resource in quota.status.hard}
