"""What the controller holds of a tenant's object: only the annotations that it reads, and only up to a size.

The API server takes objects of megabytes, and a Deployment makes thousands of them. So an object first loses the
annotations that `names.kept` has not declared. If it is still too large, it is cut down and marked. A pod also loses
the fields that no decision reads, and since replicas differ in little but their names, equal parts are stored once.
"""

import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from types import MappingProxyType
from typing import Any, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from coloc.api import Api, Conflict
from coloc.kube import pods, quantity
from coloc.kube.jobs import Job
from coloc.kube.kinds import Kind
from coloc.kube.objects import (
    NONE,
    Affinity,
    Condition,
    Container,
    Json,
    Metadata,
    Named,
    Object,
    Owner,
    Pod,
    PodAffinity,
    PodStatus,
    Requirements,
    ResourceQuota,
)
from coloc.kube.quantity import Amounts
from coloc.names import ADDED, BATCH, KEPT, NAMESPACE, kept
from coloc.quota.pods import counted_usage

T = TypeVar("T", bound=Object)
V = TypeVar("V")

LARGEST = 96 * 2**10  # In memory. A pod with 20 containers fits.
MOST_COUNTED = 64  # Kinds of resource, or device claims, that still count in a pod that was cut.
_LARGEST_MANIFEST = 512 * 2**10
WHY_CUT = "coloc reads only a part of it: it has too many labels, containers or scheduling rules, or too long a text"
_OMITTED = kept("(omitted)")  # In memory only: no annotation can have this key.
_CUT = {_OMITTED: "more"}
# Whether an object has annotations at all decides how a JSON Patch adds one.
_ONLY_UNREAD: Mapping[str, str] = MappingProxyType({_OMITTED: "annotations"})


_LONGEST_NAME = 317  # Of a label, with its prefix. Shorter text is never cut.
_MOST_FIELDS = 8  # A map of text with no more keys may be a toleration or the like, which needs them all.
_ENTRY, _MAP = 100, 150  # Bytes that Python adds for each.
_WIDE = 5  # One emoji makes each character of a text take this many bytes.

_encode = msgspec.json.Encoder(enc_hook=dict).encode


# Each pod has its own times for these, and no decision reads them.
_UNREAD_CONDITIONS = frozenset({"ContainersReady", "PodReadyToStartContainers", "Initialized"})
# Lists come in the order of names and replicas are created together, so a short memory finds nearly every twin.
_REMEMBERED = 2**19  # Bytes of JSON.

_parts: dict[tuple[str, bytes], Any] = {}
_bytes_in_parts = 0


def listed(item: Any) -> Any:
    """For whatever a call lists. What belongs to the cluster's admins stays whole."""
    if isinstance(item, dict):
        return _manifest(item)
    if not isinstance(item, Object) or item.namespace in ("", NAMESPACE):
        return item
    # A namespace's admins may not write these, and a loan is undone by comparing their limits.
    return _with_kept_annotations(item) if isinstance(item, ResourceQuota) else bounded(item)


def pod(full: Pod) -> Pod:
    return _with_shared_parts(bounded(_without_unread(full)))


def namespace(full: Object) -> Object:
    """Its labels stay whole, since any of them may put it in a quota."""
    small = bounded(replace(full, metadata=replace(full.metadata, labels=NONE)))
    return replace(small, metadata=replace(small.metadata, labels=full.labels))


def strip_metadata(full: T) -> T:
    """Without labels and annotations. For kinds of which the API server itself bounds the rest that coloc reads."""
    metadata = full.metadata
    identity = Metadata(metadata.name, sys.intern(metadata.namespace), metadata.uid, metadata.resource_version)
    return replace(full, metadata=identity)


