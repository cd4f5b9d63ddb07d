"""Entitlement: how one resource's pool is shared over the tree, and how good each quota's right to its usage is.

From the roots down, siblings divide what their parent is entitled to. Each first gets what it demands of its min, and
the mins are scaled down if they exceed what there is. The surplus goes by weight to those that demand more.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from coloc.kube.nodeset import Nodes, NodeSet
from coloc.quota.pods import PodInfo
from coloc.quota.tree import Quota, Tree


@dataclass(slots=True)
class Share:
    """One quota's part of one resource's pool."""

    demand: int
    floor: int = 0  # Its min, scaled down if its siblings' mins and its own exceed what there is.
    entitled: int = 0
    overpromised: bool = False  # Scaled down for want of room, and not just because its parent asks for little.
    assured: int | None = None  # This and the next are set by `_narrow`.
    nominal: int | None = None  # The entitlement if every pod could use every node.
    with_stranded: int | None = None  # The entitlement if stranded pods could run.


Shares = dict[str, dict[str, Share]]  # By resource, then by quota.


class Rank(IntEnum):
    """What a quota's usage stays within, with a pod counted in. A pod may take room only from pods of a lower rank."""

    NOTHING = 0
    ENTITLEMENT = 1
    INHERITED_MIN = 2  # Its part of an ancestor's min.
    OWN_MIN = 3


class Ranking:
    """The bounds of each rank."""

    def __init__(self, tree: Tree, shares: Shares) -> None:
        self._tree, self._shares = tree, shares
        self._assured = {resource: _assure(tree, each) for resource, each in shares.items()}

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


def entitle(tree: Tree, resource: str, pool: int, asked: Mapping[str, int], spare: int = 0) -> dict[str, Share]:
    """`asked` is what the pods of each leaf request. `spare` is a part of the pool that none of them will use."""
    demand, kept = _demands(tree, resource, asked)
    shares = {name: Share(amount) for name, amount in demand.items()}

    def divide(siblings: Sequence[Quota], there: int, at_best: int, spare: int) -> None:
        mins = {quota.name: quota.guarantee(resource) for quota in siblings}
        promised = sum(mins.values())
        floors = _apportion(there, mins) if promised > there else mins
        for name, part in _parts(siblings, mins, demand, there, spare).items():
            share = shares[name]
            share.floor, share.entitled = floors[name], part
            share.overpromised = promised > at_best and share.floor < mins[name]

    divide(tree.roots, pool, pool, max(0, spare - kept))
    for quota in tree.quotas.values():
        if quota.children:
            share = shares[quota.name]
            sure = share.floor if resource in quota.min and share.overpromised else quota.min.get(resource, pool)
            divide(quota.children, share.entitled, max(sure, share.entitled), 0)
    return shares


def entitle_on_nodes(
    tree: Tree,
    resource: str,
    pool: int,
    asked: Mapping[str, int],
    *,
    stranded: Iterable[PodInfo],
    could_run: Iterable[PodInfo],
    empty: NodeSet,
    free: NodeSet,
) -> dict[str, Share]:
    """Where not every pod can use every node, only demand that nodes could satisfy holds a share.

    `stranded` and `could_run` are the pods in `asked` that have no node.
    """
    runnable = dict(asked)
    for pod in stranded:
        runnable[pod.quota] -= pod.amounts.get(resource, 0)
    shares = entitle(tree, resource, pool, runnable)
    if runnable != asked:
        for name, whole in entitle(tree, resource, pool, asked).items():
            shares[name].demand, shares[name].with_stranded = whole.demand, whole.entitled

    waiting: defaultdict[Nodes, Counter[str]] = defaultdict(Counter)  # By the nodes that they can use, then by leaf.
    for pod in could_run:
        if need := pod.amounts.get(resource):
            waiting[empty.suitable(pod.constraints)][pod.quota] += need
    if waiting.keys() - {empty.all}:
        having = empty.having(resource)
        for usable, by_leaf in waiting.items():
            most = total_room(empty, resource, usable & having, enough=max(by_leaf.values()))
            for leaf, need in by_leaf.items():
                runnable[leaf] -= max(0, need - most)
        spare = _spare(free, resource, {usable: by_leaf.total() for usable, by_leaf in waiting.items()})
        _narrow(tree, shares, entitle(tree, resource, pool, runnable, spare))
    return shares


def total_room(nodes: NodeSet, resource: str, among: Nodes, enough: int) -> int:
    total = 0
    for name in nodes.index.names(among):
        if (total := total + nodes.room(name).get(resource, 0)) >= enough:
            break
    return total


