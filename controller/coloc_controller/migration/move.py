"""What the steps of one reconcile share."""

import threading
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace
from prometheus_client import Counter, Gauge, Histogram

from coloc.api import Api
from coloc.api.eviction import Blocker, Outcome
from coloc.chargeback import MIGRATION
from coloc.config.sections import MigrationConfig
from coloc.kube import objects, resourcequota
from coloc.kube.kinds import PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Condition, Json, Pod, guarded
from coloc.migration import api, placement, plan, steps
from coloc.migration.admission import MigrationPods
from coloc.migration.api import (
    LOANS,
    MARK,
    MIGRATIONS,
    ROLE,
    Impossible,
    Migration,
    MigrationStatus,
    Phase,
    Role,
    Waiting,
    WholePod,
)
from coloc.migration.kubevirt import LIVE_MIGRATIONS
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Observing

# The caches and metrics that all parts of this capability share.


class MigrationCaches:
    """The watched objects, their indexes and the metrics of migration."""

    def __init__(self, manager: Manager) -> None:
        self.manager = manager
        self.pods = manager.pods
        self.nodes = manager.nodes
        self.namespaces = manager.namespaces
        self.cluster = manager.cluster
        self.labelling = threading.Lock()  # Held while a namespace's label is being decided and written.
        self.pods_in_namespace = manager.pods_in_namespace
        self.quotas = manager.cache(RESOURCE_QUOTAS)
        self.quotas_in_namespace = manager.quotas_in_namespace
        self.migrations = manager.cache(MIGRATIONS, optional=True)
        self.live_migrations = manager.cache(LIVE_MIGRATIONS, optional=True)
        self.in_phase = self.migrations.index(lambda each: (each.phase,))
        self.running_in = self.migrations.index(lambda each: (each.namespace,) if each.running else ())
        self.lending = self.quotas.subset(lambda quota: LOANS in quota.annotations)
        # With the namespace, so that a copied label says nothing about another tenant's migration.
        self._marked = self.pods.index(lambda p: (f"{p.namespace}/{p.labels[MARK]}",) if MARK in p.labels else ())

        registry = manager.registry
        self.ended = Counter("coloc_migrations_ended", "Migrations ended.", ("strategy", "phase"), registry=registry)
        self.seconds = Histogram(
            "coloc_migration_seconds",
            "From a migration's start to its end.",
            ("strategy",),
            buckets=(1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600),
            registry=registry,
        )
        self.refused = Counter("coloc_lent_room_refusals", "Pods kept out of lent room.", registry=registry)
        active = Gauge("coloc_migrations", "Migrations that have not ended.", ("phase",), registry=registry)
        active.labels(Phase.PENDING).set_function(lambda: len(self.in_phase[Phase.PENDING]))
        active.labels(Phase.RUNNING).set_function(lambda: len(self.in_phase[Phase.RUNNING]))
        lending = Gauge("coloc_quotas_lending", "ResourceQuotas with an open loan.", registry=registry)
        lending.set_function(lambda: len(list(self.lending)))

    @property
    def config(self) -> MigrationConfig:
        return self.manager.config.migration

    def migration_pods(self, namespace: str) -> list[MigrationPods]:
        return [self.pods_of(migration) for migration in self.running_in[namespace]]

    def is_stand_in(self, pod: Pod) -> bool:
        if MARK not in pod.labels:
            return False
        running = self.running_in[pod.namespace]
        return any(each.uid == pod.labels[MARK] and self.pods_of(each).vouches_for(pod) for each in running)

    def pods_of(self, migration: Migration) -> MigrationPods:
        source = self.pods.get(migration.status.source.name, migration.namespace)
        return MigrationPods.of(
            migration, source, self._marked[f"{migration.namespace}/{migration.uid}"], self.manager.clock.now()
        )


# Reads a migration's pods from the API server. Its steps depend on order, so a cache that lags will not do.


_MOST_MARKED = 64  # A migration marks three or four, but a tenant can create pods with its label.


