"""The objects that pods and nodes refer to, each kind listed when it is first asked for."""

from typing import Any

from coloc.api import Forbidden, NotFound
from coloc.kube.kinds import Kind
from coloc.kube.objects import Key, Object
from coloc.quota.related import Related, T
from coloc_plugin.session import Session


class ListedRelated(Related):
    """Finds the objects in lists of all namespaces, or of the one that is asked for if RBAC forbids that."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lists: dict[tuple[Kind[Object], str], dict[Key, Any] | None] = {}

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self._visible(kind, namespace).get((namespace, name))

    def _visible(self, kind: Kind[T], namespace: str) -> dict[Key, T]:
        for where in ("", namespace):
            if (kind, where) not in self._lists:
                self._lists[kind, where] = self._list(kind, where)
            if (found := self._lists[kind, where]) is not None:
                return found
        self._session.lacks(f"the permission to list {kind.plural}" + (f" in {namespace}" if namespace else ""))
        return {}

    def _list(self, kind: Kind[T], namespace: str) -> dict[Key, T] | None:
        try:
            return {each.key: each for each in self._session.api.list(kind, namespace)}
        except NotFound:
            return {}
        except Forbidden:
            return None
