"""What the controller decides in the life of a Migration, in that order.

Whether it is its turn, which pod replaces the source, whether that is ready, whether the owner still wants it, whether
time is up, and what is undone at the end. A `check_` function raises Waiting or Impossible if the move cannot go on.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from coloc.config.sections import MigrationConfig
from coloc.kube import autoscalers
from coloc.kube.fit import Placement
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.pods import is_unschedulable, scheduler_message
from coloc.migration import api, kubevirt
from coloc.migration.api import (
    MARK,
    ROLE,
    STRANDED,
    Impossible,
    Migration,
    MigrationStatus,
    NewestSiblings,
    Phase,
    Role,
    Strategy,
    Waiting,
)

# The workload is down while its pinned replacement is unschedulable, so that does not get the whole timeout.
_STRANDED_SECONDS = 30
_DRAIN_ASKS_WITHIN = 600
_REVISION = "deployment.kubernetes.io/revision"
_JOB_STOPS = {"Complete": "has completed", "Failed": "has failed", "Suspended": "was suspended"}


def check_turn(
    migration: Migration, source: Pod, home: Node | None, running: Sequence[Migration], config: MigrationConfig
) -> None:
    """Whether a pending migration may start beside those that are running. `home` is the source's node."""
    # One at a time, or nothing would say which of an owner's new pods replaces which.
    owners = {owner.uid for owner in source.metadata.owner_references}
    for other in running:
        if other.namespace == migration.namespace and other.status.owner.uid in owners:
            raise Waiting(f"migration/{other.name} of the same workload")
    # A drain waits only for other drains. Anyone can annotate a Migration as a drain's, so the node has to bear it out.
    draining = migration.for_drain and is_cordoned(home)
    rivals = [each for each in running if each.for_drain] if draining else running
    if sum(each.namespace == migration.namespace for each in rivals) >= config.max_per_namespace:
        raise Waiting("its turn in the namespace (migration.maxPerNamespace)")
    if migration.follows:
        return  # KubeVirt has limits of its own.
    for node in filter(None, (source.spec.node_name, migration.spec.target_node)):
        holders = [each.namespace for each in rivals if node in (each.status.source.node, each.spec.target_node)]
        # A tenant can make its migrations last. So if it has several, and all the places, another gets one more.
        monopoly = len(holders) > 1 and len(set(holders)) == 1 and migration.namespace not in holders
        if len(holders) >= config.max_per_node and not monopoly:
            raise Waiting(f"its turn on {node} (migration.maxPerNode)")


def is_cordoned(node: Node | None) -> bool:
    """By a user, or by the taint that a node autoscaler sets instead."""
    return node is not None and (node.spec.unschedulable or autoscalers.is_draining(node))


def karpenter_may_replace(node: Node | None) -> bool:
    return node is not None and autoscalers.NODE_POOL in node.labels and is_cordoned(node)


def goes_unpinned(migration: Migration, pod: Pod, home: Node | None) -> bool:
    """Karpenter buys no node for a pod that has a pin, so a copy has none if its old node keeps it off anyway."""
    if migration.status.strategy != Strategy.SURGE or migration.spec.target_node:
        return False
    # Only the pin keeps the old node out of a spread. That matters only where there are other replicas.
    if pod.spec.hard_spreads and migration.status.replicas != 1:
        return False
    return home is not None and karpenter_may_replace(home) and Placement(pod).constraints.obstacle(home) is not None


def _is_sibling(migration: Migration, pod: Pod) -> bool:
    """Whether the pod is of the source's workload. A VM's pods are known by KubeVirt's label, as its source is."""
    if migration.status.strategy == Strategy.LIVE:
        return pod.labels.get(kubevirt.CREATED_BY) == migration.status.owner.uid and not kubevirt.is_attachment(pod)
    return pod.controller is not None and pod.controller.uid == migration.status.owner.uid


def succeeds(migration: Migration, pod: Pod) -> bool:
    """Whether a new pod is of the kind that takes the source's place."""
    status = migration.status
    if not _is_sibling(migration, pod):
        return False
    if status.strategy == Strategy.LIVE:
        return kubevirt.JOB in pod.labels
    return status.owner.kind != "StatefulSet" or pod.name == status.source.name


def newest_siblings(migration: Migration, pods: Iterable[Pod]) -> NewestSiblings:
    siblings = [pod for pod in pods if _is_sibling(migration, pod)]
    created = max((pod.created for pod in siblings), default=None)
    return NewestSiblings(created, tuple(sorted(pod.metadata.uid for pod in siblings if pod.created == created)))


def is_alive(pod: Pod) -> bool:
    return not pod.terminating and pod.status.phase != "Failed"


def candidates(migration: Migration, marked: Iterable[Pod]) -> list[Pod]:
    """The marked pods that are alive, but for the placeholder."""
    return [pod for pod in marked if is_alive(pod) and pod.name != migration.stem]


