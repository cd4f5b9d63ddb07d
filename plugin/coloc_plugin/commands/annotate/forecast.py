"""What the webhook will do to a workload's pods. A controller creates those, so nobody would see its warnings."""

from collections.abc import Iterator

import msgspec

from coloc.admission.convert import Conversion, NamespacePolicy, convert
from coloc.config.capacity import AdmissionConfig
from coloc.errors import quoted
from coloc.kube import quantity
from coloc.kube.kinds import LIMIT_RANGES, PRIORITY_CLASSES, RESOURCE_QUOTAS
from coloc.kube.objects import Json, Metadata, Object, Pod
from coloc.names import CLASS, ISOLATION
from coloc_plugin.output import Caution
from coloc_plugin.session import Session


def policy(session: Session, namespace: Object) -> NamespacePolicy:
    """Without what the user may not read."""
    api, name = session.api, namespace.name
    ranges = session.attempt("list limitranges", lambda: api.list(LIMIT_RANGES, name))
    quotas = session.attempt("list resourcequotas", lambda: api.list(RESOURCE_QUOTAS, name))
    # A priority matters here only to a quota's scope.
    classes = session.attempt("list priorityclasses", lambda: api.list(PRIORITY_CLASSES)) if quotas else ()
    return NamespacePolicy(namespace, ranges or (), quotas or (), classes or ())


def in_cluster(pod: Pod, spec: Json, around: NamespacePolicy, config: AdmissionConfig) -> Iterator[str]:
    """`spec` is a copy of the template's whole spec."""
    conversion = convert({"metadata": msgspec.to_builtins(pod.metadata), "spec": spec}, around, config)
    yield from _lines(conversion, "Its pods are capped, so")


def offline(pod: Pod, namespace_annotations: Json) -> Iterator[str]:
    """Of a pod that has opted in. The cluster's settings are unknown, and so is a namespace that is in no file."""
    chosen = {key: str(value) for key, value in namespace_annotations.items() if key == ISOLATION}
    around = NamespacePolicy(Object(Metadata(labels={CLASS: "batch"}, annotations=chosen)))
    # Only the fields that have been checked: no API server has seen this manifest.
    conversion = convert({"metadata": {}} | msgspec.to_builtins(pod), around, AdmissionConfig())
    certain = ISOLATION in pod.annotations or chosen
    yield from _lines(conversion, "With the default settings," if certain else "Unless the cluster makes it yielding,")


def _lines(conversion: Conversion, condition: str) -> Iterator[str]:
    for name, limit in conversion.filled_cpu_limits:
        yield (
            f"{condition} container {quoted(name)} gets a CPU limit of {quantity.written('cpu', limit)}. "
            "To choose one, pass --limits cpu=N."
        )
    yield from map(Caution, conversion.warnings)
