"""Splits what a node uses into system, services and batch. Capacity and protection both go by this."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from coloc.kube.objects import Node
from coloc.kube.quantity import amount
from coloc.names import BATCH
from coloc.usage.node_pods import NodePod, NodePods
from coloc.usage.samples import Sample, Usage
from coloc.usage.turnover import Turnover

_Measured = Sequence[tuple[NodePod, Sample | None]]


@dataclass(frozen=True, slots=True)
class Split:
    """One resource of one node, by who uses it."""

    reserved: int  # What the kubelet keeps for the system: capacity less allocatable.
    system: int  # What no pod accounts for, and at least `reserved`.
    services: int  # What the services that have a sample use.
    services_or_requests: int  # The same, with each at its request if that is more.
    unsampled_requests: int  # Of the services that have no sample.
    requests: int  # Of all services.
    batch: int


@dataclass(frozen=True, slots=True)
class Attribution:
    """One node at one reading."""

    pods: NodePods
    sample: Sample | None  # Of the whole node. None if there is no fresh one.
    stale: bool  # There is one, but it is too old.
    cpu: Split
    memory: Split
    confirmed_system_cpu: int  # The system's CPU, as far as two samples in a row prove it.

    def of(self, resource: str) -> Split:
        return self.cpu if resource == "cpu" else self.memory


class Attributor:
    """Attributes one node's usage, reading after reading. A new one knows less, and errs towards doing less."""

    def __init__(self, turnover: Turnover | None = None) -> None:
        self._turnover = turnover or Turnover()

    def attribute(self, node: Node, pods: NodePods, usage: Usage) -> Attribution:
        sample = usage.of_node(node.name)
        services = [(pod, usage.since(pod.key, pod.created)) for pod in pods.services]
        batch = [(pod, usage.since(pod.key, pod.created)) for pod in pods.batch]
        if sample:
            self._turnover.see(sample, batch)
        cpu, memory = (self._split(resource, node, sample, services, batch) for resource in BATCH)
        confirmed = self._turnover.confirmed_system_cpu(sample.cpu - cpu.services - cpu.batch) if sample else 0
        return Attribution(pods, sample, not sample and node.name in usage.nodes, cpu, memory, confirmed)

    def _split(self, resource: str, node: Node, total: Sample | None, services: _Measured, batch: _Measured) -> Split:
        used = used_or_requested = unsampled = requests = 0
        of = attrgetter(resource)  # This loop sees every pod of the cluster at each reading.
        for pod, sample in services:
            request = of(pod.assumed)
            requests += request
            if sample is None:
                unsampled += request
            else:
                own = of(sample)
                used += own
                used_or_requested += own if own > request else request
        batch_used = sum(of(sample) for _, sample in batch if sample)

        capacity = amount(resource, node.status.capacity.get(resource, "0"))
        system = reserved = capacity - amount(resource, node.status.allocatable.get(resource, "0"))
        if total:
            system = max(reserved, self._turnover.system(resource, total.of(resource) - used - batch_used))
        return Split(reserved, system, used, used_or_requested, unsampled, requests, batch_used)
