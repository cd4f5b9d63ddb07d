"""The sections of `report` that need only the present: the saving, the pools, idle workloads and the candidates.

The cluster is read once. What RBAC forbids is left out, and named in the session.
"""

import shlex
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import msgspec

from coloc.admission.classify import SERVICES
from coloc.admission.policy import NamespacePolicy
from coloc.api import Forbidden, decode
from coloc.capacity.offer import Lendable, Withheld
from coloc.config.sections import CAUTIOUS_MEMORY_THRESHOLD
from coloc.estimate.candidates import (
    BatchCandidate,
    Inventory,
    OptIn,
    Origin,
    Shortlist,
    WorkloadUse,
    most_idle,
    origin_of,
    runs_to_an_end,
    shortlist,
    ways_to_opt_in,
)
from coloc.estimate.saving import HOURS_A_MONTH, CandidateFit, Misfit, NodeSaving, Prices, saving
from coloc.kube.jobs import CRON_JOBS, JOBS, FullJob
from coloc.kube.kinds import LIMIT_RANGES, NAMESPACES, PODS, PRIORITY_CLASSES, RESOURCE_QUOTAS, Kind
from coloc.kube.nodes import Pool
from coloc.kube.objects import Json, Key, Metadata, Node, Object, Pod
from coloc.kube.quantity import Amounts, humanize
from coloc.names import BATCH
from coloc_plugin.cluster import from_cache_if_many, with_progress
from coloc_plugin.output import (
    Advice,
    Bars,
    Block,
    Caution,
    Explanation,
    Figure,
    Section,
    Table,
    and_more,
    count,
    sentence,
)
from coloc_plugin.session import Session
from coloc_plugin.views import capacity, forecast
from coloc_plugin.views.capacity import NodeOffer, cores_and_memory

T = TypeVar("T")
Namespaced = TypeVar("Namespaced", bound=Object)

_UNITS = {"cpu": ("CPU", "cores", 1000), "memory": ("Memory", "GiB", 2**30)}  # Title, unit, and its size.
_SAVING_ASSUMPTIONS = (
    "Only whole nodes count, in the pool where the work runs now. An autoscaler, or you, must remove them.",
    "The other nodes end up no fuller than today, in sum. Services' affinity and pools' minimum sizes are ignored.",
    "Work that runs now stands for a steady load. A CronJob counts for the share of the time that it runs.",
)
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
_ABOUT_CANDIDATES = (
    "This work runs to an end, serves no traffic and holds no data, so it can wait or start again. On lent capacity "
    "it no longer needs reservations of its own. The price is that it is slowed or stopped when a service needs the "
    "room. Each command below opts one in, once coloc is installed."
)


def sections(
    session: Session, nodes: Sequence[Node] | None, pool_label: str, prices: Prices | None, rows: int | None
) -> list[Section]:
    """`nodes` is None without the permission. `rows` is the most that a table shows."""
    inventory, node_offers = _read(session, nodes or ())
    if nodes is None and not (inventory.has_pods or inventory.jobs or inventory.cron_jobs):
        raise Forbidden(f"nothing to show: you lack {' and '.join(session.missing[:2])}")
    found = shortlist(inventory)
    weighable = inventory.has_all_pods and any(each.assessed for each in node_offers)
    saved = saving(inventory, found.candidates, pool_label) if weighable else None
    packing = saved.today if saved else None
    ways = ways_to_opt_in(inventory, found, packing.misfits if packing else ())
    return [
        _saving_section(found.candidates, saved, len(node_offers), prices),
        _pools_section(session, node_offers, pool_label, saved, rows),
        _reserved_section(most_idle(inventory), rows),
        _candidates_section(found, packing, ways, rows),
    ]


def _read(session: Session, nodes: Sequence[Node]) -> tuple[Inventory, list[NodeOffer]]:
    visible, usage = capacity.with_usage(session, nodes, lambda: _pods(session, len(nodes)))
    seen = visible or _VisiblePods(session.namespace)
    on_node = defaultdict(list)
    for pod in seen.pods:
        on_node[pod.spec.node_name].append(pod)
    node_offers = capacity.node_offers(session, nodes, (None if seen.namespace else on_node, usage))
    found = Inventory(
        now=session.clock.now(),
        config=session.config,
        nodes=[(each.node, each.offers) for each in node_offers],
        pods=seen.pods,
        has_pods=visible is not None,
        has_all_pods=not seen.namespace,
        manifests=seen.manifests,
        usage=usage,
        jobs=_list(session, JOBS.into(FullJob), seen.namespace) or (),
        cron_jobs=_list(session, CRON_JOBS, seen.namespace) or (),
        services=_list(session, SERVICES, seen.namespace),
        policies=_policies(session, seen.namespace),
    )
    return found, node_offers


