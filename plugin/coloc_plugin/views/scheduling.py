"""What `explain` says of a node, and of why no node has room for a pod."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

import msgspec

from coloc.api import client
from coloc.capacity import margin, offer, publish, vacate
from coloc.capacity.offer import Offer, Offers, Withheld
from coloc.capacity.vacate import Occupancy, VacateReason
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import Amounts, Duration, amount, amounts, humanize
from coloc.kube.scheduling import Constraints, Rule
from coloc.kube.storage import Mounts
from coloc.names import BATCH, LENDING, PRESSURE, VACATE
from coloc.protection import state
from coloc_plugin.output import Problem, Section, count, first_few, table
from coloc_plugin.session import Session
from coloc_plugin.views import capacity, protection
from coloc_plugin.views.capacity import NodeOffer
from coloc_plugin.views.pods import runs_once

_NEVER_LEND = (Withheld.NOT_SELECTED, Withheld.UNSUPPORTED)
_MOST_OBSTACLES = 4

_AS_INTENDED = (Withheld.UNSUPPORTED, Withheld.NO_SERVICES, Withheld.VACATING, Withheld.DESTINATION)

_WITHOUT_NODES = (
    "It starts only on a node that lends enough idle capacity. Of a node that lends too little, the scheduler says"
    ' "Insufficient coloc.dev/batch-". Of one that is paused, under pressure or vacating: "missing required label".'
)


def sections(session: Session, node: Node) -> list[Section]:
    [node_offer] = capacity.node_offers(session, [node])
    by_node = session.cluster.pods_by_node([node])
    on_node = by_node[node.name] if by_node is not None else []
    fixed = _fixed(node, on_node) if by_node is not None else Section()
    data = {"terms": msgspec.to_builtins(node_offer.offers), "node": _data(session, node_offer)}
    headline = Section(list(_headline(session, node_offer)), data)
    return [
        headline,
        _vacating(session, node_offer, on_node),
        protection.pause_section(session, node),
        _sum(node_offer),
        Section(list(_margin(session, node_offer.offers))),
        fixed,
        protection.node(session, node, on_node),
    ]


def obstacles(session: Session, pod: Pod) -> Iterator[str]:
    """Why the scheduler finds no node for it. For a batch pod, only the nodes that it can use count."""
    nodes = session.cluster.nodes(cached=True)
    usable = [node for node in nodes or () if node.ready and not node.spec.unschedulable]
    if pods.is_batch(pod):
        if usable:
            lines, usable = _survey(session, pod, usable)
            yield from lines
        if nodes is None:
            yield _WITHOUT_NODES
        yield from protection.pause_section(session).lines
        if session.controller_is_idle:
            yield f"The controller is {session.controller_state}, so nothing keeps batch capacity on the nodes."
        elif closed := [node for node in usable if LENDING not in node.labels]:
            reasons = Counter(why_closed(session, each) for each in capacity.node_offers(session, closed))
            for why, number in reasons.most_common(4):
                yield f"{count(number, 'node')} closed to batch pods: {why}."
            usable = [node for node in usable if LENDING in node.labels]
    if usable:
        yield from _shortages(session, pod, usable)
    if message := pods.scheduler_message(pod):
        yield f"The scheduler says: {message}"


def _survey(session: Session, pod: Pod, nodes: Sequence[Node]) -> tuple[list[str], list[Node]]:
    """What keeps a batch pod from nodes, and the nodes on which it may yet find room."""
    constraints, needs = demands(session, pod)
    reachable = []
    barred = defaultdict(list)  # Nodes with room for it, by what keeps it away.
    for node in nodes:
        if not constraints.obstacle(node):
            reachable.append(node)
        elif LENDING in node.labels and has_room(node, needs):
            barred[_obstacle(node, constraints)].append(node.name)
    hopeless = list(_too_large(session, needs, reachable))
    lines: list[str] = [*map(Problem, hopeless)]
    for why, names in sorted(barred.items(), key=lambda each: -len(each[1]))[:_MOST_OBSTACLES]:
        lines.append(f"It is kept from idle capacity on {count(len(names), 'node')} ({first_few(names)}) by {why}.")
    return lines, [] if hopeless else reachable


def demands(session: Session, pod: Pod) -> tuple[Constraints, Amounts]:
    """Where a batch pod can run, and the CPU and memory that it would borrow there."""
    mounts = partial(Mounts, partial(client.find, session.api), pod.namespace, pod.spec.volumes)
    volumes = session.cluster.attempt("get its claims and their volumes", lambda: mounts().node_affinity) or []
    requests = pods.requests(pod)
    return Constraints.of(pod.spec, volumes), {resource: requests.get(name, 0) for resource, name in BATCH.items()}


def lends_ever(session: Session, node: Node, needs: Amounts) -> bool:
    """Whether it would lend that much with nothing else on it."""
    offers = capacity.when_empty(session, node)
    return offers.cause not in _NEVER_LEND and all(need <= offers.of(r).budget for r, need in needs.items())


def has_room(node: Node, needs: Amounts) -> bool:
    """Whether it is open or not."""
    offers = offer.recorded(node)
    if offers is None:
        return False
    return all(need <= (offer.published(node, r) or 0) - offers.of(r).bound for r, need in needs.items())


def _obstacle(node: Node, constraints: Constraints) -> str:
    """Taints are named only where tolerating them would be enough."""
    if mismatch := constraints.mismatch(node):
        return "the place of its volumes" if mismatch.rule is Rule.VOLUMES else "its node selector or affinity"
    untolerated = constraints.untolerated(node.spec.taints)
    taints = [f"{taint.key}{'=' if taint.value else ''}{taint.value}:{taint.effect}" for taint in untolerated]
    return f"the taint{'s' if len(taints) > 1 else ''} {' and '.join(taints)}"


def _too_large(session: Session, needs: Amounts, reachable: Sequence[Node]) -> Iterator[str]:
    if not reachable:
        yield "It can reach no node that takes new pods."
        return
    if any(lends_ever(session, node, needs) for node in reachable):
        return
    empty = {node.name: capacity.when_empty(session, node) for node in reachable}
    lenders = {name: offers for name, offers in empty.items() if offers.cause not in _NEVER_LEND}
    if not lenders:
        causes = sorted({offers.withheld for offers in empty.values()})
        yield f"No node that it can reach ever lends: each is {' or '.join(causes)}."
        return
    yield "It is larger than any node that it can reach could ever lend."
    for resource, need in needs.items():
        name = max(lenders, key=lambda each: lenders[each].of(resource).budget)
        most = lenders[name].of(resource)
        if need > most.budget:
            yield (
                f"It needs {humanize(resource, need)} of {resource}. With nothing else on it, "
                f"{name} would lend the most: {humanize(resource, most.budget)}, "
                f"which is {most.threshold:g}% of {humanize(resource, most.capacity)}."
            )


def _vacating(session: Session, node_offer: NodeOffer, on_node: Sequence[Pod]) -> Section:
    seen, now = Occupancy(node_offer.node, on_node, runs_once=runs_once(session)), session.clock.now()
    record, cause = seen.record, node_offer.offers.cause
    lines = []
    if record.reason:
        lines.append(f"It has been closed for {_span(now - record.since)}: {record.reason.sentence}.")
        lines += _departures(session, seen, now)
    elif cause in (Withheld.NO_SERVICES, Withheld.VACATING):  # Only a node with batch pods has a record.
        reason = VacateReason.NO_SERVICES if cause is Withheld.NO_SERVICES else VacateReason.MARKED
        lines.append(f"It is closed: {reason.sentence}.")
    if lines:
        lines.append("To have it lend whatever an autoscaler makes of it, select it with capacity.neverVacate.")
    elif record.blocked:
        lines.append(f"It has drifted, but is not vacated, since {record.blocked}.")
    if record.failures:
        again = f" The next is not for {_span(record.retry_at - now)}." if now < record.retry_at else ""
        lines.append(f"Karpenter did not take it in {count(record.failures, 'earlier attempt')} to vacate it.{again}")
    return Section(lines, {"vacate": msgspec.to_builtins(record)} if VACATE in seen.node.annotations else {})


def _departures(session: Session, seen: Occupancy, now: float) -> Iterator[str]:
    record, config = seen.record, session.config.capacity
    if not seen.batch:
        return
    if session.controller_is_idle:
        yield f"The controller is {session.controller_state}, so its batch pods stay."
        return
    deadline = record.since + config.vacate_after
    if record.blocked:
        yield Problem(f"Its batch pods stay, since {record.blocked}.")
    elif leaving := vacate.departures(seen, record, config, now):
        yield f"coloc is evicting {count(len(leaving), 'batch pod')}."
    elif later := vacate.departures(seen, record, config, max(now, deadline)):
        yield f"In {_span(deadline - now)}, coloc evicts {count(len(later), 'batch pod')}, if still running."
    else:
        yield "Its batch pods stay."


def _span(seconds: float) -> Duration:
    return Duration(max(0, math.ceil(seconds)))


def why_closed(session: Session, node_offer: NodeOffer) -> str:
    """Why a node lacks the label that batch pods need."""
    pressure = state.read(node_offer.node).pressure
    if protection.covered(session.pauses, node_offer.node) or (pressure and pressure.paused):
        return "paused"
    if PRESSURE in node_offer.node.annotations:
        return "a service waits" if pressure and pressure.waiting else "under pressure"
    if node_offer.offers.withheld:
        return node_offer.offers.withheld
    if node_offer.offers.crowded:
        return "few pod slots are free"
    if node_offer.offers.cpu.is_busy:
        return "its services are busy"
    for resource in BATCH:
        if not node_offer.offers.of(resource).has_room:
            return f"no {resource} to spare"
    return "its batch capacity is being lowered"


def _free_of(free: int, total: int, resource: str) -> str:
    return f"{humanize(resource, max(0, free))} of {humanize(resource, total)} {'is' if free == 1 else 'are'} free"


def _data(session: Session, node_offer: NodeOffer) -> Json:
    node, offers, state = node_offer.node, node_offer.offers, session.controller_state

    def figures(resource: str) -> Json:
        terms = offers.of(resource)
        shown_terms = ("capacity", "threshold", "budget", "system", "services", "margin", "policy", "reclaimable")
        sums = {term: getattr(terms, term) for term in shown_terms}
        return sums | {"allocated": terms.bound, "published": node_offer.published(resource)}

    closed = None
    if LENDING not in node.labels:
        idle = session.controller_is_idle and not offers.withheld
        closed = f"the controller is {state}" if idle else why_closed(session, node_offer)
    return {
        "name": node.name,
        "open": closed is None,
        "closedBecause": closed,
        "batchPods": offers.batch_pods,
        "fellBack": offers.fell_back,
        "marginFrom": offers.margin_from or None,
        "offer": None if offers.cause is Withheld.NOT_ASSESSED else {resource: figures(resource) for resource in BATCH},
    }


def _headline(session: Session, node_offer: NodeOffer) -> Iterator[str]:
    node, offers, state = node_offer.node, node_offer.offers, session.controller_state
    lent = f"{offers.cpu.reclaimable / 1000:.1f} cores and {humanize('memory', offers.memory.reclaimable)}"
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
            yield Problem(f"It takes no new batch pods: {why_closed(session, node_offer)}.")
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
            return f"{value / 1000:.2f}" if resource == "cpu" else humanize(resource, value)

        return [
            text(terms.capacity),
            f"{text(terms.budget)} ({terms.threshold:g}%)",
            text(terms.system),
            f"{text(terms.services)} (by {terms.policy})",
            *map(text, (terms.margin, terms.reclaimable, terms.bound, node_offer.published(resource))),
        ]

    taken = "- system", "- services", "- margin"
    labels = ["capacity", "  up to the threshold", *taken, "= reclaimable", "allocated", "published"]
    columns = (column(resource, node_offer.offers.of(resource)) for resource in BATCH)
    return Section(table(("TERM", "CPU", "MEMORY"), zip(labels, *columns, strict=True)))


def _margin(session: Session, offers: Offers) -> Iterator[str]:
    cpu, memory, learned = offers.cpu, offers.memory, offers.learned
    if offers.withheld:
        return
    if cpu.is_busy:
        busy = f"{cpu.busy_at / max(1, cpu.capacity):.0%} of its CPU"
        yield f"It lends no CPU while system and services use {busy} or more, since batch pods would slow them."
    within = session.config.capacity.rise_within
    if offers.margin_from == "node":
        rise = humanize("memory", margin.shown([learned]).rise * memory.capacity // 1000)
        yield (
            f"The margin is its own: over the last {Duration(max(1, len(learned.rises)) * within)}, its services' "
            f"memory has risen by {rise} within {within}. "
            "It keeps room for that above their recent low, and at least 1% of the node."
        )
    elif offers.margin_from == "pool":
        seen = Duration(learned.unchanged_for * within) if learned.unchanged_for else f"under {within}"
        yield f"The margin is its pool's, since it has seen its present services for only {seen}."
    elif offers.margin_from:
        day = Duration(margin.HOURS * within)
        yield f"The margin is a cautious default. It gives way to a learned one over coloc's first {day} in the pool."
    if memory.beyond_requests:
        yield f"It includes the {humanize('memory', memory.beyond_requests)} that batch pods use beyond their requests."


def _fixed(node: Node, on_node: Sequence[Pod]) -> Section:
    try:
        promised = publish.advertised(node)
    except BadInput as error:
        return Section([Problem(str(error))])
    used = pods.total_requests(on_node)
    lines, data = [], {}
    for name, number in sorted(promised.items()):
        present = amount(name, node.status.allocatable.get(name, "0"))
        lost = "" if present == number else f"; {number} are advertised, which a running controller restores"
        lines.append(f"{name}: {_free_of(present - used.get(name, 0), present, name)}{lost}.")
        data[name] = {"advertised": number, "allocatable": present, "used": used.get(name, 0)}
    return Section(lines, {"advertised": data})


def _shortages(session: Session, pod: Pod, nodes: Sequence[Node]) -> Iterator[str]:
    needs = {name: value for name, value in pods.requests(pod).items() if value}
    if unknown := [name for name in needs if not any(name in node.status.allocatable for node in nodes)]:
        yield from (f"It needs {humanize(name, needs[name])} of {name}, which no node has." for name in unknown)
        return
    nodes = [node for node in nodes if needs.keys() <= node.status.allocatable.keys()]
    allocated = _allocated(session, nodes, needs)
    if not allocated:
        return
    totals = {node.name: amounts(node.status.allocatable) for node in nodes}
    free = {node: {name: totals[node][name] - allocated[node].get(name, 0) for name in needs} for node in totals}
    best = {name: max(free, key=lambda node: free[node][name]) for name in needs}
    short = {name: node for name, node in best.items() if free[node][name] < needs[name]}
    for name, node in short.items():
        most_free = _free_of(free[node][name], totals[node][name], name)
        yield f"It needs {humanize(name, needs[name])} of {name}. On {node}, which has the most, {most_free}."
    if not short and not any(all(left[name] >= needs[name] for name in needs) for left in free.values()):
        yield "Each resource that it needs is free somewhere, but no node has them all."


def _allocated(session: Session, nodes: Sequence[Node], needs: Amounts) -> dict[str, Amounts]:
    if needs.keys() <= set(BATCH.values()) and session.controller_is_live:  # The nodes say it; no pod need be listed.
        node_offers = capacity.node_offers(session, nodes)
        return {each.node.name: {BATCH[r]: each.offers.of(r).bound for r in BATCH} for each in node_offers}
    on_node = session.cluster.pods_by_node(nodes)
    return {} if on_node is None else {node.name: pods.total_requests(on_node[node.name]) for node in nodes}
