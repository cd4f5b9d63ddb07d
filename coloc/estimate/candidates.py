"""The workloads that could opt in as batch, and where their label would go.

A candidate runs to an end, can start again, serves no traffic, holds no state and has not opted in. Its pods go through
the webhook's own conversion, which tells what they would need and free. `saving` then places them.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import accumulate, chain
from typing import NamedTuple

import msgspec

from coloc.admission import classify, fallback
from coloc.admission.classify import ClassReason, PodClass, sign_of_service
from coloc.admission.convert import Conversion, convert
from coloc.errors import BadInput, quoted
from coloc.estimate.cron import runs_at_once
from coloc.estimate.workloads import Inventory, Origin, origin_of
from coloc.kube import pods, quantity
from coloc.kube.jobs import CronJob, FullJob
from coloc.kube.nodes import is_system_namespace
from coloc.kube.nodeset import size_of
from coloc.kube.objects import Json, Pod
from coloc.kube.quantity import Amounts
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, CLASS
from coloc.replay.history import Run

_MOST_PODS = 100_000  # Of one Job. Its parallelism may be any number.
_JOB_OWNER = {"apiVersion": "batch/v1", "kind": "Job", "name": "", "controller": True}
_HOOKS = {"helm.sh/hook": "Helm", "argocd.argoproj.io/hook": "Argo CD"}
_REPLICATED = ("deployment", "replicaset", "statefulset")
# As a pod names them, and as kube-state-metrics does. A network interface or /dev/fuse is no such device.
ACCELERATOR = re.compile(r"gpu|tpu|nvidia|neuron|gaudi|fpga|ascend")


class Stay(NamedTuple):
    """One pod's time on a node. Without history, that is all the time that there is."""

    node: str  # Empty for a pod that waits, or that the next run adds.
    start: float = -math.inf
    end: float = math.inf


@dataclass(frozen=True, slots=True)
class PodShape:
    """Those pods of a workload that have one size and can use the same nodes."""

    pod: Pod  # One of them, opted in.
    spec: Json  # Its whole spec, before conversion.
    conversion: Conversion
    constraints: Constraints
    need: Amounts  # Of a node, as a batch pod.
    requests: Amounts  # Of CPU and memory, as an ordinary pod.
    stays: Sequence[Stay]
    waiting: int = 0  # Of the live ones.

    @property
    def frees(self) -> Amounts:
        return {resource: max(0, size - self.need.get(resource, 0)) for resource, size in self.requests.items()}


@dataclass(frozen=True)
class BatchCandidate:
    origin: Origin
    shapes: Sequence[PodShape]
    share: float | None = None  # Of the time, in which its pods run. None if nothing tells.
    owner: FullJob | CronJob | None = None
    has_gone: bool = False  # Only Prometheus tells of it.

    @cached_property
    def pods(self) -> int:
        return _most_at_once([(stay, 1) for shape in self.shapes for stay in shape.stays])

    @cached_property
    def frees(self) -> Amounts:
        """At the most. A pod that waits for a node has reserved nothing."""
        return {
            r: _most_at_once([(stay, each.frees[r]) for each in self.shapes for stay in each.stays[each.waiting :]])
            for r in BATCH
        }

    @property
    def waiting(self) -> int:
        return sum(shape.waiting for shape in self.shapes)

    @cached_property
    def nodes(self) -> set[str]:
        """On which it runs, or has run."""
        return {stay.node for shape in self.shapes for stay in shape.stays} - {""}

    def has_volume(self, kind: str) -> bool:
        return any(kind in volume for shape in self.shapes for volume in shape.spec.get("volumes", ()))

    def patience(self, shape: PodShape) -> float:
        """For how long its pods would wait for idle capacity. With a deadline, that is too little to count on."""
        wait, owner = shape.conversion.max_wait, self.owner
        overlaps = not isinstance(owner, CronJob) or owner.spec.concurrency_policy == "Allow"
        is_due = not overlaps or (owner and owner.job_spec.active_deadline_seconds)
        return 0 if wait is None or is_due or fallback.decided_at_creation(shape.pod, wait) else min(wait, 86400)

    @property
    def cautions(self) -> Iterator[str]:
        yield from dict.fromkeys(line for shape in self.shapes for line in shape.conversion.warnings)
        if self.has_gone:
            yield "its pods have gone, so check that they serve nothing and may run twice"
        if self.owner and (manager := self.owner.controller):
            yield f"{manager.kind.lower()}/{manager.name} manages it, so the label belongs in that"
        elif (launcher := self.origin.launcher) and not launcher.replaces_pods:
            yield "an eviction fails the task in that pod, so give tasks retries"
        if self.has_volume("persistentVolumeClaim"):
            yield "its volume may tie it to fewer nodes than were counted"


