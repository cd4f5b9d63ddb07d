"""Where one pod can run now, as the scheduler would answer, and why not elsewhere. Nothing here picks a node.

`Fit` looks through the other pods once: for the domains that the pod's affinity draws it to, those that anti-affinity,
its own or theirs, keeps it out of, those that its spreads have filled, and the nodes where its host ports are taken.
Each node is then quick to judge, by those and by the pod's `Constraints`.
"""

import hashlib
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import msgspec
from msgspec import structs

from coloc.kube import quantity
from coloc.kube.nodeset import NodeIndex, free_room, once_freed, size_of
from coloc.kube.objects import NONE, Key, Node, Object, Pod, PodSelector, PodSpec, PodTerm
from coloc.kube.scheduling import Constraints, NodeSelectorTerms
from coloc.kube.selectors import Requirement
from coloc.names import LENDING

Domain = tuple[str, str]  # A topology key and its value.
NamespaceLabels = Callable[[str], Mapping[str, str]]

_ANY_NAMESPACE = ""
_ALL_ADDRESSES = ("", "0.0.0.0")
_LONGEST_TERMS = 2048  # Bytes of JSON, which is about a dozen terms.


class HostPort(NamedTuple):
    port: int
    protocol: str = "TCP"
    address: str = ""

    def clashes(self, other: "HostPort") -> bool:
        shared = self.address == other.address or self.address in _ALL_ADDRESSES or other.address in _ALL_ADDRESSES
        return shared and (self.port, self.protocol) == (other.port, other.protocol)


class Exclusions:
    """An index of the few pods that keep others off a node, by their anti-affinity or by a host port.

    Replicas share an entry, so a question costs nothing per pod that does not answer it.
    """

    def __init__(self, pods: Iterable[Pod] = ()) -> None:
        self._lock = threading.Lock()
        # By the namespace that a term is aimed at, and by its digest: the term, and the node of each pod that has it.
        self._terms: dict[str, dict[bytes, tuple[PodTerm, dict[Key, str]]]] = {}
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

    def repelling(self, pod: Pod, labels_of: NamespaceLabels) -> list[tuple[Key, str, str]]:
        """Each pod whose anti-affinity selects this one, with its node and the topology key."""
        with self._lock:
            return [
                (key, node, term.topology_key)
                for aim in (pod.namespace, _ANY_NAMESPACE)
                for term, nodes in self._terms.get(aim, {}).values()
                if _selects(term, pod, labels_of)
                for key, node in nodes.items()
            ]

    def holding(self, wanted: HostPort) -> list[tuple[Key, str]]:
        """Each pod that has a host port which clashes with this one, with its node."""
        with self._lock:
            return [each for port, nodes in self._ports.items() if port.clashes(wanted) for each in nodes.items()]

    def _add(self, pod: Pod) -> None:
        for (aim, digest), term in _aimed_terms(pod).items():
            _, nodes = self._terms.setdefault(aim, {}).setdefault(digest, (term, {}))
            nodes[pod.key] = pod.spec.node_name
        for port in host_ports(pod.spec):
            self._ports.setdefault(port, {})[pod.key] = pod.spec.node_name

    def _remove(self, pod: Pod) -> None:
        for aim, digest in _aimed_terms(pod):
            terms = self._terms[aim]
            _, nodes = terms[digest]
            del nodes[pod.key]
            if not nodes:
                del terms[digest]
            if not terms:
                del self._terms[aim]
        for port in host_ports(pod.spec):
            del self._ports[port][pod.key]
            if not self._ports[port]:
                del self._ports[port]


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
    _index: NodeIndex = field(default_factory=NodeIndex)  # Shared with its copies, and filled on first use.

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

    def reopened(self) -> "Cluster":
        """With those nodes open that are closed only because batch pods fill them."""

        def opened(node: Node) -> Node:
            metadata = structs.replace(node.metadata, labels={**node.labels, LENDING: "true"})
            return structs.replace(node, metadata=metadata)

        return replace(self, nodes=[opened(n) if once_freed(n) else n for n in self.nodes], _index=NodeIndex())

    @property
    def index(self) -> NodeIndex:
        for node in () if self._index.nodes else self.nodes:
            self._index.put(node.name, node)
        return self._index

    @cached_property
    def by_name(self) -> Mapping[str, Node]:
        return {node.name: node for node in self.nodes}

    @cached_property
    def namespace_labels(self) -> Mapping[str, Mapping[str, str]]:
        return {each.name: each.labels for each in self.namespaces()}

    def labels_of(self, namespace: str) -> Mapping[str, str]:
        return self.namespace_labels.get(namespace, NONE)

    def node_of(self, pod: Key, bound_to: str) -> Node | None:
        return None if pod in self.gone else self.by_name.get(self.moved.get(pod, bound_to))

    def selected(self, term: PodTerm) -> Iterator[tuple[Pod, Node]]:
        if term.label_selector is None:
            return
        namespaces = set(term.namespaces)
        if term.namespace_selector is not None:
            namespaces |= {name for name, own in self.namespace_labels.items() if term.namespace_selector.matches(own)}
        for namespace in namespaces:
            for pod in self.pods_in(namespace):
                node = self.node_of(pod.key, pod.spec.node_name)
                if node and not pod.finished and term.label_selector.matches(pod.labels):
                    yield pod, node


