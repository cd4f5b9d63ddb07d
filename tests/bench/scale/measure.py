"""One size of cluster, measured. Each figure is a pair: coloc's, and its baseline's."""

import compileall
import json
import tempfile
import time
from concurrent.futures import wait
from pathlib import Path

from coloc.names import OFFER
from tests.bench.scale import creation, evictions, paths, probes, work
from tests.bench.scale.fill import BATCH_PER_NODE, CPU_LIMIT, NAMESPACES, fill
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support import chart, migration, quota
from tests.support.cluster import Cluster
from tests.support.controller import BIN, Controller
from tests.support.proxy import Proxy
from tests.support.volumes import Prometheus

IDLE_SECONDS = 60  # Four readings of usage.
TURNS = 1000
PARTS = "status", "controller", "evictions", "paths", "creation"
_ACCOUNTS = "serviceaccount-controller,serviceaccount-token-controller,clusterrole-aggregation-controller"
STATUS = [BIN / "kubectl-coloc", "status"]


def measure(nodes, parts=PARTS):
    for package in ("coloc", "plugin", "controller"):  # As every way to install it does.
        compileall.compile_dir(chart.ROOT / package, quiet=1)
    # With its other controllers it watches every pod, which takes 3 GiB at 5,000 nodes.
    lean = {"kube-controller-manager": {"controllers": _ACCOUNTS}} if set(parts) <= {"status", "creation"} else {}
    with (
        tempfile.TemporaryDirectory(prefix="coloc-bench-") as directory,
        ControlPlane(Path(directory), scheduler=False, flags=lean) as plane,
        Simulation(plane, resolution=evictions.RESOLUTION) as sim,
    ):
        restore = fill(plane, sim, nodes)
        runs = 3 if nodes <= 1000 else 1
        if {"status", "controller"} & set(parts):
            listing = probes.cost([tool("kubectl"), "get", "pods", "-A"], plane.environment, runs)
        if "status" in parts:
            alone = probes.cost(STATUS, plane.environment, runs)
            yield "status, nothing installed: seconds", alone.seconds, listing.seconds
            yield "status, nothing installed: MiB", alone.mebibytes, listing.mebibytes
        chart.install(plane)
        account = plane.service_account_kubeconfig("coloc-system", "coloc-controller")
        if "controller" in parts:
            yield from _controller(plane, sim, account, listing, runs)
        if "evictions" in parts:
            yield from evictions.measure(plane, sim, restore)
        if "paths" in parts:
            yield from paths.measure(plane, sim)
        if "creation" in parts:
            yield from _creation(plane, account)


def _controller(plane, sim, account, listing, runs):
    nodes = len(sim.nodes)
    transfer = probes.cost([tool("kubectl"), "get", "--raw", "/api/v1/pods"], plane.environment, runs)
    started = time.monotonic()
    with Controller(plane, {}, account) as controller:
        controller.wait_ready(600)
        yield "start to ready: seconds", time.monotonic() - started, transfer.seconds
        eventually(lambda: all(OFFER in node["metadata"]["annotations"] for node in plane.api.list("Node")), 600)
        yield from _idle(plane, controller)
        yield "status, controller live: seconds", probes.cost(STATUS, plane.environment, 5).seconds, listing.seconds
        yield from _under_quotas(plane, controller)
        yield from _with_work(plane, sim, controller, nodes, listing)
        yield from _surge(plane, sim, nodes)
        peaks = [probes.peak_mebibytes(pid) for pid in (controller.pid, plane.pids["kube-controller-manager"])]
        yield "controller's peak: MiB", *peaks
        controller.stop()


def _idle(plane, controller, name="idle"):
    """In its first day, a node stores what it has learned once an hour."""
    hourly = len(plane.api.list("Node")) * IDLE_SECONDS / 3600
    writes, to_nodes, cpu = probes.writes(plane), probes.writes(plane, "nodes"), probes.cpu_seconds(controller.pid)
    time.sleep(IDLE_SECONDS)  # The measurement itself.
    yield f"{name}: CPU seconds", probes.cpu_seconds(controller.pid) - cpu, IDLE_SECONDS
    to_nodes = probes.writes(plane, "nodes") - to_nodes
    yield f"{name}: writes to nodes", to_nodes, hourly
    yield f"{name}: other writes", probes.writes(plane) - writes - to_nodes, None


