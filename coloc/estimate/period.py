"""What each node held and had to lend, step by step, as if the candidates were not on it. An instant is one step."""

import bisect
import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse
from typing import NamedTuple

from msgspec import structs

from coloc.admission.fallback import is_replaced
from coloc.capacity import offer
from coloc.estimate.candidates import ACCELERATOR, BatchCandidate
from coloc.estimate.workloads import Inventory
from coloc.kube import jobs, nodes
from coloc.kube.fit import depends_on_nodes_alone
from coloc.kube.nodes import CAPACITY_TYPE, Pool, pool_of
from coloc.kube.objects import Node, Pod, Taint
from coloc.kube.quantity import amount
from coloc.names import BATCH
from coloc.replay.history import ClusterHistory, ResourceHistory, Run, lasting_taints
from coloc.usage.promql import Values

CONTROL_PLANE = "node-role.kubernetes.io/control-plane"
_MOST_STEPS = 700  # A longer history is taken several steps at a time, with the least that they had to lend.
_GOLDEN = (math.sqrt(5) - 1) / 2

Pair = tuple[float, float]  # Millicores and bytes.
Headroom = dict[str, tuple[Values, Values]]  # Of CPU and memory, by node and step.


class NodeGroup(NamedTuple):
    """The nodes that can take over each other's pods."""

    pool: Pool | None  # None for nodes that have gone, if nothing tells.
    taints: frozenset[Taint]


class Machine(NamedTuple):
    """What is taken to hold of a node at every step."""

    node: Node
    group: NodeGroup
    could_go: bool
    can_be_drained: bool  # Each pod that stays on it now would be replaced, and lose no work.
    is_spot: bool
    room: Pair  # For pods other than those of DaemonSets, which go with it.
    slots: int  # For batch pods.
    busy_at: float  # The CPU load from which it lends none.


class NodeAt(NamedTuple):
    """One node in one step."""

    name: str
    staying: Pair  # What its pods request that are no candidates. With none, it holds no service.
    spare: Pair  # For the candidates.
    load: Pair  # What its services use.


@dataclass(frozen=True, slots=True)
class Period:
    machines: Mapping[str, Machine]
    steps: Sequence[Sequence[NodeAt]]
    times: Sequence[float]  # A moment in each step, at which the pods are counted.
    step: float
    services: Mapping[NodeGroup, Sequence[Pod]]  # The pods that stay, as they are now.

    def covered(self, start: float, end: float) -> range:
        return _covered(self.times, start, end)


def _covered(times: Sequence[float], start: float, end: float) -> range:
    return range(bisect.bisect_left(times, start), bisect.bisect_left(times, end))


class _Present:
    """The live pods of each node, by what becomes of them."""

    def __init__(self, inventory: Inventory, candidates: Sequence[BatchCandidate]) -> None:
        self._inventory, origins = inventory, {each.origin for each in candidates}
        self.moving, self.staying, self.daemons, self.batch = (defaultdict[str, list[Pod]](list) for _ in range(4))
        for origin, members in inventory.workloads.items():
            for pod in members:
                if BATCH["cpu"] in inventory.requests[pod.key]:
                    into = self.batch
                elif origin.type == "daemonset" or pod.mirror:
                    into = self.daemons
                else:
                    into = self.moving if origin in origins else self.staying
                into[pod.spec.node_name].append(pod)

    def requested(self, members: Sequence[Pod]) -> Pair:
        cpu, memory = (sum(self._inventory.requests[pod.key].get(r, 0) for pod in members) for r in BATCH)
        return cpu, memory

    def machine(self, node: Node, pool: Pool | None, like: str) -> Machine:
        """`like` is a live node with the same DaemonSets."""
        config, allocatable = self._inventory.config, node.status.allocatable
        daemons = zip(BATCH, self.requested(self.daemons[like]), strict=True)
        cpu, memory = (max(1, amount(r, allocatable.get(r, "0")) - taken) for r, taken in daemons)
        others = sum(len(each[like]) for each in (self.staying, self.daemons, self.batch))
        slots = amount("pods", allocatable.get("pods", "110")) - offer.spare_slots(node, config.capacity) - others
        could_go = not (nodes.is_unsupported(node) or CONTROL_PLANE in node.labels)
        group, busy_at = NodeGroup(pool, lasting_taints(node)), offer.Terms(node, config).cpu.busy_at
        can_be_drained = all(is_replaced(pod) and not jobs.owner(pod) for pod in self.staying[node.name])
        return Machine(
            node, group, could_go, can_be_drained, nodes.is_spot(node.labels), (cpu, memory), slots, busy_at or math.inf
        )

    def period(
        self, machines: Mapping[str, Machine], steps: list[list[NodeAt]], times: list[float], step: float
    ) -> Period:
        services: dict[NodeGroup, list[Pod]] = defaultdict(list)
        for name, machine in machines.items():
            services[machine.group] += self.staying.get(name, ())
        return Period(machines, steps, times, step, services)


