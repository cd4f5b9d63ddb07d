"""The values of `--min` and `--max`."""

import re
from collections.abc import Iterator, Sequence

from coloc.errors import BadInput, quoted
from coloc.kube import quantity, resource_names
from coloc.names import BATCH_CPU
from coloc.quota import units
from coloc_plugin import assignments
from coloc_plugin.output import count

_MALFORMED = "{} is not like cpu=10, or cpu- to remove it"
_FEW_BYTES = 1024**2  # No pod or volume is smaller.


def parse_amounts(given: Sequence[str]) -> dict[str, str | None]:
    """As they are stored, with None for a resource to remove."""
    return {units.resource_of(key): None if text is None else _stored(key, text) for key, text in _pairs(given).items()}


def implausible(flag: str, given: Sequence[str]) -> Iterator[str]:
    """Figures that look as if their unit was forgotten."""
    for key, text in _pairs(given).items():
        if text is None or not (value := units.parse(key, text)):
            continue
        if units.in_millicores(key, text) and value < 1000:
            meant = f"{key}={units.shown(BATCH_CPU, 1000 * value)}"
            yield f"{flag} {key}={text} is only {count(value, 'millicore')}; for cores, write {meant}"
        elif quantity.is_bytes(key) and value < _FEW_BYTES:
            number = re.split("[a-zA-Z]", text)[0]
            meant = f"{key}={number}Mi" + ("" if text.endswith("m") else f" or {key}={number}Gi")
            yield f"{flag} {key}={text} is only {count(value, 'byte')}; for more, write it like {meant}"


def read_back(flag: str, amounts: dict[str, str | None]) -> Iterator[str]:
    """Batch CPU is the one amount that is stored in another unit than it is printed in."""
    if stored := amounts.get(BATCH_CPU):
        yield f"{flag} {BATCH_CPU}={units.shown(BATCH_CPU, int(stored))} is stored in millicores, as {stored}."


def _pairs(given: Sequence[str]) -> dict[str, str | None]:
    """By the name as it was typed, on which the unit depends."""
    items = [item for each in given for item in each.split(",")]
    assignments.parse(items, _MALFORMED, units.resource_of)  # Refuses two names for one resource.
    return assignments.parse(items, _MALFORMED, str)


def _stored(key: str, text: str) -> str:
    resource = units.resource_of(key)
    if not resource_names.is_known(resource):
        examples = "cpu, memory, batch-cpu, nvidia.com/gpu, limits.memory or count/jobs.batch"
        raise BadInput(f"{quoted(resource)} is not a resource that a quota can hold, such as {examples}")
    return quantity.written(resource, units.parse(key, text))
