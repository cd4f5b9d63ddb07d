"""The same hours of the tight cluster under the real controller and scheduler, and in a replay.

The real run is 60 times as fast as the day that it plays, and so are the controller's settings.
"""

import contextlib
import itertools
import json
import tempfile
import threading
import time
from pathlib import Path

from tabulate import tabulate

from coloc import config
from coloc.names import CLASS, LENDING
from coloc.replay.simulate import JobShape, Tally, replay
from tests.bench.harvest import trace
from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.batch_work import NEVER
from tests.support.controller import Controller, merged

HOURS, FASTER = 8.5, 60  # The half hour keeps the end away from where jobs that began together finish.
JOB = JobShape()
BACKLOG = 40
# A node remembers 24 periods. With these, it has learned its margin a quarter into the run.
SETTINGS = {"capacity": {"riseWithin": "5m"}}
FASTER_SETTINGS = {
    "usage": {"interval": "250ms", "window": "5s"},
    "capacity": {"settle": "50ms", "riseWithin": "5s", "warmUp": "0s"},
    "protection": {"reopenAfter": "2s", "evictionsPerMinute": 3600, "cpu": {"evictStarvedAfter": "5s"}},
}
# Of the harvest, as a share of it, and of the work lost, as a share of all work.
HARVEST_APART, LOSS_APART = 0.1, 0.01


def run(path):
    history = trace.cluster(trace.services(path, tight=True), slice(0, int(HOURS * 3600 / trace.STEP)))
    settings = config.parse(json.dumps(SETTINGS))
    replayed, real = replay(history, settings, JOB), for_real(history)
    real.idle = replayed.idle
    rows = [
        [name, round(tally.finished / JOB.work), f"{tally.harvest:.1%}", tally.evictions.total(), f"{tally.loss:.2%}"]
        for name, tally in (("the controller", real), ("the replay", replayed))
    ]
    print(tabulate(rows, ("", "jobs finished", "harvest", "evictions", "work lost"), disable_numparse=True))
    agrees = abs(replayed.harvest / real.harvest - 1) <= HARVEST_APART and abs(replayed.loss - real.loss) <= LOSS_APART
    print("They agree." if agrees else "MISSED: they do not agree.")
    return agrees


def for_real(history):
    with (
        tempfile.TemporaryDirectory(prefix="coloc-bench-") as directory,
        ControlPlane(Path(directory)) as plane,
        Simulation(plane) as sim,
    ):
        chart.install(plane)
        plane.api.create(objects.namespace("work"))
        for node in history.nodes:
            sim.add_node(node.node.name, trace.CORES, f"{trace.GIB}Gi")
            plane.api.create(objects.pod(node.node.name, "work", nodeName=node.node.name))
        play(sim, history, 0)
        with Controller(plane, merged(SETTINGS, FASTER_SETTINGS)) as controller:
            controller.wait_leading()
            eventually(lambda: any(LENDING in node["metadata"]["labels"] for node in plane.api.list("Node")), 60)
            backlog, started = Backlog(plane.api), time.monotonic()
            for step in range(len(history.nodes[0].cpu.services)):
                play(sim, history, step)
                while time.monotonic() < started + (step + 1) * history.step / FASTER:
                    backlog.top_up()
                    time.sleep(0.05)  # The measurement itself.
            return backlog.tally + Tally()  # A copy, since the watch goes on.


def play(sim, history, step):
    for node in history.nodes:
        cpu, memory = f"{node.cpu.services[step]:.0f}m", round(node.memory.services[step])
        sim.set_pod_usage("work", node.node.name, cpu, memory)


class Backlog:
    """Keeps jobs waiting, and follows what becomes of them."""

    def __init__(self, api):
        self.tally = Tally()
        self._api, self._numbers = api, itertools.count()
        self._waiting, self._running = set(), {}
        threading.Thread(target=self._follow, daemon=True).start()

    def top_up(self):
        if len(self._waiting) >= BACKLOG:
            return
        name, size = f"job-{next(self._numbers)}", {"cpu": f"{JOB.cpu}m", "memory": str(JOB.memory)}
        notes = {"lab/usage": "cpu={cpu},memory={memory}".format(**size), "lab/runs-for": str(JOB.duration / FASTER)}
        self._waiting.add(name)
        main = objects.container(requests=size)
        self._api.create(objects.pod(name, "work", main, labels={CLASS: "batch"}, annotations=notes | NEVER))
        self.top_up()

    def _follow(self):
        with contextlib.suppress(ApiError):  # The cluster has stopped.
            while True:
                for event in self._api.watch("/api/v1/namespaces/work/pods", labelSelector=f"{CLASS}=batch"):
                    self._see(event["object"])

    def _see(self, pod):
        name, phase = pod["metadata"]["name"], pod["status"]["phase"]
        if name in self._waiting and phase != "Pending":
            self._waiting.remove(name)
            self._running[name] = time.monotonic()
        if name in self._running and phase == "Succeeded":
            del self._running[name]
            self.tally.finished += JOB.work
        elif name in self._running and "deletionTimestamp" in pod["metadata"]:
            self.tally.lost += (time.monotonic() - self._running.pop(name)) * FASTER * JOB.cpu
            self.tally.evictions["any"] += 1
