"""The few fields of Kubernetes objects that coloc reads. Decoding skips the rest, which keeps the caches small.

These are for reading. A write is a patch, so that fields which are not here are never lost.
"""

from collections.abc import Mapping
from datetime import UTC, datetime
from types import MappingProxyType
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace

from coloc.kube.selectors import Requirement, Selector
from coloc.names import MIRROR_POD

T = TypeVar("T")
Json = dict[str, Any]
Key = tuple[str, str]  # Namespace, empty for a cluster-scoped object, and name.

# One shared object, where `{}` would cost a new dict for every absent field.
NONE: Mapping[str, str] = MappingProxyType({})
EPOCH = datetime.fromtimestamp(0, UTC)
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
# Well past any failover. After this long with no leader, gating or converting a pod would strand it.
ABANDONED_AFTER = 60


def timestamp(seconds: float) -> str:
    """As the API server writes one."""
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


class Part(msgspec.Struct, frozen=True, rename="camel", omit_defaults=True, gc=False):
    """An immutable piece of an API object, with camelCase names on the wire."""


class Owner(Part, frozen=True):
    api_version: str
    kind: str
    name: str
    uid: str = ""
    controller: bool = False


class Metadata(Part, frozen=True):
    name: str = ""
    namespace: str = ""
    uid: str = ""
    resource_version: str = ""
    generation: int = 0
    creation_timestamp: datetime | None = None
    deletion_timestamp: datetime | None = None  # When the grace period ends, not when it began.
    deletion_grace_period_seconds: int = 0
    labels: Mapping[str, str] = NONE
    annotations: Mapping[str, str] = NONE
    owner_references: tuple[Owner, ...] = ()
    finalizers: tuple[str, ...] = ()


class Object(Part, frozen=True):
    """Any API object, read for its metadata."""

    metadata: Metadata = Metadata()

    @property
    def name(self) -> str:
        return self.metadata.name

    @property
    def namespace(self) -> str:
        return self.metadata.namespace

    @property
    def key(self) -> Key:
        return self.metadata.namespace, self.metadata.name

    @property
    def labels(self) -> Mapping[str, str]:
        return self.metadata.labels

    @property
    def annotations(self) -> Mapping[str, str]:
        return self.metadata.annotations

    @property
    def created(self) -> datetime:
        return self.metadata.creation_timestamp or EPOCH

    @property
    def terminating(self) -> bool:
        return self.metadata.deletion_timestamp is not None

    @property
    def controller(self) -> Owner | None:
        return next((owner for owner in self.metadata.owner_references if owner.controller), None)


class Condition(Part, frozen=True):
    type: str
    status: str = ""
    reason: str = ""
    message: str = ""
    last_transition_time: datetime | None = None


class WithConditions(Part, frozen=True):
    conditions: tuple[Condition, ...] = ()

    def condition(self, kind: str) -> Condition | None:
        return next((condition for condition in self.conditions if condition.type == kind), None)

    def holds(self, kind: str) -> bool:
        return any(condition.type == kind and condition.status == "True" for condition in self.conditions)


class Named(Part, frozen=True):
    """Anything of which only the name is read, such as a scheduling gate."""

    name: str


class Requirements(Part, frozen=True):
    requests: Mapping[str, str] = NONE
    limits: Mapping[str, str] = NONE


class ResizePolicy(Part, frozen=True):
    """Whether a resize of one resource restarts a container."""

    resource_name: str
    restart_policy: str


class ContainerPort(Part, frozen=True):
    host_port: int = 0
    container_port: int = 0
    host_ip: str = msgspec.field(default="", name="hostIP")
    protocol: str = "TCP"


class Container(Part, frozen=True):
    name: str
    resources: Requirements = Requirements()
    restart_policy: str = ""
    resize_policy: tuple[ResizePolicy, ...] = ()
    ports: tuple[ContainerPort, ...] | None = None  # The controller keeps only host ports.

    @property
    def restarts_always(self) -> bool:
        """True of the init containers that are sidecars."""
        return self.restart_policy == "Always"


