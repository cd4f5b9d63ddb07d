"""The table and the verdict, from the saved windows."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median, quantiles

from tabulate import tabulate

from tests.bench.latency.cases import CONTROL, ORDINARY, SERVICES, TARGETS, Case

TARGET_RATIO, TARGET_NODE = 1.1, 0.95
LEAST_PAIRS = 9  # With fewer, quartiles can be narrow by chance.
_ORDER = ("alone", "ordinary", "capped", "yielding")


@dataclass(frozen=True)
class Row:
    """One case beside one service: medians over its pairs, and the quartiles of its p99 ratio."""

    pairs: int
    p50: float
    p99: float
    node: float
    low: float
    ratio: float
    high: float

    @classmethod
    def of(cls, pairs):
        ratios = [_percentile(pair["beside"], 99) / _percentile(pair["alone"], 99) for pair in pairs]
        quartiles = quantiles(ratios, n=4, method="inclusive") if len(ratios) > 1 else ratios * 3
        p50, p99 = (median(_percentile(pair["beside"], rank) for pair in pairs) for rank in (50, 99))
        return cls(len(pairs), p50, p99, median(pair["beside"]["node"] for pair in pairs), *quartiles)


def summarise(pairs):
    """For each service, a Row for each case."""
    groups = defaultdict(lambda: defaultdict(list))
    for pair in pairs:
        groups[pair["service"]][Case(**pair["case"])].append(pair)
    return {
        name: {case: Row.of(groups[name][case]) for case in sorted(groups[name], key=_rank)}
        for name in SERVICES
        if name in groups
    }


def table(summary):
    lines = [
        [
            SERVICES[name],
            case,
            case.weights if case.pods else "",
            f"{row.p50:.2f}",
            f"{row.p99:.2f}",
            f"{row.ratio:.2f} ({row.low:.2f}-{row.high:.2f})",
            f"{row.node:.0%}",
            row.pairs,
        ]
        for name, rows in summary.items()
        for case, row in rows.items()
    ]
    headers = ["Service", "Neighbours", "Weights", "p50 ms", "p99 ms", "p99 ratio", "Node CPU", "Pairs"]
    return tabulate(lines, headers, "github", disable_numparse=True)


def faults(rows):
    """Why a service's rows do not show that the target is met. Empty if they do."""
    found = []
    control, ordinary = rows[CONTROL], rows.get(ORDINARY)
    if control.pairs < LEAST_PAIRS:
        found.append(f"cannot tell: it takes {LEAST_PAIRS} rounds, not {control.pairs}")
    if control.low < 1 / TARGET_RATIO or control.high > TARGET_RATIO:
        found.append(f"cannot tell: the control spans {control.low:.2f} to {control.high:.2f}")
    if not ordinary or ordinary.ratio <= TARGET_RATIO:
        found.append("cannot tell: ordinary pods did not fail")
    for case in (case for case in TARGETS if case in rows):
        if rows[case].node < TARGET_NODE:
            found.append(f"cannot tell: node CPU was {rows[case].node:.1%} with {case.weights}'s weights")
        if rows[case].ratio > TARGET_RATIO:
            found.append(f"missed: {rows[case].ratio:.3f} times with {case.weights}'s weights")
    return found


def verdict(summary):
    target = f"Target: beside {TARGETS[0]} pods, p99 within {TARGET_RATIO} times alone, at {TARGET_NODE:.0%} node CPU."
    lines = [f"- {SERVICES[name]}: {'; '.join(faults(rows)) or 'met'}." for name, rows in summary.items()]
    return "\n".join([target, "", *lines])


def _percentile(window, rank):
    """In milliseconds."""
    return quantiles(window["microseconds"], n=100)[rank - 1] / 1000


def _rank(case):
    return _ORDER.index(case.neighbour), case.pods, case.cut, case.may_sleep, case.weights
