"""Vacates nodes for an autoscaler. It records why on the node, the publisher closes it, and then its batch pods go."""

from contextlib import suppress

from prometheus_client import Counter, Gauge

from coloc.api import NotFound
from coloc.api.eviction import Outcome
from coloc.capacity import attempts, vacate
from coloc.capacity.vacate import Occupancy, VacateReason, Vacating
from coloc.chargeback.counters import VACATED
from coloc.kube.autoscalers import NODE_POOL, is_draining
from coloc.kube.duration import Duration
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Key, Node
from coloc.kube.placement import Placement
from coloc.names import LENDING, VACATE
from coloc_controller.capacity.karpenter import Karpenter
from coloc_controller.runtime.manager import Manager

# Whether a node's services could run elsewhere takes a list of its pods, so few are asked about, and not often.
_LISTS_PER_ROUND = 5
_ROUNDS_BETWEEN_LISTS = 8
# A freeze can begin for thousands of nodes at once. Noting that on them must not hold up an eviction.
_NOTES_PER_ROUND = 20


class Vacater:
    """Reconciles all nodes as one, since trials compete for room."""

    def __init__(self, manager: Manager, karpenter: Karpenter) -> None:
        self._manager, self._karpenter, self._evictor = manager, karpenter, manager.evictor
        self._nodes, self._on_node, self._with_batch = manager.nodes, manager.pods_on_node, manager.batch_pods_on_node
        self._volumes, self._cluster = manager.volume_affinity, manager.cluster
        self._listed: dict[str, float] = {}  # When, by node.
        self._lists_left = 0
        self._queue = manager.reconciler("vacate", self.reconcile, lambda: [None])
        self._closed = Gauge(
            "coloc_vacating_nodes", "Nodes being vacated for an autoscaler.", ("reason",), registry=manager.registry
        )
        self._evictions = Counter(
            "coloc_vacate_evictions", "Batch pods evicted from them.", ("reason",), registry=manager.registry
        )
        for reason in VacateReason:
            self._evictions.labels(reason)
        manager.leader.while_following(self._closed.clear)
        self._nodes.on_change(self._node_changed)

    def reconcile(self, _key: None) -> float:
        config, now = self._manager.config, self._manager.clock.now()
        nodes = [self._karpenter.occupancy(node, self._on_node[node.name]) for node in self._relevant_nodes()]
        rest = now - _ROUNDS_BETWEEN_LISTS * config.usage.interval
        self._listed = {name: time for name, time in self._listed.items() if time > rest}
        self._lists_left = _LISTS_PER_ROUND
        records: dict[str, Vacating] = {}
        if not config.observing:
            records = attempts.plan(nodes, self._cluster(), self._placements_on, config.capacity, now)
        for reason in VacateReason:
            self._closed.labels(reason).set(sum(record.reason is reason for record in records.values()))
        notes = 0
        for seen in nodes:
            record = records.get(seen.node.name, Vacating())
            if record.blocked != seen.record.blocked and not (record.reason or seen.record.reason):
                notes += 1
                if notes > _NOTES_PER_ROUND:
                    continue
            with suppress(NotFound):
                self._record(seen, record, now)
            # The scheduler must know that the node is closed, or it would put the replacements back on it.
            if record.reason and (LENDING not in seen.node.labels or is_draining(seen.node)):
                self._evict(seen, record, record.reason, now)
        ends = [record.since + config.capacity.vacate_after - now for record in records.values() if record.reason]
        return min([config.usage.interval, *(end for end in ends if end > 0)])

    def _relevant_nodes(self) -> list[Node]:
        nodes = self._nodes.list()
        if self._karpenter.has_pools and self._with_batch.values():
            return nodes  # Any of them may have room for another's services.
        if self._karpenter.has_pools and any(vacate.recorded(node).reason for node in nodes):
            return nodes
        may_go = (node for node in nodes if NODE_POOL in node.labels or node.spec.taints or VACATE in node.annotations)
        return [node for node in may_go if node.name in self._with_batch or VACATE in node.annotations]

    def _record(self, seen: Occupancy, record: Vacating, now: float) -> None:
        before, events = seen.record, self._manager.events
        if record == before:
            return
        node = self._manager.housekeeping.patch(NODES, seen.node.name, vacate.patch(record), subresource="status")
        self._nodes.note(node)
        if record.failures > before.failures:
            pause = Duration(round(record.retry_at - now))
            events.normal(NODES, node, "VacateEnded", f"Karpenter has not taken it, so it lends again for {pause}")
        elif record.reason and record.reason is not before.reason:
            events.normal(NODES, node, "Vacating", f"Closed to new batch pods: {record.reason.sentence}")
        if record.blocked and record.blocked != before.blocked:
            events.warning(NODES, node, "VacateBlocked", f"Its batch pods stay, since {record.blocked}")

    def _evict(self, seen: Occupancy, record: Vacating, reason: VacateReason, now: float) -> None:
        manager, node = self._manager, seen.node
        for pod in vacate.departures(seen, record, manager.config.capacity, now):
            why = f"its node is being vacated: {reason.sentence}"
            result = self._evictor.evict(pod, why, cause=VACATED)
            if result.outcome is Outcome.EVICTED:
                self._evictions.labels(reason).inc()
                manager.events.normal(PODS, pod, "Vacated", f"Evicted from {node.name}: {reason.sentence}")
            elif result.outcome is Outcome.BLOCKED:
                manager.events.warning(
                    NODES, node, "VacateBlocked", f"Cannot evict {'/'.join(pod.key)}: {result.detail}"
                )

    def _placements_on(self, source: Occupancy) -> dict[Key, Placement] | None:
        """The cache keeps no rules of a pod that has a node."""
        manager, name = self._manager, source.node.name
        if source.record.reason is not VacateReason.TRIAL:
            if name in self._listed or not self._lists_left:
                return None
            self._listed[name], self._lists_left = manager.clock.now(), self._lists_left - 1
        placements = {}
        for pod in manager.api.each(PODS.whole, fields=f"spec.nodeName={name}", cached=True):
            namespace = pod["metadata"]["namespace"]
            placements[namespace, pod["metadata"]["name"]] = Placement(pod, self._volumes.of(namespace, pod["spec"]))
        return placements

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        # A mark may leave only seconds, and a node that has gone makes way for the next.
        marked = old and new and old.spec.taints != new.spec.taints
        closed = old and new and LENDING in old.labels and LENDING not in new.labels and VACATE in new.annotations
        if marked or closed or (old and not new and VACATE in old.annotations):
            self._queue.add(None, 0.1)
