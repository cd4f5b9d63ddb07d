"""A pod's claim or template can be replaced by a larger one after its gate is lifted, and no gate can be put back."""

import contextlib

from coloc.api import Conflict, NotFound
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key
from coloc.quota.pod_info import PodInfo
from coloc.quota.snapshot import Snapshot
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.runtime.manager import Manager

_SETTLED_AFTER = 1.0  # For a moment, two pods may both count for a claim that they share.
_GRACE = 1  # It has only just got its devices, and its own grace period would let it keep them.

Growth = tuple[Key, str, frozenset[str]]  # A pod, its UID, and the resources that it has more of.


class SwapReconciler:
    """Deletes a pod whose claims have grown past what its quota allows. Its replacement comes to the gate."""

    def __init__(self, manager: Manager, cache: QuotaCache, scheduler: Scheduler) -> None:
        self._manager, self._scheduler = manager, scheduler
        queue = manager.reconciler("quota-swap", self.reconcile, list[Growth])
        cache.claims.on_growth(lambda pod, more: queue.add((pod.key, pod.metadata.uid, more), _SETTLED_AFTER))

    def reconcile(self, growth: Growth) -> float | None:
        key, uid, resources = growth
        info, cycle = self._scheduler.pod_info(key), self._scheduler.latest
        pod = self._manager.pods.get(key[1], key[0])
        if not (pod and info) or info.uid != uid or self._manager.config.observing:
            return None
        if cycle is None:
            return _SETTLED_AFTER
        if passed := _passed(cycle.snapshot, info, resources):
            with contextlib.suppress(Conflict, NotFound):
                self._manager.api.delete(PODS, pod.name, pod.namespace, uid=uid, grace=_GRACE)
                message = f"Deleted: its device claims grew after it was admitted, past {passed}."
                self._manager.events.warning(PODS, pod, "ClaimOutgrewQuota", message)
        return None


def _passed(snapshot: Snapshot, pod: PodInfo, resources: frozenset[str]) -> str:
    leaf = snapshot.tree.quotas.get(pod.quota)
    if leaf is None:
        return ""
    for resource in sorted(resources & snapshot.tree.of_pods):
        for quota in leaf.path():
            if resource in quota.max and snapshot.used[quota.name][resource] > quota.max[resource]:
                return f"the max of {resource} in quota {quota.name}"
        if not pod.preemptible and (reason := snapshot.beyond_min(leaf, resource, 0)):
            return f"the min of {resource} in quota {reason.quota}, which only preemptible pods may pass"
    return ""
