"""Reads YAML and JSON files as people save them, and keeps the place of each value in the text.

The text is cut into documents as kubectl cuts it. Each gives a stream of the parser's events, whether it is YAML or
JSON, and those are built into a tree of `TextNode`s. PyYAML's own tree would not do: it has no place for an alias,
keeps the last of two equal keys, and refuses an anchor that is set again.
"""

import base64
import json
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from yaml.constructor import SafeConstructor
from yaml.reader import Reader, ReaderError
from yaml.resolver import Resolver

from coloc.errors import BadInput, quoted

# A ConfigMap holds 1 MiB, and a kubeconfig for hundreds of clusters a few.
MAX_BYTES = 16 * 2**20
MAX_DEPTH = 100
# Aliases let a few lines stand for billions of values.
MAX_VALUES = 1_000_000

BOM = "\ufeff"
LINE_END = re.compile(r"\r*\n|\r")
ODD_SPACE = re.compile(r"[\xa0\u2000-\u200b\u202f\u205f\u3000]")
_COMMENT = re.compile(r"(?:^|[ \t])#.*")

# kubectl cuts at these lines before YAML sees them, so it allows more on them than YAML does.
_SEPARATOR = re.compile(r"^(?:%YAML .*\n)?(?:---|\.\.\.)[^\S\r\n]*(?:#[^\r\n]*)?(?:\r*\n|\Z)\ufeff?", re.M)
_JSON_START = re.compile(r"[ \t\r\n]*(?=[{\[])")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]+|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]]+')
_JSON_TAG = "json"  # As the tag of a scalar that is still in JSON's notation.
_BRACKETS = {
    "{": yaml.MappingStartEvent(None, None, True, flow_style=True),
    "[": yaml.SequenceStartEvent(None, None, True, flow_style=True),
    "}": yaml.MappingEndEvent(),
    "]": yaml.SequenceEndEvent(),
}
# Go's parser takes \' in double quotes, and a colon that ends a word in brackets. libyaml does not, so it gets a
# noncharacter in place of that backslash or colon, which keeps every position.
_BACKSLASH, _COLON = "\ufdd0", "\ufdd2"
_ESCAPED_QUOTE = re.compile(r"(?<!\\)((?:\\\\)*+)\\'")
_LAST_COLON = re.compile(r"""(?<=[^\s"'\[\]{},]):(?=[,\]}])""")

