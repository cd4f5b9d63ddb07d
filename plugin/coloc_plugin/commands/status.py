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
from coloc.names import BATCH_MEMORY
from coloc.quota.api import is_gated
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, Problem, Section, count, merged_data, paragraphs, say
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import capacity, migration, protection, quota, volumes, waiting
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
    live, namespace = _live_pods(session, see_nodes=nodes is not None)
    batch_pods = Section() if live is None else _pods_section(session, live, namespace, node_offers, nodes is not None)
    # Nodes that -l leaves out may be the ones that a pod waits for.
    causes = waiting.by_cause(session, list(filter(_waits, live or ())), None if selector else nodes)
    waits, holders = waiting.section(session, causes, show_all), waiting.holders(session, causes, nodes or [])
    evictions = protection.evictions(session, nodes)
    sections = [
        capacity.status_section(session, node_offers, show_all, wide, pool_label),
        batch_pods,
        waits,
        protection.section(session, nodes or [], show_all),
        quota.status_section(session, show_all),
        migration.section(session, show_all),
        volumes.section(session, show_all),
    ]
    if nodes is None and not batch_pods.data and not any(section.blocks for section in sections):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    problems = [problem for section in sections for problem in section.problems]
    of_memory = any(BATCH_MEMORY in cause.resources for cause in list(causes)[:1])
    news = [*waits.verdict, *evictions.verdict]
    verdict = _verdict(session, node_offers if nodes is not None else None, problems, news, of_memory)
    data = {"controller": session.controller_state, "problems": problems, "missing": session.missing}
    alarms = [protection.pause_section(session), _unprotected(session, batch_pods)]
    heading = [*(line for alarm in alarms for line in alarm.lines), *verdict, *holders.lines]
    lines = paragraphs(heading, *(section.lines for section in sections), session.missing_lines)
    return Section(lines, data | merged_data([*alarms, *sections, holders, evictions]))


def _verdict(
    session: Session, node_offers: Sequence[NodeOffer] | None, problems: Sequence[str], news: list[str], of_memory: bool
) -> list[str]:
    """`news` is of pods that wait or were evicted. It takes the first line, and the capacity moves to the next."""
    state = session.controller_state
    opening = _OPENINGS.get(state, "")
    if not opening and (pressed := sum(protection.is_pressed(each.node) for each in node_offers or ())):
        opening = f"Pressure on {count(pressed, 'node')}."
    elif not opening and not news:  # Whatever could not be read may hide a problem.
        opening = "Running." if problems or session.missing or session.pauses else "Healthy."
    gain = [] if node_offers is None else ["There are no nodes to show."]
    if node_offers:
        gain = capacity.headline(session, node_offers, "coloc" if news else "It", of_memory=of_memory)
    beside, below = (news, gain) if news else (gain[:1], gain[1:])
    line = " ".join([opening, *beside]).lstrip()
    attention = [Problem(f"Needs attention: {'; '.join(problems)}.")] if problems else []
    return [Problem(line) if news or state is ControllerState.STOPPED else line, *below, *attention]


def _unprotected(session: Session, batch_pods: Section) -> Section:
    placed = batch_pods.data.get("pods", {}).get("placed", 0) if session.controller_is_down else 0
    alarm = Problem(f"No controller runs, so nothing protects services from {count(placed, 'batch pod')}.")
    return Section([alarm] if placed else [], {"batchPodsWithoutController": placed})


def _live_pods(session: Session, see_nodes: bool) -> tuple[list[Pod] | None, str]:
    """The unplaced pods of the cluster, or else all pods of the namespace that comes with them."""

    def read(namespace: str) -> list[Pod]:
        if namespace:
            return session.cluster.list(PODS, namespace)
        return session.cluster.list(PODS, fields="spec.nodeName=", cached=True)  # The nodes count the placed ones.

    listed, namespace = session.cluster.visible(read, only="" if see_nodes else session.namespace)
    if namespace != session.scope and see_nodes:
        session.lacks("the permission to list pods in all namespaces")
    if listed is None:
        session.lacks(f"the permission to list pods in {namespace}")
        return None, namespace
    return [pod for pod in listed if not pod.finished and not pod.terminating], namespace


def _waits(pod: Pod) -> bool:
    """Of the pods that coloc has a hand in."""
    return not pod.spec.node_name and (pods.is_batch(pod) or is_gated(pod) or fallback.fell_back(pod))


def _pods_section(
    session: Session, live: Sequence[Pod], namespace: str, node_offers: Sequence[NodeOffer], see_nodes: bool
) -> Section:
    """Who waits, fell back, or opted in to no effect."""
    where = f" in {namespace}" if namespace else ""
    on_nodes = [] if namespace else [each.offers for each in node_offers]
    lines = []

    pending = [pod for pod in live if pods.is_batch(pod) and not pod.spec.node_name]
    placed = sum(each.batch_pods for each in on_nodes) + sum(map(pods.is_batch, live)) - len(pending)
    if placed or pending or namespace:
        why = _why("/".join(min(pending, key=lambda pod: (pod.created, pod.key)).key)) if pending else ""
        lines.append(f"Batch pods{where}: {placed:,} placed, {len(pending):,} waiting.{why}")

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

    data = {"placed": placed, "waiting": len(pending), "slipped": slips, "fellBack": fell_back}
    return Section(lines, {"pods": data})


def _why(path: str) -> str:
    namespace, _, name = path.partition("/")
    return f" Why: kubectl coloc explain -n {namespace} pod/{name}"
