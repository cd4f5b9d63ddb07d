"""The files that `-f` names. A folder also holds other things than manifests, and those are passed over aloud."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from coloc import documents
from coloc.errors import BadInput
from coloc.kube.objects import Json
from coloc_plugin.commands.annotate import manifests, splice
from coloc_plugin.commands.annotate.manifests import ManifestFile, NoManifest, is_kubernetes

# Tells the templates of Helm, Jinja and envsubst from manifests.


HELM = re.compile(r'\{\{[^}]*(\.(Values|Release|Chart|Capabilities|Files)\b|\b(include|template|define) ")')
PLACEHOLDER = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\$\{.*?\}|\$\(\w+\)|\$[A-Za-z_]\w*")
# Jinja's statements and comments, and a placeholder that stands for whole lines.
_NO_VALUE = re.compile(r"\{%[^%]*%\}|\{#[^#]*#\}|^[ \t]*(?:\$\{.*\}|\$\w+|\{\{.*\}\})[ \t\r]*$", re.M)


def is_in_chart(path: Path) -> bool:
    folders = (*(path.parent.resolve() / path.name).parents, *Path(os.path.realpath(path)).parents)
    return any(each.name == "templates" and each.with_name("Chart.yaml").exists() for each in folders)


def fails_at_placeholder(text: str) -> bool:
    """A manifest that is broken elsewhere fails in the same way once its placeholders are filled in."""
    filled = PLACEHOLDER.sub("x", _NO_VALUE.sub(lambda found: "\n" * found[0].count("\n"), text))
    return filled != text and _fault(text) not in ("", _fault(filled))


def _fault(text: str) -> str:
    try:
        splice.parse(text, "")
    except BadInput as error:
        return str(error)
    return ""


_SUFFIXES = (".yaml", ".yml", ".json")
_HELM_CURE = "set the label in the chart's values, or annotate what `helm template` prints"
_FOR_KUSTOMIZE = "is for kustomize, and holds no workload"
_KIND = re.compile(r"""(?:^kind|"kind")\s*:[ \t"']*(\w*)""", re.M)
_API_VERSION = re.compile(r'(?:^apiVersion|"apiVersion")\s*:', re.M)


@dataclass
class Repository:
    """The manifests that were read, and what was not."""

    has_folder: bool
    files: list[ManifestFile] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    unread_bases: list[str] = field(default_factory=list)
    patches: dict[Path, list[Json | None]] = field(default_factory=dict)  # The targets of each patch file.

    @classmethod
    def read(cls, paths: Sequence[Path], recursive: bool) -> "Repository":
        repository = cls(any(map(Path.is_dir, paths)))
        found: dict[Path, Path] = {}  # By the real path, so that a link to a file does not count it twice.
        for path in paths:
            for each in repository._inside(path, recursive) if path.is_dir() else [path]:
                found.setdefault(Path(os.path.realpath(each)), each)
        named = {Path(os.path.realpath(path)) for path in paths}
        for real, path in found.items():
            if path.name not in manifests.NAMES or not path.exists():
                repository._add(path, named=real in named)
            elif real in named:
                repository.passed_over.append(f"{path} {_FOR_KUSTOMIZE}")
        repository._follow_kustomizations(found)
        return repository

    @property
    def objects(self) -> list[Json]:
        return [manifest for file in self.files for manifest in file.objects]

    def patch_targets(self, file: ManifestFile) -> list[Json | None]:
        return self.patches.get(Path(os.path.realpath(file.path)), []) if file.path else []

    def _follow_kustomizations(self, found: dict[Path, Path]) -> None:
        read = {*found, *(path.parent for path in found)}
        for kustomization in manifests.around([path for path in found if path.name != "-"]):
            for path, target in kustomization.patches():
                self.patches.setdefault(path, []).append(target)
            parts = (kustomization.path, *(path for path, _ in kustomization.patches()))
            is_read = any(path in found for path in parts)
            source = found.get(kustomization.path, kustomization.path)
            unread = [name for name, path in kustomization.sources() if path not in read]
            if is_read:
                self.unread_bases += unread
            if unread and kustomization.path in found:
                self.passed_over.append(f"{source} also builds {', '.join(unread)}, which -f leaves out")
            if kustomization.has_inline_patch() and (
                is_read or any(path in read for _, path in kustomization.sources())
            ):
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
            self._pass_over(path, data.decode(errors="replace").replace("\0", ""), named, error)
            return
        in_chart = not is_stdin and is_in_chart(path)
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
            if in_chart or HELM.search(file.text):
                self.passed_over.append(
                    f"{file.source} {'is' if in_chart else 'looks like'} a Helm template, "
                    "and is read without rendering; check what `helm template` prints"
                )

    def _pass_over(self, path: Path, text: str, named: bool, error: BadInput) -> None:
        """Raises, unless the file is only one of a folder's and is plainly no manifest."""
        is_stdin = str(path) == "-"
        if HELM.search(text) or (not is_stdin and is_in_chart(path)):
            problem = f"{'standard input' if is_stdin else path} is a Helm template"
            if named:
                raise BadInput(f"{error}\n{problem}: {_HELM_CURE}")
            self.passed_over.append(f"{problem}, and is left as it is: {_HELM_CURE}")
            return
        is_template = isinstance(error, documents.Unrendered)
        is_broken = not (is_template or isinstance(error, NoManifest))
        if is_broken and fails_at_placeholder(text):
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
                if path.suffix in _SUFFIXES or path.name in manifests.NAMES:
                    yield path
            elif recursive and path.is_symlink():  # As kubectl, which cannot be led in a circle.
                self.passed_over.append(f"{path} is a link to a folder, which -R does not follow; name it with -f")
            elif recursive:
                yield from self._inside(path, recursive)
