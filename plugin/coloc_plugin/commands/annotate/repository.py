"""The files that `-f` names, and what the kustomizations around them say of those.

A folder also holds other things than manifests, such as the templates of Helm, Jinja and envsubst. Those are passed
over aloud. A file that was meant as a manifest and is broken stops the command.
"""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from coloc import documents
from coloc.errors import BadInput
from coloc.kube.objects import Json
from coloc_plugin.commands.annotate import splice
from coloc_plugin.commands.annotate.manifests import ManifestFile, NoManifest, is_kubernetes

_SUFFIXES = (".yaml", ".yml", ".json")
_KUSTOMIZATIONS = ("kustomization.yaml", "kustomization.yml", "Kustomization")
_LITERAL = re.compile(r"[\w-]+")
_KIND = re.compile(r"""(?:^kind|"kind")\s*:[ \t"']*(\w*)""", re.M)
_API_VERSION = re.compile(r'(?:^apiVersion|"apiVersion")\s*:', re.M)

_HELM = re.compile(r'\{\{[^}]*(\.(Values|Release|Chart|Capabilities|Files)\b|\b(include|template|define) ")')
PLACEHOLDER = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\$\{.*?\}|\$\(\w+\)|\$[A-Za-z_]\w*")
# Jinja's statements and comments, and a placeholder that stands for whole lines.
_NO_VALUE = re.compile(r"\{%[^%]*%\}|\{#[^#]*#\}|^[ \t]*(?:\$\{.*\}|\$\w+|\{\{.*\}\})[ \t\r]*$", re.M)

_HELM_CURE = "set the label in the chart's values, or annotate what `helm template` prints"
_FOR_KUSTOMIZE = "is for kustomize, and holds no workload"


@dataclass
class Repository:
    """The manifests that were read, and what was not."""

    has_folder: bool
    files: list[ManifestFile] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    unread_bases: list[str] = field(default_factory=list)
    _patches: dict[Path, list[Json | None]] = field(default_factory=dict)  # The targets of each patch file.

    @classmethod
    def read(cls, paths: Sequence[Path], recursive: bool) -> "Repository":
        repository = cls(any(map(Path.is_dir, paths)))
        found: dict[Path, Path] = {}  # By the real path, so that a link to a file does not count it twice.
        for path in paths:
            for each in repository._inside(path, recursive) if path.is_dir() else [path]:
                found.setdefault(_real(each), each)
        named = {_real(path) for path in paths}
        for real, path in found.items():
            if path.name not in _KUSTOMIZATIONS or not path.exists():
                repository._add(path, named=real in named)
            elif real in named:
                repository.passed_over.append(f"{path} {_FOR_KUSTOMIZE}")
        repository._follow_kustomizations(found)
        return repository

    @property
    def objects(self) -> list[Json]:
        return [manifest for file in self.files for manifest in file.objects]

    def is_patch(self, file: ManifestFile, manifest: Json) -> bool:
        """Whether a kustomization lists it as one. Raises BadInput if it may patch other objects than its own."""
        targets = self._patches.get(_real(file.path), []) if file.path else []
        name = (manifest.get("metadata") or {}).get("name")
        is_literal = _LITERAL.fullmatch(str(name or ""))  # To kustomize, a target's name is a regular expression.
        for target in targets:
            if target is None or (is_literal and (target.get("kind"), target.get("name")) == (manifest["kind"], name)):
                continue
            raise BadInput(
                "it is a patch whose target may select other objects; "
                "annotate the base, or give the target exactly the patch's kind and name"
            )
        return bool(targets)

    def _follow_kustomizations(self, found: dict[Path, Path]) -> None:
        read = {*found, *(path.parent for path in found)}
        for kustomization in _kustomizations_around([path for path in found if path.name != "-"]):
            for path, target in kustomization.patches():
                self._patches.setdefault(path, []).append(target)
            parts = (kustomization.path, *(path for path, _ in kustomization.patches()))
            is_read = any(path in found for path in parts)
            source = found.get(kustomization.path, kustomization.path)
            unread = [name for name, path in kustomization.sources() if path not in read]
            if is_read:
                self.unread_bases += unread
            if unread and kustomization.path in found:
                self.passed_over.append(f"{source} also builds {', '.join(unread)}, which -f leaves out")
            builds_on_read = any(path in read for _, path in kustomization.sources())
            if kustomization.has_inline_patch() and (is_read or builds_on_read):
                self.passed_over.append(
                    f"{source} has an inline patch, which is not read and may undo a change; "
                    "check what `kubectl kustomize` prints"
                )

    def _add(self, path: Path, named: bool) -> None:
        is_stdin = str(path) == "-"
        data = sys.stdin.buffer.read(documents.MAX_BYTES + 1) if is_stdin else documents.read_bytes(path)
        try:
            file = ManifestFile.parse(None if is_stdin else path, data)
        except BadInput as error:
            # Leniently: this is only to tell what it was meant to be, and its encoding may be what is wrong.
            self._pass_over(path, data.decode(json.detect_encoding(data), "replace"), named, error)
            return
        in_chart = not is_stdin and _is_in_chart(path)
        if in_chart and not named:
            self.passed_over.append(f"{path} is a Helm template, and is left as it is: {_HELM_CURE}")
        elif file.is_for_kustomize:
            self.passed_over.append(f"{file.source} {_FOR_KUSTOMIZE}")
        elif named and not file.objects:
            raise BadInput(f"{file.source} holds no object: {file.why_empty}")
        elif file.objects and not named and not any(each.get("apiVersion") for each in file.objects):
            self.passed_over.append(f"{path} is left as it is: it has no apiVersion")
        else:
            self.files.append(file)
            if in_chart or _HELM.search(file.text):
                self.passed_over.append(
                    f"{file.source} {'is' if in_chart else 'looks like'} a Helm template, "
                    "and is read without rendering; check what `helm template` prints"
                )

    def _pass_over(self, path: Path, text: str, named: bool, error: BadInput) -> None:
        """Raises, unless the file is only one of a folder's and is plainly no manifest."""
        is_stdin = str(path) == "-"
        if _HELM.search(text) or (not is_stdin and _is_in_chart(path)):
            problem = f"{'standard input' if is_stdin else path} is a Helm template"
            if named:
                raise BadInput(f"{error}\n{problem}: {_HELM_CURE}")
            self.passed_over.append(f"{problem}, and is left as it is: {_HELM_CURE}")
            return
        is_broken = not isinstance(error, documents.Unrendered | NoManifest)
        if is_broken and _fails_at_placeholder(text):
            error, is_broken = BadInput(f"{error}; it has placeholders, so render the template first"), False
        has_version = bool(_API_VERSION.search(text))
        if named or (is_broken and any(is_kubernetes(kind, has_version) for kind in _KIND.findall(text))):
            raise error
        self.passed_over.append(f"{path} is left as it is: {str(error).removeprefix(str(path)).lstrip(':, ')}")

    def _inside(self, folder: Path, recursive: bool) -> Iterator[Path]:
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            raise BadInput(f"cannot read {folder}: {error.strerror}") from None
        for path in paths:
            if not path.is_dir():
                if path.suffix in _SUFFIXES or path.name in _KUSTOMIZATIONS:
                    yield path
            elif recursive and path.is_symlink():  # As kubectl, which cannot be led in a circle.
                self.passed_over.append(f"{path} is a link to a folder, which -R does not follow; name it with -f")
            elif recursive:
                yield from self._inside(path, recursive)


