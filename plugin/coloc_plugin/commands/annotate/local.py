"""`annotate` on manifests that are kept in files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

import click
import msgspec

from coloc.admission.classify import SERVICES, ServiceIndex
from coloc.errors import BadInput
from coloc.kube.kinds import PRIORITY_CLASSES, Kind
from coloc.kube.objects import Json, Pod
from coloc.names import CLASS
from coloc_plugin.commands.annotate import change as annotate_change
from coloc_plugin.commands.annotate import plan, splice
from coloc_plugin.commands.annotate.change import Change, Options, at, namespace_of
from coloc_plugin.commands.annotate.manifests import ManifestFile
from coloc_plugin.commands.annotate.plan import TAKES, plan_among, plan_patch, takes_any
from coloc_plugin.commands.annotate.repository import Repository
from coloc_plugin.commands.annotate.selection import ChosenManifest, Screen, type_of, warn_and_ask
from coloc_plugin.commands.annotate.workloads import WORKLOADS, pod_spec_of
from coloc_plugin.output import Caution, Printer, warn
from coloc_plugin.session import DryRun
from coloc_plugin.views import forecast

T = TypeVar("T")


def annotate(
    repository: Repository,
    found: Sequence[ChosenManifest],
    options: Options,
    *,
    in_place: bool,
    ask: bool,
    dry_run: DryRun,
    output: Printer,
) -> None:
    files = repository.files
    if in_place and any(file.path is None for file in files):
        raise BadInput("--in-place cannot rewrite standard input")
    if options.remove and options.settings({"class": CLASS}) and repository.unread_bases:
        warn(
            f"--remove does not reach {', '.join(dict.fromkeys(repository.unread_bases))}; "
            "if a workload is batch there, override that with --class service"
        )
    kinds = {each.type for each in found}
    found, doubts = _screen(repository).apply(found, options)
    changes = [_planned(each, kinds, options) for each in found]
    _advise([change for change, each in zip(changes, found, strict=True) if not each.is_patch], repository.objects)
    by_id = {id(change.before): change.after for change in changes}
    edited = [file.with_objects(by_id) for file in files]
    saves = in_place and dry_run is DryRun.NONE
    warn_and_ask(changes, doubts, ask and saves)
    if saves:
        ManifestFile.save_all([new for old, new in zip(files, edited, strict=True) if new.text != old.text])
    for change, each in zip(changes, found, strict=True):
        place = f" in {each.source}" if len(files) > 1 else ""
        change.report(place + dry_run.suffix, aside=not in_place)
    if not in_place:
        _print(edited, output)


def _screen(repository: Repository) -> Screen:
    """A manifest that names no namespace may end up in any."""

    def within(namespace: str) -> Iterator[Json]:
        for each in repository.objects:
            if not namespace or namespace_of(each) in ("", namespace):
                yield each | {"metadata": at(each, ("metadata",)) | {"namespace": namespace}}

    def workloads(namespace: str) -> list[tuple[str, Json]]:
        return [(kind, each) for each in within(namespace) if (kind := type_of(each)) in WORKLOADS]

    return Screen(cache(lambda namespace: ServiceIndex(_valid(SERVICES, within(namespace)))), workloads)


def _planned(found: ChosenManifest, kinds: Iterable[str], options: Options) -> Change:
    try:
        if found.is_patch and takes_any(options, found.type):
            return plan_patch(found.type, found.manifest, options.only(TAKES[found.type]))
        return plan_among(kinds, found.type, found.manifest, options, None)
    except BadInput as error:
        raise BadInput(f"{found.source}: {error}") from None


def _advise(changes: Sequence[Change], everything: Sequence[Json]) -> None:
    def is_batch(name: str) -> bool:
        namespaces = (at(each, ("metadata",)) for each in everything if each["kind"] == "Namespace")
        return any(each.get("name") == name and at(each, ("labels",)).get(CLASS) == "batch" for each in namespaces)

    def autoscalers(_: str) -> list[Json]:
        return [each for each in everything if each["kind"] == plan.AUTOSCALERS.kind]

    def predict(change: Change, pod: Pod) -> Iterator[str]:
        newest_first = [*(each.after for each in changes), *everything]
        namespaces = (at(each, ("metadata",)) for each in newest_first if each["kind"] == "Namespace")
        own: Json = next((each for each in namespaces if each.get("name") == change.namespace), {})
        return forecast.offline(
            pod,
            at(own, ("annotations",)),
            pod_spec_of(change.type, change.after),
            list(_valid(PRIORITY_CLASSES, everything)),
        )

    for change in changes:
        change.notes.extend(annotate_change.advice(change, change.options, lambda _: None))
        try:
            change.notes.extend(plan.on_risks(change, change.options, is_batch, autoscalers, predict))
        except (BadInput, msgspec.ValidationError) as error:  # As in a file with placeholders.
            change.notes.append(Caution(f"cannot tell what becomes of the pods of {change}: {error}"))


def _print(files: Sequence[ManifestFile], output: Printer) -> None:
    everything = as_one([manifest for file in files for manifest in file.objects])
    if output.format == "json":
        output.data(everything)
    elif output.format == "yaml" and any(file.is_json for file in files):
        click.echo(splice.block(everything).encode())
    elif len(files) == 1:
        click.echo(files[0].encoded(), nl=False)
    else:
        click.echo("---\n".join(part for file in files for part in file.stream_parts()).encode(), nl=False)


def _valid(kind: Kind[T], manifests: Iterable[Json]) -> Iterator[T]:
    for manifest in manifests:
        if manifest["kind"] == kind.kind:
            with suppress(msgspec.ValidationError):  # It is not what is being edited.
                yield msgspec.convert(manifest, kind.model)


def as_one(objects: Sequence[Json]) -> Json:
    return objects[0] if len(objects) == 1 else {"apiVersion": "v1", "kind": "List", "items": objects}
