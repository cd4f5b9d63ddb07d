"""Which service waits because of batch work, as far as its PSI can show that.

PSI says that a pod waits, and not for whom. So three things are ruled out: what its own limits explain, what batch pods
are too idle to have caused, and what it waited earlier under the same load.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import amount
from coloc.protection.load import Load
from coloc.protection.node_state import named
from coloc.usage.samples import PodPsi, Sample, Usage

RESOURCES = ("cpu", "memory", "io")
ByResource = Mapping[str, float]  # Percentages of the time. A resource that is left out is at 0.

_NOTHING: ByResource = {}
_STARTING = 30  # Seconds. A younger pod's averages have not caught up with it.
_AT_LIMIT = 0.9  # Of a memory limit. From there on the kernel reclaims from the container itself.
_BUSY = 0.5  # Of the node's CPU. Below that, a task seldom has to wait for a core.
_HOLDS_MEMORY = 0.05  # Of the node's memory.
_RISE = 2  # Times what is usual. PSI is too noisy for less to prove anything.
# Load has grown once a service uses this much more, or all services this much more of the node.
_OWN_FACTOR, _OWN_SLACK, _NODE_SLACK = 1.5, 50, 0.1


class Suspicion(NamedTuple):
    """A service waits, and neither its own limits nor idle batch pods explain that away."""

    pod: str
    resource: str
    percent: int
    usual: int | None  # Set if it waited much less under the same load, which is taken as proof.
    sampled: float


class _Demand(NamedTuple):
    """The CPU usage of one service, and of all but batch pods."""

    own: int
    node: int

    def exceeds(self, other: "_Demand", capacity: int) -> bool:
        return self.own > _OWN_FACTOR * other.own + _OWN_SLACK or self.node > other.node + _NODE_SLACK * capacity


@dataclass(slots=True)
class _ServiceHistory:
    """What one service usually waits, and what its last sample showed."""

    usual: ByResource
    demand: _Demand  # When `usual` was measured.
    alone: tuple[str, ...]  # The resources for which batch pods had no part in `usual`.
    sampled: float = 0
    own: ByResource | None = None
    suspect: tuple[str, ...] = ()
    confirmed: tuple[Suspicion, ...] = ()


class PsiWatch:
    """Follows the services of one node. A new one has no proof of anything, so it errs towards evicting nothing."""

    def __init__(self) -> None:
        self._services: dict[str, _ServiceHistory] = {}

    def see(
        self, node: Node, on_node: Sequence[Pod], usage: Usage, load: Load, mark: float, acting: bool
    ) -> list[Suspicion]:
        """What two samples in a row show, the worst first. While coloc is `acting`, averages still hold the harm."""
        if usage.psi is None:
            return []
        capacity = amount("cpu", node.status.capacity.get("cpu", "0"))
        batch = [pod for pod in on_node if pods.is_batch(pod)]
        blame = _most_blame(node, batch, usage, mark)
        quiet = tuple(resource for resource in RESOURCES if blame[resource] < mark)
        unknown_since = min((_scheduled(pod) for pod in batch if pod.metadata.uid in load.estimates), default=None)
        if load.cpu < _BUSY * capacity:
            blame["cpu"] = 0
        earlier, self._services = self._services, {}
        for pod in on_node:
            sample = usage.of_pod(pod)
            if not sample or pod.terminating or pods.is_batch(pod) or sample.time - pod.created.timestamp() < _STARTING:
                continue
            history = earlier.get(pod.metadata.uid)
            if history is None or history.sampled != sample.time:
                psi, demand = usage.psi.get(pod.key), _Demand(sample.cpu, load.non_batch_cpu)
                alone = quiet if unknown_since is None or sample.time <= unknown_since else ()
                history = _learn(history, psi, demand, alone, capacity, acting)
                _judge(history, pod, sample, psi, blame, capacity, mark)
            self._services[pod.metadata.uid] = history
        found = [each for history in self._services.values() for each in history.confirmed]
        return sorted(found, key=lambda each: (each.usual is None, -each.percent, each.pod))


def own_limits(pod: Pod, psi: PodPsi, capacity: int) -> dict[str, float]:
    """The most waiting that the pod's own limits can explain."""
    explained = dict.fromkeys(RESOURCES, 0.0)
    limited = [(each.resources, psi.containers.get(each.name)) for each in pod.spec.containers]
    limited += [
        (each.resources, psi.containers[each.name]) for each in pod.spec.init_containers if each.name in psi.containers
    ]
    if pod.spec.resources:
        parts = psi.containers.values()
        limited.append((pod.spec.resources, Sample(0, sum(p.cpu for p in parts), sum(p.memory for p in parts))))
    for requirements, used in limited:
        if 0 < (cpu := amount("cpu", requirements.limits.get("cpu", "0"))) < capacity:
            # It is throttled only in a period in which it has used its whole quota, and its usage says how many can be.
            explained["cpu"] += 100 * used.cpu / cpu if used else 100
        memory = amount("memory", requirements.limits.get("memory", "0"))
        if memory and (used is None or used.memory >= _AT_LIMIT * memory):
            explained["memory"] = explained["io"] = 100  # What is reclaimed has to be read again.
    return explained


