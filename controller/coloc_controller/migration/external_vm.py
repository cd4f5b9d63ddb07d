"""Gives a Migration, and so a loan, to each live migration that someone else started and a quota blocks."""

import contextlib

from coloc.api import Conflict, references
from coloc.kube.objects import Key
from coloc.migration import deadlines, eviction, kubevirt
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, Instance, LiveMigration
from coloc.migration.model import FOLLOWS, MIGRATIONS, SubjectKind
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.runtime.observe import Observing

_POLL_SECONDS = 10.0


class ExternalVmReconciler:
    """Creates a Migration for each of KubeVirt's own that a quota blocks."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        self._queue = caches.manager.reconciler("live-migration", self.reconcile, caches.live_migrations.keys)
        caches.live_migrations.on_change(self._changed)

    def reconcile(self, key: Key) -> float | None:
        namespace, name = key
        caches = self._caches
        live_migration = caches.live_migrations.get(name, namespace)
        if live_migration is None or not live_migration.blocked:
            return None
        if any(owner.kind == MIGRATIONS.kind for owner in live_migration.metadata.owner_references):
            return None
        own_name = f"{live_migration.spec.vmi_name[:200].rstrip('-.')}-{live_migration.metadata.uid[:8]}"
        if caches.migrations.get(own_name, namespace):
            return None
        instance = references.find(caches.manager.api, INSTANCES, live_migration.spec.vmi_name, namespace)
        if instance is None:
            return None
        if kubevirt.tenant_can_cause(live_migration, instance) and not self._is_drained(instance):
            message = "A quota blocks this migration. coloc lends for it only once the VM's node is cordoned"
            caches.manager.events.normal(LIVE_MIGRATIONS, live_migration, "NotLent", message)
            return _POLL_SECONDS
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
        return None

    def _is_drained(self, instance: Instance) -> bool:
        node = self._caches.nodes.get(instance.status.node_name)
        if node is None:
            return False
        return eviction.is_draining(node) or any(taint.key == kubevirt.DRAIN_TAINT for taint in node.spec.taints)

    def _changed(self, _old: LiveMigration | None, new: LiveMigration | None) -> None:
        if new and new.blocked:
            self._queue.add(new.key)
