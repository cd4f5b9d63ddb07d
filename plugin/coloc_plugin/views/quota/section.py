"""The quotas' part of `status`."""

from coloc.quota.status import QuotaState
from coloc_plugin.output import Section, count
from coloc_plugin.session import Session
from coloc_plugin.views.quota import drawing
from coloc_plugin.views.quota.reads import QuotaReader

_MOST = 4


def section(session: Session, show_all: bool) -> Section:
    states = QuotaReader(session).in_scope()
    if not states:
        return Section()
    fits = show_all or len(states) <= _MOST
    shown = states if fits else sorted(states, key=_concern, reverse=True)[:_MOST]
    lines = drawing.lines(shown, flat=not fits) + drawing.problems(shown)[: None if show_all else _MOST]
    if not fits:
        lines.append(f"{count(len(states) - _MOST, 'more quota')}: kubectl coloc quota")
    # Pods that wait are a quota at work, and no problem.
    invalid = sum(map(_is_invalid, states))
    return Section(lines, {"quotas": drawing.data(states)}, [count(invalid, "invalid quota")] if invalid else [])


def _is_invalid(state: QuotaState) -> bool:
    return bool(state.quota.faults)


def _concern(state: QuotaState) -> tuple[bool, bool, int, int, bool]:
    borrows = any(figures.borrowed for figures in state.resources.values())
    return _is_invalid(state), not state.quota.children, state.waiting, len(state.problems), borrows
