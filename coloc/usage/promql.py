"""Writes Prometheus's selectors, reads its answers, and tells the series of one cluster from those of another."""

import json
import math
import re
import shlex
from array import array
from collections.abc import Collection, Iterator, Mapping
from operator import itemgetter
from typing import NamedTuple, TypeAlias

import msgspec

from coloc.config.values import PrometheusAccess
from coloc.errors import ColocError, quoted

SeriesLabels = frozenset[tuple[str, str]]
Values: TypeAlias = "array[float]"

# Remarks on the query, not on the data. Older versions and Thanos send both kinds among the warnings.
_ANNOTATION = re.compile(r"\bPromQL (?:info|warning):")
# How Prometheus, Thanos, Mimir and VictoriaMetrics name the limits that a shorter range may stay under.
_TOO_LARGE = re.compile(
    r"too many (?:samples|points)|maximum resolution|exceeded \w+ limit|limit \d+ violated|err-mimir-max-"
    r"|query time range exceeds|the query hit the|-search\.max|not enough memory",
    re.I,
)
_TOO_SLOW = re.compile(r"timed out|timeout|deadline exceeded", re.I)
_INFINITE = re.compile(rb"[+-]Inf")
_POINTS = msgspec.json.Decoder(list[tuple[float, float]], strict=False)  # Not strict, since a value comes as a string.
_MALFORMED = (msgspec.MsgspecError, ValueError, OverflowError, RecursionError)


_TENANT = "__tenant_id__"  # Mimir adds it to an answer from several tenants.
_CLUSTER = re.compile(rf"(?:.*_)?cluster(?:_?(?:name|id|uid))?|{_TENANT}", re.I)
# A word in the name of a label that says who scraped what, or where in its cluster the target ran.
_SCRAPE = re.compile(
    r"(?:^|_)(?:instance|job|node\w*|host\w*|zone|az|\w*pool|arch|os|replica|shard|receive|prometheus|endpoint|service"
    r"|path|scheme|port|address|ip|pod|container|namespace|app|chart|helm|version|revision|hash|source|uid)(?:_|$)",
    re.I,
)
# With these, a scrape config has copied all labels of the node or pod, and those may have any name.
_COPIED = re.compile(r"kubernetes_io_")


class UnsupportedQuery(ColocError):
    """The store is there, and does not understand the query."""


class QueryTooLarge(ColocError):
    """The query or its answer is over a limit."""


class QueryTooSlow(QueryTooLarge):
    """The store took the query, and did not answer it in time."""


class _ReplySeries(msgspec.Struct, gc=False):
    """One series in an answer: with `value` for an instant query, and `values` for a range."""

    metric: dict[str, str]
    value: tuple[float, str] | None = None
    values: msgspec.Raw = msgspec.Raw()  # Decoded one series at a time, since as objects they take much memory.

    @property
    def labels(self) -> SeriesLabels:
        return frozenset(label for label in self.metric.items() if label[0] != "__name__")


class _ReplyData(msgspec.Struct):
    result: list[_ReplySeries] | None


class _QueryReply(msgspec.Struct, rename="camel"):
    data: _ReplyData | None = None
    status: str = ""
    error: str = ""
    warnings: list[str] | None = None
    is_partial: bool = False


def selector(metric: str, matchers: Mapping[str, str], *more: str) -> str:
    """`more` are matchers as PromQL writes them."""
    # PromQL reads a JSON string as it is.
    exact = (f"{label}={json.dumps(value, ensure_ascii=False)}" for label, value in sorted(matchers.items()))
    only = ",".join((*exact, *more))
    return f"{metric}{{{only}}}" if only else metric


def vector(reply: bytes) -> dict[SeriesLabels, tuple[float, float]]:
    """The time and value of each series, by its labels without the metric's name."""
    found = {}
    try:
        for series in _result(reply):
            if series.value is None:
                raise ValueError("a series has no value")
            found[series.labels] = series.value[0], float(series.value[1])
    except _MALFORMED as error:
        raise _malformed(error) from None
    return found


