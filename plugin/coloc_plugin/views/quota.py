"""ElasticQuotas and ResourceQuotas, as `status`, `explain` and the other commands show them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property, partial
from typing import Any, TypeVar

from coloc.api import Forbidden
from coloc.kube import autoscalers, fit, pdb, resourcequota
from coloc.kube.kinds import EVENTS, NAMESPACES, NODES, PODS, RESOURCE_QUOTAS, Kind
from coloc.kube.objects import Json, Key, Node, Object, Pod, ResourceQuota
from coloc.kube.pdb import DISRUPTION_BUDGETS
from coloc.kube.pods import gang_of
from coloc.kube.quantity import amounts
from coloc.quota import counts, preemption, reads, status
from coloc.quota.api import ELASTIC_QUOTAS, MANAGED_BY, RECLAIM_BLOCKED, ElasticQuota, humanize, is_gated
from coloc.quota.cache import Accounting
from coloc.quota.devices import Resolver
from coloc.quota.pods import BlockReason, PodInfo, info_of
from coloc.quota.preemption import Forecast, Reclaim, ReclaimPlanner
from coloc.quota.snapshot import Snapshot
from coloc.quota.status import Figures, QuotaState
from coloc.quota.tree import Quota, Tree
from coloc_plugin.cluster import UNNAMED
from coloc_plugin.output import Problem, Section, bar, count, percent, table, warn
from coloc_plugin.session import Session
from coloc_plugin.views import pods as views_pods

_HEADERS = ("QUOTA", "RESOURCE", "█ own ▒ borrowed", "MIN", "MAX", "USED", "ENTITLED", "BORROWED", "WAITING")
_BAR_WIDTH = 16
_MOST_QUOTAS = 4  # In `status`.
_MOST_BORROWERS = 5
_WAITING_REASONS = ("WaitingForQuota", "QuotaTooSmall", "GangCannotStart", "ClaimMissing")
_MOVABLE_VM = "It is not preemptible, since an eviction may only move its VM. To borrow, set evictionStrategy: None."

T = TypeVar("T", bound=Object)


class FigureSource(StrEnum):
    """Where the figures of the quotas come from."""

    CONTROLLER = "controller"  # Their status, which a controller keeps.
    LIVE = "live"  # Worked out here, from all nodes and pods.
    STALE = "stale"  # Their status, which nothing keeps.


class QuotaReader:
    """Reads the quotas, and what they need of the cluster, once for a command."""

    def __init__(self, session: Session) -> None:
        self.lister = _ListedObjects(session)
        self._session = session
        self._accountings: dict[object, Accounting] = {}

    @cached_property
    def objects(self) -> list[ElasticQuota]:
        if self.hidden:
            self._session.lacks("the permission to list elasticquotas")
        return self._listed or []

    @property
    def forbidden(self) -> bool:
        return self._listed is None

    @property
    def hidden(self) -> bool:
        """Whether there may be ElasticQuotas that the user cannot list."""
        # RBAC refuses before the server looks for the kind, so that alone does not say that there is one.
        return self.forbidden and self._session.may_be_installed and self._session.config.quota.enabled

    @cached_property
    def _listed(self) -> list[ElasticQuota] | None:
        return self._session.cluster.try_list(ELASTIC_QUOTAS, permission=UNNAMED)

    @cached_property
    def tree(self) -> Tree:
        return self.tree_of(self.objects)

    def tree_of(self, objects: Sequence[ElasticQuota]) -> Tree:
        """Of any quotas, such as these after an edit. With the namespaces hidden, a status says which it selects."""
        if not any(each.spec.namespace_selector for each in objects):
            return Tree(objects)
        return Tree(objects, self._session.cluster.try_list(NAMESPACES, permission=UNNAMED))

    @cached_property
    def resolver(self) -> Resolver:
        return Resolver(self.lister, self.tree)

    @cached_property
    def nodes_and_pods(self) -> tuple[list[Node], list[Pod]] | None:
        """None for a user who may not list them all."""
        try:
            nodes = self._session.cluster.list(NODES)
            return nodes, self._session.cluster.unfinished_pods(nodes)
        except Forbidden:
            return None

    @cached_property
    def source(self) -> FigureSource:
        kept = not self._session.controller_is_down and self._session.config.quota.enabled
        up_to_date = all(each.status.observed_generation == each.metadata.generation for each in self.objects)
        if not self.objects or (kept and up_to_date):
            return FigureSource.CONTROLLER
        if self.nodes_and_pods:
            return FigureSource.LIVE
        return FigureSource.CONTROLLER if kept else FigureSource.STALE

    @property
    def caveat(self) -> str:
        if self.source is FigureSource.STALE:
            return Problem("No controller is running. These are its last figures: fresh ones take a list of all pods.")
        if self.objects and self._session.controller_is_down:
            return Problem("No controller is running, so pods are not being held to these quotas, nor released.")
        if self.objects and self._session.config.observing:
            return "The controller only observes: no pod is held or evicted."
        return ""

    def accounting(self, tree: Tree) -> Accounting:
        """Of the whole cluster. It takes a pass over every pod, so callers share it, and must not change it."""
        # An edit that changes only amounts changes nothing here.
        key = frozenset((name, leaf.name) for name, leaf in tree.of_namespace.items()), tree.of_pods
        if key not in self._accountings:
            nodes, pods = self.nodes_and_pods or ([], [])
            self.lister.know(pods)
            # Pods that have succeeded count towards a gang. They are read only where one waits.
            gangs = {pod.namespace for pod in pods if is_gated(pod) and gang_of(pod)} & tree.of_namespace.keys()
            listed = {pod.key for pod in pods} if gangs else set()
            done = [pod for pod in self.pods_in(sorted(gangs))[0] if pod.finished and pod.key not in listed]
            now, resolver = self._session.clock.now(), Resolver(self.lister, tree)
            self._accountings[key] = Accounting.of(tree, nodes, pods + done, now, resolver)
            statuses = self._session.cluster.try_list(
                autoscalers.STATUS, fields=autoscalers.STATUS_FIELDS, permission=UNNAMED
            )
            self._accountings[key].has_cluster_autoscaler = bool(statuses)
        return self._accountings[key]

    def pods_in(self, namespaces: Iterable[str]) -> tuple[list[Pod], bool]:
        """Those that the user may list, and whether that is all of them."""
        lists = [self._session.cluster.try_list(PODS, namespace) for namespace in namespaces]
        return [pod for each in lists for pod in each or ()], None not in lists

    def snapshot(self, tree: Tree) -> Snapshot:
        return Snapshot(tree, self.accounting(tree), self._session.config.quota.fixed_pool)

    @cached_property
    def states(self) -> dict[str, QuotaState]:
        tree = self.tree
        if self.source is not FigureSource.LIVE:
            return {name: status.reported(quota) for name, quota in tree.quotas.items()}
        managed, unserved = None, counts.kinds(tree)
        if tree.counted:
            managed = self._session.cluster.try_list(RESOURCE_QUOTAS, labels=MANAGED_BY)
        if unserved:
            unserved -= reads.countable(self._session.api)
        snapshot, counted = self.snapshot(tree), counts.usage(tree, {each.namespace: each for each in managed or ()})
        return {name: status.compute(quota, snapshot, counted[name], unserved) for name, quota in tree.quotas.items()}

    def in_scope(self) -> list[QuotaState]:
        """All of them, or with -n those that govern its namespace, from the root down."""
        if not self._session.scope:
            return list(self.states.values())
        leaf = self.tree.of_namespace.get(self._session.scope)
        return [self.states[quota.name] for quota in leaf.path()][::-1] if leaf else []


class _ListedObjects:
    """Finds objects in lists of all namespaces, or of the one that is asked for if RBAC forbids that."""

    def __init__(self, session: Session) -> None:
        self.forbidden = False  # Whether an object may have been missed for that.
        self._session = session
        self._lists: dict[tuple[Kind[Object], str], dict[Key, Any] | None] = {}
        self._indexes: dict[tuple[object, str], dict[str, list[Any]]] = {}

    def know(self, pods: Iterable[Pod]) -> None:
        """All pods, if they have been listed anyway."""
        self._lists[PODS, ""] = {pod.key: pod for pod in pods if pod.spec.resource_claims}

    def find(self, kind: Kind[T], name: str, namespace: str) -> T | None:
        return self._visible(kind, namespace).get((namespace, name))

    def all(self, kind: Kind[T]) -> Iterable[T]:
        return self._visible(kind, "").values()

    def by_index(self, kind: Kind[T], index: Callable[[T], Iterable[str]], value: str, namespace: str = "") -> list[T]:
        if (index, namespace) not in self._indexes:
            found = self._indexes[index, namespace] = {}
            for each in self._visible(kind, namespace).values():
                if each.namespace == namespace:
                    for key in index(each):
                        found.setdefault(key, []).append(each)
        return self._indexes[index, namespace].get(value, [])

    def _visible(self, kind: Kind[T], namespace: str) -> dict[Key, T]:
        too_many = kind is PODS and (kind, "") not in self._lists
        scopes = [namespace] if too_many else ["", namespace]
        for where in scopes:
            if (kind, where) not in self._lists:
                listed = self._session.cluster.try_list(kind, where, permission=None if where == namespace else UNNAMED)
                self._lists[kind, where] = None if listed is None else {each.key: each for each in listed}
            if (found := self._lists[kind, where]) is not None:
                return found
        self.forbidden = True
        return {}


def tree_lines(states: Sequence[QuotaState], *, wide: bool = False, flat: bool = False) -> list[str]:
    present = set() if flat else {each.quota.name for each in states}
    rows = [row if wide else row[: len(_HEADERS)] for each in states for row in _rows(each, present)]
    return table((*_HEADERS, "DEMAND", "WEIGHT", "NAMESPACES") if wide else _HEADERS, rows) if rows else []


def problems(states: Sequence[QuotaState]) -> list[str]:
    return [Problem(f"{each.quota.name}: {problem.message}.") for each in states for problem in each.problems]


def data(states: Sequence[QuotaState]) -> list[Json]:
    return [
        {
            "name": each.quota.name,
            "parent": each.quota.source.spec.parent or None,
            "namespaces": each.quota.namespaces,
            "resources": each.resources,
            "waiting": each.waiting,
            "problems": [{"type": c.type, "reason": c.reason, "message": c.message} for c in each.problems],
        }
        for each in states
    ]


def _rows(state: QuotaState, present: set[str]) -> Iterator[list[object]]:
    quota = state.quota
    branch, trunk = _branches(quota, present)
    ordered = sorted(state.resources, key=lambda name: (resourcequota.is_counted(name), "/" in name, name))
    cells = [_cells(quota, name, state.resources[name]) for name in ordered] or [["-", *[""] * 7]]
    for index, (*figures, demand) in enumerate(cells):
        if index == 0:
            members = ",".join(quota.namespaces)
            yield [branch + quota.name, *figures, state.waiting, demand, quota.source.spec.weight, members]
        else:
            yield [trunk, *figures, "", demand, "", ""]


def _cells(quota: Quota, resource: str, figures: Figures) -> list[str]:
    def amount(value: int | None) -> str:
        return "-" if value is None else humanize(resource, value)

    pooled, used = resourcequota.is_pooled(resource), amount(figures.used)
    whole = figures.max or max(figures.min, figures.entitled, figures.used)
    return [
        resource,
        bar(whole, figures.used - figures.borrowed, figures.borrowed, _BAR_WIDTH),
        amount(quota.min.get(resource)),
        amount(figures.max),
        Problem(used) if figures.max is not None and figures.used > figures.max else used,
        amount(figures.entitled if pooled else None),
        amount(figures.borrowed or None),
        amount(figures.demand if pooled else None),
    ]


def _branches(quota: Quota, present: set[str]) -> tuple[str, str]:
    """What goes before its name, and in its place on the rows below."""
    trunk = branch = ""
    for each in list(quota.path())[::-1]:
        if each.parent and each.parent.name in present:
            last = each is [sibling for sibling in each.parent.children if sibling.name in present][-1]
            branch, trunk = trunk + ("└─ " if last else "├─ "), trunk + ("   " if last else "│  ")
    return branch, trunk + ("│" if any(child.name in present for child in quota.children) else "")


def pod(session: Session, pod: Pod) -> Section:
    reader = QuotaReader(session)
    leaf = reader.tree.of_namespace.get(pod.namespace)
    if leaf is None:
        return _with_no_quota_in_sight(session, reader, pod) if is_gated(pod) else Section()
    devices, gang = reader.resolver.devices_of(pod), reader.resolver.gang_facts(pod)
    if devices.missing and is_gated(pod) and not reader.lister.forbidden:
        line = Problem(f"It waits for {devices.missing}, without which its devices cannot be counted.")
        return Section([line], {"quota": {"name": leaf.name, "waiting": True, "missing": devices.missing}})
    now = session.clock.now()
    info = info_of(pod, leaf.name, reader.tree.of_pods, now, devices=devices.amounts, gang=gang)
    if info is None or not info.quota:
        return Section()
    if info.waiting:
        return _waiting(session, reader, leaf, info)
    data: Json = {"name": leaf.name, "waiting": False, "gang": info.member.gang if info.member else None}
    data["reclaimBlocked"] = blocked = _budgets_in_the_way(session, info) if info.unschedulable else None
    lines = list(_admitted(session, reader, leaf, info))
    if blocked:
        lines.append(Problem(blocked))
    return Section(lines, {"quota": data})


def _with_no_quota_in_sight(session: Session, reader: QuotaReader, pod: Pod) -> Section:
    if not reader.forbidden:
        return Section(["No quota applies any more. A controller lifts the gate, or kubectl coloc release."])
    # The controller has told the pod, and whoever may see a pod may see its Events.
    listed = session.cluster.try_list(EVENTS, pod.namespace, fields=f"involvedObject.uid={pod.metadata.uid}")
    told = [event for event in listed or () if event.reason in _WAITING_REASONS]
    if not told:
        return Section(["It waits for its ElasticQuota. The controller has not said why in an Event yet."])
    message = max(told, key=lambda event: (event.time, int(event.metadata.resource_version))).message
    return Section([Problem(f"{message.removesuffix('.')}.")], {"quota": {"waiting": True, "message": message}})


def _waiting(session: Session, reader: QuotaReader, leaf: Quota, info: PodInfo) -> Section:
    reason, complete = None, True
    if reader.source is not FigureSource.LIVE:
        pods, complete = reader.pods_in(leaf.namespaces)
        accounting = Accounting.of(reader.tree, (), pods, session.clock.now(), reader.resolver)
        reason = status.reason_from_status(info, reader.tree, accounting)
    # A list of all pods takes seconds in a large cluster, so it is the last resort.
    if reason and status.is_conclusive(reason, info):
        lines = [_blocked(reason, leaf)]
    elif reader.nodes_and_pods:
        accounting, complete = reader.accounting(reader.tree), True
        reason = status.reason_from_cluster(info, reader.tree, accounting, session.config.quota, session.clock.now())
        lines = [_blocked(reason, leaf)] if reason else list(_fits(reader, leaf, info))
    else:
        lines = list(_as_far_as_visible(reason, leaf, info))
    queue = accounting.leaves[leaf.name].waiting | {info.key: info}
    place = 1 + sum((pod.preemptible, pod.sort_key) < (info.preemptible, info.sort_key) for pod in queue.values())
    first = ", services first" if len({pod.preemptible for pod in queue.values()}) > 1 else ""
    among = "" if complete else " of the pods that you may list"
    lines.append(f"It is number {place} of {len(queue)} in line{among}, by priority and then age{first}.")
    data: Json = {"name": leaf.name, "waiting": True, "place": place, "line": len(queue), "hold": reason}
    data |= {"gang": info.member.gang if info.member else None, "reclaimBlocked": None}
    if reason and reason.rule in ("room", "priority", "share", "max") and not reason.hopeless:
        data["reclaimBlocked"] = blocked = _budgets_in_the_way(session, info)
        if blocked:
            lines.append(Problem(blocked))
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
    elif info.preemptible and any(each.borrowed for each in figures.values()):
        borrowed = [f"{humanize(name, each.borrowed)} {name}" for name, each in figures.items() if each.borrowed]
        yield f"The quota has borrowed {' and '.join(borrowed)}, so the pod may be evicted if an owner needs room."
    if info.member:
        yield f"It is in the gang {info.member.gang}, which a reclaim evicts whole or not at all."


def _budgets_in_the_way(session: Session, info: PodInfo) -> str | None:
    """As the controller has reported them: a tenant may not read another team's disruption budgets."""
    namespace, fields = info.key[0], f"involvedObject.uid={info.uid},reason={RECLAIM_BLOCKED}"
    found = session.cluster.try_list(EVENTS, namespace, fields=fields)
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
    named = [f"{name} ({humanize(resource, amount)})" for name, amount in borrowers.items()]
    if len(named) > _MOST_BORROWERS:
        named[_MOST_BORROWERS:] = [count(len(named) - _MOST_BORROWERS, "other")]
    return [f"Borrowers of {resource}: {', '.join(named)}."] if named else []


