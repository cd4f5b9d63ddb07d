"""The one place where coloc evicts a pod, for whatever capability."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from msgspec.structs import replace

from coloc.api import Api, ApiError, Conflict, NotFound, TooManyRequests, Unreachable
from coloc.clock import Clock
from coloc.kube import jobs
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod
from coloc_controller.runtime import bounds
from coloc_controller.runtime.job_tracking import JobTracking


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


_Send = Callable[[Pod, bool, int | None, bool], EvictionResult]
_DISRUPTION_TARGET = {"type": "DisruptionTarget", "status": "True", "reason": "DeletedByColoc"}


class EvictionLimit:
    """At most so many evictions in any minute. `key` is the config key that `per_minute` reads."""

    def __init__(self, key: str, per_minute: Callable[[], int]) -> None:
        self.key = key
        self._per_minute = per_minute
        self._taken: deque[float] = deque()
        self._lock = threading.Lock()

    def take(self, now: float) -> bool:
        with self._lock:
            while self._taken and self._taken[0] < now - 60:
                self._taken.popleft()
            if len(self._taken) >= self._per_minute():
                return False
            self._taken.append(now)
            return True

    def give_back(self) -> None:
        with self._lock:
            if self._taken:
                self._taken.pop()


class Evictor:
    """Evicts through the Eviction API, at the pace of its `api`, and at no cost to a Job's retries."""

    def __init__(
        self,
        api: Api,
        tracking: JobTracking,
        clock: Clock,
        observing: Callable[[], bool],
        pods_current: Callable[[], bool],
    ) -> None:
        self._api = api
        self._jobs = tracking
        self._clock = clock
        self._observing = observing
        self._pods_current = pods_current
        self._handlers: list[Callable[[Pod, str], None]] = []

    def on_evicted(self, handler: Callable[[Pod, str], None]) -> None:
        """It is told the pod and the cause of each eviction that has one."""
        self._handlers.append(handler)

    def evict(
        self,
        pod: Pod,
        why: str = "",
        *,
        cause: str = "",
        limit: EvictionLimit | None = None,
        dry_run: bool = False,
        grace: int | None = None,
        optional: bool = False,
        past_budgets: bool = False,
    ) -> EvictionResult:
        """Raises Unreachable if no answer came, since the pod may then have been evicted or not.

        `why` is for the pod's Job. An `optional` eviction is given up if the pod has changed, or its Job would pay.
        With `past_budgets`, a pod that a disruption budget protects is deleted, as the scheduler's preemption does.
        `cause` is one of those in `counters.EVICTIONS`. Replacing a pod that waits has none, since it is a fallback.
        """
        if self._observing():
            return EvictionResult(Outcome.OBSERVED)
        if not self._pods_current():  # Pods that have left already may have freed enough.
            return _blocked(Blocker.STALE_CACHE, "coloc's watch of pods is failing")
        if limit and not limit.take(self._clock.monotonic()):
            return _blocked(Blocker.RATE_LIMIT, f"{limit.key} is used up")
        evicted, send = False, self._send_or_delete if past_budgets else self._send
        try:
            result = send(pod, True, grace, False) if dry_run else self._for_real(send, pod, why, grace, optional)
            evicted = result.outcome is Outcome.EVICTED and not dry_run
            if evicted and cause:
                for handler in self._handlers:
                    handler(pod, cause)
            return result
        finally:
            if limit and not evicted:
                limit.give_back()

    def _for_real(self, send: _Send, pod: Pod, why: str, grace: int | None, optional: bool) -> EvictionResult:
        with self._jobs.evicting(pod):
            if jobs.is_untracked(pod):  # After an eviction that failed. Its finalizer may be back by now.
                latest = self._api.find(PODS, pod.name, pod.namespace)
                if latest is None or latest.metadata.uid != pod.metadata.uid:
                    return EvictionResult(Outcome.GONE)
                if not jobs.is_untracked(latest):
                    pod = replace(pod, metadata=latest.metadata)
            ready = self._untracked(send, pod, optional) if self._jobs.can_spare(pod) else pod
            if isinstance(ready, EvictionResult):
                return ready
            result = send(ready, False, grace, optional)
        if result.outcome is Outcome.EVICTED and not pod.terminating:
            self._jobs.report(ready, why)
        return result

    def _untracked(self, send: _Send, pod: Pod, optional: bool, tries: int = 3) -> Pod | EvictionResult:
        """The pod without its Job's finalizer, or else why it is not to be evicted."""
        # An untracked pod's success is not counted either, so it stays tracked unless it can be evicted.
        if (rehearsal := send(pod, True, None, False)).outcome is not Outcome.EVICTED:
            return rehearsal
        try:
            pod = bounds.uncut(self._api, PODS, pod)
            untracked = self._api.patch(PODS, pod.name, jobs.untracking(pod), pod.namespace, style="json")
        except Unreachable:
            raise
        except ApiError as error:
            # The API server does not say that a test of the patch has failed, so only the pod can tell.
            latest = self._api.find(PODS, pod.name, pod.namespace)
            if latest is None or latest.metadata.uid != pod.metadata.uid or latest.finished or latest.terminating:
                return EvictionResult(Outcome.GONE)
            changed = jobs.untracking(latest) != jobs.untracking(pod)
            if optional and changed:
                return EvictionResult(Outcome.GONE)
            if not changed and error.status >= 500 and tries > 1:
                return self._untracked(send, pod, optional, tries - 1)
            if optional or changed:
                return _blocked(Blocker.REFUSED, f"cannot keep it from counting against its Job: {error}")
            return pod  # A policy refuses the patch, and a service matters more than a Job's retry.
        if optional and untracked.spec.node_name != pod.spec.node_name:
            return EvictionResult(Outcome.GONE)
        return untracked

    def _send_or_delete(self, pod: Pod, dry_run: bool, grace: int | None, unchanged: bool) -> EvictionResult:
        result = self._send(pod, dry_run, grace, unchanged)
        if result.blocker not in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS):
            return result
        api, uid = self._api.but(dry_run=dry_run), pod.metadata.uid
        try:
            # As an eviction does, since a Job's podFailurePolicy may go by it.
            status = {"metadata": {"uid": uid}, "status": {"conditions": [_DISRUPTION_TARGET]}}
            api.patch(PODS, pod.name, status, pod.namespace, subresource="status", style="strategic")
            api.delete(PODS, pod.name, pod.namespace, uid=uid, grace=grace)
        except (NotFound, Conflict):
            return EvictionResult(Outcome.GONE)
        except Unreachable:
            raise
        except ApiError as error:
            return _blocked(Blocker.REFUSED, str(error))
        return EvictionResult(Outcome.EVICTED)

    def _send(self, pod: Pod, dry_run: bool, grace: int | None, unchanged: bool) -> EvictionResult:
        try:
            self._api.but(dry_run=dry_run).evict(pod, grace, unchanged=unchanged)
        except (NotFound, Conflict):  # A conflict says that another pod has its name by now, or that it has changed.
            return EvictionResult(Outcome.GONE)
        except Unreachable:
            raise
        except TooManyRequests as error:
            # A busy API server answers so too, and KubeVirt for a VM that it moves. Neither may get a pod deleted.
            by_budget = str(error).startswith("Cannot evict pod as it would violate the pod's disruption budget")
            return _blocked(Blocker.DISRUPTION_BUDGET if by_budget else Blocker.REFUSED, str(error))
        except ApiError as error:
            several = "more than one PodDisruptionBudget" in str(error)  # A plain 500, so only the text tells.
            return _blocked(Blocker.SEVERAL_BUDGETS if several else Blocker.REFUSED, str(error))
        return EvictionResult(Outcome.EVICTED)


def _blocked(blocker: Blocker, detail: str) -> EvictionResult:
    return EvictionResult(Outcome.BLOCKED, blocker, detail)
