"""Disruption budgets, read before any eviction so that a plan does not stop half way."""

from collections import Counter
from collections.abc import Iterable

from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Object, Part, Pod
from coloc.kube.selectors import Selector


class _BudgetSpec(Part, frozen=True):
    selector: Selector | None = None
    min_available: int | str | None = None
    max_unavailable: int | str | None = None
    unhealthy_pod_eviction_policy: str = ""


class _BudgetStatus(Part, frozen=True):
    disruptions_allowed: int = 0
    current_healthy: int = 0
    desired_healthy: int = 0


class DisruptionBudget(Object, frozen=True):
    spec: _BudgetSpec = _BudgetSpec()
    status: _BudgetStatus = _BudgetStatus()

    @property
    def frees_unready(self) -> bool:
        """Whether a pod that is not Ready can go without using up a disruption."""
        healthy = self.status.current_healthy >= self.status.desired_healthy > 0
        return healthy or self.spec.unhealthy_pod_eviction_policy == "AlwaysAllow"


DISRUPTION_BUDGETS = Kind("policy/v1", "PodDisruptionBudget", "poddisruptionbudgets", DisruptionBudget)


def covering(budgets: Iterable[DisruptionBudget], pod: Pod) -> list[DisruptionBudget]:
    """The budgets that have to allow the pod's eviction, by the Eviction API's own rule."""
    if pod.status.phase == "Pending" or pod.terminating:
        return []
    near = (budget for budget in budgets if budget.namespace == pod.namespace)
    found = [budget for budget in near if budget.spec.selector is not None and budget.spec.selector.matches(pod.labels)]
    if len(found) == 1 and found[0].frees_unready and not pod.status.holds("Ready"):
        return []
    return found


def blocks(budgets: Iterable[DisruptionBudget], pod: Pod) -> bool:
    """Whether the pod's budgets forbid its eviction now."""
    return bool(forbidding([covering(budgets, pod)]))


def forbidding(victims: Iterable[list[DisruptionBudget]], earlier: Iterable[list[DisruptionBudget]] = ()) -> list[Key]:
    """Takes the budgets of each victim, and of each `earlier` one. The Eviction API refuses a pod that has several."""
    spent = Counter(budget.metadata.uid for budgets in earlier for budget in budgets)
    found = set()
    for budgets in victims:
        for budget in budgets:
            spent[budget.metadata.uid] += 1
            if len(budgets) > 1 or spent[budget.metadata.uid] > budget.status.disruptions_allowed:
                found.add(budget.key)
    return sorted(found)
