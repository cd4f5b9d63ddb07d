"""One arm of the comparison: the day, on a control plane and under a Karpenter of its own."""

import contextlib
import os
import time
from dataclasses import dataclass
from datetime import datetime

from coloc.names import CLASS, LENDING, MAX_WAIT
from tests.bench.cost import day
from tests.bench.cost.day import HOUR
from tests.lab import node_pools, objects
from tests.lab.control_plane import ControlPlane
from tests.lab.karpenter import Karpenter
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.controller import Controller, merged

ALONE, WITHOUT, WITH, NOT_VACATING = "services alone", "without coloc", "with coloc", "coloc, never vacating"

_FIVE_MINUTES = f"{HOUR / 12:g}s"
# The defaults on the day's scale. Three cannot be: the first two would take the machine's whole CPU, and patience has
# to outlast two rounds of Karpenter, whose own timers run in real time.
_TIMERS = {
    "usage": {"interval": "500ms", "window": _FIVE_MINUTES},
    "capacity": {
        "settle": "200ms",
        "vacateAfter": _FIVE_MINUTES,
        "karpenter": {"patience": "60s", "backOff": f"{HOUR}s"},
    },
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
    jobs: tuple[day.Job, ...] = ()

    @property
    def has_deadlines(self):
        return not any(job.endless for job in self.jobs)


@dataclass(frozen=True)
class Outcome:
    """What came of an arm. Times are hours of the day."""

    nodes: list[tuple[float, float]]  # When each came and went.
    tasks_done: int
    last_job_ended: float
    longest_job: float
    missed_deadlines: int
    failed_jobs: int
    retries: int
    fallen_back: int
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
        together.wait()
        midnight = time.monotonic()
        lag = _play(plane.api, arm.jobs, midnight)
        if arm.has_deadlines:
            last = midnight + (day.HOURS + day.DEADLINE) * HOUR
            eventually(lambda: all(map(_ended, plane.api.list("Job"))) or time.monotonic() > last, 600, 2)
        else:
            plane.api.edit("Job", "backlog", {"spec": {"suspend": True}}, "jobs")
        together.wait()  # Nodes are counted for as long as any arm has work.
        return _outcome(plane.api, arm, karpenter, controller, midnight, lag)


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
    wait = {MAX_WAIT: f"{day.MAX_WAIT * HOUR}s"} if arm.has_deadlines else {}
    api.create(objects.namespace("jobs", {CLASS: "batch"}, wait) if with_coloc else objects.namespace("jobs"))
    for service in day.SERVICES:
        api.create(service.manifest())


def _is_night(api, with_coloc):
    """The services run on the fewest nodes that hold them, so that all arms start alike."""
    ready = sum(each["status"].get("readyReplicas", 0) for each in api.list("Deployment", "services"))
    nodes = api.list("Node")
    return (
        ready == sum(service.night for service in day.SERVICES)
        and len(nodes) <= day.fewest_nodes(0) + 1
        and (not with_coloc or any(LENDING in node["metadata"]["labels"] for node in nodes))
    )


def _play(api, jobs, midnight):
    lag = 0
    for step in sorted([*jobs, *day.scalings()], key=lambda step: step.hour):
        time.sleep(max(0, midnight + step.hour * HOUR - time.monotonic()))  # The day itself.
        if isinstance(step, day.Job):
            api.create(step.manifest())
        else:
            api.edit("Deployment", step.name, {"spec": {"replicas": step.replicas}}, "services")
        lag = max(lag, (time.monotonic() - midnight) / HOUR - step.hour)
    time.sleep(max(0, midnight + day.HOURS * HOUR - time.monotonic()))
    return lag


def _outcome(api, arm, karpenter, controller, midnight, lag):
    now = (time.monotonic() - midnight) / HOUR
    midnight_by_the_clock = time.time() - now * HOUR

    def hour(timestamp):
        return (datetime.fromisoformat(timestamp).timestamp() - midnight_by_the_clock) / HOUR

    jobs = api.list("Job")
    due = jobs if arm.has_deadlines else []
    ends = [hour(ended["lastTransitionTime"]) if (ended := _ended(job)) else now for job in due]
    taken = [end - hour(job["metadata"]["creationTimestamp"]) for job, end in zip(due, ends, strict=True)]
    in_time = [_ended(job, "Complete") and hours <= day.DEADLINE for job, hours in zip(due, taken, strict=True)]
    lifetimes = karpenter.nodes.lifetimes.copy().values()
    return Outcome(
        nodes=[((each.start - midnight) / HOUR, (each.end - midnight) / HOUR) for each in lifetimes],
        tasks_done=sum(job["status"].get("succeeded", 0) for job in jobs),
        last_job_ended=max(ends, default=0),
        longest_job=max(taken, default=0),
        missed_deadlines=sum(not met for met in in_time),
        failed_jobs=sum(bool(_ended(job, "Failed")) for job in jobs),
        retries=sum(job["status"].get("failed", 0) for job in jobs),
        fallen_back=int(controller.metric("coloc_pods_fallen_back_total")) if controller else 0,
        lag=lag,
    )


def _ended(job, *ways):
    conditions = job["status"].get("conditions", [])
    return next(
        (c for c in conditions if c["type"] in (ways or ("Complete", "Failed")) and c["status"] == "True"), None
    )
