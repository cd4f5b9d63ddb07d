"""Which pod takes the source's place, whether it is on the right node, and whether it is ready to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import msgspec

from coloc.config.sections import MigrationConfig
from coloc.kube import autoscalers, quantity, resourcequota
from coloc.kube.fit import Cluster, Placement
from coloc.kube.objects import Json, Node, Pod, PodSpec, ResourceQuota
from coloc.kube.pods import is_batch, is_unschedulable, scheduler_message
from coloc.kube.quantity import Amounts
from coloc.migration import admission, api, kubevirt, loans
from coloc.migration import plan as migration_plan
from coloc.migration.admission import MigrationPods
from coloc.migration.api import (
    EVICTION,
    MARK,
    ROLE,
    Impossible,
    Loan,
    Migration,
    MigrationSpec,
    MigrationStatus,
    NewestSiblings,
    Phase,
    Role,
    Step,
    Strategy,
    SubjectKind,
    Waiting,
    WholePod,
)
from coloc.migration.loans import LoanRequest, LoanTerms
from coloc.migration.placement import MigrationInputs
from coloc.migration.plan import MigrationPlan, rollback_is_stuck

STRANDED = "Stranded"  # A condition: the replacement fits on no node. The pod's own dates from when it was gated.
# The workload is down while its pinned replacement is unschedulable, so that does not get the whole timeout.
_STRANDED_SECONDS = 30


class CandidateAction(Enum):
    """What happens to the candidates that were not chosen."""

    KEEP = auto()
    DELETE = auto()
    RESTORE = auto()


def newest_siblings(migration: Migration, pods: Iterable[Pod]) -> NewestSiblings:
    siblings = [pod for pod in pods if admission.is_sibling(migration, pod)]
    created = max((pod.created for pod in siblings), default=None)
    return NewestSiblings(created, tuple(sorted(pod.metadata.uid for pod in siblings if pod.created == created)))


def is_alive(pod: Pod) -> bool:
    return not pod.terminating and pod.status.phase != "Failed"


def candidates(migration: Migration, marked: Iterable[WholePod]) -> list[WholePod]:
    """The marked pods that are alive, but for the placeholder."""
    return [each for each in marked if is_alive(each.pod) and each.pod.name != migration.stem]


def choose(migration: Migration, oldest_first: Sequence[WholePod]) -> WholePod | None:
    """The candidate that the status records, or else the oldest that can take the source's place."""
    for each in oldest_first:
        if each.pod.metadata.uid == migration.status.replacement.uid:
            return each
    return next((each for each in oldest_first if admission.succeeds(migration, each.pod)), None)


def unmarked_candidates(migration: Migration, pods: Iterable[Pod]) -> list[Pod]:
    """Replacements that were created while the webhook was down, oldest first."""
    status = migration.status
    new = (pod for pod in pods if status.newest_siblings.precede(pod) and pod.metadata.uid != status.source.uid)
    found = [pod for pod in new if MARK not in pod.labels and is_alive(pod) and admission.succeeds(migration, pod)]
    return sorted(found, key=lambda pod: pod.created)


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


# Which pods are deleted and which are restored when a migration ends.


@dataclass(frozen=True, slots=True)
class RollbackPlan:
    """What ends a migration, in order. A ReplicaSet that had its source back first would choose the copy to delete."""

    delete: list[Pod]
    restore: list[Pod]
    await_end: list[Pod]  # They use the loan until they have stopped.


def plan(migration: Migration, source: Pod | None, marked: Sequence[Pod]) -> RollbackPlan:
    """`marked` is without the source."""
    source_stays = stays(migration, source)
    surplus = [pod for pod in marked if is_surplus(migration, pod, source_stays=source_stays)]
    staying = [pod for pod in marked if pod not in surplus]
    leaving = list(surplus)
    if source and source_stays:
        staying.insert(0, source)
    elif source:
        leaving.append(source)
    return RollbackPlan(surplus, [pod for pod in staying if api.is_marked(pod)], leaving)


def stays(migration: Migration, source: Pod | None) -> bool:
    if source is None or source.metadata.uid != migration.status.source.uid:
        return False
    return not (source.finished or source.terminating)


def is_placeholder(pod: Pod) -> bool:
    return pod.annotations.get(ROLE) == Role.PLACEHOLDER


def is_surplus(migration: Migration, pod: Pod, *, source_stays: bool) -> bool:
    """Of the pods that carry the migration's mark."""
    if pod.metadata.uid == migration.status.source.uid:
        return False
    if pod.name == migration.stem:
        return True
    if migration.status.outcome == Phase.SUCCEEDED:
        return False
    # A pin cannot be taken off. Deleting the pod lets its owner make one that may go anywhere.
    stranded = not pod.spec.node_name and not api.is_gated(pod)
    # A VM that has not moved has no use for a target, whatever became of its source.
    return source_stays or stranded or migration.status.strategy == Strategy.LIVE


# What a running migration asks of its namespace's quotas, given the pods and the other migrations there.


@dataclass(frozen=True, slots=True)
class Borrower:
    """A running migration, and what else uses the quota of its namespace."""

    pods: MigrationPods
    source: WholePod | None  # Also after it has stopped counting against quota.
    running: Sequence[MigrationPods]  # In the namespace. It may be among them.
    settled: Amounts


def settled_usage(pods: Iterable[Pod], running: Sequence[MigrationPods], now: float) -> Amounts:
    """The usage of the pods that are not a migration's second copy."""
    second_copies = [pod for each in running if each.source for pod in each.stand_ins]
    return resourcequota.usage(*(pod for pod in pods if resourcequota.counts(pod, now) and pod not in second_copies))