def choose(migration: Migration, oldest_first: Sequence[Pod]) -> Pod | None:
    """The candidate that the status records, or else the oldest that can take the source's place."""
    for pod in oldest_first:
        if pod.metadata.uid == migration.status.replacement.uid:
            return pod
    return next((pod for pod in oldest_first if succeeds(migration, pod)), None)


def unmarked_candidates(migration: Migration, pods: Iterable[Pod]) -> list[Pod]:
    """Replacements that were created while the webhook was down, oldest first."""
    new = (pod for pod in pods if migration.status.newest_siblings.precede(pod) and not migration.is_source(pod))
    found = [pod for pod in new if MARK not in pod.labels and is_alive(pod) and succeeds(migration, pod)]
    return sorted(found, key=lambda pod: pod.created)


class CandidateAction(Enum):
    """What happens to the candidates that were not chosen."""

    KEEP = auto()
    DELETE = auto()
    RESTORE = auto()


def action_for_others(status: MigrationStatus) -> CandidateAction:
    if status.strategy == Strategy.LIVE:  # A VM's target comes with attachment pods.
        return CandidateAction.KEEP
    if status.loans:  # They may be using the lent quota.
        return CandidateAction.DELETE
    return CandidateAction.RESTORE


def misplacement(migration: Migration, pod: Pod) -> str:
    """How the pod came to be on the wrong node, or nothing."""
    node, wanted = pod.spec.node_name, migration.spec.target_node
    if node == migration.status.source.node or (node and wanted and node != wanted):
        return f"pod/{pod.name} was created while the webhook was down, and landed on {node}"
    return ""


def waits_for(pod: Pod) -> str:
    """What a pod that is not ready is waiting for."""
    if gates := pod.spec.scheduling_gates:
        return f"pod/{pod.name} to pass the gate {gates[0].name}"
    if pod.spec.node_name:
        return f"pod/{pod.name} to be ready on {pod.spec.node_name}"
    why = scheduler_message(pod) if is_unschedulable(pod) else ""
    return f"pod/{pod.name} to be scheduled: {why}" if why else f"pod/{pod.name} to be scheduled"


def check_available(pod: Pod, min_ready_seconds: int, now: float) -> None:
    """A surge's replacement must be available, as its Deployment defines that."""
    ready = pod.status.condition("Ready")
    if ready is None or ready.status != "True":
        raise Waiting(waits_for(pod))
    since = ready.last_transition_time
    if min_ready_seconds and since and now < since.timestamp() + min_ready_seconds:
        raise Waiting(f"pod/{pod.name} to stay ready for {min_ready_seconds}s")


def check_ready(status: MigrationStatus, pod: Pod, now: float) -> None:
    """A reserve's replacement must be ready, or have completed."""
    stranded = status.condition(STRANDED)
    since = stranded.last_transition_time if stranded and stranded.status == "True" else None
    if since and now > since.timestamp() + _STRANDED_SECONDS:
        raise Impossible("NoRoom", f"the reserved room was lost while waiting for {waits_for(pod)}")
    if not (pod.status.holds("Ready") or pod.status.phase == "Succeeded"):
        raise Waiting(waits_for(pod))


def superseded(replica_set: Json, deployment: Json) -> bool:
    ours, theirs = (each["metadata"].get("annotations", {}).get(_REVISION) for each in (replica_set, deployment))
    return bool(ours != theirs)


def check_unchanged(status: MigrationStatus, replica_set: Json, deployment: Json, *, replaced: bool) -> None:
    """During a surge: a detached pod would sit out a rollout or a scale-down."""
    name = f"deployment/{deployment['metadata']['name']}"
    if superseded(replica_set, deployment):
        raise Impossible("RolloutStarted", f"{name} began a rollout")
    if replica_set["spec"]["replicas"] < status.replicas and not replaced:
        raise Impossible("ScaledDown", f"{name} was scaled down")


def check_predecessors(status: MigrationStatus, owner: Json, pods: Iterable[Pod]) -> None:
    """An ordered StatefulSet would not create the replacement while an earlier pod is missing or not ready."""
    if owner["kind"] != "StatefulSet" or owner["spec"]["podManagementPolicy"] != "OrderedReady":
        return
    ready = {pod.name for pod in pods if pod.status.holds("Ready") and not pod.terminating}
    for ordinal in _earlier_ordinals(status, owner):
        name = f"{status.owner.name}-{ordinal}"
        if name not in ready:
            raise Waiting(f"pod/{name} to be ready, since the StatefulSet creates its pods in order")


