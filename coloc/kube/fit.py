"""Whether a pod can run on a node, as the scheduler would answer, and why not. Nothing is evicted for it elsewhere.

`scheduling` has the rules that depend on the node alone. This adds those that depend on other pods.
"""

import hashlib
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import msgspec

from coloc.kube import pods, quantity, scheduling
from coloc.kube.objects import NONE, HostPort, Json, Key, Node, Object, Pod
from coloc.kube.quantity import Amounts, amounts
from coloc.kube.scheduling import NamespaceLabels, NodeSelectorTerms, PodTerm, hard_spread, required
from coloc.kube.selectors import Selector

# The few pods that keep others off a node: by their anti-affinity, or by a host port.


_ANY_NAMESPACE = ""
_ALL_ADDRESSES = ("", "0.0.0.0")


class _Repelling(NamedTuple):
    """One anti-affinity term, and the node of each pod that has it."""

    term: PodTerm
    nodes: dict[Key, str]


class Exclusions:
    """An index of those pods. Replicas share an entry, so a question costs nothing per pod that does not answer it."""

    def __init__(self, pods: Iterable[Pod] = ()) -> None:
        self._lock = threading.Lock()
        self._terms: dict[str, dict[bytes, _Repelling]] = {}  # By the namespace that they are aimed at.
        self._ports: dict[HostPort, dict[Key, str]] = {}
        for pod in pods:
            self.pod_changed(None, pod)

    def pod_changed(self, old: Pod | None, new: Pod | None) -> None:
        old, new = (pod if pod and pod.spec.node_name and not pod.finished else None for pod in (old, new))
        if old and new and old.spec == new.spec:
            return
        with self._lock:
            if old:
                self._remove(old)
            if new:
                self._add(new)

    def repelling(
        self, namespace: str, labels: Mapping[str, str], labels_of: NamespaceLabels
    ) -> list[tuple[Key, str, str]]:
        """Each pod whose anti-affinity selects such a pod, with its node and the topology key."""
        with self._lock:
            return [
                (key, node, term.topology_key)
                for aim in (namespace, _ANY_NAMESPACE)
                for term, nodes in self._terms.get(aim, {}).values()
                if term.selects(labels) and term.covers(namespace, labels_of)
                for key, node in nodes.items()
            ]

    def holding(self, wanted: HostPort) -> list[tuple[Key, str]]:
        """Each pod that has a host port which clashes with this one, with its node."""
        with self._lock:
            return [each for port, nodes in self._ports.items() if _clash(port, wanted) for each in nodes.items()]

    def _add(self, pod: Pod) -> None:
        for (aim, digest), term in _aimed_terms(pod).items():
            entry = self._terms.setdefault(aim, {}).setdefault(digest, _Repelling(term, {}))
            entry.nodes[pod.key] = pod.spec.node_name
        for port in host_ports(pod):
            self._ports.setdefault(port, {})[pod.key] = pod.spec.node_name

    def _remove(self, pod: Pod) -> None:
        for aim, digest in _aimed_terms(pod):
            terms = self._terms[aim]
            del terms[digest].nodes[pod.key]
            if not terms[digest].nodes:
                del terms[digest]
            if not terms:
                del self._terms[aim]
        for port in host_ports(pod):
            del self._ports[port][pod.key]
            if not self._ports[port]:
                del self._ports[port]


def host_ports(pod: Pod) -> set[HostPort]:
    """Those that it holds for as long as it runs. An init container that is no sidecar holds none."""
    return {port for ports in _lasting_ports(pod) for port in ports if port.host_port}


def _lasting_ports(pod: Pod) -> Iterator[tuple[HostPort, ...]]:
    yield from (each.ports for each in pod.spec.containers if each.ports)
    yield from (each.ports for each in pod.spec.init_containers if each.ports and each.restarts_always)


def _aimed_terms(pod: Pod) -> dict[tuple[str, bytes], PodTerm]:
    if not pod.spec.affinity:
        return {}
    terms = scheduling.parse(scheduling.required({"affinity": pod.spec.affinity}, "podAntiAffinity"), pod.namespace)
    by_digest = {hashlib.sha256(msgspec.json.encode(term, order="sorted")).digest(): term for term in terms}
    return {
        (aim, digest): term
        for digest, term in by_digest.items()
        for aim in (term.namespaces if term.namespace_selector is None else (_ANY_NAMESPACE,))
    }


def _clash(one: HostPort, other: HostPort) -> bool:
    same_address = one.host_ip == other.host_ip or one.host_ip in _ALL_ADDRESSES or other.host_ip in _ALL_ADDRESSES
    return same_address and (one.host_port, one.protocol) == (other.host_port, other.protocol)


Domain = tuple[str, str]  # A topology key and its value.


