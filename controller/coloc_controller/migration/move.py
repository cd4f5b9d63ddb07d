"""What migration's parts share: the caches, and the reads and writes of one reconcile of one Migration."""

import threading
from datetime import UTC, datetime
from functools import cached_property
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace

from coloc.api import Api
from coloc.api.eviction import Blocker, Outcome
from coloc.chargeback import MIGRATION
from coloc.config.sections import MigrationConfig
from coloc.kube import objects, pods, resourcequota
from coloc.kube.kinds import PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Condition, Json, Node, Pod, guarded, to_json
from coloc.migration import admission, api, placement, steps
from coloc.migration.api import (
    LOANS,
    MARK,
    MIGRATIONS,
    ROLE,
    Impossible,
    Migration,
    MigrationStatus,
    Role,
    Step,
    Waiting,
    WholePod,
)
from coloc.migration.kubevirt import LIVE_MIGRATIONS
from coloc.migration.loans import MigrationPods
from coloc_controller.runtime import trim
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.queue import Observing

_MOST_MARKED = 64  # A migration marks three or four, but a tenant can create pods with its label.


class MigrationCaches:
    def __init__(self, manager: Manager) -> None:
        self.manager = manager
        self.pods = manager.pods
        self.pods_in_namespace = manager.pods_in_namespace
        self.nodes = manager.nodes
        self.namespaces = manager.namespaces
        self.cluster = manager.cluster
        self.quotas = manager.cache(RESOURCE_QUOTAS)
        self.quotas_in_namespace = manager.quotas_in_namespace
        self.lending = self.quotas.subset(lambda quota: LOANS in quota.annotations)
        self.migrations = manager.cache(MIGRATIONS, optional=True)
        self.in_phase = self.migrations.index(lambda each: (each.phase,))
        self.running_in = self.migrations.index(lambda each: (each.namespace,) if each.running else ())
        self.live_migrations = manager.cache(LIVE_MIGRATIONS, optional=True)
        self.labelling = threading.Lock()  # Held while a namespace's label is being decided and written.
        # With the namespace, so that a copied label says nothing about another tenant's migration.
        self._marked = self.pods.index(lambda p: (f"{p.namespace}/{p.labels[MARK]}",) if MARK in p.labels else ())

    @property
    def config(self) -> MigrationConfig:
        return self.manager.config.migration

    def pods_of(self, migration: Migration) -> MigrationPods:
        source = self.pods.get(migration.status.source.name, migration.namespace)
        marked = self._marked[f"{migration.namespace}/{migration.uid}"]
        return MigrationPods.of(migration, source, marked, self.manager.clock.now())

    def migration_pods(self, namespace: str) -> list[MigrationPods]:
        return [self.pods_of(migration) for migration in self.running_in[namespace]]

    def planned_size(self, pod: Pod) -> dict[str, int]:
        """Of a new pod that a migration waits for. Its room and its loan are for a pod of that class."""
        waiting = (each for each in self.migration_pods(pod.namespace) if admission.expects(each, pod))
        return next((dict(each.migration.status.target_size) for each in waiting), {})

    def is_stand_in(self, pod: Pod) -> bool:
        """Whether it stands in for another, and so needs no quota of its own."""
        if MARK not in pod.labels:
            return False
        own = (each for each in self.running_in[pod.namespace] if each.uid == pod.labels[MARK])
        return any(admission.vouches_for(self.pods_of(each), pod) for each in own)


