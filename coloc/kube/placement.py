"""The nodes where a pod could run if there were room. Nothing is evicted for it anywhere else."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

import msgspec

from coloc.kube.objects import Json, Node, Object, Part, Pod
from coloc.kube.scheduling import NodeSelectorTerms, hard_spread, obstacle, required
from coloc.kube.selectors import Selector

_TOLERATES_ALL = {"tolerations": [{"operator": "Exists"}]}


class _PodTerm(Part, frozen=True):
    """A pod affinity term or a spread constraint."""

    topology_key: str
    label_selector: Selector | None = None
    namespaces: tuple[str, ...] = ()
    namespace_selector: Selector | None = None
    max_skew: int = 1


@dataclass(frozen=True, slots=True)
class Cluster:
    """The nodes, namespaces and pods that a pod's placement depends on."""

    nodes: Sequence[Node]
    namespaces: Callable[[], Iterable[Object]]
    pods_in: Callable[[str], Iterable[Pod]]


@dataclass(frozen=True, slots=True)
class Placement:
    """A pod's hard constraints on where it runs."""

    pod: Json
    volumes: Sequence[NodeSelectorTerms] = ()  # The node affinity of each.

    @property
    def depends_on_pods(self) -> bool:
        spec = self.pod["spec"]
        return bool(required(spec, "podAntiAffinity") or required(spec, "podAffinity") or hard_spread(spec))

    def nodes(self, cluster: Cluster) -> list[str]:
        spec = self.pod["spec"]
        nodes = [node for node in cluster.nodes if not obstacle(node, spec, self.volumes)]
        for term in _terms(required(spec, "podAntiAffinity")):
            peers = self._peers(term, cluster)
            nodes = [node for node in nodes if not peers[node.labels.get(term.topology_key)]]
        for term in _terms(required(spec, "podAffinity")):
            peers = self._peers(term, cluster)
            first = not peers and self._is_peer(term)
            nodes = [node for node, domain in _domains(nodes, term) if first or peers[domain]]
        for term in _terms(hard_spread(spec)):
            # A spread is measured over tainted nodes too.
            counted = (node for node in cluster.nodes if not obstacle(node, spec | _TOLERATES_ALL, ()))
            peers = self._peers(term, cluster)
            most = min((peers[domain] for _, domain in _domains(counted, term)), default=0) + term.max_skew
            nodes = [node for node, domain in _domains(nodes, term) if peers[domain] + self._is_peer(term) <= most]
        return [node.name for node in nodes]

    def _is_peer(self, term: _PodTerm) -> bool:
        return term.label_selector is not None and term.label_selector.matches(self.pod["metadata"].get("labels", {}))

    def _peers(self, term: _PodTerm, cluster: Cluster) -> Counter[str | None]:
        """The pods that the term selects, by topology domain."""
        namespaces = set(term.namespaces)
        if term.namespace_selector is not None:
            namespaces |= {each.name for each in cluster.namespaces() if term.namespace_selector.matches(each.labels)}
        elif not namespaces:
            namespaces = {self.pod["metadata"]["namespace"]}
        domains = {node.name: domain for node, domain in _domains(cluster.nodes, term)}
        return Counter(
            domains[pod.spec.node_name]
            for namespace in namespaces
            for pod in cluster.pods_in(namespace)
            if pod.spec.node_name in domains and not pod.finished
            if term.label_selector is not None and term.label_selector.matches(pod.labels)
        )


def self_anti_affinity(pod: Pod) -> str:
    """The selector by which it shuns pods like itself, as text. Empty if it does not."""
    terms = _terms(required({"affinity": pod.spec.affinity}, "podAntiAffinity")) if pod.spec.affinity else []
    selectors = (term.label_selector for term in terms if term.label_selector is not None)
    return next((repr(selector) for selector in selectors if selector.matches(pod.labels)), "")


def _terms(rules: list[Json]) -> list[_PodTerm]:
    return msgspec.convert(rules, list[_PodTerm])


def _domains(nodes: Iterable[Node], term: _PodTerm) -> Iterator[tuple[Node, str]]:
    return ((node, node.labels[term.topology_key]) for node in nodes if term.topology_key in node.labels)
