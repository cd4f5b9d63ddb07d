"""The leader's accounting of pods. It counts what the watches show, and what they may not show yet.

The watches only mark what has changed. The scheduler's cycle then counts each marked pod anew, from the cached pod and
from its `_Record`, which has all that the leader knows besides.
"""

import math
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from coloc.kube import dra, resourcequota
from coloc.kube.dra import CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_CLAIMS, RESOURCE_SLICES, ResourceSlice
from coloc.kube.jobs import JOBS, Job
from coloc.kube.kinds import NAMESPACES, PODS, Kind
from coloc.kube.nodeset import once_freed
from coloc.kube.objects import Key, Node, Object, Pod
from coloc.kube.pods import POD_GROUPS, gang_of, pod_group_of
from coloc.kube.quantity import take_max
from coloc.kube.resourcequota import counts_until
from coloc.quota import reads
from coloc.quota.api import ELASTIC_QUOTAS, is_gated
from coloc.quota.cache import Accounting, is_schedulable
from coloc.quota.devices import NO_DEVICES, PodDevices, Resolver, device_names, nodes_of, pool_of
from coloc.quota.pods import TO_BIND, PodInfo, awaits_other_scheduler, info_of
from coloc.quota.tree import Tree
from coloc_controller.runtime import trim
from coloc_controller.runtime.cache import Cache, Index
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Signal

K = TypeVar("K")
T = TypeVar("T", bound=Object)

_LISTS_BY_NAMESPACE = 50  # Beyond this many, one list of all pods is quicker.
_STAND_INS_EVERY = 1.0  # A pod stops being one with no change to it.
_AHEAD_EVERY = 10.0


class Growth(NamedTuple):
    """A pod whose device claims have grown since it was admitted."""

    key: Key
    uid: str
    resources: frozenset[str]


class _State(Enum):
    """Of a pod that has the gate, as far as the cache shows."""

    WAITING = auto()
    UNCOUNTED = auto()  # It has nothing to wait for.
    ASSUMED = auto()  # Admitted. It counts from then on, though its gate may not have been lifted yet.


class _AtGate(NamedTuple):
    """One value, since the workers that lift gates read it during a cycle."""

    state: _State
    pod: Pod  # As it was when it was counted. The cache moves on, and only this version may have its gate lifted.


@dataclass(slots=True)
class _Record:
    """Most pods have none of this, and so no record."""

    gate: _AtGate | None = None
    ahead: Pod | None = None  # Read from the API server, and newer than the cache.
    deleted: str = ""  # The UID of a pod that the cache still shows, though the API server no longer has it.
    grants: tuple[PodInfo, ...] = ()  # It counts as at least each of these.
    claims: tuple[Pod, PodDevices] | None = None  # As last counted, to notice when they grow or pass to another pod.
    admitted: float | None = None  # When it was first seen to wait for another scheduler than the default one.
    stand_in: bool = False
    review_at: float = math.inf  # When its count changes though the pod does not.


_NO_RECORD = _Record()


