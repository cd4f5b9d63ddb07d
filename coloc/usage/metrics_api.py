"""Usage from `metrics.k8s.io`, which metrics-server serves."""

import sys
from collections.abc import Callable, Container
from datetime import datetime

from msgspec.structs import replace

from coloc.api import Api
from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Part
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


class MetricsApi:
    """The UsageSource that every cluster with metrics-server has."""

    def __init__(self, api: Api, batch_pods: Callable[[], Container[Key]] = tuple) -> None:
        self._api = api
        self._batch_pods = batch_pods

    def nodes(self) -> dict[str, Sample]:
        return {item.metadata.name: _sample(item, [item.usage]) for item in self._api.list(_NODE_METRICS) if item.usage}

    def pods(self, namespace: str = "") -> dict[Key, Sample]:
        samples, batch = {}, self._batch_pods()
        for item in self._api.each(_POD_METRICS, namespace):
            if item.containers:
                key = sys.intern(item.metadata.namespace), item.metadata.name
                sample = samples[key] = _sample(item, [each.usage for each in item.containers])
                if key in batch:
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
    return Sample(item.timestamp.timestamp(), cpu, memory)
