"""Scheduling gates. The scheduler ignores a pod that has one, and none can be added after the pod's creation."""

from coloc.kube.objects import Json, Pod


def has(pod: Pod, name: str) -> bool:
    return any(gate.name == name for gate in pod.spec.scheduling_gates)


def add(spec: Json, name: str) -> None:
    """To the spec of a pod that is being created."""
    gates = spec.get("schedulingGates") or []
    if all(gate.get("name") != name for gate in gates):
        spec["schedulingGates"] = [*gates, {"name": name}]


def without(pod: Pod, name: str) -> Json:
    """A merge patch of the spec. It restates the other gates, so it has to be `guarded`."""
    others = [{"name": gate.name} for gate in pod.spec.scheduling_gates if gate.name != name]
    return {"schedulingGates": others or None}


def removal(name: str) -> Json:
    """A strategic merge patch of the spec, for a caller that lifts the gate however the pod has changed."""
    return {"schedulingGates": [{"name": name, "$patch": "delete"}]}
