"""A batch pod as protection sees it: its real size, and which of its CPU limits can be changed in place."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from coloc.admission import resources
from coloc.admission.isolation import is_capped
from coloc.admission.resources import Size, Sizes
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import Container, Json, Node, Pod
from coloc.kube.platforms import is_system_namespace
from coloc.kube.quantity import amount, written
from coloc.names import BATCH, RESOURCES
from coloc.protection.node_state import named

ContainerKey = tuple[str, str]  # Its group and its name.
Limits = Mapping[ContainerKey, int]

# Sidecars that are injected as ordinary containers. A starved proxy fails its probes and drops the pod's traffic.
_PROXIES = ("istio-proxy", "linkerd-proxy")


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
    runs_once: bool = False  # An eviction may fail its Job, so it is chosen last among its equals.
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
        current = amount("cpu", native.limits["cpu"])
        applied = amount("cpu", in_force.get("cpu", native.limits["cpu"]))
        request = amount(BATCH["cpu"], native.requests.get(BATCH["cpu"], "0"))
        cpu_limits.append(CpuLimit(key, request, least, max(least, size.limits["cpu"]), current, applied, sidecar))
    return BatchPod(pod, sizes, tuple(cpu_limits), obstacle, invalid, has_fixed_sidecar, runs_once, shielded)


def resize_patch(limits: Limits) -> Json:
    """A strategic merge patch for `pods/resize`."""
    spec: Json = {}
    for (group, name), limit in limits.items():
        spec.setdefault(group, []).append({"name": name, "resources": {"limits": {"cpu": written("cpu", limit)}}})
    return {"spec": spec}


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
    crowded = 1000 * capped > max(1000, amount("cpu", node.status.capacity.get("cpu", "0")))
    return capped if crowded and any(map(_is_service, running)) else 0


def _is_service(pod: Pod) -> bool:
    """The agents that run on every node would make the advice apply everywhere."""
    agent = pod.mirror or (pod.controller is not None and pod.controller.kind == "DaemonSet")
    return not (agent or is_system_namespace(pod.namespace) or pods.is_batch(pod))


def _lasting(pod: Pod) -> list[tuple[ContainerKey, Container]]:
    return [(key, each) for key, each in resources.containers(pod) if key[0] == "containers" or each.restarts_always]


def _why_fixed(container: Container, size: Size) -> str:
    if any(
        (rule.resource_name, rule.restart_policy) == ("cpu", "RestartContainer") for rule in container.resize_policy
    ):
        return "has a resizePolicy that would restart it"
    if not amount("cpu", container.resources.limits.get("cpu", "0")):
        return "has no CPU limit, and one could never be removed again"
    if "cpu" not in size.limits:
        return f"has no CPU limit in {RESOURCES} to return to"
    return ""
