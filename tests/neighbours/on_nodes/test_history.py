"""The report's history, from the kubelets' own cAdvisor and the real kube-state-metrics."""

import contextlib
import json
import time

import msgspec
import pytest

from coloc.capacity import offer
from coloc.config.values import PrometheusAccess
from coloc.kube.objects import Node
from coloc.names import CLASS
from coloc.replay import reads
from coloc.usage.prometheus import Prometheus
from tests.lab import objects
from tests.lab.processes import Process, free_port
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support import deployment, volumes
from tests.support.batch_work import NEVER

MI = 2**20
NODE, GONE = "node-1", "node-3"


def holding(name, namespace, mebibytes, then, **more):
    fill = ["sh", "-c", f"dd if=/dev/zero of=/ram/held bs=1M count={mebibytes}; {then}"]
    mounts = [{"name": "ram", "mountPath": "/ram"}]
    main = objects.container(requests={"cpu": "300m", "memory": "512Mi"}, command=fill, volumeMounts=mounts)
    ram = [{"name": "ram", "emptyDir": {"medium": "Memory"}}]
    return objects.pod(name, namespace, main, volumes=ram, nodeSelector={"kubernetes.io/hostname": NODE}, **more)


@contextlib.contextmanager
def monitoring(lab, directory):
    """The kubelets' series get no label but `instance`, which is an address."""
    directory.mkdir()
    port = free_port()
    flags = {"kubeconfig": lab.kubeconfig, "host": "127.0.0.1", "port": port, "resources": "nodes,pods"}
    flags |= {"telemetry-host": "127.0.0.1", "telemetry-port": free_port()}
    addresses = (each for node in lab.api.list("Node") for each in node["status"]["addresses"])
    kubelets = [f"{each['address']}:10250" for each in addresses if each["type"] == "InternalIP"]
    job = {
        "tls_config": {"ca_file": str(lab.ca_file)},
        "authorization": {"credentials": lab.token},
        "static_configs": [
            {"targets": kubelets, "labels": {"__scheme__": "https", "__metrics_path__": "/metrics/cadvisor"}},
            {"targets": [f"127.0.0.1:{port}"]},
        ],
    }
    with (
        Process([tool("kube-state-metrics"), *(f"--{k}={v}" for k, v in flags.items())], directory / "state.log"),
        volumes.Prometheus(directory, job, every="5s") as prometheus,
    ):
        yield prometheus.url


@pytest.mark.timeout(900)
def test_services_are_told_from_batch_pods_and_a_node_that_went_is_remembered(tmp_path):
    values = {"replicas": 1, "nodeSelector": {"kubernetes.io/hostname": "node-2"}}
    with deployment.installed(tmp_path, 3, values) as cluster:
        lab, namespace = cluster.plane, cluster.namespace()
        cluster.controller(capacity={"cpuThreshold": 300})
        lab.api.create(holding("service", namespace, 100, "sleep 3600"))
        lab.api.create(
            holding("batch", namespace, 300, "while :; do :; done", labels={CLASS: "batch"}, annotations=NEVER)
        )
        eventually(lambda: {pod["status"]["phase"] for pod in lab.api.list("Pod", namespace)} == {"Running"}, 240)

        def history():
            nodes = [msgspec.convert(node, Node) for node in lab.api.list("Node")]
            with Prometheus(PrometheusAccess(url), 30) as prometheus:
                return reads.history(prometheus, nodes, "", 600, time.time(), with_requests=True)

        def offered():
            return offer.recorded(msgspec.convert(lab.api.read("Node", NODE), Node))

        def replayed():
            asked = cluster.plugin("report", f"--prometheus-url={url}", "--since=10m", small, "-ojson")
            return json.loads(asked.stdout)["history"]

        with monitoring(lab, tmp_path / "monitoring") as url:
            small = "--job=cpu=100m,memory=64Mi,duration=1m"
            [pool] = eventually(replayed, 420)["pools"]
            size = lab.api.read("Node", GONE)["status"]["capacity"]["cpu"]
            lab.stop_node(GONE)
            lab.api.remove("Node", GONE)
            found = history()
        # An offer is not written again for a small drift, so it may date from before the pods had samples.
        cluster.controller(capacity={"cpuThreshold": 200})
        eventually(lambda: offered().cpu.threshold == 200, 120)
        system = offered().memory.system

    nodes = {each.node.name: each for each in found.nodes}
    assert pool["nodes"] == 3 and pool["today"]["harvest"] > 0
    assert (nodes[GONE].gone, nodes[GONE].node.status.capacity["cpu"]) == (True, size)
    cpu, memory = nodes[NODE].cpu, nodes[NODE].memory
    assert 100 * MI < memory.services[-1] < 120 * MI and cpu.services[-1] < 50
    assert (cpu.requests[-1], memory.requests[-1]) == (300, 512 * MI)
    assert memory.system[-1] == pytest.approx(system, rel=0.25)
