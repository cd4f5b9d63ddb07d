"""`python -m tests.upgrade.record NAME` stops this checkout's controller in mid-work, and saves what it wrote."""

import argparse
import tempfile
import time
from pathlib import Path

from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart, volumes
from tests.support.cluster import Cluster
from tests.support.holdings import CONFIG, EVERYTHING, Holdings
from tests.support.protection import RECORD
from tests.upgrade import scenes, snapshot

CLUSTER_KINDS = "Node", "ElasticQuota", "StorageClass", "PersistentVolume"
NAMESPACED_KINDS = "Pod", "ResourceQuota", "Migration", "Deployment", "ReplicaSet", "Job", "PersistentVolumeClaim"


def record(cluster, prometheus, folder):
    api = cluster.api
    api.create(volumes.storage_class(volumes.ROOMY))
    resizing = {"prometheusUrl": prometheus.url, "interval": "200ms", "cooldown": "0"}
    config = cluster.controller(**CONFIG, volumes=resizing).config
    holdings, disks = Holdings(cluster), volumes.Scene(cluster, prometheus)
    holdings.provoke()
    disks.claim("data")
    eventually(lambda: disks.request("data") == "11Gi")
    disks.finish("data")

    eventually(lambda: holdings.held() == EVERYTHING, 60)
    eventually(lambda: holdings.site.annotation(RECORD).get("pods"))
    holdings.team.settles(released=0, waiting=1)
    eventually(lambda: "to be ready" in api.read("Migration", "move", holdings.shop)["status"].get("message", ""))
    namespaces = {scene.__name__: scene(cluster) for scene in scenes.ALL}
    cluster.no_controller()

    namespaces |= {
        "protection": holdings.site.namespace,
        "quota": holdings.team.name,
        "migration": holdings.shop,
        "volumes": disks.namespace,
    }
    found = [api.read("Namespace", name) for name in namespaces.values()]
    found += [each for kind in CLUSTER_KINDS for each in _whole(api, kind)]
    found += [each for name in namespaces.values() for kind in NAMESPACED_KINDS for each in _whole(api, kind, name)]
    found.append(api.read("ConfigMap", "coloc-pause", "coloc-system"))
    del config["volumes"]["prometheusUrl"]  # Its port is this run's.
    snapshot.save(folder, found, config, {"recordedAt": int(time.time()), "namespaces": namespaces})


def _whole(api, kind, namespace=None):
    """The items of a list lack their kind."""
    return [api.read(kind, each["metadata"]["name"], namespace) for each in api.list(kind, namespace)]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.upgrade.record", description=__doc__)
    parser.add_argument("name", help="the release that is checked out")
    folder = snapshot.ROOT / parser.parse_args().name
    if folder.exists():
        parser.error(f"{folder} exists, and what a release wrote does not change; choose another name")
    with (
        tempfile.TemporaryDirectory() as directory,
        ControlPlane(Path(directory)) as plane,
        Simulation(plane) as sim,
        volumes.Prometheus(Path(directory) / "prometheus") as prometheus,
    ):
        chart.install(plane)
        cluster = Cluster(plane, sim)
        try:
            record(cluster, prometheus, folder)
        finally:
            cluster.no_controller()


if __name__ == "__main__":
    main()
