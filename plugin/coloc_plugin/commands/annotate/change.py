"""What the steps of `annotate` hand to each other: the options, an object to annotate, and the change to it.

A manifest from a file has not been through the API server. Any level of it may be absent, null or of the wrong type, so
it is read with `at` and changed with `put`.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

import msgspec
from msgspec import structs

from coloc.admission.classify import Service
from coloc.config.sections import MaxWait
from coloc.errors import BadInput
from coloc.kube.kinds import Kind
from coloc.kube.objects import Json, Owner, Pod
from coloc.names import GANG_SIZE
from coloc_plugin.commands.annotate import claims
from coloc_plugin.output import Caution, say
from coloc_plugin.session import ObjectRef, Session

Path = tuple[str, ...]

AUTOSCALERS: Kind[Json] = Kind("autoscaling/v2", "HorizontalPodAutoscaler", "horizontalpodautoscalers", dict)
SCALED = ("deployment", "statefulset", "replicaset", "rollout")
WORKLOADS = ("deployment", "statefulset", "daemonset", "replicaset", "rollout", "job", "cronjob", "pod")
JOB_SPEC: dict[str, Path] = {"job": ("spec",), "cronjob": ("spec", "jobTemplate", "spec")}

_POD = ("class", "isolation", "max_wait", "requests", "limits", "container", "preemptible")
_JOB = (*_POD, "pod_failure_policy", "gang")
# The flags that each type takes, by their parameter names.
TAKES: dict[str, tuple[str, ...]] = {
    **{kind: _JOB if kind in JOB_SPEC else _POD for kind in WORKLOADS},
    "namespace": ("class", "isolation", "max_wait"),
    "node": ("cpu_threshold", "cpu_policy", "memory_threshold", "memory_policy"),
    "persistentvolumeclaim": claims.FLAG_NAMES,
}

_OWNERS = {
    **dict.fromkeys(("deployment", "replicaset", "rollout"), Owner("apps/v1", "ReplicaSet", "", controller=True)),
    "daemonset": Owner("apps/v1", "DaemonSet", "", controller=True),
    "statefulset": Owner("apps/v1", "StatefulSet", "", controller=True),
    **dict.fromkeys(JOB_SPEC, Owner("batch/v1", "Job", "", controller=True)),
}
_QUANTITIES = ("sizeLimit", "divisor")  # Besides those in lists of resources.
# No edit depends on these, nor on ports, so a placeholder or a fault in one stops none.
_PLACEMENT = ("nodeSelector", "affinity", "tolerations", "topologySpreadConstraints", "volumes", "hostNetwork")


@dataclass(frozen=True)
class Options:
    """The settings that `annotate` was given, and whether to set or remove them."""

    given: Mapping[str, Any]
    remove: bool

    def __post_init__(self) -> None:
        if self.remove:
            return
        if not self.given.keys() - {"container"}:
            raise BadInput("nothing to set; pass a flag such as --class batch, or see --help")
        if self.has("container") and not self.has("requests", "limits"):
            raise BadInput("-c goes with --requests, --limits or --remove")
        if self.has("max_wait"):
            try:
                MaxWait.parse(self.given["max_wait"])
            except BadInput as error:
                raise BadInput(f"--max-wait: {error}") from None

    def has(self, *any_of: str) -> bool:
        return any(name in self.given for name in any_of)

    def applies_to(self, kind: str) -> bool:
        return not self.given or self.has(*TAKES[kind])

    def only(self, names: Container[str]) -> "Options":
        return Options({name: value for name, value in self.given.items() if name in names}, self.remove)

    def besides(self, names: Container[str]) -> str:
        """The other flags, for a message. Empty if there are none."""
        return " or ".join(f"--{name.replace('_', '-')}" for name in self.given if name not in names)

    def settings(self, keys: Mapping[str, str]) -> dict[str, str | None]:
        """Takes the label or annotation of each flag. Returns the values to set, with None to remove one."""
        named = [name for name in keys if name in self.given or (self.remove and not self.given)]
        return {keys[name]: None if self.remove else self.given[name] for name in named}

    def gang_hint(self, kind: str = "") -> str:
        """For the end of an error about flags that do not apply."""
        if not self.has("gang") or kind in JOB_SPEC:
            return ""
        return f".\n--gang reads the parallelism of a Job or CronJob. For other pods, write the annotation {GANG_SIZE}."


@dataclass(frozen=True)
class Target:
    """An object of the cluster, or of a file."""

    type: str
    manifest: Json
    file: str = ""
    is_patch: bool = False  # A part of a workload, which kustomize lays over the rest.
    is_named: bool = False  # The user meant this very object, and not all of a folder or a selector.

    def __str__(self) -> str:
        return f"{self.type}/{self.name}"

    @property
    def kind(self) -> Kind[Any]:
        return ObjectRef(self.type).kind

    @property
    def name(self) -> str:
        return name_of(self.manifest)

    @property
    def namespace(self) -> str:
        return str(at(self.manifest, "metadata").get("namespace") or "")

    @property
    def template_path(self) -> Path:
        """Where coloc's settings go: in a workload's pod template, and otherwise on the object itself."""
        if self.type == "pod" or self.type not in WORKLOADS:
            return ()
        return *JOB_SPEC.get(self.type, ("spec",)), "template"

    def template(self, *path: str) -> Json:
        return at(self.manifest, *self.template_path, *path)

    def pod(self, *, with_spec: bool = True) -> Pod:
        """With the owner that it gets when it is created from the template."""
        pod = as_pod(self.template() if with_spec else {"metadata": self.template("metadata")})
        owners = (_OWNERS[self.type],) if self.type in _OWNERS else pod.metadata.owner_references
        return structs.replace(pod, metadata=structs.replace(pod.metadata, owner_references=owners))

    def pod_spec(self) -> Json:
        """A copy of the whole spec, of which only what `pod` reads has been checked."""
        spec: Json = as_served(self.template("spec"))
        return spec

    def template_elsewhere(self) -> str:
        """Why a Rollout has no pod template, if it has none."""
        source = at(self.manifest, "spec", "workloadRef")
        return f"its pod template is that of {str(source.get('kind')).lower()}/{source.get('name')}" if source else ""


@dataclass(frozen=True)
class Change:
    before: Target
    after: Target  # Its manifest is a copy, which the plan edits.
    options: Options  # Those that apply to it.
    notes: list[str] = field(default_factory=list)

    @classmethod
    def begin(cls, target: Target, options: Options) -> "Change":
        return cls(target, replace(target, manifest=copied(target.manifest)), options)

    def __str__(self) -> str:
        return str(self.before)

    @property
    def is_needed(self) -> bool:
        return self.after != self.before

    def set_metadata(self, key: str, values: Mapping[str, str | None]) -> None:
        """`key` is "labels" or "annotations"."""
        put(self.after.manifest, (*self.after.template_path, "metadata", key), values)

    def differences(self) -> Iterator[tuple[Path, Any, Any]]:
        return _differences(self.before.manifest, self.after.manifest, ())

    def report(self, remark: str, aside: bool) -> None:
        """`aside` keeps standard output free for a manifest. Cautions are not among it: they come before the write."""
        lines = [f"{self} {'annotated' if self.is_needed else 'unchanged'}{remark}"]
        for path, old, new in self.differences():
            name = path[-1] if path[-2] in ("labels", "annotations") else ".".join(path[-2:])
            for sign, value in (("-", old), ("+", new)):
                if value is not None:
                    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
                    lines.append(f"  {sign} {name}: {text}")
        say(*lines, *(note for note in self.notes if not isinstance(note, Caution)), aside=aside)


class Source(Protocol):
    """What is around the targets, in the cluster or in the files. It is asked only when the answer matters."""

    @property
    def session(self) -> Session | None:
        """None for files."""

    def services(self, namespace: str) -> Iterable[Service]: ...

    def workloads(self, namespace: str) -> Iterable[Target]:
        """Templates come before their pods."""

    def autoscalers(self, namespace: str) -> list[Json]: ...

    def is_batch(self, namespace: str) -> bool: ...

    def has_quota(self, namespace: str) -> bool | None:
        """None if that is not known."""

    def forecast(self, change: Change, pod: Pod, edited_namespace: Json | None) -> Iterable[str]:
        """What becomes of pods that have opted in. The same command may be changing their namespace."""


def name_of(manifest: Json) -> str:
    metadata = at(manifest, "metadata")
    return str(metadata.get("name") or metadata.get("generateName", ""))


def as_list(objects: list[Json]) -> Json:
    """As kubectl prints them: a single one stands alone."""
    return objects[0] if len(objects) == 1 else {"apiVersion": "v1", "kind": "List", "items": objects}


def as_pod(template: Json) -> Pod:
    template = as_served(template)
    spec = at(template, "spec")
    for key in _PLACEMENT:
        spec.pop(key, None)
    for group in ("containers", "initContainers"):
        with suppress(BadInput):  # The conversion says what is wrong with the list.
            for container in maps_at(spec, group):
                container.pop("ports", None)
    return msgspec.convert({key: template.get(key, {}) for key in ("metadata", "spec")}, Pod)


def as_served(value: Any, name: str = "") -> Any:
    """A copy. A file may write `cpu: 2` and `labels:` where the API server would write a string and nothing."""
    if isinstance(value, list):
        return [as_served(each, name) for each in value]
    if not isinstance(value, dict):
        return value
    served = {}
    for key, inner in value.items():
        is_quantity = key in _QUANTITIES or name in ("requests", "limits", "overhead")
        if is_quantity and isinstance(inner, int | float):
            served[key] = str(inner)
        elif inner is not None:
            served[key] = as_served(inner, key)
    return served


def copied(value: Any) -> Any:
    """Unlike deepcopy, this separates the places that a YAML alias joined."""
    if isinstance(value, dict):
        return {key: copied(inner) for key, inner in value.items()}
    return [copied(inner) for inner in value] if isinstance(value, list) else value


def at(manifest: Json, *path: str) -> Json:
    for depth, key in enumerate(path, 1):
        manifest = {} if manifest.get(key) is None else manifest[key]
        if not isinstance(manifest, dict):
            raise BadInput(f"{'.'.join(path[:depth])} is not a map")
    return manifest


def maps_at(manifest: Json, *path: str) -> list[Json]:
    found = at(manifest, *path[:-1]).get(path[-1])
    if found is not None and not (isinstance(found, list) and all(isinstance(each, dict) for each in found)):
        raise BadInput(f"{'.'.join(path)} is not a list of maps")
    return found or []


def put(manifest: Json, path: Path, values: Mapping[str, Any]) -> None:
    """Sets keys of the map at `path`. None removes a key, and a map that this leaves empty goes too."""
    before = at(manifest, *path)
    after = {key: value for key, value in {**before, **values}.items() if value is not None or key not in values}
    if not path:
        manifest.clear()
        manifest.update(after)
    elif after != before:
        put(manifest, path[:-1], {path[-1]: after or None})


def _differences(before: Any, after: Any, path: Path) -> Iterator[tuple[Path, Any, Any]]:
    if before == after:
        return
    if isinstance(before, dict | None) and isinstance(after, dict | None):
        for key in {**(before or {}), **(after or {})}:
            yield from _differences((before or {}).get(key), (after or {}).get(key), (*path, key))
    else:
        yield path, before, after
