"""What a pod is to coloc, and why it is where it is."""

from collections.abc import Iterator

import msgspec

from coloc.kube import pods
from coloc.kube.objects import Json, Pod
from coloc.names import BATCH
from coloc_plugin.output import Problem, Section
from coloc_plugin.session import Session
from coloc_plugin.views import admission, fallback, jobs, pod_fields, protection
from coloc_plugin.views.capacity import pending
from coloc_plugin.views.migration import explain as migrations
from coloc_plugin.views.quota import explain as quotas
from coloc_plugin.views.service import explain as services


def sections(session: Session, manifest: Json) -> list[Section]:
    pod = msgspec.convert(manifest, Pod)
    service = services.report(session, f"pod/{pod.name}", [pod])
    return [service.verdict, *own_sections(session, manifest, service), jobs.of_pod(session, pod), service.evidence]


def own_sections(session: Session, manifest: Json, report: services.ServiceReport) -> list[Section]:
    """Without what is said of its neighbours."""
    pod = msgspec.convert(manifest, Pod)
    batch = pods.is_batch(pod)
    whereabouts = list(_whereabouts(pod))
    unscheduled = pod_fields.state(pod) == "unscheduled"
    obstacles = list(pending.obstacles(session, pod, manifest["spec"])) if unscheduled else []
    fields = pod_fields.full(pod) | {"verdict": report.harms.get(pod.name), "obstacles": list(map(str, obstacles))}
    return [
        Section(whereabouts + obstacles, {"batch": batch, "pod": fields}),
        fallback.section(session, pod),
        quotas.pod(session, pod),
        migrations.pod(session, pod),
        protection.pod(session, pod),
        admission.section(session, pod, manifest),
    ]


def _whereabouts(pod: Pod) -> Iterator[str]:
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