def instant(inventory: Inventory, candidates: Sequence[BatchCandidate], pool_label: str, past: Headroom) -> Period:
    """A node lends no more than it did at its peak, where that is known."""
    present, machines, states = _Present(inventory, candidates), {}, []
    for node, offers in inventory.nodes:
        machine = present.machine(node, pool_of(node.labels, pool_label), node.name)
        in_service = node.ready and not node.spec.unschedulable
        machines[node.name] = machine._replace(could_go=machine.could_go and in_service)
        spare, load = [], []
        for index, resource in enumerate(BATCH):
            own, theirs = offers.of(resource), 0
            for pod in present.moving[node.name]:
                request, sample = inventory.requests[pod.key].get(resource, 0), inventory.usage.of_pod(pod)
                used = sample.of(resource) if sample else request
                theirs += {"usage": used, "request": request}.get(own.policy, max(used, request))
            own = structs.replace(own, services=max(0, own.services - theirs), load=own.load - theirs)
            earlier = past[node.name][index] if node.name in past else ()
            spare.append(min([own.spare, *earlier]) - own.bound if in_service else 0)
            load.append(own.services)
        cpu, memory = present.requested(present.staying[node.name])
        staying = max(cpu, len(present.staying[node.name])), memory  # Even a pod that requests nothing needs a node.
        states.append(NodeAt(node.name, staying, (spare[0], spare[1]), (load[0], load[1])))
    return present.period(machines, [states], [inventory.now], math.inf)


