"""Sees to it that only a Job's own faults count against it. `coloc.kube.jobs` has the rules of the Job controller."""

from contextlib import suppress

import msgspec

from coloc.admission import fallback, history
from coloc.api import NotFound
from coloc.kube import jobs, pods
from coloc.kube.objects import Key, Pod
from coloc.quota.pods import is_preemptible
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.webhooks import AdmissionReview

# After the end of a pod's grace period. A kubelet that is in touch is given longer, since the pod may really run.
_LOST_AFTER, _STUCK_AFTER = 30, 600
_SELECTED_BY = "batch.kubernetes.io/controller-uid"


class JobGuard:
    def __init__(self, manager: Manager) -> None:
        self._manager, self._jobs = manager, manager.jobs
        self._jobs.sees_pods_end = True
        stopping = manager.pods.subset(_key_if_stopping)
        queue = manager.reconciler("stuck pods", self.reconcile, lambda: [pod.key for pod in stopping])
        queue.watch(manager.pods, _key_if_stopping, after=1)

    def review_end(self, review: AdmissionReview) -> None:
        """The chart sends it the status in which a disrupted pod of a Job has failed, before the Job can see that."""
        pod = msgspec.convert(review.object, Pod)
        job = self._jobs.of(pod)
        if job is None or job.spec.run_once or not (is_preemptible(pod) or fallback.fell_back(pod)):
            return
        if history.is_own_fault(pod):
            if pods.is_batch(pod) or jobs.was_added(job, jobs.FAILURE_POLICY):
                for condition in review.object["status"]["conditions"]:
                    if condition["type"] == pods.DISRUPTION_TARGET:
                        condition["status"] = "False"
            return
        if job.spec.ignores_evictions and job.spec.backoff_limit_per_index is not None:
            return  # Without the finalizer, its index would lose the count of its earlier failures.
        # A policy keeps the failure from counting, but not from delaying all of the Job's next pods.
        metadata = review.object["metadata"]
        if jobs.TRACKING in pod.metadata.finalizers:
            metadata["finalizers"].remove(jobs.TRACKING)
        # The Job's own rule might match the exit code, and sees every pod that the Job selects.
        if pod.terminating and job.spec.has_fail_rule:
            metadata["labels"].pop(_SELECTED_BY, None)

    def reconcile(self, key: Key) -> float | None:
        """Fails a pod that does not end, as on a lost node. Its Job waits for that only because coloc told it to."""
        manager = self._manager
        pod = manager.pods.get(key[1], key[0])
        if pod is None or pod.metadata.deletion_timestamp is None or not _key_if_stopping(pod):
            return None
        job, node = self._jobs.of(pod), manager.nodes.get(pod.spec.node_name)
        if job is None or not jobs.was_added(job, jobs.REPLACEMENT_POLICY):
            return None
        overdue = manager.clock.now() - pod.metadata.deletion_timestamp.timestamp()
        if overdue < (_STUCK_AFTER if node and node.ready else _LOST_AFTER):
            return _LOST_AFTER
        with suppress(NotFound):
            manager.pods.patch(
                manager.housekeeping, pod, {"status": {"phase": "Failed"}}, guarded=True, subresource="status"
            )
        return None


def _key_if_stopping(pod: Pod) -> list[Key]:
    return [pod.key] if pod.terminating and not pod.finished and jobs.owner(pod) else []
