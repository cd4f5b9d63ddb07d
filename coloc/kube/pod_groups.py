"""Kubernetes' own PodGroups. They are beta from 1.37, and off by default."""

from coloc.kube.kinds import Kind
from coloc.kube.objects import Object, Part


class GangPolicy(Part, frozen=True):
    """How many of a PodGroup's pods the scheduler must place at once."""

    min_count: int = 0


class GroupSchedulingPolicy(Part, frozen=True):
    """A PodGroup's `spec.schedulingPolicy`."""

    gang: GangPolicy = GangPolicy()


class PodGroupSpec(Part, frozen=True):
    """A PodGroup's `spec`."""

    scheduling_policy: GroupSchedulingPolicy = GroupSchedulingPolicy()


class NativePodGroup(Object, frozen=True):
    """A PodGroup of scheduling.k8s.io."""

    spec: PodGroupSpec = PodGroupSpec()


POD_GROUPS = Kind("scheduling.k8s.io/v1beta1", "PodGroup", "podgroups", NativePodGroup)
