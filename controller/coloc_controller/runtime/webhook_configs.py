"""coloc's webhook configurations as the API server has them, and the webhooks that the controller adds to them.

A platform may add terms to a webhook's `namespaceSelector`, as AKS does. It puts back a term that is removed, so to
write a selector whole would be a fight with no end. The controller replaces only its own terms.
"""

import math
from collections.abc import Callable, Iterable, Mapping
from functools import partial

import msgspec

from coloc.api import Api
from coloc.kube.kinds import MUTATING_WEBHOOKS, NAMESPACES, VALIDATING_WEBHOOKS, Kind
from coloc.kube.objects import NONE, Json, Object, Part, guarded
from coloc.kube.selectors import Selector
from coloc.names import NAMESPACE, PART_OF
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.queue import Signal
from coloc_controller.runtime.webhooks import AdmissionReview

NAME_LABEL = "kubernetes.io/metadata.name"
_LOOK_UP_WITHIN = 1

Hooks = Mapping[str, Json]  # Webhooks by name.


class Webhook(Part, frozen=True):
    """Where a webhook is called, and for which requests."""

    name: str
    client_config: Json
    namespace_selector: Selector = Selector()
    object_selector: Selector = Selector()

    def selects(self, review: AdmissionReview, namespace: Object | None) -> bool:
        namespace_labels = {**(namespace.labels if namespace else NONE), NAME_LABEL: review.namespace}
        if not self.namespace_selector.matches(namespace_labels):
            return False
        return any(self.object_selector.matches(_labels(each)) for each in (review.object, review.old_object) if each)


class WebhookConfiguration(Object, frozen=True):
    webhooks: tuple[Json, ...] = ()  # Whole, since a patch restates the list.

    def decoded(self) -> list[Webhook]:
        return msgspec.convert(self.webhooks, list[Webhook])


MUTATING = MUTATING_WEBHOOKS.into(WebhookConfiguration)
VALIDATING = VALIDATING_WEBHOOKS.into(WebhookConfiguration)


class WebhookRegistry:
    """All the webhooks of the configurations that the chart has installed."""

    def __init__(self, api: Api, caches: Iterable[Cache[WebhookConfiguration]], namespaces: Cache[Object]) -> None:
        self.caches = {cache.kind: cache for cache in caches}
        self._api = api.with_options(timeout=_LOOK_UP_WITHIN, attempts=1)
        self._namespaces = namespaces
        self._decoded: dict[Kind[WebhookConfiguration], list[Webhook]] = {kind: [] for kind in self.caches}
        for cache in self.caches.values():
            cache.on_change(partial(self._changed, cache))

    def webhooks(self) -> list[Webhook]:
        return [hook for hooks in self._decoded.values() for hook in hooks]

    def selects(self, name: str, review: AdmissionReview) -> bool:
        """By the caches."""
        namespace = self._namespaces.get(review.namespace)
        return any(hook.name == name and hook.selects(review, namespace) for hook in self.webhooks())

    def selects_afresh(self, name: str, review: AdmissionReview) -> bool:
        """The API server may know of a label or a selector sooner than the caches do."""
        namespace = self._api.find(NAMESPACES, review.namespace)
        listed = (each for kind in self.caches for each in self._api.list(kind, labels=PART_OF))
        return any(hook.name == name and hook.selects(review, namespace) for each in listed for hook in each.decoded())

    def _changed(self, cache: Cache[WebhookConfiguration], _old: Object | None, _new: Object | None) -> None:
        self._decoded[cache.kind] = [hook for each in cache.list() for hook in each.decoded()]


class KeptWebhooks:
    """Reconciles the webhooks of one configuration. See `Manager.keep_webhooks`."""

    def __init__(
        self,
        api: Api,
        cache: Cache[WebhookConfiguration],
        name: str,
        template: str,
        wanted: Callable[[Hooks], Iterable[Json]],
        addressed: Callable[[Json], Json],
    ) -> None:
        self.changed = Signal()
        self._api = api
        self._cache = cache
        self._name = name
        self._template = template
        self._wanted = wanted
        self._addressed = addressed
        cache.on_change(self._changed)

    @property
    def present(self) -> Hooks:
        """As the watch has shown them. It tells coloc at about the time that it tells the API servers."""
        return _by_name(self._cache.get(self._name))

    def created(self) -> float:
        configuration = self._cache.get(self._name)
        return configuration.created.timestamp() if configuration else math.inf

    def reconcile(self) -> None:
        configuration = self._cache.get(self._name)
        present = _by_name(configuration)
        if configuration is None or self._template not in present:
            return
        wanted = []
        for hook in self._wanted(present):
            unchanged = hook is present.get(hook["name"])
            wanted.append(hook if unchanged else _merged(self._addressed(hook), present))
        if {hook["name"]: hook for hook in wanted} != present:
            # Not assumed in the cache, or `present` would be ahead of the API servers.
            self._api.patch(self._cache.kind, self._name, guarded(configuration, {"webhooks": wanted}))

    def _changed(self, old: Object | None, new: Object | None) -> None:
        if any(each and each.name == self._name for each in (old, new)):
            self.changed.emit()


def terms(hook: Json) -> list[Json]:
    return list(hook.get("namespaceSelector", {}).get("matchExpressions", ()))


def is_own(term: Json) -> bool:
    """coloc chooses namespaces by name, and where it leaves some out, its own is among them.

    A webhook in which it writes any other term must change its name along with that term.
    """
    return term["key"] == NAME_LABEL and (term["operator"] != "NotIn" or NAMESPACE in term["values"])


def with_foreign_terms(wanted: Iterable[Json], present: Hooks) -> list[Json]:
    """The wanted webhooks, each with what others have added to the selector of the present one of its name."""
    return [_merged(hook, present) for hook in wanted]


def _merged(wanted: Json, hooks: Hooks) -> Json:
    present, own = hooks.get(wanted["name"], {}), terms(wanted)
    kept = [term for term in terms(present) if term in own or not is_own(term)]
    merged = [term for term in own if term not in kept] + kept
    return wanted | {"namespaceSelector": present.get("namespaceSelector", {}) | {"matchExpressions": merged}}


def _by_name(configuration: WebhookConfiguration | None) -> Hooks:
    return {hook["name"]: hook for hook in configuration.webhooks} if configuration else {}


def _labels(manifest: Json) -> Mapping[str, str]:
    return (manifest.get("metadata") or {}).get("labels") or NONE
