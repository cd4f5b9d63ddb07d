"""Label selectors, in the API's form and in kubectl's."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

import msgspec

from coloc.errors import BadInput, quoted

_KEY = r"[A-Za-z0-9][-\w./]{0,316}"
_VALUE = r"[-\w.]{0,63}"
_NUMBER = re.compile(r"\d{1,18}", re.A)
_TERM = re.compile(
    rf"\s*(?:!\s*(?P<absent>{_KEY})|(?P<key>{_KEY})"
    rf"(?:\s*(?P<sign>==?|!=)\s*(?P<value>{_VALUE})|\s+(?P<word>in|notin)\s*\((?P<values>[-\w., ]+)\)"
    rf"|\s*(?P<order>[<>])\s*(?P<bound>{_NUMBER.pattern}))?)"
    r"\s*(?:,(?!\s*\Z)|\Z)",
    re.A,
)


class Requirement(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One of a label selector's `matchExpressions`."""

    key: str
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"]
    values: tuple[str, ...] = ()

    def matches(self, labels: Mapping[str, str]) -> bool:
        if self.operator in ("In", "NotIn"):
            return (labels.get(self.key) in self.values) == (self.operator == "In")
        return (self.key in labels) == (self.operator == "Exists")


class Selector(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """A label selector. An empty one matches everything."""

    match_labels: dict[str, str] = {}
    match_expressions: tuple[Requirement, ...] = ()

    def matches(self, labels: Mapping[str, str]) -> bool:
        return all(labels.get(key) == value for key, value in self.match_labels.items()) and all(
            requirement.matches(labels) for requirement in self.match_expressions
        )

    @classmethod
    def parse(cls, text: str) -> "Selector":
        terms = parse_terms(text)
        requirements = tuple(term for term in terms if isinstance(term, Requirement))
        if len(requirements) < len(terms):
            raise _malformed(text)
        return cls(match_expressions=requirements)


@dataclass(frozen=True, slots=True)
class Comparison:
    """A term such as `cores>8`. kubectl has these, and the API's form of a selector has not."""

    key: str
    operator: str  # > or <.
    bound: int

    @property
    def values(self) -> tuple[str, ...]:
        return (str(self.bound),)

    def matches(self, labels: Mapping[str, str]) -> bool:
        value = labels.get(self.key, "")
        if not _NUMBER.fullmatch(value):
            return False
        return int(value) > self.bound if self.operator == ">" else int(value) < self.bound


def parse_terms(text: str) -> tuple[Requirement | Comparison, ...]:
    """Whatever `kubectl get -l` takes. All terms must match."""
    terms, position, text = [], 0, text.strip()
    while position < len(text):
        term = _TERM.match(text, position)
        if not term:
            raise _malformed(text)
        terms.append(_term(term))
        position = term.end()
    return tuple(terms)


def _malformed(text: str) -> BadInput:
    return BadInput(f"{quoted(text.strip())} is not a label selector; write it like app=web,tier in (a,b),!canary")


def _term(term: re.Match[str]) -> Requirement | Comparison:
    if term["order"]:
        return Comparison(term["key"], term["order"], int(term["bound"]))
    if term["absent"]:
        return Requirement(term["absent"], "DoesNotExist")
    if term["sign"]:
        return Requirement(term["key"], "NotIn" if term["sign"] == "!=" else "In", (term["value"],))
    if term["word"]:
        values = tuple(value.strip() for value in term["values"].split(","))
        return Requirement(term["key"], "In" if term["word"] == "in" else "NotIn", values)
    return Requirement(term["key"], "Exists")