class Present(Part, frozen=True):
    """A field of which only the presence is read."""


class ContainerState(Part, frozen=True):
    running: Present | None = None
    terminated: Present | None = None


class ContainerStatus(Part, frozen=True):
    """The resources that the kubelet has given a container, and whether it runs."""

    name: str
    resources: Requirements | None = None
    allocated_resources: Mapping[str, str] = NONE
    state: ContainerState = ContainerState()
    restart_count: int = 0


class SchedulingGroup(Part, frozen=True):
    pod_group_name: str = ""


class PodClaim(Part, frozen=True):
    """An entry of a pod's `spec.resourceClaims`: devices by a ResourceClaim, or by a template for one."""

    name: str
    resource_claim_name: str = ""
    resource_claim_template_name: str = ""


class ClaimSource(Part, frozen=True):
    claim_name: str = ""
    read_only: bool = False


class PodVolume(Part, frozen=True):
    name: str = ""
    persistent_volume_claim: ClaimSource | None = None
    ephemeral: Present | None = None
    empty_dir: Present | None = None


class Toleration(Part, frozen=True):
    key: str = ""
    operator: str = "Equal"
    value: str = ""
    effect: str = ""


class NodeRequirement(Part, frozen=True):
    key: str
    operator: str
    values: tuple[str, ...] = ()


class NodeSelectorTerm(Part, frozen=True):
    match_expressions: tuple[NodeRequirement, ...] = ()
    match_fields: tuple[NodeRequirement, ...] = ()


class NodeSelector(Part, frozen=True):
    node_selector_terms: tuple[NodeSelectorTerm, ...] | None = None


class NodeAffinity(Part, frozen=True):
    required: NodeSelector | None = msgspec.field(default=None, name=REQUIRED)


class _UncheckedRequirement(Requirement, frozen=True):
    operator: str  # type: ignore[assignment]


class PodSelector(Selector, frozen=True):
    """With any operator. A mutating webhook comes before validation, and before 1.27 a spread's selector had none."""

    match_expressions: tuple[_UncheckedRequirement, ...] = ()


class PodTerm(Part, frozen=True):
    """A pod affinity term, or a topology spread constraint."""

    topology_key: str = ""
    label_selector: PodSelector | None = None
    namespaces: tuple[str, ...] = ()
    namespace_selector: PodSelector | None = None
    match_label_keys: tuple[str, ...] = ()
    mismatch_label_keys: tuple[str, ...] = ()
    when_unsatisfiable: str = ""
    max_skew: int = 1
    min_domains: int = 1
    node_affinity_policy: str = "Honor"
    node_taints_policy: str = "Ignore"


class PodAffinity(Part, frozen=True):
    required: tuple[PodTerm, ...] = msgspec.field(default=(), name=REQUIRED)


class Affinity(Part, frozen=True):
    """Only what is required. A preference rules out no node."""

    node_affinity: NodeAffinity | None = None
    pod_affinity: PodAffinity | None = None
    pod_anti_affinity: PodAffinity | None = None


