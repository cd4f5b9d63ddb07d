"""Pods as `explain` shows them: in JSON, those that wait for a node, and what evictions mean to their Job."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache, partial
from typing import TypeVar

from coloc.admission import warnings
from coloc.admission.policy import CAPPED, YIELDING, is_capped
from coloc.kube import jobs, pods
from coloc.kube.jobs import JOBS, Job
from coloc.kube.kinds import EVENTS, PODS
from coloc.kube.objects import Event, Json, Pod, timestamp
from coloc.quota import api
from coloc.quota.pods import is_preemptible
from coloc_plugin.cluster import FEW, UNNAMED
from coloc_plugin.output import Block, Problem, Section, Table, age, and_more, count, first_few, sentence
from coloc_plugin.session import Session

E = TypeVar("E", bound=Event)

_WAITING_ROWS = 10
_EVICTION_ROWS = 20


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
        "owner": {"kind": owner.kind, "name": owner.name} if owner else None,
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


def waiting_section(session: Session, namespaces: Collection[str], *, qualified: bool) -> Section:
    """The pods that have no node yet, by priority and then age. `qualified` puts its namespace before each name."""
    listed, hidden = _unplaced(session, namespaces)
    if hidden:
        session.lacks(f"the permission to list pods in {first_few(hidden)}")
    waiting = [pod for pod in listed if pod.namespace in namespaces and not pod.terminating]
    waiting.sort(key=lambda pod: (-pod.spec.priority, pod.created, pod.key))
    data = {"waitingPods": [brief(pod) for pod in waiting]}
    if not waiting:
        return Section([] if hidden else ["No pod waits."], data)
    rows = [
        (
            "/".join(pod.key) if qualified else pod.name,
            age(pod.created, session.clock.now()),
            ", ".join(f"gate {gate.name}" for gate in pod.spec.scheduling_gates) or "a node",
            ",".join(f"{name}={api.humanize(name, need)}" for name, need in sorted(pods.requests(pod).items()) if need),
        )
        for pod in waiting[:_WAITING_ROWS]
    ]
    table = Table(("WAITING POD", "AGE", "WAITS FOR", "REQUESTS"), rows)
    why = f"To learn why: kubectl coloc explain -n {waiting[0].namespace} pod/{waiting[0].name}"
    return Section([table, *and_more(len(waiting), _WAITING_ROWS, "pod", "-o json"), why], data)


def _unplaced(session: Session, namespaces: Collection[str]) -> tuple[list[Pod], list[str]]:
    """With the namespaces whose pods the user may not list."""
    list_in = partial(session.cluster.try_list, PODS, fields="spec.nodeName=,status.phase=Pending", permission=UNNAMED)
    if len(namespaces) > FEW and (everywhere := list_in("")) is not None:
        return everywhere, []
    found = {namespace: list_in(namespace) for namespace in sorted(namespaces)}
    hidden = [namespace for namespace, listed in found.items() if listed is None]
    return [pod for listed in found.values() for pod in listed or ()], hidden


def runs_once(session: Session) -> Callable[[Pod], bool]:
    """Tells whether a pod may have started, in a Job that must not simply run again. It lists a namespace once."""

    @cache
    def run_once_in(namespace: str) -> set[str]:
        found = session.cluster.try_list(JOBS, namespace)
        return {job.metadata.uid for job in found or () if job.spec.run_once}

    def tell(pod: Pod) -> bool:
        owner = jobs.owner(pod) if pod.spec.node_name else None
        return owner is not None and owner.metadata.uid in run_once_in(owner.namespace)

    return tell


def retries_section(session: Session, pod: Pod) -> Section:
    owner = jobs.owner(pod)
    if owner is None or pod.finished or not _may_be_evicted(pod):
        return Section()
    job = session.cluster.try_find(JOBS, owner.name, pod.namespace)
    found = warnings.on_retries(job.spec) if job else ()
    return Section([Problem(f"It belongs to job/{owner.name}. {sentence(caution)}") for caution in found])


def job_section(session: Session, name: str, its_pods: Sequence[Pod]) -> Section:
    job = session.cluster.get(JOBS, name, session.namespace)
    evictions = _evictions(session, job)
    data = {
        "runOnce": bool(job.spec.run_once),
        "evictions": [{"time": timestamp(each.time.timestamp()), "message": each.message} for each in evictions],
    }
    if not (evictions or any(map(_may_be_evicted, its_pods))):
        return Section(data={"job": data})
    lines: list[Block] = [Problem(sentence(caution)) for caution in warnings.on_retries(job.spec)]
    if not lines:
        lines.append("An eviction does not count against its backoffLimit, unless its pods keep using too much memory.")
    if evictions:
        lines.append(f"coloc evicted {count(len(evictions), 'pod')}, by the Events that the cluster still keeps:")
        rows = [(age(each.time, session.clock.now()), each.message) for each in evictions[-_EVICTION_ROWS:]]
        lines.append(Table(("AGO", "EVICTION"), rows))
    if len(evictions) > _EVICTION_ROWS:
        lines.append(f"and {len(evictions) - _EVICTION_ROWS:,} earlier; -o json shows them")
    return Section(lines, {"job": data})


def in_order(events: Iterable[E]) -> list[E]:
    """The oldest first. An Event's time may have only whole seconds."""
    return sorted(events, key=lambda event: (event.time, int(event.metadata.resource_version)))


def _may_be_evicted(pod: Pod) -> bool:
    return pods.is_batch(pod) or is_preemptible(pod)


def _evictions(session: Session, job: Job) -> list[Event]:
    fields = f"involvedObject.uid={job.metadata.uid},reason={jobs.EVICTED}"  # An earlier Job may have had its name.
    return in_order(session.cluster.try_list(EVENTS, job.namespace, fields=fields) or ())
