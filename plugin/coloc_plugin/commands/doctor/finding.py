"""What a check has to say. Only good news can come without a fix."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

REINSTALL = "apply the chart or deploy/install.yaml again"
_MOST_NAMED = 3


class Result(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass(frozen=True, slots=True)
class Finding:
    result: Result
    message: str
    fix: str = ""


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
