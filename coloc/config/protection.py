"""The `protection` section. Marks are percentages of a node's capacity; docs/latency.md gives the reasons for them."""

from typing import Annotated

import msgspec

from coloc.config.values import ConfigSection
from coloc.errors import BadInput
from coloc.kube import quantity
from coloc.kube.duration import Duration

Mark = Annotated[float, msgspec.Meta(gt=0, le=100)]
LEAST_CPU_LIMIT = 10  # The kernel's smallest quota: 1 ms in 100.


def _check_marks(low: float, high: float) -> None:
    if low >= high:
        raise BadInput(f"lowMark ({low:g}) must be below highMark ({high:g})")


class CpuConfig(ConfigSection, frozen=True):
    """The `protection.cpu` section."""

    high_mark: Mark = 80
    low_mark: Mark = 70
    target: Mark = 90
    rise: Mark = 25
    floor: str | float = "50m"
    evict_starved_after: Duration = Duration(300)
    evict_uncut_after: Duration = Duration(60)
    sidecar_floor: str | float = "200m"

    def __post_init__(self) -> None:
        _check_marks(self.low_mark, self.high_mark)
        if self.least_limit < LEAST_CPU_LIMIT:
            raise BadInput(f"floor must be at least {LEAST_CPU_LIMIT}m")
        if self.least_sidecar_limit < LEAST_CPU_LIMIT:
            raise BadInput(f"sidecarFloor must be at least {LEAST_CPU_LIMIT}m")

    @property
    def least_limit(self) -> int:
        return quantity.parse("cpu", self.floor)

    @property
    def least_sidecar_limit(self) -> int:
        return quantity.parse("cpu", self.sidecar_floor)


class MemoryConfig(ConfigSection, frozen=True):
    """The `protection.memory` section."""

    high_mark: Mark = 85
    low_mark: Mark = 75

    def __post_init__(self) -> None:
        _check_marks(self.low_mark, self.high_mark)


class WaitingConfig(ConfigSection, frozen=True):
    """The `protection.waiting` section. Its mark is a percentage of the time."""

    enabled: bool = True
    mark: Mark = 10
    evict_after: Duration = Duration(60)


class ProtectionConfig(ConfigSection, frozen=True):
    """The `protection` section."""

    enabled: bool = True
    cpu: CpuConfig = CpuConfig()
    memory: MemoryConfig = MemoryConfig()
    reopen_after: Duration = Duration(120)
    evictions_per_minute: Annotated[int, msgspec.Meta(ge=0)] = 60
    grace_period: Duration = Duration(30)
    honor_budgets_for: Duration = Duration(10)
    waiting: WaitingConfig = WaitingConfig()
