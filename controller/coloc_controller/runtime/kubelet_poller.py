"""Reads usage straight from the kubelets of the nodes that run batch pods. Each node has its own turn."""

import logging
import random
from collections.abc import Callable, Iterable

from prometheus_client import Counter

from coloc.api import Api
from coloc.config import Config
from coloc.errors import ColocError
from coloc.kube.kinds import NODES
from coloc.kube.objects import Node, Pod
from coloc.usage.sources import kubelet, summary
from coloc_controller.runtime.cache import Cache, Index
from coloc_controller.runtime.events import Events
from coloc_controller.runtime.queue import Queue
from coloc_controller.runtime.usage_poller import UsagePoller

log = logging.getLogger(__name__)

# This bounds the controller's CPU. In a larger cluster, each node is read less often.
READS_A_SECOND = 50
_WORKERS = 8

NewQueue = Callable[[str, Callable[[str], float | None], Callable[[], Iterable[str]], int], Queue[str]]


class KubeletPoller:
    """Feeds each node's summary to the UsagePoller. A node that fails falls back on the metrics API."""

    def __init__(
        self,
        api: Api,
        config: Callable[[], Config],
        usage: UsagePoller,
        nodes: Cache[Node],
        batch_pods: Index[Pod],
        new_queue: NewQueue,
        events: Events,
        reads: Counter,
    ) -> None:
        self._api = api
        self._config = config
        self._usage = usage
        self._nodes = nodes
        self._batch_pods = batch_pods
        self._events = events
        self._connections: dict[str, Api] = {}
        self._known: set[str] = set()  # The nodes that have a turn in one of the queues.
        self._answering = new_queue("kubelets", self._read, self._all_nodes, _WORKERS)
        # Nodes that time out have workers of their own, so that they hold up no others.
        self._failing = new_queue("failing kubelets", self._retry, tuple, _WORKERS)
        self._reads = reads
        usage.hurry = self._hurry
        for result in ("ok", "failed"):
            self._reads.labels(result)

    def pod_changed(self, _old: Pod | None, new: Pod | None) -> None:
        # At once, since the kubelet's figures still show how its services did before batch work came.
        if new and (name := new.spec.node_name) not in self._known and name in self._batch_pods:
            self._answering.add(name)

    def _hurry(self, name: str) -> None:
        self._answering.add(name, urgent=True)

    def _all_nodes(self) -> list[str]:
        self._connections.clear()  # The settings may have changed.
        self._known.clear()
        return self._batch_pods.values()

    def _read(self, name: str) -> float | None:
        if not self._wanted(name):
            return None
        if self._ask(name):
            return self._interval()
        self._failing.add(name, self._interval())
        return None

    def _retry(self, name: str) -> float | None:
        if not self._wanted(name):
            return None
        if not self._ask(name):
            return self._interval()
        self._answering.add(name, self._interval())
        return None

    def _wanted(self, name: str) -> bool:
        self._known.discard(name)  # First, or a pod that is bound just now could find the node known and go unread.
        if name in self._batch_pods and self._config().usage.kubelet.enabled:
            self._known.add(name)
            return True
        self._connections.pop(name, None)
        self._usage.set_direct(name, None)
        return False

    def _ask(self, name: str) -> bool:
        settings, node = self._config().usage.kubelet, self._nodes.get(name)
        try:
            if node is None or not node.ready:
                raise ColocError("the node is not Ready")
            # Taken out, so that after a failure the address is looked up again.
            connection = self._connections.pop(name, None) or self._api.but(timeout=settings.timeout, attempts=1).at(
                kubelet.url_of(self._api, name), ca_file=settings.ca_file, insecure=settings.insecure_tls
            )
            reading = summary.read(connection, name, {pod.key for pod in self._batch_pods[name]})
        except ColocError as error:
            self._reads.labels("failed").inc()
            self._usage.set_direct(name, None)
            log.debug("cannot read a kubelet's summary", extra={"node": name, "error": str(error)})
            if node:
                self._events.warning(NODES, node, "NoKubeletUsage", f"Going by the metrics API, with no PSI: {error}")
            return False
        self._reads.labels("ok").inc()
        self._connections[name] = connection
        self._usage.set_direct(name, reading)
        return True

    def _interval(self) -> float:
        """Varied, so that the reads spread out."""
        interval = max(self._config().usage.kubelet.interval, len(self._known) / READS_A_SECOND)
        return interval * random.uniform(0.8, 1.2)
