"""What a namespace's ResourceQuotas demand of a batch pod's native fields, and of a pod that falls back."""

from collections.abc import Iterable

from coloc.admission import resources
from coloc.errors import BadInput
from coloc.kube import pods, quantity, quota_scopes, resource_list
from coloc.kube.objects import Json, Pod, ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.kube.resourcequota import usage_key
from coloc.names import BATCH

_NATIVE_KEYS = frozenset(prefix + resource for prefix in ("", "requests.", "limits.") for resource in BATCH)


def against_best_effort(quotas: Iterable[ResourceQuota], spec: Json) -> ResourceQuota | None:
    """One that counts only BestEffort pods, and has no room for another."""
    for quota in quotas:
        hard, used = quota.spec.hard, quota.status.used
        keys = hard.keys() & {"pods", "count/pods"}
        full = any(quantity.amount(key, used.get(key, "0")) >= quantity.amount(key, hard[key]) for key in keys)
        ordinary_too = quota_scopes.applies(quota, spec, best_effort=False)
        if full and not ordinary_too and quota_scopes.applies(quota, spec, best_effort=True):
            return quota
    return None


def against_fallback(quotas: Iterable[ResourceQuota], pod: Pod, ahead: Amounts) -> str:
    """Why an ordinary pod in this one's place would be refused, after others that need `ahead`.

    Its owner would then have no pod at all. A quota with scopes of other kinds is left to admission.
    """
    for quota in quotas:
        if not set(quota.spec.scopes) <= {"NotBestEffort"} or quota.spec.scope_selector.match_expressions:
            continue
        growth, hard, used = fallback_growth(pod), *map(quantity.amounts, (quota.status.hard, quota.status.used))
        for key in sorted(hard.keys() & _NATIVE_KEYS):
            more = growth.get(usage_key(key), 0)
            if more > 0 and used.get(key, 0) + ahead.get(usage_key(key), 0) + more > hard[key]:
                return f"resourcequota/{quota.name} has no room under {key} for an ordinary pod"
    return ""


def fallback_growth(pod: Pod) -> Amounts:
    """By how much more an ordinary pod of the same size would count than this batch pod."""
    try:
        size = resources.total(pod, resources.of_pod(pod))
    except BadInput:
        return {}
    sides = {"requests": resource_list.excess(size.requests, pods.requests(pod))}
    sides["limits"] = resource_list.excess(size.limits, pods.limits(pod))
    return {f"{side}.{resource}": value for side, more in sides.items() for resource, value in more.items()}
