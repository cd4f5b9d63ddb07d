"""Follows migrations to their end, with a line for each change."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from coloc.api import Api
from coloc.errors import ColocError
from coloc.kube import lease
from coloc.kube.objects import Key
from coloc.migration.model import MIGRATIONS, Migration, Phase
from coloc_plugin.output import Problem, warn
from coloc_plugin.session import Session
from coloc_plugin.views.migration import report

_POLL_SECONDS = 0.25
_LOOKS_PER_LEASE_CHECK = 20


def follow(session: Session, migrations: Sequence[Migration], say: Callable[[str], None]) -> list[Migration]:
    latest = {each.key: each for each in migrations}
    shown: dict[Key, str] = {}
    started, looks = session.clock.monotonic(), 0
    while True:
        for key, each in latest.items():
            if (state := report.state(each)) and shown.get(key) != state:
                shown[key] = state
                subject = f"{each.spec.subject}: " if len(latest) > 1 else ""
                line = f"{session.clock.monotonic() - started:4.0f}s  {subject}{state}"
                say(Problem(line) if report.is_trouble(each) else line)
                if each.phase == Phase.SUCCEEDED and (overrun := report.overrun(each)):
                    warn(overrun)
        if not (active := [each for each in latest.values() if not each.finished]):
            return list(latest.values())
        session.clock.sleep(_POLL_SECONDS)
        latest |= _read_again(session.api, active)
        looks += 1
        if looks % _LOOKS_PER_LEASE_CHECK == 0 and not _has_leader(session):
            raise ColocError("the controller has stopped; the migration goes on when it is back")


def _has_leader(session: Session) -> bool:
    return lease.has_recent_leader(session.afresh().lease, session.clock.now())


def _read_again(api: Api, active: Sequence[Migration]) -> dict[Key, Migration]:
    found = [api.find(MIGRATIONS, active[0].name, active[0].namespace)] if len(active) == 1 else api.list(MIGRATIONS)
    by_uid = {each.uid: each for each in found if each}
    return {each.key: by_uid.get(each.uid) or _deleted(each) for each in active}


def _deleted(migration: Migration) -> Migration:
    return replace(
        migration, status=replace(migration.status, phase=Phase.CANCELLED, message="the Migration was deleted")
    )
