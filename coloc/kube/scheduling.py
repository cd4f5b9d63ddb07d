"""The scheduler's hard rules, so that nothing is evicted for a pod that could not take the room."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from coloc.kube.objects import Json, Node, Pod, Taint
from coloc.kube.selectors import Requirement

NodeSelectorTerms = list[Json]  # Node selector terms. A node has to match one of them, if there are any.

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


def node_terms(spec: Json) -> NodeSelectorTerms:
    return list(spec.get("affinity", {}).get("nodeAffinity", {}).get(REQUIRED, {}).get("nodeSelectorTerms", ()))


def volume_terms(volume: Json) -> NodeSelectorTerms:
    return list(volume["spec"].get("nodeAffinity", {}).get("required", {}).get("nodeSelectorTerms", ()))


def obstacle(node: Node, spec: Json, volumes: Sequence[NodeSelectorTerms]) -> str:
    """What rules the node out, however much room it has. Room is for the scheduler to judge."""
    if not node.ready:
        return "is not Ready"
    cordon = [Taint("node.kubernetes.io/unschedulable", "NoSchedule")] if node.spec.unschedulable else []
    for taint in (*cordon, *node.spec.taints):
        if taint.effect != "PreferNoSchedule" and not any(_tolerates(t, taint) for t in spec.get("tolerations", ())):
            return "is cordoned" if taint in cordon else f"has the taint {taint.key}"
    if not spec.get("nodeSelector", {}).items() <= node.labels.items() or not _matches(node, node_terms(spec)):
        return "does not match the pod's node selector or affinity"
    if not all(_matches(node, terms) for terms in volumes):
        return "cannot reach the pod's volumes"
    for rule in hard_spread(spec):
        if rule["topologyKey"] not in node.labels:
            return f"lacks the label {rule['topologyKey']}"
    return ""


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


def _matches(node: Node, terms: NodeSelectorTerms) -> bool:
    facts = {**node.labels, "metadata.name": node.name}
    return not terms or any(
        all(_holds(rule, facts) for part in ("matchExpressions", "matchFields") for rule in term.get(part, ()))
        for term in terms
    )


def _holds(rule: Json, facts: Mapping[str, str]) -> bool:
    if rule["operator"] in ("Gt", "Lt"):
        try:
            difference = int(facts[rule["key"]]) - int(rule["values"][0])
        except (KeyError, ValueError, IndexError):
            return False
        return difference > 0 if rule["operator"] == "Gt" else difference < 0
    return Requirement(rule["key"], rule["operator"], tuple(rule.get("values", ()))).matches(facts)
