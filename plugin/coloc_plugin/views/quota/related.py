"""The objects that pods and nodes refer to, each kind listed when it is first asked for."""

from collections.abc import Callable, Iterable
from typing import Any

from coloc.api import Forbidden, NotFound
from coloc.kube.kinds import PODS, Kind
from coloc.kube.objects import Key, Object, Pod
from coloc.quota.related import Related, T
from coloc_plugin.session import Session


class ListedRelated(Related):
    """Finds the objects in lists of all namespaces, or of the one that is asked for if RBAC forbids that."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._lists: dict[tuple[Kind[Object], str], dict[Key, Any] | None] = {}
        self._indexes: dict[tuple[object, str], dict[str, list[Any]]] = {}

    def know(self, pods: Iterable[Pod]) -> None:
        """All pods, if they have been listed anyway."""
        self._lists[PODS, ""] = {pod.key: pod for pod in pods if pod.spec.resource_claims}

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self._visible(kind, namespace).get((namespace, name))

    def having(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        if (index, namespace) not in self._indexes:
            found = self._indexes[index, namespace] = {}
            for each in self._visible(kind, namespace).values():
                for key in index(each) if each.namespace == namespace else ():
                    found.setdefault(key, []).append(each)
        return self._indexes[index, namespace].get(value, [])

    def _visible(self, kind: Kind[T], namespace: str) -> dict[Key, T]:
        too_many = kind is PODS and (kind, "") not in self._lists
        for where in (namespace,) if too_many else ("", namespace):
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
