"""What nodes lend, as `status`, `explain` and the other commands show it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from coloc.admission import classify
from coloc.api import ApiError, Forbidden, NotFound
from coloc.api.decode import Listing
from coloc.capacity import offer, vacate
from coloc.capacity.offer import BatchCapacity, Lendable, Offer, Offers, Withheld, lendable
from coloc.capacity.vacate import Occupancy
from coloc.kube.autoscalers import NODE_POOL, NODE_POOLS, NodePool
from coloc.kube.kinds import NAMESPACES, PODS
from coloc.kube.nodes import Pool, pool_of
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import humanize
from coloc.names import BATCH, CLASS, LENDING
from coloc.usage.attribution import Attributor, NodePods, Window
from coloc.usage.metrics_api import MetricsApi
from coloc.usage.samples import Usage
from coloc_plugin.output import Problem, Section, bar, count, paragraphs, percent, progress_line, table, warn
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import protection

# What each node can lend: the controller's own offers while one is live, or else the same sum worked out here.


T = TypeVar("T")

_FEW_NODES = 10  # Up to here, a list for each node is cheaper than one of all pods.
_MOST_IN_ONE_CALL = 2000
_MANY_NODES = 50  # From here, usage takes long enough to be worth reading while the pods come in.


@dataclass(frozen=True, slots=True)
class NodeOffer:
    """A node, and what it can lend to batch pods."""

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
    if nodes and not (session.controller_is_live and any(recorded.values()) and session.config.capacity.enabled):
        return _worked_out(session, nodes, *(reading or with_usage(session, nodes, pods_by_node)))
    # A node that has only just joined has no offers yet, and lends nothing.
    return [NodeOffer(node, recorded[node.name] or _unknown(session, node)) for node in nodes]


def pods_by_node(session: Session, nodes: Sequence[Node]) -> dict[str, list[Pod]] | None:
    """The unfinished pods by node, or None without the permission."""

    def read() -> dict[str, list[Pod]]:
        selectors = [f"spec.nodeName={node.name}" for node in nodes] if len(nodes) <= _FEW_NODES else [""]
        found, last = defaultdict(list), Pod()
        for selector in selectors:
            for pod in with_progress(_pods(session, selector, len(nodes))):
                if not pod.finished:
                    found[pod.spec.node_name].append(last := _sharing(pod, last))
        return found

    return session.attempt("list pods in all namespaces", read)


def _sharing(pod: Pod, last: Pod) -> Pod:
    """Replicas are listed one after another, and their containers are half of their size."""
    spec = replace(pod.spec, containers=last.spec.containers)
    status = replace(pod.status, container_statuses=last.status.container_statuses)
    return Pod(pod.metadata, spec if spec == pod.spec else pod.spec, status if status == pod.status else pod.status)


def _pods(session: Session, selector: str, nodes: int) -> Iterator[Listing[Pod]]:
    # The server's cache spares etcd, but has no pages, and a call must end within the server's minute.
    return session.api.stream(PODS, fields=selector, cached=_MANY_NODES <= nodes <= _MOST_IN_ONE_CALL)


def batch_namespaces(session: Session) -> set[str]:
    found = session.attempt("list namespaces", lambda: session.api.list(NAMESPACES, labels=f"{CLASS}=batch"))
    return {namespace.name for namespace in found or ()}


def when_empty(session: Session, node: Node) -> Offers:
    """Good for what needs no reading: the budgets, and whether the node may lend at all."""
    return _calculate(session, node, [], Usage())


def with_usage(
    session: Session, nodes: Sequence[Node], read_pods: Callable[[Session, Sequence[Node]], T | None]
) -> tuple[T | None, Usage]:
    with ThreadPoolExecutor(1) as aside:
        early = aside.submit(_usage, session) if len(nodes) >= _MANY_NODES else None
        found = read_pods(session, nodes)
    if found is None:
        return None, Usage()
    return found, early.result() if early else _usage(session)


def _worked_out(
    session: Session, nodes: Sequence[Node], on_node: Mapping[str, Sequence[Pod]] | None, used: Usage
) -> list[NodeOffer]:
    if on_node is None:
        return [NodeOffer(node, _unknown(session, node)) for node in nodes]
    opted_in, config = batch_namespaces(session), session.config
    pools = _node_pools(session, nodes)
    found = []
    for node in nodes:
        slipped = [pod for pod in on_node[node.name] if classify.slipped(pod, opted_in, config.admission.exclude)]
        seen = Occupancy(node, on_node[node.name], pools.get(node.labels.get(NODE_POOL, "")))
        offers = _calculate(session, node, seen.pods, used, vacate.withheld(seen, config.capacity))
        found.append(NodeOffer(node, offers.with_slipped(slipped).with_fallen_back(seen.pods)))
    return found


def _node_pools(session: Session, nodes: Sequence[Node]) -> dict[str, NodePool]:
    """Only where the controller would read them too."""
    if not (session.config.capacity.karpenter.enabled and any(NODE_POOL in node.labels for node in nodes)):
        return {}
    try:
        pools = session.attempt("list nodepools.karpenter.sh", lambda: session.api.list(NODE_POOLS))
    except NotFound:
        return {}
    return {pool.name: pool for pool in pools or ()}


def _calculate(
    session: Session, node: Node, on_node: Sequence[Pod], usage: Usage, vacating: Withheld | None = None
) -> Offers:
    """With no history, the window holds this one reading."""
    attribution = Attributor().attribute(node, NodePods.of(on_node), usage)
    peaks = Window().add(attribution, now=0, length=session.config.usage.window)
    return offer.calculate(node, attribution, peaks, session.config.capacity, vacating)


def _unknown(session: Session, node: Node) -> Offers:
    return replace(when_empty(session, node), withheld=Withheld.NOT_ASSESSED.value)


def _usage(session: Session) -> Usage:
    source = MetricsApi(session.api)
    try:
        nodes, pods = source.nodes(), source.pods()
    except Forbidden:
        session.lacks("the permission to list nodes and pods in metrics.k8s.io")
    except NotFound:
        session.lacks("the metrics API (install metrics-server)")
    except ApiError as error:
        session.lacks(f"an answer from the metrics API ({error})")
    else:
        return Usage(nodes, pods, session.clock.now() - session.config.usage.stale_after)
    return Usage()


def with_progress(pods: Iterable[Listing[T]]) -> Iterator[T]:
    read = total = 0
    with progress_line() as show:
        for page in pods:
            yield from page.items
            read += len(page.items)
            total = read + page.remaining if page.remaining else total
            if total or not page.version:
                show(f"Reading pods: {read:,}" + (f" of {total:,}" if total else ""))


# Batch capacity in sum and by pool, as `status` and `report` both state it.


_IDLE = "that services reserve and leave idle"
_MOST_BARRIERS = 3


def of(session: Session, node_offers: Sequence[NodeOffer]) -> Lendable:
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


def sentences(session: Session, node_offers: Sequence[NodeOffer], subject: str = "coloc") -> list[str]:
    """The headline, and then what it leaves out."""
    if not any(each.assessed for each in node_offers):
        return ["How much could be lent is unknown."]
    total = of(session, node_offers)
    reached = total.in_reach
    if session.controller_state is ControllerState.RUNNING:
        requested, lent, used = (cores(each["cpu"]) for each in (reached.requested, reached.lendable, reached.used))
        headline = f"Batch pods request {requested} of the {lent} cores {_IDLE}, and use {used}."
    else:
        headline = f"{subject} could lend {both(reached.lendable)} {_IDLE}."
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


def both(amounts: Mapping[str, int]) -> str:
    return f"{cores(amounts['cpu'])} cores and {humanize('memory', amounts['memory'])}"


def data(total: Lendable) -> Json:
    barred = [{"behind": why, "nodes": part.nodes} | _part_data(part) for why, part in total.out_of_reach.items()]
    return _part_data(total.in_reach) | {"outOfReach": barred}


def pool_data(pool: Pool, members: Sequence[NodeOffer]) -> Json:
    return {"name": pool.value, "label": pool.label, "nodes": len(members)}


def _part_data(part: BatchCapacity) -> Json:
    return {"lendable": part.lendable, "batchRequested": part.requested, "batchUsed": part.used}


def _behind(why: str, part: BatchCapacity) -> str:
    taken = f", where batch pods request {cores(part.requested['cpu'])}" if part.requested["cpu"] else ""
    return f"{both(part.lendable)} on {count(part.nodes, 'node')} ({why}){taken}"


# The tables of pools and nodes in `status`.


ROWS = 10
_TROUBLES = (Withheld.NO_USAGE, Withheld.STALE_USAGE, Withheld.BAD_ANNOTATION)


def section(
    session: Session, node_offers: Sequence[NodeOffer], show_all: bool, wide: bool, pool_label: str = ""
) -> Section:
    states = {node_offer.node.name: _state(session, node_offer) for node_offer in node_offers}
    pools = by_pool(node_offers, pool_label)
    total = of(session, node_offers)
    pool_totals = {pool: of(session, members) for pool, members in pools.items()}
    by_node = {each.node.name: of(session, [each]) for each in node_offers}
    result = data(total) | {
        "pools": [pool_data(pool, pools[pool]) | data(each) for pool, each in pool_totals.items()],
        "nodes": [
            _data(each, states[each.node.name])
            | {"pool": pool_of(each.node.labels, pool_label).value, "outOfReach": _barrier(by_node[each.node.name])}
            for each in node_offers
        ],
    }
    if not node_offers:
        return Section(data=result)

    def severity(node_offer: NodeOffer) -> tuple[bool, float, str]:
        cpu = node_offer.offers.cpu
        return (
            not isinstance(states[node_offer.node.name], Problem),
            -(cpu.used or 0) / (cpu.capacity or 1),
            node_offer.node.name,
        )

    worst = sorted(node_offers, key=severity)[: None if show_all else ROWS]
    groups = [node_offers, *([node_offer] for node_offer in worst)]
    own = [by_node[node_offer.node.name] for node_offer in worst]
    loans = [total.in_reach, *(each.whole for each in own)]
    columns: dict[str, Sequence[str]] = {
        "NODE": ["total", *(node_offer.node.name for node_offer in worst)],
        "CPU: █ services ▒ batch": [_usage_cell(group, "cpu") for group in groups],
        "REQUESTED": [_requested(group, "cpu") for group in groups],
        "BATCH CPU": _requested_of_lendable(loans, "cpu"),
        "BATCH MEMORY": _requested_of_lendable(loans, "memory"),
    }
    if wide:
        columns["MEMORY"] = [_usage_cell(group, "memory") for group in groups]
        columns["BATCH PODS"] = [str(sum(node_offer.offers.batch_pods for node_offer in group)) for group in groups]
        for resource in BATCH:
            offers = [node_offer.offers.of(resource) for node_offer in worst]
            columns[f"{resource.upper()} RULE"] = ["", *(f"{each.threshold:g}% by {each.policy}" for each in offers)]
    columns["STATE"] = [
        _left_out(total),
        *(states[each.node.name] or _barrier(by_node[each.node.name]) for each in worst),
    ]
    lines = table(list(columns), zip(*columns.values(), strict=True))
    if hidden := len(node_offers) - len(worst):
        lines.append(f"and {count(hidden, 'more node')}; --all shows them")
    if len(pools) > 1:
        lines = paragraphs(_pool_lines(pools, pool_totals, show_all), lines)
    troubles = Counter(state for state in states.values() if state in _TROUBLES)
    return Section(lines, result, [f"{state} on {count(number, 'node')}" for state, number in sorted(troubles.items())])


def _pool_lines(pools: Mapping[Pool, Sequence[NodeOffer]], lent: Mapping[Pool, Lendable], show_all: bool) -> list[str]:
    largest = list(pools)[: None if show_all else ROWS]
    loans = [lent[pool].in_reach for pool in largest]
    columns = {
        "POOL": list(map(str, largest)),
        "NODES": [f"{len(pools[pool]):,}" for pool in largest],
        "CPU: █ services ▒ batch": [_usage_cell(pools[pool], "cpu") for pool in largest],
        "REQUESTED": [_requested(pools[pool], "cpu") for pool in largest],
        "BATCH CPU": _requested_of_lendable(loans, "cpu"),
        "BATCH MEMORY": _requested_of_lendable(loans, "memory"),
        "STATE": [_left_out(lent[pool]) for pool in largest],
    }
    lines = table(list(columns), zip(*columns.values(), strict=True))
    hidden = len(pools) - len(largest)
    return [*lines, f"and {count(hidden, 'more pool')}; --all shows them"] if hidden else lines


def _barrier(node: Lendable) -> str:
    return next(iter(node.out_of_reach), "")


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
    return "" if offers.cpu.has_room and offers.memory.has_room else "full"


def _offers(group: Sequence[NodeOffer], resource: str) -> list[Offer]:
    return [node_offer.offers.of(resource) for node_offer in group]


def _usage_cell(group: Sequence[NodeOffer], resource: str) -> str:
    known = [each for each in _offers(group, resource) if each.used is not None]
    if not known:
        return "unknown"
    capacity, used = sum(each.capacity for each in known), sum(each.used or 0 for each in known)
    batch = min(used, sum(each.batch_used for each in known))
    return f"{bar(capacity, used - batch, batch)} {percent(used, capacity)}"


def _requested(group: Sequence[NodeOffer], resource: str) -> str:
    offers = _offers(
        [node_offer for node_offer in group if node_offer.offers.cause is not Withheld.NOT_ASSESSED], resource
    )
    return percent(sum(each.requested for each in offers), sum(each.allocatable for each in offers))


def _requested_of_lendable(groups: Sequence[BatchCapacity], resource: str) -> list[str]:
    def text(value: int) -> str:
        return cores(value) if resource == "cpu" else humanize(resource, value)

    requested = [text(group.requested[resource]) for group in groups]
    of = [text(group.lendable[resource]) for group in groups]
    left, right = max(map(len, requested)), max(map(len, of))
    return [f"{part:>{left}} / {whole:>{right}}" for part, whole in zip(requested, of, strict=True)]


def _data(node_offer: NodeOffer, state: str) -> Json:
    offers = {resource: node_offer.offers.of(resource) for resource in BATCH}
    return {
        "name": node_offer.node.name,
        "state": str(state),
        "lending": LENDING in node_offer.node.labels,
        "batchPods": node_offer.offers.batch_pods,
        "batchUsed": {resource: each.batch_used for resource, each in offers.items()},
        "fellBack": node_offer.offers.fell_back,
        "crowded": node_offer.offers.crowded,
        "vacating": vacate.recorded(node_offer.node).reason,
        "batch": {
            resource: {
                "reclaimable": each.reclaimable,
                "published": node_offer.published(resource),
                "allocated": each.bound,
            }
            for resource, each in offers.items()
        },
        "native": {
            resource: {"capacity": each.capacity, "requested": each.requested, "used": each.used}
            for resource, each in offers.items()
        },
    }
