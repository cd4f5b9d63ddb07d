"""`make demo`: coloc on a real control plane with simulated nodes."""

import argparse
import contextlib
import signal
import sys
import tempfile
from pathlib import Path

from tests.demo import capacity, fallback, migration, protection, quota, volumes
from tests.demo.stage import Stage
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.tools import tool
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.controller import BIN

LATER_SCENES = (fallback, protection, quota, migration, volumes)


def main():
    parser = argparse.ArgumentParser(prog="make demo", description=__doc__)
    parser.add_argument("--keep", action="store_true", help="leave the cluster up until Ctrl-C")
    parser.add_argument("--page", type=Path, metavar="FILE", help="write the report's page there")
    options = parser.parse_args()
    keep = options.keep
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    print("Starting a real etcd, kube-apiserver, kube-controller-manager and kube-scheduler on loopback.")
    print("The nodes and their usage are simulated: no container runs.", flush=True)
    with (
        tempfile.TemporaryDirectory(prefix="coloc-demo-") as directory,
        ControlPlane(Path(directory)) as plane,
        Simulation(plane) as sim,
        contextlib.ExitStack() as cleanup,
    ):
        cluster = Cluster(plane, sim)
        cleanup.callback(cluster.reset)
        cleanup.callback(cluster.no_controller)
        stage = Stage(cluster)
        capacity.play_without_coloc(stage, options.page)
        start_coloc(stage)
        for scene in (capacity, *LATER_SCENES):
            scene.play(stage)
        if keep:
            print("\nThe cluster stays up until Ctrl-C. In another terminal:\n")
            print(f"  export KUBECONFIG={plane.kubeconfig} PATH={BIN}:{tool('kubectl').parent}:$PATH")
            print("  kubectl coloc status", flush=True)
            with contextlib.suppress(KeyboardInterrupt):
                signal.pause()
    print("\nThe cluster is gone." + ("" if keep else " `make demo KEEP=1` keeps it up to explore."))


def start_coloc(stage):
    stage.say(
        "Installing the chart with no values, and starting the controller as its ServiceAccount. "
        "Only its timers are shortened, so that you need not wait."
    )
    chart.install(stage.cluster.plane)
    stage.cluster.controller(**quota.CONFIG)


try:
    main()
except KeyboardInterrupt:
    sys.exit(130)