def request(borrower: Borrower, quota: ResourceQuota) -> LoanRequest:
    own, status = borrower.pods, borrower.pods.migration.status
    neighbours = [other for other in borrower.running if other.migration.uid != own.migration.uid]
    others = [other for other in neighbours if quota.name in other.migration.status.quotas]
    growth: Amounts = {}
    resized = False
    if own.source:
        # A pod may have been resized since the start. A VM's usage includes its attachment pods.
        leaving = status.source_size if status.strategy == Strategy.LIVE else resourcequota.usage(own.source)
        resized = leaving != status.source_size and not is_batch(own.source)
        counted = borrower.source is not None and bool(admission.counting([quota], borrower.source))
        growth = admission.growth(leaving, status.target_size, source_counted=counted)
    return LoanRequest(
        awaited=_awaited(own, quota),
        growth=growth,
        enlarged=status.enlarged or resized,
        others_awaited=quantity.summed(_awaited(other, quota) for other in neighbours if other.migration.spec.borrow),
        doubled=quantity.summed(each.doubled for each in (own, *others)),
        settled=borrower.settled,
        may_borrow=own.migration.spec.borrow,
    )


def _awaited(pods: MigrationPods, quota: ResourceQuota) -> Amounts:
    """The pods and the claim that a migration has yet to get past this quota."""
    of_pods = pods.awaited if quota.name in pods.migration.status.quotas else {}
    return of_pods | kubevirt.counted(kubevirt.awaited(pods.migration), quota)


def all_terms(borrower: Borrower, quotas: Iterable[ResourceQuota], config: MigrationConfig) -> list[LoanTerms]:
    """The loan of each quota that counts the new copy. Raises Impossible if one refuses while the source stays."""
    migration = borrower.pods.migration
    has_lent = {loan.quota for loan in migration.status.loans}
    found = []
    for quota in quotas:
        if quota.name not in migration.status.quotas and not _awaited(borrower.pods, quota):
            continue
        if borrower.pods.source is None and quota.name in has_lent:
            continue  # Usage lags behind a source that has just gone, and would be lent for twice.
        try:
            found.append(loans.calculate(quota, migration.uid, request(borrower, quota), config))
        except Impossible:
            # Otherwise it is too late to turn back, and the source's own quota is about to be free.
            if borrower.source and stays(migration, borrower.source.pod):
                raise
    return found


def recorded_loans(status: MigrationStatus, new: Iterable[LoanTerms]) -> tuple[Loan, ...]:
    """`status.loans`, with these terms added."""
    by_quota = {loan.quota: loan for loan in status.loans}
    for terms in new:
        if terms.amounts:
            name = terms.quota.name
            # Storage is returned before the rest, and stays on the record.
            before = by_quota[name].amounts if name in by_quota else {}
            storage = {key: text for key, text in before.items() if key in status.claim_size}
            by_quota[name] = Loan(name, storage | quantity.quantities(terms.amounts))
    return tuple(by_quota.values())


# Whether a pending migration may start beside those that are running.


def check_turn(
    migration: Migration, source: Pod, running: Sequence[Migration], config: MigrationConfig, *, draining: bool = False
) -> None:
    """`draining` says that the source's node is being drained. Anyone can annotate a Migration as a drain's."""
    # One at a time, or nothing would say which of an owner's new pods replaces which.
    owners = {owner.uid for owner in source.metadata.owner_references}
    for other in running:
        if other.namespace == migration.namespace and other.status.owner.uid in owners:
            raise Waiting(f"migration/{other.name} of the same workload")
    rivals = [each for each in running if each.for_drain] if draining and migration.for_drain else running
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


# Which evictions wait for a surge, and for how long.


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
    return migration.status.step != Step.EVICTING and not rollback_is_stuck(migration, now)


def possible_survivors(pod: Pod, pods: Iterable[Pod], nodes: Sequence[Node]) -> list[Pod]:
    """The other replicas that no drain is about to evict. A drain asks for all of a node's pods at once."""
    safe = {node.name for node in nodes if node.ready and not is_draining(node)} - {pod.spec.node_name}
    return [each for each in pods if each.controller == pod.controller and each.spec.node_name in safe]


def is_available(pod: Pod, min_ready_seconds: int, now: float) -> bool:
    try:
        check_available(pod, min_ready_seconds, now)
    except Waiting:
        return False
    return not pod.terminating


def is_draining(node: Node) -> bool:
    return node.spec.unschedulable or autoscalers.is_draining(node)


def decide(spec: MigrationSpec, inputs: MigrationInputs, cluster: Cluster, config: MigrationConfig) -> MigrationPlan:
    """Only a surge is worth an eviction's wait."""
    # Karpenter starts to drain an expired or deleted node before its successor exists.
    may_get_new_node = _karpenter_may_replace(cluster.by_name.get(inputs.source.pod.spec.node_name))
    planned = migration_plan.decide(spec, inputs, None if may_get_new_node else cluster.nodes, config, cluster)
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
    new = Placement(Pod(spec=msgspec.convert(spec, PodSpec)))
    if new.pod.spec.hard_spreads and migration.status.replicas != 1:
        return False
    return home is not None and _karpenter_may_replace(home) and bool(new.constraints.obstacle(home))


def _karpenter_may_replace(node: Node | None) -> bool:
    return node is not None and autoscalers.NODE_POOL in node.labels and is_draining(node)