@dataclass(frozen=True, slots=True)
class Placement:
    """A pod that is to be placed, with the node affinity of each of its volumes."""

    pod: Pod
    volumes: Sequence[NodeSelectorTerms] = ()

    @property
    def constraints(self) -> Constraints:
        """As they stand now, so a batch pod cannot use a closed node."""
        topologies = tuple(each.topology_key for each in self.pod.spec.hard_spreads)
        return structs.replace(Constraints.of(self.pod.spec, self.volumes), topologies=topologies)

    def within(self, cluster: Cluster) -> "Fit":
        return Fit(self, cluster)


class Fit:
    """One pod against one cluster.

    A reason follows a node's name in a sentence. It names no pod of another namespace, since tenants read it.
    """

    def __init__(self, placement: Placement, cluster: Cluster) -> None:
        self._cluster, self._pod, self._constraints = cluster, placement.pod, placement.constraints
        self._affinity = self._resolved(self._pod.spec.affinity_terms)
        self._near = self._domains_with_peers()
        self._crowded = self._domains_over_skew()
        self._apart: dict[Domain, dict[Key, str]] = {}
        for key, node, topology, why in self._anti_affinities():
            if topology in node.labels:
                self._apart.setdefault((topology, node.labels[topology]), {})[key] = why
        self._topologies = sorted({topology for topology, _ in self._apart})
        self._ports: dict[str, dict[Key, str]] = {}  # By node.
        for port in host_ports(self._pod.spec):
            for key, name in cluster.exclusions.holding(port):
                if node_with_port := cluster.node_of(key, name):
                    self._ports.setdefault(node_with_port.name, {})[key] = f"has host port {port.port} taken by"

    def obstacle(self, node: Node) -> str:
        """What rules the node out, however much room it has."""
        if why := self.mismatch(node):
            return why
        if not (in_the_way := self.in_the_way(node)):
            return ""
        (namespace, name), why = min(in_the_way.items())
        return f"{why} pod/{name}" if namespace == self._pod.namespace else f"{why} a pod in another namespace"

    def mismatch(self, node: Node) -> str:
        """What rules the node out, but for room and the pods that are `in_the_way`."""
        return str(self._constraints.obstacle(node) or self._peers_mismatch(node))

    def matching_nodes(self) -> list[Node]:
        """Those with no `mismatch`."""
        index = self._cluster.index
        suitable = (index.nodes[name] for name in index.names(index.suitable(self._constraints)))
        return [node for node in suitable if not self._peers_mismatch(node)]

    def _peers_mismatch(self, node: Node) -> str:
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
        lacking = quantity.excess(size_of(self._pod), free_room(node, staying))
        return f"has no room for its {' and '.join(sorted(lacking))}" if lacking else ""

    def takes(self, node: Node) -> bool:
        """Whether the pod could start there now."""
        return not (self.obstacle(node) or self.shortage(node))

    @property
    def barred(self) -> set[Domain]:
        """Where anti-affinity, its own or others', or its spread keeps it out. That holds for a new node there too."""
        return {*self._apart, *((topology, each) for topology, domains in self._crowded.items() for each in domains)}

    def _resolved(self, terms: Iterable[PodTerm]) -> list[PodTerm]:
        return [_resolved(term, self._pod.namespace, self._pod.labels) for term in terms]

    def _domains_with_peers(self) -> set[Domain] | None:
        """None if any will do: the first of some pods that want to be together has to start somewhere."""

        def meets_all(pod: Pod) -> bool:
            return all(_selects(term, pod, self._cluster.labels_of) for term in self._affinity)

        if not self._affinity:
            return None
        nodes = [node for pod, node in self._cluster.selected(self._affinity[0]) if meets_all(pod)]
        keys = [term.topology_key for term in self._affinity]
        domains = {(key, node.labels[key]) for node in nodes for key in keys if key in node.labels}
        return None if not domains and meets_all(self._pod) else domains

    def _domains_over_skew(self) -> dict[str, set[str]]:
        constraints, crowded = self._constraints, {}
        for term in self._resolved(self._pod.spec.hard_spreads):
            if term.label_selector is None or term.label_selector == PodSelector():  # An empty one counts no pod.
                continue
            index = self._cluster.index
            counted = index.spread(constraints)
            if term.node_affinity_policy == "Honor":
                counted &= index.selected(constraints)
            if term.node_taints_policy == "Honor":
                counted &= index.tolerated(constraints)
            domains = {name: index.nodes[name].labels[term.topology_key] for name in index.names(counted)}
            peers = Counter(dict.fromkeys(domains.values(), 0))
            selected = self._cluster.selected(term)
            peers.update(domains[node.name] for pod, node in selected if node.name in domains and not pod.terminating)
            least = min(peers.values()) if len(peers) >= term.min_domains else 0
            most = least + term.max_skew - term.label_selector.matches(self._pod.labels)
            crowded[term.topology_key] = {domain for domain, count in peers.items() if count > most}
        return crowded

    def _anti_affinities(self) -> Iterator[tuple[Key, Node, str, str]]:
        cluster = self._cluster
        for term in self._resolved(self._pod.spec.anti_affinity_terms):
            for other, its_node in cluster.selected(term):
                yield other.key, its_node, term.topology_key, "is ruled out by the pod's anti-affinity to"
        for key, name, topology in cluster.exclusions.repelling(self._pod, cluster.labels_of):
            if node := cluster.node_of(key, name):
                yield key, node, topology, "is ruled out by the anti-affinity of"


