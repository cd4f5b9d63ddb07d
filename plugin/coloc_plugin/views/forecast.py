"""What the webhook will do to a workload's pods. A controller creates those, so nobody would see its warnings."""

import math
from collections.abc import Iterator, Sequence

import msgspec

from coloc.admission import fallback
from coloc.admission.convert import Conversion, convert
from coloc.admission.policy import NamespacePolicy
from coloc.config.sections import AdmissionConfig, MaxWait
from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.fit import depends_on_nodes_alone
from coloc.kube.objects import Json, Metadata, Object, Pod, PodSpec, PriorityClass
from coloc.names import CLASS, ISOLATION, MAX_WAIT
from coloc_plugin.output import Caution
from coloc_plugin.views.admission import UNWEIGHABLE


def in_cluster(pod: Pod, spec: Json, around: NamespacePolicy, config: AdmissionConfig) -> Iterator[str]:
    """`spec` is a copy of the template's whole spec."""
    conversion = convert({"metadata": msgspec.to_builtins(pod.metadata), "spec": spec}, around, config)
    return of_conversion(pod, spec, conversion)


def of_conversion(pod: Pod, spec: Json, conversion: Conversion) -> Iterator[str]:
    yield from _lines(conversion, "Its pods are capped, so")
    yield from _on_fallback(pod, spec, conversion.max_wait)


def offline(pod: Pod, spec: Json, namespace_annotations: Json, classes: Sequence[PriorityClass]) -> Iterator[str]:
    """Of a pod that has opted in. The cluster's settings are unknown, and so is a namespace that is in no file."""
    chosen = {key: str(value) for key, value in namespace_annotations.items() if key in (ISOLATION, MAX_WAIT)}
    around = NamespacePolicy(Object(Metadata(labels={CLASS: "batch"}, annotations=chosen)), priority_classes=classes)
    config = AdmissionConfig(max_wait=MaxWait(math.inf))  # So that only a wait which the files state is told of.
    try:
        conversion = convert({"metadata": msgspec.to_builtins(pod.metadata), "spec": spec}, around, config)
        on_fallback = list(_on_fallback(pod, spec, conversion.max_wait))
    except (BadInput, ValueError, LookupError, TypeError, AttributeError) as error:
        # The webhook's code trusts the API server, which has not seen this manifest.
        where = f" ({error})" if isinstance(error, msgspec.ValidationError) else ""
        yield Caution(f"cannot tell what becomes of its pods: the pod spec is not valid{where}")
        return
    yield from _lines(conversion, "With the default settings,")
    yield from on_fallback


def _on_fallback(pod: Pod, spec: Json, wait: MaxWait | None) -> Iterator[str]:
    if wait is None or wait.never:
        return
    if not fallback.decided_at_creation(pod, wait):
        yield f"A pod that finds no idle capacity within {wait} is replaced by an ordinary one, if that can start."
    elif not depends_on_nodes_alone(msgspec.convert(spec, PodSpec)):
        cure = "give it a wait above 0s" if fallback.is_replaced(pod) else "use a Job with a wait above 0s"
        yield Caution(f"every pod will fall back at once: {UNWEIGHABLE}; {cure}")
    else:
        yield "A pod is batch if idle capacity has room for it when it is created, and otherwise ordinary."
        if wait > 0 and MAX_WAIT in pod.annotations:
            yield f"It does not wait {wait}: coloc deletes only a pod that its owner would replace."


def _lines(conversion: Conversion, condition: str) -> Iterator[str]:
    for name, limit in conversion.filled_cpu_limits:
        yield (
            f"{condition} container {quoted(name)} gets a CPU limit of {quantity.to_quantity('cpu', limit)}. "
            "To choose one, pass --limits cpu=N."
        )
    yield from map(Caution, conversion.warnings)
