"""The sections of `report` on what is idle: the pools, and the workloads that reserve most and use least."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coloc.capacity.offer import Lendable, Withheld
from coloc.config.sections import CAUTIOUS_MEMORY_THRESHOLD
from coloc.estimate.period import Period
from coloc.estimate.plan import Forecast, monthly, presence
from coloc.estimate.workloads import Origin, WorkloadUse
from coloc.kube.nodes import Pool
from coloc.kube.objects import Json
from coloc.kube.quantity import Amounts, humanize
from coloc.names import BATCH
from coloc_plugin.output import Bars, Block, Explanation, Figure, Section, Table, and_more, count
from coloc_plugin.session import Session
from coloc_plugin.views import capacity
from coloc_plugin.views.capacity import NodeOffer, cores_and_memory

_UNITS = {"cpu": ("CPU", "cores", 1000), "memory": ("Memory", "GiB", 2**30)}  # Title, unit, and its size.
_ABOUT_POOLS = (
    "A node is one machine, a pool is a group of like nodes, and Gi is gibibytes of memory. Each program reserves a "
    "part of its node, and a node that is fully reserved takes no more work, however little is used. Lendable is what "
    "coloc could give to work that can wait, after a safety margin. Nodes that are set aside (by a taint) or out of "
    "service are out of its reach."
)
_ABOUT_RESERVED = (
    "These programs reserve the most that they do not use. That can be right, since a service needs room for its "
    "busiest hour. coloc does not change what they reserve: it lends the idle part, and takes it back when needed."
)
_UNKNOWN = Pool("", "(gone, of no known pool)")


def money(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or not value else f"{value:.2f}"


@dataclass(frozen=True, slots=True)
class _PoolRow:
    """One pool's figures. None is unknown."""

    pool: Pool
    members: Sequence[NodeOffer]
    capacity: Amounts
    reserved: Amounts | None
    used: Amounts | None
    lent: Lendable | None  # Now.
    lendable: Amounts | None  # At the peak, if there is a history.
    saved: float | None
    costs: tuple[float, float] | None  # What is saved in a month, and what is spent.


def pools_section(
    session: Session,
    node_offers: Sequence[NodeOffer],
    pool_label: str,
    found: Forecast | None,
    past: Period | None,
    rows: int | None,
) -> Section:
    members = capacity.by_pool(node_offers, pool_label)
    whole: dict[Pool, dict[str, float]] = defaultdict(dict)
    for name, share in presence(found.period).items() if found else ():
        whole[(found and found.period.machines[name].group.pool) or _UNKNOWN][name] = share
    over_time = _lendable_over_time(past) if past else {}
    pools = []
    for pool in members | whole:
        least = _least(over_time.get(pool, ())) if past else None
        pools.append(_pool_row(session, pool, members.get(pool, ()), least, found, whole[pool]))
    pools.sort(key=lambda row: not row.saved)
    total = capacity.total_lendable(session, node_offers) if any(each.lent for each in pools) else None
    data = {"controller": session.controller_state, **_lent_data(total), "pools": list(map(_pool_data, pools))}
    if not pools:
        return Section(data=data)
    verdict = capacity.headline(session, node_offers)
    if past:
        steps = over_time[None]
        data["lendable"] = _least(steps)
        data["lendableOnAverage"] = {r: round(sum(step[r] for step in steps) / len(steps)) for r in BATCH}
        lowest, mean = cores_and_memory(data["lendable"], "idle "), cores_and_memory(data["lendableOnAverage"])
        verdict = [f"coloc could lend {lowest} at the tightest moment, and {mean} on average."]
    headers = ["POOL", "NODES", "RESERVED", "USED", "LENDABLE", "OUT OF REACH", "NODES SAVED"]
    headers += ["SAVED A MONTH"] if found and found.prices else []
    cells = list(map(_pool_cells, pools[:rows]))
    if all(row[5] == "-" for row in cells):
        for row in (headers, *cells):
            del row[5]
    blocks: list[Block] = [Explanation(_ABOUT_POOLS), *(_bars(pools[:rows], resource) for resource in BATCH)]
    blocks += [Table(headers, cells), *and_more(len(pools), rows, "pool")]
    assumptions = ["NODES, RESERVED and USED are those of now. LENDABLE is the least of the period."] if past else []
    if total:
        lent = data["lendable"]
        caption = f"and {lent['memory'] / 2**30:,.0f} GiB are idle {'at all times' if past else 'now'}, and can be lent"
        blocks.append(Figure(f"{capacity.cores(lent['cpu'])} cores", caption))
        assumptions.append(_thresholds(session))
        if blind := sum(not each.assessed or each.offers.cause is Withheld.STALE_USAGE for each in node_offers):
            assumptions.append(f"For lack of fresh usage data, nothing is lent on {count(blind, 'node')}.")
    return Section(blocks, data, title="What is reserved, used and idle", verdict=verdict, assumptions=assumptions)


def _lendable_over_time(past: Period) -> dict[Pool | None, list[Counter[str]]]:
    """In each step, by the untainted nodes with services of each pool. Under None, by those of all pools."""
    found: dict[Pool | None, list[Counter[str]]] = defaultdict(lambda: [Counter() for _ in past.steps])
    for step, (total, states) in enumerate(zip(found[None], past.steps, strict=True)):
        for name, staying, (cpu, memory), _ in states:
            pool, taints = past.machines[name].group
            for into in (
                (total, found[pool or _UNKNOWN][step]) if cpu > 0 < memory and any(staying) and not taints else ()
            ):
                into["cpu"] += int(cpu)
                into["memory"] += int(memory)
    return found


