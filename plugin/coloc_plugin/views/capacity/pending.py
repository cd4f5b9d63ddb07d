"""Why no node has room for a pod."""

from collections import Counter
from collections.abc import Iterator, Sequence

from coloc.kube import pods
from coloc.kube.kinds import NODES
from coloc.kube.objects import Json, Node, Pod
from coloc.kube.quantity import Amounts, amounts, shown
from coloc.names import BATCH, LENDING
from coloc_plugin.output import count
from coloc_plugin.session import Session
from coloc_plugin.views import pause
from coloc_plugin.views.capacity import reach, reads
from coloc_plugin.views.capacity.explain import free_of, why_closed

_WITHOUT_NODES = (
    "It starts only on a node that lends enough idle capacity. Of a node that lends too little, the scheduler says"
    ' "Insufficient coloc.dev/batch-". Of one that is paused, under pressure or vacating: "missing required label".'
)


def obstacles(session: Session, pod: Pod, spec: Json | None = None) -> Iterator[str]:
    """With the whole `spec` of a batch pod, only the nodes that it can reach count."""
    nodes = session.attempt("list nodes", lambda: session.api.list(NODES, cached=True))
    usable = [node for node in nodes or () if node.ready and not node.spec.unschedulable]
    if pods.is_batch(pod):
        if usable and spec:
            found = reach.survey(session, pod, spec, usable)
            yield from found.lines
            usable = found.candidates
        if nodes is None:
            yield _WITHOUT_NODES
        yield from pause.section(session).lines
        if session.controller_is_idle:
            yield f"The controller is {session.controller_state}, so nothing keeps batch capacity on the nodes."
        elif closed := [node for node in usable if LENDING not in node.labels]:
            reasons = Counter(
                why_closed(each, pause.covered(session.pauses, each.node))
                for each in reads.node_offers(session, closed)
            )
            for why, number in reasons.most_common(4):
                yield f"{count(number, 'node')} closed to batch pods: {why}."
            usable = [node for node in usable if LENDING in node.labels]
    if usable:
        yield from _shortages(session, pod, usable)
    if message := pods.scheduler_message(pod):
        yield f"The scheduler says: {message}"


def _shortages(session: Session, pod: Pod, nodes: Sequence[Node]) -> Iterator[str]:
    needs = {name: value for name, value in pods.requests(pod).items() if value}
    if unknown := [name for name in needs if not any(name in node.status.allocatable for node in nodes)]:
        yield from (f"It needs {shown(name, needs[name])} of {name}, which no node has." for name in unknown)
        return
    nodes = [node for node in nodes if needs.keys() <= node.status.allocatable.keys()]
    allocated = _allocated(session, nodes, needs)
    if not allocated:
        return
    totals = {node.name: amounts(node.status.allocatable) for node in nodes}
    free = {node: {name: totals[node][name] - allocated[node].get(name, 0) for name in needs} for node in totals}
    best = {name: max(free, key=lambda node: free[node][name]) for name in needs}
    short = {name: node for name, node in best.items() if free[node][name] < needs[name]}
    for name, node in short.items():
        most_free = free_of(free[node][name], totals[node][name], name)
        yield f"It needs {shown(name, needs[name])} of {name}. On {node}, which has the most, {most_free}."
    if not short and not any(all(left[name] >= needs[name] for name in needs) for left in free.values()):
        yield "Each resource that it needs is free somewhere, but no node has them all."


def _allocated(session: Session, nodes: Sequence[Node], needs: Amounts) -> dict[str, Amounts]:
    if needs.keys() <= set(BATCH.values()) and session.controller_is_live:  # The nodes say it; no pod need be listed.
        node_offers = reads.node_offers(session, nodes)
        return {each.node.name: {BATCH[r]: each.offers.of(r).bound for r in BATCH} for each in node_offers}
    on_node = reads.pods_by_node(session, nodes)
    return {} if on_node is None else {node.name: pods.total_requests(on_node[node.name]) for node in nodes}
