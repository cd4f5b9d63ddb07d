"""The `usage`, `capacity` and `admission` sections."""

import math
from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec

from coloc.config.values import ConfigSection, Labels, positive
from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.duration import Duration

Policy = Literal["usage", "maxUsageRequest", "request"]
RuntimeEnv = Literal["auto", "always", "never"]
# Far past any sane overcommit, and low enough to catch millicores written where a percentage belongs.
MAX_THRESHOLD = 1000
CAPPED_CPU_THRESHOLD = 60  # The default where pods are capped: those compete with services for CPU.
Percent = Annotated[float, msgspec.Meta(ge=0, le=MAX_THRESHOLD)]


class MaxWait(Duration):
    """How long a pod may wait for idle capacity. `never` is for ever."""

    @classmethod
    def parse(cls, text: object) -> "MaxWait":
        try:
            return cls(math.inf if text == "never" else Duration.parse(text))
        except BadInput:
            raise BadInput(f"{quoted(text)} is not a duration; write it like 0s, 5m or 1h30m, or never") from None

    @property
    def never(self) -> bool:
        return self == math.inf

    def __str__(self) -> str:
        return "never" if self.never else super().__str__()


class KubeletConfig(ConfigSection, frozen=True):
    """The `usage.kubelet` section."""

    enabled: bool = False
    interval: Duration = Duration(5)
    timeout: Duration = Duration(5)
    ca_file: str = ""
    insecure_tls: bool = False

    def __post_init__(self) -> None:
        positive(interval=self.interval, timeout=self.timeout)
        if self.ca_file and self.insecure_tls:
            raise BadInput("set caFile or insecureTls, not both")


class UsageConfig(ConfigSection, frozen=True):
    """The `usage` section."""

    interval: Duration = Duration(15)
    window: Duration = Duration(300)
    stale_after: Duration = Duration(180)
    kubelet: KubeletConfig = KubeletConfig()

    def __post_init__(self) -> None:
        positive(interval=self.interval)
        if self.stale_after <= self.interval:
            raise BadInput("staleAfter must be longer than interval")


class KarpenterConfig(ConfigSection, frozen=True):
    """The `capacity.karpenter` section."""

    enabled: bool = True
    at_once: Annotated[int, msgspec.Meta(ge=0, le=1000)] = 3
    patience: Duration = Duration(600)
    back_off: Duration = Duration(3600)

    def __post_init__(self) -> None:
        positive(patience=self.patience, backOff=self.back_off)


class PoolConfig(ConfigSection, frozen=True):
    """An entry of `capacity.pools`: the settings that differ on some nodes."""

    node_selector: Labels
    cpu_threshold: Percent | None = None
    memory_threshold: Percent | None = None
    window: Duration | None = None


_NO_POOL = PoolConfig(Labels())


class CapacityConfig(ConfigSection, frozen=True):
    """The `capacity` section."""

    enabled: bool = True
    cpu_threshold: Percent = 100  # Yielding pods give way at once, so no CPU has to be kept idle.
    memory_threshold: Percent = 65
    cpu_policy: Policy = "usage"
    memory_policy: Policy = "usage"
    node_selector: Labels = msgspec.field(default_factory=Labels)
    settle: Duration = Duration(1)
    spare_pod_slots: Annotated[float, msgspec.Meta(ge=0, le=100)] = 10
    vacate_after: Duration = Duration(300)
    never_vacate: tuple[Labels, ...] = ()
    karpenter: KarpenterConfig = KarpenterConfig()
    pools: tuple[PoolConfig, ...] = ()

    def pool(self, labels: Mapping[str, str]) -> PoolConfig:
        """The first entry that selects a node with these labels."""
        return next((pool for pool in self.pools if pool.node_selector.matches(labels)), _NO_POOL)


class DefaultRequests(ConfigSection, frozen=True):
    """The requests of a batch container that states none."""

    cpu: str | float = "100m"
    memory: str | int = "128Mi"

    def __post_init__(self) -> None:
        positive(**self.amounts)

    @property
    def amounts(self) -> quantity.Amounts:
        return {"cpu": quantity.parse("cpu", self.cpu), "memory": quantity.parse("memory", self.memory)}


class AdmissionConfig(ConfigSection, frozen=True):
    """The `admission` section."""

    exclude: tuple[Labels, ...] = ()
    default_requests: DefaultRequests = DefaultRequests()
    cpu_limit_factor: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 4
    isolation: Literal["capped", "yielding"] = "yielding"
    runtime_env: RuntimeEnv = "auto"
    max_wait: MaxWait = MaxWait(math.inf)
