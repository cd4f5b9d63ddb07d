"""How much one quota has to lend to one migration, and whether it may."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

import msgspec

from coloc.config.sections import MigrationConfig
from coloc.errors import BadInput
from coloc.kube import quantity, resourcequota
from coloc.kube.objects import Json, Part, ResourceQuota, guarded
from coloc.kube.quantity import Amounts
from coloc.migration.api import LEND, LOANS, Impossible

# The record of loans on a ResourceQuota. It is written in the same update as `spec.hard`, so the two never differ.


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
    """The open loans of one ResourceQuota, as its annotation stores them."""

    hard: Mapping[str, RaisedLimit] = {}
    loans: tuple[LedgerEntry, ...] = ()

    def lent_to(self, uid: str) -> Amounts:
        return quantity.summed(quantity.amounts(entry.amounts) for entry in self.loans if entry.uid == uid)

    def original(self, quota: ResourceQuota) -> dict[str, str]:
        return dict(quota.spec.hard) | {key: limit.original for key, limit in self.hard.items()}


def read(quota: ResourceQuota) -> Ledger:
    """The loans that are still in `spec.hard`. A value that someone has edited since is theirs, and holds no loan."""
    try:
        stored = msgspec.json.decode(quota.annotations.get(LOANS, "{}"), type=Ledger)
        for key, limit in stored.hard.items():
            quantity.parse(key, limit.original)
        hard = {
            key: limit
            for key, limit in stored.hard.items()
            if key in quota.spec.hard
            and quantity.amount(key, quota.spec.hard[key]) == quantity.parse(key, limit.raised)
        }
        loans = []
        for entry in stored.loans:
            amounts = {key: quantity.parse(key, text) for key, text in entry.amounts.items() if key in hard}
            loans.append(LedgerEntry(entry.migration, entry.uid, quantity.quantities(amounts)))
    except (msgspec.MsgspecError, BadInput, RecursionError, UnicodeError) as error:
        raise BadInput(
            f"resourcequota/{quota.name} has an unreadable {LOANS} ({error}); set spec.hard and remove the annotation"
        ) from None
    return Ledger(hard, tuple(entry for entry in loans if entry.amounts))


def lend(quota: ResourceQuota, migration: str, uid: str, amounts: Amounts) -> Json:
    """The patch that makes this migration's whole loan `amounts`."""
    ledger = read(quota)
    others = [entry for entry in ledger.loans if entry.uid != uid]
    return _patch(quota, ledger, [*others, LedgerEntry(migration, uid, quantity.quantities(amounts))])


def take_back(quota: ResourceQuota, keep: Collection[str]) -> Json | None:
    """The patch that ends every loan but those of the migrations with these UIDs, if there is any to end."""
    ledger = read(quota)
    kept = [entry for entry in ledger.loans if entry.uid in keep]
    if LOANS not in quota.annotations or (kept and len(kept) == len(ledger.loans)):
        return None
    return _patch(quota, ledger, kept)


def _patch(quota: ResourceQuota, before: Ledger, loans: list[LedgerEntry]) -> Json:
    original = before.original(quota)
    lent = quantity.summed(quantity.amounts(entry.amounts) for entry in loans)
    raised = quantity.quantities({key: quantity.amount(key, original[key]) + more for key, more in lent.items()})
    ledger = Ledger({key: RaisedLimit(original[key], text) for key, text in raised.items()}, tuple(loans))
    annotation = msgspec.json.encode(ledger).decode() if loans else None
    hard = {key: original[key] for key in before.hard} | raised
    return guarded(quota, {"metadata": {"annotations": {LOANS: annotation}}, "spec": {"hard": hard}})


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


def calculate(quota: ResourceQuota, uid: str, request: LoanRequest, config: MigrationConfig) -> LoanTerms:
    try:
        loan_ledger = read(quota)
    except BadInput as error:
        raise Impossible("UnreadableLedger", str(error)) from None
    already_lent, used = loan_ledger.lent_to(uid), quantity.amounts(quota.status.used)
    amounts, overrun = dict(already_lent), {}
    for key, own_limit in quantity.amounts(loan_ledger.original(quota)).items():
        if not (awaited := resourcequota.usage_under(key, request.awaited)):
            continue
        short = used.get(key, 0) + awaited + resourcequota.usage_under(key, request.others_awaited)
        short -= quantity.amount(key, quota.spec.hard[key])
        if short > 0:
            amounts[key] = already_lent.get(key, 0) + short
            _check_loan(quota, key, amounts[key], request, config)
        growth = resourcequota.usage_under(key, request.growth)
        before = used.get(key, 0) - resourcequota.usage_under(key, request.doubled)
        if request.settled is not None:
            before = min(before, resourcequota.usage_under(key, request.settled))
        after = before + growth
        if after > own_limit:
            overrun[key] = after
            if growth > 0:
                _check_growth(quota, key, after, own_limit, request, config)
    return LoanTerms(quota, amounts, amounts != already_lent, _warning(quota, overrun))


def in_force(quota: ResourceQuota) -> bool:
    """Admission reads the status, which follows the spec a moment later."""
    same = quantity.amounts(quota.status.hard) == quantity.amounts(quota.spec.hard)
    return same and all(key in quota.status.used for key in quota.spec.hard if resourcequota.usage_key(key) == "pods")


def _check_loan(quota: ResourceQuota, key: str, amount: int, request: LoanRequest, config: MigrationConfig) -> None:
    lacks = f"resourcequota/{quota.name} lacks {key}={quantity.to_quantity(key, amount)} for a second copy"
    if "false" in (quota.labels.get(LEND), quota.annotations.get(LEND)):
        raise Impossible("QuotaDoesNotLend", f"{lacks}, and has {LEND}=false")
    if not request.may_borrow:
        raise Impossible(
            "MayNotBorrow", f"{lacks}, and only an admin's move may borrow; free that much, or ask an admin"
        )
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
