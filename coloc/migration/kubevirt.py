"""The little of KubeVirt's API that a live migration needs."""

import re
from collections.abc import Mapping, Sequence

from coloc.kube import quantity, resourcequota
from coloc.kube.kinds import VOLUME_CLAIMS, Kind
from coloc.kube.objects import NONE, Json, Object, Part, Pod, Requirements, ResourceQuota, WithConditions
from coloc.kube.quantity import Amounts
from coloc.migration.api import Migration, Step
from coloc.migration.loans import lend, read, take_back
from coloc.names import kept

CREATED_BY = kept("kubevirt.io/created-by")  # On a launcher pod: the instance's UID.
JOB = kept("kubevirt.io/migrationJobUID")  # On a launcher pod that was a migration's target.
DOMAIN = kept("kubevirt.io/domain")  # On a launcher pod: the instance's name.
EVACUATION = kept("kubevirt.io/evacuationMigration")  # On a live migration: an eviction or a taint started it.
WORKLOAD_UPDATE = kept("kubevirt.io/workloadUpdateMigration")  # On one that delivers an upgrade, or a change to the VM.
_OUTDATED = "kubevirt.io/outdatedLauncherImage"  # On an instance, after an upgrade of KubeVirt.
DRAIN_TAINT = "kubevirt.io/drain"
REJECTED = "migrationRejectedByResourceQuota"


class Transfer(Part, frozen=True):
    """The state of a VM's latest live migration: its `status.migrationState`."""

    migration_uid: str = ""
    target_pod: str = ""
    completed: bool = False
    failed: bool = False
    failure_reason: str = ""


class InstanceStatus(WithConditions, frozen=True):
    """The status of a VirtualMachineInstance."""

    phase: str = ""
    node_name: str = ""
    active_pods: Mapping[str, str] = NONE
    migration_state: Transfer | None = None


class GuestMemory(Part, frozen=True):
    """The memory that a VM's guest sees."""

    guest: str | int = 0


class DomainResources(Part, frozen=True):
    """What a VM requests. A custom resource may hold a quantity as a number."""

    requests: Mapping[str, str | int] = NONE


class Domain(Part, frozen=True):
    """A VM's hardware."""

    memory: GuestMemory = GuestMemory()
    resources: DomainResources = DomainResources()


class InstanceSpec(Part, frozen=True):
    """The spec of a VirtualMachineInstance."""

    domain: Domain = Domain()
    eviction_strategy: str = ""


class Instance(Object, frozen=True):
    """A VirtualMachineInstance: a running VM."""

    status: InstanceStatus = InstanceStatus()
    spec: InstanceSpec = InstanceSpec()

    @property
    def memory(self) -> int:
        """The bytes that a live migration has to copy."""
        domain = self.spec.domain
        return quantity.amount("memory", str(domain.memory.guest or domain.resources.requests.get("memory", 0)))

    @property
    def running(self) -> bool:
        return self.status.phase == "Running" and not self.terminating

    @property
    def in_transfer(self) -> bool:
        state = self.status.migration_state
        return self.running and state is not None and not (state.completed or state.failed)

    @property
    def hot_plugging(self) -> bool:
        """Its owner has given it more CPU or memory, which KubeVirt delivers by migrating it."""
        return self.status.holds("HotVCPUChange") or self.status.holds("HotMemoryChange")


class LiveSpec(Part, frozen=True):
    """The spec of a VirtualMachineInstanceMigration."""

    vmi_name: str = ""
    added_node_selector: Mapping[str, str] = NONE


class LiveStatus(WithConditions, frozen=True):
    """The status of a VirtualMachineInstanceMigration."""

    phase: str = ""


class LiveMigration(Object, frozen=True):
    """A VirtualMachineInstanceMigration: KubeVirt's own request to move a VM."""

    spec: LiveSpec = LiveSpec()
    status: LiveStatus = LiveStatus()

    @property
    def finished(self) -> bool:
        return self.status.phase in ("Succeeded", "Failed")

    @property
    def blocked(self) -> bool:
        return self.status.phase == "Pending" and self.status.holds(REJECTED) and not self.terminating


class KubeVirtSettings(Part, frozen=True):
    """KubeVirt's cluster-wide settings."""

    eviction_strategy: str = ""


class InstallationSpec(Part, frozen=True):
    """The spec of the KubeVirt resource."""

    configuration: KubeVirtSettings = KubeVirtSettings()


class Installation(Object, frozen=True):
    """The KubeVirt resource, of which a cluster has one."""

    spec: InstallationSpec = InstallationSpec()


