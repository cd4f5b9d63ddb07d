"""The annotation `coloc.dev/resources`: a batch pod's real requests and limits.

Kubernetes demands request = limit for an extended resource, so the spec has no place for both.
"""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import msgspec

from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity
from coloc.kube.objects import Container, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, RESOURCES, RESOURCES_BASE

GROUPS = ("containers", "initContainers")
# As Koordinator and Volcano name them. CPU is in millicores there too.
FOREIGN = {"cpu": "kubernetes.io/batch-cpu", "memory": "kubernetes.io/batch-memory"}
_LONGEST_REMEMBERED = 4096


@dataclass(frozen=True, slots=True)
class Size:
    """CPU and memory of one container."""

    requests: Amounts = field(default_factory=dict)
    limits: Amounts = field(default_factory=dict)

    def of(self, resource: str) -> tuple[int | None, int | None]:
        return self.requests.get(resource), self.limits.get(resource)

    def with_those_of(self, other: "Size", taken: Collection[str]) -> "Size":
        """With the other's request and limit of these resources."""

        def side(own: Amounts, others: Amounts) -> Amounts:
            kept = {resource: value for resource, value in own.items() if resource not in taken}
            return kept | {resource: value for resource, value in others.items() if resource in taken}

        return Size(side(self.requests, other.requests), side(self.limits, other.limits))

    def check(self, container: str) -> "Size":
        for resource, limit in self.limits.items():
            if limit == 0:
                raise BadInput(f"container {quoted(container)}: a {resource} limit must be above zero")
            if limit < (request := self.requests.get(resource, 0)):
                raise BadInput(
                    f"container {quoted(container)}: the {resource} limit {quantity.to_quantity(resource, limit)} "
                    f"is below its request {quantity.to_quantity(resource, request)}"
                )
        return self


# By group and container name.
Sizes = dict[tuple[str, str], Size]


class _Written(msgspec.Struct, forbid_unknown_fields=True):
    """One container's entry in the annotation."""

    requests: dict[Literal["cpu", "memory"], str | int | float] = {}
    limits: dict[Literal["cpu", "memory"], str | int | float] = {}


def parse(text: str) -> Sizes:
    """The pods of one Job all have the same text, and share the result: do not change it."""
    return _parse(text) if len(text) > _LONGEST_REMEMBERED else _remembered(text)


def _parse(text: str) -> Sizes:
    try:
        groups = msgspec.json.decode(text, type=dict[Literal["containers", "initContainers"], dict[str, _Written]])
        return {
            (group, name): Size(
                {resource: quantity.parse(resource, value) for resource, value in written.requests.items()},
                {resource: quantity.parse(resource, value) for resource, value in written.limits.items()},
            ).check(name)
            for group, containers in groups.items()
            for name, written in containers.items()
        }
    except (msgspec.MsgspecError, BadInput, UnicodeError) as error:
        raise BadInput(f"{RESOURCES}: {error}") from None


_remembered = lru_cache(maxsize=1024)(_parse)


def annotated(pod: Pod) -> Sizes:
    """Raises BadInput if the annotation is broken."""
    return parse(pod.annotations.get(RESOURCES, "{}"))


def annotated_if_valid(pod: Pod) -> Sizes:
    """Protection, too, takes a broken annotation for none."""
    try:
        return annotated(pod)
    except BadInput:
        return {}


def bases(pod: Pod) -> Sizes:
    """What the containers' own fields said when `annotate` wrote their entries."""
    try:
        return parse(pod.annotations.get(RESOURCES_BASE, "{}"))
    except BadInput as error:
        raise BadInput(str(error).replace(RESOURCES, RESOURCES_BASE, 1)) from None


def annotation(sizes: Sizes) -> str:
    groups: dict[str, dict[str, object]] = {}
    for (group, name), size in sizes.items():
        groups.setdefault(group, {})[name] = {
            side: {resource: quantity.to_quantity(resource, value) for resource, value in sorted(values.items())}
            for side, values in (("requests", size.requests), ("limits", size.limits))
            if values
        }
    return json.dumps(groups)


def containers(pod: Pod) -> Iterator[tuple[tuple[str, str], Container]]:
    for group, members in zip(GROUPS, (pod.spec.containers, pod.spec.init_containers), strict=True):
        yield from (((group, container.name), container) for container in members)


def total(pod: Pod, sizes: Sizes) -> Size:
    by_name = {name: size for (_, name), size in sizes.items()}
    requests = pods.effective(pod, lambda container: by_name[container.name].requests)
    return Size(requests, pods.effective(pod, lambda container: by_name[container.name].limits))


def asked(container: Container) -> Size:
    """What a container's own fields ask for. A limit of 0 is none, but a request of 0 is a request."""
    requests, limits = quantity.amounts(container.resources.requests), quantity.amounts(container.resources.limits)
    size = Size()
    for resource, batch in BATCH.items():
        if limit := limits.get(FOREIGN[resource]) or limits.get(resource):
            size.limits[resource] = limit
        if stated := [requests[name] for name in (batch, FOREIGN[resource], resource) if name in requests]:
            size.requests[resource] = next(filter(None, stated), 0)
    return size


def dropped_limits(before: Sizes, after: Sizes) -> Iterator[tuple[str, str]]:
    """The container and the resource of each limit that an edit takes away."""
    for key, size in before.items():
        for resource in sorted(size.limits.keys() - after.get(key, Size()).limits.keys()):
            yield key[1], resource


def of_spec(pod: Pod) -> Sizes:
    """For a pod that asked for batch resources by itself: requests from those, limits from native limits only."""
    sizes = {}
    for key, container in containers(pod):
        asked, capped = quantity.amounts(container.resources.requests), quantity.amounts(container.resources.limits)
        limits = {resource: capped[resource] for resource in BATCH if capped.get(resource)}
        # Kubernetes does not compare a batch request with a native limit, but the annotation must be valid.
        requests = {r: min(asked[name], limits.get(r, asked[name])) for r, name in BATCH.items() if name in asked}
        sizes[key] = Size(requests, limits)
    return sizes


def of_pod(pod: Pod) -> Sizes:
    """The real requests and limits of each container of a batch pod. Raises BadInput if the annotation is broken."""
    stated = annotated(pod)
    return {key: stated.get(key, size) for key, size in of_spec(pod).items()}
