"""Each quota's state: what its status says, and what the plugin draws. And, for the plugin, why a pod waits."""

import operator
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import reduce

import msgspec

from coloc.config.sections import QuotaConfig
from coloc.kube import objects, resourcequota
from coloc.kube.objects import Condition, Json, Key
from coloc.kube.quantity import LARGEST, amounts, to_quantity
from coloc.names import BATCH
from coloc.quota.api import ElasticQuotaStatus, humanize
from coloc.quota.cache import Accounting
from coloc.quota.pods import BlockReason, PodGroup, PodInfo
from coloc.quota.scheduler import schedule
from coloc.quota.shares import total_room
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Quota, QuotaFault, Tree

_SUMMARIZED = 3  # Resources. More would not fit on a line.
_MOST_FAULTS = 5  # In the message of a condition.


@dataclass(frozen=True, slots=True)
class Figures:
    """One quota's amounts of one resource."""

    min: int
    max: int | None
    used: int
    demand: int
    entitled: int
    borrowed: int


@dataclass(frozen=True, slots=True)
class QuotaState:
    """One quota's amounts, waiting pods and conditions."""

    quota: Quota
    resources: Mapping[str, Figures]  # Those that it names, and those of other quotas that it asks for.
    waiting: int
    conditions: tuple[Condition, ...]

    @property
    def problems(self) -> list[Condition]:
        return [condition for condition in self.conditions if condition.status == "False"]


@dataclass(frozen=True, slots=True)
class IdleMin:
    """The unused part of a quota's min of one resource."""

    resource: str
    idle: int
    borrowers: dict[str, int]  # By leaf, the largest first: how much it borrows from where the idle part goes.


def compute(quota: Quota, snapshot: Snapshot, counted: Mapping[str, int], unserved: Collection[str]) -> QuotaState:
    """`counted` is its usage of objects and storage, and `unserved` has the `count/` keys of no known kind."""
    figures = {}
    in_use = (resource for resource in quota.implied if snapshot.used[quota.name][resource])
    for resource in sorted({*quota.named, *snapshot.shares, *in_use}):
        most = quota.max.get(resource)
        used = snapshot.used[quota.name][resource] if resource in snapshot.tree.of_pods else counted.get(resource, 0)
        if resource not in snapshot.shares:
            figures[resource] = Figures(0, most, used, used, most or 0, 0)
            continue
        share, least = snapshot.shares[resource][quota.name], quota.min.get(resource, 0)
        if resource in quota.min or most is not None or share.demand:
            figures[resource] = Figures(least, most, used, share.demand, share.entitled, max(0, used - least))
    waiting = sum(len(snapshot.waiting[each.name]) for each in quota.subtree())
    checks = (
        _condition("Valid", quota.faults),
        _condition("ResourcesAvailable", list(_absent(quota, snapshot, unserved))),
        _condition("MinGuaranteed", [*_overpromised(quota, snapshot), *_out_of_reach(quota, snapshot)]),
        _condition("RoomForRollout", list(_tight(quota, snapshot))),
        _condition("BatchCapped", []),  # A max of cpu or memory implies one of the batch resource.
    )
    return QuotaState(quota, figures, waiting, checks)


def reported(quota: Quota) -> QuotaState:
    """As the controller last wrote it."""
    status = quota.source.status
    used, demand, entitled, borrowed = map(amounts, (status.used, status.demand, status.entitled, status.borrowed))
    figures = {
        resource: Figures(
            quota.min.get(resource, 0),
            quota.max.get(resource),
            used.get(resource, borrowed.get(resource, 0)),  # With no min, all is borrowed.
            demand.get(resource, 0),
            entitled.get(resource, 0),
            borrowed.get(resource, 0),
        )
        for resource in sorted({*quota.named, *demand})
    }
    return QuotaState(quota, figures, status.waiting, status.conditions)


