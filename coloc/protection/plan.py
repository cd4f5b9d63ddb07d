"""All that protection should do on one node: its pressure, the CPU limits that follow, and the pods to evict."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from coloc.config.sections import ProtectionConfig
from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.kube.pods import gang_key
from coloc.protection import evict, pressure, psi, throttle
from coloc.protection.evict import Victim
from coloc.protection.pressure import Load, lingers
from coloc.protection.psi import Suspicion
from coloc.protection.state import (
    STARVED,
    Eviction,
    NodeState,
    Paused,
    PodState,
    Pressure,
    named,
)
from coloc.protection.throttle import BatchPod, Diagnosis, Limits, Trouble
from coloc.usage.samples import Sample, Usage

# The state is on the node, which many watch, so it stays small. Events have every eviction.
EVICTIONS_KEPT = 10
EVICTIONS_KEPT_FOR = 3600
_LONGEST_DETAIL = 300
# For a terminating pod that is evicted again. With 0, the pod would be gone from the API while it still runs.
LAST_GRACE = 1


@dataclass(frozen=True, slots=True)
class NodeSnapshot:
    """All that protection's plan for one node depends on."""

    node: Node
    on_node: Sequence[Pod]
    usage: Usage
    load: Load | None  # None with no fresh sample.
    before: NodeState
    now: int
    # By UID, what the API server has answered lately.
    evicted: Collection[str] = ()
    blocked: Collection[str] = ()  # Those that cannot be evicted at all.
    refusals: Mapping[str, str] = field(default_factory=dict)
    shielded: Collection[str] = ()  # Those whose eviction was refused, and can be forced.
    suspicion: Suspicion | None = None  # The worst.
    paused: Paused | None = None
    runs_once: Callable[[Pod], bool] = lambda _pod: False
    is_broken: Callable[[str], bool] = lambda _gang: False


@dataclass(frozen=True, slots=True)
class Resize:
    member: BatchPod
    limits: Limits  # Those that change.
    total: int
    full: int


@dataclass(frozen=True, slots=True)
class ProtectionPlan:
    """The node's next state, and the resizes and evictions that go with it."""

    state: NodeState
    members: Sequence[BatchPod]
    resizes: Sequence[Resize]
    victims: Sequence[Victim]

    @property
    def at_rest(self) -> bool:
        """New usage cannot change this plan unless it is past a high mark."""
        return not (self.state.pressure or self.state.pods or self.state.evicted or self.resizes)


def plan(seen: NodeSnapshot, config: ProtectionConfig, *, observing: bool = False) -> ProtectionPlan:
    present = [pod for pod in seen.on_node if pod.running and _is_batch(pod) and pod.metadata.uid not in seen.evicted]
    members = [throttle.read(pod, seen.runs_once(pod), pod.metadata.uid in seen.shielded) for pod in present]
    members.sort(key=lambda member: member.pod.key)
    samples = {member.uid: sample for member in members if (sample := seen.usage.of_pod(member.pod))}

    # 1. Whether the node is under pressure, and the CPU limits that follow.
    pressed = _pressure(seen, config)
    cpu = pressed.cpu if pressed else None
    budget = cpu.budget if cpu else None
    at_floor = pressed is not None and pressed.at_floor
    wanted = throttle.limits(members, 0 if at_floor else budget, config.cpu.least_limit, config.cpu.least_sidecar_limit)
    resizes = {member.uid: resize for member in members if (resize := _resize(member, wanted[member.uid]))}

    # 2. The pods that this leaves throttled or in trouble. Time spent observing does not count towards an eviction.
    earlier = {each.uid: each for each in seen.before.pods} if seen.before.observed == observing else {}
    diagnosis = Diagnosis(members, seen.load, cpu, config.cpu, at_floor) if seen.load else None
    pod_states = []
    for member in members:
        uid = member.uid
        refusal = seen.refusals.get(uid, "") if uid in resizes else ""
        trouble = diagnosis.trouble(member, wanted[uid], refusal, samples.get(uid)) if diagnosis else None
        if pod_state := _pod_state(member, wanted[uid], trouble, earlier.get(uid), seen.now):
            pod_states.append(pod_state)
    state = NodeState(
        pressure=pressed,
        observed=observing and bool(pressed or pod_states),
        pods=tuple(pod_states),
        evicted=tuple(each for each in seen.before.evicted if seen.now - each.time < EVICTIONS_KEPT_FOR),
        guaranteed_neighbour=throttle.guaranteed_neighbour(seen.on_node),
        stacked=throttle.stacked(seen.node, seen.on_node),
        psi=psi.stored_psi(seen.node, seen.on_node, seen.usage, seen.before.psi, seen.now),
    )

    # 3. The pods to evict.
    return ProtectionPlan(state, members, list(resizes.values()), _victims(seen, members, samples, state, config))


