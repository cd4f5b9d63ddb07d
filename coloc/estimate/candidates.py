"""The workloads of a cluster: which reserve most and use least, and which could opt in as batch.

Pods are grouped by their origin. A candidate runs to an end, serves no traffic, holds no state and has not opted in.
Its pods go through the webhook's own conversion, which tells what they would need and free. `saving` then places them.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

import msgspec

from coloc.admission import classify, warnings
from coloc.admission.classify import ClassReason, PodClass, Service, ServiceIndex, sign_of_service
from coloc.admission.convert import Conversion, convert
from coloc.admission.policy import NamespacePolicy
from coloc.capacity.offer import Offers
from coloc.config import Config
from coloc.estimate.cron import runs_at_once
from coloc.kube import jobs, pods, quantity, scheduling
from coloc.kube.jobs import CRON_JOBS, CronJob, FullJob
from coloc.kube.launchers import LAUNCHERS, Launcher, launcher_of
from coloc.kube.nodes import is_system_namespace
from coloc.kube.nodeset import size_of
from coloc.kube.objects import Json, Key, Metadata, Node, Object, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, CLASS
from coloc.usage.samples import Usage

_LASTING = ("ReplicaSet", "StatefulSet", "DaemonSet")
_MOST_PODS = 100_000  # Of one Job. Its parallelism may be any number.
_JOB_OWNER = {"apiVersion": "batch/v1", "kind": "Job", "name": "", "controller": True}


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
    jobs: Sequence[FullJob] = ()
    cron_jobs: Sequence[CronJob] = ()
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
        parents = {Origin(job.namespace, "job", job.name): _origin_of_job(job) for job in self.jobs}
        found = defaultdict(list)
        for pod in self.pods:
            own = origin_of(pod)
            found[parents.get(own, own)].append(pod)
        return dict(found)

    def policy(self, namespace: str) -> NamespacePolicy:
        return self.policies.get(namespace) or NamespacePolicy(Object(Metadata(name=namespace)))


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


@dataclass(frozen=True, slots=True)
class PodShape:
    """Those pods of a workload that have one size and can use the same nodes."""

    pod: Pod  # One of them, opted in.
    spec: Json  # Its whole spec, before conversion.
    conversion: Conversion
    need: Amounts  # Of a node, as a batch pod.
    frees: Amounts  # The native CPU and memory that each would no longer request.
    live: Sequence[Pod]
    count: int  # Of the live ones, or else of those that its next run adds.


@dataclass(frozen=True, slots=True)
class BatchCandidate:
    origin: Origin
    shapes: Sequence[PodShape]
    share: float | None = 1  # Of the time, in which its pods run. None if nothing tells.
    owner: FullJob | CronJob | None = None

    @property
    def pods(self) -> int:
        return sum(shape.count for shape in self.shapes)

    @property
    def waiting(self) -> int:
        return sum(not pod.spec.node_name for shape in self.shapes for pod in shape.live)

    @property
    def converts(self) -> bool:
        return any(shape.conversion.isolation for shape in self.shapes)

    @property
    def frees(self) -> Amounts:
        """While it runs. A pod that waits for a node has reserved nothing."""
        total = dict.fromkeys(BATCH, 0)
        for shape in self.shapes:
            holding = shape.count - sum(not pod.spec.node_name for pod in shape.live)
            quantity.add(total, {resource: value * holding for resource, value in shape.frees.items()})
        return total

    @property
    def cautions(self) -> Iterator[str]:
        """Besides the warnings of its conversions."""
        if self.owner:
            yield from warnings.on_retries(self.owner.job_spec)
            if manager := self.owner.controller:
                yield f"{manager.kind.lower()}/{manager.name} manages it, so the label belongs in that"
        elif (launcher := self.origin.launcher) and not launcher.replaces_pods:
            yield "an eviction fails the work in that pod, so give it retries"
        if any("persistentVolumeClaim" in volume for shape in self.shapes for volume in shape.spec.get("volumes", ())):
            yield "its volume may tie it to fewer nodes than were counted"


@dataclass(frozen=True, slots=True)
class Shortlist:
    """The candidates, those that free most first, and why other work that runs to an end is not among them."""

    candidates: Sequence[BatchCandidate]
    passed_over: dict[Origin, str]


class OptIn(StrEnum):
    """Where the label goes."""

    WORKLOAD = "workload"
    NAMESPACE = "namespace"
    MANIFEST = "manifest"  # Of a Job that has started, for its next run.
    RECIPE = "recipe"  # In the settings of the program that creates the pods.
    NOWHERE = "nowhere"  # Its pods would stay ordinary.


def origin_of(pod: Pod) -> Origin:
    """As far as the pod tells. It does not name its Job's CronJob."""
    owner = pod.controller
    if pods.HASH in pod.labels and (deployment := pods.deployment_of(pod)):
        return Origin(pod.namespace, "deployment", deployment)
    if owner and (owner.kind in _LASTING or jobs.owner(pod)):
        return Origin(pod.namespace, owner.kind.lower(), owner.name)
    if launcher := launcher_of(pod):
        name = next(filter(None, map(pod.labels.get, launcher.named_by)), "all")
        return Origin(pod.namespace, launcher.type, name)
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


