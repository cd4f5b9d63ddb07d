"""Kubernetes' own ResourceQuotas."""

from collections.abc import Sequence
from functools import partial

from coloc.kube.kinds import RESOURCE_QUOTAS
from coloc.kube.objects import ResourceQuota
from coloc.kube.quantity import amounts
from coloc.quota.elasticquota import MANAGED_BY, ElasticQuota
from coloc.quota.units import shown
from coloc_plugin.output import Problem, Section, bar, percent, table
from coloc_plugin.session import Session


def readable(session: Session, labels: str) -> list[ResourceQuota]:
    quotas, where = session.list_visible(partial(session.api.list, RESOURCE_QUOTAS, labels=labels))
    if quotas is None:
        session.lacks(f"the permission to list resourcequotas in {where}")
    return quotas or []


def section(quotas: Sequence[ResourceQuota], elastic: Sequence[ElasticQuota]) -> Section:
    rows: list[Sequence[str]] = []
    data = []
    for quota in quotas:
        hard, used = amounts(quota.spec.hard), amounts(quota.status.used)
        figures = {key: {"hard": hard[key], "used": used.get(key)} for key in sorted(hard)}
        managed_by = quota.labels.get(MANAGED_BY)
        data.append({"namespace": quota.namespace, "name": quota.name, "managedBy": managed_by, "resources": figures})
        if managed_by and elastic:
            continue  # The tree has its figures already.
        for index, key in enumerate(figures):
            taken = used.get(key, 0)
            who = (quota.namespace, quota.name) if index == 0 else ("", "")
            gauge = f"{bar(hard[key], taken, width=16)} {percent(taken, hard[key])}"
            gauge = Problem(gauge) if taken and taken >= hard[key] else gauge
            rows.append((*who, key, gauge, shown(key, taken), shown(key, hard[key])))
    lines = table(("NAMESPACE", "RESOURCEQUOTA", "RESOURCE", "█ used", "USED", "HARD"), rows) if rows else []
    return Section(lines, {"resourceQuotas": data})
