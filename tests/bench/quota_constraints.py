"""How long another team's pod waits at the gate beside a backlog in which each pod has constraints of its own."""

import argparse
import contextlib
import itertools
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from coloc.kube.objects import REQUIRED
from tests.bench.quota_blocked import ONLY_QUOTA, compare, waits_at_gate
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.quota import Team

RULES = 150  # In each pod. The controller's cache keeps about so many.


def _affinity(terms):
    return {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": terms}}}}


def _many_terms(number, nodes):
    """Only one term matches, and in each pod it leaves out another node. It is early enough to stay in the cache."""
    rules = [("zone", "In", f"none-{number}-{n}") for n in range(RULES - 1)]
    rules.insert(100, ("kubernetes.io/hostname", "NotIn", nodes[number % len(nodes)]))
    return _affinity([{"matchExpressions": [{"key": k, "operator": op, "values": [v]}]} for k, op, v in rules])


def _many_tolerations(number, _nodes):
    return {"tolerations": [{"key": "dedicated", "value": f"none-{number}-{n}"} for n in range(RULES)]}


def _one_node(number, nodes):
    """As a DaemonSet's pod."""
    rule = {"key": "metadata.name", "operator": "In", "values": [nodes[number % len(nodes)]]}
    return _affinity([{"matchFields": [rule]}])


SCENES = {"affinity terms": (500, _many_terms), "tolerations": (500, _many_tolerations), "one node": (1000, _one_node)}


@contextlib.contextmanager
def _relabelling(api, node):
    """Each second, so that no answer about the nodes can be kept for longer."""
    stopped = threading.Event()

    def relabel():
        for number in itertools.takewhile(lambda _: not stopped.wait(1), itertools.count()):
            api.edit("Node", node, {"metadata": {"labels": {"zone": f"zone-{number}"}}})

    thread = threading.Thread(target=relabel)
    thread.start()
    try:
        yield
    finally:
        stopped.set()
        thread.join()


def _waits_beside(team, other, specs):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda each: team.add(f"pod-{each[0]}", "100m", **each[1]), enumerate(specs)))
    eventually(lambda: team.status["waiting"] == len(specs), 600)
    waits = waits_at_gate(other)
    team.api.delete(f"/api/v1/namespaces/{team.name}/pods", gracePeriodSeconds=0)
    eventually(lambda: not team.status["waiting"], 600)
    return waits


def main(nodes=1000):
    """Returns whether the target is met."""
    with tempfile.TemporaryDirectory() as folder, ControlPlane(Path(folder)) as plane, Simulation(plane) as sim:
        chart.install(plane, ONLY_QUOTA)
        cluster, names = Cluster(plane, sim), [f"node-{n}" for n in range(nodes)]
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(sim.add_node, names))
        for name in names[::10]:
            taint = {"key": "dedicated", "value": name, "effect": "NoSchedule"}
            plane.api.edit("Node", name, {"spec": {"taints": [taint]}})
        cluster.controller(leaderElection={"leaseDuration": "60s"}, quota={"recountEvery": "10s"}, **ONLY_QUOTA)
        met = []
        try:
            team, other = Team(cluster, "team", max={"cpu": "0"}), Team(cluster, "other", min={"cpu": "1"})
            with _relabelling(plane.api, names[1]):
                for scene, (pods, spec_of) in SCENES.items():
                    plain = _waits_beside(team, other, [{}] * pods)
                    constrained = _waits_beside(team, other, [spec_of(n, names) for n in range(pods)])
                    met.append(compare(f"beside {pods} pods with {scene} / plain ones", constrained, plain))
        finally:
            cluster.no_controller()
    return all(met)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=1000)
    raise SystemExit(not main(**vars(parser.parse_args())))