def runs_to_an_end(found: Origin) -> bool:
    return found.type in ("job", "cronjob") or found.launcher is not None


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


def shortlist(inventory: Inventory) -> Shortlist:
    runs = defaultdict(list)
    for job in inventory.jobs:
        runs[_origin_of_job(job)].append(job)
    owners: dict[Origin, FullJob | CronJob] = {}
    owners |= {origin: job for origin, [job, *_] in runs.items() if origin.type == "job" and not job.ended}
    owners |= {Origin(each.namespace, "cronjob", each.name): each for each in inventory.cron_jobs}
    candidates, passed_over = [], {}
    for origin in sorted({*owners, *filter(runs_to_an_end, inventory.workloads)}):
        owner = owners.get(origin)
        live = [pod for pod in inventory.workloads.get(origin, ()) if not pod.terminating]
        template = _template(owner) if owner else None
        known = [*live, msgspec.convert(template, Pod)] if template else live
        if not known or is_system_namespace(origin.namespace) or any(_is_batch(inventory, pod) for pod in known):
            continue
        # A Job that is ending needs no more pods, but a CronJob's next run needs them all.
        to_come = _parallelism(owner) - len(live) if owner and (origin.type == "cronjob" or not live) else 0
        shapes = list(_shapes(inventory, live, template, to_come))
        if why := _objection(inventory, known, shapes):
            passed_over[origin] = why
        elif shapes:
            share = _share(origin, owner, runs[origin], len(live), inventory.now)
            candidates.append(BatchCandidate(origin, shapes, share, owner))
    candidates.sort(key=lambda each: (-each.frees["cpu"] * (each.share or 0), -each.frees["cpu"]))
    return Shortlist(candidates, passed_over)


def _is_batch(inventory: Inventory, pod: Pod) -> bool:
    opted_in = classify.is_batch_namespace(inventory.policy(pod.namespace).namespace)
    found = classify.classify(pod, opted_in, inventory.config.admission.exclude)
    return found.pod_class is PodClass.BATCH or found.reason is ClassReason.FELL_BACK


def _objection(inventory: Inventory, known: Sequence[Pod], shapes: Sequence[PodShape]) -> str:
    for pod in known:
        if CLASS in pod.labels and pod.labels[CLASS] != PodClass.BATCH:
            return "it has opted out"
        if what := classify.left_out(pod, inventory.config.admission.exclude):
            return f"its pod is {what}"
        if names := inventory.service_index.selecting(pod.namespace, pod.labels):
            return f"service/{names[0]} selects it"
    for shape in shapes:
        if sign := sign_of_service(shape.pod, shape.spec, inventory.service_index):
            return sign
    return ""


def _share(
    origin: Origin, owner: FullJob | CronJob | None, runs: Sequence[FullJob], live: int, now: float
) -> float | None:
    if origin.type != "cronjob":
        return 1 if live else 0
    if not isinstance(owner, CronJob) or (at_once := runs_at_once(owner, runs, now)) is None:
        return None
    return min(1, at_once * _parallelism(owner) / max(1, live, _parallelism(owner)))


def _parallelism(owner: FullJob | CronJob) -> int:
    spec = owner.job_spec
    return min(spec.parallelism, _MOST_PODS, _MOST_PODS if spec.completions is None else spec.completions)


def _template(owner: FullJob | CronJob) -> Json:
    template = owner.job_spec.template
    metadata = template.get("metadata", {}) | {"namespace": owner.namespace, "ownerReferences": [_JOB_OWNER]}
    return {"metadata": metadata, "spec": template["spec"]}


