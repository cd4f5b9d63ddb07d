"""Splits what a node uses into system, services and batch. Capacity and protection both go by this.

Services and batch are the sums of their pods' samples, and the system is what no pod accounts for. The controller, the
plugin and a replay of history all make the same calls:

    attribution = attributor.attribute(node, pods, usage)   # Who uses the node.
    peaks = window.add(attribution, now, length)            # The load to plan for.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import attrgetter

from coloc.kube import pods, quantity
from coloc.kube.objects import Key, Node, Part, Pod
from coloc.kube.quantity import Amounts, amount
from coloc.names import BATCH, BATCH_MEMORY
from coloc.usage.samples import Sample, Usage

# After the one at hand: one that was taken already and not yet read, and one whose rate covers the change.
_LATER_SAMPLES = 2
_NOTHING = Sample(0, 0, 0)


class NodePod(Part, frozen=True):
    """What attribution needs to know of one pod."""

    key: Key
    uid: str
    created: float
    start_time: float
    assumed: Sample  # While it has no sample: a service's request, or the larger of a batch pod's request and limit.
    unlimited: bool = False  # A batch pod that has started, and whose CPU the kernel does not limit.
    restarts: int = 0


class NodePods(Part, frozen=True):
    """The unfinished pods of one node, and the sum of their requests. Unlike usage, this seldom changes."""

    services: list[NodePod]
    batch: list[NodePod]
    requested: Amounts

    @classmethod
    def of(cls, on_node: Iterable[Pod]) -> "NodePods":
        found = cls([], [], {})
        for pod in on_node:
            if pod.finished:
                continue
            requests = pods.requests(pod)
            quantity.add(found.requested, requests)
            if not pods.is_batch(pod):
                found.services.append(_node_pod(pod, requests))
            elif pod.started:
                found.batch.append(_node_pod(pod, _at_most(pod, requests), _is_unlimited(pod)))
            else:
                found.batch.append(_node_pod(pod, {}))
        return found


def _node_pod(pod: Pod, assumed: Amounts, unlimited: bool = False) -> NodePod:
    sample = _assumed(assumed.get("cpu", 0), assumed.get("memory", 0))
    restarts = sum(status.restart_count for status in pod.status.container_statuses)
    return NodePod(pod.key, pod.metadata.uid, pod.created.timestamp(), pod.start_time, sample, unlimited, restarts)


@lru_cache(maxsize=1024)  # Most pods have one of a few sizes, and this is kept for each pod.
def _assumed(cpu: int, memory: int) -> Sample:
    return Sample(0, cpu, memory)


def _at_most(pod: Pod, requests: Amounts) -> Amounts:
    limits = pods.limits(pod)
    return {resource: max(limits.get(resource, 0), requests.get(name, 0)) for resource, name in BATCH.items()}


def _is_unlimited(pod: Pod) -> bool:
    return not all(amount("cpu", container.resources.limits.get("cpu", "0")) for container in pod.spec.containers)


_Measured = Sequence[tuple[NodePod, Sample | None]]


class Split(Part, frozen=True):
    """One resource of one node, by who uses it."""

    reserved: int  # What the kubelet keeps for the system: capacity less allocatable.
    system: int  # What no pod accounts for, and at least `reserved`.
    services: int  # What the services that have a sample use.
    services_or_requests: int  # The same, with each at its request if that is more.
    unsampled_requests: int  # Of the services that have no sample.
    requests: int  # Of all services.
    batch: int


class Attribution(Part, frozen=True):
    """One node at one reading."""

    pods: NodePods
    sample: Sample | None  # Of the whole node. None if there is no fresh one.
    stale: bool  # There is one, but it is too old.
    cpu: Split
    memory: Split
    confirmed_system_cpu: int  # The system's CPU, as far as two samples in a row prove it.
    # The memory of the services that are still warming up, each with its request if that is more.
    new_services: int = 0
    yet_to_use: int = 0  # The part of that which their samples do not show.

    def of(self, resource: str) -> Split:
        return self.cpu if resource == "cpu" else self.memory


class Attributor:
    """Attributes one node's usage, reading after reading. A new one knows less, and errs towards doing less."""

    def __init__(self) -> None:
        self._turnover = _Turnover()
        self._restarts: dict[tuple[str, int], float] | None = None  # When each was first seen, by UID and count.

    def attribute(self, node: Node, pods: NodePods, usage: Usage, warm_up: float = 0) -> Attribution:
        sample = usage.of_node(node.name)
        services = [(pod, usage.since(pod.key, pod.created)) for pod in pods.services]
        batch = [(pod, usage.since(pod.key, pod.created)) for pod in pods.batch]
        if sample:
            self._turnover.see(sample, batch)
        cpu, memory = (self._split(resource, node, sample, services, batch) for resource in BATCH)
        confirmed = self._turnover.confirmed_system_cpu(sample.cpu - cpu.services - cpu.batch) if sample else 0
        stale = sample is None and node.name in usage.nodes
        new = self._warming_up(services, sample.time, warm_up) if sample and warm_up else []
        size = sum(map(max, new))
        return Attribution(pods, sample, stale, cpu, memory, confirmed, size, size - sum(used for _, used in new))

    def _warming_up(self, services: _Measured, now: float, warm_up: float) -> list[tuple[int, int]]:
        """The memory request and use of each service that has lately started, or restarted."""
        known, when = self._restarts or {}, 0 if self._restarts is None else now
        restarted = ((pod.uid, pod.restarts) for pod, _ in services if pod.restarts)
        self._restarts = restarts = {each: known.get(each, when) for each in restarted}
        since = now - warm_up
        return [
            (pod.assumed.memory, used.memory)
            for pod, used in services
            if used and (pod.start_time > since or (pod.restarts and restarts[pod.uid, pod.restarts] > since))
        ]

    def _split(self, resource: str, node: Node, total: Sample | None, services: _Measured, batch: _Measured) -> Split:
        used = used_or_requested = unsampled = requests = 0
        of = attrgetter(resource)  # This loop sees every pod of the cluster at each reading.
        for pod, sample in services:
            request = of(pod.assumed)
            requests += request
            if sample is None:
                unsampled += request
            else:
                own = of(sample)
                used += own
                used_or_requested += own if own > request else request
        batch_used = sum(of(sample) for _, sample in batch if sample)

        capacity = amount(resource, node.status.capacity.get(resource, "0"))
        system = reserved = capacity - amount(resource, node.status.allocatable.get(resource, "0"))
        if total:
            system = max(reserved, self._turnover.system(resource, total.of(resource) - used - batch_used))
        return Split(reserved, system, used, used_or_requested, unsampled, requests, batch_used)


