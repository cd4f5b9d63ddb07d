"""Which namespaces an edit gives to a quota."""

import difflib
import re
from collections.abc import Iterator

from coloc.api import Forbidden
from coloc.errors import BadInput, quoted
from coloc.kube.kinds import NAMESPACES
from coloc.names import DNS_LABEL, SYSTEM_NAMESPACES
from coloc.quota.elasticquota import ElasticQuotaSpec
from coloc_plugin.output import warn
from coloc_plugin.session import Session


def parse_names(text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(name.strip() for name in text.split(",") if name.strip()))
    for name in names:
        if not re.fullmatch(DNS_LABEL, name) or name in SYSTEM_NAMESPACES:
            raise BadInput(f"{quoted(name)} is not a namespace that can have a quota")
    return names


def doubts(session: Session, old: ElasticQuotaSpec, new: ElasticQuotaSpec) -> Iterator[str]:
    """New members that may be mistyped. It is no error: a quota may well come before its namespace."""
    added = [name for name in new.namespaces if name not in old.namespaces]
    if not added:
        return
    try:
        existing = {each.name for each in session.api.list(NAMESPACES)}
    except Forbidden:
        warn("cannot check that the namespaces exist: that takes the permission to list them")
        return
    for name in added:
        if name not in existing:
            close = difflib.get_close_matches(name, existing.difference(SYSTEM_NAMESPACES, new.namespaces), 1, 0.75)
            yield f"namespace {name} does not exist" + (f"; did you mean {close[0]}?" if close else "")
