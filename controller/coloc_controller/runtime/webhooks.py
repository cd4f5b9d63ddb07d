"""The admission protocol: a request in, a verdict and a JSON Patch out."""

import base64
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import msgspec

from coloc.api.decode import at_any_depth
from coloc.errors import BadInput, ColocError
from coloc.kube.objects import Json, Part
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
    request: _Request


def parse(body: bytes, webhook: str = "", received: float = 0, observing: bool = False) -> AdmissionReview:
    try:
        request = at_any_depth(body, _Envelope).request
        # Decoding twice is quicker than a deep copy.
        before, after = (at_any_depth(bytes(request.object), _MANIFEST) or {} for _ in range(2))
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise BadInput(f"not an AdmissionReview: {error}") from None
    return AdmissionReview(
        operation=request.operation,
        namespace=request.namespace,
        name=request.name,
        subresource=request.sub_resource,
        user=request.user_info,
        dry_run=request.dry_run,
        object=after,
        old_object=request.old_object or {},
        received=received,
        observing=observing,
        sent=before,
        uid=request.uid,
        webhook=webhook,
    )


def answer(review: AdmissionReview, handler: Callable[[AdmissionReview], None]) -> Json:
    """The response to an AdmissionReview."""
    response: Json = {"uid": review.uid, "allowed": True}
    try:
        handler(review)
        patch = [] if review.observing else list(differences(review.sent, review.object))
        if patch:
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
    """A JSON Patch that names only what changed. Each step costs the API server time, so there are few.

    The jsonpatch package takes several times as long as all the rest of a review, and gives three times the steps.
    """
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
