"""The sum behind a node's figure. The controller leaves it on the node, and the plugin prints it."""

from collections.abc import Collection, Iterable
from typing import Protocol, get_args

import msgspec

from coloc.capacity.residents import Resident, Residents
from coloc.capacity.turnover import Turnover
from coloc.config.capacity import MAX_THRESHOLD, CapacityConfig, Policy
from coloc.errors import BadInput, quoted
from coloc.kube.objects import Node, Part, Pod
from coloc.kube.quantity import amount
from coloc.names import BATCH, OFFER, POLICY, THRESHOLD
from coloc.usage import Sample, Usage

NO_USAGE = "no usage data"
STALE_USAGE = "stale usage"
NOT_SELECTED = "not selected"
NOT_ASSESSED = "not assessed"
POLICIES: tuple[str, ...] = get_args(Policy)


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
    ceiling: int | None = None  # Set while something other than the sum holds the figure down.

    @property
    def budget(self) -> int:
        return self.capacity * round(self.threshold * 100) // 10_000

    @property
    def reclaimable(self) -> int:
        idle = max(0, self.budget - self.system - self.services)
        return idle if self.ceiling is None else min(idle, self.ceiling)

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
    withheld: str = ""  # Why the node lends nothing, whatever the sum says.
    slipped: int = 0  # Pods that opted in and run as ordinary pods.
    first_slipped: str = ""

    def with_slipped(self, found: Collection[Pod]) -> "Offers":
        first = "/".join(min(pod.key for pod in found)) if found else ""
        return msgspec.structs.replace(self, slipped=len(found), first_slipped=first)

    def of(self, resource: str) -> Offer:
        return self.cpu if resource == "cpu" else self.memory


class Window(Protocol):
    def __call__(self, resource: str, policy: str, system: int, measured: int, /) -> tuple[int, int]:
        """Takes the present load, and gives the one to plan for."""


def recorded(node: Node) -> Offers | None:
    try:
        return msgspec.json.decode(node.annotations.get(OFFER, ""), type=Offers)
    except (msgspec.MsgspecError, RecursionError):
        return None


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


def assess(
    node: Node,
    residents: Residents,
    usage: Usage,
    config: CapacityConfig,
    window: Window | None = None,
    turnover: Turnover | None = None,
) -> Offers:
    sample = usage.of_node(node.name)
    withheld = "" if sample else STALE_USAGE if node.name in usage.nodes else NO_USAGE
    try:
        rules = _rules(node, config)
    except BadInput as error:
        # The admin may have meant less than the default, so the default is no safe guess.
        rules, withheld = dict.fromkeys(BATCH, (0.0, "usage")), str(error)
    if not config.node_selector.matches(node.labels):
        withheld = NOT_SELECTED
    services = [(pod, usage.since(pod.key, pod.created)) for pod in residents.services]
    batch = [(pod, usage.since(pod.key, pod.created)) for pod in residents.batch]
    if sample and turnover:
        turnover.see(sample, batch)

    def offer(resource: str) -> Offer:
        threshold, policy = rules[resource]
        capacity = amount(resource, node.status.capacity.get(resource, "0"))
        allocatable = amount(resource, node.status.allocatable.get(resource, "0"))
        batch_used = sum(used.of(resource) for _, used in batch if used)
        services_used, measured, assumed = _count(services, resource, policy)
        system = capacity - allocatable
        if sample and policy != "request":
            unaccounted = sample.of(resource) - services_used - batch_used
            system = max(system, turnover.system(resource, unaccounted) if turnover else unaccounted)
            # Requests stay out of the window, or each starting service would hold the figure down for all of it.
            if window:
                system, measured = window(resource, policy, system, measured)
        return Offer(
            capacity=capacity,
            allocatable=allocatable,
            threshold=threshold,
            policy=policy,
            system=system,
            services=measured + assumed,
            bound=residents.requested.get(BATCH[resource], 0),
            requested=residents.requested.get(resource, 0),
            used=sample.of(resource) if sample else None,
            batch_used=batch_used,
            ceiling=0 if withheld else None,
        )

    return Offers(offer("cpu"), offer("memory"), len(batch), withheld)


def _count(services: Iterable[tuple[Resident, Sample | None]], resource: str, policy: str) -> tuple[int, int, int]:
    """What they use; and what the policy charges them by their samples, and by their requests alone."""
    total = measured = assumed = 0
    for pod, sample in services:
        total += (used := sample.of(resource) if sample else 0)
        if sample is None or policy == "request":
            assumed += pod.assumed.of(resource)
        else:
            measured += used if policy == "usage" else max(used, pod.assumed.of(resource))
    return total, measured, assumed


def _rules(node: Node, config: CapacityConfig) -> dict[str, tuple[float, str]]:
    """Threshold and policy for each resource."""
    rules: dict[str, tuple[float, str]] = {
        "cpu": (config.cpu_threshold, config.cpu_policy),
        "memory": (config.memory_threshold, config.memory_policy),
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
