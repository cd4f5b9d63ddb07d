"""Which batch pods to evict, in order, and why."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from coloc.config.protection import CpuConfig
from coloc.kube.duration import Duration
from coloc.kube.gangs import gang_of
from coloc.kube.quantity import shown
from coloc.protection.batch_pod import BatchPod
from coloc.protection.gangs import gang_key
from coloc.protection.load import Load
from coloc.protection.node_state import STARVED, UNCUT, NodeState
from coloc.protection.throttle import OVERSHOOT
from coloc.usage.samples import Sample

MEMORY_PRESSURE, MEMORY_LIMIT, CPU_LIMIT = "memory-pressure", "memory-limit", "cpu-limit"
SERVICE_WAITS, PAUSED = "service-waits", "paused"
CAUSES = (MEMORY_PRESSURE, MEMORY_LIMIT, CPU_LIMIT, STARVED, UNCUT, SERVICE_WAITS, PAUSED)

# A pod too new to have a sample may be the one that filled the node. metrics-server needs two scrapes to show it.
AWAIT_SAMPLES = 30


@dataclass(frozen=True, slots=True)
class Victim:
    """A batch pod to evict, and why."""

    member: BatchPod
    cause: str
    detail: str


class Losses:
    """The gangs that are broken already, or will be by the victims that have been chosen so far."""

    def __init__(self, is_broken: Callable[[str], bool]) -> None:
        self._is_broken = is_broken
        self._chosen: dict[str, set[str]] = {}  # UIDs, by gang.

    def add(self, victims: Iterable[Victim]) -> None:
        for victim in victims:
            self._chosen.setdefault(gang_key(victim.member.pod), set()).add(victim.member.uid)

    def affect(self, member: BatchPod) -> bool:
        gang = gang_key(member.pod)
        return bool(gang) and (bool(self._chosen.get(gang, set()) - {member.uid}) or self._is_broken(gang))

    def note(self, member: BatchPod) -> str:
        """The end of a victim's detail."""
        return f"; its gang, {gang_of(member.pod)}, is broken already" if self.affect(member) else ""


def select(
    members: Sequence[BatchPod],
    samples: Mapping[str, Sample],
    load: Load,
    state: NodeState,
    config: CpuConfig,
    now: int,
    is_broken: Callable[[str], bool] = lambda _gang: False,
) -> list[Victim]:
    """`members` are the running pods that may be evicted, and `samples` are by UID."""
    measured = [(member, samples[member.uid]) for member in members if member.uid in samples]
    cpu, memory = (state.pressure.cpu, state.pressure.memory) if state.pressure else (None, None)
    pressed_for_cpu = cpu is not None and not cpu.easing

    # 1. Those that go whatever their gang. They steer the choices below.
    chosen = {victim.member.uid: victim for victim in _past_limit(measured, "memory", MEMORY_LIMIT, 1)}
    for_cpu: list[Victim] = []
    if pressed_for_cpu:
        for_cpu += _past_limit(measured, "cpu", CPU_LIMIT, OVERSHOOT)
        for_cpu += _overdue(members, load, state, UNCUT, config.evict_uncut_after)
    losses = Losses(is_broken)
    losses.add([*chosen.values(), *for_cpu])

    # 2. As many as it takes to free memory.
    if memory and not load.predates_leader and (len(measured) == len(members) or now - memory.since >= AWAIT_SAMPLES):
        estimated = [(member, load.estimates[member.uid]) for member in members if member.uid in load.estimates]
        left = {member.uid: (member, sample) for member, sample in measured + estimated if member.uid not in chosen}
        used = load.memory - sum(samples[uid].memory for uid in chosen)
        while left and used > memory.low_mark:
            member, sample = left.pop(min(left, key=lambda uid: _memory_order(*left[uid], losses)))
            verb = "has no sample, may use" if member.uid in load.estimates else "uses"
            size, request = shown("memory", sample.memory), shown("memory", member.request("memory"))
            own = f"it {verb} {size} and requests {request}{losses.note(member)}"
            detail = f"{msgspec.structs.replace(memory, used=used)}; {own}"
            chosen[member.uid] = Victim(member, MEMORY_PRESSURE, detail)
            losses.add([chosen[member.uid]])
            used -= sample.memory

    # 3. What a starved pod leaves may be enough for the others, so only one goes for each sample.
    if pressed_for_cpu and not any(eviction.time >= load.sampled for eviction in state.evicted):
        staying = [member for member in members if not member.pod.terminating]
        if starved := list(_overdue(staying, load, state, STARVED, config.evict_starved_after)):
            # Among equals, `min` keeps the first: the youngest.
            first = min(starved, key=lambda victim: _starved_order(victim.member, losses))
            for_cpu.append(Victim(first.member, STARVED, first.detail + losses.note(first.member)))
    for victim in for_cpu:
        chosen.setdefault(victim.member.uid, Victim(victim.member, victim.cause, f"{victim.detail}; {cpu}"))
    return list(chosen.values())


def _memory_order(member: BatchPod, sample: Sample, losses: Losses) -> tuple[object, ...]:
    within = sample.memory <= member.request("memory")
    return (
        not member.pod.terminating,
        member.runs_once,
        within,
        member.pod.spec.priority,
        not losses.affect(member),
        -sample.memory,
        member.pod.key,
    )


def _starved_order(member: BatchPod, losses: Losses) -> tuple[object, ...]:
    return member.runs_once, member.pod.spec.priority, not losses.affect(member)


def _past_limit(
    measured: Sequence[tuple[BatchPod, Sample]], resource: str, cause: str, slack: float
) -> Iterator[Victim]:
    for member, sample in measured:
        if member.yielding and (limit := member.limit(resource, sample.time)) and sample.of(resource) > slack * limit:
            used = shown(resource, sample.of(resource))
            yield Victim(member, cause, f"it uses {used}, past its {resource} limit of {shown(resource, limit)}")


def _overdue(
    members: Sequence[BatchPod], load: Load, state: NodeState, trouble: str, patience: float
) -> Iterator[Victim]:
    troubled = {each.uid: each for each in state.pods if each.trouble == trouble}
    what = "could not be throttled" if trouble == UNCUT else "was starved"
    # The youngest has the least work to lose.
    for member in sorted(
        members, key=lambda m: (m.runs_once, m.pod.spec.priority, -m.pod.created.timestamp(), m.pod.key)
    ):
        entry = troubled.get(member.uid)
        # By the sample's time, not the clock's: a sample that merely grows older proves nothing new.
        if entry and (lasted := load.sampled - entry.since) >= max(1, patience):
            yield Victim(member, trouble, f"it {what} for {Duration(lasted)}: {entry.detail}")
