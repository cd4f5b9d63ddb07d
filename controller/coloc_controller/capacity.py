"""Lends each node's idle capacity, and gives back the nodes that an autoscaler should remove."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec.structs import replace
from prometheus_client import Counter

from coloc.admission import classify
from coloc.api import NotFound
from coloc.api.eviction import Outcome
from coloc.capacity import margin, offer, publish, vacate
from coloc.capacity.offer import Handover, Offers, Withheld
from coloc.capacity.vacate import Occupancy, VacateReason, Vacating
from coloc.chargeback import QUOTA_RECLAIM, VACATED
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.autoscalers import NODE_CLAIMS, NODE_POOL, NODE_POOLS, NodeClaim, is_draining
from coloc.kube.fit import Placement
from coloc.kube.kinds import NODES, PODS
from coloc.kube.nodes import Pool, pool_of
from coloc.kube.objects import Key, Node, Pod
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc.kube.quantity import Amounts, Duration
from coloc.names import BATCH, LENDING, PRESSURE, VACATE
from coloc.quota.pods import ROOM_KEPT_FOR
from coloc.usage.attribution import Window
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import RateLimit

log = logging.getLogger(__name__)

_GATHER_SECONDS = 0.25  # Pods come in bursts, and one write can cover them.
_STAND_BACK_SECONDS = 3  # Every node may be waiting for protection, and each look costs CPU.
_LONGEST_SETTLING = 30  # In a busy cluster bindings never stop, and a node cannot stay closed for ever.
_POOLINGS_AN_HOUR = 12  # What a pool has shown changes slowly, and takes a look at each of its nodes.

# Whether a node's services could run elsewhere takes a list of its pods, so few are asked about, and not often.
_LISTS_PER_ROUND = 5
_ROUNDS_BETWEEN_LISTS = 8
# A freeze can begin for thousands of nodes at once. Noting that on them must not hold up an eviction.
_NOTES_PER_ROUND = 20


def start(manager: Manager) -> None:
    karpenter = Karpenter(manager)
    Publisher(manager, karpenter)
    Vacater(manager, karpenter)


class Karpenter:
    """Adds to a node what Karpenter says of it. Its kinds are picked up as soon as the API server serves them."""

    def __init__(self, manager: Manager) -> None:
        self._enabled = manager.config.capacity.karpenter.enabled  # Read once, since it takes another permission.
        self._runs_once = manager.jobs.runs_once
        if self._enabled:
            self._pools = manager.cache(NODE_POOLS, optional=True)
            claims = manager.cache(NODE_CLAIMS, optional=True)
            self._pools.compact = claims.compact = trim.strip_metadata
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


@dataclass(slots=True)
class _History:
    """What this leader has seen of one node. The next one begins afresh, but for what the node has learned."""

    uid: str
    handover: Handover
    learner: margin.Learner
    window: Window = field(default_factory=Window)
    settling_since: float | None = None
    kept_cpu: int = 0  # What it published when a quota last evicted here.
    kept_until: float = float("-inf")


class Publisher:
    """Keeps each node's batch capacity, lending label and offer annotation, and its advertised fixed resources."""

    def __init__(self, manager: Manager, karpenter: Karpenter) -> None:
        self._clock = manager.clock
        self._karpenter = karpenter
        self._manager = manager
        self._nodes = manager.nodes
        self._on_node = manager.pods_on_node
        self._usage = manager.usage
        self._pauses = manager.pauses
        self._unplaced = manager.pods.subset(_awaits_binding)
        self._batch_namespaces = manager.namespaces.index(
            lambda namespace: (namespace.name,) if classify.is_batch_namespace(namespace) else ()
        )
        self._histories = manager.leader.per_term(dict[str, _History])
        self._pools: dict[Pool, margin.Shown] = {}
        self._pooled_at = self._last_binding = float("-inf")
        self._writes = RateLimit(per_second=50, burst=100, clock=manager.clock)
        self._queue = manager.reconciler("capacity", self.reconcile, self._node_names, workers=2)
        self._gauge = manager.leader_gauge(
            "coloc_node_batch",
            "A node's batch capacity, in millicores or bytes: reclaimable, published or allocated.",
            "node",
            "resource",
            "figure",
        )
        self._queue.watch(self._nodes, lambda node: [node.name], inputs=_inputs)
        manager.pods.on_change(self._pod_changed)
        manager.evictor.on_evicted(self._evicted)
        self._usage.polled.subscribe(self._polled)
        self._pauses.changed.subscribe(self._queue.add_all)

    def reconcile(self, name: str) -> float | None:
        node = self._nodes.get(name)
        if node is None:
            self._forget(name)
            return None
        if self._usage.current() is None:
            return None
        # Throttling cannot wait, and this can: protection closes a node under pressure by itself.
        if self._manager.is_urgent("protection") and not self._overcommitted(name):
            return _STAND_BACK_SECONDS
        config = self._manager.config
        on_node = self._on_node[name]
        history = self._history_of(node)
        if settled := self._settled(node, history.settling_since):
            # Lowering is the one write that an outdated cache makes dangerous. The server's own cache has an index by
            # node, where a consistent list may scan all of etcd; a pod counts if either cache has it.
            latest = self._manager.api.list(PODS, fields=f"spec.nodeName={name}", cached=True)
            on_node = list({pod.metadata.uid: pod for pod in on_node + latest if not pod.finished}.values())
        offers = self._offers(node, on_node, history)
        pressed = (config.protection.enabled and PRESSURE in node.annotations) or self._pauses.of(node) is not None
        plan = publish.plan(node, offers, observing=config.observing, pressed=pressed, settled=settled)
        if patch := publish.patch(node, plan, {} if config.observing else self._missing_advertised(node)):
            try:
                node = self._nodes.patch(self._manager.housekeeping, node, patch, guarded=True, subresource="status")
            except NotFound:
                return None
            if plan.figures:
                log.info("published", extra={"node": name, "figures": plan.figures})
            self._writes.wait()  # After the write, since waiting before it would outdate the plan.
        self._measure(node, offers)
        if plan.lowering and not settled:
            history.settling_since = history.settling_since or self._clock.monotonic()
            return config.capacity.settle / 4 + 0.05
        history.settling_since = None
        return None

    def _history_of(self, node: Node) -> _History:
        histories = self._histories.current
        if node.name not in histories or histories[node.name].uid != node.metadata.uid:
            offers = offer.recorded(node)
            learner = margin.Learner(node.name, offers.learned if offers else None)
            histories[node.name] = _History(node.metadata.uid, Handover(node), learner)
        return histories[node.name]

    def _polled(self) -> None:
        now = self._clock.monotonic()
        if now - self._pooled_at >= self._manager.config.capacity.rise_within / _POOLINGS_AN_HOUR:
            members = defaultdict(list)
            for node in self._nodes.list():
                if offers := offer.recorded(node):
                    members[pool_of(node.labels)].append(offers.learned)
            self._pools, self._pooled_at = {pool: margin.shown(each) for pool, each in members.items()}, now
        self._queue.add_all()

    def _offers(self, node: Node, on_node: list[Pod], history: _History) -> Offers:
        config, now = self._manager.config, self._clock.monotonic()
        _, attribution = self._usage.attribute(node, on_node)
        seen = self._karpenter.occupancy(node, on_node)
        history.learner.pool = self._pools.get(pool_of(node.labels), margin.Shown())
        offers = publish.assess(seen, attribution, history.window, history.learner, self._batch_namespaces, config, now)
        if offers.cause is Withheld.BAD_ANNOTATION:
            self._manager.events.warning(NODES, node, "InvalidAnnotation", f"Lending nothing: {offers.withheld}")
        elif offers.cause in (Withheld.NO_USAGE, Withheld.STALE_USAGE):
            self._manager.events.warning(NODES, node, "NoUsage", f"Lending nothing: {offers.withheld}")
        if now < history.kept_until and offers.slot_limit is not None:
            offers = replace(offers, crowded=False, slot_limit=max(offers.slot_limit, history.kept_cpu))
        return history.handover.held_back(offers, now, config.window(node.labels))

    def _settled(self, node: Node, since: float | None) -> bool:
        """Whether every pod that the scheduler placed here before the node closed has been bound."""
        if since is None or LENDING in node.labels:
            return False
        now, settle = self._clock.monotonic(), self._manager.config.capacity.settle
        # The scheduler's bindings queue behind its own rate limit. While any arrive, one for this node may follow.
        quiet = not self._unplaced or now - self._last_binding >= settle
        return now - since >= (settle if quiet else max(settle, _LONGEST_SETTLING))

    def _missing_advertised(self, node: Node) -> Amounts:
        try:
            return publish.lost_advertised(node)
        except BadInput as error:
            self._manager.events.warning(NODES, node, "InvalidAnnotation", str(error))
            return {}

    def _measure(self, node: Node, offers: Offers) -> None:
        for resource in BATCH:
            self._gauge.labels(node.name, resource, "reclaimable").set(offers.of(resource).reclaimable)
            self._gauge.labels(node.name, resource, "published").set(offer.published(node, resource) or 0)
            self._gauge.labels(node.name, resource, "allocated").set(offers.of(resource).bound)

    def _forget(self, name: str) -> None:
        self._usage.forget(name)
        self._histories.current.pop(name, None)
        self._gauge.remove_by_labels({"node": name})

    def _node_names(self) -> list[str]:
        return [node.name for node in self._nodes.list()]

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        if not self._manager.leader.leading() or (old and new and (old.spec, old.finished) == (new.spec, new.finished)):
            return
        if new and new.spec.node_name and not (old and old.spec.node_name):
            self._last_binding = self._clock.monotonic()
            # It may have been placed on capacity that is no longer published, and the kubelet is about to check.
            if pods.is_batch(new) and self._overcommitted(new.spec.node_name):
                self._queue.add(new.spec.node_name, urgent=True)
        for pod in (old, new):
            if pod and pod.spec.node_name:
                self._queue.add(pod.spec.node_name, _GATHER_SECONDS)

    def _evicted(self, pod: Pod, cause: str) -> None:
        """A victim's slot and CPU are for the pod that it makes way for, so the limit on slots must not take them."""
        node = self._nodes.get(pod.spec.node_name)
        if node and cause == QUOTA_RECLAIM and pods.is_batch(pod):
            history = self._history_of(node)
            history.kept_cpu = offer.published(node, "cpu") or 0
            history.kept_until = self._clock.monotonic() + self._manager.config.quota.max_grace_period + ROOM_KEPT_FOR

    def _overcommitted(self, name: str) -> bool:
        node = self._nodes.get(name)
        bound = pods.total_requests(pod for pod in self._on_node[name] if pods.is_batch(pod) and not pod.finished)
        return node is not None and any(bound.get(BATCH[r], 0) > (offer.published(node, r) or 0) for r in BATCH)


