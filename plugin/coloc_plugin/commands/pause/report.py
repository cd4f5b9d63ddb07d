"""What `pause` says that it would do, and what it says has happened."""

from collections.abc import Iterator, Sequence

from coloc.kube.objects import Json
from coloc.kube.quantity import shown
from coloc.protection.pause import Pause
from coloc_plugin.commands.pause.effect import PauseEffect, acts_on_pods
from coloc_plugin.output import Problem, first_few
from coloc_plugin.session import ControllerState, Session

_NO_NODE = Problem("No node matches. The pause covers any that does later.")
_ADD_EVICT = "Add --evict to remove them."


def forecast(session: Session, pause: Pause, seen: PauseEffect) -> Iterator[str]:
    if not seen.nodes:
        yield _NO_NODE
        return
    yield _listed("Nodes to close", seen.nodes)
    if not acts_on_pods(session):
        yield from _untouched(session, seen)
    elif pause.record.evict and seen.pods_known:
        yield _listed("Batch pods to evict", seen.staying)
    else:
        if capped := seen.floored + seen.unfloored:
            yield _listed(f"Capped pods to cut to {_floor(session)}", sorted(capped))
        yield from _running_on(seen)


def outcome(session: Session, pause: Pause, seen: PauseEffect) -> Iterator[str]:
    if not seen.nodes:
        yield _NO_NODE
        return
    if closed := sorted(set(seen.nodes) - set(seen.open)):
        yield _listed("Nodes closed", closed)
    if seen.open:
        yield Problem(_listed("Nodes still open", seen.open))
    if seen.closed_here and session.controller_state is ControllerState.RUNNING:
        yield Problem("The controller did not close them all, so this command tried. Check it: kubectl coloc doctor")
    if not acts_on_pods(session):
        yield from _untouched(session, seen)
    elif pause.record.evict:
        yield from _evictions(session, seen)
    else:
        if seen.floored:
            yield _listed(f"Capped pods at {_floor(session)}", seen.floored)
        if seen.unfloored:
            yield Problem(_listed("Capped pods not cut yet", seen.unfloored))
            yield _why(seen.unfloored[0])
        yield from _running_on(seen)


def inaction(session: Session) -> Iterator[str]:
    """Why no pod is touched, if none is."""
    if session.controller_state is ControllerState.OBSERVING:
        yield Problem("The controller only observes, so no pod is cut or evicted until its mode is enforce.")
    elif session.controller_is_idle:
        yield Problem("The controller is not running, so no pod is cut or evicted until it is back.")
    elif not session.config.protection.enabled:
        yield Problem("Protection is switched off, so no pod is cut or evicted.")


def data(seen: PauseEffect) -> Json:
    pods = {
        "atFloor": seen.floored,
        "aboveFloor": sorted([*seen.unfloored, *seen.uncuttable]),
        "yielding": seen.yielding,
        "terminating": seen.terminating,
    }
    return {"nodes": seen.nodes, "open": seen.open, "pods": pods if seen.pods_known else None}


def _evictions(session: Session, seen: PauseEffect) -> Iterator[str]:
    if seen.terminating:
        yield _listed("Batch pods shutting down", seen.terminating)
    if seen.staying:
        yield Problem(_listed("Batch pods not evicted yet", seen.staying))
        delay = session.config.protection.honor_budgets_for
        yield f"A disruption budget can hold them for {delay}, and the controller keeps trying. {_why(seen.staying[0])}"
    elif seen.pods_known and not seen.terminating:
        yield "No batch pod is left there."


def _running_on(seen: PauseEffect) -> Iterator[str]:
    if seen.uncuttable:
        yield Problem(_listed("Capped pods that cannot be cut", list(seen.uncuttable)))
    if seen.yielding:
        yield Problem(_listed("Yielding pods that keep running", seen.yielding))
    if seen.uncuttable or seen.yielding:
        yield _ADD_EVICT


def _untouched(session: Session, seen: PauseEffect) -> Iterator[str]:
    yield from inaction(session)
    if seen.staying:
        yield Problem(_listed("Batch pods that keep running", seen.staying))
        yield "To stop them now, delete them or suspend their Jobs."


def _floor(session: Session) -> str:
    return f"the floor of {shown('cpu', session.config.protection.cpu.least_limit)} CPU"


def _listed(label: str, names: Sequence[str]) -> str:
    return f"{label}: {len(names):,} ({first_few(names)})." if names else f"{label}: none."


def _why(pod: str) -> str:
    namespace, _, name = pod.partition("/")
    return f"Why: kubectl coloc explain -n {namespace} pod/{name}"
