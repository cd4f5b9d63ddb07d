"""What coloc reads off a pod: its size, its gates, its gang, and whether it runs a VM.

Sizes follow the arithmetic of the scheduler and of the ResourceQuota controller.
"""

import re
from collections.abc import Callable, Iterable

from coloc.errors import BadInput, quoted
from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Container, ContainerStatus, Json, Object, Part, Pod, Requirements
from coloc.kube.quantity import Amounts, add, amount, amounts, take_max
from coloc.names import BATCH_CPU, BATCH_MEMORY, GANG, GANG_SIZE, KUBEVIRT_ROLE, kept

# The last is no verdict at all: the pod shares a claim, and is tried again in a moment.
_SHORT_OF_ROOM = ("Insufficient", "Too many pods", "cannot allocate all claims", "in the process of being allocated")

# KubeVirt marks all launchers alike, whatever their evictionStrategy. So the controller looks it up, and sets this.
EVICTABLE = kept("coloc.dev/vm-evictable")

HASH, _ROLLOUT_HASH = kept("pod-template-hash"), kept("rollouts-pod-template-hash")  # Labels.

DISRUPTION_TARGET = "DisruptionTarget"  # The condition of a pod that is evicted or preempted, or has lost its node.

_SIZE = re.compile(r"[1-9][0-9]{0,5}")


def is_batch(pod: Pod) -> bool:
    """A pod is batch when it requests a batch resource, whatever its labels say."""
    for container in pod.spec.containers + pod.spec.init_containers:
        asked = container.resources.requests
        if BATCH_CPU in asked or BATCH_MEMORY in asked:
            return True
    return False


def never_started(pod: Pod) -> bool:
    """As far as its kubelet has reported. A pod is still Pending while only some of its containers run."""
    statuses = pod.status.container_statuses + pod.status.init_container_statuses
    has_run = any(each.state.running or each.state.terminated or each.restart_count for each in statuses)
    return not pod.spec.node_name or (pod.status.phase == "Pending" and not has_run)


def never_ends(pod: Pod) -> bool:
    return pod.spec.restart_policy in ("", "Always") and not pod.finished


def is_unschedulable(pod: Pod) -> bool:
    """The scheduler has tried it, and found no node."""
    scheduled = pod.status.condition("PodScheduled")
    return not pod.spec.node_name and scheduled is not None and scheduled.reason == "Unschedulable"


def is_turned_down(pod: Pod) -> bool:
    """The scheduler has said why each node will not do, and none is short of room."""
    message = scheduler_message(pod) if is_unschedulable(pod) else ""
    if is_batch(pod) and "missing required label" in message:  # A node that is closed, perhaps only while it is full.
        return False
    return message.startswith("0/") and not any(words in message for words in _SHORT_OF_ROOM)


def scheduler_message(pod: Pod) -> str:
    """Why it is not scheduled, without the list of remedies that the scheduler tried in vain."""
    scheduled = pod.status.condition("PodScheduled")
    message = scheduled.message if scheduled else ""
    return message.partition(" preemption:")[0].removesuffix(" no new claims to deallocate,")


def requests(pod: Pod) -> Amounts:
    total = _of_containers(pod, limits=False)
    if pod.spec.resources:
        total |= amounts(pod.spec.resources.requests)
    return add(total, amounts(pod.spec.overhead)) if pod.spec.overhead else total


def limits(pod: Pod) -> Amounts:
    total = _of_containers(pod, limits=True)
    if pod.spec.resources:
        total |= amounts(pod.spec.resources.limits)
    # No limit plus overhead is still no limit.
    add(total, {name: amount(name, text) for name, text in pod.spec.overhead.items() if total.get(name)})
    return total


def total_requests(pods: Iterable[Pod]) -> Amounts:
    total: Amounts = {}
    for pod in pods:
        add(total, requests(pod))
    return total


def effective(pod: Pod, of: Callable[[Container], Amounts]) -> Amounts:
    """The most that a pod holds at once: everything that keeps running, or an init container and earlier sidecars."""
    if len(pod.spec.containers) == 1 and not pod.spec.init_containers:
        return dict(of(pod.spec.containers[0]))
    running: Amounts = {}
    starting: Amounts = {}
    for container in pod.spec.init_containers:
        if container.restarts_always:
            add(running, of(container))
        else:
            take_max(starting, {name: running.get(name, 0) + value for name, value in of(container).items()})
    for container in pod.spec.containers:
        add(running, of(container))
    return take_max(running, starting)


