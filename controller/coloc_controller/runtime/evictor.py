"""The one place where the controller evicts a pod, for whatever capability.

Every eviction passes the same checks: the mode, a current cache of pods, and the caller's limit. `JobTracking` decides
whether the pod's Job is spared, and `PodEviction` makes the calls. The Job and the meter are then told.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from coloc.admission import history
from coloc.admission.history import Outgrown
from coloc.api import Api, ApiError, Conflict, NotFound
from coloc.api.eviction import GONE, Blocker, EvictionResult, Outcome, PodEviction, blocked
from coloc.clock import Clock
from coloc.kube import jobs, pods
from coloc.kube.jobs import JOBS, Job
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Pod
from coloc.names import ADDED, FALLING_BACK, OUTGREW
from coloc_controller.runtime import trim
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.events import Events
from coloc_controller.runtime.queue import Queue

_LOOK_AGAIN = 0.2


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


class JobTracking:
    """Tells which pods' Jobs can be spared, and gives the finalizer back to a pod that was not evicted after all."""

    def __init__(
        self, api: Api, cache: Cache[Job], pod_cache: Cache[Pod], events: Events, reconciler: Callable[..., Queue[Key]]
    ) -> None:
        self._api, self.cache, self._pods, self._events = api, cache, pod_cache, events
        self.sees_pods_end = False  # Whether that webhook is served.
        self._evicting: list[str] = []  # UIDs. Two capabilities may pick one pod at once.
        # The record is on the pod, so this also finishes what a leader left half done.
        queue = reconciler("job tracking", self.reconcile, self._untracked)
        queue.watch(pod_cache, lambda pod: [pod.key] if jobs.is_untracked(pod) else [], after=_LOOK_AGAIN)

    def of(self, pod: Pod) -> Job | None:
        owner = jobs.owner(pod)
        job = self.cache.get(owner.name, owner.namespace) if owner else None
        return job if job and owner and job.metadata.uid == owner.metadata.uid else None

    def runs_once(self, pod: Pod) -> bool:
        """Whether it may have started, in a Job that says that it must not simply run again."""
        job = self.of(pod) if pod.spec.node_name else None
        return job is not None and bool(job.spec.run_once)

    def is_free(self, pod: Pod) -> bool:
        """Whether its eviction is not to count against its Job."""
        return pods.never_started(pod) or not (self.runs_once(pod) or history.is_own_fault(pod))

    def must_untrack(self, pod: Pod) -> bool:
        """Whether its finalizer has to go for that. A pod that keeps it can still succeed in its grace period.

        That would be no true success if its gang was never whole, or if the kernel would have killed it.
        """
        if jobs.TRACKING not in pod.metadata.finalizers or jobs.owner(pod) is None or pod.terminating or pod.finished:
            return False
        in_vain = FALLING_BACK in pod.annotations and bool(pods.gang_of(pod))
        cannot_succeed = in_vain or pods.never_started(pod) or pod.annotations.get(OUTGREW) == Outgrown.MEMORY_LIMIT
        return self.is_free(pod) and (cannot_succeed or not self.is_proof(pod))

    def is_proof(self, pod: Pod) -> bool:
        """Whether its Job is spared when the pod has failed: by its policy, or by the webhook that sees pods end."""
        job = self.of(pod)
        return job is not None and (job.spec.ignores_evictions or (self.sees_pods_end and ADDED in job.annotations))

    @contextmanager
    def evicting(self, pod: Pod) -> Iterator[None]:
        self._evicting.append(pod.metadata.uid)
        try:
            yield
        finally:
            self._evicting.remove(pod.metadata.uid)

    def report(self, pod: Pod, why: str, *, counted: bool) -> None:
        """On the Job, since nothing leads from it to the Events of a pod that is gone."""
        if job := jobs.owner(pod):
            where = f" from {pod.spec.node_name}" if pod.spec.node_name else ""
            cost = "counted" if counted else "not counted"
            self._events.normal(JOBS, job, jobs.EVICTED, f"Evicted {pod.name}{where} ({cost} as a failure): {why}")

    def reconcile(self, key: Key) -> float | None:
        namespace, name = key
        pod = self._pods.get(name, namespace)
        if pod is None or not jobs.is_untracked(pod):
            return None
        if pod.metadata.uid in self._evicting:
            return _LOOK_AGAIN
        with suppress(NotFound):
            self._pods.patch(self._api, pod, jobs.tracking(trim.whole(self._api, PODS, pod)))
        return None

    def _untracked(self) -> list[Key]:
        return [pod.key for pod in self._pods.list() if jobs.is_untracked(pod)]


class Evictor:
    """It goes at the pace of its `api`, and any number of threads may call it."""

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
        outgrew: Outgrown | None = None,
    ) -> EvictionResult:
        """Raises Unreachable if no answer came, since the pod may then have been evicted or not.

        `why` is for the pod's Job. `PodEviction` says what `grace`, `optional` and `past_budgets` do.
        `cause` is one of those in `chargeback.EVICTIONS`. Replacing a pod that waits has none: it is a fallback.
        `outgrew` says what it has used too much of, if it goes for that.
        """
        if self._observing():
            return EvictionResult(Outcome.OBSERVED)
        if not self._pods_current():  # Pods that have left already may have freed enough.
            return blocked(Blocker.STALE_CACHE, "coloc's watch of pods is failing")
        if limit and not limit.take(self._clock.monotonic()):
            return blocked(Blocker.RATE_LIMIT, f"{limit.key} is used up")
        eviction = PodEviction(self._api, grace, optional, past_budgets)
        evicted = False
        try:
            if dry_run:
                return eviction.rehearse(pod)
            blames = outgrew is not None and not pod.terminating
            if blames:
                pod = self._blame(pod, outgrew)
            with self._jobs.evicting(pod):
                result = self._evict(eviction, pod, why)
            evicted = result.outcome is Outcome.EVICTED
            if blames and result.outcome is Outcome.BLOCKED:
                self._blame(pod, None)
        finally:
            if limit and not evicted:
                limit.give_back()
        if evicted and cause:
            for handler in self._handlers:
                handler(pod, cause)
        return result

    def _blame(self, pod: Pod, outgrew: Outgrown | None) -> Pod:
        patch = {"metadata": {"uid": pod.metadata.uid, "annotations": {OUTGREW: outgrew}}}
        with suppress(ApiError):  # A service matters more than the record.
            return self._api.patch(PODS, pod.name, patch, pod.namespace)
        return pod

    def _evict(self, eviction: PodEviction, pod: Pod, why: str) -> EvictionResult:
        if jobs.is_untracked(pod):  # After an eviction that failed. Its finalizer may be back by now.
            latest = self._api.find(PODS, pod.name, pod.namespace)
            if latest is None or latest.metadata.uid != pod.metadata.uid:
                return GONE
            if not jobs.is_untracked(latest):
                pod = replace(pod, metadata=latest.metadata)
        spare_job = self._jobs.must_untrack(pod)
        if spare_job:
            try:
                pod = trim.whole(self._api, PODS, pod)
            except NotFound:
                return GONE
            except Conflict as error:
                return GONE if eviction.optional else blocked(Blocker.REFUSED, str(error))
        result = eviction.evict(pod, spare_job=spare_job)
        if result.outcome is Outcome.EVICTED and not pod.terminating:
            spared = result.untracked or (self._jobs.is_free(pod) and self._jobs.is_proof(pod))
            self._jobs.report(pod, why, counted=not spared)
        return result
