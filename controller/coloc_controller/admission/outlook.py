"""Whether a pod could start as a batch pod, or as an ordinary one. The webhook and the leader both ask here."""

import threading
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from coloc.admission import fallback, policy
from coloc.admission.fallback import Patience
from coloc.admission.history import History
from coloc.capacity import offer, reservations
from coloc.capacity.reservations import Answer, Room
from coloc.config.sections import MaxWait
from coloc.kube import autoscalers, pods, quantity, resourcequota
from coloc.kube.fit import Domain
from coloc.kube.jobs import CRON_JOBS, CronJob, FullJob
from coloc.kube.nodeset import Need, free_room, size_of
from coloc.kube.objects import NONE, Node, Object, Pod
from coloc.kube.quantity import Amounts
from coloc.kube.scheduling import Constraints, NodeSelectorTerms, intersection
from coloc.names import BATCH, LENDING
from coloc.quota.pods import BlockReason, Rule, is_preemptible
from coloc.quota.tree import Quota
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager

_HOSTNAME = "kubernetes.io/hostname"
_FEW_PODS = 200


class Prospect(NamedTuple):
    """Of an ordinary pod."""

    obstacle: str = ""  # Why it cannot be expected to start.
    promise: str = ""  # If there is room for it now.
    unpaused: NodeSelectorTerms = ()  # Its node affinity, if it has to be kept off paused nodes.
    pauses: tuple[str, ...] = ()  # Their keys.
    by_nodes: bool = False  # Only the nodes are in its way, and coloc may not know all that the cluster can do.


