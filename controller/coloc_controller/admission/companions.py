"""Keeps the companion ResourceQuotas."""

from contextlib import suppress

import msgspec

from coloc.admission import companions
from coloc.api import Conflict, Forbidden, Invalid, NotFound, guarded
from coloc.kube.kinds import PRIORITY_CLASSES, RESOURCE_QUOTAS
from coloc.kube.objects import Json, ResourceQuota
from coloc.kube.quantity import amounts
from coloc.migration.model import LEND, LOANS
from coloc.names import COMPANION
from coloc_controller.runtime.manager import Manager

_RETRY_SECONDS = 30


class Companions:
    """Reconciles each namespace that has a ResourceQuota."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._quotas = manager, manager.quotas_in_namespace
        self._cache, self._classes = manager.cache(RESOURCE_QUOTAS), manager.cache(PRIORITY_CLASSES)
        self._trees = manager.quota_trees if manager.config.quota.enabled else None
        self._queue = manager.reconciler("companion-quota", self.reconcile, self._quotas.values)
        self._cache.on_change(self._quota_changed)
        self._classes.on_change(lambda _old, _new: self._resync())
        if self._trees:
            self._trees.changed.subscribe(self._resync)

    def unheld(self, namespace: str) -> list[ResourceQuota]:
        quotas = self._quotas[namespace]
        return companions.unheld(quotas, self._elastic_caps(namespace)) if quotas else []

    def reconcile(self, namespace: str) -> float | None:
        quotas, home = self._quotas[namespace], self._manager.namespaces.get(namespace)
        if home and home.terminating:
            return None
        present = {quota.name: quota for quota in quotas if companions.is_companion(quota)}
        sources = [] if self._manager.config.observing else quotas
        refused = False
        for source, wanted in companions.wanted(sources, self._elastic_caps(namespace), self._classes.list()):
            try:
                self._write(source, wanted, present.pop(wanted.name, None))
            except Conflict:
                pass  # The cache is behind, and the namespace is queued again when it catches up.
            except (Forbidden, Invalid) as error:
                problem = f"Pods that opt in stay ordinary here, since {wanted.name} cannot be written: {error}"
                self._manager.events.warning(RESOURCE_QUOTAS, source, "NoCompanion", problem)
                refused = True
        for needless in present.values():
            with suppress(NotFound, Conflict):
                self._manager.housekeeping.delete(RESOURCE_QUOTAS, needless.name, namespace, uid=needless.metadata.uid)
        return _RETRY_SECONDS if refused else None

    def _write(self, source: ResourceQuota, wanted: ResourceQuota, found: ResourceQuota | None) -> None:
        api, body = self._manager.api, _manifest(wanted)
        # If its quota may not lend to a migration, neither may a companion.
        lend = source.annotations.get(LEND)
        if found or lend is not None:
            body["metadata"]["annotations"] = {LEND: lend}
        if found is None:
            other = self._cache.get(wanted.name, wanted.namespace)
            if other and not companions.is_companion(other):
                raise Invalid(f"a ResourceQuota of that name exists, and lacks the label {COMPANION}")
            api.create(RESOURCE_QUOTAS, body, wanted.namespace)
        elif LOANS in found.annotations or LOANS in source.annotations:
            return  # A migration has raised one of them, and will put it back.
        elif _terms(found) != _terms(wanted) or found.annotations.get(LEND) != lend:
            body["spec"]["hard"] = dict.fromkeys(found.spec.hard) | body["spec"]["hard"]
            self._cache.note(api.patch(RESOURCE_QUOTAS, wanted.name, guarded(found, body), wanted.namespace))

    def _elastic_caps(self, namespace: str) -> set[str]:
        return self._trees.tree.stated_caps(namespace) if self._trees else set()

    def _resync(self) -> None:
        for namespace in self._quotas.values():
            self._queue.add(namespace)

    def _quota_changed(self, old: ResourceQuota | None, new: ResourceQuota | None) -> None:
        # Each admitted pod rewrites the status.
        before, after = (each and (each.spec, each.labels, each.annotations) for each in (old, new))
        if before != after and (quota := new or old):
            self._queue.add(quota.namespace)


def _terms(quota: ResourceQuota) -> object:
    return amounts(quota.spec.hard), quota.spec.scope_selector, quota.metadata.owner_references


def _manifest(quota: ResourceQuota) -> Json:
    scopes = [
        {"operator": each.operator} | msgspec.to_builtins(each) for each in quota.spec.scope_selector.match_expressions
    ]
    spec = {"hard": dict(quota.spec.hard), "scopeSelector": {"matchExpressions": scopes} if scopes else None}
    return {"metadata": msgspec.to_builtins(quota.metadata), "spec": spec}
