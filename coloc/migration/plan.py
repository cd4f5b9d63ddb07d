"""Whether a pod or VM can move, by which strategy, and at what cost. The plugin plans as the controller will.

A VM moves by live migration. A pod surges, unless something forbids two copies at once, and then a placeholder reserves
its room. Whatever would fail the move half way is refused here, before anything is touched.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from coloc.config.sections import MigrationConfig
from coloc.errors import BadInput
from coloc.kube import quantity, resourcequota
from coloc.kube.fit import Cluster
from coloc.kube.jobs import JobSpec
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Node, Owner, Pod, ResourceQuota
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.pods import HASH, is_batch, requests
from coloc.kube.quantity import Duration
from coloc.migration import kubevirt, loans, placement, steps
from coloc.migration.api import (
    MARK,
    Impossible,
    Migration,
    MigrationSpec,
    MigrationStatus,
    Phase,
    PodRef,
    Step,
    Strategy,
    WholePod,
)
from coloc.migration.kubevirt import INSTANCES, Instance
from coloc.migration.placement import DryRunResult, MigrationInputs
from coloc.names import BATCH, LENDING

# KubeVirt's default completionTimeoutPerGiB. Despite the name, it counts started gigabytes.
_SECONDS_PER_GIGABYTE = 150
_MOST_GIGABYTES = 100_000  # A VM may claim any size, and its deadline must still be a date.
_SINGLE_NODE_VOLUMES = {"awsElasticBlockStore", "azureDisk", "cinder", "fc", "gcePersistentDisk", "iscsi", "rbd"}


@dataclass(frozen=True, slots=True)
class MigrationPlan:
    status: MigrationStatus  # What the Migration starts with.
    no_overlap: str  # Why a pod cannot surge.
    timeout: Duration

    @property
    def strategy_and_why(self) -> str:
        return f"{self.status.strategy}, because {self.no_overlap}" if self.no_overlap else self.status.strategy


def decide(
    spec: MigrationSpec,
    inputs: MigrationInputs,
    nodes: Sequence[Node] | None,
    config: MigrationConfig,
    cluster: Cluster | None = None,
) -> MigrationPlan:
    """`nodes` is None for a user who may not list them, and `cluster` for one who may not list all pods."""
    source, instance = inputs.source.pod, inputs.instance
    timeout = timeout_of(spec, instance, config)
    if is_system_namespace(source.namespace):
        raise Impossible("SystemNamespace", f"coloc does not steer pods in {source.namespace}")
    if instance:
        _check_migratable(instance)
        owner = Owner(INSTANCES.api_version, INSTANCES.kind, instance.name, instance.metadata.uid)
        strategy, no_overlap, enlarged = Strategy.LIVE, "", instance.hot_plugging
        warnings = list(vm_warnings(inputs, timeout))
    else:
        owner = check_movable(source)
        no_overlap = next(_against_overlap(inputs, owner, spec.target_node, cluster), "")
        strategy = Strategy.RESERVE if no_overlap else Strategy.SURGE
        enlarged = is_enlarged(inputs.source, inputs.owner)
        _check_replaceable(inputs, strategy)
        _check_budgets(inputs, strategy)
        warnings = [*_job_cost(inputs.owner), *_lost_data(inputs.source)]
    warnings += placement.check_destination(spec.target_node, inputs, strategy, nodes, cluster)
    grace = inputs.source.spec.get("terminationGracePeriodSeconds", 30)
    if grace > config.max_timeout and inputs.quotas and not instance:
        raise Impossible("GraceTooLong", f"its grace period of {Duration(grace)} is above migration.maxTimeout")
    size = resourcequota.usage(source, *inputs.attachments)
    status = MigrationStatus(
        phase=Phase.RUNNING,
        step=Step.PREPARING,
        strategy=strategy,
        source=PodRef(source.name, source.metadata.uid, source.spec.node_name),
        owner=owner,
        replicas=inputs.owner["spec"].get("replicas", 0) if inputs.owner else 0,
        # Or one pod could keep a loan, or a place under the limits, for years.
        grace_seconds=min(grace, int(config.max_timeout)),
        source_size=size,
        target_size=size,
        enlarged=enlarged,
        quotas=_counting(inputs.quotas, inputs.source),
        warnings=tuple(warnings),
    )
    return MigrationPlan(status, no_overlap, timeout)


def decide_for_eviction(
    spec: MigrationSpec, inputs: MigrationInputs, cluster: Cluster, config: MigrationConfig
) -> MigrationPlan:
    """Only a surge is worth an eviction's wait."""
    # Karpenter starts to drain an expired or deleted node before its successor exists.
    may_get_new_node = steps.karpenter_may_replace(cluster.by_name.get(inputs.source.pod.spec.node_name))
    planned = decide(spec, inputs, None if may_get_new_node else cluster.nodes, config, cluster)
    if planned.status.strategy != Strategy.SURGE:
        raise Impossible("CannotSurge", planned.no_overlap)
    # Nobody reads this plan and accepts an overrun, and a tenant can enlarge a pod unseen, by an annotation.
    return MigrationPlan(replace(planned.status, enlarged=True), "", planned.timeout)


