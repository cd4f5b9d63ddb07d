"""The ElasticQuota object, the names that go with it, and how its amounts are typed and printed: a public contract.

Kubernetes counts batch CPU in millicores, and people in cores. So a printed amount of it carries its unit.
"""

import re
from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from enum import StrEnum

from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity, resourcequota
from coloc.kube.kinds import Kind
from coloc.kube.objects import NONE, Json, Object, Part, Pod, WithConditions, guarded
from coloc.kube.selectors import Selector
from coloc.names import BATCH, BATCH_CPU, kept

GATE = kept("coloc.dev/quota")  # Also an annotation, with the pod's `Passage`.
PREEMPTIBLE = kept("coloc.dev/preemptible")
MANAGED_BY = "coloc.dev/quota"  # A label on a managed ResourceQuota, with the name of its ElasticQuota.
MANAGED = "coloc-quota"  # The name of each managed ResourceQuota, and of the webhook configurations.
RECLAIM_BLOCKED = "ReclaimBlocked"  # The reason of the Event that names the disruption budgets in a pod's way.

_SHORT = {name.partition("/")[2]: name for name in BATCH.values()}
_CORES = re.compile(r"([0-9.]+) ?cores?", re.I)


class Passage(StrEnum):
    """How far a pod has come through the gate."""

    MISSED = ""  # It is older than its quota, or was created while the webhook was down.
    GATED = "gated"  # If it has no gate, an admin has let it through.
    ADMITTED = "admitted"


class ElasticQuotaSpec(Part, frozen=True):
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

    @property
    def answered(self) -> bool:
        return self.granted or bool(self.refusal)


class ElasticQuotaStatus(WithConditions, frozen=True):
    observed_generation: int = 0
    enforced_since: datetime | None = None  # With this spec, and these members.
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
    return pods.has_gate(pod, GATE)


def ungate(pod: Pod) -> Json:
    """The patch that lifts the quota's gate. It fails if the pod has changed since it was judged."""
    return guarded(pod, {"metadata": {"annotations": {GATE: Passage.ADMITTED}}, "spec": pods.without_gate(pod, GATE)})


def resource_of(key: str) -> str:
    """The one name of a resource, from any that `quota set` takes."""
    return _SHORT.get(key.removeprefix("requests.")) or resourcequota.from_quota_key(key)


def in_millicores(key: str, text: str) -> bool:
    """Whether this is batch CPU as it is stored: under its full name, and with no unit."""
    return resourcequota.from_quota_key(key) == BATCH_CPU and not _CORES.fullmatch(text)


def parse_amount(key: str, text: str) -> int:
    """`batch-cpu` is read like `cpu`. Under its full name it takes millicores, or a number with `cores` after it."""
    resource = resource_of(key)
    if resource != BATCH_CPU and not quantity.is_cpu(resource):
        return quantity.parse(resource, text)
    cores = _CORES.fullmatch(text)
    try:
        if in_millicores(key, text):
            return quantity.parse(BATCH_CPU, text)
        return quantity.parse("cpu", cores[1] if cores else text)
    except BadInput as error:
        if resource != BATCH_CPU:
            raise
        if not in_millicores(key, text):
            raise BadInput(f"{key}:{str(error).partition(':')[2]}") from None
        raise BadInput(
            f"{key}: {quoted(text)} is not a whole number of millicores; for cores, write it like {_example(text)}"
        ) from None


def humanize(resource: str, value: int) -> str:
    """Like `quantity.humanize`, but `parse_amount` reads it back under the same name."""
    if value and resource.endswith(BATCH_CPU):
        return f"{Decimal(value) / 1000:f}{'core' if value == 1000 else 'cores'}"
    return quantity.humanize(resource, value)


def _example(text: str) -> str:
    """What was probably meant by 2.5 or 500m."""
    try:
        return f"{BATCH_CPU}={humanize(BATCH_CPU, quantity.parse('cpu', text))}"
    except BadInput:
        return f"{BATCH_CPU}=40cores"
