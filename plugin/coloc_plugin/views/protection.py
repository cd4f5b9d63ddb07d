"""Protection's part of `status` and `explain`, from what the controller has recorded on nodes; and how pauses read."""

import shlex
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from coloc.admission.policy import YIELDING
from coloc.kube import pods
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json, Node, Pod, timestamp
from coloc.kube.quantity import Duration, humanize
from coloc.names import RESOURCES
from coloc.protection import throttle
from coloc.protection.pause import CONFIG_MAP, Pause
from coloc.protection.plan import EVICTIONS_KEPT, EVICTIONS_KEPT_FOR
from coloc.protection.state import STARVED, UNRESTORED, UNTHROTTLED, Eviction, NodeState, PodState, Pressure, read
from coloc_plugin.output import Problem, Section, age, and_more, count, first_few, sentence, table
from coloc_plugin.session import Session

_ROWS = 5
_JUST_NOW = 600  # For so long, an eviction is part of the verdict.
_RESIZE_SECONDS = 10  # Every resize is unapplied for a moment, and that is no problem.
_TROUBLES = {STARVED: "starved", UNTHROTTLED: "cannot be throttled", UNRESTORED: "cannot get its limit back"}
_REMEDY = "kubectl coloc annotate TYPE/NAME --isolation yielding"


def is_pressed(node: Node) -> bool:
    pressure = read(node).pressure
    return pressure is not None and pressure.by_load


def unstacking(session: Session) -> str:
    """What to do about stacked pods. A pod's mode is fixed when it is created."""
    if session.config.admission.isolation == YIELDING:
        return "recreate them as yielding pods; an annotation on them or their namespace may ask for capped"
    return "set admission.isolation to yielding, and recreate them"


def state(node: Node, paused: bool = False) -> str:
    """A few words for the STATE column of `status`, or nothing."""
    found = read(node)
    pressure = found.pressure or Pressure()
    words = ["paused"] if paused or pressure.paused else []
    if pressure.memory:
        words.append("memory pressure")
    if pressure.waiting:
        words.append("a service waited" if pressure.waiting.calm_since else "a service waits")
    if throttled := sum(pod_state.throttled for pod_state in found.pods):
        words.append(f"{'would throttle' if found.observed else 'throttling'} {count(throttled, 'pod')}")
    elif pressure.cpu and not pressure.cpu.easing:
        words.append("CPU pressure")
    return ", ".join(words) or ("calm, reopening soon" if found.closed else "")


def section(session: Session, nodes: Sequence[Node], show_all: bool) -> Section:
    now = session.clock.now()
    recent = {each.name: _within(_recent(each, now), session.scope) for each in nodes}
    states = {name: found for name, found in recent.items() if found != NodeState()}
    if not states:
        return Section()
    entries = [(name, found, entry) for name, found in states.items() for entry in found.pods]
    entries.sort(key=lambda row: _worst_first(row[2]))
    evicted = [(name, eviction) for name, found in states.items() for eviction in found.evicted]
    evicted.sort(key=lambda row: -row[1].time)
    mixed = [name for name, found in states.items() if found.guaranteed_neighbour]
    stacked = [name for name, found in states.items() if found.stacked]

    rows = [(entry.pod, name, _describe(entry, found, now)) for name, found, entry in entries]
    gone = [(each.pod, name, f"evicted {_ago(each.time, now)} ago: {each.cause}") for name, each in evicted]
    listed = rows + gone if show_all else rows[:_ROWS] + gone[:_ROWS]
    lines = table(("BATCH POD", "NODE", "PROTECTION"), listed) if listed else []
    lines += and_more(len(rows + gone), len(listed), "pod")
    most = len(states) if show_all else _ROWS
    waits = [(name, found.pressure.waiting) for name, found in states.items() if found.pressure]
    lines += [Problem(f"On {name}, {waiting}.") for name, waiting in waits if waiting][:most]
    if stacked:
        lines.append(Problem(f"Capped pods outnumber the cores of {first_few(stacked, most)}, and can slow services."))
    if mixed:
        lines.append(f"Capped pods sit beside Guaranteed services on {first_few(mixed, most)}, and can slow them.")
    if stacked or mixed:
        lines.append(_remedy(session, bool(stacked)))
    stuck = sum(_is_stuck(entry) and now - entry.since > _RESIZE_SECONDS for _, _, entry in entries)
    problems = [f"{count(stuck, 'batch pod')} cannot be resized"] if stuck else []
    if stacked:
        problems.append(f"capped pods are stacked on {count(len(stacked), 'node')}")
    return Section(lines, {"protection": [{"node": name} | _data(found) for name, found in states.items()]}, problems)


