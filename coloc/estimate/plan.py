"""What has to change for a saving to come about, and what the nodes cost."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from msgspec import structs

from coloc.estimate.candidates import ACCELERATOR, BatchCandidate
from coloc.estimate.period import Machine, Period
from coloc.estimate.saving import NodeSaving, saving
from coloc.estimate.workloads import Origin
from coloc.kube.objects import NodeSelectorTerm, Toleration
from coloc.kube.quantity import amount
from coloc.kube.scheduling import Constraints, matches
from coloc.names import BATCH

HOURS_A_MONTH = 730
SPOT = "spot"
_SPOT_LABELS = {
    ("karpenter.sh/capacity-type", "spot"),
    ("eks.amazonaws.com/capacityType", "SPOT"),
    ("cloud.google.com/gke-spot", "true"),
    ("cloud.google.com/gke-preemptible", "true"),
    ("kubernetes.azure.com/scalesetpriority", "spot"),
}
# An image, a volume or the cluster itself depends on these, so the plan leaves their selectors and taints alone.
_NEEDED = ("kubernetes.io/arch", "kubernetes.io/os", "topology.", "node-role.kubernetes.io/", "CriticalAddonsOnly")


class Price(NamedTuple):
    """Of a core and of a GiB, for an hour."""

    cpu: float = 0
    memory: float = 0


Prices = Mapping[str, Price]  # By a pool's name, or SPOT. The one for all other nodes has no name.


def is_spot(machine: Machine) -> bool:
    return not _SPOT_LABELS.isdisjoint(machine.node.labels.items())


def price_of(machine: Machine, prices: Prices) -> Price | None:
    names = (SPOT if is_spot(machine) else None, (machine.group.pool and machine.group.pool.value) or None, "")
    return next((prices[name] for name in names if name is not None and name in prices), None)


def monthly(period: Period, shares: Mapping[str, float], prices: Prices) -> float:
    """Of these nodes, each for its share of the time. One that has gone from an unknown pool gets the lowest price."""
    total = 0.0
    for name, share in shares.items():
        machine = period.machines[name]
        price = price_of(machine, prices) or min(prices.values())
        cpu, memory = (amount(r, machine.node.status.capacity.get(r, "0")) for r in BATCH)
        total += share * (cpu / 1000 * price.cpu + memory / 2**30 * price.memory)
    return round(HOURS_A_MONTH * total, 2)


def presence(period: Period) -> dict[str, float]:
    """For what share of the period each node was there."""
    steps = Counter(state.name for states in period.steps for state in states)
    return {name: number / len(period.steps) for name, number in steps.items()}


class Pins(NamedTuple):
    """What keeps a candidate from nodes that lend."""

    selectors: tuple[str, ...] = ()  # Label keys.
    taints: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Plan:
    as_it_is: NodeSaving  # With each candidate's selectors and tolerations as they are.
    whole: NodeSaving  # Without the `pins`. At an instant, this takes all work to run all the time.
    known: NodeSaving  # The same, of the work that is known to run, and for as long as it does.
    pins: Mapping[Origin, Pins] = field(default_factory=dict)
    found_pins: Mapping[Origin, Pins] = field(default_factory=dict)  # Also those that it would not pay to remove.


@dataclass(frozen=True, slots=True)
class Forecast:
    """A plan, and the period that it is for."""

    period: Period
    plan: Plan
    prices: Prices
    over: str  # The length of the history. Empty for an instant.


def plan(period: Period, candidates: Sequence[BatchCandidate], *, is_instant: bool) -> Plan:
    """A selector is dropped only if more nodes go for it, and a taint is tolerated only if yet more do."""

    def weight(candidate: BatchCandidate) -> float:
        return is_instant or bool(candidate.share)

    lending = {each.name for states in period.steps for each in states if any(each.staying) and min(each.spare) > 0}
    lenders = [machine for name in sorted(lending) if not _has_devices(machine := period.machines[name])]
    first = best = saving(period, candidates, weight)
    chosen, pins = candidates, dict[Origin, Pins]()
    for with_taints in (False, True):
        found = {each.origin: _pins(each, lenders, with_taints) for each in candidates}
        found = {origin: each for origin, each in found.items() if any(each)}
        found = {origin: each for origin, each in found.items() if origin in first.misfits} or found
        if found and found != pins:
            freer = [_unpinned(each, found.get(each.origin, Pins())) for each in candidates]
            if (tried := saving(period, freer, weight)).count > best.count:
                best, chosen, pins = tried, freer, found
    known = saving(period, chosen, lambda each: each.share or 0) if is_instant else best
    return Plan(first, best, known, pins, {origin: found[origin] for origin in found.keys() & first.misfits} | pins)


def _has_devices(machine: Machine) -> bool:
    return any(ACCELERATOR.search(name) for name in machine.node.status.allocatable)


def _pins(candidate: BatchCandidate, lenders: Iterable[Machine], with_taints: bool) -> Pins:
    selectors, taints = set(), set()
    every = {shape.constraints for shape in candidate.shapes}
    for machine in lenders:
        for constraints in every:
            barring = {taint.key for taint in constraints.untolerated(machine.group.taints)}
            if barring and (not with_taints or any(key.startswith(_NEEDED) for key in barring)):
                continue
            taints |= barring
            selectors |= {key for key, value in constraints.node_selector if machine.node.labels.get(key) != value}
            if not matches(machine.node, constraints.terms):
                rules = (rule for term in constraints.terms for rule in term.match_expressions)
                selectors |= {rule.key for rule in rules if not matches(machine.node, (NodeSelectorTerm((rule,)),))}
    return Pins(tuple(sorted(key for key in selectors if not key.startswith(_NEEDED))), tuple(sorted(taints)))


def _unpinned(candidate: BatchCandidate, pins: Pins) -> BatchCandidate:
    def loosened(old: Constraints) -> Constraints:
        terms = [
            structs.replace(
                term, match_expressions=tuple(r for r in term.match_expressions if r.key not in pins.selectors)
            )
            for term in old.terms
        ]
        return structs.replace(
            old,
            node_selector=frozenset(each for each in old.node_selector if each[0] not in pins.selectors),
            terms=tuple(terms) if all(term.match_expressions or term.match_fields for term in terms) else (),
            tolerations=(*old.tolerations, *(Toleration(key=key, operator="Exists") for key in pins.taints)),
        )

    return replace(
        candidate, shapes=[replace(each, constraints=loosened(each.constraints)) for each in candidate.shapes]
    )
