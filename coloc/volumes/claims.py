"""Claims and StorageClasses, and the annotations on them: pvc-autoresizer's, and coloc's own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime

from coloc.kube import quantity, resourcequota
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Object, Part, PodVolume, ResourceQuota
from coloc.kube.storage import VolumeClaim
from coloc.names import kept

PREFIX = "resize.topolvm.io/"
ENABLED = kept(PREFIX + "enabled")
STORAGE_LIMIT = kept(PREFIX + "storage_limit")
THRESHOLD = kept(PREFIX + "threshold")
INODES_THRESHOLD = kept(PREFIX + "inodes-threshold")
INCREASE = kept(PREFIX + "increase")
TARGET_CLASS = kept(PREFIX + "target-resource-class")
TARGET_NAME = kept(PREFIX + "target-resource-name")
TARGET_FILTER = kept(PREFIX + "target-filter-value")
SETTINGS = (ENABLED, STORAGE_LIMIT, THRESHOLD, INODES_THRESHOLD, INCREASE, TARGET_CLASS, TARGET_NAME, TARGET_FILTER)
GROUP_BY = kept(PREFIX + "initial-resize-group-by")  # Read only when the claim is created.

# Set by the controller at each expansion.
PRE_CAPACITY = kept(PREFIX + "pre_capacity_bytes")
RESIZED_AT = kept("coloc.dev/resized-at")
RESIZED_TO = kept("coloc.dev/resized-to")
PRE_INODES = kept("coloc.dev/inodes-before")
PRE_BYTES = kept("coloc.dev/bytes-before")
MARKERS = (PRE_CAPACITY, RESIZED_AT, RESIZED_TO, PRE_INODES, PRE_BYTES)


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


class _PodWithClaimsSpec(Part, frozen=True):
    """A pod's node and volumes."""

    node_name: str = ""
    volumes: tuple[PodVolume, ...] = ()


class PodWithClaims(Object, frozen=True):
    """A pod, read for its claims."""

    spec: _PodWithClaimsSpec = _PodWithClaimsSpec()

    @property
    def claims(self) -> Iterable[str]:
        for volume in self.spec.volumes:
            if volume.persistent_volume_claim:
                yield volume.persistent_volume_claim.claim_name
            elif volume.ephemeral:
                yield f"{self.name}-{volume.name}"


PODS_WITH_CLAIMS = PODS.into(PodWithClaims)


# What ResourceQuotas leave for growth. An operator would hide the API server's refusal, so coloc looks first.


class StorageQuotaUsage:
    """Storage quota during one pass. It remembers that pass's expansions, which a quota's status does not show yet."""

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
