"""All that protection should do on one node."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from coloc.config.protection import ProtectionConfig
from coloc.kube import pods
from coloc.kube.objects import Node, Pod
from coloc.protection import batch_pod, pressure, throttle, victims
from coloc.protection.batch_pod import BatchPod, Limits
from coloc.protection.load import Load
from coloc.protection.node_state import UNCUT, UNRESTORED, Eviction, NodeState, PodState, named
from coloc.protection.victims import Victim
from coloc.usage.samples import Usage

# The state is on the node, which many watch, so it stays small. Events have every eviction.
EVICTIONS_KEPT = 10
EVICTIONS_KEPT_FOR = 3600
_LONGEST_DETAIL = 300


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
    blocked: Collection[str] = ()
    refusals: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Resize:
    """New CPU limits for one pod."""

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
        if self.state.pressure or self.state.pods or self.state.evicted or self.resizes:
            return False
        return not any(member.yielding and member.limit("memory") for member in self.members)


def plan(seen: NodeSnapshot, config: ProtectionConfig, *, observing: bool = False) -> ProtectionPlan:
    members = [batch_pod.read(pod) for pod in seen.on_node if _is_member(pod) and pod.metadata.uid not in seen.evicted]
    members.sort(key=lambda member: member.pod.key)
    samples = {member.uid: sample for member in members if (sample := seen.usage.of_pod(member.pod))}

    # 1. Whether the node is under pressure, and the CPU limits that follow.
    pressed = pressure.assess(seen.node, seen.load, seen.before.pressure, config, seen.now)
    cpu = pressed.cpu if pressed else None
    wanted = throttle.limits(members, cpu.budget if cpu else None, config.cpu.least_limit)
    resizes = {member.uid: resize for member in members if (resize := _resize(member, wanted[member.uid]))}

    # 2. The pods that this leaves throttled or in trouble.
    requested = sum(member.request("cpu") for member in members if not member.yielding) if cpu else 0
    # Time spent observing does not count towards an eviction.
    earlier = {each.uid: each for each in seen.before.pods} if seen.before.observed == observing else {}
    pod_states = []
    for member in members:
        limits, sample, trouble = wanted[member.uid], samples.get(member.uid), ("", "")
        if seen.load:
            refusal = seen.refusals.get(member.uid, "") if member.uid in resizes else ""
            fair = max(config.cpu.least_limit, cpu.budget * member.request("cpu") // max(1, requested)) if cpu else 0
            trouble = throttle.trouble(member, limits, refusal, sample, seen.load, cpu, fair)
        if pod_state := _pod_state(member, limits, *trouble, earlier.get(member.uid), seen.now):
            pod_states.append(pod_state)
    state = NodeState(
        pressure=pressed,
        observed=observing and bool(pressed or pod_states),
        pods=tuple(pod_states),
        evicted=tuple(each for each in seen.before.evicted if seen.now - each.time < EVICTIONS_KEPT_FOR),
        guaranteed_neighbour=batch_pod.guaranteed_neighbour(seen.on_node),
    )

    # 3. The pods to evict.
    candidates = [member for member in members if member.uid not in seen.blocked]
    chosen = victims.select(candidates, samples, seen.load, state, config.cpu, seen.now) if seen.load else []
    return ProtectionPlan(state, members, list(resizes.values()), chosen)


def _resize(member: BatchPod, wanted: Limits) -> Resize | None:
    changes = {each.key: wanted[each.key] for each in member.cpu_limits if wanted[each.key] != each.current}
    return Resize(member, changes, sum(wanted.values()), member.full_cpu_limit) if changes else None


def _pod_state(
    member: BatchPod, wanted: Limits, trouble: str, detail: str, earlier: PodState | None, now: int
) -> PodState | None:
    """None for a pod that is neither throttled nor in trouble."""
    limit = sum(wanted.values())
    if trouble in (UNCUT, UNRESTORED):
        limit = sum(each.applied for each in member.cpu_limits)
    if not trouble and limit >= member.full_cpu_limit:
        return None
    since = now if trouble else 0
    if earlier and earlier.trouble == trouble:
        since = earlier.since
    return PodState(
        named(member.pod), member.uid, limit, member.full_cpu_limit, trouble, detail[:_LONGEST_DETAIL], since
    )


def with_eviction(evicted: Sequence[Eviction], victim: Victim, now: int) -> tuple[Eviction, ...]:
    latest = Eviction(named(victim.member.pod), victim.member.uid, victim.cause, victim.detail, now)
    return (*evicted, latest)[-EVICTIONS_KEPT:]


def _is_member(pod: Pod) -> bool:
    return pod.status.phase == "Running" and not pod.terminating and not pod.mirror and pods.is_batch(pod)
