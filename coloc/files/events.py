"""Cuts a text into documents as kubectl does, and gives the parser's events for each, whether it is YAML or JSON."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

import yaml

Placed = tuple[yaml.Event, int, int]  # With its start and end in the whole text.
JSON = "json"  # As the tag of a scalar that is still in JSON's notation.

# kubectl cuts at these lines before YAML sees them, so it allows more on them than YAML does.
_SEPARATOR = re.compile(r"^(?:%YAML .*\n)?(?:---|\.\.\.)[^\S\r\n]*(?:#[^\r\n]*)?(?:\r*\n|\Z)\ufeff?", re.M)
_JSON_START = re.compile(r"[ \t\r\n]*(?=[{\[])")
_JSON_TOKEN = re.compile(r'"(?:[^"\\]+|\\.)*+"|[{}\[\]]|[^\s,:{}\[\]]+')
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


class SyntaxFault(Exception):
    """Why a text cannot be read, and at which character."""

    def __init__(self, problem: str, position: int) -> None:
        super().__init__(problem)
        self.position = position


def of(text: str) -> Iterator[Placed]:
    start = 0
    for separator in _SEPARATOR.finditer(text):
        yield from _of_part(text[start : separator.start()], start)
        start = separator.end()
    yield from _of_part(text[start:], start)


def _of_part(text: str, offset: int) -> Iterator[Placed]:
    # JSON first: YAML refuses the pair of escapes that JSON writes for an emoji, and one object after another.
    position = 0
    while span := _json_span(text, position):
        for token in _JSON_TOKEN.finditer(text, *span):
            event = _BRACKETS.get(token[0]) or yaml.ScalarEvent(None, JSON, (False, False), token[0])
            yield event, offset + token.start(), offset + token.end()
        position = span[1]
    if text[position:].strip():
        yield from _of_yaml(text[position:], offset + position)


def _json_span(text: str, position: int) -> tuple[int, int] | None:
    if opening := _JSON_START.match(text, position):
        with suppress(ValueError, RecursionError):  # If it is faulty JSON, YAML finds the same fault.
            return opening.end(), json.JSONDecoder().raw_decode(text, opening.end())[1]
    return None


def _of_yaml(written: str, offset: int) -> Iterator[Placed]:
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
                raise SyntaxFault(str(error.problem), offset + at) from None
            # All at once: a retry for each would take quadratic time.
            text = text[:at] + _COLON + _LAST_COLON.sub(_COLON, text[at + 1 :])
