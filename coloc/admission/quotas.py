"""What a namespace's ResourceQuotas demand of a batch pod's native fields, and of a pod that falls back."""

from collections.abc import Iterable

from coloc.admission import resources
from coloc.errors import BadInput
from coloc.kube import pods, quantity, quota_scopes, resource_list
from coloc.kube.objects import Json, Pod, ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.kube.resourcequota import usage_key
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


def against_fallback(quotas: Iterable[ResourceQuota], pod: Pod, ahead: Amounts) -> str:
    """Why an ordinary pod in this one's place would be refused, after others that need `ahead`.

    Its owner would then have no pod at all. A quota with scopes of other kinds is left to admission.
    """
    for quota in quotas:
        if not set(quota.spec.scopes) <= {"NotBestEffort"} or quota.spec.scope_selector.match_expressions:
            continue
        growth, hard, used = fallback_growth(pod), *map(quantity.amounts, (quota.status.hard, quota.status.used))
        for key in sorted(hard.keys() & NATIVE_KEYS):
            more = growth.get(usage_key(key), 0)
            if more > 0 and used.get(key, 0) + ahead.get(usage_key(key), 0) + more > hard[key]:
                return f"resourcequota/{quota.name} has no room under {key} for an ordinary pod"
    return ""


def fallback_growth(pod: Pod) -> Amounts:
    """By how much more an ordinary pod of the same size would count than this batch pod."""
    try:
        sizes = {name: size for (_, name), size in resources.of_pod(pod).items()}
    except BadInput:
        return {}
    requests = pods.effective(pod, lambda container: sizes[container.name].requests)
    limits = pods.effective(pod, lambda container: sizes[container.name].limits)
    sides = {"requests": resource_list.excess(requests, pods.requests(pod))}
    sides["limits"] = resource_list.excess(limits, pods.limits(pod))
    return {f"{side}.{resource}": value for side, more in sides.items() for resource, value in more.items()}
