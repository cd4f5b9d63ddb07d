"""The leader's accounting of pods. It counts what the watches show, and what they may not show yet."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace as replace__structs

from coloc.kube import dra, resourcequota
from coloc.kube.dra import CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_CLAIMS, RESOURCE_SLICES, ResourceSlice
from coloc.kube.kinds import NAMESPACES, PODS, Kind
from coloc.kube.objects import Key, Node, Object, Pod
from coloc.kube.pods import POD_GROUPS, pod_group_of
from coloc.kube.quantity import take_max
from coloc.kube.resourcequota import counts_until
from coloc.quota import reads
from coloc.quota.api import ELASTIC_QUOTAS, is_gated
from coloc.quota.cache import Accounting, is_schedulable
from coloc.quota.devices import PodDevices, Related, T, device_names, everything, nodes_of, pool_of
from coloc.quota.pods import PodInfo, info_of
from coloc.quota.tree import Tree
from coloc_controller.runtime import trim
from coloc_controller.runtime.cache import Cache, Index
from coloc_controller.runtime.listers import TreeCache
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Signal

# What each pod with device claims last counted for, to notice when that grows or passes to another pod.


GrowthHandler = Callable[[Pod, frozenset[str]], None]


class ClaimTracker:
    """Compares each count of a pod with the one before."""

    def __init__(self) -> None:
        self.last: dict[Key, tuple[Pod, PodDevices]] = {}
        self.handed_over: set[Key] = set()  # The pods that may have to count for a claim in another's place.
        self._on_growth: list[GrowthHandler] = []

    def on_growth(self, handler: GrowthHandler) -> None:
        """Gets a pod whose claims have grown since it was admitted, and the resources."""
        self._on_growth.append(handler)

    def see(self, key: Key, pod: Pod | None, info: PodInfo | None, devices: PodDevices, related: Related) -> None:
        old, before = self.last.pop(key, (None, devices))
        same = bool(old and pod and old.metadata.uid == pod.metadata.uid)
        if old and not (same and devices.amounts == before.amounts):
            for claim in dra.claims_named(old):
                self.handed_over.update(each.key for each in related.having(PODS, dra.claims_named, claim))
        if not (pod and info and info.quota and pod.spec.resource_claims and related.classes.names):
            return
        if same or not devices.missing:  # A pod that never was at the gate may come before its claim.
            self.last[key] = pod, devices
        if same and not info.waiting and (more := related.classes.amounts(devices.reach - before.reach)):
            for handler in self._on_growth:
                handler(pod, frozenset(more))


# The caches of the objects that pods and nodes refer to. Each is empty where the API server lacks its kind.


class WatchedRelated(Related):
    """Finds the objects in caches, and tells what a change to one bears on."""

    def __init__(self, manager: Manager) -> None:
        kinds: tuple[Kind[Object], ...] = POD_GROUPS, RESOURCE_CLAIMS, CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_SLICES
        self._caches: dict[Kind[Object], Cache[Any]] = {kind: manager.cache(kind, optional=True) for kind in kinds}
        self._pods, slices = manager.pods, self._caches[RESOURCE_SLICES]
        self._caches[RESOURCE_CLAIMS].compact = self._caches[CLAIM_TEMPLATES].compact = trim.strip_metadata
        slices.compact = _compact_slice
        self._indexes: dict[Callable[[Any], Iterable[str]], Index[Any]] = {
            **{index: self._pods.index(index) for index in (_group_named, dra.claims_named, _templates_named)},
            **{index: slices.index(index) for index in (nodes_of, pool_of)},
            everything: self._caches[DEVICE_CLASSES].index(everything),
        }

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self._caches[kind].get(name, namespace)

    def having(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        return self._indexes[index][value]

    def on_groups(self, recount: Callable[[list[Key]], None]) -> None:
        """Gets the pods whose PodGroup has changed."""
        self._caches[POD_GROUPS].on_change(partial(self._spec_changed, recount, _group_named))

    def on_claims(self, recount: Callable[[list[Key]], None]) -> None:
        """Gets the pods whose claims have changed, or those who share them."""
        self._caches[RESOURCE_CLAIMS].on_change(partial(self._spec_changed, recount, dra.claims_named))
        self._caches[CLAIM_TEMPLATES].on_change(partial(self._spec_changed, recount, _templates_named))
        self._pods.on_change(partial(self._pod_changed, recount))

    def on_slices(self, recount: Callable[[set[str]], None]) -> None:
        """Gets the nodes whose devices may have changed."""
        self._caches[RESOURCE_SLICES].on_change(partial(self._slice_changed, recount))

    def on_classes(self, recount: Callable[[], None]) -> None:
        self._caches[DEVICE_CLASSES].on_change(lambda old, new: recount() if _differ(old, new) else None)

    def _spec_changed(
        self, recount: Callable[[list[Key]], None], index: Callable[[Pod], Iterable[str]], old: Any, new: Any
    ) -> None:
        if _differ(old, new) and (users := self._indexes[index]["/".join((new or old).key)]):
            recount([pod.key for pod in users])

    def _pod_changed(self, recount: Callable[[list[Key]], None], old: Pod | None, new: Pod | None) -> None:
        claims = {claim for pod in (old, new) if pod and pod.spec.resource_claims for claim in dra.claims_named(pod)}
        if claims and _as_sharer(old) != _as_sharer(new):
            recount([pod.key for claim in claims for pod in self._indexes[dra.claims_named][claim]])

    def _slice_changed(
        self, recount: Callable[[set[str]], None], old: ResourceSlice | None, new: ResourceSlice | None
    ) -> None:
        # A new generation outdates the rest of its pool, which may be on other nodes.
        slices = [each for one in (old, new) if one for each in (one, *self._indexes[pool_of][one.pool])]
        recount({node for each in slices for node in each.nodes})


def _differ(old: Any, new: Any) -> bool:
    return bool((old and old.spec) != (new and new.spec))


def _as_sharer(pod: Pod | None) -> object:
    """What decides which of a claim's pods counts for it."""
    return pod and (pod.metadata.uid, pod.spec, pod.labels, pod.terminating, pod.finished, dra.claims_named(pod))


