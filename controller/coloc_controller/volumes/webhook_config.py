"""Points the claim webhook at the managed namespaces."""

from coloc.api import guarded
from coloc.kube.kinds import MUTATING_WEBHOOKS
from coloc.kube.objects import Json, Object
from coloc.names import SYSTEM_NAMESPACES
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.selector_terms import NAME_LABEL, with_foreign_terms

_NAME = "coloc-volumes"
# The chart's webhook matches no namespace. The one that works is a copy, so Helm and the controller share no field.
_PATTERN, LIVE = "pattern.volumes.coloc.dev", "size.volumes.coloc.dev"


class _ClaimWebhooks(Object, frozen=True):
    """The MutatingWebhookConfiguration for claims."""

    webhooks: tuple[Json, ...] = ()

    def hook(self, name: str) -> Json | None:
        return next((hook for hook in self.webhooks if hook["name"] == name), None)


class ClaimWebhookConfig:
    """Keeps that webhook for the managed namespaces, for as long as there is a source of statistics."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._cache = manager.cache(MUTATING_WEBHOOKS.into(_ClaimWebhooks), fields=f"metadata.name={_NAME}")
        queue = manager.reconciler("volumes-webhook", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration = self._cache.get(_NAME)
        if configuration is None or not (pattern := configuration.hook(_PATTERN)):
            return
        hooks, wanted = {hook["name"]: hook for hook in configuration.webhooks}, [pattern]
        if self._manager.config.volumes.has_source:
            wanted += with_foreign_terms([self._live(pattern)], hooks)
        if {hook["name"]: hook for hook in wanted} != hooks:
            patch = guarded(configuration, {"webhooks": wanted})
            self._cache.note(self._manager.housekeeping.patch(self._cache.kind, _NAME, patch))

    def _live(self, pattern: Json) -> Json:
        tests = {"NotIn": SYSTEM_NAMESPACES, "In": self._manager.config.volumes.namespaces}
        terms = [
            {"key": NAME_LABEL, "operator": operator, "values": sorted(names)}
            for operator, names in tests.items()
            if names
        ]
        live = pattern | {"name": LIVE, "namespaceSelector": {"matchExpressions": terms}}
        return self._manager.certificates.addressed(live)
