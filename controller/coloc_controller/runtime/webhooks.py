"""The admission protocol: a request in, a verdict and a JSON Patch out."""

import base64
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from coloc.api import Api
from coloc.api.decode import at_any_depth
from coloc.clock import Clock
from coloc.errors import BadInput, ColocError
from coloc.kube.kinds import MUTATING_WEBHOOKS, NAMESPACES, VALIDATING_WEBHOOKS
from coloc.kube.objects import Json, Object, Part
from coloc.kube.selectors import Selector
from coloc.names import NAMESPACE, PART_OF
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.queue import Observing

_MANIFEST: Any = Json | None


class Refused(ColocError):
    """Raised by a handler to deny the request."""

    code, reason = 403, "Forbidden"


class TryLater(Refused):
    """A refusal that tells the client to repeat the request."""

    code, reason = 429, "TooManyRequests"


class AskAgain(Exception):
    """Raised by a handler whose caches will know better in a moment. The request is reviewed afresh."""


class User(Part, frozen=True):
    """Who made a request."""

    username: str = ""
    groups: tuple[str, ...] = ()
    uid: str = ""
    extra: dict[str, tuple[str, ...]] = {}  # Some platforms' authorizers go by it.


@dataclass(slots=True)
class AdmissionReview:
    """One request to a webhook. A handler mutates by editing `object`."""

    operation: str
    namespace: str
    name: str  # Empty while a generated name has not been chosen.
    subresource: str
    user: User
    dry_run: bool
    object: Json
    old_object: Json
    received: float = 0  # On the monotonic clock. The API server gives up a few seconds after it.
    observing: bool = False  # Only its warnings will reach the API server.
    warnings: list[str] = field(default_factory=list)
    sent: Json = field(default_factory=dict)  # `object` before any edit. Do not change it.
    uid: str = ""
    webhook: str = ""  # The name of the one that was called.


class _Request(msgspec.Struct, rename="camel"):
    """An AdmissionReview's `request`."""

    uid: str
    operation: str = ""
    namespace: str = ""
    name: str = ""
    sub_resource: str = ""
    user_info: User = User()
    dry_run: bool = False
    object: msgspec.Raw = msgspec.Raw(b"null")
    old_object: Json | None = None


class _Envelope(msgspec.Struct):
    """An AdmissionReview as it is sent."""

    request: _Request


def parse(body: bytes, webhook: str = "", received: float = 0, observing: bool = False) -> AdmissionReview:
    try:
        request = at_any_depth(body, _Envelope).request
        # Decoding twice is quicker than a deep copy.
        before, after = (at_any_depth(bytes(request.object), _MANIFEST) or {} for _ in range(2))
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise BadInput(f"not an AdmissionReview: {error}") from None
    subject = request.operation, request.namespace, request.name, request.sub_resource
    change = request.user_info, request.dry_run, after, request.old_object or {}
    return AdmissionReview(*subject, *change, received, observing, sent=before, uid=request.uid, webhook=webhook)


def answer(review: AdmissionReview, handler: Callable[[AdmissionReview], None]) -> Json:
    """The response to an AdmissionReview."""
    response: Json = {"uid": review.uid, "allowed": True}
    try:
        handler(review)
        if not review.observing and (patch := list(differences(review.sent, review.object))):
            response |= {"patchType": "JSONPatch", "patch": base64.b64encode(msgspec.json.encode(patch)).decode()}
    except Observing:
        pass
    except Refused as refusal:
        if not review.observing:
            status = {"code": refusal.code, "reason": refusal.reason, "message": str(refusal)}
            response |= {"allowed": False, "status": status}
    if review.warnings:
        response["warnings"] = [f"coloc: {warning}" for warning in review.warnings]
    return response


def differences(before: object, after: object, path: str = "") -> Iterator[Json]:
    """A JSON Patch that names only what changed. Each step costs the API server time, so there are few."""
    if isinstance(before, dict) and isinstance(after, dict):
        keys = {**before, **after}
        changed = [key for key in keys if key not in before or key not in after or before[key] != after[key]]
        if path and len(changed) == len(keys) > 1:
            yield {"op": "replace", "path": path, "value": after}
            return
        for key in changed:
            inner = f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
            if key not in after:
                yield {"op": "remove", "path": inner}
            elif key not in before:
                yield {"op": "add", "path": inner, "value": after[key]}
            else:
                yield from differences(before[key], after[key], inner)
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for position, pair in enumerate(zip(before, after, strict=True)):
            yield from differences(*pair, f"{path}/{position}")
    elif before != after:
        yield {"op": "replace", "path": path, "value": after}


# Tells coloc's terms in a webhook's `namespaceSelector` from those that a platform has added, as AKS does.
#
# Whoever adds a term puts it back when it is removed, so to write a selector whole would be a fight with no end.


NAME_LABEL = "kubernetes.io/metadata.name"


def terms(hook: Json) -> list[Json]:
    return list(hook.get("namespaceSelector", {}).get("matchExpressions", ()))


def is_own(term: Json) -> bool:
    """coloc chooses namespaces by name, and where it leaves some out, its own is among them.

    A webhook in which it writes any other term must change its name along with that term.
    """
    return term["key"] == NAME_LABEL and (term["operator"] != "NotIn" or NAMESPACE in term["values"])


def with_foreign_terms(wanted: Iterable[Json], present: Mapping[str, Json]) -> list[Json]:
    """The wanted webhooks, each with what others have added to the selector of the present one of its name."""
    return [_merged(hook, present.get(hook["name"], {})) for hook in wanted]


def _merged(wanted: Json, present: Json) -> Json:
    own = terms(wanted)
    kept = [term for term in terms(present) if term in own or not is_own(term)]
    merged = [term for term in own if term not in kept] + kept
    return wanted | {"namespaceSelector": present.get("namespaceSelector", {}) | {"matchExpressions": merged}}


# coloc's webhooks as the API server has them: where each is called, and for which requests.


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
        self._api = api.with_options(timeout=_LOOK_UP_WITHIN, attempts=1)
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
