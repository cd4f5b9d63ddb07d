"""The manager. Each capability registers its caches, reconcilers and webhook paths with it before `start`."""

import ctypes
import gc
import logging
import resource
import sys
import threading
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any, TypeVar

from prometheus_client import CollectorRegistry

from coloc.api import Api
from coloc.clock import SYSTEM, Clock
from coloc.config import Config
from coloc.kube import autoscalers, kinds
from coloc.kube.fit import Cluster, Exclusions
from coloc.kube.jobs import JOBS
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Metadata, Node, Object, Pod, ResourceQuota
from coloc.kube.pdb import DISRUPTION_BUDGETS, DisruptionBudget
from coloc.kube.pods import gang_key, is_batch
from coloc.kube.storage import CLAIMS, VOLUMES
from coloc.names import CERTIFICATE_SECRET, CONTROLLER, METRICS_SECRET, NAMESPACE, PART_OF
from coloc.protection import pause
from coloc.quota.api import ELASTIC_QUOTAS
from coloc.usage.metrics_api import MetricsApi
from coloc_controller.runtime import trim
from coloc_controller.runtime.cache import Cache, Index
from coloc_controller.runtime.certificates import Certificates
from coloc_controller.runtime.config_file import ConfigFile
from coloc_controller.runtime.events import Events
from coloc_controller.runtime.evictor import Evictor, JobTracking
from coloc_controller.runtime.leader import Leader
from coloc_controller.runtime.listers import Pauses, TreeCache, VolumeAffinity
from coloc_controller.runtime.monitoring import LeanGauge, RuntimeMetrics
from coloc_controller.runtime.queue import Observing, Queue, RateLimit, Signal
from coloc_controller.runtime.usage import KubeletPoller, UsagePoller
from coloc_controller.runtime.webhook_configs import (
    MUTATING,
    VALIDATING,
    Hooks,
    KeptWebhooks,
    WebhookConfiguration,
    WebhookRegistry,
)
from coloc_controller.runtime.webhook_server import WebhookServer

log = logging.getLogger(__name__)
T = TypeVar("T", bound=Object)
K = TypeVar("K", bound=Hashable)
_M_ARENA_MAX = -8
_FINISH_SECONDS = 5  # For writes in flight at shutdown.


