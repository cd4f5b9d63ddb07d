"""Replays a pool's history under an endless backlog of one kind of job.

The controller's own decisions run: capacity publishes, and protection throttles and evicts. The rest stands in for the
scheduler, which fills what is published, for the kernel, which gives jobs what services leave, and for the jobs.
"""

import copyreg
import dataclasses
import math
import signal
from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial
from itertools import zip_longest
from math import isnan
from multiprocessing import get_context
from types import MappingProxyType
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.capacity import margin, offer, publish
from coloc.config import Config
from coloc.config.sections import AdmissionConfig
from coloc.kube.objects import Json, Node, NodeStatus, Object, Pod
from coloc.kube.quantity import Duration, humanize, to_quantity
from coloc.names import BATCH, BATCH_CPU, BATCH_MEMORY, CLASS, LENDING
from coloc.protection import plan as protection
from coloc.protection.pressure import Load, cpu_marks, memory_marks
from coloc.protection.state import NodeState
from coloc.replay.history import ClusterHistory, NodeHistory, ResourceHistory
from coloc.usage.attribution import Attribution, NodePods, Peaks, Split, Window
from coloc.usage.promql import Values, blank
from coloc.usage.samples import Sample, Usage

_ROUNDING = 1e-3  # Millicore-seconds.
_GROUP = 50  # So many nodes show each other nearly what their whole pool would.

# A node's absent fields go to the workers too.
copyreg.pickle(MappingProxyType, lambda fields: (dict, (dict(fields),)))  # type: ignore[arg-type,return-value]


@dataclass(frozen=True, slots=True)
class JobShape:
    """A job that uses all that it requests, and starts from nothing after an eviction."""

    cpu: int = 1000
    memory: int = 2 * 2**30
    duration: float = 3600  # While it gets all of its CPU.

    @property
    def work(self) -> float:
        """In millicore-seconds."""
        return self.cpu * self.duration

    def __str__(self) -> str:
        return f"{humanize('cpu', self.cpu)} CPU and {humanize('memory', self.memory)} for {Duration(self.duration)}"


@dataclass(slots=True)
class Tally:
    """What became of the idle CPU of one node or many. CPU time is in millicore-seconds."""

    finished: float = 0  # What jobs that finished used.
    lost: float = 0  # What jobs had used when protection evicted them.
    lost_with_nodes: float = 0  # What jobs had used when their node went. No threshold changes that.
    evictions: Counter[str] = field(default_factory=Counter)  # By cause.
    idle: list[float] = field(default_factory=list)  # What services and system left, in each step.
    used: list[float] = field(default_factory=list)  # What jobs used of that.
    # By node, the CPU and the memory that it had to lend in each step. Below zero, it was past its threshold.
    headroom: dict[str, tuple[Values, Values]] = field(default_factory=dict, compare=False)

    @property
    def harvest(self) -> float:
        return self.finished / sum(self.idle) if self.finished else 0

    @property
    def loss(self) -> float:
        return self.lost / (self.lost + self.finished) if self.lost else 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.finished + other.finished,
            self.lost + other.lost,
            self.lost_with_nodes + other.lost_with_nodes,
            self.evictions + other.evictions,
            _added(self.idle, other.idle),
            _added(self.used, other.used),
            self.headroom | other.headroom,
        )


def _added(some: list[float], others: list[float]) -> list[float]:
    return [one + other for one, other in zip_longest(some, others, fillvalue=0)]


def replay(
    history: ClusterHistory, config: Config, job: JobShape, progress: Callable[[float], None] = lambda _share: None
) -> Tally:
    """The nodes are one pool. A large one is dealt into groups, so that every core has work."""
    count = sum(not each.gone for each in history.nodes) // _GROUP
    if count < 2:
        return _replay_group(history, config, job, progress)
    groups = [dataclasses.replace(history, nodes=history.nodes[first::count]) for first in range(count)]
    total, leave_ctrl_c_to_parent = Tally(), partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=leave_ctrl_c_to_parent) as workers:
        for done, tally in enumerate(workers.map(partial(_replay_group, config=config, job=job), groups), 1):
            total += tally
            progress(done / count)
    return total


def _replay_group(
    history: ClusterHistory, config: Config, job: JobShape, progress: Callable[[float], None] = lambda _share: None
) -> Tally:
    """The nodes take each step together, since they learn from each other."""
    steps = round(history.period / history.step)
    tally = Tally(idle=[0] * steps, used=[0] * steps)
    nodes = [NodeReplay(each, history.step, config, job, tally) for each in history.nodes]
    for index in range(steps):
        if index % max(1, round(config.capacity.rise_within / history.step)) == 0:
            progress(index / steps)
            pool = margin.shown([each.learner.learned for each in nodes if each.exists(index - 1)])
            for each in nodes:
                each.learner.pool = pool
        for each in nodes:
            each.step(index, history.start + index * history.step)
    tally.lost_with_nodes = sum(each.under_way for each, past in zip(nodes, history.nodes, strict=True) if past.gone)
    return tally


