"""A node's load, from samples that were not taken at one instant and that lag behind what has happened since."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from coloc.kube import pods
from coloc.kube.objects import Pod
from coloc.protection import batch_pod
from coloc.usage import Sample, Usage


@dataclass(frozen=True, slots=True)
class Load:
    sampled: int
    cpu: int  # Of the whole node.
    non_batch_cpu: int
    memory: int  # Of the whole node, less what pods that have left or are leaving held.
    predates_leader: bool = False  # Pods that the last leader evicted may be in it, and unknown to this one.


class Meter:
    """Remembers a little about one node. Losing that only makes protection wait for another sample."""

    def __init__(self, leading_since: float) -> None:
        self._leading_since = leading_since
        self._sampled = 0.0
        self._remainder = self._remainder_before = 0
        self._memory: dict[str, int] = {}  # The last sample of each pod, by UID.
        self._gone: dict[str, float] = {}

    def read(
        self, node: str, on_node: Sequence[Pod], usage: Usage, evicted: Collection[str], now: float
    ) -> Load | None:
        sample = usage.of_node(node)
        if sample is None:
            return None
        residents = [(pod, usage.of_pod(pod)) for pod in on_node if not pod.finished]
        return Load(
            sampled=int(sample.time),
            cpu=sample.cpu,
            non_batch_cpu=self._non_batch_cpu(sample, residents),
            memory=max(0, sample.memory - self._freed(sample, residents, evicted, now)),
            predates_leader=sample.time < self._leading_since,
        )

    def _non_batch_cpu(self, node: Sample, residents: Sequence[tuple[Pod, Sample | None]]) -> int:
        services, remainder = 0, node.cpu
        for pod, sample in residents:
            if sample:
                remainder -= sample.cpu
                services += 0 if pods.is_batch(pod) else sample.cpu
            elif pods.is_batch(pod) and pod.started:
                # Too new for a sample, it may be behind as much of the remainder as it can use.
                member = batch_pod.read(pod)
                remainder -= node.cpu if member.yielding else member.limit("cpu") or node.cpu
        if node.time > self._sampled:
            self._sampled, self._remainder_before, self._remainder = node.time, self._remainder, max(0, remainder)
        # A batch pod that starts, ends or is resized leaves a false remainder in one sample. The system's own lasts.
        return services + min(self._remainder, self._remainder_before)

    def _freed(
        self, node: Sample, residents: Sequence[tuple[Pod, Sample | None]], evicted: Collection[str], now: float
    ) -> int:
        present = {pod.metadata.uid for pod, _ in residents}
        leaving = {pod.metadata.uid for pod, _ in residents if pod.terminating or pod.metadata.uid in evicted}
        for pod, sample in residents:
            uid = pod.metadata.uid
            # What a leaving pod has given up already may still be in the node's sample.
            if sample:
                self._memory[uid] = max(sample.memory, self._memory.get(uid, 0) if uid in leaving else 0)
        for uid in self._memory.keys() - present:
            if self._gone.setdefault(uid, now) < node.time:
                del self._memory[uid], self._gone[uid]
        return sum(self._memory.get(uid, 0) for uid in leaving | self._gone.keys())
