"""Keeps `--class batch` from services, and from what has opted out.

What the user did not name is passed over, with a warning. What they named gets its warning before the write, and a
person at a terminal is asked. The signs of a service are those that keep a workload out of `report`.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from coloc.admission.classify import ClassReason, PodClass, classify
from coloc.admission.serving import ServiceIndex, sign_of_service
from coloc.config.values import Labels
from coloc.errors import BadInput, ColocError
from coloc.estimate.origins import origin
from coloc.kube.objects import Json, Pod
from coloc.names import CLASS
from coloc_plugin.commands.annotate.change import Change, Options, name_of, namespace_of
from coloc_plugin.commands.annotate.edits import at
from coloc_plugin.commands.annotate.selection import ChosenManifest
from coloc_plugin.commands.annotate.workloads import WORKLOADS, owned, pod_of, pod_spec_of, template_path
from coloc_plugin.output import Caution, confirmed, has_terminal, warn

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