class _RunningJob(NamedTuple):
    number: int
    created: float
    begun_at: float  # On the scale of `NodeReplay._progress`.


class NodeReplay:
    """A node that begins with no batch pod, and always has jobs waiting for it."""

    def __init__(self, history: NodeHistory, step: float, config: Config, job: JobShape, tally: Tally) -> None:
        node = history.node
        self._history, self._step, self._config, self._job, self._tally = history, step, config, job, tally
        self._terms, self._window, self.learner = offer.Terms(node, config), Window(), margin.Learner(node.name)
        # As at the end of each step. By then the window has let go of the most, so it lets the most jobs in.
        self._length = max(0, config.window(node.labels) - step)
        self._marks = cpu_marks(node, config.protection.cpu).high, memory_marks(node, config.protection.memory).high
        self._headroom = tally.headroom[node.name] = blank(len(tally.idle)), blank(len(tally.idle))
        self._warm_at: float | None = None
        self._node = _written(node, dict.fromkeys(BATCH.values(), 0), lending=False)
        self._slots = 0  # For jobs, in what is published.
        self._published_for: object = None  # In this step.
        self._state = NodeState()
        # All jobs are alike, so they have one CPU limit and one speed, and end in the order that they began.
        self._pod = self._unthrottled = _job_pod(job, config.admission)
        self._one = NodePods.of([self._pod]).batch
        self._limit = job.cpu
        self._runs: deque[_RunningJob] = deque()
        self._started = 0
        self._progress = 0.0  # The CPU time that a job would have had, if it had run from the beginning.

    @property
    def under_way(self) -> float:
        """The work of the jobs that still run."""
        return sum(self._progress - run.begun_at for run in self._runs)

    def exists(self, index: int) -> bool:
        return index >= 0 and not isnan(self._history.cpu.services[index] + self._history.memory.services[index])

    def step(self, index: int, now: float) -> None:
        """A gap counts for nothing: jobs carry on after it from where they were."""
        if not self.exists(index):
            return
        cpu = _split(self._history.cpu, index, self._terms.cpu)
        memory = _split(self._history.memory, index, self._terms.memory)
        services = Sample(now, cpu.system + cpu.services, memory.system + memory.services)
        self._warm_at = self._warm_at or now + self._config.capacity.warm_up
        new = memory.services if now < self._warm_at else 0
        oldest = [replace(self._one[0], start_time=self._runs[0].created)] if self._runs else []
        attribution = Attribution(
            NodePods([], oldest, {}), services, False, cpu, memory, _at(self._history.cpu.system, index), new
        )
        peaks = self._window.add(attribution, now, self._length)
        self.learner.see(attribution, self._terms.memory.capacity, self._config.capacity.rise_within)

        end, idle = now + self._step, max(0, self._terms.cpu.capacity - services.cpu)
        self._tally.idle[index] += idle * self._step
        self._published_for = None
        while now < end:
            self._publish(attribution, peaks, index)
            while len(self._runs) < self._slots and self._is_open:
                self._start(now, self._progress)
            until = min(end, self._protect(services, idle, now))
            speed, count = self._speed(idle), len(self._runs)
            until = self._work(now, until, speed)
            self._tally.used[index] += speed * (until - now) * count
            now = until

    @property
    def _is_open(self) -> bool:
        return LENDING in self._node.labels and not self._state.closed

    def _speed(self, idle: int) -> float:
        """The kernel gives services what they used, and the jobs share the rest."""
        return min(self._job.cpu, self._limit, idle / max(1, len(self._runs)))

    def _start(self, now: float, progress: float) -> None:
        self._started += 1
        self._runs.append(_RunningJob(self._started, now, progress))

    def _publish(self, attribution: Attribution, peaks: Peaks, index: int) -> None:
        count, closed = len(self._runs), self._state.closed
        if (count, closed) == self._published_for:
            return
        bound = {BATCH_CPU: count * self._job.cpu, BATCH_MEMORY: count * self._job.memory}
        offers = self._terms.offers(
            replace(attribution, pods=NodePods([], self._one * count, bound)), peaks, self.learner
        )
        self._headroom[0][index], self._headroom[1][index] = offers.cpu.spare, offers.memory.spare
        plan = publish.plan(self._node, offers, observing=False, pressed=closed, settled=True)
        self._published_for = count, closed
        if plan.figures or plan.lending != (LENDING in self._node.labels):
            self._node = _written(self._node, plan.figures, plan.lending)
            cpu, memory = (offer.published(self._node, resource) or 0 for resource in BATCH)
            self._slots = min(cpu // self._job.cpu, memory // self._job.memory)

    def _protect(self, services: Sample, idle: int, now: float) -> float:
        """Returns when another sample of the same usage could change anything."""
        config, count, speed = self._config.protection, len(self._runs), round(self._speed(idle))
        memory = services.memory + count * self._job.memory
        is_hot = services.cpu >= self._marks[0] or memory >= self._marks[1]
        if not (config.enabled and (is_hot or self._state.pressure or self._state.pods)):
            return math.inf
        if not count and self._state.pressure and self._state.pressure.memory and memory >= self._marks[1]:
            return math.inf  # Its services alone keep it closed.

        load = Load(int(now), services.cpu + count * speed, services.cpu, memory)
        pods = [_instance(self._pod, str(run.number), run.created) for run in self._runs]
        usage = Usage(pods={pod.key: Sample(now + 1, speed, self._job.memory) for pod in pods})
        decided = protection.plan(protection.NodeSnapshot(self._node, pods, usage, load, self._state, int(now)), config)
        self._state = decided.state
        if decided.resizes:
            self._limit = min(resize.total for resize in decided.resizes)
            self._pod = _with_cpu_limit(self._pod, self._limit)
        runs = dict(zip((pod.metadata.uid for pod in pods), self._runs, strict=True))
        for victim in decided.victims:
            run = runs[victim.member.uid]
            self._runs.remove(run)
            self._tally.lost += self._progress - run.begun_at
            self._tally.evictions[victim.cause] += 1
            self._state = replace(self._state, evicted=protection.with_eviction(self._state.evicted, victim, int(now)))
        if not self._runs:
            self._pod, self._limit = self._unthrottled, self._job.cpu

        pressed = decided.state.pressure
        soon = now + self._config.usage.interval  # While protection acts, it gets samples as the controller does.
        if pressed is None or decided.victims or any(pod.trouble for pod in decided.state.pods):
            return soon
        if pressed.calm_since:
            return max(soon, pressed.calm_since + config.reopen_after)
        return soon if pressed.cpu and pressed.cpu.easing else math.inf

    def _work(self, now: float, until: float, speed: float) -> float:
        """Runs the jobs, and returns the time at which there is something to decide again."""
        if not (self._runs and speed):
            return until
        is_open, work = self._is_open, self._job.work
        if not is_open:  # A job that ends may open the node.
            until = min(until, now + max(1, (self._runs[0].begun_at + work - self._progress) / speed))
        self._progress += speed * (until - now)
        while self._runs and self._runs[0].begun_at + work <= self._progress + _ROUNDING:
            ended = self._runs.popleft().begun_at + work
            self._tally.finished += work
            if is_open:  # The scheduler fills its place before the controller could close the node.
                self._start(until - (self._progress - ended) / speed, ended)
        return until


def _written(node: Node, figures: Mapping[str, int | None], lending: bool) -> Node:
    """The node after a write of these batch figures."""
    written = {name: str(value or 0) for name, value in figures.items()}
    status = NodeStatus(
        capacity={**node.status.capacity, **written}, allocatable={**node.status.allocatable, **written}
    )
    labels = {key: value for key, value in node.labels.items() if key != LENDING}
    if lending:
        labels[LENDING] = "true"
    return replace(node, metadata=replace(node.metadata, labels=labels), status=status)


def _job_pod(job: JobShape, config: AdmissionConfig) -> Pod:
    """Its pod, as the webhook makes it."""
    requests = {"cpu": to_quantity("cpu", job.cpu), "memory": to_quantity("memory", job.memory)}
    manifest: Json = {
        "metadata": {"namespace": "replay", "labels": {CLASS: "batch"}},
        "spec": {"containers": [{"name": "job", "resources": {"requests": requests}}]},
        "status": {"phase": "Running"},
    }
    convert(manifest, NamespacePolicy(Object()), config)
    return msgspec.convert(manifest, Pod)


def _instance(pod: Pod, name: str, created: float) -> Pod:
    metadata = replace(pod.metadata, name=name, uid=name, creation_timestamp=datetime.fromtimestamp(created, UTC))
    return replace(pod, metadata=metadata)


def _with_cpu_limit(pod: Pod, limit: int) -> Pod:
    [container] = pod.spec.containers
    resources = replace(container.resources, limits={**container.resources.limits, "cpu": to_quantity("cpu", limit)})
    return replace(pod, spec=replace(pod.spec, containers=(replace(container, resources=resources),)))


def _at(values: Sequence[float], index: int) -> int:
    return round(values[index]) if values and values[index] > 0 else 0


def _split(history: ResourceHistory, index: int, node: offer.Offer) -> Split:
    """An unmeasured system is taken to use all that the kubelet reserves for it."""
    services, system = _at(history.services, index), _at(history.system, index)
    requests, excess = _at(history.requests, index), _at(history.excess, index)
    reserved = node.capacity - node.allocatable
    return Split(reserved, max(reserved, system), services, max(services, requests + excess), 0, requests, 0)
