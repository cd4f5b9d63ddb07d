"""The services, their neighbours, and the order in which they are measured."""

import random
from dataclasses import dataclass

REQUESTS = 1000  # In a window, so that its p99 rests on ten of them.
PODS = 4  # Of each kind, on each node.


@dataclass(frozen=True)
class Service:
    """A service's pod and its load."""

    qos: str
    millicores: int
    cost: float  # CPU seconds for a request.
    rate: int  # Requests a second.

    def __str__(self):
        return f"{self.qos} {self.millicores}m at {self.cost * self.rate:.0%}"


@dataclass(frozen=True)
class Case:
    """What shares the core with a service for one window."""

    neighbour: str  # `alone`, or the kind of pod: `ordinary`, `capped` or `yielding`.
    pods: int = 0
    weights: str = "v2"
    cut: int = 0  # Each pod's limit in millicores, as if coloc had throttled it.
    may_sleep: bool = False  # The core halts when it is idle.

    def __str__(self):
        if not self.pods:
            return "alone, core may sleep" if self.may_sleep else "alone (control)"
        return f"{self.pods} {self.neighbour}" + (f", cut to {self.cut}m" if self.cut else "")


# A Guaranteed service uses at most half of its limit, so that its own quota does not make its tail.
SERVICES = {
    "small-burstable": Service("Burstable", 250, 0.00025, 500),
    "large-burstable": Service("Burstable", 600, 0.0005, 500),
    "busy-burstable": Service("Burstable", 600, 0.0005, 1400),
    "small-guaranteed": Service("Guaranteed", 250, 0.00025, 500),
    "large-guaranteed": Service("Guaranteed", 600, 0.0005, 500),
}
# One service under a growing load, to find where yielding pods begin to cost it. These run only when they are named.
LOADS = {f"load-{percent}": Service("Burstable", 600, 0.0005, 20 * percent) for percent in range(30, 80, 10)}
BY_DEFAULT = list(SERVICES)
SERVICES |= LOADS

CONTROL, ORDINARY, CAPPED = Case("alone"), Case("ordinary", PODS), Case("capped", PODS)
YIELDING, YIELDING_V1 = Case("yielding", PODS), Case("yielding", PODS, "v1")
TARGETS = (YIELDING, YIELDING_V1)
_CAPPED_V1, _ONE_CAPPED, _CUT = Case("capped", PODS, "v1"), Case("capped", 1), Case("capped", PODS, cut=50)
_MORE = {
    "small-burstable": [_ONE_CAPPED, _CAPPED_V1, YIELDING_V1],
    "large-burstable": [Case("alone", may_sleep=True), Case("ordinary", 1), _ONE_CAPPED, _CUT, Case("yielding", 1)],
    "busy-burstable": [_CUT, YIELDING_V1],
    "large-guaranteed": [_ONE_CAPPED, _CAPPED_V1, YIELDING_V1],
}
# The control and the target must resolve a tenth. The other cases get by on one round in this many.
_TURNS = 3


def cases(name):
    if name in LOADS:
        return [CONTROL, ORDINARY, YIELDING]
    return [CONTROL, ORDINARY, CAPPED, YIELDING, *_MORE.get(name, [])]


def due(name, round_):
    """A round's cases for a service, shuffled. None stands for the baseline, which is near the middle."""
    always = [case for case in cases(name) if case in (CONTROL, *TARGETS)]
    in_turn = [case for case in cases(name) if case not in always]
    chosen = always + in_turn[round_ % _TURNS :: _TURNS]
    random.shuffle(chosen)
    chosen.insert((len(chosen) + random.randrange(2)) // 2, None)
    return chosen
