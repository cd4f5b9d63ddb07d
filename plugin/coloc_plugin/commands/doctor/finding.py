"""What a check has to say. Only good news can come without a fix."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from coloc.api import NotFound
from coloc.kube.objects import Part
from coloc_plugin.session import Session

REINSTALL = "apply the chart or deploy/install.yaml again"
_MOST_NAMED = 3


class Result(StrEnum):
    """How a check came out."""

    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Finding:
    """One result of a check, with its fix."""

    result: Result
    message: str
    fix: str = ""


# One that does not apply yields nothing.
Check = Callable[[Session], Iterator[Finding]]


def ok(message: str) -> Finding:
    return Finding(Result.OK, message)


def warning(message: str, fix: str) -> Finding:
    return Finding(Result.WARNING, message, fix)


def failed(message: str, fix: str) -> Finding:
    return Finding(Result.FAILED, message, fix)


def skipped(message: str, fix: str) -> Finding:
    return Finding(Result.SKIPPED, message, fix)


def some(names: Iterable[str]) -> str:
    names = sorted(names)
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


class _ServedResource(Part, frozen=True):
    """One resource in the API server's discovery."""

    name: str
    kind: str


class _ServedResources(Part, frozen=True):
    """The API server's discovery of one group version."""

    resources: tuple[_ServedResource, ...] | None


def served(session: Session, api_version: str) -> dict[str, str]:
    """The kind of each resource that the server has under this version."""
    try:
        reply = session.api.read(f"/{'apis' if '/' in api_version else 'api'}/{api_version}", _ServedResources)
    except NotFound:
        return {}
    return {each.name: each.kind for each in reply.resources or ()}
