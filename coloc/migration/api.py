"""The Migration resource, and the marks that it leaves on pods.

Its status is the controller's only memory, and tenants cannot write it. Fields that store an enum are typed `str`, so
that a value from another version still decodes.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

import msgspec

from coloc.errors import ColocError
from coloc.kube import pods, resourcequota
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Object, Owner, Part, Pod, ResourceQuota, WithConditions, guarded
from coloc.kube.pods import HASH
from coloc.names import kept

MARK = kept("coloc.dev/migration")  # A label on the pods involved, with the Migration's UID. Also a gate and finalizer.
ROLE = kept("coloc.dev/migration-role")
DETACHED = kept("coloc.dev/detached")  # On a pod: the pod-template-hash that it had.
CANCEL = kept("coloc.dev/cancel")
FOLLOWS = kept("coloc.dev/follows")  # On a Migration: the live migration, started by someone else, that it lends for.
FROM_NODE = kept("coloc.dev/from-node")  # On a Migration: the node that `migrate node/NAME` is emptying.
EVICTION = kept("coloc.dev/eviction")  # On a Migration: the node from which someone is evicting its pod.
MIGRATE_ON_EVICTION = kept("coloc.dev/migrate-on-eviction")  # On a namespace. The webhook's selector reads it.
MIGRATING = kept("coloc.dev/migrating")  # On a namespace: only then do the webhooks see its pods.
LOANS = kept("coloc.dev/loans")  # On a ResourceQuota: its ledger.
LEND = kept("coloc.dev/lend")  # On a ResourceQuota: "false" if it never lends.

# Conditions. The first two are also Events.
QUOTA_LENT = "QuotaLent"
OVERRUN = "QuotaOverrun"  # The move leaves usage above a quota.
STRANDED = "Stranded"  # The replacement fits on no node. The pod's own condition dates from when it was gated.

_LABEL_VALUE = re.compile(r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?")


class SubjectKind(StrEnum):
    POD = "Pod"
    VM = "VirtualMachineInstance"


class Strategy(StrEnum):
    SURGE = "surge"
    RESERVE = "reserve"
    LIVE = "live"


class Phase(StrEnum):
    PENDING = "Pending"
    RUNNING = "Running"
    SUCCEEDED = "Succeeded"
    FAILED = "Failed"
    CANCELLED = "Cancelled"


class Step(StrEnum):
    """What a running Migration is doing. Each step is recorded before it is acted on."""

    PREPARING = "Preparing"
    RESERVING = "Reserving"
    REPLACING = "Replacing"
    EVICTING = "Evicting"
    ENDING = "Ending"


class Role(StrEnum):
    """What a pod is to its Migration: the value of the ROLE annotation."""

    SOURCE = "source"
    PLACEHOLDER = "placeholder"
    REPLACEMENT = "replacement"
    # These two are never stored.
    DRY_RUN = "rehearsal"
    PROBE = "probe"


class Impossible(ColocError):
    """The move cannot be made, or cannot go on."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Waiting(Exception):
    """The move cannot go on yet. The text says what it waits for."""

    def __init__(self, what: str, *, soon: bool = False) -> None:
        super().__init__(what)
        self.soon = soon  # It usually takes a moment, and no watch will tell.


class Subject(Part, frozen=True):
    """The pod or VM to move."""

    kind: str = SubjectKind.POD
    name: str = ""

    def __str__(self) -> str:
        return f"{'pod' if self.kind == SubjectKind.POD else 'vm'}/{self.name}"

    @property
    def data(self) -> Json:
        """With its kind, which encoding would leave out as a default."""
        return {"kind": self.kind, "name": self.name}


class MigrationSpec(Part, frozen=True):
    subject: Subject = Subject()
    target_node: str = ""
    timeout: str = ""
    borrow: bool = True  # For whoever lacks the right, the webhook sets false, and a policy refuses true.


class PodRef(Part, frozen=True):
    name: str = ""
    uid: str = ""
    node: str = ""


class NewestSiblings(Part, frozen=True):
    """The youngest pods that the owner had at the start. Creation times are whole seconds, so ties go by UID."""

    created: datetime | None = None
    uids: tuple[str, ...] = ()

    def precede(self, pod: Pod) -> bool:
        return (self.created is None or pod.created >= self.created) and pod.metadata.uid not in self.uids


class Loan(Part, frozen=True):
    """What one ResourceQuota has lent to a Migration."""

    quota: str
    amounts: Mapping[str, str]


class MigrationStatus(WithConditions, frozen=True):
    phase: str = ""
    step: str = ""
    outcome: str = ""  # The phase that it will have once its loans are returned and its pods restored.
    reason: str = ""
    message: str = ""
    strategy: str = ""
    start_time: datetime | None = None
    deadline: datetime | None = None
    completion_time: datetime | None = None
    source: PodRef = PodRef()
    replacement: PodRef = PodRef()
    reserved_node: str = ""
    owner: Owner = Owner("", "", "")
    replicas: int = 0
    newest_siblings: NewestSiblings = NewestSiblings()
    grace_seconds: int = 0
    live_migration: str = ""
    source_size: Mapping[str, int] = {}  # The quota usage of the old copy, and then of the new.
    target_size: Mapping[str, int] = {}
    enlarged: bool = False  # The workload itself asks for more than the source has, so growth is not lent.
    quotas: tuple[str, ...] = ()
    loans: tuple[Loan, ...] = ()
    warnings: tuple[str, ...] = ()
    claim_size: Mapping[str, int] = {}  # The quota usage of a VM's second state claim, if it needs one.
    new_claim: str = ""  # That claim, once KubeVirt has created it.


