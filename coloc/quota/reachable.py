"""Entitlement where not every pod can use every node. Only demand that nodes could satisfy holds a share."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from coloc.quota.nodes import NodeRoom
from coloc.quota.pod_info import PodInfo
from coloc.quota.shares import Share, entitle, narrow
from coloc.quota.tree import Tree


def shares(
    tree: Tree,
    resource: str,
    pool: int,
    asked: Mapping[str, int],
    stranded: Iterable[PodInfo],
    could_run: Iterable[PodInfo],
    empty: NodeRoom,
    free: NodeRoom,
) -> dict[str, Share]:
    """`stranded` and `could_run` are the pods in `asked` that have no node."""
    runnable = dict(asked)
    for pod in stranded:
        runnable[pod.quota] -= pod.amounts.get(resource, 0)
    found = entitle(tree, resource, pool, runnable)
    if runnable != asked:
        for name, whole in entitle(tree, resource, pool, asked).items():
            found[name].demand, found[name].with_stranded = whole.demand, whole.entitled

    waiting: defaultdict[frozenset[str], Counter[str]] = defaultdict(Counter)  # By the nodes ruled out, then by leaf.
    for pod in could_run:
        if need := pod.amounts.get(resource):
            waiting[empty.ruled_out(pod)][pod.quota] += need
    if any(waiting.keys()):
        for ruled_out, by_leaf in waiting.items():
            most = empty.within_reach(resource, ruled_out)
            for leaf, need in by_leaf.items():
                runnable[leaf] -= max(0, need - most)
        spare = free.spare(resource, Counter({ruled_out: by_leaf.total() for ruled_out, by_leaf in waiting.items()}))
        narrow(tree, found, entitle(tree, resource, pool, runnable, spare))
    return found
