"""Applies the plan for each node: limits first, since they are urgent; then the record; and only then evictions."""

import threading
from collections import deque
from dataclasses import dataclass, field

import msgspec

from coloc.api import ApiError, Conflict, NotFound, Unreachable, guarded
from coloc.kube import pods
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Node, Pod
from coloc.names import LENDING, PRESSURE
from coloc.protection import batch_pod, node_state, pressure
from coloc.protection.load import Meter
from coloc.protection.node_state import PROTECTION, NodeState
from coloc.protection.plan import NodeSnapshot, ProtectionPlan, Resize, plan, with_eviction
from coloc.protection.victims import Victim
from coloc.usage import Usage
from coloc_controller.protection.events import ProtectionEvents
from coloc_controller.runtime.manager import Manager

_SOON = 0.1
_GATHER_SECONDS = 0.25  # Pods change in bursts, and one look can cover them.


@dataclass(slots=True)
class _Notes:
    """What is known of one node beyond its record. The collections are by pod UID."""

    meter: Meter
    at_rest: bool = False
    evicted: set[str] = field(default_factory=set)  # The cache may not show it yet.
    blocked: dict[str, float] = field(default_factory=dict)  # Until when not to try again.
    refused: dict[str, tuple[float, int, str]] = field(default_factory=dict)  # Until when, which limit, and why.
    announced: dict[tuple[str, str], object] = field(default_factory=dict)  # In observe mode.

    def keep_only(self, uids: set[str], now: float) -> None:
        self.evicted &= uids
        self.blocked = {uid: until for uid, until in self.blocked.items() if uid in uids and until > now}
        self.refused = {uid: refusal for uid, refusal in self.refused.items() if uid in uids}
        self.announced = {key: what for key, what in self.announced.items() if key[0] in uids}


