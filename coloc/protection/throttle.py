"""The CPU limit that each batch container should have, and which pods that leaves in trouble."""

from collections import Counter
from collections.abc import Sequence

from coloc.kube.quantity import shown
from coloc.protection.batch_pod import BatchPod, ContainerKey, CpuLimit, Limits
from coloc.protection.load import Load
from coloc.protection.node_state import STARVED, UNCUT, UNRESTORED, CpuPressure
from coloc.usage.samples import Sample

SMALLEST_CHANGE = 0.1  # Of a throttled limit.
OVERSHOOT = 1.1  # A pod that is held at a limit measures a little above or below it.
_STARVED_BELOW = 0.5  # Of its request.
_SATURATED = 0.95  # Of the node's capacity.


def limits(
    members: Sequence[BatchPod], budget: int | None, floor: int, sidecar_floor: int = 0
) -> dict[str, dict[ContainerKey, int]]:
    """By pod UID. The budget goes by request, and a share that a container's limit cannot hold goes to the rest.

    One pod's sidecars share `sidecar_floor`.
    """
    wanted = {member.uid: {each.key: each.full for each in member.cpu_limits} for member in members}
    if budget is None:
        return wanted
    throttled = [(member.uid, each) for member in members for each in member.cpu_limits]
    sidecars = Counter(uid for uid, each in throttled if each.sidecar)
    weights = sum(_weight(each) for _, each in throttled)
    # Those that fill up soonest come first, so that the rest share what they leave.
    for uid, container in sorted(throttled, key=lambda pair: pair[1].full / _weight(pair[1])):
        share = min(container.full, budget * _weight(container) // weights)
        budget, weights = budget - share, weights - _weight(container)
        for_sidecar = sidecar_floor // sidecars[uid] if container.sidecar else 0
        limit = min(container.full, max(share, floor, for_sidecar, container.least))
        stays_throttled = max(limit, container.current) < container.full
        if stays_throttled and abs(limit - container.current) < SMALLEST_CHANGE * container.current:
            limit = container.current
        wanted[uid][container.key] = limit
    return wanted


def trouble(
    member: BatchPod,
    wanted: Limits,
    refusal: str,
    sample: Sample | None,
    load: Load,
    cpu: CpuPressure | None,
    fair: int,
    sidecar_floor: int = 0,
) -> tuple[str, str]:
    """What is wrong with the pod, if anything, and the detail. `fair` is its part of the budget, by request."""
    if refusal and sum(wanted.values()) > sum(each.current for each in member.cpu_limits):
        return UNRESTORED, refusal
    if member.pod.status.holds("PodResizePending") and any(each.applied < each.current for each in member.cpu_limits):
        return UNRESTORED, _kubelet_answer(member)
    if cpu is None or cpu.easing or sample is None:
        return "", ""
    hungry = _STARVED_BELOW * member.request("cpu")
    if member.yielding and member.uid in load.estimates:
        # What it uses passes for the system's, and its neighbours are throttled for that.
        hides = sample.cpu > OVERSHOOT * max(member.limit("cpu"), member.request("cpu"))
        return (UNCUT, "it has no sample, and may be behind CPU that no pod accounts for") if hides else ("", "")
    if member.yielding:
        # While the node has idle time, a pod that uses little wants no more.
        starved = load.cpu >= _SATURATED * cpu.capacity and 0 < sample.cpu < hungry
        return (STARVED, "it gets less than half of its CPU request on a saturated node") if starved else ("", "")
    unapplied = _kubelet_answer(member) if any(each.applied > each.current for each in member.cpu_limits) else ""
    if obstacle := member.obstacle or refusal or unapplied:
        allowed = max(fair, sum(wanted.values())) + (sidecar_floor if member.has_fixed_sidecar else 0)
        if sample.cpu > OVERSHOOT * allowed:
            return UNCUT, obstacle
        if refusal or unapplied:
            return "", ""
    throttled = [each for each in member.cpu_limits if not each.sidecar]
    limit, request = sum(wanted[each.key] for each in throttled), sum(each.request for each in throttled)
    # A pod that leaves most of its limit unused is idle, not starved.
    if limit < _STARVED_BELOW * request and 2 * sample.cpu >= limit:
        return STARVED, f"its CPU limit is less than half of its request of {shown('cpu', request)}"
    return "", ""


def is_in_doubt(members: Sequence[BatchPod], load: Load, cpu: CpuPressure | None) -> bool:
    """Whether there would be no pressure without the yielding pods that have no sample, and so pass for the system."""
    hidden = sum(load.estimates[each.uid].cpu for each in members if each.yielding and each.uid in load.estimates)
    return cpu is not None and hidden > 0 and load.non_batch_cpu - hidden <= cpu.low_mark


def _weight(cpu_limit: CpuLimit) -> int:
    return max(1, cpu_limit.request)


def _kubelet_answer(member: BatchPod) -> str:
    status = member.pod.status
    condition = status.condition("PodResizePending") or status.condition("PodResizeInProgress")
    answer = f" ({condition.reason}: {condition.message})" if condition and condition.reason else ""
    return f"the kubelet has not applied the resize{answer}"