def _most_at_once(sizes: Sequence[tuple[Stay, int]]) -> int:
    """An end is known only to a scrape, so a pod may seem to overlap the one that followed it."""
    ends = [(0.9 * end + 0.1 * start if end < math.inf else end, -size) for (_, start, end), size in sizes]
    changes = sorted([(stay.start, size) for stay, size in sizes] + ends)
    return max(accumulate((change for _, change in changes), initial=0))


@dataclass(frozen=True, slots=True)
class Shortlist:
    """The candidates, those that free most first, and why other work that runs to an end is not among them."""

    candidates: Sequence[BatchCandidate]
    passed_over: dict[Origin, str]


@dataclass(slots=True)
class _Evidence:
    """All that tells of one workload."""

    live: Sequence[Pod] = ()
    runs: Sequence[Run] = ()
    ended: list[Pod] = field(default_factory=list)
    jobs: list[FullJob] = field(default_factory=list)
    owner: FullJob | CronJob | None = None  # Of its next run.


def shortlist(inventory: Inventory) -> Shortlist:
    evidence = _evidence(inventory)
    if unknown := set(inventory.included).difference(*(each.among(inventory.included) for each in evidence)):
        raise BadInput(f"--include: {quoted(min(unknown))} names no namespace or workload with pods that you can see")
    candidates, passed_over = [], {}
    for origin, seen in sorted(evidence.items()):
        names = origin.among(inventory.included) - ({origin.namespace} if origin.type == "statefulset" else set())
        is_included = bool(names) and origin.type != "daemonset"
        if not (origin.runs_to_an_end or is_included) or is_system_namespace(origin.namespace):
            continue
        manifests = [msgspec.json.decode(inventory.manifests[pod.key]) for pod in (*seen.live, *seen.ended)]
        manifests += [_template(each) for each in filter(None, (seen.owner, *seen.jobs))]
        known = [(msgspec.convert(each, Pod), each) for each in manifests]
        shapes = list(_shapes(inventory, origin, seen, known))
        described = known or [(_with(shape.pod, labels={}), {"spec": shape.spec}) for shape in shapes]
        if not described or any(_is_batch(inventory, pod) for pod, _ in described):
            continue
        doubts = () if is_included else _doubts(inventory, seen, described)
        is_over = origin.type == "job" and not (seen.owner or seen.live or origin.is_series)
        if why := next(chain(_objections(inventory, seen, described), doubts), ""):
            passed_over[origin] = why
        elif shapes and not is_over:
            share = _share(inventory, origin, seen, shapes)
            candidates.append(BatchCandidate(origin, shapes, share, seen.owner, has_gone=not known))
    candidates.sort(key=lambda each: (-each.frees["cpu"] * (each.share or 0), not each.nodes, -each.frees["cpu"]))
    return Shortlist(candidates, passed_over)


