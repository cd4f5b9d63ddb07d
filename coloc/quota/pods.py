"""A pod as quota sees it, the groups in which pods queue at the gate, and why one waits there."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from typing import Literal, NamedTuple

from msgspec import structs

from coloc.admission import history, resources
from coloc.admission.policy import is_capped
from coloc.admission.resources import Size
from coloc.errors import BadInput
from coloc.kube import fit, launchers, pods, quantity
from coloc.kube.objects import Container, Key, Pod, Requirements
from coloc.kube.quantity import Amounts, summed, take_max
from coloc.kube.resourcequota import LIMITS, counts_until, pod_usage
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH, GANG_SIZE, RESOURCES
from coloc.quota.api import GATE, PREEMPTIBLE, Passage, humanize, is_gated
from coloc.quota.tree import Tree

TO_BIND = 15  # The scheduler's longest back-off is 10 s.
ROOM_KEPT_FOR = 2 * TO_BIND  # For a preemptor, after its last victim has gone.
_ANYWHERE = Constraints()
_DEADLOCK = (
    "and the max of count/pods in quota {} may keep the rest from being created. That counts waiting pods too, so "
    "gangs can deadlock under it; a max of pods counts only those that are admitted"
)

SortKey = tuple[int, float, Key]
Rule = (
    Literal["max", "min", "mins", "share", "reclaim"]  # `used` and `need` together would pass `bound`.
    | Literal["room", "priority", "nodes", "line", "gate", "incomplete", "surplus", "size"]
)


class GangFacts(NamedTuple):
    """What other objects say of a pod's gang."""

    min_count: int | None = None  # Of its PodGroup: 0 if that is no gang, and None if there is none.
    successes: int = 0  # Of its Job, whose count outlasts the pods.


_NO_FACTS = GangFacts()


@dataclass(frozen=True, slots=True)
class Membership:
    """A pod's place in a gang."""

    gang: str
    size: int = 1
    owner: str = ""  # The UID of the pod's controller.
    fault: str = ""  # Why the size is not known.
    apart: str = ""  # Members for which this is the same, and not empty, do not share a node.
    succeeded: bool = False
    awaits_nodes: bool = False  # It fell back for an autoscaler to bring them.
    successes: int = 0  # Of its Job.


@dataclass(frozen=True, slots=True)
class PodInfo:
    """What one pod counts for, and where it stands."""

    key: Key
    uid: str
    quota: str  # Empty outside any quota.
    amounts: Amounts  # Without zeros.
    node: str = ""
    _: KW_ONLY
    waiting: bool = False  # Behind the gate.
    preemptible: bool = False
    coordinator: bool = False  # Its eviction ends a whole run.
    priority: int = 0
    created: float = 0
    unschedulable: bool = False
    deadline: float = math.inf  # When its grace period ends, once it has been deleted.
    stand_in: bool = False  # Takes room on a node, while the pod that it replaces counts in its place.
    member: Membership | None = None
    started: float = math.inf  # When it got its node.
    passage: str = Passage.ADMITTED
    # The rest is for a pod with no node.
    constraints: Constraints = _ANYWHERE
    other_gate: str = ""
    preempts: bool = True  # The scheduler may preempt pods of a lower priority for it.
    turned_down: bool = False  # By the scheduler, and not for lack of room.
    movable_vm: bool = False  # It asks to be preemptible, but an eviction may only move it.

    @property
    def leaving(self) -> bool:
        return self.deadline != math.inf

    @property
    def stuck(self) -> bool:
        """Of a pod past the gate: it has no node, and not just because it has not been tried yet."""
        return self.unschedulable or bool(self.other_gate)

    @property
    def sort_key(self) -> SortKey:
        """By priority, then age."""
        return -self.priority, self.created, self.key

    @property
    def shape(self) -> Hashable:
        """Pods of one shape fit in the same places."""
        return self.constraints, *self.amounts.items()

    @property
    def gang(self) -> Key | None:
        return (self.key[0], self.member.gang) if self.member else None

    def __str__(self) -> str:
        return "/".join(self.key)