def _shapes(inventory: Inventory, live: Sequence[Pod], template: Json | None, to_come: int) -> Iterator[PodShape]:
    """A live pod is preferred to the template, since it has what LimitRanges and other webhooks add."""
    alike = defaultdict(list)
    for pod in live:
        alike[tuple(inventory.requests[pod.key].items()), scheduling.Constraints.of(pod.spec)].append(pod)
    for members in alike.values():
        manifest = msgspec.json.decode(inventory.manifests[members[0].key])
        if not (template and template["spec"].get("nodeName")):
            manifest["spec"].pop("nodeName", None)
        yield _shape(inventory, {key: manifest[key] for key in ("metadata", "spec")}, members, len(members))
    if template and to_come > 0:
        manifest = _copy(template)
        for container in (*manifest["spec"]["containers"], *manifest["spec"].get("initContainers", ())):
            fields = container.setdefault("resources", {})  # The API server does this for a pod, not for a template.
            fields["requests"] = fields.get("limits", {}) | fields.get("requests", {})
        yield _shape(inventory, manifest, (), to_come)


def _shape(inventory: Inventory, manifest: Json, live: Sequence[Pod], count: int) -> PodShape:
    manifest["metadata"]["labels"] = manifest["metadata"].get("labels", {}) | {CLASS: PodClass.BATCH.value}
    pod, spec = msgspec.convert(manifest, Pod), _copy(manifest["spec"])
    conversion = convert(manifest, inventory.policy(pod.namespace), inventory.config.admission)
    before, need = pods.requests(pod), size_of(msgspec.convert(manifest, Pod))
    frees = {resource: max(0, before.get(resource, 0) - need.get(resource, 0)) for resource in BATCH}
    return PodShape(pod, spec, conversion, need, frees, live, count)


def _copy(manifest: Json) -> Json:
    """Many times faster than deepcopy."""
    return msgspec.json.decode(msgspec.json.encode(manifest), type=Json)


def ways_to_opt_in(inventory: Inventory, found: Shortlist, misfits: Collection[Origin] = ()) -> dict[Origin, OptIn]:
    """A namespace's label must not also opt in one of the `misfits`, whose pods would then wait."""
    shared = _shared_namespaces(inventory, found.candidates) | {origin.namespace for origin in found.passed_over}
    stuck = Counter(origin.namespace for origin in misfits)

    def has_own_namespace(origin: Origin) -> bool:
        return origin.namespace not in shared and stuck[origin.namespace] == (origin in misfits)

    return {each.origin: _way(each, has_own_namespace(each.origin)) for each in found.candidates}


def _way(candidate: BatchCandidate, has_own_namespace: bool) -> OptIn:
    owner = candidate.owner
    if not candidate.converts:
        return OptIn.NOWHERE
    not_started = isinstance(owner, FullJob) and owner.spec.suspend and not owner.status.start_time
    if candidate.origin.type == "cronjob" or not_started:
        return OptIn.WORKLOAD
    pinned = any(shape.spec.get("nodeName") for shape in candidate.shapes)
    if has_own_namespace and not pinned:
        return OptIn.NAMESPACE
    return OptIn.RECIPE if candidate.origin.launcher else OptIn.MANIFEST


def _shared_namespaces(inventory: Inventory, candidates: Sequence[BatchCandidate]) -> set[str]:
    """Those whose label would, or might, also convert something that is no candidate."""
    origins = {each.origin for each in candidates}
    namespaces = {origin.namespace for origin in origins}
    if inventory.services is None:
        return namespaces
    shared = {"default"}  # Whatever names no namespace lands there.
    unexplained = {each.key for each in inventory.services if each.spec.selector}
    for origin, members in inventory.workloads.items():
        if origin in origins or origin.namespace not in namespaces:
            continue
        for pod in members:
            if CLASS in pod.labels or pods.is_batch(pod) or classify.left_out(pod, inventory.config.admission.exclude):
                selecting = inventory.service_index.selecting(pod.namespace, pod.labels)
                unexplained -= {(pod.namespace, name) for name in selecting}
            else:
                shared.add(origin.namespace)
                break
    # A Service with no pods now may be for something that is scaled to zero.
    return shared | {namespace for namespace, _ in unexplained}