class Past:
    """A history, with the candidates' usage taken off the nodes on which they ran beside services."""

    def __init__(self, history: ClusterHistory, inventory: Inventory, candidates: Sequence[BatchCandidate]) -> None:
        self._present = _Present(inventory, candidates)
        count = round(history.period / history.step)
        # Not at even intervals, or a CronJob would be seen always or never.
        self._times = [history.start + (index + index * _GOLDEN % 1) * history.step for index in range(count)]
        origins = {each.origin for each in candidates}
        moving = self._requested(run for origin in origins for run in inventory.past.get(origin, ()))
        others = self._requested(run for origin in inventory.past.keys() - origins for run in inventory.past[origin])
        self._staying: dict[str, list[Sequence[float]]] = {}
        stripped = []
        for each in history.nodes:
            name, none = each.node.name, [0.0] * count
            staying = self._staying[name] = [
                [a + b for a, b in zip(of.lasting or none, rest, strict=True)] if inventory.runs else [1.0] * count
                for of, rest in zip((each.cpu, each.memory), others.get(name, (none, none)), strict=True)
            ]
            if name in moving:
                beside = [cpu + memory > 0 for cpu, memory in zip(*staying, strict=True)]
                parts = zip((each.cpu, each.memory), moving[name], others.get(name, (none, none)), strict=True)
                cpu, memory = (_without(of, theirs, rest, beside) for of, theirs, rest in parts)
                each = replace(each, cpu=cpu, memory=memory)
            stripped.append(each)
        self.history = replace(history, nodes=stripped, runs=None)

    def _requested(self, runs: Iterable[Run]) -> dict[str, tuple[list[float], list[float]]]:
        found: dict[str, tuple[list[float], list[float]]] = {}
        for run in runs:
            if run.node not in found:
                found[run.node] = [0.0] * len(self._times), [0.0] * len(self._times)
            for values, resource in zip(found[run.node], BATCH, strict=True):
                for index in _covered(self._times, run.start, run.end):
                    values[index] += run.requests.get(resource) or 1  # Even a pod that requests nothing needs a node.
        return found

    def period(self, headroom: Headroom) -> Period:
        history, every = self.history, math.ceil(len(self._times) / _MOST_STEPS)
        labelled = {each.node.name: each.node for pool in history.pools() for each in pool.nodes}
        peers: dict[frozenset[Taint], dict[Pool | None, str]] = defaultdict(dict)
        for each in history.nodes:
            if not each.gone:
                peers[lasting_taints(each.node)][each.pool] = each.node.name
        with_spot = {each.pool for each in history.nodes if not each.gone and nodes.is_spot(each.node.labels)}
        # Each stretch of steps is seen at one of them, which again is not always the same.
        firsts = range(0, len(self._times) - every + 1, every)
        picks = [first + int(number * math.sqrt(2) % 1 * every) for number, first in enumerate(firsts)]
        machines, steps = {}, [list[NodeAt]() for _ in picks]
        for each in history.nodes:
            name, alike = each.node.name, peers[lasting_taints(each.node)]
            (cpu, memory), lent = self._staying[name], headroom.get(name, ((), ()))
            pool = next(iter(alike)) if each.pool is None and len(alike) == 1 else each.pool
            if each.is_guessed and not any(value > 0 for value in cpu):  # Its pool may be one that is at zero now.
                pool = None
            machine = self._present.machine(
                labelled.get(name, each.node), pool, alike.get(pool, "") if each.gone else name
            )
            # If nothing tells, the lower price promises less.
            is_spot = nodes.is_spot(each.node.labels) or (
                each.gone and pool in with_spot and CAPACITY_TYPE not in each.node.labels
            )
            machines[name] = machine._replace(is_spot=is_spot)
            for into, first, at in zip(steps, firsts, picks, strict=True):
                load = each.cpu.services[at], each.memory.services[at]
                if not math.isnan(sum(load)):
                    stretch = slice(first, first + every)
                    spare = _spare(each.cpu, lent[0][stretch], at), _spare(each.memory, lent[1][stretch], at)
                    into.append(NodeAt(name, (cpu[at], memory[at]), spare, load))
        measured = [(self._times[at], states) for at, states in zip(picks, steps, strict=True) if states]
        times, steps = [time for time, _ in measured], [states for _, states in measured]
        return self._present.period(machines, steps, times, every * history.step)


def _without(
    of: ResourceHistory, theirs: Sequence[float], rest: Sequence[float], beside: Sequence[bool]
) -> ResourceHistory:
    """Prometheus adds up what all work on the node used, so that is shared by requests."""
    services = array("d", of.services)
    for index, used in enumerate(of.work):
        if beside[index] and used > 0:
            share = theirs[index] / (theirs[index] + rest[index]) if rest[index] else 1
            services[index] = max(0, services[index] - used * share)
    return replace(of, services=services)


def _spare(of: ResourceHistory, headroom: Sequence[float], at: int) -> float:
    return min(filterfalse(math.isnan, headroom), default=0) - (of.bound[at] if of.bound else 0)


def pins_a_node(pod: Pod) -> bool:
    """Whether the pods of its workload may each need a node of their own."""
    has_device = any(ACCELERATOR.search(name) for each in pod.spec.containers for name in each.resources.requests)
    return has_device or not depends_on_nodes_alone(pod.spec)
