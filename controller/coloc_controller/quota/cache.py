"""Keeps the leader's ledger true. It counts what the cache shows, and what the cache may not show yet."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeVar

from coloc.kube import resource_names
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Node, Pod
from coloc.kube.resource_list import raise_to
from coloc.kube.resourcequota import counts_until
from coloc.quota import reads
from coloc.quota.accounting import Accounting, is_schedulable
from coloc.quota.elasticquota import is_gated
from coloc.quota.pod_info import PodInfo, info_of
from coloc.quota.tree import Tree
from coloc_controller.quota.tree_cache import TreeCache
from coloc_controller.runtime.manager import Manager

T = TypeVar("T")

_LISTS_BY_NAMESPACE = 50  # Beyond this many, one list of all pods is quicker.
_STAND_INS_EVERY = 1.0  # A pod stops being one with no change to it.
_AHEAD_EVERY = 10.0


class QuotaCache:
    """The watches only mark keys. All else runs in one round at a time."""

    def __init__(self, manager: Manager, directory: TreeCache, is_stand_in: Callable[[Pod], bool]) -> None:
        self._clock = manager.clock
        self.tree = Tree()
        self.ledger = Accounting()
        self.new_term = True
        self.wake: Callable[[], None] = lambda: None
        self.lifting: dict[Key, Pod] = {}  # As each was when it was released. It counts from then on.
        self.unclaimed: set[Key] = set()  # Gated, with nothing to wait for.
        self._manager = manager
        self._directory = directory
        self._is_stand_in = is_stand_in
        self._in_namespace = manager.pods_in_namespace
        self._gated = manager.pods.index(lambda pod: ("",) if is_gated(pod) else ())
        self._changed_pods: set[Key] = set()
        self._changed_nodes: set[str] = set()
        self._ahead: dict[Key, Pod] = {}  # Read from the API server, and newer than the cache.
        self._gated_as_counted: dict[Key, Pod] = {}  # The cache moves on during a round.
        self._reserved: dict[Key, list[PodInfo]] = {}
        self._review: dict[Key, float] = {}  # When a claim changes though its pod does not.
        self._recounted = 0.0
        manager.pods.on_change(self._pod_changed)
        manager.nodes.on_change(self._node_changed)
        manager.leader.on_started_leading(self._expect_new_term)

    def pod(self, key: Key) -> Pod | None:
        cached, ahead = self._manager.pods.get(key[1], key[0]), self._ahead.get(key)
        return ahead if ahead and _is_ahead(ahead, cached) else cached

    def begin_term(self) -> None:
        """The last leader's lifts and grants may not have reached this replica's caches."""
        for memory in (self.lifting, self.unclaimed, self._ahead, self._reserved, self._review):
            memory.clear()
        quotas = reads.elastic_quotas(self._manager.api)
        for quota in quotas:
            self._directory.cache.note(quota)
        members = {namespace for quota in quotas for namespace in quota.spec.namespaces}
        for namespace in members if len(members) <= _LISTS_BY_NAMESPACE else ("",):
            for page in self._manager.api.pages(PODS, namespace):
                for pod in page.items:
                    self._saw(pod)
        self._recounted, self.new_term = 0, False

    def look_up(self, key: Key) -> None:
        """Counts the pod as the API server has it now."""
        pod = self._manager.api.find(PODS, key[1], key[0])
        self._ahead.pop(key, None)
        self._changed_pods.add(key)
        if pod:
            self._saw(pod)

    def reserve(self, claims: Iterable[PodInfo]) -> None:
        """Pods count as at least these, until the next call."""
        reserved: dict[Key, list[PodInfo]] = {}
        for claim in claims:
            pod = self.pod(claim.key)
            key = claim.key if pod and pod.metadata.uid == claim.uid else (claim.key[0], f"uid:{claim.uid}")
            reserved.setdefault(key, []).append(replace(claim, key=key))
        self._changed_pods.update(self._reserved, reserved)
        self._reserved = reserved

    def release(self, key: Key) -> None:
        self.lifting[key] = self._gated_as_counted.pop(key)
        self.unclaimed.discard(key)
        if claim := self.ledger.claims.get(key):
            self.ledger.put(key, replace(claim, waiting=False))

    def refresh(self) -> bool:
        """Returns whether anything changed."""
        now, tree = self._clock.now(), self._directory.tree
        changed = tree is not self.tree
        if now >= self._recounted + self._manager.config.quota.recount_every or _needs_recount(self.tree, tree):
            self._start_over(tree)
            self._recounted, changed = now, True
        elif changed:
            for namespace in self.tree.of_namespace.keys() | tree.of_namespace.keys():
                if _owner(self.tree, namespace) != _owner(tree, namespace):
                    self._changed_pods.update(pod.key for pod in self._in_namespace[namespace])
            self._changed_pods.update(self._ahead, self._reserved)
        self.tree = tree
        for key in [key for key, due in self._review.items() if due <= now]:
            if key in self._ahead:
                self.look_up(key)
            self._changed_pods.add(key)
        for name in _drained(self._changed_nodes):
            self.ledger.put_node(name, self._manager.nodes.get(name))
            changed = True
        for key in _drained(self._changed_pods):
            changed |= self._count(key, now)
        for name in self.ledger.accounts.keys() - tree.quotas.keys():
            del self.ledger.accounts[name]
        return changed

    def next_review(self) -> float:
        """In seconds from now."""
        recount = self._recounted + self._manager.config.quota.recount_every
        return min(recount, min(self._review.values(), default=math.inf)) - self._clock.now()

    def _expect_new_term(self) -> None:
        self.new_term = True

    def _start_over(self, tree: Tree) -> None:
        self.ledger = Accounting()
        self._changed_pods.update(self._ahead, self._reserved, self.lifting, self._gated_as_counted)
        self._changed_pods.update(self._manager.pods.keys() if tree.quotas else (pod.key for pod in self._gated[""]))
        self._changed_nodes.update(node.name for node in self._manager.nodes.list())

    def _count(self, key: Key, now: float) -> bool:
        pod, claim, review = self.pod(key), None, math.inf
        if pod is not self._ahead.get(key):
            self._ahead.pop(key, None)
        elif pod:
            review = now + _AHEAD_EVERY
        released = self.lifting.get(key)
        # The lift is guarded by the version, so it cannot succeed once the pod is seen to have moved on.
        if released and (not pod or pod.spec.node_name or (is_gated(pod) and _is_ahead(pod, released))):
            del self.lifting[key]
        if pod and self.tree.quotas:
            quota = _owner(self.tree, pod.namespace)
            stand_in = bool(quota) and self._is_stand_in(pod)
            claim = info_of(pod, quota, self.tree.of_pods, now, stand_in=stand_in)
            if claim and claim.waiting and key in self.lifting:
                claim = replace(claim, waiting=False)
            if stand_in:
                review = now + _STAND_INS_EVERY
            elif now <= counts_until(pod):
                review = min(review, counts_until(pod) + 0.01)
        for more in self._reserved.get(key, ()):
            if more.quota == _owner(self.tree, key[0]):
                claim = _at_least(claim, more)
        self._note_gate(key, pod, claim)
        self._review.pop(key, None)
        if review != math.inf:
            self._review[key] = review
        return self.ledger.put(key, claim)

    def _note_gate(self, key: Key, pod: Pod | None, claim: PodInfo | None) -> None:
        self._gated_as_counted.pop(key, None)
        self.unclaimed.discard(key)
        if pod and is_gated(pod) and not (pod.terminating or pod.finished) and key not in self.lifting:
            self._gated_as_counted[key] = pod
            if not (claim and claim.waiting):
                self.unclaimed.add(key)

    def _saw(self, pod: Pod) -> None:
        if _is_ahead(pod, self._manager.pods.get(pod.name, pod.namespace)):
            self._ahead[pod.key] = pod

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        matters = len(self._directory.cache) or any(pod and is_gated(pod) for pod in (old, new))
        # A replica that does not lead counts everything when it is elected.
        if matters and self._manager.leader.leading() and (pod := new or old):
            self._changed_pods.add(pod.key)
            self.wake()

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        before, after = (node.status.allocatable if node and is_schedulable(node) else None for node in (old, new))
        if before != after and len(self._directory.cache) and (node := new or old):
            self._changed_nodes.add(node.name)
            self.wake()


def _owner(tree: Tree, namespace: str) -> str:
    return tree.of_namespace[namespace].name if namespace in tree.of_namespace else ""


def _needs_recount(old: Tree, new: Tree) -> bool:
    """Nothing is counted while there is no quota, and limits are only while one names them."""
    return len({(not tree.quotas, tree.of_pods.isdisjoint(resource_names.LIMITS)) for tree in (old, new)}) > 1


def _is_ahead(pod: Pod, of: Pod | None) -> bool:
    return of is None or int(pod.metadata.resource_version) > int(of.metadata.resource_version)


def _at_least(claim: PodInfo | None, more: PodInfo) -> PodInfo:
    if claim is None or not claim.quota:
        return more
    amounts = raise_to(dict(claim.amounts), more.amounts)
    return replace(claim, amounts=amounts, waiting=False, preemptible=claim.preemptible and more.preemptible)


def _drained(keys: set[T]) -> Iterator[T]:
    """Safe while a watch adds to the set."""
    for _ in range(len(keys)):
        yield keys.pop()
