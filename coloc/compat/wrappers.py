"""What earlier releases exported in another shape, on top of today's code."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Protocol

from coloc.api import Api
from coloc.capacity import offer
from coloc.capacity.handover import Handover
from coloc.config.capacity import CapacityConfig
from coloc.config.volumes import VolumesConfig
from coloc.kube import gates
from coloc.kube.kinds import PODS
from coloc.kube.objects import Key, Metadata, Node, Object, Pod, ResourceQuota
from coloc.kube.pdb import DisruptionBudget
from coloc.migration import demand, loan_admission, loans, plan
from coloc.names import BATCH, CLASS
from coloc.protection import node_state, victims
from coloc.protection.batch_pod import BatchPod
from coloc.protection.load import Load, LoadMeter
from coloc.protection.plan import ProtectionPlan
from coloc.quota import reclaim, status
from coloc.quota.accounting import Accounting, LeafUsage, NodeUsage
from coloc.quota.claimants import find_claimants, has_borrowers
from coloc.quota.elasticquota import GATE, ungate
from coloc.quota.pod_info import PodGroup, PodInfo
from coloc.quota.schedule import Decisions, schedule
from coloc.quota.shares import Shares, entitle
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from coloc.usage.attribution import Attributor
from coloc.usage.node_pods import NodePods
from coloc.usage.samples import Sample, Usage
from coloc.usage.sources.metrics_api import MetricsApi
from coloc.usage.turnover import Turnover
from coloc.usage.window import Peak, Window
from coloc.volumes.groups import ClaimGroup
from coloc.volumes.growth import GrowthPlan, GrowthPlanner
from coloc.volumes.pvc import VolumeClaim
from coloc.volumes.stats import VolumeStats
from coloc.volumes.storage_quota import StorageQuotaUsage
from coloc.volumes.target import Field, Target, TargetFault


def _old_keywords(function: Callable[..., Any], **new_by_old: str) -> Any:
    """The function, also taking these old names for its parameters."""

    @wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        renamed = {new: kwargs.pop(old) for old, new in new_by_old.items() if old in kwargs}
        return function(*args, **kwargs | renamed)  # `dataclasses.replace` passes both names.

    old_by_new, signature = {new: old for old, new in new_by_old.items()}, inspect.signature(function)
    renamed = [each.replace(name=old_by_new.get(name, name)) for name, each in signature.parameters.items()]
    vars(call)["__signature__"] = signature.replace(parameters=renamed)
    return call


def _old_members(cls: Any, **new_by_old: str) -> None:
    """On the class itself, since today's functions return it."""

    def alias(new: str) -> property:
        return property(lambda self: getattr(self, new), lambda self, value: setattr(self, new, value))

    for old, new in new_by_old.items():
        setattr(cls, old, alias(new))
    cls.__init__ = _old_keywords(cls.__init__, **new_by_old)


def _shares(self: Accounting, tree: Tree, pool: Mapping[str, int]) -> Shares:
    asked = {r: {name: leaf.asked.get(r, 0) for name, leaf in self.leaves.items()} for r in tree.pooled}
    return {resource: entitle(tree, resource, pool.get(resource, 0), each) for resource, each in asked.items()}


def _unschedulable(self: Accounting) -> dict[Key, PodInfo]:
    return {key: pod for key, pod in self.unplaced.items() if pod.unschedulable}


Accounting.shares = _shares  # type: ignore[attr-defined]
Accounting.unschedulable = property(_unschedulable)  # type: ignore[attr-defined]
_old_members(BatchPod, dials="cpu_limits")
_old_members(ProtectionPlan, record="state")
_old_members(Accounting, claims="pods", accounts="leaves", sites="nodes")
_old_members(LeafUsage, firm="non_preemptible", firm_sizes="non_preemptible_sizes")
_old_members(NodeUsage, claims="pods")
_old_members(Decisions, released="admitted", held="blocked")
Accounting.put = _old_keywords(Accounting.put, claim="pod")  # type: ignore[method-assign]

choose = _old_keywords(victims.select, record="state")
patch = _old_keywords(node_state.patch, record="state")
compute = _old_keywords(status.compute, room="snapshot")
status_patch = _old_keywords(status.status_patch, standing="state")
leaves_soon = _old_keywords(reclaim.is_leaving_soon, claim="pod")
terms = _old_keywords(loans.calculate, ask="request")
make = _old_keywords(plan.decide, seen="inputs")
target = _old_keywords(demand.target, tried="dry_run_result")
borrowing = _old_keywords(demand.borrowing, seen="inputs", tried="dry_run_result")
objection = _old_keywords(loan_admission.objection, parties="running")


def asks(pod: Pod, namespace: Object) -> bool:
    return pod.labels.get(CLASS, namespace.labels.get(CLASS)) == "batch"


def read_nodes(api: Api) -> dict[str, Sample]:
    return MetricsApi(api).nodes()


def read_pods(api: Api, namespace: str = "") -> dict[Key, Sample]:
    return MetricsApi(api).pods(namespace)


class PeakFunction(Protocol):
    """Takes the present load, and gives the one to plan for."""

    def __call__(self, resource: str, policy: str, system: int, measured: int, /) -> tuple[int, int]: ...


