"""The little of KubeVirt's API that a live migration needs."""

from collections.abc import Mapping

from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Object, Part, Pod, WithConditions

CREATED_BY = "kubevirt.io/created-by"  # On a launcher pod: the instance's UID.
JOB = "kubevirt.io/migrationJobUID"  # On a launcher pod that was a migration's target.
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


class Instance(Object, frozen=True):
    """A VirtualMachineInstance: a running VM."""

    status: InstanceStatus = InstanceStatus()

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


def is_attachment(pod: Pod) -> bool:
    """A helper that holds hot-plugged volumes. It belongs to a launcher pod, and the target needs its own."""
    return pod.labels.get("kubevirt.io") == "hotplug-disk"


INSTANCES = Kind("kubevirt.io/v1", "VirtualMachineInstance", "virtualmachineinstances", Instance)
LIVE_MIGRATIONS = Kind(
    "kubevirt.io/v1", "VirtualMachineInstanceMigration", "virtualmachineinstancemigrations", LiveMigration
)
