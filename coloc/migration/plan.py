"""Whether a pod or VM can move, and by which strategy."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import msgspec

from coloc.config.sections import MigrationConfig
from coloc.errors import BadInput
from coloc.kube import resourcequota
from coloc.kube.fit import Cluster
from coloc.kube.jobs import JobSpec
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.quantity import Amounts, Duration
from coloc.migration import kubevirt, placement
from coloc.migration.api import (
    HASH,
    MARK,
    Impossible,
    Migration,
    MigrationSpec,
    MigrationStatus,
    Strategy,
    Waiting,
    WholePod,
    selects_on_hash,
)
from coloc.migration.kubevirt import Instance
from coloc.migration.placement import MigrationInputs
from coloc.names import LENDING

# When a migration, its rollback or one of its pods has taken too long.


# KubeVirt's default completionTimeoutPerGiB. Despite the name, it counts started gigabytes.
_SECONDS_PER_GIGABYTE = 150
_MOST_GIGABYTES = 100_000  # A VM may claim any size, and its deadline must still be a date.
_DRAIN_ASKS_WITHIN = 600


def transfer_time(instance: Instance | None) -> Duration:
    """How long KubeVirt lets a VM's memory take to copy. 0 for a pod."""
    gigabytes = math.ceil(instance.memory / 10**9) if instance else 0
    return Duration(_SECONDS_PER_GIGABYTE * min(gigabytes, _MOST_GIGABYTES))


def longest(instance: Instance | None, config: MigrationConfig) -> Duration:
    return Duration(config.max_timeout + transfer_time(instance))


def timeout_of(spec: MigrationSpec, instance: Instance | None, config: MigrationConfig) -> Duration:
    """By default, a VM has as long as a pod to get its new copy running, and then the time for its transfer."""
    default = Duration(config.timeout + transfer_time(instance))
    try:
        timeout = Duration.parse(spec.timeout) if spec.timeout else default
    except BadInput as error:
        raise Impossible("InvalidTimeout", f"timeout: {error}") from None
    if not 1 <= timeout <= (most := longest(instance, config)):
        bound = "migration.maxTimeout plus the time for the transfer" if instance else "migration.maxTimeout"
        raise Impossible("InvalidTimeout", f"timeout must be between 1s and {bound} ({most})")
    return timeout


def during_transfer(migration: Migration, config: MigrationConfig, now: datetime) -> datetime | None:
    """The deadline while a VM is being copied. Unless a user set a timeout, KubeVirt judges whether that is healthy."""
    chosen = migration.spec.timeout and not migration.follows
    if chosen or deadline(migration) > now.timestamp() + config.timeout / 2:  # Half, so that it is seldom written.
        return migration.status.deadline
    return now + timedelta(seconds=int(config.timeout) + 1)


def deadline(migration: Migration) -> float:
    return (migration.status.deadline or migration.created).timestamp()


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


def kept_until(migration: Migration, config: MigrationConfig) -> float:
    """When a finished Migration is deleted."""
    # The drain's next try must find that it has failed, or it would start another.
    least = _DRAIN_ASKS_WITHIN if migration.for_eviction else 0
    return (migration.status.completion_time or migration.created).timestamp() + max(least, config.keep_finished)


# The part of a plan that is particular to a VM.


def check_migratable(instance: Instance) -> None:
    migratable = instance.status.condition("LiveMigratable")
    if migratable and migratable.status == "False":
        raise Impossible("NotMigratable", f"KubeVirt cannot migrate it: {migratable.message or migratable.reason}")


def vm_warnings(inputs: MigrationInputs, timeout: Duration | None = None) -> Iterator[str]:
    if left := list(_leftovers(inputs)):
        pod = inputs.source.pod
        yield (
            f"KubeVirt keeps the old launcher pod as Completed, and {', and '.join(left)}; "
            f"after the move, free that with: kubectl delete pod {pod.name} -n {pod.namespace}"
        )
    if timeout is not None and timeout < (allowed := transfer_time(inputs.instance)):
        yield (
            f"KubeVirt allows {allowed} for a VM of this size, but the timeout is {timeout}; "
            "if the transfer may be that slow, leave the timeout out"
        )


def _leftovers(inputs: MigrationInputs) -> Iterator[str]:
    """Unlike `pods`, `count/pods` counts a pod that has ended. And no claim goes while any pod on a node names it."""
    source, claim = inputs.source, inputs.state_claim
    best_effort = source.pod.status.qos_class == "BestEffort"
    for quota in inputs.quotas:
        if "count/pods" in quota.spec.hard and resourcequota.applies(quota, source.spec, best_effort=best_effort):
            yield f"it still counts under count/pods in resourcequota/{quota.name}"
        if claim and kubevirt.counted(claim.usage, quota):
            yield f"it keeps pvc/{claim.name} counting in resourcequota/{quota.name}"


