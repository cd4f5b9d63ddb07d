"""Replays one node's history under an endless backlog of one kind of job.

The controller's own decisions run: capacity publishes, and protection throttles and evicts. The rest stands in for the
scheduler, which fills what is published, for the kernel, which gives jobs what services leave, and for the jobs.
"""

import dataclasses
import math
from collections import Counter, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import zip_longest
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.capacity import offer, publish
from coloc.config import Config
from coloc.config.sections import AdmissionConfig
from coloc.kube.objects import Json, Node, NodeStatus, Object, Pod
from coloc.kube.quantity import Duration, amount, humanize, to_quantity
from coloc.names import BATCH, BATCH_CPU, BATCH_MEMORY, CLASS, LENDING
from coloc.protection import plan as protection
from coloc.protection import pressure
from coloc.protection.pressure import Load
from coloc.protection.state import NodeState
from coloc.replay.history import NodeHistory, ResourceHistory
from coloc.usage.attribution import Attribution, Attributor, NodePod, NodePods, Peaks, Window
from coloc.usage.samples import Sample, Usage

_ROUNDING = 1e-3  # Millicore-seconds.
# For each policy, two pods add up to all of a node's services: one keeps within their requests, and one has the rest.
_WITHIN, _BEYOND = ("", "within"), ("", "beyond")
_NOTHING = Sample(0, 0, 0)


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
        )


def _added(some: list[float], others: list[float]) -> list[float]:
    return [one + other for one, other in zip_longest(some, others, fillvalue=0)]


class Readings:
    """A node's history as the controller would have read it. No threshold changes that, so many replays share it."""

    def __init__(self, history: NodeHistory, start: float, step: float) -> None:
        self.node, self.gone, self.step = history.node, history.gone, step
        self.attributions = _attributions(history, start, step)  # None where nothing was measured.
        self._peaks: dict[float, list[Peaks]] = {}

    def peaks(self, length: float) -> list[Peaks]:
        """As at the end of each step. By then the window has let go of the most, so it lets the most jobs in."""
        if length not in self._peaks:
            window, earlier = Window(), max(0, length - self.step)
            self._peaks[length] = [
                window.add(each, each.sample.time, earlier) if each and each.sample else {}
                for each in self.attributions
            ]
        return self._peaks[length]


def replay(readings: Readings, config: Config, job: JobShape) -> Tally:
    peaks = readings.peaks(config.window(readings.node.labels))
    return NodeReplay(readings.node, config, job).run(readings.attributions, peaks, readings.step, readings.gone)


class _RunningJob(NamedTuple):
    number: int
    created: float
    begun_at: float  # On the scale of `NodeReplay._progress`.


