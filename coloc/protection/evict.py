"""Which batch pods to evict, in order, and why.

A pod goes for its own fault: it has passed a limit that coloc enforces, or cannot be throttled. More go while the node
is short of memory, and a starved one goes to run elsewhere. Wherever there is a choice, blame comes first, and then the
cost of the eviction. A gang that has lost a pod is of no use for now, so its other pods cost least.
"""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from coloc.admission.history import Outgrown
from coloc.config.sections import CpuConfig
from coloc.kube.objects import Pod
from coloc.kube.pods import gang_key, gang_of
from coloc.kube.quantity import Duration, humanize
from coloc.protection.pressure import Load
from coloc.protection.state import STARVED, UNTHROTTLED, Eviction, MemoryPressure, NodeState
from coloc.protection.throttle import OVERSHOOT, BatchPod, is_in_doubt
from coloc.usage.samples import ContainerSample, Sample

MEMORY_PRESSURE, MEMORY_LIMIT, CPU_LIMIT = "memory-pressure", "memory-limit", "cpu-limit"
SERVICE_WAITS, PAUSED = "service-waits", "paused"
CAUSES = (MEMORY_PRESSURE, MEMORY_LIMIT, CPU_LIMIT, STARVED, UNTHROTTLED, SERVICE_WAITS, PAUSED)

# A pod too new to have a sample may be the one that filled the node. metrics-server needs two scrapes to show it.
_AWAIT_SAMPLES = 30
# A gang that has gone this long without a replacement has probably carried on without one.
_BROKEN_FOR = 600


@dataclass(frozen=True, slots=True)
class Victim:
    member: BatchPod
    cause: str
    detail: str
    outgrew: Outgrown | None = None  # Set if it goes for using more than it stated, and would do so again.


class GangLosses:
    """The gangs that are broken already, or will be by the victims that have been chosen so far."""

    def __init__(self, is_broken: Callable[[str], bool], chosen: Iterable[BatchPod] = ()) -> None:
        self._is_broken = is_broken
        self._chosen: dict[str, set[str]] = {}  # UIDs, by gang.
        for member in chosen:
            self.add(member)

    def add(self, member: BatchPod) -> None:
        self._chosen.setdefault(gang_key(member.pod), set()).add(member.uid)

    def copy(self) -> "GangLosses":
        other = GangLosses(self._is_broken)
        other._chosen = {gang: set(uids) for gang, uids in self._chosen.items()}
        return other

    def affect(self, member: BatchPod) -> bool:
        if not (gang := gang_key(member.pod)):
            return False
        return bool(self._chosen.get(gang, set()) - {member.uid}) or self._is_broken(gang)

    def remark(self, member: BatchPod) -> str:
        """The end of a victim's detail."""
        return f"; its gang, {gang_of(member.pod)}, is broken already" if self.affect(member) else ""


