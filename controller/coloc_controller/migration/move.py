"""One look at one migration. Its steps depend on order, so it reads its pods and quotas past the caches."""

from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import msgspec
from msgspec.structs import replace

from coloc.api import ApiError, guarded
from coloc.kube import conditions, resourcequota
from coloc.kube.kinds import PODS
from coloc.kube.objects import Condition, Json, Pod
from coloc.migration import loan_admission, placement, pod_patches, rollback
from coloc.migration.loan_admission import MigrationPods
from coloc.migration.model import (
    MARK,
    MIGRATING,
    MIGRATIONS,
    ROLE,
    Impossible,
    Migration,
    MigrationStatus,
    NewestSiblings,
    PodRef,
    Role,
    Strategy,
)
from coloc.migration.pod_patches import WholePod
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.migration.webhook import STEERING, WATCHING
from coloc_controller.runtime.evictor import Blocker, Outcome
from coloc_controller.runtime.observe import Observing


class Waiting(Exception):
    """Nothing more can be done for now. The text says what for."""

    def __init__(self, what: str, *, soon: bool = False) -> None:
        super().__init__(what)
        self.soon = soon  # It usually takes a moment, and no watch will tell.


class Move:
    def __init__(self, caches: MigrationCaches, migration: Migration) -> None:
        self.caches = caches
        self.api = caches.manager.housekeeping
        self.migration = migration
        self.namespace = migration.namespace
        self.now = caches.manager.clock.now()
        self.moment = datetime.fromtimestamp(int(self.now), UTC)
        self._stored = migration.status

    @property
    def status(self) -> MigrationStatus:
        return self.migration.status

    def set(self, **changes: Any) -> None:
        self.migration = replace(self.migration, status=replace(self.status, **changes))

    def set_condition(self, kind: str, holds: bool, reason: str, message: str = "") -> None:
        self.set(conditions=conditions.set_in(self.status, Condition(kind, str(holds), reason, message), self.moment))

    def save(self, **changes: Any) -> None:
        self.set(**changes)
        if self.status == self._stored:
            return
        patch: list[Json] = [
            {"op": "replace", "path": "/metadata/resourceVersion", "value": self.migration.metadata.resource_version},
            {"op": "add", "path": "/status", "value": msgspec.to_builtins(self.status)},
        ]
        name = self.migration.name
        self._took(self.api.patch(MIGRATIONS, name, patch, self.namespace, subresource="status", style="json"))

    def hold(self, held: bool) -> None:
        """Sets or clears the finalizer."""
        finalizers = self.migration.metadata.finalizers
        if held != (MARK in finalizers):
            wanted = [*finalizers, MARK] if held else [each for each in finalizers if each != MARK]
            patch = guarded(self.migration, {"metadata": {"finalizers": wanted}})
            self._took(self.api.patch(MIGRATIONS, self.migration.name, patch, self.namespace))

    def tell(self, reason: str, message: str, *, warning: bool = False) -> None:
        events = self.caches.manager.events
        (events.warning if warning else events.normal)(MIGRATIONS, self.migration, reason, message)

    def look_again(self) -> None:
        for name in ("source", "marked"):
            vars(self).pop(name, None)

    @cached_property
    def source(self) -> WholePod | None:
        manifest = self.api.find(PODS.whole, self.status.source.name, self.namespace)
        return WholePod.of(manifest) if manifest and manifest["metadata"]["uid"] == self.status.source.uid else None

    @property
    def source_stays(self) -> bool:
        return rollback.stays(self.migration, self.source.pod if self.source else None)

    def running_source(self) -> WholePod:
        if self.source is None or not self.source_stays:
            raise Impossible("SourceGone", f"pod/{self.status.source.name} ended before it could be moved")
        return self.source

    @cached_property
    def marked(self) -> list[WholePod]:
        """All that carry the mark, but for the source, oldest first."""
        found = map(WholePod.of, self.api.list(PODS.whole, self.namespace, labels=f"{MARK}={self.migration.uid}"))
        others = [each for each in found if each.pod.metadata.uid != self.status.source.uid]
        return sorted(others, key=lambda each: each.pod.created)

    @property
    def party(self) -> MigrationPods:
        source = self.source.pod if self.source else None
        return MigrationPods.of(self.migration, source, [each.pod for each in self.marked], self.now)

    def newest_siblings(self) -> NewestSiblings:
        pods = self.caches.pods_in_namespace[self.namespace]
        siblings = [pod for pod in pods if loan_admission.is_sibling(self.migration, pod)]
        created = max((pod.created for pod in siblings), default=None)
        return NewestSiblings(created, tuple(sorted(pod.metadata.uid for pod in siblings if pod.created == created)))

    def claim_replacement(self) -> WholePod | None:
        """The pod that takes the source's place, once there is one. It is recorded, and so vouched for."""
        alive = [each for each in self.marked if _alive(each.pod) and each.pod.name != self.migration.stem]
        recorded = (each for each in alive if each.pod.metadata.uid == self.status.replacement.uid)
        fitting = (each for each in alive if loan_admission.succeeds(self.migration, each.pod))
        chosen = next(recorded, None) or next(fitting, None) or self._unmarked_successor()
        if chosen is None:
            return None
        pod = chosen.pod
        self.save(replacement=PodRef(pod.name, pod.metadata.uid, pod.spec.node_name))
        for other in (each.pod for each in alive if each is not chosen):
            if self.status.strategy == Strategy.LIVE:
                self.cast(other, Role.REPLACEMENT)
            elif self.status.loans:  # It may be in the lent room.
                self.delete(other)
            else:
                self.patch(other, pod_patches.restore(other))
        return self.cast(pod, Role.REPLACEMENT) or chosen

    def cast(self, pod: Pod, role: str) -> WholePod | None:
        """The change also makes ElasticQuota look at the pod again."""
        if (pod.labels.get(MARK), pod.annotations.get(ROLE)) == (self.migration.uid, role):
            return None
        return self.patch(pod, {"metadata": pod_patches.marked(self.migration.uid, role) | {"uid": pod.metadata.uid}})

    def steer(self, pod: Pod, spec: Json) -> Pod:
        """Pins a gated replacement away from the source, and lifts the gate."""
        if not pod_patches.is_gated(pod):
            return pod
        pin = placement.pinned(spec, self.status.source.node, self.migration.spec.target_node)
        return self.patch(pod, guarded(pod, {"spec": {"affinity": pin} | pod_patches.without_gate(pod)})).pod

    def misplacement(self, pod: Pod) -> str:
        node, wanted = pod.spec.node_name, self.migration.spec.target_node
        wrong = node == self.status.source.node or (node and wanted and node != wanted)
        return f"pod/{pod.name} was created while the webhook was down, and landed on {node}" if wrong else ""

    def await_webhook(self) -> None:
        """No room is lent before the webhook guards it, and no pod is replaced before it knows to catch the next."""
        with self.caches.labelling:  # The label of an earlier migration may be on its way out.
            namespace = self.caches.namespaces.get(self.namespace)
        if namespace is None or MIGRATING not in namespace.labels:
            raise Waiting("coloc's webhook to answer", soon=True)
        metadata = pod_patches.marked(self.migration.uid, Role.PROBE) | {"generateName": "coloc-probe-"}
        spec = {"containers": [{"name": "probe", "image": self.caches.config.placeholder_image}]}
        try:
            self.api.but(dry_run=True).create(PODS, {"metadata": metadata, "spec": spec}, self.namespace)
        except ApiError as error:
            if (STEERING if self.migration.steering else WATCHING) in str(error):
                return
        raise Waiting("coloc's webhook to answer", soon=True)

    def evict(self, pod: Pod, *, dry_run: bool = False) -> None:
        result = self.caches.manager.evictor.evict(pod, dry_run=dry_run)
        if result.outcome is Outcome.OBSERVED:
            raise Impossible("Observing", str(Observing()))
        if result.outcome is Outcome.GONE:
            raise Waiting(f"pod/{pod.name} to stop")
        if result.blocker is Blocker.SEVERAL_BUDGETS:
            raise Impossible("DisruptionBudget", "several disruption budgets select the pod")
        if result.blocker is Blocker.DISRUPTION_BUDGET:
            raise Waiting(f"a disruption budget to allow the eviction of pod/{pod.name}")
        if result.blocker:
            raise Waiting(f"the eviction of pod/{pod.name}: {result.detail}")

    def await_end(self, pod: Pod) -> None:
        """Until the pod has stopped counting against quota."""
        if not resourcequota.counts(pod, self.now):
            return
        runs_the_vm = self.status.strategy == Strategy.LIVE and pod.metadata.uid == self.status.source.uid
        if self.status.loans and self.lingers(pod) and not runs_the_vm:
            self.api.delete(PODS, pod.name, self.namespace, uid=pod.metadata.uid, grace=self.status.grace_seconds)
        raise Waiting(f"pod/{pod.name} to stop")

    def lingers(self, pod: Pod) -> bool:
        """Whoever deletes a pod may name any grace period, and would keep both copies for that long."""
        ends = pod.metadata.deletion_timestamp
        return bool(ends and ends.timestamp() > self.now + self.status.grace_seconds + self.caches.config.max_timeout)

    def patch(self, pod: Pod, patch: Json, subresource: str = "") -> WholePod:
        written = WholePod.of(self.api.patch(PODS.whole, pod.name, patch, self.namespace, subresource=subresource))
        self.caches.pods.note(written.pod)
        return written

    def delete(self, pod: Pod) -> None:
        if not pod.terminating:
            self.api.delete(PODS, pod.name, self.namespace, uid=pod.metadata.uid)

    def _unmarked_successor(self) -> WholePod | None:
        """One that was created while the webhook was down."""
        for pod in sorted(self.caches.pods_in_namespace[self.namespace], key=lambda each: each.created):
            new = self.status.newest_siblings.precede(pod) and MARK not in pod.labels and _alive(pod)
            if new and pod.metadata.uid != self.status.source.uid and loan_admission.succeeds(self.migration, pod):
                manifest = self.api.find(PODS.whole, pod.name, self.namespace)
                if manifest and _alive((found := WholePod.of(manifest)).pod):
                    return found
        return None

    def _took(self, written: Migration) -> None:
        self.migration, self._stored = written, written.status
        self.caches.migrations.note(written)


def _alive(pod: Pod) -> bool:
    return not pod.terminating and pod.status.phase != "Failed"


def hindrance(pod: Pod) -> str:
    """What a pod that is not ready is waiting for."""
    if gates := pod.spec.scheduling_gates:
        return f"pod/{pod.name} to pass the gate {gates[0].name}"
    if pod.spec.node_name:
        return f"pod/{pod.name} to be ready on {pod.spec.node_name}"
    scheduled = pod.status.condition("PodScheduled")
    why = scheduled.message.partition(" preemption:")[0] if scheduled and scheduled.reason == "Unschedulable" else ""
    return f"pod/{pod.name} to be scheduled{f': {why}' if why else ''}"
