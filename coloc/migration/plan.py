"""Whether a pod or VM can move, and by which strategy."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from coloc.config.migration import MigrationConfig
from coloc.kube import resourcequota, scheduling
from coloc.kube.duration import Duration
from coloc.kube.jobs import JobSpec
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.pdb import DisruptionBudget
from coloc.kube.placement import Cluster
from coloc.kube.platforms import is_system_namespace
from coloc.kube.quantity import Amounts
from coloc.migration import deadlines, destinations, dry_run, kubevirt, vm_plan
from coloc.migration.inputs import MigrationInputs
from coloc.migration.model import MARK, Impossible, MigrationSpec, Strategy
from coloc.migration.pod_patches import HASH, WholePod, selects_on_hash
from coloc.names import LENDING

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
    source, timeout = inputs.source, deadlines.timeout(spec, inputs.instance, config)
    no_overlap = ""
    if is_system_namespace(source.pod.namespace):
        raise Impossible("SystemNamespace", f"coloc does not steer pods in {source.pod.namespace}")
    if inputs.instance:
        strategy, enlarged = Strategy.LIVE, inputs.instance.hot_plugging
        vm_plan.check_migratable(inputs.instance)
        warnings = list(vm_plan.warnings(inputs, timeout))
    else:
        check_movable(source.pod)
        no_overlap = next(_against_overlap(inputs, spec.target_node, cluster), "")
        strategy = Strategy.RESERVE if no_overlap else Strategy.SURGE
        enlarged = dry_run.enlarged(source, inputs.owner)
        _check_replaceable(inputs, strategy)
        _check_budgets(inputs, strategy)
        warnings = [*_job_cost(inputs.owner), *_lost_data(source)]
    warnings += destinations.check(spec.target_node, inputs, strategy, nodes, cluster)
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
    spec = inputs.source.spec
    # By default a spread counts only on the nodes that the pod may use, and the copy is pinned off the source's.
    spreads = [rule for rule in scheduling.hard_spread(spec) if rule.get("nodeAffinityPolicy") == "Ignore"]
    alone = inputs.owner is not None and inputs.owner["spec"]["replicas"] == 1
    for rule in spreads + scheduling.required(spec, "podAntiAffinity"):
        topology: str = rule["topologyKey"]
        if topology in ("kubernetes.io/hostname", LENDING):  # The copy avoids the source's node anyway.
            continue
        skews = rule in spreads and not alone
        if skews or cluster is None or not destinations.fits_beside_source(target_node, inputs, cluster):
            return topology
    return ""


def _check_replaceable(inputs: MigrationInputs, strategy: str) -> None:
    spec = dry_run.template(inputs.source, inputs.owner)["spec"]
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
