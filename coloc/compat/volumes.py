"""The released planner, which read targets and quotas through callbacks."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from coloc.config.volumes import VolumesConfig
from coloc.kube.objects import Key, ResourceQuota
from coloc.volumes.groups import ClaimGroup
from coloc.volumes.growth import GrowthPlan, GrowthPlanner
from coloc.volumes.pvc import VolumeClaim
from coloc.volumes.stats import VolumeStats
from coloc.volumes.storage_quota import StorageQuotaUsage
from coloc.volumes.target import Field, Target, TargetFault


class StorageQuota:
    """A `StorageQuotaUsage` that reads the quotas itself."""

    def __init__(self, quotas_in: Callable[[str], Iterable[ResourceQuota]]) -> None:
        self._quotas_in = quotas_in
        self._usage = StorageQuotaUsage()

    def shortage(self, claims: Sequence[VolumeClaim], size: int) -> str:
        return self._usage.shortage(self._quotas_in(claims[0].namespace), claims, size)

    def take(self, claims: Sequence[VolumeClaim], size: int) -> None:
        self._usage.charge(self._quotas_in(claims[0].namespace), claims, size)


@dataclass(frozen=True, slots=True)
class Planner:
    """A `GrowthPlanner` that reads targets and checks quota itself."""

    config: VolumesConfig
    now: float
    samples: Mapping[Key, VolumeStats]
    room: StorageQuota
    read_field: Callable[[Target], Field | TargetFault | None]
    known_low: Collection[Key] = ()

    def plan(self, group: ClaimGroup, *, inspect: bool = False) -> GrowthPlan:
        planner = GrowthPlanner(self.config, self.now, self.samples, self.known_low)
        field = None
        if group.target and (inspect or planner.needs_target(group)):
            field = self.read_field(group.target)
        plan = planner.plan(group, field, inspect=inspect)
        return plan.with_shortage(self.room.shortage(group.sized, plan.size)) if plan.size else plan
