"""What a namespace's LimitRanges demand of a batch pod's native fields. They are checked again after the webhook."""

from collections.abc import Iterable
from dataclasses import dataclass

from coloc.kube.objects import LimitRange
from coloc.kube.quantity import amount
from coloc.names import BATCH


@dataclass(frozen=True, slots=True)
class Bounds:
    """What LimitRanges allow of one resource, for each container or for the whole pod."""

    min: int = 0
    max: int | None = None
    ratio: int | None = None  # Limit over request, in thousandths.
    default: int | None = None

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
    )


def against_best_effort(ranges: Iterable[LimitRange]) -> LimitRange | None:
    """One that would refill or refuse a pod with no CPU and memory fields."""
    for each in ranges:
        for item in each.spec.limits or ():
            named = {*item.min, *item.max, *item.default, *item.default_request, *item.max_limit_request_ratio}
            if item.type in ("Container", "Pod") and named & BATCH.keys():
                return each
    return None