def _most_blame(node: Node, batch: Sequence[Pod], usage: Usage, mark: float) -> dict[str, float]:
    """The most waiting that the batch pods can have caused."""
    used = [sample for pod in batch if (sample := usage.of_pod(pod))]
    memory = amount("memory", node.status.capacity.get("memory", "0"))
    # A pod that keeps a disk busy waits for it too.
    io = sum(psi.io.avg10 for pod in batch if usage.psi and (psi := usage.psi.get(pod.key)))
    return {
        "cpu": sum(sample.cpu for sample in used) / 10,  # They delay a task by no more than the time that they run.
        "memory": 100 if sum(sample.memory for sample in used) >= _HOLDS_MEMORY * memory else 0,
        "io": 100 if io >= mark else 0,
    }


def _learn(
    history: _ServiceHistory | None,
    psi: PodPsi | None,
    demand: _Demand,
    alone: tuple[str, ...],
    capacity: int,
    acting: bool,
) -> _ServiceHistory:
    """Any sample is an upper bound on what the service would wait by itself, at that demand."""
    waits = {r: max(getattr(psi, r).avg10, getattr(psi, r).avg60) for r in RESOURCES} if psi else _NOTHING
    if history is None:
        return _ServiceHistory(waits, demand, alone)
    if demand.exceeds(history.demand, capacity):
        history.usual, history.demand, history.alone = waits, demand, alone
    elif waits or history.usual:
        lighter, usual = history.demand.exceeds(demand, capacity), {}
        for resource in RESOURCES:
            old, new = history.usual.get(resource, 0), waits.get(resource, 0)
            if resource in alone and not acting:
                usual[resource] = new
            elif resource in history.alone and not lighter:
                usual[resource] = old  # Or it would sink to the calmest moment of a service that waits in bursts.
            else:
                usual[resource] = min(old, new)
            if usual[resource] < old - 1:
                history.demand = min(history.demand, demand)
        history.usual = usual if any(usual.values()) else _NOTHING
        history.alone = tuple(each for each in RESOURCES if each in alone or each in history.alone)
    return history


def _judge(
    history: _ServiceHistory,
    pod: Pod,
    sample: Sample,
    psi: PodPsi | None,
    blame: ByResource,
    capacity: int,
    mark: float,
) -> None:
    own = own_limits(pod, psi, capacity) if psi else _NOTHING
    found = []
    for resource in own:
        # The average still holds some of what the last sample's limits explained.
        explained = max(own[resource], (history.own or _NOTHING).get(resource, 0))
        wait, usual = getattr(psi, resource).avg10 - explained, history.usual.get(resource, 0)
        risen = wait >= max(usual + mark, _RISE * usual)
        if min(wait, blame[resource]) >= mark and (risen or resource not in history.alone):
            found.append(Suspicion(named(pod), resource, round(wait), round(usual) if risen else None, sample.time))
    history.confirmed = tuple(each for each in found if each.resource in history.suspect)
    history.sampled, history.own, history.suspect = sample.time, own, tuple(each.resource for each in found)


def _scheduled(pod: Pod) -> float:
    """To the end of the second."""
    condition = pod.status.condition("PodScheduled")
    return ((condition and condition.last_transition_time) or pod.created).timestamp() + 1