class Move:
    """One reconcile of one Migration.

    The steps depend on order, so a cache that lags will not do. The source and the marked pods are read from the API
    server on first use, and kept until `refresh`.
    """

    def __init__(self, caches: MigrationCaches, migration: Migration) -> None:
        self.caches = caches
        self.migration = migration  # With the changes that have yet to be saved.
        self.namespace = migration.namespace
        self.now = caches.manager.clock.now()
        self.moment = datetime.fromtimestamp(int(self.now), UTC)
        self.housekeeping = caches.manager.housekeeping
        self._stored = migration.status

    @property
    def api(self) -> Api:
        """In observe mode a write that goes forward raises Observing. One that cleans up does not."""
        return self.housekeeping if self.status.step == Step.ENDING else self.caches.manager.api

    @property
    def status(self) -> MigrationStatus:
        return self.migration.status

    @status.setter
    def status(self, status: MigrationStatus) -> None:
        self.migration = replace(self.migration, status=status)

    def set(self, **changes: Any) -> None:
        self.status = replace(self.status, **changes)

    def set_condition(self, kind: str, holds: bool, reason: str, message: str = "") -> None:
        self.set(conditions=objects.set_in(self.status, Condition(kind, str(holds), reason, message), self.moment))

    def save(self, **changes: Any) -> None:
        self.set(**changes)
        if self.status == self._stored:
            return
        patch: list[Json] = [
            {"op": "replace", "path": "/metadata/resourceVersion", "value": self.migration.metadata.resource_version},
            {"op": "add", "path": "/status", "value": msgspec.to_builtins(self.status)},
        ]
        self._patch_migration(patch, subresource="status", style="json")

    def set_finalizer(self, *, present: bool) -> None:
        """It discards the changes that have not been saved."""
        if (MARK in self.migration.metadata.finalizers) != present:
            whole = trim.whole(self.housekeeping, MIGRATIONS, self.migration)
            self._patch_migration(api.with_finalizer(whole, present=present))

    def _patch_migration(self, patch: Json | list[Json], **how: Any) -> None:
        """The Migration is coloc's own record, so it is written in observe mode too."""
        self.migration = self.caches.migrations.patch(self.housekeeping, self.migration, patch, **how)
        self._stored = self.status

    def event(self, reason: str, message: str, *, warning: bool = False) -> None:
        events = self.caches.manager.events
        record = events.warning if warning else events.normal
        record(MIGRATIONS, self.migration, reason, message)

    def refresh(self) -> None:
        for cached in ("whole_source", "marked"):
            vars(self).pop(cached, None)

    @cached_property
    def whole_source(self) -> WholePod | None:
        manifest = self.api.find(PODS.whole, self.status.source.name, self.namespace)
        return WholePod.of(manifest) if manifest and manifest["metadata"]["uid"] == self.status.source.uid else None

    @property
    def source(self) -> Pod | None:
        return self.whole_source.pod if self.whole_source else None

    @property
    def source_stays(self) -> bool:
        return self.migration.source_stays(self.source)

    def running_source(self) -> WholePod:
        if self.whole_source is None or not self.source_stays:
            raise Impossible("SourceGone", f"pod/{self.status.source.name} ended before it could be moved")
        return self.whole_source

    @property
    def home(self) -> Node | None:
        """The source's node, from the cache."""
        return self.caches.nodes.get(self.status.source.node)

    @property
    def pods_in_namespace(self) -> list[Pod]:
        """From the cache."""
        return self.caches.pods_in_namespace[self.namespace]

    @cached_property
    def marked(self) -> list[Pod]:
        """The pods that carry the mark, but for the source, oldest first."""
        listed = self.api.each(PODS, self.namespace, labels=f"{MARK}={self.migration.uid}")
        others = [pod for pod in islice(listed, _MOST_MARKED) if not self.migration.is_source(pod)]
        return sorted(others, key=lambda pod: pod.created)

    def all_marked(self) -> list[Pod]:
        """Also a copy that a tenant hides behind dead pods, which would stay, above the quota."""
        if len(self.marked) < _MOST_MARKED - 1:  # The source may have been among those listed.
            return self.marked
        listed = {pod.key for pod in self.marked}
        return self.marked + [pod for pod in self.caches.pods_of(self.migration).stand_ins if pod.key not in listed]

    @property
    def counted(self) -> MigrationPods:
        return MigrationPods.of(self.migration, self.source, self.marked, self.now)

    def has_expired(self) -> bool:
        if self.now <= steps.deadline(self.migration):
            return False
        self.refresh()  # The source may have been evicted just now, and then gets its grace period.
        return steps.has_expired(self.migration, self.now, source_stays=self.source_stays)

    def patch(self, pod: Pod, patch: Json, subresource: str = "") -> Pod:
        return self.caches.pods.patch(self.api, pod, patch, subresource=subresource)

    def set_role(self, pod: Pod, role: Role) -> Pod:
        """The change also makes ElasticQuota look at the pod again."""
        if pod.labels.get(MARK) == self.migration.uid and pod.annotations.get(ROLE) == role:
            return pod
        return self.patch(pod, {"metadata": api.marked(self.migration.uid, role) | {"uid": pod.metadata.uid}})

    def steer(self, pod: Pod) -> Pod:
        """Pins a gated replacement away from the source, and lifts the gate."""
        if not api.is_gated(pod):
            return pod
        pod = trim.whole(self.api, PODS, pod)  # The patch restates its gates and its affinity.
        change = pods.without_gate(pod, MARK)
        if not steps.goes_unpinned(self.migration, pod, self.home):
            pin = placement.pinned(pod.spec, self.status.source.node, self.migration.spec.target_node)
            change["affinity"] = {"nodeAffinity": to_json(pin)}
        return self.patch(pod, guarded(pod, {"spec": change}))

    def restore(self, pod: Pod) -> None:
        self.patch(pod, api.restore(trim.whole(self.api, PODS, pod)))

    def evict(self, pod: Pod, *, dry_run: bool = False) -> None:
        why = f"for migration/{self.migration.name}"
        result = self.caches.manager.evictor.evict(pod, why, cause=MIGRATION, dry_run=dry_run)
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
            self.api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)

    def await_end(self, pod: Pod | None) -> None:
        """Waits until the pod has stopped counting against quota, and cuts short a grace period that is too long."""
        if pod is None or not resourcequota.counts(pod, self.now):
            return
        if steps.must_shorten_grace(self.status, pod, self.caches.config, self.now):
            self.api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid, grace=self.status.grace_seconds)
        raise Waiting(f"pod/{pod.name} to stop")
