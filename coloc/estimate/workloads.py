"""A cluster's pods, grouped into workloads: those that run now, and those that Prometheus remembers."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from coloc.admission.classify import Service, ServiceIndex
from coloc.admission.policy import NamespacePolicy
from coloc.capacity.offer import Offers
from coloc.config import Config
from coloc.kube import jobs, pods, quantity
from coloc.kube.jobs import CRON_JOBS, CronJob, FullJob
from coloc.kube.launchers import LAUNCHERS, Launcher, launcher_of
from coloc.kube.objects import Key, Metadata, Node, Object, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH
from coloc.replay.history import Run
from coloc.usage.samples import Usage

_LASTING = ("ReplicaSet", "StatefulSet", "DaemonSet")
_BY_TRACE = {trace: launcher.type for launcher in LAUNCHERS.values() for trace in launcher.traces}
_SCHEDULED = re.compile(r"(.+)-\d{8}")  # A CronJob adds the minute since the epoch.
_NUMBERED = re.compile(r"(-([a-z]*\d[a-z\d]*|[b-df-hj-np-tv-xz]{5}))+$")  # Numbers, dates, hashes and generated names.


class Origin(NamedTuple):
    """A workload."""

    namespace: str
    type: str
    name: str

    def __str__(self) -> str:
        return f"{self.type}/{self.name}"

    @property
    def launcher(self) -> Launcher | None:
        return LAUNCHERS.get(self.type)

    @property
    def runs_to_an_end(self) -> bool:
        return self.type in ("job", "cronjob") or self.launcher is not None

    @property
    def is_series(self) -> bool:
        """Of Jobs whose names differ only in a number."""
        return self.name.endswith("*")

    def among(self, names: Collection[str]) -> set[str]:
        """Those that name it, as NAMESPACE, NAMESPACE/NAME or NAMESPACE/TYPE/NAME."""
        return {self.namespace, f"{self.namespace}/{self.name}", f"{self.namespace}/{self}"}.intersection(names)


@dataclass(frozen=True)
class Inventory:
    """One reading of a cluster, less what the user may not read."""

    now: float = 0
    config: Config = field(default_factory=Config)
    nodes: Sequence[tuple[Node, Offers]] = ()
    pods: Sequence[Pod] = ()  # The unfinished ones.
    ended: Sequence[Pod] = ()  # The finished ones of launchers, which have no template to go by.
    has_pods: bool = True  # If only those of one namespace.
    has_all_pods: bool = True
    manifests: Mapping[Key, bytes] = field(default_factory=dict)  # Of the pods that could be candidates, as JSON.
    usage: Usage = field(default_factory=Usage)
    jobs: Sequence[FullJob] = ()
    cron_jobs: Sequence[CronJob] = ()
    services: Sequence[Service] | None = ()
    policies: Mapping[str, NamespacePolicy] = field(default_factory=dict)
    included: Collection[str] = ()  # What the user would opt in too.
    runs: Sequence[Run] | None = None  # None without history.
    period: tuple[float, float] = (0, 0)  # When that starts and ends.

    @cached_property
    def service_index(self) -> ServiceIndex:
        return ServiceIndex(self.services or ())

    @cached_property
    def requests(self) -> dict[Key, Amounts]:
        return {pod.key: pods.requests(pod) for pod in self.pods}

    @cached_property
    def workloads(self) -> dict[Origin, list[Pod]]:
        found = defaultdict(list)
        for pod in self.pods:
            own = origin_of(pod)
            found[self.of_jobs.get(own, own)].append(pod)
        return dict(found)

    @cached_property
    def of_jobs(self) -> dict[Origin, Origin]:
        """The workload of each Job: its CronJob, or with history the Jobs that differ only in a number."""
        found = {}
        for run in self.runs or ():
            kind, name = run.owner
            if kind == "Job":
                own, cron = Origin(run.namespace, "job", name), _SCHEDULED.fullmatch(name)
                found[own] = Origin(run.namespace, "cronjob", cron[1]) if cron else own
        scheduled = {Origin(each.namespace, "cronjob", each.name) for each in self.cron_jobs}
        found = {own: parent if parent in scheduled else own for own, parent in found.items()}
        found |= {Origin(job.namespace, "job", job.name): _origin_of_job(job) for job in self.jobs}
        alone = [own for own, parent in found.items() if own == parent] if self.runs else []
        series = {own: own._replace(name=f"{_NUMBERED.sub('', own.name)}-*") for own in alone}
        sizes = Counter(series.values())
        return found | {own: family for own, family in series.items() if sizes[family] > 1}

    @cached_property
    def past(self) -> dict[Origin, list[Run]]:
        """Without the runs that were batch pods."""
        known = {pod.key: origin_of(pod) for pod in (*self.pods, *self.ended)}
        named = defaultdict(set)
        for origin in known.values():
            named[origin.namespace, origin.type].add(origin.name)
        found, began = defaultdict(list), {pod.key: pod.created.timestamp() for pod in self.pods}
        for run in self.runs or ():
            origin = known.get((run.namespace, run.name)) or _origin_of_run(run, named)
            if "coloc_dev_batch_cpu" not in run.requests:
                # A pod that still runs has done so all along, whatever gaps its series have.
                is_live = began.get((run.namespace, run.name), math.inf) <= run.end
                found[self.of_jobs.get(origin, origin)].append(run._replace(end=self.now) if is_live else run)
        return dict(found)

    def policy(self, namespace: str) -> NamespacePolicy:
        return self.policies.get(namespace) or NamespacePolicy(Object(Metadata(name=namespace)))


def origin_of(pod: Pod) -> Origin:
    """As far as the pod tells. It does not name its Job's CronJob."""
    owner = pod.controller
    if pods.HASH in pod.labels and (deployment := pods.deployment_of(pod)):
        return Origin(pod.namespace, "deployment", deployment)
    if owner and (owner.kind in _LASTING or jobs.owner(pod)):
        return Origin(pod.namespace, owner.kind.lower(), owner.name)
    if launcher := launcher_of(pod):
        name = next(filter(None, map(pod.labels.get, launcher.named_by)), "all")
        is_of_one_run = launcher.type == "argo-workflow"
        return Origin(pod.namespace, launcher.type, _NUMBERED.sub("", name) if is_of_one_run else name)
    if owner and not pod.mirror:
        # With its group, since other programs have a kind called Job too.
        group = owner.api_version.rpartition("/")[0]
        return Origin(pod.namespace, f"{owner.kind.lower()}.{group}".rstrip("."), owner.name)
    return Origin(pod.namespace, "pod", pod.name)


def _origin_of_job(job: FullJob) -> Origin:
    owner = job.controller
    if owner and (owner.api_version, owner.kind) == (CRON_JOBS.api_version, CRON_JOBS.kind):
        return Origin(job.namespace, "cronjob", owner.name)
    return Origin(job.namespace, "job", job.name)


def _origin_of_run(run: Run, named: Mapping[tuple[str, str], Collection[str]]) -> Origin:
    """`named` has the workloads of each namespace and type that still have pods."""
    kind, name = run.owner
    if kind == "ReplicaSet":
        return Origin(run.namespace, "deployment", name.rpartition("-")[0])
    if kind in ("Job", *_LASTING):
        return Origin(run.namespace, kind.lower(), name)
    if launcher := next(filter(None, map(_BY_TRACE.get, (kind, *run.containers))), None):
        names = named.get((run.namespace, launcher), ())
        return Origin(run.namespace, launcher, min(names) if len(names) == 1 else "all")
    return Origin(run.namespace, "pod", run.name)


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
    """Those that reserve most and use least. Cores and bytes are compared as shares of all that is reserved."""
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
