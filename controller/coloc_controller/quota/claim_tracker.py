"""What each pod with device claims last counted for, to notice when that grows or passes to another pod."""

from collections.abc import Callable

from coloc.kube import dra
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Pod
from coloc.quota.pod_info import PodInfo
from coloc.quota.related import PodDevices, Related

GrowthHandler = Callable[[Pod, frozenset[str]], None]


class ClaimTracker:
    """Compares each count of a pod with the one before."""

    def __init__(self) -> None:
        self.last: dict[Key, tuple[Pod, PodDevices]] = {}
        self.handed_over: set[Key] = set()  # The pods that may have to count for a claim in another's place.
        self._on_growth: list[GrowthHandler] = []

    def on_growth(self, handler: GrowthHandler) -> None:
        """Gets a pod whose claims have grown since it was admitted, and the resources."""
        self._on_growth.append(handler)

    def see(self, key: Key, pod: Pod | None, info: PodInfo | None, devices: PodDevices, related: Related) -> None:
        old, before = self.last.pop(key, (None, devices))
        same = bool(old and pod and old.metadata.uid == pod.metadata.uid)
        if old and not (same and devices.amounts == before.amounts):
            for claim in dra.claims_named(old):
                self.handed_over.update(each.key for each in related.having(PODS, dra.claims_named, claim))
        if not (pod and info and info.quota and pod.spec.resource_claims and related.classes.names):
            return
        if same or not devices.missing:  # A pod that never was at the gate may come before its claim.
            self.last[key] = pod, devices
        if same and not info.waiting and (more := related.classes.amounts(devices.reach - before.reach)):
            for handler in self._on_growth:
                handler(pod, frozenset(more))
