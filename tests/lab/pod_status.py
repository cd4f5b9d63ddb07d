"""The status that a kubelet would report for a pod."""

from datetime import UTC, datetime, timedelta

from tests.lab.client import Json

FINISHED = ("Succeeded", "Failed")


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
            _container(pod, container, state if is_sidecar(container) else _exited(started, started, 0), True)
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


def finished(pod: Json, phase: str) -> Json:
    started = pod["status"].get("startTime") or timestamp()
    state = _exited(started, timestamp(), 0 if phase == "Succeeded" else 1)
    return {
        "phase": phase,
        "conditions": _changed_conditions(pod, ContainersReady=False, Ready=False),
        "containerStatuses": [_container(pod, container, state, False) for container in pod["spec"]["containers"]],
        "initContainerStatuses": [
            _container(pod, container, _exited(started, timestamp(), 0), False)
            for container in pod["spec"].get("initContainers", [])
        ],
    }


def _exited(started: str, ended: str, code: int) -> Json:
    reason = "Error" if code else "Completed"
    return {"terminated": {"exitCode": code, "reason": reason, "startedAt": started, "finishedAt": ended}}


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
