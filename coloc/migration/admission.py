"""Which pods belong to a migration, and who may use the quota that it has borrowed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from coloc.config.sections import MigrationConfig
from coloc.kube import quantity, resourcequota
from coloc.kube.objects import Pod, ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.migration import kubevirt, loans
from coloc.migration.api import MARK, Migration, Step, Strategy, WholePod
from coloc.migration.kubevirt import MADE_FOR, QuotaClaim, awaited
from coloc.migration.placement import DryRunResult, MigrationInputs
from coloc.migration.plan import MigrationPlan

# How much a move adds to a namespace's usage, and under which quotas.


def counting(quotas: Sequence[ResourceQuota], whole: WholePod) -> list[str]:
    best_effort = whole.pod.status.qos_class == "BestEffort"
    return [quota.name for quota in quotas if resourcequota.applies(quota, whole.spec, best_effort=best_effort)]


def target(
    known: Mapping[str, int], names: Sequence[str], dry_run_result: DryRunResult, quotas: Sequence[ResourceQuota]
) -> tuple[Amounts, tuple[str, ...]]:
    """The new copy's quota usage and the quotas that count it, corrected by what a dry run showed."""
    if admitted := dry_run_result.admitted:
        return resourcequota.usage(admitted.pod), tuple(sorted(counting(quotas, admitted)))
    if refusal := dry_run_result.refusal:
        return quantity.take_max(dict(known), refusal.requested), tuple(sorted({*names, refusal.quota}))
    return dict(known), tuple(names)


def peak(strategy: str, owner_kind: str, source: Mapping[str, int], new: Mapping[str, int]) -> Amounts:
    """The most that a move adds to usage."""
    if strategy != Strategy.RESERVE:
        return dict(new)
    # Beside the placeholder comes the replacement. Only a StatefulSet waits with it until the source has gone.
    return quantity.summed([new, quantity.excess(new, source) if owner_kind == "StatefulSet" else new])


def growth(source: Mapping[str, int], new: Mapping[str, int], *, source_counted: bool) -> Amounts:
    return {key: value - (source.get(key, 0) if source_counted else 0) for key, value in new.items()}


def borrowing(
    plan: MigrationPlan,
    inputs: MigrationInputs,
    dry_run_result: DryRunResult,
    config: MigrationConfig,
    *,
    may_borrow: bool = True,
) -> list[loans.LoanTerms]:
    """The loans that the move would begin with, if it were the only one."""
    counted = counting(inputs.quotas, inputs.source)
    new, names = target(plan.source_size, counted, dry_run_result, inputs.quotas)
    owner = inputs.source.pod.controller
    awaited = peak(plan.strategy, owner.kind if owner else "", plan.source_size, new)
    requests = {
        name: loans.LoanRequest(awaited, growth(plan.source_size, new, source_counted=name in counted), plan.enlarged)
        for name in names
    }
    for quota in inputs.quotas:
        if inputs.state_claim and (claim := kubevirt.counted(inputs.state_claim.usage, quota)):
            of_pods = requests.get(quota.name, loans.LoanRequest({}))
            requests[quota.name] = replace(of_pods, awaited={**of_pods.awaited, **claim})
    return [
        loans.calculate(quota, "", replace(requests[quota.name], may_borrow=may_borrow), config)
        for quota in inputs.quotas
        if quota.name in requests
    ]


# Under an ElasticQuota, how many times its source a VM's target may be. Only Events, which can be forged, say more.
_UNVERIFIED_GROWTH = 2


