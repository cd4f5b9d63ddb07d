"""Arithmetic on amounts by resource name: Kubernetes' ResourceList, in integers."""

from collections.abc import Iterable, Mapping

from coloc.kube import quantity
from coloc.kube.quantity import Amounts


def add(total: Amounts, more: Mapping[str, int]) -> Amounts:
    for name, value in more.items():
        total[name] = total.get(name, 0) + value
    return total


def raise_to(total: Amounts, floor: Mapping[str, int]) -> Amounts:
    for name, value in floor.items():
        total[name] = max(total.get(name, 0), value)
    return total


def shift(total: Amounts, by: Mapping[str, int], sign: int) -> None:
    """Adds with a sign of 1, and subtracts with -1."""
    for name, value in by.items():
        total[name] = total.get(name, 0) + sign * value


def excess(size: Mapping[str, int], other: Mapping[str, int]) -> Amounts:
    """By how much `size` exceeds `other`, for each resource in which it does."""
    return {key: value - other.get(key, 0) for key, value in size.items() if value > other.get(key, 0)}


def summed(sizes: Iterable[Mapping[str, int]]) -> Amounts:
    result: Amounts = {}
    for size in sizes:
        add(result, size)
    return result


def quantities(amounts: Mapping[str, int]) -> dict[str, str]:
    return {key: quantity.written(key, value) for key, value in sorted(amounts.items())}


def joined(quantities: Mapping[str, str]) -> str:
    """As kubectl writes a list: cpu=1,memory=1Gi."""
    return ",".join(f"{key}={text}" for key, text in quantities.items())