_CORE = "tag:yaml.org,2002:"
_TYPED = tuple(_CORE + name for name in ("null", "bool", "int", "float"))
_WORDS = {
    spelling: value
    for value, words in ((True, "y yes true on"), (False, "n no false off"), (None, "~ null "))
    for word in words.split(" ")
    for spelling in (word, word.title(), word.upper())
}
_INTEGER = re.compile(r"[-+]?(?:(?P<octal>0[0-7]+)|0|[1-9][0-9]{0,19}|0[xX][0-9a-fA-F]+|0[oO][0-7]+|0[bB][01]+)")
_FLOAT = re.compile(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")

_Placed = tuple[yaml.Event, int, int]  # With its start and end in the whole text.


class Unrendered(BadInput):
    """A text that cannot be parsed at a template's placeholder."""


class _SyntaxFault(Exception):
    """Why a text cannot be read, and at which character."""

    def __init__(self, problem: str, position: int) -> None:
        super().__init__(problem)
        self.position = position


@dataclass(eq=False, slots=True)
class TextNode:
    """A value, and the characters that it is written with."""

    value: Any
    start: int
    end: int
    children: Sequence["TextNode"] = ()  # A list's items, or a map's keys and values in turn.
    flow: bool = False  # In brackets.
    alias_of: "TextNode | None" = None
    merges: bool = False  # The key `<<`.

    @property
    def pairs(self) -> list[tuple["TextNode", "TextNode"]]:
        return list(zip(self.children[::2], self.children[1::2], strict=True))


class _TextReader(Reader):
    """Refuses only the characters that JSON forbids too."""

    NON_PRINTABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")  # type: ignore[misc]


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def decode_text(data: bytes, source: str) -> str:
    return decode(data, source)[0].removeprefix(BOM)


def decode(data: bytes, source: str) -> tuple[str, str]:
    """The text, with its BOM, and its encoding: UTF-8, or UTF-16 as Windows PowerShell redirects output."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source} is larger than {MAX_BYTES >> 20} MiB")
    try:
        reader = _TextReader(data)
    except ReaderError as error:
        if error.encoding == "unicode":
            raise BadInput(
                f"{source} has a control character at position {error.position}; save it as UTF-8 text"
            ) from None
        raise BadInput(f"{source} is not UTF-8 text (byte {error.position}); save it as UTF-8") from None
    return reader.buffer.removesuffix("\0"), str(reader.encoding)


def load_all(text: str, source: str) -> list[Any]:
    """The documents of a YAML or JSON text, without the empty ones."""
    return [root.value for root in parse(text, source)]


def parse(text: str, source: str, *, like_kubectl: bool = False) -> list[TextNode]:
    """The documents, without the empty ones. Scalars and merges are YAML 1.1's, unless `like_kubectl` is set."""
    try:
        return [root for root in _TreeBuilder(text, source, like_kubectl).roots() if root.value is not None]
    except _SyntaxFault as fault:
        raise _with_syntax_hint(fault, text, source) from None
    except yaml.YAMLError as error:
        raise BadInput(f"{source} is not YAML: {str(error).splitlines()[0]}") from None


def _with_syntax_hint(fault: _SyntaxFault, text: str, source: str) -> BadInput:
    """Names a cause that is easy to overlook. YAML often notices one only on a later line."""
    line = len(LINE_END.findall(text, 0, fault.position)) + 1
    message = f"{source}, line {line}: {fault}"
    above = LINE_END.split(text)[:line]
    nearby = above[-2:]
    if any(re.match(r"[ -]*\t", each) for each in nearby):
        return BadInput(message + "; indent with spaces, not tabs")
    if any("{{" in each for each in nearby):
        return Unrendered(message + "; {{ }} is a placeholder, so render the template first")
    if any(each.startswith("```") for each in nearby):
        return BadInput(message + "; remove the Markdown fence")
    if any(each.lstrip().startswith("//") for each in above[-3:]):
        return BadInput(message + "; // does not begin a comment in JSON or YAML")
    return BadInput(message + odd_space(text, line))


def odd_space(text: str, until: int | None = None) -> str:
    """A hint for the end of a message, or nothing. It names the last one outside a comment, up to a line."""
    for number, line in reversed(list(enumerate(LINE_END.split(text)[:until], 1))):
        if found := ODD_SPACE.search(_COMMENT.sub("", line)):
            name = unicodedata.name(found[0]).lower()
            return f"; line {number} has an invisible {name}, so retype its spaces"
    return ""


class _TreeBuilder:
    """Turns the parser's events into nodes, and stops at a text that is too deep or too large."""

    def __init__(self, text: str, source: str, like_kubectl: bool) -> None:
        self._text, self._source, self._like_kubectl = text, source, like_kubectl
        self._events = _events(text)
        self._values = self._deepest = 0
        # Each with its number of values and of levels. None until its end.
        self._anchors: dict[str | None, tuple[TextNode, int, int] | None] = {}

    def roots(self) -> Iterator[TextNode]:
        for placed in self._events:
            if isinstance(placed[0], yaml.NodeEvent):
                self._anchors.clear()
                yield self._node(placed, 0)

    def _node(self, placed: _Placed, depth: int) -> TextNode:
        event, start, end = placed
        assert isinstance(event, yaml.NodeEvent)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, start, end, depth)
        values, deepest, self._deepest = self._values, self._deepest, 0
        self._count(1, depth)
        self._anchors[event.anchor] = None
        node = self._scalar(event, start, end) if isinstance(event, yaml.ScalarEvent) else self._nested(placed, depth)
        if self._anchors[event.anchor] is None:  # Or else something inside has taken the anchor since.
            self._anchors[event.anchor] = node, self._values - values, self._deepest - depth
        self._deepest = max(deepest, self._deepest)
        return node

    def _count(self, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            raise BadInput(
                f"{self._source} is nested deeper than {MAX_DEPTH} levels or holds over {MAX_VALUES:,} values"
            )

    def _alias(self, anchor: str | None, start: int, end: int, depth: int) -> TextNode:
        if anchor not in self._anchors:
            raise _SyntaxFault(f"no anchor &{anchor} comes before this alias in its document", start)
        if not (found := self._anchors[anchor]):
            raise _SyntaxFault("this is an alias that contains itself", start)
        target, values, levels = found
        self._count(values, depth + levels)
        return TextNode(target.value, start, end, alias_of=target)

    def _scalar(self, event: yaml.ScalarEvent, start: int, end: int) -> TextNode:
        try:
            value = _scalar_value(event, self._like_kubectl)
        except (ValueError, LookupError):
            raise _SyntaxFault(f"{quoted(event.value)} is not a valid value of its type", start) from None
        if event.style in ("|", ">"):
            # The parser's end takes in the blank lines that follow, which are seldom part of the value.
            written = self._text[start:end]
            keeps_blanks = event.value.removesuffix("\n") != event.value.rstrip()
            end = start + len(written.removesuffix("\n").removesuffix("\r") if keeps_blanks else written.rstrip())
        return TextNode(value, start, end, merges=value == "<<" and not event.style and event.tag != _JSON_TAG)

    def _nested(self, placed: _Placed, depth: int) -> TextNode:
        event, start, _ = placed
        assert isinstance(event, yaml.CollectionStartEvent)
        children = []
        while not isinstance((inner := next(self._events))[0], yaml.CollectionEndEvent):
            children.append(self._node(inner, depth + 1))
        # The parser's end of a block takes in the comments that follow.
        end = inner[2] if event.flow_style else children[-1].end
        node = TextNode(None, start, end, children, flow=bool(event.flow_style))
        node.value = self._map(node) if isinstance(event, yaml.MappingStartEvent) else [each.value for each in children]
        return node

    def _map(self, node: TextNode) -> dict[str, Any]:
        own: dict[str, Any] = {}
        everything: dict[str, Any] = {}
        for key, value in node.pairs:
            if key.merges:
                everything |= merged_by(value)
                continue
            if isinstance(key.value, dict | list):
                raise _SyntaxFault("a key must be text", key.start)
            name = name_of(key)
            if name in own:
                raise _SyntaxFault(f"{name!r} is set twice", key.start)
            own[name] = everything[name] = value.value
        # To kubectl, a merge overrides the keys before it.
        return everything if self._like_kubectl else everything | own


def merged_by(node: TextNode) -> dict[str, Any]:
    """What the value of a `<<` brings in. Of several maps, the first wins."""
    maps = node.value if isinstance(node.value, list) else [node.value]
    if not all(isinstance(each, dict) for each in maps):
        raise _SyntaxFault("<< takes a map, or a list of maps", node.start)
    return {key: value for each in reversed(maps) for key, value in each.items()}


def name_of(key: TextNode) -> str:
    """As in JSON, every key is text."""
    return key.value if isinstance(key.value, str) else json.dumps(key.value)


def _scalar_value(event: yaml.ScalarEvent, like_kubectl: bool) -> Any:
    """Raises ValueError or KeyError if it is not what its tag says. Like a date, one with an unknown tag is text."""
    text, tag = event.value, event.tag
    if tag == _JSON_TAG:
        value = json.loads(text)
        # Half of a surrogate pair could be neither printed nor saved.
        return re.sub("[\ud800-\udfff]", "\ufffd", value) if isinstance(value, str) else value
    if tag == _CORE + "binary":
        return base64.b64decode(text).decode(errors="replace")
    if tag is None and not event.style:
        if like_kubectl:
            return as_kubectl_reads(text)
        tag = Resolver().resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call, unused-ignore]
    if tag in _TYPED:
        return SafeConstructor().construct_object(yaml.ScalarNode(tag, text))
    return text


