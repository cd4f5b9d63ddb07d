"""The two reconcilers around Migrations: one sweeps namespaces, and one follows KubeVirt's own migrations."""

import contextlib
from collections.abc import Iterator

from prometheus_client import Metric
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from coloc.api import Conflict, NotFound, client
from coloc.errors import BadInput
from coloc.kube.kinds import PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Key, Object, Pod, ResourceQuota
from coloc.migration import api, kubevirt, loans, plan, steps
from coloc.migration.api import FOLLOWS, LOANS, MARK, MIGRATING, MIGRATIONS, Migration, SubjectKind
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, Instance
from coloc_controller.migration.move import MigrationCaches
from coloc_controller.runtime import trim
from coloc_controller.runtime.queue import Observing

_POLL_SECONDS = 10.0


class GarbageCollector(Collector):
    """Keeps a namespace in step with its running migrations.

    It has the webhooks' label while there are any. Orphaned loans are taken back, and orphaned pods restored.
    """

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        self._api = caches.manager.housekeeping
        self._marked = caches.pods.index(_namespace_if_marked)
        queue = caches.manager.reconciler("migration-sweep", self.reconcile, self._namespaces)
        queue.watch(caches.migrations, _namespace_if_running, inputs=lambda each: each.running)
        queue.watch(caches.pods, _namespace_if_marked)
        queue.watch(caches.quotas, self._lending_or_labelled)
        queue.watch(caches.namespaces, self._wrongly_labelled)
        caches.manager.registry.register(self)

    def collect(self) -> Iterator[Metric]:
        labels = ("namespace", "resourcequota")
        lending = GaugeMetricFamily("coloc_loan_open", "1 for a ResourceQuota with an open loan.", labels=labels)
        for quota in self._caches.lending:
            lending.add_metric(quota.key, 1)
        yield lending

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
            namespace, labelled = caches.namespaces.get(name), self._is_labelled(name)
            # Admission goes on allowing the lent quota until the quota's status has followed its spec.
            quotas = caches.quotas_in_namespace[name]
            lent = any(LOANS in quota.annotations or not loans.in_force(quota) for quota in quotas)
            wanted = name in caches.running_in or (labelled and lent)
            if namespace and wanted != labelled:
                patch = {"metadata": {"labels": {MIGRATING: "true" if wanted else None}}}
                caches.namespaces.patch(self._api, namespace, patch)

    def _collect_loans(self, quota: ResourceQuota, running: set[str]) -> None:
        events = self._caches.manager.events
        try:
            patch = loans.take_back(quota, keep=running)
        except BadInput as error:
            events.warning(RESOURCE_QUOTAS, quota, "InvalidAnnotation", str(error))
            return
        if patch:
            self._caches.quotas.patch(self._api, quota, patch)
            events.normal(RESOURCE_QUOTAS, quota, "QuotaReturned", "Closed a loan that was orphaned or overwritten")

    def _collect_pod(self, pod: Pod) -> None:
        if steps.is_surplus(pod):
            self._api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)
        else:
            self._caches.pods.patch(self._api, pod, api.restore(trim.whole(self._api, PODS, pod)))

    def _namespaces(self) -> set[str]:
        caches = self._caches
        labelled = (each.name for each in caches.namespaces.list() if MIGRATING in each.labels)
        lending = (quota.namespace for quota in caches.lending)
        return {*self._marked.values(), *caches.running_in.values(), *labelled, *lending}

    def _wrongly_labelled(self, namespace: Object) -> list[str]:
        labelled, running = MIGRATING in namespace.labels, namespace.name in self._caches.running_in
        return [namespace.name] if labelled != running else []

    def _lending_or_labelled(self, quota: ResourceQuota) -> list[str]:
        return [quota.namespace] if LOANS in quota.annotations or self._is_labelled(quota.namespace) else []

    def _is_labelled(self, name: str) -> bool:
        namespace = self._caches.namespaces.get(name)
        return namespace is not None and MIGRATING in namespace.labels


def _namespace_if_running(migration: Migration) -> tuple[str, ...]:
    return (migration.namespace,) if migration.running else ()


def _namespace_if_marked(pod: Pod) -> tuple[str, ...]:
    return (pod.namespace,) if api.is_marked(pod) else ()


class ExternalVmReconciler:
    """Gives a Migration, and so a loan, to each live migration that someone else started and a quota blocks."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        queue = caches.manager.reconciler("live-migration", self.reconcile, caches.live_migrations.keys)
        queue.watch(caches.live_migrations, lambda each: [each.key] if each.blocked else [])

    def reconcile(self, key: Key) -> float | None:
        namespace, name = key
        caches = self._caches
        live_migration = caches.live_migrations.get(name, namespace)
        if live_migration is None or not live_migration.blocked:
            return None
        if any(owner.kind == MIGRATIONS.kind for owner in live_migration.metadata.owner_references):
            return None
        own_name = api.fixed_name(live_migration.spec.vmi_name, live_migration)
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
            "spec": {"subject": subject, "timeout": str(plan.longest_timeout(instance, caches.config))},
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
        return steps.is_cordoned(node) or any(taint.key == kubevirt.DRAIN_TAINT for taint in node.spec.taints)