@dataclass
class _VisiblePods:
    """The unfinished pods of one namespace, or of all."""

    namespace: str
    pods: list[Pod] = field(default_factory=list)
    manifests: dict[Key, bytes] = field(default_factory=dict)


def _pods(session: Session, nodes: int) -> _VisiblePods | None:
    def read(namespace: str, cached: bool) -> _VisiblePods:
        found = _VisiblePods(namespace)
        for raw in with_progress(session.api.stream(PODS.into(msgspec.Raw), namespace, cached=cached)):
            for pod in decode.readable([raw], Pod):
                if not pod.finished:
                    found.pods.append(pod)
                    if runs_to_an_end(origin_of(pod)):
                        found.manifests[pod.key] = bytes(raw)
        return found

    return session.cluster.visible_pods(lambda namespace: from_cache_if_many(nodes, partial(read, namespace)))[0]


def _list(session: Session, kind: Kind[T], namespace: str = "") -> list[T] | None:
    return session.cluster.try_list(kind, namespace, permission=f"list {kind.plural}")


def _policies(session: Session, only: str) -> dict[str, NamespacePolicy]:
    if only:
        own = session.cluster.try_find(NAMESPACES, only)
        namespaces = {only: own} if own else {}
    else:
        namespaces = {each.name: each for each in _list(session, NAMESPACES) or ()}
    ranges = _by_namespace(_list(session, LIMIT_RANGES, only))
    quotas = _by_namespace(_list(session, RESOURCE_QUOTAS, only))
    classes = _list(session, PRIORITY_CLASSES) or ()
    return {
        name: NamespacePolicy(namespaces.get(name) or Object(Metadata(name=name)), ranges[name], quotas[name], classes)
        for name in {*namespaces, *ranges, *quotas}
    }


def _by_namespace(objects: Sequence[Namespaced] | None) -> dict[str, list[Namespaced]]:
    found = defaultdict(list)
    for each in objects or ():
        found[each.namespace].append(each)
    return found


def _saving_section(
    candidates: Sequence[BatchCandidate], saved: NodeSaving | None, nodes: int, prices: Prices | None
) -> Section:
    if saved is None:
        verdict = f"The saving is unknown. Found {count(len(candidates), 'candidate')} to opt in."
        return Section(data={"saving": None}, verdict=[verdict])
    monthly = round(prices.monthly(saved.capacity), 2) if prices else None
    data = {
        "nodes": saved.count,
        "capacity": saved.capacity,
        "freed": saved.freed,
        "monthly": monthly,
        "prices": prices,
    }
    figures = [Figure(f"{saved.count:,} of {nodes:,}", "nodes could go")]
    assumptions = list(_SAVING_ASSUMPTIONS) if candidates else []
    if prices and monthly is not None:
        figures.append(Figure(_money(monthly), "saved a month, at your prices"))
        assumptions.append(
            f"A node costs {prices.cpu:g} per core-hour and {prices.memory:g} per GiB-hour, "
            f"for {HOURS_A_MONTH} hours a month."
        )
    return Section(
        figures, {"saving": data}, verdict=[_verdict(candidates, saved, nodes, monthly)], assumptions=assumptions
    )


def _verdict(candidates: Sequence[BatchCandidate], saved: NodeSaving, nodes: int, monthly: float | None) -> str:
    if not candidates:
        return "No node would be saved: no Job, CronJob, CI runner or Spark executor is left to opt in."
    if not saved.today.freeing:
        return "No node would be saved: no candidate is known both to fit the idle capacity and to free any requests."
    opening = f"Opting in {count(len(saved.today.freeing), 'workload')} would free {cores_and_memory(saved.freed)}"
    if not saved.count:
        return f"{opening} on average, which saves no whole node."
    money = "" if monthly is None else f", or {_money(monthly)} a month at your prices"
    return f"{opening}, and could save {saved.count:,} of {count(nodes, 'node')}{money}."


