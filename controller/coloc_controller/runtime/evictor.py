"""The one place where the controller evicts a pod, for whatever capability."""

import threading
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from coloc.api import Api, Conflict, NotFound
from coloc.api.eviction import Blocker, EvictionResult, Outcome, PodEviction, blocked
from coloc.clock import Clock
from coloc.kube import jobs
from coloc.kube.kinds import PODS
from coloc.kube.objects import Pod
from coloc_controller.runtime import bounds
from coloc_controller.runtime.job_tracking import JobTracking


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

        `why` is for the pod's Job. `PodEviction` says what `grace`, `optional` and `past_budgets` do.
        `cause` is one of those in `counters.EVICTIONS`. Replacing a pod that waits has none, since it is a fallback.
        """
        if self._observing():
            return EvictionResult(Outcome.OBSERVED)
        if not self._pods_current():  # Pods that have left already may have freed enough.
            return blocked(Blocker.STALE_CACHE, "coloc's watch of pods is failing")
        if limit and not limit.take(self._clock.monotonic()):
            return blocked(Blocker.RATE_LIMIT, f"{limit.key} is used up")
        evicted, eviction = False, PodEviction(self._api, grace, optional, past_budgets)
        try:
            result = eviction.send(pod, dry_run=True) if dry_run else self._for_real(eviction, pod, why)
            evicted = result.outcome is Outcome.EVICTED and not dry_run
            if evicted and cause:
                for handler in self._handlers:
                    handler(pod, cause)
            return result
        finally:
            if limit and not evicted:
                limit.give_back()

    def _for_real(self, eviction: PodEviction, pod: Pod, why: str) -> EvictionResult:
        with self._jobs.evicting(pod):
            if jobs.is_untracked(pod):  # After an eviction that failed. Its finalizer may be back by now.
                latest = self._api.find(PODS, pod.name, pod.namespace)
                if latest is None or latest.metadata.uid != pod.metadata.uid:
                    return EvictionResult(Outcome.GONE)
                if not jobs.is_untracked(latest):
                    pod = replace(pod, metadata=latest.metadata)
            ready = self._untracked(eviction, pod) if self._jobs.can_spare(pod) else pod
            if isinstance(ready, EvictionResult):
                return ready
            result = eviction.send(ready)
        if result.outcome is Outcome.EVICTED and not pod.terminating:
            self._jobs.report(ready, why)
        return result

    def _untracked(self, eviction: PodEviction, pod: Pod) -> Pod | EvictionResult:
        try:
            return eviction.untrack(bounds.uncut(self._api, PODS, pod))
        except NotFound:
            return EvictionResult(Outcome.GONE)
        except Conflict as error:
            return EvictionResult(Outcome.GONE) if eviction.optional else blocked(Blocker.REFUSED, str(error))
