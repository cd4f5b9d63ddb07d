"""Pretend nodes, pods that seem to run on them, and whatever usage a test asks for."""

import contextlib
from typing import Self

from tests.lab import metrics_api, pod_status
from tests.lab.client import ApiError, Json
from tests.lab.control_plane import ControlPlane
from tests.lab.quantities import Quantity, amount
from tests.lab.stand_in_kubelet import StandInKubelet
from tests.lab.summary_api import SummaryServers
from tests.lab.tools import KUBERNETES_VERSION
from tests.lab.usage import Samples, Usage


class Simulation:
    """Pods steer it by the `lab/` annotations that docs/lab.md lists."""

    def __init__(self, plane: ControlPlane, resolution: float = 0) -> None:
        """With a `resolution`, samples are dated once in so many seconds, as metrics-server's are."""
        self._plane = plane
        self._api = plane.api
        self._kubelet = StandInKubelet(plane.api)
        self._samples = Samples(self._kubelet.running, resolution)

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as cleanup:
            self._kubelet.start()
            cleanup.callback(self._kubelet.stop)
            server = metrics_api.MetricsServer(self._plane, self._samples)
            cleanup.callback(server.stop)
            cleanup.callback(self._unregister_metrics)
            local = {"type": "ExternalName", "externalName": "localhost"}
            self._api.create({"apiVersion": "v1", "kind": "Service", "metadata": metrics_api.SERVICE, "spec": local})
            metrics_api.register(self._plane, server.server_port)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def nodes(self) -> list[str]:
        return sorted(self._samples.node_labels)

    @property
    def metrics_available(self) -> bool:
        """While false, every request for usage gets 503."""
        return self._samples.available

    @metrics_available.setter
    def metrics_available(self, available: bool) -> None:
        self._samples.available = available

    def add_node(
        self,
        name: str,
        cpu: Quantity = "8",
        memory: Quantity = "32Gi",
        labels: dict[str, str] | None = None,
        reserved: dict[str, Quantity] | None = None,
        pods: int = 110,
    ) -> Json:
        """A Ready node. `reserved`, such as `{"cpu": "500m"}`, is what its allocatable lacks of its capacity."""
        labels = {"kubernetes.io/hostname": name, "kubernetes.io/os": "linux", **(labels or {})}
        capacity = {"cpu": str(cpu), "memory": str(memory), "ephemeral-storage": "100Gi", "pods": str(pods)}
        remainder = {key: _less(key, capacity[key], taken) for key, taken in (reserved or {}).items()}
        status = _ready(capacity) | {"allocatable": capacity | remainder}
        metadata = {"name": name, "labels": labels}
        node = self._api.create({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": status})
        self._samples.node_labels[name] = labels
        return node

    def adopt_node(self, node: Json, capacity: dict[str, str]) -> None:
        """Makes a node that someone else registered Ready, and gives it usage."""
        name = node["metadata"]["name"]
        self._api.edit("Node", name, {"status": _ready(capacity)}, subresource="status")
        self._samples.node_labels[name] = node["metadata"]["labels"]

    def remove_node(self, name: str) -> None:
        """The node goes first, so that no replacement for one of its pods lands on it."""
        self._api.remove("Node", name)
        for pod in self._api.list("Pod", fieldSelector=f"spec.nodeName={name}"):
            namespace, pod_name = pod["metadata"]["namespace"], pod["metadata"]["name"]
            self._api.remove("Pod", pod_name, namespace, grace=0)
            self.clear_pod_usage(namespace, pod_name)
        self.forget_node(name)

    def forget_node(self, name: str) -> None:
        """Ends the usage of a node that someone else removed."""
        for by_node in (self._samples.node_labels, self._samples.system, self._samples.ages):
            by_node.pop(name, None)

    def summary_servers(self, resolution: float = 0) -> SummaryServers:
        """Kubelets that serve the same usage. The caller closes them."""
        return SummaryServers(self._plane, self._samples, resolution)

    def finish(self, namespace: str, name: str, phase: str = "Succeeded") -> None:
        path = self._api.path("Pod", name, namespace)
        how = pod_status.COMPLETED if phase == "Succeeded" else pod_status.ERROR
        self._api.patch(f"{path}/status", {"status": pod_status.finished(self._api.get(path), how)}, "strategic")

    def set_pod_usage(
        self, namespace: str, name: str, cpu: Quantity | None = None, memory: Quantity | None = None
    ) -> None:
        """Overrides `lab/usage` for any pod of this name. A resource that is left out keeps its value."""
        current = self._samples.of_pod((namespace, name)) or Usage()
        self._samples.pods[namespace, name] = current.changed(cpu, memory)

    def clear_pod_usage(self, namespace: str, name: str) -> None:
        self._samples.pods.pop((namespace, name), None)

    def set_system_usage(self, node: str, cpu: Quantity | None = None, memory: Quantity | None = None) -> None:
        """What the node uses beyond its pods. A resource that is left out keeps its value."""
        self._samples.system[node] = self._samples.system.get(node, Usage()).changed(cpu, memory)

    def age_samples(self, seconds: float, node: str | None = None) -> None:
        """From now on, samples of one node and its pods, or of all, are this old. 0 makes them fresh again."""
        if node is None:
            self._samples.ages.clear()
        self._samples.ages[node] = seconds

    def _unregister_metrics(self) -> None:
        # Left behind with no server, the APIService would block namespace deletion and garbage collection.
        with contextlib.suppress(ApiError):
            self._api.remove("APIService", metrics_api.API_SERVICE)
            self._api.remove("Service", **metrics_api.SERVICE)


def _ready(capacity: dict[str, str]) -> Json:
    now = pod_status.timestamp()
    ready = {"type": "Ready", "status": "True", "reason": "KubeletReady"}
    return {
        "capacity": capacity,
        "conditions": [ready | {"lastHeartbeatTime": now, "lastTransitionTime": now}],
        "nodeInfo": {"kubeletVersion": f"v{KUBERNETES_VERSION}", "operatingSystem": "linux"},
    }


def _less(resource: str, total: Quantity, taken: Quantity) -> str:
    left = amount(total) - amount(taken)
    if resource == "memory" and left % 1024 == 0:
        return f"{left // 1024:f}Ki"
    return f"{int(left * 1000)}m" if resource == "cpu" else str(int(left))
