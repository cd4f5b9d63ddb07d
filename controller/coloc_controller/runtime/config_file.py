"""The config, reloaded when its file changes. A bad file is reported, and the last good config stays.

The file is polled. That works however it is mounted or replaced, and on a node that has run out of inotify instances.
"""

import logging
from pathlib import Path

from coloc import config, documents
from coloc.clock import Clock
from coloc.errors import BadInput
from coloc_controller.runtime.queue import Signal

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.2


class ConfigFile:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.changed = Signal()  # For a new config, and for a new problem.
        self.problem = ""
        self._last_read = self._loaded = documents.read_text(path) if path else ""
        self.current = config.parse(self._loaded, str(path))

    def run(self, clock: Clock) -> None:
        while True:
            clock.sleep(_POLL_SECONDS)
            self.poll()

    def poll(self) -> None:
        assert self.path
        try:
            text, unreadable = documents.read_text(self.path), ""
        except BadInput as error:
            text, unreadable = "", str(error)
        # An editor may empty or remove the file before it writes it, and an empty config is a valid one.
        read = unreadable or text
        steady = read == self._last_read
        self._last_read = read
        if not steady or read == self._loaded:
            return
        self._loaded = read
        before = self.current, self.problem
        self.problem = unreadable or self._load(text)
        if (self.current, self.problem) == before:
            return
        if self.problem:
            log.error("config rejected; keeping the last good one", extra={"error": self.problem})
        else:
            log.info("config reloaded")
        self.changed.emit()

    def _load(self, text: str) -> str:
        """Returns what is wrong with it."""
        try:
            self.current = config.parse(text, str(self.path))
        except BadInput as error:
            return str(error)
        return ""
