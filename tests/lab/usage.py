"""Made-up usage, rendered as metrics-server renders the real thing."""

import functools
import time
from collections import defaultdict
from typing import NamedTuple, Self

from tests.lab.client import Json
from tests.lab.pod_status import timestamp
from tests.lab.quantities import Quantity, amount, terms
from tests.lab.stand_in_kubelet import PodKey, RunningPod

_now = time.time  # While a cassette plays in this process, `time.time` is an hour ahead.


class Usage(NamedTuple):
    nanocores: int = 0
    kibibytes: int = 0

    def changed(self, cpu: Quantity | None = None, memory: Quantity | None = None) -> Self:
        return self._replace(
            nanocores=self.nanocores if cpu is None else int(amount(cpu) * 10**9),
            kibibytes=self.kibibytes if memory is None else int(amount(memory) / 1024),
        )

    def share(self, index: int, count: int) -> Self:
        """One of `count` nearly equal parts that add up exactly."""
        return self._make((total + index) // count for total in self)

    def rendered(self) -> Json:
        return {
            "cpu": f"{self.nanocores}n" if self.nanocores else "0",
            "memory": f"{self.kibibytes}Ki" if self.kibibytes else "0",
        }


class Samples:
    """Test threads write to these dictionaries while the server reads, so each is copied before it is walked."""

    def __init__(self, running: dict[PodKey, RunningPod], resolution: float = 0) -> None:
        self.available = True
        self.node_labels: dict[str, dict[str, str]] = {}
        self.system: dict[str, Usage] = {}
        self.pods: dict[PodKey, Usage] = {}
        self.ages: dict[str | None, float] = {}  # By node; None stands for all the others.
        self._running = running
        self._resolution = resolution
        self._all_pods: tuple[float, list[Json]] = -1, []

    def of_pod(self, key: PodKey) -> Usage | None:
        pod = self._running.get(key)
        return self.pods.get(key) or (_from_annotation(pod.usage) if pod and pod.usage else None)

    def pods_by_node(self) -> dict[str, list[PodKey]]:
        found = defaultdict(list)
        for key, pod in self._running.copy().items():
            found[pod.node].append(key)
        return found

    def node_metrics(self, only: str | None = None) -> list[Json]:
        on_node, items = self.pods_by_node(), []
        for node, labels in sorted(self.node_labels.copy().items()):
            if only not in (None, node):  # The controller asks for one node four times a second.
                continue
            parts = [self.of_pod(key) or Usage() for key in on_node[node]]
            total = Usage(*map(sum, zip(self.system.get(node, Usage()), *parts, strict=True)))
            metadata = {"name": node, "creationTimestamp": timestamp(), "labels": labels}
            items.append({"metadata": metadata, **self._sampled(node), "usage": total.rendered()})
        return items

    def pod_metrics(self, namespace: str | None) -> list[Json]:
        if namespace or not self._resolution:
            return self._pod_metrics(namespace)
        # Rendering a large cluster takes seconds, so it is done once a round.
        this_round = _now() // self._resolution
        if self._all_pods[0] != this_round:
            self._all_pods = this_round, self._pod_metrics(None)
        return self._all_pods[1]

    def _pod_metrics(self, namespace: str | None) -> list[Json]:
        now, sampled = timestamp(), functools.cache(self._sampled)
        items = []
        for key, pod in sorted(self._running.copy().items()):
            if namespace not in (None, key[0]) or pod.initializing or not (usage := self.of_pod(key)):
                continue
            shares = {name: usage.share(index, len(pod.containers)) for index, name in enumerate(pod.containers)}
            shares |= dict.fromkeys(pod.sidecars, Usage())
            metadata = {"name": key[1], "namespace": key[0], "creationTimestamp": now, "labels": pod.labels}
            containers = [{"name": name, "usage": share.rendered()} for name, share in shares.items()]
            items.append({"metadata": metadata, **sampled(pod.node), "containers": containers})
        return items

    def _sampled(self, node: str) -> Json:
        age = self.ages.get(node, self.ages.get(None, 0))
        # From one look at the clock, or the time of a round would flicker by a second and pass for a new one.
        now = _now()
        taken = now // self._resolution * self._resolution if self._resolution else now
        return {"timestamp": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(taken - age)), "window": "15s"}


@functools.cache
def _from_annotation(text: str) -> Usage:
    return Usage().changed(**terms(text))
