"""Which objects of a repository `annotate` takes. Any other workload that the user may have meant is mentioned."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from coloc.errors import BadInput, quoted
from coloc.files import invisible
from coloc.kube.objects import Json
from coloc.kube.selectors import Selector
from coloc_plugin.commands.annotate import kustomize
from coloc_plugin.commands.annotate.change import Options, name_of, namespace_of
from coloc_plugin.commands.annotate.edits import at
from coloc_plugin.commands.annotate.manifests import ManifestFile
from coloc_plugin.commands.annotate.plan import TAKES, TYPES, flags_besides, gang_hint, takes_any, unsupported_flags
from coloc_plugin.commands.annotate.repository import Repository
from coloc_plugin.commands.annotate.workloads import WORKLOADS, template_elsewhere, template_path
from coloc_plugin.output import warn
from coloc_plugin.targets import ObjectRef, check_scope

# Besides those of the types that `annotate` takes. These may name no image.
_RUN_PODS = ("replicationcontroller", "deploymentconfig", "helmrelease", "virtualmachine", "workflow", "cronworkflow")


@dataclass(frozen=True)
class ChosenManifest:
    """An object to annotate, and the file that it is in, if any."""

    type: str
    manifest: Json
    source: str = ""
    is_patch: bool = False
    is_named: bool = False  # The user meant this very object, and not all of a folder or a selector.

    def __str__(self) -> str:
        return f"{self.type}/{name_of(self.manifest)}"


def chosen(
    repository: Repository, targets: Sequence[ObjectRef], selector: str, namespace: str, options: Options
) -> list[ChosenManifest]:
    """The objects that were named, or else all that a flag applies to."""
    for line in repository.passed_over:
        warn(line)
    labels = Selector.parse(selector)
    found: list[ChosenManifest] = []
    absent = set(targets)
    for file in repository.files:
        for manifest in file.objects:
            kind = type_of(manifest)
            known_as = {ObjectRef(kind), ObjectRef(kind, name_of(manifest))}
            if targets and known_as.isdisjoint(targets):
                continue
            try:
                if selector and not labels.matches(at(manifest, ("metadata", "labels"))):
                    continue
                absent -= known_as
                found += _taken(repository, file, manifest, options, named=bool(targets))
            except BadInput as error:
                warn(f"{manifest['kind'].lower()}/{name_of(manifest)} in {file.source} is left as it is: {error}")
    if absent:
        raise BadInput(f"the manifests hold no {min(map(str, absent)).rstrip('/')}")
    if not targets:
        # A namespace's label reaches far beyond the workloads that share its file, so it has to be asked for by name.
        beside_workloads = any(map(_runs_pods, repository.objects)) and not selector
        others = [each for each in found if each.type != "namespace"]
        found = others if others or beside_workloads else found
    unused = flags_besides(options, {flag for each in found for flag in TAKES[each.type]})
    if not found or (unused and not targets):
        kinds = dict.fromkeys(f"{each['kind']} ({each.get('apiVersion')})" for each in repository.objects)
        wanted = f"takes {' or '.join(unused)}" if found else "these flags apply to"
        seen = ", ".join(kinds) or "no object that it may change"
        if repository.has_folder and not kinds:
            seen += " (subfolders are read only with -R)"
        raise BadInput(f"the manifests hold nothing that {wanted}; found: {seen}{gang_hint(options)}")
    is_alone = len(found) == 1 and not (selector or repository.has_folder)
    for index, each in enumerate(found):
        target, stated = ObjectRef(each.type, name_of(each.manifest)), namespace_of(each.manifest)
        found[index] = replace(each, is_named=is_alone or bool(target.name and target in targets))
        check_scope([target], namespace)
        if namespace and stated not in ("", namespace):
            raise BadInput(f"{target} in {each.source} is in namespace {stated}, but -n says {namespace}")
    return found


def type_of(manifest: Json) -> str:
    """In any version of its API, since the pod template has never moved. Empty if `annotate` does not take it."""
    kind = manifest["kind"].lower()
    if kind not in TYPES or manifest["kind"] != ObjectRef(kind).kind.kind or not manifest.get("apiVersion"):
        return ""
    group, own = (str(each).rpartition("/")[0] for each in (manifest["apiVersion"], ObjectRef(kind).kind.api_version))
    return str(kind) if group == own or (group, own) == ("extensions", "apps") else ""


def _taken(
    repository: Repository, file: ManifestFile, manifest: Json, options: Options, named: bool
) -> Iterator[ChosenManifest]:
    """Raises BadInput with the reason to leave a workload out."""
    kind = type_of(manifest)
    if not (kind and (named or takes_any(options, kind))):
        if not (_runs_pods(manifest) and takes_any(options, "job")):
            return
        if not manifest.get("apiVersion"):
            raise BadInput("it has no apiVersion")
        if kind:
            raise BadInput(f"a {kind} does not take {' or '.join(unsupported_flags(options, kind))}")
        raise BadInput(f"annotate does not know the kind {quoted(manifest['kind'])} of {manifest['apiVersion']}")
    targets = repository.patch_targets(file)
    if any(target is not None and not kustomize.selects_only(target, manifest) for target in targets):
        raise BadInput(
            "it is a patch whose target may select other objects; "
            "annotate the base, or give the target exactly the patch's kind and name"
        )
    is_patch = False
    if kind in WORKLOADS:
        if manifest.get("$patch") == "delete":
            raise BadInput("it is a patch that deletes the object")
        if reason := template_elsewhere(manifest):
            raise BadInput(reason)
        is_patch = bool(targets) or not at(manifest, (*template_path(kind), "spec")).get("containers")
        if is_patch and not targets and (cause := invisible.odd_space(file.text)):
            raise BadInput(f"it has no containers{cause}")
    yield ChosenManifest(kind, manifest, file.source, is_patch)


def _runs_pods(manifest: Json) -> bool:
    if manifest["kind"].lower() in (*WORKLOADS, *_RUN_PODS):
        return True
    bodies = [manifest.get(key) for key in ("spec", "template", "objects")]
    return manifest["kind"] != "CustomResourceDefinition" and _has_containers(bodies)


def _has_containers(value: Any) -> bool:
    if isinstance(value, dict):
        return "containers" in value or "image" in value or "imageName" in value or _has_containers([*value.values()])
    return isinstance(value, list) and any(map(_has_containers, value))
