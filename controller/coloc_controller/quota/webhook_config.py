"""Points the quota's webhooks at the member namespaces. A label of coloc's would take the right to patch them all.

One webhook has the listed names. Copies of it have the quotas' own selectors, so that the API server knows a new
namespace for a member before coloc does.
"""

import hashlib
from collections.abc import Collection, Iterable

import msgspec

from coloc.api import guarded
from coloc.kube.kinds import MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS
from coloc.kube.objects import Json, Object
from coloc.kube.platforms import is_openshift
from coloc.kube.selectors import Selector
from coloc.names import SYSTEM_NAMESPACES
from coloc.quota import membership
from coloc.quota.elasticquota import MANAGED
from coloc.quota.tree import Tree
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.selector_terms import NAME_LABEL, is_own, terms, with_foreign_terms
from coloc_controller.runtime.signal import Signal
from coloc_controller.runtime.tree_cache import TreeCache

GATE_HOOK, STRICT_HOOK, CHECK_HOOK = "gate.quota.coloc.dev", "strict.quota.coloc.dev", "check.quota.coloc.dev"
_NOT_OPENSHIFT = {"name": "not-openshift", "expression": "!request.namespace.matches('^openshift($|-)')"}


class WebhookConfiguration(Object, frozen=True):
    """A mutating or validating webhook configuration."""

    webhooks: tuple[Json, ...] = ()


class StrictWebhookConfig:
    """Keeps webhooks that fail closed, for the namespaces of strict quotas. They are copies of the chart's."""

    def __init__(self, manager: Manager, trees: TreeCache) -> None:
        self._manager, self._trees = manager, trees
        self._cache = manager.cache(VALIDATING_WEBHOOKS.into(WebhookConfiguration), fields=f"metadata.name={MANAGED}")
        queue = manager.reconciler("quota-strict", self.reconcile, lambda: [None])
        self._cache.on_change(lambda _old, _new: queue.add(None))
        trees.changed.subscribe(lambda: queue.add(None))

    def reconcile(self, _: None) -> None:
        configuration = self._cache.get(MANAGED)
        hooks = _hooks(configuration)
        if configuration is None or CHECK_HOOK not in hooks:
            return
        wanted = [hook for name, hook in hooks.items() if not name.endswith(STRICT_HOOK)]
        if not self._manager.config.observing:
            strict = self._strict_hooks(hooks[CHECK_HOOK])
            wanted += with_foreign_terms(map(self._manager.certificates.addressed, strict), hooks)
        if {hook["name"]: hook for hook in wanted} != hooks:
            patch = guarded(configuration, {"webhooks": wanted})
            self._cache.note(self._manager.housekeeping.patch(self._cache.kind, MANAGED, patch))

    def _strict_hooks(self, lenient: Json) -> list[Json]:
        tree = self._trees.tree
        left_out = "cannot-be-gated", _NOT_OPENSHIFT["name"]
        conditions = [each for each in lenient["matchConditions"] if each["name"] not in left_out]
        if is_openshift():  # The chart may have been rendered with no cluster to ask.
            conditions.append(_NOT_OPENSHIFT)
        strict = lenient | {"name": STRICT_HOOK, "failurePolicy": "Fail", "matchConditions": conditions}
        listed = [name for name in tree.listed if tree.of_namespace[name].strict]
        selectors = [selector for name, selector in tree.selectors.items() if tree.quotas[name].strict]
        lost = [each.name for each in self._manager.namespaces.list() if selectors and _is_lost(each, tree)]
        by_name = [strict | {"namespaceSelector": only(listed)}] if listed else []
        return by_name + _copies(strict, selectors, {*tree.listed, *lost})


def only(namespaces: Collection[str]) -> Json:
    """A namespace selector. Every namespace has this label, and `In` needs a value."""
    test: Json = {"operator": "In", "values": sorted(namespaces)} if namespaces else {"operator": "DoesNotExist"}
    return {"matchExpressions": [{"key": NAME_LABEL} | test]}


def _hooks(configuration: WebhookConfiguration | None) -> dict[str, Json]:
    return {hook["name"]: hook for hook in configuration.webhooks} if configuration else {}


def _is_lost(namespace: Object, tree: Tree) -> bool:
    """A strict quota selects it, but an older one that is not strict has it."""
    quotas = tree.selecting(namespace)
    return any(quota.strict for quota in quotas) and not quotas[0].strict


def _copies(hook: Json, selectors: Iterable[Selector], but: Collection[str]) -> list[Json]:
    """A webhook has one selector, and a selector has no "or"."""
    others = {"key": NAME_LABEL, "operator": "NotIn", "values": sorted({*but, *SYSTEM_NAMESPACES})}
    copies = []
    for merged in membership.merged(selectors):
        # As the API server returns them, or they would be written again for ever.
        written = [
            {"key": term.key, "operator": term.operator} | ({"values": list(term.values)} if term.values else {})
            for term in merged
        ]
        # Named after these terms, so that a copy never has outdated ones, which would pass for a platform's.
        digest = hashlib.sha256(msgspec.json.encode(written)).hexdigest()[:10]
        selector = {"matchExpressions": [*written, others]}
        copies.append(hook | {"name": f"selector-{digest}.{hook['name']}", "namespaceSelector": selector})
    return copies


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
        configuration, tree = self._cache.get(MANAGED), self._trees.tree
        hooks = _hooks(configuration)
        if configuration is None or GATE_HOOK not in hooks:
            return
        wanted = [hooks[GATE_HOOK] | {"namespaceSelector": only(tree.listed)}]
        wanted += _copies(hooks[GATE_HOOK], tree.selectors.values(), tree.listed)
        wanted = with_foreign_terms(map(self._manager.certificates.addressed, wanted), hooks)
        if {hook["name"]: hook for hook in wanted} != hooks:
            # Not noted in the cache: the watch tells coloc at about the time that it tells the API servers.
            self._manager.housekeeping.patch(self._cache.kind, MANAGED, guarded(configuration, {"webhooks": wanted}))

    def lacks(self, tree: Tree) -> set[str]:
        """The quotas with a namespace whose pods may not come to the webhook yet."""
        hooks = _hooks(self._cache.get(MANAGED))
        if GATE_HOOK not in hooks:
            return set()
        own = list(filter(is_own, terms(hooks[GATE_HOOK])))
        members = {name for term in own for name in term.get("values", ())}
        lacking = {tree.of_namespace[name].name for name in tree.listed - members} if own else set()
        present = [hook.get("namespaceSelector") for hook in hooks.values()]
        wanted = with_foreign_terms(_copies(hooks[GATE_HOOK], tree.selectors.values(), tree.listed), hooks)
        return lacking if all(hook["namespaceSelector"] in present for hook in wanted) else {*lacking, *tree.selectors}
