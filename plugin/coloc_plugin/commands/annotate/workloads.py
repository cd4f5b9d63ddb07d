"""Edits a pod, or the pod template of a workload, and refuses what cannot change."""

from fnmatch import fnmatchcase

import msgspec
from msgspec.structs import replace

from coloc.admission import fallback, policy, resources, sizing
from coloc.admission.resources import Size, Sizes
from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity
from coloc.kube.jobs import JobSpec
from coloc.kube.objects import Json, Owner, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, CLASS, ISOLATION, MAX_WAIT, RESOURCES, RESOURCES_BASE
from coloc_plugin import flags
from coloc_plugin.commands.annotate import change as annotate_change
from coloc_plugin.commands.annotate.change import Change, Options, Path, at, copied, maps_at, put

WORKLOADS = ("deployment", "statefulset", "daemonset", "replicaset", "rollout", "job", "cronjob", "pod")
JOB_SPEC: dict[str, Path] = {"job": ("spec",), "cronjob": ("spec", "jobTemplate", "spec")}
_OWNERS = {
    **dict.fromkeys(("deployment", "replicaset", "rollout"), Owner("apps/v1", "ReplicaSet", "", controller=True)),
    "daemonset": Owner("apps/v1", "DaemonSet", "", controller=True),
    "statefulset": Owner("apps/v1", "StatefulSet", "", controller=True),
    **dict.fromkeys(JOB_SPEC, Owner("batch/v1", "Job", "", controller=True)),
}
_QUANTITIES = ("sizeLimit", "divisor")  # Besides those in lists of resources.
_PLACEMENT = ("nodeSelector", "affinity", "tolerations")  # No edit depends on these, so a fault in one stops none.
_SPARE_DISRUPTIONS = {"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget", "status": "True"}]}


def template_path(kind: str) -> Path:
    return () if kind == "pod" else (*JOB_SPEC.get(kind, ("spec",)), "template")


def _spares_disruptions(rule: Json) -> bool:
    conditions = maps_at(rule, ("onPodConditions",))
    return rule.get("action") == "Ignore" and any(each.get("type") == "DisruptionTarget" for each in conditions)


def edit(change: Change, options: Options, live: bool) -> None:
    path = template_path(change.type)
    template = at(change.before, path)
    if live:
        _check_template_is_its_own(change)
    annotations = options.settings({"isolation": ISOLATION, "max_wait": MAX_WAIT})
    if options.remove and not options.given:
        annotations |= dict.fromkeys((RESOURCES, RESOURCES_BASE))
    elif options.given.keys() & {"requests", "limits", "container"}:
        annotations |= _resized(pod_of(template), options, exists=live and change.type == "pod")
    if change.type in JOB_SPEC:
        annotations |= annotate_change.annotations(at(change.before, JOB_SPEC[change.type]), template, options)
    put(
        change.after,
        (*path, "metadata", "labels"),
        options.settings({"class": CLASS}) | annotate_change.labels(options),
    )
    put(change.after, (*path, "metadata", "annotations"), annotations)
    if "pod_failure_policy" in options.given:
        _set_failure_policy(change, options.remove)
    if not options.remove:
        resources.parse(str(at(change.after, (*path, "metadata", "annotations")).get(RESOURCES) or "{}"))
    if live and change.after != change.before:
        if change.type == "pod":
            _check_pod(pod_of(change.before), pod_of(change.after), options)
        elif change.type == "job":
            _check_job(change, options)


def template_elsewhere(manifest: Json) -> str:
    """Why a Rollout has no pod template, if it has none."""
    source = at(manifest, ("spec", "workloadRef"))
    return f"its pod template is that of {str(source.get('kind')).lower()}/{source.get('name')}" if source else ""


def _check_template_is_its_own(change: Change) -> None:
    if reason := template_elsewhere(change.before):
        raise BadInput(f"{reason}; annotate that instead")
    if change.type == "replicaset" and (owner := pod_of({"metadata": change.before["metadata"]}).controller):
        raise BadInput(f"{owner.kind.lower()}/{owner.name} would replace it; annotate that instead")


