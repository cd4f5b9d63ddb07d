"""Raises a namespace's quotas for a migration, and lowers them again."""

import contextlib
from collections.abc import Sequence

from coloc.api import NotFound
from coloc.errors import BadInput
from coloc.kube import resource_list
from coloc.kube.kinds import RESOURCE_QUOTAS
from coloc.kube.objects import Json, ResourceQuota
from coloc.migration import demand, dry_run, ledger, loan_request, loans, reads, state_claim
from coloc.migration.loan_request import Borrower
from coloc.migration.model import OVERRUN, Waiting
from coloc.migration.pod_patches import WholePod
from coloc.migration.state_claim import QUOTA_CLAIMS
from coloc_controller.migration import probe
from coloc_controller.migration.move import Move


def prepare(move: Move, owner: Json | None) -> WholePod:
    """Lends until a dry run of the replacement is admitted, and returns that pod."""
    source = move.pods.running_source()
    result = reads.dry_run_replacement(move.api, source, owner)
    quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    new, names = demand.target(move.status.target_size, move.status.quotas, result, quotas)
    enlarged = move.status.enlarged or dry_run.enlarged(source, owner)  # The template may have changed since the plan.
    move.writer.save(target_size=new, quotas=names, enlarged=enlarged)
    lend(move, quotas)
    if result.admitted is None:
        raise Waiting("the quota to admit the replacement")
    return result.admitted


def lend(move: Move, quotas: Sequence[ResourceQuota] | None = None) -> None:
    """Borrows quota for what the migration still waits for, and waits until admission has it."""
    if not (move.pods.counted.awaited and move.status.quotas) and not state_claim.awaited(move.migration):
        return
    if quotas is None:
        quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    move.pods.refresh()  # A pod that was admitted since the last read is in `used`, and must not be awaited too.
    _note_new_claim(move)  # Nor must a claim.
    # All terms first: if one quota refuses, none has been raised in vain.
    all_terms = loan_request.all_terms(_borrower(move), quotas, move.caches.config)
    if move.pods.source_stays and not move.pods.counted.stand_ins:
        warning = "; ".join(terms.warning for terms in all_terms if terms.warning)
        if warning:
            move.writer.set_condition(OVERRUN, True, "AboveHard", warning)
        elif move.status.condition(OVERRUN):
            move.writer.set_condition(OVERRUN, False, "WithinHard")
    if any(terms.rises for terms in all_terms):
        probe.await_webhook(move)
    if recorded := loan_request.recorded_loans(move.status, all_terms):
        move.writer.set_condition("QuotaLent", True, "Lent")
        move.writer.save(loans=recorded)
    for terms in all_terms:
        if terms.rises:
            patch = ledger.lend(terms.quota, move.migration.name, move.migration.uid, terms.amounts)
            move.caches.quotas.note(move.api.patch(RESOURCE_QUOTAS, terms.quota.name, patch, move.namespace))
            lent = resource_list.joined(resource_list.quantities(terms.amounts))
            move.writer.event("QuotaLent", f"resourcequota/{terms.quota.name} lends {lent}")
    for terms in all_terms:
        if terms.rises or not loans.in_force(terms.quota):
            raise Waiting(f"resourcequota/{terms.quota.name} to take effect")


def take_back_storage(move: Move) -> None:
    """A quota asks only at admission, so this need not wait for the transfer. A managed quota is frozen until then."""
    _note_new_claim(move)
    if not move.status.new_claim:
        return
    for quota in move.caches.quotas_in_namespace[move.namespace]:
        with contextlib.suppress(BadInput, NotFound):
            if patch := state_claim.repayment(quota, move.migration):
                move.caches.quotas.note(move.rollback_api.patch(RESOURCE_QUOTAS, quota.name, patch, move.namespace))
                move.writer.event("QuotaReturned", f"resourcequota/{quota.name} has its storage back")


def take_back(move: Move) -> None:
    if not move.status.holds("QuotaLent"):
        return
    for quota in move.api.list(RESOURCE_QUOTAS, move.namespace):
        with contextlib.suppress(BadInput, NotFound):  # The garbage collector reports an unreadable ledger.
            others = {entry.uid for entry in ledger.read(quota).loans} - {move.migration.uid}
            if patch := ledger.take_back(quota, keep=others):
                move.caches.quotas.note(move.rollback_api.patch(RESOURCE_QUOTAS, quota.name, patch, move.namespace))
                move.writer.event("QuotaReturned", f"resourcequota/{quota.name} has its loan back")
    move.writer.set_condition("QuotaLent", False, "Returned")


def _note_new_claim(move: Move) -> None:
    if state_claim.awaited(move.migration) and move.status.live_migration:
        for claim in move.api.list(QUOTA_CLAIMS, move.namespace, labels=state_claim.MADE_FOR):
            if claim.labels[state_claim.MADE_FOR] == move.status.live_migration and not claim.terminating:
                move.writer.save(new_claim=claim.name)


def _borrower(move: Move) -> Borrower:
    own = move.pods.counted
    # In this order, so that a second copy among the pods is known as one.
    pods = move.pods_in_namespace
    running = move.caches.migration_pods(move.namespace)
    return Borrower(own, move.pods.source, running, loan_request.settled_usage(pods, running, move.now))
