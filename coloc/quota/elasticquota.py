"""The ElasticQuota object, and the names that go with it. They are a public contract."""

from collections.abc import Mapping

from coloc.kube import gates
from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Json, Object, Part, Pod, WithConditions
from coloc.kube.patches import guarded
from coloc.kube.selectors import Selector

GATE = "coloc.dev/quota"
PREEMPTIBLE = "coloc.dev/preemptible"
MANAGED_BY = "coloc.dev/quota"  # A label on a managed ResourceQuota, with the name of its ElasticQuota.
MANAGED = "coloc-quota"  # The name of each managed ResourceQuota, and of the webhook configurations.


class ElasticQuotaSpec(Part, frozen=True):
    """An ElasticQuota's `spec`."""

    namespaces: tuple[str, ...] = ()
    parent: str = ""
    min: dict[str, str | int] = {}
    max: dict[str, str | int] = {}
    weight: int = 1
    lend: bool = True
    strict: bool = False
    namespace_selector: Selector | None = None

    @property
    def has_members(self) -> bool:
        """Whether it lists or selects namespaces, which makes it a leaf."""
        return bool(self.namespaces) or self.namespace_selector is not None


class Reservation(Part, frozen=True):
    """A change that no gate can hold back. The webhook asks for it, and the leader answers."""

    namespace: str = ""
    pod: str = ""
    uid: str = ""
    amounts: Mapping[str, str] = NONE  # Of the whole pod, after the change.
    preemptible: bool = False
    granted: bool = False
    refusal: str = ""
    pod_version: str = ""  # Its resourceVersion before the change.


class ElasticQuotaStatus(WithConditions, frozen=True):
    """An ElasticQuota's `status`."""

    observed_generation: int = 0
    used: Mapping[str, str] = NONE
    demand: Mapping[str, str] = NONE
    entitled: Mapping[str, str] = NONE
    borrowed: Mapping[str, str] = NONE
    waiting: int = 0
    reservations: dict[str, Reservation] = {}
    selected_namespaces: tuple[str, ...] = ()  # For a reader who may not list namespaces.
    summary: str = ""  # For a column of `kubectl get`.


class ElasticQuota(Object, frozen=True):
    """A team's guarantee and cap, over its namespaces or its child quotas."""

    spec: ElasticQuotaSpec = ElasticQuotaSpec()
    status: ElasticQuotaStatus = ElasticQuotaStatus()


ELASTIC_QUOTAS = Kind("coloc.dev/v1alpha1", "ElasticQuota", "elasticquotas", ElasticQuota, namespaced=False)


def is_gated(pod: Pod) -> bool:
    return gates.has(pod, GATE)


def ungate(pod: Pod) -> Json:
    """The patch that lifts the quota's gate. It fails if the pod has changed since it was judged."""
    return guarded(pod, {"spec": gates.without(pod, GATE)})
