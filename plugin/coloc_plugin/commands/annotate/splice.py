"""Changes YAML or JSON text only where its data changed.

A round-trip library keeps comments but indents and wraps the whole file anew, and these files are reviewed as diffs.
So the old and the new data are walked together with the nodes of the text, and only the entries that differ are
written, in the notation around them. The result is parsed again, and refused unless it holds exactly that data.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import yaml

from coloc import documents
from coloc.documents import LINE_END, TextNode, as_kubectl_reads
from coloc.errors import BadInput
from coloc_plugin.commands.annotate.change import copied

Span = tuple[int, int]
_DASH = re.compile(r"(?<![^\r\n]) *(-)")
_ENDS_ITS_LINE = re.compile(r"[ \t]*,?[ \t]*(#.*)?")


def parse(text: str, source: str) -> list[TextNode]:
    """With the last line ended, as kubectl ends it."""
    return documents.parse(text + _missing_end(text), source, like_kubectl=True)


def spliced(text: str, before: list[Any], after: list[Any], source: str) -> str:
    missing_end = _missing_end(text)
    result = text + missing_end
    for root, old, new in reversed(list(zip(parse(text, source), before, after, strict=True))):
        if old != new:
            result = _DocumentEditor(result, root).edited(new)
    if missing_end:
        result = re.sub(rf"(?:{LINE_END.pattern})\Z", "", result)
    with suppress(BadInput):
        if [root.value for root in parse(result, source)] == after:
            return result
    raise BadInput(f"{source}: cannot make this change without changing other values; make it by hand")


def _missing_end(text: str) -> str:
    return "" if text.endswith(("\n", "\r")) else ["\n", *LINE_END.findall(text)][-1]


class _DocumentEditor:
    """Walks one document from top to bottom, and collects the pieces of its text to replace."""

    def __init__(self, text: str, root: TextNode) -> None:
        self._text, self._root = text, root
        self._notation = Notation.of(text[root.start : root.end])
        self._splices: list[tuple[int, int, str]] = []
        self._became: dict[TextNode, Any] = {}  # For the aliases of each node that is still there.

    def edited(self, new: Any) -> str:
        if not self._adapt(self._root, new):
            self._replace(self._root, new)
        text = self._text
        # From the end, so that positions hold. Of two at one position, the inner was found first and must end up first.
        for start, end, replacement in reversed(sorted(self._splices, key=lambda splice: splice[:2])):  # noqa: C413
            text = text[:start] + replacement + text[end:]
        return text

    def _adapt(self, node: TextNode, new: Any) -> bool:
        """Changes a node entry by entry. False if it has to be written anew."""
        if node.alias_of:
            return node.alias_of in self._became and self._became[node.alias_of] == new
        if not node.children or not new or type(node.value) is not type(new):
            done = bool(node.value == new)
        else:
            done = self._adapt_map(node, new) if isinstance(new, dict) else self._adapt_list(node, new)
        if done:
            self._became[node] = new
        return done

    def _adapt_map(self, node: TextNode, new: dict[str, Any]) -> bool:
        old, pairs = node.value, node.pairs
        gone = old.keys() - new.keys()
        if any(key.merges and gone & documents.merged_by(value).keys() for key, value in pairs):
            return False
        names = [documents.name_of(key) for key, _ in pairs]
        kept = [name not in gone for name in names]
        added = {name: new[name] for name in new if name not in names and (name not in old or old[name] != new[name])}
        spans = [(key.start, value.end) for key, value in pairs]
        if not self._can_resize(node, spans, kept):
            return False
        for name, (key, value) in zip(names, pairs, strict=True):
            if name in gone:
                continue
            self._visit(key, key.value)
            changed = not key.merges and old[name] != new[name]
            if node.flow:
                self._visit(value, new[name] if changed else value.value, key)
            elif not self._adapt(value, wanted := new[name] if changed else value.value):
                self._replace_in_block(key, value, wanted)
        self._resize(node, spans, kept, added)
        return True

    def _adapt_list(self, node: TextNode, new: list[Any]) -> bool:
        """Its items may change, or else some may go, or else some may come in front."""
        old, spans = node.value, self._item_spans(node)
        extra = max(0, len(new) - len(old))
        kept = [len(old) == len(new) or item in new[extra:] for item in old]
        if len(old) != len(new):
            rest = [item for item, stays in zip(old, kept, strict=True) if stays]
            if rest != new[extra:] or len(spans) != len(old) or not self._can_resize(node, spans, kept):
                return False
        items = [item for item, stays in zip(node.children, kept, strict=True) if stays]
        for item, wanted in zip(items, new[extra:], strict=True):
            self._visit(item, wanted)
        if extra:
            self._prepend(node, spans, new[:extra])
        elif not all(kept):
            self._resize(node, spans, kept, {})
        return True

    def _item_spans(self, node: TextNode) -> list[Span]:
        """In a block, from each dash. An item is left out unless its dash begins a line."""
        if node.flow:
            return [(item.start, item.end) for item in node.children]
        origins = [_line_start(self._text, node.start), *(item.end for item in node.children)]
        if self._text.startswith("-", node.start) and _line_before(self._text, node.start).strip():
            return []
        dashes = (_DASH.search(self._text, origin, item.start) for origin, item in zip(origins, node.children))  # noqa: B905
        return [(dash.start(1), item.end) for dash, item in zip(dashes, node.children, strict=True) if dash]

    def _visit(self, node: TextNode, new: Any, key: TextNode | None = None) -> None:
        if not self._adapt(node, new):
            self._replace(node, new, key)

    def _replace(self, node: TextNode, new: Any, key: TextNode | None = None) -> None:
        first = (key or node).start
        alone = not _line_before(self._text, first).strip()
        written = self._notation.value(new, spread=alone and bool(self._notation.step))
        gap = " " if node.start == node.end else ""  # A null that is written as nothing.
        self._put(node.start, node.end, gap + written, _indent_at(self._text, first))

    def _replace_in_block(self, key: TextNode, value: TextNode, new: Any) -> None:
        if value.flow or value.value == new:  # The second is an alias whose anchor changes.
            self._replace(value, new)
        elif new and isinstance(new, dict | list):
            self._put(key.end, value.end, ":")
            self._add_lines(value.end, block(new), _indent_at(self._text, key.start) + "  ")
        elif value.children:
            self._put(key.end, value.end, ": " + self._notation.value(new))
        else:
            self._replace(value, new)

    def _can_resize(self, node: TextNode, spans: Sequence[Span], kept: Sequence[bool]) -> bool:
        # The first key of a list's item shares its line with the dash.
        return any(kept) and (node.flow or kept[0] or not _line_before(self._text, spans[0][0]).strip())

    def _has_lines(self, spans: Sequence[Span]) -> bool:
        """Whether each entry in brackets has its lines to itself."""
        return all(
            not _line_before(self._text, start).strip() and _ENDS_ITS_LINE.fullmatch(_line_after(self._text, end))
            for start, end in spans
        )

    def _prepend(self, node: TextNode, spans: Sequence[Span], items: list[Any]) -> None:
        first = spans[0][0]
        if not node.flow:
            written = block(items) + "\n"
        elif self._has_lines(spans):
            written = "".join(f"{entry},\n" for entry in self._notation.entries(items, spread=True))
        else:
            written = "".join(f"{entry},{self._notation.space}" for entry in self._notation.entries(items))
        self._put(first, first, written, _indent_at(self._text, first))

    def _resize(self, node: TextNode, spans: Sequence[Span], kept: Sequence[bool], added: dict[str, Any]) -> None:
        if all(kept) and not added:
            return
        last = max(index for index, stays in enumerate(kept) if stays)
        if node.flow and not self._has_lines(spans):
            self._resize_inline(spans, kept, last, added)
            return
        indent = _indent_at(self._text, spans[0][0])
        if node.flow:
            self._end_with(spans[last][1], spans[-1][1], added, indent)
        elif added:
            self._add_lines(spans[last][1], block(added), indent)
        for (start, end), stays in zip(spans, kept, strict=True):
            if not stays:
                self._put(_line_start(self._text, start), _line_ending(self._text, end).end(), "")

    def _end_with(self, end: int, old_end: int, added: dict[str, Any], indent: str) -> None:
        """Adds lines in brackets. The last entry has a comma only if the last one had before, as in KYAML."""
        has_comma, trailing = (_line_after(self._text, each).lstrip().startswith(",") for each in (end, old_end))
        if added:
            self._put(end, end, "" if has_comma else ",")
            self._add_lines(end, ",\n".join(self._notation.entries(added, spread=True)) + "," * trailing, indent)
        elif not trailing:
            self._put(end, self._text.index(",", end) + 1 if has_comma else end, "")

    def _resize_inline(self, spans: Sequence[Span], kept: Sequence[bool], last: int, added: dict[str, Any]) -> None:
        for index in range(last):
            if not kept[index]:
                self._put(spans[index][0], spans[index + 1][0], "")
        written = "".join(f",{self._notation.space}{entry}" for entry in self._notation.entries(added))
        self._put(spans[last][1], spans[-1][1], written)

    def _add_lines(self, position: int, written: str, indent: str) -> None:
        """Below the line of a position, and with that line's end."""
        ending = _line_ending(self._text, position)
        self._splices.append(
            (ending.end(), ending.end(), "".join(indent + line + ending[0] for line in written.split("\n")))
        )

    def _put(self, start: int, end: int, written: str, indent: str = "") -> None:
        self._splices.append((start, end, written.replace("\n", _line_ending(self._text, start)[0] + indent)))


