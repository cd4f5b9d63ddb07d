"""The quota that a migration borrows, so that a full namespace can hold two copies for a while.

A loan raises a ResourceQuota's `spec.hard` by just what it lacks for the pods and the claim that the migration still
awaits. The ledger, an annotation, has the original limits and each loan. It is written in the same update as
`spec.hard`, so the two never differ, and a limit is always restored from it and never by subtracting.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import msgspec

from coloc.config.sections import MigrationConfig
from coloc.errors import BadInput
from coloc.kube import quantity, resourcequota
from coloc.kube.objects import Json, Part, Pod, ResourceQuota, decode_annotation, guarded
from coloc.kube.pods import is_batch
from coloc.kube.quantity import Amounts
from coloc.kube.resourcequota import usage, usage_under
from coloc.migration.api import LEND, LOANS, Impossible, Loan, Migration, MigrationStatus, Step, Strategy, WholePod


class RaisedLimit(Part, frozen=True):
    """One value of `spec.hard`, before and with its loans."""

    original: str
    raised: str


class LedgerEntry(Part, frozen=True):
    """One Migration's loan."""

    migration: str
    uid: str
    amounts: Mapping[str, str]


class Ledger(Part, frozen=True):
    hard: Mapping[str, RaisedLimit] = {}
    loans: tuple[LedgerEntry, ...] = ()

    def lent_to(self, uid: str) -> Amounts:
        return quantity.summed(quantity.amounts(entry.amounts) for entry in self.loans if entry.uid == uid)

    def original(self, quota: ResourceQuota) -> dict[str, str]:
        return dict(quota.spec.hard) | {key: limit.original for key, limit in self.hard.items()}


def read_ledger(quota: ResourceQuota) -> Ledger:
    """The loans that are still in `spec.hard`. A value that someone has edited since is theirs, and holds no loan."""
    stored = decode_annotation(quota.annotations.get(LOANS, "{}"), Ledger)
    if stored is None:
        raise _unreadable(quota, "it is not a ledger")
    hard, loans = {}, []
    try:
        for key, limit in stored.hard.items():
            quantity.parse(key, limit.original)  # Only to check it.
            current = quota.spec.hard.get(key)
            if current is not None and quantity.amount(key, current) == quantity.parse(key, limit.raised):
                hard[key] = limit
        for entry in stored.loans:
            if amounts := {key: quantity.parse(key, text) for key, text in entry.amounts.items() if key in hard}:
                loans.append(LedgerEntry(entry.migration, entry.uid, quantity.quantities(amounts)))
    except BadInput as error:
        raise _unreadable(quota, str(error)) from None
    return Ledger(hard, tuple(loans))


def _unreadable(quota: ResourceQuota, why: str) -> BadInput:
    way_out = "set spec.hard and remove the annotation"
    return BadInput(f"resourcequota/{quota.name} has an unreadable {LOANS} ({why}); {way_out}")


def lend(quota: ResourceQuota, migration: str, uid: str, amounts: Amounts) -> Json:
    """The patch that makes this migration's whole loan `amounts`."""
    ledger = read_ledger(quota)
    others = [entry for entry in ledger.loans if entry.uid != uid]
    return _patch(quota, ledger, [*others, LedgerEntry(migration, uid, quantity.quantities(amounts))])


def take_back(quota: ResourceQuota, keep: Collection[str]) -> Json | None:
    """The patch that ends every loan but those of the migrations with these UIDs, if there is any to end."""
    ledger = read_ledger(quota)
    kept = [entry for entry in ledger.loans if entry.uid in keep]
    if LOANS not in quota.annotations or (kept and len(kept) == len(ledger.loans)):
        return None
    return _patch(quota, ledger, kept)


def repay(quota: ResourceQuota, migration: Migration) -> Json | None:
    """The patch that ends the migration's loan, if there is any to end."""
    return take_back(quota, keep={entry.uid for entry in read_ledger(quota).loans} - {migration.uid})


