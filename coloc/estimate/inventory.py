"""What an estimate is made from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from coloc.admission.policy import NamespacePolicy
from coloc.admission.serving import Service, ServiceIndex
from coloc.capacity.offer import Offers
from coloc.config import Config
from coloc.estimate.origins import Origin, origin
from coloc.kube import kinds, pods
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Key, Metadata, Node, Object, Pod, WithConditions
from coloc.kube.quantity import Amounts
from coloc.usage.samples import Usage


class _RunStatus(WithConditions, frozen=True):
    """The `status` of a Job or of a CronJob."""

    start_time: datetime | None = None
    completion_time: datetime | None = None
    last_schedule_time: datetime | None = None
    last_successful_time: datetime | None = None


class JobOrCronJob(Object, frozen=True):
    """A Job or a CronJob, with its whole spec."""

    spec: Json = {}
    status: _RunStatus = _RunStatus()

    @property
    def ended(self) -> bool:
        return self.status.holds("Complete") or self.status.holds("Failed")

    @property
    def job_spec(self) -> Json:
        spec: Json = self.spec.get("jobTemplate", {}).get("spec", self.spec)
        return spec


JOBS = kinds.JOBS.into(JobOrCronJob)
CRON_JOBS = Kind("batch/v1", "CronJob", "cronjobs", JobOrCronJob)


@dataclass(frozen=True)
class Inventory:
    """One reading of a cluster, less what the user may not read."""

    now: float = 0
    config: Config = field(default_factory=Config)
    nodes: Sequence[tuple[Node, Offers]] = ()
    pods: Sequence[Pod] = ()  # The unfinished ones.
    has_pods: bool = True  # If only those of one namespace.
    has_all_pods: bool = True
    manifests: Mapping[Key, bytes] = field(default_factory=dict)  # Of the pods of work that runs to an end, as JSON.
    usage: Usage = field(default_factory=Usage)
    jobs: Sequence[JobOrCronJob] = ()
    cron_jobs: Sequence[JobOrCronJob] = ()
    services: Sequence[Service] | None = ()
    policies: Mapping[str, NamespacePolicy] = field(default_factory=dict)

    @cached_property
    def service_index(self) -> ServiceIndex:
        return ServiceIndex(self.services or ())

    @cached_property
    def requests(self) -> dict[Key, Amounts]:
        return {pod.key: pods.requests(pod) for pod in self.pods}

    @cached_property
    def workloads(self) -> dict[Origin, list[Pod]]:
        parents = {Origin(job.namespace, "job", job.name): origin_of_job(job) for job in self.jobs}
        found = defaultdict(list)
        for pod in self.pods:
            own = origin(pod)
            found[parents.get(own, own)].append(pod)
        return dict(found)

    def policy(self, namespace: str) -> NamespacePolicy:
        return self.policies.get(namespace) or NamespacePolicy(Object(Metadata(name=namespace)))


def origin_of_job(job: JobOrCronJob) -> Origin:
    owner = job.controller
    if owner and (owner.api_version, owner.kind) == (CRON_JOBS.api_version, CRON_JOBS.kind):
        return Origin(job.namespace, "cronjob", owner.name)
    return Origin(job.namespace, "job", job.name)
