"""What the user asked for, and what that comes to on one object."""

from collections.abc import Callable, Container, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from coloc.config.sections import MaxWait
from coloc.errors import BadInput, quoted
from coloc.kube import pods
from coloc.kube.objects import Json
from coloc.names import GANG, GANG_SIZE
from coloc.quota.api import PREEMPTIBLE
from coloc_plugin.output import Caution, say

# Reading and changing nested maps, where any level may be absent or null.


Path = tuple[str, ...]


def copied(value: Any) -> Any:
    """Unlike deepcopy, this separates the places that a YAML alias joined."""
    if isinstance(value, dict):
        return {key: copied(inner) for key, inner in value.items()}
    return [copied(inner) for inner in value] if isinstance(value, list) else value


def at(manifest: Json, path: Path) -> Json:
    for depth, key in enumerate(path, 1):
        manifest = {} if manifest.get(key) is None else manifest[key]
        if not isinstance(manifest, dict):
            raise BadInput(f"{'.'.join(path[:depth])} is not a map")
    return manifest


def maps_at(manifest: Json, path: Path) -> list[Json]:
    found = at(manifest, path[:-1]).get(path[-1])
    if found is not None and not (isinstance(found, list) and all(isinstance(each, dict) for each in found)):
        raise BadInput(f"{'.'.join(path)} is not a list of maps")
    return found or []


def put(manifest: Json, path: Path, values: Mapping[str, Any]) -> None:
    """Sets keys of the map at `path`. None removes a key, and a map that this leaves empty goes too."""
    before = at(manifest, path)
    after = {key: value for key, value in {**before, **values}.items() if value is not None or key not in values}
    if not path:
        manifest.clear()
        manifest.update(after)
    elif after != before:
        put(manifest, path[:-1], {path[-1]: after or None})


def differences(before: Any, after: Any, path: Path = ()) -> Iterator[tuple[Path, Any, Any]]:
    if before == after:
        return
    if isinstance(before, dict | None) and isinstance(after, dict | None):
        for key in {**(before or {}), **(after or {})}:
            yield from differences((before or {}).get(key), (after or {}).get(key), (*path, key))
    else:
        yield path, before, after


def merge_patch(before: Json, after: Json) -> Json:
    """It names each key that goes, never a whole map: someone may have added to that meanwhile."""
    patch: Json = {}
    for path, _, value in differences(before, after):
        level = patch
        for key in path[:-1]:
            level = level.setdefault(key, {})
        level[path[-1]] = value
    return patch


@dataclass(frozen=True)
class Options:
    """The settings that `annotate` was given, and whether to set or remove them."""

    given: Mapping[str, Any]
    remove: bool

    def __post_init__(self) -> None:
        if not self.remove and not self.given.keys() - {"container"}:
            raise BadInput("nothing to set; pass a flag such as --class batch, or see --help")
        if "container" in self.given and not self.remove and not self.given.keys() & {"requests", "limits"}:
            raise BadInput("-c goes with --requests, --limits or --remove")
        if "max_wait" in self.given and not self.remove:
            try:
                MaxWait.parse(self.given["max_wait"])
            except BadInput as error:
                raise BadInput(f"--max-wait: {error}") from None

    def only(self, flags: Container[str]) -> "Options":
        return Options({name: value for name, value in self.given.items() if name in flags}, self.remove)

    def settings(self, keys: Mapping[str, str]) -> dict[str, str | None]:
        """By label or annotation, for the flags in `keys`: the value to set, or None to remove it."""
        named = [name for name in keys if name in self.given or (self.remove and not self.given)]
        return {keys[name]: None if self.remove else self.given[name] for name in named}


def name_of(manifest: Json) -> str:
    metadata = at(manifest, ("metadata",))
    return str(metadata.get("name") or metadata.get("generateName", ""))


def namespace_of(manifest: Json) -> str:
    return str(at(manifest, ("metadata",)).get("namespace") or "")


@dataclass(frozen=True)
class Change:
    """One object before and after `annotate`, with notes for the user."""

    type: str
    before: Json
    after: Json
    options: Options  # Those that apply to it.
    notes: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_of(self.before)

    @property
    def namespace(self) -> str:
        return namespace_of(self.before)

    def __str__(self) -> str:
        return f"{self.type}/{self.name}"

    def report(self, remark: str, aside: bool) -> None:
        """`aside` keeps standard output free for a manifest. Cautions are not among it: they come before the write."""
        verdict = "unchanged" if self.after == self.before else "annotated"
        say(f"{self} {verdict}{remark}", *self._lines(), aside=aside)
        say(*(note for note in self.notes if not isinstance(note, Caution)), aside=aside)

    def _lines(self) -> Iterator[str]:
        for path, old, new in differences(self.before, self.after):
            name = path[-1] if path[-2] in ("labels", "annotations") else ".".join(path[-2:])
            for sign, value in (("-", old), ("+", new)):
                if value is not None:
                    yield f"  {sign} {name}: {value if isinstance(value, str) else msgspec.json.encode(value).decode()}"


# `--gang` and `--preemptible`: the settings that an ElasticQuota reads, of batch and ordinary pods alike.


FLAGS = ("gang", "preemptible")


def labels(options: Options) -> dict[str, str | None]:
    return {key: value and "true" for key, value in options.settings({"preemptible": PREEMPTIBLE}).items()}


def annotations(job_spec: Json, template: Json, options: Options) -> dict[str, str | None]:
    """For the pod template of a Job."""
    joined = GANG in at(template, ("metadata", "labels"))
    if options.remove:
        # The size of a gang of several owners is not one that --gang has set.
        return {} if joined and not options.given else options.settings({"gang": GANG_SIZE})
    if "gang" not in options.given:
        return {}
    if group := at(template, ("spec", "schedulingGroup")).get("podGroupName"):
        raise BadInput(f"its pods are in the PodGroup {quoted(group)}, which sets the size of their gang")
    if joined:
        raise BadInput(
            f"the label {GANG} joins its pods with those of other owners, so its parallelism is not the gang's size.\n"
            f"Write the total in the annotation {GANG_SIZE} of each pod template."
        )
    return {GANG_SIZE: str(pods.parse_size(str(pods_at_once(job_spec))))}


def advice(change: Change, options: Options, has_quota: Callable[[str], bool | None]) -> Iterator[str]:
    """`has_quota` takes a namespace, and answers None if that is not known."""
    given = [f"--{name}" for name in FLAGS if name in options.given]
    if options.remove or not given:
        return
    if "gang" in options.given:
        yield "The size does not follow parallelism or completions: run --gang again when you change them."
    flags, has = " and ".join(given), "has" if len(given) == 1 else "have"
    found = has_quota(change.namespace)
    if found is None:
        yield f"{flags} {has} an effect only in a namespace that has an ElasticQuota."
    elif not found:
        yield Caution(
            f"{flags} {has} no effect on {change} until namespace {change.namespace} has an ElasticQuota; "
            "see kubectl coloc quota set --help"
        )


def pods_at_once(job_spec: Json) -> int:
    stated = {"parallelism": 1} | {
        field: job_spec[field] for field in ("parallelism", "completions") if job_spec.get(field) is not None
    }
    for name, value in stated.items():
        if isinstance(value, str) and value.isdecimal():
            raise BadInput(f"its {name} is the text {quoted(value)}; write it without quotes")
        if type(value) is not int or value < 1:
            raise BadInput(f"its {name} is {quoted(value)}, which is not a whole number above 0, as --gang needs")
    return min(stated.values())
