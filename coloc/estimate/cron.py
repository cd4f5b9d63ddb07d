"""For how much of the time a CronJob runs: the length of its past runs, over the gaps in its schedule."""

import re
import statistics
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from itertools import pairwise, takewhile

from cronsim import CronSim, CronSimError

from coloc.errors import BadInput
from coloc.kube import cron
from coloc.kube.jobs import CronJob, FullJob
from coloc.kube.quantity import Duration

_DAY = 86400
_YEAR = 365
_START = datetime(2025, 1, 1)  # Any year will do, since only the gaps between runs matter.


def runs_at_once(cron_job: CronJob, jobs: Sequence[FullJob], now: float) -> float | None:
    """How many of its Jobs run, on average over time. None if nothing tells."""
    if cron_job.spec.suspend:
        return 0
    length, between = _run_length(cron_job, jobs, now), _gaps(cron_job.spec.schedule)
    if length is None or not between:
        return None
    overlaps = cron_job.spec.concurrency_policy == "Allow"
    busy = sum(number * (length if overlaps else min(length, gap)) for gap, number in between.items())
    return busy / sum(number * gap for gap, number in between.items())


@lru_cache(maxsize=1024)
def _gaps(schedule: str) -> Mapping[float, int]:
    """The seconds from one start to the next, with how often each occurs. Empty if it is unreadable or never due."""
    text = re.sub(r"^(CRON_)?TZ=\S+", "", schedule).strip()
    try:
        if text.startswith("@every "):
            return {max(60, Duration.parse(text.removeprefix("@every ").strip())): 1}
        minute, hour, *rest = cron.fields(text)
        # Apart, since going through every minute of a year would take seconds.
        times, days = _starts(f"{minute} {hour} * * *", 1), _starts(f"0 0 {' '.join(rest)}", _YEAR)
    except (CronSimError, BadInput, ValueError):
        return {}
    if not (times and days):
        return {}
    found = Counter(later - day - (times[-1] - times[0]) for day, later in pairwise([*days, days[0] + _YEAR * _DAY]))
    for time, later in pairwise(times):
        found[later - time] += len(days)
    return found


@lru_cache(maxsize=1024)
def _starts(expression: str, days: int) -> Sequence[float]:
    seconds = ((run - _START).total_seconds() for run in CronSim(expression, _START - timedelta(seconds=1)))
    return tuple(takewhile(lambda each: each < days * _DAY, seconds))


def _run_length(cron_job: CronJob, jobs: Sequence[FullJob], now: float) -> float | None:
    started = [(job.status.start_time, job) for job in jobs if job.status.start_time]
    lengths = [(end - start).total_seconds() for start, job in started if (end := job.status.completion_time)]
    if lengths:
        return statistics.median(lengths)
    scheduled, succeeded = cron_job.status.last_schedule_time, cron_job.status.last_successful_time
    if scheduled and succeeded and succeeded > scheduled:
        return (succeeded - scheduled).total_seconds()
    # A run that is still going takes at least this long.
    return max((max(0, now - start.timestamp()) for start, job in started if not job.ended), default=None)
