"""What to write to a node, given what it can offer.

Lowering capacity races with the scheduler: a pod that it has placed but not yet bound would be failed by the kubelet.
So a node is first closed, by taking away the label that batch pods need, and lowered once bindings have settled.
"""

import json
import re
from collections.abc import Container, Mapping

import msgspec
from msgspec.structs import replace

from coloc.admission import classify
from coloc.admission.fallback import fell_back
from coloc.capacity.margin import Learner
from coloc.capacity.offer import SMALLEST_CHANGE, Offer, Offers, Terms, Withheld, published, recorded
from coloc.capacity.vacate import Occupancy, is_exempt, withheld
from coloc.config import Config
from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.objects import Json, Node, Part
from coloc.kube.quantity import Amounts
from coloc.names import ADVERTISED, BATCH, DNS_LABEL, HELD, LENDING, OFFER
from coloc.usage.attribution import Attribution, Window

SMALLEST_USAGE_CHANGE = 0.05  # Of the node's capacity: one cell of the bar in `status`.

_NAME = re.compile(rf"((?:{DNS_LABEL}\.){{0,30}}{DNS_LABEL})/[A-Za-z0-9](?:[-A-Za-z0-9_.]{{0,61}}[A-Za-z0-9])?")
_LONGEST_DOMAIN = 253 - len("requests.")  # A quota has to be able to name it.


class PublishPlan(Part, frozen=True):
    """The changes to one node's batch capacity and lending label."""

    figures: Mapping[str, int | None]  # By resource name, those that change. None removes the key.
    lending: bool
    offers: Offers
    lowering: bool  # Capacity has to fall; it is in `figures` only if bindings have settled.


def assess(
    seen: Occupancy,
    attribution: Attribution,
    window: Window,
    learner: Learner,
    batch_namespaces: Container[str],
    config: Config,
    now: float,
) -> Offers:
    """What the node can offer after this reading. Only the controller keeps `window` and `learner`."""
    terms = Terms(seen.node, config, withheld(seen, config.capacity))
    peaks = window.add(attribution, now, config.window(seen.node.labels))
    learner.see(attribution, terms.memory.capacity, config.capacity.rise_within)
    slipped = [pod.key for pod in seen.pods if classify.slipped(pod, batch_namespaces, config.admission.exclude)]
    return replace(
        terms.offers(attribution, peaks, learner),
        held=seen.has_services or is_exempt(seen.node, config.capacity),
        slipped=len(slipped),
        first_slipped="/".join(min(slipped, default=())),
        fell_back=sum(map(fell_back, seen.pods)),
    )


def plan(node: Node, offers: Offers, *, observing: bool, pressed: bool, settled: bool) -> PublishPlan:
    winding_down = observing or offers.cause in (Withheld.NOT_SELECTED, Withheld.UNSUPPORTED)
    rises: dict[str, int | None] = {}
    falls: dict[str, int | None] = {}
    for resource, name in BATCH.items():
        offer, current = offers.of(resource), published(node, resource)
        wanted = offer.bound if winding_down else offer.published
        exact = offer.reclaimable == 0
        if resource == "cpu" and offers.slot_limit is not None and offers.slot_limit < wanted:
            wanted, exact = offers.slot_limit, True
        half_written = node.status.capacity.get(name) != node.status.allocatable.get(name)
        if winding_down and not offers.batch_pods:
            if current is not None:
                falls[name] = None
        elif current is None or current < offer.bound or half_written:
            rises[name] = max(wanted, current or 0)
        elif wanted < current and (exact or current - wanted >= offer.slack(current)):
            falls[name] = wanted
        elif wanted > current:
            # A little more is of use only to a node that is filling up.
            least = offer.slack(current) if 2 * offer.bound >= current else SMALLEST_CHANGE * current
            if exact or wanted - current >= least:
                rises[name] = wanted
    has_room = all(_has_room(offers.of(resource), LENDING in node.labels) for resource in BATCH)
    lending = has_room and not (winding_down or pressed or offers.crowded) and (settled or not falls)
    if offers.batch_pods and not (winding_down or pressed or offers.withheld):
        offers = replace(offers, once_freed=_once_freed(node, offers, rises | falls, lending))
    if winding_down:
        offers = replace(offers, held=False)
    return PublishPlan(rises | falls if settled else rises, lending, offers, bool(falls))