def _evidence(inventory: Inventory) -> dict[Origin, _Evidence]:
    found: dict[Origin, _Evidence] = defaultdict(_Evidence)
    for origin, members in inventory.workloads.items():
        found[origin].live = [pod for pod in members if not pod.terminating]
    for origin, runs in inventory.past.items():
        found[origin].runs = runs
    for pod in inventory.ended:
        found[origin_of(pod)].ended.append(pod)
    for origin, seen in list(found.items()):  # The pods that have gone may have been like those of any sibling.
        unnamed = origin._replace(name="all")
        if origin.launcher and origin != unnamed and unnamed in inventory.past:
            found[unnamed].ended += [*seen.live, *seen.ended]
    for job in inventory.jobs:
        origin = inventory.of_jobs[Origin(job.namespace, "job", job.name)]
        found[origin].jobs.append(job)
        if origin.type == "job" and not job.ended:
            found[origin].owner = job
    for each in inventory.cron_jobs:
        found[Origin(each.namespace, "cronjob", each.name)].owner = each
    return found


def _is_batch(inventory: Inventory, pod: Pod) -> bool:
    opted_in = classify.is_batch_namespace(inventory.policy(pod.namespace).namespace)
    found = classify.classify(pod, opted_in, inventory.config.admission.exclude)
    return found.pod_class is PodClass.BATCH or found.reason is ClassReason.FELL_BACK


def _objections(inventory: Inventory, seen: _Evidence, known: Sequence[tuple[Pod, Json]]) -> Iterator[str]:
    """What would keep its pods ordinary, or their nodes in use."""
    for pod, _ in known:
        if CLASS in pod.labels and pod.labels[CLASS] != PodClass.BATCH:
            yield "it has opted out"
        # A StatefulSet gets this far only if the user has named it.
        if what := classify.left_out(_with(pod, owner_references=()), inventory.config.admission.exclude):
            yield f"its pod is {what}"
        if pod.spec.resource_claims:
            yield "its devices are its real cost"
    for requests in (*(pods.requests(pod) for pod, _ in known), *(run.requests for run in seen.runs)):
        if any(size and ACCELERATOR.search(name) for name, size in requests.items()):
            yield "its devices are its real cost"
    for each in filter(None, (seen.owner, *seen.jobs)):
        if setting := each.job_spec.run_once:
            yield f"it must not run twice ({setting})"


def _doubts(inventory: Inventory, seen: _Evidence, known: Sequence[tuple[Pod, Json]]) -> Iterator[str]:
    """What a user may overrule."""
    for pod, manifest in known:
        if sign := sign_of_service(pod, manifest["spec"], inventory.service_index):
            yield sign
    for each in (*seen.jobs, *seen.live):
        yield from (f"it is a hook, for which {tool} waits" for key, tool in _HOOKS.items() if key in each.annotations)
    classes = inventory.policy(known[0][0].namespace).priority_classes
    usual = max((each.value for each in classes if each.global_default), default=0)
    values = {pod.spec.priority_class_name: pod.spec.priority for pod, _ in known}
    values |= {each.name: each.value for each in classes}
    for name in sorted({pod.spec.priority_class_name for pod, _ in known} | {run.priority_class for run in seen.runs}):
        if name and values.get(name, 0) > max(0, usual):
            yield f"it has the high priority {quoted(name)}"


def _share(inventory: Inventory, origin: Origin, seen: _Evidence, shapes: Sequence[PodShape]) -> float | None:
    owner = seen.owner
    if isinstance(owner, CronJob) and owner.spec.suspend:
        return 0
    recurs = origin.is_series and seen.runs and max(run.start for run in seen.runs) > min(run.end for run in seen.runs)
    if origin.type == "job" and not recurs:
        return None
    if seen.runs:
        (start, end), stays = inventory.period, [stay for shape in shapes for stay in shape.stays]
        seconds = sum(max(0, min(stay.end, end) - max(stay.start, start)) for stay in stays)
        return seconds / (end - start) / max(1, _most_at_once([(stay, 1) for stay in stays]))
    if inventory.runs is not None:
        return None
    if not isinstance(owner, CronJob):
        return 1 if origin.type in _REPLICATED else None
    if (at_once := runs_at_once(owner, seen.jobs, inventory.now)) is None:
        return None
    return min(1, at_once * _parallelism(owner) / max(1, len(seen.live), _parallelism(owner)))