class MigrationPodReader:
    """The source and the marked pods of one Migration, read on first use and kept until `refresh`."""

    def __init__(self, api: Api, migration: Callable[[], Migration], now: float) -> None:
        self._api = api
        self._migration = migration
        self._now = now

    def refresh(self) -> None:
        for cached in ("source", "marked"):
            vars(self).pop(cached, None)

    @cached_property
    def source(self) -> WholePod | None:
        migration = self._migration()
        source = migration.status.source
        manifest = self._api.find(PODS.whole, source.name, migration.namespace)
        return WholePod.of(manifest) if manifest and manifest["metadata"]["uid"] == source.uid else None

    @cached_property
    def marked(self) -> list[WholePod]:
        """All that carry the mark, but for the source, oldest first."""
        migration = self._migration()
        listed = self._api.each(PODS.whole, migration.namespace, labels=f"{MARK}={migration.uid}")
        found = map(WholePod.of, islice(listed, _MOST_MARKED))
        others = [each for each in found if each.pod.metadata.uid != migration.status.source.uid]
        return sorted(others, key=lambda each: each.pod.created)

    @property
    def crowded(self) -> bool:
        """Whether `marked` may lack some."""
        return len(self.marked) >= _MOST_MARKED - 1  # The source may have been among them.

    @property
    def counted(self) -> MigrationPods:
        """Those that count against quota."""
        source = self.source.pod if self.source else None
        return MigrationPods.of(self._migration(), source, [each.pod for each in self.marked], self._now)

    @property
    def source_stays(self) -> bool:
        return self.source is not None and steps.stays(self._migration(), self.source.pod)

    def running_source(self) -> WholePod:
        if self.source is None or not self.source_stays:
            raise Impossible("SourceGone", f"pod/{self._migration().status.source.name} ended before it could be moved")
        return self.source


# Patches, evicts and deletes a migration's pods.


class MigrationPodWriter:
    """Writes to the pods of one Migration. Its `api` decides whether it may in observe mode."""

    def __init__(self, api: Api, caches: MigrationCaches, migration: Callable[[], Migration], now: float) -> None:
        self._api = api
        self._caches = caches
        self._migration = migration
        self._now = now

    def patch(self, pod: Pod, patch: Json, subresource: str = "") -> WholePod:
        written = WholePod.of(self._api.patch(PODS.whole, pod.name, patch, pod.namespace, subresource=subresource))
        self._caches.pods.assume(written.pod)
        return written

    def set_role(self, pod: Pod, role: Role) -> WholePod | None:
        """None if it has the role already. The change also makes ElasticQuota look at the pod again."""
        uid = self._migration().uid
        if pod.labels.get(MARK) == uid and pod.annotations.get(ROLE) == role:
            return None
        return self.patch(pod, {"metadata": api.marked(uid, role) | {"uid": pod.metadata.uid}})

    def steer(self, pod: Pod, spec: Json) -> Pod:
        """Pins a gated replacement away from the source, and lifts the gate."""
        if not api.is_gated(pod):
            return pod
        if trim.was_cut(pod):  # The patch restates its gates and its affinity, and fails if it has changed.
            whole = self._api.get(PODS.whole, pod.name, pod.namespace)
            pod, spec = replace(pod, spec=WholePod.of(whole).pod.spec), whole["spec"]
        migration = self._migration()
        source, change = migration.status.source.node, api.without_gate(pod)
        if not steps.goes_unpinned(migration, spec, self._caches.nodes.get(source)):
            change |= {"affinity": placement.pinned(spec, source, migration.spec.target_node)}
        return self.patch(pod, guarded(pod, {"spec": change})).pod

    def restore(self, pod: Pod) -> None:
        self.patch(pod, api.restore(trim.uncut(self._api, PODS, pod)))

    def evict(self, pod: Pod, *, dry_run: bool = False) -> None:
        why = f"for migration/{self._migration().name}"
        result = self._caches.manager.evictor.evict(pod, why, cause=MIGRATION, dry_run=dry_run)
        if result.outcome is Outcome.OBSERVED:
            raise Observing
        if result.outcome is Outcome.GONE:
            raise Waiting(f"pod/{pod.name} to stop")
        if result.blocker is Blocker.SEVERAL_BUDGETS:
            raise Impossible("DisruptionBudget", "several disruption budgets select the pod")
        if result.blocker is Blocker.DISRUPTION_BUDGET:
            raise Waiting(f"a disruption budget to allow the eviction of pod/{pod.name}")
        if result.blocker:
            raise Waiting(f"the eviction of pod/{pod.name}: {result.detail}")

    def delete(self, pod: Pod) -> None:
        if not pod.terminating:
            self._api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)

    def await_end(self, pod: Pod) -> None:
        """Waits until the pod has stopped counting against quota, and cuts short a grace period that is too long."""
        if not resourcequota.counts(pod, self._now):
            return
        status = self._migration().status
        if plan.must_shorten_grace(status, pod, self._caches.config, self._now):
            self._api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid, grace=status.grace_seconds)
        raise Waiting(f"pod/{pod.name} to stop")


