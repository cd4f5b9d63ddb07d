"""Which of a namespace's ResourceQuotas apply to a pod or a claim."""

from collections.abc import Iterator
from typing import Any

from coloc.kube.objects import Json, ResourceQuota, Scope
from coloc.kube.scheduling import required


def applies(quota: ResourceQuota, spec: Json, *, best_effort: bool) -> bool:
    """`spec` is the whole pod spec: one scope looks at its affinity."""
    return all(_in_scope(scope, spec, best_effort) for scope in scopes(quota))


def applies_to_claim(quota: ResourceQuota, attributes_class: str) -> bool:
    """All other scopes are about pods."""
    return all(
        scope.scope_name == "VolumeAttributesClass" and selects(scope, attributes_class) for scope in scopes(quota)
    )


def scopes(quota: ResourceQuota) -> tuple[Scope, ...]:
    return *map(Scope, quota.spec.scopes), *quota.spec.scope_selector.match_expressions


def selects(scope: Scope, name: str) -> bool:
    if scope.operator in ("In", "NotIn"):
        return (name in scope.values) == (scope.operator == "In")
    return bool(name) == (scope.operator == "Exists")


def _in_scope(scope: Scope, spec: Json, best_effort: bool) -> bool:
    match scope.scope_name:
        case "BestEffort" | "NotBestEffort":
            return best_effort == (scope.scope_name == "BestEffort")
        case "Terminating" | "NotTerminating":
            return (spec.get("activeDeadlineSeconds") is not None) == (scope.scope_name == "Terminating")
        case "PriorityClass":
            return selects(scope, spec.get("priorityClassName", ""))
        case "CrossNamespacePodAffinity":
            return any(term.get("namespaces") or "namespaceSelector" in term for term in _affinity_terms(spec))
    return False


def _affinity_terms(spec: Json) -> Iterator[Any]:
    for side in ("podAffinity", "podAntiAffinity"):
        yield from required(spec, side)
        rules = spec.get("affinity", {}).get(side, {})
        for weighted in rules.get("preferredDuringSchedulingIgnoredDuringExecution", ()):
            yield weighted["podAffinityTerm"]
