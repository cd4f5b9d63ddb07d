"""Whether a node is under pressure, and how much CPU that leaves for its capped pods.

Each resource has two marks. Pressure begins at the high one and ends at the low one, so that it does not flap. For CPU
only services and system count, since batch pods are there to fill the rest. The capped pods then share a budget: what
is left up to the target. It falls at once, and rises by one step for each sample. For memory the whole node counts,
less the pods that are leaving. After both have ended, the node stays closed until a later sample bears out the calm.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from coloc.config.sections import CpuConfig, MemoryConfig, ProtectionConfig
from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import amount
from coloc.names import BATCH
from coloc.protection.state import CpuPressure, MemoryPressure, Pressure
from coloc.usage.attribution import Attribution
from coloc.usage.samples import Sample, Usage

# Of the node's capacity. Smaller changes are noise, and each one costs a write for every capped pod.
_DEAD_BAND = 0.03


class Marks(NamedTuple):
    """Of one resource on one node, in millicores or bytes."""

    low: int
    high: int


@dataclass(frozen=True, slots=True)
class Load:
    """What one node uses, as of its sample."""

    sampled: int
    cpu: int  # Of the whole node.
    non_batch_cpu: int
    memory: int  # Of the whole node, less what pods that have left or are leaving held.
    predates_leader: bool = False  # Pods that the last leader evicted may be in it, and unknown to this one.
    freed: int = 0  # What was taken off `memory`.
    estimates: Mapping[str, Sample] = field(default_factory=dict)  # By UID, for running batch pods with no sample.
    memory_before: int = 0  # Of the whole node, in the sample before.
    rise: int = 0  # Of the services' memory since then.


def is_hot(node: Node, sample: Sample, config: ProtectionConfig) -> bool:
    """Whether pressure could begin, judged without a look at any pod."""
    return sample.cpu >= cpu_marks(node, config.cpu).high or sample.memory >= memory_marks(node, config.memory).high


def is_short_of_memory(node: Node, usage: Usage, config: MemoryConfig) -> bool:
    sample = usage.of_node(node.name)
    return sample is not None and sample.memory >= memory_marks(node, config).high


def assess(
    node: Node, load: Load | None, before: Pressure | None, config: ProtectionConfig, now: int
) -> Pressure | None:
    if load is None:
        return replace(before, stale=True) if before else None
    cpu = _cpu(node, load, before.cpu if before else None, config.cpu)
    memory = _memory(node, load, before.memory if before else None, config.memory, now)
    if cpu or memory:
        return Pressure(cpu, memory)
    if before is None:
        return None
    # The node stays closed for a while, or the pods that were evicted would come straight back.
    calm_since = min(before.calm_since or now, now)
    # Calm begins as a forecast, with leaving pods counted as gone. A later sample has to bear it out.
    borne_out = load.sampled > calm_since and load.memory + load.freed <= memory_marks(node, config.memory).high
    proven = borne_out and now - calm_since >= config.reopen_after
    return None if proven else Pressure(calm_since=calm_since)


def _cpu(node: Node, load: Load, before: CpuPressure | None, config: CpuConfig) -> CpuPressure | None:
    capacity, used = capacity_of(node, "cpu"), load.non_batch_cpu
    low, high = cpu_marks(node, config)
    pressed = used > low if before and not before.easing else used >= high
    if not capacity or not (pressed or before):
        return None
    budget = max(0, _part(capacity, config.target) - used) if pressed else capacity
    if before:
        if pressed and not before.easing and abs(budget - before.budget) < _DEAD_BAND * capacity:
            return before
        if budget > before.budget:
            # One step for each sample, which shows what the last step did.
            if load.sampled == before.sampled:
                return before
            budget = min(budget, before.budget + max(1, _part(capacity, config.rise)))
    if budget >= capacity and not pressed:
        return None
    return CpuPressure(used, capacity, high, low, budget, load.sampled, easing=not pressed)


def _memory(
    node: Node, load: Load, before: MemoryPressure | None, config: MemoryConfig, now: int
) -> MemoryPressure | None:
    capacity = capacity_of(node, "memory")
    low, high = memory_marks(node, config)
    pressed = load.memory > low if before else load.memory >= high
    if not (capacity and pressed):
        return None
    if before and before.low_mark == low and abs(load.memory - before.used) < _DEAD_BAND * capacity:
        return before
    return MemoryPressure(load.memory, capacity, high, low, before.since if before else now)


def cpu_marks(node: Node, config: CpuConfig) -> Marks:
    capacity = capacity_of(node, "cpu")
    return Marks(_part(capacity, config.low_mark), _part(capacity, config.high_mark))


def memory_marks(node: Node, config: MemoryConfig) -> Marks:
    capacity = capacity_of(node, "memory")
    high = _part(capacity, config.high_mark)
    reachable = config.reachable(capacity, amount("memory", node.status.allocatable.get("memory", "0")))
    return Marks(_part(capacity, config.low) * reachable // max(1, high), reachable)


def capacity_of(node: Node, resource: str) -> int:
    return amount(resource, node.status.capacity.get(resource, "0"))


def _part(whole: int, percent: float) -> int:
    return whole * round(percent * 100) // 10_000


def lingers(pod: Pod, now: float, grace: float) -> bool:
    """It has been terminating for longer than protection waits. Its own grace period may be hours."""
    ends = pod.metadata.deletion_timestamp
    # In whole seconds, like the plan. Were a pod to stop counting as freed before it could go, a neighbour would.
    return ends is not None and int(now) - (ends.timestamp() - pod.metadata.deletion_grace_period_seconds) > grace


class LoadMeter:
    """Measures one node's load: its attribution, less the memory of pods that have left or are leaving.

    For that it remembers the memory of the node's pods. Losing it only makes protection wait for another sample.
    """

    def __init__(self, leading_since: float) -> None:
        self._leading_since = leading_since
        self._memory: dict[str, int] = {}  # The last sample of each pod, by UID.
        self._present: Mapping[str, Pod] = {}
        self._gone: dict[str, float] = {}
        self._system: dict[str, int] = {}  # What no pod accounted for, when every batch pod last had a sample.
        self._latest = self._before = Sample(0, 0, 0)  # Of the node.
        self._rise = 0

    def measure(
        self,
        attribution: Attribution,
        on_node: Sequence[Pod],
        usage: Usage,
        evicted: Collection[str],
        now: float,
        grace: float,
    ) -> Load | None:
        sample = attribution.sample
        if sample is None:
            return None
        present = {pod.metadata.uid: pod for pod in on_node if not pod.finished}
        leaving = {
            uid for uid, pod in present.items() if uid in evicted or (pod.terminating and not lingers(pod, now, grace))
        }
        gone = self._of_gone(sample, present, usage, now)
        samples = {uid: used for uid, pod in present.items() if (used := usage.of_pod(pod))}
        unsampled = [pod for uid, pod in present.items() if uid not in samples and pod.running and pods.is_batch(pod)]
        estimates = self._estimates(attribution, sample, unsampled, gone)
        if sample.time != self._latest.time:
            self._before, self._latest = self._latest, sample
            # A service's first sample is no rise: the node's have shown it for a while.
            twice = (pod.uid for pod in attribution.pods.services if pod.uid in samples and pod.uid in self._memory)
            self._rise = max(0, sum(samples[uid].memory - self._memory[uid] for uid in twice))
        for uid, used in (samples | estimates).items():
            # What a leaving pod has given up already may still be in the node's sample.
            self._memory[uid] = max(used.memory, self._memory.get(uid, 0) if uid in leaving else 0)
        freed = min(sample.memory, gone + sum(self._memory.get(uid, 0) for uid in leaving))
        return Load(
            sampled=int(sample.time),
            cpu=sample.cpu,
            non_batch_cpu=attribution.cpu.services + attribution.confirmed_system_cpu,
            memory=sample.memory - freed,
            predates_leader=sample.time < self._leading_since,
            freed=freed,
            estimates=estimates,
            memory_before=self._before.memory,
            rise=self._rise,
        )

    def _of_gone(self, node: Sample, present: Mapping[str, Pod], usage: Usage, now: float) -> int:
        """The memory of the pods that have gone since the node's sample was taken."""
        # A calm node is not measured at each reading, so a pod may have grown since the last time.
        for uid, pod in self._present.items():
            if uid not in present and (last := usage.of_pod(pod)):
                self._memory[uid] = max(last.memory, self._memory.get(uid, 0))
        self._present = present
        for uid in self._memory.keys() - present.keys():
            if self._gone.setdefault(uid, now) < node.time:
                del self._memory[uid], self._gone[uid]
        return sum(self._memory[uid] for uid in self._gone)

    def _estimates(self, attribution: Attribution, node: Sample, unsampled: list[Pod], gone: int) -> dict[str, Sample]:
        """They share what no pod accounts for, beyond what the system used without them."""
        shares = {}
        for resource in BATCH:
            split = attribution.of(resource)
            unaccounted = node.of(resource) - split.services - split.batch - (gone if resource == "memory" else 0)
            if not unsampled:
                self._system[resource] = unaccounted
            known = split.unsampled_requests + max(split.reserved, self._system.get(resource, 0))
            shares[resource] = max(0, unaccounted - known) // max(1, len(unsampled))
        estimates = {}
        for pod in unsampled:
            limits = pods.limits(pod)
            cpu, memory = (min(share, limits.get(resource) or share) for resource, share in shares.items())
            estimates[pod.metadata.uid] = Sample(node.time, cpu, memory)
        return estimates