def corrected(status: MigrationStatus, dry_run: DryRunResult, quotas: Sequence[ResourceQuota]) -> MigrationStatus:
    """With the new copy's usage, and the quotas that count it, as a dry run showed them."""
    if admitted := dry_run.admitted:
        return replace(status, target_size=resourcequota.usage(admitted.pod), quotas=_counting(quotas, admitted))
    if refusal := dry_run.refusal:
        size = quantity.take_max(dict(status.target_size), refusal.requested)
        return replace(status, target_size=size, quotas=tuple(sorted({*status.quotas, refusal.quota})))
    return status


def first_loans(
    spec: MigrationSpec, planned: MigrationPlan, inputs: MigrationInputs, dry_run: DryRunResult, config: MigrationConfig
) -> list[loans.LoanTerms]:
    """The loans that the move would begin with, if it were the only one."""
    status = corrected(planned.status, dry_run, inputs.quotas)
    if inputs.state_claim:
        status = replace(status, claim_size=inputs.state_claim.usage)
    own = loans.MigrationPods(Migration(spec=spec, status=status), inputs.source.pod, stand_ins=())
    return loans.terms_for(own, inputs.source, inputs.quotas, config)


def _counting(quotas: Sequence[ResourceQuota], pod: WholePod) -> tuple[str, ...]:
    return tuple(sorted(quota.name for quota in quotas if pod.counts_in(quota)))


def timeout_of(spec: MigrationSpec, instance: Instance | None, config: MigrationConfig) -> Duration:
    """By default, a VM has as long as a pod to get its new copy running, and then the time for its transfer."""
    default = Duration(config.timeout + _transfer_time(instance))
    try:
        timeout = Duration.parse(spec.timeout) if spec.timeout else default
    except BadInput as error:
        raise Impossible("InvalidTimeout", f"timeout: {error}") from None
    most = longest_timeout(instance, config)
    if not 1 <= timeout <= most:
        bound = "migration.maxTimeout plus the time for the transfer" if instance else "migration.maxTimeout"
        raise Impossible("InvalidTimeout", f"timeout must be between 1s and {bound} ({most})")
    return timeout


def longest_timeout(instance: Instance | None, config: MigrationConfig) -> Duration:
    return Duration(config.max_timeout + _transfer_time(instance))


def _transfer_time(instance: Instance | None) -> Duration:
    """How long KubeVirt lets a VM's memory take to copy. 0 for a pod."""
    gigabytes = math.ceil(instance.memory / 10**9) if instance else 0
    return Duration(_SECONDS_PER_GIGABYTE * min(gigabytes, _MOST_GIGABYTES))


def check_movable(pod: Pod) -> Owner:
    """What can be told from the pod alone. Returns the owner that would replace it."""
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
    return owner


