"""Works out what `annotate` changes on one object, on a copy of its manifest, and refuses what cannot change.

Without a session the manifest is a file's, and may be changed in ways that a live object cannot.
"""

from collections.abc import Iterable
from fnmatch import fnmatchcase

import msgspec

from coloc.admission import fallback, policy, resources, sizing
from coloc.admission.resources import Size
from coloc.capacity.offer import parse_threshold
from coloc.errors import BadInput, quoted
from coloc.kube import pods, quantity
from coloc.kube.jobs import IGNORE_EVICTIONS, pods_at_once
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Object, Pod
from coloc.kube.quantity import Amounts
from coloc.names import BATCH, CLASS, GANG, GANG_SIZE, ISOLATION, MAX_WAIT, POLICY, RESOURCES, RESOURCES_BASE, THRESHOLD
from coloc.quota.api import PREEMPTIBLE
from coloc_plugin import flags
from coloc_plugin.commands.annotate import claims
from coloc_plugin.commands.annotate.change import (
    JOB_SPEC,
    TAKES,
    Change,
    Options,
    Target,
    at,
    copied,
    maps_at,
    put,
)
from coloc_plugin.commands.annotate.repository import PLACEHOLDER
from coloc_plugin.output import Caution
from coloc_plugin.session import Session

_NODE = {
    "cpu_threshold": THRESHOLD["cpu"],
    "cpu_policy": POLICY["cpu"],
    "memory_threshold": THRESHOLD["memory"],
    "memory_policy": POLICY["memory"],
}
_BATCH_ANNOTATIONS = {"isolation": ISOLATION, "max_wait": MAX_WAIT}
# The other flags read containers, parallelism or rules, of which a patch shows only a part.
_PATCH = ("class", "isolation", "max_wait", "preemptible")


def plan(target: Target, options: Options, types: Iterable[str], session: Session | None) -> Change:
    """`types` are those of all objects in the command. A flag that is for one of the others is no error."""
    kind = target.type
    try:
        if not options.applies_to(kind):
            raise BadInput(f"{target}: {_not_taken(kind, options)}")
        if target.is_patch:
            return _plan_patch(target, options.only(TAKES[kind]))
        for_others = {name for other in types for name in TAKES[other]}.difference(TAKES[kind])
        change = _edited(target, options.only(options.given.keys() - for_others), session)
    except BadInput as error:
        raise BadInput(f"{target.file}: {error}" if target.file else str(error)) from None
    if left_out := options.besides(change.options.given):
        change.notes.append(f"A {kind} does not take {left_out}.")
    return change


def _plan_patch(patch: Target, options: Options) -> Change:
    taken = TAKES[patch.type] if options.remove else _PATCH
    if options.given and not options.has(*taken):
        change = Change.begin(patch, options)
    else:
        change = _edited(patch, options.only(taken), None)
    change.notes.append("It is a patch, so the pods that it leads to are not checked.")
    if left_out := options.besides(taken):
        cure = "annotate its base, or what `kubectl kustomize` prints"
        change.notes.append(Caution(f"{patch} is a patch, so it does not get {left_out}; {cure}"))
    return change


def _edited(target: Target, options: Options, session: Session | None) -> Change:
    change, kind = Change.begin(target, options), target.type
    try:
        if options.besides(TAKES[kind]):
            raise BadInput(_not_taken(kind, options))
        if kind == "node":
            _edit_node(change)
        elif kind == "namespace":
            _edit_namespace(change)
        elif kind == "persistentvolumeclaim":
            annotations, notes = claims.changes(session, target.manifest, options.given, options.remove)
            change.set_metadata("annotations", annotations)
            change.notes.extend(notes)
        elif session:
            _edit_live_workload(change)
        else:
            _edit_workload(change, pod_exists=False)
        _refuse_placeholders(change)
    except (BadInput, msgspec.ValidationError) as error:
        raise BadInput(f"{target}: {error}") from None
    return change


def _not_taken(kind: str, options: Options) -> str:
    return f"a {kind} does not take {options.besides(TAKES[kind])}{options.gang_hint(kind)}"


def _refuse_placeholders(change: Change) -> None:
    for path, _, value in change.differences():
        if path[-2:-1] == ("annotations",) and (found := PLACEHOLDER.search(str(value))):
            raise BadInput(
                f"the annotation {path[-1]} would hold the placeholder {quoted(found[0])}; render the template first"
            )


