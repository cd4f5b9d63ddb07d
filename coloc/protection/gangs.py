"""Gangs that protection has broken. Their other pods are of no use for now, so they are the cheapest to evict."""

from collections.abc import Iterable, Sequence

from coloc.kube.gangs import gang_of
from coloc.kube.objects import Pod
from coloc.protection.node_state import Eviction

# A gang that has gone this long without a replacement has probably carried on without one.
BROKEN_FOR = 600


def gang_key(pod: Pod) -> str:
    """Unique in the cluster. Empty for a pod that is in no gang."""
    gang = gang_of(pod)
    return gang and f"{pod.namespace}/{gang}"


def strength(members: Iterable[Pod], evicted: Iterable[Eviction]) -> int:
    """How many of a gang's pods run or have done their work. A cache may still show evicted ones as running."""
    gone = {each.uid for each in evicted}
    staying = (pod for pod in members if not pod.terminating and pod.metadata.uid not in gone)
    return sum(pod.running or pod.status.phase == "Succeeded" for pod in staying)


def is_broken(members: Iterable[Pod], evicted: Sequence[Eviction], now: int) -> bool:
    """Whether it has fewer pods than before one of its recent evictions, on whatever node."""
    before = max((each.gang_pods for each in evicted if now - each.time < BROKEN_FOR), default=0)
    return strength(members, evicted) < before
