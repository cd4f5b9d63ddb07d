"""What a node can lend, and the sum behind that. The controller stores it on the node, and the plugin prints it.

For each resource, the budget is the threshold's share of the node's capacity. What the system and the services took at
their joint peak in the window comes off that, and the rest is reclaimable.

Where no threshold is set, a node lends all idle CPU until its services are busy, and memory up to protection's mark,
less a margin that it learns.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import get_args

from msgspec.structs import replace

from coloc.capacity.margin import LEAST, Learned, Learner
from coloc.config import Config
from coloc.config.sections import MAX_THRESHOLD, CapacityConfig, Policy
from coloc.errors import BadInput, quoted
from coloc.kube import nodes, quantity
from coloc.kube.objects import Node, Part, decode_annotation
from coloc.kube.quantity import Amounts, amount
from coloc.kube.scheduling import Constraints, Rule
from coloc.names import BATCH, OFFER, POLICY, THRESHOLD
from coloc.usage.attribution import BEYOND_REQUESTS, CPU_IN_USE, Attribution, Peak, Peaks, Split

POLICIES: tuple[str, ...] = get_args(Policy)

# A node that lent nothing, as for want of usage, tells of no peak. With a long window it must not stay idle for a day.
_AFTER_WITHHELD = 300
# Each write wakes the scheduler and every other watcher of nodes, so small changes are not worth one.
SMALLEST_CHANGE = 0.1
# Yielding pods begin to slow the services of one core at this load. docs/latency.md has the reasons for both.
_BUSY_ON_ONE_CORE, _BUSY_AT_MOST = 0.4, 0.65


class Withheld(StrEnum):
    """Why a node lends nothing, whatever is idle on it."""

    NO_USAGE = "no usage data"
    STALE_USAGE = "stale usage"
    NOT_SELECTED = "not selected"
    NOT_ASSESSED = "not assessed"
    BAD_ANNOTATION = "bad annotation"
    UNSUPPORTED = "not supported"  # A Windows, Fargate or virtual node.
    # For an autoscaler's sake.
    NO_SERVICES = "no services"
    VACATING = "being vacated"
    DESTINATION = "awaiting services"


class Offer(Part, frozen=True):
    """One resource that a node can lend to batch pods."""

    capacity: int = 0
    allocatable: int = 0
    threshold: float = 0
    policy: str = "usage"
    system: int = 0
    services: int = 0  # By the policy. With `system`, as they were at their joint peak in the window.
    bound: int = 0  # The batch resource that the node's pods request.
    requested: int = 0  # The native resource that they request.
    used: int | None = None  # By the whole node, in the latest sample.
    batch_used: int = 0
    ceiling: int | None = None  # Set while something other than the sum holds the offer down.
    margin: int = 0  # Memory that is kept free, where no threshold is set.
    busy_at: int = 0  # The CPU load from which none is lent, where no threshold is set.
    load: int = 0  # What is held against that: the recent peak of what system and services really use.
    beyond_requests: int = 0  # The part of the margin that batch pods have lately used beyond their requests.

    @property
    def budget(self) -> int:
        return self.capacity * round(self.threshold * 100) // 10_000

    @property
    def is_busy(self) -> bool:
        return 0 < self.busy_at <= self.load

    @property
    def headroom(self) -> int:
        """Below zero where system and services alone are too much."""
        idle = self.budget - self.margin - self.system - self.services
        return min(idle, self.busy_at - self.load) if self.is_busy else idle

    @property
    def reclaimable(self) -> int:
        idle = max(0, self.headroom)
        return idle if self.ceiling is None else min(idle, self.ceiling)

    @property
    def spare(self) -> int:
        """The headroom, unless something else holds the offer down."""
        return self.headroom if self.ceiling is None else self.reclaimable

    def slack(self, figure: int) -> float:
        """How far above the truth that figure may stay. Just below the mark, that is only what the margin covers."""
        return min(SMALLEST_CHANGE * figure, LEAST * self.capacity / 1000 if self.margin else figure)

    @property
    def has_room(self) -> bool:
        """Where more is bound than the node can spare, a pod that leaves must not open a slot for the next."""
        return self.reclaimable >= max(self.bound, 1)

    @property
    def published(self) -> int:
        # Below what is bound, the kubelet defers resizes and fails pods when it restarts.
        return max(self.reclaimable, self.bound)


class Offers(Part, frozen=True):
    """The annotation `coloc.dev/offer`."""

    cpu: Offer
    memory: Offer
    batch_pods: int = 0
    withheld: str = ""  # For people: a value of Withheld, or what is wrong with an annotation. Code goes by `cause`.
    slipped: int = 0  # Pods that opted in and run as ordinary pods.
    first_slipped: str = ""
    fell_back: int = 0  # Pods that found no idle capacity in time, and run here as ordinary pods.
    crowded: bool = False  # Its free pod slots are kept for services.
    slot_limit: int | None = None  # From half full, the batch CPU that the pods it has slots for would request.
    once_freed: Amounts = {}  # Set if it lends again, or less, once batch pods leave: what it then publishes.
    held: bool = False  # It would stay without its batch pods.
    learned: Learned = Learned()
    margin_from: str = ""

    @property
    def cause(self) -> Withheld | None:
        if not self.withheld:
            return None
        return next((each for each in Withheld if each == self.withheld), Withheld.BAD_ANNOTATION)

    def of(self, resource: str) -> Offer:
        return self.cpu if resource == "cpu" else self.memory


class Terms:
    """On what terms a node lends, whatever it uses."""

    def __init__(self, node: Node, config: Config, vacating: Withheld | None = None) -> None:
        self._slots, self._spare = _pod_slots(node), spare_slots(node, config.capacity)
        self._vacating, self._withheld = vacating, ""
        try:
            rules = _rules(node, config)
        except BadInput as error:
            # The admin may have meant less than the default, so the default is no safe guess.
            rules, self._withheld = dict.fromkeys(BATCH, (0.0, "usage")), str(error)
        if not config.capacity.node_selector.matches(node.labels):
            self._withheld = Withheld.NOT_SELECTED.value
        elif nodes.is_unsupported(node):
            self._withheld = Withheld.UNSUPPORTED.value

        def empty(resource: str) -> Offer:
            capacity, allocatable = (
                amount(resource, side.get(resource, "0")) for side in (node.status.capacity, node.status.allocatable)
            )
            threshold, policy = rules[resource]
            if threshold is not None:
                return Offer(capacity, allocatable, threshold, policy)
            if resource == "cpu":
                return Offer(capacity, allocatable, 100, policy, busy_at=_busy_at(capacity))
            mark = round(100 * config.protection.memory.reachable(capacity, allocatable) / max(1, capacity), 2)
            return Offer(capacity, allocatable, mark, policy)

        self.cpu, self.memory, self._learns = empty("cpu"), empty("memory"), rules["memory"][0] is None

    def offers(self, attribution: Attribution, peaks: Peaks, learner: Learner) -> Offers:
        withheld = self._withheld
        if not withheld and attribution.sample is None:
            withheld = Withheld.STALE_USAGE.value if attribution.stale else Withheld.NO_USAGE.value
        elif not withheld and self._vacating:
            withheld = self._vacating.value
        cpu = _loaded(self.cpu, "cpu", attribution, peaks, withheld)
        if cpu.busy_at and peaks:
            cpu = replace(cpu, load=peaks[CPU_IN_USE].system + peaks[CPU_IN_USE].services)
        memory, source = _loaded(self.memory, "memory", attribution, peaks, withheld), ""
        if self._learns:
            services = memory.services + (attribution.yet_to_use if memory.policy == "usage" else 0)
            margin, source = learner.margin(memory.capacity, memory.threshold, memory.system + services)
            # Protection counts what batch pods use, and no margin is meant for what they take beyond their requests.
            beyond = peaks[BEYOND_REQUESTS].services if peaks else 0
            memory = replace(memory, services=services, margin=margin + beyond, beyond_requests=beyond)

        batch, spare = len(attribution.pods.batch), self._spare
        left = self._slots - spare - batch - len(attribution.pods.services)
        # Closing is not enough: a backlog would take all free slots each time that the node opened for one pod. The
        # limit begins at half full, since tasks end together. Any earlier, a few small pods would keep a large one off.
        limited = spare and batch and left <= max(spare, batch)
        return Offers(
            cpu,
            memory,
            batch,
            withheld,
            crowded=spare > 0 and left <= 0,
            slot_limit=cpu.bound + max(left, 0) * cpu.bound // batch if limited else None,
            learned=learner.learned,
            margin_from=source,
        )


def _loaded(empty: Offer, resource: str, attribution: Attribution, peaks: Peaks, withheld: str) -> Offer:
    split = attribution.of(resource)
    system, services = _load(split, empty.policy, peaks.get((resource, empty.policy)))
    return replace(
        empty,
        system=system,
        services=services,
        bound=attribution.pods.requested.get(BATCH[resource], 0),
        requested=attribution.pods.requested.get(resource, 0),
        used=attribution.sample.of(resource) if attribution.sample else None,
        batch_used=split.batch,
        ceiling=0 if withheld else None,
    )


def _busy_at(millicores: int) -> int:
    """As in any queue, the same chance of a wait takes idle cores in proportion to the square root of all cores."""
    idle = (1 - _BUSY_ON_ONE_CORE) / math.sqrt(max(1, millicores / 1000))
    return round(millicores * min(_BUSY_AT_MOST, 1 - idle))


def recorded(node: Node) -> Offers | None:
    return decode_annotation(node.annotations.get(OFFER), Offers)


def published(node: Node, resource: str) -> int | None:
    """What the scheduler sees."""
    text = node.status.allocatable.get(BATCH[resource])
    return None if text is None else amount(BATCH[resource], text)


def parse_threshold(text: str) -> float:
    number = text.strip().removesuffix("%").rstrip()
    if not (number.isascii() and number.replace(".", "", 1).isdecimal() and float(number) <= MAX_THRESHOLD):
        raise BadInput(f"{quoted(text)} is not a percentage from 0 to {MAX_THRESHOLD}")
    return float(number)


def parse_policy(text: str) -> str:
    if text not in POLICIES:
        raise BadInput(f"{quoted(text)} is not a policy; use {', '.join(POLICIES)}")
    return text


def spare_slots(node: Node, config: CapacityConfig) -> int:
    return int(_pod_slots(node) * config.spare_pod_slots / 100)


def _pod_slots(node: Node) -> int:
    return amount("pods", node.status.allocatable.get("pods", "0"))


def _load(split: Split, policy: str, peak: Peak | None) -> tuple[int, int]:
    """What the policy charges the system and the services. A service with no sample counts for its request."""
    if policy == "request":
        return split.reserved, split.requests
    if peak is None:
        peak = Peak(split.system, split.services if policy == "usage" else split.services_or_requests)
    return peak.system, peak.services + split.unsampled_requests


def _rules(node: Node, config: Config) -> dict[str, tuple[float | None, str]]:
    """Threshold and policy for each resource: the node's own, or else the config's."""
    cpu, memory = config.thresholds(node.labels)
    rules: dict[str, tuple[float | None, str]] = {
        "cpu": (cpu, config.capacity.cpu_policy),
        "memory": (memory, config.capacity.memory_policy),
    }
    for resource, (threshold, policy) in rules.items():
        try:
            if (key := THRESHOLD[resource]) in node.annotations:
                threshold = parse_threshold(node.annotations[key])
            if (key := POLICY[resource]) in node.annotations:
                policy = parse_policy(node.annotations[key])
        except BadInput as error:
            raise BadInput(f"{key}: {error}") from None
        rules[resource] = threshold, policy
    return rules


class Handover:
    """A new leader has not seen the last one's peaks. So for one window, the capacity that it found is a ceiling."""

    def __init__(self, node: Node) -> None:
        self._first_sample: float | None = None
        self._found: dict[str, int] = {}
        offers = recorded(node)
        self._longest = _AFTER_WITHHELD if offers and offers.withheld else math.inf
        for resource in BATCH:
            capacity = published(node, resource)
            if capacity is not None:
                # It may have been raised to cover the pods that are bound, and that part was not idle.
                self._found[resource] = min(capacity, offers.of(resource).reclaimable) if offers else capacity

    def held_back(self, offers: Offers, now: float, window: float) -> Offers:
        if offers.withheld:
            return offers
        if self._first_sample is None:
            self._first_sample = now
        if now - self._first_sample >= min(window, self._longest):
            self._found.clear()
        lowered = {
            resource: replace(offers.of(resource), ceiling=ceiling)
            for resource, ceiling in self._found.items()
            if ceiling < offers.of(resource).reclaimable
        }
        return replace(offers, **lowered)


