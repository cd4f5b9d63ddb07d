"""`kubectl coloc advertise`: a fixed extended resource on a node."""

from collections.abc import Mapping, Sequence

import click

from coloc.api import Conflict
from coloc.capacity import publish
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json, Node, guarded
from coloc.kube.quantity import amount
from coloc.names import ADVERTISED
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, warn
from coloc_plugin.session import DryRun, Session, parse_ref

TYPES = ("node",)
_ATTEMPTS = 5  # The kubelet and the controller write to the node too.


@click.command("advertise", cls=completion.Command)
@click.argument("node_name", metavar="NODE", shell_complete=completion.nodes)
@click.argument("words", nargs=-1, required=True, metavar="NAME=N|NAME-...")
@flags.dry_run
@flags.output
@flags.with_session
def command(session: Session, node_name: str, words: tuple[str, ...], dry_run: DryRun, output: Printer) -> None:
    """Give a node a fixed extended resource.

    \b
      kubectl coloc advertise node-a example.com/dongle=4
      kubectl coloc advertise node-a example.com/dongle-
    """
    wanted = _parse(words)
    name = parse_ref([node_name], TYPES).name if "/" in node_name else node_name
    for attempts_left in reversed(range(_ATTEMPTS)):
        session.cluster.forget()
        node = session.cluster.get(NODES, name)
        before, patch = _plan(session, node, wanted)
        try:
            if dry_run is not DryRun.CLIENT:
                session.writer(dry_run).patch(NODES, name, guarded(node, patch), subresource="status")
            break
        except Conflict:
            if not attempts_left:
                raise
    output.data({"node": name, "advertised": _after(before, wanted)})
    for resource, number in wanted.items():
        was = f", was {before[resource]}" if before.get(resource, number) != number else ""
        change = f"{resource} removed" if number is None else f"{resource}={number}"
        output.text(f"node/{name}: {change}{was}{dry_run.suffix}")


def _parse(words: Sequence[str]) -> dict[str, int | None]:
    malformed = "{} is neither NAME=N nor NAME-; write it like example.com/dongle=4"
    given = flags.parse_settings(words, malformed, publish.check_name)
    return {name: None if text is None else publish.parse_count(name, text) for name, text in given.items()}


def _after(before: Mapping[str, int], wanted: Mapping[str, int | None]) -> dict[str, int]:
    return {name: number for name, number in {**before, **wanted}.items() if number is not None}


def _plan(session: Session, node: Node, wanted: Mapping[str, int | None]) -> tuple[dict[str, int], Json]:
    try:
        before = publish.advertised(node)
    except BadInput as error:
        raise BadInput(f"node/{node.name}: {error}\nFix or remove that annotation with kubectl annotate.") from None
    for name, number in wanted.items():
        present = amount(name, node.status.capacity.get(name, "0"))
        if name not in before and number is None:
            raise BadInput(f"{name} was not advertised on node/{node.name} by this command")
        if name not in before and present:
            warn(f"node/{node.name} has {present} of {name} already; a device plugin that owns it will write it back")
        if number is None or number < present:
            _check_unused(session, node, name, number or 0)
    figures = {name: None if number is None else str(number) for name, number in wanted.items()}
    annotations = {ADVERTISED: publish.advertised_annotation(_after(before, wanted))}
    return before, {"metadata": {"annotations": annotations}, "status": {"capacity": figures, "allocatable": figures}}


def _check_unused(session: Session, node: Node, name: str, left: int) -> None:
    """A kubelet that restarts fails the pods that its node no longer has room for."""
    on_node = session.cluster.pods_on(node.name)
    users = [pod for pod in on_node if not pod.finished and pods.requests(pod).get(name)]
    if (used := pods.total_requests(users).get(name, 0)) > left:
        who = ", ".join("/".join(pod.key) for pod in users[:3]) + (" and more" if len(users) > 3 else "")
        raise BadInput(f"{used} of {name} on node/{node.name} are in use, by {who}.\nDelete or move those pods first.")
