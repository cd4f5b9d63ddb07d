"""The size of each container of a new batch pod: what its author stated, and what coloc has to fill in."""

import re
from collections.abc import Iterator, Sequence

from coloc.admission import policy, resources
from coloc.admission.policy import NamespacePolicy
from coloc.admission.resources import Size, Sizes
from coloc.config.sections import LEAST_CPU_LIMIT, AdmissionConfig
from coloc.errors import quoted
from coloc.kube import pods, quantity
from coloc.kube.objects import Container, LimitRange, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, RESOURCES, RESOURCES_BASE

# Only names that count whole devices: others, such as nvidia.com/gpumem, count megabytes or percentages.
_DEVICE = re.compile(r".+/(v?gpu(\.shared)?|mig-.+|tpu|neuron(core|device)?|gaudi)|gpu\.intel\.com/(i915|xe)")
_MOST_DEVICES = 64  # More than any node has, and few enough for a limit that the kernel takes.

_LEAST_FILLED_CPU_LIMIT = 1000  # Below one core, even a single thread is throttled.


def stated_sizes(pod: Pod, ranges: Sequence[LimitRange] = ()) -> Sizes:
    """A container's entry in the annotation, or else its own fields. A later edit of those beats the entry."""
    annotated, edits = resources.annotated(pod), dict(_edits(pod, ranges))
    sizes = {key: resources.asked(container) for key, container in resources.containers(pod)}
    for key in sizes.keys() & annotated.keys():
        sizes[key] = annotated[key].with_those_of(sizes[key], edits.get(key, ()))
    return sizes


def stated(pod: Pod, ranges: Sequence[LimitRange]) -> Sizes:
    """What an ordinary pod that was written so would have."""
    return {key: policy.defaulted(size, ranges) for key, size in stated_sizes(pod, ranges).items()}


def completed(pod: Pod, sizes: Sizes, around: NamespacePolicy, config: AdmissionConfig, *, capped: bool) -> Sizes:
    """With a request for both resources, or the scheduler would place any number of such pods on one node.

    A stated 0 stays, as for steps that run in turn. Only if the whole pod requests 0 does its first container get more.
    """
    defaults = config.default_requests.amounts
    requests = {key: defaults | size.requests for key, size in sizes.items()}
    for resource, default in defaults.items():
        if sizes and not any(each[resource] for each in requests.values()):
            first = next(iter(sizes))
            requests[first][resource] = min(default, sizes[first].limits.get(resource, default))
    result = {}
    for key, container in resources.containers(pod):
        limits = dict(sizes[key].limits)
        if capped and "cpu" not in limits:
            # A resize cannot remove a limit, so a pod that may be throttled needs one to return to.
            devices = _unfed_devices(container, sizes[key])
            limits["cpu"] = _filled_cpu_limit(requests[key]["cpu"], devices, around, config.cpu_limit_factor)
        result[key] = Size(requests[key], limits).check(container.name)
    return result


def native_requests(pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange]) -> dict[tuple[str, str], Amounts]:
    """Of a capped pod: zero, or the least that the LimitRanges allow."""
    native = {key: dict.fromkeys(BATCH, 0) for key in sizes}
    if not ranges:
        return native
    keys = {container.name: key for key, container in resources.containers(pod)}
    for resource in BATCH:
        each, whole = (policy.bounds(ranges, kind, resource) for kind in ("Container", "Pod"))
        for key, size in sizes.items():
            native[key][resource] = each.least_request(size.limits.get(resource, 0))
        least = whole.least_request(resources.total(pod, sizes).limits.get(resource, 0))
        # What the pod as a whole still lacks goes to its containers in order, each up to its limit.
        for key, size in sizes.items():
            lack = least - pods.effective(pod, lambda container: native[keys[container.name]])[resource]
            if lack <= 0:
                break
            # An init container runs alone, so it needs the whole amount and not just the rest.
            wanted = native[key][resource] + lack if key[0] == "containers" else least
            native[key][resource] = min(wanted, size.limits.get(resource, wanted))
    return native


def warnings(pod: Pod, asked: Sizes, sizes: Sizes, ranges: Sequence[LimitRange], *, again: bool) -> Iterator[str]:
    """`asked` is what was stated, and `sizes` what was completed. `again` is for a pod that was converted before."""
    annotated, bases = resources.annotated(pod), resources.bases(pod)
    if strays := sorted(name for _, name in annotated.keys() - sizes.keys()):
        yield f"{RESOURCES} names no container of this pod: {', '.join(map(quoted, strays[:3]))}"
    for (_, name), edited in _edits(pod, ranges):
        yield f"container {quoted(name)} keeps its own {' and '.join(edited)}, which changed after {RESOURCES} was set"
    for key, container in resources.containers(pod):
        size, name = sizes[key], quoted(container.name)
        if key in annotated and key not in bases and not again:
            own = policy.defaulted(resources.asked(container), ranges)
            if own not in (asked[key], policy.defaulted(Size(), ranges)):
                yield f"{RESOURCES} replaces the cpu and memory of container {name}, so editing those does nothing"
        if "cpu" in size.limits and _unfed_devices(container, asked[key]):
            request, limit = (quantity.to_quantity("cpu", side["cpu"]) for side in (size.requests, size.limits))
            yield (
                f"container {name} has GPUs and states no CPU, "
                f"so it requests {request} and is limited to {limit}; state what it needs"
            )


def _edits(pod: Pod, ranges: Sequence[LimitRange]) -> Iterator[tuple[tuple[str, str], list[str]]]:
    """The resources that a container's own fields have changed in since `annotate` recorded them."""
    if RESOURCES_BASE not in pod.annotations:
        return
    annotated, bases = resources.annotated(pod), resources.bases(pod)
    for key, container in resources.containers(pod):
        if key in bases and key in annotated:
            then, now = (policy.defaulted(each, ranges) for each in (bases[key], resources.asked(container)))
            if edited := [resource for resource in BATCH if then.of(resource) != now.of(resource)]:
                yield key, edited


def _filled_cpu_limit(request: int, devices: int, around: NamespacePolicy, factor: int) -> int:
    whole = policy.bounds(around.limit_ranges, "Pod", "cpu")
    if whole.max is not None:
        return max(request, LEAST_CPU_LIMIT)  # A maximum for the whole pod may have no room for generosity.
    # A high limit could get the pod refused, or force a native request that no node has room for.
    charged = whole.ratio or any("limits.cpu" in quota.spec.hard for quota in around.quotas)
    # The default request says nothing of a container with devices, and each needs a core to feed it.
    return max(factor * request, _LEAST_FILLED_CPU_LIMIT, 0 if charged else factor * devices * 1000)


def _unfed_devices(container: Container, size: Size) -> int:
    """The GPUs and similar devices of a container that states no CPU to feed them."""
    if "cpu" in size.requests or "cpu" in size.limits:
        return 0
    limits = container.resources.limits
    return min(sum(quantity.amount(name, limits[name]) for name in limits if _DEVICE.fullmatch(name)), _MOST_DEVICES)
