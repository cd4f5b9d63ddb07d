"""What the controller holds of a tenant's object: only the annotations that it reads, and only up to a size.

The API server takes objects of megabytes, and a Deployment makes thousands of them.
"""

from collections.abc import Mapping
from itertools import islice
from types import MappingProxyType
from typing import Any, TypeVar

from msgspec.structs import replace

from coloc.api import Api, Conflict
from coloc.kube import pods, quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Container, Json, Named, Object, Owner, Pod, Requirements, ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, NAMESPACE
from coloc.quota.pod_usage import counted_usage
from coloc_controller.runtime.cut import cut, size
from coloc_controller.runtime.read_keys import READ

T = TypeVar("T", bound=Object)

LARGEST = 96 * 2**10  # In memory. A pod with 20 containers fits.
MOST_COUNTED = 64  # Kinds of resource, or device claims, that still count in a pod that was cut.
_LARGEST_MANIFEST = 512 * 2**10
WHY_CUT = "coloc reads only a part of it: it has too many labels, containers or scheduling rules, or too long a text"
_OMITTED = "(omitted)"  # In memory only: no annotation can have this key.
_KEPT = READ | {_OMITTED}
_CUT = {_OMITTED: "more"}
# Whether an object has annotations at all decides how a JSON Patch adds one.
_ONLY_UNREAD: Mapping[str, str] = MappingProxyType({_OMITTED: "annotations"})


def listed(item: Any) -> Any:
    """For whatever a call lists. What belongs to the cluster's admins stays whole."""
    if isinstance(item, dict):
        return _manifest(item)
    if not isinstance(item, Object) or item.namespace in ("", NAMESPACE):
        return item
    # A namespace's admins may not write these, and a loan is undone by comparing their limits.
    return with_read_annotations(item) if isinstance(item, ResourceQuota) else bounded(item)


def namespace(full: Object) -> Object:
    """Its labels stay whole, since any of them may put it in a quota."""
    small = bounded(replace(full, metadata=replace(full.metadata, labels=NONE)))
    return replace(small, metadata=replace(small.metadata, labels=full.labels))


def less_annotations(item: Any) -> Any:
    """For the chart's hooks, which restate lists and so must not cut them."""
    of_a_tenant = isinstance(item, Object) and item.namespace not in ("", NAMESPACE)
    return with_read_annotations(item) if of_a_tenant else item


def bounded(full: T) -> T:
    item = with_read_annotations(full)
    if size(item) <= LARGEST:
        return item
    small = cut(item, LARGEST, _matters)
    if isinstance(small, Pod) and isinstance(item, Pod):
        small = _with_totals(small, item)
    return replace(small, metadata=replace(small.metadata, annotations={**small.annotations, **_CUT}))


def with_read_annotations(full: T) -> T:
    if full.annotations.keys() <= _KEPT:
        return full
    read = {key: value for key, value in full.annotations.items() if key in _KEPT}
    return replace(full, metadata=replace(full.metadata, annotations=read or _ONLY_UNREAD))


def was_cut(item: Object) -> bool:
    return item.annotations.get(_OMITTED) == _CUT[_OMITTED]


def uncut(api: Api, kind: Kind[T], held: T) -> T:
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


def _matters(entry: object) -> bool:
    match entry:
        case str(name) | Named(name):
            return name in READ or name in BATCH.values()
        case Owner():
            return entry.controller
        case Container():
            return not entry.resources.requests.keys().isdisjoint(BATCH.values())
    return False


def _with_totals(small: Any, full: Pod) -> Any:
    """Pod-level resources stand for the containers that were cut, so that the pod counts for as much as it did."""
    counted = counted_usage(full)  # A batch pod's real limits are in an annotation, which may have been cut too.
    limits = pods.limits(full) | {name: counted[key] for name in BATCH if (key := f"limits.{name}") in counted}
    totals = Requirements(_written(pods.requests(full)), _written(limits))
    claims, names = full.spec.resource_claims[:MOST_COUNTED], full.status.resource_claim_statuses[:MOST_COUNTED]
    spec = replace(small.spec, resources=totals, overhead={}, resource_claims=claims)
    return replace(small, spec=spec, status=replace(small.status, resource_claim_statuses=names))


def _written(amounts: Amounts) -> dict[str, str]:
    names = sorted(amounts, key=lambda name: name not in BATCH and name not in BATCH.values())
    return {name: quantity.written(name, min(amounts[name], quantity.LARGEST)) for name in islice(names, MOST_COUNTED)}


def _manifest(full: Json) -> Json:
    full["metadata"].pop("managedFields", None)
    small = cut(full, _LARGEST_MANIFEST, _matters)
    if small is not full:
        small["metadata"] = small["metadata"] | {"annotations": small["metadata"].get("annotations", {}) | _CUT}
    return small
