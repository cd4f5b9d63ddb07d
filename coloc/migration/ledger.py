"""The record of loans on a ResourceQuota. It is written in the same update as `spec.hard`, so the two never differ."""

from collections.abc import Collection, Mapping

import msgspec

from coloc.errors import BadInput
from coloc.kube import quantity, resource_list
from coloc.kube.objects import Json, Part, ResourceQuota
from coloc.kube.patches import guarded
from coloc.kube.quantity import Amounts
from coloc.migration.model import LOANS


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
        return resource_list.summed(quantity.amounts(entry.amounts) for entry in self.loans if entry.uid == uid)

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
            loans.append(LedgerEntry(entry.migration, entry.uid, resource_list.quantities(amounts)))
    except (msgspec.MsgspecError, BadInput, RecursionError, UnicodeError) as error:
        raise BadInput(
            f"resourcequota/{quota.name} has an unreadable {LOANS} ({error}); set spec.hard and remove the annotation"
        ) from None
    return Ledger(hard, tuple(entry for entry in loans if entry.amounts))


def lend(quota: ResourceQuota, migration: str, uid: str, amounts: Amounts) -> Json:
    """The patch that makes this migration's whole loan `amounts`."""
    ledger = read(quota)
    others = [entry for entry in ledger.loans if entry.uid != uid]
    return _patch(quota, ledger, [*others, LedgerEntry(migration, uid, resource_list.quantities(amounts))])


def take_back(quota: ResourceQuota, keep: Collection[str]) -> Json | None:
    """The patch that ends every loan but those of the migrations with these UIDs, if there is any to end."""
    ledger = read(quota)
    kept = [entry for entry in ledger.loans if entry.uid in keep]
    if LOANS not in quota.annotations or (kept and len(kept) == len(ledger.loans)):
        return None
    return _patch(quota, ledger, kept)


def _patch(quota: ResourceQuota, before: Ledger, loans: list[LedgerEntry]) -> Json:
    original = before.original(quota)
    lent = resource_list.summed(quantity.amounts(entry.amounts) for entry in loans)
    raised = resource_list.quantities({key: quantity.amount(key, original[key]) + more for key, more in lent.items()})
    ledger = Ledger({key: RaisedLimit(original[key], text) for key, text in raised.items()}, tuple(loans))
    annotation = msgspec.json.encode(ledger).decode() if loans else None
    hard = {key: original[key] for key in before.hard} | raised
    return guarded(quota, {"metadata": {"annotations": {LOANS: annotation}}, "spec": {"hard": hard}})
