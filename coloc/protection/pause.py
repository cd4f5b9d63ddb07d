"""Pauses: what `kubectl coloc pause` stores, and which nodes that covers.

They are in one ConfigMap, a key for each. Helm does not own it, so an upgrade leaves it. Uninstalling deletes it.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import msgspec

from coloc.errors import BadInput
from coloc.kube.objects import ConfigMapOrSecret, Node
from coloc.kube.selectors import Selector
from coloc.names import LENDING
from coloc.protection.node_state import Paused, Time

CONFIG_MAP = "coloc-pause"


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
    selector: Selector
    unreadable: bool = False

    @classmethod
    def new(cls, selector: str, evict: bool, since: int) -> "Pause":
        """Two spellings of one selector get the same key."""
        parsed = Selector.parse(selector)
        terms = sorted({(each.key, each.operator, *sorted(set(each.values))) for each in parsed.match_expressions})
        key = f"nodes-{hashlib.sha256(msgspec.json.encode(terms)).hexdigest()[:12]}" if terms else "all"
        return cls(key, PauseRecord(selector.strip(), evict, since), parsed)

    @property
    def stored(self) -> str:
        return msgspec.json.encode(self.record).decode()

    def covers(self, node: Node) -> bool:
        # A pause takes this label away, so one that depended on it would end itself and begin again.
        return self.selector.matches({key: value for key, value in node.labels.items() if key != LENDING})


def read(config_map: ConfigMapOrSecret | None) -> tuple[Pause, ...]:
    """Oldest first."""
    pauses = [_decoded(key, text) for key, text in config_map.data.items()] if config_map else []
    return tuple(sorted(pauses, key=lambda pause: (pause.record.since, pause.key)))


def covering(pauses: Iterable[Pause], node: Node) -> Paused | None:
    evicts = [pause.record.evict for pause in pauses if pause.covers(node)]
    return Paused(evict=any(evicts)) if evicts else None


def _decoded(key: str, text: str) -> Pause:
    try:
        record = msgspec.json.decode(text, type=PauseRecord)
        return Pause(key, record, Selector.parse(record.selector))
    except (msgspec.MsgspecError, RecursionError, UnicodeError, BadInput):
        # Someone meant to stop something. Closing every node can be undone, and an eviction cannot.
        return Pause(key, PauseRecord(""), Selector(), unreadable=True)
