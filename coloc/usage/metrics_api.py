"""Usage from `metrics.k8s.io`, which metrics-server serves."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache

from msgspec.structs import replace

from coloc.api import Api
from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Part, Pod
from coloc.kube.pods import is_batch
from coloc.usage.samples import ContainerSample, Sample


class _MetricsName(Part, frozen=True):
    name: str
    namespace: str = ""


class _Used(Part, frozen=True):
    cpu: str = "0"
    memory: str = "0"


class _ContainerMetrics(Part, frozen=True):
    usage: _Used
    name: str = ""


class _Metrics(Part, frozen=True):
    """A NodeMetrics or a PodMetrics."""

    metadata: _MetricsName
    timestamp: datetime
    usage: _Used | None = None
    containers: tuple[_ContainerMetrics, ...] | None = None


_NODE_METRICS = Kind("metrics.k8s.io/v1beta1", "NodeMetrics", "nodes", _Metrics, namespaced=False)
_POD_METRICS = Kind("metrics.k8s.io/v1beta1", "PodMetrics", "pods", _Metrics)
_seconds = lru_cache(maxsize=256)(datetime.timestamp)  # The samples of one scrape share a few times.


class MetricsApi:
    """The latest samples of nodes and pods. Each method raises ColocError if it gets no answer."""

    def __init__(self, api: Api, cached: Callable[[str, str], Pod | None] = lambda _name, _namespace: None) -> None:
        self._api = api
        self._cached = cached

    def nodes(self) -> dict[str, Sample]:
        return {item.metadata.name: _sample(item, [item.usage]) for item in self._api.list(_NODE_METRICS) if item.usage}

    def pods(self, namespace: str = "") -> dict[Key, Sample]:
        samples = {}
        for item in self._api.each(_POD_METRICS, namespace):
            if item.containers:
                pod = self._cached(item.metadata.name, item.metadata.namespace)
                key = pod.key if pod else (item.metadata.namespace, item.metadata.name)  # Its strings are held anyway.
                sample = samples[key] = _sample(item, [each.usage for each in item.containers])
                if pod and is_batch(pod):
                    parts = (ContainerSample(each.name, _sample(item, [each.usage]).cpu) for each in item.containers)
                    samples[key] = replace(sample, containers=tuple(parts))
        return samples

    def sampled_at(self, node: str) -> float:
        return self._api.get(_NODE_METRICS, node).timestamp.timestamp()


def _sample(item: _Metrics, parts: list[_Used]) -> Sample:
    cpu = memory = 0
    for used in parts:
        # Nearly every value is in nanocores or KiB, and no two are alike, so the general parser's cache cannot help.
        if used.cpu[-1:] == "n" and (digits := used.cpu[:-1]).isdecimal():
            cpu -= int(digits) // -1_000_000  # Rounded up.
        else:
            cpu += quantity.amount("cpu", used.cpu)
        if used.memory[-2:] == "Ki" and (digits := used.memory[:-2]).isdecimal():
            memory += int(digits) << 10
        else:
            memory += quantity.amount("memory", used.memory)
    return Sample(_seconds(item.timestamp), cpu, memory)