def native_section(quotas: Sequence[ResourceQuota], elastic: Sequence[ElasticQuota]) -> Section:
    rows: list[Sequence[str]] = []
    data = []
    for quota in quotas:
        hard, used = amounts(quota.spec.hard), amounts(quota.status.used)
        figures = {key: {"hard": hard[key], "used": used.get(key)} for key in sorted(hard)}
        managed_by = quota.labels.get(MANAGED_BY)
        data.append({"namespace": quota.namespace, "name": quota.name, "managedBy": managed_by, "resources": figures})
        if managed_by and elastic:
            continue  # The tree has its figures already.
        for index, key in enumerate(figures):
            taken = used.get(key, 0)
            who = (quota.namespace, quota.name) if index == 0 else ("", "")
            gauge = f"{bar(hard[key], taken, width=16)} {percent(taken, hard[key])}"
            gauge = Problem(gauge) if taken and taken >= hard[key] else gauge
            rows.append((*who, key, gauge, humanize(key, taken), humanize(key, hard[key])))
    lines = table(("NAMESPACE", "RESOURCEQUOTA", "RESOURCE", "█ used", "USED", "HARD"), rows) if rows else []
    return Section(lines, {"resourceQuotas": data})


def preview(session: Session, reader: QuotaReader, tree: Tree) -> Section:
    """Its `problems` are what to ask about."""
    try:
        if reader.nodes_and_pods:
            return _effects(session, reader, tree)
    except Forbidden as error:
        warn(str(error))
    warn("cannot say what follows: that takes the permission to read all nodes, pods and disruption budgets")
    return Section()


