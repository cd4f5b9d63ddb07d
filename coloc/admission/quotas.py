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
    """One that counts pods, or this pod's devices, for only one of BestEffort pods and the rest.

    A yielding pod would escape it, or take the place of an ordinary pod. No companion can make up for either.
    """
    for quota in quotas:
        if len({quota_scopes.applies(quota, spec, best_effort=each) for each in (True, False)}) == 1:
            continue
        containers = [container for group in resources.GROUPS for container in spec.get(group, ())]
        names = {name for container in containers for name in container.get("resources", {}).get("limits", ())}
        counted = {"pods", *(f"requests.{name}" for name in names - {*BATCH, *BATCH.values()})}
        if counted.intersection(map(usage_key, quota.spec.hard)):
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
