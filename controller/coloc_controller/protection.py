"""Throttles and evicts batch pods when the services on their node need the CPU or memory.

Each node's plan is applied in order: limits first, since they are urgent; then the node's state; and only then
evictions. A step that learns something new, such as a refusal, has the plan made again. When many nodes need relief
at once they take turns: all are closed, then each loses one pod, and records wait for a node's next write.
"""

import math
import threading
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, partial
from typing import NamedTuple, TypeVar

import msgspec
from prometheus_client import Counter

from coloc.api import Api, ApiError, Conflict, NotFound
from coloc.api.eviction import Blocker, Outcome
from coloc.config.sections import ProtectionConfig
from coloc.kube import pdb
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Node, Pod
from coloc.kube.pods import gang_key
from coloc.kube.quantity import humanize
from coloc.names import LENDING, PRESSURE
from coloc.protection import evict, pressure, throttle
from coloc.protection import state as protection_state
from coloc.protection.evict import MEMORY_PRESSURE, PAUSED, Victim
from coloc.protection.plan import LAST_GRACE, NodeSnapshot, ProtectionPlan, Resize, plan, with_eviction
from coloc.protection.pressure import LoadMeter
from coloc.protection.psi import PsiWatch
from coloc.protection.state import PROTECTION, UNTHROTTLED, Eviction, NodeState, Pressure
from coloc.usage.samples import Usage
from coloc_controller.runtime.cache import Index
from coloc_controller.runtime.evictor import EvictionLimit
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Observing, RateLimit

T = TypeVar("T")

_WORKERS = 4
_SOON = 0.1
_GATHER_SECONDS = 0.25  # Pods change in bursts, and one look can cover them.


class _Refusal(NamedTuple):
    """The API server's answer to a resize, and the limit that it was for."""

    retry_at: float
    limit: int
    message: str


@dataclass(slots=True)
class _Notes:
    """What the leader knows of one node beyond its stored state. The collections are by pod UID."""

    meter: LoadMeter
    at_rest: bool = False
    closed_at: float = -math.inf
    unwritten: tuple[Eviction, ...] = ()  # The node's record of evictions, while the stored one lacks some.
    watch: PsiWatch = field(default_factory=PsiWatch)
    # Evictions that the cache does not show yet, each with the deletionTimestamp that the pod had before.
    evicted: dict[str, datetime | None] = field(default_factory=dict)
    blocked: dict[str, float] = field(default_factory=dict)  # Until when not to try again.
    shielded: dict[str, float] = field(default_factory=dict)  # Until when a refusal to evict is honoured.
    refused: dict[str, _Refusal] = field(default_factory=dict)
    # What observe mode has reported, so that it says each thing once.
    would_resize: dict[str, int] = field(default_factory=dict)
    would_evict: dict[str, str] = field(default_factory=dict)

    def state(self, node: Node) -> NodeState:
        stored = protection_state.read(node)
        return msgspec.structs.replace(stored, evicted=self.unwritten or stored.evicted)

    def keep_only(self, on_node: Sequence[Pod], now: float) -> None:
        uids = {pod.metadata.uid: pod.metadata.deletion_timestamp for pod in on_node}
        self.evicted = {uid: ends for uid, ends in self.evicted.items() if uid in uids and uids[uid] == ends}
        self.blocked = {uid: until for uid, until in self.blocked.items() if uid in uids and until > now}
        self.shielded, self.refused = _only(self.shielded, uids), _only(self.refused, uids)

    def keep_planned(self, decided: ProtectionPlan) -> None:
        resized = {resize.member.uid for resize in decided.resizes}
        self.refused, self.would_resize = _only(self.refused, resized), _only(self.would_resize, resized)
        self.would_evict = _only(self.would_evict, {victim.member.uid for victim in decided.victims})
        if not (decided.victims or decided.state.pressure):
            self.shielded.clear()


