"""How a pause is named, and the lines about pauses in `status` and `explain`."""

import shlex
from collections.abc import Sequence
from datetime import UTC, datetime

from coloc.kube.objects import Json, Node, timestamp
from coloc.protection.pause import CONFIG_MAP, Pause
from coloc_plugin.output import Problem, Section, age
from coloc_plugin.session import Session


def scope(pause: Pause) -> str:
    return f"nodes with {pause.record.selector}" if pause.record.selector else "all nodes"


def way_out(pause: Pause) -> str:
    if not pause.record.selector:
        return "To end it, and any other pause: kubectl coloc resume"
    return f"To end it: kubectl coloc resume -l {shlex.quote(pause.record.selector)}"


def data(pause: Pause) -> Json:
    record = pause.record
    since = timestamp(record.since) if record.since else None
    return {"selector": record.selector, "evict": record.evict, "since": since, "unreadable": pause.unreadable}


def line(pause: Pause, now: float) -> str:
    if pause.unreadable:
        what = f"all nodes, since {pause.key} in configmap/{CONFIG_MAP} cannot be read"
    else:
        what = scope(pause) + (", with eviction" if pause.record.evict else "")
    lasted = f" for {age(datetime.fromtimestamp(pause.record.since, UTC), now)}" if pause.record.since else ""
    return Problem(f"Paused{lasted}: batch work on {what}. {way_out(pause)}")


def section(session: Session, node: Node | None = None) -> Section:
    """Of the pauses that cover the node, or of all."""
    pauses = [each for each in session.pauses if node is None or each.covers(node)]
    return Section([line(each, session.clock.now()) for each in pauses], {"pauses": list(map(data, pauses))})


def covered(pauses: Sequence[Pause], node: Node) -> bool:
    return any(each.covers(node) for each in pauses)
