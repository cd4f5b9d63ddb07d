"""Edits of a batch pod's `coloc.dev/resources`. Like a resize, one cannot remove a limit or pass a LimitRange."""

from collections.abc import Sequence

from coloc.admission import limit_ranges, resources
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import LimitRange, Pod
from coloc.names import RESOURCES


def refusal(old: Pod, new: Pod, ranges: Sequence[LimitRange] = ()) -> str:
    if not pods.is_batch(old) or old.finished:
        return ""
    before = resources.annotated_if_valid(old)
    try:
        after = resources.annotated(new)
    except BadInput as error:
        return str(error)
    if dropped := next(resources.dropped_limits(before, after), None):
        return f"container {dropped[0]} must keep a {dropped[1]} limit in {RESOURCES}"
    raised = any(
        limit > before[key].limits.get(resource, limit)
        for key in before.keys() & after.keys()
        for resource, limit in after[key].limits.items()
    )
    return limit_ranges.beyond_max(new, resources.of_pod(new), ranges) if raised else ""