class Manager:
    """Owns the shared caches, clients and threads, and starts and stops them."""

    def __init__(self, api: Api, config_file: ConfigFile, webhook_url: str = "", clock: Clock = SYSTEM) -> None:
        self.clock = clock
        self.registry = CollectorRegistry()
        self.leader = Leader(api, lambda: self.config, clock)
        self._unchecked = api.with_options(keep=trim.listed)
        self.api = self.client()
        self.housekeeping = self.client(housekeeping=True)
        self.events = Events(api, clock, partial(self.is_urgent, "protection"))
        self._metrics = RuntimeMetrics(self.registry)
        self._config_file = config_file
        self._caches: dict[Hashable, Cache[Any]] = {}
        self._queues: list[Queue[Any]] = []
        self._resyncs: list[Callable[[], None]] = []
        self._threads: list[threading.Thread] = []
        self._workers: list[threading.Thread] = []
        self.metrics_token = self.cache(kinds.SECRETS, NAMESPACE, fields=f"metadata.name={METRICS_SECRET}")
        configurations = [self.cache(kind, labels=PART_OF) for kind in (MUTATING, VALIDATING)]
        self._webhooks = webhooks = WebhookRegistry(api, configurations, self.namespaces)
        self.certificates = Certificates(api, webhooks, lambda: self.config, webhook_url, self.leader.leading, clock)
        self.webhook = WebhookServer(
            webhooks, self.certificates, self._metrics, self._synced, lambda: self.config.observing, clock
        )

    @property
    def config(self) -> Config:
        """It changes on reload, so read it where it is used."""
        return self._config_file.current

    def cache(
        self, kind: Kind[T], namespace: str = "", *, labels: str = "", fields: str = "", optional: bool = False
    ) -> Cache[T]:
        """Capabilities that ask for the same objects share one watch."""
        key = kind, namespace, labels, fields
        if key not in self._caches:
            self._caches[key] = Cache(self.api, kind, namespace, labels, fields, optional, self.clock)
            self._caches[key].on_change(partial(self._report_cut, kind))
        return self._caches[key]

    @cached_property
    def pods(self) -> Cache[Pod]:
        cache = self.cache(kinds.PODS)
        cache.compact = trim.pod
        return cache

    @cached_property
    def nodes(self) -> Cache[Node]:
        return self.cache(kinds.NODES)

    @cached_property
    def namespaces(self) -> Cache[Object]:
        cache = self.cache(kinds.NAMESPACES)
        cache.compact = trim.namespace  # Some clusters let tenants make their own.
        return cache

    @cached_property
    def pods_on_node(self) -> Index[Pod]:
        """Pods that have no node yet are under the empty name."""
        return self.pods.index(lambda pod: (pod.spec.node_name,))

    @cached_property
    def batch_pods_on_node(self) -> Index[Pod]:
        """Those that are bound and have not finished."""
        return self.pods.index(
            lambda pod: (pod.spec.node_name,) if pod.spec.node_name and not pod.finished and is_batch(pod) else ()
        )

    @cached_property
    def pods_in_namespace(self) -> Index[Pod]:
        return self.pods.index(lambda pod: (pod.namespace,))

    @cached_property
    def pods_in_gang(self) -> Index[Pod]:
        return self.pods.index(lambda pod: filter(None, [gang_key(pod)]))

    @cached_property
    def exclusions(self) -> Exclusions:
        index = Exclusions()
        self.pods.on_change(index.pod_changed)
        return index

    @cached_property
    def cluster(self) -> Callable[[], Cluster]:
        """Gives what a pod's placement depends on, as the caches have it then."""
        nodes, namespaces, exclusions = self.nodes, self.namespaces, self.exclusions
        pods_in, pods_on = self.pods_in_namespace.__getitem__, self.pods_on_node.__getitem__
        return lambda: Cluster(nodes.list(), namespaces.list, pods_in, pods_on, exclusions)

    @cached_property
    def quotas_in_namespace(self) -> Index[ResourceQuota]:
        return self.cache(kinds.RESOURCE_QUOTAS).index(lambda quota: (quota.namespace,))

    @cached_property
    def budgets_in_namespace(self) -> Index[DisruptionBudget]:
        return self.cache(DISRUPTION_BUDGETS).index(lambda budget: (budget.namespace,))

    @cached_property
    def quota_trees(self) -> TreeCache:
        return TreeCache(self.cache(ELASTIC_QUOTAS, optional=True), self.namespaces)

    @cached_property
    def pauses(self) -> Pauses:
        return Pauses(self.cache(kinds.CONFIG_MAPS, NAMESPACE, fields=f"metadata.name={pause.CONFIG_MAP}"))

    @cached_property
    def autoscaler_statuses(self) -> Cache[Object]:
        cache = self.cache(autoscalers.STATUS, fields=autoscalers.STATUS_FIELDS)
        cache.compact = trim.strip_metadata
        return cache

    @cached_property
    def volume_affinity(self) -> VolumeAffinity:
        return VolumeAffinity(self.cache(CLAIMS), self.cache(VOLUMES))

    @cached_property
    def jobs(self) -> JobTracking:
        cache = self.cache(JOBS)
        cache.compact = trim.job
        return JobTracking(self.housekeeping, cache, self.pods, self.events, self.reconciler)

    @cached_property
    def evictor(self) -> Evictor:
        api, pods = self.client(pace=RateLimit(per_second=200, burst=400, clock=self.clock)), self.pods
        return Evictor(api, self.jobs, self.clock, lambda: self.config.observing, lambda: pods.current)

    @cached_property
    def usage(self) -> UsagePoller:
        poller = UsagePoller(MetricsApi(self.api, self.pods.get), self.leader, lambda: self.config, self.clock)
        self._metrics.usage_read.set_function(lambda: poller.last_answer)
        self._resyncs.append(poller.poll_now)
        self._background("usage", poller.run)
        if self.config.usage.kubelet.enabled:  # Read once, since it takes another permission.
            self._poll_kubelets(poller)
        return poller

    def probe_usage(self, nodes: Callable[[], Iterable[str]]) -> None:
        """For a capability that cannot wait an interval for new samples of these nodes."""
        impatient = MetricsApi(self.api.with_options(timeout=2, attempts=1))
        self._background("usage probe", partial(self.usage.probe, impatient, nodes))

    def reconciler(
        self,
        name: str,
        reconcile: Callable[[K], float | None],
        every_key: Callable[[], Iterable[K]] = tuple,
        workers: int = 1,
    ) -> Queue[K]:
        """Runs on the leader alone. `every_key` is queued when it is elected, and when the config changes."""
        return self._queue(name, reconcile, every_key, self.leader.leading, workers)

    def singleton(self, name: str, reconcile: Callable[[], float | None]) -> Queue[None]:
        """A reconciler that looks at everything at once. Its only key is None."""
        return self.reconciler(name, lambda _key: reconcile(), lambda: [None])

    def keep_webhooks(
        self,
        reconciler: str,
        kind: Kind[WebhookConfiguration],
        name: str,
        template: str,
        wanted: Callable[[Hooks], Iterable[Json]],
        on: Signal | None = None,
    ) -> KeptWebhooks:
        """Keeps the webhooks of a configuration as `wanted`, for as long as it has the chart's webhook `template`.

        `wanted` gets the present webhooks, and gives all that are to be there. Each that it has made or changed is
        given its own address, and keeps the terms that a platform has added. It is asked again when `on` emits.
        """
        cache = self._webhooks.caches[kind]
        kept = KeptWebhooks(self.housekeeping, cache, name, template, wanted, self.certificates.addressed)
        queue = self.singleton(reconciler, kept.reconcile)
        kept.changed.subscribe(queue.add_all)
        if on:
            on.subscribe(queue.add_all)
        return kept

    def leader_gauge(self, name: str, meaning: str, *labels: str) -> LeanGauge:
        """Only a leader keeps it true, so a follower has no series of it."""
        gauge = LeanGauge(name, meaning, labels)
        self.registry.register(gauge)
        self.leader.while_following(gauge.clear)
        return gauge

    def client(self, *, housekeeping: bool = False, any_replica: bool = False, pace: RateLimit | None = None) -> Api:
        """It reads on any replica. It writes only on the leader, and raises Observing in observe mode.

        `housekeeping` writes in observe mode too. It is for coloc's own records, and for undoing what coloc has done.
        """

        def before_write() -> None:
            if self.config.observing and not housekeeping:
                raise Observing
            if pace:
                pace.wait()
            if not any_replica:
                self.leader.check()

        return self._unchecked.with_options(before_write=before_write)

    def is_urgent(self, reconciler: str) -> bool:
        """Whether urgent keys wait for it, so that others can stand back."""
        return any(queue.name == reconciler and queue.has_urgent for queue in self._queues)

    def start(self) -> None:
        # A review needs the interpreter several times, and each time may wait this long for a busy thread.
        sys.setswitchinterval(0.0005)
        with suppress(AttributeError):  # Only glibc gives each thread a heap, whose free space no other can use.
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
        gc.freeze()  # Otherwise each full collection walks all imported code, with the webhook waiting.
        renewals = self._keep_certificates()
        self._config_file.changed.subscribe(self._config_changed)
        self._metrics.leader.set_function(self.leader.leading)
        self._metrics.config_valid.set_function(lambda: not self._config_file.problem)
        self._metrics.report_caches(self._caches.values())
        for cache in self._caches.values():
            self._background(f"watch {cache.kind.plural}", cache.run)
        self._background("events", self.events.run)
        if self._config_file.path:
            self._background("config", partial(self._config_file.run, self.clock))
        self._background("election", partial(self._campaign, renewals))
        for thread in self._threads + self._workers:
            thread.start()

    def stop(self) -> None:
        def finish_work() -> None:
            for queue in self._queues:
                queue.stop()
            deadline = self.clock.monotonic() + _FINISH_SECONDS
            for worker in filter(threading.Thread.is_alive, self._workers):
                worker.join(max(0, deadline - self.clock.monotonic()))

        self.leader.resign(finish_work)

    def dead(self) -> str:
        ended = [thread.name for thread in self._threads + self._workers if thread.ident and not thread.is_alive()]
        return f"stopped: {', '.join(ended)}" if ended else ""

    def unready(self) -> str:
        if filling := self._filling():
            return f"listing {', '.join(filling)}"
        if not self.leader.looked.is_set():
            return "reading the lease"
        return "" if self.certificates.ready() else "the webhook's CA is not in caBundle yet"

    def _report_cut(self, kind: Kind[Any], old: Object | None, new: Object | None) -> None:
        if new and trim.was_cut(new) and not (old and trim.was_cut(old)):
            self.events.warning(kind, new, "TooLarge", trim.WHY_CUT)

    def _poll_kubelets(self, usage: UsagePoller) -> None:
        # Each kubelet has a connection, and container runtimes may start a process with a soft limit of 1,024 files.
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
        poller = KubeletPoller(
            api=self.api,
            config=lambda: self.config,
            usage=usage,
            nodes=self.nodes,
            batch_pods=self.batch_pods_on_node,
            reconciler=self.reconciler,
            events=self.events,
            reads=self._metrics.kubelet_reads,
        )
        self.pods.on_change(poller.pod_changed)

    def _synced(self) -> bool:
        return not self._filling()

    def _filling(self) -> list[str]:
        return [cache.kind.plural for cache in self._caches.values() if not cache.synced.is_set()]

    def _queue(
        self,
        name: str,
        reconcile: Callable[[K], float | None],
        every_key: Callable[[], Iterable[K]],
        active: Callable[[], bool],
        workers: int = 1,
    ) -> Queue[K]:
        queue = Queue(name, reconcile, active, partial(self._metrics.reconciled, name), self.clock, every_key)
        self._metrics.queue_depth.labels(name).set_function(partial(len, queue))
        self._queues.append(queue)
        self._resyncs.append(queue.add_all)
        self._workers += [threading.Thread(target=queue.work, name=name, daemon=True) for _ in range(workers)]
        return queue

    def _background(self, name: str, run: Callable[[], None]) -> None:
        """A loop that never ends. If it does, the health check fails."""
        self._threads.append(threading.Thread(target=run, name=name, daemon=True))

    def _keep_certificates(self) -> Queue[None]:
        """On every replica, and not on the leader alone."""
        certificates = self.certificates
        queue = self._queue("certificates", lambda _key: certificates.reconcile(), lambda: [None], self._synced)
        queue.watch(self.cache(kinds.SECRETS, NAMESPACE, fields=f"metadata.name={CERTIFICATE_SECRET}"))
        for cache in self._webhooks.caches.values():
            queue.watch(cache)
        self._metrics.ca_expiry.set_function(lambda: certificates.serving.expires if certificates.serving else 0)
        return queue

    def _campaign(self, renewals: Queue[None]) -> None:
        # A leader with half-filled caches would take what it has not seen yet for gone.
        for cache in self._caches.values():
            cache.synced.wait()
        log.info("caches filled")
        renewals.add_all()
        self.leader.run(on_elected=self._resync)

    def _resync(self) -> None:
        for resync in self._resyncs:
            resync()

    def _config_changed(self) -> None:
        if problem := self._config_file.problem:
            config_map = Object(Metadata(name=CONTROLLER, namespace=NAMESPACE))
            self.events.warning(kinds.CONFIG_MAPS, config_map, "InvalidConfig", f"{problem}. The last good one stays.")
        else:
            self._resync()
