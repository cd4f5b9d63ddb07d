"""What someone who changes a workload should know before it is too late."""

from collections.abc import Callable, Iterable, Iterator

import msgspec

from coloc.admission import cautions
from coloc.admission.classify import ClassReason, PodClass, classify, left_out
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Pod
from coloc.kube.platforms import is_system_namespace
from coloc.names import FALLBACK
from coloc_plugin.commands.annotate import quota
from coloc_plugin.commands.annotate.change import Change, Options, name_of
from coloc_plugin.commands.annotate.edits import at, maps_at
from coloc_plugin.commands.annotate.workloads import (
    JOB_SPEC,
    WORKLOADS,
    job_spec_of,
    owned,
    pod_of,
    template_path,
)
from coloc_plugin.output import Caution, count

AUTOSCALERS: Kind[Json] = Kind("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers", dict)
_SCALED = ("deployment", "statefulset", "replicaset", "rollout")


def on_restarts(change: Change) -> Iterator[str]:
    spec = at(change.after, ("spec",))
    if change.type == "cronjob":
        yield "This applies to the Jobs that it creates from now on."
    elif change.type == "replicaset":
        yield "This applies to the pods that it creates from now on."
    elif change.type not in (*_SCALED, "daemonset") or spec.get("replicas") == 0:
        return
    elif spec.get("paused"):
        yield "Its pods restart when the rollout is resumed."
    elif at(spec, ("updateStrategy",)).get("type") == "OnDelete":
        yield "Its pods change only when they are deleted: its update strategy is OnDelete."
    elif change.type == "daemonset":
        yield "This restarts its pod on every node."
    else:
        yield f"This restarts its {count(spec.get('replicas', 1), 'pod')}."


def on_risks(
    change: Change,
    options: Options,
    is_batch: Callable[[str], bool],
    autoscalers: Callable[[str], Iterable[Json]],
    forecast: Callable[[Change, Pod], Iterable[str]] = lambda *_: (),
) -> Iterator[str]:
    """The callables are asked only when the answer matters. The first two take a namespace."""
    if change.type not in WORKLOADS or options.remove:
        return
    pod = owned(pod_of(at(change.after, template_path(change.type))), change.type)
    found = classify(pod, in_batch_namespace=False)
    if found.reason is ClassReason.NOT_OPTED_IN and not left_out(pod, ()) and is_batch(change.namespace):
        found = classify(pod, in_batch_namespace=True)
    if found.reason is ClassReason.FELL_BACK and options.given.keys() - quota.FLAGS:
        yield Caution(f"this has no effect on {change}: {FALLBACK} keeps a pod ordinary")
        return
    if found.pod_class is PodClass.SERVICE and found.reason not in (ClassReason.SYSTEM, ClassReason.UNSUPPORTED):
        if options.given.keys() & {"isolation", "requests", "limits", "max_wait"}:
            yield Caution(f"this has no effect on {change} until it opts in; add --class batch")
        if "preemptible" in options.given:
            yield from _on_evictions(change, pod)
        return
    if is_system_namespace(change.namespace):
        yield Caution(f"coloc never converts pods in {change.namespace}")
    if found.reason is ClassReason.UNSUPPORTED:
        yield Caution(f"the pods of {change} stay ordinary: {found.detail}")
    elif found.converts and not is_system_namespace(change.namespace):
        yield from forecast(change, pod)
    elif found.reason is ClassReason.BATCH_REQUEST and "max_wait" in options.given:
        yield Caution(f"--max-wait has no effect on {change}: it requests batch resources by itself")
    yield from _on_evictions(change, pod)
    if change.type not in _SCALED:
        return
    for autoscaler in autoscalers(change.namespace):
        if _scales_by_utilisation(autoscaler, change):
            yield Caution(
                f"hpa/{name_of(autoscaler)} scales {change} by utilisation, "
                "which cannot work on a batch pod's native request of 0; give it an AverageValue target"
            )


def _on_evictions(change: Change, pod: Pod) -> Iterator[str]:
    if change.type == "pod" and not pod.controller:
        yield Caution(f"{change} is a bare pod, so nothing replaces it if it is evicted; use a Job")
    if change.type in JOB_SPEC:
        yield from _on_retries(change)


def _on_retries(change: Change) -> Iterator[str]:
    try:
        spec = job_spec_of(change)
    except msgspec.ValidationError as error:  # As in a file with placeholders, which can still be annotated.
        yield Caution(f"cannot tell what an eviction does to {change}: {error}")
        return
    never = at(change.after, (*template_path(change.type), "spec")).get("restartPolicy") == "Never"
    cure = "add --pod-failure-policy" if never else "set restartPolicy: Never and add --pod-failure-policy"
    for caution in cautions.on_retries(spec):
        yield Caution(f"{change}: {caution}. If it may run twice, {cure}")


def _scales_by_utilisation(autoscaler: Json, change: Change) -> bool:
    spec = at(autoscaler, ("spec",))
    target = at(spec, ("scaleTargetRef",))
    if (str(target.get("kind")).lower(), target.get("name")) != (change.type, change.name):
        return False
    # With no metrics, as in autoscaling/v1, the target is CPU utilisation.
    return not spec.get("metrics") or any(
        at(metric, (source, "target")).get("type") == "Utilization"
        for metric in maps_at(spec, ("metrics",))
        for source in ("resource", "containerResource")
    )
