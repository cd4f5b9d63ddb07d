"""The sum behind a node's figure."""

from collections.abc import Iterator, Sequence

import msgspec

from coloc.capacity import advertised, offer
from coloc.capacity.offer import Offer, Withheld
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import amount, shown
from coloc.names import BATCH, LENDING, PRESSURE
from coloc.protection import node_state
from coloc_plugin.output import Problem, Section, count, table
from coloc_plugin.session import Session
from coloc_plugin.views import pause, protection
from coloc_plugin.views.capacity import reads, vacating
from coloc_plugin.views.capacity.reads import NodeOffer

_AS_INTENDED = (Withheld.UNSUPPORTED, Withheld.NO_SERVICES, Withheld.VACATING, Withheld.DESTINATION)


def sections(session: Session, node: Node) -> list[Section]:
    [node_offer] = reads.node_offers(session, [node])
    by_node = reads.pods_by_node(session, [node])
    on_node = by_node[node.name] if by_node is not None else []
    fixed = _fixed(node, on_node) if by_node is not None else Section()
    data = {"terms": msgspec.to_builtins(node_offer.offers), "node": _data(session, node_offer)}
    headline = Section(list(_headline(session, node_offer)), data)
    return [
        headline,
        vacating.section(session, node_offer, on_node),
        pause.section(session, node),
        _sum(node_offer),
        fixed,
        protection.node(session, node, on_node),
    ]


def why_closed(node_offer: NodeOffer, paused: bool = False) -> str:
    """Why a node lacks the label that batch pods need."""
    pressure = node_state.read(node_offer.node).pressure
    if paused or (pressure and pressure.paused):
        return "paused"
    if PRESSURE in node_offer.node.annotations:
        return "a service waits" if pressure and pressure.waiting else "under pressure"
    if node_offer.offers.withheld:
        return node_offer.offers.withheld
    if node_offer.offers.crowded:
        return "few pod slots are free"
    for resource in BATCH:
        if not node_offer.offers.of(resource).has_room:
            return f"no {resource} to spare"
    return "its batch capacity is being lowered"


def free_of(free: int, total: int, resource: str) -> str:
    return f"{shown(resource, max(0, free))} of {shown(resource, total)} {'is' if free == 1 else 'are'} free"


def _data(session: Session, node_offer: NodeOffer) -> Json:
    node, offers, state = node_offer.node, node_offer.offers, session.controller_state

    def figures(resource: str) -> Json:
        terms = offers.of(resource)
        shown_terms = ("capacity", "threshold", "budget", "system", "services", "policy", "reclaimable")
        sums = {term: getattr(terms, term) for term in shown_terms}
        return sums | {"allocated": terms.bound, "published": node_offer.published(resource)}

    closed = None
    if LENDING not in node.labels:
        idle = session.controller_is_idle and not offers.withheld
        closed = f"the controller is {state}" if idle else why_closed(node_offer, pause.covered(session.pauses, node))
    return {
        "name": node.name,
        "open": closed is None,
        "closedBecause": closed,
        "batchPods": offers.batch_pods,
        "fellBack": offers.fell_back,
        "offer": None if offers.cause is Withheld.NOT_ASSESSED else {resource: figures(resource) for resource in BATCH},
    }


def _headline(session: Session, node_offer: NodeOffer) -> Iterator[str]:
    node, offers, state = node_offer.node, node_offer.offers, session.controller_state
    lent = f"{offers.cpu.reclaimable / 1000:.1f} cores and {shown('memory', offers.memory.reclaimable)}"
    if offers.cause is Withheld.NOT_ASSESSED:
        yield f"What node/{node.name} can lend is not known."
    elif offers.withheld:
        line = f"node/{node.name} lends nothing: {offers.withheld}."
        yield line if offers.cause in _AS_INTENDED else Problem(line)
    elif session.controller_is_idle:
        yield f"node/{node.name} could lend {lent}, but the controller is {state}."
    else:
        yield f"node/{node.name} can lend {lent}, and runs {count(offers.batch_pods, 'batch pod')}."
        if LENDING not in node.labels:
            yield Problem(f"It takes no new batch pods: {why_closed(node_offer, pause.covered(session.pauses, node))}.")
        if offers.cpu.ceiling is not None or offers.memory.ceiling is not None:
            yield "A new leader does not raise the capacity that it found until it has seen a whole usage window."
    if offers.crowded:
        spare = offer.spare_slots(node, session.config.capacity)
        yield f"By capacity.sparePodSlots, it keeps its last {count(spare, 'pod slot')} for services."
    if offers.fell_back:
        yield f"It runs {count(offers.fell_back, 'ordinary pod')} that fell back."


def _sum(node_offer: NodeOffer) -> Section:
    if node_offer.offers.cause is Withheld.NOT_ASSESSED:
        return Section()

    def column(resource: str, terms: Offer) -> list[str]:
        def text(value: int) -> str:
            return f"{value / 1000:.2f}" if resource == "cpu" else shown(resource, value)

        return [
            text(terms.capacity),
            f"{text(terms.budget)} ({terms.threshold:g}%)",
            text(terms.system),
            f"{text(terms.services)} (by {terms.policy})",
            *map(text, (terms.reclaimable, terms.bound, node_offer.published(resource))),
        ]

    labels = ["capacity", "  up to the threshold", "- system", "- services", "= reclaimable", "allocated", "published"]
    columns = (column(resource, node_offer.offers.of(resource)) for resource in BATCH)
    return Section(table(("TERM", "CPU", "MEMORY"), zip(labels, *columns, strict=True)))


def _fixed(node: Node, on_node: Sequence[Pod]) -> Section:
    try:
        promised = advertised.read(node)
    except BadInput as error:
        return Section([Problem(str(error))])
    used = pods.total_requests(on_node)
    lines, data = [], {}
    for name, number in sorted(promised.items()):
        present = amount(name, node.status.allocatable.get(name, "0"))
        lost = "" if present == number else f"; {number} are advertised, which a running controller restores"
        lines.append(f"{name}: {free_of(present - used.get(name, 0), present, name)}{lost}.")
        data[name] = {"advertised": number, "allocatable": present, "used": used.get(name, 0)}
    return Section(lines, {"advertised": data})
