"""Which nodes coloc gives back to an autoscaler, and when their batch pods go. The record of that is on the node."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import msgspec

from coloc.admission import fallback
from coloc.capacity.offer import Withheld
from coloc.config.capacity import CapacityConfig
from coloc.kube import autoscalers, pods
from coloc.kube.autoscalers import NodePool
from coloc.kube.objects import Json, Node, Part, Pod
from coloc.kube.quantity import amount
from coloc.names import VACATE


class VacateReason(StrEnum):
    """Why a node is closed for an autoscaler's sake."""

    NO_SERVICES = "no-services"
    MARKED = "marked"
    DRIFTED = "drifted"
    TRIAL = "trial"
    DESTINATION = "destination"  # Of a trial. Its batch pods stay, unless the services need their pod slots.

    @property
    def sentence(self) -> str:
        return _SENTENCES[self]


_SENTENCES = {
    VacateReason.NO_SERVICES: "it has no services, so Karpenter can remove it",
    VacateReason.MARKED: "an autoscaler has marked it for removal",
    VacateReason.DRIFTED: "it has drifted, and Karpenter is to replace it",
    VacateReason.TRIAL: "its services would fit on other nodes, so Karpenter may remove it",
    VacateReason.DESTINATION: "Karpenter may move another node's services to it",
}


class Vacating(Part, frozen=True):
    """The annotation `coloc.dev/vacate`. Times are in seconds since the epoch."""

    reason: VacateReason | None = None
    since: int = 0
    slots: int = 0  # The pod slots that a destination has to have free.
    failures: int = 0  # How often Karpenter has not taken the node.
    retry_at: int = 0

    def for_reason(self, reason: VacateReason | None, now: float = 0, slots: int = 0) -> "Vacating":
        """Its batch pods have had their notice already, if only the reason for evicting them changes."""
        continued = self.reason and (self.reason is VacateReason.DESTINATION) == (reason is VacateReason.DESTINATION)
        since = 0 if reason is None else self.since if continued else int(now)
        return Vacating(reason, since, slots, self.failures, self.retry_at)


@dataclass(frozen=True)
class Occupancy:
    """A node, its unfinished pods, and what Karpenter says of it."""

    node: Node
    pods: Sequence[Pod]
    pool: NodePool | None = None  # None also without the right to read it.
    drifted: bool = False

    @cached_property
    def record(self) -> Vacating:
        return recorded(self.node)

    @cached_property
    def batch(self) -> list[Pod]:
        return [pod for pod in self.pods if not pod.terminating and pods.is_batch(pod)]

    @property
    def to_move(self) -> Iterable[Pod]:
        """The ordinary pods for which an autoscaler would have to find another node."""
        return (pod for pod in self.pods if not (pod.terminating or _belongs_to_node(pod) or pods.is_batch(pod)))

    @property
    def free_slots(self) -> int:
        return amount("pods", self.node.status.allocatable.get("pods", "0")) - len(self.pods)


def recorded(node: Node) -> Vacating:
    if VACATE not in node.annotations:
        return Vacating()
    try:
        return msgspec.json.decode(node.annotations[VACATE], type=Vacating)
    except (msgspec.MsgspecError, RecursionError):
        return Vacating()


def patch(record: Vacating) -> Json:
    text = None if record == Vacating() else msgspec.json.encode(record).decode()
    return {"metadata": {"annotations": {VACATE: text}}}


def is_exempt(node: Node, config: CapacityConfig) -> bool:
    return any(selector.matches(node.labels) for selector in config.never_vacate)


def karpenter_may_take(node: Node) -> bool:
    return autoscalers.NODE_POOL in node.labels and node.annotations.get(autoscalers.DO_NOT_DISRUPT) != "true"


def unwanted(seen: Occupancy, config: CapacityConfig) -> VacateReason | None:
    """The reasons that need no other node's state, and no limit."""
    if is_exempt(seen.node, config):
        return None
    if any(taint.key in autoscalers.MARKS for taint in seen.node.spec.taints):
        return VacateReason.MARKED
    shrinks = karpenter_may_take(seen.node) and (seen.pool is None or seen.pool.consolidate_after is not None)
    # A node that was bought for batch work is to go as soon as that work has ended.
    return VacateReason.NO_SERVICES if shrinks and all(map(fallback.fell_back, seen.to_move)) else None


def withheld(seen: Occupancy, config: CapacityConfig) -> Withheld | None:
    if reason := unwanted(seen, config):
        return Withheld.NO_SERVICES if reason is VacateReason.NO_SERVICES else Withheld.VACATING
    if seen.record.reason is VacateReason.DESTINATION:
        return Withheld.DESTINATION
    return Withheld.VACATING if seen.record.reason in (VacateReason.DRIFTED, VacateReason.TRIAL) else None


@dataclass(frozen=True, slots=True)
class Departures:
    """The batch pods to evict now, in order; or else one that has to be waited for, and why."""

    victims: Sequence[Pod] = ()
    awaited: tuple[Pod, str] | None = None


def departures(
    seen: Occupancy, record: Vacating, runs_once: Callable[[Pod], bool], config: CapacityConfig, now: float
) -> Departures:
    def claim_to_stay(pod: Pod) -> str:
        if autoscalers.forbids_disruption(pod, now):
            return f"has {autoscalers.DO_NOT_DISRUPT}"
        # An upgrade has to happen, but saving a node is not worth a failed Job.
        if runs_once(pod) and record.reason is not VacateReason.DRIFTED:
            return "belongs to a Job that must not run twice"
        speculative = record.reason in (VacateReason.TRIAL, VacateReason.DESTINATION)
        return "would not be replaced" if speculative and not fallback.is_replaced(pod) else ""

    # The youngest has the least work to lose.
    ordered = sorted(seen.batch, key=lambda pod: (runs_once(pod), -pod.created.timestamp(), pod.key))
    may_go = [pod for pod in ordered if not claim_to_stay(pod)]
    if record.reason is VacateReason.MARKED and any(t.key == autoscalers.ABOUT_TO_GO for t in seen.node.spec.taints):
        return Departures(may_go)  # Lost with the node, they would count against their Jobs.
    if record.reason is None or now < record.since + config.vacate_after:
        return Departures()
    if record.reason is VacateReason.DESTINATION:
        leaving = sum(pod.terminating for pod in seen.pods)
        return Departures(may_go[: max(0, record.slots - seen.free_slots - leaving)])
    # While one pod holds the node, the others may as well go on working. A marked node goes whoever is on it.
    staying = next((pod for pod in ordered if claim_to_stay(pod)), None)
    if staying and record.reason is not VacateReason.MARKED:
        return Departures(awaited=(staying, claim_to_stay(staying)))
    return Departures(may_go)


def _belongs_to_node(pod: Pod) -> bool:
    return pod.mirror or ((owner := pod.controller) is not None and owner.kind == "DaemonSet")
