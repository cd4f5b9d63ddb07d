"""What a running migration asks of its namespace's quotas, given the pods and the other migrations there."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from coloc.config.migration import MigrationConfig
from coloc.kube import resource_list, resourcequota
from coloc.kube.objects import Pod, ResourceQuota
from coloc.kube.pods import is_batch
from coloc.kube.quantity import Amounts
from coloc.migration import demand, loans, rollback, state_claim
from coloc.migration.loan_admission import MigrationPods
from coloc.migration.loans import LoanRequest, LoanTerms
from coloc.migration.model import Impossible, Loan, MigrationStatus, Strategy
from coloc.migration.pod_patches import WholePod


@dataclass(frozen=True, slots=True)
class Borrower:
    """A running migration, and what else uses the quota of its namespace."""

    pods: MigrationPods
    source: WholePod | None  # Also after it has stopped counting against quota.
    running: Sequence[MigrationPods]  # In the namespace. It may be among them.
    settled: Amounts


def settled_usage(pods: Iterable[Pod], running: Sequence[MigrationPods], now: float) -> Amounts:
    """The usage of the pods that are not a migration's second copy."""
    second_copies = [pod for each in running if each.source for pod in each.stand_ins]
    return resourcequota.usage(*(pod for pod in pods if resourcequota.counts(pod, now) and pod not in second_copies))


def request(borrower: Borrower, quota: ResourceQuota) -> LoanRequest:
    own, status = borrower.pods, borrower.pods.migration.status
    neighbours = [other for other in borrower.running if other.migration.uid != own.migration.uid]
    others = [other for other in neighbours if quota.name in other.migration.status.quotas]
    growth: Amounts = {}
    resized = False
    if own.source:
        # A pod may have been resized since the start. A VM's usage includes its attachment pods.
        leaving = status.source_size if status.strategy == Strategy.LIVE else resourcequota.usage(own.source)
        resized = leaving != status.source_size and not is_batch(own.source)
        counted = borrower.source is not None and bool(demand.counting([quota], borrower.source))
        growth = demand.growth(leaving, status.target_size, source_counted=counted)
    return LoanRequest(
        awaited=_awaited(own, quota),
        growth=growth,
        enlarged=status.enlarged or resized,
        others_awaited=resource_list.summed(
            _awaited(other, quota) for other in neighbours if other.migration.spec.borrow
        ),
        doubled=resource_list.summed(each.doubled for each in (own, *others)),
        settled=borrower.settled,
        may_borrow=own.migration.spec.borrow,
    )


def _awaited(pods: MigrationPods, quota: ResourceQuota) -> Amounts:
    """The pods and the claim that a migration has yet to get past this quota."""
    of_pods = pods.awaited if quota.name in pods.migration.status.quotas else {}
    return of_pods | state_claim.counted(state_claim.awaited(pods.migration), quota)


def all_terms(borrower: Borrower, quotas: Iterable[ResourceQuota], config: MigrationConfig) -> list[LoanTerms]:
    """The loan of each quota that counts the new copy. Raises Impossible if one refuses while the source stays."""
    migration = borrower.pods.migration
    has_lent = {loan.quota for loan in migration.status.loans}
    found = []
    for quota in quotas:
        if quota.name not in migration.status.quotas and not _awaited(borrower.pods, quota):
            continue
        if borrower.pods.source is None and quota.name in has_lent:
            continue  # Usage lags behind a source that has just gone, and would be lent for twice.
        try:
            found.append(loans.calculate(quota, migration.uid, request(borrower, quota), config))
        except Impossible:
            # Otherwise it is too late to turn back, and the source's own quota is about to be free.
            if borrower.source and rollback.stays(migration, borrower.source.pod):
                raise
    return found


def recorded_loans(status: MigrationStatus, new: Iterable[LoanTerms]) -> tuple[Loan, ...]:
    """`status.loans`, with these terms added."""
    by_quota = {loan.quota: loan for loan in status.loans}
    for terms in new:
        if terms.amounts:
            name = terms.quota.name
            # Storage is returned before the rest, and stays on the record.
            before = by_quota[name].amounts if name in by_quota else {}
            storage = {key: text for key, text in before.items() if key in status.claim_size}
            by_quota[name] = Loan(name, storage | resource_list.quantities(terms.amounts))
    return tuple(by_quota.values())
