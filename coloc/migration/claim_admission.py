"""Which claim may use the storage that a migration has borrowed."""

from collections.abc import Sequence

from coloc.kube import quantity, quota_scopes, resource_list
from coloc.kube.objects import ResourceQuota
from coloc.migration import ledger, loan_admission
from coloc.migration.model import Migration
from coloc.migration.state_claim import MADE_FOR, QuotaClaim, awaited


def objection(quota: ResourceQuota, claim: QuotaClaim, old: QuotaClaim | None, running: Sequence[Migration]) -> str:
    """Why the claim may not be created, or grow from `old`, although `status.hard` may allow it."""
    if not quota_scopes.applies_to_claim(quota, claim.spec.volume_attributes_class_name):
        return ""
    # A claim that changes its VolumeAttributesClass is new to the quotas of that class.
    known = old is not None and quota_scopes.applies_to_claim(quota, old.spec.volume_attributes_class_name)
    adds = resource_list.excess(claim.usage, old.usage if old and known else {})
    lent = ledger.read(quota)
    raised = loan_admission.raised_keys(quota, lent, adds)
    own = next((each for each in running if old is None and _live_name(each) == claim.labels.get(MADE_FOR)), None)
    if own and own.spec.borrow and all(adds[key] <= awaited(own).get(key, 0) for key in raised):
        return ""
    original, used = quantity.amounts(lent.original(quota)), quantity.amounts(quota.status.used)
    # Storage is lent only until its claim is there, so all that is lent is still unused.
    over = [key for key in raised if key in lent.hard or used.get(key, 0) + adds[key] > original[key]]
    return loan_admission.refusal(quota, lent, adds, over)


def _live_name(migration: Migration) -> str:
    """KubeVirt may act on its migration before the status names it."""
    return migration.status.live_migration or migration.stem
