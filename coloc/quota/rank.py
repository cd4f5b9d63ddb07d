"""How good a pod's right to its room is. A pod may take room only from pods of a lower rank."""

from collections.abc import Mapping
from enum import IntEnum

from coloc.quota.shares import Shares, assure
from coloc.quota.tree import Tree


class Rank(IntEnum):
    """What its quota's usage, with the pod in it, stays within."""

    NOTHING = 0
    ENTITLEMENT = 1
    INHERITED_MIN = 2  # Its part of an ancestor's min.
    OWN_MIN = 3


class Ranking:
    """The bounds of each rank."""

    def __init__(self, tree: Tree, shares: Shares) -> None:
        self._tree, self._shares = tree, shares
        self._assured = {resource: assure(tree, each) for resource, each in shares.items()}

    def of(self, leaf: str, usage: Mapping[str, int]) -> Rank:
        """`usage` has the shared resources that the pod needs. Those with no min have to be within the entitlement."""
        shares = {resource: self._shares[resource][leaf] for resource in usage}
        # The nominal entitlement does not move as pods are placed, so neither does a rank that comes from a min.
        if all(usage[r] <= (share.entitled if share.nominal is None else share.nominal) for r, share in shares.items()):
            for rank in (Rank.OWN_MIN, Rank.INHERITED_MIN):
                bounds = [(used, self.bound(rank, leaf, resource)) for resource, used in usage.items()]
                within = [used <= bound for used, bound in bounds if bound is not None]
                if within and all(within):
                    return rank
        return Rank.ENTITLEMENT if all(usage[r] <= share.entitled for r, share in shares.items()) else Rank.NOTHING

    def bound(self, rank: Rank, leaf: str, resource: str) -> int | None:
        """None where there is no such min."""
        quota, share = self._tree.quotas[leaf], self._shares[resource][leaf]
        if rank is Rank.OWN_MIN:
            return min(share.floor, share.entitled) if resource in quota.min else None
        if rank is Rank.INHERITED_MIN:
            return self._assured[resource][leaf] if quota.guarantor(resource) else None
        return share.entitled