@dataclass(frozen=True, slots=True)
class MigrationPods:
    """A running migration and those of its pods that count against quota."""

    migration: Migration
    source: Pod | None
    stand_ins: Sequence[Pod]

    @classmethod
    def of(cls, migration: Migration, source: Pod | None, marked: Sequence[Pod], now: float) -> "MigrationPods":
        uid = migration.status.source.uid
        counted = source if source and source.metadata.uid == uid and resourcequota.counts(source, now) else None
        stand_ins = [pod for pod in marked if pod.metadata.uid != uid and resourcequota.counts(pod, now)]
        return cls(migration, counted, stand_ins)

    @property
    def newcomers(self) -> list[Pod]:
        return [pod for pod in self.stand_ins if pod.name != self.migration.stem]

    @property
    def replaced(self) -> bool:
        return any(not pod.terminating for pod in self.newcomers)

    @property
    def awaited(self) -> Amounts:
        """A dying stand-in still holds its share, or deleting replacements would raise the loan without end."""
        status = self.migration.status
        if status.step == Step.ENDING or (self.replaced and status.strategy != Strategy.LIVE):
            return {}
        most = peak(status.strategy, status.owner.kind, status.source_size if self.source else {}, status.target_size)
        return quantity.excess(most, resourcequota.usage(*self.stand_ins))

    @property
    def doubled(self) -> Amounts:
        return resourcequota.usage(*self.stand_ins) if self.source else {}

    @property
    def excused(self) -> Amounts:
        """The usage that will be gone after the move. A source that is resized down frees that much less."""
        leaving = resourcequota.usage(self.source) if self.source else {}
        return {key: min(value, leaving.get(key, 0)) for key, value in self.doubled.items()}

    @property
    def helpers_size(self) -> Amounts:
        """What a VM's attachment pods add to its launcher."""
        if self.source is None:
            return {}
        return quantity.excess(self.migration.status.source_size, resourcequota.usage(self.source))

    def expects(self, pod: Pod) -> bool:
        """Whether a pod that is being created is one that the migration waits for."""
        if not self.migration.steering:
            return False
        if self.migration.status.strategy == Strategy.LIVE and kubevirt.is_attachment(pod):
            targets = {each.metadata.uid for each in self.newcomers}
            if pod.controller is None or pod.controller.uid not in targets:
                return False
            attachments = resourcequota.usage(pod, *filter(kubevirt.is_attachment, self.newcomers))
            return not quantity.excess(attachments, self.helpers_size)
        return not self.replaced and succeeds(self.migration, pod)

    def may_borrow(self, pod: Pod, keys: Sequence[str]) -> bool:
        """Whether a new pod that carries this migration's mark is within what was borrowed for it."""
        status = self.migration.status
        if status.strategy == Strategy.RESERVE and pod.name == self.migration.stem:
            wanted = resourcequota.usage(pod) if status.step != Step.ENDING else None
        else:
            wanted = resourcequota.usage(pod, *self.newcomers) if self.expects(pod) else None
        return wanted is not None and all(
            resourcequota.usage_under(key, wanted) <= resourcequota.usage_under(key, status.target_size) for key in keys
        )

    def vouches_for(self, pod: Pod) -> bool:
        """Only for pods that the migration will delete or leave in the source's place, and only up to their usage."""
        if not self.migration.spec.borrow:
            return False
        status = self.migration.status
        allowed = status.source_size if status.enlarged else status.target_size
        chosen = status.replacement.uid
        if status.strategy != Strategy.LIVE:
            is_placeholder = status.strategy == Strategy.RESERVE and pod.name == self.migration.stem
            return (is_placeholder or pod.metadata.uid == chosen) and _within(resourcequota.usage(pod), allowed)
        if self.source is None:
            return False
        if kubevirt.is_attachment(pod) and pod.controller and pod.controller.uid == chosen:
            others = (each for each in self.newcomers if kubevirt.is_attachment(each) and each.key != pod.key)
            return _within(resourcequota.usage(pod, *others), self.helpers_size)
        factor = 1 if status.enlarged else _UNVERIFIED_GROWTH
        unforged = {key: value * factor for key, value in status.source_size.items()}
        return pod.metadata.uid == chosen and _within(resourcequota.usage(pod), unforged)


def _within(one: Mapping[str, int], allowed: Mapping[str, int]) -> bool:
    return not any(key.startswith("requests.") for key in quantity.excess(one, allowed))


def is_sibling(migration: Migration, pod: Pod) -> bool:
    """Whether the pod is of the source's workload. A VM's pods are known by KubeVirt's label, as its source is."""
    if migration.status.strategy == Strategy.LIVE:
        return pod.labels.get(kubevirt.CREATED_BY) == migration.status.owner.uid and not kubevirt.is_attachment(pod)
    return pod.controller is not None and pod.controller.uid == migration.status.owner.uid


def succeeds(migration: Migration, pod: Pod) -> bool:
    """Whether a new pod is of the kind that takes the source's place."""
    status = migration.status
    if not is_sibling(migration, pod):
        return False
    if status.strategy == Strategy.LIVE:
        return kubevirt.JOB in pod.labels
    return status.owner.kind != "StatefulSet" or pod.name == status.source.name


