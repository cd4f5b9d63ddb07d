"""One node's recent load, so that its figure falls at once and rises slowly."""

from collections import deque

import msgspec

from coloc.capacity.offer import Offers, published, recorded
from coloc.capacity.residents import Residents
from coloc.capacity.turnover import Turnover
from coloc.kube.objects import Node, Pod
from coloc.names import BATCH


class History:
    """Kept by the leader, and begun afresh by the next."""

    def __init__(self, node: Node) -> None:
        self.uid = node.metadata.uid
        self.turnover = Turnover()
        self._pods: list[Pod] = []
        self._residents = Residents.of(())
        self._first_sample: float | None = None
        # Loads in falling order: one that is older and no larger than another can never be the peak.
        self._loads: dict[tuple[str, str], deque[tuple[float, int, int]]] = {}
        self._found: dict[str, int] = {}
        terms = recorded(node)
        for resource in BATCH:
            if (figure := published(node, resource)) is not None:
                self._found[resource] = min(figure, terms.of(resource).reclaimable) if terms else figure

    def residents(self, on_node: list[Pod]) -> Residents:
        if on_node != self._pods:
            self._pods, self._residents = on_node, Residents.of(on_node)
        return self._residents

    def peak(
        self, now: float, window: float, resource: str, policy: str, system: int, services: int
    ) -> tuple[int, int]:
        loads = self._loads.setdefault((resource, policy), deque())
        while loads and (loads[-1][1] + loads[-1][2] <= system + services):
            loads.pop()
        loads.append((now, system, services))
        while loads[0][0] < now - window:
            loads.popleft()
        return loads[0][1:]

    def held_back(self, offers: Offers, now: float, window: float) -> Offers:
        """The last leader may have seen a peak that this one has not, so its figure stands for one window."""
        if offers.withheld:
            return offers
        if self._first_sample is None:
            self._first_sample = now
        if now - self._first_sample >= window:
            self._found.clear()
        held = {
            resource: msgspec.structs.replace(offers.of(resource), ceiling=figure)
            for resource, figure in self._found.items()
            if figure < offers.of(resource).reclaimable
        }
        return msgspec.structs.replace(offers, **held)