def pod_of(template: Json) -> Pod:
    """A file may write `cpu: 2` and `labels:` where the API server would write a string and nothing."""
    template = _as_served(copied(template))
    for field in _PLACEMENT:
        at(template, ("spec",)).pop(field, None)
    return msgspec.convert({key: template.get(key, {}) for key in ("metadata", "spec")}, Pod)


def owned(pod: Pod, kind: str) -> Pod:
    """A pod gets its owner only when it is created from the template."""
    owners = (_OWNERS[kind],) if kind in _OWNERS else pod.metadata.owner_references
    return replace(pod, metadata=replace(pod.metadata, owner_references=owners))


def pod_spec_of(kind: str, manifest: Json) -> Json:
    """A copy of the whole spec, of which only what `pod_of` reads has been checked."""
    return _as_served(copied(at(manifest, (*template_path(kind), "spec"))))


def job_spec_of(change: Change) -> JobSpec:
    return msgspec.convert(_as_served(copied(at(change.after, JOB_SPEC[change.type]))), JobSpec, strict=False)


def _as_served(value: Json, quantities: bool = False) -> Json:
    for key, inner in list(value.items()):
        if inner is None:
            del value[key]
        elif (quantities or key in _QUANTITIES) and isinstance(inner, int | float):
            value[key] = str(inner)
        children = inner if isinstance(inner, list) else [inner]
        for each in children:
            if isinstance(each, dict):
                _as_served(each, key in ("requests", "limits", "overhead"))
    return value


def _resized(pod: Pod, options: Options, exists: bool) -> dict[str, str | None]:
    """Beside each entry it records the container's own fields, so that the webhook can tell a later edit of those."""
    try:
        annotated, bases, in_force = resources.annotated(pod), resources.bases(pod), sizing.stated_sizes(pod)
    except BadInput as error:
        raise BadInput(f"{error}\nFix that annotation, or drop it with --remove.") from None
    sizes, new_bases = dict(annotated), dict(bases)
    containers = dict(resources.containers(pod))
    pattern = options.given.get("container")
    chosen = [key for key in containers if (fnmatchcase(key[1], pattern) if pattern else key[0] == "containers")]
    if not chosen:
        raise BadInput(f"it has no container {quoted(pattern)}, only {', '.join(name for _, name in containers)}")
    requests, limits = (_parse_list(flag, options) for flag in ("requests", "limits"))
    for key in chosen:
        if not requests and not limits:
            sizes.pop(key, None)
            new_bases.pop(key, None)
            continue
        # An entry replaces the container's native fields as a whole, so a new one starts from them.
        size = in_force[key]
        sizes[key] = Size(_updated(size.requests, requests), _updated(size.limits, limits)).check(key[1])
        if not exists:
            new_bases[key] = resources.asked(containers[key])
    changes = (RESOURCES, annotated, sizes), (RESOURCES_BASE, bases, new_bases)
    return {name: resources.annotation(new) if new else None for name, old, new in changes if new != old}


def _parse_list(flag: str, options: Options) -> dict[str, int | None]:
    if flag not in options.given:
        return {}
    try:
        given = flags.parse(
            options.given[flag].split(","),
            "cannot read {}; write it like cpu=500m,memory=1Gi",
            lambda name: name if name in BATCH else None,
            bare_removes=options.remove,
        )
    except BadInput as error:
        raise BadInput(f"--{flag}: {error}") from None
    values: dict[str, int | None] = {}
    for resource, text in given.items():
        values[resource] = None if text is None or options.remove else quantity.parse(resource, text)
        if values[resource] == 0:
            raise BadInput(f"--{flag}: {resource} must be above zero; {resource}- unsets it")
    return values


def _updated(amounts: Amounts, changes: dict[str, int | None]) -> Amounts:
    return {resource: value for resource, value in {**amounts, **changes}.items() if value is not None}


