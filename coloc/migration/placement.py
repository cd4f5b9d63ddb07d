"""What the new copy will be, and where it may go. Nothing is evicted before that is known.

The copy is predicted from the owner's template, and by a dry run: LimitRanges and injected sidecars can make it larger
than the source, and a new policy can forbid it. Unlike an Event, that answer cannot be forged, and it comes before
anything is touched. The copy is then pinned away from the source's node, and a placeholder may reserve a node for it.
"""

import copy
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import msgspec
from msgspec import structs

from coloc.kube import resourcequota
from coloc.kube.fit import Cluster, Domain, Fit, Placement
from coloc.kube.nodes import OPENSHIFT_SCC
from coloc.kube.objects import (
    REQUIRED,
    Affinity,
    Json,
    Metadata,
    Node,
    NodeAffinity,
    NodeRequirement,
    NodeSelector,
    NodeSelectorTerm,
    Pod,
    PodSpec,
    PodTerm,
    ResourceQuota,
    to_json,
)
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.pods import HASH
from coloc.kube.scheduling import NodeSelectorTerms, intersection
from coloc.kube.storage import VolumeClaim
from coloc.migration import api
from coloc.migration.api import DETACHED, MARK, ROLE, Impossible, Migration, Role, Strategy, WholePod
from coloc.migration.kubevirt import Instance
from coloc.names import CLASS, FALLBACK

# Set on a pod after its creation, or by admission, which refuses a value that has since become wrong.
_ACQUIRED = ("nodeName", "ephemeralContainers", "priority", "preemptionPolicy", "overhead", "schedulingGates")
# Admission adds to what the template says of these.
_AS_ADMITTED = ("tolerations", "topology_spread_constraints", "containers", "init_containers", "resources", "overhead")
# The fields that decide where a pod fits, and which quotas count it.
_COPIED = ("nodeSelector", "tolerations", "priorityClassName", "runtimeClassName", "schedulerName", "resources")
_RESTRICTED = {"runAsNonRoot": True, "seccompProfile": {"type": "RuntimeDefault"}}
_LOCKED_DOWN = {"allowPrivilegeEscalation": False, "readOnlyRootFilesystem": True, "capabilities": {"drop": ["ALL"]}}


@dataclass(frozen=True, slots=True)
class MigrationInputs:
    """The source pod, with its owners and the objects that constrain its move."""

    source: WholePod
    quotas: Sequence[ResourceQuota] = ()
    instance: Instance | None = None
    attachments: Sequence[Pod] = ()
    owner: Json | None = None  # None for a kind that coloc does not know.
    deployment: Json | None = None
    budgets: Sequence[DisruptionBudget] = ()
    services: Sequence[str] = ()  # Those that select the source by its pod-template-hash.
    claims: Sequence[VolumeClaim] = ()
    volumes: Sequence[NodeSelectorTerms] = ()
    state_claim: VolumeClaim | None = None  # A VM's, if its target needs one of its own.


@dataclass(frozen=True, slots=True)
class DryRunResult:
    """The admitted pod or a quota's refusal. Neither, if the caller may not create pods or a quota has no status."""

    admitted: WholePod | None = None
    refusal: resourcequota.QuotaRefusal | None = None


def template(source: WholePod, owner: Json | None) -> Json:
    """The pod that the owner would send. Where the owner cannot be read, a copy of the source."""
    if owner is None:
        spec = {field: value for field, value in source.spec.items() if field not in _ACQUIRED}
        return {"metadata": source.manifest["metadata"], "spec": _unpinned(spec)}
    pod: Json = copy.deepcopy(owner["spec"]["template"])
    if claims := {claim["metadata"]["name"] for claim in owner["spec"].get("volumeClaimTemplates", ())}:
        volumes = [volume for volume in pod["spec"].get("volumes", ()) if volume["name"] not in claims]
        pod["spec"]["volumes"] = volumes + [v for v in source.spec.get("volumes", ()) if v["name"] in claims]
    return pod


def _unpinned(spec: Json) -> Json:
    """Without the pin of an earlier move, which the owner's next pod will not have."""
    own = msgspec.convert(spec, PodSpec).node_terms
    if not any(term.match_fields for term in own):
        return spec
    terms = to_json([NodeSelectorTerm(term.match_expressions) for term in own if term.match_expressions])
    nodes = {REQUIRED: {"nodeSelectorTerms": terms}} if terms else {}
    return spec | {"affinity": spec["affinity"] | {"nodeAffinity": nodes}}