class BrokenGangs:
    """Lets an eviction on one node steer the choice of victims on the others.

    It knows the gangs that have lost a pod, from the nodes' stored evictions, and those that are about to.
    """

    def __init__(self, members: Index[Pod], evicted_from: Index[Node]) -> None:
        self._members = members
        self._evicted_from = evicted_from
        self._chosen: dict[str, set[str]] = {}  # By node, the gangs of its latest plan's victims.
        self._lock = threading.Lock()

    def decide(self, seen: NodeSnapshot, plan: Callable[[NodeSnapshot], ProtectionPlan]) -> ProtectionPlan:
        """One node at a time, since a spike reaches many at once, and each would break a gang of its own."""
        name = seen.node.name
        if not any(map(gang_key, seen.on_node)):
            self.forget(name)
            return plan(seen)

        @cache
        def is_broken(gang: str) -> bool:
            if any(gang in chosen for node, chosen in self._chosen.items() if node != name):
                return True
            return evict.is_broken(self._members[gang], self._evictions(gang), seen.now)

        with self._lock:
            decided = plan(replace(seen, is_broken=is_broken))
            self._chosen.pop(name, None)
            if chosen := {gang for victim in decided.victims if (gang := gang_key(victim.member.pod))}:
                self._chosen[name] = chosen
        return decided

    def strength(self, pod: Pod) -> int:
        """Of the pod's gang, or 0."""
        gang = gang_key(pod)
        return evict.strength(self._members[gang], self._evictions(gang))

    def forget(self, node: str) -> None:
        if node in self._chosen:
            with self._lock:
                self._chosen.pop(node, None)

    def _evictions(self, gang: str) -> list[Eviction]:
        stored = (each for node in self._evicted_from[gang] for each in protection_state.read(node).evicted)
        return [each for each in stored if each.gang == gang]


@dataclass(frozen=True, slots=True)
class _Term:
    began: float
    gangs: BrokenGangs
    notes: dict[str, _Notes] = field(default_factory=dict)  # By node.


