"""Builders for Karpenter's objects."""

from collections.abc import Sequence

from tests.lab.client import Json

_CLASS = {"group": "karpenter.kwok.sh", "kind": "KWOKNodeClass", "name": "lab"}
# With only on-demand offerings, the kwok provider panics on a pool that would also take spot.
_ON_DEMAND = {"key": "karpenter.sh/capacity-type", "operator": "In", "values": ["on-demand"]}
# It cannot launch a static pool's node unless the pool names the type.
_TYPE = {"key": "node.kubernetes.io/instance-type", "operator": "In", "values": ["lab-8x"]}
_ZONE = {"key": "topology.kubernetes.io/zone", "operator": "In", "values": ["lab-a"]}


def dynamic(name: str, consolidate_after: str = "0s", budget: str = "100%", taints: Sequence[Json] = ()) -> Json:
    """A pool that grows for pending pods and is consolidated. `budget` is how many nodes may be disrupted at once."""
    disruption = {
        "consolidationPolicy": "WhenEmptyOrUnderutilized",
        "consolidateAfter": consolidate_after,
        "budgets": [{"nodes": budget}],
    }
    pool = _pool(name, disruption=disruption)
    if taints:
        pool["spec"]["template"]["spec"]["taints"] = list(taints)
    return pool


def static(name: str, replicas: int) -> Json:
    return _pool(name, replicas=replicas)


def node_class() -> Json:
    metadata = {"name": _CLASS["name"]}
    spec = {"nodeRegistrationDelay": "1s"}
    return {"apiVersion": f"{_CLASS['group']}/v1alpha1", "kind": _CLASS["kind"], "metadata": metadata, "spec": spec}


def instance_type(capacity: dict[str, str]) -> Json:
    """An entry of the kwok provider's price list."""
    return {
        "name": _TYPE["values"][0],
        "architecture": "amd64",
        "operatingSystems": ["linux"],
        "resources": capacity,
        "offerings": [{"Price": 1, "Available": True, "Requirements": [_ON_DEMAND, _ZONE]}],
    }


def _pool(name: str, **spec: object) -> Json:
    template = {"spec": {"nodeClassRef": _CLASS, "requirements": [_ON_DEMAND, _TYPE], "expireAfter": "Never"}}
    return {
        "apiVersion": "karpenter.sh/v1",
        "kind": "NodePool",
        "metadata": {"name": name},
        "spec": {"template": template, **spec},
    }
