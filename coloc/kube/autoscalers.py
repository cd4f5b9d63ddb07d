"""What coloc reads of Karpenter and the Cluster Autoscaler."""

import math
from enum import StrEnum

from coloc.errors import BadInput
from coloc.kube import cron
from coloc.kube.kinds import CONFIG_MAPS, Kind
from coloc.kube.objects import Node, Object, Part, Pod, WithConditions
from coloc.kube.quantity import Duration
from coloc.names import kept

NODE_POOL = "karpenter.sh/nodepool"  # A label of each node that Karpenter manages.
DO_NOT_DISRUPT = kept("karpenter.sh/do-not-disrupt")
INITIALIZED = "karpenter.sh/initialized"  # A label of each node that has finished starting.
SAFE_TO_EVICT = kept("cluster-autoscaler.kubernetes.io/safe-to-evict")

# The Cluster Autoscaler deletes a node seconds after this taint, and evicts no batch pod first.
ABOUT_TO_GO = "ToBeDeletedByClusterAutoscaler"
# Karpenter begins to drain as it sets its own, unless it first launches a replacement.
DRAINING = frozenset({ABOUT_TO_GO, "karpenter.sh/disrupted"})
MARKS = DRAINING | {"DeletionCandidateOfClusterAutoscaler"}
# By default it buys and keeps no node for a pod below this priority.
EXPENDABLE_BELOW = -10
# It keeps this in its own namespace.
STATUS, STATUS_FIELDS = CONFIG_MAPS.into(Object), "metadata.name=cluster-autoscaler-status"
_OTHER_AUTOSCALERS = ("provisioner.cast.ai/managed-by", "spotinst.io/node-lifecycle")  # Labels of their nodes.


class DisruptionReason(StrEnum):
    """Why Karpenter takes a node, as its budgets name it."""

    EMPTY = "Empty"
    DRIFTED = "Drifted"
    UNDERUTILIZED = "Underutilized"


class _PoolBudget(Part, frozen=True):
    """How many of a pool's nodes may be disrupted at once: always, or for a `duration` from each start."""

    nodes: str = "10%"
    reasons: tuple[str, ...] | None = None
    schedule: str = ""
    duration: str = ""

    def is_active(self, start: float, end: float) -> bool:
        """At any time between the two."""
        if not (self.schedule or self.duration):
            return True
        return cron.next_start(self.schedule, int(start - Duration.parse(self.duration)) // 60) <= end

    def of(self, nodes: int) -> int:
        return math.ceil(int(self.nodes[:-1]) * nodes / 100) if self.nodes.endswith("%") else int(self.nodes)


class _Disruption(Part, frozen=True):
    consolidation_policy: str = "WhenEmptyOrUnderutilized"
    consolidate_after: str = "0s"
    budgets: tuple[_PoolBudget, ...] = ()


class _NodePoolSpec(Part, frozen=True):
    replicas: int | None = None
    disruption: _Disruption = _Disruption()


class NodePool(Object, frozen=True):
    """A NodePool of Karpenter's."""

    spec: _NodePoolSpec = _NodePoolSpec()

    @property
    def consolidate_after(self) -> float | None:
        """None if the pool never shrinks: it is static, or its consolidation is off."""
        try:
            return Duration.parse(self.spec.disruption.consolidate_after) if self.spec.replicas is None else None
        except BadInput:  # Such as "Never".
            return None

    @property
    def moves_pods(self) -> bool:
        return self.consolidate_after is not None and self.spec.disruption.consolidation_policy != "WhenEmpty"

    def allowed_disruptions(self, reason: DisruptionReason, nodes: int, start: float, end: float) -> float:
        """The fewest that its budgets allow at any time between the two, if it has so many nodes."""
        try:
            active = [budget for budget in self.spec.disruption.budgets if budget.is_active(start, end)]
            limits = [budget.of(nodes) for budget in active if budget.reasons is None or reason in budget.reasons]
        except (BadInput, ValueError):  # One unreadable budget stops Karpenter too, for every reason.
            return 0
        return min(limits, default=math.inf)


class _NodeClaimSpec(Part, frozen=True):
    termination_grace_period: str = ""


class _NodeClaimStatus(WithConditions, frozen=True):
    node_name: str = ""


class NodeClaim(Object, frozen=True):
    """Karpenter's record of one node."""

    spec: _NodeClaimSpec = _NodeClaimSpec()
    status: _NodeClaimStatus = _NodeClaimStatus()


NODE_POOLS = Kind("karpenter.sh/v1", "NodePool", "nodepools", NodePool, namespaced=False)
NODE_CLAIMS = Kind("karpenter.sh/v1", "NodeClaim", "nodeclaims", NodeClaim, namespaced=False)


def is_autoscaled(node: Node) -> bool:
    """By an autoscaler of which nothing else tells."""
    return any(label in node.labels for label in _OTHER_AUTOSCALERS)


def is_draining(node: Node) -> bool:
    return any(taint.key in DRAINING for taint in node.spec.taints)


def forbids_disruption(pod: Pod, now: float) -> bool:
    """The annotation is "true", or the time for which it holds."""
    value = pod.annotations.get(DO_NOT_DISRUPT)
    if value in (None, "true"):
        return value is not None
    scheduled = pod.status.condition("PodScheduled")
    started = (scheduled and scheduled.last_transition_time) or pod.created
    try:
        return now < started.timestamp() + Duration.parse(value)
    except BadInput:  # Karpenter ignores it too.
        return False