@dataclass(frozen=True, slots=True)
class PodGroup:
    """One or more pods with no node, which get room together or not at all."""

    pods: tuple[PodInfo, ...]
    joins: SortKey | None = None  # Replacements have the place of the gang that they join.

    @property
    def first(self) -> PodInfo:
        return self.pods[0]

    @property
    def sort_key(self) -> SortKey:
        if self.joins:
            return self.joins
        return self.pods[0].sort_key if len(self.pods) == 1 else min(pod.sort_key for pod in self.pods)

    @property
    def preemptible(self) -> bool:
        return self.pods[0].preemptible if len(self.pods) == 1 else all(pod.preemptible for pod in self.pods)

    @property
    def gang(self) -> str:
        """Empty for a single pod."""
        member = self.first.member if len(self.pods) > 1 else None
        return member.gang if member else ""

    def not_displacing(self) -> "PodGroup":
        return replace(self, pods=tuple(replace(pod, preempts=False) for pod in self.pods))

    def totals(self) -> tuple[PodInfo, ...]:
        """As one large pod. If only some are preemptible, as two."""
        if len(self.pods) == 1:
            return self.pods
        alike: dict[tuple[bool, str], list[PodInfo]] = {}
        for pod in self.pods:
            alike.setdefault((pod.preemptible, pod.quota), []).append(pod)
        return tuple(replace(some[0], amounts=summed(p.amounts for p in some)) for _, some in sorted(alike.items()))

    def __str__(self) -> str:
        return f"the gang {self.gang} in {self.first.key[0]}" if self.gang else f"pod {self.first}"


@dataclass(frozen=True, slots=True)
class BlockReason:
    """The rule that holds a pod, and the figures behind it."""

    rule: Rule
    quota: str
    resource: str = ""
    need: int = 0
    used: int = 0
    bound: int = 0
    gang: str = ""  # If the figures are those of its gang.
    other: str = ""  # The other gate, the pod that is ahead in line, a fault in the size, or a quota that counts pods.
    stranded: bool = False  # No room would start the pod either.

    @property
    def hopeless(self) -> bool:
        """No pod's end would help."""
        return self.rule in ("nodes", "size") or (self.rule in ("max", "min") and self.need > self.bound)

    def __str__(self) -> str:
        it = f"its gang, {self.gang}," if self.gang else "it"
        match self.rule:
            case "gate":
                return f"it is also behind the gate {self.other}, and takes no room until that goes"
            case "size":
                return f"{it} has no size: {self.other}"
            case "incomplete":
                why = _DEADLOCK.format(self.other) if self.other else "and holds up no other pod"
                return f"{it} is incomplete, with {self.used} of {self.bound} pods, {why}"
            case "surplus":
                return f"{it} starts with its first {self.bound} pods, and this one can join them then"
            case "nodes":
                return (
                    f"{it} is too large for the nodes that it can use, even if no quota used them; it holds up nobody"
                )
            case "room":
                return (
                    f"{it} does not fit {'together ' if self.gang else ''}in the free room of the nodes that it can use"
                )
            case "priority":
                return "no node has room for it, and the scheduler would preempt a pod that may be within its min"
            case "line":
                return f"{self.resource} is being kept for {self.other}, which smaller pods have passed for too long"
        need, used, bound = (humanize(self.resource, value) for value in (self.need, self.used, self.bound))
        needs, quota = f"{it} needs {need} {self.resource}", f"quota {self.quota}"
        if self.rule == "max":
            return f"{needs}, and {quota} uses {used} of its max of {bound}"
        if self.rule == "min":
            return (
                f"{needs}, and pods that are not preemptible use {used} of the min of {bound} that {quota} has; "
                f"only batch pods and those labelled {PREEMPTIBLE}=true may pass it"
            )
        if self.rule == "mins":
            return (
                f"{needs}, and other quotas' mins leave {bound} of {quota if self.quota else 'the pool'}, of which "
                f"pods that are not preemptible use {used}; give its quota a min of {self.resource}, "
                f"or label it {PREEMPTIBLE}=true"
            )
        if self.rule == "reclaim":
            return f"{needs}, and {quota} may not borrow while it is giving room back"
        besides = "; besides, no node that it can use is large enough" if self.stranded else ""
        return f"{needs}, and {quota} uses {used} of the {bound} that it is entitled to{besides}"


