"""The scheduler's hard rules, as far as they depend on the node alone. `fit` adds those about other pods."""

import itertools
import math
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

import msgspec

from coloc.kube.objects import Node, NodeRequirement, NodeSelectorTerm, PodSpec, Taint, Toleration
from coloc.kube.selectors import Requirement
from coloc.names import LENDING

NodeSelectorTerms = tuple[NodeSelectorTerm, ...]  # A node has to match one of them, if there are any.

CORDON = Taint("node.kubernetes.io/unschedulable", "NoSchedule")
_FEW_TERMS = 16


class Rule(Enum):
    """Each value follows a node's name in a sentence."""

    NOT_READY = "is not Ready"
    CORDON = "is cordoned"
    TAINT = "has the taint {}"
    SELECTOR = "does not match the pod's node selector or affinity"
    VOLUMES = "cannot reach the pod's volumes"
    TOPOLOGY = "lacks the label {}"


class Obstacle(NamedTuple):
    rule: Rule
    key: str = ""  # Of the taint or the label.

    def __str__(self) -> str:
        return self.rule.value.format(self.key)


class Constraints(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    """What a pod demands of a node. It is equal for pods that can use the same nodes, so answers are remembered by it.

    Preferences are left out. They rule out no node, and fallback gives each pod its own.
    """

    node_selector: frozenset[tuple[str, str]] = frozenset()
    terms: NodeSelectorTerms = ()
    tolerations: tuple[Toleration, ...] = ()
    topologies: tuple[str, ...] = ()  # A node must have the label of each hard spread.
    volumes: tuple[NodeSelectorTerms, ...] = ()  # The node affinity of each.
    node_name: str = ""

    @classmethod
    def of(cls, spec: PodSpec, volumes: Iterable[NodeSelectorTerms] = (), *, node_name: str = "") -> "Constraints":
        """Without the spread that keeps a batch pod off closed nodes: a node is closed only for now."""
        return cls(
            node_selector=frozenset(spec.node_selector.items()),
            terms=spec.node_terms,
            tolerations=spec.tolerations,
            topologies=tuple(each.topology_key for each in spec.hard_spreads if each.topology_key != LENDING),
            volumes=tuple(volumes),
            node_name=node_name,
        )

    def obstacle(self, node: Node) -> Obstacle | None:
        """What rules the node out, whichever pods are on it."""
        if not node.ready:
            return Obstacle(Rule.NOT_READY)
        if node.spec.unschedulable and self.untolerated([CORDON]):
            return Obstacle(Rule.CORDON)
        if taints := self.untolerated(node.spec.taints):
            return Obstacle(Rule.TAINT, taints[0].key)
        return self.mismatch(node)

    def mismatch(self, node: Node) -> Obstacle | None:
        """What rules the node out by its name and labels alone."""
        if not self.selects(node):
            return Obstacle(Rule.SELECTOR)
        if not all(matches(node, terms) for terms in self.volumes):
            return Obstacle(Rule.VOLUMES)
        for topology in self.topologies:
            if topology not in node.labels:
                return Obstacle(Rule.TOPOLOGY, topology)
        return None

    def selects(self, node: Node) -> bool:
        if self.node_name not in ("", node.name):
            return False
        return all(node.labels.get(key) == value for key, value in self.node_selector) and matches(node, self.terms)

    def untolerated(self, taints: Iterable[Taint]) -> list[Taint]:
        hard = [taint for taint in taints if taint.effect != "PreferNoSchedule"]
        # By key and value, since a pod may have hundreds. Without a value if its operator asks for no equal one.
        filed: dict[tuple[str, str | None], set[Toleration]] = {}
        for each in self.tolerations if hard else ():
            filed.setdefault((each.key, each.value if each.operator in ("", "Equal") else None), set()).add(each)

        def is_tolerated(taint: Taint) -> bool:
            places = (taint.key, taint.value), (taint.key, None), ("", None)
            return any(_tolerates(each, taint) for place in places for each in filed.get(place, ()))

        return [taint for taint in hard if not is_tolerated(taint)]


def matches(node: Node, terms: NodeSelectorTerms) -> bool:
    if not terms:
        return True
    fields = {"metadata.name": node.name}
    return any(
        (term.match_expressions or term.match_fields)  # An empty term matches no node.
        and all(_holds(rule, node.labels) for rule in term.match_expressions)
        and all(_holds(rule, fields) for rule in term.match_fields)
        for term in terms
    )


def intersection(selectors: Sequence[NodeSelectorTerms], nodes: Iterable[Node]) -> NodeSelectorTerms:
    """One selector for the nodes that match all of these.

    A node must match one term of each, so each combination of terms becomes one term. Their number grows exponentially.
    Where they are many, only one is kept for each of `nodes` that matches. It also admits any new node like that one.
    """
    selectors = [terms for terms in selectors if terms]
    sizes = [len(terms) for terms in selectors]
    if math.prod(sizes) <= max([_FEW_TERMS, *sizes]):
        return tuple(_merged(combination) for combination in itertools.product(*selectors))
    kept: dict[NodeSelectorTerm, None] = {}
    for node in nodes:
        matching = [[term for term in terms if matches(node, (term,))] for terms in selectors]
        if all(matching):
            kept[_merged([terms[0] for terms in matching])] = None
    # With no term at all, a selector would admit every node.
    return tuple(kept) or (_merged([terms[0] for terms in selectors]),)


def _merged(terms: Sequence[NodeSelectorTerm]) -> NodeSelectorTerm:
    return NodeSelectorTerm(
        match_expressions=tuple(rule for term in terms for rule in term.match_expressions),
        match_fields=tuple(rule for term in terms for rule in term.match_fields),
    )


def _tolerates(toleration: Toleration, taint: Taint) -> bool:
    if toleration.effect not in ("", taint.effect):
        return False
    if toleration.operator in ("Gt", "Lt"):
        return _compares(taint.value, toleration.operator, toleration.value)
    return toleration.operator == "Exists" or toleration.value == taint.value


def _holds(rule: NodeRequirement, labels: Mapping[str, str]) -> bool:
    if rule.operator in ("Gt", "Lt"):
        return len(rule.values) == 1 and _compares(labels.get(rule.key, ""), rule.operator, rule.values[0])
    return Requirement(rule.key, rule.operator, rule.values).matches(labels)  # type: ignore[arg-type]


def _compares(value: str, operator: str, bound: str) -> bool:
    left, right = as_number(value), as_number(bound)
    return left is not None and right is not None and (left > right if operator == "Gt" else left < right)


def as_number(text: str) -> int | None:
    try:
        return int(text)
    except ValueError:
        return None
