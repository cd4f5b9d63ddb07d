"""Companion ResourceQuotas, which hold batch requests to the amounts of a quota on CPU or memory.

A batch pod's native requests are 0, so such a quota does not see it. Its companion names the batch resources instead.
The API server enforces that for every pod, whether or not it has passed coloc's webhook.
"""

from collections.abc import Collection, Iterator, Sequence

from coloc.kube import quota_scopes
from coloc.kube.objects import Metadata, Owner, PriorityClass, ResourceQuota, ResourceQuotaSpec, Scope, ScopeSelector
from coloc.kube.platforms import is_system_namespace
from coloc.kube.quantity import amount, written
from coloc.names import BATCH, COMPANION, PRIORITY_CLASS

_NOT_BEST_EFFORT = Scope("NotBestEffort")


def is_companion(quota: ResourceQuota) -> bool:
    return COMPANION in quota.labels


def wanted(
    quotas: Sequence[ResourceQuota], elastic_caps: Collection[str], classes: Sequence[PriorityClass] = ()
) -> Iterator[tuple[ResourceQuota, ResourceQuota]]:
    """Each of one namespace's quotas that needs a companion, and that companion.

    `elastic_caps` are the resources for which an admin has given the namespace's ElasticQuota a max.
    """
    own = [quota for quota in quotas if not is_companion(quota) and not is_system_namespace(quota.namespace)]
    for quota in own:
        hard = {}
        for resource, batch in BATCH.items():
            key = f"requests.{batch}"
            # No pod requests more than its limit, so a cap on limits is one on requests too.
            native = quota.spec.hard.keys() & {resource, f"requests.{resource}", f"limits.{resource}"}
            if key in quota.spec.hard:
                if any(map(_misses_batch_pods, quota_scopes.scopes(quota))):
                    hard[key] = quota.spec.hard[key]
            elif native and batch not in elastic_caps and not any(_caps(other, key, quota) for other in own):
                hard[key] = written(batch, min(amount(each, quota.spec.hard[each]) for each in native))
        if hard:
            owner = Owner("v1", "ResourceQuota", quota.name, quota.metadata.uid)
            name, labels = f"coloc-batch-{quota.name}", {COMPANION: "true"}
            metadata = Metadata(name, quota.namespace, labels=labels, owner_references=(owner,))
            selector = ScopeSelector(tuple(_scopes(quota, classes)))
            yield quota, ResourceQuota(metadata, ResourceQuotaSpec(hard, scope_selector=selector))


def unheld(quotas: Sequence[ResourceQuota], elastic_caps: Collection[str]) -> list[ResourceQuota]:
    """The quotas whose companion the API server does not enforce yet."""
    enforced = {quota.name: quota.status.hard.keys() for quota in quotas if is_companion(quota)}
    needs = wanted(quotas, elastic_caps)
    return [quota for quota, each in needs if not each.spec.hard.keys() <= enforced.get(each.name, set())]


def _misses_batch_pods(scope: Scope) -> bool:
    if scope.scope_name == "PriorityClass":
        return not quota_scopes.selects(scope, PRIORITY_CLASS)
    return scope == _NOT_BEST_EFFORT


def _caps(other: ResourceQuota, key: str, quota: ResourceQuota) -> bool:
    """Whether the other has this key, for all the pods of the quota."""
    return key in other.spec.hard and {*quota_scopes.scopes(other)} <= {*quota_scopes.scopes(quota), _NOT_BEST_EFFORT}


def _scopes(quota: ResourceQuota, classes: Sequence[PriorityClass]) -> Iterator[Scope]:
    """They select the pods that the quota would, had those stayed ordinary and kept the default priority."""
    replaced = next((each.name for each in classes if each.global_default), "")
    others = sorted(each.name for each in classes if each.name != PRIORITY_CLASS)
    for scope in quota_scopes.scopes(quota):
        if scope == _NOT_BEST_EFFORT:
            continue
        if scope.scope_name != "PriorityClass":
            yield scope
        elif not quota_scopes.selects(scope, replaced):
            yield scope
            if scope.operator != "In":
                yield Scope("PriorityClass", "NotIn", (PRIORITY_CLASS,))
        elif scope.operator == "In":
            yield Scope("PriorityClass", "In", tuple(sorted({*scope.values, PRIORITY_CLASS})))
        elif left_out := [name for name in others if not quota_scopes.selects(scope, name)]:
            yield Scope("PriorityClass", "NotIn", tuple(left_out))
