"""What a pod's quota has to do with it."""

from collections.abc import Iterator
from functools import partial

from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Pod
from coloc.kube.quantity import shown
from coloc.quota.accounting import Accounting
from coloc.quota.elasticquota import is_gated
from coloc.quota.pod_info import PodInfo, info_of
from coloc.quota.snapshot import BlockReason, Snapshot
from coloc.quota.tree import Quota
from coloc_plugin import clock
from coloc_plugin.output import Problem, Section, count
from coloc_plugin.session import Session
from coloc_plugin.views.quota.reads import QuotaReader

_MOST_BORROWERS = 5


def pod(session: Session, pod: Pod) -> Section:
    view = QuotaReader(session)
    leaf = view.tree.of_namespace.get(pod.namespace)
    if leaf is None:
        stranded = is_gated(pod) and not session.missing
        return Section(
            ["No quota applies any more. A controller lifts the gate, or kubectl coloc release."] if stranded else ()
        )
    claim = info_of(pod, leaf.name, view.tree.of_pods, clock.now())
    if claim is None or not claim.quota:
        return Section()
    if claim.waiting:
        return _waiting(session, view, leaf, claim)
    return Section(list(_released(session, view, leaf, claim)), {"quota": {"name": leaf.name, "waiting": False}})


def _waiting(session: Session, view: QuotaReader, leaf: Quota, claim: PodInfo) -> Section:
    room, complete = _room(session, view, leaf)
    line = room.ledger.accounts[leaf.name].waiting | {claim.key: claim}
    place = 1 + sum(other.turn < claim.turn for other in line.values())
    hold = room.admit(line.values()).held.get(claim.key)
    among = "" if complete else " of the pods that you may list"
    lines = [
        Problem(f"It waits for {hold.resource} in quota {leaf.name}: {hold}.")
        if hold
        else f"It fits in quota {leaf.name}.",
        f"It is number {place} of {len(line)} in line{among}, by priority and then age.",
    ]
    data: Json = {"name": leaf.name, "waiting": True, "place": place, "line": len(line), "hold": hold}
    if hold and hold.hopeless:
        lines.append(
            f"It can never start as things are: kubectl coloc quota set {hold.quota} --{hold.rule} {hold.resource}=..."
        )
    elif hold and _others_matter(hold, leaf):
        data["borrowers"] = borrowers = _borrowers(view, leaf, hold.resource, hold.quota if hold.rule == "max" else "")
        lines += _borrowed(hold.resource, borrowers)
    return Section([*lines, *([view.caveat] if view.caveat else [])], {"quota": data})


def _released(session: Session, view: QuotaReader, leaf: Quota, claim: PodInfo) -> Iterator[str]:
    yield f"It counts against quota {leaf.name}."
    figures = {name: each for name, each in view.standings[leaf.name].resources.items() if name in claim.amounts}
    if claim.unschedulable:
        lent = [line for name in figures for line in _borrowed(name, _borrowers(view, leaf, name))]
        yield from lent
        if lent and all(each.used <= each.entitled for each in figures.values()):
            wait = session.config.quota.reclaim_after
            yield f"It is entitled to the room. After {wait}, preemptible borrowers are evicted if that lets it run."
    elif claim.preemptible and (borrowed := [f"{shown(n, f.borrowed)} {n}" for n, f in figures.items() if f.borrowed]):
        yield f"The quota has borrowed {' and '.join(borrowed)}, so the pod may be evicted if an owner needs room."


def _room(session: Session, view: QuotaReader, leaf: Quota) -> tuple[Snapshot, bool]:
    """Also whether it has all of the quota's pods."""
    if view.source == "live":
        return view.room(view.tree), True
    # The quota's own pods and the figures in the status are enough, and a tenant may read no more.
    lists = [session.attempt(f"list pods in {ns}", partial(session.api.list, PODS, ns)) for ns in leaf.namespaces]
    pods = [pod for each in lists for pod in each or ()]
    room = Snapshot(view.tree, Accounting.of(view.tree, (), pods, clock.now()), {})
    for quota in leaf.path():
        for resource, figures in view.standings[quota.name].resources.items():
            room.used[quota.name][resource] = max(figures.used, room.used[quota.name][resource])
            if resource in room.shares:
                room.shares[resource][quota.name].entitled = figures.entitled
    return room, None not in lists


def _others_matter(hold: BlockReason, leaf: Quota) -> bool:
    return hold.rule == "share" or (hold.rule == "max" and hold.quota != leaf.name)


def _borrowers(view: QuotaReader, leaf: Quota, resource: str, beneath: str = "") -> dict[str, int]:
    found = {
        name: each.resources[resource].borrowed
        for name, each in view.standings.items()
        if each.quota is not leaf and not each.quota.children and resource in each.resources
        if not beneath or any(quota.name == beneath for quota in each.quota.path())
    }
    return {name: found[name] for name in sorted(found, key=lambda name: -found[name]) if found[name]}


def _borrowed(resource: str, borrowers: dict[str, int]) -> list[str]:
    named = [f"{name} ({shown(resource, amount)})" for name, amount in borrowers.items()]
    if len(named) > _MOST_BORROWERS:
        named[_MOST_BORROWERS:] = [count(len(named) - _MOST_BORROWERS, "other")]
    return [f"Borrowers of {resource}: {', '.join(named)}."] if named else []
