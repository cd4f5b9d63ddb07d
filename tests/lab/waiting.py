"""Waiting for a state instead of for a time."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# Polls start fast, since most waits are short, and slow down so that long ones leave the CPU to the cluster.
FIRST_PAUSE = 0.02
LONGEST_PAUSE = 0.25


def eventually(check: Callable[[], T], timeout: float = 30, longest_pause: float = LONGEST_PAUSE) -> T:
    """Poll until `check` returns something truthy without failing an assertion, and return that."""
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    pause = FIRST_PAUSE
    while True:
        failure = None
        try:
            if value := check():
                return value
        except AssertionError as error:
            failure = error
        if time.monotonic() >= deadline:
            last = f"failed: {failure}" if failure else f"returned {value!r}"
            raise AssertionError(f"after {timeout:g}s, {_describe(check)} still {last}") from failure
        time.sleep(pause)
        pause = min(pause * 1.5, longest_pause)


def consistently(check: Callable[[], T], seconds: float) -> T:
    """Fail as soon as `check` returns something falsy or fails an assertion, for this long."""
    __tracebackhide__ = True
    start = time.monotonic()
    while True:
        value = check()
        elapsed = time.monotonic() - start
        if not value:
            raise AssertionError(f"after {elapsed:.1f}s of {seconds:g}s, {_describe(check)} returned {value!r}")
        if elapsed >= seconds:
            return value
        time.sleep(min(LONGEST_PAUSE, seconds / 10))


def _describe(check: Callable[[], object]) -> str:
    code = getattr(check, "__code__", None)
    return f"{code.co_name} ({code.co_filename}:{code.co_firstlineno})" if code else repr(check)