def _edit_node(change: Change) -> None:
    annotations = change.options.settings(_NODE)
    for key, text in annotations.items():
        if text is not None and key in THRESHOLD.values():
            annotations[key] = f"{parse_threshold(text):g}"
    change.set_metadata("annotations", annotations)


def _edit_namespace(change: Change) -> None:
    if is_system_namespace(change.before.name) and not change.options.remove:
        raise BadInput("coloc never converts the pods of this namespace")
    change.set_metadata("labels", change.options.settings({"class": CLASS}))
    change.set_metadata("annotations", change.options.settings(_BATCH_ANNOTATIONS))
    if change.is_needed:
        change.notes.append("This applies to new pods. Running ones stay as they are.")
    if any(path[-1] == MAX_WAIT for path, _, _ in change.differences()):
        change.notes.append("The wait also applies to pods that are waiting now, unless they have their own.")


def _edit_workload(change: Change, pod_exists: bool) -> None:
    target, options = change.before, change.options
    annotations = options.settings(_BATCH_ANNOTATIONS)
    if options.remove and not options.given:
        annotations |= dict.fromkeys((RESOURCES, RESOURCES_BASE))
    elif options.has("requests", "limits", "container"):
        annotations |= _resized(target.pod(), options, pod_exists)
    if target.type in JOB_SPEC:
        annotations |= _gang_size(target, options)
    labels = options.settings({"class": CLASS, "preemptible": PREEMPTIBLE})
    if labels.get(PREEMPTIBLE):
        labels[PREEMPTIBLE] = "true"
    change.set_metadata("labels", labels)
    change.set_metadata("annotations", annotations)
    if options.has("pod_failure_policy"):
        _set_failure_policy(change)
    if not options.remove:  # Refuses an annotation that is broken already.
        resources.parse(str(change.after.template("metadata", "annotations").get(RESOURCES) or "{}"))


