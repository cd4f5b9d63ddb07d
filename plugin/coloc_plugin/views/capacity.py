"""What nodes can lend, as `status`, `report` and `explain` show it.

While a controller is live, these are the offers that it records on the nodes. Otherwise the same sum is worked out
here, from one reading of usage.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from coloc.capacity import offer, publish, vacate
from coloc.capacity.margin import Learner
from coloc.capacity.offer import BatchCapacity, Lendable, Offer, Offers, Withheld, lendable
from coloc.capacity.vacate import Occupancy
from coloc.kube.autoscalers import NODE_POOL, NODE_POOLS, NodePool
from coloc.kube.kinds import NAMESPACES
from coloc.kube.nodes import Pool, pool_of
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import humanize
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, CLASS, LENDING
from coloc.usage.attribution import Attributor, NodePods, Window
from coloc.usage.samples import Usage
from coloc_plugin.cluster import MANY_NODES
from coloc_plugin.output import Problem, Section, and_more, bar, count, paragraphs, percent, table, warn
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import protection

T = TypeVar("T")

_ROWS = 10
_TROUBLES = (Withheld.NO_USAGE, Withheld.STALE_USAGE, Withheld.BAD_ANNOTATION)
_MOST_BARRIERS = 3
_NEARLY_ALL = 0.9


@dataclass(frozen=True, slots=True)
class NodeOffer:
    node: Node
    offers: Offers

    @property
    def assessed(self) -> bool:
        return self.offers.cause not in (Withheld.NO_USAGE, Withheld.NOT_ASSESSED)

    def published(self, resource: str) -> int:
        return offer.published(self.node, resource) or 0


# The unfinished pods by node, or None without the permission, and what they use.
Reading = tuple[Mapping[str, Sequence[Pod]] | None, Usage]


def node_offers(session: Session, nodes: Sequence[Node], reading: Reading | None = None) -> list[NodeOffer]:
    """A caller that has read the pods already passes its `reading`."""
    recorded = {node.name: offer.recorded(node) for node in nodes}
    if not nodes or (session.controller_is_live and any(recorded.values()) and session.config.capacity.enabled):
        # A node that has only just joined has no offers yet, and lends nothing.
        return [NodeOffer(node, recorded[node.name] or _unknown(session, node)) for node in nodes]
    on_node, usage = reading or with_usage(session, nodes, lambda: session.cluster.pods_by_node(nodes))
    return _worked_out(session, nodes, on_node, usage)


def batch_namespaces(session: Session) -> set[str]:
    return {namespace.name for namespace in session.cluster.try_list(NAMESPACES, labels=f"{CLASS}=batch") or ()}


def when_empty(session: Session, node: Node) -> Offers:
    """Good for what needs no reading: the budgets, and whether the node may lend at all."""
    return _assess(session, Occupancy(node, ()), Usage())


def with_usage(session: Session, nodes: Sequence[Node], read_pods: Callable[[], T | None]) -> tuple[T | None, Usage]:
    """In a large cluster, usage takes long enough to be worth reading while the pods come in."""
    with ThreadPoolExecutor(1) as aside:
        early = aside.submit(_usage, session) if len(nodes) >= MANY_NODES else None
        found = read_pods()
    if found is None:
        return None, Usage()
    return found, early.result() if early else _usage(session)


def _worked_out(
    session: Session, nodes: Sequence[Node], on_node: Mapping[str, Sequence[Pod]] | None, used: Usage
) -> list[NodeOffer]:
    if on_node is None:
        return [NodeOffer(node, _unknown(session, node)) for node in nodes]
    opted_in = batch_namespaces(session)
    pools = _node_pools(session, nodes)
    found = []
    for node in nodes:
        seen = Occupancy(node, on_node[node.name], pools.get(node.labels.get(NODE_POOL, "")))
        found.append(NodeOffer(node, _assess(session, seen, used, opted_in)))
    return found


def _node_pools(session: Session, nodes: Sequence[Node]) -> dict[str, NodePool]:
    """Only where the controller would read them too."""
    if not (session.config.capacity.karpenter.enabled and any(NODE_POOL in node.labels for node in nodes)):
        return {}
    pools = session.cluster.try_list(NODE_POOLS, permission="list nodepools.karpenter.sh")
    return {pool.name: pool for pool in pools or ()}


def _assess(session: Session, seen: Occupancy, usage: Usage, opted_in: Container[str] = ()) -> Offers:
    """With no history, the window holds this one reading."""
    attribution = Attributor().attribute(seen.node, NodePods.of(seen.pods), usage)
    return publish.assess(seen, attribution, Window(), Learner(seen.node.name), opted_in, session.config, now=0)


def _unknown(session: Session, node: Node) -> Offers:
    return replace(when_empty(session, node), withheld=Withheld.NOT_ASSESSED.value)


def _usage(session: Session) -> Usage:
    samples = session.cluster.usage()
    return Usage(*samples, session.clock.now() - session.config.usage.stale_after) if samples else Usage()


def total_lendable(session: Session, node_offers: Sequence[NodeOffer]) -> Lendable:
    least = session.config.admission.default_requests.amounts
    lending = session.controller_state is ControllerState.RUNNING
    return lendable(((each.node, each.offers) for each in node_offers), least, as_published=lending)


def by_pool(node_offers: Sequence[NodeOffer], label: str) -> dict[Pool, list[NodeOffer]]:
    """The pool with the most CPU comes first."""
    pools = defaultdict(list)
    for each in node_offers:
        pools[pool_of(each.node.labels, label)].append(each)
    if label and list(pools) == [Pool()]:
        warn(f"--pool-label: no node has the label {label}")
    return dict(sorted(pools.items(), key=lambda pool: (-sum(each.offers.cpu.capacity for each in pool[1]), pool[0])))


def headline(
    session: Session, node_offers: Sequence[NodeOffer], subject: str = "coloc", *, of_memory: bool = False
) -> list[str]:
    """The headline, and then what it leaves out. It speaks of CPU, unless pods lack memory."""
    if not any(each.assessed for each in node_offers):
        return ["How much could be lent is unknown."]
    total = total_lendable(session, node_offers)
    reached = total.in_reach
    resource, unit = ("memory", "of {}memory") if of_memory else ("cpu", "{}cores")
    lenders = [each.offers.of(resource) for each in node_offers if not Constraints().obstacle(each.node)]
    reserved = sum(min(each.reclaimable, max(0, each.requested - each.services)) for each in lenders)
    is_reserved = reserved >= _NEARLY_ALL * sum(each.reclaimable for each in lenders)
    idle, whose = ("", " that services reserve and leave idle") if is_reserved else ("idle ", "")
    if session.controller_state is ControllerState.RUNNING:
        figures = reached.requested, reached.lendable, reached.used
        requested, lent, used = (_text(resource, each[resource]) for each in figures)
        headline = f"Batch pods request {requested} of the {lent} {unit.format(idle)}{whose}, and use {used}."
    else:
        headline = f"{subject} could lend {cores_and_memory(reached.lendable, idle)}{whose}."
    barred = [(why, part) for why, part in total.out_of_reach.items() if part.lendable["cpu"]]
    if len(barred) > _MOST_BARRIERS:
        others = BatchCapacity()
        for _, part in barred[_MOST_BARRIERS - 1 :]:
            others.add(part)
        barred[_MOST_BARRIERS - 1 :] = [("other causes", others)]
    rest = "; ".join(_behind(why, part) for why, part in barred)
    return [headline, f"Out of reach, and not counted: {rest}."] if barred else [headline]


def cores(millicores: int) -> str:
    return f"{millicores / 1000:.1f}"


def _text(resource: str, value: int) -> str:
    return cores(value) if resource == "cpu" else humanize(resource, value)


def cores_and_memory(amounts: Mapping[str, int], adjective: str = "") -> str:
    return f"{cores(amounts['cpu'])} {adjective}cores and {humanize('memory', amounts['memory'])}"


def lendable_data(total: Lendable) -> Json:
    barred = [{"behind": why, "nodes": part.nodes} | _part_data(part) for why, part in total.out_of_reach.items()]
    return _part_data(total.in_reach) | {"outOfReach": barred}


def pool_data(pool: Pool, members: Sequence[NodeOffer]) -> Json:
    return {"name": pool.value, "label": pool.label, "nodes": len(members)}


def _part_data(part: BatchCapacity) -> Json:
    return {"lendable": part.lendable, "batchRequested": part.requested, "batchUsed": part.used}


def _behind(why: str, part: BatchCapacity) -> str:
    taken = f", where batch pods request {cores(part.requested['cpu'])}" if part.requested["cpu"] else ""
    return f"{cores_and_memory(part.lendable)} on {count(part.nodes, 'node')} ({why}){taken}"


@dataclass(frozen=True, slots=True)
class _NodeRow:
    offer: NodeOffer
    state: str
    lendable: Lendable

    @property
    def barrier(self) -> str:
        return next(iter(self.lendable.out_of_reach), "")

    def severity(self) -> tuple[bool, float, str]:
        """The worst sorts first."""
        cpu = self.offer.offers.cpu
        return not isinstance(self.state, Problem), -(cpu.used or 0) / (cpu.capacity or 1), self.offer.node.name


def status_section(
    session: Session, node_offers: Sequence[NodeOffer], show_all: bool, wide: bool, pool_label: str
) -> Section:
    """The tables of pools and nodes in `status`."""
    rows = [_NodeRow(each, _state(session, each), total_lendable(session, [each])) for each in node_offers]
    pools = by_pool(node_offers, pool_label)
    total = total_lendable(session, node_offers)
    pool_totals = {pool: total_lendable(session, members) for pool, members in pools.items()}
    result = lendable_data(total) | {
        "pools": [pool_data(pool, pools[pool]) | lendable_data(each) for pool, each in pool_totals.items()],
        "nodes": [_node_data(row, pool_label) for row in rows],
    }
    if not rows:
        return Section(data=result)
    most = None if show_all else _ROWS
    lines = _node_lines(rows, total, most, wide)
    if len(pools) > 1:
        lines = paragraphs(_pool_lines(pools, pool_totals, most), lines)
    troubles = Counter(row.state for row in rows if row.state in _TROUBLES)
    return Section(lines, result, [f"{state} on {count(number, 'node')}" for state, number in sorted(troubles.items())])


def _node_lines(rows: Sequence[_NodeRow], total: Lendable, most: int | None, wide: bool) -> list[str]:
    worst = sorted(rows, key=_NodeRow.severity)[:most]
    groups = [[row.offer for row in rows], *([row.offer] for row in worst)]
    columns = {"NODE": ["total", *(row.offer.node.name for row in worst)]}
    columns |= _figures(groups, [total.in_reach, *(row.lendable.whole for row in worst)])
    if wide:
        columns["MEMORY"] = [_usage_cell(group, "memory") for group in groups]
        columns["BATCH PODS"] = [str(sum(each.offers.batch_pods for each in group)) for group in groups]
        for resource in BATCH:
            offers = [row.offer.offers.of(resource) for row in worst]
            columns[f"{resource.upper()} RULE"] = ["", *map(_rule, offers)]
    columns["STATE"] = [_left_out(total), *(row.state or row.barrier for row in worst)]
    return [*table(list(columns), zip(*columns.values(), strict=True)), *and_more(len(rows), most, "node")]


def _rule(terms: Offer) -> str:
    margin = f" - {100 * terms.margin / max(1, terms.capacity):.0f}%" if terms.margin else ""
    return f"{terms.threshold:g}%{margin} by {terms.policy}"


def _pool_lines(
    pools: Mapping[Pool, Sequence[NodeOffer]], lent: Mapping[Pool, Lendable], most: int | None
) -> list[str]:
    largest = list(pools)[:most]
    columns = {"POOL": list(map(str, largest)), "NODES": [f"{len(pools[pool]):,}" for pool in largest]}
    columns |= _figures([pools[pool] for pool in largest], [lent[pool].in_reach for pool in largest])
    columns["STATE"] = [_left_out(lent[pool]) for pool in largest]
    return [*table(list(columns), zip(*columns.values(), strict=True)), *and_more(len(pools), most, "pool")]


def _figures(groups: Sequence[Sequence[NodeOffer]], lent: Sequence[BatchCapacity]) -> dict[str, list[str]]:
    """The columns that both tables have."""
    return {
        "CPU: █ services ▒ batch": [_usage_cell(group, "cpu") for group in groups],
        "REQUESTED": [_requested_cell(group) for group in groups],
        "BATCH CPU": _requested_of_lendable(lent, "cpu"),
        "BATCH MEMORY": _requested_of_lendable(lent, "memory"),
    }


def _left_out(group: Lendable) -> str:
    nodes = sum(each.nodes for each in group.out_of_reach.values())
    return f"{count(nodes, 'node')} out of reach" if nodes else ""


def _state(session: Session, node_offer: NodeOffer) -> str:
    node, offers = node_offer.node, node_offer.offers
    if pressed := protection.state(node, protection.covered(session.pauses, node)):
        return Problem(pressed)
    if not node.ready:
        return Problem("not ready")
    if offers.cause:
        return Problem(offers.cause) if offers.cause in _TROUBLES else offers.cause.value
    if node.spec.unschedulable:
        return "cordoned"
    if offers.crowded:
        return "few pod slots"
    if offers.cpu.is_busy:
        return "busy"
    return "" if offers.cpu.has_room and offers.memory.has_room else "full"


def _usage_cell(group: Sequence[NodeOffer], resource: str) -> str:
    known = [each.offers.of(resource) for each in group if each.offers.of(resource).used is not None]
    if not known:
        return "unknown"
    capacity, used = sum(each.capacity for each in known), sum(each.used or 0 for each in known)
    batch = min(used, sum(each.batch_used for each in known))
    return f"{bar(capacity, used - batch, batch)} {percent(used, capacity)}"


def _requested_cell(group: Sequence[NodeOffer]) -> str:
    offers = [each.offers.cpu for each in group if each.offers.cause is not Withheld.NOT_ASSESSED]
    return percent(sum(each.requested for each in offers), sum(each.allocatable for each in offers))


def _requested_of_lendable(groups: Sequence[BatchCapacity], resource: str) -> list[str]:
    requested = [_text(resource, group.requested[resource]) for group in groups]
    of = [_text(resource, group.lendable[resource]) for group in groups]
    left, right = max(map(len, requested)), max(map(len, of))
    return [f"{part:>{left}} / {whole:>{right}}" for part, whole in zip(requested, of, strict=True)]


def _node_data(row: _NodeRow, pool_label: str) -> Json:
    node, offers = row.offer.node, row.offer.offers
    by_resource = {resource: offers.of(resource) for resource in BATCH}
    return {
        "name": node.name,
        "state": str(row.state),
        "lending": LENDING in node.labels,
        "batchPods": offers.batch_pods,
        "batchUsed": {resource: each.batch_used for resource, each in by_resource.items()},
        "fellBack": offers.fell_back,
        "crowded": offers.crowded,
        "vacating": vacate.recorded(node).reason,
        "batch": {
            resource: {
                "reclaimable": each.reclaimable,
                "published": row.offer.published(resource),
                "allocated": each.bound,
            }
            for resource, each in by_resource.items()
        },
        "native": {
            resource: {"capacity": each.capacity, "requested": each.requested, "used": each.used}
            for resource, each in by_resource.items()
        },
        "pool": pool_of(node.labels, pool_label).value,
        "outOfReach": row.barrier,
    }