class ProtectionReconciler:
    """Reconciles each node that has batch pods, or is under pressure."""

    def __init__(self, manager: Manager) -> None:
        self._clock = manager.clock
        self._manager = manager
        pace = RateLimit(per_second=200, burst=400, clock=manager.clock)  # Every node may need a write at once.
        self._api = manager.client(pace=pace)
        self._housekeeping = manager.client(pace=pace, housekeeping=True)
        self._evictor = manager.evictor
        self._nodes = manager.nodes
        self._on_node = manager.pods_on_node
        self._usage = manager.usage
        self._with_batch = manager.batch_pods_on_node
        self._budgets = manager.budgets_in_namespace
        self._pauses = manager.pauses
        self._events = ProtectionEvents(manager)
        members = manager.pods_in_gang
        evicted_from = manager.nodes.index(_gangs_evicted_from)
        self._term = manager.leader.per_term(lambda: _Term(self._clock.now(), BrokenGangs(members, evicted_from)))
        self._limit = EvictionLimit(
            "protection.evictionsPerMinute", lambda: manager.config.protection.evictions_per_minute
        )
        self._queue = manager.reconciler(
            "protection", self.reconcile, lambda: [n.name for n in self._nodes.list()], _WORKERS
        )
        self._queue.watch(manager.pods, self._node_of, after=_GATHER_SECONDS)
        self._queue.watch(self._nodes, lambda node: [node.name], inputs=self._pauses.of)
        self._usage.polled.subscribe(self._usage_read)
        self._usage.on_direct(self._kubelet_read)
        self._pauses.changed.subscribe(self._pauses_changed)

    def reconcile(self, name: str) -> float | None:
        term = self._term.current
        # The scheduler must learn that a node is closed before it learns of any room on it.
        if (notes := term.notes.get(name)) and (early := notes.closed_at + _SOON - self._clock.monotonic()) > 0:
            self._clock.sleep(early)
        node, usage = self._nodes.get(name), self._usage.of(name)
        if usage is None:
            term.gangs.forget(name)
            return None
        if node is None:
            self._usage.forget(name)
        if node is None or not (self._matters(node, usage) or (notes and notes.unwritten)):
            if term.notes.pop(name, None):
                self._events.forget(name)
                term.gangs.forget(name)
            return None
        config = self._manager.config
        notes = term.notes.setdefault(name, _Notes(LoadMeter(term.began)))
        seen = self._snapshot(node, notes, config.protection)
        decided = term.gangs.decide(seen, partial(plan, config=config.protection, observing=config.observing))
        notes.at_rest = decided.at_rest
        if config.observing and not self._restore_limits(seen.before, decided, notes):
            return _SOON
        try:
            done = self._apply(seen, decided, notes, config.mode)
        except NotFound:
            return None  # The node has just been deleted.
        if not done:
            return _SOON
        waits = (until - self._clock.monotonic() for until in notes.shielded.values())
        return min((wait for wait in waits if wait > 0), default=None)

    def _snapshot(self, node: Node, notes: _Notes, config: ProtectionConfig) -> NodeSnapshot:
        now, on_node, before = self._clock.now(), self._on_node[node.name], notes.state(node)
        notes.keep_only(on_node, self._clock.monotonic())
        usage, attribution = self._usage.attribute(node, on_node)
        load = notes.meter.measure(attribution, on_node, usage, notes.evicted, now, config.grace_period)
        suspicion = None
        if load and config.waiting.enabled:
            acting = before.pressure is not None and before.pressure.waiting is not None
            suspicion = notes.watch.see(node, on_node, usage, load, config.waiting.mark, acting)
        return NodeSnapshot(
            node,
            on_node,
            usage,
            load,
            before,
            now=int(now),
            evicted=notes.evicted,
            blocked=notes.blocked,
            refusals={uid: refusal.message for uid, refusal in notes.refused.items()},
            shielded=notes.shielded,
            suspicion=suspicion,
            paused=self._pauses.of(node),
            runs_once=self._manager.jobs.runs_once,
        )

    def _apply(self, seen: NodeSnapshot, decided: ProtectionPlan, notes: _Notes, mode: str) -> bool:
        """False if the plan has to be made again. So it is with the methods below."""
        notes.keep_planned(decided)
        resized = True
        for resize in decided.resizes:
            resized &= self._resize(self._api, resize, decided.state, notes)
        node = self._write(seen.node, decided.state, notes)
        self._events.node(node, seen.before, decided)
        if decided.state.closed and not seen.before.closed:
            notes.closed_at = self._clock.monotonic()
            self._queue.add(node.name, urgent=bool(decided.victims))
            return False
        if mode != self._manager.config.mode:
            return False  # A plan that was made while observing has not closed the node.
        return self._evict(node, decided, notes) and resized

    def _restore_limits(self, before: NodeState, decided: ProtectionPlan, notes: _Notes) -> bool:
        """Of the pods that were throttled before observe mode began. Nothing else would ever restore them."""
        throttled = set() if before.observed else {pod.uid for pod in before.pods}
        for member in decided.members:
            if member.uid in throttled and (limits := member.restored_limits):
                restore = Resize(member, limits, member.full_cpu_limit, member.full_cpu_limit)
                if not self._resize(self._housekeeping, restore, NodeState(), notes):
                    return False
        return True

    def _resize(self, api: Api, resize: Resize, state: NodeState, notes: _Notes) -> bool:
        pod, uid = resize.member.pod, resize.member.uid
        refusal = notes.refused.get(uid)
        if refusal and refusal.limit == resize.total and self._clock.monotonic() < refusal.retry_at:
            return True
        patch = throttle.resize_patch(resize.limits)
        try:
            self._manager.pods.patch(api, pod, patch, guarded=True, subresource="resize", style="strategic")
        except Observing:
            if notes.would_resize.get(uid) != resize.total:
                notes.would_resize[uid] = resize.total
                self._events.would_resize(resize, state)
            return True
        except (Conflict, NotFound):
            return False
        except ApiError as error:
            if not _is_refusal(error):
                raise
            notes.refused[uid] = _Refusal(self._next_try(), resize.total, str(error))
            self._events.refused(resize, str(error))
            return refusal is not None  # A first refusal is news to the plan.
        notes.refused.pop(uid, None)
        self._events.resized(resize, state)
        return refusal is None  # So is the end of one.

    def _evict(self, node: Node, decided: ProtectionPlan, notes: _Notes) -> bool:
        config, pressed = self._manager.config.protection, decided.state.pressure
        # The rate limit guards against coloc's mistakes. A full node cannot wait for it, but 0 means no evictions.
        urgent = pressed is not None and pressed.memory is not None and config.evictions_per_minute > 0
        # Were a later victim to be refused, the next plan could make those before it needless.
        for_memory = [victim.member for victim in decided.victims if victim.cause == MEMORY_PRESSURE]
        if refused := [each.uid for each in for_memory[1:] if not each.shielded and self._is_shielded(each.pod)]:
            notes.shielded |= dict.fromkeys(refused, self._clock.monotonic() + config.honor_budgets_for)
            return False
        for victim in decided.victims:
            pod, uid = victim.member.pod, victim.member.uid
            limit = None if urgent or victim.cause == PAUSED else self._limit
            gang_pods = self._term.current.gangs.strength(pod)
            grace = LAST_GRACE if pod.terminating else None
            overdue = self._clock.monotonic() >= notes.shielded.get(uid, math.inf)
            result = self._evictor.evict(
                pod,
                victim.detail,
                cause=victim.cause,
                limit=limit,
                grace=grace,
                past_budgets=overdue,
                outgrew=victim.outgrew,
            )
            if result.outcome is Outcome.EVICTED:
                notes.evicted[uid] = pod.metadata.deletion_timestamp
                self._events.evicted(victim)
                notes.unwritten = with_eviction(notes.state(node).evicted, victim, int(self._clock.now()), gang_pods)
                if self._queue.has_urgent and not gang_pods:  # Other nodes go by the record of a gang.
                    self._queue.add(node.name, urgent=victim is not decided.victims[-1])
                    return True
                node = self._write(node, notes.state(node), notes)
            elif result.outcome is Outcome.OBSERVED:
                if notes.would_evict.get(uid) != victim.cause:
                    notes.would_evict[uid] = victim.cause
                    self._events.would_evict(victim)
            else:
                if result.outcome is Outcome.BLOCKED:
                    self._events.blocked(victim, result.detail)
                if result.blocker in (Blocker.RATE_LIMIT, Blocker.STALE_CACHE):
                    return True  # No other victim would fare better before the next sample.
                if overdue or result.outcome is Outcome.GONE:
                    notes.blocked[uid] = self._next_try()
                    return False  # The others were chosen on the assumption that this one goes.
                if uid not in notes.shielded:
                    notes.shielded[uid] = self._clock.monotonic() + config.honor_budgets_for
                    if victim.cause != PAUSED:
                        return False  # A pod that is as much to blame may go in its place.
        return True

    def _is_shielded(self, pod: Pod) -> bool:
        blocker = pdb.covering(self._budgets[pod.namespace], pod) and self._evictor.evict(pod, dry_run=True).blocker
        return blocker in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS)

    def _next_try(self) -> float:
        return self._clock.monotonic() + max(2.0, self._manager.config.usage.interval)

    def _write(self, node: Node, decided: NodeState, notes: _Notes) -> Node:
        # Not guarded: these keys have one writer, and closing a node must not wait for a cache to catch up.
        if patch := protection_state.patch(node, decided):
            node = self._nodes.patch(self._housekeeping, node, patch, subresource="status")
        notes.unwritten = ()
        return node

    def _matters(self, node: Node, usage: Usage) -> bool:
        if node.name in self._with_batch or PRESSURE in node.annotations or PROTECTION in node.annotations:
            return True
        return self._pauses.of(node) is not None or (LENDING in node.labels and self._is_hot(node, usage))

    def _is_hot(self, node: Node, usage: Usage) -> bool:
        sample = usage.of_node(node.name)
        return sample is not None and pressure.is_hot(node, sample, self._manager.config.protection)

    def _usage_read(self) -> None:
        usage, settings = self._usage.current() or Usage(), self._manager.config.protection.memory
        for node in self._nodes.list():
            notes, hot = self._term.current.notes.get(node.name), self._is_hot(node, usage)
            if notes and self._usage.direct(node.name):
                # In a large cluster its kubelet's turn may be far off, and memory cannot wait for that.
                if pressure.is_short_of_memory(node, usage, settings):
                    self._usage.hurry(node.name)
                if PRESSURE not in node.annotations:
                    continue  # Its kubelet's readings queue it.
            worth_a_look = (hot or not notes.at_rest) if notes else self._matters(node, usage)
            if worth_a_look:
                self._queue.add(node.name, urgent=hot)

    def _kubelet_read(self, name: str) -> None:
        node, usage = self._nodes.get(name), self._usage.direct(name)
        self._queue.add(name, urgent=bool(node and usage and self._is_hot(node, usage)))

    def _pauses_changed(self) -> None:
        for node in self._nodes.list():
            self._queue.add(node.name, urgent=node.name in self._with_batch)

    def _node_of(self, pod: Pod) -> list[str]:
        name = pod.spec.node_name
        return [name] if name in self._term.current.notes or name in self._with_batch else []


