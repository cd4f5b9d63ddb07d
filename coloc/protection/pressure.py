"""Whether a node is under pressure, and how much CPU that leaves for its capped pods."""

import msgspec

from coloc.config.protection import CpuConfig, MemoryConfig, ProtectionConfig
from coloc.kube.objects import Node
from coloc.kube.quantity import amount
from coloc.protection.load import Load
from coloc.protection.node_state import CpuPressure, MemoryPressure, Pressure
from coloc.usage.samples import Sample, Usage

# Of the node's capacity. Smaller changes are noise, and each one costs a write for every capped pod.
DEAD_BAND = 0.03


def is_hot(node: Node, sample: Sample, config: ProtectionConfig) -> bool:
    """Whether pressure could begin, judged without a look at any pod."""
    cpu_mark = _part(_capacity(node, "cpu"), config.cpu.high_mark)
    return sample.cpu >= cpu_mark or sample.memory >= _memory_marks(node, config.memory)[1]


def is_short_of_memory(node: Node, usage: Usage, config: MemoryConfig) -> bool:
    sample = usage.of_node(node.name)
    return sample is not None and sample.memory >= _memory_marks(node, config)[1]


def assess(
    node: Node, load: Load | None, before: Pressure | None, config: ProtectionConfig, now: int
) -> Pressure | None:
    if load is None:
        return before and msgspec.structs.replace(before, stale=True)
    cpu = _cpu(node, load, before.cpu if before else None, config.cpu)
    memory = _memory(node, load, before.memory if before else None, config.memory, now)
    if cpu or memory:
        return Pressure(cpu, memory)
    if before is None:
        return None
    # The node stays closed for a while, or the pods that were evicted would come straight back.
    calm_since = min(before.calm_since or now, now)
    # Calm begins as a forecast, with leaving pods counted as gone. A later sample has to bear it out.
    borne_out = load.sampled > calm_since and load.memory + load.freed <= _memory_marks(node, config.memory)[1]
    proven = borne_out and now - calm_since >= config.reopen_after
    return None if proven else Pressure(calm_since=calm_since)


def _cpu(node: Node, load: Load, before: CpuPressure | None, config: CpuConfig) -> CpuPressure | None:
    capacity, used = _capacity(node, "cpu"), load.non_batch_cpu
    low, high = _part(capacity, config.low_mark), _part(capacity, config.high_mark)
    pressed = used > low if before and not before.easing else used >= high
    if not capacity or not (pressed or before):
        return None
    budget = max(0, _part(capacity, config.target) - used) if pressed else capacity
    if before:
        if pressed and not before.easing and abs(budget - before.budget) < DEAD_BAND * capacity:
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
    capacity, (low, high) = _capacity(node, "memory"), _memory_marks(node, config)
    if not capacity or not (load.memory > low if before else load.memory >= high):
        return None
    if before and before.low_mark == low and abs(load.memory - before.used) < DEAD_BAND * capacity:
        return before
    return MemoryPressure(load.memory, capacity, high, low, before.since if before else now)


def _memory_marks(node: Node, config: MemoryConfig) -> tuple[int, int]:
    capacity = _capacity(node, "memory")
    high = _part(capacity, config.high_mark)
    # Where much is reserved, the kubelet would start evicting before the high mark. Both marks then move down.
    reachable = min(high, amount("memory", node.status.allocatable.get("memory", "0")) or high)
    return _part(capacity, config.low_mark) * reachable // max(1, high), reachable


def _capacity(node: Node, resource: str) -> int:
    return amount(resource, node.status.capacity.get(resource, "0"))


def _part(whole: int, percent: float) -> int:
    return whole * round(percent * 100) // 10_000
