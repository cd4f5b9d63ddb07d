"""Fixed extended resources, such as `example.com/dongle=4`, and the annotation that remembers them."""

import json
import re

import msgspec

from coloc.errors import BadInput, quoted
from coloc.kube import quantity
from coloc.kube.objects import Node
from coloc.kube.quantity import Amounts
from coloc.names import ADVERTISED, DNS_LABEL

_NAME = re.compile(rf"((?:{DNS_LABEL}\.){{0,30}}{DNS_LABEL})/[A-Za-z0-9](?:[-A-Za-z0-9_.]{{0,61}}[A-Za-z0-9])?")
_LONGEST_DOMAIN = 253 - len("requests.")  # A quota has to be able to name it.


def check_name(name: str) -> str:
    match = _NAME.fullmatch(name)
    if not match or len(match[1]) > _LONGEST_DOMAIN or name.startswith("requests."):
        raise BadInput(f"{quoted(name)} is not an extended resource name; write it like example.com/dongle")
    if match[1].endswith("kubernetes.io") or match[1] == "coloc.dev":
        raise BadInput(f"{quoted(name)} is in a reserved domain; use one of your own, like example.com/dongle")
    return name


def parse_count(name: str, value: str | float) -> int:
    # Parsed under a neutral name: example.com/gpu-memory is counted in whole units too.
    try:
        return quantity.parse("units", value)
    except BadInput as error:
        raise BadInput(f"{name}{str(error).removeprefix('units')}") from None


def read(node: Node) -> Amounts:
    try:
        written = msgspec.json.decode(node.annotations.get(ADVERTISED, "{}"), type=dict[str, int | str])
        return {check_name(name): parse_count(name, value) for name, value in written.items()}
    except (msgspec.MsgspecError, BadInput) as error:
        raise BadInput(f"{ADVERTISED}: {error}") from None


def annotation(amounts: Amounts) -> str | None:
    return json.dumps(amounts, sort_keys=True) if amounts else None


def missing(node: Node) -> Amounts:
    """What the annotation promises and the status has lost."""
    return {
        name: count
        for name, count in read(node).items()
        if any(
            name not in side or quantity.amount(name, side[name]) != count
            for side in (node.status.capacity, node.status.allocatable)
        )
    }