def _once_freed(node: Node, offers: Offers, changes: Mapping[str, int | None], lending: bool) -> Amounts:
    """What is published only to cover the bound pods goes with them, so evicting those would free nothing."""
    shown, lasting = {}, {}
    for resource, name in BATCH.items():
        figure = shown[name] = changes.get(name, published(node, resource)) or 0
        idle, slack = offers.of(resource).reclaimable, offers.of(resource).slack(figure)
        lasting[name] = figure if lending and idle > figure - slack else min(figure, idle)
    return {} if lending and lasting == shown else lasting


def patch(node: Node, decided: PublishPlan, restored: Mapping[str, int]) -> Json | None:
    """The merge patch for the node's status, if anything is worth a write."""
    figures = {name: None if value is None else str(value) for name, value in {**decided.figures, **restored}.items()}
    labels = {LENDING: "true" if decided.lending else None, HELD: "true" if decided.offers.held else None}
    labelled = all(node.labels.get(key) == value for key, value in labels.items())
    if not figures and labelled and _alike(recorded(node), decided.offers):
        return None
    return {
        "metadata": {
            "labels": labels,
            "annotations": {OFFER: msgspec.json.encode(decided.offers).decode()},
        },
        # The kubelet copies capacity to allocatable only after seconds.
        "status": {"capacity": figures, "allocatable": figures},
    }


def _has_room(offer: Offer, is_open: bool) -> bool:
    """A node opens once it has room, and closes only once it is clearly past that.

    What is published may be a little too high. If filling it closed the node, each pod would flip the label.
    """
    return offer.reclaimable > offer.bound - offer.slack(offer.bound) if is_open else offer.has_room


def _alike(old: Offers | None, new: Offers) -> bool:
    # Amounts aside, any difference counts.
    if old is None or old.once_freed.keys() != new.once_freed.keys():
        return False
    learned = replace(old.learned, latest=new.learned.latest)  # So learning costs a write an hour at most.
    amounts = {"cpu": new.cpu, "memory": new.memory, "once_freed": new.once_freed, "margin_from": new.margin_from}
    if replace(old, learned=learned, **amounts) != new:
        return False
    return all(_facts(old.of(r)) == _facts(new.of(r)) and not _drifted(old.of(r), new.of(r)) for r in BATCH)


def _facts(offer: Offer) -> tuple[object, ...]:
    rule = offer.threshold, offer.policy, bool(offer.margin)
    return offer.capacity, offer.allocatable, rule, offer.bound, offer.is_busy


def _drifted(old: Offer, new: Offer) -> bool:
    if old.ceiling is not None and new.ceiling is None:  # Or `explain` would go on blaming it.
        return True
    changes = (
        (new.used or 0) - (old.used or 0),
        new.batch_used - old.batch_used,
        new.reclaimable - old.reclaimable,
        new.requested - old.requested,
        new.margin - old.margin,
    )
    return any(abs(change) > SMALLEST_USAGE_CHANGE * new.capacity for change in changes)


def check_name(name: str) -> str:
    match = _NAME.fullmatch(name)
    if not match or len(match[1]) > _LONGEST_DOMAIN or name.startswith("requests."):
        raise BadInput(f"{quoted(name)} is not an extended resource name; write it like example.com/dongle")
    if match[1].endswith("kubernetes.io") or match[1] == "coloc.dev":
        raise BadInput(f"{quoted(name)} is in a reserved domain; use one of your own, like example.com/dongle")
    return name


def parse_count(name: str, value: str | float) -> int:
    # Parsed under a neutral name: example.com/gpu-memory is counted in whole units too.
    try:
        return quantity.parse("units", value)
    except BadInput as error:
        raise BadInput(f"{name}{str(error).removeprefix('units')}") from None


def advertised(node: Node) -> Amounts:
    """Fixed extended resources, such as `example.com/dongle=4`, which an annotation remembers."""
    try:
        written = msgspec.json.decode(node.annotations.get(ADVERTISED, "{}"), type=dict[str, int | str])
        return {check_name(name): parse_count(name, value) for name, value in written.items()}
    except (msgspec.MsgspecError, BadInput) as error:
        raise BadInput(f"{ADVERTISED}: {error}") from None


def advertised_annotation(amounts: Amounts) -> str | None:
    return json.dumps(amounts, sort_keys=True) if amounts else None


def lost_advertised(node: Node) -> Amounts:
    """What the annotation promises and the status has lost."""
    return {
        name: count
        for name, count in advertised(node).items()
        if any(
            name not in side or quantity.amount(name, side[name]) != count
            for side in (node.status.capacity, node.status.allocatable)
        )
    }