def _effects(session: Session, reader: QuotaReader, tree: Tree) -> Section:
    before, after = reader.snapshot(reader.tree), reader.snapshot(tree)
    changes = [
        (name, resource, old, new)
        for name in tree.quotas
        for resource in sorted({*before.shares, *after.shares})
        if (old := _entitled(before, name, resource)) != (new := _entitled(after, name, resource)) and (old or new)
    ]
    known = set(_problems(before))
    warnings = [problem for problem in _problems(after) if problem not in known]
    forecast = preemption.forecast(tree, reader.accounting(tree), session.config.quota.fixed_pool)
    released = forecast.admitted
    lacked = len(session.missing)
    reclaims = [] if session.config.observing else _reclaims(session, reader, forecast)
    for lack in session.missing[lacked:]:
        warn(f"other pods than these may be evicted: you lack {lack}")
    evicted = [(pod, pod.node or each.node, each.purpose) for each in reclaims for pod in each.victims]

    rows = [(name, r, *("-" if n is None else humanize(r, n) for n in amounts)) for name, r, *amounts in changes]
    lines = table(("QUOTA", "RESOURCE", "ENTITLED NOW", "AFTER"), rows) if rows else ["No entitlement changes."]
    if released:
        lines.append(f"{count(len(released), 'waiting pod')} would be released.")
    problems = [f"{count(len(evicted), 'pod')} would be evicted"] if evicted else []
    if evicted:
        victims = [(pod, pod.quota, node, purpose) for pod, node, purpose in evicted]
        lines += ["", Problem(f"{problems[0]} after {session.config.quota.reclaim_after}:")]
        lines += table(("POD", "QUOTA", "MAKES ROOM ON", "FOR"), victims)
        if any(reclaim.budgets for reclaim in reclaims):
            lines.append(f"Disruption budgets delay some of that by up to {session.config.quota.honor_budgets_for}.")
    data = {
        "entitlements": [dict(zip(("quota", "resource", "before", "after"), each, strict=True)) for each in changes],
        "released": [str(info) for info in released],
        "evicted": [{"pod": str(pod), "quota": pod.quota, "for": purpose} for pod, _, purpose in evicted],
        "warnings": warnings,
    }
    return Section([*lines, *map(Problem, warnings), ""], data, problems)


