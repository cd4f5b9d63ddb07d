"""Reading YAML and JSON files as people save them."""

import json
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import Reader, ReaderError

from coloc.errors import BadInput

# A ConfigMap holds 1 MiB, and a kubeconfig for hundreds of clusters a few.
MAX_BYTES = 16 * 2**20
MAX_DEPTH = 100
# Aliases let a few lines stand for billions of values.
MAX_VALUES = 1_000_000
BOM = "\ufeff"


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def decode_text(data: bytes, source: str) -> str:
    return data.decode(encoding_of(data, source)).removeprefix(BOM)


def encoding_of(data: bytes, source: str) -> str:
    """As YAML tells it: UTF-8, or UTF-16 in either byte order, as Windows PowerShell redirects output."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source} is larger than {MAX_BYTES >> 20} MiB")
    try:
        return str(Reader(data).encoding)
    except ReaderError as error:
        if error.encoding == "unicode":
            raise BadInput(
                f"{source} has a control character at position {error.position}; save it as UTF-8 text"
            ) from None
        raise BadInput(f"{source} is not UTF-8 text (byte {error.position}); save it as UTF-8") from None


def documents(text: str, source: str) -> list[Any]:
    """The documents of a YAML or JSON text, without the empty ones."""
    try:
        # JSON first: YAML would read 1e-05 as text, and refuses the pair of escapes that JSON writes for an emoji.
        document = json.loads(text, object_pairs_hook=_unique_keys)
        _check_json(document, source)
    except BadInput:
        raise
    except (ValueError, RecursionError):
        # If it is faulty JSON, YAML finds the same fault, and names its line.
        return _yaml_documents(text, source)
    return [] if document is None else [document]


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("a key is set twice")
    return mapping


def _check_json(document: Any, source: str) -> None:
    level, values = [document], 0
    for _ in range(MAX_DEPTH + 1):
        values += len(level)
        inner: list[Any] = []
        for value in level:
            if isinstance(value, dict):
                inner += [*value, *value.values()]
            elif isinstance(value, list):
                inner += value
            elif isinstance(value, str):
                value.encode()  # Raises for half of a surrogate pair, which could be neither printed nor saved.
        level = inner
    if level or values > MAX_VALUES:
        raise _too_large(source)


def _too_large(source: str) -> BadInput:
    return BadInput(f"{source} is nested deeper than {MAX_DEPTH} levels or holds over {MAX_VALUES:,} values")


def _yaml_documents(text: str, source: str) -> list[Any]:
    try:
        check_size(text, source)
        return [document for document in yaml.load_all(text, _Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise BadInput(f"{source}, line {line}: {error.problem}{_invisible_cause(text, line)}") from None
    except BadInput:
        raise
    except (yaml.YAMLError, ValueError) as error:
        raise BadInput(f"{source} is not YAML: {str(error).splitlines()[0]}") from None


def _invisible_cause(text: str, line: int) -> str:
    """What an editor does not show. YAML often notices it only on the next line."""
    nearby = text.split("\n")[max(0, line - 2) : line]
    if any(each.lstrip(" ").startswith("\t") for each in nearby):
        return "; indent with spaces, not tabs"
    if any("\N{NO-BREAK SPACE}" in each for each in nearby):
        return "; this line or the one before has a no-break space, so retype its spaces"
    return ""


def check_size(text: str, source: str) -> None:
    """Refuses a text that is too deep or too large once its aliases are followed, before anything is built from it."""
    values = 0
    anchors: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in unclosed):
                raise BadInput(f"{source} has an alias that contains itself")
            values += anchors.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            unclosed.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            anchors[anchor] = values - before
        values += 1
        if len(unclosed) > MAX_DEPTH or values > MAX_VALUES:
            raise _too_large(source)


class _Loader(yaml.CSafeLoader):
    """Reads YAML as kubectl does, and refuses a key that is set twice."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        # PyYAML would keep the last of two equal keys and say nothing.
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is set twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


# To kubectl a date and a lone `=` are text.
for _tag in ("timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)
