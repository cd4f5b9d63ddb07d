"""A cluster with real kubelets, containers and metrics-server. It runs under `python -m tests.lab.enter`."""

import contextlib
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from tests.lab import host, images, metrics_api
from tests.lab.certificates import Authority
from tests.lab.client import Json
from tests.lab.control_plane import ControlPlane, Flags
from tests.lab.network import Network
from tests.lab.node import Node
from tests.lab.node_files import NodeSpec
from tests.lab.processes import free_port
from tests.lab.waiting import eventually

__all__ = ["NodeLab", "NodeSpec"]


class NodeLab(ControlPlane):
    """`nodes` is a count, or a `NodeSpec` for each. They are named node-1, node-2 and so on.

    metrics-server reads the kubelets every `metric_resolution` seconds, and allows no less than 10. A kubelet reads
    its cgroups every `housekeeping` seconds, plus up to as much again in jitter.
    """

    def __init__(
        self,
        directory: Path,
        nodes: int | Sequence[NodeSpec] = 2,
        *,
        metric_resolution: float = 10,
        housekeeping: float = 2,
        flags: Mapping[str, Flags] | None = None,
    ) -> None:
        host.check()
        if nodes:
            host.check_cgroups()
        host.check_private_network()
        if any(Path(directory).resolve().is_relative_to(hidden) for hidden in ("/run", "/var/lib", "/var/log")):
            raise host.Unsupported(f"they would not see {directory}, as each has its own /run, /var/lib and /var/log.")
        self.network = Network()
        super().__init__(directory, flags=flags)
        specs = [NodeSpec()] * nodes if isinstance(nodes, int) else nodes
        made = [Node(self, self.network, index, spec, housekeeping) for index, spec in enumerate(specs, start=1)]
        self._nodes = {node.name: node for node in made}
        self._metric_resolution = metric_resolution
        self._images = [images.build_box(self.directory / "box.tar")]

    @property
    def nodes(self) -> list[str]:
        return list(self._nodes)

    def wait_for_metrics(self) -> None:
        """Usage appears only after two readings. Start-up does not wait for them, since many tests need none."""

        def sampled() -> set[str]:
            return {item["metadata"]["name"] for item in self.api.list("nodes.metrics.k8s.io")}

        running = {name for name, node in self._nodes.items() if node.running}
        eventually(lambda: sampled() >= running, timeout=30 + 4 * self._metric_resolution)

    def stop_metrics_server(self) -> None:
        self._processes.pop("metrics-server").kill()

    def start_metrics_server(self) -> None:
        self._launch("metrics-server").wait_until(lambda: self._answers(f"/apis/{metrics_api.GROUP_VERSION}/nodes"))

    def stop_kubelet(self, node: str) -> None:
        """Kill the kubelet. The node's containers run on."""
        self._nodes[node].stop_kubelet()

    def start_kubelet(self, node: str) -> None:
        self._nodes[node].start_kubelet()
        self._nodes[node].wait_until_ready()

    def restart_kubelet(self, node: str) -> None:
        self.stop_kubelet(node)
        self.start_kubelet(node)

    def stop_node(self, node: str) -> None:
        """Like a power cut: every process dies, and the disk stays."""
        self._nodes[node].power_off()

    def start_node(self, node: str) -> None:
        self._nodes[node].boot(self._images)
        self._nodes[node].wait_until_ready()

    def on_node(
        self, node: str, *command: object, input: str | None = None, check: bool = True
    ) -> subprocess.CompletedProcess[str]:
        """Run one of the host's programs in a node's namespaces. What it mounts is seen by that node alone."""
        return self._nodes[node].run(*command, input=input, check=check)

    def import_image(self, archive: Path) -> None:
        self._images.append(archive)
        for node in self._nodes.values():
            if node.running:
                node.import_image(archive)

    def cgroup(self, pod: Json | str, container: str | None, file: str, namespace: str = "default") -> str:
        """A file such as `cpu.cfs_quota_us` of a running container, or with None of its pod: an object or a name."""
        if not isinstance(pod, str):
            pod, namespace = pod["metadata"]["name"], pod["metadata"]["namespace"]
        current = self.api.get(self.api.path("Pod", pod, namespace))
        status = current["status"]
        # Assertions, so that `eventually` waits for a container that is yet to start.
        assert status["phase"] == "Running", f"pod {namespace}/{pod} is {status['phase']}"
        tier = "" if status["qosClass"] == "Guaranteed" else status["qosClass"].lower()
        folder = Path("kubepods", tier, f"pod{current['metadata']['uid']}")
        if container:
            statuses = status["containerStatuses"] + status.get("initContainerStatuses", [])
            reported = {entry["name"]: entry for entry in statuses}[container]
            assert "running" in reported["state"], f"container {container} of {namespace}/{pod} is not running"
            folder /= reported["containerID"].removeprefix("containerd://")
        return self.node_cgroup(current["spec"]["nodeName"], folder / file)

    def favour(self, node: str) -> None:
        """The node's cores are not its alone. After this, other programs get only their idle time."""
        (self._nodes[node].cgroup_directory("cpu") / "cpu.shares").write_text(str(100 * 1024))

    def node_cgroup(self, node: str, file: str | Path) -> str:
        """A file of the whole node, such as `cpuacct.usage`, or one below it: `kubepods/burstable/cpu.shares`."""
        controller = Path(file).name.partition(".")[0]
        return (self._nodes[node].cgroup_directory(controller) / file).read_text().strip()

    def _start(self) -> None:
        self.network.create()
        super()._start()
        port = free_port()
        self._configure("metrics-server", self._metrics_server_flags(port))
        metrics_server = self._launch("metrics-server")
        for node in self._nodes.values():
            node.boot(self._images)
        for node in self._nodes.values():
            node.wait_until_ready()
        metrics_server.wait_until(lambda: "Serving securely" in metrics_server.output())
        self._publish_metrics_server(port)

    def _stop(self) -> None:
        with contextlib.ExitStack() as steps:  # Last in, first out; and one that fails does not skip the rest.
            steps.callback(self.network.remove)
            steps.callback(super()._stop)
            for node in self._nodes.values():
                steps.callback(node.discard_disk)
                steps.callback(node.power_off)

    def _choose_url(self) -> str:
        return f"https://{self.network.api_address}:443"

    def _api_server_flags(self) -> Flags:
        kubelet_client = self.authority.issue("kube-apiserver-kubelet-client", ["system:masters"])
        proxy_authority = Authority(self.directory / "pki", "lab-front-proxy-ca")
        proxy_client = proxy_authority.issue("front-proxy")
        return super()._api_server_flags() | {
            "service-cluster-ip-range": self.network.service_range,
            "endpoint-reconciler-type": "lease",
            "disable-admission-plugins": "",
            # With no kube-proxy, calls to a Service have to go straight to one of its pods.
            "enable-aggregator-routing": True,
            "kubelet-preferred-address-types": "InternalIP",
            "kubelet-certificate-authority": self.ca_file,
            "kubelet-client-certificate": kubelet_client.certificate,
            "kubelet-client-key": kubelet_client.key,
            # How metrics-server learns on whose behalf the API server calls.
            "proxy-client-cert-file": proxy_client.certificate,
            "proxy-client-key-file": proxy_client.key,
            "requestheader-client-ca-file": proxy_authority.file,
            "requestheader-username-headers": "X-Remote-User",
            "requestheader-group-headers": "X-Remote-Group",
            "requestheader-extra-headers-prefix": "X-Remote-Extra-",
        }

    def _controller_manager_flags(self) -> Flags:
        # Node lifecycle is on, and checks often, since its taint keeps pods off a new node until then.
        return super()._controller_manager_flags() | {"controllers": "*", "node-monitor-period": "1s"}

    def _metrics_server_flags(self, port: int) -> Flags:
        serving = self.authority.issue("metrics-server", hosts=[metrics_api.SERVICE_HOST])
        return {
            **dict.fromkeys(("kubeconfig", "authentication-kubeconfig", "authorization-kubeconfig"), self.kubeconfig),
            "bind-address": self.network.gateway,
            "secure-port": port,
            "tls-cert-file": serving.certificate,
            "tls-private-key-file": serving.key,
            "kubelet-certificate-authority": self.ca_file,
            "kubelet-preferred-address-types": "InternalIP",
            "metric-resolution": f"{self._metric_resolution}s",
            # It must end well within the resolution, and a stopped node holds up each round for this long.
            "kubelet-request-timeout": "5s",
        }

    def _publish_metrics_server(self, port: int) -> None:
        """It runs beside the control plane, not in a pod, so that it adds nothing to any node's usage."""
        service = metrics_api.SERVICE
        ports = [{"name": "https", "port": port}]
        self.api.create({"apiVersion": "v1", "kind": "Service", "metadata": service, "spec": {"ports": ports}})
        # The API server of 1.33 routes by Endpoints. Later ones use the EndpointSlice that is mirrored from it.
        subsets = [{"addresses": [{"ip": self.network.gateway}], "ports": ports}]
        self.api.create({"apiVersion": "v1", "kind": "Endpoints", "metadata": service, "subsets": subsets})
        metrics_api.register(self, port)
