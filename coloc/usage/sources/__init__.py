"""Where measurements come from."""

from typing import Protocol

from coloc.kube.objects import Key
from coloc.usage.samples import Sample


class UsageSource(Protocol):
    """The latest samples of nodes and pods. Each method raises ColocError if it gets no answer."""

    def nodes(self) -> dict[str, Sample]: ...

    def pods(self) -> dict[Key, Sample]: ...

    def sampled_at(self, node: str) -> float:
        """The time of one node's latest sample, asked for cheaply."""
