"""The tree of quotas, on every replica. It is built again only when a spec has changed."""

import threading

from coloc.quota.elasticquota import ELASTIC_QUOTAS, ElasticQuota
from coloc.quota.tree import Tree
from coloc_controller.runtime.manager import Manager
from coloc_controller.runtime.signal import Signal


class TreeCache:
    """The ElasticQuotas, and their tree."""

    def __init__(self, manager: Manager) -> None:
        self.cache = manager.cache(ELASTIC_QUOTAS, optional=True)
        self._tree: Tree | None = None
        self._lock = threading.Lock()
        self.changed = Signal()
        self.cache.on_change(self._changed)

    @property
    def tree(self) -> Tree:
        with self._lock:
            self._tree = self._tree or Tree(self.cache.list())
            return self._tree

    def _changed(self, old: ElasticQuota | None, new: ElasticQuota | None) -> None:
        before, after = (each and (each.metadata.uid, each.metadata.generation) for each in (old, new))
        if before != after:
            with self._lock:
                self._tree = None
            self.changed.emit()
