"""Which objects of a repository `annotate` takes. Any other workload that the user may have meant is mentioned."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from dataclasses import replace as replace__dataclasses
from typing import Any

import msgspec
from msgspec.structs import replace

from coloc import documents
from coloc.admission.classify import ClassReason, PodClass, ServiceIndex, classify, sign_of_service
from coloc.config.values import Labels
from coloc.errors import BadInput, ColocError, quoted
from coloc.estimate.inventory import origin
from coloc.kube.objects import Json, Pod
from coloc.kube.selectors import Selector
from coloc.names import CLASS
from coloc_plugin.commands.annotate import manifests
from coloc_plugin.commands.annotate.change import Change, Options, at, name_of, namespace_of
from coloc_plugin.commands.annotate.manifests import ManifestFile
from coloc_plugin.commands.annotate.plan import TAKES, TYPES, flags_besides, gang_hint, takes_any, unsupported_flags
from coloc_plugin.commands.annotate.repository import Repository
from coloc_plugin.commands.annotate.workloads import (
    WORKLOADS,
    owned,
    pod_of,
    pod_spec_of,
    template_elsewhere,
    template_path,
)
from coloc_plugin.output import Caution, confirmed, has_terminal, warn
from coloc_plugin.session import ObjectRef, check_scope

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
        found[index] = replace__dataclasses(each, is_named=is_alone or bool(target.name and target in targets))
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
    if any(target is not None and not manifests.selects_only(target, manifest) for target in targets):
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
        if is_patch and not targets and (cause := documents.odd_space(file.text)):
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


# Keeps `--class batch` from services, and from what has opted out.
#
# What the user did not name is passed over, with a warning. What they named gets its warning before the write, and a
# person at a terminal is asked. The signs of a service are those that keep a workload out of `report`.


_NOT_FOR_SERVICES = "Batch pods are slowed and evicted whenever a node is busy"


@dataclass(frozen=True)
class Screen:
    """Judges objects by what is around them, in the cluster or in the files. The first two fields take a namespace."""

    services: Callable[[str], ServiceIndex]
    workloads: Callable[[str], Iterable[tuple[str, Json]]]  # Each with its type. Templates come before their pods.
    excluded: Callable[[], Iterable[Labels]] = tuple

    def apply(self, found: Sequence[ChosenManifest], options: Options) -> tuple[list[ChosenManifest], list[str]]:
        """The objects to annotate, and the doubts about those of them that were named."""
        if options.given.get("class") != PodClass.BATCH:
            return list(found), []
        objections = [list(self._objections(each, options.remove)) for each in found]
        doubted = [each for each, against in zip(found, objections, strict=True) if against]
        kept, doubts = [], []
        for each, against in zip(found, objections, strict=True):
            if each.is_named:
                risk = "" if options.remove else f". {_NOT_FOR_SERVICES}"
                doubts += [objection.replace("{}", str(each), 1) + risk for objection in against]
            elif against or (against := _by_other_parts(each, doubted)):
                reasons = "; ".join(objection.replace("{}", "it", 1) for objection in against)
                place = each.source or namespace_of(each.manifest)
                warn(f"{each}{f' in {place}' if place else ''} is left as it is unless you name it: {reasons}")
                continue
            kept.append(each)
        if not kept:
            raise BadInput("nothing is left to annotate")
        return kept, doubts

    def _objections(self, found: ChosenManifest, remove: bool) -> Iterator[str]:
        """In each, {} stands for the object."""
        kind, manifest = found.type, found.manifest
        if kind not in (*WORKLOADS, "namespace"):
            return
        try:
            template = at(manifest, template_path(kind)) if kind in WORKLOADS else manifest
            # The label does nothing on the workload itself, but it still says what its owner wants.
            label = at(template, ("metadata", "labels")).get(CLASS) or at(manifest, ("metadata", "labels")).get(CLASS)
            if label and label != PodClass.BATCH:
                yield f"{{}} has opted out with {CLASS}: {label}"
            if remove or at(template, ("metadata", "labels")).get(CLASS) == PodClass.BATCH:
                return
            if kind == "namespace":
                yield from self._services_in(name_of(manifest))
            elif sign := self._sign(kind, manifest):
                yield f"{{}} looks like a service: {sign}"
        except (BadInput, msgspec.ValidationError) as error:
            yield f"{{}} cannot be told from a service: {error}"

    def _services_in(self, namespace: str) -> Iterator[str]:
        judged = set()
        for kind, manifest in self.workloads(namespace):
            pod = _pod(kind, manifest)
            name = str(origin(pod)) if kind == "pod" else f"{kind}/{name_of(manifest)}"
            if name in judged or at(manifest, ("status",)).get("phase") in ("Succeeded", "Failed"):
                continue
            follows = classify(pod, True, self.excluded()).reason is ClassReason.NAMESPACE_LABEL
            sign = self._sign(kind, manifest) if follows else ""
            if sign:
                yield f"{name} in {{}} looks like a service: {sign}"
            if sign or kind != "pod":  # A template speaks for its pods.
                judged.add(name)

    def _sign(self, kind: str, manifest: Json) -> str:
        pod = _pod(kind, manifest)
        return sign_of_service(pod, pod_spec_of(kind, manifest), self.services(pod.namespace))


def _pod(kind: str, manifest: Json) -> Pod:
    """Without its spec, so that a placeholder there hides no service."""
    pod = owned(pod_of({"metadata": at(manifest, (*template_path(kind), "metadata"))}), kind)
    return replace(pod, metadata=replace(pod.metadata, namespace=namespace_of(manifest)))


def _by_other_parts(found: ChosenManifest, doubted: Iterable[ChosenManifest]) -> list[str]:
    """A base and its patches are one workload, which a label in any of them opts in."""
    return [
        f"{{}} is one workload with that in {other.source}"
        for other in doubted
        if (found.is_patch or other.is_patch) and str(other) == str(found)
    ]


def warn_and_ask(changes: Sequence[Change], doubts: Sequence[str], ask: bool) -> None:
    """Before the first write. In a script, a doubt stays a warning."""
    for change in changes:
        for note in change.notes:
            if isinstance(note, Caution):
                warn(note if len(changes) == 1 or str(change) in note else f"{change}: {note}")
    for doubt in doubts:
        warn(doubt)
    if doubts and ask and has_terminal() and not confirmed("Go on?"):
        raise ColocError("nothing was changed; --yes skips the question")
