"""The table of nodes in `status`."""

from collections import Counter
from collections.abc import Sequence

from coloc.capacity import vacate
from coloc.capacity.offer import Offer, Withheld
from coloc.kube.objects import Json
from coloc.kube.quantity import shown
from coloc.names import BATCH, LENDING
from coloc_plugin.output import Problem, Section, bar, count, percent, table
from coloc_plugin.session import ControllerState, Session
from coloc_plugin.views import pause, protection
from coloc_plugin.views.capacity.reads import NodeOffer

ROWS = 10
_TROUBLES = (Withheld.NO_USAGE, Withheld.STALE_USAGE, Withheld.BAD_ANNOTATION)


def section(session: Session, node_offers: Sequence[NodeOffer], show_all: bool, wide: bool) -> Section:
    lending = session.controller_state is ControllerState.RUNNING
    states = {node_offer.node.name: _state(session, node_offer) for node_offer in node_offers}
    data = {"nodes": [_data(node_offer, states[node_offer.node.name]) for node_offer in node_offers]}
    if not node_offers:
        return Section(data=data)

    def severity(node_offer: NodeOffer) -> tuple[bool, float, str]:
        cpu = node_offer.offers.cpu
        return (
            not isinstance(states[node_offer.node.name], Problem),
            -(cpu.used or 0) / (cpu.capacity or 1),
            node_offer.node.name,
        )

    worst = sorted(node_offers, key=severity)[: None if show_all else ROWS]
    groups = [node_offers, *([node_offer] for node_offer in worst)]
    columns: dict[str, Sequence[str]] = {
        "NODE": ["total", *(node_offer.node.name for node_offer in worst)],
        "CPU: █ services ▒ batch": [_usage(group, "cpu") for group in groups],
        "REQUESTED": [_requested(group, "cpu") for group in groups],
        "BATCH CPU": _allocated_of_total(groups, "cpu", lending),
        "BATCH MEMORY": _allocated_of_total(groups, "memory", lending),
    }
    if wide:
        columns["MEMORY"] = [_usage(group, "memory") for group in groups]
        columns["BATCH PODS"] = [str(sum(node_offer.offers.batch_pods for node_offer in group)) for group in groups]
        for resource in BATCH:
            offers = [node_offer.offers.of(resource) for node_offer in worst]
            columns[f"{resource.upper()} RULE"] = ["", *(f"{each.threshold:g}% by {each.policy}" for each in offers)]
    columns["STATE"] = ["", *(states[node_offer.node.name] for node_offer in worst)]
    lines = table(list(columns), zip(*columns.values(), strict=True))
    if hidden := len(node_offers) - len(worst):
        lines.append(f"and {count(hidden, 'more node')}; --all shows them")
    troubles = Counter(state for state in states.values() if state in _TROUBLES)
    return Section(lines, data, [f"{state} on {count(number, 'node')}" for state, number in sorted(troubles.items())])


def _state(session: Session, node_offer: NodeOffer) -> str:
    node, offers = node_offer.node, node_offer.offers
    if pressed := protection.state(node, pause.covered(session.pauses, node)):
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


def _usage(group: Sequence[NodeOffer], resource: str) -> str:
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


def _allocated_of_total(groups: Sequence[Sequence[NodeOffer]], resource: str, lending: bool) -> list[str]:
    """Allocated over published; or over reclaimable, while nothing keeps the published figure true."""

    def text(value: int) -> str:
        return f"{value / 1000:.1f}" if resource == "cpu" else shown(resource, value)

    used = [text(sum(each.bound for each in _offers(group, resource))) for group in groups]
    of = [
        text(sum(each.published(resource) if lending else each.offers.of(resource).reclaimable for each in group))
        for group in groups
    ]
    left, right = max(map(len, used)), max(map(len, of))
    return [f"{part:>{left}} / {whole:>{right}}" for part, whole in zip(used, of, strict=True)]


def _data(node_offer: NodeOffer, state: str) -> Json:
    offers = {resource: node_offer.offers.of(resource) for resource in BATCH}
    return {
        "name": node_offer.node.name,
        "state": str(state),
        "lending": LENDING in node_offer.node.labels,
        "batchPods": node_offer.offers.batch_pods,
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