def _resized(pod: Pod, options: Options, exists: bool) -> dict[str, str | None]:
    """Beside each entry it records the container's own fields, so that the webhook can tell a later edit of those."""
    try:
        annotated, bases, in_force = resources.annotated(pod), resources.bases(pod), sizing.stated_sizes(pod)
    except BadInput as error:
        raise BadInput(f"{error}\nFix that annotation, or drop it with --remove.") from None
    sizes, new_bases = dict(annotated), dict(bases)
    containers = dict(resources.containers(pod))
    pattern = options.given.get("container")
    if pattern:
        chosen = [(group, name) for group, name in containers if fnmatchcase(name, pattern)]
    else:
        chosen = [(group, name) for group, name in containers if group == "containers"]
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
        given = flags.parse_settings(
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


def _gang_size(job: Target, options: Options) -> dict[str, str | None]:
    joined = GANG in job.template("metadata", "labels")
    if options.remove:
        # The size of a gang of several owners is not one that --gang has set.
        return {} if joined and not options.given else options.settings({"gang": GANG_SIZE})
    if not options.has("gang"):
        return {}
    if group := job.template("spec", "schedulingGroup").get("podGroupName"):
        raise BadInput(f"its pods are in the PodGroup {quoted(group)}, which sets the size of their gang")
    if joined:
        raise BadInput(
            f"the label {GANG} joins its pods with those of other owners, so its parallelism is not the gang's size.\n"
            f"Write the total in the annotation {GANG_SIZE} of each pod template."
        )
    size = pods_at_once(at(job.manifest, *JOB_SPEC[job.type]))
    return {GANG_SIZE: str(pods.parse_size(str(size)))}


def _set_failure_policy(change: Change) -> None:
    path = (*JOB_SPEC[change.before.type], "podFailurePolicy")
    rules = maps_at(change.before.manifest, *path, "rules")
    if change.options.remove:
        put(change.after.manifest, path, {"rules": [rule for rule in rules if rule != IGNORE_EVICTIONS] or None})
    elif change.before.template("spec").get("restartPolicy") != "Never":
        raise BadInput("Kubernetes allows a podFailurePolicy only with restartPolicy: Never")
    elif not any(map(_spares_disruptions, rules)):
        # First, or a rule about exit codes would see the eviction as a failure.
        put(change.after.manifest, path, {"rules": [copied(IGNORE_EVICTIONS), *rules]})


def _spares_disruptions(rule: Json) -> bool:
    conditions = maps_at(rule, "onPodConditions")
    return rule.get("action") == "Ignore" and any(each.get("type") == "DisruptionTarget" for each in conditions)


def _edit_live_workload(change: Change) -> None:
    target = change.before
    if reason := target.template_elsewhere():
        raise BadInput(f"{reason}; annotate that instead")
    itself = msgspec.convert(target.manifest, Object)
    if target.type == "replicaset" and (owner := itself.controller):
        raise BadInput(f"{owner.kind.lower()}/{owner.name} would replace it; annotate that instead")
    _edit_workload(change, pod_exists=target.type == "pod")
    if not change.is_needed:
        return
    if target.type == "job":
        _check_job(change, _elsewhere(itself))
    elif target.type == "pod" and (problem := _pod_refusal(target.pod(), change.after.pod(), change.options)):
        raise BadInput(f"{problem}.\n{_elsewhere(itself)}")


def _check_job(change: Change, cure: str) -> None:
    job, options = change.before, change.options
    spec = job.manifest["spec"]
    if not spec.get("suspend") or at(job.manifest, "status").get("startTime"):
        problem = "it has already started, so its pod template cannot change"
    elif spec.get("podFailurePolicy") != change.after.manifest["spec"].get("podFailurePolicy"):
        problem = "the podFailurePolicy of an existing Job cannot change"
    else:
        return
    its_pods = f"kubectl coloc annotate -n {job.namespace} pods -l job-name={job.name}"
    if options.given.keys() == {"max_wait"} and not options.remove:
        cure = f"Annotate the pods that it has now, or its namespace: {its_pods} --max-wait {options.given['max_wait']}"
    elif options.given.keys() == {"preemptible"} and not options.remove:
        cure = f"Label the pods that it has now: {its_pods} --preemptible\n{cure}"
    raise BadInput(f"{problem}.\n{cure}")


def _pod_refusal(before: Pod, after: Pod, options: Options) -> str:
    given = {name: value for name, value in options.given.items() if name != "preemptible"}  # Any pod can have that.
    if options.given and not given:
        return ""
    if not pods.is_batch(before):
        if options.remove or given == {"class": "service"}:
            return ""
        if fallback.fell_back(before) and given.keys() == {"max_wait"}:
            return ""  # A selector for a Job's waiting pods finds these too.
        return "it is an ordinary pod, and only a new pod can become batch"
    if after.labels.get(CLASS) not in ("batch", before.labels.get(CLASS)) or RESOURCES not in after.annotations:
        return "it is a batch pod, and stays one for as long as it exists"
    if after.annotations.get(ISOLATION) != before.annotations.get(ISOLATION):
        return "a pod's isolation cannot change"
    return _resize_refusal(before, after) or policy.edit_refusal(before, after)


def _resize_refusal(before: Pod, after: Pod) -> str:
    old_sizes, new_sizes = resources.of_pod(before), resources.of_pod(after)
    for key, old in old_sizes.items():
        new = new_sizes[key]
        if old.requests != new.requests:
            return "a batch pod's requests cannot change"
        if old == new or not policy.is_capped(before):
            continue
        if old.limits.get("memory") != new.limits.get("memory"):
            return "a capped pod's memory limit cannot change, only its CPU limit"
        if "cpu" not in old.limits or "cpu" not in new.limits:
            return "a running pod's CPU limit can be changed, but not added or removed"
        if key[0] != "containers":
            return "coloc does not resize init containers or sidecars"
    return ""


def _elsewhere(subject: Object) -> str:
    owner = subject.controller
    instead = ""
    if owner and owner.kind == "ReplicaSet" and (suffix := subject.labels.get("pod-template-hash")):
        instead = f"deployment/{owner.name.removesuffix('-' + suffix)} instead, or "
    elif owner and owner.kind in ("Deployment", "StatefulSet", "DaemonSet", "CronJob"):
        instead = f"{owner.kind.lower()}/{owner.name} instead, or "
    return f"Annotate {instead}the manifest: kubectl coloc annotate -f FILE --local ..."