def repay_storage(quota: ResourceQuota, migration: Migration) -> Json | None:
    """Likewise, but only for what was lent for a VM's state claim."""
    lent = read_ledger(quota).lent_to(migration.uid)
    kept = {key: value for key, value in lent.items() if key not in migration.status.claim_size}
    if kept == lent:
        return None
    return lend(quota, migration.name, migration.uid, kept) if kept else repay(quota, migration)


def _patch(quota: ResourceQuota, before: Ledger, loans: list[LedgerEntry]) -> Json:
    original = before.original(quota)
    lent = quantity.summed(quantity.amounts(entry.amounts) for entry in loans)
    raised = quantity.quantities({key: quantity.amount(key, original[key]) + more for key, more in lent.items()})
    ledger = Ledger({key: RaisedLimit(original[key], text) for key, text in raised.items()}, tuple(loans))
    annotation = msgspec.json.encode(ledger).decode() if loans else None
    hard = {key: original[key] for key in before.hard} | raised
    return guarded(quota, {"metadata": {"annotations": {LOANS: annotation}}, "spec": {"hard": hard}})


def in_force(quota: ResourceQuota) -> bool:
    """Admission reads the status, which follows the spec a moment later."""
    same = quantity.amounts(quota.status.hard) == quantity.amounts(quota.spec.hard)
    return same and all(key in quota.status.used for key in quota.spec.hard if resourcequota.usage_key(key) == "pods")


@dataclass(frozen=True, slots=True)
class MigrationPods:
    """A running migration and those of its pods that count against quota."""

    migration: Migration
    source: Pod | None
    stand_ins: Sequence[Pod]  # The placeholder, and the newcomers.

    @classmethod
    def of(cls, migration: Migration, source: Pod | None, marked: Sequence[Pod], now: float) -> "MigrationPods":
        counts = source is not None and migration.is_source(source) and resourcequota.counts(source, now)
        stand_ins = [pod for pod in marked if not migration.is_source(pod) and resourcequota.counts(pod, now)]
        return cls(migration, source if counts else None, stand_ins)

    @property
    def newcomers(self) -> list[Pod]:
        return [pod for pod in self.stand_ins if pod.name != self.migration.stem]

    @property
    def replaced(self) -> bool:
        return any(not pod.terminating for pod in self.newcomers)

    @property
    def awaited(self) -> Amounts:
        """The usage of the pods that have yet to be admitted."""
        status = self.migration.status
        if status.step == Step.ENDING or (self.replaced and status.strategy != Strategy.LIVE):
            return {}
        peak = dict(status.target_size)
        if status.strategy == Strategy.RESERVE:
            # The replacement comes beside the placeholder. Only a StatefulSet waits with it until the source has gone.
            freed = status.source_size if self.source and status.owner.kind == "StatefulSet" else {}
            quantity.add(peak, quantity.excess(status.target_size, freed))
        # A dying stand-in still holds its share, or deleting replacements would raise the loan without end.
        return quantity.excess(peak, usage(*self.stand_ins))

    def awaited_by(self, quota: ResourceQuota) -> Amounts:
        """The pods and the claim that have yet to get past this quota."""
        of_pods = self.awaited if quota.name in self.migration.status.quotas else {}
        return of_pods | claim_usage_in(quota, awaited_claim(self.migration))

    @property
    def doubled(self) -> Amounts:
        return usage(*self.stand_ins) if self.source else {}

    @property
    def excused(self) -> Amounts:
        """The usage that will be gone after the move. A source that is resized down frees that much less."""
        leaving = usage(self.source) if self.source else {}
        return {key: min(value, leaving.get(key, 0)) for key, value in self.doubled.items()}

    @property
    def attachments_size(self) -> Amounts:
        """What a VM's attachment pods add to its launcher."""
        return quantity.excess(self.migration.status.source_size, usage(self.source)) if self.source else {}


def awaited_claim(migration: Migration) -> Mapping[str, int]:
    """The usage of the state claim that KubeVirt has yet to get admitted."""
    status = migration.status
    return {} if status.new_claim or status.step == Step.ENDING else status.claim_size


