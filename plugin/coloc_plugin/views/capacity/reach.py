"""Which nodes a waiting batch pod can reach, what keeps it from the others, and whether any could ever hold it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from coloc.api import references
from coloc.capacity import offer
from coloc.capacity.offer import Withheld
from coloc.kube import pods, scheduling
from coloc.kube.objects import Json, Node, NodeSpec, Pod
from coloc.kube.quantity import Amounts, shown
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.names import BATCH, LENDING
from coloc_plugin.output import Problem, count, first_few
from coloc_plugin.session import Session
from coloc_plugin.views.capacity import reads

_NEVER_LEND = (Withheld.NOT_SELECTED, Withheld.UNSUPPORTED)
_MOST_OBSTACLES = 4


class ReachSurvey(NamedTuple):
    """What there is to say of a pod's reach, and the nodes on which it may yet find room."""

    lines: list[str]
    candidates: list[Node]


def survey(session: Session, pod: Pod, spec: Json, nodes: Sequence[Node]) -> ReachSurvey:
    # A closed node lacks coloc's label only for now, and is reported as closed.
    spreads = [rule for rule in spec.get("topologySpreadConstraints", ()) if rule["topologyKey"] != LENDING]
    spec = spec | {"topologySpreadConstraints": spreads}
    volumes = session.attempt("get its claims and their volumes", lambda: _volumes(session, pod, spec)) or []
    requests = pods.requests(pod)
    needs = {resource: requests.get(name, 0) for resource, name in BATCH.items()}
    reachable = []
    barred = defaultdict(list)  # Nodes with room for it, by what keeps it away.
    for node in nodes:
        if not scheduling.obstacle(node, spec, volumes):
            reachable.append(node)
        elif _has_room(node, needs):
            barred[_obstacle(node, spec, volumes)].append(node.name)
    hopeless = (
        list(_too_large(session, needs, reachable)) if reachable else ["It can reach no node that takes new pods."]
    )
    lines: list[str] = [*map(Problem, hopeless)]
    for why, names in sorted(barred.items(), key=lambda each: -len(each[1]))[:_MOST_OBSTACLES]:
        lines.append(f"It is kept from idle capacity on {count(len(names), 'node')} ({first_few(names)}) by {why}.")
    return ReachSurvey(lines, [] if hopeless else reachable)


def _volumes(session: Session, pod: Pod, spec: Json) -> list[NodeSelectorTerms]:
    claims = references.volume_claims(session.api, pod.namespace, spec)
    return [terms for terms in references.volume_affinity(session.api, filter(None, claims)) if terms]


def _has_room(node: Node, needs: Amounts) -> bool:
    offers = offer.recorded(node)
    if offers is None or LENDING not in node.labels:
        return False
    return all(need <= (offer.published(node, r) or 0) - offers.of(r).bound for r, need in needs.items())


def _obstacle(node: Node, spec: Json, volumes: Sequence[NodeSelectorTerms]) -> str:
    """Taints are named only where tolerating them would be enough."""
    untainted = replace(node, spec=NodeSpec())
    if scheduling.obstacle(untainted, spec, ()):
        return "its node selector or affinity"
    if scheduling.obstacle(untainted, spec, volumes):
        return "the place of its volumes"
    taints = [
        f"{taint.key}{'=' if taint.value else ''}{taint.value}:{taint.effect}"
        for taint in node.spec.taints
        if scheduling.obstacle(replace(node, spec=NodeSpec(taints=(taint,))), spec, ())
    ]
    return f"the taint{'s' if len(taints) > 1 else ''} {' and '.join(taints)}"


def _too_large(session: Session, needs: Amounts, reachable: Sequence[Node]) -> Iterator[str]:
    """Against what each node would lend with nothing else on it."""
    empty = {node.name: reads.when_empty(session, node) for node in reachable}
    lenders = {name: offers for name, offers in empty.items() if offers.cause not in _NEVER_LEND}
    if any(all(need <= offers.of(r).budget for r, need in needs.items()) for offers in lenders.values()):
        return
    if not lenders:
        causes = sorted({offers.withheld for offers in empty.values()})
        yield f"No node that it can reach ever lends: each is {' or '.join(causes)}."
        return
    yield "It is larger than any node that it can reach could ever lend."
    for resource, need in needs.items():
        name = max(lenders, key=lambda each: lenders[each].of(resource).budget)
        most = lenders[name].of(resource)
        if need > most.budget:
            yield (
                f"It needs {shown(resource, need)} of {resource}. With nothing else on it, {name} would lend the most: "
                f"{shown(resource, most.budget)}, which is {most.threshold:g}% of {shown(resource, most.capacity)}."
            )
