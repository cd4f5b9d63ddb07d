"""Narrows the gate's webhook to the namespaces that have a quota, so that no other pod waits for it."""

from collections.abc import Callable

from coloc.api import guarded
from coloc.kube.kinds import MUTATING_WEBHOOKS
from coloc.kube.objects import Json
from coloc.quota.elasticquota import MANAGED
from coloc.quota.tree import Tree
from coloc_controller.quota.directory import Directory
from coloc_controller.quota.strict import Configuration, only
from coloc_controller.runtime import Runtime


class Scope:
    def __init__(self, runtime: Runtime, directory: Directory) -> None:
        self.changed: Callable[[], None] = lambda: None
        self._runtime, self._directory = runtime, directory
        self._cache = runtime.cache(MUTATING_WEBHOOKS.into(Configuration), fields=f"metadata.name={MANAGED}")
        queue = runtime.reconciler("quota-scope", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        self._cache.on_change(lambda _old, _new: self.changed())
        directory.on_new_spec(lambda: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration, wanted = self._cache.get(MANAGED), only(self._directory.tree.of_namespace)
        if configuration and any(hook.get("namespaceSelector") != wanted for hook in configuration.webhooks):
            hooks = [hook | {"namespaceSelector": wanted} for hook in configuration.webhooks]
            # Not noted in the cache: the watch tells coloc at about the time that it tells the API servers.
            self._runtime.api.patch(self._cache.kind, MANAGED, guarded(configuration, {"webhooks": hooks}))

    def lacks(self, tree: Tree) -> set[str]:
        """The quotas with a namespace whose pods do not come to the webhook yet."""
        configuration = self._cache.get(MANAGED)
        hooks: tuple[Json, ...] = configuration.webhooks if configuration else ()
        terms = [term for hook in hooks for term in hook.get("namespaceSelector", {}).get("matchExpressions", ())]
        members = {name for term in terms for name in term.get("values", ())}
        return {quota.name for name, quota in tree.of_namespace.items() if terms and name not in members}
