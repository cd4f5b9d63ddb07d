"""The migrations in `status`."""

from coloc.api import NotFound
from coloc.migration.model import MIGRATIONS, Migration
from coloc_plugin.output import Problem, Section, age, count, table
from coloc_plugin.session import Session
from coloc_plugin.views.migration import report
from coloc_plugin.views.migration.proposal import borrowed

_ROWS = 5


def section(session: Session, show_all: bool) -> Section:
    if not session.may_be_installed or not session.config.migration.enabled:
        return Section()
    migrations = sorted(_visible(session), key=lambda each: each.created, reverse=True)
    data = {"migrations": [report.data(each) for each in migrations]}
    # A failure stops being news once the same subject has been tried again.
    newest = {(each.namespace, each.spec.subject): each for each in reversed(migrations)}.values()
    failed = [each for each in newest if report.is_trouble(each)]
    active = [each for each in migrations if not each.finished and each not in failed]
    notable = failed + sorted(active, key=lambda each: not each.running)
    shown = notable[:_ROWS]
    if show_all:
        shown = notable + [each for each in migrations if each not in notable]
    if not shown:
        return Section(data=data)
    lines = table(
        ("MIGRATION", "SUBJECT", "FROM", "TO", "AGE", "STATE"), [_row(each, session.clock.now()) for each in shown]
    )
    if len(notable) > len(shown):
        lines.append(f"... and {len(notable) - len(shown)} more: kubectl get migrations -A")
    for each in shown:
        if each.status.holds("QuotaLent"):
            lines.append(f"{each.namespace}/{each.name} has borrowed {borrowed(each.status.loans)}.")
    return Section(lines, data, [f"{count(len(failed), 'migration')} failed"] if failed else [])


def _visible(session: Session) -> list[Migration]:
    try:
        migrations, _ = session.list_visible(lambda namespace: session.api.list(MIGRATIONS, namespace))
    except NotFound:
        return []
    if migrations is None:
        session.lacks("the permission to list migrations")
    return migrations or []


def _row(migration: Migration, now: float) -> tuple[object, ...]:
    state = report.state(migration) or migration.phase
    return (
        f"{migration.namespace}/{migration.name}",
        migration.spec.subject,
        migration.status.source.node or "-",
        report.destination(migration) or "-",
        age(migration.created, now),
        Problem(state) if report.is_trouble(migration) else state,
    )
