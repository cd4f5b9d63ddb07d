"""Evicts one pod, at no cost to its Job's retries. The controller's evictor and `release` both go through here.

To spare a Job: rehearse the eviction, take the Job's finalizer off the pod, and then evict it. If that last step
fails, the pod is left untracked, and the caller has to put the finalizer back. See `coloc.kube.jobs`.
"""

import time
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from coloc.api.client import Api
from coloc.api.errors import ApiError, Conflict, DisruptionForbidden, NotFound, Unreachable
from coloc.kube import jobs, pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod, timestamp

_UNTRACK_ATTEMPTS = 3
_DISRUPTION_TARGET = {"type": pods.DISRUPTION_TARGET, "status": "True", "reason": "DeletedByColoc"}


class Outcome(StrEnum):
    EVICTED = "evicted"
    GONE = "gone"  # It had ended already, or has changed since an optional eviction was decided.
    BLOCKED = "blocked"
    OBSERVED = "observed"  # The controller only observes, so the pod stays.


class Blocker(Enum):
    DISRUPTION_BUDGET = auto()
    SEVERAL_BUDGETS = auto()  # The Eviction API refuses such a pod for good.
    REFUSED = auto()  # By a webhook, for one.
    # These two block every other pod as well.
    RATE_LIMIT = auto()
    STALE_CACHE = auto()


@dataclass(frozen=True, slots=True)
class EvictionResult:
    outcome: Outcome
    blocker: Blocker | None = None
    detail: str = ""
    untracked: bool = False  # It is a Job's pod, and had no finalizer when the eviction was sent.


GONE = EvictionResult(Outcome.GONE)


def blocked(blocker: Blocker, detail: str) -> EvictionResult:
    return EvictionResult(Outcome.BLOCKED, blocker, detail)


class _GivenUp(Exception):
    def __init__(self, result: EvictionResult) -> None:
        self.result = result


@dataclass(frozen=True, slots=True)
class PodEviction:
    """A way to evict. Its methods raise Unreachable if no answer came, since the pod may then be gone or not."""

    api: Api
    grace: int | None = None
    optional: bool = False  # It is given up if the pod has changed, or its Job would pay.
    past_budgets: bool = False  # A pod that a budget protects is deleted, as by the scheduler's preemption.

    def rehearse(self, pod: Pod) -> EvictionResult:
        return self._send(self.api.with_options(dry_run=True), pod, unchanged=False)

    def evict(self, pod: Pod, *, spare_job: bool) -> EvictionResult:
        if spare_job:
            try:
                pod = self._untrack(pod)
            except _GivenUp as given_up:
                return given_up.result
        untracked = jobs.owner(pod) is not None and jobs.TRACKING not in pod.metadata.finalizers
        if spare_job and untracked and pods.never_started(pod):
            return replace(self._remove(pod), untracked=True)
        return replace(self._send(self.api, pod, unchanged=self.optional), untracked=untracked)

    def _send(self, api: Api, pod: Pod, *, unchanged: bool) -> EvictionResult:
        try:
            api.evict(pod, self.grace, unchanged=unchanged)
        except ApiError as error:
            result = _failure(error)
            if self.past_budgets and result.blocker in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS):
                return self._delete(api, pod)
            return result
        return EvictionResult(Outcome.EVICTED)

    def _remove(self, pod: Pod) -> EvictionResult:
        """At once, and with no condition or exit code. A FailJob rule would see those, finalizer or not."""
        version = pod.metadata.resource_version if self.optional else ""
        try:
            self.api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid, grace=0, version=version)
        except ApiError as error:
            return _failure(error)
        return EvictionResult(Outcome.EVICTED)

    def _delete(self, api: Api, pod: Pod) -> EvictionResult:
        try:
            # As an eviction does, since a Job's podFailurePolicy may go by it.
            # With no time, the disruption controller would take it for stale and clear it at once.
            condition = _DISRUPTION_TARGET | {"lastTransitionTime": timestamp(time.time())}
            status = {"metadata": {"uid": pod.metadata.uid}, "status": {"conditions": [condition]}}
            api.patch(PODS, pod.name, status, pod.namespace, subresource="status", style="strategic")
            api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid, grace=self.grace)
        except ApiError as error:
            return _failure(error)
        return EvictionResult(Outcome.EVICTED)

    def _untrack(self, pod: Pod, attempts: int = _UNTRACK_ATTEMPTS) -> Pod:
        """Returns the pod to evict, or raises _GivenUp."""
        # An untracked pod's success is not counted either, so it stays tracked unless it can be evicted.
        if not pods.never_started(pod):
            rehearsal = self.rehearse(pod)
            if rehearsal.outcome is not Outcome.EVICTED:
                raise _GivenUp(rehearsal)
        try:
            untracked = self.api.patch(PODS, pod.name, jobs.untracking(pod), pod.namespace, style="json")
        except Unreachable:
            raise
        except ApiError as error:
            # The API server does not say that a test of the patch has failed, so only the pod can tell.
            latest = self.api.find(PODS, pod.name, pod.namespace)
            if latest is None or latest.metadata.uid != pod.metadata.uid or latest.finished or latest.terminating:
                raise _GivenUp(GONE) from None
            changed = jobs.untracking(latest) != jobs.untracking(pod)
            if self.optional and changed:
                raise _GivenUp(GONE) from None
            if not changed and error.status >= 500 and attempts > 1:
                return self._untrack(pod, attempts - 1)
            if self.optional or changed:
                detail = f"cannot keep it from counting against its Job: {error}"
                raise _GivenUp(blocked(Blocker.REFUSED, detail)) from None
            return pod  # A policy refuses the patch, and a service matters more than a Job's retry.
        if self.optional and untracked.spec.node_name != pod.spec.node_name:
            raise _GivenUp(GONE)
        return untracked


def _failure(error: ApiError) -> EvictionResult:
    if isinstance(error, Unreachable):
        raise error
    if isinstance(error, NotFound | Conflict):  # A conflict: another pod has its name by now, or it has changed.
        return GONE
    if isinstance(error, DisruptionForbidden):
        return blocked(Blocker.DISRUPTION_BUDGET, str(error))
    if "more than one PodDisruptionBudget" in str(error):  # A plain 500, so only the text tells.
        return blocked(Blocker.SEVERAL_BUDGETS, str(error))
    return blocked(Blocker.REFUSED, str(error))
