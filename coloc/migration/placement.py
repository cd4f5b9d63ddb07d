"""Where the new copy may go: the pin on a replacement, and the placeholder that reserves a node for it."""

import copy
from collections.abc import Iterable, Mapping, Sequence

from coloc.kube.objects import Json, Node
from coloc.kube.placement import Domain
from coloc.kube.platforms import OPENSHIFT_SCC
from coloc.kube.scheduling import REQUIRED, NodeSelectorTerms, hard_spread, intersection, node_terms, required
from coloc.migration import pod_patches
from coloc.migration.model import MARK, Migration, Role
from coloc.migration.pod_patches import WholePod
from coloc.names import CLASS

# The fields that decide where a pod fits, and which quotas count it.
_COPIED = ("nodeSelector", "tolerations", "priorityClassName", "runtimeClassName", "schedulerName", "resources")
_RESTRICTED = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
_LOCKED_DOWN = {"allowPrivilegeEscalation": False, "readOnlyRootFilesystem": True, "capabilities": {"drop": ["ALL"]}}


def pinned(
    spec: Json,
    source_node: str,
    target_node: str,
    volumes: Sequence[NodeSelectorTerms] = (),
    nodes: Iterable[Node] = (),
) -> Json:
    """Node affinity that narrows the pod's own. It only adds to each term, which is all that a gated pod allows."""
    operator, node = ("In", target_node) if target_node else ("NotIn", source_node)
    pin = [{"matchFields": [{"key": "metadata.name", "operator": operator, "values": [node]}]}]
    terms = intersection([node_terms(spec), *volumes, pin], nodes)
    return {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": terms}}}


def unpinned(spec: Json) -> Json:
    """Without the pin of an earlier move, which the owner's next pod will not have."""
    if not any("matchFields" in term for term in node_terms(spec)):
        return spec
    terms = [{"matchExpressions": rules} for term in node_terms(spec) if (rules := term.get("matchExpressions"))]
    nodes = {REQUIRED: {"nodeSelectorTerms": terms}} if terms else {}
    return spec | {"affinity": spec["affinity"] | {"nodeAffinity": nodes}}


def outside(domains: Iterable[Domain]) -> NodeSelectorTerms:
    """The nodes in none of these."""
    values: dict[str, list[str]] = {}
    for key, value in sorted(domains):
        values.setdefault(key, []).append(value)
    rules = [{"key": key, "operator": "NotIn", "values": each} for key, each in values.items()]
    return [{"matchExpressions": rules}] if rules else []


def placeholder(
    migration: Migration, target: WholePod, volumes: Sequence[NodeSelectorTerms], nodes: Iterable[Node], image: str
) -> Json:
    """A pod that the scheduler takes for the target. It has none of its labels, volumes or credentials."""
    like, labels = target.spec, target.pod.labels
    affinity = pinned(like, migration.status.source.node, migration.spec.target_node, volumes, nodes)
    if rules := required(like, "podAffinity"):
        affinity["podAffinity"] = {REQUIRED: [_rule(rule, labels) for rule in rules]}
    if rules := required(like, "podAntiAffinity"):
        affinity["podAntiAffinity"] = {REQUIRED: [_rule(rule, labels, migration.uid) for rule in rules]}
    spec = {field: like[field] for field in _COPIED if field in like} | {
        "affinity": affinity,
        "topologySpreadConstraints": [_rule(rule, labels, migration.uid) for rule in hard_spread(like)],
        # OpenShift assigns a UID, and refuses any other.
        "securityContext": _RESTRICTED | ({} if OPENSHIFT_SCC in target.pod.annotations else {"runAsUser": 65535}),
        "automountServiceAccountToken": False,
        "enableServiceLinks": False,
        "terminationGracePeriodSeconds": 0,
    }
    if "activeDeadlineSeconds" in like:  # It decides the Terminating scope, but must not end the placeholder.
        spec["activeDeadlineSeconds"] = 2**31 - 1
    # Container by container, since a LimitRange judges each. It only has to be bound, and need never start.
    for group in ("initContainers", "containers"):
        spec[group] = [_idle(container, image) for container in like.get(group, ())]
    metadata = pod_patches.marked(migration.uid, Role.PLACEHOLDER)
    metadata["labels"] |= {CLASS: "service", "sidecar.istio.io/inject": "false"}
    metadata["annotations"] |= {"linkerd.io/inject": "disabled"}
    metadata |= {"name": migration.stem, "ownerReferences": [migration.as_owner | {"controller": True}]}
    return {"metadata": metadata, "spec": spec}


def _idle(container: Json, image: str) -> Json:
    ports = [port for port in container.get("ports", ()) if port.get("hostPort")]
    kept = {field: container[field] for field in ("name", "resources", "restartPolicy") if field in container}
    return kept | {"image": image, "imagePullPolicy": "IfNotPresent", "ports": ports, "securityContext": _LOCKED_DOWN}


def _rule(rule: Json, labels: Mapping[str, str], leaving: str = "") -> Json:
    """The rule as it reads for a pod with these labels, blind to the source, which will have left."""
    rule = copy.deepcopy(rule)
    added = [
        {"key": key, "operator": operator, "values": [labels[key]]}
        for field, operator in (("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn"))
        for key in rule.pop(field, ())
        if key in labels
    ]
    if leaving:
        added.append({"key": MARK, "operator": "NotIn", "values": [leaving]})
    if "labelSelector" in rule:
        rule["labelSelector"].setdefault("matchExpressions", []).extend(added)
    return rule