class NodeReplay:
    """A node that begins with no batch pod, and always has jobs waiting for it."""

    def __init__(self, node: Node, config: Config, job: JobShape) -> None:
        self._config, self._job = config, job
        self._capacity = amount("cpu", node.status.capacity.get("cpu", "0"))
        self._node = _written(node, dict.fromkeys(BATCH.values(), 0), lending=False)
        self._slots = 0  # For jobs, in what is published.
        self._published_for: object = None
        self._state = NodeState()
        # All jobs are alike, so they have one CPU limit and one speed, and end in the order that they began.
        self._pod = self._unthrottled = _job_pod(job, config.admission)
        self._one = NodePods.of([self._pod]).batch
        self._limit = job.cpu
        self._runs: deque[_RunningJob] = deque()
        self._started = 0
        self._progress = 0.0  # The CPU time that a job would have had, if it had run from the beginning.
        self._tally = Tally()

    def run(
        self, attributions: Sequence[Attribution | None], peaks: Sequence[Peaks], step: float, gone: bool = False
    ) -> Tally:
        """A gap counts for nothing: jobs carry on after it from where they were."""
        for attribution, peak in zip(attributions, peaks, strict=True):
            self._tally.idle.append(0)
            self._tally.used.append(0)
            if attribution and attribution.sample:
                self._step(attribution, attribution.sample, peak, step)
        if gone:
            self._tally.lost_with_nodes = sum(self._progress - run.begun_at for run in self._runs)
        return self._tally

    def _step(self, attribution: Attribution, services: Sample, peaks: Peaks, step: float) -> None:
        now, end, idle = services.time, services.time + step, max(0, self._capacity - services.cpu)
        self._tally.idle[-1] = idle * step
        while now < end:
            self._publish(attribution, peaks)
            while self._is_open and len(self._runs) < self._slots:
                self._start(now, self._progress)
            # While protection acts or counts down, it gets a sample as often as the controller does.
            acting = self._protect(services, idle, now)
            until = min(end, now + self._config.usage.interval) if acting else end
            now = self._work(now, until, self._speed(idle))

    @property
    def _is_open(self) -> bool:
        return LENDING in self._node.labels and not self._state.closed

    def _speed(self, idle: int) -> float:
        """The kernel gives services what they used, and the jobs share the rest."""
        return min(self._job.cpu, self._limit, idle / max(1, len(self._runs)))

    def _start(self, now: float, progress: float) -> None:
        self._started += 1
        self._runs.append(_RunningJob(self._started, now, progress))

    def _publish(self, attribution: Attribution, peaks: Peaks) -> None:
        count, closed = len(self._runs), self._state.closed
        inputs = peaks, count, closed, attribution.cpu.requests, attribution.memory.requests
        if inputs == self._published_for:
            return
        bound = {BATCH_CPU: count * self._job.cpu, BATCH_MEMORY: count * self._job.memory}
        pods = NodePods(attribution.pods.services, self._one * count, bound)
        offers = offer.calculate(self._node, dataclasses.replace(attribution, pods=pods), peaks, self._config.capacity)
        plan = publish.plan(self._node, offers, observing=False, pressed=closed, settled=True)
        self._published_for = inputs
        if plan.figures or plan.lending != (LENDING in self._node.labels):
            self._node = _written(self._node, plan.figures, plan.lending)
            cpu, memory = (offer.published(self._node, resource) or 0 for resource in BATCH)
            self._slots = min(cpu // self._job.cpu, memory // self._job.memory)

    def _protect(self, services: Sample, idle: int, now: float) -> bool:
        """Whether another sample of the same usage could change anything."""
        if not self._config.protection.enabled:
            return False
        config, count, speed = self._config.protection, len(self._runs), round(self._speed(idle))
        load = Load(int(now), services.cpu + count * speed, services.cpu, services.memory + count * self._job.memory)
        calm = not (self._state.pressure or self._state.pods)
        if calm and not pressure.assess(self._node, load, None, config, int(now)):
            return False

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
        ending = pressed is None or pressed.calm_since or (pressed.cpu and pressed.cpu.easing)
        return bool(ending or decided.victims or any(pod.trouble for pod in decided.state.pods))

    def _work(self, now: float, until: float, speed: float) -> float:
        """Runs the jobs, and returns the time at which there is something to decide again."""
        if not (self._runs and speed):
            return until
        is_open, work = self._is_open, self._job.work
        if not is_open:  # A job that ends may open the node.
            until = min(until, now + max(1, (self._runs[0].begun_at + work - self._progress) / speed))
        self._progress += speed * (until - now)
        self._tally.used[-1] += speed * (until - now) * len(self._runs)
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


def _attributions(history: NodeHistory, start: float, step: float) -> list[Attribution | None]:
    node, attributor = history.node, Attributor()
    cpu, memory = (_terms(node, resource, getattr(history, resource)) for resource in BATCH)
    found: list[Attribution | None] = []
    for index, (of_cpu, of_memory) in enumerate(zip(cpu, memory, strict=True)):
        if of_cpu is None or of_memory is None:
            found.append(None)
            continue
        now = start + index * step
        whole, within, beyond, requests = (Sample(now, *pair) for pair in zip(of_cpu, of_memory, strict=True))
        pods = NodePods([NodePod(_WITHIN, "", 0, requests), NodePod(_BEYOND, "", 0, _NOTHING)], [], {})
        usage = Usage({node.name: whole}, {_WITHIN: within, _BEYOND: beyond})
        found.append(attributor.attribute(node, pods, usage))
    return found


def _terms(node: Node, resource: str, history: ResourceHistory) -> list[tuple[int, int, int, int] | None]:
    """What the node used, what services used within their requests and beyond them, and what they requested."""

    def known(values: Sequence[float], otherwise: int) -> list[int]:
        filled = [otherwise if math.isnan(value) else max(0, round(value)) for value in values]
        return filled or [otherwise] * len(history.services)

    capacity, allocatable = (
        amount(resource, side.get(resource, "0")) for side in (node.status.capacity, node.status.allocatable)
    )
    # An unmeasured system is taken to use all that the kubelet reserves for it.
    columns = known(history.system, capacity - allocatable), known(history.excess, 0), known(history.requests, 0)
    return [
        None if math.isnan(used) else (round(used) + system, round(used) - excess, excess, requests)
        for used, system, excess, requests in zip(history.services, *columns, strict=True)
    ]
