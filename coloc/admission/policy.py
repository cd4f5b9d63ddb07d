"""What a new pod's namespace and cluster demand of it."""

from collections.abc import Sequence
from dataclasses import dataclass

from coloc.admission import limit_ranges, quotas
from coloc.admission.isolation import CAPPED
from coloc.config.capacity import AdmissionConfig
from coloc.kube.objects import Json, LimitRange, Object, PriorityClass, ResourceQuota
from coloc.names import ISOLATION, PRIORITY_CLASS

# What a quota's scopes can see of a usual batch pod.
USUAL_SPEC: Json = {"priorityClassName": PRIORITY_CLASS}


@dataclass(frozen=True, slots=True)
class NamespacePolicy:
    """A namespace, with the objects that govern its pods."""

    namespace: Object
    limit_ranges: Sequence[LimitRange] = ()
    quotas: Sequence[ResourceQuota] = ()
    priority_classes: Sequence[PriorityClass] = ()
    unheld: Sequence[ResourceQuota] = ()  # Those of the quotas whose companion is due, and not in force.

    @property
    def why_unheld(self) -> str:
        return f"resourcequota/{self.unheld[0].name} has no companion yet to count batch pods" if self.unheld else ""

    def against_yielding(self, spec: Json = USUAL_SPEC) -> str:
        """The object that would refuse or miscount this pod if it were BestEffort, if there is one."""
        if limit_range := limit_ranges.against_best_effort(self.limit_ranges):
            return f"limitrange/{limit_range.name}"
        if quota := quotas.against_best_effort(self.quotas, spec):
            return f"resourcequota/{quota.name}"
        return ""

    def asks_for_capped(self, config: AdmissionConfig) -> bool:
        return CAPPED in (self.namespace.annotations.get(ISOLATION), config.isolation)
