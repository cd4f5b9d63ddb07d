"""A pod as `explain` gives it in JSON."""

from coloc.admission.isolation import CAPPED, YIELDING, is_capped
from coloc.kube import gangs, pods
from coloc.kube.objects import Json, Pod, timestamp
from coloc.quota.pod_info import is_preemptible


def brief(pod: Pod) -> Json:
    """For an entry of a list."""
    return {
        "namespace": pod.namespace,
        "name": pod.name,
        "phase": pod.status.phase,
        "state": state(pod),
        "node": pod.spec.node_name or None,
        "gates": [gate.name for gate in pod.spec.scheduling_gates],
        "mode": mode(pod),
        "preemptible": is_preemptible(pod),
        "gang": gangs.gang_of(pod) or None,
        "priority": pod.spec.priority,
        "created": timestamp(pod.created.timestamp()),
        "requests": pods.requests(pod),
    }


def full(pod: Pod) -> Json:
    owner = pod.controller
    return brief(pod) | {
        "owner": owner and {"kind": owner.kind, "name": owner.name},
        "reason": pod.status.reason or None,
        "message": pod.status.message or pods.scheduler_message(pod) or None,
    }


def mode(pod: Pod) -> str:
    if not pods.is_batch(pod):
        return "ordinary"
    return CAPPED if is_capped(pod) else YIELDING


def state(pod: Pod) -> str:
    """Finer than the phase, which is Pending for a gated, an unplaced and a starting pod alike."""
    if pod.finished:
        return pod.status.phase.lower()
    if pod.terminating:
        return "terminating"
    if pod.spec.node_name:
        return "running" if pod.status.phase == "Running" else "starting"
    return "gated" if pod.spec.scheduling_gates else "unscheduled"
