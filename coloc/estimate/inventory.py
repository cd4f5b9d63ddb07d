"""What an estimate is made from."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from coloc.admission.classify import Service, ServiceIndex
from coloc.admission.policy import NamespacePolicy
from coloc.capacity.offer import Offers
from coloc.config import Config
from coloc.kube import jobs, kinds, pods, quantity
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Key, Metadata, Node, Object, Pod, WithConditions
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, CLASS
from coloc.usage.samples import Usage

# Which workload a pod belongs to, and whether that is a kind of work that can be run again.


_LASTING = ("ReplicaSet", "StatefulSet", "DaemonSet")


@dataclass(frozen=True, slots=True)
class Launcher:
    """A program that creates pods from a template of its own, which `annotate` cannot edit."""

    type: str
    title: str
    marks: tuple[str, ...]  # Labels or annotations, as KEY or KEY=VALUE. Any one tells its pods.
    named_by: tuple[str, ...]  # Labels, of which the first that a pod has names its workload.
    recipe: str
    replaces_pods: bool = False  # Whether an evicted pod's work is done again without further settings.


LAUNCHERS = (
    Launcher(
        "spark",
        "Spark executors",
        ("spark-role=executor",),
        ("sparkoperator.k8s.io/app-name", "spark-app-name", "spark-app-selector"),
        f"pass spark-submit --conf spark.kubernetes.executor.label.{CLASS}=batch",
        replaces_pods=True,
    ),
    Launcher(
        "actions-runner",
        "GitHub Actions runners",
        ("actions-ephemeral-runner", "runner-deployment-name"),
        ("actions.github.com/scale-set-name", "runner-deployment-name"),
        f"add {CLASS}: batch to the runners' template.metadata.labels",
    ),
    Launcher(
        "gitlab-runner",
        "GitLab CI jobs",
        ("job.runner.gitlab.com/pod", "job.runner.gitlab.com/id"),
        (),
        f'add "{CLASS}" = "batch" to [runners.kubernetes.pod_labels]',
    ),
    Launcher(
        "jenkins",
        "Jenkins agents",
        ("jenkins/label", "jenkins=slave", "jenkins=agent"),
        (),
        f"add {CLASS}: batch to the labels of the agents' pod template",
    ),
    Launcher(
        "tekton",
        "Tekton tasks",
        ("tekton.dev/taskRun",),
        ("tekton.dev/pipeline", "tekton.dev/task"),
        f"add {CLASS}: batch to the labels of the PipelineRun or TaskRun",
    ),
    Launcher(
        "argo-workflow",
        "Argo Workflows steps",
        ("workflows.argoproj.io/workflow",),
        ("workflows.argoproj.io/workflow",),
        f"add {CLASS}: batch to the workflow's spec.podMetadata.labels",
    ),
)
_MARKS = [(*mark.partition("=")[::2], launcher) for launcher in LAUNCHERS for mark in launcher.marks]
_BY_TYPE = {launcher.type: launcher for launcher in LAUNCHERS}


class Origin(NamedTuple):
    """A workload, by its namespace, type and name."""

    namespace: str
    type: str
    name: str

    def __str__(self) -> str:
        return f"{self.type}/{self.name}"

    @property
    def launcher(self) -> Launcher | None:
        return _BY_TYPE.get(self.type)


def origin(pod: Pod) -> Origin:
    """As far as the pod tells. It does not name its Job's CronJob."""
    owner = pod.controller
    if owner and owner.kind == "ReplicaSet" and (suffix := pod.labels.get("pod-template-hash")):
        return Origin(pod.namespace, "deployment", owner.name.removesuffix(f"-{suffix}"))
    if owner and (owner.kind in _LASTING or jobs.owner(pod)):
        return Origin(pod.namespace, owner.kind.lower(), owner.name)
    for key, wanted, launcher in _MARKS:
        value = pod.labels.get(key, pod.annotations.get(key))
        if value is not None and wanted in ("", value):
            name = next(filter(None, map(pod.labels.get, launcher.named_by)), "all")
            return Origin(pod.namespace, launcher.type, name)
    if owner and not pod.mirror:
        # With its group, since other programs have a kind called Job too.
        group = owner.api_version.rpartition("/")[0]
        return Origin(pod.namespace, f"{owner.kind.lower()}.{group}".rstrip("."), owner.name)
    return Origin(pod.namespace, "pod", pod.name)


def runs_to_an_end(found: Origin) -> bool:
    return found.type in ("job", "cronjob") or found.launcher is not None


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


# The workloads that reserve most and use least.


@dataclass(frozen=True, slots=True)
class WorkloadUse:
    """What one workload's ordinary pods request and use. A pod with no sample counts for neither."""

    origin: Origin
    pods: int
    reserved: Amounts
    used: Amounts

    @property
    def idle(self) -> Amounts:
        return quantity.excess(self.reserved, self.used)


def most_idle(inventory: Inventory) -> list[WorkloadUse]:
    """Cores and bytes are compared as shares of all that is reserved."""
    found = []
    for origin, members in inventory.workloads.items():
        reserved, used, sampled = dict.fromkeys(BATCH, 0), dict.fromkeys(BATCH, 0), 0
        for pod in members:
            if (sample := inventory.usage.of_pod(pod)) and not pods.is_batch(pod):
                sampled += 1
                for resource in BATCH:
                    reserved[resource] += inventory.requests[pod.key].get(resource, 0)
                    used[resource] += sample.of(resource)
        found.append(WorkloadUse(origin, sampled, reserved, used))
    whole = quantity.summed(each.reserved for each in found)

    def rank(each: WorkloadUse) -> tuple[float, Origin]:
        return -sum(value / whole[resource] for resource, value in each.idle.items()), each.origin

    return sorted((each for each in found if each.idle), key=rank)
