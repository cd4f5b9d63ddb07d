"""Kubernetes quantities as integers: millicores for CPU, bytes or units for all else, rounded up as Kubernetes does.

Also the arithmetic on amounts by resource name, and durations.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from coloc.errors import BadInput, quoted
from coloc.names import BATCH_CPU

Amounts = dict[str, int]

LARGEST = 2**63 - 1
_BINARY = {f"{letter}i": 1024**power for power, letter in enumerate("KMGTPE", 1)}
_DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
_SYNTAX = re.compile(r"([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE]i|[numkMGTPE]?)|[eE]([+-]?\d{1,19}))", re.A)
_LONGEST_REMEMBERED = 400
# The API server stores 1e999999999, and any number of digits. Working those out would take minutes.
_MAX_EXPONENT = 200
_MAX_DIGITS = 60

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_DURATION_PART = r"(\d{1,9}(?:\.\d{1,9})?)(ms|s|m|h)"


def is_cpu(resource: str) -> bool:
    return resource in ("cpu", "requests.cpu", "limits.cpu")


def is_bytes(resource: str) -> bool:
    return resource.endswith(("memory", "storage")) or "hugepages-" in resource


def _exact(resource: str, text: str) -> tuple[int, int]:
    """The amount as numerator and denominator."""
    match = _SYNTAX.fullmatch(text)
    if not match:
        example = "500m or 2" if is_cpu(resource) else "500Mi or 2Gi" if is_bytes(resource) else "4"
        raise BadInput(f"{resource}: {quoted(text)} is not a quantity; write it like {example}")
    sign, whole, fraction, suffix, exponent = match.groups("")
    significant = (whole + fraction).lstrip("0") or "0"
    power = int(exponent or _DECIMAL.get(suffix, 0)) + (3 if is_cpu(resource) else 0) - len(fraction)
    power = max(-_MAX_EXPONENT, min(_MAX_EXPONENT, power + len(significant[_MAX_DIGITS:])))
    digits = int(sign + significant[:_MAX_DIGITS]) * _BINARY.get(suffix, 1)
    return (digits * 10**power, 1) if power >= 0 else (digits, 10**-power)


def amount(resource: str, text: str) -> int:
    """A quantity that the API server has accepted, cut to the largest that can be written back."""
    return _remembered(resource, text) if len(resource) + len(text) < _LONGEST_REMEMBERED else _amount(resource, text)


def _amount(resource: str, text: str) -> int:
    numerator, denominator = _exact(resource, text)
    return max(-LARGEST, min(LARGEST, -(-numerator // denominator)))


_remembered = lru_cache(maxsize=4096)(_amount)


def amounts(quantities: Mapping[str, str]) -> Amounts:
    return {resource: amount(resource, text) for resource, text in quantities.items()}


def parse(resource: str, value: str | float) -> int:
    """A quantity that a person wrote. Refuses what is valid syntax but cannot be meant."""
    numerator, denominator = _exact(resource, str(value))
    if numerator < 0:
        raise BadInput(f"{resource}: {quoted(value)} is negative")
    if numerator > LARGEST * denominator:
        raise BadInput(f"{resource}: {quoted(value)} is too large")
    if is_bytes(resource) and 0 < numerator < denominator:
        raise BadInput(f"{resource}: {quoted(value)} is less than a byte; m means milli, Mi means mebibytes")
    if not is_cpu(resource) and not is_bytes(resource) and numerator % denominator:
        raise BadInput(f"{resource}: {quoted(value)} is not a whole number")
    return -(-numerator // denominator)


@lru_cache(maxsize=4096)
def to_quantity(resource: str, value: int) -> str:
    """The exact quantity, for the API server."""
    if is_cpu(resource):
        return f"{value}m" if value % 1000 else str(value // 1000)
    if is_bytes(resource) and value:
        decimal = {suffix: 10**power for suffix, power in _DECIMAL.items() if power > 0}
        exact = [(value // size, suffix) for suffix, size in (_BINARY | decimal).items() if value % size == 0]
        if exact:
            return "{}{}".format(*min(exact))
    return str(value)


def humanize(resource: str, value: int) -> str:
    """The amount for a person: cores to two decimals at most, bytes to about three digits."""
    if is_cpu(resource) or resource.endswith(BATCH_CPU):
        return f"{value}m" if 0 < abs(value) < 1000 else _trimmed(value / 1000, 2 if abs(value) < 10_000 else 1)
    if is_bytes(resource):
        for suffix, size in reversed(_BINARY.items()):
            if abs(value) >= size:
                return _trimmed(value / size, 1 if abs(value) < 100 * size else 0) + suffix
    return str(value)


def _trimmed(number: float, decimals: int) -> str:
    text = f"{number:.{decimals}f}"
    return text.rstrip("0").rstrip(".") if decimals else text


def add(total: Amounts, more: Mapping[str, int], sign: int = 1) -> Amounts:
    """Changes `total`, and returns it. A sign of -1 subtracts."""
    for name, value in more.items():
        total[name] = total.get(name, 0) + sign * value
    return total


def take_max(total: Amounts, floor: Mapping[str, int]) -> Amounts:
    for name, value in floor.items():
        total[name] = max(total.get(name, 0), value)
    return total


def excess(size: Mapping[str, int], other: Mapping[str, int]) -> Amounts:
    """By how much `size` exceeds `other`, for each resource in which it does."""
    return {key: value - other.get(key, 0) for key, value in size.items() if value > other.get(key, 0)}


def summed(sizes: Iterable[Mapping[str, int]]) -> Amounts:
    result: Amounts = {}
    for size in sizes:
        add(result, size)
    return result


def quantities(amounts: Mapping[str, int]) -> dict[str, str]:
    return {key: to_quantity(key, value) for key, value in sorted(amounts.items())}


def joined(quantities: Mapping[str, str]) -> str:
    """As kubectl writes a list: cpu=1,memory=1Gi."""
    return ",".join(f"{key}={text}" for key, text in quantities.items())


class Duration(float):
    """A length of time in seconds, written as in Go: 15s, 5m, 1h30m."""

    @classmethod
    def parse(cls, text: object) -> "Duration":
        if text in ("0", 0) and text is not False:
            return cls(0)
        if not isinstance(text, str) or not re.fullmatch(f"(?:{_DURATION_PART}){{1,4}}", text, re.A):
            raise BadInput(f"{quoted(text)} is not a duration; write it like 15s, 5m or 1h30m")
        return cls(sum(float(number) * _SECONDS[unit] for number, unit in re.findall(_DURATION_PART, text)))

    def __str__(self) -> str:
        if self < 60:
            return f"{round(self, 3):g}s"
        minutes, seconds = divmod(round(self), 60)
        return "".join(f"{n}{unit}" for n, unit in ((minutes // 60, "h"), (minutes % 60, "m"), (seconds, "s")) if n)
