"""The tree of quotas, on every replica. It is built again only when a spec or a membership has changed."""

import threading

from coloc.kube.objects import Object
from coloc.quota.elasticquota import ElasticQuota
from coloc.quota.tree import Tree
from coloc_controller.runtime.cache import Cache
from coloc_controller.runtime.signal import Signal


class TreeCache:
    """The ElasticQuotas, and their tree."""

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
        before, after = (each and (each.metadata.uid, each.metadata.generation) for each in (old, new))
        if before != after:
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
