"""The status that a kubelet would report for a pod."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tests.lab.client import Json

FINISHED = ("Succeeded", "Failed")


class Exit(NamedTuple):
    code: int
    reason: str


COMPLETED = Exit(0, "Completed")
ERROR = Exit(1, "Error")
TERMINATED = Exit(143, "Error")  # By SIGTERM.
KILLED = Exit(137, "Error")  # By SIGKILL, at the end of the grace period.
OOM_KILLED = Exit(137, "OOMKilled")
NEVER_STARTED = Exit(137, "ContainerStatusUnknown")


def timestamp(seconds_ago: float = 0) -> str:
    return (datetime.now(UTC) - timedelta(seconds=seconds_ago)).strftime("%Y-%m-%dT%H:%M:%SZ")


def opts_out(pod: Json, annotation: str) -> bool:
    return pod["metadata"].get("annotations", {}).get(annotation, "false") != "false"


def is_sidecar(init_container: Json) -> bool:
    return init_container.get("restartPolicy") == "Always"


def running(pod: Json) -> Json:
    """A strategic merge patch for the status, empty if the pod needs none."""
    spec, status = pod["spec"], pod["status"]
    started = status.get("startTime") or timestamp()
    ready = not opts_out(pod, "lab/never-ready")
    state = {"running": {"startedAt": started}}
    wanted = {
        "phase": "Running",
        "startTime": started,
        "containerStatuses": [_container(pod, container, state, ready) for container in spec["containers"]],
        "initContainerStatuses": [
            _container(pod, container, state if is_sidecar(container) else _exited(started, started), True)
            for container in spec.get("initContainers", [])
        ],
    }
    patch = {field: value for field, value in wanted.items() if value and status.get(field) != value}
    conditions = _changed_conditions(
        pod, PodScheduled=True, PodReadyToStartContainers=True, Initialized=True, ContainersReady=ready, Ready=ready
    )
    return patch | ({"conditions": conditions} if conditions else {})


def initializing(pod: Json) -> Json:
    """The same for a pod whose first init container never ends."""
    if "initContainerStatuses" in pod["status"]:
        return {}
    first = _container(pod, pod["spec"]["initContainers"][0], {"running": {"startedAt": timestamp()}}, False)
    return {"initContainerStatuses": [first], "conditions": _changed_conditions(pod, Initialized=False)}


def creating(pod: Json) -> Json:
    """The same for a pod whose containers are never created, as when its image is slow to pull."""
    if "containerStatuses" in pod["status"]:
        return {}
    return {
        "startTime": timestamp(),
        "containerStatuses": _all(pod, "containers", {"waiting": {"reason": "ContainerCreating"}}),
        "conditions": _changed_conditions(pod, ContainersReady=False, Ready=False),
    }


def finished(pod: Json, how: Exit) -> Json:
    """The same for a pod that ends now. Conditions are merged by type, so DisruptionTarget stays."""
    started, now = pod["status"].get("startTime") or timestamp(), timestamp()
    if how == NEVER_STARTED:
        statuses = _never_started(pod)
    else:
        statuses = {
            "containerStatuses": _all(pod, "containers", _exited(started, now, how)),
            "initContainerStatuses": _all(pod, "initContainers", _exited(started, now)),
        }
    conditions = _changed_conditions(pod, ContainersReady=False, Ready=False)
    return {"phase": "Failed" if how.code else "Succeeded", "startTime": started, "conditions": conditions, **statuses}


def _never_started(pod: Json) -> Json:
    """The kubelet counts a container that it cannot find as killed, unless init containers still stood before it."""
    if not pod["spec"].get("initContainers"):
        message = "The container could not be located when the pod was terminated"
        lost = {"exitCode": NEVER_STARTED.code, "reason": NEVER_STARTED.reason, "message": message}
        return {"containerStatuses": _all(pod, "containers", {"terminated": lost})}
    waiting = {"waiting": {"reason": "PodInitializing"}}
    init = _all(pod, "initContainers", waiting)
    for index, status in enumerate(pod["status"].get("initContainerStatuses", [])):
        if ran := status["state"].get("running"):
            init[index]["state"] = _exited(ran["startedAt"], timestamp(), TERMINATED)
    return {"containerStatuses": _all(pod, "containers", waiting), "initContainerStatuses": init}


def _exited(started: str, ended: str, how: Exit = COMPLETED) -> Json:
    return {"terminated": {"exitCode": how.code, "reason": how.reason, "startedAt": started, "finishedAt": ended}}


def _all(pod: Json, field: str, state: Json) -> list[Json]:
    return [_container(pod, container, state, False) for container in pod["spec"].get(field, [])]


def _container(pod: Json, container: Json, state: Json, ready: bool) -> Json:
    reported = pod["status"].get("containerStatuses", []) + pod["status"].get("initContainerStatuses", [])
    previous = next((status for status in reported if status["name"] == container["name"]), {})
    resources = container.get("resources", {})
    if previous and opts_out(pod, "lab/ignore-resize"):
        resources = previous.get("resources", {})
    return {
        "name": container["name"],
        "image": container["image"],
        "imageID": container["image"],
        "state": state,
        "lastState": previous.get("lastState", {}),
        "restartCount": previous.get("restartCount", 0),
        "ready": ready,
        "started": "running" in state,
        "resources": resources,
        **({"allocatedResources": resources["requests"]} if "requests" in resources else {}),
    }


def _changed_conditions(pod: Json, **wanted: bool) -> list[Json]:
    current = {condition["type"]: condition["status"] for condition in pod["status"].get("conditions", [])}
    return [
        {"type": name, "status": str(value), "lastTransitionTime": timestamp()}
        for name, value in wanted.items()
        if current.get(name) != str(value)
    ]
