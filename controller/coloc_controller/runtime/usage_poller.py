"""Polls the metrics API, which cannot be watched, once for all capabilities. Only the leader does."""

import dataclasses
import logging
import threading
from collections.abc import Callable

from coloc import usage
from coloc.api import Api
from coloc.clock import SYSTEM, Clock
from coloc.config import Config
from coloc.errors import ColocError
from coloc.usage import Usage
from coloc_controller.runtime.leader import Leader

log = logging.getLogger(__name__)


class UsagePoller:
    def __init__(self, api: Api, leader: Leader, config: Callable[[], Config], clock: Clock = SYSTEM) -> None:
        self.last_answer = 0.0
        self._api = api
        self._clock = clock
        self._leader = leader
        self._config = config
        self._reading: Usage | None = None
        self._skipped = False
        self._handlers: list[Callable[[], None]] = []
        self._wanted = threading.Event()
        leader.on_started_leading(self._forget)
        leader.on_elected(self.poll_now)

    def current(self) -> Usage | None:
        """None until this leader has asked once: not having asked yet is not the same as missing usage."""
        reading = self._reading
        return reading and dataclasses.replace(
            reading, fresh_since=self._clock.now() - self._config().usage.stale_after
        )

    def on_reading(self, handler: Callable[[], None]) -> None:
        """Called after a poll, a failed one too, since that is how samples grow stale."""
        self._handlers.append(handler)

    def poll_now(self) -> None:
        self._wanted.set()

    def run(self) -> None:
        while True:
            started = self._clock.monotonic()
            self._wanted.clear()
            if self._leader.leading():
                self._poll()
            self._wanted.wait(started + self._config().usage.interval - self._clock.monotonic())

    def _forget(self) -> None:
        self._reading = None

    def _poll(self) -> None:
        try:
            nodes = usage.read_nodes(self._api)
            self.last_answer = self._clock.now()
            # The same nodes mean the same round of metrics-server, and pods are most of the cost. Never twice in a row,
            # since time passes for samples and windows even so.
            self._skipped = not self._skipped and self._reading is not None and nodes == self._reading.nodes
            if self._skipped:
                return
            self._reading = Usage(nodes, usage.read_pods(self._api))
        except ColocError as error:
            self._reading = self._reading or Usage()
            log.warning("cannot read usage", extra={"error": str(error)})
        for handler in self._handlers:
            handler()
