"""Cron schedules, as CronJobs and Karpenter's disruption budgets write them."""

import math
from datetime import UTC, datetime
from functools import lru_cache

from cronsim import CronSim, CronSimError

from coloc.errors import BadInput, quoted

_MACROS = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}


def fields(schedule: str) -> list[str]:
    found = _MACROS.get(schedule, schedule).replace("?", "*").split()
    if len(found) != 5:
        raise BadInput(f"{quoted(schedule)} is not a cron schedule")
    return found


@lru_cache(maxsize=1024)
def next_start(schedule: str, minute: int) -> float:
    """When it is first due after that minute of the epoch, in UTC."""
    try:
        start = next(CronSim(" ".join(fields(schedule)), datetime.fromtimestamp(minute * 60, UTC)), None)
    except CronSimError as error:
        raise BadInput(f"{quoted(schedule)} is not a cron schedule: {error}") from None
    return start.timestamp() if start else math.inf