class Queue:
    """The waiting pods in the groups that pass the gate together, and those that are held whatever room there is."""

    def __init__(
        self,
        waiting: Iterable[PodInfo],
        gangs: Mapping[Key, Mapping[Key, PodInfo]],
        tree: Tree,
        too_large: Callable[[PodGroup], BlockReason | None],
    ) -> None:
        """`gangs` has all the members of each, also those that run or have succeeded."""
        self._tree = tree
        self.groups: list[PodGroup] = []
        self.held: dict[Key, BlockReason] = {}
        members: defaultdict[Key, list[PodInfo]] = defaultdict(list)
        for pod in waiting:
            if pod.other_gate:
                self._hold([pod], BlockReason("gate", pod.quota, other=pod.other_gate))
            elif gang := pod.gang:
                members[gang].append(pod)
            else:
                self.groups.append(PodGroup((pod,)))
        for gang, some in members.items():
            for group in self._groups_of(gang[1], sorted(some, key=lambda pod: pod.sort_key), gangs[gang].values()):
                if group.gang and (reason := too_large(group)):
                    self._hold(group.pods, reason)
                else:
                    self.groups.append(group)

    def _groups_of(self, gang: str, waiting: list[PodInfo], everyone: Collection[PodInfo]) -> list[PodGroup]:
        """As many as the gang lacks go together. It holds those that cannot go yet."""
        quota, members = waiting[0].quota, [pod.member for pod in waiting if pod.member]
        if fault := next((member.fault for member in members if member.fault), ""):
            self._hold(waiting, BlockReason("size", quota, gang=gang, other=fault))
            return []
        running = [pod for pod in everyone if pod.quota and not pod.waiting and not pod.leaving]
        # A label may serve one run after another, so only the successes of these pods' own owners count.
        listed = Counter(pod.member.owner for pod in everyone if pod.member and pod.member.succeeded)
        done = sum({each.owner: max(each.successes, listed[each.owner]) for each in members if each.owner}.values())
        size = max(pod.member.size for pod in waiting + running if pod.member)
        missing = size if len(waiting) >= size and not running else max(0, size - len(running) - done)
        if not missing:
            return [PodGroup((pod,)) for pod in waiting]
        if len(waiting) < missing and not running:
            counting = next((each.name for each in self._tree.quotas[quota].path() if "count/pods" in each.max), "")
            reason = BlockReason("incomplete", quota, used=len(waiting) + done, bound=size, gang=gang, other=counting)
            self._hold(waiting, reason)
            return []
        self._hold(waiting[missing:], BlockReason("surplus", quota, bound=size, gang=gang))
        first = waiting[0]
        joins = (-first.priority, min(pod.created for pod in running), first.key) if running else None
        return [PodGroup(tuple(waiting[:missing]), joins)]

    def _hold(self, pods: Iterable[PodInfo], reason: BlockReason) -> None:
        self.held.update((pod.key, reason) for pod in pods)


def by_gang(pods: Iterable[PodInfo]) -> list[PodGroup]:
    """For pods that are past the gate: those of one gang as one group, and each other pod as its own."""
    groups: defaultdict[object, list[PodInfo]] = defaultdict(list)
    for pod in pods:
        groups[pod.gang or pod.uid].append(pod)
    return [PodGroup(tuple(sorted(each, key=lambda pod: pod.sort_key))) for each in groups.values()]


def asks_to_be_preemptible(pod: Pod) -> bool:
    return pod.labels.get(PREEMPTIBLE) == "true" or pods.is_batch(pod)


def is_preemptible(pod: Pod) -> bool:
    """What cannot be made to give room back must not borrow it."""
    return asks_to_be_preemptible(pod) and not pods.may_outlive_eviction(pod)


def info_of(
    pod: Pod,
    quota: str,
    named: Collection[str],
    now: float,
    *,
    stand_in: bool = False,
    devices: Amounts | None = None,
    gang: GangFacts = _NO_FACTS,
    admitted: float | None = None,
) -> PodInfo | None:
    """None for a pod that holds nothing and never will.

    `devices` are what it counts for through DRA. `admitted` is when it was first seen past the gate, if that is known.
    """
    gated, deleted, node = is_gated(pod), pod.metadata.deletion_timestamp, pod.spec.node_name
    if now > counts_until(pod):
        quota, stand_in = "", False  # No longer its quota's. The scheduler still sees it, so the pool is less.
    quota = "" if stand_in else quota
    member = _membership(pod, gang) if quota else None
    if member and member.succeeded:  # It holds nothing, but its gang is not short of it.
        return PodInfo(pod.key, pod.metadata.uid, "", {}, member=member)
    if pod.finished or (gated and deleted) or not (node or quota):
        return None
    limits = bool(quota) and any(name in named for name in LIMITS)
    outlives_eviction = pod.mirror or pods.may_outlive_eviction(pod)
    ignored = awaits_other_scheduler(pod) and now >= (admitted or pod.created.timestamp()) + TO_BIND
    return PodInfo(
        key=pod.key,
        uid=pod.metadata.uid,
        quota=quota,
        amounts=counted_usage(pod, limits=limits) | (devices or {}),
        node=node,
        waiting=gated,
        preemptible=is_preemptible(pod) and not pod.mirror,
        coordinator=bool(quota and launchers.as_coordinator(pod)),
        priority=pod.spec.priority,
        created=pod.created.timestamp(),
        unschedulable=ignored or pods.is_unschedulable(pod),
        deadline=deleted.timestamp() if deleted else math.inf,
        stand_in=stand_in,
        member=member,
        started=pod.start_time if node else math.inf,
        passage=pod.annotations.get(GATE, Passage.ADMITTED if outlives_eviction else Passage.MISSED),
        constraints=_ANYWHERE if node else Constraints.of(pod.spec),
        other_gate=next((gate.name for gate in pod.spec.scheduling_gates if gate.name != GATE), ""),
        preempts=pod.spec.preemption_policy != "Never",
        turned_down=ignored or pods.is_turned_down(pod),
        movable_vm=pods.may_outlive_eviction(pod) and asks_to_be_preemptible(pod),
    )


