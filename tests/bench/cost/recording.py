"""What Prometheus would have scraped, had the day taken 24 hours."""

import contextlib
import threading
import time
from array import array
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import urllib3
from prometheus_client.parser import text_string_to_metric_families

from tests.bench.cost.day import HOUR
from tests.lab.processes import Process, free_port
from tests.lab.quantities import amount
from tests.lab.tools import tool
from tests.support.backfill import Series
from tests.support.cluster_series import CPU, MEMORY, PastNode, kubelet_target

TOOLS = ("kube-state-metrics", "promtool", "prometheus")

_STRETCH = 3600 / HOUR
_EVERY = 0.5  # Seconds, so 75 of the day's.
_CAPACITY, _INFO, _START = "kube_node_status_capacity", "kube_pod_info", "kube_pod_start_time"
_METRICS = (
    _CAPACITY,
    "kube_node_status_allocatable",
    "kube_node_labels",
    "kube_node_spec_taint",
    _INFO,
    _START,
    "kube_pod_status_phase",
    "kube_pod_container_resource_requests",
)
_UNREAD = ('phase="Pending"}', 'phase="Unknown"}')  # A fifth of all samples.
_STATE_TARGET = {"job": "kube-state-metrics", "instance": "10.0.0.9:8080"}


class Recording:
    """Within its `with` block, it scrapes the real kube-state-metrics, and the simulation in place of cAdvisor."""

    def __init__(self, plane):
        self.end = None
        self._plane, self._port = plane, free_port()
        self._stopped = threading.Event()
        # By the text before the value: times and values in turn, in an array since there are millions.
        self._state = defaultdict(lambda: array("d"))
        self._used = defaultdict(list)  # By node, namespace, pod and container: the time, cores and bytes.

    def __enter__(self):
        flags = {
            "kubeconfig": self._plane.kubeconfig,
            "host": "127.0.0.1",
            "port": self._port,
            "telemetry-host": "127.0.0.1",
            "telemetry-port": free_port(),
            "resources": "nodes,pods",
            "metric-allowlist": ",".join(_METRICS),
            "metric-labels-allowlist": "nodes=[karpenter.sh/nodepool]",
        }
        command = [tool("kube-state-metrics"), *(f"--{key}={value}" for key, value in flags.items())]
        with contextlib.ExitStack() as cleanup:
            exporter = cleanup.enter_context(Process(command, self._plane.directory / "kube-state-metrics.log"))
            exporter.wait_until(self._is_ready)
            scraping = cleanup.enter_context(ThreadPoolExecutor(1)).submit(self._scrape_until_stopped)
            cleanup.callback(scraping.result)  # A gap must not pass for a quiet day.
            cleanup.callback(self._stopped.set)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def series(self):
        """Time is stretched backwards from the last scrape."""
        for head, numbers in self._state.items():
            name, labels = _parsed(head)
            times, values = [*map(self._stretched, numbers[::2])], numbers[1::2]
            values = [*map(self._stretched, values)] if name == _START else values
            yield Series(name, _STATE_TARGET | labels, zip(times, values, strict=True))
            if name == _CAPACITY and labels["resource"] == "memory":
                kubelet = kubelet_target(PastNode(labels["node"]))
                yield Series("machine_memory_bytes", kubelet, zip(times, values, strict=True))
        for (node, namespace, pod, container), samples in self._used.items():
            labels = kubelet_target(PastNode(node)) | {"namespace": namespace, "pod": pod, "container": container}
            labels |= {"image": "app", "id": f"/kubepods/{pod}/0", "name": f"{pod}-0"}
            yield Series(CPU, labels | {"cpu": "total"}, self._counter(samples))
            yield Series(MEMORY, labels, [(self._stretched(at), memory) for at, _, memory in samples])

    def _stretched(self, at):
        return round(self.end - (self.end - at) * _STRETCH, 3)

    def _counter(self, samples):
        seconds, before = 0, samples[0][0]
        for at, cores, _ in samples:
            seconds, before = seconds + cores * (at - before) * _STRETCH, at
            yield self._stretched(at), round(seconds, 4)

    def _exported(self):
        return urllib3.request("GET", f"http://127.0.0.1:{self._port}/metrics", retries=False, timeout=30).data.decode()

    def _is_ready(self):
        with contextlib.suppress(urllib3.exceptions.HTTPError):
            text = self._exported()
            return all(f"\n{name}{{" in text for name in (_CAPACITY, _INFO))

    def _scrape_until_stopped(self):
        while not self._stopped.wait(_EVERY - time.time() % _EVERY):
            self._scrape()

    def _scrape(self):
        now, nodes = time.time(), {}
        for line in self._exported().splitlines():
            head, _, value = line.rpartition(" ")
            if line.startswith("#") or head.endswith(_UNREAD):
                continue
            self._state[head].extend((now, float(value)))
            if head.startswith(_INFO):
                _, labels = _parsed(head)
                nodes[labels["namespace"], labels["pod"]] = labels["node"]
        for pod in self._plane.api.get("/apis/metrics.k8s.io/v1beta1/pods")["items"]:
            key = pod["metadata"]["namespace"], pod["metadata"]["name"]
            for each in pod["containers"] if nodes.get(key) else ():
                cores, memory = (float(amount(each["usage"][resource])) for resource in ("cpu", "memory"))
                self._used[nodes[key], *key, each["name"]].append((now, cores, memory))
        self.end = now


@cache
def _parsed(head):
    [family] = text_string_to_metric_families(f"{head} 0\n")
    return family.samples[0].name, family.samples[0].labels
