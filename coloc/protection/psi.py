"""Which service waits because of batch work, as far as its PSI can show that, and what protection does about it.

PSI says that a pod waits, and not for whom. So three things are ruled out: what its own limits explain, what batch pods
are too idle to have caused, and what it waited earlier under the same load. What remains in two samples in a row is a
suspicion. It closes the node, and if it is about CPU, holds capped pods at the floor. Only a proven one, where the
service waited much less before, evicts: one pod at a time, the heaviest user of what the service waits for.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from coloc.config.sections import ProtectionConfig
from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import amount, humanize
from coloc.protection.evict import SERVICE_WAITS, GangLosses, Victim
from coloc.protection.pressure import Load, capacity_of
from coloc.protection.state import NodePsi, NodeState, ServicePsi, ServiceWait, named
from coloc.protection.throttle import BatchPod
from coloc.usage.samples import PodPsi, Sample, Usage

_RESOURCES = ("cpu", "memory", "io")
ByResource = Mapping[str, float]  # Percentages of the time. A resource that is left out is at 0.

_NOTHING: ByResource = {}
_STARTING = 30  # Seconds. A younger pod's averages have not caught up with it.
_AT_LIMIT = 0.9  # Of a memory limit. From there on the kernel reclaims from the container itself.
_BUSY = 0.5  # Of the node's CPU. Below that, a task seldom has to wait for a core.
_HOLDS_MEMORY = 0.05  # Of the node's memory.
_RISE = 2  # Times what is usual. PSI is too noisy for less to prove anything.
# Load has grown once a service uses this much more, or all services this much more of the node.
_OWN_FACTOR, _OWN_SLACK, _NODE_SLACK = 1.5, 50, 0.1
# In percent. Each change of the stored figures is a write to the node.
_SMALLEST_CHANGE = 10
_LISTED_FROM = 5
_MOST_LISTED = 10
# A pod that uses this part of what the heaviest does is as much to blame: samples vary by as much.
_NEARLY = 0.9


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
    own: ByResource = field(default_factory=dict)  # What its own limits explained.
    suspect: tuple[str, ...] = ()
    confirmed: tuple[Suspicion, ...] = ()


class PsiWatch:
    """Follows the services of one node. A new one has no proof of anything, so it errs towards evicting nothing."""

    def __init__(self) -> None:
        self._services: dict[str, _ServiceHistory] = {}

    def see(
        self, node: Node, on_node: Sequence[Pod], usage: Usage, load: Load, mark: float, acting: bool
    ) -> Suspicion | None:
        """The worst that two samples in a row show. While coloc is `acting`, averages still hold the harm."""
        if usage.psi is None:
            return None
        capacity = capacity_of(node, "cpu")
        batch = [pod for pod in on_node if pods.is_batch(pod)]
        blame = _most_blame(node, batch, usage, mark)
        quiet = tuple(resource for resource in _RESOURCES if blame[resource] < mark)
        unknown_since = min((pod.start_time + 1 for pod in batch if pod.metadata.uid in load.estimates), default=None)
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
        return min(found, key=lambda each: (each.usual is None, -each.percent, each.pod), default=None)


def _own_limits(pod: Pod, psi: PodPsi, capacity: int) -> dict[str, float]:
    """The most waiting that the pod's own limits can explain."""
    explained = dict.fromkeys(_RESOURCES, 0.0)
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
    memory = capacity_of(node, "memory")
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
    waits = {r: max(getattr(psi, r).avg10, getattr(psi, r).avg60) for r in _RESOURCES} if psi else _NOTHING
    if history is None:
        return _ServiceHistory(waits, demand, alone)
    if demand.exceeds(history.demand, capacity):
        history.usual, history.demand, history.alone = waits, demand, alone
    elif waits or history.usual:
        lighter, usual = history.demand.exceeds(demand, capacity), {}
        for resource in _RESOURCES:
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
        history.alone = tuple(each for each in _RESOURCES if each in alone or each in history.alone)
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
    own = _own_limits(pod, psi, capacity) if psi else _NOTHING
    found = []
    for resource in own:
        # The average still holds some of what the last sample's limits explained.
        explained = max(own[resource], history.own.get(resource, 0))
        wait, usual = getattr(psi, resource).avg10 - explained, history.usual.get(resource, 0)
        risen = wait >= max(usual + mark, _RISE * usual)
        if min(wait, blame[resource]) >= mark and (risen or resource not in history.alone):
            found.append(Suspicion(named(pod), resource, round(wait), round(usual) if risen else None, sample.time))
    history.confirmed = tuple(each for each in found if each.resource in history.suspect)
    history.sampled, history.own, history.suspect = sample.time, own, tuple(each.resource for each in found)


