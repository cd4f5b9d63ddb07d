"""A pod as quota sees it, and the group of pods that is admitted as one."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from coloc.kube import pods
from coloc.kube.objects import Key, Pod
from coloc.kube.quantity import Amounts
from coloc.kube.resource_names import LIMITS
from coloc.kube.resourcequota import counts_until
from coloc.quota.elasticquota import PREEMPTIBLE, is_gated
from coloc.quota.pod_usage import counted_usage


@dataclass(frozen=True, slots=True)
class PodInfo:
    """What one pod counts for, and where it stands."""

    key: Key
    uid: str
    quota: str  # Empty outside any quota.
    amounts: Amounts  # Without zeros.
    node: str = ""
    waiting: bool = False  # Behind the gate.
    preemptible: bool = False
    priority: int = 0
    created: float = 0
    unschedulable: bool = False
    deadline: float = math.inf  # When its grace period ends, once it has been deleted.
    stand_in: bool = False  # Takes room on a node, while the pod that it replaces counts in its place.

    @property
    def leaving(self) -> bool:
        return self.deadline != math.inf

    @property
    def turn(self) -> tuple[int, float, Key]:
        """Sorts by priority, then age."""
        return -self.priority, self.created, self.key

    def __str__(self) -> str:
        return "/".join(self.key)


@dataclass(frozen=True, slots=True)
class PodGroup:
    """One or more waiting pods that pass the gate together or not at all."""

    pods: tuple[PodInfo, ...]

    @property
    def turn(self) -> tuple[int, float, Key]:
        return min(pod.turn for pod in self.pods)


def is_preemptible(pod: Pod) -> bool:
    return pod.labels.get(PREEMPTIBLE) == "true" or pods.is_batch(pod)


def info_of(
    pod: Pod,
    quota: str,
    named: Collection[str],
    now: float,
    *,
    stand_in: bool = False,
    devices: Amounts | None = None,
    min_count: int | None = None,
) -> PodInfo | None:
    """None for a pod that holds nothing and never will.

    `devices` are what it counts for through DRA. `min_count` is its PodGroup's: 0 if that is no gang, None if unknown.
    """
    gated, deleted = is_gated(pod), pod.metadata.deletion_timestamp
    if now > counts_until(pod):
        quota, stand_in = "", False  # No longer its quota's. The scheduler still sees it, so the pool is less.
    if pod.finished or (gated and deleted) or not (pod.spec.node_name or (quota and not stand_in)):
        return None
    return PodInfo(
        pod.key,
        pod.metadata.uid,
        "" if stand_in else quota,
        counted_usage(pod, limits=bool(quota) and any(name in named for name in LIMITS)) | (devices or {}),
        pod.spec.node_name,
        gated,
        is_preemptible(pod) and not pod.mirror,
        pod.spec.priority,
        pod.created.timestamp(),
        pods.is_unschedulable(pod),
        deleted.timestamp() if deleted else math.inf,
        stand_in,
    )