def _set_failure_policy(change: Change, remove: bool) -> None:
    path = (*JOB_SPEC[change.type], "podFailurePolicy")
    spec = at(change.before, path[:-1])
    rules = maps_at(change.before, (*path, "rules"))
    if remove:
        put(change.after, path, {"rules": [rule for rule in rules if rule != _SPARE_DISRUPTIONS] or None})
    elif at(spec, ("template", "spec")).get("restartPolicy") != "Never":
        raise BadInput("Kubernetes allows a podFailurePolicy only with restartPolicy: Never")
    elif not any(map(_spares_disruptions, rules)):
        # First, or a rule about exit codes would see the eviction as a failure.
        put(change.after, path, {"rules": [copied(_SPARE_DISRUPTIONS), *rules]})


def _check_job(change: Change, options: Options) -> None:
    spec = change.before["spec"]
    if not spec.get("suspend") or at(change.before, ("status",)).get("startTime"):
        problem = "it has already started, so its pod template cannot change"
    elif spec.get("podFailurePolicy") != change.after["spec"].get("podFailurePolicy"):
        problem = "the podFailurePolicy of an existing Job cannot change"
    else:
        return
    if options.given.keys() == {"max_wait"} and not options.remove:
        pods_now = f"-n {change.namespace} pods -l job-name={change.name} --max-wait {options.given['max_wait']}"
        raise BadInput(
            f"{problem}.\nAnnotate the pods that it has now, or its namespace: kubectl coloc annotate {pods_now}"
        )
    if options.given.keys() == {"preemptible"} and not options.remove:
        pods_now = f"-n {change.namespace} pods -l job-name={change.name} --preemptible"
        problem += f".\nLabel the pods that it has now: kubectl coloc annotate {pods_now}"
        raise BadInput(f"{problem}\n{_elsewhere(pod_of({'metadata': change.before['metadata']}))}")
    raise BadInput(f"{problem}.\n{_elsewhere(pod_of({'metadata': change.before['metadata']}))}")


def _check_pod(before: Pod, after: Pod, options: Options) -> None:
    given = {name: value for name, value in options.given.items() if name != "preemptible"}  # Any pod can have that.
    if options.given and not given:
        return
    if not pods.is_batch(before):
        if options.remove or given == {"class": "service"}:
            return
        if fallback.fell_back(before) and given.keys() == {"max_wait"}:
            return  # A selector for a Job's waiting pods finds these too.
        problem = "it is an ordinary pod, and only a new pod can become batch"
    elif after.labels.get(CLASS) not in ("batch", before.labels.get(CLASS)) or RESOURCES not in after.annotations:
        problem = "it is a batch pod, and stays one for as long as it exists"
    elif after.annotations.get(ISOLATION) != before.annotations.get(ISOLATION):
        problem = "a pod's isolation cannot change"
    else:
        problem = _fixed_size(before, resources.of_pod(before), resources.of_pod(after)) or policy.edit_refusal(
            before, after
        )
    if problem:
        raise BadInput(f"{problem}.\n{_elsewhere(before)}")


def _fixed_size(pod: Pod, before: Sizes, after: Sizes) -> str:
    for key, old in before.items():
        new = after[key]
        if old.requests != new.requests:
            return "a batch pod's requests cannot change"
        if old == new or not policy.is_capped(pod):
            continue
        if old.limits.get("memory") != new.limits.get("memory"):
            return "a capped pod's memory limit cannot change, only its CPU limit"
        if "cpu" not in old.limits or "cpu" not in new.limits:
            return "a running pod's CPU limit can be changed, but not added or removed"
        if key[0] != "containers":
            return "coloc does not resize init containers or sidecars"
    return ""


def _elsewhere(subject: Pod) -> str:
    owner = subject.controller
    instead = ""
    if owner and owner.kind == "ReplicaSet" and (suffix := subject.labels.get("pod-template-hash")):
        instead = f"deployment/{owner.name.removesuffix('-' + suffix)} instead, or "
    elif owner and owner.kind in ("Deployment", "StatefulSet", "DaemonSet", "CronJob"):
        instead = f"{owner.kind.lower()}/{owner.name} instead, or "
    return f"Annotate {instead}the manifest: kubectl coloc annotate -f FILE --local ..."
