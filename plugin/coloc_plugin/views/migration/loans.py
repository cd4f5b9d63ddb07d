"""The open loans in `quota`."""

from collections.abc import Sequence

from coloc.errors import BadInput
from coloc.kube import quantity
from coloc.kube.objects import Json, ResourceQuota
from coloc.migration import ledger
from coloc_plugin.output import Problem, Section, table


def open_loans(quotas: Sequence[ResourceQuota]) -> Section:
    rows: list[tuple[str, ...]] = []
    loans: list[Json] = []
    unreadable = []
    for quota in quotas:
        try:
            loan_ledger = ledger.read(quota)
        except BadInput as error:
            unreadable.append(Problem(f"In {quota.namespace}, {error}."))
            continue
        name = f"{quota.namespace}/{quota.name}"
        for entry in loan_ledger.loans:
            rows += [
                (name, key, loan_ledger.hard[key].original, lent, entry.migration)
                for key, lent in entry.amounts.items()
            ]
            where = {"namespace": quota.namespace, "quota": quota.name, "migration": entry.migration}
            loans.append(where | {"amounts": quantity.amounts(entry.amounts)})
    lines = table(("LOAN FROM", "RESOURCE", "OWN LIMIT", "LENT", "TO MIGRATION"), rows) if rows else []
    return Section([*lines, *unreadable], {"loans": loans}, ["a loan ledger is unreadable"] if unreadable else [])
