"""The CPU limit that each batch container should have, and which pods that leaves in trouble."""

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


def limits(members: Sequence[BatchPod], budget: int | None, floor: int) -> dict[str, dict[ContainerKey, int]]:
    """By pod UID. The budget goes by request, and a share that a container's limit cannot hold goes to the rest."""
    wanted = {member.uid: {cpu_limit.key: cpu_limit.full for cpu_limit in member.cpu_limits} for member in members}
    if budget is None:
        return wanted
    claims = [(member.uid, cpu_limit) for member in members for cpu_limit in member.cpu_limits if not cpu_limit.sidecar]
    weights = sum(_weight(cpu_limit) for _, cpu_limit in claims)
    for uid, cpu_limit in sorted(claims, key=lambda claim: claim[1].full / _weight(claim[1])):
        share = min(cpu_limit.full, budget * _weight(cpu_limit) // weights)
        budget, weights = budget - share, weights - _weight(cpu_limit)
        limit = min(cpu_limit.full, max(share, floor, cpu_limit.least))
        close = (
            max(limit, cpu_limit.current) < cpu_limit.full
            and abs(limit - cpu_limit.current) < SMALLEST_CHANGE * cpu_limit.current
        )
        wanted[uid][cpu_limit.key] = cpu_limit.current if close else limit
    return wanted


def trouble(
    member: BatchPod,
    wanted: Limits,
    refusal: str,
    sample: Sample | None,
    load: Load,
    cpu: CpuPressure | None,
    fair: int,
) -> tuple[str, str]:
    """What is wrong with the pod, if anything, and the detail. `fair` is its part of the budget, by request."""
    if refusal and sum(wanted.values()) > sum(cpu_limit.current for cpu_limit in member.cpu_limits):
        return UNRESTORED, refusal
    if member.pod.status.holds("PodResizePending") and any(
        cpu_limit.applied < cpu_limit.current for cpu_limit in member.cpu_limits
    ):
        return UNRESTORED, _kubelet_answer(member)
    if cpu is None or cpu.easing or sample is None:
        return "", ""
    hungry = _STARVED_BELOW * member.request("cpu")
    if member.yielding:
        # While the node has idle time, a pod that uses little wants no more.
        starved = load.cpu >= _SATURATED * cpu.capacity and 0 < sample.cpu < hungry
        return (STARVED, "it gets less than half of its CPU request on a saturated node") if starved else ("", "")
    unapplied = (
        _kubelet_answer(member) if any(cpu_limit.applied > cpu_limit.current for cpu_limit in member.cpu_limits) else ""
    )
    if obstacle := member.obstacle or refusal or unapplied:
        return (UNCUT, obstacle) if sample.cpu > OVERSHOOT * max(fair, sum(wanted.values())) else ("", "")
    cut = [cpu_limit for cpu_limit in member.cpu_limits if not cpu_limit.sidecar]
    limit, request = sum(wanted[cpu_limit.key] for cpu_limit in cut), sum(cpu_limit.request for cpu_limit in cut)
    # A pod that leaves most of its limit unused is idle, not starved.
    if limit < _STARVED_BELOW * request and 2 * sample.cpu >= limit:
        return STARVED, f"its CPU limit is less than half of its request of {shown('cpu', request)}"
    return "", ""


def _weight(cpu_limit: CpuLimit) -> int:
    return max(1, cpu_limit.request)


def _kubelet_answer(member: BatchPod) -> str:
    status = member.pod.status
    condition = status.condition("PodResizePending") or status.condition("PodResizeInProgress")
    answer = f" ({condition.reason}: {condition.message})" if condition and condition.reason else ""
    return f"the kubelet has not applied the resize{answer}"