def _group_named(pod: Pod) -> tuple[str, ...]:
    return (f"{pod.namespace}/{name}",) if (name := pod_group_of(pod)) else ()


def _templates_named(pod: Pod) -> list[str]:
    names = (entry.resource_claim_template_name for entry in pod.spec.resource_claims)
    return [f"{pod.namespace}/{name}" for name in names if name]


def _compact_slice(full: ResourceSlice) -> ResourceSlice:
    """Raw JSON keeps the whole reply that it came in, until it is copied."""
    devices = [
        replace__structs(d, attributes=d.attributes.copy(), capacity=d.capacity.copy()) for d in full.spec.devices
    ]
    return replace__structs(trim.strip_metadata(full), spec=replace__structs(full.spec, devices=tuple(devices)))


K = TypeVar("K")

_LISTS_BY_NAMESPACE = 50  # Beyond this many, one list of all pods is quicker.
_STAND_INS_EVERY = 1.0  # A pod stops being one with no change to it.
_AHEAD_EVERY = 10.0


class QuotaCache:
    """Keeps an Accounting current. The watches only mark keys; all else runs in the scheduler's cycle."""

    def __init__(self, manager: Manager, trees: TreeCache, is_stand_in: Callable[[Pod], bool]) -> None:
        self._clock = manager.clock
        self.tree = Tree()
        self.accounting = Accounting()
        self.cold = True  # Until a new leader has read what its predecessor admitted.
        self.changed = Signal()
        self.assumed: dict[Key, Pod] = {}  # As each was when it was admitted. It counts from then on.
        self.uncounted: set[Key] = set()  # Gated, with nothing to wait for.
        self._manager = manager
        self._trees = trees
        self._is_stand_in = is_stand_in
        self._in_namespace = manager.pods_in_namespace
        self._gated = manager.pods.subset(is_gated)
        self._changed_pods: set[Key] = set()
        self._changed_nodes: set[str] = set()
        self._ahead: dict[Key, Pod] = {}  # Read from the API server, and newer than the cache.
        self._gated_as_counted: dict[Key, Pod] = {}  # The cache moves on during a cycle.
        self._reserved: dict[Key, list[PodInfo]] = {}
        self._review: dict[Key, float] = {}  # When a pod's count changes though the pod does not.
        self._recounted = 0.0
        self.claims = ClaimTracker()
        self._classes_changed = False
        self.related = WatchedRelated(manager)
        self.related.on_groups(self._recount_pods)
        self.related.on_claims(self._claims_changed)
        self.related.on_slices(self._slices_changed)
        self.related.on_classes(self._class_changed)
        trees.changed.subscribe(self.changed.emit)
        manager.pods.on_change(self._pod_changed)
        manager.nodes.on_change(self._node_changed)
        manager.leader.on_started_leading(self._go_cold)

    def pod(self, key: Key) -> Pod | None:
        cached, ahead = self._manager.pods.get(key[1], key[0]), self._ahead.get(key)
        return ahead if ahead and _is_ahead(ahead, cached) else cached

    def warm_up(self) -> None:
        """The last leader's lifts and grants may not have reached this replica's caches."""
        for memory in (self.assumed, self.uncounted, self._ahead, self._reserved, self._review, self.claims.last):
            memory.clear()
        quotas = reads.elastic_quotas(self._manager.api)
        for quota in quotas:
            self._trees.cache.assume(quota)
        namespaces = reads.namespaces_for(self._manager.api, quotas)
        for each in namespaces or ():
            self._manager.namespaces.assume(each)
        members = Tree(quotas, namespaces).of_namespace
        for namespace in members if len(members) <= _LISTS_BY_NAMESPACE else ("",):
            for page in self._manager.api.pages(PODS, namespace):
                for pod in page.items:
                    self._saw(pod)
        self._recounted, self.cold = 0, False

    def newly_claimed(self, namespaces: Collection[str]) -> set[str]:
        """Those that the API server puts in a quota, though the caches do not yet."""
        orphaned, api = {name for name in namespaces if name not in self.tree.of_namespace}, self._manager.api
        if not orphaned:
            return set()
        tree = Tree(reads.elastic_quotas(api))
        labelled = (api.find(NAMESPACES, name) for name in orphaned - tree.listed if tree.selectors)
        return (orphaned & tree.listed) | {each.name for each in labelled if each and tree.quota_for(each)}

    def look_up(self, key: Key) -> None:
        """Counts the pod as the API server has it now."""
        pod = self._manager.api.find(PODS, key[1], key[0])
        self._ahead.pop(key, None)
        self._changed_pods.add(key)
        if pod:
            self._saw(pod)

    def recount(self, key: Key) -> None:
        self._changed_pods.add(key)

    def reserve(self, pods: Iterable[PodInfo]) -> None:
        """Pods count as at least these, until the next call."""
        reserved: dict[Key, list[PodInfo]] = {}
        for info in pods:
            key = self._key_of(info)
            reserved.setdefault(key, []).append(replace(info, key=key))
        self._changed_pods.update(self._reserved, reserved)
        self._reserved = reserved

    def held(self, info: PodInfo) -> PodInfo | None:
        """What this pod counts for already, if only by a reservation: two webhooks may ask for one change."""
        return self.accounting.pods.get(self._key_of(info))

    def assume(self, key: Key) -> None:
        """Counts the pod as admitted, before its gate is lifted."""
        self.assumed[key] = self._gated_as_counted.pop(key)
        self.uncounted.discard(key)
        if info := self.accounting.pods.get(key):
            self.accounting.put(key, replace(info, waiting=False))

    def refresh(self) -> bool:
        """Returns whether anything changed."""
        now, tree = self._clock.now(), self._trees.tree
        changed = tree is not self.tree
        due = now >= self._recounted + self._manager.config.quota.recount_every
        if due or self._classes_changed or _needs_recount(self.tree, tree):
            self._start_over(tree)
            self._recounted, changed = now, True
        elif changed:
            for namespace in self.tree.of_namespace.keys() | tree.of_namespace.keys():
                if _owner(self.tree, namespace) != _owner(tree, namespace):
                    self._changed_pods.update(pod.key for pod in self._in_namespace[namespace])
            self._changed_pods.update(self._ahead, self._reserved)
        self.tree = tree
        for key in [key for key, when in self._review.items() if when <= now]:
            if key in self._ahead:
                self.look_up(key)
            self._changed_pods.add(key)
        for name in _drained(self._changed_nodes):
            node = self._manager.nodes.get(name)
            self.accounting.put_node(name, node, self.related.devices_on(node) if node else None)
            changed = True
        for key in _drained(self._changed_pods):
            changed |= self._count(key, now)
        # Not left to the watch, whose mark may come too late for this cycle: a shared claim would count for nobody.
        while self.claims.handed_over:
            changed |= self._count(self.claims.handed_over.pop(), now)
        for name in self.accounting.leaves.keys() - tree.quotas.keys():
            del self.accounting.leaves[name]
        return changed

    def next_review(self) -> float:
        """In seconds from now."""
        recount = self._recounted + self._manager.config.quota.recount_every
        return min(recount, min(self._review.values(), default=math.inf)) - self._clock.now()

    def _key_of(self, info: PodInfo) -> Key:
        pod = self.pod(info.key)
        return info.key if pod and pod.metadata.uid == info.uid else (info.key[0], f"uid:{info.uid}")

    def _go_cold(self) -> None:
        self.cold = True

    def _start_over(self, tree: Tree) -> None:
        self._classes_changed = False
        self.accounting, self.related = Accounting(), self.related.under(tree)
        self._warn_of_classes(tree)
        self._changed_pods.update(self._ahead, self._reserved, self.assumed, self._gated_as_counted, self.claims.last)
        self._changed_pods.update(self._manager.pods.keys() if tree.quotas else (pod.key for pod in self._gated))
        self._changed_nodes.update(node.name for node in self._manager.nodes.list())

    def _warn_of_classes(self, tree: Tree) -> None:
        classes = self.related.classes
        for name, problem in classes.problems.items():
            for quota in tree.quotas.values():
                if set(quota.named).intersection(classes.names[name]):
                    message = f"The devices of class {name} are not in the pool: {problem}. Set quota.pool."
                    self._manager.events.warning(ELASTIC_QUOTAS, quota.source, "UnknownDeviceSelector", message)

    def _count(self, key: Key, now: float) -> bool:
        pod, info, review = self.pod(key), None, math.inf
        if pod is not self._ahead.get(key):
            self._ahead.pop(key, None)
        elif pod:
            review = now + _AHEAD_EVERY
        admitted = self.assumed.get(key)
        # The lift is guarded by the version, so it cannot succeed once the pod is seen to have moved on.
        if admitted and (not pod or pod.spec.node_name or (is_gated(pod) and _is_ahead(pod, admitted))):
            del self.assumed[key]
        devices = self.related.resolve(pod) if pod else PodDevices()
        if pod and self.tree.quotas:
            quota = _owner(self.tree, pod.namespace)
            stand_in = bool(quota) and self._is_stand_in(pod)
            named, min_count = self.tree.of_pods, self.related.min_count(pod)
            info = info_of(pod, quota, named, now, stand_in=stand_in, devices=devices.amounts, min_count=min_count)
            if info:  # With the cache's own key, and amounts that replicas share.
                info = replace(info, key=key, amounts=trim.shared("amounts", info.amounts))
            if info and info.waiting and key in self.assumed:
                info = replace(info, waiting=False)
            if stand_in:
                review = now + _STAND_INS_EVERY
            elif now <= counts_until(pod):
                review = min(review, counts_until(pod) + 0.01)
        for more in self._reserved.get(key, ()):
            if more.quota == _owner(self.tree, key[0]):
                info = _at_least(info, more)
        self._note_gate(key, pod, info)
        self.claims.see(key, pod, info, devices, self.related)
        if pod and info and info.waiting and devices.missing:
            message = f"The pod waits for {devices.missing}, without which its quota cannot count its devices."
            self._manager.events.warning(PODS, pod, "ClaimMissing", message)
            info = None  # It stays gated, and holds no share.
        self._review.pop(key, None)
        if review != math.inf:
            self._review[key] = review
        return self.accounting.put(key, info)

    def _note_gate(self, key: Key, pod: Pod | None, info: PodInfo | None) -> None:
        self._gated_as_counted.pop(key, None)
        self.uncounted.discard(key)
        if pod and is_gated(pod) and not (pod.terminating or pod.finished) and key not in self.assumed:
            self._gated_as_counted[key] = pod
            if not (info and info.waiting):
                self.uncounted.add(key)

    def _saw(self, pod: Pod) -> None:
        if _is_ahead(pod, self._manager.pods.get(pod.name, pod.namespace)):
            self._ahead[pod.key] = trim.pod(pod)

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        matters = len(self._trees.cache) or any(pod and is_gated(pod) for pod in (old, new))
        # A replica that does not lead counts everything when it is elected.
        if matters and self._manager.leader.leading() and (pod := new or old):
            self._changed_pods.add(pod.key)
            self.changed.emit()

    def _recount_pods(self, keys: Iterable[Key]) -> None:
        if len(self._trees.cache) and self._manager.leader.leading():
            self._changed_pods.update(list(keys))
            self.changed.emit()

    def _claims_changed(self, keys: Iterable[Key]) -> None:
        if self.related.classes.names:
            self._recount_pods(keys)

    def _slices_changed(self, nodes: Iterable[str]) -> None:
        if self.related.classes.names:
            self._changed_nodes.update(nodes)
            self.changed.emit()

    def _class_changed(self) -> None:
        if device_names(self._trees.tree.pooled):
            self._classes_changed = True
            self.changed.emit()

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        if _offer(old) != _offer(new) and len(self._trees.cache) and (node := new or old):
            self._changed_nodes.add(node.name)
            self.changed.emit()


