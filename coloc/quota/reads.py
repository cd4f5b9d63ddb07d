"""What the quota's decisions need from the API server."""

from collections.abc import Iterable
from functools import partial

from coloc.api import Api, Forbidden, NotFound, client, discovery
from coloc.kube.fit import Placement
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.objects import Key, Object
from coloc.kube.storage import Mounts
from coloc.quota.api import ELASTIC_QUOTAS, GATE, ElasticQuota

_COUNTING_TAKES = frozenset({"create", "list", "watch", "delete"})  # The verbs of a kind that a ResourceQuota counts.


def placement_of(api: Api, key: Key) -> Placement | None:
    """None if more room would not start the pod: it is gone, has another gate, or lacks a volume."""
    namespace, name = key
    pod = api.find(PODS, name, namespace)
    if pod is None or any(gate.name != GATE for gate in pod.spec.scheduling_gates):
        return None
    mounts = Mounts(partial(client.find, api), namespace, pod.spec.volumes)
    return Placement(pod, mounts.node_affinity) if mounts.complete else None


def elastic_quotas(api: Api) -> list[ElasticQuota]:
    """Empty where the CRD is not installed."""
    try:
        return api.list(ELASTIC_QUOTAS)
    except NotFound:
        return []


def namespaces_for(api: Api, quotas: Iterable[ElasticQuota]) -> list[Object] | None:
    """What a Tree of these needs: nothing unless one has a selector. None for a user who may not list namespaces."""
    try:
        return api.list(NAMESPACES) if any(each.spec.namespace_selector for each in quotas) else []
    except Forbidden:
        return None


def countable(api: Api, before: Iterable[str] = ()) -> frozenset[str]:
    """The `count/` keys that the cluster has. A group whose server did not answer keeps those that it had."""
    served = discovery.namespaced_resources(api, _COUNTING_TAKES)
    kept = (key for key in before if key.partition(".")[2] in served.stale_groups)
    return frozenset({f"count/{resource}" for resource in served.resources}.union(kept))
