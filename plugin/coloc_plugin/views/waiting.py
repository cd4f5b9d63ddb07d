"""What pods wait for, in a few words: the verdict of `status`, and the first line of `explain`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Sequence
from datetime import datetime
from typing import NamedTuple

from coloc.capacity import offer
from coloc.kube import pods
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Key, Node, Pod, timestamp
from coloc.kube.quantity import Amounts, humanize
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, BATCH_CPU, BATCH_MEMORY, CLASS, LENDING
from coloc.quota.api import is_gated
from coloc_plugin.output import Section, age, and_more, count, table
from coloc_plugin.session import Session
from coloc_plugin.views import protection, scheduling
from coloc_plugin.views.capacity import NodeOffer

_ROWS = 4
_MOST_SURVEYS = 10  # Each is a pass over all nodes. For rarer shapes of pod, the scheduler's message has to do.
_INSUFFICIENT = re.compile(r"(\d+) Insufficient ([\w./-]*\w)")
_NAMES = {BATCH_CPU: "batch CPU", BATCH_MEMORY: "batch memory"}


class Cause(NamedTuple):
    reason: str  # For scripts.
    awaited: str  # Follows "waits for".
    resources: tuple[str, ...] = ()

    @property
    def data(self) -> Json:
        return {"reason": self.reason, "for": self.awaited, "resources": self.resources}


_PAUSED = Cause("paused", "a pause to end")
_UNSUITED = Cause("placement", "a suitable node")


def cause_of(session: Session, pod: Pod, nodes: Sequence[Node] | None) -> Cause:
    """A gate comes first, then the state of the nodes, and then what the scheduler finds the most nodes short of."""
    if is_gated(pod):
        return Cause("quota", "quota")
    if pod.spec.scheduling_gates:
        return Cause("gate", f"the scheduling gate {', '.join(gate.name for gate in pod.spec.scheduling_gates)}")
    message = pods.scheduler_message(pod)
    short = {name: int(number) for number, name in _INSUFFICIENT.findall(message)}
    if pods.is_batch(pod) and nodes is not None:
        constraints, needs = scheduling.demands(session, pod)
        reachable = [node for node in nodes if not constraints.obstacle(node)]
        if any(LENDING in node.labels and scheduling.has_room(node, needs) for node in reachable):
            short = {name: number for name, number in short.items() if name not in _NAMES}
        elif found := _by_nodes(session, needs, reachable):
            return found
    elif pods.is_batch(pod) and "missing required label" in message:  # Said only of nodes that have the capacity.
        return _PAUSED if session.pauses else Cause("closed", "closed nodes to reopen")
    if scarce := tuple(sorted(name for name in short if short[name] == max(short.values()))):
        return Cause("capacity", " and ".join(_NAMES.get(name, name) for name in scarce), scarce)
    return _UNSUITED if message else Cause("scheduler", "the scheduler")


def _by_nodes(session: Session, needs: Amounts, reachable: Sequence[Node]) -> Cause | None:
    """For a pod that no open node has capacity for. None if the nodes that lend are simply full."""
    if not any(scheduling.lends_ever(session, node, {}) for node in reachable):
        return _UNSUITED
    if not any(scheduling.lends_ever(session, node, needs) for node in reachable):
        return Cause("too-large", "a larger node")
    closed = [node for node in reachable if LENDING not in node.labels]
    if session.controller_is_idle:
        return Cause("controller", "the controller to lend capacity") if len(closed) == len(reachable) else None
    assessed = [NodeOffer(node, offers) for node in closed if (offers := offer.recorded(node))]
    in_the_way = [each for each in assessed if scheduling.has_room(each.node, needs)]
    if not in_the_way and len(closed) == len(reachable):
        shut = [
            each
            for each in assessed
            if each.offers.withheld or each.offers.cpu.is_busy or protection.covered(session.pauses, each.node)
        ]
        in_the_way = shut if len(shut) == len(assessed) else []
    if not in_the_way:
        return None
    [(why, _)] = Counter(scheduling.why_closed(session, each) for each in in_the_way).most_common(1)
    return _PAUSED if why == "paused" else Cause("closed", f"closed nodes to reopen ({why})")


def by_cause(session: Session, waiting: Collection[Pod], nodes: Sequence[Node] | None) -> dict[Cause, list[Pod]]:
    """The commonest cause comes first, and its oldest pod. The oldest pod of each shape stands for the others."""
    alike: dict[Hashable, list[Pod]] = defaultdict(list)
    for pod in sorted(waiting, key=_seniority):
        claims = tuple((pod.namespace, name) for name in pod.spec.claim_names)
        shape = Constraints.of(pod.spec), claims, *pods.requests(pod).items()
        alike[pod.spec.scheduling_gates or shape].append(pod)
    found: dict[Cause, list[Pod]] = defaultdict(list)
    for index, group in enumerate(sorted(alike.values(), key=len, reverse=True)):
        found[cause_of(session, group[0], nodes if index < _MOST_SURVEYS else None)] += group
    ranked = sorted(found, key=lambda cause: (-len(found[cause]), cause))
    return {cause: sorted(found[cause], key=_seniority) for cause in ranked}


def _seniority(pod: Pod) -> tuple[datetime, Key]:
    return pod.created, pod.key


def section(session: Session, causes: dict[Cause, list[Pod]], show_all: bool) -> Section:
    """With one cause, the verdict says it all, and there is no table."""
    if not causes:
        return Section(data={"waiting": []})
    now, most = session.clock.now(), None if show_all else _ROWS
    (main, affected), total = next(iter(causes.items())), sum(map(len, causes.values()))
    longest = age(min(group[0].created for group in causes.values()), now)
    if total == 1:
        verdict = f"1 pod has waited {longest} for {main.awaited}."
    else:
        share = "" if len(affected) == total else f", {len(affected):,} of them"
        verdict = f"{total:,} pods have waited up to {longest}{share} for {main.awaited}."
    rows = [
        (cause.awaited, f"{len(group):,}", age(group[0].created, now), "/".join(group[0].key))
        for cause, group in causes.items()
    ]
    lines = table(("WAITING FOR", "PODS", "LONGEST", "OLDEST POD"), rows[:most]) if len(rows) > 1 else []
    data = [_data(cause, group) for cause, group in causes.items()]
    return Section([*lines, *and_more(len(rows), most, "cause")], {"waiting": data}, verdict=[verdict])


def _data(cause: Cause, group: Sequence[Pod]) -> Json:
    oldest = group[0]
    since = timestamp(oldest.created.timestamp())
    return cause.data | {"pods": len(group), "oldest": "/".join(oldest.key), "since": since}


def holders(session: Session, causes: Collection[Cause], nodes: Sequence[Node]) -> Section:
    """Which namespaces hold the batch resources that pods wait for. Placed pods are listed only for this."""
    scarce = [name for name in BATCH.values() if any(name in cause.resources for cause in causes)]
    listed = None
    if scarce and nodes:
        fields = "spec.nodeName!=,status.phase!=Succeeded,status.phase!=Failed"
        permission = "list pods in all namespaces"
        listed = session.cluster.try_list(
            PODS, labels=f"{CLASS}=batch", fields=fields, cached=True, permission=permission
        )
    if listed is None:
        return Section(data={"holders": {}})
    shown = {node.name for node in nodes}
    held: dict[str, Counter[str]] = {name: Counter() for name in scarce}
    for pod in listed:
        for name, value in pods.requests(pod).items():
            if name in held and value and pod.spec.node_name in shown:
                held[name][pod.namespace] += value
    lines = []
    for name, by_namespace in held.items():
        if named := [f"{namespace} ({humanize(name, value)})" for namespace, value in by_namespace.most_common()]:
            rest = f" and {count(len(named) - _ROWS, 'more namespace')}" if len(named) > _ROWS else ""
            lines.append(f"The {_NAMES[name]} is held by {', '.join(named[:_ROWS])}{rest}.")
    return Section(lines, {"holders": {name: dict(each.most_common()) for name, each in held.items()}})
