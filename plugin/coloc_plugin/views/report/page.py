"""A report as one HTML page that needs nothing else, and can load nothing.

The marks of a plot are placed in percent of its area, so that it fits a page of any width.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib import resources
from itertools import accumulate, groupby
from urllib.parse import urlsplit

import jinja2

from coloc_plugin.output import Bars, Figure, Problem, Section, Timeline, escape

_HOUR, _DAY = 3600, 86400
_TIME_STEPS = (60, 300, 900, 1800, _HOUR, 3 * _HOUR, 6 * _HOUR, 12 * _HOUR, _DAY, 2 * _DAY, 7 * _DAY, 14 * _DAY)
_MOST_TICKS = 5  # More would collide on a phone.

Tick = tuple[float, str]


@dataclass(frozen=True, slots=True)
class StackedBar:
    """One row of Bars."""

    name: str
    total: str
    segments: Sequence[tuple[float, float, str]]  # Start, width and value of each part.


@dataclass(frozen=True, slots=True)
class LinePlot:
    """A Timeline as SVG paths, in a box of 100 by 100."""

    paths: dict[str, str]
    values: Sequence[Tick]
    times: Sequence[Tick]


def html(sections: Sequence[Section], server: str, now: float) -> str:
    """In ASCII, so that no locale or shell can spoil it on its way to a file."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_printable
    )
    environment.tests["problem"] = lambda line: isinstance(line, Problem)
    environment.filters["kind"] = lambda block: "str" if isinstance(block, str) else type(block).__name__
    environment.filters["utc"] = lambda time: f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M}"
    template = resources.files(__package__).joinpath("page.html.jinja").read_text("utf-8")
    page = environment.from_string(template).render(
        sections=sections,
        verdict=[line for section in sections for line in section.verdict],
        figures=[block for section in sections for block in section.blocks if isinstance(block, Figure)],
        assumptions=[line for section in sections for line in section.assumptions],
        cluster=urlsplit(server).hostname or "",
        now=now,
        stacked=_stacked,
        line_plot=line_plot,
    )
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _printable(value: object) -> object:
    """A macro's output is markup already."""
    return value if hasattr(value, "__html__") else escape(value)


def _stacked(bars: Bars) -> list[StackedBar]:
    longest = max((sum(values) for _, values in bars.rows), default=0) or 1
    found = []
    for name, values in bars.rows:
        starts = accumulate(values, initial=0)
        segments = [
            (round(100 * start / longest, 2), round(100 * value / longest, 2), _number(value))
            for start, value in zip(starts, values, strict=False)
        ]
        found.append(StackedBar(name, _number(sum(values)), segments))
    return found


def line_plot(timeline: Timeline) -> LinePlot | None:
    """None if it has nothing to draw."""
    known = [value for series in timeline.series.values() for value in series if _is_known(value) and value is not None]
    if not known or not timeline.times:
        return None
    step = _round_step((max(0, *known) - min(0, *known) or 1) / 4)
    lowest = math.floor(min(0, *known) / step)
    highest = max(lowest + 1, math.ceil(max(0, *known) / step))
    start, end = min(timeline.times), max(timeline.times)

    def x(time: float) -> float:
        return round(100 * (time - start) / (end - start), 2) if end > start else 50

    def y(value: float) -> float:
        return round(100 * (highest - value / step) / (highest - lowest), 2)

    def path(series: Sequence[float | None]) -> str:
        runs = groupby(zip(timeline.times, series, strict=False), key=lambda point: _is_known(point[1]))
        drawn = (" ".join(f"{x(time)},{y(value or 0)}" for time, value in run) for is_known, run in runs if is_known)
        return "".join(f"M{points}h0" for points in drawn)  # With its round cap, h0 shows a lone point as a dot.

    return LinePlot(
        {name: path(series) for name, series in timeline.series.items()},
        [(y(n * step), f"{n * step:,.10g}") for n in range(lowest, highest + 1)],
        [(x(time), label) for time, label in _time_ticks(start, end)],
    )


def _is_known(value: float | None) -> bool:
    return value is not None and math.isfinite(value)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _time_ticks(start: float, end: float) -> list[Tick]:
    least = (end - start) / _MOST_TICKS
    step = next((each for each in _TIME_STEPS if each >= least), math.ceil(least / _DAY) * _DAY)
    times: Sequence[float] = range(math.ceil(start / step) * step, int(end) + 1, step) or [start]
    moments = ((time, datetime.fromtimestamp(time, UTC)) for time in times)
    return [(time, f"{at:%H:%M}" if time % _DAY else f"{at.day} {at:%b}") for time, at in moments]


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")
