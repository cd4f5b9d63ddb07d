"""Makes a cached object small. Replicas differ in little but their names, so equal parts are stored once."""

import sys
from typing import Any, TypeVar

from msgspec.structs import replace

from coloc.kube import scheduling
from coloc.kube.objects import NONE, Condition, Container, Json, Metadata, Object, Pod, PodStatus
from coloc_controller.runtime import bounds
from coloc_controller.runtime.cut import spelled

T = TypeVar("T")
B = TypeVar("B", bound=Object)

# Each pod has its own times for these, and no decision reads them.
_UNREAD = frozenset({"ContainersReady", "PodReadyToStartContainers", "Initialized"})
# Lists come in the order of names and replicas are created together, so a short memory finds nearly every twin.
_REMEMBERED = 2**19  # Bytes of JSON.

_parts: dict[tuple[str, bytes], Any] = {}
_bytes_in_parts = 0


def pod(full: Pod) -> Pod:
    return _with_shared_parts(bounds.bounded(_without_unread(full)))


def _without_unread(full: Pod) -> Pod:
    spec, status = full.spec, full.status
    if spec.node_name:
        spec = replace(spec, node_selector=NONE, affinity=_anti_affinity(spec.affinity), tolerations=())
    spec = replace(spec, containers=_containers(spec.containers), init_containers=_containers(spec.init_containers))
    conditions = tuple([_condition(each) for each in status.conditions if each.type not in _UNREAD])
    return Pod(full.metadata, spec, replace(status, conditions=conditions))


def _with_shared_parts(own: Pod) -> Pod:
    metadata, spec, status = own.metadata, own.spec, own.status
    return Pod(
        replace(
            metadata,
            namespace=sys.intern(metadata.namespace),
            labels=shared("strings", metadata.labels),
            annotations=shared("strings", metadata.annotations),
            owner_references=shared("owners", metadata.owner_references),
            finalizers=shared("finalizers", metadata.finalizers),
        ),
        replace(
            spec,
            node_name=sys.intern(spec.node_name),
            containers=shared("containers", spec.containers),
            init_containers=shared("containers", spec.init_containers),
            resources=shared("resources", spec.resources),
            scheduling_gates=shared("gates", spec.scheduling_gates),
            resource_claims=shared("claims", spec.resource_claims),
            node_selector=shared("strings", spec.node_selector),
            affinity=shared("affinity", spec.affinity),
            tolerations=shared("tolerations", spec.tolerations),
        ),
        shared("status", _status_with_shared_parts(status)),
    )


def _status_with_shared_parts(status: PodStatus) -> PodStatus:
    return replace(
        status,
        phase=sys.intern(status.phase),
        qos_class=sys.intern(status.qos_class),
        container_statuses=shared("statuses", status.container_statuses),
        init_container_statuses=shared("statuses", status.init_container_statuses),
    )


def bare(full: B) -> B:
    """Without labels and annotations. For kinds of which the API server itself bounds the rest that coloc reads."""
    metadata = full.metadata
    kept = Metadata(metadata.name, sys.intern(metadata.namespace), metadata.uid, metadata.resource_version)
    return replace(full, metadata=kept)


def _anti_affinity(affinity: Json | None) -> Json | None:
    """All of a bound pod's affinity that still binds other pods."""
    terms = scheduling.required({"affinity": affinity}, "podAntiAffinity") if affinity else None
    return {"podAntiAffinity": {scheduling.REQUIRED: terms}} if terms else None


def _containers(containers: tuple[Container, ...]) -> tuple[Container, ...]:
    trimmed = [
        replace(each, ports=tuple(port for port in each.ports if port.host_port) or None) if each.ports else each
        for each in containers
    ]
    return tuple(trimmed)


def _condition(condition: Condition) -> Condition:
    # Replicas become ready at different times. Only a migration asks when, and it asks the API server.
    since = None if condition.type == "Ready" else condition.last_transition_time
    return Condition(
        sys.intern(condition.type), sys.intern(condition.status), condition.reason, condition.message, since
    )


def shared(kind: str, part: T) -> T:
    global _bytes_in_parts
    if not part:
        return part
    twin: T | None = _parts.get(key := (kind, spelled(part)))
    if twin is None:
        if _bytes_in_parts > _REMEMBERED:
            _parts.clear()
            _bytes_in_parts = 0
        twin = _parts[key] = part
        _bytes_in_parts += len(key[1])
    return twin