def _parallelism(owner: FullJob | CronJob) -> int:
    spec = owner.job_spec
    return min(spec.parallelism, _MOST_PODS, _MOST_PODS if spec.completions is None else spec.completions)


def _template(owner: FullJob | CronJob) -> Json:
    template = _copy(owner.job_spec.template)
    for container in (*template["spec"]["containers"], *template["spec"].get("initContainers", ())):
        fields = container.setdefault("resources", {})  # The API server does this for a pod, not for a template.
        fields["requests"] = fields.get("limits", {}) | fields.get("requests", {})
    metadata = template.get("metadata", {}) | {"namespace": owner.namespace, "ownerReferences": [_JOB_OWNER]}
    return {"metadata": metadata, "spec": template["spec"]}


def _shapes(
    inventory: Inventory, origin: Origin, seen: _Evidence, known: Sequence[tuple[Pod, Json]]
) -> Iterator[PodShape]:
    """A live pod is preferred to the template, since it has what LimitRanges and other webhooks add."""
    template = known[len(seen.live) + len(seen.ended)][1] if seen.owner else None
    if not (template and template["spec"].get("nodeName")):
        for _, manifest in known[: len(seen.live) + len(seen.ended)]:
            manifest["spec"].pop("nodeName", None)
    if seen.runs:
        # A pod that has gone is taken to have been like the most constrained one that is known.
        known = sorted(known, key=lambda each: -len(each[0].spec.node_selector) - len(each[0].spec.node_terms))
        first: dict[tuple[tuple[int, ...], Constraints | None], int] = {}
        by_name = {}
        for index, (pod, _) in enumerate(known):
            size = _native(pods.requests(pod))
            first.setdefault((size, None), index)
            by_name[pod.name, size] = first.setdefault((size, Constraints.of(pod.spec)), index)
        stays = defaultdict(list)
        for run in seen.runs:
            size = _native(run.requests)
            stays[size, by_name.get((run.name, size), first.get((size, None), -1))].append(
                Stay(run.node, run.start, run.end)
            )
        for (size, index), own in sorted(stays.items(), reverse=True):
            yield _shape(inventory, known[index][1] if index >= 0 else _rebuilt(origin, size, known), own)
        return
    alike = defaultdict(list)
    for pod, (_, manifest) in zip(seen.live, known, strict=False):
        alike[tuple(inventory.requests[pod.key].items()), Constraints.of(pod.spec)].append((pod, manifest))
    for members in alike.values():
        on = sorted(Stay(pod.spec.node_name) for pod, _ in members)
        yield _shape(inventory, members[0][1], on, waiting=on.count(Stay("")))
    # A Job that is ending needs no more pods, but a CronJob's next run needs them all.
    if seen.owner and template and (origin.type == "cronjob" or not seen.live):
        to_come = _parallelism(seen.owner) - len(seen.live)
        yield from [_shape(inventory, template, [Stay("")] * to_come)] if to_come > 0 else []


def _native(requests: Amounts) -> tuple[int, ...]:
    return tuple(requests.get(resource, 0) for resource in BATCH)


def _rebuilt(origin: Origin, size: Sequence[int], known: Sequence[tuple[Pod, Json]]) -> Json:
    """A pod that has gone, with all but its size from any that is known."""
    owners = [_JOB_OWNER] if origin.type in ("job", "cronjob") else []
    like = known[0][1] if known else {"metadata": {"namespace": origin.namespace, "ownerReferences": owners}}
    requests = quantity.quantities({resource: value for resource, value in zip(BATCH, size, strict=True) if value})
    main = {"name": "main", "resources": {"requests": requests}}
    return like | {"spec": like.get("spec", {}) | {"containers": [main], "initContainers": []}}


