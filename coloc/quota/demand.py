"""How much of what waiting pods ask for could run. Only that holds a share."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from coloc.quota.nodes import NodeRoom
from coloc.quota.pod_info import PodInfo


@dataclass(frozen=True, slots=True)
class Reachable:
    """Of one resource: what pods with no node could use, and the free room that is no help to those in want."""

    demand: Mapping[str, int]  # By leaf.
    spare: int


def reachable(resource: str, unplaced: Iterable[PodInfo], empty: NodeRoom, free: NodeRoom) -> Reachable:
    asked: defaultdict[str, Counter[str]] = defaultdict(Counter)  # By constraints, then by leaf.
    ruled_out = {}
    for pod in unplaced:
        if need := pod.amounts.get(resource):
            asked[pod.constraints][pod.quota] += need
            ruled_out[pod.constraints] = empty.ruled_out(pod)
    by_nodes: defaultdict[frozenset[str], Counter[str]] = defaultdict(Counter)
    for constraints, by_leaf in asked.items():
        by_nodes[ruled_out[constraints]].update(by_leaf)
    demand: Counter[str] = Counter()
    for nodes, by_leaf in by_nodes.items():
        most = empty.within_reach(resource, nodes)
        demand.update({leaf: min(need, most) for leaf, need in by_leaf.items()})
    wanted = Counter({nodes: by_leaf.total() for nodes, by_leaf in by_nodes.items()})
    return Reachable(demand, free.spare(resource, wanted))
