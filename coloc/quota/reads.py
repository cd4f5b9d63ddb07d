"""What the quota's decisions need from the API server."""

from collections.abc import Iterable

import msgspec

from coloc.api import Api, Forbidden, NotFound, client
from coloc.kube.fit import Placement
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.objects import Key, Object, Part, Pod
from coloc.quota.api import ELASTIC_QUOTAS, GATE, ElasticQuota
from coloc.quota.counts import ApiGroup

_AGGREGATED = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


def placement_of(api: Api, key: Key) -> Placement | None:
    """None if more room would not start the pod: it is gone, has another gate, or lacks a volume."""
    namespace, name = key
    if (pod := api.find(PODS.whole, name, namespace)) is None:
        return None
    if any(gate["name"] != GATE for gate in pod["spec"].get("schedulingGates", ())):
        return None
    claims = client.volume_claims(api, namespace, pod["spec"])
    volumes = client.volume_affinity(api, filter(None, claims))
    if None in claims or None in volumes:
        return None
    return Placement(msgspec.convert(pod, Pod), [terms for terms in volumes if terms])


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


class _Groups(Part, frozen=True):
    """The answer of aggregated discovery."""

    items: tuple[ApiGroup, ...] = ()


def discover(api: Api) -> list[ApiGroup]:
    replies = (api.call("GET", path, accept=_AGGREGATED) for path in ("/api", "/apis"))
    return [group for reply in replies for group in msgspec.json.decode(reply, type=_Groups).items]