def job(full: Job) -> Job:
    """With its controller, and with the one annotation that coloc reads."""
    owner, added = full.controller, full.annotations.get(ADDED)
    annotations = NONE if added is None else shared("strings", {ADDED: added[:_LONGEST_NAME]})
    metadata = replace(
        strip_metadata(full).metadata, annotations=annotations, owner_references=(owner,) if owner else ()
    )
    return replace(full, metadata=metadata)


def unbounded(item: Any) -> Any:
    """For the chart's hooks, which restate lists and so must not cut them."""
    of_a_tenant = isinstance(item, Object) and item.namespace not in ("", NAMESPACE)
    return _with_kept_annotations(item) if of_a_tenant else item


def bounded(full: T) -> T:
    item = _with_kept_annotations(full)
    if size(item) <= LARGEST:
        return item
    small = cut(item, LARGEST, _matters)
    if isinstance(small, Pod) and isinstance(item, Pod):
        small = _with_totals(small, item)
    return replace(small, metadata=replace(small.metadata, annotations={**small.annotations, **_CUT}))


def _with_kept_annotations(full: T) -> T:
    if full.annotations.keys() <= KEPT:
        return full
    read = {key: value for key, value in full.annotations.items() if key in KEPT}
    return replace(full, metadata=replace(full.metadata, annotations=read or _ONLY_UNREAD))


def was_cut(item: Object) -> bool:
    return item.annotations.get(_OMITTED) == _CUT[_OMITTED]


def whole(api: Api, kind: Kind[T], held: T) -> T:
    """For a patch that restates a list, such as the finalizers. Raises Conflict if the object has changed."""
    if not was_cut(held):
        return held
    full = api.get(kind, held.name, held.namespace)
    if full.metadata.resource_version != held.metadata.resource_version:
        raise Conflict(f"{held.name} has changed", 409)
    return full


def uncountable(pod: Pod) -> str:
    """What could hide a part of its requests from a quota, if the pod were cut."""
    if len(pod.spec.resource_claims) > MOST_COUNTED:
        return f"more than {MOST_COUNTED} resource claims"
    kinds = pods.requests(pod).keys() | pods.limits(pod).keys()
    return f"more than {MOST_COUNTED} kinds of resource" if len(kinds) > MOST_COUNTED else ""


def size(value: object) -> int:
    """About the bytes of memory that it takes, and rather more than less."""
    text = _encode(value)
    return len(text) * (1 if text.isascii() else _WIDE) + _ENTRY * text.count(b",") + _MAP * text.count(b"{")


def cut(value: V, most: int, matters: Callable[[Any], bool]) -> V:
    """Text loses its end, and lists and maps entries. Those that matter go last. Such keys, and all fields, stay.

    It knows no field by name, so none can be forgotten.
    """
    return value if size(value) <= most else _smaller(value, most, matters)