def eviction_stops(instance: Instance, installations: Sequence[Installation]) -> bool:
    """False when in doubt. `LiveMigrateIfPossible` is doubt, since whether a VM can migrate changes as it runs."""
    own = instance.spec.eviction_strategy
    strategies = {own} if own else {each.spec.configuration.eviction_strategy or "None" for each in installations}
    return strategies == {"None"}


def tenant_can_cause(live_migration: LiveMigration, instance: Instance) -> bool:
    """Whether KubeVirt started it for something that takes no right to migrate: an eviction, or an edit of the VM."""
    if WORKLOAD_UPDATE in live_migration.annotations:
        return _OUTDATED not in instance.labels
    return EVACUATION in live_migration.annotations


def is_name(text: str) -> bool:
    return re.fullmatch(r"[a-z0-9][-a-z0-9.]{0,252}", text) is not None


def is_attachment(pod: Pod) -> bool:
    """A helper that holds hot-plugged volumes. It belongs to a launcher pod, and the target needs its own."""
    return pod.labels.get("kubevirt.io") == "hotplug-disk"


INSTALLATIONS = Kind("kubevirt.io/v1", "KubeVirt", "kubevirts", Installation)
INSTANCES = Kind("kubevirt.io/v1", "VirtualMachineInstance", "virtualmachineinstances", Instance)
LIVE_MIGRATIONS = Kind(
    "kubevirt.io/v1", "VirtualMachineInstanceMigration", "virtualmachineinstancemigrations", LiveMigration
)


# The claim that holds a VM's persistent TPM or EFI. Unless nodes can share it, a move needs a second one.


MADE_FOR = kept("kubevirt.io/migrationName")  # On the new claim, until the VM moves. A policy keeps tenants from it.
_VOLUME = "vm-state"
_PREFIX = "persistent-state-for-"


class QuotaClaimSpec(Part, frozen=True):
    """What a quota reads of a claim's spec."""

    storage_class_name: str = ""
    volume_attributes_class_name: str = ""
    resources: Requirements = Requirements()


class QuotaClaimStatus(Part, frozen=True):
    """How a claim's volume can be attached."""

    access_modes: tuple[str, ...] = ()


class QuotaClaim(Object, frozen=True):
    """A PersistentVolumeClaim, read for what it counts for in a quota."""

    spec: QuotaClaimSpec = QuotaClaimSpec()
    status: QuotaClaimStatus = QuotaClaimStatus()

    @property
    def shared(self) -> bool:
        """As KubeVirt decides it, by the first mode alone."""
        return self.status.access_modes[:1] == ("ReadWriteMany",)

    @property
    def usage(self) -> Amounts:
        """Under every key that a ResourceQuota has for claims."""
        size = quantity.amount("storage", self.spec.resources.requests.get("storage", "0"))
        usage = {"requests.storage": size, "persistentvolumeclaims": 1}
        if name := self.annotations.get("volume.beta.kubernetes.io/storage-class", self.spec.storage_class_name):
            usage |= {f"{name}.storageclass.storage.k8s.io/{key}": value for key, value in usage.items()}
        return usage | {"count/persistentvolumeclaims": 1}


QUOTA_CLAIMS = VOLUME_CLAIMS.into(QuotaClaim)


def name_in(launcher_spec: Json) -> str:
    """Empty for a VM with no persistent state."""
    volume: Json = next((each for each in launcher_spec.get("volumes", ()) if each["name"] == _VOLUME), {})
    name: str = volume.get("persistentVolumeClaim", {}).get("claimName", "")
    return name if name.startswith(_PREFIX) else ""


def counted(size: Mapping[str, int], quota: ResourceQuota) -> Amounts:
    """The part of a new claim's usage that this quota limits. KubeVirt gives it no VolumeAttributesClass."""
    applies = resourcequota.applies_to_claim(quota, "")
    return {key: value for key, value in size.items() if applies and key in quota.spec.hard}


def awaited(migration: Migration) -> Mapping[str, int]:
    """The usage of the claim that KubeVirt has yet to get admitted."""
    status = migration.status
    return {} if status.new_claim or status.step == Step.ENDING else status.claim_size


def repayment(quota: ResourceQuota, migration: Migration) -> Json | None:
    """The patch that ends the migration's loan of storage and keeps the rest, if there is any to end."""
    loans = read(quota)
    lent = loans.lent_to(migration.uid)
    kept = {key: value for key, value in lent.items() if key not in migration.status.claim_size}
    if kept == lent:
        return None
    if kept:
        return lend(quota, migration.name, migration.uid, kept)
    return take_back(quota, keep={entry.uid for entry in loans.loans} - {migration.uid})
