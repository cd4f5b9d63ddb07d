"""One watch that plays the kubelet for every pretend node: it runs nothing, and reports that all went well."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from tests.lab import pod_status
from tests.lab.client import ApiError, Client, Json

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
        self._endings: dict[str, threading.Timer] = {}  # By the pod's UID.
        self._workers = ThreadPoolExecutor(8, "stand-in-kubelet")

    def start(self) -> None:
        threading.Thread(target=self._follow_pods, name="stand-in-kubelet", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        for ending in self._endings.copy().values():
            ending.cancel()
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
                        if ending := self._endings.pop(event["object"]["metadata"]["uid"], None):
                            ending.cancel()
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
        self._workers.submit(self._act_until_done, pod)
        seconds = metadata.get("annotations", {}).get("lab/runs-for")
        if seconds and pod["status"]["phase"] == "Running" and metadata["uid"] not in self._endings:
            ending = self._endings[metadata["uid"]] = threading.Timer(float(seconds), self._succeed, [pod])
            ending.daemon = True
            ending.start()

    def _succeed(self, started: Json) -> None:
        path = "/api/v1/namespaces/{}/pods/{}".format(*_key(started))
        while not self._stopped.is_set():
            try:
                pod = self._api.get(path)
                metadata = pod["metadata"]
                if metadata["uid"] == started["metadata"]["uid"] and "deletionTimestamp" not in metadata:
                    guard = {"resourceVersion": metadata["resourceVersion"]}
                    patch = {"metadata": guard, "status": pod_status.finished(pod, "Succeeded")}
                    self._api.patch(f"{path}/status", patch, "strategic")
                return
            except ApiError as error:
                if error.status == 404:
                    return
                self._stopped.wait(_RETRY_PAUSE)

    def _act_until_done(self, pod: Json) -> None:
        while not self._stopped.is_set():
            try:
                return self._act(pod)
            except ApiError as error:
                if error.status in (404, 409):  # The pod has changed, so another event is on its way.
                    return None
                log.warning("cannot update pod %s/%s: %s", *_key(pod), error)
                if error.status in (400, 422):
                    return None
                self._stopped.wait(_RETRY_PAUSE)
        return None

    def _act(self, pod: Json) -> None:
        metadata = pod["metadata"]
        path = "/api/v1/namespaces/{}/pods/{}".format(*_key(pod))
        finished = pod["status"]["phase"] in pod_status.FINISHED
        if "deletionTimestamp" not in metadata:
            starting = pod_status.initializing if pod_status.opts_out(pod, "lab/stuck-in-init") else pod_status.running
            patch = {} if finished else starting(pod)
        elif pod_status.opts_out(pod, "lab/stuck-terminating"):
            return
        elif finished:
            self._api.delete(path, {"gracePeriodSeconds": 0, "preconditions": {"uid": metadata["uid"]}})
            return
        else:
            # A kubelet reports the end before it deletes, and Jobs wait for that report.
            patch = pod_status.finished(pod, "Failed")
        if patch:
            guard = {"resourceVersion": metadata["resourceVersion"]}
            self._api.patch(f"{path}/status", {"metadata": guard, "status": patch}, "strategic")


def _key(pod: Json) -> PodKey:
    return pod["metadata"]["namespace"], pod["metadata"]["name"]
