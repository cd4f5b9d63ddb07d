"""The sections of the config file, with their defaults and checks. Those for volumes are in `volumes`."""

import math
from collections.abc import Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from coloc.config.values import ConfigSection, Labels, positive
from coloc.errors import BadInput, quoted
from coloc.kube import quantity, resourcequota
from coloc.kube.quantity import Amounts, Duration

Policy = Literal["usage", "maxUsageRequest", "request"]
RuntimeEnv = Literal["auto", "always", "never"]
# Far past any sane overcommit, and low enough to catch millicores written where a percentage belongs.
MAX_THRESHOLD = 1000
CAPPED_CPU_THRESHOLD = 60  # The default where pods are capped: those compete with services for CPU.
CAUTIOUS_MEMORY_THRESHOLD = 65  # Where a learned margin starts, and the default where nothing takes memory back.
LEAST_CPU_LIMIT = 10  # The kernel's smallest quota: 1 ms in 100.

Percent = Annotated[float, Meta(ge=0, le=MAX_THRESHOLD)]
Mark = Annotated[float, Meta(gt=0, le=100)]  # A percentage of a node's capacity. docs/latency.md gives the reasons.
Limit = Annotated[int, Meta(ge=1)]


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


class LeaderElectionConfig(ConfigSection, frozen=True):
    lease_duration: Duration = Duration(15)

    def __post_init__(self) -> None:
        # A Lease holds whole seconds, and the webhook gives up on a leader after a minute.
        if not 1 <= self.lease_duration <= 60:
            raise BadInput("leaseDuration must be between 1s and 1m")


class WebhookConfig(ConfigSection, frozen=True):
    ca_lifetime: Duration = Duration(365 * 24 * 3600)

    def __post_init__(self) -> None:
        if self.ca_lifetime < 30:
            raise BadInput("caLifetime must be at least 30s")


class KubeletConfig(ConfigSection, frozen=True):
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
    interval: Duration = Duration(15)
    window: Duration = Duration(300)
    stale_after: Duration = Duration(180)
    kubelet: KubeletConfig = KubeletConfig()

    def __post_init__(self) -> None:
        positive(interval=self.interval)
        if self.stale_after <= self.interval:
            raise BadInput("staleAfter must be longer than interval")


class KarpenterConfig(ConfigSection, frozen=True):
    enabled: bool = True
    at_once: Annotated[int, Meta(ge=0, le=1000)] = 3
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
    enabled: bool = True
    cpu_threshold: Percent | None = None
    memory_threshold: Percent | None = None
    rise_within: Duration = Duration(3600)
    warm_up: Duration = Duration(600)
    cpu_policy: Policy = "usage"
    memory_policy: Policy = "usage"
    node_selector: Labels = msgspec.field(default_factory=Labels)
    settle: Duration = Duration(1)
    spare_pod_slots: Annotated[float, Meta(ge=0, le=100)] = 10
    vacate_after: Duration = Duration(300)
    never_vacate: tuple[Labels, ...] = ()
    karpenter: KarpenterConfig = KarpenterConfig()
    pools: tuple[PoolConfig, ...] = ()

    def __post_init__(self) -> None:
        positive(riseWithin=self.rise_within)

    def pool(self, labels: Mapping[str, str]) -> PoolConfig:
        """The first entry that selects a node with these labels."""
        return next((pool for pool in self.pools if pool.node_selector.matches(labels)), _NO_POOL)

    def thresholds(self, pool: PoolConfig) -> tuple[float | None, float | None]:
        """For CPU and memory: the pool's, or else the cluster's."""
        cpu = self.cpu_threshold if pool.cpu_threshold is None else pool.cpu_threshold
        memory = self.memory_threshold if pool.memory_threshold is None else pool.memory_threshold
        return cpu, memory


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
    exclude: tuple[Labels, ...] = ()
    default_requests: DefaultRequests = DefaultRequests()
    cpu_limit_factor: Annotated[int, Meta(ge=1, le=1000)] = 4
    isolation: Literal["capped", "yielding"] = "yielding"
    runtime_env: RuntimeEnv = "auto"
    max_wait: MaxWait = MaxWait(3600)


def _check_marks(low: float, high: float) -> None:
    if low >= high:
        raise BadInput(f"lowMark ({low:g}) must be below highMark ({high:g})")


