"""How a batch pod is held back: `capped` by the kernel, or `yielding` with the lowest CPU weight."""

from coloc.errors import BadInput, quoted
from coloc.kube.objects import Object, Pod
from coloc.kube.quantity import amount
from coloc.names import BATCH, ISOLATION

CAPPED = "capped"
YIELDING = "yielding"


def is_capped(pod: Pod) -> bool:
    """Of a batch pod, by its spec: an annotation can be edited, and a QoS class cannot. Zeros leave it BestEffort."""
    fields = [container.resources for container in pod.spec.containers + pod.spec.init_containers]
    sides = [side for each in fields for side in (each.limits, each.requests)]
    return any(amount(resource, side.get(resource, "0")) for side in sides for resource in BATCH)


def requested(pod: Object, namespace: Object, default: str) -> str:
    """The pod's own choice, or else its namespace's, or else the cluster's default."""
    chosen = pod.annotations.get(ISOLATION, namespace.annotations.get(ISOLATION, default))
    if chosen not in (CAPPED, YIELDING):
        raise BadInput(f"{ISOLATION}: {quoted(chosen)} is neither {CAPPED} nor {YIELDING}")
    return chosen
