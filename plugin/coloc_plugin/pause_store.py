"""Changes the stored pauses. Each write is guarded, so two people who pause at once lose nothing."""

from collections.abc import Callable, Mapping, Sequence

from coloc.api import Conflict, guarded
from coloc.kube.kinds import CONFIG_MAPS
from coloc.names import NAMESPACE
from coloc.protection import pause
from coloc.protection.pause import Pause
from coloc_plugin.session import DryRun, Session

_ATTEMPTS = 20  # Each conflict is someone else's success, so this many can pause at once.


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
    """Returns the pauses that the change was made to."""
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
