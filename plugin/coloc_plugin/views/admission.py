"""What `explain` says of a pod's class."""

import copy
from collections.abc import Iterator
from contextlib import suppress

from coloc.admission import cautions, isolation, resources
from coloc.admission.classify import Classification, ClassReason, PodClass, classify, is_batch_namespace
from coloc.admission.convert import convert
from coloc.admission.fallback import fell_back
from coloc.errors import BadInput, quoted
from coloc.kube import pods, resource_list
from coloc.kube.kinds import NAMESPACES
from coloc.kube.objects import Json, Metadata, Object, Pod
from coloc.kube.quantity import Amounts
from coloc.names import CAPPED_BY, CLASS
from coloc_plugin.output import Problem, Section, sentence, table
from coloc_plugin.session import Session
from coloc_plugin.views import fallback
from coloc_plugin.views.namespace_policy import policy


def section(session: Session, pod: Pod, manifest: Json) -> Section:
    data: Json = {"reason": None, "detail": None, "cappedBy": pod.annotations.get(CAPPED_BY), "containers": []}
    if pods.is_batch(pod):
        with suppress(BadInput):  # The lines say what is broken.
            data["containers"] = [
                {"name": name, "requests": size.requests, "limits": size.limits}
                for (_, name), size in resources.of_pod(pod).items()
            ]
        return Section(list(_batch_pod(pod)), {"admission": data})
    if fell_back(pod):
        found, lines = Classification(PodClass.SERVICE, ClassReason.FELL_BACK), fallback.reason(pod)
    else:
        namespace = session.attempt("get its namespace", lambda: session.api.get(NAMESPACES, pod.namespace))
        namespace = namespace or Object(Metadata(name=pod.namespace))
        found = classify(pod, is_batch_namespace(namespace), session.config.admission.exclude)
        lines = _ordinary_pod(session, pod, manifest, namespace, found)
    reason = "not-converted" if found.converts else found.reason.name.lower().replace("_", "-")
    return Section(list(lines), {"admission": data | {"reason": reason, "detail": found.detail or None}})


def _batch_pod(pod: Pod) -> Iterator[str]:
    if isolation.is_capped(pod):
        yield "It is a capped batch pod: the kernel enforces its limits, and its CPU can be throttled in place."
        if obstacle := pod.annotations.get(CAPPED_BY):
            yield Problem(f"It was to be yielding, but {quoted(obstacle)} needs native requests or limits.")
    else:
        yield "It is a yielding batch pod: it has the lowest CPU weight, and its limits are enforced by eviction."
    yield from (Problem(sentence(caution)) for caution in cautions.on_autoscalers(pod, ()))
    try:
        sizes = resources.of_pod(pod)
    except BadInput as error:
        yield Problem(f"Its annotation is broken: {error}")
        return
    rows = [(name, _listed(size.requests), _listed(size.limits)) for (_, name), size in sizes.items()]
    yield from table(("CONTAINER", "REQUESTS", "LIMITS"), rows)


def _listed(amounts: Amounts) -> str:
    return resource_list.joined(resource_list.quantities(amounts)) or "none"


def _ordinary_pod(
    session: Session, pod: Pod, manifest: Json, namespace: Object, found: Classification
) -> Iterator[str]:
    admission = session.config.admission
    if found.reason is ClassReason.NOT_OPTED_IN:
        yield "It is an ordinary pod: it has not opted in."
    elif found.reason is ClassReason.SYSTEM:
        yield "It is an ordinary pod: coloc never converts static pods, or those of system namespaces."
    elif found.reason is ClassReason.EXCLUDED:
        yield f"It is an ordinary pod: a namespace's label does not apply to one that is {found.detail}."
    elif found.reason is ClassReason.POD_LABEL and not found.converts:
        yield f"It is an ordinary pod: its label is {CLASS}={pod.labels[CLASS]}."
    elif (outcome := convert(_as_created(manifest), policy(session, namespace), admission)).isolation:
        yield Problem(
            "It opted in but is an ordinary pod: it was created before its label, or with no controller at work."
        )
        yield "Only a new pod can be converted, so recreate it."
    else:
        yield from (Problem(f"It opted in, but {warning}.") for warning in outcome.warnings)


def _as_created(manifest: Json) -> Json:
    """A copy without the node that the scheduler chose. A binding has no field manager, so one tells of a pin."""
    manifest = copy.deepcopy(manifest)
    owned = (entry.get("fieldsV1", {}) for entry in manifest["metadata"].get("managedFields", ()))
    if not any("f:nodeName" in fields.get("f:spec", ()) for fields in owned):
        manifest["spec"].pop("nodeName", None)
    return manifest
