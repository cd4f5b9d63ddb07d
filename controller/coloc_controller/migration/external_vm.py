"""Gives a Migration, and so a loan, to each live migration that someone else started and a quota blocks."""

import contextlib

from coloc.api import Conflict, references
from coloc.kube.objects import Key
from coloc.migration import deadlines
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, LiveMigration
from coloc.migration.model import FOLLOWS, MIGRATIONS, SubjectKind
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.runtime.observe import Observing


class ExternalVmReconciler:
    """Creates a Migration for each of KubeVirt's own that a quota blocks."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        self._queue = caches.manager.reconciler("live-migration", self.reconcile, caches.live_migrations.keys)
        caches.live_migrations.on_change(self._changed)

    def reconcile(self, key: Key) -> None:
        namespace, name = key
        caches = self._caches
        live_migration = caches.live_migrations.get(name, namespace)
        if live_migration is None or not live_migration.blocked:
            return
        if any(owner.kind == MIGRATIONS.kind for owner in live_migration.metadata.owner_references):
            return
        own_name = f"{live_migration.spec.vmi_name[:200].rstrip('-.')}-{live_migration.metadata.uid[:8]}"
        if caches.migrations.get(own_name, namespace):
            return
        instance = references.find(caches.manager.api, INSTANCES, live_migration.spec.vmi_name, namespace)
        subject = {"kind": SubjectKind.VM, "name": live_migration.spec.vmi_name}
        body = {
            "metadata": {"name": own_name, "annotations": {FOLLOWS: live_migration.name}},
            "spec": {"subject": subject, "timeout": str(deadlines.longest(instance, caches.config))},
        }
        try:
            with contextlib.suppress(Conflict):
                caches.manager.api.create(MIGRATIONS, body, namespace)
        except Observing:
            message = "A quota blocks this migration. coloc would lend the room, but only observes"
            caches.manager.events.normal(LIVE_MIGRATIONS, live_migration, "WouldLend", message)

    def _changed(self, _old: LiveMigration | None, new: LiveMigration | None) -> None:
        if new and new.blocked:
            self._queue.add(new.key)
