"""The caches and metrics that all parts of this capability share."""

import threading

from prometheus_client import Counter, Gauge, Histogram

from coloc.config.migration import MigrationConfig
from coloc.kube.kinds import RESOURCE_QUOTAS
from coloc.kube.objects import Pod
from coloc.migration.kubevirt import LIVE_MIGRATIONS
from coloc.migration.loan_admission import MigrationPods
from coloc.migration.model import LOANS, MARK, MIGRATIONS, Migration, Phase
from coloc_controller.runtime.manager import Manager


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