def _under_quotas(plane, controller):
    """From here on, every running pod counts against an ElasticQuota."""
    for number in range(NAMESPACES):
        name = f"team-{number:03}"
        plane.api.create(quota.manifest(name, namespaces=[name], min={"cpu": "10"}, max={"pods": "1000"}))
    eventually(lambda: all("status" in each for each in plane.api.list("ElasticQuota")), 600)
    eventually(lambda: probes.is_quiet(plane), 600)
    yield from _idle(plane, controller, "idle under quotas")


def _with_work(plane, sim, controller, nodes, listing):
    """From here on there are claims, Jobs and finished migrations too."""
    with Prometheus(plane.directory / "prometheus", every="5s") as prometheus:
        config = migration.CONFIG | {"volumes": {"prometheusUrl": prometheus.url}}
        controller.reconfigure(config)
        plane.api.edit("ConfigMap", "coloc-controller", {"data": {"config.yaml": json.dumps(config)}}, "coloc-system")
        work.add_claims_and_jobs(plane, prometheus, nodes)
        eventually(lambda: controller.metric("coloc_volumes", state="Healthy") == nodes, 600)
        with plane.scheduling():  # Only here: it would add noise to both sides of every ratio.
            yield from work.exercise(Cluster(plane, sim), prometheus)
        eventually(lambda: probes.is_quiet(plane), 600)
        yield from _idle(plane, controller, "idle with claims")
        yield "status with quotas and claims: seconds", probes.cost(STATUS, plane.environment).seconds, listing.seconds


def _surge(plane, sim, nodes):
    """Usage jumps on every node at once."""
    pods, others = probes.writes(plane, "pods"), probes.writes(plane)
    changes = plane.api.watch(
        "/api/v1/pods",
        resourceVersion=plane.api.get("/api/v1/pods", limit=1)["metadata"]["resourceVersion"],
        timeoutSeconds=1800,
    )
    for node in sim.nodes:
        sim.set_system_usage(node, cpu="23")
    cut, first = set(), None
    for change in changes:
        if change["object"]["spec"]["containers"][0]["resources"].get("limits", {}).get("cpu") in (None, CPU_LIMIT):
            continue
        first = first or time.monotonic()
        cut.add(change["object"]["metadata"]["uid"])
        if len(cut) == BATCH_PER_NODE * nodes:
            break
    assert len(cut) == BATCH_PER_NODE * nodes
    seconds = time.monotonic() - first
    yield "surge: seconds from first to last throttle", seconds, None
    yield (
        "surge: writes a second",
        (probes.writes(plane) - others - (probes.writes(plane, "pods") - pods - len(cut))) / seconds,
        None,
    )
    for node in sim.nodes:
        sim.set_system_usage(node, cpu="0")


def _creation(plane, account):
    # Protection would still be handing back what the surge took.
    config = {"protection": {"enabled": False}}
    with Proxy(plane) as proxy, Controller(plane, config, proxy.kubeconfig(account)) as controller:
        controller.wait_leading(600)
        with creation.start_baselines(plane, controller):
            eventually(lambda: probes.is_quiet(plane), 600)  # A new leader first publishes every node's capacity anew.
            yield from _creations(plane, "creating a batch pod", [])
            yield from _creations(plane, "the same during relists", proxy.watches)


def _creations(plane, name, watches):
    """Any of these watches that is of pods expires at once, which keeps the controller listing."""
    with probes.apart(plane, creation.percentiles, TURNS) as result:
        while not wait([result], 0.1).done:
            for watch in list(watches):
                if watch.path.startswith("/api/v1/pods"):
                    watch.expire()
        medians, tails = result.result()
    yield f"{name}: median ms", medians[creation.COLOC], medians[creation.READY_MADE]
    yield f"{name}: p99 ms", tails[creation.COLOC], tails[creation.IDLE]
