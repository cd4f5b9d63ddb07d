"""`kubectl coloc pause`: the stop button.

It stores the pause, waits for the controller, and reports what it then sees on the nodes and pods themselves.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

import click

from coloc.api import Conflict, NotFound
from coloc.clock import Clock
from coloc.config.sections import CpuConfig
from coloc.errors import ColocError
from coloc.kube import pods
from coloc.kube.kinds import CONFIG_MAPS, NODES
from coloc.kube.objects import Json, Node, guarded
from coloc.kube.quantity import humanize
from coloc.names import LENDING, NAMESPACE
from coloc.protection import pause, throttle
from coloc.protection.pause import Pause
from coloc.protection.state import named
from coloc.protection.throttle import BatchPod
from coloc_plugin import completion, flags
from coloc_plugin.output import Printer, Problem, confirmed, first_few
from coloc_plugin.session import ControllerState, DryRun, Session
from coloc_plugin.views import protection

_ATTEMPTS = 20  # Each conflict is someone else's success, so this many can pause at once.
WAIT_SECONDS = 15
_LOOK_EVERY = 0.5
_RESTING_SHARE = 4  # A look may list every pod of the cluster, so looking takes a fifth of the time at most.
_NO_NODE = Problem("No node matches. The pause covers any that does later.")


@dataclass(frozen=True, slots=True)
class PauseEffect:
    """The nodes of a pause and their batch pods, by name, at one moment."""

    nodes: list[str]
    open: list[str]
    pods_known: bool = False
    floored: list[str] = field(default_factory=list)
    unfloored: list[str] = field(default_factory=list)  # Capped pods that are yet to be throttled.
    unthrottled: list[str] = field(default_factory=list)  # Those that cannot be.
    yielding: list[str] = field(default_factory=list)
    terminating: list[str] = field(default_factory=list)
    closed_here: bool = False  # By this command, since no controller did it.

    @property
    def staying(self) -> list[str]:
        return sorted([*self.floored, *self.unfloored, *self.unthrottled, *self.yielding])

    @property
    def data(self) -> Json:
        pods = {
            "atFloor": self.floored,
            "aboveFloor": sorted([*self.unfloored, *self.unthrottled]),
            "yielding": self.yielding,
            "terminating": self.terminating,
        }
        return {"nodes": self.nodes, "open": self.open, "pods": pods if self.pods_known else None}


@click.command("pause", cls=completion.Command)
@flags.selector
@click.option("--evict", is_flag=True, help="Also evict the batch pods, which a disruption budget only delays.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask before evicting.")
@flags.dry_run
@flags.output
@flags.with_session
def command(session: Session, selector: str, evict: bool, yes: bool, dry_run: DryRun, output: Printer) -> None:
    """Stop batch work until `resume`, on all nodes or those of -l.

    The nodes take no new batch pods, and capped pods fall to the CPU floor. Yielding pods keep running unless you pass
    --evict. Protection stays on. The pause covers nodes that join later, and outlasts restarts and upgrades.
    """
    Pause.new(selector, evict, 0)  # Refuses a bad selector before any call.
    if session.controller_state is ControllerState.ABSENT:
        raise ColocError("coloc is not installed, so there is nothing to pause")
    nodes = session.cluster.nodes(selector)
    wanted = Pause.new(selector, evict, session.clock.replied_at)
    if evict and not yes and dry_run is DryRun.NONE:
        _ask(session, wanted, nodes, output)

    stored, changed = add(session, wanted, dry_run)
    evicting = ", with eviction" if stored.record.evict else ""
    verb = "is" if changed else "was already"
    output.text(f"Batch work {verb} paused on {protection.scope(stored)}{evicting}{dry_run.suffix}.")
    data: Json = {"pause": protection.pause_data(stored), "changed": changed, "dryRun": dry_run}
    data |= {"controller": session.controller_state, "missing": session.missing}
    if nodes is None:
        output.result([*_inaction(session), *session.missing_lines], data)
    elif dry_run is not DryRun.NONE:
        seen = look(session, nodes)
        output.result([*_forecast(session, stored, seen), *session.missing_lines], data | seen.data)
    else:
        seen = bring_about(session, stored, nodes)
        lines = [*_outcome(session, stored, seen), *session.missing_lines, protection.way_out(stored)]
        output.result(lines, data | seen.data)
        if seen.open:
            raise click.exceptions.Exit(1)


def _ask(session: Session, wanted: Pause, nodes: list[Node] | None, output: Printer) -> None:
    if nodes is not None:
        output.progress(*_forecast(session, wanted, look(session, nodes)))
    if not confirmed(f"Evict the batch pods on {protection.scope(wanted)}?"):
        raise ColocError("nothing was changed; --yes goes ahead without asking")


def add(session: Session, wanted: Pause, dry_run: DryRun) -> tuple[Pause, bool]:
    """The pause as it now stands, and whether that is a change. One that is there keeps its age and its evictions."""

    def change(present: Sequence[Pause]) -> dict[str, str]:
        stored = wanted.joined(present)
        return {} if stored in present else {stored.key: stored.stored}

    before = _edit(session, change, dry_run)
    return wanted.joined(before), bool(change(before))


def remove(session: Session, ends: Callable[[Pause], bool], dry_run: DryRun) -> tuple[list[Pause], list[Pause]]:
    """Those that have ended, and those that remain. The ConfigMap stays: deleting it could take a new pause along."""
    before = _edit(session, lambda present: {each.key: None for each in present if ends(each)}, dry_run)
    return [each for each in before if ends(each)], [each for each in before if not ends(each)]


def _edit(
    session: Session, change: Callable[[Sequence[Pause]], Mapping[str, str | None]], dry_run: DryRun
) -> Sequence[Pause]:
    """Returns the pauses that the change was made to. It is guarded, so two people who pause at once lose nothing."""
    api = session.writer(dry_run)
    for attempts_left in reversed(range(_ATTEMPTS)):
        found = api.find(CONFIG_MAPS, pause.CONFIG_MAP, NAMESPACE)
        before = pause.read(found)
        data = change(before)
        if not data or dry_run is DryRun.CLIENT:
            break
        try:
            if found:
                api.patch(CONFIG_MAPS, found.name, guarded(found, {"data": data}), NAMESPACE)
            else:
                api.create(CONFIG_MAPS, {"metadata": {"name": pause.CONFIG_MAP}, "data": data}, NAMESPACE)
            break
        except Conflict:
            if not attempts_left:
                raise
    return before


def _acts_on_pods(session: Session) -> bool:
    return not session.controller_is_idle and session.config.protection.enabled


def look(session: Session, nodes: Sequence[Node]) -> PauseEffect:
    session.cluster.forget()
    on_node = session.cluster.pods_by_node(nodes)
    names = [node.name for node in nodes]
    seen = PauseEffect(names, _open(nodes), on_node is not None)
    batch = [pod for name in names for pod in on_node[name] if pods.is_batch(pod)] if on_node else []
    for pod in sorted(batch, key=named):
        member = throttle.read(pod)
        if pod.terminating:
            seen.terminating.append(named(pod))
        elif member.yielding:
            seen.yielding.append(named(pod))
        elif member.obstacle:
            seen.unthrottled.append(named(pod))
        elif _at_floor(member, session.config.protection.cpu):
            seen.floored.append(named(pod))
        else:
            seen.unfloored.append(named(pod))
    return seen


def bring_about(session: Session, pause: Pause, nodes: Sequence[Node]) -> PauseEffect:
    """Waits for the controller, and closes the nodes that it does not close."""
    deadline = session.clock.monotonic() + WAIT_SECONDS
    if not session.controller_is_idle:
        for _ in _turns(session.clock, deadline):
            nodes = session.api.list(NODES, labels=pause.record.selector)
            if not _open(nodes):
                break
    closed = _close(session, _open(nodes))  # Before the slow read.
    for _ in _turns(session.clock, deadline):
        seen = look(session, nodes)
        awaited = seen.staying if pause.record.evict else seen.unfloored
        if not (awaited and _acts_on_pods(session)):
            break
    return replace(seen, open=[name for name in seen.open if name not in closed], closed_here=bool(closed))


def _turns(clock: Clock, deadline: float) -> Iterator[None]:
    """At least one. The longer a turn takes, the longer the rest after it."""
    while True:
        started = clock.monotonic()
        yield
        now = clock.monotonic()
        if now >= deadline:
            return
        clock.sleep(min(deadline - now, max(_LOOK_EVERY, _RESTING_SHARE * (now - started))))


def _open(nodes: Sequence[Node]) -> list[str]:
    return [node.name for node in nodes if LENDING in node.labels]


def _close(session: Session, names: Sequence[str]) -> set[str]:
    """Returns those that it has closed."""
    patch = partial(session.api.patch, NODES, body={"metadata": {"labels": {LENDING: None}}}, subresource="status")
    closed = set()
    for name in names:
        with suppress(NotFound):
            if session.cluster.attempt("patch nodes/status", partial(patch, name)) is None:
                continue
        closed.add(name)
    return closed


def _at_floor(member: BatchPod, config: CpuConfig) -> bool:
    """Whether the controller has nothing left to throttle, and the kubelet has applied that."""
    wanted = throttle.limits([member], 0, config.least_limit, config.least_sidecar_limit)[member.uid]
    return all(max(each.current, each.applied) <= wanted[each.key] for each in member.cpu_limits)


def _forecast(session: Session, pause: Pause, seen: PauseEffect) -> Iterator[str]:
    if not seen.nodes:
        yield _NO_NODE
        return
    yield _listed("Nodes to close", seen.nodes)
    if not _acts_on_pods(session):
        yield from _untouched(session, seen)
    elif pause.record.evict and seen.pods_known:
        yield _listed("Batch pods to evict", seen.staying)
    else:
        if capped := seen.floored + seen.unfloored:
            yield _listed(f"Capped pods to cut to {_floor(session)}", sorted(capped))
        yield from _running_on(seen)


def _outcome(session: Session, pause: Pause, seen: PauseEffect) -> Iterator[str]:
    if not seen.nodes:
        yield _NO_NODE
        return
    if closed := sorted(set(seen.nodes) - set(seen.open)):
        yield _listed("Nodes closed", closed)
    if seen.open:
        yield Problem(_listed("Nodes still open", seen.open))
    if seen.closed_here and session.controller_state is ControllerState.RUNNING:
        yield Problem("The controller did not close them all, so this command tried. Check it: kubectl coloc doctor")
    if not _acts_on_pods(session):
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


def _inaction(session: Session) -> Iterator[str]:
    """Why no pod is touched, if none is."""
    if session.controller_state is ControllerState.OBSERVING:
        yield Problem("The controller only observes, so no pod is cut or evicted until its mode is enforce.")
    elif session.controller_is_idle:
        yield Problem("The controller is not running, so no pod is cut or evicted until it is back.")
    elif not session.config.protection.enabled:
        yield Problem("Protection is switched off, so no pod is cut or evicted.")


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
    if seen.unthrottled:
        yield Problem(_listed("Capped pods that cannot be cut", seen.unthrottled))
    if seen.yielding:
        yield Problem(_listed("Yielding pods that keep running", seen.yielding))
    if seen.unthrottled or seen.yielding:
        yield "Add --evict to remove them."


def _untouched(session: Session, seen: PauseEffect) -> Iterator[str]:
    yield from _inaction(session)
    if seen.staying:
        yield Problem(_listed("Batch pods that keep running", seen.staying))
        yield "To stop them now, delete them or suspend their Jobs."


def _floor(session: Session) -> str:
    return f"the floor of {humanize('cpu', session.config.protection.cpu.least_limit)} CPU"


def _listed(label: str, names: Sequence[str]) -> str:
    return f"{label}: {len(names):,} ({first_few(names)})." if names else f"{label}: none."


def _why(pod: str) -> str:
    namespace, _, name = pod.partition("/")
    return f"Why: kubectl coloc explain -n {namespace} pod/{name}"