def dry_run_manifest(source: WholePod, owner: Json | None) -> Json:
    pod, controller = template(source, owner), source.pod.controller
    given = pod.get("metadata", {})
    annotations = {key: value for key, value in given.get("annotations", {}).items() if key != DETACHED}
    if FALLBACK in source.pod.annotations:  # Its replacement will keep its class.
        annotations[FALLBACK] = source.pod.annotations[FALLBACK]
    metadata: Json = {
        "generateName": "coloc-rehearsal-",
        "labels": {key: value for key, value in given.get("labels", {}).items() if key != MARK},
        "annotations": annotations | {ROLE: Role.DRY_RUN},
    }
    if controller:
        names = {"apiVersion": controller.api_version, "kind": controller.kind, "name": controller.name}
        metadata["ownerReferences"] = [names | {"uid": controller.uid, "controller": True}]
    return {"metadata": metadata, "spec": pod["spec"]}


def interpret_dry_run_error(status: int, message: str) -> DryRunResult | None:
    """None if the error says nothing about the pod, as when the API server is down."""
    if refusal := resourcequota.parse_refusal(message):
        return DryRunResult(refusal=refusal)
    if 'cannot create resource "pods"' in message or "status unknown for quota" in message:
        return DryRunResult()
    if status in (400, 403, 422):
        raise Impossible("ReplacementRefused", f"the API server would refuse the replacement: {message}")
    return None


def pinned(
    spec: PodSpec,
    source_node: str,
    target_node: str,
    volumes: Sequence[NodeSelectorTerms] = (),
    nodes: Iterable[Node] = (),
) -> NodeAffinity:
    """Narrows the pod's own node affinity. It only adds to each term, which is all that a gated pod allows."""
    operator, node = ("In", target_node) if target_node else ("NotIn", source_node)
    pin = (NodeSelectorTerm(match_fields=(NodeRequirement("metadata.name", operator, (node,)),)),)
    return NodeAffinity(NodeSelector(intersection([spec.node_terms, *volumes, pin], nodes)))


def next_pod(inputs: MigrationInputs, target_node: str) -> Placement:
    """The replacement with its pin, which matters: a spread is measured only over the nodes that a pod may use."""
    source = inputs.source.pod
    sent = Pod() if inputs.instance else msgspec.convert(template(inputs.source, inputs.owner), Pod)
    admitted = {field: getattr(source.spec, field) for field in _AS_ADMITTED if getattr(source.spec, field)}
    pin = pinned(sent.spec, source.spec.node_name, target_node)
    affinity = structs.replace(sent.spec.affinity or Affinity(), node_affinity=pin)
    spec = structs.replace(sent.spec, affinity=affinity, **admitted)
    labels = {**source.labels, **sent.labels}  # Owners add labels of their own, such as a StatefulSet pod's name.
    labels.pop(MARK, None)
    return Placement(Pod(Metadata(namespace=source.namespace, labels=labels), spec), inputs.volumes)


def check_destination(
    target: str, inputs: MigrationInputs, strategy: Strategy, nodes: Sequence[Node] | None, cluster: Cluster | None
) -> list[str]:
    """Raises Impossible if no node could ever take the copy, and returns a warning if none can now.

    `target` is empty for any node. Without `nodes` or `cluster`, it judges what it can.
    """
    source = inputs.source.pod
    if target == source.spec.node_name:
        raise Impossible("AlreadyThere", f"it is on {target} already")
    if nodes is None:
        return []
    others = [node for node in nodes if node.name != source.spec.node_name and target in ("", node.name)]
    if not others:
        raise Impossible("NoNode", f"there is no node {target}" if target else "there is no other node")
    new = next_pod(inputs, target)
    constraints = new.constraints
    suitable = [node for node in others if not constraints.obstacle(node)]
    if not suitable:
        raise _no_node(target, others[0], str(constraints.obstacle(others[0])))
    if cluster is None:
        return []
    cluster = _when_it_starts(cluster, source, strategy)
    fit = new.within(cluster)
    if allowed := [node for node in suitable if not fit.obstacle(node)]:
        if not all(map(fit.shortage, allowed)):
            return []
        awaited, first = "room", f"{allowed[0].name} {fit.shortage(allowed[0])}"
    else:
        against = _against_other_workloads(new, source, strategy, cluster)
        if all(map(against.obstacle, suitable)):
            raise _no_node(target, suitable[0], against.obstacle(suitable[0]))
        awaited, first = "a node", f"{suitable[0].name} {fit.obstacle(suitable[0])}"
    return [f"the move waits for {awaited}, and evicts nothing until then: {first}{'' if target else ', for one'}"]


