"""What a node's unfinished pods ask for. Usage changes at every reading and this seldom does, so it is kept apart."""

from collections.abc import Iterable
from dataclasses import dataclass

from coloc.kube import pods, resource_list
from coloc.kube.objects import Key, Part, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH
from coloc.usage import Sample


class Resident(Part, frozen=True):
    key: Key
    uid: str
    created: float
    assumed: Sample  # While it has no sample: a service's request, or as much as a batch pod may be using.


@dataclass(frozen=True, slots=True)
class Residents:
    services: list[Resident]
    batch: list[Resident]
    requested: Amounts

    @classmethod
    def of(cls, on_node: Iterable[Pod]) -> "Residents":
        found = cls([], [], {})
        for pod in on_node:
            if pod.finished:
                continue
            requests, batch = pods.requests(pod), pods.is_batch(pod)
            resource_list.add(found.requested, requests)
            amounts = _at_most(pod, requests) if batch else requests
            assumed = Sample(0, amounts.get("cpu", 0), amounts.get("memory", 0))
            resident = Resident(pod.key, pod.metadata.uid, pod.created.timestamp(), assumed)
            (found.batch if batch else found.services).append(resident)
        return found


def _at_most(pod: Pod, requests: Amounts) -> Amounts:
    if not pod.started:
        return {}
    limits = pods.limits(pod)
    return {resource: max(limits.get(resource, 0), requests.get(name, 0)) for resource, name in BATCH.items()}
