"""Which nodes coloc gives back to an autoscaler, and when their batch pods go. The record of that is on the node."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import msgspec

from coloc.admission import fallback
from coloc.capacity.offer import Withheld
from coloc.config.capacity import CapacityConfig
from coloc.kube import autoscalers, pdb, pods
from coloc.kube.autoscalers import DisruptionReason, NodePool
from coloc.kube.objects import Json, Node, Part, Pod
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.quantity import amount
from coloc.names import VACATE

# From an eviction until Karpenter has the node: the pods' grace period, its next round, and its wait before it acts.
_TO_TAKE = 120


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
    blocked: str = ""  # Why its batch pods stay. With no `reason`, the node has drifted and is open.

    @property
    def under_way(self) -> bool:
        """Whether its batch pods have been given notice."""
        return self.reason not in (None, VacateReason.DESTINATION) and not self.blocked

    def for_reason(self, reason: VacateReason | None, now: float = 0, slots: int = 0, blocked: str = "") -> "Vacating":
        """Its batch pods have had their notice already, if only the reason for evicting them changes."""
        continued = self.reason and (self.reason is VacateReason.DESTINATION) == (reason is VacateReason.DESTINATION)
        unblocked = self.blocked and not blocked
        since = 0 if reason is None else self.since if continued and not unblocked else int(now)
        return Vacating(reason, since, slots, self.failures, self.retry_at, blocked)


@dataclass(frozen=True)
class Occupancy:
    """A node, its unfinished pods, and what Karpenter says of it."""

    node: Node
    pods: Sequence[Pod]
    pool: NodePool | None = None  # None also without the right to read it.
    drifted: bool = False
    forced: bool = False  # It has drifted, and has a `terminationGracePeriod`, so no pod can keep it from Karpenter.
    runs_once: Callable[[Pod], bool] = lambda _pod: False
    budgets_in: Callable[[str], Iterable[DisruptionBudget]] = lambda _namespace: ()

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


def allowed_disruptions(seen: Occupancy, pool_size: int, config: CapacityConfig, now: float) -> float:
    """What the pool's budgets allow, from when the batch pods would be evicted until Karpenter could take the node."""
    if (pool := seen.pool) is None:
        return math.inf
    start = max(now, (seen.record.since if seen.record.under_way else now) + config.vacate_after)
    ends = {DisruptionReason.DRIFTED: start + _TO_TAKE} if seen.drifted else {}
    if pool.consolidate_after is not None and not any(seen.to_move):
        ends[DisruptionReason.EMPTY] = start  # It stays closed until it goes, so a later freeze only delays that.
    elif pool.moves_pods and not seen.drifted:
        ends[DisruptionReason.UNDERUTILIZED] = start + (pool.consolidate_after or 0) + _TO_TAKE
    return max((pool.allowed_disruptions(reason, pool_size, start, end) for reason, end in ends.items()), default=0)


def obstacle(seen: Occupancy, config: CapacityConfig, now: float) -> str:
    """Why Karpenter would leave the node alone, even with its batch pods evicted."""
    if seen.pool and not allowed_disruptions(seen, 1, config, now):
        return f"spec.disruption of nodepool/{seen.pool.name} lets Karpenter take no such node for now"
    if seen.forced:
        return ""
    for pod in seen.pods:
        if not pod.terminating and autoscalers.forbids_disruption(pod, now):
            return _about(pod, f"has {autoscalers.DO_NOT_DISRUPT}")
    # Once it has begun, coloc's own evictions use up the budgets of batch pods.
    for pod in (*seen.to_move, *(() if seen.record.under_way else seen.batch)):
        if pdb.blocks(seen.budgets_in(pod.namespace), pod):
            return _about(pod, "has a PodDisruptionBudget that allows no eviction")
    return ""


def holder(seen: Occupancy, now: float) -> str:
    """The batch pod that has to end by itself. While it holds the node, the others may as well go on working."""
    for pod in sorted(seen.batch, key=lambda pod: (pod.created, pod.key)):
        # Karpenter looks for no room for a pod that it may not evict.
        if (claim := _claim_to_stay(seen, pod)) and not autoscalers.forbids_disruption(pod, now):
            return _about(pod, claim)
    return ""


def departures(seen: Occupancy, record: Vacating, config: CapacityConfig, now: float) -> list[Pod]:
    """The batch pods to evict now, in order."""
    if record.reason is None or record.blocked:
        return []
    may_go = [pod for pod in seen.batch if not (_claim_to_stay(seen, pod) or autoscalers.forbids_disruption(pod, now))]
    may_go.sort(key=lambda pod: (-pod.created.timestamp(), pod.key))  # The youngest has the least work to lose.
    if record.reason is VacateReason.MARKED and autoscalers.is_draining(seen.node):
        return may_go  # Left to the autoscaler, they would count against their Jobs.
    if now < record.since + config.vacate_after:
        return []
    if record.reason is VacateReason.DESTINATION:
        leaving = sum(pod.terminating for pod in seen.pods)
        return may_go[: max(0, record.slots - seen.free_slots - leaving)]
    return may_go


def _claim_to_stay(seen: Occupancy, pod: Pod) -> str:
    if seen.runs_once(pod):
        return "belongs to a Job that must not run twice"
    if not fallback.is_replaced(pod):
        return "would not be replaced"
    # Neither autoscaler heeds it on a batch pod. So once the node is going, an eviction only spares the Job a retry.
    if pod.annotations.get(autoscalers.SAFE_TO_EVICT) == "false" and not autoscalers.is_draining(seen.node):
        return f'has {autoscalers.SAFE_TO_EVICT}: "false"'
    return ""


def _about(pod: Pod, predicate: str) -> str:
    return f"pod {'/'.join(pod.key)} {predicate}"


def _belongs_to_node(pod: Pod) -> bool:
    return pod.mirror or ((owner := pod.controller) is not None and owner.kind == "DaemonSet")