def _of_containers(pod: Pod, *, limits: bool) -> Amounts:
    if not _may_be_resizing(pod):  # Nearly always, and several times quicker.
        return effective(pod, _limits if limits else _requests)
    statuses = {status.name: status for status in pod.status.container_statuses + pod.status.init_container_statuses}
    initializers = {each.name for each in pod.spec.init_containers if not each.restarts_always}

    def of(container: Container) -> Amounts:
        wanted = _limits(container) if limits else _requests(container)
        status = statuses.get(container.name)
        ran_once = container.name in initializers
        if status is None or status.resources is None or ran_once:
            return wanted
        # While a resize is in flight the container may hold the old amount or the new, so the larger counts.
        held = amounts(status.resources.limits if limits else status.resources.requests)
        if not limits:
            take_max(held, amounts(status.allocated_resources))
        pending = pod.status.condition("PodResizePending")
        return held if pending and pending.reason == "Infeasible" else take_max(held, wanted)

    return effective(pod, of)


def _may_be_resizing(pod: Pod) -> bool:
    wanted = {each.name: each.resources for each in pod.spec.containers + pod.spec.init_containers}
    for status in pod.status.container_statuses + pod.status.init_container_statuses:
        if status.resources and status.name in wanted and not _has_enacted(status, wanted[status.name]):
            return True
    return False


def _has_enacted(status: ContainerStatus, wanted: Requirements) -> bool:
    return status.resources == wanted and status.allocated_resources in (wanted.requests, NONE)


def _requests(container: Container) -> Amounts:
    return amounts(container.resources.requests)


def _limits(container: Container) -> Amounts:
    return amounts(container.resources.limits)


def has_gate(pod: Pod, name: str) -> bool:
    """The scheduler ignores a pod that has a gate, and none can be added after the pod's creation."""
    return any(gate.name == name for gate in pod.spec.scheduling_gates)


def add_gate(spec: Json, name: str) -> None:
    """To the spec of a pod that is being created."""
    gates = spec.get("schedulingGates") or []
    if all(gate.get("name") != name for gate in gates):
        spec["schedulingGates"] = [*gates, {"name": name}]


def without_gate(pod: Pod, name: str) -> Json:
    """A merge patch of the spec. It restates the other gates, so it has to be `guarded`."""
    others = [{"name": gate.name} for gate in pod.spec.scheduling_gates if gate.name != name]
    return {"schedulingGates": others or None}


def gate_removal(name: str) -> Json:
    """A strategic merge patch of the spec, for a caller that lifts the gate however the pod has changed."""
    return {"schedulingGates": [{"name": name, "$patch": "delete"}]}


def is_launcher(pod: Pod) -> bool:
    """Whether it runs a VM, by the label that KubeVirt's own webhook for evictions goes by."""
    return pod.labels.get(KUBEVIRT_ROLE) == "virt-launcher"


def may_outlive_eviction(pod: Pod) -> bool:
    """Whether it runs a VM that KubeVirt may move when it is evicted, which frees no quota."""
    return is_launcher(pod) and pod.annotations.get(EVICTABLE) != "true"


def gang_of(pod: Pod) -> str:
    """A gang's pods are of use only together. This is what they have in common within their namespace, or empty."""
    if group := pod_group_of(pod):
        return f"podgroup/{group}"
    if name := pod.labels.get(GANG):
        return f"gang/{name}"
    if GANG_SIZE not in pod.annotations:
        return ""
    if deployment := deployment_of(pod):  # In a rollout, a new ReplicaSet starts with only a few pods.
        return f"deployment/{deployment}"
    # By name, since a gang's name is shown. A Job that is made again has none of the old one's pods left running.
    return f"{pod.controller.kind.lower()}/{pod.controller.name}" if pod.controller else f"pod/{pod.name}"


def deployment_of(pod: Pod) -> str:
    """Its name, or that of an Argo Rollout, as far as the pod tells."""
    owner, suffix = pod.controller, pod.labels.get(HASH) or pod.labels.get(_ROLLOUT_HASH)
    return owner.name.removesuffix(f"-{suffix}") if owner and owner.kind == "ReplicaSet" and suffix else ""


def gang_key(pod: Pod) -> str:
    """Unique in the cluster. Empty for a pod that is in no gang."""
    gang = gang_of(pod)
    return f"{pod.namespace}/{gang}" if gang else ""


def pod_group_of(pod: Pod) -> str:
    return pod.spec.scheduling_group.pod_group_name if pod.spec.scheduling_group else ""


def parse_size(text: str) -> int:
    if not _SIZE.fullmatch(text):
        raise BadInput(f"{GANG_SIZE}: {quoted(text)} is not a number of pods from 1 to 999999")
    return int(text)


class GangPolicy(Part, frozen=True):
    """How many of a PodGroup's pods the scheduler must place at once."""

    min_count: int = 0


class GroupSchedulingPolicy(Part, frozen=True):
    gang: GangPolicy = GangPolicy()


class PodGroupSpec(Part, frozen=True):
    scheduling_policy: GroupSchedulingPolicy = GroupSchedulingPolicy()


class NativePodGroup(Object, frozen=True):
    """A PodGroup of scheduling.k8s.io. They are beta from 1.37, and off by default."""

    spec: PodGroupSpec = PodGroupSpec()


POD_GROUPS = Kind("scheduling.k8s.io/v1beta1", "PodGroup", "podgroups", NativePodGroup)