class ProtectionReconciler:
    def __init__(self, manager: Manager) -> None:
        self._clock = manager.clock
        self._manager = manager
        self._api = manager.paced(per_second=200, burst=400)
        self._nodes = manager.nodes
        self._on_node = manager.pods_on_node
        self._usage = manager.usage
        self._with_batch = manager.pods.index(lambda pod: (pod.spec.node_name,) if _is_bound_batch(pod) else ())
        self._reports = ProtectionEvents(manager)
        self._notes: dict[str, _Notes] = {}
        self._leading_since = 0.0
        self._evictions: deque[float] = deque()
        self._evictions_lock = threading.Lock()
        self._queue = manager.reconciler("protection", self.reconcile, lambda: [n.name for n in self._nodes.list()], 4)
        manager.leader.on_started_leading(self._begin_term)
        manager.pods.on_change(self._pod_changed)
        self._nodes.on_change(self._node_changed)
        self._usage.on_reading(self._usage_read)

    def nodes_with_batch(self) -> list[str]:
        return self._with_batch.values()

    def reconcile(self, name: str) -> float | None:
        node, usage = self._nodes.get(name), self._usage.current()
        if usage is None:
            return None
        if node is None or not self._matters(node, usage):
            if self._notes.pop(name, None):
                self._reports.forget(name)
            return None
        config, now, on_node = self._manager.config, self._clock.now(), self._on_node[name]
        notes = self._notes.setdefault(name, _Notes(Meter(self._leading_since)))
        notes.keep_only({pod.metadata.uid for pod in on_node}, self._clock.monotonic())
        load = notes.meter.read(name, on_node, usage, notes.evicted, now)
        refusals = {uid: answer for uid, (_, _, answer) in notes.refused.items()}
        seen = NodeSnapshot(
            node, on_node, usage, load, node_state.read(node), int(now), notes.evicted, notes.blocked, refusals
        )
        decided = plan(seen, config.protection, observing=config.observing)
        notes.at_rest = decided.at_rest
        try:
            again = (self._observe if config.observing else self._enforce)(seen, decided, notes)
        except NotFound:
            return None  # The node has just been deleted.
        return _SOON if again else None

    def _enforce(self, seen: NodeSnapshot, decided: ProtectionPlan, notes: _Notes) -> bool:
        """Whether to look again soon."""
        wanted = {resize.member.uid for resize in decided.resizes}
        notes.refused = {uid: refusal for uid, refusal in notes.refused.items() if uid in wanted}
        settled = [self._resize(resize, decided.record, notes) for resize in decided.resizes]
        node = self._write(seen.node, decided.record)
        self._reports.node(node, seen.before, decided)
        if decided.record.closed and not seen.before.closed:
            return True  # The scheduler must learn that the node is closed before it learns of any room on it.
        for victim in decided.victims:
            if obstacle := self._against_evicting():
                self._reports.blocked(victim, obstacle)
                break
            if not self._evict(victim, notes):
                return True  # The others were chosen on the assumption that this one goes.
            written = node_state.read(node)
            evicted = with_eviction(written.evicted, victim, seen.now)
            node = self._write(node, msgspec.structs.replace(written, evicted=evicted))
        return not all(settled)

    def _observe(self, seen: NodeSnapshot, decided: ProtectionPlan, notes: _Notes) -> bool:
        # Cuts made while enforcing are handed back: nothing else would ever lift them.
        cut = set() if seen.before.observed else {held.uid for held in seen.before.pods}
        for member in decided.members:
            limits = {dial.key: dial.full for dial in member.dials if dial.current < dial.full}
            full = sum(dial.full for dial in member.dials)
            if (
                limits
                and member.uid in cut
                and not self._resize(Resize(member, limits, full, full), NodeState(), notes)
            ):
                return True
        self._reports.node(self._write(seen.node, decided.record), seen.before, decided)
        announced: dict[tuple[str, str], object] = {}
        for resize in decided.resizes:
            announced[key := (resize.member.uid, "resize")] = resize.total
            if notes.announced.get(key) != resize.total:
                self._reports.would_resize(resize, decided.record)
        for victim in decided.victims:
            announced[key := (victim.member.uid, "evict")] = victim.cause
            if notes.announced.get(key) != victim.cause:
                self._reports.would_evict(victim)
        notes.announced = announced
        return False

    def _resize(self, resize: Resize, decided: NodeState, notes: _Notes) -> bool:
        """False if the plan has to be made again."""
        pod, uid = resize.member.pod, resize.member.uid
        until, total, earlier = notes.refused.get(uid, (0.0, 0, ""))
        if total == resize.total and self._clock.monotonic() < until:
            return True
        patch = guarded(pod, batch_pod.resize_patch(resize.limits))
        try:
            written = self._api.patch(PODS, pod.name, patch, pod.namespace, subresource="resize", style="strategic")
        except (Conflict, NotFound):
            return False
        except ApiError as error:
            if not _is_refusal(error):
                raise
            notes.refused[uid] = self._next_try(), resize.total, str(error)
            self._reports.refused(resize, str(error))
            return bool(earlier)
        notes.refused.pop(uid, None)
        self._manager.pods.note(written)
        self._reports.resized(resize, decided)
        return not earlier

    def _evict(self, victim: Victim, notes: _Notes) -> bool:
        try:
            self._api.evict(victim.member.pod)
        except Unreachable:
            raise
        except ApiError as error:
            # Most often a disruption budget: 429, or 500 where several select the pod.
            if not isinstance(error, NotFound):
                self._reports.blocked(victim, str(error))
            notes.blocked[victim.member.uid] = self._next_try()
            return False
        with self._evictions_lock:
            self._evictions.append(self._clock.monotonic())
        notes.evicted.add(victim.member.uid)
        self._reports.evicted(victim)
        return True

    def _against_evicting(self) -> str:
        if not self._manager.pods.current:  # Pods that have left already may have freed enough.
            return "coloc's watch of pods is failing"
        with self._evictions_lock:
            while self._evictions and self._evictions[0] < self._clock.monotonic() - 60:
                self._evictions.popleft()
            spent = len(self._evictions) >= self._manager.config.protection.evictions_per_minute
        return "protection.evictionsPerMinute is used up" if spent else ""

    def _next_try(self) -> float:
        return self._clock.monotonic() + max(2.0, self._manager.config.usage.interval)

    def _write(self, node: Node, decided: NodeState) -> Node:
        # Not guarded: these keys have one writer, and closing a node must not wait for a cache to catch up.
        if patch := node_state.patch(node, decided):
            node = self._api.patch(NODES, node.name, patch, subresource="status")
            self._nodes.note(node)
        return node

    def _matters(self, node: Node, usage: Usage) -> bool:
        if node.name in self._with_batch or PRESSURE in node.annotations or PROTECTION in node.annotations:
            return True
        return LENDING in node.labels and self._is_hot(node, usage)

    def _is_hot(self, node: Node, usage: Usage) -> bool:
        sample = usage.of_node(node.name)
        return sample is not None and pressure.is_hot(node, sample, self._manager.config.protection)

    def _begin_term(self) -> None:
        self._notes.clear()
        self._leading_since = self._clock.now()

    def _usage_read(self) -> None:
        usage = self._usage.current() or Usage()
        for node in self._nodes.list():
            notes, hot = self._notes.get(node.name), self._is_hot(node, usage)
            if (hot or not notes.at_rest) if notes else self._matters(node, usage):
                self._queue.add(node.name, urgent=hot)

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        if old and new is None:
            self._queue.add(old.name)

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        if (pod := new or old) and (pod.spec.node_name in self._notes or _is_bound_batch(pod)):
            self._queue.add(pod.spec.node_name, _GATHER_SECONDS)


def _is_bound_batch(pod: Pod) -> bool:
    return bool(pod.spec.node_name) and not pod.finished and pods.is_batch(pod)


def _is_refusal(error: ApiError) -> bool:
    """About this pod, such as a quota, a LimitRange or a webhook's verdict, and not about the server."""
    return error.status in (400, 403, 422, 500)
