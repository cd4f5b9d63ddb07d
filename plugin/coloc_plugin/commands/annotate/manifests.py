"""A file of manifests, which is saved with the encoding, line ends and layout that it came with."""

import dataclasses
import json
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coloc import files
from coloc.errors import BadInput
from coloc.kube.objects import Json
from coloc_plugin.commands.annotate.splice import spliced


@dataclass(frozen=True)
class ManifestFile:
    """The text and the documents of one file, and how it was encoded."""

    path: Path | None  # None for standard input.
    text: str  # With \n for every line end.
    documents: list[Any]
    newline: str
    encoding: str
    bom: str  # Empty if it has none.

    @classmethod
    def all_in(cls, paths: Sequence[Path]) -> list["ManifestFile"]:
        found: list[Path] = []
        for path in paths:
            inside = sorted(each for each in path.glob("*") if each.suffix in (".yaml", ".yml", ".json"))
            found += inside if path.is_dir() else [path]
        return [cls._read(None if str(path) == "-" else path) for path in dict.fromkeys(found)]

    @classmethod
    def _read(cls, path: Path | None) -> "ManifestFile":
        data = files.read_bytes(path) if path else sys.stdin.buffer.read(files.MAX_BYTES + 1)
        source = str(path or "standard input")
        encoding = files.encoding_of(data, source)
        raw = data.decode(encoding)
        bom = files.BOM if raw.startswith(files.BOM) else ""
        text = re.sub(r"\r\n?", "\n", raw.removeprefix(bom))
        newline = next((end for end in ("\r\n", "\r") if end in raw), "\n")
        return cls(path, text, files.documents(text, source), newline, encoding, bom)

    @property
    def is_json(self) -> bool:
        try:
            return isinstance(json.loads(self.text), dict)
        except ValueError:
            return False

    def objects(self) -> Iterator[Json]:
        for number, document in enumerate(self.documents, 1):
            manifests = document["items"] if _is_list(document) else [document]
            for manifest in manifests:
                if not isinstance(manifest, dict) or not isinstance(manifest.get("kind"), str):
                    raise BadInput(f"{self.path or 'standard input'}: document {number} is not a Kubernetes object")
                if isinstance(manifest.get("metadata"), dict):  # A Kustomization, for one, has none.
                    yield manifest

    def with_objects(self, by_id: Mapping[int, Json]) -> "ManifestFile":
        documents = [
            each | {"items": [by_id.get(id(item), item) for item in each["items"]]}
            if _is_list(each)
            else by_id.get(id(each), each)
            for each in self.documents
        ]
        if documents == self.documents:
            return self
        if self.is_json:
            indent = re.search(r"\n([ \t]+)", self.text)
            text = json.dumps(documents[0], indent=indent[1] if indent else None, ensure_ascii=False) + "\n"
        else:
            text = spliced(self.text, self.documents, documents, str(self.path or "standard input"))
        return dataclasses.replace(self, text=text, documents=documents)

    def encoded(self) -> bytes:
        return (self.bom + self.text.replace("\n", self.newline)).encode(self.encoding)

    @staticmethod
    def save_all(edited: Sequence["ManifestFile"]) -> None:
        """All are written aside first, so that a full disk or a read-only folder changes none."""
        drafts: dict[Path, Path] = {}
        try:
            for file in edited:
                assert file.path
                target = file.path.resolve()
                draft = drafts[target] = target.with_name(f".{target.name}.coloc")
                draft.write_bytes(file.encoded())
                shutil.copymode(target, draft)
            for target, draft in drafts.items():
                draft.replace(target)
        except OSError as error:
            raise BadInput(f"cannot write {error.filename}: {error.strerror}") from None
        finally:
            for draft in filter(Path.exists, drafts.values()):
                draft.unlink()


def _is_list(document: Any) -> bool:
    return (
        isinstance(document, dict)
        and str(document.get("kind")).endswith("List")
        and isinstance(document.get("items"), list)
    )
