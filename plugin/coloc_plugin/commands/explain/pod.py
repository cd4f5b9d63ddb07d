"""What a pod is to coloc, and why it is where it is."""

import copy
from collections.abc import Iterator

import msgspec

from coloc.admission import optin, resources
from coloc.admission.convert import NamespacePolicy, convert
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.kinds import NAMESPACES
from coloc.kube.objects import Json, Object, Pod
from coloc.kube.quantity import Amounts, written
from coloc.names import BATCH, CLASS, SYSTEM_NAMESPACES
from coloc_plugin.output import Problem, Section, table
from coloc_plugin.session import Session
from coloc_plugin.views import protection
from coloc_plugin.views.capacity import pending
from coloc_plugin.views.migration import explain as migrations
from coloc_plugin.views.quota import explain as quotas


def sections(session: Session, manifest: Json) -> list[Section]:
    pod = msgspec.convert(manifest, Pod)
    batch = pods.is_batch(pod)
    return [
        Section(list(_whereabouts(session, pod)), {"batch": batch}),
        quotas.pod(session, pod),
        migrations.pod(session, pod),
        protection.pod(session, pod),
        Section(list(_batch(pod) if batch else _ordinary(session, pod, manifest))),
    ]


def _whereabouts(session: Session, pod: Pod) -> Iterator[str]:
    subject, node = f"pod/{pod.name}", pod.spec.node_name
    if pod.status.reason.removeprefix("OutOf") in BATCH.values():
        yield Problem(f"{subject} was refused by the kubelet of {node}: {pod.status.reason}.")
        yield "The node's batch capacity fell between the pod's placement and its start. Its owner replaces it."
    elif pod.finished:
        yield f"{subject} has {pod.status.phase.lower()}. {pod.status.message}".rstrip()
    elif pod.terminating:
        yield f"{subject} is being deleted."
    elif node:
        yield f"{subject} {'runs' if pod.status.phase == 'Running' else 'is starting'} on {node}."
    elif gates := [gate.name for gate in pod.spec.scheduling_gates]:
        yield Problem(f"{subject} waits at the scheduling gate {', '.join(gates)}.")
    else:
        yield Problem(f"{subject} waits for a node.")
        yield from pending.obstacles(session, pod)


def _batch(pod: Pod) -> Iterator[str]:
    if optin.is_capped(pod):
        yield "It is a capped batch pod: the kernel enforces its limits, and its CPU can be throttled in place."
    else:
        yield "It is a yielding batch pod: it has the lowest CPU weight, and its limits are enforced by eviction."
    try:
        sizes = resources.of_pod(pod)
    except BadInput as error:
        yield Problem(f"Its annotation is broken: {error}")
        return
    rows = [(name, _listed(size.requests), _listed(size.limits)) for (_, name), size in sizes.items()]
    yield from table(("CONTAINER", "REQUESTS", "LIMITS"), rows)


def _listed(amounts: Amounts) -> str:
    return ",".join(f"{resource}={written(resource, value)}" for resource, value in sorted(amounts.items())) or "none"


def _ordinary(session: Session, pod: Pod, manifest: Json) -> Iterator[str]:
    namespace = session.attempt("get its namespace", lambda: session.api.get(NAMESPACES, pod.namespace)) or Object()
    admission = session.config.admission
    if not optin.asks(pod, namespace):
        label = f"its label is {CLASS}={pod.labels[CLASS]}" if CLASS in pod.labels else "it has not opted in"
        yield f"It is an ordinary pod: {label}."
    elif pod.namespace in SYSTEM_NAMESPACES or pod.mirror:
        yield "It is an ordinary pod: coloc never converts static pods, or those of system namespaces."
    elif what := optin.left_out(pod, admission.exclude):
        yield f"It is an ordinary pod: a namespace's label does not apply to one that is {what}."
    elif (outcome := convert(copy.deepcopy(manifest), NamespacePolicy(namespace), admission)).isolation:
        yield Problem(
            "It opted in but is an ordinary pod: it was created before its label, or with no controller at work."
        )
        yield "Only a new pod can be converted, so recreate it."
    else:
        yield from (Problem(f"It opted in, but {warning}.") for warning in outcome.warnings)
