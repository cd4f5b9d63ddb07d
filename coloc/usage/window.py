"""A node's peak load over the last minutes. Batch capacity drops as soon as load rises, and recovers after the peak."""

from collections.abc import Mapping
from typing import NamedTuple

from coloc.names import BATCH
from coloc.usage.attribution import Attribution


class Peak(NamedTuple):
    """What system and services used when their sum was highest."""

    system: int
    services: int


Peaks = Mapping[tuple[str, str], Peak]  # By resource and policy. Empty for a node with no fresh sample.


class Window:
    """The recent loads of one node.

    Requests of services that have no sample stay out of it, or each starting service would cost a whole window.
    """

    def __init__(self) -> None:
        # In falling order: a load that is older and no larger than another can never be the peak.
        self._loads: dict[tuple[str, str], list[tuple[float, int, int]]] = {}

    def add(self, attribution: Attribution, now: float, length: float) -> Peaks:
        if attribution.sample is None:
            return {}
        peaks = {}
        for resource in BATCH:
            split = attribution.of(resource)
            for policy, services in (("usage", split.services), ("maxUsageRequest", split.services_or_requests)):
                peaks[resource, policy] = self.peak(now, length, resource, policy, split.system, services)
        return peaks

    def peak(self, now: float, window: float, resource: str, policy: str, system: int, services: int) -> Peak:
        loads = self._loads.setdefault((resource, policy), [])
        while loads and loads[-1][1] + loads[-1][2] <= system + services:
            loads.pop()
        loads.append((now, system, services))
        while loads[0][0] < now - window:
            del loads[0]
        return Peak(*loads[0][1:])