class QuotaCache:
    """Keeps an Accounting current for one term. Other threads than the cycle's only mark, and read single pods."""

    def __init__(
        self,
        manager: Manager,
        lister: "WatchedLister",
        is_stand_in: Callable[[Pod], bool],
        on_growth: Callable[[Growth], None],
    ) -> None:
        self.tree = Tree()
        self.resolver = Resolver(lister, self.tree)
        self.accounting = Accounting()
        self.cold = True  # Until it has read what the last leader admitted.
        self._manager = manager
        self._lister = lister
        self._is_stand_in = is_stand_in
        self._on_growth = on_growth
        self._records: dict[Key, _Record] = {}
        self._changed_pods: set[Key] = set()
        self._changed_nodes: set[str] = set()
        self._handed_over: set[Key] = set()  # The pods that may have to count for a claim in another's place.
        self._all_changed = True
        self._recounted = 0.0
        self._before_recount: dict[Key, PodInfo] = {}  # Snapshots still hold these, so equal ones are not stored twice.

    def mark_pods(self, keys: Iterable[Key]) -> None:
        self._changed_pods.update(list(keys))

    def mark_nodes(self, names: Iterable[str]) -> None:
        self._changed_nodes.update(list(names))

    def mark_all(self) -> None:
        self._all_changed = True

    def pod(self, key: Key) -> Pod | None:
        cached, record = self._manager.pods.get(key[1], key[0]), self._records.get(key, _NO_RECORD)
        if record.ahead and _is_ahead(record.ahead, cached):
            return record.ahead
        return None if cached and cached.metadata.uid == record.deleted else cached

    def assumed(self, key: Key) -> Pod | None:
        """An admitted pod that has no node yet, as it was then."""
        gate = self._records.get(key, _NO_RECORD).gate
        return gate.pod if gate and gate.state is _State.ASSUMED else None

    def uncounted(self) -> list[Key]:
        """The gated pods that no quota counts: stand-ins, and those whose quota is gone."""
        return [key for key, each in self._records.items() if each.gate and each.gate.state is _State.UNCOUNTED]

    def held(self, info: PodInfo) -> PodInfo | None:
        """What this pod counts for already, if only by a grant: two webhooks may ask for one change."""
        return self.accounting.pods.get(self._key_of(info))

    def assume(self, key: Key) -> None:
        """Counts a gated pod as admitted, before its gate is lifted."""
        record = self._records[key]
        assert record.gate
        record.gate = _AtGate(_State.ASSUMED, record.gate.pod)
        if info := self.accounting.pods.get(key):
            self.accounting.put(key, replace(info, waiting=False))

    def set_grants(self, grants: Iterable[PodInfo]) -> None:
        """Pods count as at least these, until the next call."""
        for key, record in self._records.items():
            if record.grants:
                record.grants = ()
                self._changed_pods.add(key)
        for info in grants:
            key = self._key_of(info)
            self._record(key).grants += (replace(info, key=key),)
            self._changed_pods.add(key)

    def warm_up(self) -> None:
        """The last leader's lifts and grants may not have reached this replica's caches."""
        manager = self._manager
        quotas = reads.elastic_quotas(manager.api)
        for quota in quotas:
            manager.quota_trees.cache.assume(quota)
        namespaces = reads.namespaces_for(manager.api, quotas)
        for each in namespaces or ():
            manager.namespaces.assume(each)
        members = list(Tree(quotas, namespaces).of_namespace)
        if len(members) > _LISTS_BY_NAMESPACE:
            members = [""]
        for namespace in members:
            cached = manager.pods_in_namespace[namespace] if namespace else manager.pods.list()
            unlisted = {pod.metadata.uid: pod.key for pod in cached}
            for page in manager.api.pages(PODS, namespace):
                for pod in page.items:
                    self._keep_if_ahead(pod)
                    unlisted.pop(pod.metadata.uid, None)
            # Counted beside the pods that took their place, they would put a quota past its max.
            for uid, key in unlisted.items():
                self._record(key).deleted = uid
        self.cold = False

    def look_up(self, key: Key) -> None:
        """Counts the pod as the API server has it now."""
        pod = self._manager.api.find(PODS, key[1], key[0])
        self._record(key).ahead = None
        self._changed_pods.add(key)
        if pod:
            self._keep_if_ahead(pod)

    def newly_claimed(self, namespaces: Collection[str]) -> set[str]:
        """Those that the API server puts in a quota, though the caches do not yet."""
        orphaned, api = {name for name in namespaces if name not in self.tree.of_namespace}, self._manager.api
        if not orphaned:
            return set()
        tree = Tree(reads.elastic_quotas(api))
        claimed = orphaned & tree.listed
        if tree.selectors:
            for name in orphaned - tree.listed:
                namespace = api.find(NAMESPACES, name)
                if namespace and tree.quota_for(namespace):
                    claimed.add(name)
        return claimed

    def refresh(self) -> bool:
        """Returns whether anything changed."""
        now, tree = self._manager.clock.now(), self._manager.quota_trees.tree
        changed = tree is not self.tree
        if self._all_changed or now >= self._next_recount() or _needs_recount(self.tree, tree):
            self._start_over(tree)
            self._recounted, changed = now, True
        elif changed:
            for namespace in self.tree.of_namespace.keys() | tree.of_namespace.keys():
                if self.tree.leaf_name(namespace) != tree.leaf_name(namespace):
                    self.mark_pods(pod.key for pod in self._manager.pods_in_namespace[namespace])
            self.mark_pods(key for key, record in self._records.items() if record.ahead or record.grants)
        self.tree = tree
        for key in [key for key, record in self._records.items() if record.review_at <= now]:
            if self._records[key].ahead:
                self.look_up(key)
            self._changed_pods.add(key)
        for name in _drained(self._changed_nodes):
            node = self._manager.nodes.get(name)
            self.accounting.put_node(name, node, self.resolver.devices_on(node) if node else None)
            changed = True
        for key in _drained(self._changed_pods):
            changed |= self._count(key, now)
        self._before_recount = {}
        # Not left to the watch, whose mark may come too late for this cycle: a shared claim would count for nobody.
        while self._handed_over:
            changed |= self._count(self._handed_over.pop(), now)
        # Last, since a stand-in must count from the very cycle in which the pod that it stands in for no longer does.
        while sum(self._count(key, now) for key in [key for key, each in self._records.items() if each.stand_in]):
            changed = True
        for name in self.accounting.leaves.keys() - tree.quotas.keys():
            del self.accounting.leaves[name]
        return changed

    def next_review(self) -> float:
        """In seconds from now."""
        review = min((record.review_at for record in self._records.values()), default=math.inf)
        return min(self._next_recount(), review) - self._manager.clock.now()

    def _next_recount(self) -> float:
        return self._recounted + self._manager.config.quota.recount_every

    def _record(self, key: Key) -> _Record:
        return self._records.setdefault(key, _Record())

    def _key_of(self, grant: PodInfo) -> Key:
        """A pod that is not stored yet may share its name with one that is."""
        pod = self.pod(grant.key)
        return grant.key if pod and pod.metadata.uid == grant.uid else (grant.key[0], f"uid:{grant.uid}")

    def _keep_if_ahead(self, pod: Pod) -> None:
        if _is_ahead(pod, self._manager.pods.get(pod.name, pod.namespace)):
            self._record(pod.key).ahead = trim.pod(pod)

    def _start_over(self, tree: Tree) -> None:
        self._all_changed, self._before_recount = False, self.accounting.pods
        self.accounting, self.resolver = Accounting(), Resolver(self._lister, tree)
        self.accounting.has_cluster_autoscaler = bool(self._manager.autoscaler_statuses)
        self.mark_pods(self._records)
        self.mark_pods(self._manager.pods.keys() if tree.quotas else (pod.key for pod in self._lister.gated))
        self.mark_nodes(node.name for node in self._manager.nodes.list())
        classes = self.resolver.classes
        for name, problem in classes.problems.items():
            for quota in tree.quotas.values():
                if set(quota.named).intersection(classes.names[name]):
                    message = f"The devices of class {name} are not in the pool: {problem}. Set quota.pool."
                    self._manager.events.warning(ELASTIC_QUOTAS, quota.source, "UnknownDeviceSelector", message)

    def _count(self, key: Key, now: float) -> bool:
        """Brings the pod's record and its part of the accounting up to date. Returns whether that part changed."""
        pod, record = self.pod(key), self._records.get(key) or _Record()
        if pod is not record.ahead:
            record.ahead = None
        if pod is self._manager.pods.get(key[1], key[0]):
            record.deleted = ""
        record.review_at = now + _AHEAD_EVERY if record.ahead else math.inf
        assumed = _is_still_assumed(record.gate, pod)
        record.admitted = (record.admitted or now) if pod and awaits_other_scheduler(pod) else None
        record.stand_in = False

        info, devices = None, self.resolver.devices_of(pod) if pod else NO_DEVICES
        if pod and self.tree.quotas:
            quota = self.tree.leaf_name(pod.namespace)
            stand_in = record.stand_in = bool(quota) and self._is_stand_in(pod)
            if record.admitted and now < record.admitted + TO_BIND:
                record.review_at = min(record.review_at, record.admitted + TO_BIND)
            named, gang = self.tree.of_pods, self.resolver.gang_facts(pod)
            info = info_of(
                pod, quota, named, now, stand_in=stand_in, devices=devices.amounts, gang=gang, admitted=record.admitted
            )
            if info:
                # With the cache's own key, and parts that replicas share: those are also quick to compare.
                amounts = trim.shared("amounts", info.amounts)
                constraints = info.constraints if info.node else trim.shared("constraints", info.constraints)
                waiting = info.waiting and not assumed
                info = replace(info, key=key, amounts=amounts, constraints=constraints, waiting=waiting)
                if (twin := self._before_recount.get(key)) == info:
                    info = twin
            if stand_in:
                record.review_at = now + _STAND_INS_EVERY
            elif now <= counts_until(pod):
                record.review_at = min(record.review_at, counts_until(pod) + 0.01)
        for grant in record.grants:
            if grant.quota == self.tree.leaf_name(key[0]):
                info = _at_least(info, grant)

        if not assumed:
            record.gate = _at_gate(pod, info)
        self._compare_claims(record, pod, info, devices)
        if record == _NO_RECORD:
            self._records.pop(key, None)
        else:
            self._records[key] = record

        if pod and info and info.waiting and devices.missing:
            message = f"The pod waits for {devices.missing}, without which its quota cannot count its devices."
            self._manager.events.warning(PODS, pod, "ClaimMissing", message)
            info = None  # It stays gated, and holds no share.
        return self.accounting.put(key, info)

    def _compare_claims(self, record: _Record, pod: Pod | None, info: PodInfo | None, devices: PodDevices) -> None:
        old, before = record.claims or (None, devices)
        record.claims = None
        same = bool(old and pod and old.metadata.uid == pod.metadata.uid)
        if old and not (same and devices.amounts == before.amounts):
            for claim in dra.claims_named(old):
                self._handed_over.update(each.key for each in self._lister.by_index(PODS, dra.claims_named, claim))
        if not (pod and info and info.quota and pod.spec.resource_claims and self.resolver.classes.names):
            return
        if same or not devices.missing:  # A pod that never was at the gate may come before its claim.
            record.claims = pod, devices
        if same and not info.waiting and (more := self.resolver.classes.amounts(devices.usable - before.usable)):
            self._on_growth(Growth(pod.key, pod.metadata.uid, frozenset(more)))