class _Turnover:
    """The batch pods that have lately started or ended on one node, and the system's usage in view of them.

    Such a pod is in its node's samples before it has one of its own, and for a while after it has ended. There it would
    pass for the system's usage: each Job would take capacity from the next, or get its neighbours throttled.

    A sample may hold such a pod or not, so the pod can explain a rise but never causes a fall. It does so for three
    samples. After that, what no pod accounts for is the system's.
    """

    def __init__(self) -> None:
        self._node: Sample | None = None
        self._count = 0  # Of the node's samples. The numbers below are values that it has had.
        self._present: dict[str, Sample] = {}
        self._unsampled_since: dict[str, int] = {}
        self._new: list[Sample] = []  # What each new pod may use beyond its sample.
        self._gone: dict[str, tuple[int, Sample]] = {}
        self._unlimited = False  # A new pod could be behind any amount of CPU.
        self._system: dict[str, int] = {}
        self._unexplained_cpu = self._unexplained_cpu_before = 0

    def see(self, node: Sample, batch: _Measured) -> None:
        if node != self._node:
            self._node, self._count = node, self._count + 1
            self._unexplained_cpu_before = self._unexplained_cpu

        staying = {pod.uid for pod, _ in batch}
        gone = self._gone | {uid: (self._count, last) for uid, last in self._present.items()}
        self._gone = {uid: each for uid, each in gone.items() if uid not in staying and self._is_recent(each[0])}

        # Until it has measured a pod twice, a kubelet gives its CPU as 0.
        unsampled = [(pod, used) for pod, used in batch if not (used and used.cpu) and pod.assumed != _NOTHING]
        self._unsampled_since = {pod.uid: self._unsampled_since.get(pod.uid, self._count) for pod, _ in unsampled}
        new = [(pod, used) for pod, used in unsampled if self._is_recent(self._unsampled_since[pod.uid])]
        self._new = [Sample(0, pod.assumed.cpu, 0) if used else pod.assumed for pod, used in new]
        self._present = {pod.uid: pod.assumed for pod, _ in new} | {pod.uid: used for pod, used in batch if used}
        self._unlimited = any(pod.unlimited for pod, _ in new)

    def system(self, resource: str, unaccounted: int) -> int:
        """What to plan for. With no earlier sample to compare with, that is all that no pod accounts for."""
        before = self._system.get(resource, unaccounted)
        explained = self._of_new(resource, unaccounted) + sum(last.of(resource) for _, last in self._gone.values())
        self._system[resource] = _unexplained(unaccounted, explained, before)
        return self._system[resource]

    def confirmed_system_cpu(self, unaccounted: int) -> int:
        """What to throttle for: what two samples in a row show.

        A pod that ends or is resized leaves a false remainder in one sample only, so it needs no allowance here.
        """
        explained = self._of_new("cpu", unaccounted)
        self._unexplained_cpu = max(0, _unexplained(unaccounted, explained, self._unexplained_cpu_before))
        return min(self._unexplained_cpu, self._unexplained_cpu_before)

    def _of_new(self, resource: str, unaccounted: int) -> int:
        if resource == "cpu" and self._unlimited:
            return max(0, unaccounted)
        return sum(each.of(resource) for each in self._new)

    def _is_recent(self, since: int) -> bool:
        return self._count - since <= _LATER_SAMPLES


