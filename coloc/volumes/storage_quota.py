"""What ResourceQuotas leave for growth. An operator would hide the API server's refusal, so coloc looks first."""

from collections import Counter
from collections.abc import Iterable, Sequence

from coloc.kube import quantity, quota_scopes
from coloc.kube.objects import Key, ResourceQuota
from coloc.volumes.pvc import VolumeClaim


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
                    allowed, needed = quantity.written("storage", hard), quantity.written("storage", total)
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
        if size > claim.request and quota_scopes.applies_to_claim(quota, claim.spec.volume_attributes_class_name):
            charges["requests.storage"] += size - claim.request
            charges[f"{claim.storage_class}.storageclass.storage.k8s.io/requests.storage"] += size - claim.request
    return {resource: more for resource, more in charges.items() if resource in quota.status.hard}