def _smaller(value: Any, most: int, matters: Callable[[Any], bool]) -> Any:
    if isinstance(value, str):
        longest = max(most // _WIDE, _LONGEST_NAME)
        return value if len(value) <= longest else value[:longest].rstrip("eEK+-")  # A quantity stays one.
    if isinstance(value, msgspec.Struct):
        return replace(value, **_fields(asdict(value), most, matters))
    if isinstance(value, list | tuple):
        entries = sorted(value, key=lambda entry: not matters(entry))
        return type(value)(cut(entry, most, matters) for entry in entries[: _fitting(entries, most)])
    if not isinstance(value, Mapping):
        return value
    if len(value) > _MOST_FIELDS and all(isinstance(each, str) for each in value.values()):
        pairs = sorted(value.items(), key=lambda pair: (not matters(pair[0]), len(pair[1])))
        value = dict(pairs[: max(_fitting(pairs, most), sum(map(matters, value)))])
    return _fields(value, most, matters)


def _fields(fields: Mapping[str, Any], most: int, matters: Callable[[Any], bool]) -> dict[str, Any]:
    """The small ones stay whole, and the large ones share what is left."""
    kept = dict(fields)
    for done, name in enumerate(sorted(fields, key=lambda name: size(fields[name]))):
        kept[name] = cut(fields[name], most // (len(fields) - done), matters)
        most -= size(kept[name])
    return kept


def _fitting(entries: Sequence[object], most: int) -> int:
    """How many of the first fit. At least one, since an empty list may mean something else."""
    for count, entry in enumerate(entries):
        most -= size(entry) + _ENTRY
        if most < 0:
            return max(count, 1)
    return len(entries)


def _matters(entry: object) -> bool:
    match entry:
        case str(name) | Named(name):
            return name in KEPT or name in BATCH.values()
        case Owner():
            return entry.controller
        case Container():
            return not entry.resources.requests.keys().isdisjoint(BATCH.values())
    return False


def _with_totals(small: Any, full: Pod) -> Any:
    """Pod-level resources stand for the containers that were cut, so that the pod counts for as much as it did."""
    counted = counted_usage(full)  # A batch pod's real limits are in an annotation, which may have been cut too.
    limits = pods.limits(full) | {name: counted[key] for name in BATCH if (key := f"limits.{name}") in counted}
    totals = Requirements(_quantities(pods.requests(full)), _quantities(limits))
    claims, names = full.spec.resource_claims[:MOST_COUNTED], full.status.resource_claim_statuses[:MOST_COUNTED]
    spec = replace(small.spec, resources=totals, overhead={}, resource_claims=claims)
    return replace(small, spec=spec, status=replace(small.status, resource_claim_statuses=names))


def _quantities(amounts: Amounts) -> dict[str, str]:
    names = sorted(amounts, key=lambda name: name not in BATCH and name not in BATCH.values())
    return {
        name: quantity.to_quantity(name, min(amounts[name], quantity.LARGEST)) for name in islice(names, MOST_COUNTED)
    }


def _manifest(full: Json) -> Json:
    full["metadata"].pop("managedFields", None)
    small = cut(full, _LARGEST_MANIFEST, _matters)
    if small is not full:
        small["metadata"] = small["metadata"] | {"annotations": small["metadata"].get("annotations", {}) | _CUT}
    return small


def _without_unread(full: Pod) -> Pod:
    spec, status = full.spec, full.status
    if spec.node_name:  # Only its anti-affinity still binds other pods.
        shuns = spec.anti_affinity_terms
        affinity = Affinity(pod_anti_affinity=PodAffinity(shuns)) if shuns else None
        spec = replace(spec, node_selector=NONE, affinity=affinity, tolerations=(), topology_spread_constraints=())
    spec = replace(
        spec,
        containers=_containers(spec.containers),
        init_containers=_containers(spec.init_containers),
        volumes=tuple([each for each in spec.volumes if each.persistent_volume_claim or each.ephemeral]),
    )
    conditions = tuple([_condition(each) for each in status.conditions if each.type not in _UNREAD_CONDITIONS])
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
            restart_policy=sys.intern(spec.restart_policy),
            scheduler_name=sys.intern(spec.scheduler_name),
            volumes=shared("volumes", spec.volumes),
            containers=shared("containers", spec.containers),
            init_containers=shared("containers", spec.init_containers),
            resources=shared("resources", spec.resources),
            scheduling_gates=shared("gates", spec.scheduling_gates),
            resource_claims=shared("claims", spec.resource_claims),
            node_selector=shared("strings", spec.node_selector),
            affinity=shared("affinity", spec.affinity),
            tolerations=shared("tolerations", spec.tolerations),
            topology_spread_constraints=shared("spreads", spec.topology_spread_constraints),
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


def shared(kind: str, part: V) -> V:
    global _bytes_in_parts
    if not part:
        return part
    key = kind, _encode(part)
    twin: V | None = _parts.get(key)
    if twin is None:
        if _bytes_in_parts > _REMEMBERED:
            _parts.clear()
            _bytes_in_parts = 0
        twin = _parts[key] = part
        _bytes_in_parts += len(key[1])
    return twin
