"""Just enough of Kubernetes quantities for the lab's own sums."""

import re
from decimal import Decimal

Quantity = str | int | float

_SUFFIXES = {
    **{suffix: Decimal(1000) ** power for power, suffix in enumerate(["n", "u", "m", "", *"kMGTP"], start=-3)},
    **{f"{letter}i": Decimal(1024) ** power for power, letter in enumerate("KMGTP", start=1)},
}


def amount(quantity: Quantity) -> Decimal:
    """In cores, bytes or units: `amount("1k") == amount(1000)`."""
    match = re.fullmatch(r"([0-9.]+(?:e[-+]?[0-9]+)?)([A-Za-z]*)", str(quantity))
    if not match or match[2] not in _SUFFIXES:
        raise ValueError(f"{quantity!r} is not a quantity")
    return Decimal(match[1]) * _SUFFIXES[match[2]]


def terms(text: str) -> dict[str, str]:
    """Of a list such as `cpu=500m,memory=1Gi`."""
    return dict(term.strip().split("=") for term in text.split(","))