_REVISION = "deployment.kubernetes.io/revision"
_SINGLE_NODE_VOLUMES = {"awsElasticBlockStore", "azureDisk", "cinder", "fc", "gcePersistentDisk", "iscsi", "rbd"}
DOWNTIME = {
    Strategy.SURGE: "none; the old pod serves until the new one is available",
    Strategy.RESERVE: "from the old pod's eviction until the new one is ready",
    Strategy.LIVE: "none, but for a brief pause at the switch",
}


@dataclass(frozen=True, slots=True)
class MigrationPlan:
    """How a pod or VM will be moved, and at what cost."""

    strategy: Strategy
    no_overlap: str  # Why a pod cannot surge.
    timeout: Duration
    grace_seconds: int
    source_size: Amounts
    enlarged: bool
    warnings: tuple[str, ...]


def decide(
    spec: MigrationSpec,
    inputs: MigrationInputs,
    nodes: Sequence[Node] | None,
    config: MigrationConfig,
    cluster: Cluster | None = None,
) -> MigrationPlan:
    """`nodes` is None for a user who may not list them, and `cluster` for one who may not list all pods."""
    source, timeout = inputs.source, timeout_of(spec, inputs.instance, config)
    no_overlap = ""
    if is_system_namespace(source.pod.namespace):
        raise Impossible("SystemNamespace", f"coloc does not steer pods in {source.pod.namespace}")
    if inputs.instance:
        strategy, enlarged = Strategy.LIVE, inputs.instance.hot_plugging
        check_migratable(inputs.instance)
        warnings = list(vm_warnings(inputs, timeout))
    else:
        check_movable(source.pod)
        no_overlap = next(_against_overlap(inputs, spec.target_node, cluster), "")
        strategy = Strategy.RESERVE if no_overlap else Strategy.SURGE
        enlarged = placement.enlarged(source, inputs.owner)
        _check_replaceable(inputs, strategy)
        _check_budgets(inputs, strategy)
        warnings = [*_job_cost(inputs.owner), *_lost_data(source)]
    warnings += placement.check(spec.target_node, inputs, strategy, nodes, cluster)
    grace = source.spec.get("terminationGracePeriodSeconds", 30)
    if grace > config.max_timeout and inputs.quotas and not inputs.instance:
        raise Impossible("GraceTooLong", f"its grace period of {Duration(grace)} is above migration.maxTimeout")
    grace = min(grace, int(config.max_timeout))  # Or one pod could keep a loan, or a place under the limits, for years.
    return MigrationPlan(
        strategy,
        no_overlap,
        timeout,
        grace,
        resourcequota.usage(source.pod, *inputs.attachments),
        enlarged,
        tuple(warnings),
    )


def check_movable(pod: Pod) -> None:
    """What can be told from the pod alone."""
    owner = pod.controller
    if pod.mirror:
        raise Impossible("MirrorPod", "it is a static pod, which belongs to its node")
    if pod.status.phase != "Running" or pod.terminating:
        raise Impossible("NotRunning", f"it is {'terminating' if pod.terminating else pod.status.phase}, not running")
    if MARK in pod.labels and (owner is None or owner.kind == "Migration"):
        raise Impossible("AlreadyMoving", "it is part of another migration")
    if owner is None:
        raise Impossible("BarePod", "it has no controller, so nothing would replace it")
    if owner.kind == "DaemonSet":
        raise Impossible("DaemonSetPod", "it is a DaemonSet pod, which belongs to its node")
    if owner.kind == "VirtualMachineInstance":
        raise Impossible("VirtualMachinePod", f"it runs a VM; migrate vm/{owner.name} instead")
    if kubevirt.is_attachment(pod):
        raise Impossible("VirtualMachinePod", "it holds a VM's volumes, and moves with the VM")


def superseded(replica_set: Json, deployment: Json) -> bool:
    ours, theirs = (each["metadata"].get("annotations", {}).get(_REVISION) for each in (replica_set, deployment))
    return bool(ours != theirs)


