"""Has usage read as soon as there is new usage, and not up to an interval later.

metrics-server replaces all of its samples at once, so asking for one node shows when a round has ended.
"""

import logging
from collections.abc import Callable

from coloc.errors import ColocError
from coloc.usage import NODE_METRICS
from coloc_controller.runtime.manager import Manager

log = logging.getLogger(__name__)

_PAUSE = 0.25


class Lookout:
    def __init__(self, manager: Manager, nodes_with_batch: Callable[[], list[str]]) -> None:
        self._clock = manager.clock
        self._manager = manager
        self._usage = manager.usage
        self._api = manager.api.but(timeout=2, attempts=1)
        self._nodes_with_batch = nodes_with_batch

    def run(self) -> None:
        while True:
            self._clock.sleep(_PAUSE)
            interval = self._manager.config.usage.interval
            # With an interval this short, the next reading is as near as the next look.
            if interval <= _PAUSE or not self._manager.leader.leading():
                continue
            try:
                if not self._has_news():
                    continue
                self._usage.poll_now()
            except ColocError as error:
                log.debug("cannot look for new usage", extra={"error": str(error)})
            # Other providers stamp each answer with the present time. They get at most twice the readings.
            self._clock.sleep(interval / 2)

    def _has_news(self) -> bool:
        usage = self._usage.current()
        known = (
            [(usage.nodes[name].time, name) for name in self._nodes_with_batch() if name in usage.nodes]
            if usage
            else []
        )
        if not known:
            return False
        sampled, name = max(known)  # The freshest, since a node that has stopped reporting never has news.
        return self._api.get(NODE_METRICS, name).timestamp.timestamp() > sampled
