"""What a pod's quota has to do with it."""

from collections.abc import Iterator
from functools import partial

from coloc.kube.kinds import EVENTS, PODS
from coloc.kube.objects import Json, Pod
from coloc.quota import explain
from coloc.quota.accounting import Accounting
from coloc.quota.block_reason import BlockReason
from coloc.quota.borrowers import RECLAIM_BLOCKED
from coloc.quota.elasticquota import is_gated
from coloc.quota.pod_info import PodInfo, info_of
from coloc.quota.tree import Quota
from coloc.quota.units import shown
from coloc_plugin.output import Problem, Section, count
from coloc_plugin.session import Session
from coloc_plugin.views.quota.reads import FigureSource, QuotaReader

_MOST_BORROWERS = 5
_WAITING_REASONS = ("WaitingForQuota", "QuotaTooSmall", "GangCannotStart", "ClaimMissing")
_MOVABLE_VM = "It is not preemptible, since an eviction may only move its VM. To borrow, set evictionStrategy: None."


def pod(session: Session, pod: Pod) -> Section:
    reader = QuotaReader(session)
    leaf = reader.tree.of_namespace.get(pod.namespace)
    if leaf is None:
        return _with_no_quota_in_sight(session, reader, pod) if is_gated(pod) else Section()
    devices, min_count = reader.related.resolve(pod), reader.related.min_count(pod)
    if devices.missing and is_gated(pod) and not session.missing:
        line = Problem(f"It waits for {devices.missing}, without which its devices cannot be counted.")
        return Section([line], {"quota": {"name": leaf.name, "waiting": True, "missing": devices.missing}})
    now = session.clock.now()
    info = info_of(pod, leaf.name, reader.tree.of_pods, now, devices=devices.amounts, min_count=min_count)
    if info is None or not info.quota:
        return Section()
    if info.waiting:
        return _waiting(session, reader, leaf, info)
    data: Json = {"name": leaf.name, "waiting": False, "gang": info.member.gang if info.member else None}
    data["reclaimBlocked"] = blocked = _budgets_in_the_way(session, info) if info.unschedulable else None
    return Section([*_admitted(session, reader, leaf, info), *([Problem(blocked)] if blocked else [])], {"quota": data})


def _with_no_quota_in_sight(session: Session, reader: QuotaReader, pod: Pod) -> Section:
    if not reader.forbidden:
        return Section(["No quota applies any more. A controller lifts the gate, or kubectl coloc release."])
    # The controller has told the pod, and whoever may see a pod may see its Events.
    fields = f"involvedObject.uid={pod.metadata.uid}"
    listed = session.attempt(
        f"list events in {pod.namespace}", partial(session.api.list, EVENTS, pod.namespace, fields=fields)
    )
    told = [event for event in listed or () if event.reason in _WAITING_REASONS]
    if not told:
        return Section(["It waits for its ElasticQuota. The controller has not said why in an Event yet."])
    message = max(told, key=lambda event: (event.time, int(event.metadata.resource_version))).message
    return Section([Problem(f"{message.removesuffix('.')}.")], {"quota": {"waiting": True, "message": message}})


def _waiting(session: Session, reader: QuotaReader, leaf: Quota, info: PodInfo) -> Section:
    reason, complete = None, True
    if reader.source is not FigureSource.LIVE:
        accounting, complete = _own_pods(session, reader, leaf)
        reason = explain.from_status(info, reader.tree, accounting)
    # A list of all pods takes seconds in a large cluster, so it is the last resort.
    if reason and explain.is_conclusive(reason, info):
        lines = [_blocked(reason, leaf)]
    elif reader.cluster:
        accounting, complete = reader.accounting(reader.tree), True
        if info.gang:  # The list of all pods leaves out those that have succeeded, which count towards a gang.
            accounting = accounting.copy()
            for key, member in _own_pods(session, reader, leaf)[0].gangs.get(info.gang, {}).items():
                accounting.put(key, accounting.pods.get(key, member))
        reason = explain.from_cluster(info, reader.tree, accounting, session.config.quota, session.clock.now())
        lines = [_blocked(reason, leaf)] if reason else list(_fits(reader, leaf, info))
    else:
        lines = list(_as_far_as_visible(reason, leaf, info))
    line = accounting.leaves[leaf.name].waiting | {info.key: info}
    place = 1 + sum(other.turn < info.turn for other in line.values())
    among = "" if complete else " of the pods that you may list"
    lines.append(f"It is number {place} of {len(line)} in line{among}, by priority and then age.")
    data: Json = {"name": leaf.name, "waiting": True, "place": place, "line": len(line), "hold": reason}
    data |= {"gang": info.member.gang if info.member else None, "reclaimBlocked": None}
    if reason and (reason.rule == "room" or _others_matter(reason, leaf)):
        data["reclaimBlocked"] = blocked = _budgets_in_the_way(session, info)
        lines += [Problem(blocked)] if blocked else []
    if reason and reason.rule == "nodes":
        lines.append("If an autoscaler would add the nodes, say how far it can go with the setting quota.pool.")
    elif reason and reason.hopeless and reason.resource:
        command = f"kubectl coloc quota set {reason.quota} --{reason.rule} {reason.resource}=..."
        lines.append(f"It can never start as things are: {command}")
    elif reason and _others_matter(reason, leaf):
        beneath = reason.quota if reason.rule == "max" else ""
        data["borrowers"] = borrowers = _borrowers(reader, leaf, reason.resource, beneath)
        lines += _borrowed(reason.resource, borrowers)
    if info.movable_vm:
        lines.append(_MOVABLE_VM)
    if reader.caveat:
        lines.append(reader.caveat)
    return Section(lines, {"quota": data})


