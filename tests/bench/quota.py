"""What quotas cost: a burst of pods with and without them, a blocked reclaim, constraints, and a large tree."""

import argparse
import os
import random
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coloc.kube.objects import Metadata
from coloc.quota.api import MANAGED, ElasticQuota, ElasticQuotaSpec
from coloc.quota.shares import entitle
from coloc.quota.tree import Tree
from tests.bench import quota_blocked, quota_constraints
from tests.bench.quota_blocked import ONLY_QUOTA
from tests.lab import objects
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.quota import BORROWS, manifest

QUOTAS, PODS, NODES, CLIENTS = 200, 1000, 20, 16
NAMESPACES = [f"team-{n}" for n in range(QUOTAS)]
SETUPS = ("no coloc", "no quota", f"{QUOTAS} quotas")
HOOKS = ("MutatingWebhookConfiguration", "ValidatingWebhookConfiguration")


def _cpu_seconds(pid):
    ticks = sum(map(int, Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK")


def _bindings(api, version):
    """The UIDs of bound pods. On a busy machine the API server ends a watch that falls behind."""
    deadline = time.monotonic() + 600
    while time.monotonic() < deadline:
        for event in api.watch(
            "/api/v1/pods", fieldSelector="spec.nodeName!=", resourceVersion=version, timeoutSeconds=60
        ):
            version = event["object"]["metadata"]["resourceVersion"]
            if event["type"] != "DELETED":
                yield event["object"]["metadata"]["uid"]
    raise TimeoutError("the burst was not bound in 10 minutes")


def _burst(plane, more_pids, *, gated, pods=PODS):
    """Seconds from the first create until the last pod is bound: on the clock, and of each process's CPU."""
    api, pids = plane.api, {"lab": os.getpid(), **plane.pids, **more_pids}
    small = objects.container(requests={"cpu": "100m", "memory": "100Mi"})
    manifests = [objects.pod(f"pod-{n}", NAMESPACES[n % QUOTAS], small, labels=BORROWS) for n in range(pods)]
    version = api.get("/api/v1/pods", limit=1)["metadata"]["resourceVersion"]
    events = _bindings(api, version)
    cpu_before = {name: _cpu_seconds(pid) for name, pid in pids.items()}
    began, bound = time.perf_counter(), set()
    with ThreadPoolExecutor(CLIENTS) as pool:
        created = pool.map(api.create, manifests)
        while len(bound) < pods:
            bound.add(next(events))
        seconds = (
            time.perf_counter() - began,
            {name: _cpu_seconds(pid) - cpu_before[name] for name, pid in pids.items()},
        )
        events.close()
        held = sum("schedulingGates" in pod["spec"] for pod in created)
        assert held == (pods if gated else 0), f"{held} of {pods} pods were gated"
        list(pool.map(lambda name: api.delete(f"/api/v1/namespaces/{name}/pods", gracePeriodSeconds=0), NAMESPACES))
    return seconds


def _without_coloc(cluster, pods=PODS):
    """With nothing of coloc in a pod's way: no controller, no webhook and no policy."""
    for kind in HOOKS:
        cluster.api.remove(kind, MANAGED)
    cluster.api.remove("ValidatingAdmissionPolicyBinding", "coloc-quota-gate")
    return _burst(cluster.plane, {}, gated=False, pods=pods)


def _with_coloc(cluster):
    """The burst with no quota, and then with a quota for each namespace."""
    api = cluster.api
    chart.install(cluster.plane, ONLY_QUOTA)
    controller = {"coloc": cluster.controller(leaderElection={"leaseDuration": "60s"}, **ONLY_QUOTA).pid}
    eventually(lambda: api.read(HOOKS[0], MANAGED)["webhooks"][0]["namespaceSelector"])
    no_quota = _burst(cluster.plane, controller, gated=False)
    bounds = {"min": {"cpu": "200m", "memory": "200Mi"}, "max": {"cpu": "2", "memory": "2Gi"}}
    for name in NAMESPACES:
        api.create(manifest(name, namespaces=[name], **bounds))
    eventually(lambda: all("status" in quota for quota in api.list("ElasticQuota")), 120)
    with_quotas = _burst(cluster.plane, controller, gated=True)
    cluster.no_controller()
    api.delete(api.resource("ElasticQuota").path(None))
    return no_quota, with_quotas


def _entitlement_seconds():
    """From 1,000 objects, in 50 groups, to the shares of three resources that are in short supply."""
    rng, names = random.Random(0), ("cpu", "memory", "nvidia.com/gpu")
    quotas = [ElasticQuota(Metadata(f"group-{n}"), ElasticQuotaSpec(min=dict.fromkeys(names, 100))) for n in range(50)]
    for n in range(950):
        bounds = {"min": {r: rng.randint(0, 9) for r in names}, "max": {r: rng.randint(10, 99) for r in names}}
        spec = ElasticQuotaSpec(parent=f"group-{n % 50}", weight=rng.randint(1, 9), **bounds)
        quotas.append(ElasticQuota(Metadata(f"team-{n}"), spec))
    units = {"cpu": 1000, "memory": 1, "nvidia.com/gpu": 1}
    asked = {r: {f"team-{n}": rng.randint(0, 60) * units[r] for n in range(950)} for r in names}
    began = time.perf_counter()
    tree = Tree(quotas)
    for resource in names:
        entitle(tree, resource, 15_000 * units[resource], asked[resource])
    return time.perf_counter() - began


def _get_nodes_seconds(plane):
    began = time.perf_counter()
    plane.kubectl("get", "nodes")
    return time.perf_counter() - began


def main(rounds=3, stock_rate=False):
    flags = {"kube-scheduler": {"kube-api-qps": 50, "kube-api-burst": 100}} if stock_rate else {}
    with (
        tempfile.TemporaryDirectory() as folder,
        ControlPlane(Path(folder), flags=flags) as plane,
        Simulation(plane) as sim,
    ):
        cluster = Cluster(plane, sim)
        for n in range(NODES):
            sim.add_node(f"node-{n}", cpu="16", memory="64Gi")
        pairs = [(_entitlement_seconds(), _get_nodes_seconds(plane)) for _ in range(11)]
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"entitlement of 1,000 quotas / kubectl get nodes: {ours / theirs:.2f}x"
            f" ({ours * 1000:.0f} ms / {theirs * 1000:.0f} ms)   (target: below 1)",
            flush=True,
        )
        chart.install(plane, ONLY_QUOTA)
        for name in NAMESPACES:
            plane.api.create(objects.namespace(name))
        _without_coloc(cluster, pods=QUOTAS)  # Warms the control plane up.
        runs = []
        try:
            for _ in range(rounds):  # In turns, so that all meet the same noise.
                runs.append(dict(zip(SETUPS, (_without_coloc(cluster), *_with_coloc(cluster)), strict=True)))
                for setup, (seconds, cpu) in runs[-1].items():
                    spent = ", ".join(f"{name} {value:.1f}" for name, value in cpu.items())
                    print(f"  {setup:<10} {seconds:5.1f} s; CPU seconds: {spent}", flush=True)
        finally:
            cluster.no_controller()
        for baseline in SETUPS[:2]:
            pairs = [(run[SETUPS[2]], run[baseline]) for run in runs]
            clock = statistics.median(ours[0] / theirs[0] for ours, theirs in pairs)
            cpu = statistics.median(sum(ours[1].values()) / sum(theirs[1].values()) for ours, theirs in pairs)
            print(
                f"{PODS:,} pods bound, with {SETUPS[2]} / with {baseline}: {clock:.2f}x the time, {cpu:.2f}x the CPU"
                "   (target: at most 1.5x the time)"
            )
    return clock <= 1.5  # Over the last baseline, which is the target's.


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--stock-rate", action="store_true", help="leave the scheduler its default rate limit")
    met = [main(**vars(parser.parse_args())), quota_blocked.main(), quota_constraints.main()]
    raise SystemExit(not all(met))