def claim_usage_in(quota: ResourceQuota, size: Mapping[str, int]) -> Amounts:
    """The part of a new state claim's usage that this quota limits. KubeVirt gives it no VolumeAttributesClass."""
    if not resourcequota.applies_to_claim(quota, ""):
        return {}
    return {key: value for key, value in size.items() if key in quota.spec.hard}


def settled_usage(pods: Iterable[Pod], running: Sequence[MigrationPods], now: float) -> Amounts:
    """The usage of the pods that are not a migration's second copy."""
    second_copies = [pod for each in running if each.source for pod in each.stand_ins]
    return usage(*(pod for pod in pods if resourcequota.counts(pod, now) and pod not in second_copies))


@dataclass(frozen=True, slots=True)
class LoanRequest:
    """What a migration asks of one quota. All amounts are quota usage."""

    awaited: Mapping[str, int]  # The pods that this migration has yet to get admitted.
    growth: Mapping[str, int] = field(default_factory=dict)  # What the move adds to usage for good. May be negative.
    enlarged: bool = False
    others_awaited: Mapping[str, int] = field(default_factory=dict)
    doubled: Mapping[str, int] = field(default_factory=dict)  # The part of usage that is second copies.
    # The namespace's other pods. A quota counts a pod before it can be listed, and for a moment after it has ended.
    settled: Mapping[str, int] | None = None
    may_borrow: bool = True


@dataclass(frozen=True, slots=True)
class LoanTerms:
    """What one quota lends to one migration, and whether that raises its limits further."""

    quota: ResourceQuota
    amounts: Amounts  # The whole loan, under the quota's own keys.
    rises: bool
    warning: str


def terms_for(
    own: MigrationPods,
    source: WholePod | None,
    quotas: Iterable[ResourceQuota],
    config: MigrationConfig,
    running: Sequence[MigrationPods] = (),
    settled: Amounts | None = None,
) -> list[LoanTerms]:
    """The loan of each quota that counts the new copy. Raises Impossible if one refuses while the source stays.

    `source` is `own.source` with the fields that a quota's scopes read. `running` are the namespace's migrations, and
    may include this one.
    """
    migration = own.migration
    has_lent = {loan.quota for loan in migration.status.loans}
    found = []
    for quota in quotas:
        if quota.name not in migration.status.quotas and not own.awaited_by(quota):
            continue
        if own.source is None and quota.name in has_lent:
            continue  # Usage lags behind a source that has just gone, and would be lent for twice.
        try:
            found.append(calculate(quota, migration.uid, request_of(own, source, quota, running, settled), config))
        except Impossible:
            # Otherwise it is too late to turn back, and the source's own quota is about to be free.
            if migration.source_stays(own.source):
                raise
    return found


def request_of(
    own: MigrationPods,
    source: WholePod | None,
    quota: ResourceQuota,
    running: Sequence[MigrationPods],
    settled: Amounts | None,
) -> LoanRequest:
    status = own.migration.status
    others = [each for each in running if each.migration.uid != own.migration.uid]
    counted_here = [each for each in others if quota.name in each.migration.status.quotas]
    growth: Amounts = {}
    resized = False
    if own.source:
        # A pod may have been resized since the start. A VM's usage includes its attachment pods.
        leaving = status.source_size if status.strategy == Strategy.LIVE else usage(own.source)
        resized = leaving != status.source_size and not is_batch(own.source)
        freed = leaving if source and source.counts_in(quota) else {}
        growth = {key: value - freed.get(key, 0) for key, value in status.target_size.items()}
    return LoanRequest(
        awaited=own.awaited_by(quota),
        growth=growth,
        enlarged=status.enlarged or resized,
        others_awaited=quantity.summed(each.awaited_by(quota) for each in others if each.migration.spec.borrow),
        doubled=quantity.summed(each.doubled for each in (own, *counted_here)),
        settled=settled,
        may_borrow=own.migration.spec.borrow,
    )