class QuotaWatches:
    """Marks in the term's cache what each change bears on. A follower marks nothing: a new term counts all."""

    def __init__(self, manager: Manager, is_stand_in: Callable[[Pod], bool]) -> None:
        self.changed = Signal()
        self.on_growth: Callable[[Growth], None] = lambda _growth: None
        self.lister = WatchedLister(manager)
        self._trees = manager.quota_trees
        self._leader = manager.leader
        self._term = manager.leader.per_term(
            lambda: QuotaCache(manager, self.lister, is_stand_in, lambda growth: self.on_growth(growth))
        )
        caches = self.lister.caches
        caches[POD_GROUPS].on_change(self._group_changed)
        caches[JOBS].on_change(self._job_changed)
        caches[RESOURCE_CLAIMS].on_change(partial(self._claim_changed, dra.claims_named))
        caches[CLAIM_TEMPLATES].on_change(partial(self._claim_changed, _templates_named))
        caches[RESOURCE_SLICES].on_change(self._slice_changed)
        caches[DEVICE_CLASSES].on_change(self._class_changed)
        manager.pods.on_change(self._pod_changed)
        manager.nodes.on_change(self._node_changed)
        manager.autoscaler_statuses.on_change(self._autoscaler_changed)
        self._trees.changed.subscribe(self.changed.emit)

    @property
    def cache(self) -> QuotaCache:
        return self._term.current

    @property
    def _counts_devices(self) -> bool:
        return bool(self.cache.resolver.classes.names)

    def _mark(self, *, pods: Collection[Key] = (), nodes: Collection[str] = ()) -> None:
        if (pods or nodes) and self._leader.leading():
            self.cache.mark_pods(pods)
            self.cache.mark_nodes(nodes)
            self.changed.emit()

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        versions = [pod for pod in (old, new) if pod]
        if not (len(self._trees.cache) or any(map(is_gated, versions))):
            return
        keys = [versions[0].key]
        claims = {claim for pod in versions if pod.spec.resource_claims for claim in dra.claims_named(pod)}
        if claims and self._counts_devices and _as_sharer(old) != _as_sharer(new):
            keys += [pod.key for claim in claims for pod in self.lister.by_index(PODS, dra.claims_named, claim)]
        self._mark(pods=keys)

    def _node_changed(self, old: Node | None, new: Node | None) -> None:
        if len(self._trees.cache) and _offer(old) != _offer(new):
            self._mark(nodes={node.name for node in (old, new) if node})

    def _autoscaler_changed(self, old: Object | None, new: Object | None) -> None:
        if old is None or new is None:
            self.cache.mark_all()
            self.changed.emit()

    def _group_changed(self, old: Any, new: Any) -> None:
        self._mark_users(_group_named, old, new)

    def _job_changed(self, old: Job | None, new: Job | None) -> None:
        if new and new.status.succeeded != (old.status.succeeded if old else 0):
            self._mark(pods=[pod.key for pod in self.lister.by_index(PODS, _owner_of_gang, new.metadata.uid)])

    def _claim_changed(self, index: Callable[[Pod], Iterable[str]], old: Any, new: Any) -> None:
        if self._counts_devices:
            self._mark_users(index, old, new)

    def _mark_users(self, index: Callable[[Pod], Iterable[str]], old: Any, new: Any) -> None:
        if len(self._trees.cache) and _spec_differs(old, new):
            self._mark(pods=[pod.key for pod in self.lister.by_index(PODS, index, "/".join((new or old).key))])

    def _slice_changed(self, old: ResourceSlice | None, new: ResourceSlice | None) -> None:
        if self._counts_devices:
            # A new generation outdates the rest of its pool, which may be on other nodes.
            versions = [one for one in (old, new) if one]
            pool = [each for one in versions for each in self.lister.by_index(RESOURCE_SLICES, pool_of, one.pool)]
            self._mark(nodes={node for each in versions + pool for node in each.nodes})

    def _class_changed(self, old: Any, new: Any) -> None:
        if _spec_differs(old, new) and device_names(self._trees.tree.pooled):
            self.cache.mark_all()
            self.changed.emit()


