"""How one part tells others that something has happened, without knowing them."""

from collections.abc import Callable


class Signal:
    """Calls its subscribers in the emitter's thread, so they should only queue a key."""

    def __init__(self) -> None:
        self._subscribers: list[Callable[[], None]] = []

    def subscribe(self, subscriber: Callable[[], None]) -> None:
        self._subscribers.append(subscriber)

    def emit(self) -> None:
        for subscriber in self._subscribers:
            subscriber()
