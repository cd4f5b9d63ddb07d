"""Keeps a namespace in step with its running migrations.

It has the webhooks' label while there are any. Orphaned loans are returned, and orphaned pods restored.
"""

import contextlib

from coloc.api import Conflict, NotFound, client
from coloc.errors import BadInput
from coloc.kube.kinds import NAMESPACES, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Key, Object, Pod, ResourceQuota
from coloc.migration import api, kubevirt, loans, plan, steps
from coloc.migration.api import FOLLOWS, LOANS, MARK, MIGRATING, MIGRATIONS, Migration, SubjectKind
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, Instance, LiveMigration
from coloc_controller.migration.move import MigrationCaches
from coloc_controller.runtime import trim
from coloc_controller.runtime.queue import Observing


class GarbageCollector:
    """Labels namespaces for the webhooks, and cleans up after migrations that no longer run."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        self._api = caches.manager.housekeeping
        self._marked = caches.pods.index(lambda pod: (pod.namespace,) if api.is_marked(pod) else ())
        self._queue = caches.manager.reconciler("migration-sweep", self.reconcile, self._namespaces)
        caches.migrations.on_change(self._migration_changed)
        caches.pods.on_change(self._pod_changed)
        caches.quotas.on_change(self._quota_changed)
        caches.namespaces.on_change(self._namespace_changed)

    def reconcile(self, namespace: str) -> None:
        with contextlib.suppress(NotFound):
            self._label(namespace)
        # In this order: a migration runs before it marks or borrows, so whatever is seen here has one in the cache.
        pods, quotas = self._marked[namespace], self._caches.quotas_in_namespace[namespace]
        running = {migration.uid for migration in self._caches.running_in[namespace]}
        for quota in quotas:
            with contextlib.suppress(NotFound):
                self._collect_loans(quota, running)
        for pod in pods:
            if pod.labels.get(MARK) not in running and not pod.terminating:
                with contextlib.suppress(NotFound):
                    self._collect_pod(pod)

    def _label(self, name: str) -> None:
        caches = self._caches
        with caches.labelling:
            namespace = caches.namespaces.get(name)
            labelled = namespace is not None and MIGRATING in namespace.labels
            # Admission goes on allowing the lent quota until the quota's status has followed its spec.
            lent = any(
                LOANS in each.annotations or not loans.in_force(each) for each in caches.quotas_in_namespace[name]
            )
            wanted = name in caches.running_in or (labelled and lent)
            if namespace and wanted != labelled:
                patch = {"metadata": {"labels": {MIGRATING: "true" if wanted else None}}}
                caches.namespaces.assume(self._api.patch(NAMESPACES, name, patch))

    def _collect_loans(self, quota: ResourceQuota, running: set[str]) -> None:
        events = self._caches.manager.events
        try:
            patch = loans.take_back(quota, keep=running)
        except BadInput as error:
            events.warning(RESOURCE_QUOTAS, quota, "InvalidAnnotation", str(error))
            return
        if patch:
            self._caches.quotas.assume(self._api.patch(RESOURCE_QUOTAS, quota.name, patch, quota.namespace))
            events.normal(RESOURCE_QUOTAS, quota, "QuotaReturned", "Closed a loan that was orphaned or overwritten")

    def _collect_pod(self, pod: Pod) -> None:
        if steps.is_placeholder(pod):
            self._api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)
        else:
            patch = api.restore(trim.uncut(self._api, PODS, pod))
            self._caches.pods.assume(self._api.patch(PODS, pod.name, patch, pod.namespace))

    def _namespaces(self) -> set[str]:
        caches = self._caches
        labelled = (each.name for each in caches.namespaces.list() if MIGRATING in each.labels)
        lending = (quota.namespace for quota in caches.lending)
        return {*self._marked.values(), *caches.running_in.values(), *labelled, *lending}

    def _migration_changed(self, old: Migration | None, new: Migration | None) -> None:
        migration = new or old
        was_running = old is not None and old.running
        is_running = new is not None and new.running
        if migration and was_running != is_running:
            self._queue.add(migration.namespace)

    def _namespace_changed(self, _old: Object | None, new: Object | None) -> None:
        if new and (MIGRATING in new.labels) != (new.name in self._caches.running_in):
            self._queue.add(new.name)

    def _pod_changed(self, _old: Pod | None, new: Pod | None) -> None:
        if new and api.is_marked(new):
            self._queue.add(new.namespace)

    def _quota_changed(self, old: ResourceQuota | None, new: ResourceQuota | None) -> None:
        quota = new or old
        if quota is None:
            return
        namespace = self._caches.namespaces.get(quota.namespace)
        if LOANS in quota.annotations or (namespace and MIGRATING in namespace.labels):
            self._queue.add(quota.namespace)


# Gives a Migration, and so a loan, to each live migration that someone else started and a quota blocks.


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
        instance = client.find(caches.manager.api, INSTANCES, live_migration.spec.vmi_name, namespace)
        if instance is None:
            return None
        if kubevirt.tenant_can_cause(live_migration, instance) and not self._is_drained(instance):
            message = "A quota blocks this migration. coloc lends for it only once the VM's node is cordoned"
            caches.manager.events.normal(LIVE_MIGRATIONS, live_migration, "NotLent", message)
            return _POLL_SECONDS
        subject = {"kind": SubjectKind.VM, "name": live_migration.spec.vmi_name}
        body = {
            "metadata": {"name": own_name, "annotations": {FOLLOWS: live_migration.name}},
            "spec": {"subject": subject, "timeout": str(plan.longest(instance, caches.config))},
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
        return steps.is_draining(node) or any(taint.key == kubevirt.DRAIN_TAINT for taint in node.spec.taints)

    def _changed(self, _old: LiveMigration | None, new: LiveMigration | None) -> None:
        if new and new.blocked:
            self._queue.add(new.key)
