"""The report's chapter on node pools: what is reserved, used and lendable."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coloc.capacity.lendable import Lendable
from coloc.capacity.offer import Withheld
from coloc.estimate.saving import NodeSaving
from coloc.kube.node_pools import Pool
from coloc.kube.objects import Json
from coloc.kube.quantity import Amounts
from coloc.names import BATCH
from coloc_plugin.output import count
from coloc_plugin.session import Session
from coloc_plugin.views.capacity import totals
from coloc_plugin.views.capacity.reads import NodeOffer
from coloc_plugin.views.report import cells
from coloc_plugin.views.report.blocks import Bars, Block, Chapter, Explanation, Figure, Table

_EXPLANATION = (
    "A node is one machine, a pool is a group of like nodes, and Gi is gibibytes of memory. Each program reserves a "
    "part of its node, and a node that is fully reserved takes no more work, however little is used. Lendable is what "
    "coloc could give to work that can wait, after a safety margin. Nodes that are set aside (by a taint) or out of "
    "service are out of its reach."
)


@dataclass(frozen=True, slots=True)
class _PoolRow:
    """One pool's figures. None is unknown."""

    pool: Pool
    members: Sequence[NodeOffer]
    capacity: Amounts
    reserved: Amounts | None
    used: Amounts | None
    lent: Lendable | None
    saved: int | None


def chapter(
    session: Session, node_offers: Sequence[NodeOffer], pool_label: str, saved: NodeSaving | None, rows: int | None
) -> Chapter:
    pools = [_row(session, pool, members, saved) for pool, members in totals.by_pool(node_offers, pool_label).items()]
    total = totals.of(session, node_offers) if any(each.lent for each in pools) else None
    data = {"controller": session.controller_state, **_lent_data(total), "pools": list(map(_data, pools))}
    if not pools:
        return Chapter("", data=data)
    largest = pools[:rows]
    headers = "POOL", "NODES", "RESERVED", "USED", "LENDABLE", "OUT OF REACH", "NODES SAVED"
    blocks: list[Block] = [Explanation(_EXPLANATION), *(_bars(largest, resource) for resource in BATCH)]
    blocks += [Table(headers, list(map(_cells, largest))), *cells.more(pools, rows, "pool")]
    assumptions = []
    if total:
        lent = total.in_reach.lendable
        blocks.append(Figure(f"{totals.cores(lent['cpu'])} cores", f"and {lent['memory'] / 2**30:,.0f} GiB to lend"))
        assumptions.append(_thresholds(session))
    if total and (blind := sum(not each.assessed or each.offers.cause is Withheld.STALE_USAGE for each in node_offers)):
        assumptions.append(f"For lack of fresh usage data, nothing is lent on {count(blind, 'node')}.")
    return Chapter("What is reserved, used and idle", totals.sentences(session, node_offers), blocks, assumptions, data)


def _row(session: Session, pool: Pool, members: Sequence[NodeOffer], saved: NodeSaving | None) -> _PoolRow:
    def summed(field: str) -> Amounts:
        return {r: sum(getattr(each.offers.of(r), field) or 0 for each in members) for r in BATCH}

    return _PoolRow(
        pool,
        members,
        summed("capacity"),
        summed("requested") if any(each.offers.cause is not Withheld.NOT_ASSESSED for each in members) else None,
        summed("used") if any(each.offers.cpu.used is not None for each in members) else None,
        totals.of(session, members) if any(each.assessed for each in members) else None,
        len(saved.nodes.get(pool, ())) if saved else None,
    )


def _cells(row: _PoolRow) -> list[str]:
    barred = [each.lendable for each in row.lent.out_of_reach.values()] if row.lent else []
    behind = {resource: sum(each[resource] for each in barred) for resource in BATCH}
    return [
        str(row.pool),
        f"{len(row.members):,}",
        cells.pair(row.reserved),
        cells.pair(row.used),
        cells.pair(row.lent.in_reach.lendable if row.lent else None),
        cells.pair(behind),
        "unknown" if row.saved is None else f"{row.saved:,}",
    ]


def _bars(pools: Sequence[_PoolRow], resource: str) -> Bars:
    title, unit, size = cells.UNITS[resource]

    def parts(capacity: Mapping[str, int], reserved: Mapping[str, int], used: Mapping[str, int]) -> list[float]:
        taken = max(reserved[resource], used[resource])
        return [part / size for part in (used[resource], taken - used[resource], max(0, capacity[resource] - taken))]

    rows = [(str(row.pool), parts(row.capacity, row.reserved, row.used)) for row in pools if row.reserved and row.used]
    return Bars(title, unit, ("Used", "Reserved and idle", "Not reserved"), rows)


def _thresholds(session: Session) -> str:
    capacity = session.config.capacity
    whose = "the default" if session.config_text is None else "the installed"
    return (
        f"Nodes lend up to {whose} thresholds, {capacity.cpu_threshold:g}% of CPU and "
        f"{capacity.memory_threshold:g}% of memory, unless they have their own."
    )


def _lent_data(lent: Lendable | None) -> Json:
    return totals.data(lent) if lent else {"lendable": dict.fromkeys(BATCH), "outOfReach": []}


def _data(row: _PoolRow) -> Json:
    own = {"capacity": row.capacity, "reserved": row.reserved, "used": row.used, "nodesSaved": row.saved}
    return totals.pool_data(row.pool, row.members) | own | _lent_data(row.lent)
