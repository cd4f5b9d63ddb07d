"""Patches, evicts and deletes a migration's pods."""

from collections.abc import Callable

from msgspec.structs import replace

from coloc.api import Api
from coloc.api.eviction import Blocker, Outcome
from coloc.chargeback.counters import MIGRATION
from coloc.kube import resourcequota
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Pod
from coloc.kube.patches import guarded
from coloc.migration import deadlines, eviction, placement, pod_patches
from coloc.migration.model import MARK, ROLE, Impossible, Migration, Role, Waiting
from coloc.migration.pod_patches import WholePod
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.runtime import bounds
from coloc_controller.runtime.observe import Observing


class MigrationPodWriter:
    """Writes to the pods of one Migration. Its `api` decides whether it may in observe mode."""

    def __init__(self, api: Api, caches: MigrationCaches, migration: Callable[[], Migration], now: float) -> None:
        self._api = api
        self._caches = caches
        self._migration = migration
        self._now = now

    def patch(self, pod: Pod, patch: Json, subresource: str = "") -> WholePod:
        written = WholePod.of(self._api.patch(PODS.whole, pod.name, patch, pod.namespace, subresource=subresource))
        self._caches.pods.note(written.pod)
        return written

    def set_role(self, pod: Pod, role: Role) -> WholePod | None:
        """None if it has the role already. The change also makes ElasticQuota look at the pod again."""
        uid = self._migration().uid
        if pod.labels.get(MARK) == uid and pod.annotations.get(ROLE) == role:
            return None
        return self.patch(pod, {"metadata": pod_patches.marked(uid, role) | {"uid": pod.metadata.uid}})

    def steer(self, pod: Pod, spec: Json) -> Pod:
        """Pins a gated replacement away from the source, and lifts the gate."""
        if not pod_patches.is_gated(pod):
            return pod
        if bounds.was_cut(pod):  # The patch restates its gates and its affinity, and fails if it has changed.
            whole = self._api.get(PODS.whole, pod.name, pod.namespace)
            pod, spec = replace(pod, spec=WholePod.of(whole).pod.spec), whole["spec"]
        migration = self._migration()
        source, change = migration.status.source.node, pod_patches.without_gate(pod)
        if not eviction.goes_unpinned(migration, spec, self._caches.nodes.get(source)):
            change |= {"affinity": placement.pinned(spec, source, migration.spec.target_node)}
        return self.patch(pod, guarded(pod, {"spec": change})).pod

    def restore(self, pod: Pod) -> None:
        self.patch(pod, pod_patches.restore(bounds.uncut(self._api, PODS, pod)))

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
        if deadlines.must_shorten_grace(status, pod, self._caches.config, self._now):
            self._api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid, grace=status.grace_seconds)
        raise Waiting(f"pod/{pod.name} to stop")