def calculate(quota: ResourceQuota, uid: str, request: LoanRequest, config: MigrationConfig) -> LoanTerms:
    """Answers two questions for each limit that the awaited usage falls under.

    During the move: the loan grows by what the limit, as it now stands, lacks for the usage and all that is awaited.
    After the move: usage above the quota's own limit is warned of, and refused if the move itself adds too much.
    """
    try:
        ledger = read_ledger(quota)
    except BadInput as error:
        raise Impossible("UnreadableLedger", str(error)) from None
    already_lent, used = ledger.lent_to(uid), quantity.amounts(quota.status.used)
    amounts, overrun = dict(already_lent), {}
    for key, own_limit in quantity.amounts(ledger.original(quota)).items():
        awaited = usage_under(key, request.awaited)
        if not awaited:
            continue
        short = used.get(key, 0) + awaited + usage_under(key, request.others_awaited)
        short -= quantity.amount(key, quota.spec.hard[key])
        if short > 0:
            amounts[key] = already_lent.get(key, 0) + short
            _check_loan(quota, key, amounts[key], request, config)
        growth = usage_under(key, request.growth)
        before = used.get(key, 0) - usage_under(key, request.doubled)
        if request.settled is not None:
            before = min(before, usage_under(key, request.settled))
        after = before + growth
        if after > own_limit:
            overrun[key] = after
            if growth > 0:
                _check_growth(quota, key, after, own_limit, request, config)
    return LoanTerms(quota, amounts, amounts != already_lent, _warning(quota, overrun))


def _check_loan(quota: ResourceQuota, key: str, amount: int, request: LoanRequest, config: MigrationConfig) -> None:
    lacks = f"resourcequota/{quota.name} lacks {key}={quantity.to_quantity(key, amount)} for a second copy"
    if "false" in (quota.labels.get(LEND), quota.annotations.get(LEND)):
        raise Impossible("QuotaDoesNotLend", f"{lacks}, and has {LEND}=false")
    if not request.may_borrow:
        way_out = "free that much, or ask an admin"
        raise Impossible("MayNotBorrow", f"{lacks}, and only an admin's move may borrow; {way_out}")
    cap = config.cap(key)
    if cap is not None and amount > cap:
        raise Impossible("LoanTooLarge", f"{lacks}, and migration.maxLoan allows {quantity.to_quantity(key, cap)}")


def _check_growth(
    quota: ResourceQuota, key: str, after: int, limit: int, request: LoanRequest, config: MigrationConfig
) -> None:
    leaves = f"the new copy would leave resourcequota/{quota.name} at {key}={quantity.to_quantity(key, after)}"
    leaves += f", above its limit of {quantity.to_quantity(key, limit)}"
    if request.enlarged:
        raise Impossible("WorkloadEnlarged", f"{leaves}, because the workload now asks for more; raise the quota first")
    if after > limit * (1 + config.max_overrun / 100):
        raise Impossible("OverrunTooLarge", f"{leaves} by more than migration.maxOverrun ({config.max_overrun:g}%)")


def _warning(quota: ResourceQuota, overrun: Amounts) -> str:
    if not overrun:
        return ""
    return (
        f"usage stays above resourcequota/{quota.name} after the move, so once stopped, the workload may not start "
        f"again; raise the quota to {quantity.joined(quantity.quantities(overrun))}"
    )


def recorded(status: MigrationStatus, new: Iterable[LoanTerms]) -> tuple[Loan, ...]:
    """`status.loans`, with these terms added."""
    by_quota = {loan.quota: loan for loan in status.loans}
    for terms in new:
        if terms.amounts:
            name = terms.quota.name
            # Storage is returned before the rest, and stays on the record.
            before = by_quota[name].amounts if name in by_quota else {}
            storage = {key: text for key, text in before.items() if key in status.claim_size}
            by_quota[name] = Loan(name, storage | quantity.quantities(terms.amounts))
    return tuple(by_quota.values())
