"""The cluster's time. A laptop's clock may be minutes off, and every sample and lease would then seem stale."""

from email.utils import parsedate_to_datetime

from coloc.clock import Clock

_TOLERANCE = 2  # A Date header holds whole seconds, and takes a while to arrive.


class ServerClock(Clock):
    """This machine's clock, corrected by the API server's replies."""

    def __init__(self) -> None:
        self._skew = 0.0
        self.replied_at = 0  # The server's own time at its latest reply.

    def now(self) -> float:
        return super().now() + self._skew

    def set_by(self, date: str) -> None:
        """Takes the Date header of a reply that has just come."""
        try:
            self.replied_at = int(parsedate_to_datetime(date).timestamp())
        except ValueError:
            return
        skew = self.replied_at + 1 - super().now()
        self._skew = skew if abs(skew) > _TOLERANCE else 0