class WatchedLister:
    """The objects that pods and nodes refer to. A cache is empty where the API server lacks its kind."""

    def __init__(self, manager: Manager) -> None:
        kinds: tuple[Kind[Object], ...] = POD_GROUPS, RESOURCE_CLAIMS, CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_SLICES
        self.caches: dict[Kind[Object], Cache[Any]] = {kind: manager.cache(kind, optional=True) for kind in kinds}
        self.caches[JOBS] = manager.jobs.cache
        self.caches[RESOURCE_CLAIMS].compact = self.caches[CLAIM_TEMPLATES].compact = trim.strip_metadata
        self.caches[RESOURCE_SLICES].compact = _compact_slice
        self.gated = manager.pods.subset(is_gated)
        of_pods = _group_named, _owner_of_gang, dra.claims_named, _templates_named
        self._indexes: dict[Callable[[Any], Iterable[str]], Index[Any]] = {
            **{index: manager.pods.index(index) for index in of_pods},
            **{index: self.caches[RESOURCE_SLICES].index(index) for index in (nodes_of, pool_of)},
        }

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self.caches[kind].get(name, namespace)

    def all(self, kind: Kind[T]) -> Iterable[T]:
        return self.caches[kind].list()

    def by_index(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        return self._indexes[index][value]


def _is_still_assumed(gate: _AtGate | None, pod: Pod | None) -> bool:
    if gate is None or gate.state is not _State.ASSUMED or pod is None or pod.spec.node_name:
        return False
    # The lift is guarded by the version, so it cannot succeed once the pod is seen to have moved on.
    return not (is_gated(pod) and _is_ahead(pod, gate.pod))


def _at_gate(pod: Pod | None, info: PodInfo | None) -> _AtGate | None:
    if pod is None or not is_gated(pod) or pod.terminating or pod.finished:
        return None
    return _AtGate(_State.WAITING if info and info.waiting else _State.UNCOUNTED, pod)


def _is_ahead(pod: Pod, of: Pod | None) -> bool:
    return of is None or int(pod.metadata.resource_version) > int(of.metadata.resource_version)


def _at_least(info: PodInfo | None, grant: PodInfo) -> PodInfo:
    if info is None or not info.quota:
        return grant
    amounts = take_max(dict(info.amounts), grant.amounts)
    return replace(info, amounts=amounts, waiting=False, preemptible=info.preemptible and grant.preemptible)


def _needs_recount(old: Tree, new: Tree) -> bool:
    """Nothing is counted while there is no quota, and limits and devices are only while one names them."""
    before, after = ((bool(tree.quotas), tree.of_pods.isdisjoint(resourcequota.LIMITS)) for tree in (old, new))
    return before != after or device_names(old.pooled) != device_names(new.pooled)


def _drained(keys: set[K]) -> Iterator[K]:
    """All that are in the set now, while a watch adds more. One that a recount left out would count for nothing."""
    for key in list(keys):
        keys.discard(key)
        yield key


def _spec_differs(old: Any, new: Any) -> bool:
    return old is None or new is None or bool(old.spec != new.spec)


def _offer(node: Node | None) -> object:
    """What it has, and what decides which pods may use that."""
    if node is None:
        return None
    return is_schedulable(node), node.status.allocatable, once_freed(node), node.labels, node.spec.taints


def _as_sharer(pod: Pod | None) -> object:
    """What decides which of a claim's pods counts for it."""
    if pod is None:
        return None
    return pod.metadata.uid, pod.spec, pod.labels, pod.terminating, pod.finished, dra.claims_named(pod)


def _group_named(pod: Pod) -> tuple[str, ...]:
    return (f"{pod.namespace}/{name}",) if (name := pod_group_of(pod)) else ()


def _owner_of_gang(pod: Pod) -> tuple[str, ...]:
    return (pod.controller.uid,) if is_gated(pod) and pod.controller and gang_of(pod) else ()


def _templates_named(pod: Pod) -> list[str]:
    names = (entry.resource_claim_template_name for entry in pod.spec.resource_claims)
    return [f"{pod.namespace}/{name}" for name in names if name]


def _compact_slice(full: ResourceSlice) -> ResourceSlice:
    """Raw JSON keeps the whole reply that it came in, until it is copied."""
    devices = [
        structs.replace(d, attributes=d.attributes.copy(), capacity=d.capacity.copy()) for d in full.spec.devices
    ]
    return structs.replace(trim.strip_metadata(full), spec=structs.replace(full.spec, devices=tuple(devices)))