def as_kubectl_reads(plain: str) -> Any:
    """Unlike PyYAML, it takes `y` for true, `1e3` for a number, and `1:30` for text."""
    if plain in _WORDS:
        return _WORDS[plain]
    digits = plain if plain.startswith("_") else plain.replace("_", "")
    if integer := _INTEGER.fullmatch(digits):
        return int(digits, 8 if integer["octal"] else 0)
    if _FLOAT.fullmatch(digits) and math.isfinite(number := float(digits)):
        return int(number) if number.is_integer() and abs(number) < 2**63 else number
    return plain


def _events(text: str) -> Iterator[_Placed]:
    start = 0
    for separator in _SEPARATOR.finditer(text):
        yield from _part_events(text[start : separator.start()], start)
        start = separator.end()
    yield from _part_events(text[start:], start)


def _part_events(text: str, offset: int) -> Iterator[_Placed]:
    # JSON first: YAML refuses the pair of escapes that JSON writes for an emoji, and one object after another.
    position = 0
    while span := _json_span(text, position):
        for token in _JSON_TOKEN.finditer(text, *span):
            event = _BRACKETS.get(token[0]) or yaml.ScalarEvent(None, _JSON_TAG, (False, False), token[0])
            yield event, offset + token.start(), offset + token.end()
        position = span[1]
    if text[position:].strip():
        yield from _yaml_events(text[position:], offset + position)


def _json_span(text: str, position: int) -> tuple[int, int] | None:
    if opening := _JSON_START.match(text, position):
        with suppress(ValueError, RecursionError):  # If it is faulty JSON, YAML finds the same fault.
            return opening.end(), json.JSONDecoder().raw_decode(text, opening.end())[1]
    return None


def _yaml_events(written: str, offset: int) -> Iterator[_Placed]:
    text, given = _ESCAPED_QUOTE.sub(rf"\1{_BACKSLASH}'", written), 0
    while True:
        restore = text != written
        try:
            for number, event in enumerate(yaml.parse(text, yaml.CSafeLoader)):
                if number == given:  # Each retry starts from the top.
                    given += 1
                    if restore and isinstance(event, yaml.ScalarEvent):
                        backslash = "" if event.style == '"' else "\\"
                        event.value = event.value.replace(_BACKSLASH, backslash).replace(_COLON, ":")
                    assert event.start_mark
                    assert event.end_mark
                    yield event, offset + event.start_mark.index, offset + event.end_mark.index
            return
        except yaml.MarkedYAMLError as error:
            at = error.problem_mark.index if error.problem_mark else 0
            if error.problem != "found unexpected ':'" or not text.startswith(":", at):
                raise _SyntaxFault(str(error.problem), offset + at) from None
            # All at once: a retry for each would take quadratic time.
            text = text[:at] + _COLON + _LAST_COLON.sub(_COLON, text[at + 1 :])
