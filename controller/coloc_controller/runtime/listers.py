"""What several capabilities look up, derived from the caches and kept current on every replica."""

import logging
import threading
from typing import Any, TypeVar

from coloc.kube.kinds import Kind
from coloc.kube.objects import ConfigMapOrSecret, Node, Object, PodSpec
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.kube.storage import Mounts, Volume, VolumeClaim
from coloc.protection import pause
from coloc.protection.state import Paused
from coloc.quota.api import ElasticQuota
from coloc.quota.tree import Tree
from coloc_controller.runtime import trim
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.queue import Signal

log = logging.getLogger(__name__)
T = TypeVar("T", bound=Object)


class Pauses:
    """The pauses in force. Capacity and protection both obey them."""

    def __init__(self, cache: Cache[ConfigMapOrSecret]) -> None:
        self.all: tuple[pause.Pause, ...] = ()
        self.changed = Signal()  # Not for a change of a node's labels.
        cache.on_change(self._changed)

    def of(self, node: Node) -> Paused | None:
        return pause.covering(self.all, node)

    def _changed(self, _old: ConfigMapOrSecret | None, new: ConfigMapOrSecret | None) -> None:
        before, self.all = self.all, pause.read(new)
        if self.all == before:
            return
        log.info("pauses changed", extra={"pauses": [each.stored for each in self.all]})
        for each in self.all:
            if each.unreadable:
                log.error("unreadable pause; closing every node", extra={"key": each.key})
        self.changed.emit()


class TreeCache:
    """The ElasticQuotas, and their tree. It is built again only when a spec or a membership has changed."""

    def __init__(self, quotas: Cache[ElasticQuota], namespaces: Cache[Object]) -> None:
        self.cache = quotas
        self._namespaces = namespaces
        self._tree: Tree | None = None
        self._lock = threading.Lock()
        self.changed = Signal()
        self.cache.on_change(self._changed)
        self._namespaces.on_change(self._namespace_changed)

    @property
    def tree(self) -> Tree:
        with self._lock:
            self._tree = self._tree or Tree(self.cache.list(), self._namespaces.list())
            return self._tree

    def _changed(self, old: ElasticQuota | None, new: ElasticQuota | None) -> None:
        if old and new and (old.metadata.uid, old.metadata.generation) == (new.metadata.uid, new.metadata.generation):
            return
        with self._lock:
            self._tree = None
        self.changed.emit()

    def _namespace_changed(self, old: Object | None, new: Object | None) -> None:
        with self._lock:
            if self._tree is None:
                return
            before, after = (self._tree.selecting(each) if each else [] for each in (old, new))
            if before == after:
                return
            self._tree = None
        self.changed.emit()


class VolumeAffinity:
    """Which nodes can reach a pod's volumes, from caches: the webhook has no time to ask."""

    def __init__(self, claims: Cache[VolumeClaim], volumes: Cache[Volume]) -> None:
        volumes.compact = trim.strip_metadata  # Claims keep theirs, for the volumes capability.
        self._caches: dict[str, Cache[Any]] = {cache.kind.plural: cache for cache in (claims, volumes)}

    def of(self, namespace: str, spec: PodSpec) -> list[NodeSelectorTerms]:
        return Mounts(self._find, namespace, spec.volumes).node_affinity if spec.volumes else []

    def _find(self, kind: Kind[T], name: str, namespace: str = "") -> T | None:
        return self._caches[kind.plural].get(name, namespace)
