"""How long another team's pod waits at the gate while a disruption budget blocks a reclaim."""

import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.lab import objects
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.quota import BORROWS, Team, budget, is_gated, sized

NODES, PODS_PER_NODE, PREEMPTORS = 100, 20, 20
ROUNDS, SECONDS, PODS_A_SECOND = 2, 25, 4  # Long enough for each preemptor to be looked at again.
TARGET = 2
ONLY_QUOTA = {name: {"enabled": False} for name in ("capacity", "protection", "migration", "volumes")}


def _fill(cluster, borrower):
    """Every core but one of each node. The budget lets two pods go, and each preemptor needs three or more gone."""
    nodes = [cluster.node(cpu=str(PODS_PER_NODE + 1)) for _ in range(NODES)]
    labels = BORROWS | {"app": "guarded"}
    pods = [
        objects.pod(f"{node}-{n}", borrower.name, sized(1), labels=labels, nodeName=node)
        for node in nodes
        for n in range(PODS_PER_NODE)
    ]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(cluster.api.create, pods))
    eventually(lambda: len(borrower.running()) == len(pods), 600)
    budget(borrower, {"app": "guarded"}, len(pods) - 2)


def waits_at_gate(team):
    """For pods that come at a steady rate, the seconds from the request to create each until its gate is gone."""
    waits, began = [], time.perf_counter()
    events = team.api.watch(f"/api/v1/namespaces/{team.name}/pods", resourceVersion=0)
    while (start := time.perf_counter()) < began + SECONDS:
        created = team.add(f"probe-{time.time_ns()}", "10m")
        assert is_gated(created)
        name = created["metadata"]["name"]
        next(each for each in events if each["object"]["metadata"]["name"] == name and not is_gated(each["object"]))
        waits.append(time.perf_counter() - start)
        team.api.remove("Pod", name, team.name, grace=0)
        time.sleep(max(0, start + 1 / PODS_A_SECOND - time.perf_counter()))
    events.close()
    return waits


def _figures(waits):
    return {"mean": statistics.mean(waits), "p95": statistics.quantiles(waits, n=20)[-1], "longest": max(waits)}


def compare(what, waits, baseline):
    """Prints the ratios, and returns whether they meet the target."""
    before, during = _figures(baseline), _figures(waits)
    for name in before:
        ratio, target = during[name] / before[name], "" if name == "longest" else f"   (target: at most {TARGET}x)"
        times = f"{during[name] * 1000:.0f} ms / {before[name] * 1000:.0f} ms"
        print(f"wait at the gate, {what}, {name}: {ratio:.2f}x ({times}){target}", flush=True)
    return all(during[name] <= TARGET * before[name] for name in ("mean", "p95"))


def main():
    """Returns whether the target is met."""
    with tempfile.TemporaryDirectory() as folder, ControlPlane(Path(folder)) as plane, Simulation(plane) as sim:
        chart.install(plane, ONLY_QUOTA)
        cluster = Cluster(plane, sim)
        borrower = Team(cluster, "borrower", observed=False)
        _fill(cluster, borrower)
        quota = {"reclaimAfter": "5s"}
        cluster.controller(leaderElection={"leaseDuration": "60s"}, quota=quota, **ONLY_QUOTA)
        usual, blocked = [], []
        try:
            owner, other = Team(cluster, "owner", min={"cpu": "500"}), Team(cluster, "other", min={"cpu": "1"})
            for _ in range(ROUNDS):  # In turns, so that both meet the same noise.
                usual += waits_at_gate(other)
                for n in range(PREEMPTORS):
                    owner.add(f"web-{n}", 8 + n / 4, labels={})
                eventually(lambda: len(owner.released()) == PREEMPTORS)
                blocked += waits_at_gate(other)
                assert (len(owner.running()), len(borrower.running())) == (0, NODES * PODS_PER_NODE)
                plane.api.delete(f"/api/v1/namespaces/{owner.name}/pods", gracePeriodSeconds=0)
        finally:
            cluster.no_controller()
    return compare("with a blocked reclaim / with none", blocked, usual)


if __name__ == "__main__":
    raise SystemExit(not main())
