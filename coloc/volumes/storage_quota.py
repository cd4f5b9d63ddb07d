"""What ResourceQuotas leave for growth. An operator would hide the API server's refusal, so coloc looks first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from coloc.kube import quantity, quota_scopes
from coloc.kube.objects import Key, ResourceQuota
from coloc.volumes.pvc import VolumeClaim


class StorageQuota:
    """Serves one pass, and remembers what that pass has given away: a quota's status does not show it yet."""

    def __init__(self, quotas_in: Callable[[str], Iterable[ResourceQuota]]) -> None:
        self._quotas_in = quotas_in
        self._taken: Counter[tuple[Key, str]] = Counter()

    def shortage(self, claims: Sequence[VolumeClaim], size: int) -> str:
        """Why these claims cannot all grow to `size`, or nothing."""
        for quota, resource, more in self._charges(claims, size):
            hard = quantity.amount("storage", quota.status.hard[resource])
            used = quantity.amount("storage", quota.status.used.get(resource, "0")) + self._taken[quota.key, resource]
            if used + more > hard:
                needed, has = (quantity.written("storage", figure) for figure in (used + more, hard))
                return f"resourcequota/{quota.name} allows {has} of {resource}, and that would take {needed}"
        return ""

    def take(self, claims: Sequence[VolumeClaim], size: int) -> None:
        for quota, resource, more in self._charges(claims, size):
            self._taken[quota.key, resource] += more

    def _charges(self, claims: Sequence[VolumeClaim], size: int) -> Iterator[tuple[ResourceQuota, str, int]]:
        for quota in self._quotas_in(claims[0].namespace):
            charges: Counter[str] = Counter()
            for claim in claims:
                if size > claim.request and quota_scopes.applies_to_claim(
                    quota, claim.spec.volume_attributes_class_name
                ):
                    for prefix in ("", f"{claim.storage_class}.storageclass.storage.k8s.io/"):
                        charges[f"{prefix}requests.storage"] += size - claim.request
            yield from ((quota, resource, more) for resource, more in charges.items() if resource in quota.status.hard)
