"""The CPU limit that each batch container should have, and which pods that leaves in trouble.

The node's budget is shared among the capped containers by their requests. A container never gets more than its own
limit, and what it cannot hold goes to the rest. None falls below the floor, and a small change of a throttled limit
is not worth a resize. Yielding pods have no limit to change: the kernel makes them give way.

A pod is in trouble if it is starved, cannot be throttled, or cannot get its limit back. `evict` decides when the first
two have lasted too long.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from coloc.admission import resources
from coloc.admission.policy import is_capped
from coloc.admission.resources import Size, Sizes
from coloc.config.sections import CpuConfig
from coloc.errors import BadInput
from coloc.kube import launchers, pods
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Container, Json, Node, Pod, ResizePolicy
from coloc.kube.quantity import amount, humanize, to_quantity
from coloc.names import BATCH, RESOURCES
from coloc.protection.pressure import Load, capacity_of
from coloc.protection.state import STARVED, UNRESTORED, UNTHROTTLED, CpuPressure, named
from coloc.usage.samples import Sample

ContainerKey = tuple[str, str]  # Its group and its name.
Limits = Mapping[ContainerKey, int]

# Sidecars that are injected as ordinary containers. A starved proxy fails its probes and drops the pod's traffic.
_PROXIES = ("istio-proxy", "linkerd-proxy")
_SMALLEST_CHANGE = 0.1  # Of a throttled limit.
OVERSHOOT = 1.1  # A pod that is held at a limit measures a little above or below it.
_STARVED_BELOW = 0.5  # Of its request.
_SATURATED = 0.95  # Of the node's capacity.


@dataclass(frozen=True, slots=True)
class CpuLimit:
    """A CPU limit that can be changed with no restart."""

    key: ContainerKey
    request: int  # By the spec, which its owner cannot raise.
    least: int  # The native request: the API server refuses a limit below it.
    full: int  # By the annotation.
    current: int  # By the spec.
    applied: int  # By the kubelet.
    sidecar: bool


@dataclass(frozen=True, slots=True)
class BatchPod:
    """A running batch pod, with its real size and the CPU limits that can be resized."""

    pod: Pod
    sizes: Sizes
    cpu_limits: tuple[CpuLimit, ...]
    obstacle: str  # Why some container cannot be throttled.
    invalid: str  # What is wrong with the annotation.
    has_fixed_sidecar: bool = False  # One that cannot be throttled.
    runs_once: bool = False  # An eviction may fail its Job or the run that it coordinates. Last among its equals.
    shielded: bool = False  # Its eviction has been refused, as by a disruption budget. The same goes for it.

    @property
    def uid(self) -> str:
        return self.pod.metadata.uid

    @property
    def yielding(self) -> bool:
        return not is_capped(self.pod)

    @property
    def full_cpu_limit(self) -> int:
        return sum(each.full for each in self.cpu_limits)

    @property
    def current_cpu_limit(self) -> int:
        return sum(each.current for each in self.cpu_limits)

    @property
    def restored_limits(self) -> Limits:
        """What would lift its throttling. Empty if it is not throttled."""
        return {each.key: each.full for each in self.cpu_limits if each.current < each.full}

    def request(self, resource: str) -> int:
        return pods.requests(self.pod).get(BATCH[resource], 0)

    def limit(self, resource: str) -> int:
        """Over the containers that state one."""
        limits = {name: size.limits for (_, name), size in self.sizes.items()}
        return pods.effective(self.pod, lambda each: limits.get(each.name, {})).get(resource, 0)

    def container_limit(self, container: str, resource: str) -> int | None:
        sizes = (self.sizes.get((group, container)) for group in resources.GROUPS)
        return next((size.limits.get(resource) for size in sizes if size), None)


def read(pod: Pod, runs_once: bool = False, shielded: bool = False) -> BatchPod:
    try:
        sizes, invalid = resources.annotated(pod), ""
    except BadInput as error:
        sizes, invalid = {}, str(error)
    statuses = {status.name: status for status in pod.status.container_statuses + pod.status.init_container_statuses}
    cpu_limits, obstacle, has_fixed_sidecar = [], "", False
    resizable = _lasting(pod) if is_capped(pod) else []
    if resizable and pod.spec.init_containers and pod.status.phase == "Pending":
        resizable, obstacle = [], "an init container is running, and those cannot be resized"
    has_main = any(each.name not in _PROXIES for each in pod.spec.containers)
    for key, container in resizable:
        sidecar = container.restarts_always or (has_main and container.name in _PROXIES)
        size, native = sizes.get(key, Size()), container.resources
        if fixed := _why_fixed(container, size):
            obstacle = obstacle or f"container {container.name} {fixed}"
            has_fixed_sidecar |= sidecar
            continue
        status = statuses.get(container.name)
        in_force = status.resources.limits if status and status.resources else {}
        least = amount("cpu", native.requests.get("cpu", "0"))
        cpu_limit = CpuLimit(
            key,
            request=amount(BATCH["cpu"], native.requests.get(BATCH["cpu"], "0")),
            least=least,
            full=max(least, size.limits["cpu"]),
            current=amount("cpu", native.limits["cpu"]),
            applied=amount("cpu", in_force.get("cpu", native.limits["cpu"])),
            sidecar=sidecar,
        )
        cpu_limits.append(cpu_limit)
    runs_once = runs_once or launchers.as_coordinator(pod) is not None
    return BatchPod(pod, sizes, tuple(cpu_limits), obstacle, invalid, has_fixed_sidecar, runs_once, shielded)


def resize_patch(limits: Limits) -> Json:
    """A strategic merge patch for `pods/resize`."""
    spec: Json = {}
    for (group, name), limit in limits.items():
        spec.setdefault(group, []).append({"name": name, "resources": {"limits": {"cpu": to_quantity("cpu", limit)}}})
    return {"spec": spec}


def _lasting(pod: Pod) -> list[tuple[ContainerKey, Container]]:
    return [(key, each) for key, each in resources.containers(pod) if key[0] == "containers" or each.restarts_always]


def _why_fixed(container: Container, size: Size) -> str:
    if ResizePolicy("cpu", "RestartContainer") in container.resize_policy:
        return "has a resizePolicy that would restart it"
    if not amount("cpu", container.resources.limits.get("cpu", "0")):
        return "has no CPU limit, and one could never be removed again"
    if "cpu" not in size.limits:
        return f"has no CPU limit in {RESOURCES} to return to"
    return ""


def limits(
    members: Sequence[BatchPod], budget: int | None, floor: int, sidecar_floor: int = 0
) -> dict[str, dict[ContainerKey, int]]:
    """By pod UID. With no budget, nothing is throttled. One pod's sidecars share `sidecar_floor`."""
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
        if stays_throttled and abs(limit - container.current) < _SMALLEST_CHANGE * container.current:
            limit = container.current
        wanted[uid][container.key] = limit
    return wanted


