"""Where an operator keeps a size: a JSON pointer under /spec/, with at most one filter that picks from a list."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from coloc.errors import BadInput, quoted
from coloc.kube.objects import Json

_LONGEST = 512
_WORD = r"(?:[^/\[\]=?*~\s]|~[01])+"
_SEGMENT = re.compile(rf"({_WORD})(?:\[({_WORD})=(\?|{_WORD})\])?")
_INDEX = re.compile(r"0|[1-9][0-9]{0,8}")


@dataclass(frozen=True, slots=True)
class Filter:
    """A step that picks the element of a list whose key has a value."""

    key: str
    value: str | None  # None is the `?` that a claim fills in.

    def matches(self, element: object) -> bool:
        found = element.get(self.key) if isinstance(element, dict) else None
        return type(found) in (str, int) and str(found) == self.value


@dataclass(frozen=True, slots=True)
class Found:
    """The field that a path leads to in one document."""

    pointer: str
    value: Any
    guards: dict[str, Any]  # By pointer: what must still hold for `pointer` to mean the same element.


@dataclass(frozen=True, slots=True)
class FieldPath:
    """A parsed path to a field."""

    steps: tuple[str | Filter, ...]

    @property
    def is_open(self) -> bool:
        return any(isinstance(step, Filter) and step.value is None for step in self.steps)

    def filled(self, value: str) -> "FieldPath":
        """The value is a tenant's. It goes into the parsed path, so it cannot add a step."""
        return FieldPath(
            tuple(replace(s, value=value) if isinstance(s, Filter) and s.value is None else s for s in self.steps)
        )

    def find(self, document: Json) -> Found:
        node: Any = document
        pointer, guards = "", {}
        for step in self.steps:
            if isinstance(step, Filter):
                places = [place for place, each in enumerate(node) if step.matches(each)] if type(node) is list else []
                if len(places) != 1:
                    raise BadInput(f"path {self} matches {f'{len(places)} elements' if places else 'nothing'}")
                node, pointer = node[places[0]], f"{pointer}/{places[0]}"
                guards[f"{pointer}/{_escaped(step.key)}"] = node[step.key]
            elif isinstance(node, dict) and step in node:
                node, pointer = node[step], f"{pointer}/{_escaped(step)}"
            elif isinstance(node, list) and _INDEX.fullmatch(step) and int(step) < len(node):
                node, pointer = node[int(step)], f"{pointer}/{step}"
            else:
                raise BadInput(f"path {self} matches nothing")
        return Found(pointer, node, guards)

    def __str__(self) -> str:
        return "".join(
            f"/{_escaped(step)}"
            if isinstance(step, str)
            else f"[{_escaped(step.key)}={'?' if step.value is None else _escaped(step.value)}]"
            for step in self.steps
        )


@lru_cache(maxsize=256)
def parse(text: str) -> FieldPath:
    def refusal(reason: str) -> BadInput:
        return BadInput(f"path {quoted(text)} {reason}")

    if len(text) > _LONGEST or not text.isprintable():
        raise refusal(f"must be at most {_LONGEST} printable characters")
    if not text.startswith("/spec/"):
        raise refusal("must start with /spec/")
    steps: list[str | Filter] = []
    for segment in text[1:].split("/"):
        match = _SEGMENT.fullmatch(segment)
        if not match or match[1] in (".", "..", "-"):
            raise refusal(f"has the segment {quoted(segment)}; write a field, list[key=value] or list[key=?]")
        steps.append(_unescaped(match[1]))
        if match[2]:
            steps.append(Filter(_unescaped(match[2]), None if match[3] == "?" else _unescaped(match[3])))
    if sum(isinstance(step, Filter) for step in steps) > 1:
        raise refusal("has more than one filter")
    if isinstance(steps[-1], Filter):
        raise refusal("must end in the field that holds the size, not in a filter")
    return FieldPath(tuple(steps))


def _escaped(word: str) -> str:
    return word.replace("~", "~0").replace("/", "~1")


def _unescaped(word: str) -> str:
    return word.replace("~1", "/").replace("~0", "~")
