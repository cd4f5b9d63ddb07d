"""`kubectl coloc explain`: why an object is as it is."""

import click

from coloc.api import NotFound
from coloc.kube import jobs
from coloc.kube.kinds import EVENTS, NODES, PODS
from coloc_plugin import completers, flags, targets
from coloc_plugin.commands.explain import pod, workload
from coloc_plugin.output import Printer, Section, age, merged_data, paragraphs, table
from coloc_plugin.session import Session
from coloc_plugin.targets import ObjectRef
from coloc_plugin.views import protection
from coloc_plugin.views.capacity import explain
from coloc_plugin.views.migration import explain as migrations
from coloc_plugin.views.volumes import explain as volumes

TYPES = ("pod", "node", "deployment", "statefulset", "job", "persistentvolumeclaim", "migration")
_EVENTS = 5


@click.command("explain", cls=completers.Command)
@click.argument("words", nargs=-1, required=True, metavar="TYPE/NAME", shell_complete=completers.objects(TYPES))
@flags.output
@flags.with_session
def command(session: Session, words: tuple[str, ...], output: Printer) -> None:
    """Say why a pod waits, what a node lends, or why a volume grew.

    TYPE is pod, node, deployment, statefulset, job, pvc or migration. For a service's pod or workload, it first says
    whether coloc is hurting it. For a Job, it lists the pods that coloc evicted.
    """
    target = targets.one(words, TYPES)
    events = _events(session, target)
    sections = [*_sections(session, target, remembered=bool(events.lines)), events]
    sections.append(Section(session.missing_lines))
    explanation = [str(line) for section in sections for line in section.lines]
    data = {"type": target.type, "name": target.name, "explanation": explanation} | merged_data(sections)
    output.result(paragraphs(*(section.lines for section in sections)), data)


def _sections(session: Session, target: ObjectRef, remembered: bool) -> list[Section]:
    match target.type:
        case "node":
            return explain.sections(session, session.api.get(NODES, target.name))
        case "persistentvolumeclaim":
            return [volumes.claim(session, target.name)]
        case "migration":
            return [migrations.migration(session, target.name)]
        case "pod":
            if found := session.api.find(PODS.whole, target.name, session.namespace):
                return pod.sections(session, found)
            if not remembered:
                raise NotFound(f"there is no {target} in namespace {session.namespace}")
            return [
                Section([f"{target} no longer exists."]),
                protection.gone_pod(session, session.namespace, target.name),
            ]
    return workload.sections(session, target)


def _events(session: Session, target: ObjectRef) -> Section:
    namespace = session.namespace if target.kind.namespaced else "default"
    target.kind.path(namespace, target.name)  # Refuses what cannot be a name.
    name = "".join(f"\\{c}" if c in "\\,=" else c for c in target.name)
    fields = f"involvedObject.kind={target.kind.kind},involvedObject.name={name}"
    found = session.attempt(f"list events in {namespace}", lambda: session.api.list(EVENTS, namespace, fields=fields))
    others = (event for event in found or () if event.reason != jobs.EVICTED)  # Those have a table of their own.
    latest = sorted(others, key=lambda event: (event.time, int(event.metadata.resource_version)))[-_EVENTS:]
    rows = [(age(event.time, session.clock.now()), event.reason, event.message) for event in latest]
    return Section(table(("AGO", "EVENT", "MESSAGE"), rows) if rows else ())
