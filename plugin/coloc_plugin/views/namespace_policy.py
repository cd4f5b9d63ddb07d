"""Reads what governs the pods of one namespace."""

from collections.abc import Sequence

from coloc.admission import companions
from coloc.admission.policy import NamespacePolicy
from coloc.kube.kinds import LIMIT_RANGES, PRIORITY_CLASSES, RESOURCE_QUOTAS
from coloc.kube.objects import Object, ResourceQuota
from coloc_plugin.session import Session
from coloc_plugin.views.quota.reads import QuotaReader


def policy(session: Session, namespace: Object, own_priority: bool = False) -> NamespacePolicy:
    """Without what the user may not read."""
    api, name = session.api, namespace.name
    ranges = session.attempt("list limitranges", lambda: api.list(LIMIT_RANGES, name))
    quotas = session.attempt("list resourcequotas", lambda: api.list(RESOURCE_QUOTAS, name))
    classes = None
    if quotas or own_priority:  # A priority matters only to a quota's scope, and to an autoscaler.
        classes = session.attempt("list priorityclasses", lambda: api.list(PRIORITY_CLASSES))
    return NamespacePolicy(namespace, ranges or (), quotas or (), classes or (), _unheld(session, name, quotas or ()))


def _unheld(session: Session, namespace: str, quotas: Sequence[ResourceQuota]) -> list[ResourceQuota]:
    if not (companions.unheld(quotas, ()) and session.converts):
        return []
    return companions.unheld(quotas, QuotaReader(session).tree.stated_caps(namespace))