def _against_overlap(inputs: MigrationInputs, target_node: str, cluster: Cluster | None) -> Iterator[str]:
    pod, spec, deployment = inputs.source.pod, inputs.source.spec, inputs.deployment
    if deployment is None or inputs.owner is None or HASH not in pod.labels:
        yield f"a {pod.controller.kind if pod.controller else 'bare'} pod cannot run beside its replacement"
        return
    if deployment["spec"]["strategy"]["type"] == "Recreate":
        yield "the Deployment's strategy is Recreate"
    if not str(deployment["spec"]["strategy"].get("rollingUpdate", {}).get("maxSurge", 1)).strip("0%"):
        yield "the Deployment's maxSurge is 0"
    status = deployment.get("status", {})
    if superseded(inputs.owner, deployment) or status.get("updatedReplicas", 0) < status.get("replicas", 0):
        yield "the Deployment is rolling out"
    for claim in inputs.claims:
        if not {"ReadWriteMany", "ReadOnlyMany"} & set(claim["spec"].get("accessModes", ())):
            yield f"pvc/{claim['metadata']['name']} attaches to one node at a time"
    limits_storage = any(key.endswith((".storage", "claims")) for quota in inputs.quotas for key in quota.spec.hard)
    for volume in spec.get("volumes", ()):
        if volume.keys() & _SINGLE_NODE_VOLUMES:
            yield f"the volume {volume['name']} attaches to one node at a time"
        if "ephemeral" in volume and limits_storage:
            yield f"a second claim for the volume {volume['name']} would need storage quota"
    if topology := _counting_source(inputs, target_node, cluster):
        yield f"its anti-affinity or spread over {topology} would count the old pod"
    for service in inputs.services:
        if selects_on_hash(service, pod):
            yield f"service/{service['metadata']['name']} selects on {HASH}"
    unhashed = {key: value for key, value in pod.labels.items() if key != HASH}
    for budget in inputs.budgets:
        if budget.spec.selector and not budget.spec.selector.matches(unhashed):
            yield f"poddisruptionbudget/{budget.name} selects on {HASH}"


def _counting_source(inputs: MigrationInputs, target_node: str, cluster: Cluster | None) -> str:
    """The topology of a rule by which the source would keep its copy out, or would skew where it goes."""
    spec = inputs.source.pod.spec
    # By default a spread counts only on the nodes that the pod may use, and the copy is pinned off the source's.
    spreads = [rule for rule in spec.hard_spreads if rule.node_affinity_policy == "Ignore"]
    alone = inputs.owner is not None and inputs.owner["spec"]["replicas"] == 1
    for rule in (*spreads, *spec.anti_affinity_terms):
        topology = rule.topology_key
        if topology in ("kubernetes.io/hostname", LENDING):  # The copy avoids the source's node anyway.
            continue
        skews = rule in spreads and not alone
        if skews or cluster is None or not placement.fits_beside_source(target_node, inputs, cluster):
            return topology
    return ""


def _check_replaceable(inputs: MigrationInputs, strategy: str) -> None:
    spec = placement.template(inputs.source, inputs.owner)["spec"]
    if spec.get("nodeName"):
        raise Impossible("PinnedToNode", f"its template sets nodeName to {spec['nodeName']}")
    if strategy == Strategy.RESERVE and spec.get("resourceClaims"):
        raise Impossible("DeviceClaim", "it claims devices, which a placeholder cannot hold for it")


def _check_budgets(inputs: MigrationInputs, strategy: str) -> None:
    if len(inputs.budgets) > 1:
        names = ", ".join(budget.name for budget in inputs.budgets)
        raise Impossible("DisruptionBudget", f"several disruption budgets select it ({names}), so none can evict it")
    replicas = (inputs.deployment or inputs.owner or {}).get("spec", {}).get("replicas")
    for budget in inputs.budgets:
        if _never_allows(budget, replicas, spare=strategy == Strategy.SURGE):
            raise Impossible("DisruptionBudget", f"poddisruptionbudget/{budget.name} never allows a disruption")


def _never_allows(budget: DisruptionBudget, replicas: int | None, *, spare: bool) -> bool:
    least = budget.spec.min_available
    # A spare copy would get past these two as well, but they say that no pod is ever to be evicted.
    if budget.spec.max_unavailable in (0, "0%") or least == "100%":
        return True
    if least is None or replicas is None:
        return False
    needed = math.ceil(int(least.removesuffix("%")) * replicas / 100) if isinstance(least, str) else least
    available = replicas + 1 if spare else replicas
    return needed >= available


def _job_cost(owner: Json | None) -> Iterator[str]:
    if owner is None or owner["kind"] != "Job":
        return
    job, spec = f"job/{owner['metadata']['name']}", msgspec.convert(owner["spec"], JobSpec)
    if spec.failed_by_eviction(owner.get("status", {}).get("failed", 0)):
        raise Impossible("JobWouldFail", f"an eviction would fail {job}: see its backoffLimit and podFailurePolicy")
    counted = f", and counts against the backoffLimit of {job}" if spec.run_once else ""
    yield f"the pod's work starts over{counted}"


def _lost_data(source: WholePod) -> Iterator[str]:
    volumes = source.spec.get("volumes", ())
    if names := [volume["name"] for volume in volumes if volume.keys() & {"emptyDir", "hostPath", "ephemeral"}]:
        yield f"the data in {', '.join(names)} does not move with the pod"


# Whether the source's owner will still create the replacement that a running migration waits for.


_JOB_STOPS = {"Complete": "has completed", "Failed": "has failed", "Suspended": "was suspended"}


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
