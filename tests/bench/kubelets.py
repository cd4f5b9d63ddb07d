"""What reading the kubelets costs the controller, with batch pods on every node."""

import argparse
import random
import resource
import tempfile
import time
from contextlib import closing
from pathlib import Path

from coloc.names import OFFER
from tests.bench.scale import probes
from tests.bench.scale.__main__ import row
from tests.bench.scale.fill import PODS_PER_NODE, fill
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.controller import Controller

SOURCE = {"usage": {"kubelet": {"enabled": True}}}
SECONDS = 60
REFRESH = 12  # A kubelet measures each cgroup every 10 to 15 s.
WAITING = 0.2  # The part of the pods that wait a little for CPU, so that their PSI has to be judged.


def main(nodes):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with (
        tempfile.TemporaryDirectory(prefix="coloc-bench-") as directory,
        ControlPlane(Path(directory), scheduler=False) as plane,
        Simulation(plane, resolution=15) as sim,
        closing(sim.summary_servers(REFRESH)) as kubelets,
    ):
        fill(plane, sim, nodes)
        for node in sim.nodes:
            kubelets.serve(node)
        for pod in plane.api.list("pods.metrics.k8s.io"):
            if random.random() < WAITING:
                kubelets.waits[pod["metadata"]["namespace"], pod["metadata"]["name"]] = {"cpu": 3}
        chart.install(plane, SOURCE)
        print(f"{nodes:,} nodes, {nodes * PODS_PER_NODE:,} pods: coloc / baseline", flush=True)
        for name, config in (("metrics API alone", {}), ("with the kubelets", SOURCE)):
            with Controller(plane, config) as controller:
                measure(name, plane, controller, nodes if config else 0)
                controller.stop()


def measure(name, plane, controller, kubelets):
    def reads(result="ok"):
        return controller.metric("coloc_kubelet_reads_total", result=result) or 0

    controller.wait_leading(600)
    eventually(lambda: all(OFFER in node["metadata"]["annotations"] for node in plane.api.list("Node")), 600)
    eventually(lambda: reads() >= 3 * kubelets, 600)
    eventually(lambda: controller.metric("coloc_queue_depth", reconciler="capacity") == 0, 600)
    cpu, read, failed, writes = probes.cpu_seconds(controller.pid), reads(), reads("failed"), probes.writes(plane)
    time.sleep(SECONDS)  # The measurement itself.
    row(f"{name}: CPU seconds", probes.cpu_seconds(controller.pid) - cpu, SECONDS, 0.25)
    peaks = [probes.peak_mebibytes(pid) for pid in (controller.pid, plane.pids["kube-controller-manager"])]
    row(f"{name}: peak MiB", *peaks, 0.4)
    row(f"{name}: writes", probes.writes(plane) - writes, None, 0)
    if kubelets:
        row(f"{name}: failed reads", reads("failed") - failed, None, 0)
        row(f"{name}: seconds between reads", SECONDS * kubelets / (reads() - read), None, None)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("nodes", type=int, nargs="?", default=1000)
    main(parser.parse_args().nodes)
