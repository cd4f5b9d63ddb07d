"""Keeps a webhook that fails closed for the namespaces of strict quotas, and for no others.

It is a copy of the chart's, added beside it. Selecting by a label would take the right to patch every namespace.
"""

import copy
from collections.abc import Collection

from coloc.api import guarded
from coloc.kube.kinds import VALIDATING_WEBHOOKS
from coloc.kube.objects import Json, Object
from coloc.quota.elasticquota import MANAGED
from coloc_controller.quota.directory import Directory
from coloc_controller.runtime import Runtime

STRICT_PATH = "/quota-strict"
_STRICT, _LENIENT = "strict.quota.coloc.dev", "check.quota.coloc.dev"


class Configuration(Object, frozen=True):
    webhooks: tuple[Json, ...] = ()


class Strictness:
    def __init__(self, runtime: Runtime, directory: Directory) -> None:
        self._runtime, self._directory = runtime, directory
        self._cache = runtime.cache(VALIDATING_WEBHOOKS.into(Configuration), fields=f"metadata.name={MANAGED}")
        queue = runtime.reconciler("quota-strict", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        directory.on_new_spec(lambda: queue.add(None))

    def covers(self, namespace: str) -> bool:
        hook = _hooks(self._cache.get(MANAGED)).get(_STRICT, {})
        terms = hook.get("namespaceSelector", {}).get("matchExpressions", ())
        return any(namespace in term.get("values", ()) for term in terms)

    def reconcile(self, _: None) -> None:
        configuration = self._cache.get(MANAGED)
        hooks = _hooks(configuration)
        if configuration is None or _LENIENT not in hooks:
            return
        namespaces = sorted(name for name, quota in self._directory.tree.of_namespace.items() if quota.strict)
        wanted = _strict(hooks[_LENIENT], namespaces) if namespaces and not self._runtime.config.observing else None
        if wanted != hooks.pop(_STRICT, None):
            patch = guarded(configuration, {"webhooks": [*hooks.values(), *([wanted] if wanted else [])]})
            self._cache.note(self._runtime.api.patch(self._cache.kind, MANAGED, patch))


def only(namespaces: Collection[str]) -> Json:
    """A namespace selector. Every namespace has this label, and `In` needs a value."""
    test: Json = {"operator": "In", "values": sorted(namespaces)} if namespaces else {"operator": "DoesNotExist"}
    return {"matchExpressions": [{"key": "kubernetes.io/metadata.name"} | test]}


def _hooks(configuration: Configuration | None) -> dict[str, Json]:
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