class Migration(Object, frozen=True):
    """A request to move one pod or VM to another node."""

    spec: MigrationSpec = MigrationSpec()
    status: MigrationStatus = MigrationStatus()

    @property
    def uid(self) -> str:
        return self.metadata.uid

    @property
    def phase(self) -> str:
        return self.status.phase or Phase.PENDING

    @property
    def running(self) -> bool:
        return self.phase == Phase.RUNNING

    @property
    def finished(self) -> bool:
        return self.phase not in (Phase.PENDING, Phase.RUNNING)

    @property
    def cancelled(self) -> bool:
        return self.terminating or self.annotations.get(CANCEL) == "true"

    @property
    def follows(self) -> str:
        """The live migration, started by someone else, that it lends for."""
        return self.annotations.get(FOLLOWS, "") if self.spec.subject.kind == SubjectKind.VM else ""

    @property
    def for_eviction(self) -> bool:
        return EVICTION in self.annotations

    @property
    def for_drain(self) -> bool:
        return self.for_eviction or FROM_NODE in self.annotations

    @property
    def steering(self) -> bool:
        """The owner's next pod is the replacement."""
        return self.running and self.status.step in (Step.REPLACING, Step.EVICTING)

    @property
    def stem(self) -> str:
        """The name of what it creates. It is fixed, so that a repeated creation fails."""
        return f"coloc-migration-{self.uid[:18]}"

    @property
    def live_migration(self) -> str:
        """The name of KubeVirt's migration, which may be acted on before the status names it."""
        return self.status.live_migration or self.stem

    @property
    def overrun(self) -> str:
        condition = self.status.condition(OVERRUN)
        return condition.message if condition and condition.status == "True" else ""

    @property
    def as_owner(self) -> dict[str, str]:
        return {"apiVersion": MIGRATIONS.api_version, "kind": MIGRATIONS.kind, "name": self.name, "uid": self.uid}

    def is_source(self, pod: Pod) -> bool:
        return pod.metadata.uid == self.status.source.uid

    def source_stays(self, pod: Pod | None) -> bool:
        """Whether the pod is the source, and has not begun to stop. Until then the move can be rolled back."""
        return pod is not None and self.is_source(pod) and not (pod.finished or pod.terminating)


MIGRATIONS = Kind("coloc.dev/v1alpha1", "Migration", "migrations", Migration)


@dataclass(frozen=True, slots=True)
class WholePod:
    """A pod with its full manifest, from which a write copies: the source, or what a dry run admitted."""

    pod: Pod
    manifest: Json

    @classmethod
    def of(cls, manifest: Json) -> "WholePod":
        return cls(msgspec.convert(manifest, Pod), manifest)

    @property
    def spec(self) -> Json:
        spec: Json = self.manifest["spec"]
        return spec

    def counts_in(self, quota: ResourceQuota) -> bool:
        return resourcequota.applies(quota, self.spec, best_effort=self.pod.status.qos_class == "BestEffort")


def is_gated(pod: Pod) -> bool:
    return pods.has_gate(pod, MARK)


def is_marked(pod: Pod) -> bool:
    return MARK in pod.labels or DETACHED in pod.annotations or is_gated(pod)


def selects_on_hash(selector: Mapping[str, str], pod: Pod) -> bool:
    """Whether a Service with this selector would drop the pod once it is detached."""
    return HASH in selector and selector.items() <= pod.labels.items()


def marked(uid: str, role: str) -> Json:
    return {"labels": {MARK: uid}, "annotations": {ROLE: role}}


def detach(whole: WholePod, uid: str) -> Json:
    """The ReplicaSet stops counting the pod but still owns it, so that the pod cannot outlive its Deployment."""
    owners = [owner | {"controller": False} for owner in whole.manifest["metadata"]["ownerReferences"]]
    metadata = {
        "labels": {MARK: uid, HASH: None},
        "annotations": {ROLE: Role.SOURCE, DETACHED: whole.pod.labels[HASH]},
        "ownerReferences": owners,
    }
    return guarded(whole.pod, {"metadata": metadata})


def restore(pod: Pod) -> Json:
    """With its label back, the ReplicaSet adopts the pod again."""
    labels: Json = {MARK: None}
    # A pod can be created with any text there, and a patch that is refused would never end the migration.
    if _LABEL_VALUE.fullmatch(pod.annotations.get(DETACHED, "")):
        labels[HASH] = pod.annotations[DETACHED]
    patch: Json = {"metadata": {"labels": labels, "annotations": {ROLE: None, DETACHED: None}}}
    if is_gated(pod):
        patch["spec"] = pods.without_gate(pod, MARK)
    return guarded(pod, patch)


def with_finalizer(migration: Migration, *, present: bool) -> Json:
    others = [each for each in migration.metadata.finalizers if each != MARK]
    return guarded(migration, {"metadata": {"finalizers": [*others, MARK] if present else others}})


def fixed_name(subject: str, cause: Object) -> str:
    """For a Migration that the controller creates, so that its retries make only one."""
    return f"{subject[:200].rstrip('-.')}-{cause.metadata.uid[:8]}"
