"""The scheduler's hard rules, as far as they depend on the node alone. `placement` adds the rest."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import replace

from coloc.kube.objects import Json, Node, Part, Pod, Taint
from coloc.kube.selectors import Requirement, Selector

NodeSelectorTerms = list[Json]  # Node selector terms. A node has to match one of them, if there are any.

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
_FEW_TERMS = 16


def node_terms(spec: Json) -> NodeSelectorTerms:
    return list(spec.get("affinity", {}).get("nodeAffinity", {}).get(REQUIRED, {}).get("nodeSelectorTerms", ()))


def volume_terms(volume: Json) -> NodeSelectorTerms:
    return list(volume["spec"].get("nodeAffinity", {}).get("required", {}).get("nodeSelectorTerms", ()))


def intersection(selectors: Sequence[NodeSelectorTerms], nodes: Iterable[Node]) -> NodeSelectorTerms:
    """One selector for the nodes that match all of these.

    A node must match one term of each, so each combination of terms becomes one term. Their number grows exponentially.
    Where they are many, only one is kept for each of `nodes` that matches. It also admits any new node like that one.
    """
    selectors = [terms for terms in selectors if terms]
    sizes = [len(terms) for terms in selectors]
    if math.prod(sizes) <= max([_FEW_TERMS, *sizes]):
        return [_merged(combination) for combination in itertools.product(*selectors)]
    kept = {}
    for node in nodes:
        combination = [next((term for term in terms if _matches(node, [term])), {}) for terms in selectors]
        if all(combination):
            kept[repr(combination)] = _merged(combination)
    # With no term at all, a selector would admit every node.
    return list(kept.values()) or [_merged([terms[0] for terms in selectors])]


def obstacle(node: Node, spec: Json, volumes: Sequence[NodeSelectorTerms]) -> str:
    """What rules the node out, whichever pods are on it."""
    if not node.ready:
        return "is not Ready"
    cordon = [Taint("node.kubernetes.io/unschedulable", "NoSchedule")] if node.spec.unschedulable else []
    if taint := untolerated((*cordon, *node.spec.taints), spec):
        return "is cordoned" if taint in cordon else f"has the taint {taint.key}"
    if not is_selected(node, spec):
        return "does not match the pod's node selector or affinity"
    if not all(_matches(node, terms) for terms in volumes):
        return "cannot reach the pod's volumes"
    for rule in hard_spread(spec):
        if rule["topologyKey"] not in node.labels:
            return f"lacks the label {rule['topologyKey']}"
    return ""


def untolerated(taints: Iterable[Taint], spec: Json) -> Taint | None:
    for taint in taints:
        if taint.effect != "PreferNoSchedule" and not any(_tolerates(t, taint) for t in spec.get("tolerations", ())):
            return taint
    return None


def is_selected(node: Node, spec: Json) -> bool:
    return bool(spec.get("nodeSelector", {}).items() <= node.labels.items()) and _matches(node, node_terms(spec))


def with_host_ports(spec: Json) -> Json:
    """On the host's network every port is a host port. The API server fills that in for a pod, but not a template."""
    if not spec.get("hostNetwork"):
        return spec

    def filled(container: Json) -> Json:
        ports = [port | {"hostPort": port.get("containerPort", 0)} for port in container.get("ports", ())]
        return container | {"ports": ports}

    return spec | {group: [filled(each) for each in spec.get(group, ())] for group in ("containers", "initContainers")}


def constraints(pod: Pod) -> str:
    """What it says of the nodes that it can use, as text that is equal for pods that say the same."""
    spec = pod.spec
    said = {"nodeSelector": dict(spec.node_selector), "tolerations": spec.tolerations}
    said["affinity"] = {"nodeAffinity": (spec.affinity or {}).get("nodeAffinity", {})}
    return msgspec.json.encode(said, order="sorted").decode()


def ruled_out(nodes: Iterable[Node], constraints: str) -> frozenset[str]:
    spec = msgspec.json.decode(constraints or "{}")
    return frozenset(node.name for node in nodes if obstacle(node, spec, ()))


def hard_spread(spec: Json) -> list[Json]:
    return [rule for rule in spec.get("topologySpreadConstraints", ()) if rule["whenUnsatisfiable"] == "DoNotSchedule"]


def required(spec: Json, side: str) -> list[Json]:
    return list(spec.get("affinity", {}).get(side, {}).get(REQUIRED, ()))


def _tolerates(toleration: Json, taint: Taint) -> bool:
    return (
        toleration.get("effect", "") in ("", taint.effect)
        and toleration.get("key", "") in ("", taint.key)
        and (toleration.get("operator", "Equal") != "Equal" or toleration.get("value", "") == taint.value)
    )


def _merged(terms: Sequence[Json]) -> Json:
    merged = {}
    for part in ("matchExpressions", "matchFields"):
        if rules := [rule for term in terms for rule in term.get(part, ())]:
            merged[part] = rules
    return merged


def _matches(node: Node, terms: NodeSelectorTerms) -> bool:
    facts = {**node.labels, "metadata.name": node.name}
    for term in terms:
        rules = [*term.get("matchExpressions", ()), *term.get("matchFields", ())]
        if rules and all(_holds(rule, facts) for rule in rules):  # An empty term matches no node.
            return True
    return not terms


def _holds(rule: Json, facts: Mapping[str, str]) -> bool:
    if rule["operator"] in ("Gt", "Lt"):
        try:
            difference = int(facts[rule["key"]]) - int(rule["values"][0])
        except (KeyError, ValueError, IndexError):
            return False
        return difference > 0 if rule["operator"] == "Gt" else difference < 0
    return Requirement(rule["key"], rule["operator"], tuple(rule.get("values", ()))).matches(facts)


# Pod affinity terms and spread constraints, and the pods that they select.


NamespaceLabels = Callable[[str], Mapping[str, str]]


class PodTerm(Part, frozen=True):
    """A pod affinity term or a spread constraint."""

    topology_key: str
    label_selector: Selector | None = None
    namespaces: tuple[str, ...] = ()
    namespace_selector: Selector | None = None
    match_label_keys: tuple[str, ...] = ()
    mismatch_label_keys: tuple[str, ...] = ()
    max_skew: int = 1
    min_domains: int = 1
    node_affinity_policy: str = "Honor"
    node_taints_policy: str = "Ignore"

    def selects(self, labels: Mapping[str, str]) -> bool:
        return self.label_selector is not None and self.label_selector.matches(labels)

    def covers(self, namespace: str, labels_of: NamespaceLabels) -> bool:
        selector = self.namespace_selector
        return namespace in self.namespaces or (selector is not None and selector.matches(labels_of(namespace)))


def parse(rules: Iterable[Json], namespace: str, labels: Mapping[str, str] | None = None) -> list[PodTerm]:
    """The rules of a pod in this namespace. Give `labels` unless the API server has merged `matchLabelKeys` already."""
    return [_resolved(msgspec.convert(rule, PodTerm), namespace, labels or {}) for rule in rules]


def _resolved(term: PodTerm, namespace: str, labels: Mapping[str, str]) -> PodTerm:
    if not term.namespaces and term.namespace_selector is None:
        term = replace(term, namespaces=(namespace,))
    added = [Requirement(key, "In", (labels[key],)) for key in term.match_label_keys if key in labels]
    added += [Requirement(key, "NotIn", (labels[key],)) for key in term.mismatch_label_keys if key in labels]
    if not added or (selector := term.label_selector) is None:
        return term
    return replace(term, label_selector=replace(selector, match_expressions=(*selector.match_expressions, *added)))
