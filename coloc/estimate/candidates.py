"""The workloads that could opt in, and what the webhook would make of their pods."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise, takewhile

import msgspec
from cronsim import CronSim, CronSimError

from coloc.admission import classify, warnings
from coloc.admission.classify import ClassReason, PodClass, sign_of_service
from coloc.admission.convert import Conversion, convert
from coloc.errors import BadInput
from coloc.estimate.inventory import Inventory, JobOrCronJob, Origin, origin_of_job, runs_to_an_end
from coloc.kube import cron, pods, quantity, scheduling
from coloc.kube.jobs import JobSpec
from coloc.kube.nodes import is_system_namespace
from coloc.kube.nodeset import size_of
from coloc.kube.objects import Json, Pod
from coloc.kube.quantity import Amounts, Duration
from coloc.names import BATCH, CLASS

# For how much of the time a CronJob runs.


_DAY = 86400
_YEAR = 365
_START = datetime(2025, 1, 1)  # Any year will do, since only the gaps between runs matter.


def runs_at_once(cron_job: JobOrCronJob, jobs: Sequence[JobOrCronJob], now: float) -> float | None:
    """How many of its Jobs run, on average over time. None if nothing tells."""
    if cron_job.spec.get("suspend"):
        return 0
    length, between = _run_length(cron_job, jobs, now), gaps(cron_job.spec.get("schedule", ""))
    if length is None or not between:
        return None
    overlaps = cron_job.spec.get("concurrencyPolicy", "Allow") == "Allow"
    busy = sum(number * (length if overlaps else min(length, gap)) for gap, number in between.items())
    return busy / sum(number * gap for gap, number in between.items())


@lru_cache(maxsize=1024)
def gaps(schedule: str) -> Mapping[float, int]:
    """The seconds from one start to the next, with how often each occurs. Empty if it is unreadable or never due."""
    text = re.sub(r"^(CRON_)?TZ=\S+", "", schedule).strip()
    try:
        if text.startswith("@every "):
            return {max(60, Duration.parse(text.removeprefix("@every ").strip())): 1}
        minute, hour, *rest = cron.fields(text)
        # Apart, since going through every minute of a year would take seconds.
        times, days = _starts(f"{minute} {hour} * * *", 1), _starts(f"0 0 {' '.join(rest)}", _YEAR)
    except (CronSimError, BadInput, ValueError):
        return {}
    if not (times and days):
        return {}
    found = Counter(later - day - (times[-1] - times[0]) for day, later in pairwise([*days, days[0] + _YEAR * _DAY]))
    for time, later in pairwise(times):
        found[later - time] += len(days)
    return found


@lru_cache(maxsize=1024)
def _starts(expression: str, days: int) -> Sequence[float]:
    seconds = ((run - _START).total_seconds() for run in CronSim(expression, _START - timedelta(seconds=1)))
    return tuple(takewhile(lambda each: each < days * _DAY, seconds))


def _run_length(cron_job: JobOrCronJob, jobs: Sequence[JobOrCronJob], now: float) -> float | None:
    started = [(job.status.start_time, job) for job in jobs if job.status.start_time]
    lengths = [(end - start).total_seconds() for start, job in started if (end := job.status.completion_time)]
    if lengths:
        return statistics.median(lengths)
    scheduled, succeeded = cron_job.status.last_schedule_time, cron_job.status.last_successful_time
    if scheduled and succeeded and succeeded > scheduled:
        return (succeeded - scheduled).total_seconds()
    # A run that is still going takes at least this long.
    return max((max(0, now - start.timestamp()) for start, job in started if not job.ended), default=None)


_MOST_PODS = 100_000  # Of one Job. Its parallelism may be any number.
_JOB_OWNER = {"apiVersion": "batch/v1", "kind": "Job", "name": "", "controller": True}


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
    """A workload that runs to an end, serves no traffic, holds no state, and has not opted in."""

    origin: Origin
    shapes: Sequence[PodShape]
    share: float | None = 1  # Of the time, in which its pods run. None if nothing tells.
    owner: JobOrCronJob | None = None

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
            yield from warnings.on_retries(msgspec.convert(self.owner.job_spec, JobSpec))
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


def shortlist(inventory: Inventory) -> Shortlist:
    runs = defaultdict(list)
    for job in inventory.jobs:
        runs[origin_of_job(job)].append(job)
    owners = {origin: jobs[0] for origin, jobs in runs.items() if origin.type == "job" and not jobs[0].ended}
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
            candidates.append(BatchCandidate(origin, shapes, _share(inventory, origin, owner, runs, live), owner))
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
    return next(filter(None, (sign_of_service(each.pod, each.spec, inventory.service_index) for each in shapes)), "")


def _share(
    inventory: Inventory,
    origin: Origin,
    owner: JobOrCronJob | None,
    runs: dict[Origin, list[JobOrCronJob]],
    live: Sequence[Pod],
) -> float | None:
    if origin.type != "cronjob":
        return 1 if live else 0
    if owner is None or (at_once := runs_at_once(owner, runs[origin], inventory.now)) is None:
        return None
    return min(1, at_once * _parallelism(owner) / max(1, len(live), _parallelism(owner)))


def _parallelism(owner: JobOrCronJob) -> int:
    spec = owner.job_spec
    return int(min(spec.get("parallelism", 1), spec.get("completions", _MOST_PODS), _MOST_PODS))


def _template(owner: JobOrCronJob) -> Json:
    template = owner.job_spec["template"]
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
        manifest = msgspec.json.decode(msgspec.json.encode(template))
        for container in (*manifest["spec"]["containers"], *manifest["spec"].get("initContainers", ())):
            fields = container.setdefault("resources", {})  # The API server does this for a pod, not for a template.
            fields["requests"] = fields.get("limits", {}) | fields.get("requests", {})
        yield _shape(inventory, manifest, (), to_come)


def _shape(inventory: Inventory, manifest: Json, live: Sequence[Pod], count: int) -> PodShape:
    manifest["metadata"]["labels"] = manifest["metadata"].get("labels", {}) | {CLASS: PodClass.BATCH.value}
    pod, spec = msgspec.convert(manifest, Pod), msgspec.json.decode(msgspec.json.encode(manifest["spec"]))
    conversion = convert(manifest, inventory.policy(pod.namespace), inventory.config.admission)
    before, need = pods.requests(pod), size_of(msgspec.convert(manifest, Pod))
    frees = {resource: max(0, before.get(resource, 0) - need.get(resource, 0)) for resource in BATCH}
    return PodShape(pod, spec, conversion, need, frees, live, count)


# How each candidate can be opted in.


class OptIn(StrEnum):
    """Where the label goes."""

    WORKLOAD = "workload"
    NAMESPACE = "namespace"
    MANIFEST = "manifest"  # Of a Job that has started, for its next run.
    RECIPE = "recipe"  # In the settings of the program that creates the pods.
    NOWHERE = "nowhere"  # Its pods would stay ordinary.


def ways(inventory: Inventory, found: Shortlist, misfits: Collection[Origin] = ()) -> dict[Origin, OptIn]:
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
    if candidate.origin.type == "cronjob" or (owner and owner.spec.get("suspend") and not owner.status.start_time):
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
