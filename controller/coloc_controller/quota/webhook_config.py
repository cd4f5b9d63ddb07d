"""Selects the namespaces of the quota's webhooks by name. A label would take the right to patch every namespace."""

import copy
from collections.abc import Collection

from coloc.api import guarded
from coloc.kube.kinds import MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS
from coloc.kube.objects import Json, Object
from coloc.quota.elasticquota import MANAGED
from coloc.quota.tree import Tree
from coloc_controller.quota.tree_cache import TreeCache
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.signal import Signal

STRICT_PATH = "/quota-strict"
_STRICT, _LENIENT = "strict.quota.coloc.dev", "check.quota.coloc.dev"


class WebhookConfiguration(Object, frozen=True):
    """A mutating or validating webhook configuration."""

    webhooks: tuple[Json, ...] = ()


class StrictWebhookConfig:
    """Keeps a webhook that fails closed, for the namespaces of strict quotas. It is a copy of the chart's."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self._manager, self._trees = manager, trees
        self._cache = manager.cache(VALIDATING_WEBHOOKS.into(WebhookConfiguration), fields=f"metadata.name={MANAGED}")
        queue = manager.reconciler("quota-strict", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        trees.changed.subscribe(lambda: queue.add(None))

    def covers(self, namespace: str) -> bool:
        hook = _hooks(self._cache.get(MANAGED)).get(_STRICT, {})
        terms = hook.get("namespaceSelector", {}).get("matchExpressions", ())
        return any(namespace in term.get("values", ()) for term in terms)

    def reconcile(self, _: None) -> None:
        configuration = self._cache.get(MANAGED)
        hooks = _hooks(configuration)
        if configuration is None or _LENIENT not in hooks:
            return
        namespaces = sorted(name for name, quota in self._trees.tree.of_namespace.items() if quota.strict)
        wanted = _strict(hooks[_LENIENT], namespaces) if namespaces and not self._manager.config.observing else None
        if wanted != hooks.pop(_STRICT, None):
            patch = guarded(configuration, {"webhooks": [*hooks.values(), *([wanted] if wanted else [])]})
            self._cache.note(self._manager.housekeeping.patch(self._cache.kind, MANAGED, patch))


def only(namespaces: Collection[str]) -> Json:
    """A namespace selector. Every namespace has this label, and `In` needs a value."""
    test: Json = {"operator": "In", "values": sorted(namespaces)} if namespaces else {"operator": "DoesNotExist"}
    return {"matchExpressions": [{"key": "kubernetes.io/metadata.name"} | test]}


def _hooks(configuration: WebhookConfiguration | None) -> dict[str, Json]:
    return {hook["name"]: hook for hook in configuration.webhooks} if configuration else {}


def _strict(lenient: Json, namespaces: list[str]) -> Json:
    client = copy.deepcopy(lenient["clientConfig"])
    if "url" in client:
        client["url"] = client["url"].rpartition("/")[0] + STRICT_PATH
    else:
        client["service"]["path"] = STRICT_PATH
    return lenient | {
        "name": _STRICT,
        "clientConfig": client,
        "failurePolicy": "Fail",
        "namespaceSelector": only(namespaces),
        "matchConditions": [each for each in lenient["matchConditions"] if each["name"] != "cannot-be-gated"],
    }


class GateWebhookConfig:
    """Narrows the gate's webhook to the namespaces that have a quota, so that no other pod waits for it."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self.changed = Signal()
        self._manager, self._trees = manager, trees
        self._cache = manager.cache(MUTATING_WEBHOOKS.into(WebhookConfiguration), fields=f"metadata.name={MANAGED}")
        queue = manager.reconciler("quota-scope", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        self._cache.on_change(lambda _old, _new: self.changed.emit())
        trees.changed.subscribe(lambda: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration, wanted = self._cache.get(MANAGED), only(self._trees.tree.of_namespace)
        if configuration and any(hook.get("namespaceSelector") != wanted for hook in configuration.webhooks):
            hooks = [hook | {"namespaceSelector": wanted} for hook in configuration.webhooks]
            # Not noted in the cache: the watch tells coloc at about the time that it tells the API servers.
            self._manager.housekeeping.patch(self._cache.kind, MANAGED, guarded(configuration, {"webhooks": hooks}))

    def lacks(self, tree: Tree) -> set[str]:
        """The quotas with a namespace whose pods do not come to the webhook yet."""
        configuration = self._cache.get(MANAGED)
        hooks: tuple[Json, ...] = configuration.webhooks if configuration else ()
        terms = [term for hook in hooks for term in hook.get("namespaceSelector", {}).get("matchExpressions", ())]
        members = {name for term in terms for name in term.get("values", ())}
        return {quota.name for name, quota in tree.of_namespace.items() if terms and name not in members}
