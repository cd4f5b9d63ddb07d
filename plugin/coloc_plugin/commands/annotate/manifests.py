"""A file of manifests, which is saved with the encoding, line ends and layout that it came with."""

import dataclasses
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from coloc.documents import BOM, decode, odd_space
from coloc.errors import BadInput, quoted
from coloc.kube.objects import Json
from coloc_plugin.commands.annotate import splice
from coloc_plugin.commands.annotate.splice import Notation


class NoManifest(BadInput):
    """A file that can be read, but holds something else than Kubernetes objects."""


@dataclass(frozen=True)
class ManifestFile:
    path: Path | None  # None for standard input.
    text: str
    documents: list[Any]
    encoding: str
    bom: str  # Empty if it has none.

    @classmethod
    def parse(cls, path: Path | None, data: bytes) -> "ManifestFile":
        source = str(path or "standard input")
        raw, encoding = decode(data, source)
        bom = BOM if raw.startswith(BOM) else ""
        text = raw.removeprefix(bom)
        documents = [root.value for root in splice.parse(text, source)]
        for number, document in enumerate(documents, 1):
            if fault := next(filter(None, map(_fault, _objects_in(document))), ""):
                objects = (each for each in documents if not _fault(each))
                meant = any(is_kubernetes(each["kind"], "apiVersion" in each) for each in objects)
                error = BadInput if meant else NoManifest
                raise error(f"{source}: document {number} is not a Kubernetes object: {fault}{odd_space(text)}")
        return cls(path, text, documents, encoding, bom)

    @property
    def source(self) -> str:
        return str(self.path or "standard input")

    @property
    def is_json(self) -> bool:
        return Notation.of(self.text.lstrip()).is_json

    @cached_property
    def objects(self) -> list[Json]:
        return [manifest for document in self.documents for manifest in _objects_in(document)]

    @property
    def is_for_kustomize(self) -> bool:
        return not self.objects and any(map(_is_for_kustomize, self.documents))

    @property
    def why_empty(self) -> str:
        """For a file with no objects."""
        if self.documents:
            return "its list has no items"
        return "it has only comments or empty documents" if self.text.strip() else "it is empty"

    def with_objects(self, by_id: Mapping[int, Json]) -> "ManifestFile":
        """`by_id` has the new form of some of `objects`."""
        edited = (by_id.get(id(each), each) for each in self.objects)
        documents = [_rebuilt(each, edited) if _objects_in(each) else each for each in self.documents]
        if documents == self.documents:
            return self
        text = splice.spliced(self.text, self.documents, documents, self.source)
        return dataclasses.replace(self, text=text, documents=documents)

    def encoded(self) -> bytes:
        return (self.bom + self.text).encode(self.encoding)

    def stream_parts(self) -> list[str]:
        """To join with `---`, after which kubectl would read only the first of several JSON objects."""
        parts = [self.text]
        if self.is_json and len(self.documents) > 1:
            notation = Notation.of(self.text.lstrip())
            parts = [notation.value(document, spread=bool(notation.step)) for document in self.documents]
        return [part if part.endswith("\n") else part + "\n" for part in parts]


def save_all(edited: Sequence[ManifestFile]) -> None:
    """All are written aside first, so that a full disk or a read-only folder changes none."""
    drafts: dict[Path, Path] = {}
    try:
        for file in edited:
            assert file.path
            target = file.path.resolve()
            draft = drafts[target] = target.with_name(f".{target.name}.coloc")
            draft.unlink(missing_ok=True)
            draft.touch(0o600, exist_ok=False)  # Private until it has the mode of its file.
            draft.write_bytes(file.encoded())
            _copy_access(target, draft)
        for target, draft in drafts.items():
            draft.replace(target)
    except OSError as error:
        raise BadInput(f"cannot write {error.filename}: {error.strerror}") from None
    finally:
        for draft in filter(Path.exists, drafts.values()):
            draft.unlink()


def _copy_access(target: Path, draft: Path) -> None:
    old, new = target.stat(), draft.stat()
    if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        try:
            os.chown(draft, old.st_uid, old.st_gid)
        except PermissionError:
            raise BadInput(
                f"cannot rewrite {target} and keep its owner and group; run this as its owner, or without --in-place"
            ) from None
    shutil.copystat(target, draft)  # The mode and the ACLs, but also the old time.
    draft.touch()


def is_kubernetes(kind: str, has_api_version: bool) -> bool:
    """Other tools have a `kind` too, such as Drone's `pipeline`. Those of Kubernetes begin with a capital."""
    return has_api_version or not kind[:1].islower()


def _is_list(document: Any) -> bool:
    """To kubectl, whatever has items."""
    return isinstance(document, dict) and "kind" in document and isinstance(document.get("items", 0), list | None)


def _is_for_kustomize(document: Any) -> bool:
    """A config of its own, or a JSON Patch."""
    if isinstance(document, list):
        return all(isinstance(step, dict) and "op" in step for step in document)
    return isinstance(document, dict) and str(document.get("apiVersion")).startswith("kustomize.config.k8s.io/")


def _objects_in(document: Any) -> list[Any]:
    return [] if _is_for_kustomize(document) else _flattened(document)


def _flattened(document: Any) -> list[Any]:
    if not _is_list(document):
        return [document]
    # The API server leaves the kind off the items of a PodList.
    kind = str(document["kind"]).removesuffix("List")
    implied = {"apiVersion": document.get("apiVersion"), "kind": kind}
    items = [each for item in document["items"] or [] for each in _flattened(item)]
    return [implied | each if kind and isinstance(each, dict) and "kind" not in each else each for each in items]


def _rebuilt(written: Json, edited: Iterator[Json]) -> Json:
    """With the next of `edited` in place of each object, less what its list implies."""
    if _is_list(written):
        return written | {"items": written["items"] and [_rebuilt(each, edited) for each in written["items"]]}
    return {key: value for key, value in next(edited).items() if key in written or key not in ("apiVersion", "kind")}


def _fault(value: Any) -> str:
    """Why it is no object, if it is none."""
    if not isinstance(value, dict):
        return f"it has {'a list' if isinstance(value, list) else quoted(value)} where a map should be"
    if not isinstance(value.get("kind"), str):
        return "it has no kind"
    return "" if isinstance(value.get("metadata"), dict | None) else "its metadata is not a map"
