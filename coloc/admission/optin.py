"""Whether a pod has asked to be batch, and how isolated."""

from collections.abc import Container, Iterable

from coloc.config.values import Labels
from coloc.errors import BadInput, quoted
from coloc.kube import pods
from coloc.kube.objects import Object, Pod
from coloc.names import BATCH, CLASS, ISOLATION, SYSTEM_NAMESPACES

CAPPED, YIELDING = "capped", "yielding"
CLASSES = ("batch", "service")

# Pods that an eviction hurts too much for a label on their namespace to speak for them.
_PRECIOUS = {
    "a VM pod": [Labels("kubevirt.io=virt-launcher")],
    "a Spark driver": [Labels("spark-role=driver")],
    "a database pod": [
        Labels("cnpg.io/cluster"),
        Labels("strimzi.io/cluster"),
        Labels("postgres-operator.crunchydata.com/cluster"),
        Labels("application=spilo"),
        Labels("app.kubernetes.io/component=database"),
    ],
}


def asks(pod: Pod, namespace: Object) -> bool:
    return pod.labels.get(CLASS, namespace.labels.get(CLASS)) == "batch"


def slipped(pod: Pod, batch_namespaces: Container[str], exclude: Iterable[Labels]) -> bool:
    """Opted in and yet ordinary: it was created before the label, or while the webhook was down."""
    opted_in = pod.labels[CLASS] == "batch" if CLASS in pod.labels else pod.namespace in batch_namespaces
    if not opted_in or pod.finished or pod.terminating or pod.mirror or pod.namespace in SYSTEM_NAMESPACES:
        return False
    return not pods.is_batch(pod) and not left_out(pod, exclude)


def left_out(pod: Pod, exclude: Iterable[Labels]) -> str:
    """What the pod is, if that keeps its namespace's label from applying to it."""
    if CLASS in pod.labels:
        return ""
    owner = pod.controller
    if owner and owner.kind in ("DaemonSet", "StatefulSet"):
        return f"a {owner.kind} pod"
    for what, selectors in (*_PRECIOUS.items(), ("selected by admission.exclude", exclude)):
        if any(selector.matches(pod.labels) for selector in selectors):
            return what
    return ""


def is_capped(pod: Pod) -> bool:
    """Of a batch pod, by its spec: an annotation can be edited, and a QoS class cannot."""
    fields = [container.resources for container in pod.spec.containers + pod.spec.init_containers]
    return any(resource in each.limits or resource in each.requests for each in fields for resource in BATCH)


def isolation(pod: Object, namespace: Object) -> str:
    chosen = pod.annotations.get(ISOLATION, namespace.annotations.get(ISOLATION, CAPPED))
    if chosen not in (CAPPED, YIELDING):
        raise BadInput(f"{ISOLATION}: {quoted(chosen)} is neither {CAPPED} nor {YIELDING}")
    return chosen
