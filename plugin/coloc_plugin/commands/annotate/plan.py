"""What `annotate` would change on one object, worked out on a copy of its manifest."""

from collections.abc import Callable, Container, Iterable, Iterator

import msgspec

from coloc.admission import warnings
from coloc.admission.classify import ClassReason, PodClass, classify, left_out
from coloc.capacity.offer import parse_threshold
from coloc.errors import BadInput, quoted
from coloc.kube.kinds import Kind
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Pod
from coloc.names import CLASS, FALLBACK, GANG_SIZE, ISOLATION, MAX_WAIT, POLICY, THRESHOLD
from coloc_plugin.commands.annotate import claims as volumes
from coloc_plugin.commands.annotate import repository, workloads
from coloc_plugin.commands.annotate.change import FLAGS, Change, Options, at, copied, differences, maps_at, name_of, put
from coloc_plugin.commands.annotate.workloads import JOB_SPEC, WORKLOADS, job_spec_of, owned, pod_of, template_path
from coloc_plugin.output import Caution, count
from coloc_plugin.session import Session

_POD = ("class", "isolation", "max_wait", "requests", "limits", "container", "preemptible")
_JOB = (*_POD, "pod_failure_policy", "gang")
_NODE = {
    "cpu_threshold": THRESHOLD["cpu"],
    "cpu_policy": POLICY["cpu"],
    "memory_threshold": THRESHOLD["memory"],
    "memory_policy": POLICY["memory"],
}
# The flags that each type takes.
TAKES: dict[str, tuple[str, ...]] = {
    "deployment": _POD,
    "statefulset": _POD,
    "daemonset": _POD,
    "replicaset": _POD,
    "rollout": _POD,
    "job": _JOB,
    "cronjob": _JOB,
    "pod": _POD,
    "namespace": ("class", "isolation", "max_wait"),
    "node": tuple(_NODE),
    "persistentvolumeclaim": volumes.NAMES,
}
TYPES = tuple(TAKES)
# The other flags read containers, parallelism or rules, of which a patch shows only a part.
_PATCH = ("class", "isolation", "max_wait", "preemptible")


def unsupported_flags(options: Options, kind: str) -> list[str]:
    return flags_besides(options, TAKES[kind])


def flags_besides(options: Options, taken: Container[str]) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in options.given if name not in taken]


def takes_any(options: Options, kind: str) -> bool:
    return not options.given or any(name in TAKES[kind] for name in options.given)


def gang_hint(options: Options, kind: str = "") -> str:
    """For the end of an error about flags that do not apply."""
    if "gang" not in options.given or "gang" in TAKES.get(kind, ()):
        return ""
    return f".\n--gang reads the parallelism of a Job or CronJob. For other pods, write the annotation {GANG_SIZE}."


def plan_among(kinds: Iterable[str], kind: str, manifest: Json, options: Options, session: Session | None) -> Change:
    """Without the flags that are for the other kinds of object in the same command."""
    for_others = {name for other in kinds for name in TAKES[other]}.difference(TAKES[kind])
    if not takes_any(options, kind):
        return plan(kind, manifest, options, session)
    own = options.only(options.given.keys() - for_others)
    change = plan(kind, manifest, own, session)
    if left_out := flags_besides(options, own.given):
        change.notes.append(f"A {kind} does not take {' or '.join(left_out)}.")
    return change


def plan_patch(kind: str, manifest: Json, options: Options) -> Change:
    """For a part of a workload, which kustomize lays over the rest."""
    taken = TAKES[kind] if options.remove else _PATCH
    if options.given and options.given.keys().isdisjoint(taken):
        change = Change(kind, manifest, manifest, options)
    else:
        change = plan(kind, manifest, options.only(taken), None)
    change.notes.append("It is a patch, so the pods that it leads to are not checked.")
    if left_out := flags_besides(options, taken):
        change.notes.append(
            Caution(
                f"{change} is a patch, so it does not get {' or '.join(left_out)}; "
                "annotate its base, or what `kubectl kustomize` prints"
            )
        )
    return change


def plan(kind: str, manifest: Json, options: Options, session: Session | None) -> Change:
    """Without a session the manifest is a file's, and may be changed in ways that a live object cannot."""
    change = Change(kind, manifest, copied(manifest), options)
    try:
        if wrong := unsupported_flags(options, kind):
            raise BadInput(f"a {kind} does not take {' or '.join(wrong)}{gang_hint(options, kind)}")
        if kind == "node":
            _node(change.after, options)
        elif kind == "namespace":
            change.notes.extend(_namespace(change, options))
        elif kind == "persistentvolumeclaim":
            annotations, notes = volumes.changes(session, manifest, options.given, options.remove)
            put(change.after, ("metadata", "annotations"), annotations)
            change.notes.extend(notes)
        else:
            workloads.edit(change, options, live=session is not None)
        _refuse_placeholders(change)
    except (BadInput, msgspec.ValidationError) as error:
        raise BadInput(f"{change}: {error}") from None
    return change


def _refuse_placeholders(change: Change) -> None:
    for path, _, value in differences(change.before, change.after):
        if path[-2:-1] == ("annotations",) and (found := repository.PLACEHOLDER.search(str(value))):
            raise BadInput(
                f"the annotation {path[-1]} would hold the placeholder {quoted(found[0])}; render the template first"
            )


def _node(manifest: Json, options: Options) -> None:
    annotations = options.settings(_NODE)
    for key, text in annotations.items():
        if text is not None and key in THRESHOLD.values():
            annotations[key] = f"{parse_threshold(text):g}"
    put(manifest, ("metadata", "annotations"), annotations)


def _namespace(change: Change, options: Options) -> Iterator[str]:
    if is_system_namespace(change.name) and not options.remove:
        raise BadInput("coloc never converts the pods of this namespace")
    put(change.after, ("metadata", "labels"), options.settings({"class": CLASS}))
    put(change.after, ("metadata", "annotations"), options.settings({"isolation": ISOLATION, "max_wait": MAX_WAIT}))
    if change.after != change.before:
        yield "This applies to new pods. Running ones stay as they are."
    before, after = (at(each, ("metadata", "annotations")).get(MAX_WAIT) for each in (change.before, change.after))
    if before != after:
        yield "The wait also applies to pods that are waiting now, unless they have their own."


# What someone who changes a workload should know before it is too late.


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
    if found.reason is ClassReason.FELL_BACK and options.given.keys() - FLAGS:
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
    for caution in warnings.on_retries(spec):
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
