"""Writes Prometheus's selectors, and reads its answers."""

import json
from collections.abc import Mapping

import msgspec

from coloc.errors import ColocError

SeriesLabels = frozenset[tuple[str, str]]


class UnsupportedQuery(ColocError):
    """The store is there, and does not understand the query."""


class _VectorSample(msgspec.Struct, gc=False):
    """One series in the answer to an instant query."""

    metric: dict[str, str]
    value: tuple[float, str]


class _Vector(msgspec.Struct):
    """The `data` of that answer."""

    result: list[_VectorSample]


class _QueryReply(msgspec.Struct):
    """The answer to an instant query."""

    data: _Vector


def selector(metric: str, matchers: Mapping[str, str]) -> str:
    # PromQL reads a JSON string as it is.
    only = ",".join(f"{label}={json.dumps(value, ensure_ascii=False)}" for label, value in sorted(matchers.items()))
    return f"{metric}{{{only}}}" if only else metric


def vector(reply: bytes) -> dict[SeriesLabels, tuple[float, float]]:
    """The time and value of each series, by its labels without the metric's name."""
    found = {}
    try:
        for series in msgspec.json.decode(reply, type=_QueryReply).data.result:
            labels = frozenset(label for label in series.metric.items() if label[0] != "__name__")
            found[labels] = series.value[0], float(series.value[1])
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise ColocError(f"the answer is not that of a Prometheus: {str(error)[:200]}") from None
    return found
