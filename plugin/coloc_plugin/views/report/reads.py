"""Reads the cluster once for `report`. What RBAC forbids is left out, and named in the session."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import msgspec

from coloc.admission.policy import NamespacePolicy
from coloc.admission.serving import SERVICES
from coloc.api import replies
from coloc.estimate.inventory import CRON_JOBS, JOBS, Inventory
from coloc.estimate.origins import origin, runs_to_an_end
from coloc.kube.kinds import LIMIT_RANGES, NAMESPACES, PODS, PRIORITY_CLASSES, RESOURCE_QUOTAS, Kind
from coloc.kube.objects import Key, Metadata, Node, Object, Pod
from coloc_plugin.session import Session
from coloc_plugin.views.capacity import reads
from coloc_plugin.views.capacity.reads import NodeOffer

T = TypeVar("T")
Namespaced = TypeVar("Namespaced", bound=Object)


@dataclass
class _VisiblePods:
    """The unfinished pods of one namespace, or of all."""

    namespace: str
    pods: list[Pod] = field(default_factory=list)
    manifests: dict[Key, bytes] = field(default_factory=dict)


def inventory(session: Session, nodes: Sequence[Node]) -> tuple[Inventory, list[NodeOffer]]:
    visible, usage = reads.with_usage(session, nodes, _pods)
    seen = visible or _VisiblePods(session.namespace)
    on_node = defaultdict(list)
    for pod in seen.pods:
        on_node[pod.spec.node_name].append(pod)
    node_offers = reads.node_offers(session, nodes, (None if seen.namespace else on_node, usage))
    found = Inventory(
        now=session.clock.now(),
        config=session.config,
        nodes=[(each.node, each.offers) for each in node_offers],
        pods=seen.pods,
        has_pods=visible is not None,
        has_all_pods=not seen.namespace,
        manifests=seen.manifests,
        usage=usage,
        jobs=_list(session, JOBS, seen.namespace) or (),
        cron_jobs=_list(session, CRON_JOBS, seen.namespace) or (),
        services=_list(session, SERVICES, seen.namespace),
        policies=_policies(session, seen.namespace),
    )
    return found, node_offers


def _pods(session: Session, _: Sequence[Node]) -> _VisiblePods | None:
    def read(namespace: str) -> _VisiblePods:
        found = _VisiblePods(namespace)
        for raw in reads.with_progress(session.api.pages(PODS.into(msgspec.Raw), namespace)):
            for pod in replies.readable([raw], Pod):
                if not pod.finished:
                    found.pods.append(pod)
                    if runs_to_an_end(origin(pod)):
                        found.manifests[pod.key] = bytes(raw)
        return found

    found, namespace = session.list_visible(read)
    if namespace != session.scope:
        session.lacks("the permission to list pods in all namespaces")
    elif found is None:
        session.lacks(f"the permission to list pods in {namespace}")
    return found


def _list(session: Session, kind: Kind[T], namespace: str) -> list[T] | None:
    return session.attempt(f"list {kind.plural}", lambda: session.api.list(kind, namespace))


def _policies(session: Session, only: str) -> dict[str, NamespacePolicy]:
    if only:
        own = session.attempt("get namespaces", lambda: session.api.find(NAMESPACES, only))
        namespaces = {only: own} if own else {}
    else:
        namespaces = {each.name: each for each in _list(session, NAMESPACES, "") or ()}
    ranges = _by_namespace(_list(session, LIMIT_RANGES, only))
    quotas = _by_namespace(_list(session, RESOURCE_QUOTAS, only))
    classes = _list(session, PRIORITY_CLASSES, "") or ()
    return {
        name: NamespacePolicy(namespaces.get(name) or Object(Metadata(name=name)), ranges[name], quotas[name], classes)
        for name in {*namespaces, *ranges, *quotas}
    }


def _by_namespace(objects: Sequence[Namespaced] | None) -> dict[str, list[Namespaced]]:
    found = defaultdict(list)
    for each in objects or ():
        found[each.namespace].append(each)
    return found
