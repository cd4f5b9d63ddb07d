"""The common forms of CEL by which a DeviceClass selects devices.

Those forms are Python but for a few signs, so Python's parser reads them. Nothing is executed. A CEL library would
add 10 MB, and take most of a millisecond for each device and class.
"""

import ast
import operator
import re
from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.dra import Device
from coloc.kube.objects import Json

Term = Callable[[Json], Any]  # From what `described` gives.

_TOKEN = re.compile(r"""'[^'\\\n]*'|"[^"\\\n]*"|//[^\n]*|&&|\|\||[!=<>]=|\w+|\S""", re.A)
_SIGNS = {"&&": "and", "||": "or", "!": "~", "true": "True", "false": "False", "in": "in"}  # `not` binds too loosely.
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, among: item in among,
}
_METHODS: dict[str, Callable[[Any, Any], Any]] = {
    "startsWith": str.startswith,
    "endsWith": str.endswith,
    "contains": str.__contains__,
    "compareTo": lambda one, other: (one > other) - (one < other),
    "isGreaterThan": operator.gt,
    "isLessThan": operator.lt,
}
_FAILURES = (LookupError, TypeError)  # Such as an attribute that the device lacks.


class DeviceTest:
    """One expression, ready to try on devices."""

    def __init__(self, expression: str) -> None:
        """Raises BadInput if it has any other form."""
        tokens = (token for token in _TOKEN.findall(expression) if not token.startswith("//"))
        # The mark keeps a name from being one of Python's keywords.
        text = " ".join(_SIGNS.get(token, f"{token}_" if token.isidentifier() else token) for token in tokens)
        try:
            self._term = _term(ast.parse(text, mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError, BadInput):
            raise BadInput(f"coloc does not understand the selector {quoted(expression)}") from None

    def passes(self, device: Json) -> bool:
        try:
            return self._term(device) is True
        except (*_FAILURES, RecursionError):
            return False


compiled = lru_cache(maxsize=1024)(DeviceTest)


def described(driver: str, device: Device) -> Json:
    """As an expression sees it: by domain and then by name, where the driver is the default domain."""
    seen: Json = {"attributes": defaultdict(dict), "capacity": defaultdict(dict)}
    for part, text in (("attributes", device.attributes), ("capacity", device.capacity)):
        for key, value in msgspec.json.decode(text).items():
            domain, _, name = key.rpartition("/")
            # An attribute has one field, which is named for its type.
            read = _quantity(value["value"]) if part == "capacity" else next(iter(value.values()), None)
            seen[part][domain or driver][name] = read
    return seen | {"driver": driver, "allowMultipleAllocations": device.allow_multiple_allocations}


def _quantity(text: str) -> int:
    return quantity.amount("cpu", text)  # In thousandths.


def _term(node: ast.expr) -> Term:
    match node:
        case ast.Constant(value):
            return lambda _: value
        case ast.Name("device_"):
            return lambda device: device
        case ast.List(items):
            terms = list(map(_term, items))
            return lambda device: [each(device) for each in terms]
        case ast.Attribute(owner, name):
            return _applied(operator.getitem, owner, ast.Constant(name[:-1]))
        case ast.Subscript(owner, key):
            return _applied(operator.getitem, owner, key)
        case ast.UnaryOp(ast.Invert(), operand):
            return _applied(operator.is_, operand, ast.Constant(False))
        case ast.BoolOp(sign, operands):
            return _joined(list(map(_term, operands)), decisive=isinstance(sign, ast.Or))
        case ast.Compare(left, [comparison], [right]) if type(comparison) in _COMPARISONS:
            return _applied(_COMPARISONS[type(comparison)], left, right)
        case ast.Call(ast.Name("has_"), [ast.Attribute(owner, name)]):
            return _applied(operator.contains, owner, ast.Constant(name[:-1]))
        case ast.Call(ast.Name("quantity_"), [ast.Constant(str(text))]):
            return _term(ast.Constant(_quantity(text)))
        case ast.Call(ast.Attribute(owner, name), [argument]) if name[:-1] in _METHODS:
            return _applied(_METHODS[name[:-1]], owner, argument)
    raise ValueError(type(node))


def _applied(function: Callable[[Any, Any], Any], left: ast.expr, right: ast.expr) -> Term:
    one, other = _term(left), _term(right)
    return lambda device: function(one(device), other(device))


def _joined(terms: list[Term], *, decisive: bool) -> Term:
    """As in CEL, an operand that settles the answer excuses another's failure."""

    def joined(device: Json) -> bool:
        failure = None
        for term in terms:
            try:
                if bool(term(device)) == decisive:
                    return decisive
            except _FAILURES as error:
                failure = error
        if failure:
            raise failure
        return not decisive

    return joined