def _pressure(seen: NodeSnapshot, config: ProtectionConfig) -> Pressure | None:
    before = seen.before.pressure
    waited = before.waiting if before else None
    if before and (before.waiting or before.paused) and not (before.cpu or before.memory or before.calm_since):
        before = None  # Those two end on their own terms, with no calm to wait for.
    by_usage = pressure.assess(seen.node, seen.load, before, config, seen.now)
    waits = psi.assess(seen.suspicion, waited, config, seen.now) if seen.load else waited
    if not (by_usage or waits or seen.paused):
        return None
    return replace(by_usage or Pressure(), waiting=waits, paused=seen.paused)


def _victims(
    seen: NodeSnapshot,
    members: Sequence[BatchPod],
    samples: Mapping[str, Sample],
    state: NodeState,
    config: ProtectionConfig,
) -> list[Victim]:
    leaving = [m for m in members if m.pod.terminating and not lingers(m.pod, seen.now, config.grace_period)]
    candidates = [m for m in members if m.uid not in seen.blocked and m not in leaving and not _is_stuck(m.pod)]
    chosen = []
    if seen.load:
        chosen = evict.select(candidates, samples, seen.load, state, config.cpu, seen.now, seen.is_broken)
    if seen.suspicion and not (chosen or leaving or seen.evicted):
        if seen.suspicion.resource == "cpu":  # That never shortens a grace period.
            candidates = [member for member in candidates if not member.pod.terminating]
        if victim := psi.victim(seen.suspicion, state, candidates, seen.usage, config, seen.is_broken):
            chosen = [victim]
    if seen.paused and seen.paused.evict:
        return _paused_victims(seen) + [victim for victim in chosen if victim.member.pod.terminating]
    return chosen


def _paused_victims(seen: NodeSnapshot) -> list[Victim]:
    """Pods that have not started go too. Those that are terminating keep their grace period, as far as pausing goes."""
    staying = [pod for pod in seen.on_node if _is_batch(pod) and not (pod.finished or pod.terminating)]
    asked = [pod for pod in staying if pod.metadata.uid not in (*seen.evicted, *seen.blocked)]
    return [Victim(throttle.read(pod), evict.PAUSED, str(seen.paused)) for pod in sorted(asked, key=seen.runs_once)]


def _resize(member: BatchPod, wanted: Limits) -> Resize | None:
    changes = {each.key: wanted[each.key] for each in member.cpu_limits if wanted[each.key] != each.current}
    return Resize(member, changes, sum(wanted.values()), member.full_cpu_limit) if changes else None


def _pod_state(
    member: BatchPod, wanted: Limits, trouble: Trouble | None, earlier: PodState | None, now: int
) -> PodState | None:
    """None for a pod that is neither throttled nor in trouble."""
    limit, full = sum(wanted.values()), member.full_cpu_limit
    if trouble is None:
        return PodState(named(member.pod), member.uid, limit, full) if limit < full else None
    if trouble.kind != STARVED:  # The wanted limits are not in force.
        limit = sum(each.applied for each in member.cpu_limits)
    since = earlier.since if earlier and earlier.trouble == trouble.kind else now
    return PodState(named(member.pod), member.uid, limit, full, trouble.kind, trouble.detail[:_LONGEST_DETAIL], since)


def with_eviction(evicted: Sequence[Eviction], victim: Victim, now: int, gang_pods: int = 0) -> tuple[Eviction, ...]:
    pod = victim.member.pod
    latest = Eviction(named(pod), victim.member.uid, victim.cause, victim.detail, now, gang_key(pod), gang_pods)
    return (*evicted, latest)[-EVICTIONS_KEPT:]


def _is_batch(pod: Pod) -> bool:
    return not pod.mirror and pods.is_batch(pod)


def _is_stuck(pod: Pod) -> bool:
    """No eviction could hurry it."""
    return pod.terminating and pod.metadata.deletion_grace_period_seconds <= LAST_GRACE