class PodSpec(Part, frozen=True):
    containers: tuple[Container, ...] = ()
    init_containers: tuple[Container, ...] = ()
    resources: Requirements | None = None
    overhead: Mapping[str, str] = NONE
    node_name: str = ""
    restart_policy: str = ""
    active_deadline_seconds: int | None = None
    host_network: bool = False
    priority: int = 0
    priority_class_name: str = ""
    preemption_policy: str = ""
    termination_grace_period_seconds: int = 30
    scheduler_name: str = ""
    scheduling_gates: tuple[Named, ...] = ()
    os: Named | None = None
    scheduling_group: SchedulingGroup | None = None
    workload_ref: Present | None = None  # The same, as Kubernetes 1.35 names it.
    resource_claims: tuple[PodClaim, ...] = ()
    volumes: tuple[PodVolume, ...] = ()  # The controller keeps only those with a claim.
    # The controller keeps these four only until the pod has a node, and then only its anti-affinity.
    node_selector: Mapping[str, str] = NONE
    affinity: Affinity | None = None
    tolerations: tuple[Toleration, ...] = ()
    topology_spread_constraints: tuple[PodTerm, ...] = ()

    @property
    def node_terms(self) -> tuple[NodeSelectorTerm, ...]:
        if self.affinity and self.affinity.node_affinity and self.affinity.node_affinity.required:
            return self.affinity.node_affinity.required.node_selector_terms or ()
        return ()

    @property
    def affinity_terms(self) -> tuple[PodTerm, ...]:
        return self.affinity.pod_affinity.required if self.affinity and self.affinity.pod_affinity else ()

    @property
    def anti_affinity_terms(self) -> tuple[PodTerm, ...]:
        return self.affinity.pod_anti_affinity.required if self.affinity and self.affinity.pod_anti_affinity else ()

    @property
    def hard_spreads(self) -> list[PodTerm]:
        return [each for each in self.topology_spread_constraints if each.when_unsatisfiable == "DoNotSchedule"]

    @property
    def claim_names(self) -> list[str]:
        """Of the PersistentVolumeClaims that it names, each once."""
        sources = (volume.persistent_volume_claim for volume in self.volumes)
        return list(dict.fromkeys(source.claim_name for source in sources if source))


class RequestMapping(Part, frozen=True):
    """An extended resource of a container that DRA serves, and not a device plugin."""

    resource_name: str = ""


class ExtendedClaimStatus(Part, frozen=True):
    request_mappings: tuple[RequestMapping, ...] = ()


class PodStatus(WithConditions, frozen=True):
    phase: str = ""
    reason: str = ""
    message: str = ""
    qos_class: str = ""
    nominated_node_name: str = ""
    container_statuses: tuple[ContainerStatus, ...] = ()
    init_container_statuses: tuple[ContainerStatus, ...] = ()
    resource_claim_statuses: tuple[PodClaim, ...] = ()
    extended_resource_claim_status: ExtendedClaimStatus | None = None


class Pod(Object, frozen=True):
    spec: PodSpec = PodSpec()
    status: PodStatus = PodStatus()

    @property
    def started(self) -> bool:
        """Whether it may be using anything. Init containers run while it is still Pending."""
        return self.status.phase == "Running" or bool(self.spec.init_containers)

    @property
    def running(self) -> bool:
        """Whether it is known to have processes, if only those of an init container."""
        initializing = any(status.state.running is not None for status in self.status.init_container_statuses)
        return self.status.phase == "Running" or (initializing and not self.finished)

    @property
    def start_time(self) -> float:
        """When it got its node. It may have waited for hours before."""
        scheduled = self.status.condition("PodScheduled")
        return ((scheduled and scheduled.last_transition_time) or self.created).timestamp()

    @property
    def finished(self) -> bool:
        return self.status.phase in ("Succeeded", "Failed")

    @property
    def mirror(self) -> bool:
        return MIRROR_POD in self.metadata.annotations


class Taint(Part, frozen=True):
    key: str
    effect: str
    value: str = ""


class NodeSpec(Part, frozen=True):
    unschedulable: bool = False
    taints: tuple[Taint, ...] = ()


class NodeStatus(WithConditions, frozen=True):
    capacity: Mapping[str, str] = NONE
    allocatable: Mapping[str, str] = NONE


class Node(Object, frozen=True):
    spec: NodeSpec = NodeSpec()
    status: NodeStatus = NodeStatus()

    @property
    def ready(self) -> bool:
        return self.status.holds("Ready")


class PriorityClass(Object, frozen=True):
    value: int = 0
    global_default: bool = False
    preemption_policy: str = "PreemptLowerPriority"


class LimitRangeItem(Part, frozen=True):
    """The bounds on one type of thing, such as Container or Pod."""

    type: str
    min: Mapping[str, str] = NONE
    max: Mapping[str, str] = NONE
    default: Mapping[str, str] = NONE
    default_request: Mapping[str, str] = NONE
    max_limit_request_ratio: Mapping[str, str] = NONE