def _money(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 or not value else f"{value:.2f}"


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


def _pools_section(
    session: Session, node_offers: Sequence[NodeOffer], pool_label: str, saved: NodeSaving | None, rows: int | None
) -> Section:
    pools = [
        _pool_row(session, pool, members, saved) for pool, members in capacity.by_pool(node_offers, pool_label).items()
    ]
    total = capacity.total_lendable(session, node_offers) if any(each.lent for each in pools) else None
    data = {"controller": session.controller_state, **_lent_data(total), "pools": list(map(_pool_data, pools))}
    if not pools:
        return Section(data=data)
    largest = pools[:rows]
    headers = "POOL", "NODES", "RESERVED", "USED", "LENDABLE", "OUT OF REACH", "NODES SAVED"
    blocks: list[Block] = [Explanation(_ABOUT_POOLS), *(_bars(largest, resource) for resource in BATCH)]
    blocks += [Table(headers, list(map(_pool_cells, largest))), *and_more(len(pools), rows, "pool")]
    assumptions = []
    if total:
        lent = total.in_reach.lendable
        blocks.append(Figure(f"{capacity.cores(lent['cpu'])} cores", f"and {lent['memory'] / 2**30:,.0f} GiB to lend"))
        assumptions.append(_thresholds(session))
        if blind := sum(not each.assessed or each.offers.cause is Withheld.STALE_USAGE for each in node_offers):
            assumptions.append(f"For lack of fresh usage data, nothing is lent on {count(blind, 'node')}.")
    verdict = capacity.headline(session, node_offers)
    return Section(blocks, data, title="What is reserved, used and idle", verdict=verdict, assumptions=assumptions)


def _pool_row(session: Session, pool: Pool, members: Sequence[NodeOffer], saved: NodeSaving | None) -> _PoolRow:
    def summed(field: str) -> Amounts:
        return {r: sum(getattr(each.offers.of(r), field) or 0 for each in members) for r in BATCH}

    return _PoolRow(
        pool,
        members,
        capacity=summed("capacity"),
        reserved=summed("requested")
        if any(each.offers.cause is not Withheld.NOT_ASSESSED for each in members)
        else None,
        used=summed("used") if any(each.offers.cpu.used is not None for each in members) else None,
        lent=capacity.total_lendable(session, members) if any(each.assessed for each in members) else None,
        saved=len(saved.nodes.get(pool, ())) if saved else None,
    )


def _pool_cells(row: _PoolRow) -> list[str]:
    barred = [each.lendable for each in row.lent.out_of_reach.values()] if row.lent else []
    behind = {resource: sum(each[resource] for each in barred) for resource in BATCH}
    return [
        str(row.pool),
        f"{len(row.members):,}",
        _amounts(row.reserved),
        _amounts(row.used),
        _amounts(row.lent.in_reach.lendable if row.lent else None),
        _amounts(behind),
        "unknown" if row.saved is None else f"{row.saved:,}",
    ]


def _bars(pools: Sequence[_PoolRow], resource: str) -> Bars:
    title, unit, size = _UNITS[resource]

    def parts(capacity: Mapping[str, int], reserved: Mapping[str, int], used: Mapping[str, int]) -> list[float]:
        taken = max(reserved[resource], used[resource])
        return [part / size for part in (used[resource], taken - used[resource], max(0, capacity[resource] - taken))]

    rows = [(str(row.pool), parts(row.capacity, row.reserved, row.used)) for row in pools if row.reserved and row.used]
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
    own = {"capacity": row.capacity, "reserved": row.reserved, "used": row.used, "nodesSaved": row.saved}
    return capacity.pool_data(row.pool, row.members) | own | _lent_data(row.lent)


def _reserved_section(found: Sequence[WorkloadUse], rows: int | None) -> Section:
    described = [
        _identity(each.origin) | {"pods": each.pods, "reserved": each.reserved, "used": each.used} for each in found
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
        (str(each.origin), each.origin.namespace, f"{each.pods:,}", _amounts(each.reserved), _amounts(each.used))
        for each in largest
    ]
    blocks: list[Block] = [
        Explanation(_ABOUT_RESERVED),
        Bars(title, unit, ("Used", "Reserved and idle", ""), bars),
        Table(("MOST IDLE", "NAMESPACE", "PODS", "RESERVED", "USED"), table),
        *and_more(len(found), rows, "workload"),
    ]
    return Section(blocks, data, title="Who reserves most and uses least")


def _candidates_section(
    found: Shortlist, packing: CandidateFit | None, ways: Mapping[Origin, OptIn], rows: int | None
) -> Section:
    described = [_candidate_data(each, packing, ways[each.origin]) for each in found.candidates]
    passed_over = [_identity(origin) | {"reason": why} for origin, why in found.passed_over.items()]
    blocks: list[Block] = []
    if described:
        headers = "CANDIDATE", "NAMESPACE", "PODS", "WOULD FREE", "RUNS", "FITS"
        table = Table(headers, [_candidate_cells(each, packing) for each in found.candidates[:rows]])
        blocks += [Explanation(_ABOUT_CANDIDATES), table, *and_more(len(described), rows, "candidate")]
        blocks += [_advice(each, with_notes=rows is None) for each in described[:rows]]
    if passed_over and rows is None:
        why_not = [(each["workload"], each["namespace"], each["reason"]) for each in passed_over]
        blocks.append(Table(("NOT A CANDIDATE", "NAMESPACE", "BECAUSE"), why_not))
    elif passed_over:
        blocks.append(
            f"Left out for serving traffic, holding state or opting out: {count(len(passed_over), 'workload')}; "
            "--all says why."
        )
    assumptions = []
    if packing and len(described) > 1:
        assumptions.append("The candidates share the idle capacity as if all ran at once, the largest first.")
    data = {"candidates": described, "passedOver": passed_over}
    return Section(blocks, data, title="What could move", assumptions=assumptions)


def _candidate_cells(candidate: BatchCandidate, packing: CandidateFit | None) -> list[str]:
    origin, fits = candidate.origin, _fits(candidate, packing)
    if packing is None or fits is None:
        verdict = "unknown"
    elif fits:
        verdict = "yes"
    else:
        verdict = f"{packing.placed[origin]:,} of its pods" if packing.placed[origin] else "no"
    return [str(origin), origin.namespace, f"{candidate.pods:,}", _amounts(candidate.frees), _runs(candidate), verdict]


def _runs(candidate: BatchCandidate) -> str:
    if candidate.share is None:
        return "unknown"
    if candidate.owner and candidate.owner.spec.suspend:
        return "suspended"
    if candidate.origin.type != "cronjob":
        return "now" if candidate.share and candidate.waiting < candidate.pods else "not now"
    return f"{candidate.share:.0%} of the time" if candidate.share >= 0.01 else "under 1% of the time"


def _fits(candidate: BatchCandidate, packing: CandidateFit | None) -> bool | None:
    if packing is None or packing.misfits.get(candidate.origin) is Misfit.UNWEIGHABLE:
        return None
    return candidate.origin not in packing.misfits


def _candidate_data(candidate: BatchCandidate, packing: CandidateFit | None, way: OptIn) -> Json:
    lines = (line for each in candidate.shapes for line in forecast.of_conversion(each.pod, each.spec, each.conversion))
    foreseen = dict.fromkeys(lines)  # What `annotate` would say.
    misfit = packing.misfits.get(candidate.origin) if packing else None
    obstacles = [misfit.value] if misfit and misfit is not Misfit.ORDINARY else []  # The forecast says why it is.
    obstacles += [*(str(line) for line in foreseen if isinstance(line, Caution)), *candidate.cautions]
    if candidate.share is None:
        obstacles.append("nothing tells how long it runs, so the saving leaves it out")
    notes = [line for line in foreseen if not isinstance(line, Caution)]
    if candidate.waiting:
        notes.append(f"What waits for a node frees nothing: {count(candidate.waiting, 'pod')}.")
    command, how = _opt_in(candidate.origin, way)
    return _identity(candidate.origin) | {
        "pods": candidate.pods,
        "frees": candidate.frees,
        "share": None if candidate.share is None else round(candidate.share, 6),
        "fits": _fits(candidate, packing),
        "podsThatFit": packing.placed[candidate.origin] if packing else None,
        "obstacles": obstacles,
        "notes": notes,
        "optIn": way,
        "command": command,
        "how": how,
    }


def _opt_in(origin: Origin, way: OptIn) -> tuple[str | None, str]:
    """The command, if there is one, and what else there is to know."""
    annotate, batch = ["kubectl", "coloc", "annotate"], ["--class", "batch"]
    target = ["-n", origin.namespace, str(origin)]
    if way is OptIn.WORKLOAD:
        return shlex.join([*annotate, *target, *batch]), ""
    if way is OptIn.NAMESPACE:
        how = "Opt in its namespace, where only candidates would turn batch now. That applies to new pods."
        return shlex.join([*annotate, f"namespace/{origin.namespace}", *batch]), how
    if way is OptIn.MANIFEST:
        get, edit = ["kubectl", "get", *target, "-o", "yaml"], [*annotate, "-f", "-", "--local", *batch]
        how = "A started Job cannot change. This prints it with the label that its next run's manifest needs."
        return f"{shlex.join(get)} | {shlex.join(edit)}", how
    if way is OptIn.RECIPE and origin.launcher:
        return None, f"To opt in these {origin.launcher.title}, {origin.launcher.recipe}"
    return None, ""


def _advice(described: Json, with_notes: bool) -> Advice:
    how = described["how"] if with_notes or described["optIn"] is not OptIn.NAMESPACE else ""  # Its command says it.
    remarks = [*map(sentence, described["obstacles"]), *(described["notes"] if with_notes else ()), how]
    name = f"{described['workload']} in {described['namespace']}"
    return Advice(name, list(filter(None, remarks)), described["command"] or "")


def _identity(origin: Origin) -> Json:
    return {"namespace": origin.namespace, "workload": str(origin)}


def _amounts(amounts: Mapping[str, int] | None) -> str:
    if amounts is None:
        return "unknown"
    return (
        f"{capacity.cores(amounts['cpu'])} cores, {humanize('memory', amounts['memory'])}"
        if any(amounts.values())
        else "-"
    )