def _real(path: Path) -> Path:
    """Unlike `resolve`, it does not raise for a loop of links, which is left for the read to report."""
    return Path(os.path.realpath(path))


def _is_in_chart(path: Path) -> bool:
    folders = (*(path.parent.resolve() / path.name).parents, *_real(path).parents)
    return any(each.name == "templates" and each.with_name("Chart.yaml").exists() for each in folders)


def _fails_at_placeholder(text: str) -> bool:
    """A manifest that is broken elsewhere fails in the same way once its placeholders are filled in."""
    filled = PLACEHOLDER.sub("x", _NO_VALUE.sub(lambda found: "\n" * found[0].count("\n"), text))
    return filled != text and _fault(text) not in ("", _fault(filled))


def _fault(text: str) -> str:
    try:
        splice.parse(text, "")
    except BadInput as error:
        return str(error)
    return ""


@dataclass(frozen=True)
class _Kustomization:
    """A kustomization file. Whatever is wrong in it is left for kustomize to report."""

    path: Path
    fields: Json

    def patches(self) -> Iterator[tuple[Path, Json | None]]:
        """Each patch file, with the `target` that selects objects in place of the patch's own kind and name."""
        for entry in self._listed("patches", "patchesStrategicMerge"):
            name, target = (entry.get("path"), entry.get("target")) if isinstance(entry, dict) else (entry, None)
            if isinstance(name, str) and not _is_inline(name):
                yield (self.path.parent / name).resolve(), target if isinstance(target, dict) else None

    def has_inline_patch(self) -> bool:
        entries = self._listed("patches", "patchesStrategicMerge", "patchesJson6902")
        return any(each.get("patch") if isinstance(each, dict) else _is_inline(str(each)) for each in entries)

    def sources(self) -> Iterator[tuple[str, Path]]:
        """The files, folders, URLs and charts that it takes objects from: as written, and as a path."""
        for entry in self._listed("resources", "bases", "components", "helmCharts"):
            name = f"the chart {entry.get('name')}" if isinstance(entry, dict) else str(entry)
            if name.isprintable():
                yield name, (self.path.parent / name).resolve()

    def _listed(self, *keys: str) -> list[Any]:
        return [entry for key in keys if isinstance(self.fields.get(key), list) for entry in self.fields[key]]


def _is_inline(entry: str) -> bool:
    """Whether it is the patch itself, where a file's name may stand."""
    return not entry.isprintable() or entry.lstrip().startswith("{")


def _kustomizations_around(paths: list[Path]) -> list[_Kustomization]:
    """Those in the folders of these files and above, since a patch often has a subfolder."""
    found = []
    for folder in sorted({folder for path in paths for folder in path.resolve().parents}):
        for path in (folder / name for name in _KUSTOMIZATIONS):
            with suppress(BadInput):
                loaded = documents.load_all(documents.read_text(path), str(path))
                found += [_Kustomization(path, each) for each in loaded if isinstance(each, dict)]
    return found
