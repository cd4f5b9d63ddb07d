"""One scene of the forecast: a day without coloc, the report on it, its plan, and the same day again."""

import contextlib
import json
import shutil
import time
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from coloc.names import OFFER
from tests.bench.cost import day, stage
from tests.bench.cost.day import HOUR
from tests.bench.cost.fates import Fate, ending, fates
from tests.bench.cost.forecast_scenes import POOL, WORK_POOL
from tests.bench.cost.recording import Recording
from tests.bench.cost.runs import Jobs, Runs
from tests.lab import processes
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support.backfill import Backfilled, write_blocks
from tests.support.controller import BIN

_DUMPED = ("nodes", "pods", "jobs", "namespaces", "deployments", "replicasets", "nodepools", "pods.metrics.k8s.io")


@dataclass(frozen=True)
class Day:
    """What came of one."""

    nodes: list[tuple[float, float]]  # When each came and went.
    fates: dict[str, Fate]
    lag: float

    @property
    def last_end(self):
        return max((fate.ended for fate in self.fates.values()), default=0)


@dataclass(frozen=True)
class Outcome:
    """The report, as JSON and as text, and the days before and after it."""

    report: dict
    text: str
    before: Day
    after: Day


def run(scene, directory, together, starting):
    with contextlib.ExitStack() as stack:
        with starting:
            plane, _, karpenter = stack.enter_context(stage.cluster(directory))
            for manifest in scene.manifests():
                plane.api.create(manifest)
        api, latest = plane.api, scene.hours + day.DEADLINE

        _wait_for_night(api, scene, with_coloc=False)
        with Runs(api) as runs, Jobs(api) as jobs:
            together.wait()
            with Recording(plane) as recording:
                midnight, lag = _play(api, scene)
            report, text = _report(plane, scene, recording)
            stage.wait_for(latest, midnight)  # The second day's work may take this long, and both are counted alike.
            before = Day(stage.lifetimes(karpenter, midnight), fates(api, scene.jobs, jobs.all(), runs, midnight), lag)

        with starting:
            for step in report["plan"] or _anyway(scene):
                scene = _follow(step, scene, plane, stack)
        api.delete(api.resource("jobs").path(scene.namespace), propagationPolicy="Background")
        for service in scene.services:  # A trial ends in daylight.
            stage.scale(api, service.name, service.night)

        _wait_for_night(api, scene, with_coloc=True)
        with Runs(api) as runs, Jobs(api) as jobs:
            together.wait()
            midnight, lag = _play(api, scene)
            last = midnight + latest * HOUR
            eventually(lambda: all(map(ending, api.list("Job"))) or time.monotonic() > last, 600, 2)
            stage.wait_for(before.last_end, midnight)
            eventually(lambda: len(jobs.all()) == len(scene.jobs))
            after = Day(stage.lifetimes(karpenter, midnight), fates(api, scene.jobs, jobs.all(), runs, midnight), lag)
        return Outcome(report, text, before, after)


def _wait_for_night(api, scene, with_coloc):
    def is_night():
        nodes = [node["metadata"] for node in api.list("Node")]
        return (
            stage.is_night(api, scene.services, lending=with_coloc and scene.has_room)
            and not api.list("Pod", scene.namespace)
            and all(node["labels"].get(POOL) != WORK_POOL for node in nodes)
            and (not with_coloc or any(OFFER in node.get("annotations", {}) for node in nodes))
        )

    eventually(is_night, 300, longest_pause=1)


def _play(api, scene):
    midnight = time.monotonic()
    return midnight, stage.play(stage.steps(api, scene.jobs, scene.services, scene.hours), midnight, scene.hours)


def _report(plane, scene, recording):
    """Keeps all that the report reads, so that it can be made again without the cluster."""
    folder = plane.directory / "report"
    shutil.rmtree(folder, ignore_errors=True)
    with Backfilled(write_blocks(folder / "prometheus", recording.series())) as prometheus:
        for kind in _DUMPED:
            (folder / f"{kind}.json").write_text(json.dumps(plane.api.get(plane.api.resource(kind).path(None))))
        (folder / "times.json").write_text(json.dumps({"lastScrape": recording.end, "report": time.time()}))
        command = f"kubectl coloc report --prometheus-url {prometheus.url} --since {scene.hours:g}h"
        (folder / "report.json").write_text(report := _shell(plane, f"{command} -o json"))
        (folder / "report.txt").write_text(text := _shell(plane, command))
    return json.loads(report), text


def _shell(plane, line):
    path = f"{BIN}:{tool('kubectl').parent}:/usr/bin:/bin"
    return processes.run(["sh", "-c", line], env=plane.environment | {"PATH": path}).stdout


def _anyway(scene):
    """In place of an empty plan, to see whether there really was nothing to save."""
    command = f"kubectl coloc annotate namespace/{scene.namespace} --class batch"
    return [{"action": "install"}, {"action": "optIn", "command": command}]


def _follow(step, scene, plane, stack):
    """Returns the scene as it is after the step."""
    match step["action"]:
        case "install":
            stack.enter_context(stage.coloc(plane))
        case "optIn" if step["command"]:
            _shell(plane, step["command"])
        case "dropSelector":
            keys = step["keys"]
            return _edited(scene, step, lambda job: {"selector": tuple(e for e in job.selector if e[0] not in keys)})
        case "tolerate":
            return _edited(scene, step, lambda job: {"tolerated": (*job.tolerated, *step["keys"])})
        case "shrinkPool" | "removeNodes":
            pass  # Karpenter does it.
        case _:
            raise ValueError(f"{scene.name}: cannot follow {step}")
    return scene


def _edited(scene, step, changes):
    named = [job for job in scene.jobs if _is_about(step, job)]
    if not named:
        raise ValueError(f"{scene.name}: no Job is meant by {step}")
    return replace(scene, jobs=tuple(replace(job, **changes(job)) if job in named else job for job in scene.jobs))


def _is_about(step, job):
    return step["namespace"] == job.namespace and fnmatchcase(f"job/{job.name}", step["workload"])
