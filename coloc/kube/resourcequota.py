"""What a pod counts for in a quota, for how long and under which scopes, by the rules of Kubernetes' ResourceQuotas."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from coloc.errors import BadInput
from coloc.kube import pods, quantity
from coloc.kube.objects import REQUIRED, Json, Pod, ResourceQuota, Scope
from coloc.kube.quantity import LARGEST, Amounts
from coloc.names import OBJECT_NAME

_POOLED = re.compile(
    rf"cpu|memory|ephemeral-storage|pods|hugepages-\d{{1,9}}[KMG]i|(?=[^/]*\.){OBJECT_NAME}/\w[-\w.]{{0,62}}", re.A
)
_COUNTED = re.compile(
    rf"count/{OBJECT_NAME}|requests\.storage|persistentvolumeclaims|services(?:\.loadbalancers|\.nodeports)?"
    r"|secrets|configmaps|replicationcontrollers|resourcequotas"
    rf"|{OBJECT_NAME}\.storageclass\.storage\.k8s\.io/(?:requests\.storage|persistentvolumeclaims)"
    rf"|{OBJECT_NAME}\.deviceclass\.resource\.k8s\.io/devices"
)
LIMITS = ("limits.cpu", "limits.memory", "limits.ephemeral-storage")  # Of pods. They take a max, and have no pool.

_MAY_OMIT_REQUESTS = ("cpu", "memory", "ephemeral-storage")
_REFUSAL = re.compile(r"exceeded quota: ([-a-z0-9.]{1,253}), requested: (\S{1,4096}), used: ")


def is_pooled(name: str) -> bool:
    """Nodes have it and pods request it, so it can be guaranteed and lent."""
    return bool(_POOLED.fullmatch(name)) and not is_counted(name) and not name.startswith(("requests.", "limits."))


def is_counted(name: str) -> bool:
    """Objects or storage, which a managed ResourceQuota enforces."""
    return bool(_COUNTED.fullmatch(name))


def is_known(name: str) -> bool:
    return is_pooled(name) or is_counted(name) or name in LIMITS


def from_quota_key(name: str) -> str:
    """A ResourceQuota's `requests.cpu` is `cpu` here."""
    bare = name.removeprefix("requests.")
    return bare if is_pooled(bare) and not is_counted(name) else name


def pod_usage(pod: Pod, *, limits: bool = True) -> Amounts:
    """Under the keys `pods`, `limits.*` and the bare name of each resource that it requests. Without zeros."""
    amounts = pods.requests(pod) | {"pods": 1}
    if limits:
        amounts |= {key: value for name, value in pods.limits(pod).items() if (key := f"limits.{name}") in LIMITS}
    # The API server takes 1e150, which would be too long to read back from a reservation.
    return {name: min(value, LARGEST) for name, value in amounts.items() if value > 0}


def usage(*some: Pod) -> Amounts:
    """Of these pods together, under a ResourceQuota's keys: `pods`, `requests.*` and `limits.*`."""
    total = quantity.summed(map(pod_usage, some))
    return {name if name == "pods" or name in LIMITS else f"requests.{name}": value for name, value in total.items()}


def usage_key(key: str) -> str:
    """The key of `usage` for any spelling that `spec.hard` allows: `cpu` is `requests.cpu`."""
    if key in _MAY_OMIT_REQUESTS or key.startswith("hugepages-"):
        return f"requests.{key}"
    return "pods" if key == "count/pods" else key


def usage_under(key: str, size: Mapping[str, int]) -> int:
    return size.get(usage_key(key), 0)


def counts_until(pod: Pod) -> float:
    # The timestamp already includes the grace period. Kubernetes adds it again, and so must this.
    deleted = pod.metadata.deletion_timestamp
    return deleted.timestamp() + pod.metadata.deletion_grace_period_seconds if deleted else math.inf


def counts(pod: Pod, now: float) -> bool:
    return not pod.finished and now <= counts_until(pod)


@dataclass(frozen=True, slots=True)
class QuotaRefusal:
    """Quota admission's answer to a pod. It names only the first quota exceeded, and only the keys exceeded."""

    quota: str
    requested: Amounts


def parse_refusal(message: str) -> QuotaRefusal | None:
    match = _REFUSAL.search(message[:8192])
    if not match:
        return None
    pairs = (term.partition("=") for term in match[2].split(","))
    try:
        return QuotaRefusal(match[1], {usage_key(key): quantity.parse(key, text) for key, _, text in pairs})
    except BadInput:
        return None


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
        yield from spec.get("affinity", {}).get(side, {}).get(REQUIRED, ())
        rules = spec.get("affinity", {}).get(side, {})
        for weighted in rules.get("preferredDuringSchedulingIgnoredDuringExecution", ()):
            yield weighted["podAffinityTerm"]