def matrix(reply: bytes, start: float, step: float, count: int) -> Iterator[tuple[SeriesLabels, Values]]:
    """Each series with `count` values: one for each step from `start`, and NaN where it has no finite one."""
    try:
        for series in _result(reply):
            points = _POINTS.decode(_INFINITE.sub(b"NaN", bytes(series.values)))
            if len(points) == count and round((points[0][0] - start) / step) == 0:
                yield series.labels, array("d", map(itemgetter(1), points))
                continue
            values = blank(count)
            for time, value in points:
                # A caching frontend may move the points to multiples of the step.
                if 0 <= (place := round((time - start) / step)) < count:
                    values[place] = value
            yield series.labels, values
    except _MALFORMED as error:
        raise _malformed(error) from None


def blank(count: int) -> Values:
    return array("d", [math.nan]) * count


def complaint(body: bytes) -> str:
    """What the store said in a failure, or a proxy in front of it. It is whole, so that a secret in it can be found."""
    try:
        said = msgspec.json.decode(body, type=_QueryReply).error
    except _MALFORMED:
        said = ""
    return said or body.decode(errors="replace").strip()


def failure(who: str, status: int, said: str) -> ColocError:
    # The cause is at the end, after the query, in the errors of VictoriaMetrics.
    short = said if len(said) <= 400 else f"{said[:100]}...{said[-297:]}"
    message = f"{who} answered {status}: {quoted(short, 400)}"
    if status == 413 or _TOO_LARGE.search(said):
        return QueryTooLarge(message)
    if status == 504 or _TOO_SLOW.search(said):
        return QueryTooSlow(message)
    return UnsupportedQuery(message) if status in (400, 422, 501) else ColocError(message)


def _result(body: bytes) -> list[_ReplySeries]:
    reply = msgspec.json.decode(body, type=_QueryReply)
    if reply.status == "error":
        raise failure("Prometheus", 200, reply.error)
    if reply.data is None:
        raise ValueError("it has no data")
    warnings = [warning for warning in reply.warnings or () if not _ANNOTATION.search(warning)]
    if warnings or reply.is_partial:
        cause = quoted(warnings[0], 200) if warnings else "some of its storage nodes did not answer"
        raise ColocError(f"Prometheus gave only part of the answer: {cause}")
    return reply.data.result or []


def _malformed(error: Exception) -> ColocError:
    return ColocError(f"the answer is not that of a Prometheus: {str(error)[:200]}")


class ClusterLabel(NamedTuple):
    """A label whose values stand for different clusters."""

    name: str
    values: tuple[str, ...]

    def advice(self, access: PrometheusAccess, likely: str | None = None) -> str:
        """Names the clusters and the setting that picks one. `likely` is the value that seems to be this cluster's."""
        value = self.values[-1] if likely is None else likely
        value = value if value.isprintable() else "VALUE"
        listed = ", ".join(map(repr, self.values[:5])) + (", ..." if len(self.values) > 5 else "")
        setting = access.name("tenant" if self.name == _TENANT else "matchers")
        if setting.startswith("-"):
            example = f"{setting} {shlex.quote(value if self.name == _TENANT else f'{self.name}={value}')}"
        else:
            example = f"{setting}: " + (repr(value) if self.name == _TENANT else f"{{{self.name}: {value!r}}}")
        return f"the label {self.name} is {listed}. Choose this cluster's, like {example}"


def likeliest_first(name: str) -> tuple[bool, bool, int, str]:
    """A key to sort labels by how likely they are to name a cluster."""
    return not _CLUSTER.fullmatch(name), bool(_SCRAPE.search(name)), len(name), name


def separating(
    series: Collection[SeriesLabels], ignored: Collection[str] = (), *, by_name: bool = False
) -> ClusterLabel | None:
    """Tells two clusters from two scrapes of one, in a store that several Prometheus servers write to.

    It is for series about one object, or one cluster. With `by_name`, only a label that is named like `cluster` counts.
    """
    if len(series) < 2:
        return None
    each = [dict(labels) for labels in series]
    names = {name for labels in each for name in labels if name.isidentifier()}.difference(ignored)
    by_name = by_name or any(_COPIED.search(name) for name in names)
    for name in sorted(names, key=likeliest_first):
        if not _CLUSTER.fullmatch(name) and (by_name or _SCRAPE.search(name)):
            continue
        values = {labels.get(name, "") for labels in each}
        if name != "cluster":  # The cluster that hosts the store often has no value for that one.
            values.discard("")
        if len(values) > 1:
            return ClusterLabel(name, tuple(sorted(values)))
    return None
