"""The verdict of `status`, and its lines about pods."""

from collections.abc import Sequence

from coloc.admission import classify
from coloc.api import Forbidden
from coloc.capacity.offer import Withheld
from coloc.kube import pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod
from coloc.kube.quantity import shown
from coloc.names import BATCH
from coloc_plugin.output import Problem, Section, count
from coloc_plugin.session import Session
from coloc_plugin.views.capacity import reads
from coloc_plugin.views.capacity.reads import NodeOffer

_IDLE = "that services reserve and leave idle"


def verdict(session: Session, lenders: Sequence[NodeOffer] | None, problems: Sequence[str]) -> list[str]:
    state = session.controller_state
    opening = {
        "running": "Running." if problems or session.missing else "Healthy.",
        "observing": "Observing: coloc changes nothing.",
        "stopped": "The controller is not running.",
        "absent": "coloc is not installed.",
    }[state]
    line = f"{opening} {_gain(lenders, state)}".rstrip()
    attention = [Problem(f"Needs attention: {'; '.join(problems)}.")] if problems else []
    return [Problem(line) if state == "stopped" else line, *attention]


def _gain(lenders: Sequence[NodeOffer] | None, state: str) -> str:
    if not lenders:
        return "" if lenders is None else "There are no nodes to show."
    if all(lender.offers.cause in (Withheld.NO_USAGE, Withheld.NOT_ASSESSED) for lender in lenders):
        return "How much could be lent is unknown."
    if state == "running":
        allocated = sum(lender.offers.cpu.bound for lender in lenders)
        published = sum(lender.published("cpu") for lender in lenders)
        return f"Batch work is using {allocated / 1000:.1f} of the {published / 1000:.1f} cores {_IDLE}."
    cpu, memory = (sum(lender.offers.of(resource).reclaimable for lender in lenders) for resource in BATCH)
    return f"It could lend {cpu / 1000:.1f} cores and {shown('memory', memory)} {_IDLE}."


def pods_section(session: Session, lenders: Sequence[NodeOffer], see_nodes: bool) -> Section:
    """Who waits, and who opted in to no effect. Someone who cannot see the cluster is told about their namespace."""
    try:
        listed = session.api.list(PODS, fields="spec.nodeName=", cached=True) if see_nodes else None
    except Forbidden:
        session.lacks("the permission to list pods in all namespaces")
        listed = None
    where = ""
    if listed is None:
        namespace = session.namespace
        listed = session.attempt(f"list pods in {namespace}", lambda: session.api.list(PODS, namespace))
        if listed is None:
            return Section()
        lenders, where = [], f" in {namespace}"
    live = [pod for pod in listed if not pod.finished and not pod.terminating]
    waiting = [pod for pod in live if pods.is_batch(pod) and not pod.spec.node_name]
    running = sum(lender.offers.batch_pods for lender in lenders) + sum(map(pods.is_batch, live)) - len(waiting)
    opted_in = reads.batch_namespaces(session) if live and not where else set()
    slipped = [pod for pod in live if classify.slipped(pod, opted_in, session.config.admission.exclude)]
    slips = len(slipped) + sum(lender.offers.slipped for lender in lenders)
    lines = []
    if running or waiting or where:
        lines.append(f"Batch pods{where}: {running:,} placed, {len(waiting):,} waiting.{_why(waiting)}")
    if slips:
        first = min([*map(_path, slipped), *filter(None, (lender.offers.first_slipped for lender in lenders))])
        lines.append(Problem(f"Opted in but ordinary: {count(slips, 'pod')}.{_explain(first)}"))
    return Section(lines, {"pods": {"placed": running, "waiting": len(waiting), "slipped": slips}})


def _why(waiting: Sequence[Pod]) -> str:
    return _explain(_path(min(waiting, key=lambda pod: (pod.created, pod.key)))) if waiting else ""


def _path(pod: Pod) -> str:
    return "/".join(pod.key)


def _explain(path: str) -> str:
    namespace, _, name = path.partition("/")
    return f" Why: kubectl coloc explain -n {namespace} pod/{name}"
