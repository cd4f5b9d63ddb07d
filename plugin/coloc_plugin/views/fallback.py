"""When a waiting batch pod falls back, and why an ordinary pod did."""

import math
from collections.abc import Iterator

from coloc.admission import fallback, quotas
from coloc.admission.fallback import FallbackReason
from coloc.config.capacity import MaxWait
from coloc.errors import BadInput, quoted
from coloc.kube import pods
from coloc.kube.duration import Duration
from coloc.kube.kinds import NAMESPACES, RESOURCE_QUOTAS
from coloc.kube.objects import Object, Pod, timestamp
from coloc.names import FALLBACK, ISOLATION, MAX_WAIT
from coloc_plugin.output import Problem, Section
from coloc_plugin.session import Session

UNWEIGHABLE = "only the scheduler can weigh host ports, required pod affinity and resource claims"

_LAST_DATE = 253_402_300_799  # The end of the year 9999. A wait may be longer than any date.
_REASONS: dict[str, str] = {
    FallbackReason.NO_ROOM: "no idle capacity that it can reach had room when it was created",
    FallbackReason.UNKNOWN: "coloc could not tell whether idle capacity had room",
    FallbackReason.WAITED: f"it replaces a batch pod that found no idle capacity within its {MAX_WAIT}",
}


def section(session: Session, pod: Pod) -> Section:
    if fallback.fell_back(pod):
        return Section(data={"fallback": {"reason": pod.annotations[FALLBACK]}})
    waits = pods.is_batch(pod) and not (pod.spec.node_name or pod.finished or pod.terminating)
    return outlook(session, pod) if waits else Section()


def reason(pod: Pod) -> Iterator[str]:
    """Of a pod that fell back. That is what its author asked for, so it is no Problem."""
    written = pod.annotations[FALLBACK]
    yield f"It fell back to an ordinary pod: {_REASONS.get(written, f'its {FALLBACK} is {quoted(written)}')}."
    if written == FallbackReason.UNKNOWN:
        yield f"Either the controller's watches were behind, or it is that {UNWEIGHABLE}."
    yield "Quotas and autoscalers treat it like any other pod. Later pods try idle capacity again."


def outlook(session: Session, pod: Pod) -> Section:
    """Of a batch pod that has no node."""
    if ISOLATION not in pod.annotations:
        return _never("It never falls back: it requests batch resources by itself.")
    namespace: Object | None = Object()
    if MAX_WAIT not in pod.annotations:
        namespace = session.attempt("get its namespace", lambda: session.api.get(NAMESPACES, pod.namespace))
    if namespace is None:
        return Section([f"Whether it falls back depends on its namespace's {MAX_WAIT}."])
    if MAX_WAIT not in {*pod.annotations, *namespace.annotations} and session.config_is_hidden:
        return Section(["Whether it falls back depends on the cluster's default, admission.maxWait."])
    try:
        wait = fallback.max_wait(pod, namespace, session.config.admission)
    except BadInput as error:
        return _never(Problem(f"It cannot fall back: {error}."))
    if not fallback.may_fall_back(pod):
        return _never(*_not_replaced(pod, wait))
    if wait.never:
        return _never(*_waits_for_ever(pod))
    due, blocker = fallback.due(pod, wait), _blocker(session, pod)
    lines = [_countdown(wait, due - session.clock.now(), blocked=bool(blocker))]
    if blocker:
        lines.append(Problem(f"As things are, it cannot fall back: {blocker}."))
    return Section(lines, {"fallback": {"due": timestamp(min(due, _LAST_DATE)), "blockedBy": blocker}})


def _never(*lines: str) -> Section:
    return Section(lines, {"fallback": {"due": None, "blockedBy": ""}})


def _not_replaced(pod: Pod, wait: MaxWait) -> Iterator[str]:
    owner = pod.controller
    why = f"its {owner.kind} may not replace it" if owner else "nothing would replace a bare pod"
    yield f"It never falls back: {why}, so coloc decides only when it is created."
    if wait.never:
        yield f"For new pods, set {MAX_WAIT}: 0s on them or on their namespace."


def _waits_for_ever(pod: Pod) -> Iterator[str]:
    if MAX_WAIT in pod.annotations:
        yield f"It never falls back: its own {MAX_WAIT} is never."
        yield "Its template says so, or else requests batch resources by itself."
        return
    yield "It never falls back: it waits for idle capacity however long that takes."
    yield f"To limit that: kubectl coloc annotate -n {pod.namespace} pod/{pod.name} --max-wait 10m"
    yield "For later pods too, annotate its workload or its namespace."


def _countdown(wait: MaxWait, left: float, blocked: bool) -> str:
    if left <= 0:
        return f"It has waited its {wait}" + ("." if blocked else ", so an ordinary pod is about to replace it.")
    return f"It is to fall back in {Duration(math.ceil(left))}, when it has waited {wait}: an ordinary pod replaces it."


def _blocker(session: Session, pod: Pod) -> str:
    if session.controller_is_idle:
        return f"the controller is {session.controller_state}"
    if pod.spec.scheduling_gates:
        return "it is behind a scheduling gate"
    if not pods.is_unschedulable(pod):
        return "the scheduler has not turned it down yet"
    found = session.attempt(
        f"list resourcequotas in {pod.namespace}", lambda: session.api.list(RESOURCE_QUOTAS, pod.namespace)
    )
    return quotas.against_fallback(found or (), pod, {})