class Trouble(NamedTuple):
    kind: str
    detail: str


class Diagnosis:
    """Tells which of one node's batch pods are in trouble. `at_floor`: a pause or a waiting service holds them down."""

    def __init__(
        self, members: Sequence[BatchPod], load: Load, cpu: CpuPressure | None, config: CpuConfig, at_floor: bool
    ) -> None:
        self._load = load
        self._cpu = None if cpu is None or cpu.easing else cpu
        self._config = config
        self._at_floor = at_floor
        self._requested = sum(each.request("cpu") for each in members if not each.yielding) if self._cpu else 0
        self._alone = len(members) == 1
        # Then they give way to services by themselves, and no neighbour is throttled for their usage.
        self._harmless = all(each.yielding for each in members) and is_in_doubt(members, load, cpu)

    def trouble(self, member: BatchPod, wanted: Limits, refusal: str, sample: Sample | None) -> Trouble | None:
        """`refusal` is the API server's answer to the resize that `wanted` takes, if it has refused that."""
        if refusal and sum(wanted.values()) > member.current_cpu_limit:
            return Trouble(UNRESTORED, refusal)
        deferred = member.pod.status.holds("PodResizePending")
        if deferred and any(each.applied < each.current for each in member.cpu_limits):
            return Trouble(UNRESTORED, _kubelet_answer(member))
        sample = sample or self._load.estimates.get(member.uid)
        if self._cpu is None or sample is None or self._harmless:
            return None
        if member.yielding:
            return self._of_yielding(member, sample.cpu, self._cpu)
        return self._of_capped(member, wanted, refusal, sample.cpu, self._cpu)

    def _of_yielding(self, member: BatchPod, used: int, cpu: CpuPressure) -> Trouble | None:
        if member.uid in self._load.estimates:
            # What it uses passes for the system's, and its neighbours are throttled for that.
            if not self._alone and used > OVERSHOOT * max(member.limit("cpu"), member.request("cpu")):
                return Trouble(UNTHROTTLED, "it has no sample, and may be behind CPU that no pod accounts for")
            return None
        # While the node has idle time, a pod that uses little wants no more.
        if self._load.cpu >= _SATURATED * cpu.capacity and 0 < used < _STARVED_BELOW * member.request("cpu"):
            return Trouble(STARVED, "it gets less than half of its CPU request on a saturated node")
        return None

    def _of_capped(self, member: BatchPod, wanted: Limits, refusal: str, used: int, cpu: CpuPressure) -> Trouble | None:
        unapplied = _kubelet_answer(member) if any(each.applied > each.current for each in member.cpu_limits) else ""
        if obstacle := member.obstacle or refusal or unapplied:
            share = cpu.budget * member.request("cpu") // max(1, self._requested)
            allowed = max(self._config.least_limit, share, sum(wanted.values()))
            if member.has_fixed_sidecar:
                allowed += self._config.least_sidecar_limit
            if used > OVERSHOOT * allowed:
                return Trouble(UNTHROTTLED, obstacle)
        if refusal or unapplied or self._at_floor:  # It is not held at the wanted limit, or not for want of CPU.
            return None
        throttled = [each for each in member.cpu_limits if not each.sidecar]
        limit, request = sum(wanted[each.key] for each in throttled), sum(each.request for each in throttled)
        # A pod that leaves most of its limit unused is idle, not starved.
        if limit < _STARVED_BELOW * request and 2 * used >= limit:
            return Trouble(STARVED, f"its CPU limit is less than half of its request of {humanize('cpu', request)}")
        return None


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


def guaranteed_neighbour(on_node: Iterable[Pod]) -> str:
    """A Guaranteed service beside capped pods. Against it they have the CPU weight of the whole Burstable tier."""
    running = [pod for pod in on_node if not pod.finished]
    if not any(pods.is_batch(pod) and is_capped(pod) for pod in running):
        return ""
    return min((named(pod) for pod in running if pod.status.qos_class == "Guaranteed" and _is_service(pod)), default="")


def stacked(node: Node, on_node: Iterable[Pod]) -> int:
    """How many capped pods there are, if some must share a core beside services. No throttling makes up for that."""
    running = [pod for pod in on_node if not pod.finished]
    capped = sum(pods.is_batch(pod) and is_capped(pod) for pod in running)
    crowded = 1000 * capped > max(1000, capacity_of(node, "cpu"))
    return capped if crowded and any(map(_is_service, running)) else 0


def _is_service(pod: Pod) -> bool:
    """The agents that run on every node would make the advice apply everywhere."""
    agent = pod.mirror or (pod.controller is not None and pod.controller.kind == "DaemonSet")
    return not (agent or is_system_namespace(pod.namespace) or pods.is_batch(pod))