def fits_beside_source(target: str, inputs: MigrationInputs, cluster: Cluster) -> bool:
    """Whether a surge's copy could start now."""
    fit = next_pod(inputs, target).within(_when_it_starts(cluster, inputs.source.pod, Strategy.SURGE))
    return any(map(fit.takes, cluster.nodes))


def _against_other_workloads(new: Placement, source: Pod, strategy: Strategy, cluster: Cluster) -> Fit:
    """Without the workload's own rules. One replica to a node is common, and an autoscaler then adds a node."""
    of_nodes = Affinity((new.pod.spec.affinity or Affinity()).node_affinity)
    spec = structs.replace(new.pod.spec, affinity=of_nodes, topology_spread_constraints=())
    siblings = [pod.key for pod in cluster.pods_in(source.namespace) if pod.controller == source.controller]
    # A surge's copy can preempt the pod that is in its way. A placeholder is in nobody's.
    below = source.spec.priority if strategy == Strategy.SURGE else -math.inf
    others = (pod for node in cluster.nodes for pod in cluster.pods_on(node.name))
    yielding = [pod.key for pod in others if pod.terminating or pod.spec.priority < below]
    lasting = cluster.without([*siblings, *yielding])
    return Placement(structs.replace(new.pod, spec=spec), new.volumes).within(lasting)


def _no_node(target: str, node: Node, obstacle: str) -> Impossible:
    first = f"{node.name} {obstacle}"
    return Impossible("NoNode", first if target else f"no other node can take it: {first}, for one")


def _when_it_starts(cluster: Cluster, source: Pod, strategy: Strategy) -> Cluster:
    if strategy == Strategy.RESERVE:
        return cluster.without([source.key])
    # The source stays. A surge will have detached it, by taking its hash.
    labels = {key: value for key, value in source.labels.items() if key != HASH}
    detached = structs.replace(source, metadata=structs.replace(source.metadata, labels=labels))

    def pods_in(namespace: str) -> Iterator[Pod]:
        return (detached if pod.key == source.key else pod for pod in cluster.pods_in(namespace))

    return replace(cluster, pods_in=pods_in)


def placeholder(
    migration: Migration, target: WholePod, volumes: Sequence[NodeSelectorTerms], nodes: Iterable[Node], image: str
) -> Json:
    """A pod that the scheduler takes for the target. It has none of its labels, volumes or credentials."""
    like, labels = target.spec, target.pod.labels
    pin = pinned(target.pod.spec, migration.status.source.node, migration.spec.target_node, volumes, nodes)
    affinity = {"nodeAffinity": to_json(pin)}
    if rules := target.pod.spec.affinity_terms:
        affinity["podAffinity"] = {REQUIRED: [_rule(rule, labels) for rule in rules]}
    if rules := target.pod.spec.anti_affinity_terms:
        affinity["podAntiAffinity"] = {REQUIRED: [_rule(rule, labels, migration.uid) for rule in rules]}
    spec = {field: like[field] for field in _COPIED if field in like} | {
        "affinity": affinity,
        "topologySpreadConstraints": [_rule(rule, labels, migration.uid) for rule in target.pod.spec.hard_spreads],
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
    metadata = api.marked(migration.uid, Role.PLACEHOLDER)
    metadata["labels"] |= {CLASS: "service", "sidecar.istio.io/inject": "false"}
    metadata["annotations"] |= {"linkerd.io/inject": "disabled"}
    metadata |= {"name": migration.stem, "ownerReferences": [migration.as_owner | {"controller": True}]}
    return {"metadata": metadata, "spec": spec}


def outside(domains: Iterable[Domain]) -> NodeSelectorTerms:
    """The nodes in none of these."""
    values: dict[str, list[str]] = {}
    for key, value in sorted(domains):
        values.setdefault(key, []).append(value)
    rules = tuple(NodeRequirement(key, "NotIn", tuple(each)) for key, each in values.items())
    return (NodeSelectorTerm(rules),) if rules else ()


def _idle(container: Json, image: str) -> Json:
    ports = [port for port in container.get("ports", ()) if port.get("hostPort")]
    kept = {field: container[field] for field in ("name", "resources", "restartPolicy") if field in container}
    return kept | {"image": image, "imagePullPolicy": "IfNotPresent", "ports": ports, "securityContext": _LOCKED_DOWN}


def _rule(term: PodTerm, labels: Mapping[str, str], leaving: str = "") -> Json:
    """The rule as it reads for a pod with these labels, blind to the source, which will have left."""
    rule: Json = to_json(term)
    if term.when_unsatisfiable:
        rule["maxSkew"] = term.max_skew  # The API has no default for it.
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
