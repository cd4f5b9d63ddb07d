"""Who borrows what a quota leaves idle. Idle room is pooled, so a borrower may draw on other lenders too."""

from collections.abc import Mapping
from dataclasses import dataclass

from coloc.quota.status import QuotaState
from coloc.quota.tree import Quota


@dataclass(frozen=True, slots=True)
class IdleMin:
    """The unused part of a quota's min of one resource."""

    resource: str
    idle: int
    borrowers: dict[str, int]  # By leaf, the largest first: how much it borrows from where the idle part goes.


def loans(lender: QuotaState, states: Mapping[str, QuotaState]) -> list[IdleMin]:
    found = []
    leaves = [each.quota for each in states.values() if not each.quota.children]
    for resource, figures in lender.resources.items():
        idle = lender.quota.guarantee(resource) - figures.used
        if idle > 0 and lender.quota.source.spec.lend:
            amounts = {leaf.name: _borrowed(leaf, lender.quota, resource, states) for leaf in leaves}
            ranked = sorted((name for name in amounts if amounts[name]), key=lambda name: -amounts[name])
            found.append(IdleMin(resource, idle, {name: amounts[name] for name in ranked}))
    return found


def _borrowed(leaf: Quota, lender: Quota, resource: str, states: Mapping[str, QuotaState]) -> int:
    """Room goes up from the lender to the nearest quota above both, and down from there to the leaf."""
    common = set(leaf.path()) & set(lender.path())
    if lender in common:
        return 0
    for quota in set(lender.path()) - common:
        figures = states[quota.name].resources.get(resource)
        if quota.kept(resource) or (figures and 0 < figures.min <= figures.used):
            return 0
    way_down = (states[quota.name].resources.get(resource) for quota in leaf.path() if quota not in common)
    return min(figures.borrowed if figures else 0 for figures in way_down)
