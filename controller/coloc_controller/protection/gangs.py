"""Lets an eviction on one node steer the choice of victims on the others."""

import threading
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from coloc.kube.objects import Node, Pod
from coloc.protection import gangs, node_state
from coloc.protection.gangs import gang_key
from coloc.protection.node_state import PROTECTION, Eviction
from coloc.protection.plan import NodeSnapshot, ProtectionPlan
from coloc_controller.runtime.manager import Manager


class BrokenGangs:
    """Knows the gangs that have lost a pod, from the nodes' stored evictions, and those that are about to."""

    def __init__(self, manager: Manager) -> None:
        self._members = manager.pods.index(lambda pod: filter(None, [gang_key(pod)]))
        self._evicted_from = manager.nodes.index(_gangs_evicted_from)
        self._chosen: dict[str, set[str]] = {}  # By node, the gangs of its latest plan's victims.
        self._lock = threading.Lock()

    def decide(self, seen: NodeSnapshot, plan: Callable[[NodeSnapshot], ProtectionPlan]) -> ProtectionPlan:
        """One node at a time, since a spike reaches many at once, and each would break a gang of its own."""
        name = seen.node.name
        if not any(map(gang_key, seen.on_node)):
            self.forget(name)
            return plan(seen)

        @cache
        def is_broken(gang: str) -> bool:
            if any(gang in chosen for node, chosen in self._chosen.items() if node != name):
                return True
            return gangs.is_broken(self._members[gang], self._evictions(gang), seen.now)

        with self._lock:
            decided = plan(replace(seen, is_broken=is_broken))
            self._chosen.pop(name, None)
            if chosen := {gang for victim in decided.victims if (gang := gang_key(victim.member.pod))}:
                self._chosen[name] = chosen
        return decided

    def strength(self, pod: Pod) -> int:
        """Of the pod's gang, or 0."""
        gang = gang_key(pod)
        return gangs.strength(self._members[gang], self._evictions(gang))

    def forget(self, node: str) -> None:
        if node in self._chosen:
            with self._lock:
                self._chosen.pop(node, None)

    def clear(self) -> None:
        with self._lock:
            self._chosen.clear()

    def _evictions(self, gang: str) -> list[Eviction]:
        stored = (each for node in self._evicted_from[gang] for each in node_state.read(node).evicted)
        return [each for each in stored if each.gang == gang]


def _gangs_evicted_from(node: Node) -> Iterator[str]:
    # This runs on every change of every node, and few have anything to decode.
    if '"gang"' in node.annotations.get(PROTECTION, ""):
        yield from (each.gang for each in node_state.read(node).evicted if each.gang)
