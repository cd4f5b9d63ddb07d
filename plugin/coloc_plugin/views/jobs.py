"""What evictions mean to a Job, and which of its pods coloc has evicted."""

from collections.abc import Callable, Sequence
from functools import cache

from coloc.admission import cautions
from coloc.kube import jobs, pods
from coloc.kube.jobs import JOBS, Job
from coloc.kube.kinds import EVENTS
from coloc.kube.objects import Event, Pod, timestamp
from coloc.quota.pod_info import is_preemptible
from coloc_plugin.output import Problem, Section, age, count, sentence, table
from coloc_plugin.session import Session

_ROWS = 20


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
    found = cautions.on_retries(job.spec) if job else ()
    return Section([Problem(f"It belongs to job/{owner.name}. {sentence(caution)}") for caution in found])


def section(session: Session, name: str, its_pods: Sequence[Pod]) -> Section:
    job = session.api.get(JOBS, name, session.namespace)
    evictions = _evictions(session, job)
    data = {
        "runOnce": bool(job.spec.run_once),
        "evictions": [{"time": timestamp(each.time.timestamp()), "message": each.message} for each in evictions],
    }
    if not (evictions or any(map(_may_be_evicted, its_pods))):
        return Section(data={"job": data})
    lines: list[str] = [Problem(sentence(caution)) for caution in cautions.on_retries(job.spec)]
    if not lines:
        lines.append("An eviction by coloc does not count against its backoffLimit.")
    if evictions:
        lines.append(f"coloc evicted {count(len(evictions), 'pod')}, by the Events that the cluster still keeps:")
        rows = [(age(each.time, session.clock.now()), each.message) for each in evictions[-_ROWS:]]
        lines += table(("AGO", "EVICTION"), rows)
    if len(evictions) > _ROWS:
        lines.append(f"and {len(evictions) - _ROWS:,} earlier; -o json shows them")
    return Section(lines, {"job": data})


def _may_be_evicted(pod: Pod) -> bool:
    return pods.is_batch(pod) or is_preemptible(pod)


def _evictions(session: Session, job: Job) -> list[Event]:
    fields = f"involvedObject.uid={job.metadata.uid},reason={jobs.EVICTED}"  # An earlier Job may have had its name.
    found = session.attempt(
        f"list events in {job.namespace}", lambda: session.api.list(EVENTS, job.namespace, fields=fields)
    )
    return sorted(found or (), key=lambda event: (event.time, int(event.metadata.resource_version)))
