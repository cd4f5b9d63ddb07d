"""What a call can fail with."""

import msgspec

from coloc.errors import ColocError


class ApiError(ColocError):
    """A call failed. `status` is the HTTP status, or 0 if there was none."""

    def __init__(self, message: str, status: int = 0) -> None:
        super().__init__(message)
        self.status = status


class Unreachable(ApiError):
    """No answer came. A write may still have happened."""


class Unidentified(ApiError):
    """The credentials or the impersonation were refused, so every other call would fail too."""


class Forbidden(ApiError):
    """Refused by RBAC, a quota or an admission rule."""


class NotFound(ApiError):
    """The object is not there, or its kind is not."""


class Conflict(ApiError):
    """The object exists already, or has changed since it was read."""


class Expired(ApiError):
    """The server no longer has the history that a watch or a list's next page needs."""

    rest = ""  # A continue token for the rest of the list as it is now.


class Invalid(ApiError):
    """The write breaks a validation rule, or a JSON Patch test failed."""


class DisruptionForbidden(ApiError):
    """A PodDisruptionBudget allows no eviction now."""


class _Cause(msgspec.Struct):
    reason: str = ""


class _Details(msgspec.Struct):
    causes: list[_Cause] | None = None


class _Status(msgspec.Struct):
    code: int = 0
    message: str = ""
    error: str = ""  # In its place, from a Prometheus behind the proxy for Services.
    metadata: dict[str, object] = {}
    details: _Details | None = None


_BY_STATUS = {403: Forbidden, 404: NotFound, 409: Conflict, 410: Expired, 422: Invalid}


def from_reply(status: int, body: bytes) -> ApiError:
    try:
        reply = msgspec.json.decode(body, type=_Status)
    except (msgspec.MsgspecError, UnicodeDecodeError):
        reply = _Status(message=f"the server answered {status}: {body[:200].decode(errors='replace').strip()}")
    status = status or reply.code
    if status == 401:
        return Unidentified("the server does not accept your credentials; log in again", status)
    if status == 403 and "cannot impersonate" in reply.message:
        return Unidentified(reply.message, status)
    # A busy API server answers 429 too, and so does KubeVirt for a VM that it moves. Only the cause tells them apart.
    if status == 429 and reply.details and _Cause("DisruptionBudget") in (reply.details.causes or ()):
        return DisruptionForbidden(reply.message, status)
    error = _BY_STATUS.get(status, ApiError)(reply.message or reply.error or f"the server answered {status}", status)
    if isinstance(error, Expired):
        error.rest = str(reply.metadata.get("continue", ""))
    return error
