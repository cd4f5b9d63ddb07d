"""The nodes that cannot run batch pods, told by their labels."""

from collections.abc import Mapping

_OPERATING_SYSTEM = ("kubernetes.io/os", "beta.kubernetes.io/os")
# Each pod on these gets a machine of its own, sized by its native requests, so nothing on them is idle.
_VIRTUAL = {
    ("eks.amazonaws.com/compute-type", "fargate"): "Fargate",
    ("type", "virtual-kubelet"): "virtual",
    ("liqo.io/type", "virtual-node"): "virtual",
}
VIRTUAL_TAINT = "virtual-kubelet.io/provider"


def unsupported(labels: Mapping[str, str]) -> str:
    """The kind of node that has these labels, if batch pods cannot run on it: Windows, Fargate or virtual."""
    if "node.kubernetes.io/windows-build" in labels or any(labels.get(key) == "windows" for key in _OPERATING_SYSTEM):
        return "Windows"
    return next((kind for (key, value), kind in _VIRTUAL.items() if labels.get(key) == value), "")
