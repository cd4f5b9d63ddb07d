"""Changes YAML text only where its data changed.

A round-trip library keeps comments but indents and wraps the whole file anew, and these files are reviewed as diffs.
"""

import re
import textwrap
from collections.abc import Iterator
from typing import Any

import yaml

from coloc import files
from coloc.errors import BadInput
from coloc_plugin.commands.annotate.edits import copied

Splice = tuple[int, int, str]  # Start, end, and what to put there.
_ONE_LINE = 2**30


def spliced(text: str, before: list[Any], after: list[Any], source: str) -> str:
    text = text if text.endswith("\n") else text + "\n"
    try:
        roots = [node for node in yaml.compose_all(text, yaml.SafeLoader) if not node.tag.endswith(":null")]
        splices = [each for triple in zip(roots, before, after, strict=True) for each in _splices(text, *triple)]
        # From the end, so that positions hold. Of two at one position, the inner was found first and must end up first.
        for start, end, replacement in reversed(sorted(splices, key=lambda splice: splice[:2])):  # noqa: C413
            text = text[:start] + replacement + text[end:]
        if files.documents(text, source) == after:
            return text
    except (yaml.YAMLError, BadInput):
        pass
    raise BadInput(
        f"{source}: cannot make this change without changing more, most likely because of a YAML anchor.\n"
        "Write out what the anchor stands for, or make the change by hand."
    )


def _splices(text: str, node: yaml.Node, old: Any, new: Any) -> Iterator[Splice]:
    if old == new:
        return
    if not _is_block(node, old, new):
        yield node.start_mark.index, _end(text, node), _inline(new)
    elif isinstance(node, yaml.SequenceNode):
        for triple in zip(node.value, old, new, strict=True):
            yield from _splices(text, *triple)
    else:
        yield from _map_splices(text, node, old, new)


def _map_splices(text: str, node: yaml.Node, old: dict[Any, Any], new: dict[Any, Any]) -> Iterator[Splice]:
    written = {key.value: (key, value) for key, value in node.value}
    indent = " " * node.value[0][0].start_mark.column
    for name, (key, value) in written.items():
        if name not in old or (name in new and old[name] == new[name]):
            continue
        end = _entry_end(text, key, value)
        if name not in new:
            yield key.start_mark.index - key.start_mark.column, _next_line(text, end), ""
        elif (
            _is_alias(key, value)
            or old[name] is None
            or (_is_written_as_block(value) and not _is_block(value, old[name], new[name]))
        ):
            yield key.start_mark.index, end, _block({name: new[name]}, indent).strip()
        else:
            yield from _splices(text, value, old[name], new[name])
    if added := {name: value for name, value in new.items() if name not in written and old.get(name) != value}:
        position = _next_line(text, _end(text, node))
        yield position, position, _block(added, indent)


def _is_written_as_block(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _is_block(node: yaml.Node, old: Any, new: Any) -> bool:
    """Whether it can be changed entry by entry."""
    return _is_written_as_block(node) and type(old) is type(new) and (isinstance(new, dict) or len(old) == len(new))


def _is_alias(key: yaml.Node, value: yaml.Node) -> bool:
    return bool(value.start_mark.index < key.start_mark.index)  # It has the position of its anchor.


def _end(text: str, node: yaml.Node) -> int:
    """After its last character. The parser's own end of a block takes in the comments that follow."""
    if not _is_written_as_block(node):
        return node.start_mark.index + len(text[node.start_mark.index : node.end_mark.index].rstrip())
    return _entry_end(text, *node.value[-1]) if isinstance(node, yaml.MappingNode) else _end(text, node.value[-1])


def _entry_end(text: str, key: yaml.Node, value: yaml.Node) -> int:
    alias = re.compile(r"\*\S+").search(text, key.end_mark.index) if _is_alias(key, value) else None
    return alias.end() if alias else _end(text, value)


def _next_line(text: str, position: int) -> int:
    return text.index("\n", position) + 1


def _block(entries: dict[Any, Any], indent: str) -> str:
    return textwrap.indent(
        yaml.safe_dump(copied(entries), sort_keys=False, width=_ONE_LINE, allow_unicode=True), indent
    )


def _inline(value: Any) -> str:
    style = {"default_flow_style": True, "sort_keys": False, "width": _ONE_LINE, "allow_unicode": True}
    return str(yaml.safe_dump([copied(value)], **style)).strip()[1:-1]  # type: ignore[call-overload]
