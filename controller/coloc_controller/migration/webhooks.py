"""Migration's admission webhooks.

They catch a replacement as it is created, keep every other pod and claim out of lent quota, and answer an eviction with
429 while a surge moves the pod. A drain takes that for a disruption budget, and keeps asking.
"""

import contextlib
from collections.abc import Callable

import msgspec
from prometheus_client import Counter

from coloc.api import Conflict
from coloc.errors import BadInput, ColocError
from coloc.kube import pdb, pods, quantity, resourcequota
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod, ResourceQuota
from coloc.kube.storage import VolumeClaim
from coloc.migration import admission, plan, reads
from coloc.migration.api import (
    LOANS,
    MARK,
    MIGRATIONS,
    ROLE,
    Impossible,
    Migration,
    MigrationSpec,
    Phase,
    Role,
    Strategy,
    Subject,
    SubjectKind,
)
from coloc.migration.placement import MigrationInputs
from coloc_controller.migration.move import MigrationCaches
from coloc_controller.runtime.webhooks import AdmissionReview, Refused, TryLater, User

# The API server waits 10 s for the answer to an eviction, and then lets it through.
_BEGIN_WITHIN = 3
_CALL_WITHIN = 5


def probe_answer(migration: Migration) -> str:
    """The refusal of a probe: a dry run by which the leader asks what the webhook knows of a migration yet."""
    return "coloc knows this migration" + (", and is steering it" if migration.steering else "")


def _deny_borrowing(review: AdmissionReview) -> None:
    """The chart sends it the Migrations of those who may not borrow, and who have not said so."""
    review.object["spec"].setdefault("borrow", False)


class MigrationWebhook:
    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        registry = caches.manager.registry
        self._refused = Counter("coloc_lent_room_refusals", "Pods kept out of lent room.", registry=registry)
        caches.manager.webhook.serve("/migration-steer", self.steer)
        caches.manager.webhook.serve("/migration-borrow", _deny_borrowing, housekeeping=True)
        caches.manager.webhook.serve("/migration-room", self.guard, housekeeping=True)
        caches.manager.webhook.serve("/migration-storage", self.guard_storage, housekeeping=True)

    def steer(self, review: AdmissionReview) -> None:
        # With no leader, nobody would lift the gate.
        if review.namespace not in self._caches.running_in or not self._caches.manager.leader.has_recent_leader():
            return
        pod, running = msgspec.convert(review.object, Pod), self._caches.migration_pods(review.namespace)
        role = pod.annotations.get(ROLE) if review.dry_run else None
        if role == Role.PROBE:
            for each in running:
                if each.migration.uid == pod.labels.get(MARK):
                    raise Refused(probe_answer(each.migration))
        migration = next((each.migration for each in running if admission.expects(each, pod)), None)
        if migration is None or role or pod.spec.node_name:
            return
        review.object["metadata"]["labels"] = {**pod.labels, MARK: migration.uid}
        # KubeVirt places a VM's target itself.
        if migration.status.strategy != Strategy.LIVE:
            pods.add_gate(review.object["spec"], MARK)

    def guard(self, review: AdmissionReview) -> None:
        quotas = self._raised(review.namespace)
        if not quotas:
            return
        pod = msgspec.convert(review.object, Pod)
        if review.dry_run and pod.annotations.get(ROLE) == Role.DRY_RUN:
            return
        adds = resourcequota.usage(pod)
        best_effort = not any(key.endswith((".cpu", ".memory")) for key in adds)
        if review.old_object:
            adds = quantity.excess(adds, resourcequota.usage(msgspec.convert(review.old_object, Pod)))
        running = self._caches.migration_pods(review.namespace)
        counting = [
            each for each in quotas if resourcequota.applies(each, review.object["spec"], best_effort=best_effort)
        ]
        self._refuse(counting, lambda quota: admission.pod_objection(quota, pod, adds, running))

    def guard_storage(self, review: AdmissionReview) -> None:
        claim = msgspec.convert(review.object, VolumeClaim)
        old = msgspec.convert(review.old_object, VolumeClaim) if review.old_object else None
        quotas, running = self._raised(review.namespace), self._caches.running_in[review.namespace]
        self._refuse(quotas, lambda quota: admission.claim_objection(quota, claim, old, running))

    def _refuse(self, quotas: list[ResourceQuota], objection_of: Callable[[ResourceQuota], str]) -> None:
        for quota in quotas:
            with contextlib.suppress(BadInput):  # The garbage collector reports an unreadable ledger.
                if objection := objection_of(quota):
                    self._refused.inc()
                    raise Refused(objection)

    def _raised(self, namespace: str) -> list[ResourceQuota]:
        quotas = self._caches.quotas_in_namespace[namespace]
        return [quota for quota in quotas if LOANS in quota.annotations or quota.spec.hard != quota.status.hard]