def objection(quota: ResourceQuota, pod: Pod, adds: Mapping[str, int], running: Sequence[MigrationPods]) -> str:
    """Why the pod may not add this much to a quota that counts it, although `status.hard` may allow it."""
    lent = loans.read(quota)
    original = quantity.amounts(lent.original(quota))
    requested = {key: resourcequota.usage_under(key, adds) for key in original}
    raised = raised_keys(quota, lent, requested)
    if not raised:
        return ""
    borrowers = [each for each in running if each.migration.spec.borrow]  # The others' pods are like any other.
    by_uid = {each.migration.uid: each for each in borrowers}
    own = by_uid.get(pod.labels.get(MARK, ""))
    if own and not pod.spec.node_name and own.may_borrow(pod, raised):
        return ""
    # Quota that is lent and not yet used is refused outright: arithmetic on a cached usage would let a burst through.
    unused: set[str] = set()
    for entry in lent.loans:
        borrower = by_uid.get(entry.uid)
        if not (borrower and borrower.source and borrower.replaced):
            unused.update(entry.amounts)
    used = quantity.amounts(quota.status.used)
    excused = quantity.summed(each.excused for each in borrowers if quota.name in each.migration.status.quotas)
    over = [
        key
        for key in raised
        if key in unused or used.get(key, 0) - resourcequota.usage_under(key, excused) + requested[key] > original[key]
    ]
    return refusal(quota, lent, requested, over)


def raised_keys(quota: ResourceQuota, lent: loans.Ledger, requested: Mapping[str, int]) -> list[str]:
    """The requested keys that hold a loan. That includes the moment after one, until the status has followed."""
    original, enforced = quantity.amounts(lent.original(quota)), quantity.amounts(quota.status.hard)
    return [
        key for key in original if requested.get(key) and (key in lent.hard or enforced.get(key, 0) > original[key])
    ]


def refusal(quota: ResourceQuota, lent: loans.Ledger, requested: Amounts, over: Sequence[str]) -> str:
    """Empty if no key is `over`."""
    if not over:
        return ""
    original, used = quantity.amounts(lent.original(quota)), quantity.amounts(quota.status.used)

    def listed(amounts: Amounts) -> str:
        return quantity.joined(quantity.quantities({key: amounts.get(key, 0) for key in over}))

    # In the words of quota admission, which controllers recognise: KubeVirt tries again only after these.
    figures = f"requested: {listed(requested)}, used: {listed(used)}, limited: {listed(original)}"
    borrowers = ", ".join(f"migration/{entry.migration}" for entry in lent.loans)
    reserved = f"; the rest is lent to {borrowers}" if borrowers else ""
    return f"exceeded quota: {quota.name}, {figures}{reserved}"


# Which claim may use the storage that a migration has borrowed.


def claim_objection(
    quota: ResourceQuota, claim: QuotaClaim, old: QuotaClaim | None, running: Sequence[Migration]
) -> str:
    """Why the claim may not be created, or grow from `old`, although `status.hard` may allow it."""
    if not resourcequota.applies_to_claim(quota, claim.spec.volume_attributes_class_name):
        return ""
    # A claim that changes its VolumeAttributesClass is new to the quotas of that class.
    known = old is not None and resourcequota.applies_to_claim(quota, old.spec.volume_attributes_class_name)
    adds = quantity.excess(claim.usage, old.usage if old and known else {})
    lent = loans.read(quota)
    raised = raised_keys(quota, lent, adds)
    own = next((each for each in running if old is None and _live_name(each) == claim.labels.get(MADE_FOR)), None)
    if own and own.spec.borrow and all(adds[key] <= awaited(own).get(key, 0) for key in raised):
        return ""
    original, used = quantity.amounts(lent.original(quota)), quantity.amounts(quota.status.used)
    # Storage is lent only until its claim is there, so all that is lent is still unused.
    over = [key for key in raised if key in lent.hard or used.get(key, 0) + adds[key] > original[key]]
    return refusal(quota, lent, adds, over)


def _live_name(migration: Migration) -> str:
    """KubeVirt may act on its migration before the status names it."""
    return migration.status.live_migration or migration.stem