def _unexplained(unaccounted: int, explained: int, before: int) -> int:
    return max(unaccounted - explained, min(unaccounted, before))


class Peak(Part, frozen=True):
    """What system and services used when their sum was highest."""

    system: int
    services: int


Peaks = Mapping[tuple[str, str], Peak]  # By resource and policy. Empty for a node with no fresh sample.
# Two more peaks, for the rules that apply with no threshold. No policy and no longer window changes them.
CPU_IN_USE, BEYOND_REQUESTS = ("cpu", "in use"), ("memory", "batch beyond requests")
_RECENT = 300


class Window:
    """A node's recent peak load. With it batch capacity drops as soon as load rises, and recovers after the peak.

    Requests of services that have no sample stay out of it, or each starting service would cost a whole window.
    """

    def __init__(self) -> None:
        # In falling order: a load that is older and no larger than another can never be the peak.
        self._loads: dict[tuple[str, str], list[tuple[float, int, Peak]]] = defaultdict(list)

    def add(self, attribution: Attribution, now: float, length: float) -> Peaks:
        if attribution.sample is None:
            return {}
        cpu, memory, recent = attribution.cpu, attribution.memory, min(length, _RECENT)
        beyond = max(0, memory.batch - attribution.pods.requested.get(BATCH_MEMORY, 0))
        peaks = {}
        for key, system, services, lasts in (
            (("cpu", "usage"), cpu.system, cpu.services, length),
            (("cpu", "maxUsageRequest"), cpu.system, cpu.services_or_requests, length),
            (("memory", "usage"), memory.system, memory.services, length),
            (("memory", "maxUsageRequest"), memory.system, memory.services_or_requests, length),
            (CPU_IN_USE, attribution.confirmed_system_cpu, cpu.services, recent),
            (BEYOND_REQUESTS, 0, beyond, recent),
        ):
            loads, total = self._loads[key], system + services
            while loads and loads[-1][1] <= total:
                loads.pop()
            loads.append((now, total, Peak(system, services)))
            while loads[0][0] < now - lasts:
                del loads[0]
            peaks[key] = loads[0][2]
        return peaks
