"""One command's view of the cluster: nothing is read until it is asked for, and nothing is read twice.

A read that RBAC forbids costs only its own part of the output. The `try_` methods and the named reads then return None,
and note the permission for the command to name. Decide on that None, and never on what else is missing.

What is remembered grows old. A command that polls calls `forget` before each look, or starts over with
`Session.afresh`. A read that guards a write goes straight to `Session.api`.
"""

import builtins
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import replace

from coloc.api import Api, ApiError, Forbidden, NotFound, Unreachable
from coloc.api.decode import Listing
from coloc.kube.kinds import NAMESPACES, NODES, PODS, Kind
from coloc.kube.objects import Key, Node, Object, Pod
from coloc.usage.metrics_api import MetricsApi
from coloc.usage.samples import Sample
from coloc_plugin.output import progress_line

T = TypeVar("T")

UNNAMED = ""  # As a `permission`: the caller has another way, or says itself what is missing.
FEW = 10  # Up to so many nodes or namespaces, a call for each is cheaper than one for all.
MANY_NODES = 50  # From here, listing the pods takes a while.


class Cluster:
    def __init__(self, api: Api, scope: str, lacks: Callable[[str], None]) -> None:
        self._api = api
        self._scope = scope
        self._lacks = lacks
        self._answers: dict[Hashable, Any] = {}

    def forget(self) -> None:
        self._answers.clear()

    def list(
        self, kind: Kind[T], namespace: str = "", *, labels: str = "", fields: str = "", cached: bool = False
    ) -> builtins.list[T]:
        """For what the command cannot do without: it raises as `Api.list` does."""
        read = partial(self._api.list, kind, namespace, labels=labels, fields=fields, cached=cached)
        return list(self._once((kind, namespace, labels, fields, cached), read))

    def get(self, kind: Kind[T], name: str, namespace: str = "") -> T:
        return self._once((kind, namespace, name), partial(self._api.get, kind, name, namespace))

    def try_list(
        self,
        kind: Kind[T],
        namespace: str = "",
        *,
        labels: str = "",
        fields: str = "",
        cached: bool = False,
        permission: str | None = None,
    ) -> builtins.list[T] | None:
        """A kind that the cluster does not serve has no objects."""
        read = partial(self.list, kind, namespace, labels=labels, fields=fields, cached=cached)
        try:
            return self.attempt(_permission("list", kind, namespace) if permission is None else permission, read)
        except NotFound:
            return []

    def try_get(self, kind: Kind[T], name: str, namespace: str = "", *, permission: str | None = None) -> T | None:
        """Raises NotFound."""
        read = partial(self.get, kind, name, namespace)
        return self.attempt(_permission("get", kind, namespace) if permission is None else permission, read)

    def try_find(self, kind: Kind[T], name: str, namespace: str = "", *, permission: str | None = None) -> T | None:
        """None also if there is no such object."""
        try:
            return self.try_get(kind, name, namespace, permission=permission)
        except NotFound:
            return None

    def attempt(self, permission: str, read: Callable[[], T]) -> T | None:
        """For any other call, which it does not remember. `permission` is like "patch nodes/status"."""
        try:
            return read()
        except Forbidden:
            if permission != UNNAMED:
                self._lacks(f"the permission to {permission}")
            return None

    def visible(self, read: Callable[[str], T], only: str = "") -> tuple[T | None, str]:
        """Reads all namespaces, or else the user's own, or only that of `only` or -n.

        Returns the result, which is None if RBAC forbids even that, and the namespace, which is empty for all.
        """
        only = only or self._scope
        for namespace in [only] if only else ["", self._api.namespace]:
            with suppress(Forbidden):
                return read(namespace), namespace
        return None, namespace

    def visible_pods(self, read: Callable[[str], T]) -> tuple[T | None, str]:
        """As `visible`, and notes which pods it could not list."""
        found, namespace = self.visible(read)
        if namespace != self._scope:
            self._lacks("the permission to list pods in all namespaces")
        elif found is None:
            self._lacks(f"the permission to list pods in {namespace}")
        return found, namespace

    def nodes(self, labels: str = "", *, cached: bool = False) -> builtins.list[Node] | None:
        return self.try_list(NODES, labels=labels, cached=cached)

    def namespace(self, name: str) -> Object | None:
        return self.try_get(NAMESPACES, name, permission="get its namespace")

    def pods_on(self, node: str) -> builtins.list[Pod]:
        """Raises Forbidden."""
        return self.list(PODS, fields=f"spec.nodeName={node}")

    def unfinished_pods(self, nodes: Sequence[Node]) -> builtins.list[Pod]:
        """Of all namespaces, in a cluster of these nodes. Raises Forbidden."""
        return [pod for on_node in self._by_node([""], len(nodes)).values() for pod in on_node]

    def pods_by_node(self, nodes: Sequence[Node]) -> dict[str, builtins.list[Pod]] | None:
        """The unfinished pods of these nodes, and perhaps of others."""
        selectors = [f"spec.nodeName={node.name}" for node in nodes] if len(nodes) <= FEW else [""]
        return self.attempt("list pods in all namespaces", lambda: self._by_node(selectors, len(nodes)))

    def _by_node(self, selectors: Sequence[str], nodes: int) -> dict[str, builtins.list[Pod]]:
        """It shows its progress, and spares memory."""

        def collect(cached: bool) -> dict[str, builtins.list[Pod]]:
            found, last = defaultdict(list), Pod()
            for selector in selectors:
                for pod in with_progress(self._api.stream(PODS, fields=selector, cached=cached)):
                    if not pod.finished:
                        last = _sharing_containers(pod, last)
                        found[pod.spec.node_name].append(last)
            return found

        return self._once(("pods by node", *selectors), lambda: from_cache_if_many(nodes, collect))

    def usage(self) -> tuple[dict[str, Sample], dict[Key, Sample]] | None:
        """Of all nodes and all pods, by the metrics API."""
        with self._metrics_api() as source:
            read = partial(self._once, "usage", lambda: (source.nodes(), source.pods()))
            return self.attempt("list nodes and pods in metrics.k8s.io", read)
        return None

    def pod_usage(self, namespaces: Collection[str]) -> dict[Key, Sample]:
        """As much of it as can be had."""
        samples: dict[Key, Sample] = {}
        with self._metrics_api() as source:
            for namespace in sorted(namespaces):
                read = partial(self._once, ("usage", namespace), partial(source.pods, namespace))
                samples |= self.attempt("list pods in metrics.k8s.io", read) or {}
        return samples

    @contextmanager
    def _metrics_api(self) -> Iterator[MetricsApi]:
        """Ends the block if the API is absent or down."""
        try:
            yield MetricsApi(self._api)
        except NotFound:
            self._lacks("the metrics API (install metrics-server)")
        except ApiError as error:
            self._lacks(f"an answer from the metrics API ({error})")

    def _once(self, key: Hashable, read: Callable[[], T]) -> T:
        """A refusal is an answer too. Any other failure may pass."""
        if key not in self._answers:
            try:
                self._answers[key] = read()
            except (Forbidden, NotFound) as refusal:
                self._answers[key] = refusal
        answer: T = self._answers[key]
        if isinstance(answer, ApiError):
            raise answer
        return answer


def from_cache_if_many(nodes: int, read: Callable[[bool], T]) -> T:
    """`read` lists the pods of so many nodes, and is told whether to do that from the server's cache."""
    if nodes >= MANY_NODES:
        with suppress(Unreachable):  # The cache has no pages, and the server ends any call after a minute.
            return read(True)
    return read(False)


def with_progress(pods: Iterable[Listing[T]]) -> Iterator[T]:
    read = total = 0
    with progress_line() as show:
        for page in pods:
            yield from page.items
            read += len(page.items)
            total = read + page.remaining if page.remaining else total
            if total or not page.version:
                show(f"Reading pods: {read:,}" + (f" of {total:,}" if total else ""))


def _permission(verb: str, kind: Kind[Any], namespace: str) -> str:
    return f"{verb} {kind.plural}" + (f" in {namespace}" if namespace else "")


def _sharing_containers(pod: Pod, last: Pod) -> Pod:
    """Replicas are listed one after another, and their containers are half of their size."""
    spec = replace(pod.spec, containers=last.spec.containers)
    status = replace(pod.status, container_statuses=last.status.container_statuses)
    return Pod(pod.metadata, spec if spec == pod.spec else pod.spec, status if status == pod.status else pod.status)