@dataclass(frozen=True)
class Cluster:
    """The nodes, namespaces and pods that a pod's placement depends on. A pod on any other node does not count."""

    nodes: Sequence[Node]
    namespaces: Callable[[], Iterable[Object]]
    pods_in: Callable[[str], Iterable[Pod]]
    pods_on: Callable[[str], Iterable[Pod]] = lambda _node: ()
    exclusions: Exclusions = field(default_factory=Exclusions)
    gone: frozenset[Key] = frozenset()
    moved: Mapping[Key, str] = field(default_factory=dict)  # The node on which a pod counts, in place of its own.

    @classmethod
    def of(cls, nodes: Sequence[Node], namespaces: Callable[[], Iterable[Object]], listed: Sequence[Pod]) -> "Cluster":
        by_namespace: defaultdict[str, list[Pod]] = defaultdict(list)
        by_node: defaultdict[str, list[Pod]] = defaultdict(list)
        for pod in listed:
            by_namespace[pod.namespace].append(pod)
            by_node[pod.spec.node_name].append(pod)
        return cls(nodes, namespaces, by_namespace.__getitem__, by_node.__getitem__, Exclusions(listed))

    def without(self, gone: Iterable[Key]) -> "Cluster":
        """As it will be once these pods have gone."""
        return replace(self, gone=self.gone.union(gone))

    @cached_property
    def by_name(self) -> Mapping[str, Node]:
        return {node.name: node for node in self.nodes}

    @cached_property
    def namespace_labels(self) -> Mapping[str, Mapping[str, str]]:
        return {each.name: each.labels for each in self.namespaces()}

    def labels_of(self, namespace: str) -> Mapping[str, str]:
        return self.namespace_labels.get(namespace, NONE)

    def selected(self, term: PodTerm) -> Iterator[tuple[Pod, Node]]:
        if term.label_selector is None:
            return
        known = () if term.namespace_selector is None else self.namespace_labels
        for namespace in {*term.namespaces, *(name for name in known if term.covers(name, self.labels_of))}:
            for pod in self.pods_in(namespace):
                node = self.by_name.get(self.moved.get(pod.key, pod.spec.node_name))
                if node and not pod.finished and pod.key not in self.gone and term.selects(pod.labels):
                    yield pod, node


@dataclass(frozen=True, slots=True)
class Placement:
    """A pod's hard constraints on where it runs."""

    pod: Json
    volumes: Sequence[NodeSelectorTerms] = ()  # The node affinity of each.

    def within(self, cluster: Cluster) -> "Fit":
        return Fit(self, cluster)

    def nodes(self, cluster: Cluster) -> list[str]:
        """Those where it could run if there were room."""
        fit = self.within(cluster)
        return [node.name for node in cluster.nodes if not fit.obstacle(node)]