def _least(steps: Sequence[Mapping[str, int]]) -> Amounts:
    return {resource: min((step[resource] for step in steps), default=0) for resource in BATCH}


def _pool_row(
    session: Session,
    pool: Pool,
    members: Sequence[NodeOffer],
    least: Amounts | None,
    found: Forecast | None,
    shares: Mapping[str, float],
) -> _PoolRow:
    """`shares` has its nodes, each with its share of the period."""

    def summed(field: str, is_known: bool) -> Amounts | None:
        sums = {r: sum(getattr(each.offers.of(r), field) or 0 for each in members) for r in BATCH}
        return sums if is_known or not members else None

    saved = {name: found.plan.known.nodes[name] for name in shares} if found else {}
    lent = capacity.total_lendable(session, members) if any(each.assessed for each in members) else None
    costs = None
    if found and found.prices:
        costs = monthly(found.period, saved, found.prices), monthly(found.period, shares, found.prices)
    return _PoolRow(
        pool,
        members,
        capacity=summed("capacity", True) or {},
        reserved=summed("requested", any(each.offers.cause is not Withheld.NOT_ASSESSED for each in members)),
        used=summed("used", any(each.offers.cpu.used is not None for each in members)),
        lent=lent,
        lendable=least or (lent.in_reach.lendable if lent else None),
        saved=whole_if_so(sum(saved.values())) if found else None,
        costs=costs,
    )


def _pool_cells(row: _PoolRow) -> list[str]:
    barred = [each.lendable for each in row.lent.out_of_reach.values()] if row.lent else []
    behind = {resource: sum(each[resource] for each in barred) for resource in BATCH}
    return [
        str(row.pool),
        f"{len(row.members):,}",
        amounts(row.reserved),
        amounts(row.used),
        amounts(row.lendable),
        amounts(behind),
        "unknown" if row.saved is None else f"{row.saved:,}",
        *([" of ".join(map(money, row.costs))] if row.costs else []),
    ]


def whole_if_so(nodes: float) -> float:
    """To one decimal, and so that JSON and text show 2 and not 2.0."""
    return round(nodes) if round(nodes, 1) == round(nodes) else round(nodes, 1)


def _bars(pools: Sequence[_PoolRow], resource: str) -> Bars:
    title, unit, size = _UNITS[resource]

    def parts(capacity: Mapping[str, int], reserved: Mapping[str, int], used: Mapping[str, int]) -> list[float]:
        taken = max(reserved[resource], used[resource])
        return [part / size for part in (used[resource], taken - used[resource], max(0, capacity[resource] - taken))]

    rows = [
        (str(row.pool), parts(row.capacity, row.reserved, row.used))
        for row in pools
        if row.members and row.reserved and row.used
    ]
    return Bars(title, unit, ("Used", "Reserved and idle", "Not reserved"), rows)


def _thresholds(session: Session) -> str:
    cpu, memory = session.config.thresholds({})
    of_cpu = "all idle CPU unless they are busy" if cpu is None else f"up to {cpu:g}% of CPU"
    of_memory = f"up to {memory or 0:g}% of memory"
    if memory is None:
        learned = f"up to {session.config.protection.memory.high_mark:g}% of memory less a margin"
        starting = f"up to {CAUTIOUS_MEMORY_THRESHOLD}% of memory, and more once they have learned their margin"
        of_memory = learned if session.controller_is_live else starting
    return f"Without thresholds of their own, nodes lend {of_cpu}, and {of_memory}."


def _lent_data(lent: Lendable | None) -> Json:
    return capacity.lendable_data(lent) if lent else {"lendable": dict.fromkeys(BATCH), "outOfReach": []}


def _pool_data(row: _PoolRow) -> Json:
    own: Json = {"capacity": row.capacity, "reserved": row.reserved, "used": row.used, "nodesSaved": row.saved}
    own |= dict(zip(("monthly", "spend"), row.costs or (None, None), strict=True))
    lendable = {"lendable": row.lendable} if row.lendable else {}
    return capacity.pool_data(row.pool, row.members) | own | _lent_data(row.lent) | lendable


def reserved_section(found: Sequence[WorkloadUse], rows: int | None) -> Section:
    described = [
        identity(each.origin) | {"pods": each.pods, "reserved": each.reserved, "used": each.used} for each in found
    ]
    data = {"workloads": described}
    if not found:
        return Section(data=data)
    largest = found[:rows]
    title, unit, size = _UNITS["cpu"]
    bars = [
        (f"{each.origin.name} ({each.origin.namespace})", (each.used["cpu"] / size, each.idle.get("cpu", 0) / size, 0))
        for each in largest
    ]
    table = [
        (str(each.origin), each.origin.namespace, f"{each.pods:,}", amounts(each.reserved), amounts(each.used))
        for each in largest
    ]
    blocks: list[Block] = [
        Explanation(_ABOUT_RESERVED),
        Bars(title, unit, ("Used", "Reserved and idle", ""), bars),
        Table(("MOST IDLE", "NAMESPACE", "PODS", "RESERVED", "USED"), table),
        *and_more(len(found), rows, "workload"),
    ]
    return Section(blocks, data, title="Who reserves most and uses least", is_detail=True)


def identity(origin: Origin) -> Json:
    return {"namespace": origin.namespace, "workload": str(origin)}


def amounts(amounts: Mapping[str, int] | None) -> str:
    if amounts is None:
        return "unknown"
    return (
        f"{capacity.cores(amounts['cpu'])} cores, {humanize('memory', amounts['memory'])}"
        if any(amounts.values())
        else "-"
    )