def evictions(session: Session, nodes: Sequence[Node] | None) -> Section:
    """For the verdict. A node records only its latest few, so a record that is all recent may have lost some."""
    if nodes is None:
        return Section(data={"evicted": None})
    since = session.clock.now() - _JUST_NOW
    recent = [NodeState(evicted=tuple(each for each in read(node).evicted if each.time > since)) for node in nodes]
    causes = Counter(each.cause for found in recent for each in _within(found, session.scope).evicted)
    number, more = causes.total(), any(len(found.evicted) >= EVICTIONS_KEPT for found in recent)
    said = f"{'at least ' if more else ''}{count(number, 'pod')} {'was' if number == 1 else 'were'} evicted"
    data = {"pods": number, "atLeast": more, "withinSeconds": _JUST_NOW, "causes": dict(causes.most_common())}
    verdict = [sentence(f"{said} in the last {Duration(_JUST_NOW)}")] if number else []
    return Section(data={"evicted": data}, verdict=verdict)


def pod(session: Session, pod: Pod) -> Section:
    name = pod.spec.node_name
    if not name or not pods.is_batch(pod):
        return Section()
    host = session.cluster.try_find(NODES, name)
    now = session.clock.now()
    found = _recent(host, now) if host else NodeState()
    member = throttle.read(pod)
    entry = next((each for each in found.pods if each.uid == member.uid), None)
    eviction = next((each for each in found.evicted if each.uid == member.uid), None)
    current, full = member.current_cpu_limit, member.full_cpu_limit
    lines: list[str] = []
    if eviction:
        lines.append(_evicted(eviction, name, now))
    elif entry:
        text = f"Protection: {_describe(entry, found, now)}."
        lines.append(Problem(text) if _is_stuck(entry) else text)
        lines += pressure_lines(found, session)
    elif current < full and not pod.finished:
        # The node's state may be out of this user's reach; the pod's Events have the reason.
        lines.append(f"Throttled to {humanize('cpu', current)} of {humanize('cpu', full)} CPU.")
    if not (eviction or entry or pod.finished):
        lines += pressure_lines(found, session)
    if member.invalid:
        lines.append(Problem(f"Its limits are unknown until {RESOURCES} is valid again."))
    elif member.obstacle and not (entry and entry.trouble) and not pod.finished:
        lines.append(f"Under CPU pressure it is evicted instead of throttled: {member.obstacle}.")
    if not member.yielding and not pod.finished:
        lines += _advice(session, found.guaranteed_neighbour, found.stacked)
    data = {"held": entry, "evicted": eviction, "pressure": found.pressure}
    return Section(lines, {"protection": data} if lines else {})


def gone_pod(session: Session, namespace: str, name: str) -> Section:
    """For a pod that no longer exists."""
    nodes = session.cluster.nodes() or []
    now = session.clock.now()
    found = [(n.name, each) for n in nodes for each in _recent(n, now).evicted if each.pod == f"{namespace}/{name}"]
    if not found:
        return Section()
    host, eviction = max(found, key=lambda pair: pair[1].time)
    return Section([_evicted(eviction, host, now)], {"protection": {"node": host, "evicted": eviction}})


def node(session: Session, node: Node, on_node: Sequence[Pod]) -> Section:
    now = session.clock.now()
    found = _recent(node, now)
    lines = pressure_lines(found, session)
    rows = [(entry.pod, _describe(entry, found, now)) for entry in found.pods]
    rows += [(each.pod, f"evicted {_ago(each.time, now)} ago: {each.detail}") for each in reversed(found.evicted)]
    if rows:
        lines += table(("BATCH POD", "PROTECTION"), rows)
    neighbour = throttle.guaranteed_neighbour(on_node) or found.guaranteed_neighbour
    lines += _advice(session, neighbour, found.stacked)
    return Section(lines, {"protection": _data(found) | {"guaranteedNeighbour": neighbour or None}} if lines else {})


def scope(pause: Pause) -> str:
    return f"nodes with {pause.record.selector}" if pause.record.selector else "all nodes"


def way_out(pause: Pause) -> str:
    if not pause.record.selector:
        return "To end it, and any other pause: kubectl coloc resume"
    return f"To end it: kubectl coloc resume -l {shlex.quote(pause.record.selector)}"


