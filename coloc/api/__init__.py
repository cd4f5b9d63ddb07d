"""The one adapter to the API server."""

from coloc.api.client import Api
from coloc.api.errors import ApiError, Conflict, Expired, Forbidden, Invalid, NotFound, Unidentified, Unreachable
from coloc.api.kubeconfig import Flags, context_names

__all__ = [
    "Api",
    "ApiError",
    "Conflict",
    "Expired",
    "Flags",
    "Forbidden",
    "Invalid",
    "NotFound",
    "Unidentified",
    "Unreachable",
    "context_names",
]
