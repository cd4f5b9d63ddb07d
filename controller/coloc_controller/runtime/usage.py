"""Polls for usage, which cannot be watched, and attributes it, once for all capabilities. Only the leader does.

The metrics API is read for the whole cluster. If so configured, the kubelet of each node that runs batch pods is read
too, each in its own turn, and a fresh reading from it stands in for the metrics API's.
"""

import dataclasses
import logging
import random
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from prometheus_client import Counter

from coloc.api import Api
from coloc.clock import SYSTEM, Clock
from coloc.config import Config
from coloc.errors import ColocError
from coloc.kube.kinds import NODES
from coloc.kube.objects import Node, Pod
from coloc.usage import kubelet
from coloc.usage.attribution import Attribution, Attributor, NodePods
from coloc.usage.metrics_api import MetricsApi
from coloc.usage.samples import Usage
from coloc_controller.runtime.cache import Cache, Index
from coloc_controller.runtime.events import Events
from coloc_controller.runtime.leader import Leader
from coloc_controller.runtime.queue import Queue, Signal

log = logging.getLogger(__name__)

_PROBE_EVERY = 0.25
# This bounds the controller's CPU. In a larger cluster, each node is read less often.
READS_A_SECOND = 50
_WORKERS = 8


@dataclass(slots=True)
class _AttributedNode:
    """What attribution carries from one reading of a node to the next."""

    uid: str
    attributor: Attributor = field(default_factory=Attributor)
    on_node: list[Pod] = field(default_factory=list)
    pods: NodePods = field(default_factory=lambda: NodePods.of(()))


@dataclass(slots=True)
class _Readings:
    """What one leader has read."""

    cluster: Usage | None = None
    may_skip_pods: bool = False
    direct: dict[str, Usage] = field(default_factory=dict)  # By node, from its kubelet.
    attributed: dict[str, _AttributedNode] = field(default_factory=dict)


class UsagePoller:
    def __init__(self, source: MetricsApi, leader: Leader, config: Callable[[], Config], clock: Clock = SYSTEM) -> None:
        self.polled = Signal()  # After a failed poll too, since that is how samples grow stale.
        self.last_answer = 0.0  # For both nodes and pods: without either, coloc is blind.
        self.hurry: Callable[[str], None] = lambda _node: None  # Has a node's kubelet read ahead of its turn.
        self._source = source
        self._leader = leader
        self._config = config
        self._clock = clock
        self._term = leader.per_term(_Readings)
        self._direct_handlers: list[Callable[[str], None]] = []
        self._wanted = threading.Event()
        self._attributing = threading.Lock()

    def current(self) -> Usage | None:
        """None until this leader has asked once: not having asked yet is not the same as missing usage."""
        reading = self._term.current.cluster
        return self._as_of_now(reading) if reading else None

    def of(self, node: str) -> Usage | None:
        """The reading to go by for one node: its kubelet's if that is fresh. Two sources' samples would not add up."""
        return self.direct(node) or self.current()

    def direct(self, node: str) -> Usage | None:
        reading = self._term.current.direct.get(node)
        if reading is None:
            return None
        reading = self._as_of_now(reading)
        return reading if reading.nodes[node].time >= reading.fresh_since else None

    def set_direct(self, node: str, reading: Usage | None) -> None:
        """What the node's kubelet has answered, or None to go by the metrics API again."""
        direct = self._term.current.direct
        if direct.get(node) == reading:
            return
        if reading:
            direct[node] = reading
        else:
            direct.pop(node, None)
        for handler in self._direct_handlers:
            handler(node)

    def on_direct(self, handler: Callable[[str], None]) -> None:
        """It is told the name of a node whose kubelet has news, and should only queue it."""
        self._direct_handlers.append(handler)

    def attribute(self, node: Node, on_node: list[Pod]) -> tuple[Usage, Attribution]:
        """The latest reading, and its split for this node."""
        with self._attributing:  # An attributor must get its readings in order, whichever thread asks.
            usage, attributed = self.of(node.name) or Usage(), self._term.current.attributed
            known = attributed.get(node.name)
            if known is None or known.uid != node.metadata.uid:
                known = attributed[node.name] = _AttributedNode(node.metadata.uid)
            if on_node != known.on_node:
                known.on_node, known.pods = on_node, NodePods.of(on_node)
            return usage, known.attributor.attribute(node, known.pods, usage, self._config().capacity.warm_up)

    def forget(self, node: str) -> None:
        self._term.current.attributed.pop(node, None)

    def poll_now(self) -> None:
        self._wanted.set()

    def run(self) -> None:
        while True:
            started = self._clock.monotonic()
            self._wanted.clear()
            if self._leader.leading():
                self._poll()
            self._wanted.wait(started + self._config().usage.interval - self._clock.monotonic())

    def probe(self, source: MetricsApi, nodes: Callable[[], Iterable[str]]) -> None:
        """Has usage polled as soon as these nodes have new samples, and not up to an interval later. It never returns.

        metrics-server replaces all of its samples at once, so one node shows when a scrape has ended.
        """
        while True:
            self._clock.sleep(_PROBE_EVERY)
            interval = self._config().usage.interval
            # With an interval this short, the next poll is as near as the next probe.
            if interval <= _PROBE_EVERY or not self._leader.leading():
                continue
            try:
                if not self._has_news(source, nodes()):
                    continue
                self.poll_now()
            except ColocError as error:
                log.debug("cannot look for new usage", extra={"error": str(error)})
            # Other providers stamp each answer with the present time. They get at most twice the polls.
            self._clock.sleep(interval / 2)

    def _has_news(self, source: MetricsApi, nodes: Iterable[str]) -> bool:
        samples = (self._term.current.cluster or Usage()).nodes
        known = [(samples[name].time, name) for name in nodes if name in samples]
        if not known:
            return False
        sampled, name = max(known)  # The freshest, since a node that has stopped reporting never has news.
        return source.sampled_at(name) > sampled

    def _as_of_now(self, reading: Usage) -> Usage:
        return dataclasses.replace(reading, fresh_since=self._clock.now() - self._config().usage.stale_after)

    def _poll(self) -> None:
        term = self._term.current
        # Never twice in a row, since time passes for samples and windows even so. And never after a failure.
        may_skip, term.may_skip_pods = term.may_skip_pods, False
        try:
            nodes = self._source.nodes()
            # The same nodes mean the same scrape of metrics-server, and pods are most of the cost.
            if may_skip and term.cluster and nodes == term.cluster.nodes:
                self.last_answer = self._clock.now()
                return
            term.cluster = Usage(nodes, self._source.pods())
            self.last_answer, term.may_skip_pods = self._clock.now(), True
        except ColocError as error:
            term.cluster = term.cluster or Usage()
            log.warning("cannot read usage", extra={"error": str(error)})
        self.polled.emit()


