"""What someone who changes a workload should know before it is too late. A Caution is printed before the write."""

from collections.abc import Iterator, Sequence
from functools import cache

import msgspec

from coloc.admission import warnings
from coloc.admission.classify import ClassReason, PodClass, classify, left_out
from coloc.errors import BadInput
from coloc.kube.jobs import JobSpec
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Pod
from coloc.names import FALLBACK
from coloc_plugin.commands.annotate.change import (
    JOB_SPEC,
    SCALED,
    WORKLOADS,
    Change,
    Source,
    Target,
    as_served,
    at,
    maps_at,
    name_of,
)
from coloc_plugin.output import Caution, count

_QUOTA_FLAGS = ("gang", "preemptible")  # An ElasticQuota reads these of batch and ordinary pods alike.


class Adviser:
    def __init__(self, source: Source, changes: Sequence[Change]) -> None:
        self._source = source
        self._autoscalers = cache(source.autoscalers)
        edited = (change.after for change in reversed(changes))
        self._edited_namespaces = {each.name: each.manifest for each in edited if each.type == "namespace"}

    def notes(self, change: Change) -> Iterator[str]:
        is_live = self._source.session is not None
        if change.after.type not in WORKLOADS or change.after.is_patch:
            return
        if is_live:
            if not change.is_needed:
                return
            yield from _on_restarts(change.after)
        if change.options.remove:
            return
        try:
            yield from self._on_quota(change)
            yield from self._on_class(change)
        except (BadInput, msgspec.ValidationError) as error:
            if is_live:
                raise
            # A file may have placeholders, and can still be annotated.
            yield Caution(f"cannot tell what becomes of the pods of {change}: {error}")

    def _on_quota(self, change: Change) -> Iterator[str]:
        given = [f"--{name}" for name in _QUOTA_FLAGS if change.options.has(name)]
        if not given:
            return
        if change.options.has("gang"):
            yield "The size does not follow parallelism or completions: run --gang again when you change them."
        flags_have = " and ".join(given) + (" has" if len(given) == 1 else " have")
        namespace = change.after.namespace
        has_quota = self._source.has_quota(namespace)
        if has_quota is None:
            yield f"{flags_have} an effect only in a namespace that has an ElasticQuota."
        elif not has_quota:
            yield Caution(
                f"{flags_have} no effect on {change} until namespace {namespace} has an ElasticQuota; "
                "see kubectl coloc quota set --help"
            )

    def _on_class(self, change: Change) -> Iterator[str]:
        workload, options = change.after, change.options
        pod, namespace = workload.pod(), workload.namespace
        found = classify(pod, in_batch_namespace=False)
        if found.reason is ClassReason.NOT_OPTED_IN and not left_out(pod, ()) and self._source.is_batch(namespace):
            found = classify(pod, in_batch_namespace=True)
        if found.reason is ClassReason.FELL_BACK and options.besides(_QUOTA_FLAGS):
            yield Caution(f"this has no effect on {workload}: {FALLBACK} keeps a pod ordinary")
            return
        if found.pod_class is PodClass.SERVICE and found.reason not in (ClassReason.SYSTEM, ClassReason.UNSUPPORTED):
            if options.has("isolation", "requests", "limits", "max_wait"):
                yield Caution(f"this has no effect on {workload} until it opts in; add --class batch")
            if options.has("preemptible"):
                yield from _on_evictions(workload, pod)
            return
        if is_system_namespace(namespace):
            yield Caution(f"coloc never converts pods in {namespace}")
        if found.reason is ClassReason.UNSUPPORTED:
            yield Caution(f"the pods of {workload} stay ordinary: {found.detail}")
        elif found.converts and not is_system_namespace(namespace):
            yield from self._source.forecast(change, pod, self._edited_namespaces.get(namespace))
        elif found.reason is ClassReason.BATCH_REQUEST and options.has("max_wait"):
            yield Caution(f"--max-wait has no effect on {workload}: it requests batch resources by itself")
        yield from _on_evictions(workload, pod)
        if workload.type in SCALED:
            yield from self._on_autoscalers(workload)

    def _on_autoscalers(self, workload: Target) -> Iterator[str]:
        for autoscaler in self._autoscalers(workload.namespace):
            if _scales_by_utilisation(autoscaler, workload):
                yield Caution(
                    f"hpa/{name_of(autoscaler)} scales {workload} by utilisation, "
                    "which cannot work on a batch pod's native request of 0; give it an AverageValue target"
                )


def _on_restarts(workload: Target) -> Iterator[str]:
    spec = at(workload.manifest, "spec")
    if workload.type == "cronjob":
        yield "This applies to the Jobs that it creates from now on."
    elif workload.type == "replicaset":
        yield "This applies to the pods that it creates from now on."
    elif workload.type not in (*SCALED, "daemonset") or spec.get("replicas") == 0:
        return
    elif spec.get("paused"):
        yield "Its pods restart when the rollout is resumed."
    elif at(spec, "updateStrategy").get("type") == "OnDelete":
        yield "Its pods change only when they are deleted: its update strategy is OnDelete."
    elif workload.type == "daemonset":
        yield "This restarts its pod on every node."
    else:
        yield f"This restarts its {count(spec.get('replicas', 1), 'pod')}."


def _on_evictions(workload: Target, pod: Pod) -> Iterator[str]:
    if workload.type == "pod" and not pod.controller:
        yield Caution(f"{workload} is a bare pod, so nothing replaces it if it is evicted; use a Job")
    if workload.type not in JOB_SPEC:
        return
    try:
        spec = msgspec.convert(as_served(at(workload.manifest, *JOB_SPEC[workload.type])), JobSpec, strict=False)
    except msgspec.ValidationError as error:  # As in a file with placeholders, which can still be annotated.
        yield Caution(f"cannot tell what an eviction does to {workload}: {error}")
        return
    never = workload.template("spec").get("restartPolicy") == "Never"
    cure = "add --pod-failure-policy" if never else "set restartPolicy: Never and add --pod-failure-policy"
    for caution in warnings.on_retries(spec):
        yield Caution(f"{workload}: {caution}. If it may run twice, {cure}")


def _scales_by_utilisation(autoscaler: Json, workload: Target) -> bool:
    spec = at(autoscaler, "spec")
    scaled = at(spec, "scaleTargetRef")
    if (str(scaled.get("kind")).lower(), scaled.get("name")) != (workload.type, workload.name):
        return False
    # With no metrics, as in autoscaling/v1, the target is CPU utilisation.
    return not spec.get("metrics") or any(
        at(metric, source, "target").get("type") == "Utilization"
        for metric in maps_at(spec, "metrics")
        for source in ("resource", "containerResource")
    )
