"""What nodes and pods were measured to use."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from coloc.kube.objects import Key, Part, Pod


class ContainerSample(Part, frozen=True):
    """What one container used, as far as its limits bear on that."""

    name: str
    cpu: int
    rss: int = 0  # Only a kubelet reports it. Unlike the working set it has no page cache, which a limit would reclaim.


class Sample(Part, frozen=True):
    """What a node or a pod used at one moment, in millicores and bytes."""

    time: float  # When it was measured, in seconds since the epoch.
    cpu: int
    memory: int  # The working set.
    containers: tuple[ContainerSample, ...] = ()  # Only of a batch pod.

    def of(self, resource: str) -> int:
        return self.cpu if resource == "cpu" else self.memory


class Stall(Part, frozen=True):
    """For how much of the time some task waited for one resource, in percent, as moving averages."""

    avg10: float = 0
    avg60: float = 0


class PodPsi(Part, frozen=True):
    """A pod's pressure stall information, and by container what tells whether its own limits are the cause."""

    cpu: Stall = Stall()
    memory: Stall = Stall()
    io: Stall = Stall()
    containers: Mapping[str, Sample] = {}  # Memory includes the page cache, as it does for a limit.


@dataclass(frozen=True, slots=True)
class Usage:
    """One reading of the cluster. Samples taken before `fresh_since` are as good as missing."""

    nodes: Mapping[str, Sample] = field(default_factory=dict)
    pods: Mapping[Key, Sample] = field(default_factory=dict)
    fresh_since: float = 0
    psi: Mapping[Key, PodPsi] | None = None  # Only in one kubelet's reading. Pods that hardly wait are left out.

    def of_node(self, name: str) -> Sample | None:
        sample = self.nodes.get(name)
        return sample if sample and sample.time >= self.fresh_since else None

    def of_pod(self, pod: Pod) -> Sample | None:
        return self.since(pod.key, pod.created.timestamp())

    def since(self, pod: Key, created: float) -> Sample | None:
        """A sample from before the pod existed belongs to an earlier pod of that name."""
        sample = self.pods.get(pod)
        return sample if sample and sample.time >= created and sample.time >= self.fresh_since else None
