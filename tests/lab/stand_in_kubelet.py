"""One watch that plays the kubelet for every pretend node: it runs nothing, and reports what a kubelet would."""

import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from tests.lab import endings, pod_status
from tests.lab.client import ApiError, Client, Json
from tests.lab.pod_status import Exit

log = logging.getLogger(__name__)

PodKey = tuple[str, str]

_BOUND = "spec.nodeName!="
_RETRY_PAUSE = 0.2


@dataclass(frozen=True, slots=True)
class RunningPod:
    """All that is remembered of a pod, so that tens of thousands fit."""

    node: str
    labels: dict[str, str]
    containers: tuple[str, ...]
    sidecars: tuple[str, ...]
    usage: str | None
    initializing: bool  # metrics-server leaves such a pod out.


class StandInKubelet:
    def __init__(self, api: Client) -> None:
        self.running: dict[PodKey, RunningPod] = {}
        self._api = api
        self._stopped = threading.Event()
        self._clocks: dict[str, endings.Clock] = {}  # By the pod's UID, as are the timers.
        self._timers: dict[str, threading.Timer] = {}
        self._workers = ThreadPoolExecutor(8, "stand-in-kubelet")

    def start(self) -> None:
        threading.Thread(target=self._follow_pods, name="stand-in-kubelet", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        for timer in self._timers.copy().values():
            timer.cancel()
        self._workers.shutdown(cancel_futures=True)

    def _follow_pods(self) -> None:
        while not self._stopped.is_set():
            try:
                version = self._list()
                for event in self._api.watch("/api/v1/pods", fieldSelector=_BOUND, resourceVersion=version):
                    if self._stopped.is_set():
                        return
                    if event["type"] == "DELETED":
                        self.running.pop(_key(event["object"]), None)
                        self._clocks.pop(event["object"]["metadata"]["uid"], None)
                        self._cancel_timer(event["object"])
                    else:
                        self._observe(event["object"])
            except ApiError:
                self._stopped.wait(_RETRY_PAUSE)
            except RuntimeError:  # The workers take no more, because we are stopping.
                return

    def _list(self) -> str:
        gone = set(self.running)
        page: Json = {"metadata": {"continue": ""}}
        while (position := page["metadata"].get("continue")) is not None:
            page = self._api.get("/api/v1/pods", fieldSelector=_BOUND, limit=1000, **{"continue": position})
            for pod in page["items"]:
                gone.discard(_key(pod))
                self._observe(pod)
        for key in gone:
            del self.running[key]
        return page["metadata"]["resourceVersion"]

    def _observe(self, pod: Json) -> None:
        metadata, spec = pod["metadata"], pod["spec"]
        metadata.pop("managedFields", None)
        initializing = pod["status"]["phase"] == "Pending" and "initContainerStatuses" in pod["status"]
        if pod["status"]["phase"] == "Running" or initializing:
            self.running[_key(pod)] = RunningPod(
                node=spec["nodeName"],
                labels=metadata.get("labels", {}),
                containers=tuple(container["name"] for container in spec["containers"]),
                sidecars=tuple(c["name"] for c in spec.get("initContainers", []) if pod_status.is_sidecar(c)),
                usage=metadata.get("annotations", {}).get("lab/usage"),
                initializing=initializing,
            )
        else:
            self.running.pop(_key(pod), None)
        self._cancel_timer(pod)
        ending, until_start = None, 0.0
        if endings.is_timed(pod):
            clock = self._clocks.setdefault(metadata["uid"], endings.Clock())
            ending, until_start = clock.next_ending(pod), clock.until_start(pod)
        ends, wait = (ending.exit, ending.at - time.monotonic()) if ending else (None, until_start)
        if wait > 0:
            timer = self._timers[metadata["uid"]] = threading.Timer(wait, self._act_until_done, [pod, ends])
            timer.daemon = True
            timer.start()
        self._workers.submit(self._act_until_done, pod, None if wait > 0 else ends, until_start > 0)

    def _cancel_timer(self, pod: Json) -> None:
        if timer := self._timers.pop(pod["metadata"]["uid"], None):
            timer.cancel()

    def _act_until_done(self, pod: Json, ends: Exit | None, early: bool = False) -> None:
        while not self._stopped.is_set():
            try:
                return self._act(pod, ends, early)
            except ApiError as error:
                if error.status in (404, 409):  # The pod has changed, so another event is on its way.
                    return None
                log.warning("cannot update pod %s/%s: %s", *_key(pod), error)
                if error.status in (400, 422):
                    return None
                self._stopped.wait(_RETRY_PAUSE)
        return None

    def _act(self, pod: Json, ends: Exit | None, early: bool) -> None:
        metadata = pod["metadata"]
        path = "/api/v1/namespaces/{}/pods/{}".format(*_key(pod))
        deleted = "deletionTimestamp" in metadata
        if pod["status"]["phase"] in pod_status.FINISHED:
            # A kubelet removes a pod only once it has reported the end, and Jobs wait for that report.
            if deleted and not pod_status.opts_out(pod, "lab/stuck-terminating"):
                self._api.delete(path, {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}})
            return
        if deleted and not ends:
            return
        if patch := pod_status.finished(pod, ends) if ends else _started(pod, early):
            guard = {"resourceVersion": metadata["resourceVersion"]}
            self._api.patch(f"{path}/status", {"metadata": guard, "status": patch}, "strategic")


def _started(pod: Json, early: bool) -> Json:
    if early or pod_status.opts_out(pod, "lab/stuck-creating"):
        return pod_status.creating(pod)
    return pod_status.initializing(pod) if pod_status.opts_out(pod, "lab/stuck-in-init") else pod_status.running(pod)


def _key(pod: Json) -> PodKey:
    return pod["metadata"]["namespace"], pod["metadata"]["name"]
