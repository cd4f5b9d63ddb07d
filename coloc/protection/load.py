"""A node's load as protection judges it: the attribution, less the memory of pods that are on their way out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from coloc.kube.objects import Pod
from coloc.usage.attribution import Attribution
from coloc.usage.samples import Sample, Usage


@dataclass(frozen=True, slots=True)
class Load:
    """What one node uses, as of its sample."""

    sampled: int
    cpu: int  # Of the whole node.
    non_batch_cpu: int
    memory: int  # Of the whole node, less what pods that have left or are leaving held.
    predates_leader: bool = False  # Pods that the last leader evicted may be in it, and unknown to this one.


class LoadMeter:
    """Remembers the memory of one node's pods. Losing that only makes protection wait for another sample."""

    def __init__(self, leading_since: float) -> None:
        self._leading_since = leading_since
        self._memory: dict[str, int] = {}  # The last sample of each pod, by UID.
        self._gone: dict[str, float] = {}

    def measure(
        self, attribution: Attribution, on_node: Sequence[Pod], usage: Usage, evicted: Collection[str], now: float
    ) -> Load | None:
        sample = attribution.sample
        if sample is None:
            return None
        freed = self._freed(sample, [pod for pod in on_node if not pod.finished], usage, evicted, now)
        return Load(
            sampled=int(sample.time),
            cpu=sample.cpu,
            non_batch_cpu=attribution.cpu.services + attribution.confirmed_system_cpu,
            memory=max(0, sample.memory - freed),
            predates_leader=sample.time < self._leading_since,
        )

    def _freed(self, node: Sample, pods: Sequence[Pod], usage: Usage, evicted: Collection[str], now: float) -> int:
        present = {pod.metadata.uid for pod in pods}
        leaving = {pod.metadata.uid for pod in pods if pod.terminating or pod.metadata.uid in evicted}
        for pod in pods:
            uid = pod.metadata.uid
            # What a leaving pod has given up already may still be in the node's sample.
            if sample := usage.of_pod(pod):
                self._memory[uid] = max(sample.memory, self._memory.get(uid, 0) if uid in leaving else 0)
        for uid in self._memory.keys() - present:
            if self._gone.setdefault(uid, now) < node.time:
                del self._memory[uid], self._gone[uid]
        return sum(self._memory.get(uid, 0) for uid in leaving | self._gone.keys())
