"""What nodes and pods use, from `metrics.k8s.io`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from coloc.api import Api
from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Part, Pod


class Sample(Part, frozen=True):
    time: float  # When it was measured, in seconds since the epoch.
    cpu: int
    memory: int

    def of(self, resource: str) -> int:
        return self.cpu if resource == "cpu" else self.memory


@dataclass(frozen=True, slots=True)
class Usage:
    """One reading of the cluster. Samples taken before `fresh_since` are as good as missing."""

    nodes: Mapping[str, Sample] = field(default_factory=dict)
    pods: Mapping[Key, Sample] = field(default_factory=dict)
    fresh_since: float = 0

    def of_node(self, name: str) -> Sample | None:
        sample = self.nodes.get(name)
        return sample if sample and sample.time >= self.fresh_since else None

    def of_pod(self, pod: Pod) -> Sample | None:
        return self.since(pod.key, pod.created.timestamp())

    def since(self, pod: Key, created: float) -> Sample | None:
        """A sample from before the pod existed belongs to an earlier pod of that name."""
        sample = self.pods.get(pod)
        return sample if sample and sample.time >= created and sample.time >= self.fresh_since else None


class _Name(Part, frozen=True):
    name: str
    namespace: str = ""


class _Used(Part, frozen=True):
    cpu: str = "0"
    memory: str = "0"


class _Container(Part, frozen=True):
    usage: _Used


class _Metrics(Part, frozen=True):
    metadata: _Name
    timestamp: datetime
    usage: _Used | None = None
    containers: tuple[_Container, ...] | None = None


NODE_METRICS = Kind("metrics.k8s.io/v1beta1", "NodeMetrics", "nodes", _Metrics, namespaced=False)
POD_METRICS = Kind("metrics.k8s.io/v1beta1", "PodMetrics", "pods", _Metrics)


def read_nodes(api: Api) -> dict[str, Sample]:
    return {item.metadata.name: _sample(item, [item.usage]) for item in api.list(NODE_METRICS) if item.usage}


def read_pods(api: Api, namespace: str = "") -> dict[Key, Sample]:
    return {
        (item.metadata.namespace, item.metadata.name): _sample(item, [each.usage for each in item.containers])
        for item in api.list(POD_METRICS, namespace)
        if item.containers
    }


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
