"""The table of nodes in `status`."""

from collections import Counter
from collections.abc import Sequence

from coloc.capacity.offer import Offer, Withheld
from coloc.kube.objects import Json
from coloc.kube.quantity import shown
from coloc.names import BATCH, LENDING
from coloc_plugin.output import Problem, Section, bar, count, percent, table
from coloc_plugin.session import Session
from coloc_plugin.views import protection
from coloc_plugin.views.capacity.reads import NodeOffer

ROWS = 10
_TROUBLES = (Withheld.NO_USAGE, Withheld.STALE_USAGE, Withheld.BAD_ANNOTATION)


def section(session: Session, lenders: Sequence[NodeOffer], show_all: bool, wide: bool) -> Section:
    lending = session.controller_state == "running"
    states = {lender.node.name: _state(lender) for lender in lenders}
    data = {"nodes": [_data(lender, states[lender.node.name]) for lender in lenders]}
    if not lenders:
        return Section(data=data)

    def severity(lender: NodeOffer) -> tuple[bool, float, str]:
        cpu = lender.offers.cpu
        return (
            not isinstance(states[lender.node.name], Problem),
            -(cpu.used or 0) / (cpu.capacity or 1),
            lender.node.name,
        )

    worst = sorted(lenders, key=severity)[: None if show_all else ROWS]
    groups = [lenders, *([lender] for lender in worst)]
    columns: dict[str, Sequence[str]] = {
        "NODE": ["total", *(lender.node.name for lender in worst)],
        "CPU: █ services ▒ batch": [_usage(group, "cpu") for group in groups],
        "REQUESTED": [_requested(group, "cpu") for group in groups],
        "BATCH CPU": _lent(groups, "cpu", lending),
        "BATCH MEMORY": _lent(groups, "memory", lending),
    }
    if wide:
        columns["MEMORY"] = [_usage(group, "memory") for group in groups]
        columns["BATCH PODS"] = [str(sum(lender.offers.batch_pods for lender in group)) for group in groups]
        for resource in BATCH:
            offers = [lender.offers.of(resource) for lender in worst]
            columns[f"{resource.upper()} RULE"] = ["", *(f"{each.threshold:g}% by {each.policy}" for each in offers)]
    columns["STATE"] = ["", *(states[lender.node.name] for lender in worst)]
    lines = table(list(columns), zip(*columns.values(), strict=True))
    if hidden := len(lenders) - len(worst):
        lines.append(f"and {count(hidden, 'more node')}; --all shows them")
    troubles = Counter(state for state in states.values() if state in _TROUBLES)
    return Section(lines, data, [f"{state} on {count(number, 'node')}" for state, number in sorted(troubles.items())])


def _state(lender: NodeOffer) -> str:
    node, offers = lender.node, lender.offers
    if pressed := protection.state(node):
        return Problem(pressed)
    if not node.ready:
        return Problem("not ready")
    if offers.cause:
        return Problem(offers.cause) if offers.cause in _TROUBLES else offers.cause.value
    if node.spec.unschedulable:
        return "cordoned"
    return "" if offers.cpu.has_room and offers.memory.has_room else "full"


def _offers(group: Sequence[NodeOffer], resource: str) -> list[Offer]:
    return [lender.offers.of(resource) for lender in group]


def _usage(group: Sequence[NodeOffer], resource: str) -> str:
    known = [each for each in _offers(group, resource) if each.used is not None]
    if not known:
        return "unknown"
    capacity, used = sum(each.capacity for each in known), sum(each.used or 0 for each in known)
    batch = min(used, sum(each.batch_used for each in known))
    return f"{bar(capacity, used - batch, batch)} {percent(used, capacity)}"


def _requested(group: Sequence[NodeOffer], resource: str) -> str:
    offers = _offers([lender for lender in group if lender.offers.cause is not Withheld.NOT_ASSESSED], resource)
    return percent(sum(each.requested for each in offers), sum(each.allocatable for each in offers))


def _lent(groups: Sequence[Sequence[NodeOffer]], resource: str, lending: bool) -> list[str]:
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


def _data(lender: NodeOffer, state: str) -> Json:
    offers = {resource: lender.offers.of(resource) for resource in BATCH}
    return {
        "name": lender.node.name,
        "state": str(state),
        "lending": LENDING in lender.node.labels,
        "batchPods": lender.offers.batch_pods,
        "batch": {
            resource: {
                "reclaimable": each.reclaimable,
                "published": lender.published(resource),
                "allocated": each.bound,
            }
            for resource, each in offers.items()
        },
        "native": {
            resource: {"capacity": each.capacity, "requested": each.requested, "used": each.used}
            for resource, each in offers.items()
        },
    }
