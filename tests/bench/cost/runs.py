"""Follows the Jobs and their pods, since one that is evicted or cleaned up leaves no trace in the cluster."""

import contextlib
import threading
import time
from dataclasses import dataclass

from coloc.names import BATCH_CPU, FALLBACK
from tests.lab.client import ApiError
from tests.lab.pod_status import FINISHED

_OF_JOBS = "job-name"
_RETRY_PAUSE = 0.2


@dataclass
class Run:
    """One pod of a Job. Times are by `time.time`."""

    name: str
    kind: str
    created: float
    started: float | None = None
    ended: float | None = None
    node: str = ""
    end: str = ""

    @property
    def is_running(self):
        return bool(self.started and not self.ended)

    def history(self):
        yield self.created, f"{self.name} is created, {self.kind}"
        if self.started:
            yield self.started, f"{self.name} starts on {self.node}"
        if self.ended:
            yield self.ended, f"{self.name} ends: {self.end}"


class _Follower:
    """Enter it before the first Job is created."""

    def __init__(self, api, path, **selectors):
        self._api, self._path, self._selectors = api, path, selectors
        self._stopped = threading.Event()

    def __enter__(self):
        version = self._api.get(self._path, limit=1)["metadata"]["resourceVersion"]
        threading.Thread(target=self._follow, args=[version], name="runs", daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopped.set()

    def _follow(self, version):
        while not self._stopped.is_set():
            with contextlib.suppress(ApiError):
                for event in self._api.watch(self._path, resourceVersion=version, **self._selectors):
                    version = event["object"]["metadata"]["resourceVersion"]
                    self._observe(event["object"], gone=event["type"] == "DELETED")
            self._stopped.wait(_RETRY_PAUSE)


class Jobs(_Follower):
    """Each Job as it was last seen."""

    def __init__(self, api):
        super().__init__(api, "/apis/batch/v1/jobs")
        self._by_name = {}

    def all(self):
        return list(self._by_name.copy().values())

    def _observe(self, job, gone):
        self._by_name[job["metadata"]["name"]] = job


class Runs(_Follower):
    def __init__(self, api):
        super().__init__(api, "/api/v1/pods", labelSelector=_OF_JOBS)
        self._by_job = {}

    def of(self, job):
        return list(self._by_job.get(job.name, {}).values())

    def running(self, job):
        return [run for run in self.of(job) if run.is_running]

    def _observe(self, pod, gone):
        metadata, phase, now = pod["metadata"], pod["status"]["phase"], time.time()
        job = metadata["labels"][_OF_JOBS]
        run = self._by_job.setdefault(job, {}).setdefault(metadata["uid"], Run(metadata["name"], _kind(pod), now))
        if phase == "Running" and not run.started:
            run.node, run.started = pod["spec"]["nodeName"], now
        if (gone or phase in FINISHED) and not run.ended:
            run.end, run.ended = _end(pod), now


def _kind(pod):
    if BATCH_CPU in pod["spec"]["containers"][0]["resources"]["requests"]:
        return "batch"
    reason = pod["metadata"].get("annotations", {}).get(FALLBACK)
    return f"ordinary ({reason})" if reason else "ordinary"


def _end(pod):
    status = pod["status"]
    if status["phase"] == "Succeeded":
        return "Succeeded"
    disruptions = (each["reason"] for each in status.get("conditions", []) if each["type"] == "DisruptionTarget")
    exits = (each["state"].get("terminated", {}).get("reason") for each in status.get("containerStatuses", []))
    return next(disruptions, "OOMKilled" if "OOMKilled" in exits else "deleted")