def _nothing() -> Amounts:
    return dict.fromkeys(BATCH, 0)


@dataclass(slots=True)
class BatchCapacity:
    """What some nodes can lend, and what their batch pods request and use of it."""

    nodes: int = 0
    lendable: Amounts = field(default_factory=_nothing)
    requested: Amounts = field(default_factory=_nothing)
    used: Amounts = field(default_factory=_nothing)

    def add(self, other: "BatchCapacity") -> None:
        self.nodes += other.nodes
        quantity.add(self.lendable, other.lendable)
        quantity.add(self.requested, other.requested)
        quantity.add(self.used, other.used)


@dataclass(frozen=True, slots=True)
class Lendable:
    """Batch capacity in a plain pod's reach, and the rest by what is in the way, the most CPU first."""

    in_reach: BatchCapacity
    out_of_reach: dict[str, BatchCapacity]

    @property
    def whole(self) -> BatchCapacity:
        total = BatchCapacity()
        for part in (self.in_reach, *self.out_of_reach.values()):
            total.add(part)
        return total


def lendable(nodes: Iterable[tuple[Node, Offers]], least: Amounts, *, as_published: bool) -> Lendable:
    """`least` is a small pod's requests. What is published is true only while a controller keeps it so."""
    parts: dict[str, BatchCapacity] = {}
    for node, offers in nodes:
        own = BatchCapacity(
            1,
            {r: (published(node, r) or 0) if as_published else offers.of(r).reclaimable for r in BATCH},
            {r: offers.of(r).bound for r in BATCH},
            {r: offers.of(r).batch_used for r in BATCH},
        )
        parts.setdefault(_barrier(node, own, least), BatchCapacity()).add(own)
    in_reach = parts.pop("", BatchCapacity())
    return Lendable(in_reach, dict(sorted(parts.items(), key=lambda each: (-each[1].lendable["cpu"], each[0]))))


def _barrier(node: Node, own: BatchCapacity, least: Amounts) -> str:
    if obstacle := Constraints().obstacle(node):
        return {Rule.NOT_READY: "not Ready", Rule.CORDON: "cordoned"}.get(obstacle.rule, f"taint {obstacle.key}")
    # Every batch pod requests both resources, so one is of no use without the other.
    short = [resource for resource in BATCH if own.lendable[resource] < least[resource]]
    if len(short) == 1 and not own.requested[short[0]]:
        return "no CPU to lend" if short == ["cpu"] else "no memory to lend"
    return ""
