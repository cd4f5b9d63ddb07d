"""What a pod's own fields count for in an ElasticQuota.

That is what they do in a ResourceQuota, except for a batch pod's limits. Its spec has a lower one while it is
throttled, and none if it is yielding, so those in its annotation count.
"""

from collections.abc import Collection

from msgspec.structs import replace

from coloc.admission import resources
from coloc.admission.isolation import is_capped
from coloc.admission.resources import Size
from coloc.kube import pods, quantity
from coloc.kube.objects import Container, Pod, Requirements
from coloc.kube.quantity import Amounts
from coloc.kube.resource_list import raise_to
from coloc.kube.resourcequota import pod_usage
from coloc.names import BATCH, RESOURCES


def counted_usage(pod: Pod, *, limits: bool = True) -> Amounts:
    usage = pod_usage(pod, limits=limits)
    if limits and pods.is_batch(pod):
        full = pod_usage(_with_full_limits(pod))
        raise_to(usage, {key: value for key, value in full.items() if key.startswith("limits.")})
    return usage


def shed_limit(old: Pod, new: Pod, capped: Collection[str]) -> str:
    """A limit under these keys that a yielding pod would lose. It would count for less, and be free to use more."""
    if not pods.is_batch(old) or is_capped(old):
        return ""
    before, after = resources.annotated_if_valid(old), resources.annotated_if_valid(new)
    for container, resource in resources.dropped_limits(before, after):
        if f"limits.{resource}" in capped:
            return f"container {container} must keep a {resource} limit in {RESOURCES}"
    return ""


def _with_full_limits(pod: Pod) -> Pod:
    sizes, capped = resources.annotated_if_valid(pod), is_capped(pod)

    def full(group: str, container: Container) -> Container:
        stated, own = sizes.get((group, container.name), Size()).limits, container.resources
        if capped:  # Only its CPU limit is ever resized.
            least = {"cpu": stated.get("cpu", 0)}
        else:
            asked = quantity.amounts(own.requests)
            least = {resource: stated.get(resource) or asked.get(batch, 0) for resource, batch in BATCH.items()}
        limits = raise_to(least, quantity.amounts(own.limits))
        written = {name: quantity.written(name, min(value, quantity.LARGEST)) for name, value in limits.items()}
        return replace(container, resources=Requirements(own.requests, written))

    spec = replace(
        pod.spec,
        containers=tuple(full("containers", each) for each in pod.spec.containers),
        init_containers=tuple(full("initContainers", each) for each in pod.spec.init_containers),
    )
    # Without its conditions: while a resize is infeasible, the spec would not count at all.
    return replace(pod, spec=spec, status=replace(pod.status, conditions=()))
