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

# The record is on the node, which many watch, so it stays small. Events have every eviction.
EVICTIONS_KEPT = 10
EVICTIONS_KEPT_FOR = 3600
_LONGEST_DETAIL = 300


@dataclass(frozen=True, slots=True)
class NodeSnapshot:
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
    member: BatchPod
    limits: Limits  # Those that change.
    total: int
    full: int


@dataclass(frozen=True, slots=True)
class ProtectionPlan:
    state: NodeState
    members: Sequence[BatchPod]
    resizes: Sequence[Resize]
    victims: Sequence[Victim]

    @property
    def at_rest(self) -> bool:
        """New usage cannot change this plan unless it is past a high mark."""
        pod_state = self.state.pressure or self.state.pods or self.state.evicted or self.resizes
        return not pod_state and not any(member.yielding and member.limit("memory") for member in self.members)


def plan(seen: NodeSnapshot, config: ProtectionConfig, *, observing: bool = False) -> ProtectionPlan:
    members = [batch_pod.read(pod) for pod in seen.on_node if _is_member(pod) and pod.metadata.uid not in seen.evicted]
    members.sort(key=lambda member: member.pod.key)
    samples = {member.uid: sample for member in members if (sample := seen.usage.of_pod(member.pod))}
    pressed = pressure.assess(seen.node, seen.load, seen.before.pressure, config, seen.now)
    cpu = pressed.cpu if pressed else None
    wanted = throttle.limits(members, cpu.budget if cpu else None, config.cpu.least_limit)
    requested = sum(member.request("cpu") for member in members if not member.yielding) if cpu else 0
    earlier = {entry.uid: entry for entry in seen.before.pods}

    pod_state, resizes = [], []
    for member in members:
        limits, refusal = wanted[member.uid], seen.refusals.get(member.uid, "")
        total, full = sum(limits.values()), member.full_cpu_limit
        if changes := {
            cpu_limit.key: limits[cpu_limit.key]
            for cpu_limit in member.cpu_limits
            if limits[cpu_limit.key] != cpu_limit.current
        }:
            resizes.append(Resize(member, changes, total, full))
        trouble = detail = ""
        if seen.load:
            fair = max(config.cpu.least_limit, cpu.budget * member.request("cpu") // max(1, requested)) if cpu else 0
            sample = samples.get(member.uid)
            trouble, detail = throttle.trouble(member, limits, refusal if changes else "", sample, seen.load, cpu, fair)
        if trouble in (UNCUT, UNRESTORED):
            total = sum(cpu_limit.applied for cpu_limit in member.cpu_limits)
        if trouble or total < full:
            last = earlier.get(member.uid)
            # Time spent observing does not count towards an eviction.
            lasting = last and last.trouble == trouble and seen.before.observed == observing
            since = last.since if last and lasting else seen.now if trouble else 0
            pod_state.append(
                PodState(named(member.pod), member.uid, total, full, trouble, detail[:_LONGEST_DETAIL], since)
            )

    state = NodeState(
        pressure=pressed,
        observed=observing and bool(pressed or pod_state),
        pods=tuple(pod_state),
        evicted=tuple(each for each in seen.before.evicted if seen.now - each.time < EVICTIONS_KEPT_FOR),
        guaranteed_neighbour=batch_pod.guaranteed_neighbour(seen.on_node),
    )
    candidates = [member for member in members if member.uid not in seen.blocked]
    chosen = victims.select(candidates, samples, seen.load, state, config.cpu, seen.now) if seen.load else []
    return ProtectionPlan(state, members, resizes, chosen)


def with_eviction(evicted: Sequence[Eviction], victim: Victim, now: int) -> tuple[Eviction, ...]:
    latest = Eviction(named(victim.member.pod), victim.member.uid, victim.cause, victim.detail, now)
    return (*evicted, latest)[-EVICTIONS_KEPT:]


def _is_member(pod: Pod) -> bool:
    return pod.status.phase == "Running" and not pod.terminating and not pod.mirror and pods.is_batch(pod)
