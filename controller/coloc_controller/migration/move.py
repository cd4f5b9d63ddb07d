"""What the steps of one reconcile share."""

from datetime import UTC, datetime

from coloc.kube.objects import Pod
from coloc.migration.model import Migration, MigrationStatus
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.migration.pod_reader import MigrationPodReader
from coloc_controller.migration.pod_writer import MigrationPodWriter
from coloc_controller.migration.writer import MigrationWriter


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