def _entitled(snapshot: Snapshot, quota: str, resource: str) -> int | None:
    share = snapshot.shares.get(resource, {}).get(quota)
    return share.entitled if share else None


def _problems(snapshot: Snapshot) -> list[str]:
    states = [status.compute(quota, snapshot, {}, ()) for quota in snapshot.tree.quotas.values()]
    return [str(line) for line in problems(states)]


def _reclaims(session: Session, reader: QuotaReader, forecast: Forecast) -> list[Reclaim]:
    nodes, pods = reader.nodes_and_pods or ([], [])
    by_key, runs_once = {pod.key: pod for pod in pods}, views_pods.runs_once(session)
    planner = ReclaimPlanner(
        forecast.snapshot,
        session.clock.now(),
        budgets_of=lambda info: pdb.covering(session.cluster.list(DISRUPTION_BUDGETS), by_key[info.key]),
        runs_once=lambda info: runs_once(by_key[info.key]),
        max_grace=session.config.quota.max_grace_period,
    )
    cluster = fit.Cluster.of(nodes, partial(session.cluster.list, NAMESPACES), pods)
    subjects = [*preemption.find_overruns(forecast.snapshot), *forecast.preemptors]
    plans = planner.plan_each(subjects, cluster, partial(reads.placement_of, session.api))
    return [plan for plan in plans if plan]


def status_section(session: Session, show_all: bool) -> Section:
    states = QuotaReader(session).in_scope()
    if not states:
        return Section()
    fits = show_all or len(states) <= _MOST_QUOTAS
    shown = states if fits else sorted(states, key=_concern, reverse=True)[:_MOST_QUOTAS]
    lines = tree_lines(shown, flat=not fits) + problems(shown)[: None if show_all else _MOST_QUOTAS]
    if not fits:
        lines.append(f"{count(len(states) - _MOST_QUOTAS, 'more quota')}: kubectl coloc quota")
    # Pods that wait are a quota at work, and no problem.
    invalid = sum(map(_is_invalid, states))
    return Section(lines, {"quotas": data(states)}, [count(invalid, "invalid quota")] if invalid else [])


def _is_invalid(state: QuotaState) -> bool:
    return bool(state.quota.faults)


def _concern(state: QuotaState) -> tuple[bool, bool, int, int, bool]:
    borrows = any(figures.borrowed for figures in state.resources.values())
    return _is_invalid(state), not state.quota.children, state.waiting, len(state.problems), borrows
