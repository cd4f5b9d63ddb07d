"""The verdict on a service's pods, and the evidence from the node of the one that fares worst."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from coloc.admission.isolation import CAPPED, YIELDING, is_capped
from coloc.kube import pods
from coloc.kube.objects import NONE, Json, Pod
from coloc.kube.quantity import shown
from coloc.protection.node_state import named
from coloc_plugin.output import Problem, Section, count, paragraphs, table
from coloc_plugin.session import Session
from coloc_plugin.views import protection
from coloc_plugin.views.service import reads
from coloc_plugin.views.service.reads import Surroundings
from coloc_plugin.views.service.verdict import RESOURCE_WORDS, Harm, judge, psi_of

_ROWS = 10
_WORRYING = (Harm.PROBABLY, Harm.POSSIBLY)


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
    judged = [(seen, judge(seen, _unprotected(session))) for seen in reads.surroundings(session, served)]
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
        "psi": psi_of(worst),
        "pods": [{"pod": seen.pod.name, "node": seen.pod.spec.node_name, "verdict": v.harm} for seen, v in judged],
    }
    harms = {seen.pod.name: verdict.harm for seen, verdict in judged}
    evidence = paragraphs(
        list(_table(worst, neighbours)), list(_node(session, worst)), list(_remedies(session, worst, harm))
    )
    return ServiceReport(Section(lines, {"harm": data}), Section(evidence), worst.pod, harms)


def _unprotected(session: Session) -> str:
    if session.controller_is_idle:
        return f"the controller is {session.controller_state}"
    return "" if session.config.protection.enabled else "protection is switched off"


def _neighbours(session: Session, seen: Surroundings) -> list[Json]:
    """The busiest first."""
    usage = reads.usage(session, seen.neighbours)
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
            "unknown" if each[resource] is None else shown(resource, each[resource]) for resource in ("cpu", "memory")
        ]
        cut = "" if each["throttledTo"] is None else f"throttled to {shown('cpu', each['throttledTo'])} CPU"
        return [each["pod"], each["isolation"], *used, "terminating" if each["terminating"] else cut]

    if neighbours:
        yield from table(("BATCH NEIGHBOUR", "MODE", "CPU", "MEMORY", "STATE"), map(row, neighbours[:_ROWS]))
    if len(neighbours) > _ROWS:
        yield f"and {count(len(neighbours) - _ROWS, 'more pod')}; -o json shows them"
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
    if psi := psi_of(seen):
        waits = [
            f"{getattr(psi, resource)}% for {word}{' (at its own limit)' if resource in psi.own_limit else ''}"
            for resource, word in RESOURCE_WORDS.items()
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
