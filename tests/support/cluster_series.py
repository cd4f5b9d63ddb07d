"""The series that cAdvisor and kube-state-metrics would export for given nodes and pods, for `backfill`.

Amounts are millicores and bytes. Times are whole seconds since the epoch.
"""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from tests.support.backfill import Series

GI = 2**30
CPU, MEMORY = "container_cpu_usage_seconds_total", "container_memory_working_set_bytes"
Usage = float | Callable[[float], float]  # A constant, or a function of the time.


def steps(values: Sequence[float], start: float, step: float) -> Usage:
    """Usage from an array, whose value `i` lasts from `start + i * step` to the next."""
    return lambda time: values[min(max(int((time - start) // step), 0), len(values) - 1)]


@dataclass
class PastPod:
    """A pod with one container. It lives as long as its node, unless `start` or `end` say otherwise."""

    name: str
    cpu: Usage = 0
    memory: Usage = 0
    cpu_request: float = 0
    memory_request: float = 0
    namespace: str = "default"
    batch: bool = False  # Its requests are for coloc's resources.
    start: float = -math.inf
    end: float = math.inf
    finished: bool = False  # After `end`, it stays as Succeeded.
    restarts: Sequence[int] = ()  # When its container was replaced.
    owner: tuple[str, str] = ("ReplicaSet", "app-5d8f")
    container: str = "main"
    sidecar_request: float = 0  # Of CPU.
    devices: Sequence[str] = ()
    priority_class: str = ""


@dataclass
class PastNode:
    name: str
    pods: Sequence[PastPod] = ()
    cpu: float = 8000
    memory: float = 32 * GI
    reserved_cpu: float = 0  # Capacity less allocatable.
    reserved_memory: float = 0
    system_cpu: Usage = 0
    system_memory: Usage = 0
    labels: Mapping[str, str] = field(default_factory=dict)  # Those that kube-state-metrics is allowed to export.
    taints: Sequence[tuple] = ()  # Key, value and effect, and perhaps from when.
    start: float = -math.inf
    end: float = math.inf
    gaps: Sequence[tuple[int, int]] = ()  # While its kubelet was not scraped.


def kubelet_target(node: PastNode) -> dict[str, str]:
    return {"job": "kubelet", "metrics_path": "/metrics/cadvisor", "node": node.name, "instance": f"{node.name}:10250"}


def cadvisor(nodes, start, end, every=60, *, labels=None, target=kubelet_target, root=True, sandboxes=False):
    """One scrape job. `root` adds the root cgroup, and `sandboxes` each pod's cgroup and pause container.

    A sample tells of the `every` seconds before it, by the usage in their middle.
    """
    series = []

    def cgroup(node, identity, cpu, memory, first=-math.inf, last=math.inf):
        times = _times(start, end, every, max(first, node.start), min(last, node.end))
        identity = target(node) | (labels or {}) | identity
        series.append(Series(CPU, identity | {"cpu": "total"}, _outside(node.gaps, _counter(times, _function(cpu)))))
        series.append(Series(MEMORY, identity, _outside(node.gaps, _gauge(times, _function(memory)))))

    for node in nodes:
        machine = _constant(_times(start, end, every, node.start, node.end), node.memory)
        series.append(Series("machine_memory_bytes", target(node) | (labels or {}), _outside(node.gaps, machine)))
        if root:
            cgroup(node, {"id": "/"}, _total(node, "cpu"), _total(node, "memory"))
        for pod in node.pods:
            own, path = {"namespace": pod.namespace, "pod": pod.name}, f"/kubepods/{pod.name}"
            for run, life in enumerate(pairwise([pod.start, *pod.restarts, pod.end])):
                container = {
                    "container": pod.container,
                    "image": "app",
                    "id": f"{path}/{run}",
                    "name": f"{pod.name}-{run}",
                }
                cgroup(node, own | container, pod.cpu, pod.memory, *life)
            if sandboxes:
                cgroup(node, own | {"id": path}, pod.cpu, pod.memory, pod.start, pod.end)
                for name in ("", "POD"):  # As containerd names it, and as CRI-O does.
                    pause = {"container": name, "image": "pause", "id": f"{path}/pause{name}"}
                    cgroup(node, own | pause, 5, 2**20, pod.start, pod.end)
    return series


def kube_state(nodes, start, end, every=60, *, labels=None, pods=True):
    """Without `pods`, only the series about nodes. A label in `labels` that a series has too makes that `exported_`."""
    series, target = [], {"job": "kube-state-metrics", "instance": "10.0.0.9:8080"} | (labels or {})

    def add(name, own, value, first, last):
        own = {f"exported_{key}" if key in target else key: text for key, text in own.items()}
        series.append(Series(name, target | own, _constant(_times(start, end, every, first, last), value)))

    for node in nodes:
        own, life = {"node": node.name}, (node.start, node.end)
        for resource, unit, capacity, reserved in (
            ("cpu", "core", node.cpu / 1000, node.reserved_cpu / 1000),
            ("memory", "byte", node.memory, node.reserved_memory),
        ):
            add("kube_node_status_capacity", own | {"resource": resource, "unit": unit}, capacity, *life)
            add("kube_node_status_allocatable", own | {"resource": resource, "unit": unit}, capacity - reserved, *life)
        exported = {"label_" + re.sub(r"\W", "_", key): value for key, value in node.labels.items()}
        add("kube_node_labels", own | exported, 1, *life)
        for key, value, effect, *since in node.taints:
            taint = {"key": key, "value": value, "effect": effect}
            add("kube_node_spec_taint", own | taint, 1, max([node.start, *since]), node.end)
        for pod in node.pods if pods else ():
            identity = {"namespace": pod.namespace, "pod": pod.name, "uid": f"uid-{pod.name}"}
            first, last = max(pod.start, node.start), node.end if pod.finished else min(pod.end, node.end)
            requests = {("cpu", "core"): pod.cpu_request / 1000, ("memory", "byte"): pod.memory_request}
            if pod.batch:
                requests = {("coloc_dev_batch_cpu", "integer"): pod.cpu_request or 1}
                requests["coloc_dev_batch_memory", "integer"] = pod.memory_request
            requests |= {(device, "integer"): 1 for device in pod.devices}
            info = {
                "created_by_kind": pod.owner[0],
                "created_by_name": pod.owner[1],
                "priority_class": pod.priority_class,
            }
            add("kube_pod_info", own | identity | info, 1, first, last)
            add("kube_pod_start_time", identity, max(first, start), first, last)
            for name, policy in (("proxy", "Always"), ("setup", "")) if pod.sidecar_request else ():
                init = identity | {"container": name}
                add("kube_pod_init_container_info", init | {"restart_policy": policy}, 1, first, last)
                request = own | init | {"resource": "cpu", "unit": "core"}
                add("kube_pod_init_container_resource_requests", request, pod.sidecar_request / 1000, first, last)
            for (resource, unit), amount in requests.items():
                if amount:
                    request = {"container": pod.container, "resource": resource, "unit": unit}
                    add("kube_pod_container_resource_requests", own | identity | request, amount, first, last)
            for phase, value in (("Running", 1), ("Succeeded", 0)):
                times = _times(start, end, every, first, last)
                add("kube_pod_status_phase", identity | {"phase": phase}, value, first, last)
                if pod.finished:
                    series[-1] = series[-1]._replace(samples=[(t, value if t < pod.end else 1 - value) for t in times])
    return series


def _times(start, end, every, first, last):
    """The scrapes from `first` to `last`."""
    start, first, last = int(start), max(start, first), min(end, last)
    return range(start + math.ceil((first - start) / every) * every, int(last) + 1, every)


def _function(usage):
    return usage if callable(usage) else lambda _: usage


def _total(node, resource):
    system = _function(getattr(node, f"system_{resource}"))
    pods = [(pod.start, pod.end, _function(getattr(pod, resource))) for pod in node.pods]
    return lambda time: system(time) + sum(usage(time) for start, end, usage in pods if start <= time < end)


def _constant(times, value):
    return ((time, value) for time in times)


def _gauge(times, usage):
    return ((time, round(usage(time - times.step / 2))) for time in times)


def _counter(times, usage):
    seconds = 0.0
    for time in times:
        yield time, round(seconds, 4)
        seconds += usage(time + times.step / 2) * times.step / 1000


def _outside(gaps, samples):
    return (each for each in samples if not any(start < each[0] < end for start, end in gaps)) if gaps else samples
