"""What came of each Job of a day."""

import time
from dataclasses import dataclass
from datetime import datetime

from coloc.names import CONTROLLER
from tests.bench.cost import day
from tests.bench.cost.day import HOUR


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


def fates(api, script, jobs, runs, midnight):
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
        condition = ending(job)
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

    return {each.name: fate(each) for each in script}


def _seconds(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


def ending(job):
    conditions = job["status"].get("conditions", [])
    return next((c for c in conditions if c["type"] in ("Complete", "Failed") and c["status"] == "True"), None)
