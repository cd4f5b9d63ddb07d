"""Pauses: what `kubectl coloc pause` stores, and which nodes that covers.

They are in one ConfigMap, a key for each. Helm does not own it, so an upgrade leaves it. Uninstalling deletes it.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from coloc.errors import BadInput
from coloc.kube.objects import ConfigMapOrSecret, Node
from coloc.kube.selectors import Selector
from coloc.names import LENDING
from coloc.protection.state import Paused, Time

CONFIG_MAP = "coloc-pause"

# kubectl also takes terms like cores>8, which the API's form of a selector lacks.
_COMPARISON = re.compile(r"(?:^|,)\s*([A-Za-z0-9][-\w./]{0,316})\s*([<>])\s*(\d{1,18})\s*(?=,|$)", re.A)
_NUMBER = re.compile(r"\d{1,18}", re.A)


class PauseRecord(msgspec.Struct, frozen=True):
    """One value of the ConfigMap, as JSON."""

    selector: str  # As for `kubectl get nodes -l`. An empty one selects every node.
    evict: bool = False
    since: Time = 0


class LabelComparison(NamedTuple):
    """A term of a selector that compares a label with a number."""

    key: str
    sign: str
    bound: int

    def matches(self, labels: Mapping[str, str]) -> bool:
        if not _NUMBER.fullmatch(value := labels.get(self.key, "")):
            return False
        return int(value) > self.bound if self.sign == ">" else int(value) < self.bound


@dataclass(frozen=True, slots=True)
class Pause:
    """An order to keep batch work off some nodes."""

    key: str
    record: PauseRecord
    selector: Selector
    comparisons: tuple[LabelComparison, ...] = ()
    unreadable: bool = False

    @classmethod
    def new(cls, selector: str, evict: bool, since: int) -> "Pause":
        """Two spellings of one selector get the same key."""
        parsed, comparisons = _parsed(selector)
        return cls(_key(parsed, comparisons), PauseRecord(selector.strip(), evict, since), parsed, comparisons)

    def selects_like(self, other: "Pause") -> bool:
        """Not by the stored keys: an entry that was written or edited by hand may have any."""
        if self.unreadable or other.unreadable:
            return False
        return _key(self.selector, self.comparisons) == _key(other.selector, other.comparisons)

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
        return self.selector.matches(node.labels) and all(each.matches(node.labels) for each in self.comparisons)


def read(config_map: ConfigMapOrSecret | None) -> tuple[Pause, ...]:
    """Oldest first."""
    pauses = [_decoded(key, text) for key, text in config_map.data.items()] if config_map else []
    return tuple(sorted(pauses, key=lambda pause: (pause.record.since, pause.key)))


def covering(pauses: Iterable[Pause], node: Node) -> Paused | None:
    evicts = [pause.record.evict for pause in pauses if pause.covers(node)]
    return Paused(evict=any(evicts)) if evicts else None


def _parsed(text: str) -> tuple[Selector, tuple[LabelComparison, ...]]:
    comparisons = tuple(LabelComparison(key, sign, int(bound)) for key, sign, bound in _COMPARISON.findall(text))
    selector = Selector.parse(_COMPARISON.sub("", text).removeprefix(",") if comparisons else text)
    if LENDING in [each.key for each in selector.match_expressions] + [each.key for each in comparisons]:
        raise BadInput(f"a pause removes the label {LENDING}, so it cannot select nodes by it")
    return selector, comparisons


def _key(selector: Selector, comparisons: Iterable[LabelComparison]) -> str:
    terms = {(each.key, each.operator, *sorted(set(each.values))) for each in selector.match_expressions}
    terms |= {(each.key, each.sign, str(each.bound)) for each in comparisons}
    return f"nodes-{hashlib.sha256(msgspec.json.encode(sorted(terms))).hexdigest()[:12]}" if terms else "all"


def _decoded(key: str, text: str) -> Pause:
    try:
        record = msgspec.json.decode(text, type=PauseRecord)
        return Pause(key, record, *_parsed(record.selector))
    except (msgspec.MsgspecError, RecursionError, UnicodeError, BadInput):
        # Someone meant to stop something. Closing every node can be undone, and an eviction cannot.
        return Pause(key, PauseRecord(""), Selector(), unreadable=True)
