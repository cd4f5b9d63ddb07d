"""What a namespace's ResourceQuotas demand of a batch pod's native fields."""

from collections.abc import Iterable

from coloc.kube import quantity, quota_scopes
from coloc.kube.objects import Json, ResourceQuota
from coloc.names import BATCH

# A quota with one of these refuses each pod in its scope that does not state it.
NATIVE_KEYS = frozenset(prefix + resource for prefix in ("", "requests.", "limits.") for resource in BATCH)


def against_best_effort(quotas: Iterable[ResourceQuota], spec: Json) -> ResourceQuota | None:
    """One that would refuse this pod with no CPU and memory fields."""
    for quota in quotas:
        if quota.spec.hard.keys() & NATIVE_KEYS:
            refuses = True
        else:  # A ban on all pods would refuse a capped one too.
            refuses = bool(bans(quota)) and not quota_scopes.applies(quota, spec, best_effort=False)
        if refuses and quota_scopes.applies(quota, spec, best_effort=True):
            return quota
    return None


def bans(quota: ResourceQuota) -> list[str]:
    """The keys by which it allows no pod in its scope."""
    hard = quota.spec.hard
    return [key for key in ("pods", "count/pods") if key in hard and quantity.amount(key, hard[key]) == 0]
