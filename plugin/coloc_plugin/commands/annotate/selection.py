"""Which objects `annotate` takes. Any other workload that the user may have meant is mentioned."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import msgspec

from coloc import documents
from coloc.admission.classify import ClassReason, PodClass, ServiceIndex, classify, sign_of_service
from coloc.errors import BadInput, quoted
from coloc.estimate.workloads import origin_of
from coloc.kube.objects import Json, Pod
from coloc.kube.selectors import Selector
from coloc.names import CLASS
from coloc_plugin.commands.annotate.change import TAKES, WORKLOADS, Options, Source, Target, at, name_of
from coloc_plugin.commands.annotate.manifests import ManifestFile
from coloc_plugin.commands.annotate.repository import Repository
from coloc_plugin.output import warn
from coloc_plugin.session import ObjectRef, Session, check_scope

# Besides those of the types that `annotate` takes. These may name no image.
_RUN_PODS = ("replicationcontroller", "deploymentconfig", "helmrelease", "virtualmachine", "workflow", "cronworkflow")
_NOT_FOR_SERVICES = "Batch pods are slowed and evicted whenever a node is busy"


def from_cluster(session: Session, named: Sequence[ObjectRef], selector: str, all_namespaces: bool) -> list[Target]:
    if not named or not all(ref.name or selector for ref in named):
        raise BadInput("say what to annotate: TYPE/NAME, TYPE -l LABELS, or -f FILE")
    if named[0].name and (selector or all_namespaces):
        raise BadInput("a name cannot be combined with -l or -A")
    found = []
    for ref in named:
        kind = ref.kind.whole
        if ref.name:
            objects = [session.api.get(kind, ref.name, session.namespace)]
        else:
            objects = session.api.list(kind, "" if all_namespaces else session.namespace, labels=selector)
        typed = {"apiVersion": kind.api_version, "kind": kind.kind}
        found += [Target(ref.type, typed | each, is_named=bool(ref.name)) for each in objects]
    if not found:
        raise BadInput(f"nothing matches -l {selector}")
    return found


def looked_up(session: Session, in_files: Sequence[Target]) -> list[Target]:
    """The live objects that these manifests name."""
    wanted = {}  # Once each, though a patch names its object again.
    for each in in_files:
        if not at(each.manifest, "metadata").get("name"):
            raise BadInput(f"a {each.type} in {each.file} has no name to look up; to change the file, add --local")
        wanted[str(each), each.namespace or session.namespace] = each
    return [
        Target(each.type, session.api.get(each.kind.whole, each.name, namespace), is_named=each.is_named)
        for (_, namespace), each in wanted.items()
    ]


def from_files(
    repository: Repository, named: Sequence[ObjectRef], selector: str, namespace: str, options: Options
) -> list[Target]:
    """The objects that were named, or else all that a flag applies to."""
    for line in repository.passed_over:
        warn(line)
    found = _matching(repository, named, selector, options)
    if not named:
        # A namespace's label reaches far beyond the workloads that share its file, so it has to be asked for by name.
        others = [each for each in found if each.type != "namespace"]
        if others or (any(map(_runs_pods, repository.objects)) and not selector):
            found = others
    unused = options.besides({flag for each in found for flag in TAKES[each.type]})
    if not found or (unused and not named):
        kinds = dict.fromkeys(f"{each['kind']} ({each.get('apiVersion')})" for each in repository.objects)
        wanted = f"takes {unused}" if found else "these flags apply to"
        seen = ", ".join(kinds) or "no object that it may change"
        if repository.has_folder and not kinds:
            seen += " (subfolders are read only with -R)"
        raise BadInput(f"the manifests hold nothing that {wanted}; found: {seen}{options.gang_hint()}")
    is_alone = len(found) == 1 and not (selector or repository.has_folder)
    for index, each in enumerate(found):
        ref = ObjectRef(each.type, each.name)
        found[index] = replace(each, is_named=is_alone or bool(ref.name and ref in named))
        check_scope([ref], namespace)
        if namespace and each.namespace not in ("", namespace):
            raise BadInput(f"{each} in {each.file} is in namespace {each.namespace}, but -n says {namespace}")
    return found


def _matching(repository: Repository, named: Sequence[ObjectRef], selector: str, options: Options) -> list[Target]:
    labels = Selector.parse(selector)
    found = []
    absent = set(named)
    for file in repository.files:
        for manifest in file.objects:
            kind = type_of(manifest)
            known_as = {ObjectRef(kind), ObjectRef(kind, name_of(manifest))}
            if named and known_as.isdisjoint(named):
                continue
            try:
                if selector and not labels.matches(at(manifest, "metadata", "labels")):
                    continue
                absent -= known_as
                if kind and (named or options.applies_to(kind)):
                    found.append(_in_file(repository, file, Target(kind, manifest, file.source)))
                elif _runs_pods(manifest) and options.applies_to("job"):
                    raise BadInput(_why_not_taken(kind, manifest, options))
            except BadInput as error:
                warn(f"{manifest['kind'].lower()}/{name_of(manifest)} in {file.source} is left as it is: {error}")
    if absent:
        raise BadInput(f"the manifests hold no {min(map(str, absent)).rstrip('/')}")
    return found


def type_of(manifest: Json) -> str:
    """In any version of its API, since the pod template has never moved. Empty if `annotate` does not take it."""
    kind = manifest["kind"].lower()
    if kind not in TAKES or manifest["kind"] != ObjectRef(kind).kind.kind or not manifest.get("apiVersion"):
        return ""
    group, own = (str(each).rpartition("/")[0] for each in (manifest["apiVersion"], ObjectRef(kind).kind.api_version))
    return str(kind) if group == own or (group, own) == ("extensions", "apps") else ""


def _why_not_taken(kind: str, manifest: Json, options: Options) -> str:
    if not manifest.get("apiVersion"):
        return "it has no apiVersion"
    if kind:
        return f"a {kind} does not take {options.besides(TAKES[kind])}"
    return f"annotate does not know the kind {quoted(manifest['kind'])} of {manifest['apiVersion']}"


def _in_file(repository: Repository, file: ManifestFile, target: Target) -> Target:
    """Tells whether it is a patch. Raises BadInput with the reason to leave it out."""
    listed_as_patch = repository.is_patch(file, target.manifest)
    if target.type not in WORKLOADS:
        return target
    if target.manifest.get("$patch") == "delete":
        raise BadInput("it is a patch that deletes the object")
    if reason := target.template_elsewhere():
        raise BadInput(reason)
    if not listed_as_patch:
        if target.template("spec").get("containers"):
            return target
        if hint := documents.odd_space(file.text):
            raise BadInput(f"it has no containers{hint}")
    return replace(target, is_patch=True)


def _runs_pods(manifest: Json) -> bool:
    if manifest["kind"].lower() in (*WORKLOADS, *_RUN_PODS):
        return True
    bodies = [manifest.get(key) for key in ("spec", "template", "objects")]
    return manifest["kind"] != "CustomResourceDefinition" and _has_containers(bodies)


def _has_containers(value: Any) -> bool:
    if isinstance(value, dict):
        return "containers" in value or "image" in value or "imageName" in value or _has_containers([*value.values()])
    return isinstance(value, list) and any(map(_has_containers, value))


class Screen:
    """Keeps `--class batch` from services, and from what has opted out.

    What the user did not name is passed over, with a warning. What they named gets its warning before the write, and a
    person at a terminal is asked. The signs of a service are those that keep a workload out of `report`.
    """

    def __init__(self, source: Source, options: Options) -> None:
        self._source, self._options = source, options
        self._services = cache(lambda namespace: ServiceIndex(source.services(namespace)))

    def apply(self, targets: Sequence[Target]) -> tuple[list[Target], list[str]]:
        """The objects to annotate, and the doubts about those of them that were named."""
        if self._options.given.get("class") != PodClass.BATCH:
            return list(targets), []
        judged = [(each, list(self._objections(each))) for each in targets]
        doubted = [each for each, objections in judged if objections]
        risk = "" if self._options.remove else f". {_NOT_FOR_SERVICES}"
        kept, doubts = [], []
        for each, objections in judged:
            if each.is_named:
                kept.append(each)
                doubts += [objection + risk for objection in objections]
            elif reasons := "; ".join(objections or _by_other_parts(each, doubted)):
                place = each.file or each.namespace
                warn(f"{each}{f' in {place}' if place else ''} is left as it is unless you name it: {reasons}")
            else:
                kept.append(each)
        if not kept:
            raise BadInput("nothing is left to annotate")
        return kept, doubts

    def _objections(self, target: Target) -> Iterator[str]:
        if target.type not in (*WORKLOADS, "namespace"):
            return
        subject = str(target) if target.is_named else "it"
        try:
            effective = target.template("metadata", "labels").get(CLASS)
            # The label does nothing on the workload itself, but it still says what its owner wants.
            label = effective or at(target.manifest, "metadata", "labels").get(CLASS)
            if label and label != PodClass.BATCH:
                yield f"{subject} has opted out with {CLASS}: {label}"
            if self._options.remove or effective == PodClass.BATCH:
                return
            if target.type == "namespace":
                for name, sign in self._services_in(target.name):
                    yield f"{name} in {subject} looks like a service: {sign}"
            elif sign := self._sign_of_service(target):
                yield f"{subject} looks like a service: {sign}"
        except (BadInput, msgspec.ValidationError) as error:
            yield f"{subject} cannot be told from a service: {error}"

    def _services_in(self, namespace: str) -> Iterator[tuple[str, str]]:
        """The workloads that would follow the namespace's label, each with its sign of a service."""
        session, judged = self._source.session, set()
        for workload in self._source.workloads(namespace):
            pod = _without_spec(workload)
            name = str(origin_of(pod) if workload.type == "pod" else workload)
            if name in judged or at(workload.manifest, "status").get("phase") in ("Succeeded", "Failed"):
                continue
            excluded = session.config.admission.exclude if session else ()
            follows = classify(pod, True, excluded).reason is ClassReason.NAMESPACE_LABEL
            sign = self._sign_of_service(workload) if follows else ""
            if sign:
                yield name, sign
            if sign or workload.type != "pod":  # A template speaks for its pods.
                judged.add(name)

    def _sign_of_service(self, workload: Target) -> str:
        return sign_of_service(_without_spec(workload), workload.pod_spec(), self._services(workload.namespace))


def _without_spec(workload: Target) -> Pod:
    """Its pod, such that a placeholder in the spec hides no service."""
    pod = workload.pod(with_spec=False)
    return msgspec.structs.replace(pod, metadata=msgspec.structs.replace(pod.metadata, namespace=workload.namespace))


def _by_other_parts(target: Target, doubted: Sequence[Target]) -> list[str]:
    """A base and its patches are one workload, which a label in any of them opts in."""
    return [
        f"it is one workload with that in {other.file}"
        for other in doubted
        if (target.is_patch or other.is_patch) and str(other) == str(target)
    ]
