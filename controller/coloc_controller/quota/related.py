"""The caches of the objects that pods and nodes refer to."""

from collections.abc import Callable, Iterable
from typing import Any

from coloc.kube.gangs import pod_group_of
from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Object, Pod
from coloc.kube.pod_groups import POD_GROUPS, NativePodGroup
from coloc.quota.related import Related, T
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.manager import Manager


class WatchedRelated(Related):
    """Finds the objects in caches, and tells which pods a change to one bears on."""

    def __init__(self, manager: Manager, recount_pods: Callable[[Iterable[Key]], None]) -> None:
        self._recount_pods = recount_pods
        self._caches: dict[Kind[Object], Cache[Any]] = {POD_GROUPS: manager.cache(POD_GROUPS, optional=True)}
        self._in_group = manager.pods.index(_group_named)
        self._caches[POD_GROUPS].on_change(self._group_changed)

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self._caches[kind].get(name, namespace)

    def _group_changed(self, old: NativePodGroup | None, new: NativePodGroup | None) -> None:
        if (old and old.spec) != (new and new.spec) and (group := new or old):
            self._recount_pods(pod.key for pod in self._in_group["/".join(group.key)])


def _group_named(pod: Pod) -> tuple[str, ...]:
    return (f"{pod.namespace}/{name}",) if (name := pod_group_of(pod)) else ()