def _shape(inventory: Inventory, manifest: Json, stays: Sequence[Stay], waiting: int = 0) -> PodShape:
    spec, manifest = manifest["spec"], _copy({key: manifest[key] for key in ("metadata", "spec")})
    manifest["metadata"]["labels"] = manifest["metadata"].get("labels", {}) | {CLASS: PodClass.BATCH.value}
    pod = msgspec.convert(manifest, Pod)
    conversion = convert(manifest, inventory.policy(pod.namespace), inventory.config.admission)
    constraints, need = Constraints.of(pod.spec, node_name=pod.spec.node_name), size_of(msgspec.convert(manifest, Pod))
    requests = dict(zip(BATCH, _native(pods.requests(pod)), strict=True))
    return PodShape(pod, spec, conversion, constraints, need, requests, stays, waiting)


def _with(pod: Pod, **metadata: object) -> Pod:
    return msgspec.structs.replace(pod, metadata=msgspec.structs.replace(pod.metadata, **metadata))


def _copy(manifest: Json) -> Json:
    """Many times faster than deepcopy."""
    return msgspec.json.decode(msgspec.json.encode(manifest), type=Json)


class OptIn(StrEnum):
    """Where the label goes."""

    WORKLOAD = "workload"
    NAMESPACE = "namespace"
    MANIFEST = "manifest"  # Of a Job that has started, for its next run.
    RECIPE = "recipe"  # In the settings of the program that creates the pods.
    NOWHERE = "nowhere"  # Its pods would stay ordinary.


def ways_to_opt_in(inventory: Inventory, found: Shortlist, misfits: Collection[Origin] = ()) -> dict[Origin, OptIn]:
    """A namespace's label must not also opt in one of the `misfits`, whose pods would then wait."""
    shared = _shared_namespaces(inventory, found.candidates) | {origin.namespace for origin in found.passed_over}
    stuck = Counter(origin.namespace for origin in misfits)

    def has_own_namespace(origin: Origin) -> bool:
        return origin.namespace not in shared and stuck[origin.namespace] == (origin in misfits)

    return {each.origin: _way(each, has_own_namespace(each.origin)) for each in found.candidates}


def _way(candidate: BatchCandidate, has_own_namespace: bool) -> OptIn:
    owner, origin = candidate.owner, candidate.origin
    if not any(shape.conversion.isolation for shape in candidate.shapes):
        return OptIn.NOWHERE
    not_started = isinstance(owner, FullJob) and owner.spec.suspend and not owner.status.start_time
    if origin.type in ("cronjob", *_REPLICATED) or (not_started and not origin.is_series):
        return OptIn.WORKLOAD
    pinned = any(shape.spec.get("nodeName") for shape in candidate.shapes)
    if has_own_namespace and not pinned:
        return OptIn.NAMESPACE
    return OptIn.MANIFEST if origin.type == "job" and not origin.is_series else OptIn.RECIPE


def _shared_namespaces(inventory: Inventory, candidates: Sequence[BatchCandidate]) -> set[str]:
    """Those whose label would, or might, also convert something that is no candidate."""
    origins = {each.origin for each in candidates}
    namespaces = {origin.namespace for origin in origins}
    if inventory.services is None:
        return namespaces
    shared = {"default"}  # Whatever names no namespace lands there.
    shared |= {
        each.namespace
        for each in inventory.past.keys() - origins - inventory.workloads.keys()
        if not each.runs_to_an_end
    }
    unexplained = {each.key for each in inventory.services if each.spec.selector}
    for origin, members in inventory.workloads.items():
        for pod in members if origin.namespace in namespaces else ():
            is_apart = CLASS in pod.labels or pods.is_batch(pod) or origin in origins
            if is_apart or classify.left_out(pod, inventory.config.admission.exclude):
                unexplained -= {each.key for each in inventory.service_index.selecting(pod)}
            else:
                shared.add(origin.namespace)
                break
    # A Service with no pods now may be for something that is scaled to zero.
    return shared | {namespace for namespace, _ in unexplained}
