"""Entitlement: how one resource's pool is shared over the tree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coloc.quota.tree import Quota, Tree


@dataclass(slots=True)
class Share:
    """One quota's part of one resource's pool."""

    demand: int
    floor: int = 0  # Its min, scaled down if its siblings' mins and its own exceed what there is.
    entitled: int = 0
    overpromised: bool = False  # Scaled down for want of room, and not just because its parent asks for little.


Shares = dict[str, dict[str, Share]]  # By resource, then by quota.


def entitle(tree: Tree, resource: str, pool: int, asked: Mapping[str, int]) -> dict[str, Share]:
    """`asked` is what the pods of each leaf request."""
    shares: dict[str, Share] = {}
    for quota in reversed(tree.quotas.values()):
        demand = asked.get(quota.name, 0) + sum(shares[child.name].demand for child in quota.children)
        demand = max(demand, quota.kept(resource))
        shares[quota.name] = Share(min(demand, quota.max.get(resource, demand)))
    _divide(tree.roots, resource, pool, pool, shares)
    for quota in tree.quotas.values():
        if quota.children:
            share = shares[quota.name]
            sure = share.floor if resource in quota.min and share.overpromised else quota.min.get(resource, pool)
            _divide(quota.children, resource, share.entitled, max(sure, share.entitled), shares)
    return shares


def _divide(siblings: Sequence[Quota], resource: str, there: int, at_best: int, shares: Mapping[str, Share]) -> None:
    floors = {quota.name: quota.guarantee(resource) for quota in siblings}
    promised = sum(floors.values())
    surplus = there
    for name, floor in (apportion(there, floors) if promised > there else floors).items():
        share = shares[name]
        share.floor, share.entitled = floor, min(share.demand, floor)
        share.overpromised = promised > at_best and floor < floors[name]
        surplus -= share.entitled
    short = {quota.name: max(1, quota.source.spec.weight) for quota in siblings}
    while surplus and (short := {n: weight for n, weight in short.items() if shares[n].entitled < shares[n].demand}):
        for name, part in apportion(surplus, short).items():
            taken = min(part, shares[name].demand - shares[name].entitled)
            shares[name].entitled += taken
            surplus -= taken


def apportion(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    """In proportion. Leftover units go to the largest remainders, and then by name."""
    whole = sum(weights.values())
    parts = {name: total * weight // whole for name, weight in weights.items()}
    if left := total - sum(parts.values()):
        for name in sorted(weights, key=lambda name: (-(total * weights[name] % whole), name))[:left]:
            parts[name] += 1
    return parts
