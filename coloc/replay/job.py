"""The batch work that a replay runs: an endless backlog of one kind of job."""

from dataclasses import dataclass
from datetime import UTC, datetime

import msgspec
from msgspec.structs import replace

from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.config.capacity import AdmissionConfig
from coloc.kube.duration import Duration
from coloc.kube.objects import Json, Object, Pod
from coloc.kube.quantity import shown, written
from coloc.names import CLASS


@dataclass(frozen=True, slots=True)
class JobShape:
    """A job that uses all that it requests, and starts from nothing after an eviction."""

    cpu: int = 1000
    memory: int = 2 * 2**30
    duration: float = 3600  # While it gets all of its CPU.

    @property
    def work(self) -> float:
        """In millicore-seconds."""
        return self.cpu * self.duration

    def __str__(self) -> str:
        return f"{shown('cpu', self.cpu)} CPU and {shown('memory', self.memory)} for {Duration(self.duration)}"


def template(job: JobShape, config: AdmissionConfig) -> Pod:
    """Its pod, as the webhook makes it."""
    requests = {"cpu": written("cpu", job.cpu), "memory": written("memory", job.memory)}
    manifest: Json = {
        "metadata": {"namespace": "replay", "labels": {CLASS: "batch"}},
        "spec": {"containers": [{"name": "job", "resources": {"requests": requests}}]},
        "status": {"phase": "Running"},
    }
    convert(manifest, NamespacePolicy(Object()), config)
    return msgspec.convert(manifest, Pod)


def instance(pod: Pod, name: str, created: float) -> Pod:
    metadata = replace(pod.metadata, name=name, uid=name, creation_timestamp=datetime.fromtimestamp(created, UTC))
    return replace(pod, metadata=metadata)


def with_cpu_limit(pod: Pod, limit: int) -> Pod:
    [container] = pod.spec.containers
    resources = replace(container.resources, limits={**container.resources.limits, "cpu": written("cpu", limit)})
    return replace(pod, spec=replace(pod.spec, containers=(replace(container, resources=resources),)))
