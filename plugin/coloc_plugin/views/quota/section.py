"""The quotas' part of `status`."""

from coloc.quota.status import QuotaState
from coloc_plugin.output import Section, count
from coloc_plugin.session import Session
from coloc_plugin.views.quota import drawing
from coloc_plugin.views.quota.reads import QuotaReader

_MOST = 4


def section(session: Session, show_all: bool) -> Section:
    standings = list(QuotaReader(session).standings.values())
    if not standings:
        return Section()
    fits = show_all or len(standings) <= _MOST
    shown = standings if fits else sorted(standings, key=_concern, reverse=True)[:_MOST]
    lines = drawing.lines(shown, flat=not fits) + drawing.problems(shown)[: None if show_all else _MOST]
    if not fits:
        lines.append(f"{count(len(standings) - _MOST, 'more quota')}: kubectl coloc quota")
    # Pods that wait are a quota at work, and no problem.
    invalid = sum(map(_is_invalid, standings))
    return Section(lines, {"quotas": drawing.data(standings)}, [count(invalid, "invalid quota")] if invalid else [])


def _is_invalid(standing: QuotaState) -> bool:
    return bool(standing.quota.faults)


def _concern(standing: QuotaState) -> tuple[bool, bool, int, int, bool]:
    borrows = any(figures.borrowed for figures in standing.resources.values())
    return _is_invalid(standing), not standing.quota.children, standing.waiting, len(standing.problems), borrows
