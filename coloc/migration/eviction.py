"""Which evictions wait for a surge, and for how long."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from coloc.config.migration import MigrationConfig
from coloc.kube import autoscalers, scheduling
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.placement import Cluster
from coloc.migration import deadlines, plan, replacement
from coloc.migration.inputs import MigrationInputs
from coloc.migration.model import (
    EVICTION,
    Impossible,
    Migration,
    MigrationSpec,
    Phase,
    Step,
    Strategy,
    SubjectKind,
    Waiting,
)
from coloc.migration.plan import MigrationPlan


def name_for(pod: Pod, *, borrow: bool) -> str:
    """It is fixed, so that retries make one Migration. A tenant's eviction must not use up the attempt of a drain."""
    return f"{pod.name[:200].rstrip('-.')}-{pod.metadata.uid[:8]}{'' if borrow else '-no-loan'}"


def manifest(pod: Pod, *, borrow: bool) -> Json:
    metadata = {"name": name_for(pod, borrow=borrow), "annotations": {EVICTION: pod.spec.node_name}}
    return {"metadata": metadata, "spec": {"subject": {"kind": SubjectKind.POD, "name": pod.name}, "borrow": borrow}}


def migration_of(pod: Pod, migrations: Sequence[Migration], *, borrow: bool) -> Migration | None:
    """The surge that is moving the pod, whoever started it, or else the Migration of an earlier eviction."""
    surges = (each for each in migrations if each.running and each.status.strategy == Strategy.SURGE)
    surge = next((each for each in surges if each.status.source.uid == pod.metadata.uid), None)
    return surge or next((each for each in migrations if each.name == name_for(pod, borrow=borrow)), None)


def holds(migration: Migration, config: MigrationConfig, now: float) -> bool:
    """Until the copy is available or the rollback is over. The limits hold even if the Migration is stuck."""
    if migration.phase == Phase.PENDING:
        return not migration.cancelled and now < migration.created.timestamp() + config.max_timeout
    if not migration.running or migration.status.strategy != Strategy.SURGE:
        return False
    return migration.status.step != Step.EVICTING and not deadlines.rollback_is_stuck(migration, now)


def possible_survivors(pod: Pod, pods: Iterable[Pod], nodes: Sequence[Node]) -> list[Pod]:
    """The other replicas that no drain is about to evict. A drain asks for all of a node's pods at once."""
    safe = {node.name for node in nodes if node.ready and not is_draining(node)} - {pod.spec.node_name}
    return [each for each in pods if each.controller == pod.controller and each.spec.node_name in safe]


def is_available(pod: Pod, min_ready_seconds: int, now: float) -> bool:
    try:
        replacement.check_available(pod, min_ready_seconds, now)
    except Waiting:
        return False
    return not pod.terminating


def is_draining(node: Node) -> bool:
    return node.spec.unschedulable or autoscalers.is_draining(node)


def decide(spec: MigrationSpec, inputs: MigrationInputs, cluster: Cluster, config: MigrationConfig) -> MigrationPlan:
    """Only a surge is worth an eviction's wait."""
    # Karpenter starts to drain an expired or deleted node before its successor exists.
    may_get_new_node = _karpenter_may_replace(cluster.by_name.get(inputs.source.pod.spec.node_name))
    planned = plan.decide(spec, inputs, None if may_get_new_node else cluster.nodes, config, cluster)
    if planned.strategy != Strategy.SURGE:
        raise Impossible("CannotSurge", planned.no_overlap)
    # Nobody reads this plan and accepts an overrun, and a tenant can enlarge a pod unseen, by an annotation.
    return replace(planned, enlarged=True)


def came_late(pod: Pod, node: Node | None) -> bool:
    """Karpenter also evicts pods that are put on a node which it is draining. Each would get a loan."""
    ends = node.metadata.deletion_timestamp if node else None
    return ends is not None and pod.created > ends


def is_spent(migration: Migration, source: Pod | None, node: Node | None) -> bool:
    """Whether it has had its loan, and the drain still waits for the pod. Another attempt would borrow again."""
    stays = source is not None and source.metadata.uid == migration.status.source.uid
    return migration.for_eviction and migration.spec.borrow and stays and node is not None and is_draining(node)


def goes_unpinned(migration: Migration, spec: Json, home: Node | None) -> bool:
    """Karpenter buys no node for a pod that has a pin, so a copy has none if its old node keeps it off anyway."""
    if migration.status.strategy != Strategy.SURGE or migration.spec.target_node:
        return False
    # Only the pin keeps the old node out of a spread. That matters only where there are other replicas.
    if scheduling.hard_spread(spec) and migration.status.replicas != 1:
        return False
    return home is not None and _karpenter_may_replace(home) and bool(scheduling.obstacle(home, spec, ()))


def _karpenter_may_replace(node: Node | None) -> bool:
    return node is not None and autoscalers.NODE_POOL in node.labels and is_draining(node)
