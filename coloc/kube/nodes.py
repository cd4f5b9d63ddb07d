"""Node pools, and what belongs to a platform and is left alone: nodes that cannot lend, and system namespaces."""

from collections.abc import Callable, Container, Mapping
from typing import NamedTuple

from coloc.kube.objects import Node
from coloc.names import SYSTEM_NAMESPACES

# In order of preference. A cluster may use several, as when Karpenter runs beside a managed node group.
POOL_LABELS = (
    "karpenter.sh/nodepool",
    "eks.amazonaws.com/nodegroup",
    "alpha.eksctl.io/nodegroup-name",
    "cloud.google.com/gke-nodepool",
    "kubernetes.azure.com/agentpool",
    "agentpool",
    "doks.digitalocean.com/node-pool",
    "kops.k8s.io/instancegroup",
    "worker.gardener.cloud/pool",
    "node-pool",
    "nodepool",
    "pool",
)

CAPACITY_TYPE = "karpenter.sh/capacity-type"  # It differs among the nodes of one pool.
_SPOT = {
    (CAPACITY_TYPE, "spot"),
    ("eks.amazonaws.com/capacityType", "SPOT"),
    ("cloud.google.com/gke-spot", "true"),
    ("cloud.google.com/gke-preemptible", "true"),
    ("kubernetes.azure.com/scalesetpriority", "spot"),
}
_OPERATING_SYSTEM = ("kubernetes.io/os", "beta.kubernetes.io/os")
# Each pod on these gets a machine of its own, sized by its native requests, so nothing on them is idle.
_VIRTUAL = {
    ("eks.amazonaws.com/compute-type", "fargate"): "Fargate",
    ("type", "virtual-kubelet"): "virtual",
    ("liqo.io/type", "virtual-node"): "virtual",
}
VIRTUAL_TAINT = "virtual-kubelet.io/provider"
OPENSHIFT_SCC = "openshift.io/scc"  # On a pod: the SecurityContextConstraints that admitted it.
OPENSHIFT_GROUP = "security.openshift.io"

# A process talks to one cluster, and nearly every decision asks for system namespaces. So this is not passed along.
_api_groups: Callable[[], Container[str]] = tuple


class Pool(NamedTuple):
    """The nodes that have one label with one value. With no label, it is the nodes that are in no pool."""

    label: str = ""
    value: str = ""

    def __str__(self) -> str:
        return self.value or "(no pool)"


def pool_of(labels: Mapping[str, str], label: str = "") -> Pool:
    """By `label`, or else by the usual ones."""
    return next((Pool(key, labels[key]) for key in ([label] if label else POOL_LABELS) if labels.get(key)), Pool())


def is_spot(labels: Mapping[str, str]) -> bool:
    return not _SPOT.isdisjoint(labels.items())


def discover_by(api_groups: Callable[[], Container[str]]) -> None:
    """`api_groups` must remember its answer. It is called only where the platform matters."""
    global _api_groups
    _api_groups = api_groups


def is_openshift() -> bool:
    return OPENSHIFT_GROUP in _api_groups()


def is_system_namespace(name: str) -> bool:
    """coloc leaves these alone. Only OpenShift keeps tenants from naming a namespace `openshift-*`."""
    return name in SYSTEM_NAMESPACES or (name.partition("-")[0] == "openshift" and is_openshift())


def unsupported(labels: Mapping[str, str]) -> str:
    """The kind of node that has these labels, if batch pods cannot run on it: Windows, Fargate or virtual."""
    if "node.kubernetes.io/windows-build" in labels or any(labels.get(key) == "windows" for key in _OPERATING_SYSTEM):
        return "Windows"
    return next((kind for (key, value), kind in _VIRTUAL.items() if labels.get(key) == value), "")


def is_unsupported(node: Node) -> bool:
    """By its labels, or by the taint of a virtual kubelet."""
    return bool(unsupported(node.labels)) or any(taint.key == VIRTUAL_TAINT for taint in node.spec.taints)