class EvictionWebhook:
    """The chart sends it only the namespaces that ask for it, and none of coloc's own evictions."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches, self._manager = caches, caches.manager
        self._api = self._manager.client(any_replica=True).with_options(timeout=_CALL_WITHIN, attempts=1)
        self._reviews = self._api.with_options(before_write=lambda: None)  # An access review stores nothing.
        self._in_namespace = caches.migrations.index(lambda each: (each.namespace,))
        self._manager.webhook.serve("/migration-eviction", self.review, blocking=True)

    def review(self, review: AdmissionReview) -> None:
        options = review.object.get("deleteOptions") or {}
        uid = (options.get("preconditions") or {}).get("uid")
        pod = self._caches.pods.get(review.name, review.namespace)
        if pod is None or not _is_meant(pod, uid) or pod.status.phase == "Pending":
            # The watch may be behind, and an eviction cannot be taken back.
            try:
                pod = self._api.find(PODS, review.name, review.namespace)
            except ColocError as error:
                review.warnings.append(f"pod/{review.name} is not migrated: {error}")
                return
        if pod is None or not _is_meant(pod, uid) or not _is_service(pod):
            return
        # `kubectl drain --dry-run=server` says so in the body, where admission does not look.
        dry_run = review.dry_run or bool(options.get("dryRun"))
        try:
            name = self._awaited(pod, review, dry_run=dry_run)
        except TryLater:
            raise
        except ColocError as error:
            review.warnings.append(f"pod/{pod.name} is not migrated: {error}")
            if not dry_run:
                self._manager.events.warning(PODS, pod, "NotMigrated", f"Its eviction does not wait: {error}")
            return
        if name and dry_run:  # A refusal would have the dry run retry for ever.
            review.warnings.append(f"the eviction of pod/{pod.name} would wait until a copy is available elsewhere")
        elif name:
            raise TryLater(f"migration/{name} is starting a copy of the pod on another node")

    def _awaited(self, pod: Pod, review: AdmissionReview, *, dry_run: bool) -> str:
        """The name of the Migration that the eviction waits for, if any."""
        found = admission.migration_of(pod, self._in_namespace[pod.namespace], borrow=True)
        if found is None:
            if self._manager.clock.monotonic() > review.received + _BEGIN_WITHIN:
                raise TryLater("coloc is busy with other evictions, and has not looked at this one yet")
            borrow = self._may_borrow(pod, review.user)
            subject = Subject(SubjectKind.POD, pod.name)
            inputs = reads.read_inputs(self._api, pod.namespace, subject)
            pod = inputs.source.pod
            # After the pod, and not from the cache: whatever has detached the pod must be in this list.
            found = admission.migration_of(pod, self._api.list(MIGRATIONS, pod.namespace), borrow=borrow)
            if found is None:
                return self._start(inputs, MigrationSpec(subject, borrow=borrow), dry_run=dry_run)
        return found.name if self._holds(found) else ""

    def _may_borrow(self, pod: Pod, user: User) -> bool:
        if not user.username or admission.came_late(pod, self._caches.nodes.get(pod.spec.node_name)):
            return False
        who = msgspec.to_builtins(user)
        who["user"] = who.pop("username")
        return reads.may_borrow(self._reviews, pod.namespace, who)

    def _holds(self, migration: Migration) -> bool:
        if migration.phase in (Phase.FAILED, Phase.CANCELLED):
            raise Impossible(migration.status.reason, f"migration/{migration.name} ended: {migration.status.message}")
        self._check_acting()
        return admission.holds_eviction(migration, self._caches.config, self._manager.clock.now())

    def _start(self, inputs: MigrationInputs, spec: MigrationSpec, *, dry_run: bool) -> str:
        pod = inputs.source.pod
        if not _is_service(pod) or not (pdb.blocks(inputs.budgets, pod) or self._is_last(inputs)):
            return ""
        plan.decide_for_eviction(spec, inputs, self._caches.cluster(), self._caches.config)
        self._check_acting()
        if not dry_run:
            with contextlib.suppress(Conflict):
                self._api.create(MIGRATIONS, admission.migration_for_eviction(pod, spec), pod.namespace)
        return admission.name_for_eviction(pod, borrow=spec.borrow)

    def _is_last(self, inputs: MigrationInputs) -> bool:
        pod, now = inputs.source.pod, self._manager.clock.now()
        min_ready = inputs.owner["spec"].get("minReadySeconds", 0) if inputs.owner else 0

        def serves(each: Pod | None) -> bool:
            return each is not None and admission.is_available(each, min_ready, now)

        siblings = self._caches.pods_in_namespace[pod.namespace]
        others = admission.possible_survivors(pod, siblings, self._caches.nodes.list())
        # Afresh, since one may have been evicted a moment ago.
        return serves(pod) and not any(
            serves(each) and serves(self._api.find(PODS, each.name, each.namespace)) for each in others
        )

    def _check_acting(self) -> None:
        if self._manager.config.observing:
            raise Impossible("Observing", "coloc would move it first, but only observes")
        if not self._manager.leader.has_recent_leader():
            raise Impossible("NoLeader", "no replica of coloc's controller leads")


def _is_meant(pod: Pod, uid: str | None) -> bool:
    return not uid or uid == pod.metadata.uid


def _is_service(pod: Pod) -> bool:
    """A running pod of a ReplicaSet, which may have been detached from it, and no batch pod."""
    replicated = any(owner.kind == "ReplicaSet" for owner in pod.metadata.owner_references)
    return replicated and pod.status.phase == "Running" and not pod.terminating and not pods.is_batch(pod)