class Outlook:
    """It answers from caches, on every replica."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._clock, self._pauses = manager, manager.clock, manager.pauses
        self._volumes, self._exclusions = manager.volume_affinity, manager.exclusions
        self._quotas, self._pods_in = manager.quotas_in_namespace, manager.pods_in_namespace
        self._trees = manager.quota_trees if manager.config.quota.enabled else None
        self._jobs, self._cron_jobs = manager.jobs, manager.cache(CRON_JOBS)
        self._cron_jobs.compact = _schedule_only
        self._signs_of_autoscaler = [manager.autoscaler_statuses, manager.nodes.subset(autoscalers.is_autoscaled)]
        if manager.config.capacity.karpenter.enabled:
            pools = manager.cache(autoscalers.NODE_POOLS, optional=True)
            self._signs_of_autoscaler.append(pools.subset(lambda pool: pool.spec.replicas is None))
        on_node = manager.pods_on_node
        self._lock = threading.Lock()
        self._idle = Room(self._idle_room, pods.is_batch)
        self._ordinary = Room(lambda node: free_room(node, on_node[node.name]), fallback.fell_back)
        self._at_best = Room(lambda node: reservations.room_at_best(node, on_node[node.name]), lambda _pod: False)
        manager.pods.on_change(self._pod_changed)
        manager.nodes.on_change(self._node_changed)

    @property
    def has_autoscaler(self) -> bool:
        return any(self._signs_of_autoscaler)

    def patience(self, pod: Pod, past: History, wait: MaxWait) -> Patience:
        job = self._jobs.of(pod)
        return fallback.patience(pod, past, wait, job, self._cron_jobs.get(fallback.cron_job_name(job), pod.namespace))

    def never_fits(self, batch: Pod) -> bool:
        need = self._need(batch)
        with self._lock:
            return next(self._at_best.fitting(need), None) is None

    def idle(self, batch: Pod, *, count: int = 1, hold: int = 1, share: bool = True) -> str | Answer:
        """A promise of idle capacity, if that and its quotas have room for `count` such pods."""
        if self._quota_refusal(batch, count, {}):
            return Answer.FULL
        need, barred = self._need(batch), self._barred(batch)
        with self._lock:
            return self._idle.promise(need, self._clock.monotonic(), barred, count=count, hold=hold, share=share)

    def ordinary(
        self,
        pod: Pod,
        *,
        count: int = 1,
        hold: int = 1,
        ahead: Mapping[str, int] | None = None,
        queues_for_nodes: bool = False,
        queues_for_quota: bool = False,
        autoscaler: bool = True,
    ) -> Prospect:
        """Of `count` such pods, after others that add `ahead` to its quotas.

        A pod that `queues` need not start now: it is enough that it can once other pods have ended.
        """
        if refusal := self._quota_refusal(pod, count, ahead or {}, queues=queues_for_quota):
            return Prospect(refusal)
        need, barred, now = self._need(pod), self._barred(pod), self._clock.monotonic()
        evicting = [each for each in self._pauses.all if each.record.evict]  # Any other pause only ends the lending.
        with self._lock:
            pauses = [each for each in evicting if any(map(each.covers, self._at_best.fitting(need)))]
            if not all(each.elsewhere for each in pauses):
                return Prospect("every node is paused")
            prospect = Prospect()
            if pauses:
                selectors = [pod.spec.node_terms, *(each.elsewhere for each in pauses)]
                unpaused = intersection(selectors, self._at_best.fitting(need))
                need = self._need(pod, unpaused)
                prospect = Prospect(unpaused=unpaused, pauses=tuple(each.key for each in pauses))
            answer = self._ordinary.promise(need, now, barred, count=count, hold=hold, share=False)
            if isinstance(answer, str):
                return prospect._replace(promise=answer)
            if queues_for_nodes and isinstance(self._at_best.promise(need, now, barred, count=count, hold=0), str):
                return prospect
        # Karpenter buys no node for a pod whose affinity names one.
        names_nodes = any(term.key == _HOSTNAME for each in pauses for term in each.terms)
        if autoscaler and self.has_autoscaler and not names_nodes:
            return prospect
        why = "the nodes with room are paused" if pauses else "no node has room, and no autoscaler is known"
        return prospect._replace(obstacle=f"an ordinary pod could not start: {why}", by_nodes=True)

    def _quota_refusal(self, pod: Pod, count: int, ahead: Mapping[str, int], *, queues: bool = False) -> str:
        quotas = self._quotas[pod.namespace]
        leaf = self._trees.tree.of_namespace.get(pod.namespace) if self._trees else None
        if not (quotas or leaf):
            return ""
        wanted = quantity.add({key: count * value for key, value in resourcequota.usage(pod).items()}, ahead)
        if quotas:
            lasting = resourcequota.usage(*filter(pods.never_ends, self._pods_in[pod.namespace])) if queues else None
            if refusal := policy.quota_refusal(quotas, pod, wanted, lasting):
                return refusal
        for rule, quota, resource, bound in _bounds(leaf, pod) if leaf else ():
            need = wanted.get(f"requests.{resource}", 0)
            used = self._used(quota, resource, rule, bound - need, queues=queues)
            if used + need > bound:
                reason = BlockReason(rule, quota.name, resource, need, used, bound)
                return f"an ordinary pod would wait for quota: {reason}"
        return ""

    def _used(self, quota: Quota, resource: str, rule: Rule, most: int, *, queues: bool) -> int:
        """Its status lags, and lacks the gated pods. So the pods are counted where that is cheap, or may matter."""
        stored = self._trees.cache.get(quota.name) if self._trees else None
        reported = quantity.amount(resource, stored.status.used.get(resource, "0")) if stored else 0
        members = [pod for each in quota.subtree() for name in each.namespaces for pod in self._pods_in[name]]
        if len(members) > _FEW_PODS and (reported <= most or (rule == "max" and not queues)):
            return reported
        counted = (pod for pod in members if (pods.never_ends(pod) if queues else not pod.finished))
        return pods.total_requests(pod for pod in counted if rule == "max" or not is_preemptible(pod)).get(resource, 0)

    def _need(self, pod: Pod, terms: NodeSelectorTerms = ()) -> Need:
        constraints = Constraints.of(pod.spec, self._volumes.of(pod.namespace, pod.spec), node_name=pod.spec.node_name)
        return Need(size_of(pod), replace(constraints, terms=terms) if terms else constraints)

    def _barred(self, pod: Pod) -> set[Domain]:
        """Straight from the index: a whole `Fit` would cost every pod a list of the nodes."""
        repelling = self._exclusions.repelling(pod, self._labels_of)
        nodes = ((self._manager.nodes.get(name), topology) for _, name, topology in repelling)
        return {(topology, node.labels[topology]) for node, topology in nodes if node and topology in node.labels}

    def _labels_of(self, name: str) -> Mapping[str, str]:
        namespace = self._manager.namespaces.get(name)
        return namespace.labels if namespace else NONE

    def _idle_room(self, node: Node) -> Amounts:
        spare = offer.spare_slots(node, self._manager.config.capacity)
        return quantity.add(free_room(node, self._manager.pods_on_node[node.name]), {"pods": spare}, -1)

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        now = self._clock.monotonic()
        with self._lock:
            for room in self._idle, self._ordinary, self._at_best:
                room.pod_changed(old, new, now)

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        name = (new or old or Object()).name
        with self._lock:
            self._idle.node_changed(name, new if new and LENDING in new.labels else None)
            self._ordinary.node_changed(name, new)
            self._at_best.node_changed(name, new)


def _bounds(leaf: Quota, pod: Pod) -> Iterator[tuple[Rule, Quota, str, int]]:
    """The maxes and mins that its class decides on. Only the leader has a snapshot, and so the shares."""
    for resource in size_of(pod):
        if resource in (*BATCH, *BATCH.values()):  # Anything else counts against a max in either class.
            yield from (("max", each, resource, each.max[resource]) for each in leaf.path() if resource in each.max)
        if not is_preemptible(pod) and (guarantor := leaf.guarantor(resource)):
            yield "min", guarantor, resource, guarantor.min[resource]


def _schedule_only(full: CronJob) -> CronJob:
    return replace(trim.strip_metadata(full), spec=replace(full.spec, job_template=FullJob()))