class Fit:
    """One pod against one cluster. The other pods are looked through once, and each node is then quick to judge.

    A reason follows a node's name in a sentence. It names no pod of another namespace, since tenants read it.
    """

    def __init__(self, placement: Placement, cluster: Cluster) -> None:
        self._cluster, self._spec, self._volumes = cluster, placement.pod["spec"], placement.volumes
        self._pod = msgspec.convert(
            {"metadata": placement.pod["metadata"], "spec": scheduling.with_host_ports(self._spec)}, Pod
        )
        self._affinity = self._terms(required(self._spec, "podAffinity"))
        self._near = self._domains_with_peers()
        self._crowded = self._domains_over_skew()
        self._apart: dict[Domain, dict[Key, str]] = {}
        for key, node, topology, why in self._anti_affinities():
            if topology in node.labels:
                self._apart.setdefault((topology, node.labels[topology]), {})[key] = why
        self._topologies = sorted({topology for topology, _ in self._apart})
        self._ports: dict[str, dict[Key, str]] = {}  # By node.
        for port in host_ports(self._pod):
            for key, name in cluster.exclusions.holding(port):
                if key not in cluster.gone:
                    holders = self._ports.setdefault(cluster.moved.get(key, name), {})
                    holders[key] = f"has host port {port.host_port} taken by"

    def obstacle(self, node: Node) -> str:
        """What rules the node out, however much room it has."""
        if why := self.mismatch(node):
            return why
        for (namespace, name), why in sorted(self.in_the_way(node).items()):
            return f"{why} {f'pod/{name}' if namespace == self._pod.namespace else 'a pod in another namespace'}"
        return ""

    def mismatch(self, node: Node) -> str:
        """What rules the node out, but for room and the pods that are `in_the_way`."""
        if why := scheduling.obstacle(node, self._spec, self._volumes):
            return why
        for term in self._affinity:
            domain = node.labels.get(term.topology_key)
            if domain is None or not (self._near is None or (term.topology_key, domain) in self._near):
                return "has no pod nearby that the pod's affinity asks for"
        for topology, domains in self._crowded.items():
            if node.labels[topology] in domains:
                return f"would break the pod's spread over {topology}"
        return ""

    def in_the_way(self, node: Node) -> dict[Key, str]:
        """The pods that would all have to go, each with the start of a reason."""
        found = dict(self._ports.get(node.name, {}))
        for topology in self._topologies:
            if topology in node.labels:
                found |= self._apart.get((topology, node.labels[topology]), {})
        return found

    def shortage(self, node: Node) -> str:
        """What the node has too little of."""
        staying = [pod for pod in self._cluster.pods_on(node.name) if pod.key not in self._cluster.gone]
        lacking = quantity.excess(self._need, free_room(node, staying))
        return f"has no room for its {' and '.join(sorted(lacking))}" if lacking else ""

    @property
    def barred(self) -> set[Domain]:
        """Where anti-affinity, its own or others', or its spread keeps it out. That holds for a new node there too."""
        return {*self._apart, *((topology, each) for topology, domains in self._crowded.items() for each in domains)}

    @cached_property
    def _need(self) -> Amounts:
        return need_of(self._pod)

    def _terms(self, rules: list[Json]) -> list[PodTerm]:
        return scheduling.parse(rules, self._pod.namespace, self._pod.labels)

    def _domains_with_peers(self) -> set[Domain] | None:
        """None if any will do: the first of some pods that want to be together has to start somewhere."""

        def meets(pod: Pod, terms: list[PodTerm]) -> bool:  # One pod has to meet all terms.
            return all(
                term.selects(pod.labels) and term.covers(pod.namespace, self._cluster.labels_of) for term in terms
            )

        if not self._affinity:
            return None
        nodes = [node for pod, node in self._cluster.selected(self._affinity[0]) if meets(pod, self._affinity[1:])]
        keys = [term.topology_key for term in self._affinity]
        domains = {(key, node.labels[key]) for node in nodes for key in keys if key in node.labels}
        return None if not domains and meets(self._pod, self._affinity) else domains

    def _domains_over_skew(self) -> dict[str, set[str]]:
        terms, crowded = self._terms(hard_spread(self._spec)), {}
        for term in terms:
            if term.label_selector in (None, Selector()):  # Here an empty selector counts no pod.
                continue
            domains = {
                node.name: node.labels[term.topology_key]
                for node in self._cluster.nodes
                if all(each.topology_key in node.labels for each in terms)
                and (term.node_affinity_policy != "Honor" or scheduling.is_selected(node, self._spec))
                and (term.node_taints_policy != "Honor" or not scheduling.untolerated(node.spec.taints, self._spec))
            }
            peers = Counter(dict.fromkeys(domains.values(), 0))
            selected = self._cluster.selected(term)
            peers.update(domains[node.name] for pod, node in selected if node.name in domains and not pod.terminating)
            least = min(peers.values()) if len(peers) >= term.min_domains else 0
            most = least + term.max_skew - term.selects(self._pod.labels)
            crowded[term.topology_key] = {domain for domain, count in peers.items() if count > most}
        return crowded

    def _anti_affinities(self) -> Iterator[tuple[Key, Node, str, str]]:
        cluster, pod = self._cluster, self._pod
        for term in self._terms(required(self._spec, "podAntiAffinity")):
            for other, its_node in cluster.selected(term):
                yield other.key, its_node, term.topology_key, "is ruled out by the pod's anti-affinity to"
        for key, name, topology in cluster.exclusions.repelling(pod.namespace, pod.labels, cluster.labels_of):
            if key not in cluster.gone and (node := cluster.by_name.get(cluster.moved.get(key, name))):
                yield key, node, topology, "is ruled out by the anti-affinity of"


def need_of(pod: Pod) -> Amounts:
    """With the batch resources first, since they are what a node is most often short of."""
    needed = {name: value for name, value in pods.requests(pod).items() if value}
    return dict(sorted(needed.items())) | {"pods": 1}


def free_room(node: Node, on_node: Iterable[Pod]) -> Amounts:
    """Below zero where the node has shrunk beneath its pods."""
    free, holding = amounts(node.status.allocatable), [pod for pod in on_node if not pod.finished]
    quantity.add(free, pods.total_requests(holding) | {"pods": len(holding)}, -1)
    return free


def self_anti_affinity(pod: Pod) -> str:
    """The selector by which it shuns pods like itself, as text. Empty if it does not."""
    rules = required({"affinity": pod.spec.affinity}, "podAntiAffinity") if pod.spec.affinity else []
    terms = scheduling.parse(rules, pod.namespace)
    return next((repr(term.label_selector) for term in terms if term.selects(pod.labels)), "")