@dataclass(frozen=True)
class Notation:
    """How a document writes what is in brackets."""

    is_json: bool
    space: str  # After a colon or a comma.
    step: str  # One level of indentation.

    @classmethod
    def of(cls, document: str) -> "Notation":
        is_json = bool(re.match(r'\{\s*"', document))
        step = re.search(r"[\r\n]([ \t]+)", document)
        return cls(is_json, "" if re.match(r'\{"[^"]*":\S', document) else " ", step[1] if step else "")

    def value(self, value: Any, spread: bool = False) -> str:
        """`spread` lets JSON take several lines."""
        if not self.is_json:
            return _dumped([value], flow=True)[1:-1]
        if spread:
            return json.dumps(value, ensure_ascii=False, indent=self.step)
        return json.dumps(value, ensure_ascii=False, separators=("," + self.space, ":" + self.space))

    def entries(self, collection: Any, spread: bool = False) -> list[str]:
        """Of a map or a list, without the brackets and commas."""
        if isinstance(collection, list):
            return [self.value(item, spread) for item in collection]
        return [f"{self.value(key)}:{self.space}{self.value(value, spread)}" for key, value in collection.items()]


def block(collection: Any) -> str:
    return _dumped(collection, flow=False)


def _dumped(value: Any, flow: bool) -> str:
    return yaml.dump(
        copied(value), Dumper=_ManifestDumper, default_flow_style=flow, sort_keys=False, width=2**30, allow_unicode=True
    ).strip()


class _ManifestDumper(yaml.SafeDumper):
    """Keeps each text on one line, and quotes what kubectl would not take for text."""

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if not text.isprintable() else None if as_kubectl_reads(text) == text else "'"
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_ManifestDumper.add_representer(str, _ManifestDumper.represent_text)


def _line_start(text: str, position: int) -> int:
    after_feed = text.rfind("\n", 0, position) + 1
    return max(after_feed, text.rfind("\r", after_feed, position) + 1)


def _line_ending(text: str, position: int) -> re.Match[str]:
    """Each line may end in its own way. The last has an end too."""
    found = LINE_END.search(text, position)
    assert found
    return found


def _line_before(text: str, position: int) -> str:
    return text[_line_start(text, position) : position]


def _line_after(text: str, position: int) -> str:
    return text[position : _line_ending(text, position).start()]


def _indent_at(text: str, position: int) -> str:
    """What puts another line's text in the same column."""
    return re.sub(r"\S", " ", _line_before(text, position))