def _owner(tree: Tree, namespace: str) -> str:
    return tree.of_namespace[namespace].name if namespace in tree.of_namespace else ""


def _offer(node: Node | None) -> object:
    """What it has, and what decides which pods may use that."""
    return node and (is_schedulable(node), node.status.allocatable, node.labels, node.spec.taints)


def _needs_recount(old: Tree, new: Tree) -> bool:
    """Nothing is counted while there is no quota, and limits and devices are only while one names them."""
    before, after = ((bool(tree.quotas), tree.of_pods.isdisjoint(resourcequota.LIMITS)) for tree in (old, new))
    return before != after or device_names(old.pooled) != device_names(new.pooled)


def _is_ahead(pod: Pod, of: Pod | None) -> bool:
    return of is None or int(pod.metadata.resource_version) > int(of.metadata.resource_version)


def _at_least(info: PodInfo | None, more: PodInfo) -> PodInfo:
    if info is None or not info.quota:
        return more
    amounts = take_max(dict(info.amounts), more.amounts)
    return replace(info, amounts=amounts, waiting=False, preemptible=info.preemptible and more.preemptible)


def _drained(keys: set[K]) -> Iterator[K]:
    """Safe while a watch adds to the set."""
    for _ in range(len(keys)):
        yield keys.pop()