def select(
    members: Sequence[BatchPod],
    samples: Mapping[str, Sample],
    load: Load,
    state: NodeState,
    config: CpuConfig,
    now: int,
    is_broken: Callable[[str], bool],
) -> list[Victim]:
    """`members` are the running pods that may be evicted, and `samples` are by UID."""
    measured = [(member, samples[member.uid]) for member in members if member.uid in samples]
    cpu, memory = (state.pressure.cpu, state.pressure.memory) if state.pressure else (None, None)
    pressed_for_cpu = cpu is not None and not cpu.easing
    # CPU is not worth the rest of a grace period: a pod may be saving its work, and the kernel shares CPU out.
    staying = [member for member in members if not member.pod.terminating]

    # 1. Those that go whatever their gang. They steer the choices below.
    chosen = {victim.member.uid: victim for victim in _past_memory_limit(measured)}
    for_cpu: list[Victim] = []
    if pressed_for_cpu:
        if not is_in_doubt(members, load, cpu):
            for_cpu += _past_cpu_limit((member, sample) for member, sample in measured if not member.pod.terminating)
        for_cpu += _overdue(staying, load, state, UNTHROTTLED, config.evict_uncut_after)
    losses = GangLosses(is_broken, [victim.member for victim in (*chosen.values(), *for_cpu)])

    # 2. As many as it takes to free memory.
    if memory and not load.predates_leader and (len(measured) == len(members) or now - memory.since >= _AWAIT_SAMPLES):
        known = {**load.estimates, **samples}
        sizes = {member.uid: known[member.uid].memory for member in members if member.uid in known}
        used = load.memory - sum(sizes[uid] for uid in chosen)
        candidates = [member for member in members if member.uid in sizes and member.uid not in chosen]
        going = {victim.member.uid for victim in for_cpu}
        # One jump is no trend. Services that go on rising past the mark are expected to rise by as much again.
        expected = used + (load.rise if load.memory_before >= memory.high_mark else 0)
        for member in _to_free(expected, memory, candidates, sizes, going, losses.copy(), now):
            verb = "has no sample, may use" if member.uid in load.estimates else "uses"
            size, request = humanize("memory", sizes[member.uid]), humanize("memory", member.request("memory"))
            detail = f"{replace(memory, used=used)}; it {verb} {size} and requests {request}{losses.remark(member)}"
            outgrew = _outgrown(member, samples[member.uid]) if member.uid in samples else None
            chosen[member.uid] = Victim(member, MEMORY_PRESSURE, detail, outgrew)
            losses.add(member)
            used -= sizes[member.uid]

    # 3. What a starved pod leaves may be enough for the others, so only one goes for each sample.
    is_due = pressed_for_cpu and not any(eviction.time >= load.sampled for eviction in state.evicted)
    if is_due and (starved := list(_overdue(staying, load, state, STARVED, config.evict_starved_after))):
        # Among equals, `min` keeps the first: the youngest.
        first = min(starved, key=lambda victim: _cost(victim.member, losses))
        for_cpu.append(Victim(first.member, STARVED, first.detail + losses.remark(first.member)))
    for victim in for_cpu:
        chosen.setdefault(
            victim.member.uid, Victim(victim.member, victim.cause, f"{victim.detail}; {cpu}", victim.outgrew)
        )
    return list(chosen.values())