# Writes to the Migration itself. That is coloc's own record, so it goes on in observe mode.


class MigrationWriter:
    """Holds the latest version of one Migration, and writes its status, finalizer and Events."""

    def __init__(self, caches: MigrationCaches, migration: Migration, moment: datetime) -> None:
        self.migration = migration
        self._caches = caches
        self._api = caches.manager.housekeeping
        self._moment = moment
        self._stored = migration.status

    def set(self, **changes: Any) -> None:
        """Changes the status in memory, for the next `save`."""
        self.migration = replace(self.migration, status=replace(self.migration.status, **changes))

    def set_condition(self, kind: str, holds: bool, reason: str, message: str = "") -> None:
        condition = Condition(kind, str(holds), reason, message)
        self.set(conditions=objects.set_in(self.migration.status, condition, self._moment))

    def save(self, **changes: Any) -> None:
        self.set(**changes)
        if self.migration.status == self._stored:
            return
        patch: list[Json] = [
            {"op": "replace", "path": "/metadata/resourceVersion", "value": self.migration.metadata.resource_version},
            {"op": "add", "path": "/status", "value": msgspec.to_builtins(self.migration.status)},
        ]
        namespace, name = self.migration.key
        self._note(self._api.patch(MIGRATIONS, name, patch, namespace, subresource="status", style="json"))

    def add_finalizer(self) -> None:
        if MARK not in self.migration.metadata.finalizers:
            self._set_finalizers([MARK])

    def remove_finalizer(self) -> None:
        if MARK in self.migration.metadata.finalizers:
            self._set_finalizers([])

    def event(self, reason: str, message: str, *, warning: bool = False) -> None:
        events = self._caches.manager.events
        record = events.warning if warning else events.normal
        record(MIGRATIONS, self.migration, reason, message)

    def _set_finalizers(self, own: list[str]) -> None:
        finalizers = trim.uncut(self._api, MIGRATIONS, self.migration).metadata.finalizers
        others = [each for each in finalizers if each != MARK]
        patch = guarded(self.migration, {"metadata": {"finalizers": others + own}})
        self._note(self._api.patch(MIGRATIONS, self.migration.name, patch, self.migration.namespace))

    def _note(self, written: Migration) -> None:
        self.migration, self._stored = written, written.status
        self._caches.migrations.assume(written)


class Move:
    """One reconcile of one Migration: its time, and the parts that read and write for it."""

    def __init__(self, caches: MigrationCaches, migration: Migration) -> None:
        manager = caches.manager
        self.caches = caches
        self.namespace = migration.namespace
        self.now = manager.clock.now()
        self.moment = datetime.fromtimestamp(int(self.now), UTC)
        self.writer = MigrationWriter(caches, migration, self.moment)
        self.pods = MigrationPodReader(manager.api, lambda: self.migration, self.now)
        # Going forward raises Observing in observe mode. Rolling back does not.
        self.api = manager.api
        self.pod_writer = MigrationPodWriter(manager.api, caches, lambda: self.migration, self.now)
        self.rollback_api = manager.housekeeping
        self.rollback_pod_writer = MigrationPodWriter(manager.housekeeping, caches, lambda: self.migration, self.now)

    @property
    def migration(self) -> Migration:
        return self.writer.migration

    @property
    def status(self) -> MigrationStatus:
        return self.migration.status

    @property
    def pods_in_namespace(self) -> list[Pod]:
        """From the cache."""
        return self.caches.pods_in_namespace[self.namespace]
