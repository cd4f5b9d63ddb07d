"""Observe mode. It is enforced where a change is made, so a capability cannot forget it.

`Manager.api` refuses every write, the evictor evicts nothing, and the webhook server drops patches and refusals. A
capability catches `Observing` only to say what it would have done.
"""

from coloc.errors import ColocError


class Observing(ColocError):
    """A write was not sent, because the controller only observes."""

    def __init__(self) -> None:
        super().__init__("the controller only observes (mode: observe)")