def assess(
    node: Node,
    residents: NodePods,
    usage: Usage,
    config: CapacityConfig,
    window: PeakFunction | None = None,
    turnover: Turnover | None = None,
) -> offer.Offers:
    attribution = Attributor(turnover).attribute(node, residents, usage)
    present = offer.calculate(node, attribution, {}, config)
    peaks = {}
    for resource in BATCH:
        now = present.of(resource)
        if window and attribution.sample and now.policy != "request":
            measured = now.services - attribution.of(resource).unsampled_requests
            peaks[resource, now.policy] = Peak(*window(resource, now.policy, now.system, measured))
    return offer.calculate(node, attribution, peaks, config)


class History(Window, Handover):
    """A node's window, handover and turnover in one."""

    def __init__(self, node: Node) -> None:
        Window.__init__(self)
        Handover.__init__(self, node)
        self.uid, self.turnover = node.metadata.uid, Turnover()

    def residents(self, on_node: list[Pod]) -> NodePods:
        return NodePods.of(on_node)


class Meter(LoadMeter):
    """A LoadMeter with an attributor of its own."""

    def __init__(self, leading_since: float) -> None:
        super().__init__(leading_since)
        self._attributor = Attributor()

    def read(self, node: str, on_node: list[Pod], usage: Usage, evicted: Collection[str], now: float) -> Load | None:
        attribution = self._attributor.attribute(Node(Metadata(node)), NodePods.of(on_node), usage)
        return self.measure(attribution, on_node, usage, evicted, now)


class Room(Snapshot):
    """A Snapshot that keeps its accounting."""

    def __init__(self, tree: Tree, ledger: Accounting, fixed_pool: Mapping[str, int], yielding: Collection[str] = ()):
        super().__init__(tree, ledger, fixed_pool, yielding)
        self.ledger, self.firm = ledger, self.non_preemptible

    def admit(self, waiting: Iterable[PodInfo]) -> Decisions:
        return schedule(self, [PodGroup((pod,)) for pod in waiting])

    hold = _old_keywords(Snapshot.block_reason, claim="pod")
    take = _old_keywords(Snapshot.add, claim="pod")
    needs = _old_keywords(Snapshot.needs, claim="pod")
    is_owed = _old_keywords(Snapshot.is_owed, claim="pod")
    firm_hold = Snapshot.beyond_min


class Reclaimer(reclaim.ReclaimPlanner):
    """A ReclaimPlanner on a Room's accounting."""

    def __init__(
        self, room: Room, budgets_of: Callable[[Key], list[DisruptionBudget]], now: float, spared: Collection[str] = ()
    ) -> None:
        super().__init__(room, room.ledger, budgets_of, now, spared)
        self.has_borrowers = has_borrowers(room)

    def plan(self, claimant: PodInfo, nodes: Iterable[str]) -> reclaim.Reclaim | None:
        found = self.plan_for(PodGroup((claimant,)), {claimant.key: list(nodes)})
        if found is None or found.budgets:
            return None
        self.assume(found)
        return found


def claimants(room: Snapshot, verdicts: Decisions) -> list[PodInfo]:
    return [pod for group in find_claimants(room, verdicts) for pod in group.pods]


def waiting_in(ledger: Accounting) -> list[PodInfo]:
    return [pod for leaf in ledger.leaves.values() for pod in leaf.waiting.values()]


def forecast(room: Room) -> tuple[list[PodInfo], list[PodInfo]]:
    decisions = room.admit(waiting_in(room.ledger))
    for pod in decisions.admitted:
        room.ledger.put(pod.key, replace(pod, waiting=False, unschedulable=True))
    room.unschedulable = list(_unschedulable(room.ledger).values())
    return decisions.admitted, claimants(room, decisions)


def lift(api: Api, pod: Pod, *, as_seen: bool) -> Pod:
    if as_seen:
        return api.patch(PODS, pod.name, ungate(pod), pod.namespace)
    return api.patch(PODS, pod.name, {"spec": gates.removal(GATE)}, pod.namespace, style="strategic")


class StorageQuota:
    """A `StorageQuotaUsage` that reads the quotas itself."""

    def __init__(self, quotas_in: Callable[[str], Iterable[ResourceQuota]]) -> None:
        self._quotas_in = quotas_in
        self._usage = StorageQuotaUsage()

    def shortage(self, claims: Sequence[VolumeClaim], size: int) -> str:
        return self._usage.shortage(self._quotas_in(claims[0].namespace), claims, size)

    def take(self, claims: Sequence[VolumeClaim], size: int) -> None:
        self._usage.charge(self._quotas_in(claims[0].namespace), claims, size)


@dataclass(frozen=True, slots=True)
class Planner:
    """A `GrowthPlanner` that reads targets and checks quota itself."""

    config: VolumesConfig
    now: float
    samples: Mapping[Key, VolumeStats]
    room: StorageQuota
    read_field: Callable[[Target], Field | TargetFault | None]
    known_low: Collection[Key] = ()

    def plan(self, group: ClaimGroup, *, inspect: bool = False) -> GrowthPlan:
        planner = GrowthPlanner(self.config, self.now, self.samples, self.known_low)
        field = None
        if group.target and (inspect or planner.needs_target(group)):
            field = self.read_field(group.target)
        growth = planner.plan(group, field, inspect=inspect)
        return growth.with_shortage(self.room.shortage(group.sized, growth.size)) if growth.size else growth
