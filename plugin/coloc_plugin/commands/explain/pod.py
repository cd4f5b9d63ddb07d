"""What a pod is to coloc, and why it is where it is."""

from collections.abc import Iterator

import msgspec

from coloc.kube import pods
from coloc.kube.objects import Json, Pod
from coloc.names import BATCH
from coloc_plugin.output import Problem, Section
from coloc_plugin.session import Session
from coloc_plugin.views import fallback, jobs, protection
from coloc_plugin.views.admission import batch_pod, ordinary_pod
from coloc_plugin.views.capacity import pending
from coloc_plugin.views.migration import explain as migrations
from coloc_plugin.views.quota import explain as quotas
from coloc_plugin.views.service import explain as services


def sections(session: Session, manifest: Json) -> list[Section]:
    pod = msgspec.convert(manifest, Pod)
    service = services.report(session, f"pod/{pod.name}", [pod])
    return [service.verdict, *own_sections(session, manifest), jobs.of_pod(session, pod), service.evidence]


def own_sections(session: Session, manifest: Json) -> list[Section]:
    """Without what is said of its neighbours."""
    pod = msgspec.convert(manifest, Pod)
    batch = pods.is_batch(pod)
    return [
        Section(list(_whereabouts(session, pod, manifest["spec"])), {"batch": batch}),
        fallback.section(session, pod),
        quotas.pod(session, pod),
        migrations.pod(session, pod),
        protection.pod(session, pod),
        Section(list(batch_pod(pod) if batch else ordinary_pod(session, pod, manifest))),
    ]


def _whereabouts(session: Session, pod: Pod, spec: Json) -> Iterator[str]:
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
        yield from pending.obstacles(session, pod, spec)
