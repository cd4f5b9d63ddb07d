"""Status conditions, kept as apimachinery's SetStatusCondition keeps them."""

from datetime import datetime

from msgspec.structs import replace

from coloc.kube.objects import Condition, WithConditions


def stamped(condition: Condition, old: WithConditions, now: datetime) -> Condition:
    """With its lastTransitionTime, which moves only when its status changes."""
    before = old.condition(condition.type)
    since = before.last_transition_time if before and before.status == condition.status else None
    return replace(condition, last_transition_time=since or now)


def set_in(status: WithConditions, condition: Condition, now: datetime) -> tuple[Condition, ...]:
    """The status's conditions, with this one in place of the one of its type."""
    others = [each for each in status.conditions if each.type != condition.type]
    return tuple(sorted([*others, stamped(condition, status, now)], key=lambda each: each.type))
