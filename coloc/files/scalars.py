"""What a scalar stands for."""

import base64
import json
import math
import re
from typing import Any

import yaml
from yaml.constructor import SafeConstructor
from yaml.resolver import Resolver

from coloc.files.events import JSON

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


def value_of(event: yaml.ScalarEvent, like_kubectl: bool) -> Any:
    """Raises ValueError or KeyError if it is not what its tag says. Like a date, one with an unknown tag is text."""
    text, tag = event.value, event.tag
    if tag == JSON:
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
