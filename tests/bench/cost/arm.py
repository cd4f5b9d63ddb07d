"""One arm of the comparison: the day, on a control plane and under a Karpenter of its own."""

import contextlib
import time
from dataclasses import dataclass

from coloc.names import CLASS, MAX_WAIT
from tests.bench.cost import day, stage, storm
from tests.bench.cost.day import HOUR
from tests.bench.cost.fates import Fate, ending, fates
from tests.bench.cost.runs import Runs
from tests.lab import objects
from tests.lab.waiting import eventually

ALONE, WITHOUT, WITH, NOT_VACATING = "services alone", "without coloc", "with coloc", "coloc, never vacating"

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
        return stage.node_hours(self.nodes, start, end)


def run(arm, directory, together, starting):
    with contextlib.ExitStack() as stack:
        with starting:
            plane, sim, karpenter = stack.enter_context(stage.cluster(directory))
            changes = _EVERY_NODE if arm.name == NOT_VACATING else {}
            controller = stack.enter_context(stage.coloc(plane, changes)) if arm.name in (WITH, NOT_VACATING) else None
            _start_services(plane.api, arm, with_coloc=bool(controller))
        eventually(lambda: stage.is_night(plane.api, day.SERVICES, lending=bool(controller)), 300, longest_pause=1)
        runs = stack.enter_context(Runs(plane.api))
        weather = stack.enter_context(storm.Storm(plane.api, sim, runs, arm.jobs)) if arm.is_stormy else None
        script = [*stage.steps(plane.api, arm.jobs, day.SERVICES, arm.hours)]
        script += weather.steps(arm.hours) if weather else ()
        together.wait()
        midnight = time.monotonic()
        lag = stage.play(script, midnight, arm.hours)
        if arm.has_deadlines:
            last = midnight + (arm.hours + day.DEADLINE) * HOUR
            eventually(lambda: all(map(ending, plane.api.list("Job"))) or time.monotonic() > last, 600, 2)
        else:
            plane.api.edit("Job", "backlog", {"spec": {"suspend": True}}, "jobs")
        together.wait()  # Nodes are counted for as long as any arm has work.
        jobs = plane.api.list("Job")
        count = controller.metric if controller else lambda *_, **__: 0
        for_memory = int(count("coloc_evictions_total", cause="memory-pressure"))
        return Outcome(
            nodes=stage.lifetimes(karpenter, midnight),
            fates=fates(plane.api, arm.jobs, jobs, runs, midnight),
            tasks_done=sum(job["status"].get("succeeded", 0) for job in jobs),
            retries=sum(job["status"].get("failed", 0) for job in jobs),
            fallen_back=int(count("coloc_pods_fallen_back_total")),
            evicted_in_spikes=for_memory - weather.leaks_on_idle_capacity() if weather else 0,
            drained=weather.drained if weather else 0,
            lag=lag,
        )


def _start_services(api, arm, with_coloc):
    api.create(stage.pool("default"))
    api.create(objects.namespace("services"))
    labels = {CLASS: "batch"} if with_coloc else None
    api.create(objects.namespace("jobs", labels, None if arm.has_deadlines else {MAX_WAIT: "never"}))
    if arm.is_stormy:
        api.create(objects.namespace(storm.TRAINING, labels))
        if with_coloc:
            api.create(storm.QUOTA)
    for service in day.SERVICES:
        api.create(service.manifest(storm.SERVICE_GIB_PER_CORE) if arm.is_stormy else service.manifest())