def status_patch(state: QuotaState, old: ElasticQuotaStatus, now: str, *, observing: bool = False) -> Json:
    """A merge patch for the status, empty if that is right as it is."""
    source, named, figures = state.quota.source, {*state.quota.named, *state.quota.implied}, state.resources.items()
    patch: Json = {}
    for name, before, wanted in (
        ("used", old.used, {r: f.used for r, f in figures if r in named}),
        ("demand", old.demand, {r: f.demand for r, f in figures}),
        ("entitled", old.entitled, {r: f.entitled for r, f in figures}),
        ("borrowed", old.borrowed, {r: f.borrowed for r, f in figures if f.borrowed}),
    ):
        after = {resource: to_quantity(resource, min(value, LARGEST)) for resource, value in wanted.items()}
        if after != dict(before):
            patch[name] = dict.fromkeys(before) | after
    if tuple(state.quota.selected) != old.selected_namespaces:
        patch["selectedNamespaces"] = state.quota.selected or None
    if (line := summary(state)) != old.summary:  # It changes only with the spec or with `used`, so it adds no write.
        patch["summary"] = line or None
    generation = source.metadata.generation
    outdated = "selectedNamespaces" in patch or old.observed_generation != generation
    if observing and old.enforced_since:  # No pod is gated then, so none has missed the gate.
        patch["enforcedSince"] = None
    elif not observing and (outdated or not old.enforced_since):
        patch["enforcedSince"] = now
    stamped = tuple(objects.stamped(each, old, datetime.fromisoformat(now)) for each in state.conditions)
    if not patch and (old.waiting, old.observed_generation, old.conditions) == (state.waiting, generation, stamped):
        return {}
    listed = [{"message": ""} | msgspec.to_builtins(each) for each in stamped]  # metav1.Condition always has one.
    return {**patch, "waiting": state.waiting, "observedGeneration": generation, "conditions": listed}


def summary(state: QuotaState) -> str:
    """Like `nvidia.com/gpu=6/4/8,cpu=3/10/-`: used, min and max. One word, so that columns can be split at spaces."""
    quota, named = state.quota, sorted(state.quota.named, key=_prominence)
    parts = []
    for resource in named[:_SUMMARIZED]:
        figures = (state.resources[resource].used, quota.min.get(resource), quota.max.get(resource))
        parts.append(f"{resource}=" + "/".join("-" if each is None else humanize(resource, each) for each in figures))
    more = [f"+{len(named) - _SUMMARIZED}"] if len(named) > _SUMMARIZED else []
    return ",".join(parts + more)


def idle_mins(lender: QuotaState, states: Mapping[str, QuotaState]) -> list[IdleMin]:
    """Who borrows what it leaves idle. Idle room is pooled, so a borrower may draw on other lenders too."""
    found = []
    leaves = [each.quota for each in states.values() if not each.quota.children]
    for resource, figures in lender.resources.items():
        idle = lender.quota.guarantee(resource) - figures.used
        if idle > 0 and lender.quota.source.spec.lend:
            amounts = {leaf.name: _borrowed(leaf, lender.quota, resource, states) for leaf in leaves}
            ranked = sorted((name for name in amounts if amounts[name]), key=lambda name: -amounts[name])
            found.append(IdleMin(resource, idle, {name: amounts[name] for name in ranked}))
    return found


def reason_from_cluster(
    pod: PodInfo, tree: Tree, accounting: Accounting, config: QuotaConfig, now: float
) -> BlockReason | None:
    """The controller's own decision, made again from every node and pod. None means that the pod fits."""
    listed = accounting.pods.get(pod.key)
    with accounting.assuming([] if listed and listed.waiting else [pod]):  # Its gate may have gone since it was read.
        snapshot = Snapshot(tree, accounting, config.fixed_pool)
    return schedule(snapshot, now, config.overtake_for).blocked.get(pod.key)


def reason_from_status(pod: PodInfo, tree: Tree, visible: Accounting) -> BlockReason | None:
    """From the quotas' status and a tenant's own pods. None does not mean that the pod fits.

    No status says what other teams' services use, and they may have filled the min of an ancestor.
    """
    snapshot = _ReportedSnapshot(tree, visible)
    group = next((group for group in snapshot.queue.groups if pod.key in (each.key for each in group.pods)), None)
    return snapshot.queue.held.get(pod.key) or snapshot.group_reason(group or PodGroup((pod,)), leftovers=False)


def is_conclusive(reason: BlockReason, pod: PodInfo) -> bool:
    """Whether the whole cluster would give the same answer as `reason_from_status` did."""
    by_own_pods = reason.rule in ("gate", "size", "incomplete", "surplus")
    return by_own_pods or reason.rule == "max" or (reason.rule == "min" and reason.quota == pod.quota)