def _to_free(
    used: int,
    marks: MemoryPressure,
    members: Sequence[BatchPod],
    sizes: Mapping[str, int],
    going: Container[str],
    losses: GangLosses,
    now: int,
) -> list[BatchPod]:
    """Finds the pods whose eviction relieves a node that uses this much memory, and loses the least work.

    Take pods until the node is down to its low mark: those that are going anyway, then by how far each is over its
    request. What a tenant can set, such as a priority or a budget, only decides among equals. Move on to pods that are
    less to blame only while the node is at its high mark, so that none pays for a mere margin. Then go back through
    them, least to blame first, and spare each one that the others make needless.
    """

    def blame(member: BatchPod) -> tuple[bool, int]:
        leaves_anyway = member.pod.terminating or member.uid in going
        request = member.request("memory")
        over = sizes[member.uid] - request
        is_near = over <= min(request // 10, marks.capacity // 100)  # No request is exact.
        percent_over = 0 if is_near else -(-100 * over // marks.capacity)
        return leaves_anyway, percent_over.bit_length()  # Up to 1% of the node, up to 3%, up to 7%, and so on.

    def among_equals(member: BatchPod) -> tuple[object, ...]:
        progress = max(1, now - member.pod.start_time) * max(1, member.request("cpu"))
        of_use = max(1, min(sizes[member.uid], used - marks.low_mark))
        return _cost(member, losses), progress / of_use, -sizes[member.uid], member.pod.key

    taken = []
    for _, group in groupby(sorted(members, key=blame, reverse=True), blame):
        if used < marks.high_mark:
            break
        equals = list(group)
        while equals and used > marks.low_mark:
            member = min(equals, key=among_equals)
            equals.remove(member)
            taken.append(member)
            losses.add(member)
            used -= sizes[member.uid]
    for member in taken[::-1]:
        if used + sizes[member.uid] <= marks.low_mark:
            taken.remove(member)
            used += sizes[member.uid]
    return taken


def _outgrown(member: BatchPod, sample: Sample) -> Outgrown | None:
    limits = [member.container_limit(each.name, "memory") or 0 for each in sample.containers]
    used = sum(each.rss for each in sample.containers) or sample.memory  # Without the page cache, where that is known.
    if limits and all(limits) and used > sum(limits):
        return Outgrown.MEMORY_LIMIT
    return Outgrown.MEMORY_REQUEST if sample.memory > member.request("memory") else None


def _cost(member: BatchPod, losses: GangLosses) -> tuple[bool, bool, int, bool]:
    """Of pods that are equally to blame, the one with the lowest goes."""
    return member.runs_once, member.shielded, member.pod.spec.priority, not losses.affect(member)


def _past_memory_limit(measured: Iterable[tuple[BatchPod, Sample]]) -> Iterator[Victim]:
    """As under the kernel, each container answers for its own limit, and only with what it could not give back."""
    for member, sample in measured:
        for container, limit in _limited(member, sample, "memory"):
            if container.rss > limit:
                used, most = humanize("memory", container.rss), humanize("memory", limit)
                detail = f"container {container.name} uses {used}, past its memory limit of {most}"
                yield Victim(member, MEMORY_LIMIT, detail, Outgrown.MEMORY_LIMIT)
                break


def _past_cpu_limit(measured: Iterable[tuple[BatchPod, Sample]]) -> Iterator[Victim]:
    """Over the containers that have a limit. The excess has to matter beside all that the pod uses."""
    for member, sample in measured:
        limited = _limited(member, sample, "cpu")
        used, limit = sum(each.cpu for each, _ in limited), sum(limit for _, limit in limited)
        if limited and used - limit > (OVERSHOOT - 1) * (limit + sample.cpu - used):
            detail = f"it uses {humanize('cpu', used)}, past its cpu limit of {humanize('cpu', limit)}"
            yield Victim(member, CPU_LIMIT, detail, Outgrown.CPU_LIMIT)


def _limited(member: BatchPod, sample: Sample, resource: str) -> list[tuple[ContainerSample, int]]:
    """The containers whose limit coloc enforces, each with that limit."""
    if not member.yielding:
        return []
    return [(each, limit) for each in sample.containers if (limit := member.container_limit(each.name, resource))]


def _overdue(
    members: Sequence[BatchPod], load: Load, state: NodeState, trouble: str, patience: float
) -> Iterator[Victim]:
    troubled = {each.uid: each for each in state.pods if each.trouble == trouble}
    what = "could not be throttled" if trouble == UNTHROTTLED else "was starved"
    # The youngest has the least work to lose.
    ordered = sorted(members, key=lambda m: (m.runs_once, m.pod.spec.priority, -m.pod.start_time, m.pod.key))
    for member in ordered:
        entry = troubled.get(member.uid)
        # By the sample's time, not the clock's: a sample that merely grows older proves nothing new.
        if entry and (lasted := load.sampled - entry.since) >= max(1, patience):
            yield Victim(member, trouble, f"it {what} for {Duration(lasted)}: {entry.detail}")


def strength(members: Iterable[Pod], evicted: Iterable[Eviction]) -> int:
    """How many of a gang's pods run or have done their work. A cache may still show evicted ones as running."""
    gone = {each.uid for each in evicted}
    staying = (pod for pod in members if not pod.terminating and pod.metadata.uid not in gone)
    return sum(pod.running or pod.status.phase == "Succeeded" for pod in staying)


def is_broken(members: Iterable[Pod], evicted: Sequence[Eviction], now: int) -> bool:
    """Whether it has fewer pods than before one of its recent evictions, on whatever node."""
    before = max((each.gang_pods for each in evicted if now - each.time < _BROKEN_FOR), default=0)
    return strength(members, evicted) < before
