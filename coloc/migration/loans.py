"""How much one quota has to lend to one migration, and whether it may."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from coloc.config.migration import MigrationConfig
from coloc.errors import BadInput
from coloc.kube import quantity, resource_list, resourcequota
from coloc.kube.objects import ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.migration import ledger
from coloc.migration.model import LEND, Impossible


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
        loan_ledger = ledger.read(quota)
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
    lacks = f"resourcequota/{quota.name} lacks {key}={quantity.written(key, amount)} for a second copy"
    if "false" in (quota.labels.get(LEND), quota.annotations.get(LEND)):
        raise Impossible("QuotaDoesNotLend", f"{lacks}, and has {LEND}=false")
    if not request.may_borrow:
        raise Impossible(
            "MayNotBorrow", f"{lacks}, and only an admin's move may borrow; free that much, or ask an admin"
        )
    cap = config.cap(key)
    if cap is not None and amount > cap:
        raise Impossible("LoanTooLarge", f"{lacks}, and migration.maxLoan allows {quantity.written(key, cap)}")


def _check_growth(
    quota: ResourceQuota, key: str, after: int, limit: int, request: LoanRequest, config: MigrationConfig
) -> None:
    leaves = f"the new copy would leave resourcequota/{quota.name} at {key}={quantity.written(key, after)}"
    leaves += f", above its limit of {quantity.written(key, limit)}"
    if request.enlarged:
        raise Impossible("WorkloadEnlarged", f"{leaves}, because the workload now asks for more; raise the quota first")
    if after > limit * (1 + config.max_overrun / 100):
        raise Impossible("OverrunTooLarge", f"{leaves} by more than migration.maxOverrun ({config.max_overrun:g}%)")


def _warning(quota: ResourceQuota, overrun: Amounts) -> str:
    if not overrun:
        return ""
    return (
        f"usage stays above resourcequota/{quota.name} after the move, so once stopped, the workload may not start "
        f"again; raise the quota to {resource_list.joined(resource_list.quantities(overrun))}"
    )