def assess(
    worst: Suspicion | None, before: ServiceWait | None, config: ProtectionConfig, now: int
) -> ServiceWait | None:
    if worst:
        since = before.since if before else now
        # Without proof, throttling is tried for a while: if the service then waits less, that is the proof.
        throttling = worst.resource == "cpu" and (worst.usual is not None or now - since <= config.waiting.evict_after)
        waiting = ServiceWait(worst.pod, worst.resource, worst.percent, worst.usual, since, throttling=throttling)
        if before is None or abs(before.percent - worst.percent) >= _SMALLEST_CHANGE:
            return waiting
        return before if replace(waiting, percent=before.percent) == before else waiting
    if before is None:
        return None
    # Limits come back halfway, so that a relapse still finds the node closed and counts from the first time.
    calm_since = min(before.calm_since or now, now)
    if now - calm_since >= config.reopen_after * (2 if before.resource == "cpu" else 1):
        return None
    throttling = before.throttling and now - calm_since < config.reopen_after
    return replace(before, calm_since=calm_since, throttling=throttling)


def victim(
    worst: Suspicion,
    state: NodeState,
    members: Sequence[BatchPod],
    usage: Usage,
    config: ProtectionConfig,
    is_broken: Callable[[str], bool],
) -> Victim | None:
    """The pod that uses most of what the service waits for. The next follows only if that has not helped."""
    waiting = state.pressure.waiting if state.pressure else None
    if waiting is None or worst.usual is None:
        return None
    last_step = max((waiting.since, *(eviction.time for eviction in state.evicted)))
    if worst.sampled - last_step < max(1, config.waiting.evict_after):
        return None
    weights = {member.uid: _weight(member.pod, worst.resource, usage) for member in members}
    users = [member for member in members if weights[member.uid]]
    if not users:
        return None

    def standing(member: BatchPod) -> tuple[bool, bool]:
        over_request = worst.resource != "io" and weights[member.uid] > member.request(worst.resource)
        return not member.runs_once, over_request

    heaviest = max(users, key=lambda member: (not member.runs_once, weights[member.uid]))
    nearly = _NEARLY * weights[heaviest.uid]
    equals = [member for member in users if weights[member.uid] >= nearly and standing(member) >= standing(heaviest)]
    losses = GangLosses(is_broken)
    chosen = max(filter(losses.affect, equals), key=lambda member: weights[member.uid], default=heaviest)
    weight = weights[chosen.uid]
    if worst.resource == "io":
        own = f"waits for I/O {weight}% of the time"
    else:
        own = f"uses {humanize(worst.resource, weight)}"
    rank = "the most" if weight == weights[heaviest.uid] else "nearly the most"
    detail = f"{waiting}; it {own}, {rank} of the batch pods that can be evicted{losses.remark(chosen)}"
    return Victim(chosen, SERVICE_WAITS, detail)


def _weight(pod: Pod, resource: str, usage: Usage) -> int:
    if resource == "io":
        return round((usage.psi or {}).get(pod.key, PodPsi()).io.avg10)
    sample = usage.of_pod(pod)
    return sample.of(resource) if sample else 0


def stored_psi(node: Node, on_node: Sequence[Pod], usage: Usage, before: NodePsi | None, now: int) -> NodePsi | None:
    """For the plugin, which cannot reach the kubelet."""
    if usage.psi is None:
        return None
    capacity = capacity_of(node, "cpu")
    services = [(pod, usage.psi[pod.key]) for pod in on_node if pod.key in usage.psi and not pods.is_batch(pod)]
    figures = [_figures(pod, psi, capacity) for pod, psi in services if _longest(psi) >= _LISTED_FROM]
    figures.sort(key=lambda each: (-max(_percents(each)), each.pod))
    if before and not _outdated(before, figures):
        return before
    listed, rest = figures[:_MOST_LISTED], figures[_MOST_LISTED:]
    return NodePsi(now, tuple(listed), _SMALLEST_CHANGE + (max(_percents(rest[0])) if rest else 0))


def _longest(psi: PodPsi) -> float:
    return max(psi.cpu.avg60, psi.memory.avg60, psi.io.avg60)


def _figures(pod: Pod, psi: PodPsi, capacity: int) -> ServicePsi:
    own = _own_limits(pod, psi, capacity)
    waits = {resource: round(getattr(psi, resource).avg60) for resource in _RESOURCES}
    held = [r for r, wait in waits.items() if min(wait, own[r]) >= max(_LISTED_FROM, wait - _SMALLEST_CHANGE)]
    return ServicePsi(named(pod), waits["cpu"], waits["memory"], waits["io"], own_limit=tuple(held))


def _percents(service: ServicePsi) -> tuple[int, int, int]:
    return service.cpu, service.memory, service.io


def _outdated(stored: NodePsi, figures: Sequence[ServicePsi]) -> bool:
    latest = {each.pod: each for each in figures}
    for old in stored.services:
        new = latest.pop(old.pod, ServicePsi(old.pod))
        if any(abs(a - b) >= _SMALLEST_CHANGE for a, b in zip(_percents(old), _percents(new), strict=True)):
            return True
    return any(max(_percents(each)) >= stored.others_below for each in latest.values())
