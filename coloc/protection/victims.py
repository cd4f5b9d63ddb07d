"""Which batch pods to evict, in order, and why."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import msgspec

from coloc.config.protection import CpuConfig
from coloc.kube.duration import Duration
from coloc.kube.quantity import shown
from coloc.protection.batch_pod import BatchPod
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


def select(
    members: Sequence[BatchPod],
    samples: Mapping[str, Sample],
    load: Load,
    state: NodeState,
    config: CpuConfig,
    now: int,
) -> list[Victim]:
    """`members` are the running pods that may be evicted, and `samples` are by UID."""
    measured = [(member, samples[member.uid]) for member in members if member.uid in samples]
    cpu, memory = (state.pressure.cpu, state.pressure.memory) if state.pressure else (None, None)
    chosen = {victim.member.uid: victim for victim in _past_limit(measured, "memory", MEMORY_LIMIT, 1)}
    estimated = [(member, load.estimates[member.uid]) for member in members if member.uid in load.estimates]
    if memory and not load.predates_leader and (len(measured) == len(members) or now - memory.since >= AWAIT_SAMPLES):
        used = load.memory - sum(samples[uid].memory for uid in chosen)
        for member, sample in sorted(measured + estimated, key=_memory_order):
            if used > memory.low_mark and member.uid not in chosen:
                verb = "has no sample, may use" if member.uid in load.estimates else "uses"
                size, request = shown("memory", sample.memory), shown("memory", member.request("memory"))
                own = f"it {verb} {size} and requests {request}"
                detail = f"{msgspec.structs.replace(memory, used=used)}; {own}"
                chosen[member.uid] = Victim(member, MEMORY_PRESSURE, detail)
                used -= sample.memory
    if cpu and not cpu.easing:
        for victim in (*_past_limit(measured, "cpu", CPU_LIMIT, OVERSHOOT), *_overdue(members, load, state, config)):
            chosen.setdefault(victim.member.uid, Victim(victim.member, victim.cause, f"{victim.detail}; {cpu}"))
    return list(chosen.values())


def _memory_order(candidate: tuple[BatchPod, Sample]) -> tuple[object, ...]:
    member, sample = candidate
    within = sample.memory <= member.request("memory")
    return (
        not member.pod.terminating,
        member.runs_once,
        within,
        member.pod.spec.priority,
        -sample.memory,
        member.pod.key,
    )


def _past_limit(
    measured: Sequence[tuple[BatchPod, Sample]], resource: str, cause: str, slack: float
) -> Iterator[Victim]:
    for member, sample in measured:
        if member.yielding and (limit := member.limit(resource, sample.time)) and sample.of(resource) > slack * limit:
            used = shown(resource, sample.of(resource))
            yield Victim(member, cause, f"it uses {used}, past its {resource} limit of {shown(resource, limit)}")


def _overdue(members: Sequence[BatchPod], load: Load, state: NodeState, config: CpuConfig) -> Iterator[Victim]:
    patience = {STARVED: config.evict_starved_after, UNCUT: config.evict_uncut_after}
    troubled = {each.uid: each for each in state.pods if each.trouble in patience}
    # What a starved pod leaves may be enough for the others, so only one goes for each sample.
    waiting = any(eviction.time >= load.sampled for eviction in state.evicted)
    # The youngest has the least work to lose.
    for member in sorted(
        members, key=lambda m: (m.runs_once, m.pod.spec.priority, -m.pod.created.timestamp(), m.pod.key)
    ):
        entry = troubled.get(member.uid)
        # By the sample's time, not the clock's: a sample that merely grows older proves nothing new.
        if entry is None or (lasted := load.sampled - entry.since) < max(1, patience[entry.trouble]):
            continue
        if entry.trouble == UNCUT:
            yield Victim(member, UNCUT, f"it could not be throttled for {Duration(lasted)}: {entry.detail}")
        elif not (waiting or member.pod.terminating):
            waiting = True
            yield Victim(member, STARVED, f"it was starved for {Duration(lasted)}: {entry.detail}")
