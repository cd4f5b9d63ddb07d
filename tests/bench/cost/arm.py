"""One arm of the comparison: the day, on a control plane and under a Karpenter of its own."""

import contextlib
import os
import time
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from coloc.config import Config
from coloc.names import CLASS, CONTROLLER, LENDING, MAX_WAIT
from tests.bench.cost import day, storm
from tests.bench.cost.day import HOUR
from tests.bench.cost.runs import Runs
from tests.lab import node_pools, objects
from tests.lab.control_plane import ControlPlane
from tests.lab.karpenter import Karpenter
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.controller import Controller, merged

ALONE, WITHOUT, WITH, NOT_VACATING = "services alone", "without coloc", "with coloc", "coloc, never vacating"

_WAIT_HOURS = Config().admission.max_wait / 3600
_FIVE_MINUTES = f"{HOUR / 12:g}s"
# The defaults on the day's scale. Three cannot be: the first two would take the machine's whole CPU, and patience has
# to outlast two rounds of Karpenter, whose own timers run in real time.
_TIMERS = {
    "usage": {"interval": "500ms", "window": _FIVE_MINUTES},
    "capacity": {
        "settle": "200ms",
        "riseWithin": f"{HOUR}s",
        "warmUp": f"{round(HOUR * 1000 / 6)}ms",
        "vacateAfter": _FIVE_MINUTES,
        "karpenter": {"patience": "60s", "backOff": f"{HOUR}s"},
    },
    "admission": {"maxWait": f"{round(_WAIT_HOURS * HOUR * 1000)}ms"},
    "protection": {"reopenAfter": "800ms"},
}
# Up to 25 Go programs share the machine. Idle threads that spin, and collecting garbage, would use up its CPU.
_THRIFTY_GO = {"GOMAXPROCS": "1", "GOGC": "400"}
_EVERY_NODE = {"capacity": {"neverVacate": [{"karpenter.sh/nodepool": "default"}]}}


@dataclass(frozen=True)
class Arm:
    """A way to run the day."""

    scene: str
    name: str
    hours: float
    jobs: tuple[day.Job, ...] = ()

    @property
    def has_deadlines(self):
        return not any(job.endless for job in self.jobs)

    @property
    def is_stormy(self):
        return self.scene == "storm"


@dataclass(frozen=True)
class Fate:
    """What came of a Job. Times are hours of the day."""

    result: str  # Complete, Failed or unfinished.
    ended: float
    took: float
    runs: int  # Pods that started.
    history: list[tuple[float, str]]

    @property
    def late(self):
        return self.result == "unfinished" or self.took > day.DEADLINE


@dataclass(frozen=True)
class Outcome:
    """What came of an arm."""

    nodes: list[tuple[float, float]]  # When each came and went.
    fates: dict[str, Fate]  # By the Job's name.
    tasks_done: int
    retries: int
    fallen_back: int
    evicted_in_spikes: int  # At least.
    drained: int  # Pods of Jobs.
    lag: float  # How far the benchmark itself fell behind its script, at worst.

    def node_hours(self, start, end):
        return sum(max(0, min(went, end) - max(came, start)) for came, went in self.nodes)


def run(arm, directory, together, starting):
    """`together` is a barrier for all arms, and `starting` a lock, since clusters start slowly side by side."""
    os.environ.update(_THRIFTY_GO)
    with contextlib.ExitStack() as stack:
        with starting:
            plane = stack.enter_context(ControlPlane(directory))
            sim = stack.enter_context(Simulation(plane))
            karpenter = stack.enter_context(Karpenter(plane, sim))
            controller = stack.enter_context(_coloc(plane, arm)) if arm.name in (WITH, NOT_VACATING) else None
            _start_services(plane.api, arm, with_coloc=bool(controller))
        eventually(lambda: _is_night(plane.api, with_coloc=bool(controller)), 300, longest_pause=1)
        runs = stack.enter_context(Runs(plane.api))
        weather = stack.enter_context(storm.Storm(plane.api, sim, runs, arm.jobs)) if arm.is_stormy else None
        together.wait()
        midnight = time.monotonic()
        lag = _play(_steps(plane.api, arm, weather), midnight, arm.hours)
        if arm.has_deadlines:
            last = midnight + (arm.hours + day.DEADLINE) * HOUR
            eventually(lambda: all(map(_ended, plane.api.list("Job"))) or time.monotonic() > last, 600, 2)
        else:
            plane.api.edit("Job", "backlog", {"spec": {"suspend": True}}, "jobs")
        together.wait()  # Nodes are counted for as long as any arm has work.
        jobs, lifetimes = plane.api.list("Job"), karpenter.nodes.lifetimes.copy().values()
        count = controller.metric if controller else lambda *_, **__: 0
        for_memory = int(count("coloc_evictions_total", cause="memory-pressure"))
        return Outcome(
            nodes=[((each.start - midnight) / HOUR, (each.end - midnight) / HOUR) for each in lifetimes],
            fates=_fates(plane.api, arm, jobs, runs, midnight),
            tasks_done=sum(job["status"].get("succeeded", 0) for job in jobs),
            retries=sum(job["status"].get("failed", 0) for job in jobs),
            fallen_back=int(count("coloc_pods_fallen_back_total")),
            evicted_in_spikes=for_memory - weather.leaks_on_idle_capacity() if weather else 0,
            drained=weather.drained if weather else 0,
            lag=lag,
        )


