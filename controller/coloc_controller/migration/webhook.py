"""Catches a migration's replacement as it is created, and keeps every other pod and claim out of lent quota."""

import contextlib

import msgspec

from coloc.errors import BadInput
from coloc.kube import gates, quota_scopes, resource_list, resourcequota
from coloc.kube.objects import Pod, ResourceQuota
from coloc.migration import claim_admission, loan_admission
from coloc.migration.model import LOANS, MARK, ROLE, Role, Strategy
from coloc.migration.state_claim import QuotaClaim
from coloc_controller.migration.caches import MigrationCaches
from coloc_controller.runtime.admission_review import AdmissionReview, Refused

# The answers to a probe.
WATCHING = "coloc knows this migration"
STEERING = f"{WATCHING}, and is steering it"


def _within_quota(review: AdmissionReview) -> None:
    """The chart sends it the Migrations of those who may not borrow, and who have not said so."""
    review.object["spec"].setdefault("borrow", False)


class MigrationWebhook:
    """The admission webhooks: one marks and gates replacements, and two guard lent quota."""

    def __init__(self, caches: MigrationCaches) -> None:
        self._caches = caches
        caches.manager.webhook.serve("/migration-steer", self.steer)
        caches.manager.webhook.serve("/migration-borrow", _within_quota, housekeeping=True)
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
                    raise Refused(STEERING if each.migration.steering else WATCHING)
        migration = next((each.migration for each in running if each.expects(pod)), None)
        if migration is None or role or pod.spec.node_name:
            return
        review.object["metadata"]["labels"] = {**pod.labels, MARK: migration.uid}
        # KubeVirt places a VM's target itself.
        if migration.status.strategy != Strategy.LIVE:
            gates.add(review.object["spec"], MARK)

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
            adds = resource_list.excess(adds, resourcequota.usage(msgspec.convert(review.old_object, Pod)))
        running = self._caches.migration_pods(review.namespace)
        for quota in quotas:
            if quota_scopes.applies(quota, review.object["spec"], best_effort=best_effort):
                with contextlib.suppress(BadInput):  # The garbage collector reports an unreadable ledger.
                    if objection := loan_admission.objection(quota, pod, adds, running):
                        self._caches.refused.inc()
                        raise Refused(objection)

    def guard_storage(self, review: AdmissionReview) -> None:
        claim = msgspec.convert(review.object, QuotaClaim)
        old = msgspec.convert(review.old_object, QuotaClaim) if review.old_object else None
        for quota in self._raised(review.namespace):
            with contextlib.suppress(BadInput):
                if objection := claim_admission.objection(quota, claim, old, self._caches.running_in[review.namespace]):
                    self._caches.refused.inc()
                    raise Refused(objection)

    def _raised(self, namespace: str) -> list[ResourceQuota]:
        quotas = self._caches.quotas_in_namespace[namespace]
        return [quota for quota in quotas if LOANS in quota.annotations or quota.spec.hard != quota.status.hard]