class LimitRangeSpec(Part, frozen=True):
    limits: tuple[LimitRangeItem, ...] | None = None


class LimitRange(Object, frozen=True):
    spec: LimitRangeSpec = LimitRangeSpec()


class Scope(Part, frozen=True):
    """One condition on the objects that a ResourceQuota counts."""

    scope_name: str
    operator: str = "Exists"
    values: tuple[str, ...] = ()


class ScopeSelector(Part, frozen=True):
    match_expressions: tuple[Scope, ...] = ()


class ResourceQuotaSpec(Part, frozen=True):
    hard: Mapping[str, str] = NONE
    scopes: tuple[str, ...] = ()
    scope_selector: ScopeSelector = ScopeSelector()


class ResourceQuotaStatus(Part, frozen=True):
    """A ResourceQuota's `status`, which is what admission enforces."""

    hard: Mapping[str, str] = NONE
    used: Mapping[str, str] = NONE


class ResourceQuota(Object, frozen=True):
    spec: ResourceQuotaSpec = ResourceQuotaSpec()
    status: ResourceQuotaStatus = ResourceQuotaStatus()


class LeaseSpec(Part, frozen=True):
    holder_identity: str = ""
    lease_duration_seconds: int = 0
    lease_transitions: int = 0
    renew_time: datetime | None = None


class Lease(Object, frozen=True):
    spec: LeaseSpec = LeaseSpec()


class Event(Object, frozen=True):
    type: str = ""
    reason: str = ""
    message: str = ""
    count: int = 1
    last_timestamp: datetime | None = None
    event_time: datetime | None = None

    @property
    def time(self) -> datetime:
        return self.last_timestamp or self.event_time or self.created


class ConfigMapOrSecret(Object, frozen=True):
    data: Mapping[str, str] = NONE


def stamped(condition: Condition, old: WithConditions, now: datetime) -> Condition:
    """With its lastTransitionTime, which moves only when its status changes, as in apimachinery."""
    before = old.condition(condition.type)
    since = before.last_transition_time if before and before.status == condition.status else None
    return replace(condition, last_transition_time=since or now)


def set_in(status: WithConditions, condition: Condition, now: datetime) -> tuple[Condition, ...]:
    """The status's conditions, with this one in place of the one of its type."""
    others = [each for each in status.conditions if each.type != condition.type]
    return tuple(sorted([*others, stamped(condition, status, now)], key=lambda each: each.type))


def to_json(part: object) -> Any:
    """For a manifest or a patch. Fields that have their default are left out."""
    return msgspec.json.decode(msgspec.json.encode(part, enc_hook=dict))


def decode_annotation(text: str | None, model: type[T]) -> T | None:
    """JSON that coloc stored on an object. None if there is none, or if someone has spoilt it."""
    try:
        return None if text is None else msgspec.json.decode(text, type=model)
    except (msgspec.MsgspecError, RecursionError, UnicodeError):
        return None


def guarded(seen: Object, patch: Json) -> Json:
    """Makes a merge patch fail with Conflict if the object is no longer as it was seen."""
    return patch | {"metadata": patch.get("metadata", {}) | {"resourceVersion": seen.metadata.resource_version}}


def is_leading(lease: Lease | None, now: float) -> bool:
    """Someone holds the lease and has renewed it in time."""
    return (
        lease is not None and bool(lease.spec.holder_identity) and _age(lease, now) < lease.spec.lease_duration_seconds
    )


def has_recent_leader(lease: Lease | None, now: float) -> bool:
    """There is a leader, or there was one so recently that the next is expected."""
    return lease is not None and _age(lease, now) < ABANDONED_AFTER


def _age(lease: Lease, now: float) -> float:
    return now - lease.spec.renew_time.timestamp() if lease.spec.renew_time else float("inf")
