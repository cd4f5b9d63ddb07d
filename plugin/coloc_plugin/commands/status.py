"""`kubectl coloc status`: one screen, the verdict first."""

import contextlib
import sys
from collections.abc import Sequence

import click

from coloc.admission import classify, fallback
from coloc.api import ApiError, Forbidden
from coloc.kube import pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, Problem, Section, count, merged_data, paragraphs, say
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import capacity, migration, protection, quota, volumes
from coloc_plugin.views.capacity import NodeOffer

_REFRESH_SECONDS = 2.0
_RESTING_SHARE = 4  # A reading that lists every pod must not keep the API server busy.
_OPENINGS = {
    ControllerState.OBSERVING: "Observing: coloc changes nothing.",
    ControllerState.STOPPED: "The controller is not running.",
    ControllerState.ABSENT: "coloc is not installed.",
    ControllerState.UNKNOWN: "Cannot tell whether coloc runs.",
}


@click.command("status", cls=completion.Command)
@click.option("--all", "show_all", is_flag=True, help="Show every row, and not only the worst.")
@click.option("-w", "--watch", is_flag=True, help="Keep it up to date until Ctrl-C.")
@flags.all_namespaces_by_default
@flags.pool_label
@flags.selector
@flags.output
@flags.with_namespaced_session
def command(session: Session, show_all: bool, watch: bool, pool_label: str, selector: str, output: Printer) -> None:
    """Show what batch work requests and uses, and what is left to lend.

    Works with nothing installed in the cluster. -l selects nodes, and -n pods, quotas, migrations and volumes.
    """
    shown = _screen(session, selector, pool_label, show_all, output.wide)
    _print(shown, output, redraw=watch)
    pause = _REFRESH_SECONDS
    with contextlib.suppress(KeyboardInterrupt):
        while watch:
            session.clock.sleep(pause)
            started = session.clock.monotonic()
            try:
                screen = _screen(session.afresh(), selector, pool_label, show_all, output.wide)
            except ApiError as error:
                screen = Section([Problem(f"Trying again: {error}")], {"error": str(error)})
            pause = max(_REFRESH_SECONDS, _RESTING_SHARE * (session.clock.monotonic() - started))
            if screen != shown:
                shown = screen
                _print(shown, output, redraw=True)


def _print(screen: Section, output: Printer, redraw: bool) -> None:
    lines = screen.lines
    if redraw and output.format == "yaml":
        say("---")
    elif redraw and not output.structured:
        if sys.stdout.isatty():
            click.clear()
        else:
            lines.append("")
    output.result(lines, screen.data)


def _screen(session: Session, selector: str, pool_label: str, show_all: bool, wide: bool) -> Section:
    nodes = session.cluster.nodes(selector, cached=True)
    node_offers = capacity.node_offers(session, nodes or [])
    batch_pods = _pods_section(session, node_offers, see_nodes=nodes is not None)
    sections = [
        capacity.status_section(session, node_offers, show_all, wide, pool_label),
        batch_pods,
        protection.section(session, nodes or [], show_all),
        quota.status_section(session, show_all),
        migration.section(session, show_all),
        volumes.section(session, show_all),
    ]
    if nodes is None and not batch_pods.data and not any(section.blocks for section in sections):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    problems = [problem for section in sections for problem in section.problems]
    verdict = _verdict(session, node_offers if nodes is not None else None, problems)
    data = {"controller": session.controller_state, "problems": problems, "missing": session.missing}
    alarms = [protection.pause_section(session), _unprotected(session, batch_pods)]
    heading = [*(line for alarm in alarms for line in alarm.lines), *verdict]
    lines = paragraphs(heading, *(section.lines for section in sections), session.missing_lines)
    return Section(lines, data | merged_data([*alarms, *sections]))


def _verdict(session: Session, node_offers: Sequence[NodeOffer] | None, problems: Sequence[str]) -> list[str]:
    state = session.controller_state
    health = _health(session, node_offers or (), problems)
    line, rest = _OPENINGS.get(state, health), []
    if node_offers:
        gain, *rest = capacity.headline(session, node_offers, subject="It")
        line += f" {gain}"
    elif node_offers is not None:
        line += " There are no nodes to show."
    attention = [Problem(f"Needs attention: {'; '.join(problems)}.")] if problems else []
    return [Problem(line) if state is ControllerState.STOPPED else line, *rest, *attention]


def _health(session: Session, node_offers: Sequence[NodeOffer], problems: Sequence[str]) -> str:
    if pressed := sum(protection.is_pressed(each.node) for each in node_offers):
        return f"Pressure on {count(pressed, 'node')}."
    # Whatever could not be read may hide a problem.
    return "Running." if problems or session.missing or session.pauses else "Healthy."


def _unprotected(session: Session, batch_pods: Section) -> Section:
    placed = batch_pods.data.get("pods", {}).get("placed", 0) if session.controller_is_down else 0
    alarm = Problem(f"No controller runs, so nothing protects services from {count(placed, 'batch pod')}.")
    return Section([alarm] if placed else [], {"batchPodsWithoutController": placed})


def _pods_section(session: Session, node_offers: Sequence[NodeOffer], see_nodes: bool) -> Section:
    """Who waits, fell back, or opted in to no effect. Someone who cannot see the cluster is told of their namespace."""

    def read(namespace: str) -> list[Pod]:
        if namespace:
            return session.cluster.list(PODS, namespace)
        return session.cluster.list(PODS, fields="spec.nodeName=", cached=True)  # The nodes count the placed ones.

    listed, namespace = session.cluster.visible(read, only="" if see_nodes else session.namespace)
    if namespace != session.scope and see_nodes:
        session.lacks("the permission to list pods in all namespaces")
    if listed is None:
        session.lacks(f"the permission to list pods in {namespace}")
        return Section()
    where = f" in {namespace}" if namespace else ""
    on_nodes = [] if namespace else [each.offers for each in node_offers]
    live = [pod for pod in listed if not pod.finished and not pod.terminating]
    lines = []

    waiting = [pod for pod in live if pods.is_batch(pod) and not pod.spec.node_name]
    placed = sum(each.batch_pods for each in on_nodes) + sum(map(pods.is_batch, live)) - len(waiting)
    if placed or waiting or namespace:
        why = _why("/".join(min(waiting, key=lambda pod: (pod.created, pod.key)).key)) if waiting else ""
        lines.append(f"Batch pods{where}: {placed:,} placed, {len(waiting):,} waiting.{why}")

    fallen = [pod for pod in live if fallback.fell_back(pod)]
    fell_back = len(fallen) + sum(each.fell_back for each in on_nodes)
    if fell_back:
        unplaced = sum(not pod.spec.node_name for pod in fallen)
        lines.append(f"Fell back to ordinary pods{where}: {fell_back - unplaced:,} placed, {unplaced:,} waiting.")

    opted_in = capacity.batch_namespaces(session) if live and see_nodes else set()
    slipped = ["/".join(pod.key) for pod in live if classify.slipped(pod, opted_in, session.config.admission.exclude)]
    slips = len(slipped) + sum(each.slipped for each in on_nodes)
    if slips:
        first = min(slipped + [each.first_slipped for each in on_nodes if each.first_slipped])
        lines.append(Problem(f"Opted in but ordinary: {count(slips, 'pod')}.{_why(first)}"))

    data = {"placed": placed, "waiting": len(waiting), "slipped": slips, "fellBack": fell_back}
    return Section(lines, {"pods": data})


def _why(path: str) -> str:
    namespace, _, name = path.partition("/")
    return f" Why: kubectl coloc explain -n {namespace} pod/{name}"
