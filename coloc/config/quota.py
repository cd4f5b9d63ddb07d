"""The `quota` section."""

from coloc.config.values import ConfigSection, positive
from coloc.errors import BadInput, quoted
from coloc.kube import quantity, resource_names
from coloc.kube.duration import Duration
from coloc.kube.quantity import Amounts


class QuotaConfig(ConfigSection, frozen=True):
    """The `quota` section."""

    enabled: bool = True
    reclaim_after: Duration = Duration(30)
    recount_every: Duration = Duration(300)
    pool: dict[str, str | int | float] = {}
    readers: tuple[str, ...] = ()  # The chart lets these groups read ElasticQuotas.
    overtake_for: Duration = Duration(600)
    honor_budgets_for: Duration = Duration(600)

    def __post_init__(self) -> None:
        positive(reclaimAfter=self.reclaim_after, recountEvery=self.recount_every)
        positive(overtakeFor=self.overtake_for, honorBudgetsFor=self.honor_budgets_for)
        for name, value in self.pool.items():
            if not resource_names.is_pooled(resource_names.from_quota_key(name)):
                raise BadInput(f"pool: {quoted(name)} is not a resource that nodes have")
            quantity.parse(name, value)

    @property
    def fixed_pool(self) -> Amounts:
        return {resource_names.from_quota_key(name): quantity.parse(name, value) for name, value in self.pool.items()}