def pause_data(pause: Pause) -> Json:
    record = pause.record
    since = timestamp(record.since) if record.since else None
    return {"selector": record.selector, "evict": record.evict, "since": since, "unreadable": pause.unreadable}


def pause_line(pause: Pause, now: float) -> str:
    if pause.unreadable:
        what = f"all nodes, since {pause.key} in configmap/{CONFIG_MAP} cannot be read"
    else:
        what = scope(pause) + (", with eviction" if pause.record.evict else "")
    lasted = f" for {_ago(pause.record.since, now)}" if pause.record.since else ""
    return Problem(f"Paused{lasted}: batch work on {what}. {way_out(pause)}")


def pause_section(session: Session, node: Node | None = None) -> Section:
    """Of the pauses that cover the node, or of all."""
    pauses = [each for each in session.pauses if node is None or each.covers(node)]
    return Section(
        [pause_line(each, session.clock.now()) for each in pauses], {"pauses": list(map(pause_data, pauses))}
    )


def covered(pauses: Sequence[Pause], node: Node) -> bool:
    return any(each.covers(node) for each in pauses)


def _recent(node: Node, now: float) -> NodeState:
    """With no controller to prune it, a node's state keeps its evictions for ever."""
    found = read(node)
    evicted = tuple(each for each in found.evicted if now - each.time < EVICTIONS_KEPT_FOR)
    return replace(found, evicted=evicted)


def _within(found: NodeState, namespace: str) -> NodeState:
    prefix = f"{namespace}/" if namespace else ""
    entries = tuple(each for each in found.pods if each.pod.startswith(prefix))
    evicted = tuple(each for each in found.evicted if each.pod.startswith(prefix))
    return replace(found, pods=entries, evicted=evicted)


def _data(found: NodeState) -> dict[str, object]:
    return {
        "closed": found.closed,
        "observed": found.observed,
        "pressure": found.pressure,
        "pods": found.pods,
        "evicted": found.evicted,
        "guaranteedNeighbour": found.guaranteed_neighbour or None,
        "stacked": found.stacked,
        "psi": found.psi,
    }


def pressure_lines(found: NodeState, session: Session) -> list[str]:
    if found.pressure is None:
        return []
    closed = "The node would be closed" if found.observed else "The node is closed"
    calm = f"it reopens when it has been calm for {session.config.protection.reopen_after}"
    lines = [f"{closed} to new batch pods: {cause}." for cause in found.pressure.causes or [calm]]
    if found.pressure.stale:
        lines.append(Problem("There is no fresh usage, so limits stay as they are and no pod is evicted."))
    return lines


def _describe(entry: PodState, found: NodeState, now: float) -> str:
    verb = "would be throttled" if found.observed else "throttled"
    parts = []
    if entry.throttled:
        parts.append(f"{verb} to {humanize('cpu', entry.limit)} of {humanize('cpu', entry.full)} CPU")
    if entry.trouble:
        parts.append(f"{_TROUBLES.get(entry.trouble, entry.trouble)} for {_ago(entry.since, now)}")
    return Problem(f"{', '.join(parts)}: {entry.detail}") if _is_stuck(entry) else ", ".join(parts)


def _worst_first(entry: PodState) -> tuple[bool, bool, float]:
    return not _is_stuck(entry), not entry.trouble, entry.limit / max(1, entry.full)


def _is_stuck(entry: PodState) -> bool:
    return entry.trouble in (UNTHROTTLED, UNRESTORED)


def _evicted(eviction: Eviction, node: str, now: float) -> str:
    return f"coloc evicted it from {node} {_ago(eviction.time, now)} ago: {eviction.detail}."


def _advice(session: Session, neighbour: str, stacked: int) -> list[str]:
    lines = []
    if stacked:
        lines.append(f"{count(stacked, 'capped pod')} outnumber this node's cores, and can slow its services.")
    if neighbour:
        lines.append(f"Capped pods can slow the Guaranteed pod {neighbour} on this node.")
    return [*lines, _remedy(session, bool(stacked))] if lines else []


def _remedy(session: Session, stacked: bool) -> str:
    """Stacked pods are seldom of one workload, so for them it is the cluster's default that has to change."""
    return f"To fix that, {unstacking(session)}." if stacked else f"Prefer: {_REMEDY}"


def _ago(moment: int, now: float) -> str:
    return age(datetime.fromtimestamp(moment, UTC), now)
