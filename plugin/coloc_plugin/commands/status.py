"""`kubectl coloc status`: one screen, the verdict first."""

import contextlib
import sys
from collections.abc import Sequence

import click

from coloc.admission import classify, fallback
from coloc.api import ApiError, Forbidden
from coloc.kube import pods
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Json, Pod
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, Problem, Section, count, merged_data, paragraphs, say
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import capacity, migration, protection, quota, volumes
from coloc_plugin.views.capacity import NodeOffer

# The verdict of `status`, and its lines about pods.


def _verdict(session: Session, node_offers: Sequence[NodeOffer] | None, problems: Sequence[str]) -> list[str]:
    state = session.controller_state
    opening = {
        ControllerState.RUNNING: _health(session, node_offers or (), problems),
        ControllerState.OBSERVING: "Observing: coloc changes nothing.",
        ControllerState.STOPPED: "The controller is not running.",
        ControllerState.ABSENT: "coloc is not installed.",
        ControllerState.UNKNOWN: "Cannot tell whether coloc runs.",
    }[state]
    gain, *rest = _gain(session, node_offers)
    line = f"{opening} {gain}".rstrip()
    attention = [Problem(f"Needs attention: {'; '.join(problems)}.")] if problems else []
    return [Problem(line) if state is ControllerState.STOPPED else line, *rest, *attention]


def unattended(session: Session, pods_shown: Section) -> Section:
    """The batch pods that run with no controller. `pods_shown` is the result of `pods_section`."""
    placed = pods_shown.data.get("pods", {}).get("placed", 0) if session.controller_is_down else 0
    alarm = Problem(f"No controller runs, so nothing protects services from {count(placed, 'batch pod')}.")
    return Section([alarm] if placed else [], {"batchPodsWithoutController": placed})


def _health(session: Session, node_offers: Sequence[NodeOffer], problems: Sequence[str]) -> str:
    if pressed := sum(protection.is_pressed(node_offer.node) for node_offer in node_offers):
        return f"Pressure on {count(pressed, 'node')}."
    return "Running." if problems or session.missing or session.pauses else "Healthy."


def _gain(session: Session, node_offers: Sequence[NodeOffer] | None) -> list[str]:
    if not node_offers:
        return ["" if node_offers is None else "There are no nodes to show."]
    return capacity.sentences(session, node_offers, subject="It")


def pods_section(session: Session, node_offers: Sequence[NodeOffer], see_nodes: bool) -> Section:
    """Who waits, fell back, or opted in to no effect. Someone who cannot see the cluster is told of their namespace."""

    def read(namespace: str) -> list[Pod]:
        if namespace:
            return session.api.list(PODS, namespace)
        return session.api.list(PODS, fields="spec.nodeName=", cached=True)  # The nodes count the placed ones.

    listed, namespace = session.list_visible(read, only="" if see_nodes else session.namespace)
    if namespace != session.scope and see_nodes:
        session.lacks("the permission to list pods in all namespaces")
    if listed is None:
        session.lacks(f"the permission to list pods in {namespace}")
        return Section()
    where = ""
    if namespace:
        node_offers, where = [], f" in {namespace}"
    live = [pod for pod in listed if not pod.finished and not pod.terminating]
    waiting = [pod for pod in live if pods.is_batch(pod) and not pod.spec.node_name]
    running = (
        sum(node_offer.offers.batch_pods for node_offer in node_offers) + sum(map(pods.is_batch, live)) - len(waiting)
    )
    opted_in = capacity.batch_namespaces(session) if live and see_nodes else set()
    slipped = [pod for pod in live if classify.slipped(pod, opted_in, session.config.admission.exclude)]
    slips = len(slipped) + sum(node_offer.offers.slipped for node_offer in node_offers)
    fallen = [pod for pod in live if fallback.fell_back(pod)]
    fell_back = len(fallen) + sum(node_offer.offers.fell_back for node_offer in node_offers)
    lines = []
    if running or waiting or where:
        lines.append(f"Batch pods{where}: {running:,} placed, {len(waiting):,} waiting.{_why(waiting)}")
    if fell_back:
        unplaced = sum(not pod.spec.node_name for pod in fallen)
        lines.append(f"Fell back to ordinary pods{where}: {fell_back - unplaced:,} placed, {unplaced:,} waiting.")
    if slips:
        first = min(
            [*map(_path, slipped), *filter(None, (node_offer.offers.first_slipped for node_offer in node_offers))]
        )
        lines.append(Problem(f"Opted in but ordinary: {count(slips, 'pod')}.{_explain(first)}"))
    data = {"placed": running, "waiting": len(waiting), "slipped": slips, "fellBack": fell_back}
    return Section(lines, {"pods": data})


def _why(waiting: Sequence[Pod]) -> str:
    return _explain(_path(min(waiting, key=lambda pod: (pod.created, pod.key)))) if waiting else ""


def _path(pod: Pod) -> str:
    return "/".join(pod.key)


def _explain(path: str) -> str:
    namespace, _, name = path.partition("/")
    return f" Why: kubectl coloc explain -n {namespace} pod/{name}"


_REFRESH_SECONDS = 2
_RESTING_SHARE = 4  # A reading that lists every pod must not keep the API server busy.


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
    shown = _report(session, selector, pool_label, show_all, output)
    _print(shown, output, redraw=watch)
    pause = float(_REFRESH_SECONDS)
    with contextlib.suppress(KeyboardInterrupt):
        while watch:
            session.clock.sleep(pause)
            started = session.clock.monotonic()
            try:
                report = _report(session.afresh(), selector, pool_label, show_all, output)
            except ApiError as error:
                report = [Problem(f"Trying again: {error}")], {"error": str(error)}
            pause = max(_REFRESH_SECONDS, _RESTING_SHARE * (session.clock.monotonic() - started))
            if report != shown:
                shown = report
                _print(shown, output, redraw=True)


def _report(
    session: Session, selector: str, pool_label: str, show_all: bool, output: Printer
) -> tuple[list[str], Json]:
    listed = session.attempt("list nodes", lambda: session.api.list(NODES, labels=selector, cached=True))
    node_offers = capacity.node_offers(session, listed or [])
    waiting = pods_section(session, node_offers, see_nodes=listed is not None)
    sections = [
        capacity.section(session, node_offers, show_all, wide=output.wide, pool_label=pool_label),
        waiting,
        protection.section(session, listed or [], show_all),
        quota.status_section(session, show_all),
        migration.section(session, show_all),
        volumes.section(session, show_all),
    ]
    if listed is None and not waiting.data and not any(section.lines for section in sections):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    problems = [problem for section in sections for problem in section.problems]
    verdict = _verdict(session, node_offers if listed is not None else None, problems)
    data = {"controller": session.controller_state, "problems": problems, "missing": session.missing}
    alarms = [protection.pause_section(session), unattended(session, waiting)]
    heading = [*(line for alarm in alarms for line in alarm.lines), *verdict]
    lines = paragraphs(heading, *(section.lines for section in sections), session.missing_lines)
    return lines, data | merged_data([*alarms, *sections])


def _print(report: tuple[list[str], Json], output: Printer, redraw: bool) -> None:
    lines, data = report
    if redraw and output.format == "yaml":
        say("---")
    elif redraw and not output.structured:
        if sys.stdout.isatty():
            click.clear()
        else:
            lines = [*lines, ""]
    output.result(lines, data)