class CpuConfig(ConfigSection, frozen=True):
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
    high_mark: Mark = 85
    low_mark: Mark | None = None

    def __post_init__(self) -> None:
        _check_marks(self.low, self.high_mark)

    @property
    def low(self) -> float:
        return self.low_mark or max(0, self.high_mark - 1)

    def reachable(self, capacity: int, allocatable: int) -> int:
        """The high mark in bytes. Where much is reserved, the kubelet would start evicting before it."""
        return min(capacity * round(self.high_mark * 100) // 10_000, allocatable or capacity)


class WaitingConfig(ConfigSection, frozen=True):
    enabled: bool = True
    mark: Mark = 10  # Of the time.
    evict_after: Duration = Duration(60)


class ProtectionConfig(ConfigSection, frozen=True):
    enabled: bool = True
    cpu: CpuConfig = CpuConfig()
    memory: MemoryConfig = MemoryConfig()
    reopen_after: Duration = Duration(120)
    evictions_per_minute: Annotated[int, Meta(ge=0)] = 60
    grace_period: Duration = Duration(30)
    honor_budgets_for: Duration = Duration(10)
    waiting: WaitingConfig = WaitingConfig()


class QuotaConfig(ConfigSection, frozen=True):
    enabled: bool = True
    reclaim_after: Duration = Duration(30)
    recount_every: Duration = Duration(300)
    pool: dict[str, str | int | float] = {}
    readers: tuple[str, ...] = ()  # The chart lets these groups read ElasticQuotas.
    overtake_for: Duration = Duration(600)
    honor_budgets_for: Duration = Duration(600)
    max_grace_period: Duration = Duration(120)

    def __post_init__(self) -> None:
        positive(reclaimAfter=self.reclaim_after, recountEvery=self.recount_every)
        positive(overtakeFor=self.overtake_for, honorBudgetsFor=self.honor_budgets_for)
        positive(maxGracePeriod=self.max_grace_period)
        for name, value in self.pool.items():
            if not resourcequota.is_pooled(resourcequota.from_quota_key(name)):
                raise BadInput(f"pool: {quoted(name)} is not a resource that nodes have")
            quantity.parse(name, value)

    @property
    def fixed_pool(self) -> Amounts:
        return {resourcequota.from_quota_key(name): quantity.parse(name, value) for name, value in self.pool.items()}


class MigrationConfig(ConfigSection, frozen=True):
    enabled: bool = True
    timeout: Duration = Duration(600)
    max_timeout: Duration = Duration(3600)
    max_per_node: Limit = 2
    max_per_namespace: Limit = 5
    max_loan: dict[str, str | float] = {}
    max_overrun: Annotated[float, Meta(ge=0, le=1000)] = 100
    keep_finished: Duration = Duration(3600)
    placeholder_image: Annotated[str, Meta(min_length=1)] = "registry.k8s.io/pause:3.10"

    def __post_init__(self) -> None:
        positive(timeout=self.timeout, keepFinished=self.keep_finished)
        if self.max_timeout < self.timeout:
            raise BadInput("maxTimeout must be at least timeout")
        for key in self.max_loan:
            self.cap(key)

    def cap(self, key: str) -> int | None:
        """The most to lend under a quota's key. `cpu` also caps `requests.cpu` and `limits.cpu`.

        Likewise, `storage` and `persistentvolumeclaims` cap every key for claims, with those of a storage class.
        """
        general = key.rpartition(".storageclass.storage.k8s.io/")[2]
        if key == "count/persistentvolumeclaims":
            general = "persistentvolumeclaims"
        names = key, general, general.removeprefix("requests.").removeprefix("limits.")
        return next((quantity.parse(name, self.max_loan[name]) for name in names if name in self.max_loan), None)


class ChargebackConfig(ConfigSection, frozen=True):
    max_namespaces: Annotated[int, Meta(ge=0)] = 500
    zero_for: Duration = Duration(90)  # Longer than Prometheus's default scrape interval, which is a minute.
    keep_for: Duration = Duration(3600)

    def __post_init__(self) -> None:
        # So that a namespace's real values are there to be scraped for as long as its zeros.
        if not self.keep_for or self.keep_for < 2 * self.zero_for:
            raise BadInput("keepFor must be above 0, and at least twice zeroFor")
