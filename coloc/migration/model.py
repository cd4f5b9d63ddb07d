"""The Migration resource. Its status is the controller's only memory, and tenants cannot write it."""

from collections.abc import Mapping
from datetime import datetime

from coloc.errors import ColocError
from coloc.kube.kinds import Kind
from coloc.kube.objects import Object, Owner, Part, Pod, WithConditions

MARK = "coloc.dev/migration"  # A label on the pods involved, holding the Migration's UID. Also the gate and finalizer.
ROLE = "coloc.dev/migration-role"
DETACHED = "coloc.dev/detached"  # On a pod: the pod-template-hash that it had.
CANCEL = "coloc.dev/cancel"
FOLLOWS = "coloc.dev/follows"  # On a Migration: the live migration, started by someone else, that it lends for.
FROM_NODE = "coloc.dev/from-node"  # On a Migration: the node that `migrate node/NAME` is emptying.
MIGRATING = "coloc.dev/migrating"  # On a namespace: only then do the webhooks see its pods.
LOANS = "coloc.dev/loans"
LEND = "coloc.dev/lend"

POD, VM = "Pod", "VirtualMachineInstance"
SURGE, RESERVE, LIVE = "surge", "reserve", "live"
PENDING, RUNNING, SUCCEEDED, FAILED, CANCELLED = "Pending", "Running", "Succeeded", "Failed", "Cancelled"
# The steps of a running migration. Each is recorded before it is acted on.
PREPARING, RESERVING, REPLACING, EVICTING, ENDING = "Preparing", "Reserving", "Replacing", "Evicting", "Ending"
OVERRUN = "QuotaOverrun"  # A condition and an Event: the move leaves usage above a quota.
# Roles. The last two are only ever sent as a dry run.
SOURCE, PLACEHOLDER, REPLACEMENT, REHEARSAL, PROBE = "source", "placeholder", "replacement", "rehearsal", "probe"


class Impossible(ColocError):
    """The move cannot be made, or cannot go on."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Subject(Part, frozen=True):
    kind: str = POD
    name: str = ""

    def __str__(self) -> str:
        return f"{'pod' if self.kind == POD else 'vm'}/{self.name}"


class MigrationSpec(Part, frozen=True):
    subject: Subject = Subject()
    target_node: str = ""
    timeout: str = ""


class PodRef(Part, frozen=True):
    """The old pod or the new."""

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
    quota: str
    amounts: Mapping[str, str]


class MigrationStatus(WithConditions, frozen=True):
    phase: str = ""
    step: str = ""
    outcome: str = ""  # The phase that it will have once all is handed back.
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
    source_size: Mapping[str, int] = {}
    target_size: Mapping[str, int] = {}
    enlarged: bool = False  # The workload itself asks for more than the source has, so growth is not lent.
    quotas: tuple[str, ...] = ()
    loans: tuple[Loan, ...] = ()
    warnings: tuple[str, ...] = ()


class Migration(Object, frozen=True):
    spec: MigrationSpec = MigrationSpec()
    status: MigrationStatus = MigrationStatus()

    @property
    def uid(self) -> str:
        return self.metadata.uid

    @property
    def phase(self) -> str:
        return self.status.phase or PENDING

    @property
    def running(self) -> bool:
        return self.phase == RUNNING

    @property
    def finished(self) -> bool:
        return self.phase not in (PENDING, RUNNING)

    @property
    def cancelled(self) -> bool:
        return self.terminating or self.annotations.get(CANCEL) == "true"

    @property
    def follows(self) -> str:
        """The live migration, started by someone else, that it lends for."""
        return self.annotations.get(FOLLOWS, "") if self.spec.subject.kind == VM else ""

    @property
    def steering(self) -> bool:
        """The owner's next pod is the replacement."""
        return self.running and self.status.step in (REPLACING, EVICTING)

    @property
    def stem(self) -> str:
        """The name of what it creates. It is fixed, so that a repeated creation fails."""
        return f"coloc-migration-{self.uid[:18]}"

    @property
    def as_owner(self) -> dict[str, str]:
        return {"apiVersion": MIGRATIONS.api_version, "kind": MIGRATIONS.kind, "name": self.name, "uid": self.uid}


MIGRATIONS = Kind("coloc.dev/v1alpha1", "Migration", "migrations", Migration)