def _against_overlap(inputs: MigrationInputs, owner: Owner, target_node: str, cluster: Cluster | None) -> Iterator[str]:
    """The reasons why the old pod and the new must not run at once."""
    pod, spec, deployment = inputs.source.pod, inputs.source.spec, inputs.deployment
    if deployment is None or inputs.owner is None or HASH not in pod.labels:
        yield f"a {owner.kind} pod cannot run beside its replacement"
        return
    rollout = deployment["spec"]["strategy"]
    if rollout["type"] == "Recreate":
        yield "the Deployment's strategy is Recreate"
    if not str(rollout.get("rollingUpdate", {}).get("maxSurge", 1)).strip("0%"):
        yield "the Deployment's maxSurge is 0"
    status = deployment.get("status", {})
    if steps.superseded(inputs.owner, deployment) or status.get("updatedReplicas", 0) < status.get("replicas", 0):
        yield "the Deployment is rolling out"
    for claim in inputs.claims:
        if not {"ReadWriteMany", "ReadOnlyMany"} & set(claim.spec.access_modes):
            yield f"pvc/{claim.name} attaches to one node at a time"
    limits_storage = any(key.endswith((".storage", "claims")) for quota in inputs.quotas for key in quota.spec.hard)
    for volume in spec.get("volumes", ()):
        if volume.keys() & _SINGLE_NODE_VOLUMES:
            yield f"the volume {volume['name']} attaches to one node at a time"
        if "ephemeral" in volume and limits_storage:
            yield f"a second claim for the volume {volume['name']} would need storage quota"
    if topology := _counting_source(inputs, target_node, cluster):
        yield f"its anti-affinity or spread over {topology} would count the old pod"
    for service in inputs.services:
        yield f"service/{service} selects on {HASH}"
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


def is_enlarged(source: WholePod, owner: Json | None) -> bool:
    """Whether a larger replacement could be the tenant's own doing: a changed template, or a source resized down."""
    batch = is_batch(source.pod)  # Its native fields are coloc's to change.
    managers = source.manifest["metadata"].get("managedFields", ())
    if not batch and any(entry.get("subresource") == "resize" for entry in managers):
        return True
    if owner is None:
        return False
    revision = owner.get("status", {}).get("updateRevision")
    if revision and revision != source.pod.labels.get("controller-revision-hash"):
        return True
    next_pod = msgspec.convert(placement.template(source, owner), Pod)
    current = {c.name: c.resources for c in source.pod.spec.containers + source.pod.spec.init_containers}
    for container in next_pod.spec.containers + next_pod.spec.init_containers:
        if container.name not in current:
            return True
        limits = quantity.amounts(container.resources.limits)
        if not batch and quantity.excess(limits, quantity.amounts(current[container.name].limits)):
            return True
    source_requests = requests(source.pod)
    source_requests |= {native: source_requests[name] for native, name in BATCH.items() if name in source_requests}
    return bool(quantity.excess(requests(next_pod), source_requests))


def _check_migratable(instance: Instance) -> None:
    migratable = instance.status.condition("LiveMigratable")
    if migratable and migratable.status == "False":
        raise Impossible("NotMigratable", f"KubeVirt cannot migrate it: {migratable.message or migratable.reason}")


def vm_warnings(inputs: MigrationInputs, timeout: Duration) -> Iterator[str]:
    if left := list(_leftovers(inputs)):
        pod = inputs.source.pod
        yield (
            f"KubeVirt keeps the old launcher pod as Completed, and {', and '.join(left)}; "
            f"after the move, free that with: kubectl delete pod {pod.name} -n {pod.namespace}"
        )
    allowed = _transfer_time(inputs.instance)
    if timeout < allowed:
        yield (
            f"KubeVirt allows {allowed} for a VM of this size, but the timeout is {timeout}; "
            "if the transfer may be that slow, leave the timeout out"
        )


def _leftovers(inputs: MigrationInputs) -> Iterator[str]:
    """Unlike `pods`, `count/pods` counts a pod that has ended. And no claim goes while any pod on a node names it."""
    source, claim = inputs.source, inputs.state_claim
    for quota in inputs.quotas:
        if "count/pods" in quota.spec.hard and source.counts_in(quota):
            yield f"it still counts under count/pods in resourcequota/{quota.name}"
        if claim and loans.claim_usage_in(quota, claim.usage):
            yield f"it keeps pvc/{claim.name} counting in resourcequota/{quota.name}"