def _inputs(node: Node) -> tuple[object, ...]:
    return node.labels, node.annotations, node.spec.taints, node.status.capacity, node.status.allocatable


def _awaits_binding(pod: Pod) -> bool:
    return not (pod.spec.node_name or pod.spec.scheduling_gates or pod.finished) and pods.is_batch(pod)


class Vacater:
    """Vacates nodes for an autoscaler: it records why on the node, the publisher closes it, and then its batch pods go.

    It reconciles all nodes as one, since trials compete for room.
    """

    def __init__(self, manager: Manager, karpenter: Karpenter) -> None:
        self._manager, self._karpenter, self._evictor = manager, karpenter, manager.evictor
        self._nodes, self._on_node, self._with_batch = manager.nodes, manager.pods_on_node, manager.batch_pods_on_node
        self._volumes, self._cluster = manager.volume_affinity, manager.cluster
        self._listed: dict[str, float] = {}  # When, by node.
        self._lists_left = 0
        self._queue = manager.singleton("vacate", self.reconcile)
        self._closed = manager.leader_gauge("coloc_vacating_nodes", "Nodes being vacated for an autoscaler.", "reason")
        self._evictions = Counter(
            "coloc_vacate_evictions", "Batch pods evicted from them.", ("reason",), registry=manager.registry
        )
        for reason in VacateReason:
            self._evictions.labels(reason)
        self._nodes.on_change(self._node_changed)

    def reconcile(self) -> float:
        config, now = self._manager.config, self._manager.clock.now()
        nodes = [self._karpenter.occupancy(node, self._on_node[node.name]) for node in self._relevant_nodes()]
        rest = now - _ROUNDS_BETWEEN_LISTS * config.usage.interval
        self._listed = {name: time for name, time in self._listed.items() if time > rest}
        self._lists_left = _LISTS_PER_ROUND
        records: dict[str, Vacating] = {}
        if not config.observing:
            records = vacate.plan(nodes, self._cluster(), self._placements_on, config.capacity, now)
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
        node = self._nodes.patch(self._manager.housekeeping, seen.node, vacate.patch(record), subresource="status")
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
        listed = manager.api.each(PODS, fields=f"spec.nodeName={name}", cached=True)
        return {pod.key: Placement(pod, self._volumes.of(pod.namespace, pod.spec)) for pod in listed}

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        if old is None:
            return
        if new is None:  # A node that has gone makes way for the next.
            is_news = VACATE in old.annotations
        else:  # A mark may leave only seconds.
            closed = LENDING in old.labels and LENDING not in new.labels and VACATE in new.annotations
            is_news = closed or old.spec.taints != new.spec.taints
        if is_news:
            self._queue.add(None, 0.1)
