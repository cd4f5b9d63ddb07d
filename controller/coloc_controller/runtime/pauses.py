"""The pauses in force, kept current by a watch of their ConfigMap. Capacity and protection both obey them."""

import logging
from collections.abc import Callable

from coloc.kube.objects import ConfigMapOrSecret, Node
from coloc.protection import pause
from coloc.protection.node_state import Paused
from coloc_controller.runtime.cache import Cache

log = logging.getLogger(__name__)


class Pauses:
    """Tells whether a pause covers a node."""

    def __init__(self, cache: Cache[ConfigMapOrSecret]) -> None:
        self._pauses: tuple[pause.Pause, ...] = ()
        self._handlers: list[Callable[[], None]] = []
        cache.on_change(self._changed)

    def of(self, node: Node) -> Paused | None:
        return pause.covering(self._pauses, node)

    def on_change(self, handler: Callable[[], None]) -> None:
        """It holds up the watch, so it should only queue keys. A change of a node's labels does not call it."""
        self._handlers.append(handler)

    def _changed(self, _old: ConfigMapOrSecret | None, new: ConfigMapOrSecret | None) -> None:
        before, self._pauses = self._pauses, pause.read(new)
        if self._pauses == before:
            return
        log.info("pauses changed", extra={"pauses": [each.stored for each in self._pauses]})
        for each in self._pauses:
            if each.unreadable:
                log.error("unreadable pause; closing every node", extra={"key": each.key})
        for handler in self._handlers:
            handler()
