"""Protection's Events and metrics."""

from prometheus_client import Counter, Gauge

from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import Node
from coloc.kube.quantity import shown
from coloc.protection import victims
from coloc.protection.node_state import UNCUT, NodeState, Pressure
from coloc.protection.plan import ProtectionPlan, Resize
from coloc.protection.victims import Victim
from coloc_controller.runtime.manager import Manager


class ProtectionEvents:
    """Reports each step of protection as an Event and in the metrics."""

    def __init__(self, manager: Manager) -> None:
        self._events = manager.events
        registry = manager.registry
        self._pressure = Gauge(
            "coloc_node_pressure", "1 while a node is under pressure.", ("node", "resource"), registry=registry
        )
        self._throttled = Gauge(
            "coloc_throttled_pods", "Batch pods held below their CPU limit.", ("node",), registry=registry
        )
        self._resizes = Counter("coloc_resizes", "Resizes of batch pods.", ("result",), registry=registry)
        self._evictions = Counter(
            "coloc_protection_evictions", "Evictions of batch pods.", ("cause", "result"), registry=registry
        )
        # A series that begins at 1 shows no increase.
        for result in ("throttled", "restored", "refused", "observed"):
            self._resizes.labels(result)
        for cause in victims.CAUSES:
            for result in ("evicted", "blocked", "observed"):
                self._evictions.labels(cause, result)
        manager.leader.while_following(self._pressure.clear)
        manager.leader.while_following(self._throttled.clear)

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
            self._events.warning(
                NODES, node, "NoUsage", "Limits stay as they are, and no pod is evicted: no fresh usage"
            )
        if before.pressure and not state.pressure:
            self._events.normal(
                NODES, node, "BatchPressureEnded", "The pause has ended" if old.paused else "The node has stayed calm"
            )
        known = {(each.uid, each.trouble) for each in before.pods}
        uncut = {each.uid for each in state.pods if each.trouble == UNCUT and (each.uid, UNCUT) not in known}
        for member in plan.members:
            if member.invalid:
                self._events.warning(PODS, member.pod, "InvalidAnnotation", member.invalid)
            if member.obstacle and member.uid in uncut:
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
    limit = f"the CPU limit to {shown('cpu', resize.total)}"
    if resize.total < resize.full and state.pressure:
        waiting = state.pressure.waiting
        why = state.pressure.paused or (waiting if waiting and waiting.throttling else state.pressure.cpu)
        return f"{limit} of {shown('cpu', resize.full)}: {why}"
    return f"{limit}, as its annotation says"
