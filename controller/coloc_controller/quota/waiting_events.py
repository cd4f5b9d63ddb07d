"""Tells each pod that stays at the gate why, in an Event."""

import itertools
from collections import defaultdict

from coloc.kube.kinds import PODS
from coloc.quota.block_reason import BlockReason
from coloc.quota.pod_info import PodInfo
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.runtime.events import REPEAT_AFTER
from coloc_controller.runtime.manager import Manager

_EVERY = 1.0
_AT_ONCE = 10  # All capabilities share one recorder, which a tenant's backlog must not fill.


class WaitingEvents:
    """Reports a pod again only for a new cause, not for new figures. The quotas take turns."""

    def __init__(self, manager: Manager, cache: QuotaCache, scheduler: Scheduler) -> None:
        self._manager, self._cache, self._scheduler = manager, cache, scheduler
        self._seen: dict[str, object] = {}  # By UID, the cause at the last look.
        self._told: dict[str, tuple[object, float]] = {}
        self._served: dict[str, float] = {}  # By quota.
        queue = manager.reconciler("quota-events", self.reconcile, list)
        scheduler.decided.subscribe(lambda: queue.add(None, _EVERY))

    def reconcile(self, _: None) -> float | None:
        cycle, now = self._scheduler.latest, self._manager.clock.monotonic()
        if cycle is None:
            return None
        waiting = [pod for pods in cycle.snapshot.waiting.values() for pod in pods.values()]
        blocked = cycle.decisions.blocked
        before, self._seen = self._seen, {pod.uid: _cause(blocked[pod.key]) for pod in waiting if pod.key in blocked}
        self._told = {
            uid: (cause, when)
            for uid, (cause, when) in self._told.items()
            if cause == self._seen.get(uid) and now < when + REPEAT_AFTER
        }
        due: defaultdict[str, list[PodInfo]] = defaultdict(list)
        for pod in sorted(waiting, key=lambda pod: pod.turn):
            # A cause has to last from one look to the next, so a pod that only passes through costs no write.
            if pod.uid in self._seen and pod.uid not in self._told and before.get(pod.uid) == self._seen[pod.uid]:
                due[pod.quota].append(pod)
        self._served = {quota: self._served.get(quota, 0) for quota in due}
        in_turns = itertools.chain(*itertools.zip_longest(*(due[q] for q in sorted(due, key=self._served.__getitem__))))
        for pod in itertools.islice(filter(None, in_turns), _AT_ONCE):
            self._tell(pod, blocked[pod.key])
            self._told[pod.uid], self._served[pod.quota] = (self._seen[pod.uid], now), now
        if len(self._told) < len(self._seen):
            return _EVERY
        return REPEAT_AFTER if self._seen else None

    def _tell(self, info: PodInfo, reason: BlockReason) -> None:
        events, pod = self._manager.events, self._cache.pod(info.key)
        if pod is None or pod.metadata.uid != info.uid:
            return
        if reason.rule in ("size", "nodes"):
            events.warning(PODS, pod, "GangCannotStart", f"The pod waits in quota {info.quota}: {reason}")
        elif reason.hopeless:
            events.warning(PODS, pod, "QuotaTooSmall", f"The pod can never start: {reason}")
        else:
            events.normal(PODS, pod, "WaitingForQuota", f"The pod waits in quota {info.quota}: {reason}")


def _cause(reason: BlockReason) -> object:
    return reason.rule, reason.quota, reason.resource
