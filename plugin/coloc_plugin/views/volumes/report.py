"""How verdicts look: as rows, and as data."""

import re
from collections.abc import Sequence
from functools import partial

from coloc.kube import quantity
from coloc.kube.objects import Json
from coloc.volumes.verdict import State, Verdict
from coloc_plugin.output import Problem, bar, paragraphs, table
from coloc_plugin.session import Session

size = partial(quantity.shown, "storage")


def rows(verdicts: Sequence[Verdict], *, namespaces: bool, wide: bool = False) -> list[str]:
    headers = ["NAMESPACE", "CLAIM", "USED", "SIZE", "NEXT", "LIMIT", "STATE"]
    cells = [[verdict.claim.namespace, *_row(verdict)] for verdict in verdicts]
    if wide:
        headers += ["INODES", "STORAGECLASS", "TARGET", "POLICY"]
        cells = [row + _extras(verdict) for row, verdict in zip(cells, verdicts, strict=True)]
    first = 0 if namespaces else 1
    return table(headers[first:], [row[first:] for row in cells])


def listing(verdicts: Sequence[Verdict], *, namespaces: bool, wide: bool) -> list[str]:
    """The table, and below it what is wrong with each claim that cannot grow."""
    troubles = []
    for verdict in verdicts:
        if verdict.troubled:
            name = "/".join(verdict.claim.key) if namespaces else verdict.claim.name
            troubles.append(Problem(f"{name}: {verdict.message}"))
    return paragraphs(rows(verdicts, namespaces=namespaces, wide=wide), troubles)


def gauge(used: float) -> str:
    # Rounded down: 100% should mean full.
    return f"{bar(1000, round(used * 1000))} {int(used * 100 + 1e-9):3}%"


def words(state: State) -> str:
    return re.sub(r"(?<=.)([A-Z])", r" \1", state).lower()


def idle_reason(session: Session) -> str:
    """Why a claim that is due will not grow, or nothing."""
    if not session.config.volumes.enabled:
        return "volumes.enabled is false"
    if session.controller_is_down:
        return "no controller is running"
    if not session.config_is_hidden and not session.config.volumes.has_source:
        return "the controller has no source of statistics"
    return "the controller only observes" if session.config.observing else ""


def out_of_scope(session: Session, namespace: str) -> str:
    """Why no claim of this namespace is managed, or nothing."""
    if session.config.volumes.covers(namespace):
        return ""
    return f"volumes.namespaces does not list {namespace}, and only an admin can add it"


def data(verdict: Verdict) -> Json:
    claim, settings, sample = verdict.claim, verdict.settings, verdict.sample
    resize_target = settings.target if settings else None
    return {
        "namespace": claim.namespace,
        "name": claim.name,
        "state": verdict.state.value,
        "detail": verdict.detail,
        "fix": verdict.fix or None,
        "storageClass": claim.storage_class,
        "capacity": claim.capacity,
        "request": claim.request,
        "next": verdict.next_size,
        "limit": settings.limit if settings else None,
        "policy": settings.policy if settings and settings.policy else None,
        "target": resize_target
        and {
            "class": resize_target.resource_class,
            "kind": resize_target.kind.kind,
            "name": resize_target.name,
            "path": str(resize_target.path),
        },
        "filesystem": sample
        and {
            "size": sample.size,
            "free": sample.free,
            "inodes": sample.inodes or None,
            "freeInodes": sample.free_inodes if sample.inodes else None,
        },
    }


def _row(verdict: Verdict) -> list[str]:
    claim, sample, state = verdict.claim, verdict.sample, words(verdict.state)
    used = "unknown"
    if sample:
        inodes = sample.inodes_used or 0
        used = f"{gauge(inodes)} of inodes" if inodes > sample.used else gauge(sample.used)
    return [
        claim.name,
        used,
        size(claim.capacity) if claim.capacity else "-",
        size(verdict.next_size) if verdict.next_size else "-",
        size(verdict.settings.limit) if verdict.settings else "-",
        Problem(state) if verdict.troubled else state,
    ]


def _extras(verdict: Verdict) -> list[str]:
    inodes, settings = verdict.sample and verdict.sample.inodes_used, verdict.settings
    return [
        "-" if inodes is None else f"{inodes:.0%}",
        verdict.claim.storage_class or "-",
        str((settings and settings.target) or "-"),
        settings.policy if settings and settings.policy else "-",
    ]
