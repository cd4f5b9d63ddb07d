"""How much a move adds to a namespace's usage, and under which quotas."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from coloc.config.migration import MigrationConfig
from coloc.kube import quota_scopes, resource_list, resourcequota
from coloc.kube.objects import ResourceQuota
from coloc.kube.quantity import Amounts
from coloc.migration import loans, state_claim
from coloc.migration.dry_run import DryRunResult
from coloc.migration.inputs import MigrationInputs
from coloc.migration.model import Strategy
from coloc.migration.plan import MigrationPlan
from coloc.migration.pod_patches import WholePod


def counting(quotas: Sequence[ResourceQuota], whole: WholePod) -> list[str]:
    best_effort = whole.pod.status.qos_class == "BestEffort"
    return [quota.name for quota in quotas if quota_scopes.applies(quota, whole.spec, best_effort=best_effort)]


def target(
    known: Mapping[str, int], names: Sequence[str], dry_run_result: DryRunResult, quotas: Sequence[ResourceQuota]
) -> tuple[Amounts, tuple[str, ...]]:
    """The new copy's quota usage and the quotas that count it, corrected by what a dry run showed."""
    if admitted := dry_run_result.admitted:
        return resourcequota.usage(admitted.pod), tuple(sorted(counting(quotas, admitted)))
    if refusal := dry_run_result.refusal:
        return resource_list.raise_to(dict(known), refusal.requested), tuple(sorted({*names, refusal.quota}))
    return dict(known), tuple(names)


def peak(strategy: str, owner_kind: str, source: Mapping[str, int], new: Mapping[str, int]) -> Amounts:
    """The most that a move adds to usage."""
    if strategy != Strategy.RESERVE:
        return dict(new)
    # Beside the placeholder comes the replacement. Only a StatefulSet waits with it until the source has gone.
    return resource_list.summed([new, resource_list.excess(new, source) if owner_kind == "StatefulSet" else new])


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
        if inputs.state_claim and (claim := state_claim.counted(inputs.state_claim.usage, quota)):
            of_pods = requests.get(quota.name, loans.LoanRequest({}))
            requests[quota.name] = replace(of_pods, awaited={**of_pods.awaited, **claim})
    return [
        loans.calculate(quota, "", replace(requests[quota.name], may_borrow=may_borrow), config)
        for quota in inputs.quotas
        if quota.name in requests
    ]