class _ReportedSnapshot(Snapshot):
    """The shares as the controller has reported them, and the least that each quota is known to use."""

    def __init__(self, tree: Tree, visible: Accounting) -> None:
        super().__init__(tree, visible, {"pods": 0})  # As if nodes were to come: a tenant sees none.
        for name, quota in tree.quotas.items():
            for resource, figures in reported(quota).resources.items():
                if resource in tree.of_pods:
                    self.used[name][resource] = max(self.used[name][resource], figures.used)
                if resource in self.shares:
                    self.shares[resource][name].entitled = figures.entitled

    def _find_stranded(self) -> set[Key]:
        return set()


def _prominence(resource: str) -> tuple[bool, bool, bool, str]:
    """Devices first, since they are the scarcest. Then the rest that can be lent, and then what is only capped."""
    device = "/" in resource and resource not in BATCH.values()
    return not resourcequota.is_pooled(resource), not device, resource not in BATCH, resource


def _condition(kind: str, faults: list[QuotaFault]) -> Condition:
    if not faults:
        return Condition(kind, "True", kind)
    messages = [fault.message for fault in faults[:_MOST_FAULTS]]
    if len(faults) > _MOST_FAULTS:
        messages.append(f"and {len(faults) - _MOST_FAULTS} more")
    return Condition(kind, "False", faults[0].reason, "; ".join(messages))


def _absent(quota: Quota, snapshot: Snapshot, unserved: Collection[str]) -> Iterator[QuotaFault]:
    for resource in quota.named:
        if resource in unserved:
            yield QuotaFault("UnknownResource", f"the cluster has no kind for {resource}")
        elif resource in snapshot.shares and not snapshot.pool.get(resource) and quota.max.get(resource) != 0:
            yield QuotaFault("UnknownResource", f"no node has {resource} to share")


def _overpromised(quota: Quota, snapshot: Snapshot) -> Iterator[QuotaFault]:
    for resource, least in quota.min.items():
        share = snapshot.shares[resource][quota.name]
        if share.overpromised and snapshot.pool.get(resource):
            there = f"quota {quota.parent.name}" if quota.parent else "the cluster"
            scaled = f"{resource} min is scaled from {humanize(resource, least)} to {humanize(resource, share.floor)}"
            yield QuotaFault("MinScaledDown", f"{scaled}: the mins exceed what {there} has")


def _out_of_reach(quota: Quota, snapshot: Snapshot) -> Iterator[QuotaFault]:
    if not snapshot.unschedulable:
        return
    admitted = snapshot.admitted[quota.name].values()
    for resource, least in quota.min.items():
        stuck = tuple(pod for pod in admitted if pod.unschedulable and resource in pod.amounts)
        if not stuck or snapshot.may_get_new_nodes(stuck):
            continue
        nodes, reach = snapshot.empty, reduce(operator.or_, map(snapshot.usable, stuck))
        if closed := set(nodes.index.names(nodes.all & ~reach)):
            elsewhere = sum(pod.amounts.get(resource, 0) for pod in admitted if pod.node in closed)
            most = elsewhere + total_room(nodes, resource, reach, enough=least)
            if most < min(least, snapshot.used[quota.name][resource]):
                usable = f"the nodes that its pods can use have {humanize(resource, most)} {resource}"
                yield QuotaFault("MinOutOfReach", f"{usable}, less than its min of {humanize(resource, least)}")


def _tight(quota: Quota, snapshot: Snapshot) -> Iterator[QuotaFault]:
    sizes = snapshot.non_preemptible_sizes[quota.name]
    for resource in snapshot.shares:
        largest = max((size for name, size in sizes if name == resource), default=0)
        if largest and (reason := snapshot.beyond_min(quota, resource, largest)):
            used, least, enough = (humanize(resource, n) for n in (reason.used, reason.bound, reason.used + largest))
            bound = (
                f"a {resource} min of {least}" if reason.rule == "min" else f"the {least} {resource} that mins leave"
            )
            taken = f"pods that are not preemptible use {used} of {bound}"
            yield QuotaFault("MinFull", f"{taken}; a rollout needs {enough}")


def _borrowed(leaf: Quota, lender: Quota, resource: str, states: Mapping[str, QuotaState]) -> int:
    """Room goes up from the lender to the nearest quota above both, and down from there to the leaf."""
    common = set(leaf.path()) & set(lender.path())
    if lender in common:
        return 0
    for quota in set(lender.path()) - common:
        figures = states[quota.name].resources.get(resource)
        if quota.kept(resource) or (figures and 0 < figures.min <= figures.used):
            return 0
    way_down = (states[quota.name].resources.get(resource) for quota in leaf.path() if quota not in common)
    return min(figures.borrowed if figures else 0 for figures in way_down)
