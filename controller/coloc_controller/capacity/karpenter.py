"""Karpenter's NodePools and NodeClaims, on a cluster that has them."""

from collections.abc import Iterable

from coloc.capacity.vacate import Occupancy
from coloc.kube.autoscalers import NODE_CLAIMS, NODE_POOL, NODE_POOLS, NodeClaim
from coloc.kube.objects import Node, Pod
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc_controller.runtime import compact
from coloc_controller.runtime.manager import Manager


class Karpenter:
    """Adds to a node what Karpenter says of it. Its kinds are picked up as soon as the API server serves them."""

    def __init__(self, manager: Manager) -> None:
        self._enabled = manager.config.capacity.karpenter.enabled  # Read once, since it takes another permission.
        self._runs_once = manager.jobs.runs_once
        if self._enabled:
            self._pools = manager.cache(NODE_POOLS, optional=True)
            claims = manager.cache(NODE_CLAIMS, optional=True)
            self._pools.compact = claims.compact = compact.bare
            self._drifted = claims.index(_node_if_drifted)
            self._used_up = manager.cache(DISRUPTION_BUDGETS).index(_namespace_if_used_up)

    @property
    def has_pools(self) -> bool:
        return self._enabled and len(self._pools) > 0

    def occupancy(self, node: Node, on_node: Iterable[Pod]) -> Occupancy:
        unfinished = [pod for pod in on_node if not pod.finished]
        if not self._enabled:
            return Occupancy(node, unfinished, runs_once=self._runs_once)
        pool, drifted = self._pools.get(node.labels.get(NODE_POOL, "")), self._drifted[node.name]
        forced = any(claim.spec.termination_grace_period for claim in drifted)
        return Occupancy(node, unfinished, pool, bool(drifted), forced, self._runs_once, self._used_up.__getitem__)


def _node_if_drifted(claim: NodeClaim) -> tuple[str, ...]:
    return (claim.status.node_name,) if claim.status.holds("Drifted") else ()


def _namespace_if_used_up(budget: DisruptionBudget) -> tuple[str, ...]:
    return (budget.namespace,) if budget.status.disruptions_allowed < 1 else ()
