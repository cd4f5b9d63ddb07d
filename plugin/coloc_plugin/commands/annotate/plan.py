"""What `annotate` would change on one object, worked out on a copy of its manifest."""

from collections.abc import Iterator

import msgspec

from coloc.capacity.offer import parse_threshold
from coloc.errors import BadInput
from coloc.kube.objects import Json
from coloc.names import CLASS, GANG_SIZE, ISOLATION, MAX_WAIT, POLICY, SYSTEM_NAMESPACES, THRESHOLD
from coloc_plugin.commands.annotate import claims as volumes
from coloc_plugin.commands.annotate import workloads
from coloc_plugin.commands.annotate.change import Change, Options
from coloc_plugin.commands.annotate.edits import at, copied, put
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
    "job": _JOB,
    "cronjob": _JOB,
    "pod": _POD,
    "namespace": ("class", "isolation", "max_wait"),
    "node": tuple(_NODE),
    "persistentvolumeclaim": volumes.NAMES,
}
TYPES = tuple(TAKES)


def unsupported_flags(options: Options, kind: str) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in options.given if name not in TAKES[kind]]


def gang_hint(options: Options, kind: str = "") -> str:
    """For the end of an error about flags that do not apply."""
    if "gang" not in options.given or "gang" in TAKES.get(kind, ()):
        return ""
    return f".\n--gang reads the parallelism of a Job or CronJob. For other pods, write the annotation {GANG_SIZE}."


def plan(kind: str, manifest: Json, options: Options, session: Session | None) -> Change:
    """Without a session the manifest is a file's, and may be changed in ways that a live object cannot."""
    change = Change(kind, manifest, copied(manifest))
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
    except (BadInput, msgspec.ValidationError) as error:
        raise BadInput(f"{change}: {error}") from None
    return change


def _node(manifest: Json, options: Options) -> None:
    annotations = options.settings(_NODE)
    for key, text in annotations.items():
        if text is not None and key in THRESHOLD.values():
            annotations[key] = f"{parse_threshold(text):g}"
    put(manifest, ("metadata", "annotations"), annotations)


def _namespace(change: Change, options: Options) -> Iterator[str]:
    if change.name in SYSTEM_NAMESPACES and not options.remove:
        raise BadInput("coloc never converts the pods of this namespace")
    put(change.after, ("metadata", "labels"), options.settings({"class": CLASS}))
    put(change.after, ("metadata", "annotations"), options.settings({"isolation": ISOLATION, "max_wait": MAX_WAIT}))
    if change.after != change.before:
        yield "This applies to new pods. Running ones stay as they are."
    before, after = (at(each, ("metadata", "annotations")).get(MAX_WAIT) for each in (change.before, change.after))
    if before != after:
        yield "The wait also applies to pods that are waiting now, unless they have their own."
