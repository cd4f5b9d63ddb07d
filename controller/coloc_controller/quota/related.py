"""The caches of the objects that pods and nodes refer to. Each is empty where the API server lacks its kind."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from coloc.kube import dra
from coloc.kube.dra import CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_CLAIMS, RESOURCE_SLICES, ResourceSlice
from coloc.kube.gangs import pod_group_of
from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Object, Pod
from coloc.kube.pod_groups import POD_GROUPS
from coloc.quota.related import Related, T, everything, nodes_of, pool_of
from coloc_controller.runtime import compact
from coloc_controller.runtime.cache import Cache, Index
from coloc_controller.runtime.manager import Manager


class WatchedRelated(Related):
    """Finds the objects in caches, and tells what a change to one bears on."""

    def __init__(self, manager: Manager) -> None:
        kinds: tuple[Kind[Object], ...] = POD_GROUPS, RESOURCE_CLAIMS, CLAIM_TEMPLATES, DEVICE_CLASSES, RESOURCE_SLICES
        self._caches: dict[Kind[Object], Cache[Any]] = {kind: manager.cache(kind, optional=True) for kind in kinds}
        self._pods, slices = manager.pods, self._caches[RESOURCE_SLICES]
        self._caches[RESOURCE_CLAIMS].compact = self._caches[CLAIM_TEMPLATES].compact = compact.bare
        slices.compact = _compact_slice
        self._indexes: dict[Callable[[Any], Iterable[str]], Index[Any]] = {
            **{index: self._pods.index(index) for index in (_group_named, dra.claims_named, _templates_named)},
            **{index: slices.index(index) for index in (nodes_of, pool_of)},
            everything: self._caches[DEVICE_CLASSES].index(everything),
        }

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self._caches[kind].get(name, namespace)

    def having(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        return self._indexes[index][value]

    def on_groups(self, recount: Callable[[list[Key]], None]) -> None:
        """Gets the pods whose PodGroup has changed."""
        self._caches[POD_GROUPS].on_change(partial(self._spec_changed, recount, _group_named))

    def on_claims(self, recount: Callable[[list[Key]], None]) -> None:
        """Gets the pods whose claims have changed, or those who share them."""
        self._caches[RESOURCE_CLAIMS].on_change(partial(self._spec_changed, recount, dra.claims_named))
        self._caches[CLAIM_TEMPLATES].on_change(partial(self._spec_changed, recount, _templates_named))
        self._pods.on_change(partial(self._pod_changed, recount))

    def on_slices(self, recount: Callable[[set[str]], None]) -> None:
        """Gets the nodes whose devices may have changed."""
        self._caches[RESOURCE_SLICES].on_change(partial(self._slice_changed, recount))

    def on_classes(self, recount: Callable[[], None]) -> None:
        self._caches[DEVICE_CLASSES].on_change(lambda old, new: recount() if _differ(old, new) else None)

    def _spec_changed(
        self, recount: Callable[[list[Key]], None], index: Callable[[Pod], Iterable[str]], old: Any, new: Any
    ) -> None:
        if _differ(old, new) and (users := self._indexes[index]["/".join((new or old).key)]):
            recount([pod.key for pod in users])

    def _pod_changed(self, recount: Callable[[list[Key]], None], old: Pod | None, new: Pod | None) -> None:
        claims = {claim for pod in (old, new) if pod and pod.spec.resource_claims for claim in dra.claims_named(pod)}
        if claims and _as_sharer(old) != _as_sharer(new):
            recount([pod.key for claim in claims for pod in self._indexes[dra.claims_named][claim]])

    def _slice_changed(
        self, recount: Callable[[set[str]], None], old: ResourceSlice | None, new: ResourceSlice | None
    ) -> None:
        # A new generation outdates the rest of its pool, which may be on other nodes.
        slices = [each for one in (old, new) if one for each in (one, *self._indexes[pool_of][one.pool])]
        recount({node for each in slices for node in each.nodes})


def _differ(old: Any, new: Any) -> bool:
    return bool((old and old.spec) != (new and new.spec))


def _as_sharer(pod: Pod | None) -> object:
    """What decides which of a claim's pods counts for it."""
    return pod and (pod.metadata.uid, pod.spec, pod.labels, pod.terminating, pod.finished, dra.claims_named(pod))


def _group_named(pod: Pod) -> tuple[str, ...]:
    return (f"{pod.namespace}/{name}",) if (name := pod_group_of(pod)) else ()


def _templates_named(pod: Pod) -> list[str]:
    names = (entry.resource_claim_template_name for entry in pod.spec.resource_claims)
    return [f"{pod.namespace}/{name}" for name in names if name]


def _compact_slice(full: ResourceSlice) -> ResourceSlice:
    """Raw JSON keeps the whole reply that it came in, until it is copied."""
    devices = [replace(d, attributes=d.attributes.copy(), capacity=d.capacity.copy()) for d in full.spec.devices]
    return replace(compact.bare(full), spec=replace(full.spec, devices=tuple(devices)))
