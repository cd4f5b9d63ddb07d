"""What nodes have used, step by step. Amounts are millicores and bytes, and times are seconds since the epoch."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from coloc.kube.nodes import Pool
from coloc.kube.objects import Node
from coloc.kube.quantity import amount
from coloc.names import BATCH
from coloc.usage.attribution import Attribution, Attributor, NodePod, NodePods, Peaks, Window
from coloc.usage.samples import Sample, Usage


@dataclass(frozen=True, slots=True)
class ResourceHistory:
    """One resource of one node, with a value for each step. Batch pods are no part of it."""

    services: Sequence[float]  # What they used. NaN in a gap, and while the node did not exist.
    system: Sequence[float] = ()  # What no pod accounted for. Each of these three is empty if it is unknown.
    requests: Sequence[float] = ()  # Of the services.
    excess: Sequence[float] = ()  # The part of `services` that pods used beyond their own requests.


@dataclass(frozen=True, slots=True)
class NodeHistory:
    """One node over the whole period."""

    node: Node  # For one that has gone, as much as its series tell: name, capacity, allocatable, labels and taints.
    pool: Pool | None  # None for a node that has gone, if nothing tells its pool.
    cpu: ResourceHistory
    memory: ResourceHistory
    gone: bool = False  # It left the cluster after its last value.


@dataclass(frozen=True, slots=True)
class ClusterHistory:
    """All nodes. Step `i` lasts from `start + i * step` to the next."""

    start: float
    step: float
    nodes: Sequence[NodeHistory]
    cautions: Sequence[str] = ()  # Sentences on what is missing, and what was assumed in its place.

    @property
    def period(self) -> float:
        return self.step * len(self.nodes[0].cpu.services)


# A node's history as the controller would have read it. No threshold changes this, so many replays share it.


# For each policy, two pods add up to all of a node's services: one keeps within their requests, and one has the rest.
_WITHIN, _BEYOND = ("", "within"), ("", "beyond")
_NOTHING = Sample(0, 0, 0)


class Readings:
    """The attribution at each step of one node's history, which is None where nothing was measured."""

    def __init__(self, history: NodeHistory, start: float, step: float) -> None:
        self.node, self.gone, self.step = history.node, history.gone, step
        self.attributions = _attributions(history, start, step)
        self._peaks: dict[float, list[Peaks]] = {}

    def peaks(self, length: float) -> list[Peaks]:
        """As at the end of each step. By then the window has let go of the most, so it lets the most jobs in."""
        if length not in self._peaks:
            window, earlier = Window(), max(0, length - self.step)
            self._peaks[length] = [
                window.add(each, each.sample.time, earlier) if each and each.sample else {}
                for each in self.attributions
            ]
        return self._peaks[length]


def _attributions(history: NodeHistory, start: float, step: float) -> list[Attribution | None]:
    node, attributor = history.node, Attributor()
    cpu, memory = (_terms(node, resource, getattr(history, resource)) for resource in BATCH)
    found: list[Attribution | None] = []
    for index, (of_cpu, of_memory) in enumerate(zip(cpu, memory, strict=True)):
        if of_cpu is None or of_memory is None:
            found.append(None)
            continue
        now = start + index * step
        whole, within, beyond, requests = (Sample(now, *pair) for pair in zip(of_cpu, of_memory, strict=True))
        pods = NodePods([NodePod(_WITHIN, "", 0, requests), NodePod(_BEYOND, "", 0, _NOTHING)], [], {})
        usage = Usage({node.name: whole}, {_WITHIN: within, _BEYOND: beyond})
        found.append(attributor.attribute(node, pods, usage))
    return found


def _terms(node: Node, resource: str, history: ResourceHistory) -> list[tuple[int, int, int, int] | None]:
    """What the node used, what services used within their requests and beyond them, and what they requested."""

    def known(values: Sequence[float], otherwise: int) -> list[int]:
        filled = [otherwise if math.isnan(value) else max(0, round(value)) for value in values]
        return filled or [otherwise] * len(history.services)

    capacity, allocatable = (
        amount(resource, side.get(resource, "0")) for side in (node.status.capacity, node.status.allocatable)
    )
    # An unmeasured system is taken to use all that the kubelet reserves for it.
    columns = known(history.system, capacity - allocatable), known(history.excess, 0), known(history.requests, 0)
    return [
        None if math.isnan(used) else (round(used) + system, round(used) - excess, excess, requests)
        for used, system, excess, requests in zip(history.services, *columns, strict=True)
    ]
