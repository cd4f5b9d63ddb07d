"""What has to change for a saving to come about, and what the nodes cost."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import NamedTuple

from msgspec import structs

from coloc.estimate.candidates import ACCELERATOR, BatchCandidate
from coloc.estimate.period import Machine, Period
from coloc.estimate.saving import NodeSaving, saving
from coloc.estimate.workloads import Origin
from coloc.kube.nodes import Pool
from coloc.kube.objects import NodeSelectorTerm, Taint, Toleration
from coloc.kube.quantity import amount
from coloc.kube.scheduling import Constraints, matches
from coloc.names import BATCH

HOURS_A_MONTH = 730
SPOT = "spot"
# An image, a disk or the cluster itself depends on these, so the plan leaves their selectors and taints alone.
_NEEDED = (
    "kubernetes.io/",
    "beta.kubernetes.io/",
    "topology.",
    "failure-domain.",
    "sandbox.gke.io/",
    "node-role.",
    "CriticalAddonsOnly",
)


class Price(NamedTuple):
    """Of a core and of a GiB, for an hour."""

    cpu: float = 0
    memory: float = 0


Prices = Mapping[str, Price]  # By a pool's name, or SPOT. The one for all other nodes has no name.


def price_of(machine: Machine, prices: Prices) -> Price | None:
    """A node that has gone from an unknown pool gets the lowest, which promises least."""
    if machine.group.pool is None:
        return min(prices.values())
    return prices.get(SPOT if machine.is_spot and SPOT in prices else machine.group.pool.value, prices.get(""))


def monthly(period: Period, shares: Mapping[str, float], prices: Prices) -> float:
    """Of these nodes, each for its share of the time."""
    total = 0.0
    for name, share in shares.items():
        machine = period.machines[name]
        price = price_of(machine, prices) or Price()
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
    pins: Mapping[Origin, Pins]
    found_pins: Mapping[Origin, Pins]  # Also those that it would not pay to remove.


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

    lent: Counter[str] = Counter()
    for each in (each for states in period.steps for each in states if any(each.staying) and min(each.spare) > 0):
        lent[each.name] += int(each.spare[1])
    lenders = [machine for name in sorted(lent) if not _has_devices(machine := period.machines[name])]
    # A taint is there for a reason, so the plan opens only the nodes that are most worth it.
    behind: Counter[frozenset[Taint]] = Counter()
    for machine in lenders:
        behind[machine.group.taints] += lent[machine.node.name] * bool(machine.group.taints)
    candidates = [_as_it_ran(each, period, lenders) if each.has_gone else each for each in candidates]
    first = best = saving(period, candidates, weight)
    chosen, pins = candidates, dict[Origin, Pins]()
    for opened in (frozenset[Taint](), *(taints for taints, _ in behind.most_common(1))):
        of = cache(partial(_pins, lenders, opened))
        movable = (each for each in candidates if not each.has_volume("hostPath"))
        found = {each.origin: of(frozenset(shape.constraints for shape in each.shapes)) for each in movable}
        found = {origin: each for origin, each in found.items() if any(each)}
        found = {origin: each for origin, each in found.items() if origin in first.misfits} or found
        if found and found != pins:
            freer = [_unpinned(each, found.get(each.origin, Pins())) for each in candidates]
            if (tried := saving(period, freer, weight)).count > best.count:
                best, chosen, pins = tried, freer, found
    known = saving(period, chosen, lambda each: each.share or 0) if is_instant else best
    needed = {origin: each for origin, each in pins.items() if origin in best.freeing}
    return Plan(first, best, known, needed, {origin: found[origin] for origin in found.keys() & first.misfits} | needed)


def _as_it_ran(candidate: BatchCandidate, period: Period, lenders: Iterable[Machine]) -> BatchCandidate:
    """Its pods have gone. If they all ran in one pool, they may well be pinned there, and the plan must say so."""
    groups = {period.machines[name].group for name in candidate.nodes if name in period.machines}
    pools = {group.pool for group in groups if group.pool}
    others = sorted({each.group.pool for each in lenders if each.group.pool} - pools)
    label, value = min(pools, default=Pool())
    key = label or next((pool.label for pool in others if pool.label), "")
    selector = frozenset({(key, value)} if key and others and len(pools) <= 1 else ())
    tolerations = tuple(Toleration(taint.key, "Exists") for group in groups for taint in group.taints)
    constraints = Constraints(node_selector=selector, tolerations=tolerations)
    return replace(candidate, shapes=[replace(each, constraints=constraints) for each in candidate.shapes])


def _has_devices(machine: Machine) -> bool:
    return any(ACCELERATOR.search(name) for name in machine.node.status.allocatable)


def _pins(lenders: Iterable[Machine], opened: frozenset[Taint], every: Iterable[Constraints]) -> Pins:
    selectors, taints = set(), set()
    for machine in lenders:
        for constraints in every:
            barring = {taint.key for taint in constraints.untolerated(machine.group.taints)}
            if barring and (machine.group.taints != opened or any(key.startswith(_NEEDED) for key in barring)):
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
