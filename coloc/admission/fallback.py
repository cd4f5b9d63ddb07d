"""How long work waits for idle capacity, before it runs as ordinary pods on capacity that is paid for."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from msgspec.structs import replace

from coloc.admission import resources
from coloc.admission.history import History
from coloc.admission.resources import Size
from coloc.config.sections import AdmissionConfig, MaxWait
from coloc.errors import BadInput
from coloc.kube import cron, pods, quantity
from coloc.kube.jobs import CRON_JOBS, CronJob, Job
from coloc.kube.objects import Container, Object, Pod, Requirements
from coloc.kube.quantity import Duration
from coloc.names import BATCH, FALLBACK, ISOLATION, MAX_WAIT, PRIORITY_CLASS

# Any other owner, such as a Spark driver or a workflow, takes a deleted pod for a failure.
_REPLACING_OWNERS = {
    ("batch/v1", "Job"),
    ("apps/v1", "ReplicaSet"),
    ("apps/v1", "StatefulSet"),
    ("v1", "ReplicationController"),
}

_EVERY = "@every "
_MOST_EVICTIONS = 2
# Nothing says how much of its deadline a Job needs for its work, so the wait gets little of it.
_SHARE_OF_DEADLINE = 0.05


class FallbackReason(StrEnum):
    """The values of the annotation `coloc.dev/fallback`."""

    NO_ROOM = "no-idle-capacity"
    UNKNOWN = "placement-unknown"
    WAITED = "waited-too-long"
    NEVER_FITS = "never-fits"
    EVICTED = "evicted"
    OUTGREW = "outgrew"
    RUNS_ONCE = "runs-once"
    MIGRATED = "migrated"


WHY: Mapping[str, str] = {
    FallbackReason.NO_ROOM: "no idle capacity that it can reach had room when it was created",
    FallbackReason.UNKNOWN: "coloc could not tell whether idle capacity had room",
    FallbackReason.WAITED: f"its work found no idle capacity within its {MAX_WAIT}",
    FallbackReason.NEVER_FITS: "no node that it can reach could ever lend enough for it",
    FallbackReason.EVICTED: "its work has been evicted as often as it can afford",
    FallbackReason.OUTGREW: "its work was evicted for using more than it had stated, which the kernel is to judge",
    FallbackReason.RUNS_ONCE: "an eviction would fail its Job",
    FallbackReason.MIGRATED: "a migration moved it, and it was ordinary before",
}


@dataclass(frozen=True, slots=True)
class Patience:
    """How long a pod's work waits, and for which reason it then falls back."""

    wait: MaxWait
    due: float
    reason: FallbackReason = FallbackReason.WAITED

    @property
    def shuns_idle(self) -> bool:
        """Whether it is to be ordinary even beside idle capacity."""
        return self.reason is not FallbackReason.WAITED


def patience(pod: Pod, past: History, wait: MaxWait, job: Job | None, cron_job: CronJob | None) -> Patience:
    """A Job has one wait for all of its pods. Any other work has one for a pod and all that replace it."""
    if wait.never:
        return Patience(wait, math.inf)
    started = job.status.start_time if job else None
    since = started.timestamp() if started else past.since or pod.created.timestamp()
    deadline = _deadline(job, cron_job, since)
    if job and job.spec.run_once:
        return Patience(MaxWait(0), since, FallbackReason.RUNS_ONCE)
    if past.outgrew:
        return Patience(MaxWait(0), since, FallbackReason.OUTGREW)
    if past.evictions >= (_MOST_EVICTIONS if deadline == math.inf else 1):
        return Patience(MaxWait(0), since, FallbackReason.EVICTED)
    wait = MaxWait(min(wait, deadline * _SHARE_OF_DEADLINE))
    return Patience(wait, since + wait)


def cron_job_name(job: Job | None) -> str:
    parent = job.controller if job else None
    return parent.name if parent and parent.kind == CRON_JOBS.kind else ""


def _deadline(job: Job | None, cron_job: CronJob | None, since: float) -> float:
    """In seconds. A CronJob's next run is one too, if that would end this one or be left out for it."""
    deadline = (job.spec.active_deadline_seconds if job else None) or math.inf
    if cron_job and cron_job.spec.concurrency_policy != "Allow":
        with suppress(BadInput, OverflowError):
            if cron_job.spec.schedule.startswith(_EVERY):
                return min(deadline, Duration.parse(cron_job.spec.schedule.removeprefix(_EVERY)))
            # From one start to the next, which holds in any time zone.
            first = cron.next_start(cron_job.spec.schedule, int(since) // 60)
            return min(deadline, cron.next_start(cron_job.spec.schedule, int(first) // 60) - first)
    return deadline


def max_wait(pod: Object, namespace: Object, config: AdmissionConfig) -> MaxWait:
    """The pod's own, or else its namespace's, or else the cluster's."""
    written = pod.annotations.get(MAX_WAIT, namespace.annotations.get(MAX_WAIT))
    try:
        return config.max_wait if written is None else MaxWait.parse(written)
    except BadInput as error:
        raise BadInput(f"{MAX_WAIT}: {error}") from None


def is_replaced(pod: Object) -> bool:
    """Whether its owner makes another when it is deleted, and thinks nothing of it."""
    owner = pod.controller
    return owner is not None and (owner.api_version, owner.kind) in _REPLACING_OWNERS


def decided_at_creation(pod: Object, wait: MaxWait) -> bool:
    return not (wait.never or (wait > 0 and is_replaced(pod)))


def may_fall_back(pod: Pod) -> bool:
    """Of an existing pod: one that the webhook converted, and that an ordinary one could replace."""
    return ISOLATION in pod.annotations and pods.is_batch(pod) and is_replaced(pod)


def fell_back(pod: Pod) -> bool:
    return FALLBACK in pod.annotations and not pods.is_batch(pod)


def as_ordinary(batch: Pod) -> Pod:
    """About as its owner would create it if the webhook left it alone. Raises BadInput if its annotation is broken."""
    sizes = {name: size for (_, name), size in resources.of_pod(batch).items()}
    pod = _resized(batch, lambda container: sizes[container.name])
    if pod.spec.priority_class_name == PRIORITY_CLASS:
        return replace(pod, spec=replace(pod.spec, priority_class_name=""))
    return pod


def as_batch(ordinary: Pod, config: AdmissionConfig) -> Pod:
    """About as the webhook would convert it."""

    def size(container: Container) -> Size:
        requests = config.default_requests.amounts | resources.asked(container).requests
        zeros = dict.fromkeys(BATCH, 0)
        return Size(zeros | {BATCH[resource]: value for resource, value in requests.items()}, zeros)

    return _resized(ordinary, size)


def _resized(pod: Pod, size_of: Callable[[Container], Size]) -> Pod:
    def side(old: Mapping[str, str], new: Mapping[str, int]) -> dict[str, str]:
        others = {name: text for name, text in old.items() if name not in (*BATCH, *BATCH.values())}
        return others | quantity.quantities(new)

    def resized(container: Container) -> Container:
        old, new = container.resources, size_of(container)
        requests, limits = side(old.requests, new.requests), side(old.limits, new.limits)
        return replace(container, resources=Requirements(requests, limits))

    containers = tuple(map(resized, pod.spec.containers))
    init_containers = tuple(map(resized, pod.spec.init_containers))
    return Pod(pod.metadata, replace(pod.spec, containers=containers, init_containers=init_containers))
