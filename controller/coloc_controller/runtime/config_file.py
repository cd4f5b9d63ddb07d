"""The config, reloaded when its file changes. A bad file is reported, and the last good config stays."""

import logging
import threading
from collections.abc import Callable
from pathlib import Path

from watchdog import events
from watchdog.observers import Observer

from coloc import config
from coloc.errors import BadInput

log = logging.getLogger(__name__)

# An editor may empty the file before it writes it, and an empty config is a valid one.
_QUIET_SECONDS = 0.2
_UNPROMPTED_SECONDS = 60  # A file that is mounted by itself gives no event.
_CHANGES: list[type[events.FileSystemEvent]] = [
    events.FileCreatedEvent,
    events.FileModifiedEvent,
    events.FileMovedEvent,
    events.DirMovedEvent,
    events.DirCreatedEvent,
]


class ConfigFile(events.FileSystemEventHandler):
    """The current config, and what is wrong with its file."""

    def __init__(self, path: Path | None) -> None:
        self.current = config.load(path) if path else config.Config()
        self.problem = ""
        self.path = path
        self._touched = threading.Event()
        self._handlers: list[Callable[[], None]] = []

    def on_change(self, handler: Callable[[], None]) -> None:
        """Called for a new config, and for a new problem."""
        self._handlers.append(handler)

    def on_any_event(self, event: events.FileSystemEvent) -> None:
        # The kubelet never writes the file of a ConfigMap: it swaps the link `..data` beside it.
        names = {Path(str(path)).name for path in (event.src_path, event.dest_path)}
        if self.path and names & {self.path.name, self.path.resolve().name, "..data"}:
            self._touched.set()

    def run(self) -> None:
        assert self.path
        observer = Observer()
        try:
            for folder in {self.path.parent.resolve(), self.path.resolve().parent}:
                observer.schedule(self, str(folder), event_filter=_CHANGES)
            observer.start()
        except OSError as error:  # Busy nodes run out of inotify instances.
            log.warning("cannot watch the config; reading it every minute", extra={"error": str(error)})
        while True:
            self._reload(self.path)  # The first covers the time since start-up.
            self._touched.wait(_UNPROMPTED_SECONDS)
            while self._touched.wait(_QUIET_SECONDS):
                self._touched.clear()

    def _reload(self, path: Path) -> None:
        before = self.current, self.problem
        try:
            self.current, self.problem = config.load(path), ""
        except BadInput as error:
            self.problem = str(error)
        if (self.current, self.problem) == before:
            return
        if self.problem:
            log.error("config rejected; keeping the last good one", extra={"error": self.problem})
        else:
            log.info("config reloaded")
        for handler in self._handlers:
            handler()
