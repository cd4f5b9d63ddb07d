"""`kubectl coloc explain`: why an object is as it is."""

import click

from coloc.api import NotFound
from coloc.kube import jobs
from coloc.kube.kinds import EVENTS, NODES, PODS
from coloc.kube.objects import Event, Json, timestamp
from coloc_plugin import completers, flags, targets
from coloc_plugin.commands.explain import cronjob, elasticquota, namespace, pod, workload
from coloc_plugin.output import Printer, Section, age, merged_data, paragraphs, table
from coloc_plugin.session import Session
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views import protection
from coloc_plugin.views.capacity import explain
from coloc_plugin.views.migration import explain as migrations
from coloc_plugin.views.volumes import explain as volumes

TYPES = (
    "pod",
    "node",
    "deployment",
    "statefulset",
    "job",
    "cronjob",
    "namespace",
    "elasticquota",
    "persistentvolumeclaim",
    "migration",
)
_EVENTS = 5


@click.command("explain", cls=completers.Command)
@click.argument("words", nargs=-1, required=True, metavar="TYPE/NAME", shell_complete=completers.objects(TYPES))
@flags.output
@flags.with_namespaced_session
def command(session: Session, words: tuple[str, ...], output: Printer) -> None:
    """Say why a pod waits, what a node lends, or why a volume grew.

    TYPE is pod, node, deployment, statefulset, job, cronjob, namespace, elasticquota, pvc or migration. For an ordinary
    pod or its workload, it first says whether coloc is hurting it. For a Job, it lists the pods that coloc evicted.
    """
    target = targets.one(words, TYPES)
    targets.check_scope([target], session.scope)
    events = _events(session, target)
    sections = [*_sections(session, target, remembered=bool(events.lines)), events]
    sections.append(Section(session.missing_lines, {"missing": session.missing}))
    explanation = [str(line) for section in sections for line in section.lines]
    place = session.namespace if target.kind.namespaced else None
    data = {"type": target.type, "name": target.name, "namespace": place, "explanation": explanation}
    data |= merged_data(sections)
    if "harm" in data and target.type != "cronjob":  # Its released name, which scripts read.
        data["service"] = data["harm"]
    output.result(paragraphs(*(section.lines for section in sections)), data)


def _sections(session: Session, target: ObjectRef, remembered: bool) -> list[Section]:
    match target.type:
        case "node":
            return explain.sections(session, session.api.get(NODES, target.name))
        case "persistentvolumeclaim":
            return [volumes.claim(session, target.name)]
        case "migration":
            return [migrations.migration(session, target.name)]
        case "elasticquota":
            return elasticquota.sections(session, target.name)
        case "namespace":
            return namespace.sections(session, target.name)
        case "cronjob":
            return cronjob.sections(session, target)
        case "pod":
            if found := session.api.find(PODS.whole, target.name, session.namespace):
                return pod.sections(session, found)
            if not remembered:
                raise NotFound(f"there is no {target} in namespace {session.namespace}")
            return [
                Section([f"{target} no longer exists."], {"pod": None}),
                protection.gone_pod(session, session.namespace, target.name),
            ]
    return workload.sections(session, target)


def _events(session: Session, target: ObjectRef) -> Section:
    place = session.namespace if target.kind.namespaced else "default"
    target.kind.path(place, target.name)  # Refuses what cannot be a name.
    if target.type == "namespace":  # It gets none, and a tenant may not look where they would be.
        return Section(data={"events": []})
    name = "".join(f"\\{c}" if c in "\\,=" else c for c in target.name)
    fields = f"involvedObject.kind={target.kind.kind},involvedObject.name={name}"
    found = session.attempt(f"list events in {place}", lambda: session.api.list(EVENTS, place, fields=fields))
    others = (event for event in found or () if event.reason != jobs.EVICTED)  # Those have a table of their own.
    latest = sorted(others, key=lambda event: (event.time, int(event.metadata.resource_version)))[-_EVENTS:]
    rows = [(age(event.time, session.clock.now()), event.reason, event.message) for event in latest]
    return Section(table(("AGO", "EVENT", "MESSAGE"), rows) if rows else (), {"events": list(map(_event, latest))})


def _event(event: Event) -> Json:
    time = timestamp(event.time.timestamp())
    return {"time": time, "type": event.type, "reason": event.reason, "message": event.message, "count": event.count}
