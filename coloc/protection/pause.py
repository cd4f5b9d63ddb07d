"""Pauses: what `kubectl coloc pause` stores, and which nodes that covers.

They are in one ConfigMap, a key for each. Helm does not own it, so an upgrade leaves it. Uninstalling deletes it.
"""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import msgspec

from coloc.errors import BadInput
from coloc.kube.objects import ConfigMapOrSecret, Node, NodeRequirement, NodeSelectorTerm, decode_annotation
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.kube.selectors import Comparison, Requirement, parse_terms
from coloc.names import LENDING
from coloc.protection.state import Paused, Time

CONFIG_MAP = "coloc-pause"
_OPPOSITE = {"In": "NotIn", "NotIn": "In", "Exists": "DoesNotExist", "DoesNotExist": "Exists"}

Terms = tuple[Requirement | Comparison, ...]


class PauseRecord(msgspec.Struct, frozen=True):
    """One value of the ConfigMap, as JSON."""

    selector: str  # As for `kubectl get nodes -l`. An empty one selects every node.
    evict: bool = False
    since: Time = 0


@dataclass(frozen=True, slots=True)
class Pause:
    """An order to keep batch work off some nodes."""

    key: str
    record: PauseRecord
    terms: Terms
    unreadable: bool = False

    @classmethod
    def new(cls, selector: str, evict: bool, since: int) -> "Pause":
        """Two spellings of one selector get the same key."""
        terms = _parsed(selector)
        return cls(_key(terms), PauseRecord(selector.strip(), evict, since), terms)

    def selects_like(self, other: "Pause") -> bool:
        """Not by the stored keys: an entry that was written or edited by hand may have any."""
        if self.unreadable or other.unreadable:
            return False
        return _key(self.terms) == _key(other.terms)

    def joined(self, present: Sequence["Pause"]) -> "Pause":
        """With the pause of the same selector, if there is one. Pausing again never takes back an eviction."""
        for each in present:
            if each.selects_like(self):
                evict = each.record.evict or self.record.evict
                return replace(each, record=msgspec.structs.replace(each.record, evict=evict))
        key = self.key
        while any(each.key == key for each in present):  # Overwriting an edited entry would end that pause.
            key += "-2"
        return replace(self, key=key)

    @property
    def stored(self) -> str:
        return msgspec.json.encode(self.record).decode()

    def covers(self, node: Node) -> bool:
        return all(term.matches(node.labels) for term in self.terms)

    @property
    def elsewhere(self) -> NodeSelectorTerms:
        """A node affinity that only other nodes match. Empty if there is none."""
        terms = (term for term in self.terms if term.operator in _OPPOSITE)
        return tuple(NodeSelectorTerm((NodeRequirement(t.key, _OPPOSITE[t.operator], t.values),)) for t in terms)


def read(config_map: ConfigMapOrSecret | None) -> tuple[Pause, ...]:
    """Oldest first."""
    pauses = [_decoded(key, text) for key, text in config_map.data.items()] if config_map else []
    return tuple(sorted(pauses, key=lambda pause: (pause.record.since, pause.key)))


def covering(pauses: Iterable[Pause], node: Node) -> Paused | None:
    evicts = [pause.record.evict for pause in pauses if pause.covers(node)]
    return Paused(evict=any(evicts)) if evicts else None


def _parsed(selector: str) -> Terms:
    terms = parse_terms(selector)
    if any(term.key == LENDING for term in terms):
        raise BadInput(f"a pause removes the label {LENDING}, so it cannot select nodes by it")
    return terms


def _key(terms: Terms) -> str:
    canonical = sorted({(term.key, term.operator, *sorted(set(term.values))) for term in terms})
    return f"nodes-{hashlib.sha256(msgspec.json.encode(canonical)).hexdigest()[:12]}" if terms else "all"


def _decoded(key: str, text: str) -> Pause:
    if record := decode_annotation(text, PauseRecord):
        # Earlier releases stored a comparison with a stray comma at either end.
        compares = "<" in record.selector or ">" in record.selector
        with suppress(BadInput):
            return Pause(key, record, _parsed(record.selector.strip().strip(",") if compares else record.selector))
    # Someone meant to stop something. Closing every node can be undone, and an eviction cannot.
    return Pause(key, PauseRecord(""), terms=(), unreadable=True)
