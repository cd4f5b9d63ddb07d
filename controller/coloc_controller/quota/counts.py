"""Keeps the managed ResourceQuotas, and finds out which kinds can be counted."""

import contextlib
import math
import threading
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from coloc.api import Conflict, NotFound
from coloc.clock import Clock
from coloc.errors import ColocError
from coloc.kube.kinds import RESOURCE_QUOTAS
from coloc.kube.objects import Json, Object, ResourceQuota
from coloc.kube.quantity import Amounts, amounts, to_quantity
from coloc.migration.api import LOANS
from coloc.quota import counts, reads
from coloc.quota.api import ELASTIC_QUOTAS, MANAGED, MANAGED_BY
from coloc.quota.counts import Allowance
from coloc.quota.tree import Quota, Tree
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import RateLimit, Signal

# Only a deletion or an edit makes room, so this also bounds how often churn can have limits lowered again.
_RAISES_PER_SECOND = 50
_RAISES_AT_ONCE = 100
_DISCOVER_EVERY = 60
_DISCOVER_MISSING_EVERY = 5
_PLAN_AFTER = 0.02
_RAISE_AFTER = 5  # For a namespace that is not short of room. By then, churn has often made the raise needless.
# A raise makes Kubernetes recount, which would miss what a burst is creating, and let it pass the max.
_STILL_FOR = 0.5
_NUDGE_EVERY = 10
_NUDGES = 12  # By then Kubernetes has found the kind, or it never counts that one.
_DOUBT_FOR = 10  # After a change of `hard`.
_RECOUNT_AFTER = 2
_NO_KIND = "count/recounts.coloc.dev"  # A limit on this holds nothing back.


@dataclass(frozen=True, slots=True)
class Raise:
    """A write that only gives more room, and so can wait."""

    patience: float  # From when it was first wanted.
    not_before: float = -math.inf


