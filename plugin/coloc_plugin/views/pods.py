"""A pod as `explain` gives it in JSON."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import cache, partial

from coloc.admission import warnings
from coloc.admission.policy import CAPPED, YIELDING, is_capped
from coloc.api import Forbidden
from coloc.kube import jobs, pods
from coloc.kube.jobs import JOBS, Job
from coloc.kube.kinds import EVENTS, PODS
from coloc.kube.objects import Event, Json, Pod, timestamp
from coloc.quota import api
from coloc.quota.pods import is_preemptible
from coloc_plugin.output import Problem, Section, age, count, first_few, sentence, table
from coloc_plugin.session import Session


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
        "gang": pods.gang_of(pod) or None,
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


# The pods of some namespaces that have no node yet.


_FEW_NAMESPACES = 10  # Up to here, a list for each is cheaper than one of all.
_ROWS = 10


def read(session: Session, namespaces: Collection[str]) -> tuple[list[Pod], bool]:
    """By priority and then age, and whether the user may see them all."""
    listed, hidden = _unplaced(session, namespaces)
    if hidden:
        session.lacks(f"the permission to list pods in {first_few(hidden)}")
    waiting = (pod for pod in listed if pod.namespace in namespaces and not pod.terminating)
    return sorted(waiting, key=lambda pod: (-pod.spec.priority, pod.created, pod.key)), not hidden


def section(session: Session, waiting: Sequence[Pod], complete: bool, *, qualified: bool) -> Section:
    """`qualified` puts its namespace before each name."""
    data = {"waitingPods": [brief(pod) for pod in waiting]}
    if not waiting:
        return Section(["No pod waits."] if complete else [], data)
    rows = [
        (
            "/".join(pod.key) if qualified else pod.name,
            age(pod.created, session.clock.now()),
            ", ".join(f"gate {gate.name}" for gate in pod.spec.scheduling_gates) or "a node",
            ",".join(f"{name}={api.humanize(name, need)}" for name, need in sorted(pods.requests(pod).items()) if need),
        )
        for pod in waiting[:_ROWS]
    ]
    lines = table(("WAITING POD", "AGE", "WAITS FOR", "REQUESTS"), rows)
    if len(waiting) > _ROWS:
        lines.append(f"and {count(len(waiting) - _ROWS, 'more pod')}; -o json shows them")
    lines.append(f"To learn why: kubectl coloc explain -n {waiting[0].namespace} pod/{waiting[0].name}")
    return Section(lines, data)


def _unplaced(session: Session, namespaces: Collection[str]) -> tuple[list[Pod], list[str]]:
    list_in = partial(session.api.list, PODS, fields="spec.nodeName=,status.phase=Pending")
    if len(namespaces) > _FEW_NAMESPACES:
        with suppress(Forbidden):
            return list_in(""), []
    found, hidden = [], []
    for namespace in sorted(namespaces):
        try:
            found += list_in(namespace)
        except Forbidden:
            hidden.append(namespace)
    return found, hidden


# What evictions mean to a Job, and which of its pods coloc has evicted.


_JOB_ROWS = 20


def runs_once(session: Session) -> Callable[[Pod], bool]:
    """Tells whether a pod may have started, in a Job that must not simply run again. It lists a namespace once."""

    @cache
    def run_once_in(namespace: str) -> set[str]:
        found = session.attempt(f"list jobs in {namespace}", lambda: session.api.list(JOBS, namespace))
        return {job.metadata.uid for job in found or () if job.spec.run_once}

    def tell(pod: Pod) -> bool:
        owner = jobs.owner(pod) if pod.spec.node_name else None
        return owner is not None and owner.metadata.uid in run_once_in(owner.namespace)

    return tell


def of_pod(session: Session, pod: Pod) -> Section:
    owner = jobs.owner(pod)
    if owner is None or pod.finished or not _may_be_evicted(pod):
        return Section()
    job = session.attempt(f"get jobs in {pod.namespace}", lambda: session.api.find(JOBS, owner.name, pod.namespace))
    found = warnings.on_retries(job.spec) if job else ()
    return Section([Problem(f"It belongs to job/{owner.name}. {sentence(caution)}") for caution in found])


def job_section(session: Session, name: str, its_pods: Sequence[Pod]) -> Section:
    job = session.api.get(JOBS, name, session.namespace)
    evictions = _evictions(session, job)
    data = {
        "runOnce": bool(job.spec.run_once),
        "evictions": [{"time": timestamp(each.time.timestamp()), "message": each.message} for each in evictions],
    }
    if not (evictions or any(map(_may_be_evicted, its_pods))):
        return Section(data={"job": data})
    lines: list[str] = [Problem(sentence(caution)) for caution in warnings.on_retries(job.spec)]
    if not lines:
        lines.append("An eviction by coloc does not count against its backoffLimit.")
    if evictions:
        lines.append(f"coloc evicted {count(len(evictions), 'pod')}, by the Events that the cluster still keeps:")
        rows = [(age(each.time, session.clock.now()), each.message) for each in evictions[-_JOB_ROWS:]]
        lines += table(("AGO", "EVICTION"), rows)
    if len(evictions) > _JOB_ROWS:
        lines.append(f"and {len(evictions) - _JOB_ROWS:,} earlier; -o json shows them")
    return Section(lines, {"job": data})


def _may_be_evicted(pod: Pod) -> bool:
    return pods.is_batch(pod) or is_preemptible(pod)


def _evictions(session: Session, job: Job) -> list[Event]:
    fields = f"involvedObject.uid={job.metadata.uid},reason={jobs.EVICTED}"  # An earlier Job may have had its name.
    found = session.attempt(
        f"list events in {job.namespace}", lambda: session.api.list(EVENTS, job.namespace, fields=fields)
    )
    return sorted(found or (), key=lambda event: (event.time, int(event.metadata.resource_version)))