def _admitted(session: Session, reader: QuotaReader, leaf: Quota, info: PodInfo) -> Iterator[str]:
    yield f"It counts against quota {leaf.name}."
    if info.movable_vm:
        yield _MOVABLE_VM
    figures = {name: each for name, each in reader.states[leaf.name].resources.items() if name in info.amounts}
    if info.turned_down:
        yield "More room would not start it, so it holds no share, and nothing is evicted for it."
    elif info.unschedulable:
        lent = [line for name in figures for line in _borrowed(name, _borrowers(reader, leaf, name))]
        yield from lent
        if lent and all(each.used <= each.entitled for each in figures.values()):
            wait = session.config.quota.reclaim_after
            yield f"It is entitled to the room. After {wait}, preemptible borrowers are evicted if that lets it run."
    elif info.preemptible and (borrowed := [f"{shown(n, f.borrowed)} {n}" for n, f in figures.items() if f.borrowed]):
        yield f"The quota has borrowed {' and '.join(borrowed)}, so the pod may be evicted if an owner needs room."
    if info.member:
        yield f"It is in the gang {info.member.gang}, which a reclaim evicts whole or not at all."


def _budgets_in_the_way(session: Session, info: PodInfo) -> str | None:
    """As the controller has reported them: a tenant may not read another team's disruption budgets."""
    namespace, fields = info.key[0], f"involvedObject.uid={info.uid},reason={RECLAIM_BLOCKED}"
    found = session.attempt(f"list events in {namespace}", lambda: session.api.list(EVENTS, namespace, fields=fields))
    return f"{max(found, key=lambda event: event.time).message}." if found else None


def _blocked(reason: BlockReason, leaf: Quota) -> str:
    what = f" for {reason.resource}" if reason.resource else ""
    return Problem(f"It waits{what} in quota {leaf.name}: {reason}.")


def _fits(reader: QuotaReader, leaf: Quota, info: PodInfo) -> Iterator[str]:
    yield f"It fits in quota {leaf.name}."
    # Only the controller knows whether a reclaim is under way.
    figures = reader.states[leaf.name].resources
    if any(name in figures and figures[name].used + need > figures[name].min for name, need in info.amounts.items()):
        yield "It would borrow, so it still waits while the quota is giving room back to an owner."


def _as_far_as_visible(reason: BlockReason | None, leaf: Quota, info: PodInfo) -> Iterator[str]:
    if reason:
        yield _blocked(reason, leaf)
    else:
        yield f"It waits in quota {leaf.name}. Saying why takes the permission to list all nodes and pods."
    if info.preemptible:
        return
    guarantors = (leaf.guarantor(resource) for resource in info.amounts)
    for name in sorted({quota.name for quota in guarantors if quota and quota is not leaf}):
        yield f"It is not preemptible, so it also needs room in the min of quota {name}, which other teams share."


def _own_pods(session: Session, reader: QuotaReader, leaf: Quota) -> tuple[Accounting, bool]:
    """Those of the quota's pods that the user may list, and whether that is all of them."""
    lists = [session.attempt(f"list pods in {ns}", partial(session.api.list, PODS, ns)) for ns in leaf.namespaces]
    pods = [pod for each in lists for pod in each or ()]
    return Accounting.of(reader.tree, (), pods, session.clock.now(), reader.related), None not in lists


def _others_matter(reason: BlockReason, leaf: Quota) -> bool:
    return reason.rule == "share" or (reason.rule == "max" and reason.quota != leaf.name)


def _borrowers(reader: QuotaReader, leaf: Quota, resource: str, beneath: str = "") -> dict[str, int]:
    found = {
        name: each.resources[resource].borrowed
        for name, each in reader.states.items()
        if each.quota is not leaf and not each.quota.children and resource in each.resources
        if not beneath or any(quota.name == beneath for quota in each.quota.path())
    }
    return {name: found[name] for name in sorted(found, key=lambda name: -found[name]) if found[name]}


def _borrowed(resource: str, borrowers: dict[str, int]) -> list[str]:
    named = [f"{name} ({shown(resource, amount)})" for name, amount in borrowers.items()]
    if len(named) > _MOST_BORROWERS:
        named[_MOST_BORROWERS:] = [count(len(named) - _MOST_BORROWERS, "other")]
    return [f"Borrowers of {resource}: {', '.join(named)}."] if named else []
