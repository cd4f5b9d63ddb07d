"""Files as the source and the destination of `annotate`."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

import click
import msgspec

from coloc.admission.classify import SERVICES, Service
from coloc.errors import BadInput
from coloc.kube.kinds import PRIORITY_CLASSES, Kind
from coloc.kube.objects import Json, Pod
from coloc.names import CLASS
from coloc_plugin.commands.annotate import manifests, splice
from coloc_plugin.commands.annotate.change import AUTOSCALERS, WORKLOADS, Change, Options, Target, as_list, at
from coloc_plugin.commands.annotate.repository import Repository
from coloc_plugin.commands.annotate.selection import type_of
from coloc_plugin.output import Printer, warn
from coloc_plugin.session import DryRun
from coloc_plugin.views import forecast

T = TypeVar("T")


class FileSource:
    session = None

    def __init__(self, repository: Repository) -> None:
        self._objects = repository.objects

    def services(self, namespace: str) -> Iterator[Service]:
        return _valid(SERVICES, self._within(namespace))

    def workloads(self, namespace: str) -> list[Target]:
        return [Target(kind, each) for each in self._within(namespace) if (kind := type_of(each)) in WORKLOADS]

    def autoscalers(self, namespace: str) -> list[Json]:
        return [each for each in self._objects if each["kind"] == AUTOSCALERS.kind]

    def is_batch(self, namespace: str) -> bool:
        return any(at(each, "metadata", "labels").get(CLASS) == "batch" for each in self._namespaces(namespace))

    def has_quota(self, namespace: str) -> None:
        return None

    def forecast(self, change: Change, pod: Pod, edited_namespace: Json | None) -> Iterator[str]:
        namespace = edited_namespace or next(self._namespaces(change.after.namespace), {})
        classes = list(_valid(PRIORITY_CLASSES, self._objects))
        return forecast.offline(pod, change.after.pod_spec(), at(namespace, "metadata", "annotations"), classes)

    def _namespaces(self, name: str) -> Iterator[Json]:
        return (
            each for each in self._objects if (each["kind"], at(each, "metadata").get("name")) == ("Namespace", name)
        )

    def _within(self, namespace: str) -> Iterator[Json]:
        """A manifest that names no namespace may end up in any."""
        for each in self._objects:
            metadata = at(each, "metadata")
            if not namespace or str(metadata.get("namespace") or "") in ("", namespace):
                yield each | {"metadata": metadata | {"namespace": namespace}}


class FileWriter:
    def __init__(
        self, repository: Repository, options: Options, in_place: bool, dry_run: DryRun, output: Printer
    ) -> None:
        if in_place and any(file.path is None for file in repository.files):
            raise BadInput("--in-place cannot rewrite standard input")
        if options.remove and options.settings({"class": CLASS}) and repository.unread_bases:
            warn(
                f"--remove does not reach {', '.join(dict.fromkeys(repository.unread_bases))}; "
                "if a workload is batch there, override that with --class service"
            )
        self.saves = in_place and dry_run is DryRun.NONE
        self._in_place, self._dry_run, self._output = in_place, dry_run, output
        self._files = self._edited = repository.files

    def check(self, changes: Sequence[Change]) -> None:
        """Makes the new texts, which may fail."""
        by_id = {id(change.before.manifest): change.after.manifest for change in changes}
        self._edited = [file.with_objects(by_id) for file in self._files]

    def write(self, changes: Sequence[Change]) -> None:
        if self.saves:
            manifests.save_all(
                [new for old, new in zip(self._files, self._edited, strict=True) if new.text != old.text]
            )
        for change in changes:
            place = f" in {change.before.file}" if len(self._files) > 1 else ""
            change.report(place + self._dry_run.suffix, aside=not self._in_place)
        if not self._in_place:
            _print(self._edited, self._output)


def _print(files: Sequence[manifests.ManifestFile], output: Printer) -> None:
    everything = as_list([manifest for file in files for manifest in file.objects])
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
