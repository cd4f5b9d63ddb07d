"""A namespace's LimitRanges. The API server sees only a batch pod's native fields, so coloc checks its real size."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from coloc.admission import resources
from coloc.admission.resources import Size, Sizes
from coloc.errors import quoted
from coloc.kube.objects import LimitRange, Pod
from coloc.kube.quantity import amount, written
from coloc.names import BATCH


@dataclass(frozen=True, slots=True)
class Bounds:
    """What LimitRanges allow of one resource, for each container or for the whole pod."""

    min: int = 0
    max: int | None = None
    ratio: int | None = None  # Limit over request, in thousandths.
    default: int | None = None
    default_request: int | None = None

    def least_request(self, limit: int) -> int:
        return max(self.min, -(-limit * 1000 // self.ratio) if self.ratio else 0)


_UNBOUNDED = Bounds()


def bounds(ranges: Iterable[LimitRange], kind: str, resource: str) -> Bounds:
    items = [item for each in ranges for item in each.spec.limits or () if item.type == kind]
    if not items:
        return _UNBOUNDED

    def stated(field: str, unit: str = resource) -> list[int]:
        return [amount(unit, values[resource]) for item in items if resource in (values := getattr(item, field))]

    return Bounds(
        min=max(stated("min"), default=0),
        max=min(stated("max"), default=None),
        ratio=min(stated("max_limit_request_ratio", "cpu"), default=None),
        default=min(stated("default"), default=None),
        default_request=min(stated("default_request"), default=None),
    )


def defaulted(size: Size, ranges: Sequence[LimitRange]) -> Size:
    """As the API server does to a container: a limit stands for a missing request, and then the defaults apply."""
    requests, limits = size.limits | size.requests, dict(size.limits)
    for resource in BATCH:
        found = bounds(ranges, "Container", resource)
        if found.default:
            limits.setdefault(resource, found.default)
        if found.default_request is not None:
            requests.setdefault(resource, found.default_request)
    return Size(requests, limits)


def against_best_effort(ranges: Iterable[LimitRange]) -> LimitRange | None:
    """One that refuses zeros. They pass a maximum, and no default replaces them."""
    for each in ranges:
        stated = (bounds([each], kind, resource) for kind in ("Container", "Pod") for resource in BATCH)
        if any(found.min or found.ratio for found in stated):
            return each
    return None


def refusal(pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange]) -> str:
    """Why a LimitRange would refuse an ordinary pod of these sizes."""
    return _first_broken(pod, sizes, ranges, _any_rule)


def beyond_max(pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange]) -> str:
    """The same by the limits alone, for a pod whose requests coloc may have filled in."""
    return _first_broken(pod, sizes, ranges, _max_rule)


def _first_broken(
    pod: Pod, sizes: Sizes, ranges: Sequence[LimitRange], broken: Callable[[Bounds, str, Size], str]
) -> str:
    if not ranges:
        return ""
    subjects = [("Container", f"container {quoted(name)}", size) for (_, name), size in sizes.items()]
    subjects.append(("Pod", "the pod", resources.total(pod, sizes)))
    for each, (kind, subject, size), resource in product(ranges, subjects, BATCH):
        if rule := broken(bounds([each], kind, resource), resource, size):
            return f"limitrange/{each.name} refuses {subject}: it needs {rule}"
    return ""


def _max_rule(found: Bounds, resource: str, size: Size) -> str:
    if found.max is not None and size.limits.get(resource, math.inf) > found.max:
        return f"a {resource} limit of at most {written(resource, found.max)}"
    return ""


def _any_rule(found: Bounds, resource: str, size: Size) -> str:
    request, limit = size.requests.get(resource, 0), size.limits.get(resource, 0)
    if rule := _max_rule(found, resource, size):
        return rule
    if found.max is not None and request > found.max:
        return f"a {resource} request of at most {written(resource, found.max)}"
    if request < found.min or 0 < limit < found.min:
        return f"a {resource} request and limit of at least {written(resource, found.min)}"
    if found.ratio and (not limit or request < found.least_request(limit)):
        return f"a {resource} limit of at most {found.ratio / 1000:g} times its request"
    return ""
