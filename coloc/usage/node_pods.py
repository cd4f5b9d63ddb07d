"""What a node's unfinished pods request. Usage changes at every reading and this seldom does, so it is kept apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from coloc.kube import pods, resource_list
from coloc.kube.objects import Key, Part, Pod
from coloc.kube.quantity import Amounts, amount
from coloc.names import BATCH
from coloc.usage.samples import Sample


class NodePod(Part, frozen=True):
    """What attribution needs to know of one pod."""

    key: Key
    uid: str
    created: float
    assumed: Sample  # While it has no sample: a service's request, or the larger of a batch pod's request and limit.
    unlimited: bool = False  # A batch pod that has started, and whose CPU the kernel does not limit.


@dataclass(frozen=True, slots=True)
class NodePods:
    """The unfinished pods of one node, and the sum of their requests."""

    services: list[NodePod]
    batch: list[NodePod]
    requested: Amounts

    @classmethod
    def of(cls, on_node: Iterable[Pod]) -> "NodePods":
        found = cls([], [], {})
        for pod in on_node:
            if pod.finished:
                continue
            requests = pods.requests(pod)
            resource_list.add(found.requested, requests)
            if not pods.is_batch(pod):
                found.services.append(_node_pod(pod, requests))
            elif pod.started:
                found.batch.append(_node_pod(pod, _at_most(pod, requests), _is_unlimited(pod)))
            else:
                found.batch.append(_node_pod(pod, {}))
        return found


def _node_pod(pod: Pod, assumed: Amounts, unlimited: bool = False) -> NodePod:
    sample = _assumed(assumed.get("cpu", 0), assumed.get("memory", 0))
    return NodePod(pod.key, pod.metadata.uid, pod.created.timestamp(), sample, unlimited)


@lru_cache(maxsize=1024)  # Most pods have one of a few sizes, and this is kept for each pod.
def _assumed(cpu: int, memory: int) -> Sample:
    return Sample(0, cpu, memory)


def _at_most(pod: Pod, requests: Amounts) -> Amounts:
    limits = pods.limits(pod)
    return {resource: max(limits.get(resource, 0), requests.get(name, 0)) for resource, name in BATCH.items()}


def _is_unlimited(pod: Pod) -> bool:
    return not all(amount("cpu", container.resources.limits.get("cpu", "0")) for container in pod.spec.containers)