def _spare(free: NodeSet, resource: str, demand: Mapping[Nodes, int]) -> int:
    """What stays free though some demand is not met. `demand` is by the nodes that it can use."""
    unmet, having = 0, free.having(resource)
    left = {name: free.room(name)[resource] for name in free.index.names(having)}
    for usable in sorted(demand, key=int.bit_count):
        wanted = demand[usable]
        for name in free.index.names(usable & having):
            if left[name] > wanted:
                left[name] -= wanted
                break
            wanted -= left.pop(name)
            having ^= free.index.mask([name])
        else:
            unmet += wanted
    return sum(left.values()) if unmet else 0


def _narrow(tree: Tree, shares: Mapping[str, Share], narrower: Mapping[str, Share]) -> None:
    """Takes the entitlements from `narrower`, but leaves each quota what comes from a min.

    Those entitlements move as pods are placed. If a min did too, quotas could evict each other in turns.
    """
    for name, assured in _assure(tree, shares).items():
        share = shares[name]
        share.assured, share.nominal = assured, share.entitled
        share.entitled = max(assured, narrower[name].entitled)


def _assure(tree: Tree, shares: Mapping[str, Share]) -> dict[str, int]:
    """The part of each entitlement that comes from a min, the quota's own or an ancestor's."""
    if known := {name: share.assured for name, share in shares.items() if share.assured is not None}:
        return known
    entitled = {name: share.entitled for name, share in shares.items()}
    assured = {name: min(share.floor, share.entitled) for name, share in shares.items()}
    for quota in tree.quotas.values():
        own = {child.name: assured[child.name] for child in quota.children}
        if own and assured[quota.name] > sum(own.values()):
            assured |= _parts(quota.children, own, entitled, assured[quota.name], 0)
    return assured


def _apportion(total: int, weights: Mapping[str, int]) -> dict[str, int]:
    """In proportion. Leftover units go to the largest remainders, and then by name."""
    whole = sum(weights.values())
    parts = {name: total * weight // whole for name, weight in weights.items()}
    if left := total - sum(parts.values()):
        for name in sorted(weights, key=lambda name: (-(total * weights[name] % whole), name))[:left]:
            parts[name] += 1
    return parts


def _demands(tree: Tree, resource: str, asked: Mapping[str, int]) -> tuple[dict[str, int], int]:
    """By quota, and how much of it all is for idle mins that are not lent."""
    demands: dict[str, int] = {}
    kept = 0
    for name, quota in reversed(tree.quotas.items()):
        demand = asked.get(name, 0) + sum(demands[child.name] for child in quota.children)
        if (idle := quota.kept(resource) - demand) > 0:
            demand, kept = demand + idle, kept + idle
        demands[name] = min(demand, quota.max.get(resource, demand))
    return demands, kept


def _parts(
    siblings: Sequence[Quota], mins: Mapping[str, int], demand: Mapping[str, int], there: int, spare: int
) -> dict[str, int]:
    """Each gets its min, and then the surplus goes by weight. It is exact until the end, so it rounds only once."""
    wanted = {name: demand[name] for name in mins}
    if sum(wanted.values()) <= there - spare:
        return wanted
    promised = sum(mins.values())
    unit, scale = (promised, there) if promised > there else (1, 1)  # Amounts below are multiplied by `unit`.
    parts = {name: min(demand[name] * unit, least * scale) for name, least in mins.items()}
    surplus = max(0, (there - spare) * unit - sum(parts.values()))
    weights = {each.name: max(1, each.source.spec.weight) for each in siblings}
    short = {name: lack for name, part in parts.items() if (lack := demand[name] * unit - part)}
    whole = sum(weights[name] for name in short)
    while sated := [name for name, lack in short.items() if lack * whole <= surplus * weights[name]]:
        for name in sated:
            parts[name] += short[name]
            surplus, whole = surplus - short.pop(name), whole - weights[name]
    whole = whole or 1
    exact = {name: part * whole + (surplus * weights[name] if name in short else 0) for name, part in parts.items()}
    return _rounded(exact, unit * whole)


def _rounded(exact: Mapping[str, int], divisor: int) -> dict[str, int]:
    """Odd units go to the largest remainders. Equal parts stay equal if there is any way, and otherwise go by name."""
    parts = {name: value // divisor for name, value in exact.items()}
    left = sum(exact.values()) // divisor - sum(parts.values())
    if not left:
        return parts
    equal: defaultdict[int, list[str]] = defaultdict(list)
    for name in sorted(exact, key=lambda name: (-(exact[name] % divisor), name)):
        if exact[name] % divisor:
            equal[exact[name]].append(name)
    sets = list(equal.values())
    sums = [1]  # Bit n of an entry is set if whole sets, from that one on, can take n units.
    for names in reversed(sets):
        sums.append(sums[-1] | sums[-1] << len(names))
    can_stay_equal = sums.pop() >> left & 1
    for names, later in zip(sets, reversed(sums), strict=True):
        if not can_stay_equal or (len(names) <= left and later >> (left - len(names)) & 1):
            for name in names[:left]:
                parts[name], left = parts[name] + 1, left - 1
    return parts
