"""Whether some node would take the pod that replaces the source. Nothing is evicted before that is known."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from coloc.kube import scheduling
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.placement import Cluster, Fit, Placement
from coloc.migration import dry_run, placement
from coloc.migration.inputs import MigrationInputs
from coloc.migration.model import MARK, Impossible, Strategy
from coloc.migration.pod_patches import HASH

# Admission adds to what the template says of these.
_AS_ADMITTED = ("tolerations", "topologySpreadConstraints", "containers", "initContainers", "resources", "overhead")


def next_pod(inputs: MigrationInputs, target_node: str) -> Placement:
    """The replacement with its pin, which matters: a spread is measured only over the nodes that a pod may use."""
    source = inputs.source
    template: Json = {"spec": {}} if inputs.instance else dry_run.template(source, inputs.owner)
    spec = template["spec"] | {field: source.spec[field] for field in _AS_ADMITTED if field in source.spec}
    spec["affinity"] = spec.get("affinity", {}) | placement.pinned(spec, source.pod.spec.node_name, target_node)
    # Owners add labels of their own, such as a StatefulSet pod's name.
    labels = {**source.pod.labels, **template.get("metadata", {}).get("labels", {})}
    labels.pop(MARK, None)
    return Placement({"metadata": {"namespace": source.pod.namespace, "labels": labels}, "spec": spec}, inputs.volumes)


def check(
    name: str, inputs: MigrationInputs, strategy: Strategy, nodes: Sequence[Node] | None, cluster: Cluster | None
) -> list[str]:
    """Returns warnings. `name` is that of the target node, if there is one."""
    source = inputs.source.pod
    if name == source.spec.node_name:
        raise Impossible("AlreadyThere", f"it is on {name} already")
    if nodes is None:
        return []
    others = [node for node in nodes if node.name != source.spec.node_name and name in ("", node.name)]
    if not others:
        raise Impossible("NoNode", f"there is no node {name}" if name else "there is no other node")
    new = next_pod(inputs, name)
    obstacles = [scheduling.obstacle(node, new.pod["spec"], new.volumes) for node in others]
    if all(obstacles):
        raise _no_node(name, others[0], obstacles[0])
    if cluster is None:
        return []
    cluster = _when_it_starts(cluster, source, strategy)
    suitable = [node for node, obstacle in zip(others, obstacles, strict=True) if not obstacle]
    fit = new.within(cluster)
    if allowed := [node for node in suitable if not fit.obstacle(node)]:
        if not all(map(fit.shortage, allowed)):
            return []
        awaited, first = "room", f"{allowed[0].name} {fit.shortage(allowed[0])}"
    else:
        against = _against_other_workloads(new, source, strategy, cluster)
        if all(map(against.obstacle, suitable)):
            raise _no_node(name, suitable[0], against.obstacle(suitable[0]))
        awaited, first = "a node", f"{suitable[0].name} {fit.obstacle(suitable[0])}"
    return [f"the move waits for {awaited}, and evicts nothing until then: {first}{'' if name else ', for one'}"]


def fits_beside_source(name: str, inputs: MigrationInputs, cluster: Cluster) -> bool:
    """Whether a surge's copy could start now. `name` is that of the target node, if there is one."""
    fit = next_pod(inputs, name).within(_when_it_starts(cluster, inputs.source.pod, Strategy.SURGE))
    return any(not (fit.obstacle(node) or fit.shortage(node)) for node in cluster.nodes)


def _against_other_workloads(new: Placement, source: Pod, strategy: Strategy, cluster: Cluster) -> Fit:
    """Without the workload's own rules. One replica to a node is common, and an autoscaler then adds a node."""
    spec = new.pod["spec"]
    own_rules_aside = {"affinity": {"nodeAffinity": spec["affinity"]["nodeAffinity"]}, "topologySpreadConstraints": []}
    siblings = [pod.key for pod in cluster.pods_in(source.namespace) if pod.controller == source.controller]
    # A surge's copy can preempt the pod that is in its way. A placeholder is in nobody's.
    below = source.spec.priority if strategy == Strategy.SURGE else -math.inf
    others = (pod for node in cluster.nodes for pod in cluster.pods_on(node.name))
    yielding = [pod.key for pod in others if pod.terminating or pod.spec.priority < below]
    lasting = cluster.without([*siblings, *yielding])
    return Placement(new.pod | {"spec": spec | own_rules_aside}, new.volumes).within(lasting)


def _no_node(name: str, node: Node, obstacle: str) -> Impossible:
    first = f"{node.name} {obstacle}"
    return Impossible("NoNode", first if name else f"no other node can take it: {first}, for one")


def _when_it_starts(cluster: Cluster, source: Pod, strategy: Strategy) -> Cluster:
    if strategy == Strategy.RESERVE:
        return cluster.without([source.key])
    # The source stays. A surge will have detached it, by taking its hash.
    labels = {key: value for key, value in source.labels.items() if key != HASH}
    detached = structs.replace(source, metadata=structs.replace(source.metadata, labels=labels))

    def pods_in(namespace: str) -> Iterator[Pod]:
        return (detached if pod.key == source.key else pod for pod in cluster.pods_in(namespace))

    return replace(cluster, pods_in=pods_in)
