"""Reads the cluster once for `report`. What RBAC forbids is left out, and named in the session."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

import msgspec

from coloc.admission.classify import SERVICES
from coloc.admission.policy import NamespacePolicy
from coloc.api import decode
from coloc.estimate.workloads import Inventory, origin_of
from coloc.kube.jobs import CRON_JOBS, JOBS, FullJob
from coloc.kube.kinds import LIMIT_RANGES, NAMESPACES, PODS, PRIORITY_CLASSES, RESOURCE_QUOTAS, Kind
from coloc.kube.objects import Key, Metadata, Node, Object, Pod
from coloc_plugin.cluster import from_cache_if_many, with_progress
from coloc_plugin.session import Session
from coloc_plugin.views import capacity
from coloc_plugin.views.capacity import NodeOffer

T = TypeVar("T")
Namespaced = TypeVar("Namespaced", bound=Object)


def read(session: Session, nodes: Sequence[Node], included: Collection[str]) -> tuple[Inventory, list[NodeOffer]]:
    visible, usage = capacity.with_usage(session, nodes, lambda: _pods(session, len(nodes), included))
    seen = visible or _VisiblePods(session.namespace)
    on_node = defaultdict(list)
    for pod in seen.pods:
        on_node[pod.spec.node_name].append(pod)
    node_offers = capacity.node_offers(session, nodes, (None if seen.namespace else on_node, usage))
    found = Inventory(
        now=session.clock.now(),
        config=session.config,
        nodes=[(each.node, each.offers) for each in node_offers],
        pods=seen.pods,
        ended=seen.ended,
        included=included,
        has_pods=visible is not None,
        has_all_pods=not seen.namespace,
        manifests=seen.manifests,
        usage=usage,
        jobs=_list(session, JOBS.into(FullJob), seen.namespace) or (),
        cron_jobs=_list(session, CRON_JOBS, seen.namespace) or (),
        services=_list(session, SERVICES, seen.namespace),
        policies=_policies(session, seen.namespace),
    )
    return found, node_offers


@dataclass
class _VisiblePods:
    """The pods of one namespace, or of all."""

    namespace: str
    pods: list[Pod] = field(default_factory=list)
    ended: list[Pod] = field(default_factory=list)
    manifests: dict[Key, bytes] = field(default_factory=dict)


def _pods(session: Session, nodes: int, included: Collection[str]) -> _VisiblePods | None:
    def read(namespace: str, cached: bool) -> _VisiblePods:
        found = _VisiblePods(namespace)
        for raw in with_progress(session.api.stream(PODS.into(msgspec.Raw), namespace, cached=cached)):
            for pod in decode.readable([raw], Pod):
                origin = origin_of(pod)
                if pod.finished and not origin.launcher:
                    continue
                (found.ended if pod.finished else found.pods).append(pod)
                if origin.runs_to_an_end or origin.among(included):
                    found.manifests[pod.key] = bytes(raw)
        return found

    return session.cluster.visible_pods(lambda namespace: from_cache_if_many(nodes, partial(read, namespace)))[0]


def _list(session: Session, kind: Kind[T], namespace: str = "") -> list[T] | None:
    return session.cluster.try_list(kind, namespace, permission=f"list {kind.plural}")


def _policies(session: Session, only: str) -> dict[str, NamespacePolicy]:
    if only:
        own = session.cluster.try_find(NAMESPACES, only)
        namespaces = {only: own} if own else {}
    else:
        namespaces = {each.name: each for each in _list(session, NAMESPACES) or ()}
    ranges = _by_namespace(_list(session, LIMIT_RANGES, only))
    quotas = _by_namespace(_list(session, RESOURCE_QUOTAS, only))
    classes = _list(session, PRIORITY_CLASSES) or ()
    return {
        name: NamespacePolicy(namespaces.get(name) or Object(Metadata(name=name)), ranges[name], quotas[name], classes)
        for name in {*namespaces, *ranges, *quotas}
    }


def _by_namespace(objects: Sequence[Namespaced] | None) -> dict[str, list[Namespaced]]:
    found = defaultdict(list)
    for each in objects or ():
        found[each.namespace].append(each)
    return found
