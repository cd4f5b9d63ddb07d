"""Evicts one pod, at no cost to its Job's retries. The controller's evictor and the cleanup share this."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from coloc.api.client import Api
from coloc.api.errors import ApiError, Conflict, NotFound, TooManyRequests, Unreachable
from coloc.kube import jobs
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod

_DISRUPTION_TARGET = {"type": "DisruptionTarget", "status": "True", "reason": "DeletedByColoc"}


class Outcome(StrEnum):
    """How an attempt to evict a pod ended."""

    EVICTED = "evicted"
    GONE = "gone"  # It had ended already, or has changed since an optional eviction was decided.
    BLOCKED = "blocked"
    OBSERVED = "observed"  # The controller only observes, so the pod stays.


class Blocker(Enum):
    """What blocked an eviction."""

    DISRUPTION_BUDGET = auto()
    SEVERAL_BUDGETS = auto()  # The Eviction API refuses such a pod for good.
    REFUSED = auto()  # By a webhook, for one.
    # These two block every other pod as well.
    RATE_LIMIT = auto()
    STALE_CACHE = auto()


@dataclass(frozen=True, slots=True)
class EvictionResult:
    """An attempt's outcome, and if it was blocked, by what."""

    outcome: Outcome
    blocker: Blocker | None = None
    detail: str = ""


@dataclass(frozen=True, slots=True)
class PodEviction:
    """A way to evict. Its methods raise Unreachable if no answer came, since the pod may then be gone or not."""

    api: Api
    grace: int | None = None
    optional: bool = False  # It is given up if the pod has changed, or its Job would pay.
    past_budgets: bool = (
        False  # A pod that a disruption budget protects is deleted, as the scheduler's preemption does.
    )

    def send(self, pod: Pod, *, dry_run: bool = False) -> EvictionResult:
        api = self.api.with_options(dry_run=dry_run)
        try:
            api.evict(pod, self.grace, unchanged=self.optional and not dry_run)
        except (NotFound, Conflict):  # A conflict says that another pod has its name by now, or that it has changed.
            return EvictionResult(Outcome.GONE)
        except Unreachable:
            raise
        except ApiError as error:
            blocker = _blocker(error)
            if self.past_budgets and blocker is not Blocker.REFUSED:
                return self._delete(api, pod)
            return blocked(blocker, str(error))
        return EvictionResult(Outcome.EVICTED)

    def untrack(self, pod: Pod, tries: int = 3) -> Pod | EvictionResult:
        """The pod without its Job's finalizer, or else why it is not to be evicted."""
        # An untracked pod's success is not counted either, so it stays tracked unless it can be evicted.
        if (rehearsal := self.send(pod, dry_run=True)).outcome is not Outcome.EVICTED:
            return rehearsal
        try:
            untracked = self.api.patch(PODS, pod.name, jobs.untracking(pod), pod.namespace, style="json")
        except Unreachable:
            raise
        except ApiError as error:
            # The API server does not say that a test of the patch has failed, so only the pod can tell.
            latest = self.api.find(PODS, pod.name, pod.namespace)
            if latest is None or latest.metadata.uid != pod.metadata.uid or latest.finished or latest.terminating:
                return EvictionResult(Outcome.GONE)
            changed = jobs.untracking(latest) != jobs.untracking(pod)
            if self.optional and changed:
                return EvictionResult(Outcome.GONE)
            if not changed and error.status >= 500 and tries > 1:
                return self.untrack(pod, tries - 1)
            if self.optional or changed:
                return blocked(Blocker.REFUSED, f"cannot keep it from counting against its Job: {error}")
            return pod  # A policy refuses the patch, and a service matters more than a Job's retry.
        if self.optional and untracked.spec.node_name != pod.spec.node_name:
            return EvictionResult(Outcome.GONE)
        return untracked

    def _delete(self, api: Api, pod: Pod) -> EvictionResult:
        try:
            # As an eviction does, since a Job's podFailurePolicy may go by it.
            status = {"metadata": {"uid": pod.metadata.uid}, "status": {"conditions": [_DISRUPTION_TARGET]}}
            api.patch(PODS, pod.name, status, pod.namespace, subresource="status", style="strategic")
            api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid, grace=self.grace)
        except (NotFound, Conflict):
            return EvictionResult(Outcome.GONE)
        except Unreachable:
            raise
        except ApiError as error:
            return blocked(Blocker.REFUSED, str(error))
        return EvictionResult(Outcome.EVICTED)


def blocked(blocker: Blocker, detail: str) -> EvictionResult:
    return EvictionResult(Outcome.BLOCKED, blocker, detail)


def _blocker(error: ApiError) -> Blocker:
    # A busy API server answers 429 too, and so does KubeVirt for a VM that it moves. Neither may get a pod deleted.
    by_budget = str(error).startswith("Cannot evict pod as it would violate the pod's disruption budget")
    if by_budget and isinstance(error, TooManyRequests):
        return Blocker.DISRUPTION_BUDGET
    # A plain 500, so only the text tells.
    return Blocker.SEVERAL_BUDGETS if "more than one PodDisruptionBudget" in str(error) else Blocker.REFUSED