@contextlib.contextmanager
def _coloc(plane, arm):
    config = merged(_TIMERS, _EVERY_NODE if arm.name == NOT_VACATING else {})
    chart.install(plane, config)
    with Controller(plane, config) as controller:
        yield controller.wait_leading()


def _start_services(api, arm, with_coloc):
    # A budget is a number of nodes for each of Karpenter's rounds, and the day has few rounds.
    api.create(node_pools.dynamic("default", consolidate_after=_FIVE_MINUTES, budget="100%"))
    api.create(objects.namespace("services"))
    labels = {CLASS: "batch"} if with_coloc else None
    api.create(objects.namespace("jobs", labels, None if arm.has_deadlines else {MAX_WAIT: "never"}))
    if arm.is_stormy:
        api.create(objects.namespace(storm.TRAINING, labels))
        if with_coloc:
            api.create(storm.QUOTA)
    for service in day.SERVICES:
        api.create(service.manifest(storm.SERVICE_GIB_PER_CORE) if arm.is_stormy else service.manifest())


def _is_night(api, with_coloc):
    """The services run on the fewest nodes that hold them, so that all arms start alike."""
    ready = sum(each["status"].get("readyReplicas", 0) for each in api.list("Deployment", "services"))
    nodes = api.list("Node")
    return (
        ready == sum(service.night for service in day.SERVICES)
        and len(nodes) <= day.fewest_nodes(0) + 1
        and (not with_coloc or any(LENDING in node["metadata"]["labels"] for node in nodes))
    )


def _steps(api, arm, weather):
    """Each is an hour, and what to do then."""
    for job in arm.jobs:
        yield job.hour, partial(api.create, job.manifest())
    for each in day.scalings(arm.hours):
        yield each.hour, partial(api.edit, "Deployment", each.name, {"spec": {"replicas": each.replicas}}, "services")
    if weather:
        yield from weather.steps(arm.hours)


def _play(steps, midnight, until):
    lag = 0
    for hour, act in sorted(steps, key=lambda step: step[0]):
        time.sleep(max(0, midnight + hour * HOUR - time.monotonic()))  # The day itself.
        act()
        lag = max(lag, (time.monotonic() - midnight) / HOUR - hour)
    time.sleep(max(0, midnight + until * HOUR - time.monotonic()))
    return lag


def _fates(api, arm, jobs, runs, midnight):
    midnight_by_the_clock = time.time() - (time.monotonic() - midnight)
    by_name = {job["metadata"]["name"]: job for job in jobs}
    # PodEvicted repeats on the Job what the pod's own Event says.
    events = api.list("Event", fieldSelector=f"source={CONTROLLER},reason!=PodEvicted")

    def hour(seconds):
        return (seconds - midnight_by_the_clock) / HOUR

    def fate(scripted):
        job, pods = by_name[scripted.name], runs.of(scripted)
        names = {scripted.name, *(run.name for run in pods)}
        history = [entry for run in pods for entry in run.history()]
        for event in events:
            if (about := event["involvedObject"]["name"]) in names:
                history.append((_seconds(event["lastTimestamp"]), f"{about}: {event['reason']}: {event['message']}"))
        condition = _ended(job)
        ended = _seconds(condition["lastTransitionTime"]) if condition else time.time()
        if condition:
            history.append((ended, f"{condition['type']}: {condition.get('reason')}"))
        return Fate(
            result=condition["type"] if condition else "unfinished",
            ended=hour(ended),
            took=(ended - _seconds(job["metadata"]["creationTimestamp"])) / HOUR,
            runs=sum(bool(run.started) for run in pods),
            history=sorted((hour(seconds), text) for seconds, text in history),
        )

    return {each.name: fate(each) for each in arm.jobs}


def _seconds(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


def _ended(job):
    conditions = job["status"].get("conditions", [])
    return next((c for c in conditions if c["type"] in ("Complete", "Failed") and c["status"] == "True"), None)
