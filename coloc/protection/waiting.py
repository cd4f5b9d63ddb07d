"""What protection does while a service waits because of batch work, and the PSI that it stores for the plugin."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from coloc.config.protection import ProtectionConfig
from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.kube.quantity import amount, shown
from coloc.protection.batch_pod import BatchPod
from coloc.protection.node_state import NodePsi, NodeState, ServicePsi, ServiceWait, named
from coloc.protection.suspects import RESOURCES, Suspicion, own_limits
from coloc.protection.victims import SERVICE_WAITS, Losses, Victim
from coloc.usage.samples import PodPsi, Usage

# In percent. Each change of the stored figures is a write to the node.
_SMALLEST_CHANGE = 10
_LISTED_FROM = 5
_MOST_LISTED = 10
# A pod that uses this part of what the heaviest does is as much to blame: samples vary by as much.
_NEARLY = 0.9


def assess(
    worst: Suspicion | None, before: ServiceWait | None, config: ProtectionConfig, now: int
) -> ServiceWait | None:
    if worst:
        since = before.since if before else now
        # Without proof, throttling is tried for a while: if the service then waits less, that is the proof.
        throttling = worst.resource == "cpu" and (worst.usual is not None or now - since <= config.waiting.evict_after)
        waiting = ServiceWait(worst.pod, worst.resource, worst.percent, worst.usual, since, throttling=throttling)
        similar = before and abs(before.percent - worst.percent) < _SMALLEST_CHANGE
        return before if before and similar and replace(waiting, percent=before.percent) == before else waiting
    if before is None:
        return None
    # Limits come back halfway, so that a relapse still finds the node closed and counts from the first time.
    calm_since = min(before.calm_since or now, now)
    if now - calm_since >= config.reopen_after * (2 if before.resource == "cpu" else 1):
        return None
    return replace(
        before, calm_since=calm_since, throttling=before.throttling and now - calm_since < config.reopen_after
    )


def victim(
    worst: Suspicion,
    state: NodeState,
    members: Sequence[BatchPod],
    usage: Usage,
    config: ProtectionConfig,
    is_broken: Callable[[str], bool] = lambda _gang: False,
) -> Iterator[Victim]:
    """The pod that uses most of what the service waits for. The next follows only if that has not helped."""
    waiting = state.pressure.waiting if state.pressure else None
    if waiting is None or worst.usual is None:
        return
    last_step = max((waiting.since, *(eviction.time for eviction in state.evicted)))
    if worst.sampled - last_step < max(1, config.waiting.evict_after):
        return
    weights = {member.uid: _weight(member.pod, worst.resource, usage) for member in members}
    users = [member for member in members if weights[member.uid]]
    if not users:
        return

    def standing(member: BatchPod) -> tuple[bool, bool]:
        over_request = worst.resource != "io" and weights[member.uid] > member.request(worst.resource)
        return not member.runs_once, over_request

    heaviest = max(users, key=lambda member: (not member.runs_once, weights[member.uid]))
    equals = [
        m for m in users if weights[m.uid] >= _NEARLY * weights[heaviest.uid] and standing(m) >= standing(heaviest)
    ]
    losses = Losses(is_broken)
    chosen = max(filter(losses.affect, equals), key=lambda member: weights[member.uid], default=heaviest)
    weight = weights[chosen.uid]
    own = f"waits for I/O {weight}% of the time" if worst.resource == "io" else f"uses {shown(worst.resource, weight)}"
    rank = "the most" if weight == weights[heaviest.uid] else "nearly the most"
    detail = f"{waiting}; it {own}, {rank} of the batch pods that can be evicted{losses.note(chosen)}"
    yield Victim(chosen, SERVICE_WAITS, detail)


def stored_psi(node: Node, on_node: Sequence[Pod], usage: Usage, before: NodePsi | None, now: int) -> NodePsi | None:
    if usage.psi is None:
        return None
    capacity = amount("cpu", node.status.capacity.get("cpu", "0"))
    services = [(pod, usage.psi[pod.key]) for pod in on_node if pod.key in usage.psi and not pods.is_batch(pod)]
    figures = [_figures(pod, psi, capacity) for pod, psi in services if _longest(psi) >= _LISTED_FROM]
    figures.sort(key=lambda each: (-max(_percents(each)), each.pod))
    if before and not _outdated(before, figures):
        return before
    listed, rest = figures[:_MOST_LISTED], figures[_MOST_LISTED:]
    return NodePsi(now, tuple(listed), _SMALLEST_CHANGE + (max(_percents(rest[0])) if rest else 0))


def _weight(pod: Pod, resource: str, usage: Usage) -> int:
    if resource == "io":
        return round((usage.psi or {}).get(pod.key, PodPsi()).io.avg10)
    sample = usage.of_pod(pod)
    return sample.of(resource) if sample else 0


def _longest(psi: PodPsi) -> float:
    return max(psi.cpu.avg60, psi.memory.avg60, psi.io.avg60)


def _figures(pod: Pod, psi: PodPsi, capacity: int) -> ServicePsi:
    own = own_limits(pod, psi, capacity)
    cpu, memory, io = waits = [round(getattr(psi, resource).avg60) for resource in RESOURCES]
    held = [
        r
        for r, wait in zip(RESOURCES, waits, strict=True)
        if min(wait, own[r]) >= max(_LISTED_FROM, wait - _SMALLEST_CHANGE)
    ]
    return ServicePsi(named(pod), cpu, memory, io, tuple(held))


def _percents(service: ServicePsi) -> tuple[int, int, int]:
    return service.cpu, service.memory, service.io


def _outdated(stored: NodePsi, figures: Sequence[ServicePsi]) -> bool:
    latest = {each.pod: each for each in figures}
    for old in stored.services:
        new = latest.pop(old.pod, ServicePsi(old.pod))
        if any(abs(a - b) >= _SMALLEST_CHANGE for a, b in zip(_percents(old), _percents(new), strict=True)):
            return True
    return any(max(_percents(each)) >= stored.others_below for each in latest.values())