def depends_on_nodes_alone(spec: PodSpec) -> bool:
    """False if devices or other pods decide where it can run. A `NodeSet` knows neither."""
    return not (host_ports(spec) or spec.affinity_terms or spec.anti_affinity_terms or spec.resource_claims)


def are_too_costly(specs: Iterable[PodSpec]) -> bool:
    """Whether they have too many rules about other pods for a `Fit`, in which each costs a pass over those."""
    terms = (term for spec in specs for term in (*spec.affinity_terms, *spec.anti_affinity_terms, *spec.hard_spreads))
    return sum(map(len, set(map(msgspec.json.encode, terms)))) > _LONGEST_TERMS


def host_ports(spec: PodSpec) -> set[HostPort]:
    """Those that it holds for as long as it runs. An init container that is no sidecar holds none."""
    found = set()
    for container in (*spec.containers, *[each for each in spec.init_containers if each.restarts_always]):
        for port in container.ports or ():
            # On the host's network every port is a host port. The API server fills that in, but not for a template.
            if number := port.host_port or (spec.host_network and port.container_port):
                found.add(HostPort(number, port.protocol, port.host_ip))
    return found


def self_anti_affinity(pod: Pod) -> str:
    """The selector by which it shuns pods like itself, as text. Empty if it does not."""
    selectors = (term.label_selector for term in pod.spec.anti_affinity_terms)
    return next((repr(each) for each in selectors if each is not None and each.matches(pod.labels)), "")


def _resolved(term: PodTerm, namespace: str, labels: Mapping[str, str] = NONE) -> PodTerm:
    """As it reads for a pod in this namespace. Give `labels` unless the API server has merged `matchLabelKeys`."""
    if not term.namespaces and term.namespace_selector is None:
        term = structs.replace(term, namespaces=(namespace,))
    added = [Requirement(key, "In", (labels[key],)) for key in term.match_label_keys if key in labels]
    added += [Requirement(key, "NotIn", (labels[key],)) for key in term.mismatch_label_keys if key in labels]
    if not added or (selector := term.label_selector) is None:
        return term
    selector = structs.replace(selector, match_expressions=(*selector.match_expressions, *added))
    return structs.replace(term, label_selector=selector)


def _selects(term: PodTerm, pod: Pod, labels_of: NamespaceLabels) -> bool:
    if term.label_selector is None or not term.label_selector.matches(pod.labels):
        return False
    selector = term.namespace_selector
    return pod.namespace in term.namespaces or (selector is not None and selector.matches(labels_of(pod.namespace)))


def _aimed_terms(pod: Pod) -> dict[tuple[str, bytes], PodTerm]:
    found = {}
    for stated in pod.spec.anti_affinity_terms:
        term = _resolved(stated, pod.namespace)
        digest = hashlib.sha256(msgspec.json.encode(term, order="sorted")).digest()
        for aim in term.namespaces if term.namespace_selector is None else (_ANY_NAMESPACE,):
            found[aim, digest] = term
    return found