def awaits_other_scheduler(pod: Pod) -> bool:
    """Nothing tells whether that one is installed, except that it tries the pod."""
    untried = not (pod.spec.node_name or pod.spec.scheduling_gates or pods.is_unschedulable(pod))
    return untried and pod.spec.scheduler_name not in ("", "default-scheduler")


def _membership(pod: Pod, facts: GangFacts) -> Membership | None:
    min_count, successes = facts
    gang, stated = pods.gang_of(pod), pod.annotations.get(GANG_SIZE)
    if not gang or (min_count == 0 and stated is None):
        return None
    size, fault = min_count or 1, ""
    if stated is not None and not min_count:
        try:
            size = pods.parse_size(stated)
        except BadInput as error:
            fault = str(error)
    elif min_count is None and pods.pod_group_of(pod):
        fault = "its PodGroup does not exist"
    owner = pod.controller.uid if pod.controller else ""
    apart, succeeded = fit.self_anti_affinity(pod), pod.status.phase == "Succeeded"
    return Membership(gang, size, owner, fault, apart, succeeded, history.of(pod).autoscaled, successes)


def counted_usage(pod: Pod, *, limits: bool = True) -> Amounts:
    """What its own fields count for. That is as in a ResourceQuota, except for limits.

    A batch pod's spec has a lower one while it is throttled, and none if it is yielding, so its annotation's count.
    """
    usage = pod_usage(pod, limits=limits)
    if limits and pods.is_batch(pod):
        full = pod_usage(_with_full_limits(pod))
        take_max(usage, {key: value for key, value in full.items() if key.startswith("limits.")})
    elif limits:  # With no limit it would count for nothing.
        take_max(usage, {f"limits.{resource}": usage[resource] for resource in BATCH if resource in usage})
    return usage


def unrequested(pod: Pod, capped: Collection[str]) -> list[str]:
    """Of CPU and memory, what it could use under a max without being counted."""
    uncounted = [resource for resource in BATCH if resource in capped or f"limits.{resource}" in capped]
    return [] if pods.is_batch(pod) else [each for each in uncounted if not pods.requests(pod).get(each)]


def shed_limit(old: Pod, new: Pod, capped: Collection[str]) -> str:
    """A limit under these keys that a yielding pod would lose. It would count for less, and be free to use more."""
    if not pods.is_batch(old) or is_capped(old):
        return ""
    before, after = resources.annotated_if_valid(old), resources.annotated_if_valid(new)
    for container, resource in resources.dropped_limits(before, after):
        if f"limits.{resource}" in capped:
            return f"container {container} must keep a {resource} limit in {RESOURCES}"
    return ""


def _with_full_limits(pod: Pod) -> Pod:
    sizes, capped = resources.annotated_if_valid(pod), is_capped(pod)

    def full(group: str, container: Container) -> Container:
        stated, own = sizes.get((group, container.name), Size()).limits, container.resources
        if capped:  # Only its CPU limit is ever resized.
            least = {"cpu": stated.get("cpu", 0)}
        else:
            asked = quantity.amounts(own.requests)
            least = {resource: stated.get(resource) or asked.get(batch, 0) for resource, batch in BATCH.items()}
        limits = take_max(least, quantity.amounts(own.limits))
        written = {name: quantity.to_quantity(name, min(value, quantity.LARGEST)) for name, value in limits.items()}
        return structs.replace(container, resources=Requirements(own.requests, written))

    spec = structs.replace(
        pod.spec,
        containers=tuple(full("containers", each) for each in pod.spec.containers),
        init_containers=tuple(full("initContainers", each) for each in pod.spec.init_containers),
    )
    # Without its conditions: while a resize is infeasible, the spec would not count at all.
    return structs.replace(pod, spec=spec, status=structs.replace(pod.status, conditions=()))