def check_still_wanted(status: MigrationStatus, owner: Json) -> None:
    """After an eviction: the placeholder must not stay until the timeout, for a replacement that never comes."""
    name = f"{owner['kind'].lower()}/{status.owner.name}"
    if _scaled_down(status, owner):
        raise Impossible("ScaledDown", f"{name} was scaled down")
    if owner["kind"] == "Job":
        for condition in owner.get("status", {}).get("conditions", ()):
            if condition["type"] in _JOB_STOPS and condition["status"] == "True":
                raise Impossible("JobStopped", f"{name} {_JOB_STOPS[condition['type']]}")


def _scaled_down(status: MigrationStatus, owner: Json) -> bool:
    if owner["kind"] == "StatefulSet":
        return bool(owner["spec"]["replicas"] <= len(_earlier_ordinals(status, owner)))
    return bool(owner["kind"] == "ReplicaSet" and owner["spec"]["replicas"] < status.replicas)


def _earlier_ordinals(status: MigrationStatus, stateful_set: Json) -> range:
    first = stateful_set["spec"].get("ordinals", {}).get("start", 0)
    own = re.search(r"-(\d{1,10})$", status.source.name)
    return range(first, int(own[1]) if own else 0)


def deadline(migration: Migration) -> float:
    return (migration.status.deadline or migration.created).timestamp()


def deadline_in_transfer(migration: Migration, config: MigrationConfig, now: datetime) -> datetime | None:
    """Unless a user set a timeout, KubeVirt judges whether the copying of a VM is healthy."""
    chosen = migration.spec.timeout and not migration.follows
    if chosen or deadline(migration) > now.timestamp() + config.timeout / 2:  # Half, so that it is seldom written.
        return migration.status.deadline
    return now + timedelta(seconds=int(config.timeout) + 1)


def has_expired(migration: Migration, now: float, *, source_stays: bool) -> bool:
    """A source that has been evicted gets its grace period on top."""
    grace = 0 if source_stays else migration.status.grace_seconds
    return now > deadline(migration) + grace


def rollback_is_stuck(migration: Migration, now: float) -> bool:
    """Both copies have had their grace period since the deadline."""
    return now > deadline(migration) + 2 * migration.status.grace_seconds


def lingers(status: MigrationStatus, pod: Pod, config: MigrationConfig, now: float) -> bool:
    """Whoever deletes a pod may name any grace period, and would keep both copies for that long."""
    ends = pod.metadata.deletion_timestamp
    return ends is not None and ends.timestamp() > now + status.grace_seconds + config.max_timeout


def must_shorten_grace(status: MigrationStatus, pod: Pod, config: MigrationConfig, now: float) -> bool:
    """Only for a lingering pod that keeps a loan open, and never for the one that runs a VM."""
    runs_the_vm = status.strategy == Strategy.LIVE and pod.metadata.uid == status.source.uid
    return bool(status.loans) and lingers(status, pod, config, now) and not runs_the_vm


@dataclass(frozen=True, slots=True)
class Cleanup:
    """What ends a migration, in order. A ReplicaSet that had its source back first would choose the copy to delete."""

    delete: list[Pod]
    restore: list[Pod]
    await_end: list[Pod]  # They use the loan until they have stopped.


def cleanup(migration: Migration, source: Pod | None, marked: Sequence[Pod]) -> Cleanup:
    """`marked` is without the source."""
    surplus = [pod for pod in marked if is_surplus(pod, migration, source)]
    staying = [pod for pod in marked if pod not in surplus]
    leaving = list(surplus)
    if source and migration.source_stays(source):
        staying.insert(0, source)
    elif source:
        leaving.append(source)
    return Cleanup(surplus, [pod for pod in staying if api.is_marked(pod)], leaving)


def is_surplus(marked: Pod, migration: Migration | None = None, source: Pod | None = None) -> bool:
    """Whether a pod is deleted at the end, and not restored. Without a migration, only a placeholder is."""
    if migration is None:
        return marked.annotations.get(ROLE) == Role.PLACEHOLDER
    if migration.is_source(marked):
        return False
    if marked.name == migration.stem:
        return True
    if migration.status.outcome == Phase.SUCCEEDED:
        return False
    # A pin cannot be taken off. Deleting the pod lets its owner make one that may go anywhere.
    pinned = not marked.spec.node_name and not api.is_gated(marked)
    # A VM that has not moved has no use for a target, whatever became of its source.
    return migration.source_stays(source) or pinned or migration.status.strategy == Strategy.LIVE


def kept_until(migration: Migration, config: MigrationConfig) -> float:
    """When a finished Migration is deleted."""
    # The drain's next try must find that it has failed, or it would start another.
    least = _DRAIN_ASKS_WITHIN if migration.for_eviction else 0
    return (migration.status.completion_time or migration.created).timestamp() + max(least, config.keep_finished)


def is_spent(migration: Migration, source: Pod | None, home: Node | None) -> bool:
    """Whether it has had its loan, and the drain still waits for the pod. Another attempt would borrow again."""
    still_there = source is not None and migration.is_source(source)
    return migration.for_eviction and migration.spec.borrow and still_there and is_cordoned(home)
