"""Standings as a tree with bars, and as data."""

from collections.abc import Iterator, Sequence

from coloc.kube import resource_names
from coloc.kube.objects import Json
from coloc.quota.status import Figures, QuotaState
from coloc.quota.tree import Quota
from coloc.quota.units import shown
from coloc_plugin.output import Problem, bar, table

_HEADERS = ("QUOTA", "RESOURCE", "█ own ▒ borrowed", "MIN", "MAX", "USED", "ENTITLED", "BORROWED", "WAITING")
_BAR_WIDTH = 16


def lines(states: Sequence[QuotaState], *, wide: bool = False, flat: bool = False) -> list[str]:
    present = set() if flat else {each.quota.name for each in states}
    rows = [row if wide else row[: len(_HEADERS)] for each in states for row in _rows(each, present)]
    return table((*_HEADERS, "DEMAND", "WEIGHT", "NAMESPACES") if wide else _HEADERS, rows) if rows else []


def problems(states: Sequence[QuotaState]) -> list[str]:
    return [Problem(f"{each.quota.name}: {problem.message}.") for each in states for problem in each.problems]


def data(states: Sequence[QuotaState]) -> list[Json]:
    return [
        {
            "name": each.quota.name,
            "parent": each.quota.source.spec.parent or None,
            "namespaces": each.quota.namespaces,
            "resources": each.resources,
            "waiting": each.waiting,
            "problems": [{"type": c.type, "reason": c.reason, "message": c.message} for c in each.problems],
        }
        for each in states
    ]


def _rows(state: QuotaState, present: set[str]) -> Iterator[list[object]]:
    quota = state.quota
    branch, trunk = _branches(quota, present)
    ordered = sorted(state.resources, key=lambda name: (resource_names.is_counted(name), "/" in name, name))
    cells = [_cells(quota, name, state.resources[name]) for name in ordered] or [["-", *[""] * 7]]
    for index, (*figures, demand) in enumerate(cells):
        if index == 0:
            members = ",".join(quota.namespaces)
            yield [branch + quota.name, *figures, state.waiting, demand, quota.source.spec.weight, members]
        else:
            yield [trunk, *figures, "", demand, "", ""]


def _cells(quota: Quota, resource: str, figures: Figures) -> list[str]:
    def amount(value: int | None) -> str:
        return "-" if value is None else shown(resource, value)

    pooled, used = resource_names.is_pooled(resource), amount(figures.used)
    whole = figures.max or max(figures.min, figures.entitled, figures.used)
    return [
        resource,
        bar(whole, figures.used - figures.borrowed, figures.borrowed, _BAR_WIDTH),
        amount(quota.min.get(resource)),
        amount(figures.max),
        Problem(used) if figures.max is not None and figures.used > figures.max else used,
        amount(figures.entitled if pooled else None),
        amount(figures.borrowed or None),
        amount(figures.demand if pooled else None),
    ]


def _branches(quota: Quota, present: set[str]) -> tuple[str, str]:
    """What goes before its name, and in its place on the rows below."""
    trunk = branch = ""
    for each in list(quota.path())[::-1]:
        if each.parent and each.parent.name in present:
            last = each is [sibling for sibling in each.parent.children if sibling.name in present][-1]
            branch, trunk = trunk + ("└─ " if last else "├─ "), trunk + ("   " if last else "│  ")
    return branch, trunk + ("│" if any(child.name in present for child in quota.children) else "")