def _gangs_evicted_from(node: Node) -> Iterator[str]:
    # This runs on every change of every node, and few have anything to decode.
    if '"gang"' in node.annotations.get(PROTECTION, ""):
        yield from (each.gang for each in protection_state.read(node).evicted if each.gang)


def _only(by_uid: dict[str, T], uids: Container[str]) -> dict[str, T]:
    return {uid: value for uid, value in by_uid.items() if uid in uids}


def _is_refusal(error: ApiError) -> bool:
    """About this pod, such as a quota, a LimitRange or a webhook's verdict, and not about the server."""
    return error.status in (400, 403, 422, 500)


class ProtectionEvents:
    """Reports each step of protection as an Event and in the metrics."""

    def __init__(self, manager: Manager) -> None:
        self._events = manager.events
        registry, gauge = manager.registry, manager.leader_gauge
        self._pressure = gauge("coloc_node_pressure", "1 while a node is under pressure.", "node", "resource")
        self._throttled = gauge("coloc_throttled_pods", "Batch pods held below their CPU limit.", "node")
        self._resizes = Counter("coloc_resizes", "Resizes of batch pods.", ("result",), registry=registry)
        self._evictions = Counter(
            "coloc_protection_evictions", "Evictions of batch pods.", ("cause", "result"), registry=registry
        )
        # A series that begins at 1 shows no increase.
        for result in ("throttled", "restored", "refused", "observed"):
            self._resizes.labels(result)
        for cause in evict.CAUSES:
            for result in ("evicted", "blocked", "observed"):
                self._evictions.labels(cause, result)

    def node(self, node: Node, before: NodeState, plan: ProtectionPlan) -> None:
        state = plan.state
        old, new = before.pressure or Pressure(), state.pressure or Pressure()
        self._pressure.labels(node.name, "cpu").set(new.cpu is not None and not new.cpu.easing)
        self._pressure.labels(node.name, "memory").set(new.memory is not None)
        self._pressure.labels(node.name, "waiting").set(new.waiting is not None and not new.waiting.calm_since)
        self._throttled.labels(node.name).set(sum(each.throttled for each in state.pods))
        closing = "Would close" if state.observed else "Closed"
        for reason, was, now in (
            ("CPUPressure", old.cpu, new.cpu),
            ("MemoryPressure", old.memory, new.memory),
            ("ServiceWaiting", old.waiting, new.waiting),
            ("Paused", old.paused, new.paused),
        ):
            if now and not was:
                self._events.warning(NODES, node, f"Batch{reason}", f"{closing} to new batch pods: {now}")
        if new.stale and not old.stale:
            message = "Limits stay as they are, and no pod is evicted: no fresh usage"
            self._events.warning(NODES, node, "NoUsage", message)
        if before.pressure and not state.pressure:
            message = "The pause has ended" if old.paused else "The node has stayed calm"
            self._events.normal(NODES, node, "BatchPressureEnded", message)
        unthrottled = {each.uid for each in state.pods if each.trouble == UNTHROTTLED}
        unthrottled -= {each.uid for each in before.pods if each.trouble == UNTHROTTLED}
        for member in plan.members:
            if member.invalid:
                self._events.warning(PODS, member.pod, "InvalidAnnotation", member.invalid)
            if member.obstacle and member.uid in unthrottled:
                self._events.warning(PODS, member.pod, "CannotThrottle", f"Cannot be throttled: {member.obstacle}")

    def forget(self, node: str) -> None:
        self._pressure.remove_by_labels({"node": node})
        self._throttled.remove_by_labels({"node": node})

    def resized(self, resize: Resize, state: NodeState) -> None:
        throttled = resize.total < resize.full
        self._resizes.labels("throttled" if throttled else "restored").inc()
        reason = "Throttled" if throttled else "LimitRestored"
        self._events.normal(PODS, resize.member.pod, reason, f"Set {_change(resize, state)}")

    def would_resize(self, resize: Resize, state: NodeState) -> None:
        self._resizes.labels("observed").inc()
        self._events.normal(PODS, resize.member.pod, "WouldResize", f"Would set {_change(resize, state)}")

    def refused(self, resize: Resize, answer: str) -> None:
        self._resizes.labels("refused").inc()
        self._events.warning(PODS, resize.member.pod, "ResizeRefused", f"Cannot change the CPU limit: {answer}")

    def evicted(self, victim: Victim) -> None:
        self._evictions.labels(victim.cause, "evicted").inc()
        pod = victim.member.pod
        what = "Ended its grace period on" if pod.terminating else "Evicted from"
        self._events.warning(PODS, pod, "Evicted", f"{what} {pod.spec.node_name}: {victim.detail}")

    def would_evict(self, victim: Victim) -> None:
        self._evictions.labels(victim.cause, "observed").inc()
        self._events.normal(PODS, victim.member.pod, "WouldEvict", f"Would evict: {victim.detail}")

    def blocked(self, victim: Victim, answer: str) -> None:
        self._evictions.labels(victim.cause, "blocked").inc()
        self._events.warning(PODS, victim.member.pod, "EvictionBlocked", f"Cannot evict ({victim.cause}): {answer}")


def _change(resize: Resize, state: NodeState) -> str:
    limit = f"the CPU limit to {humanize('cpu', resize.total)}"
    if resize.total < resize.full and state.pressure:
        waiting = state.pressure.waiting
        why = state.pressure.paused or (waiting if waiting and waiting.throttling else state.pressure.cpu)
        return f"{limit} of {humanize('cpu', resize.full)}: {why}"
    return f"{limit}, as its annotation says"


def start(manager: Manager) -> None:
    ProtectionReconciler(manager)
    manager.probe_usage(manager.batch_pods_on_node.values)