class KubeletPoller:
    """Feeds each node's summary to the UsagePoller. A node that fails falls back on the metrics API."""

    def __init__(
        self,
        *,
        api: Api,
        config: Callable[[], Config],
        usage: UsagePoller,
        nodes: Cache[Node],
        batch_pods: Index[Pod],
        reconciler: Callable[..., Queue[str]],
        events: Events,
        reads: Counter,
    ) -> None:
        self._kubelets = kubelet.Kubelets(api, nodes.get)
        self._config = config
        self._usage = usage
        self._nodes = nodes
        self._batch_pods = batch_pods
        self._events = events
        self._known: set[str] = set()  # The nodes that have a turn in one of the queues.
        self._answering = reconciler("kubelets", self._read, self._all_nodes, _WORKERS)
        # Nodes that time out have workers of their own, so that they hold up no others.
        self._failing = reconciler("failing kubelets", self._retry, workers=_WORKERS)
        self._reads = reads
        usage.hurry = self._hurry
        for result in ("ok", "failed"):
            self._reads.labels(result)

    def pod_changed(self, _old: Pod | None, new: Pod | None) -> None:
        # At once, since the kubelet's figures still show how its services did before batch work came.
        name = new.spec.node_name if new else ""
        if name not in self._known and name in self._batch_pods:
            self._answering.add(name)

    def _hurry(self, name: str) -> None:
        self._answering.add(name, urgent=True)

    def _all_nodes(self) -> list[str]:
        self._kubelets.keep_only(())  # The settings may have changed.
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
        self._kubelets.forget(name)
        self._usage.set_direct(name, None)
        return False

    def _ask(self, name: str) -> bool:
        settings, node = self._config().usage.kubelet, self._nodes.get(name)
        access = kubelet.Access(settings.timeout, settings.ca_file, settings.insecure_tls)
        try:
            reading = self._kubelets.usage(name, access, {pod.key for pod in self._batch_pods[name]})
        except ColocError as error:
            self._reads.labels("failed").inc()
            self._usage.set_direct(name, None)
            log.debug("cannot read a kubelet's summary", extra={"node": name, "error": str(error)})
            if node:
                self._events.warning(NODES, node, "NoKubeletUsage", f"Going by the metrics API, with no PSI: {error}")
            return False
        self._reads.labels("ok").inc()
        self._usage.set_direct(name, reading)
        return True

    def _interval(self) -> float:
        """Varied, so that the reads spread out."""
        interval = max(self._config().usage.kubelet.interval, len(self._known) / READS_A_SECOND)
        return interval * random.uniform(0.8, 1.2)
