"""For handing things back: one object that fails must not keep the others held."""

from collections.abc import Iterator
from contextlib import contextmanager

from coloc.api import NotFound
from coloc.errors import ColocError


class Failures:
    """Collects the errors of several objects, to raise them together."""

    def __init__(self) -> None:
        self._messages: list[str] = []

    @contextmanager
    def of(self, subject: str) -> Iterator[None]:
        try:
            yield
        except NotFound:
            pass  # What is gone holds nothing.
        except ColocError as error:
            self._messages.append(f"{subject}: {error}")

    def raise_any(self) -> None:
        if self._messages:
            raise ColocError("\n".join(self._messages))
