"""What a pod counts for in a quota, and for how long, by the rules of Kubernetes' ResourceQuota controller."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass

from coloc.errors import BadInput
from coloc.kube import pods, quantity, resource_list
from coloc.kube.objects import Pod
from coloc.kube.quantity import LARGEST, Amounts
from coloc.kube.resource_names import LIMITS

_MAY_OMIT_REQUESTS = ("cpu", "memory", "ephemeral-storage")
_REFUSAL = re.compile(r"exceeded quota: ([-a-z0-9.]{1,253}), requested: (\S{1,4096}), used: ")


def pod_usage(pod: Pod, *, limits: bool = True) -> Amounts:
    """Under the keys `pods`, `limits.*` and the bare name of each resource that it requests. Without zeros."""
    amounts = pods.requests(pod) | {"pods": 1}
    if limits:
        amounts |= {key: value for name, value in pods.limits(pod).items() if (key := f"limits.{name}") in LIMITS}
    # The API server takes 1e150, which would be too long to read back from a reservation.
    return {name: min(value, LARGEST) for name, value in amounts.items() if value > 0}


def usage(*some: Pod) -> Amounts:
    """Of these pods together, under a ResourceQuota's keys: `pods`, `requests.*` and `limits.*`."""
    total = resource_list.summed(map(pod_usage, some))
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
