"""Whether coloc is hurting a service, as `explain` shows it.

Each of its pods is judged by what shares its node, as far as the user may see, and by what the controller has recorded
there. The answer claims no more than was measured. The pod that fares worst gives the verdict and the evidence.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from coloc.admission.policy import CAPPED, YIELDING, is_capped
from coloc.capacity import offer
from coloc.kube import pods
from coloc.kube.kinds import NODES, PODS
from coloc.kube.objects import NONE, Json, Metadata, Node, Pod
from coloc.kube.quantity import humanize
from coloc.protection.state import NodeState, ServicePsi, named, read
from coloc.usage.samples import Usage
from coloc_plugin.cluster import FEW
from coloc_plugin.output import Problem, Section, and_more, count, paragraphs, table
from coloc_plugin.session import Session
from coloc_plugin.views import protection

_RESOURCE_WORDS = {"cpu": "CPU", "memory": "memory", "io": "I/O"}
_NOTABLE_WAIT = 10  # Percent of the time. Nodes do not record smaller changes.
_ROWS = 10


@dataclass(frozen=True, slots=True)
class Surroundings:
    """One pod of a service, and the batch work on its node."""

    pod: Pod
    node: Node | None  # None if it cannot be read.
    state: NodeState | None  # None also if no controller keeps it current.
    neighbours: Sequence[Pod]  # The batch pods that the user may see.
    batch_pods: int | None  # How many there are in all, if that is known.

    @property
    def unmeasured(self) -> bool:
        """The controller has no fresh usage of the node, so it would not see pressure there."""
        offers = offer.recorded(self.node) if self.node and self.state else None
        return offers is not None and offers.cpu.used is None  # `cause` may name something else, such as vacating.


class Harm(StrEnum):
    """How likely it is that batch work hurts a service, worst first. The values are in the JSON output."""

    PROBABLY = "probably"
    POSSIBLY = "possibly"
    UNKNOWN = "unknown"
    UNLIKELY = "unlikely"
    NO = "no"


_WORRYING = (Harm.PROBABLY, Harm.POSSIBLY)


class HarmVerdict(NamedTuple):
    """The answer for one pod, with its reason."""

    harm: Harm
    reason: str

    @property
    def rank(self) -> int:
        return list(Harm).index(self.harm)


class ServiceReport(NamedTuple):
    """The two parts that `explain` adds for a service. They are empty if none of its pods is on a node."""

    verdict: Section = Section()
    evidence: Section = Section()
    worst: Pod | None = None
    harms: Mapping[str, str] = NONE  # The answer for each pod, by its name.


def report(session: Session, subject: str, candidates: Sequence[Pod]) -> ServiceReport:
    served = [pod for pod in candidates if pod.spec.node_name and not pod.finished and not pods.is_batch(pod)]
    if not served:
        return ServiceReport()
    judged = [(seen, judge(seen, _unprotected(session))) for seen in _surroundings(session, served)]
    judged.sort(key=lambda pair: (pair[1].rank, pair[0].pod.created, pair[0].pod.name))
    worst, (harm, reason) = judged[0]
    answer = f"Is coloc hurting {subject}? {harm.capitalize()}: {reason}."
    lines = [Problem(answer) if harm in _WORRYING else answer]
    if len(judged) > 1:
        tally = ", ".join(f"{number} {each}" for each, number in Counter(v.harm for _, v in judged).items())
        lines.append(f"That is for pod/{worst.pod.name}. The answers for its {len(judged):,} placed pods: {tally}.")
    neighbours = _neighbours(session, worst)
    data = {
        "verdict": harm,
        "reason": reason,
        "pod": worst.pod.name,
        "node": worst.pod.spec.node_name,
        "batchPods": worst.batch_pods,
        "neighbours": neighbours,
        "pressure": worst.state.pressure if worst.state else None,
        "psi": _psi_of(worst),
        "pods": [{"pod": seen.pod.name, "node": seen.pod.spec.node_name, "verdict": v.harm} for seen, v in judged],
    }
    harms = {seen.pod.name: verdict.harm for seen, verdict in judged}
    evidence = paragraphs(
        list(_table(worst, neighbours)), list(_node(session, worst)), list(_remedies(session, worst, harm))
    )
    return ServiceReport(Section(lines, {"harm": data}), Section(evidence), worst.pod, harms)


def _surroundings(session: Session, served: Sequence[Pod]) -> list[Surroundings]:
    names = sorted({pod.spec.node_name for pod in served})
    nodes = _nodes(session, names)
    on_node = session.cluster.pods_by_node([Node(Metadata(name=name)) for name in names])
    own = session.cluster.try_list(PODS, session.namespace) if on_node is None else None
    found = []
    for pod in served:
        name = pod.spec.node_name
        node = nodes.get(name)
        visible = [each for each in own or () if each.spec.node_name == name] if on_node is None else on_node[name]
        neighbours = [each for each in visible if pods.is_batch(each) and not each.finished]
        number = _recorded_number(session, node, len(neighbours)) if on_node is None else len(neighbours)
        state = read(node) if node and session.controller_is_live else None
        found.append(Surroundings(pod, node, state, neighbours, number))
    return found


def _nodes(session: Session, names: Sequence[str]) -> dict[str, Node]:
    found: Sequence[Node | None] | None
    if len(names) <= FEW:
        found = session.cluster.attempt("get nodes", lambda: [session.api.find(NODES, name) for name in names])
    else:
        found = session.cluster.nodes(cached=True)
    return {node.name: node for node in found or () if node}


def _recorded_number(session: Session, node: Node | None, visible: int) -> int | None:
    if node is None or not (session.controller_is_live and session.config.capacity.enabled):
        return None
    offers = offer.recorded(node)
    return max(visible, offers.batch_pods) if offers else None


def judge(seen: Surroundings, unprotected: str) -> HarmVerdict:
    """`unprotected` says why protection is not at work, if it is not."""
    node = seen.pod.spec.node_name
    if seen.batch_pods == 0:
        return HarmVerdict(Harm.NO, f"no batch pod runs on {node}")
    if sign := next(_signs(seen, seen.state or NodeState()), None):
        return sign
    if unprotected and (number := seen.batch_pods or len(seen.neighbours)):
        reason = f"{unprotected}, so nothing holds back {count(number, 'batch pod')} on {node}"
        return HarmVerdict(Harm.POSSIBLY, reason)
    if seen.state is None or (unprotected and not seen.batch_pods):
        return HarmVerdict(Harm.UNKNOWN, f"the state of {node} is out of your sight; a cluster admin can tell")
    if seen.unmeasured:
        return HarmVerdict(Harm.UNKNOWN, f"coloc has no fresh usage of {node}, so it cannot see pressure there")
    if seen.state.psi is None:
        return HarmVerdict(Harm.UNLIKELY, f"{node} is not under pressure, though the pod's waiting is not measured")
    if (psi := _psi_of(seen)) and (limited := [each for each in _notable(psi) if each in psi.own_limit]):
        return HarmVerdict(Harm.UNLIKELY, f"{_waits(psi, limited[0])}, but its own limit explains that")
    if psi is None and seen.state.psi.others_below > _NOTABLE_WAIT:
        return HarmVerdict(Harm.UNKNOWN, f"other ordinary pods on {node} wait more, and only theirs is recorded")
    return HarmVerdict(Harm.UNLIKELY, f"it hardly waits, and {node} is not under pressure")


def _psi_of(seen: Surroundings) -> ServicePsi | None:
    services = seen.state.psi.services if seen.state and seen.state.psi else ()
    return next((each for each in services if each.pod == named(seen.pod)), None)


def _signs(seen: Surroundings, state: NodeState) -> Iterator[HarmVerdict]:
    """Of harm, the strongest first."""
    node, pressure = seen.pod.spec.node_name, state.pressure
    if pressure and (waiting := pressure.waiting) and waiting.pod == named(seen.pod):
        proven = waiting.usual is not None and not waiting.calm_since
        yield HarmVerdict(Harm.PROBABLY if proven else Harm.POSSIBLY, str(waiting))
    if psi := _psi_of(seen):
        for resource in _notable(psi):
            if resource not in psi.own_limit:
                yield HarmVerdict(Harm.POSSIBLY, f"{_waits(psi, resource)}, and batch pods share {node}")
    if state.stacked:
        yield HarmVerdict(Harm.POSSIBLY, f"{count(state.stacked, 'capped pod')} outnumber the cores of {node}")
    if pressure and pressure.by_load:
        yield HarmVerdict(Harm.POSSIBLY, f"{node} is under pressure, and batch pods run there")
    capped = any(map(is_capped, seen.neighbours)) or state.guaranteed_neighbour
    if capped and seen.pod.status.qos_class == "Guaranteed":
        yield HarmVerdict(Harm.POSSIBLY, f"it is Guaranteed, and the capped pods on {node} can slow such a pod")
    # Capped pods are Burstable too, so that class alone gives a pod no lead over them.
    unweighted = seen.pod.status.qos_class == "BestEffort" or (capped and not pods.requests(seen.pod).get("cpu"))
    if unweighted and (seen.batch_pods or seen.neighbours):
        yield HarmVerdict(Harm.POSSIBLY, f"it requests no CPU, so it has no more weight than a batch pod on {node}")


def _notable(psi: ServicePsi) -> list[str]:
    return [resource for resource in _RESOURCE_WORDS if getattr(psi, resource) >= _NOTABLE_WAIT]


def _waits(psi: ServicePsi, resource: str) -> str:
    return f"it waits for {_RESOURCE_WORDS[resource]} {getattr(psi, resource)}% of the time"


def _unprotected(session: Session) -> str:
    if session.controller_is_idle:
        return f"the controller is {session.controller_state}"
    return "" if session.config.protection.enabled else "protection is switched off"


def _neighbours(session: Session, seen: Surroundings) -> list[Json]:
    """The busiest first."""
    samples = session.cluster.pod_usage({pod.namespace for pod in seen.neighbours})
    usage = Usage({}, samples, session.clock.now() - session.config.usage.stale_after) if samples else Usage()
    throttled = {each.uid: each.limit for each in seen.state.pods if each.throttled} if seen.state else {}
    found: list[Json] = []
    for pod in seen.neighbours:
        sample = usage.of_pod(pod)
        found.append(
            {
                "pod": named(pod),
                "isolation": CAPPED if is_capped(pod) else YIELDING,
                "cpu": sample.cpu if sample else None,
                "memory": sample.memory if sample else None,
                "throttledTo": None if seen.state and seen.state.observed else throttled.get(pod.metadata.uid),
                "terminating": pod.terminating,
            }
        )
    return sorted(found, key=lambda each: (-(each["cpu"] or 0), each["pod"]))


def _table(seen: Surroundings, neighbours: Sequence[Json]) -> Iterator[str]:
    def row(each: Json) -> list[str]:
        used = [
            "unknown" if each[resource] is None else humanize(resource, each[resource])
            for resource in ("cpu", "memory")
        ]
        throttled = "" if each["throttledTo"] is None else f"throttled to {humanize('cpu', each['throttledTo'])} CPU"
        return [each["pod"], each["isolation"], *used, "terminating" if each["terminating"] else throttled]

    if neighbours:
        yield from table(("BATCH NEIGHBOUR", "MODE", "CPU", "MEMORY", "STATE"), map(row, neighbours[:_ROWS]))
    yield from and_more(len(neighbours), _ROWS, "pod", "-o json")
    if seen.batch_pods is None:
        yield "Batch pods of other namespaces are out of your sight."
    elif hidden := seen.batch_pods - len(neighbours):
        yield f"Out of your sight, {seen.pod.spec.node_name} runs {count(hidden, 'batch pod')}."


def _node(session: Session, seen: Surroundings) -> Iterator[str]:
    if seen.state is None:
        return
    yield from protection.pressure_lines(seen.state, session)
    if seen.batch_pods == 0 or not session.config.protection.enabled:
        return
    if seen.state.pressure is None and not seen.unmeasured:
        yield "The node is not under pressure."
    if psi := _psi_of(seen):
        waits = [
            f"{getattr(psi, resource)}% for {word}{' (at its own limit)' if resource in psi.own_limit else ''}"
            for resource, word in _RESOURCE_WORDS.items()
        ]
        yield f"PSI, as a share of a minute: the pod waits about {', '.join(waits)}."
    elif seen.state.psi:
        yield f"PSI, as a share of a minute: the pod waits less than {max(1, seen.state.psi.others_below)}%."
    else:
        yield "There is no PSI: it takes usage.kubelet.enabled, and cgroup v2."


def _remedies(session: Session, seen: Surroundings, harm: Harm) -> Iterator[str]:
    if harm not in _WORRYING:
        return
    if seen.state and seen.state.stacked:
        yield f"The capped pods are stacked. To fix that, {protection.unstacking(session)}."
    hostname = seen.node.labels.get("kubernetes.io/hostname") if seen.node else None
    if hostname:
        yield f"To rule batch work out: kubectl coloc pause -l kubernetes.io/hostname={hostname} --evict"
