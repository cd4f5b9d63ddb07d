"""The tree of quotas, on every replica. It is built again only when a spec has changed."""

import threading
from collections.abc import Callable

from coloc.quota.elasticquota import ELASTIC_QUOTAS, ElasticQuota
from coloc.quota.tree import Tree
from coloc_controller.runtime.manager import Manager


class TreeCache:
    def __init__(self, manager: Manager) -> None:
        self.cache = manager.cache(ELASTIC_QUOTAS, optional=True)
        self._tree: Tree | None = None
        self._lock = threading.Lock()
        self._handlers: list[Callable[[], None]] = []
        self.cache.on_change(self._changed)

    @property
    def tree(self) -> Tree:
        with self._lock:
            self._tree = self._tree or Tree(self.cache.list())
            return self._tree

    def on_new_spec(self, handler: Callable[[], None]) -> None:
        self._handlers.append(handler)

    def _changed(self, old: ElasticQuota | None, new: ElasticQuota | None) -> None:
        if len({each and (each.metadata.uid, each.metadata.generation) for each in (old, new)}) > 1:
            with self._lock:
                self._tree = None
            for handler in self._handlers:
                handler()
