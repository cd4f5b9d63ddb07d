"""The little of KubeVirt's API that a live migration needs."""

import re
from collections.abc import Mapping, Sequence

from coloc.kube import quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Object, Part, Pod, WithConditions
from coloc.kube.storage import VolumeClaim
from coloc.names import KUBEVIRT_ROLE, kept

CREATED_BY = kept("kubevirt.io/created-by")  # On a launcher pod: the instance's UID.
JOB = kept("kubevirt.io/migrationJobUID")  # On a launcher pod that was a migration's target.
DOMAIN = kept("kubevirt.io/domain")  # On a launcher pod: the instance's name.
EVACUATION = kept("kubevirt.io/evacuationMigration")  # On a live migration: an eviction or a taint started it.
WORKLOAD_UPDATE = kept("kubevirt.io/workloadUpdateMigration")  # On one that delivers an upgrade, or a change to the VM.
_OUTDATED = "kubevirt.io/outdatedLauncherImage"  # On an instance, after an upgrade of KubeVirt.
# On a new state claim, until the VM has moved. A policy keeps tenants from it.
MADE_FOR = kept("kubevirt.io/migrationName")
ATTACHMENT = "hotplug-disk"  # The role of a pod that holds hot-plugged volumes.
DRAIN_TAINT = "kubevirt.io/drain"
_REJECTED = "migrationRejectedByResourceQuota"


class Transfer(Part, frozen=True):
    """The state of a VM's latest live migration: its `status.migrationState`."""

    migration_uid: str = ""
    target_pod: str = ""
    completed: bool = False
    failed: bool = False
    failure_reason: str = ""


class InstanceStatus(WithConditions, frozen=True):
    phase: str = ""
    node_name: str = ""
    active_pods: Mapping[str, str] = NONE
    migration_state: Transfer | None = None


class GuestMemory(Part, frozen=True):
    guest: str | int = 0


class DomainResources(Part, frozen=True):
    requests: Mapping[str, str | int] = NONE  # A custom resource may hold a quantity as a number.


class Domain(Part, frozen=True):
    memory: GuestMemory = GuestMemory()
    resources: DomainResources = DomainResources()


class InstanceSpec(Part, frozen=True):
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
    vmi_name: str = ""
    added_node_selector: Mapping[str, str] = NONE


class LiveStatus(WithConditions, frozen=True):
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
        return self.status.phase == "Pending" and self.status.holds(_REJECTED) and not self.terminating


class KubeVirtSettings(Part, frozen=True):
    eviction_strategy: str = ""


class InstallationSpec(Part, frozen=True):
    configuration: KubeVirtSettings = KubeVirtSettings()


class Installation(Object, frozen=True):
    """The KubeVirt resource, of which a cluster has one."""

    spec: InstallationSpec = InstallationSpec()


INSTALLATIONS = Kind("kubevirt.io/v1", "KubeVirt", "kubevirts", Installation)
INSTANCES = Kind("kubevirt.io/v1", "VirtualMachineInstance", "virtualmachineinstances", Instance)
LIVE_MIGRATIONS = Kind(
    "kubevirt.io/v1", "VirtualMachineInstanceMigration", "virtualmachineinstancemigrations", LiveMigration
)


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
    return pod.labels.get(KUBEVIRT_ROLE) == ATTACHMENT


def state_claim_name(launcher: Pod) -> str:
    """The claim that holds a VM's persistent TPM or EFI, if it has one."""
    for volume in launcher.spec.volumes:
        claim = volume.persistent_volume_claim
        if volume.name == "vm-state" and claim and claim.claim_name.startswith("persistent-state-for-"):
            return claim.claim_name
    return ""


def is_shared(state_claim: VolumeClaim) -> bool:
    """Otherwise the target needs a claim of its own. KubeVirt goes by the first mode alone."""
    return state_claim.status.access_modes[:1] == ("ReadWriteMany",)
