"""Raises a namespace's quotas for a migration, and lowers them again."""

import contextlib
from collections.abc import Sequence

from coloc.api import NotFound
from coloc.errors import BadInput
from coloc.kube import resource_list, resourcequota
from coloc.kube.kinds import RESOURCE_QUOTAS
from coloc.kube.objects import Json, Pod, ResourceQuota
from coloc.kube.pods import is_batch
from coloc.migration import demand, ledger, loans, reads
from coloc.migration.model import MARK, OVERRUN, Impossible, Loan, Strategy
from coloc.migration.pod_patches import WholePod
from coloc_controller.migration.move import Move, Waiting


def prepare(move: Move, owner: Json | None) -> WholePod:
    """Lends until a rehearsal of the replacement is admitted, and returns that pod."""
    source = move.running_source()
    tried = reads.dry_run_replacement(move.api, source, owner)
    quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    new, names = demand.target(move.status.target_size, move.status.quotas, tried, quotas)
    move.save(target_size=new, quotas=names)
    lend(move, quotas)
    if tried.admitted is None:
        raise Waiting("the quota to admit the replacement")
    return tried.admitted


def lend(move: Move, quotas: Sequence[ResourceQuota] | None = None) -> None:
    """Makes room for the pods that the migration still waits for, and waits until admission has it."""
    if not move.party.awaited or not move.status.quotas:
        return
    quotas = move.api.list(RESOURCE_QUOTAS, move.namespace) if quotas is None else quotas
    move.look_again()  # A pod that was admitted since the last look is in `used`, and must not be awaited too.
    # All terms first: if one quota refuses, none has been raised in vain.
    offers = [terms for quota in quotas if quota.name in move.status.quotas and (terms := _terms(move, quota))]
    if move.source_stays and not move.party.stand_ins:
        warning = "; ".join(terms.warning for terms in offers if terms.warning)
        if warning or move.status.condition(OVERRUN):
            move.set_condition(OVERRUN, bool(warning), "AboveHard" if warning else "WithinHard", warning)
    if any(terms.rises for terms in offers):
        move.await_webhook()
    recorded = {loan.quota: loan for loan in move.status.loans}
    recorded |= {
        each.quota.name: Loan(each.quota.name, resource_list.quantities(each.amounts))
        for each in offers
        if each.amounts
    }
    if recorded:
        move.set_condition("QuotaLent", True, "Lent")
        move.save(loans=tuple(recorded.values()))
    for terms in offers:
        if terms.rises:
            patch = ledger.lend(terms.quota, move.migration.name, move.migration.uid, terms.amounts)
            move.caches.quotas.note(move.api.patch(RESOURCE_QUOTAS, terms.quota.name, patch, move.namespace))
            lent = resource_list.joined(resource_list.quantities(terms.amounts))
            move.tell("QuotaLent", f"resourcequota/{terms.quota.name} lends {lent}")
    for terms in offers:
        if terms.rises or not loans.in_force(terms.quota):
            raise Waiting(f"resourcequota/{terms.quota.name} to take effect")


def take_back(move: Move) -> None:
    if not move.status.holds("QuotaLent"):
        return
    for quota in move.api.list(RESOURCE_QUOTAS, move.namespace):
        with contextlib.suppress(BadInput, NotFound):  # The sweep reports an unreadable ledger.
            others = {entry.uid for entry in ledger.read(quota).loans} - {move.migration.uid}
            if patch := ledger.take_back(quota, keep=others):
                move.caches.quotas.note(move.api.patch(RESOURCE_QUOTAS, quota.name, patch, move.namespace))
                move.tell("QuotaReturned", f"resourcequota/{quota.name} has its loan back")
    move.set_condition("QuotaLent", False, "Returned")


def _is_second_copy(move: Move, pod: Pod) -> bool:
    if MARK not in pod.labels:
        return False
    return any(party.source and pod in party.stand_ins for party in move.caches.parties(move.namespace))


def _terms(move: Move, quota: ResourceQuota) -> loans.LoanTerms | None:
    status, party = move.status, move.party
    # Usage lags behind a source that has just gone, and would be lent for twice.
    if party.source is None and any(loan.quota == quota.name for loan in status.loans):
        return None
    others = [
        other
        for other in move.caches.parties(move.namespace)
        if other.migration.uid != move.migration.uid and quota.name in other.migration.status.quotas
    ]
    counted = move.source is not None and bool(demand.counting([quota], move.source))
    leaving = status.source_size
    if party.source and status.strategy != Strategy.LIVE:  # It may have been resized since the start.
        leaving = resourcequota.usage(party.source)
    shrunk = party.source is not None and not is_batch(party.source) and leaving != status.source_size
    neighbours = move.caches.pods_in_namespace[move.namespace]
    ask = loans.LoanRequest(
        party.awaited,
        demand.growth(leaving, status.target_size, source_counted=counted) if party.source else {},
        status.enlarged or shrunk,
        resource_list.summed(other.awaited for other in others),
        resource_list.summed(each.doubled for each in (party, *others)),
        resourcequota.usage(
            *(pod for pod in neighbours if resourcequota.counts(pod, move.now) and not _is_second_copy(move, pod))
        ),
    )
    try:
        return loans.terms(quota, move.migration.uid, ask, move.caches.config)
    except Impossible:
        if move.source_stays:
            raise
        return None  # Too late to turn back, and the source's own room is about to be free.
