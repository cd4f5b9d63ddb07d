"""Has pods that have waited too long replaced by ordinary ones."""

import math
from contextlib import suppress

from coloc.admission import fallback, quotas
from coloc.api import Conflict, NotFound, guarded
from coloc.api.eviction import Outcome
from coloc.config.capacity import MaxWait
from coloc.errors import BadInput
from coloc.kube import pods, resource_list
from coloc.kube.kinds import PODS
from coloc.kube.objects import Object, Pod
from coloc.kube.quantity import Amounts
from coloc.names import FALLING_BACK
from coloc_controller.runtime.manager import Manager

_MARK_SPREADS_IN = 1  # Every replica has to see a pod's mark before its replacement arrives.
_GATHER_SECONDS = 0.25
_LOOK_AGAIN = 5


class OverduePods:
    """Reconciles each namespace in which the scheduler has found no node for a batch pod."""

    def __init__(self, manager: Manager) -> None:
        self._manager, self._clock, self._evictor = manager, manager.clock, manager.evictor
        self._quotas = manager.quotas_in_namespace
        self._waiting = manager.pods.index(lambda pod: (pod.namespace,) if _is_waiting(pod) else ())
        self._marked_at: dict[str, dict[str, float]] = {}  # By namespace and UID.
        self._queue = manager.reconciler("fallback", self.reconcile, self._waiting.values, workers=2)
        manager.pods.on_change(self._pod_changed)
        manager.namespaces.on_change(self._namespace_changed)

    def reconcile(self, name: str) -> float | None:
        namespace, now = self._manager.namespaces.get(name) or Object(), self._clock.now()
        # Those that are marked come first, since they have been counted against the quotas.
        waiting = sorted(self._waiting[name], key=lambda pod: (FALLING_BACK not in pod.annotations, pod.created))
        earlier = self._marked_at.pop(name, {})
        ahead: Amounts = {}
        next_look = math.inf
        for listed in waiting:
            pod = self._manager.pods.get(listed.name, name)  # A long round would leave the list behind.
            if pod is None or not _is_waiting(pod):
                continue
            wait = self._max_wait(pod, namespace)
            if now < (due := fallback.due(pod, wait)):
                next_look = min(next_look, due - now)
            elif refusal := quotas.against_fallback(self._quotas[name], pod, ahead):
                self._manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {refusal}")
                next_look = min(next_look, _LOOK_AGAIN)
            else:
                resource_list.add(ahead, quotas.fallback_growth(pod))
                with suppress(Conflict, NotFound):  # It has changed, and will be looked at again.
                    next_look = min(next_look, self._replace(pod, wait, earlier.get(pod.metadata.uid)))
        return None if next_look == math.inf else next_look

    def _replace(self, pod: Pod, wait: MaxWait, marked_at: float | None) -> float:
        """Returns the seconds after which to look again."""
        manager, why = self._manager, f"it has waited {wait} for idle capacity"
        if FALLING_BACK not in pod.annotations:
            mark = guarded(pod, {"metadata": {"annotations": {FALLING_BACK: "true"}}})
            manager.pods.note(manager.api.patch(PODS, pod.name, mark, pod.namespace))
        now = self._clock.monotonic()
        marked_at = self._marked_at.setdefault(pod.namespace, {})[pod.metadata.uid] = marked_at or now
        if now < marked_at + _MARK_SPREADS_IN:
            return marked_at + _MARK_SPREADS_IN - now
        result = self._evictor.evict(pod, f"{why}, so an ordinary pod replaces it", optional=True)
        if result.outcome is Outcome.EVICTED:
            manager.events.normal(PODS, pod, "FallingBack", f"An ordinary pod replaces it: {why}")
        elif result.outcome is Outcome.BLOCKED:
            manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {result.detail}")
        return _LOOK_AGAIN

    def _max_wait(self, pod: Pod, namespace: Object) -> MaxWait:
        try:
            return fallback.max_wait(pod, namespace, self._manager.config.admission)
        except BadInput as error:
            self._manager.events.warning(PODS, pod, "FallbackBlocked", f"It goes on waiting: {error}")
            return MaxWait(math.inf)

    def _pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        if (pod := new or old) and any(each and _is_waiting(each) for each in (old, new)):
            self._queue.add(pod.namespace, _GATHER_SECONDS)

    def _namespace_changed(self, _old: Object | None, new: Object | None) -> None:
        if new and new.name in self._waiting:
            self._queue.add(new.name)


def _is_waiting(pod: Pod) -> bool:
    return fallback.may_fall_back(pod) and pods.is_unschedulable(pod)