class Backlog:
    """Orders and paces the writes of the ResourceQuotas that share a max. Raises come last."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._pace = RateLimit(_RAISES_PER_SECOND, _RAISES_AT_ONCE, clock)
        self._lock = threading.Lock()
        self._wanted: Mapping[str, Raise | None] = {}
        self._since: dict[str, float] = {}
        self._next_try = 0.0

    def replace(self, wanted: Mapping[str, Raise | None]) -> None:
        """Those that are still wanted keep their place."""
        now = self._clock.monotonic()
        with self._lock:
            self._wanted, self._since = wanted, {namespace: self._since.get(namespace, now) for namespace in wanted}

    def pop_due(self) -> str | None:
        """None if no namespace is due yet."""
        with self._lock:
            if not self._since:
                return None
            namespace = min(self._since, key=self._place)
            is_raise, due = self._place(namespace)
            if is_raise:
                now = self._clock.monotonic()
                wait = due - now if due > now else self._pace.take()
                self._next_try = now + wait
                if wait:
                    return None
            del self._since[namespace]
            return namespace

    def delay(self) -> float | None:
        """The seconds after which to try `pop_due` again. None if no namespace waits."""
        return max(0, self._next_try - self._clock.monotonic()) if self._since else None

    def _place(self, namespace: str) -> tuple[bool, float]:
        since, more = self._since[namespace], self._wanted[namespace]
        return (True, max(since + more.patience, more.not_before)) if more else (False, since)


@dataclass(slots=True)
class _Term:
    countable: frozenset[str] | None = None  # None until discovery has answered.
    wanted: dict[str, tuple[Quota, Amounts]] | None = None  # By namespace: its leaf and `hard`. None until planned.
    # By the quota whose max they share, so that such groups take turns, one write each.
    backlogs: dict[str, Backlog] = field(default_factory=dict)
    nudged: Counter[tuple[str, str]] = field(default_factory=Counter)  # By namespace and key.
    patched: dict[str, float] = field(default_factory=dict)  # When, by namespace.
    doubted: set[str] = field(default_factory=set)  # The namespaces whose usage fell just after that.


class ManagedQuotas:
    """Reconciles the ResourceQuota `coloc-quota` of each member namespace."""

    def __init__(self, manager: Manager) -> None:
        self.changed = Signal()
        self._manager = manager
        self._clock = manager.clock
        self._trees = manager.quota_trees
        self._cache = manager.cache(RESOURCE_QUOTAS)
        self._managed = self._cache.subset(_is_managed)
        self._term = manager.leader.per_term(_Term)
        self._edited = -math.inf
        self._grew: dict[str, dict[str, float]] = {}  # When, by namespace and key.
        self._plans = manager.singleton("quota-counts", self._plan)
        self._turns = manager.reconciler("quota-resourcequota", self._take_turn, workers=2)
        self._retries = manager.reconciler("quota-resourcequota-retry", self._write)
        self._nudges = manager.reconciler("quota-nudge", self._nudge, self._by_namespace)
        self._trees.changed.subscribe(manager.singleton("quota-discovery", self._discover).add_all)
        self._trees.changed.subscribe(self._tree_changed)
        self._cache.on_change(self._resource_quota_changed)
        manager.namespaces.on_change(self._namespace_changed)

    def usage(self, tree: Tree) -> dict[str, Counter[str]]:
        return counts.usage(tree, self._by_namespace())

    def unserved(self, tree: Tree) -> Collection[str]:
        """Until discovery has answered, every kind is taken to exist: a limit must not lapse for want of it."""
        countable = self._term.current.countable
        return set() if countable is None else counts.kinds(tree) - countable

    def _discover(self) -> float | None:
        term, tree = self._term.current, self._trees.tree
        if not counts.kinds(tree):
            return None
        enforced = {key for quota in self._managed for key in quota.status.used}
        found = reads.countable(self._manager.api, enforced.union(term.countable or ()))
        if found != term.countable:
            term.countable = found
            self._plans.add(None)
        return _DISCOVER_MISSING_EVERY if self.unserved(tree) else _DISCOVER_EVERY

    def _plan(self) -> None:
        term, tree, managed = self._term.current, self._trees.tree, self._by_namespace()
        allowed = {} if self._manager.config.observing else counts.allowances(tree, managed, self.unserved(tree))
        wanted = {}
        writes: dict[str, dict[str, Raise | None]] = {group: {} for group in term.backlogs}
        for namespace in allowed.keys() | managed.keys():
            found, leaf, keys = managed.get(namespace), tree.of_namespace.get(namespace), allowed.get(namespace, {})
            present = amounts(found.spec.hard) if found else {}
            hard = {key: allowance.hard(present.get(key)) for key, allowance in keys.items()}
            if leaf and hard:
                wanted[namespace] = leaf, hard
            if not _is_right(found, wanted.get(namespace)):
                group = counts.sharing(tree, leaf).name if leaf else ""
                writes.setdefault(group, {})[namespace] = self._as_raise(namespace, present, hard, keys)
        term.wanted = wanted
        for group, namespaces in writes.items():
            term.backlogs.setdefault(group, Backlog(self._clock)).replace(namespaces)
            if namespaces:
                self._turns.add(group)
            elif group not in tree.quotas:
                del term.backlogs[group]
        self.changed.emit()

    def _as_raise(self, namespace: str, present: Amounts, hard: Amounts, keys: Mapping[str, Allowance]) -> Raise | None:
        """None for a write that cannot wait."""
        if present.keys() != hard.keys() or present == hard or any(hard[key] < present[key] for key in hard):
            return None
        raised, grew = [key for key in hard if hard[key] > present[key]], self._grew.get(namespace, {})
        edited = self._clock.monotonic() < self._edited + _RAISE_AFTER
        pressing = edited or any(keys[key].is_short(present[key]) for key in raised)
        # One key that keeps growing must not hold back another.
        still = min(grew.get(key, -math.inf) for key in raised) + _STILL_FOR
        return Raise(0 if pressing else _RAISE_AFTER, still)

    def _take_turn(self, group: str) -> float | None:
        if (backlog := self._term.current.backlogs.get(group)) is None:
            return None
        if (namespace := backlog.pop_due()) is None:
            return backlog.delay()
        try:
            self._write(namespace)
        except Conflict:
            pass  # The cache is behind, and a new plan follows when it catches up.
        except ColocError:
            self._retries.add(namespace)  # There it backs off alone, and its error is logged.
        return 0

    def _write(self, namespace: str) -> None:
        term, api = self._term.current, self._manager.api
        if term.wanted is None:  # A write that is left from the last term would take every limit for unwanted.
            return
        wanted, found = term.wanted.get(namespace), self._cache.get(MANAGED, namespace)
        home = self._manager.namespaces.get(namespace)
        if home is None or home.terminating or (found and _is_managed(found) and _is_right(found, wanted)):
            return
        if found and not _is_managed(found):
            problem = f"resourcequota/{MANAGED} in {namespace} lacks the label {MANAGED_BY}, so coloc leaves it alone"
            if wanted:
                self._manager.events.warning(ELASTIC_QUOTAS, wanted[0].source, "CountsNotEnforced", problem)
        elif found and LOANS in found.annotations:
            return  # A migration has raised it, and will put it back.
        elif found and wanted:
            body = _manifest(*wanted)
            body["spec"]["hard"] = dict.fromkeys(found.spec.hard) | body["spec"]["hard"]
            term.patched[namespace] = self._clock.monotonic()
            self._cache.patch(api, found, body, guarded=True)
        elif wanted:
            api.create(RESOURCE_QUOTAS, _manifest(*wanted), namespace)
        elif found:
            with contextlib.suppress(NotFound):
                self._manager.housekeeping.delete(RESOURCE_QUOTAS, MANAGED, namespace, uid=found.metadata.uid)

    def _nudge(self, namespace: str) -> None:
        """Has Kubernetes recount now, and not in minutes, by a change to `hard` that the next plan takes back.

        It finds a new kind later than coloc, and refuses its objects until it recounts. And each recount is from
        a cache, so one that coloc has set off forgets the objects that were being created just then.
        """
        term, found = self._term.current, self._cache.get(MANAGED, namespace)
        if found and _is_managed(found) and LOANS not in found.annotations:
            keys = [key for key in _uncounted(found) if term.nudged[namespace, key] < _NUDGES]
            if keys or namespace in term.doubted:
                self._cache.patch(self._manager.api, found, {"spec": {"hard": {_NO_KIND: "0"}}}, guarded=True)
                term.nudged.update((namespace, key) for key in keys)
                term.doubted.discard(namespace)

    def _by_namespace(self) -> dict[str, ResourceQuota]:
        return {quota.namespace: quota for quota in self._managed}

    def _tree_changed(self) -> None:
        self._edited = self._clock.monotonic()
        self._plans.add(None)

    def _resource_quota_changed(self, old: ResourceQuota | None, new: ResourceQuota | None) -> None:
        if not any(quota and quota.name == MANAGED for quota in (old, new)):
            return
        term = self._term.current
        if old and new:
            self._note_growth(old, new)
            just_patched = self._clock.monotonic() < term.patched.get(new.namespace, -math.inf) + _DOUBT_FOR
            if just_patched and _has_fallen(old, new):
                term.doubted.add(new.namespace)
                self._nudges.add(new.namespace, _RECOUNT_AFTER)
        elif old:
            self._grew.pop(old.namespace, None)
            term.patched.pop(old.namespace, None)
            term.doubted.discard(old.namespace)
        self._plans.add(None, _PLAN_AFTER)
        if new and _uncounted(new):
            self._nudges.add(new.namespace, _NUDGE_EVERY)

    def _note_growth(self, old: ResourceQuota, new: ResourceQuota) -> None:
        before, grew = amounts(old.status.used), dict(self._grew.get(new.namespace, {}))
        for key, value in amounts(new.status.used).items():
            if value > before.get(key, value):
                grew[key] = self._clock.monotonic()
            elif value < before.get(key, value):
                grew.pop(key, None)  # Creating and deleting in turns must not put off a raise for ever.
        self._grew[new.namespace] = grew

    def _namespace_changed(self, old: Object | None, new: Object | None) -> None:
        if new and not old and new.name in (self._term.current.wanted or ()):
            self._plans.add(None)


def _is_managed(quota: ResourceQuota) -> bool:
    return quota.name == MANAGED and MANAGED_BY in quota.labels


def _uncounted(quota: ResourceQuota) -> set[str]:
    return (quota.spec.hard.keys() & quota.status.hard.keys()) - {*quota.status.used, _NO_KIND}


def _has_fallen(old: ResourceQuota, new: ResourceQuota) -> bool:
    before = amounts(old.status.used)
    return any(value < before.get(key, 0) for key, value in amounts(new.status.used).items())


def _is_right(found: ResourceQuota | None, wanted: tuple[Quota, Amounts] | None) -> bool:
    if found is None or wanted is None:
        return found is None and wanted is None
    owners = [owner.uid for owner in found.metadata.owner_references]
    return (owners, amounts(found.spec.hard)) == ([wanted[0].source.metadata.uid], wanted[1])


def _manifest(quota: Quota, hard: Amounts) -> Json:
    # With an owner, it goes with its ElasticQuota even when no controller runs.
    owner = {"apiVersion": ELASTIC_QUOTAS.api_version, "kind": ELASTIC_QUOTAS.kind, "name": quota.name}
    owners = [owner | {"uid": quota.source.metadata.uid}]
    return {
        "metadata": {"name": MANAGED, "labels": {MANAGED_BY: quota.name}, "ownerReferences": owners},
        "spec": {"hard": {key: to_quantity(key, value) for key, value in hard.items()}},
    }
