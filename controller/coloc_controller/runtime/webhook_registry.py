"""coloc's webhooks as the API server has them: where each is called, and for which requests."""

from collections.abc import Iterable, Mapping
from typing import Any

from coloc.api import Api
from coloc.clock import Clock
from coloc.kube.kinds import MUTATING_WEBHOOKS, NAMESPACES, VALIDATING_WEBHOOKS
from coloc.kube.objects import Object, Part
from coloc.kube.selectors import Selector
from coloc.names import PART_OF
from coloc_controller.runtime.admission_review import AdmissionReview
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.selector_terms import NAME_LABEL

_LOOK_UP_WITHIN = 1


class Webhook(Part, frozen=True):
    """One webhook of a configuration."""

    name: str
    client_config: dict[str, Any]
    namespace_selector: Selector = Selector()
    object_selector: Selector = Selector()

    def selects(self, review: AdmissionReview, namespace: Object | None) -> bool:
        in_namespace = {**(namespace.labels if namespace else {}), NAME_LABEL: review.namespace}
        on_objects = (_labels(each) for each in (review.object, review.old_object) if each)
        return self.namespace_selector.matches(in_namespace) and any(map(self.object_selector.matches, on_objects))


class _Configuration(Object, frozen=True):
    """A webhook configuration, read for its addresses and selectors."""

    webhooks: tuple[Webhook, ...] = ()


class WebhookRegistry:
    """Watches the webhook configurations that the chart has installed."""

    def __init__(self, api: Api, namespaces: Cache[Object], clock: Clock) -> None:
        kinds = MUTATING_WEBHOOKS.into(_Configuration), VALIDATING_WEBHOOKS.into(_Configuration)
        self.caches = [Cache(api, kind, labels=PART_OF, clock=clock) for kind in kinds]
        self._api = api.but(timeout=_LOOK_UP_WITHIN, attempts=1)
        self._namespaces = namespaces

    def webhooks(self) -> list[Webhook]:
        return [hook for cache in self.caches for each in cache.list() for hook in each.webhooks]

    def selects(self, name: str, review: AdmissionReview) -> bool:
        """By the caches."""
        return _selects(self.webhooks(), name, review, self._namespaces.get(review.namespace))

    def selects_afresh(self, name: str, review: AdmissionReview) -> bool:
        """The API server may know of a label or a selector sooner than the caches do."""
        namespace = self._api.find(NAMESPACES, review.namespace)
        listed = (each for cache in self.caches for each in self._api.list(cache.kind, labels=PART_OF))
        return _selects((hook for each in listed for hook in each.webhooks), name, review, namespace)


def _selects(hooks: Iterable[Webhook], name: str, review: AdmissionReview, namespace: Object | None) -> bool:
    return any(hook.name == name and hook.selects(review, namespace) for hook in hooks)


def _labels(manifest: Mapping[str, Any]) -> Mapping[str, str]:
    return (manifest.get("metadata") or {}).get("labels") or {}
