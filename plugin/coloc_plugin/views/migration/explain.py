"""A migration's part in `explain`."""

from collections.abc import Iterator

from coloc.api import NotFound
from coloc.kube.objects import Pod
from coloc.migration import pod_patches
from coloc.migration.model import DETACHED, EVICTION, MARK, MIGRATIONS, ROLE, Migration, Role
from coloc_plugin.output import Problem, Section
from coloc_plugin.session import Session
from coloc_plugin.views.migration import report
from coloc_plugin.views.migration.proposal import borrowed


def pod(session: Session, pod: Pod) -> Section:
    if not pod_patches.is_marked(pod):
        return Section()
    try:
        listed = session.attempt("list migrations", lambda: session.api.list(MIGRATIONS, pod.namespace))
    except NotFound:
        listed = []
    if listed is None:
        return Section(["It is part of a migration."])
    found = next((each for each in listed if each.running and each.uid == pod.labels.get(MARK)), None)
    if found is None:
        return Section([Problem("Its migration has ended. The controller hands it back, or `kubectl coloc release`.")])
    lines = [
        f"It is the {pod.annotations.get(ROLE, Role.REPLACEMENT)} of migration/{found.name}: {report.state(found)}."
    ]
    if DETACHED in pod.annotations:
        lines.append("It has left its ReplicaSet, and serves until its replacement is available.")
    if pod_patches.is_gated(pod):
        lines.append(f"The gate {MARK} holds it until the migration has steered it off {found.status.source.node}.")
    return Section(lines, {"migration": report.data(found)})


def migration(session: Session, name: str) -> Section:
    found = session.api.get(MIGRATIONS, name, session.namespace)
    return Section(list(_lines(session, found)), {"migration": report.data(found)})


def _lines(session: Session, found: Migration) -> Iterator[str]:
    status = found.status
    state = report.state(found)
    if not found.finished:
        state = f"{found.phase}, {state}" if state else found.phase
    headline = f"migration/{found.name} of {found.spec.subject}: {state}."
    yield Problem(headline) if report.is_trouble(found) else headline
    if found.for_eviction:
        yield f"  Cause:     an eviction from {found.annotations[EVICTION]}"
    if status.strategy:
        yield f"  Strategy:  {status.strategy}"
        yield f"  From:      pod/{status.source.name} on {status.source.node}"
        new = f"pod/{status.replacement.name} on " if status.replacement.name else ""
        yield f"  To:        {new}{report.destination(found) or 'another node'}"
        returned = "" if status.holds("QuotaLent") else ", returned"
        yield f"  Loans:     {borrowed(status.loans) + returned if status.loans else 'none'}"
    if found.running and status.deadline:
        yield f"  Deadline:  {status.deadline:%Y-%m-%d %H:%M:%S %Z}"
    yield from (Problem(f"  Warning:   {warning}") for warning in report.data(found)["warnings"])
    if not found.finished and session.controller_is_down:
        yield Problem("No controller is running. It goes on when one is back; `kubectl coloc release` rolls it back.")
