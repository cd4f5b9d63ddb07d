"""Amounts as `quota set` reads them, and as a quota's figures are printed.

Kubernetes counts batch CPU in millicores, and people in cores. So a printed amount of it carries its unit.
"""

import re
from decimal import Decimal

from coloc.errors import BadInput, quoted
from coloc.kube import quantity, resource_names
from coloc.names import BATCH, BATCH_CPU

_SHORT = {name.partition("/")[2]: name for name in BATCH.values()}
_CORES = re.compile(r"([0-9.]+) ?cores?", re.I)


def resource_of(key: str) -> str:
    """The one name of a resource, from any that `quota set` takes."""
    return _SHORT.get(key.removeprefix("requests.")) or resource_names.from_quota_key(key)


def in_millicores(key: str, text: str) -> bool:
    """Whether this is batch CPU as it is stored: under its full name, and with no unit."""
    return resource_names.from_quota_key(key) == BATCH_CPU and not _CORES.fullmatch(text)


def parse(key: str, text: str) -> int:
    """`batch-cpu` is read like `cpu`. Under its full name it takes millicores, or a number with `cores` after it."""
    resource = resource_of(key)
    if resource != BATCH_CPU and not quantity.is_cpu(resource):
        return quantity.parse(resource, text)
    cores = _CORES.fullmatch(text)
    try:
        if in_millicores(key, text):
            return quantity.parse(BATCH_CPU, text)
        return quantity.parse("cpu", cores[1] if cores else text)
    except BadInput as error:
        if resource != BATCH_CPU:
            raise
        if not in_millicores(key, text):
            raise BadInput(f"{key}:{str(error).partition(':')[2]}") from None
        raise BadInput(
            f"{key}: {quoted(text)} is not a whole number of millicores; for cores, write it like {_example(text)}"
        ) from None


def shown(resource: str, value: int) -> str:
    """Like `quantity.shown`, but `parse` reads it back under the same name."""
    if value and resource.endswith(BATCH_CPU):
        return f"{Decimal(value) / 1000:f}{'core' if value == 1000 else 'cores'}"
    return quantity.shown(resource, value)


def _example(text: str) -> str:
    """What was probably meant by 2.5 or 500m."""
    try:
        return f"{BATCH_CPU}={shown(BATCH_CPU, quantity.parse('cpu', text))}"
    except BadInput:
        return f"{BATCH_CPU}=40cores"
