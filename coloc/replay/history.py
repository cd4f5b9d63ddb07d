"""What nodes have used, step by step. Amounts are millicores and bytes, and times are seconds since the epoch.

`reads` fetches the series of cAdvisor and kube-state-metrics. Here they become a history: a step in which a node was
not measured is a gap, a node that has gone is rebuilt from what was recorded of it, and all that is missing is named.
"""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import UTC, datetime
from itertools import groupby
from math import isnan, nan
from typing import NamedTuple

from msgspec import structs

from coloc.kube import quantity
from coloc.kube.autoscalers import MARKS
from coloc.kube.nodes import POOL_LABELS, Pool, pool_of
from coloc.kube.objects import Metadata, Node, NodeSpec, NodeStatus, Taint
from coloc.kube.quantity import Amounts, Duration
from coloc.kube.scheduling import Constraints
from coloc.names import BATCH
from coloc.replay.queries import ALLOCATABLE, RUN, USAGE, Sampled, listed, windows
from coloc.usage.promql import SeriesLabels, Values, blank

ByNode = dict[str, Values]

_WORTH_TELLING = 0.02  # Of the nodes' time, in gaps. Nodes that come and go always leave a few.

# Kubernetes and autoscalers put these on a node for a while. They say nothing of the days before.
_PASSING_TAINTS = ("node.kubernetes.io/", "node.cloudprovider.kubernetes.io/", "karpenter.sh/", *MARKS)


@dataclass(frozen=True, slots=True)
class ResourceHistory:
    """One resource of one node, with a value for each step. Batch pods are no part of it."""

    services: Sequence[float]  # What they used. NaN in a gap, and while the node did not exist.
    system: Sequence[float] = ()  # What no pod accounted for. Each of these is empty if it is unknown.
    requests: Sequence[float] = ()  # Of the services.
    excess: Sequence[float] = ()  # The part of `services` that pods used beyond their own requests.
    work: Sequence[float] = ()  # The part of `services` that the cluster's Runs used.
    lasting: Sequence[float] = ()  # The part of `requests` that is neither theirs nor a DaemonSet's.
    bound: Sequence[float] = ()  # What batch pods requested.


class Run(NamedTuple):
    """A pod that may have been work with an end, as far as kube-state-metrics tells."""

    namespace: str
    name: str
    node: str
    owner: tuple[str, str]  # Its kind and name.
    priority_class: str
    containers: tuple[str, ...]
    requests: Amounts  # Of CPU and memory. Any other resource has its name as exported, and the amount 1.
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class NodeHistory:
    node: Node  # For one that has gone, as much as its series tell: name, capacity, allocatable, labels and taints.
    pool: Pool | None  # None for a node that has gone, if nothing tells its pool.
    cpu: ResourceHistory
    memory: ResourceHistory
    gone: bool = False  # It left the cluster after its last value.
    is_guessed: bool = False  # Its labels were not recorded, so its pool is a guess if it has one.


@dataclass(frozen=True, slots=True)
class PoolHistory:
    pool: Pool | None  # None for the nodes that have gone from a pool that is not known.
    nodes: Sequence[NodeHistory]  # Those that a pod with no tolerations can reach, or else all.
    tainted: bool  # It can reach none.


@dataclass(frozen=True, slots=True)
class ClusterHistory:
    """All nodes. Step `i` lasts from `start + i * step` to the next."""

    start: float
    step: float
    nodes: Sequence[NodeHistory]
    cautions: Sequence[str] = ()  # Sentences on what is missing, and what was assumed in its place.
    runs: Sequence[Run] | None = None  # None if the store lacks the series for them.

    @property
    def period(self) -> float:
        return self.step * len(self.nodes[0].cpu.services)

    def pools(self) -> Iterator[PoolHistory]:
        members: dict[Pool | None, list[NodeHistory]] = defaultdict(list)
        for each in sorted(self.nodes, key=lambda each: each.node.name):
            members[each.pool].append(each)
        for pool, nodes in members.items():
            # Prometheus keeps few of a node's labels. One that has gone is taken to have had those of its pool.
            labels = next((each.node.labels for each in nodes if not each.gone), {})
            labelled = [_with_labels(each, labels) if each.gone else each for each in nodes]
            reachable = [each for each in labelled if not lasting_taints(each.node)]
            yield PoolHistory(pool, reachable or labelled, tainted=not reachable)


def _with_labels(history: NodeHistory, labels: Mapping[str, str]) -> NodeHistory:
    metadata = structs.replace(history.node.metadata, labels={**labels, **history.node.labels})
    return replace(history, node=structs.replace(history.node, metadata=metadata))


def lasting_taints(node: Node) -> frozenset[Taint]:
    hard = Constraints().untolerated(node.spec.taints)
    return frozenset(each for each in hard if not each.key.startswith(_PASSING_TAINTS))


@dataclass(slots=True)
class ResourceAnswers:
    """The answers about one resource, named as in `StepQueries`. One that was not asked for is empty."""

    services: ByNode = field(default_factory=dict)
    batch: ByNode = field(default_factory=dict)
    whole: ByNode = field(default_factory=dict)
    requests: ByNode = field(default_factory=dict)
    excess: ByNode = field(default_factory=dict)
    work: ByNode = field(default_factory=dict)
    lasting: ByNode = field(default_factory=dict)
    bound: ByNode = field(default_factory=dict)


def by_node(answer: Mapping[SeriesLabels, Values], node_of: Callable[[SeriesLabels], str | None]) -> ByNode:
    found: ByNode = {}
    for labels, values in answer.items():
        if node := node_of(labels):
            if node in found:  # It was scraped at two addresses.
                values = larger(found[node], values)
            found[node] = values
    return found


def larger(some: Sequence[float], others: Sequence[float]) -> Values:
    """Of each pair, or else the one that is known."""
    return array("d", (a if isnan(b) or a > b else b for a, b in zip(some, others, strict=True)))


class UsageTable:
    """Tells a step in which a node ran no service from one in which it was not measured."""

    def __init__(self, answers: Mapping[str, ResourceAnswers], scrapes: ByNode, count: int) -> None:
        self._answers, self._scrapes, self._blank = answers, scrapes, blank(count)
        cpu, memory = answers["cpu"], answers["memory"]
        self.nodes = {*memory.services, *scrapes}
        self._with_requests = bool(cpu.requests or memory.requests)
        # A cluster always runs some pod, so a step with none is one in which their series were not kept.
        self._recorded = _anywhere([*memory.services.values(), *memory.batch.values()], count)
        if columns := [*cpu.requests.values(), *memory.requests.values(), *cpu.lasting.values()]:
            requested = _anywhere(columns, count)
            self._recorded = [all(both) for both in zip(self._recorded, requested, strict=True)]

    def resources(self, node: str) -> tuple[ResourceHistory, ResourceHistory] | None:
        """CPU and memory, or None if the node was never measured."""
        measured = self._measured(node)
        if not any(measured):
            return None
        cpu, memory = (self._resource(self._answers[resource], node, measured) for resource in BATCH)
        return cpu, memory

    def _measured(self, node: str) -> list[bool]:
        cpu, memory = (self._answers[resource].services.get(node, self._blank) for resource in BATCH)
        scrapes = [count if count > 0 else 0 for count in self._scrapes.get(node, self._blank)]
        usual = map(max, [0, *scrapes[:-1]], [*scrapes[1:], 0])
        measured = []
        for recorded, of_cpu, of_memory, count, nearby in zip(self._recorded, cpu, memory, scrapes, usual, strict=True):
            # At the edge of a gap, a rate spreads the CPU time of a few samples over the whole step, and is too low.
            whole_step = count + 1 >= 0.9 * nearby
            has_rate = count > 1 or of_cpu >= 0
            measured.append(recorded and whole_step and has_rate and isnan(of_cpu) == isnan(of_memory))
        return measured

    def _resource(self, answers: ResourceAnswers, node: str, measured: Sequence[bool]) -> ResourceHistory:
        def column(answer: ByNode) -> Values:
            pairs = zip(answer.get(node, self._blank), measured, strict=True)
            return array("d", [(value if value > 0 else 0) if known else nan for value, known in pairs])

        known = {name: column(of) for name in ("work", "lasting", "bound") if node in (of := getattr(answers, name))}
        history = ResourceHistory(column(answers.services), **known)
        if node in answers.whole:
            terms = zip(answers.whole[node], history.services, column(answers.batch), strict=True)
            rest = (whole - services - batch for whole, services, batch in terms)
            history = replace(history, system=array("d", [0 if value < 0 else value for value in rest]))
        if self._with_requests:
            history = replace(history, requests=column(answers.requests), excess=column(answers.excess))
        return history


def _anywhere(columns: Collection[Sequence[float]], count: int) -> list[bool]:
    return [any(not isnan(values[index]) for values in columns) for index in range(count)]


def trimmed(history: ClusterHistory, since: float, now: float) -> ClusterHistory:
    """Without the steps at either end in which no node was measured, and with cautions on all that is missing."""
    step, count = history.step, len(history.nodes[0].cpu.services)
    measured = _anywhere([each.cpu.services for each in history.nodes], count)
    first, last = measured.index(True), count - measured[::-1].index(True)
    start, end = history.start + first * step, history.start + last * step

    def cut(of: ResourceHistory) -> ResourceHistory:
        return ResourceHistory(*(getattr(of, each.name)[first:last] for each in fields(of)))

    nodes = history.nodes
    if last - first < count:
        nodes = [replace(each, cpu=cut(each.cpu), memory=cut(each.memory)) for each in nodes]
    cautions = []
    if start - (now - since) > 2 * step:
        cautions.append(
            f"Prometheus has usage only since {_moment(start)}, so this covers {humanize_period(end - start)}, "
            f"not {humanize_period(since)}. Its retention may be shorter than --since."
        )
    if now - end > 3 * step:
        cautions.append(f"Prometheus has no usage after {_moment(end)}.")
    cautions += [*_gaps(nodes, measured[first:last], start, step), *_without_system(nodes), *history.cautions]
    return ClusterHistory(start, step, nodes, cautions, history.runs)


def _gaps(nodes: Iterable[NodeHistory], measured: Sequence[bool], start: float, step: float) -> list[str]:
    missing = whole = 0
    affected = []
    for each in nodes:
        gaps = list(map(isnan, each.cpu.services))
        end = len(gaps) - gaps[::-1].index(False) if each.gone else len(gaps)
        life = gaps[gaps.index(False) : end]
        missing, whole = missing + sum(life), whole + len(life)
        if any(life):
            affected.append(each.node.name)
    if missing < _WORTH_TELLING * whole:
        return []
    caution = f"Gaps in the series leave out {missing / whole:.0%} of the nodes' time"
    outages = [list(run) for known, run in groupby(range(len(measured)), measured.__getitem__) if not known]
    if longest := max(outages, key=len, default=None):
        lasted, began = humanize_period(len(longest) * step), _moment(start + longest[0] * step)
        return [f"{caution}. All nodes lack {lasted} from {began}."]
    return [f"{caution}, on {listed(affected)}."]


def _without_system(nodes: Sequence[NodeHistory]) -> list[str]:
    lacking = [each.node.name for each in nodes if not (each.cpu.system and each.memory.system)]
    if not lacking:
        return []
    where = "" if len(lacking) == len(nodes) else f" for {listed(lacking)}"
    return [
        f'cAdvisor\'s {" and ".join(USAGE.values())} with id="/" are missing{where}, as kube-prometheus-stack drops '
        "them. What runs outside pods is taken to use what the kubelet reserves for it."
    ]


def humanize_period(seconds: float) -> str:
    return f"{round(seconds / 86400, 1):g}d" if seconds >= 2 * 86400 else str(Duration(seconds))


def _moment(time: float) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M} UTC"


@dataclass(frozen=True, slots=True)
class NodeRecords:
    """The series of kube-state-metrics about nodes."""

    capacity: Sampled
    allocatable: Sampled
    labels: Sampled
    taints: Sampled  # In how many scrapes each was seen.
    scrapes: Sampled  # In how many its node was.


def _rows(series: Sampled, *identity: str) -> Iterator[tuple[str, dict[str, str], list[float]]]:
    """The node or another `identity`, labels and values of each series, with those that ended last at the end."""
    for labels, values in sorted(series.items(), key=lambda item: windows(item[1])[-1:]):
        named = dict(labels)
        name = "/".join(named.get(label, "") for label in identity or ["node"])
        yield name, named, [value for value in values if not isnan(value)]


def runs_of(
    pods: Sampled, requests: Sampled, starts: Sampled, running: Sampled, begins: Sequence[float], interval: float
) -> list[Run]:
    """`running` counts scrapes, which are `interval` apart, in the windows that have these `begins`."""
    identity = RUN.split(", ")
    started = {pod: values[-1] for pod, _, values in _rows(starts, *identity)}
    counts = {"/".join(dict(labels).get(label, "") for label in identity): values for labels, values in running.items()}
    asked: dict[str, Amounts] = defaultdict(dict)
    containers: dict[str, set[str]] = defaultdict(set)
    for pod, labels, values in _rows(requests, *identity):
        resource = labels.get("resource", "")
        size = round(values[-1] * {"cpu": 1000, "memory": 1}[resource]) if resource in BATCH else int(values[-1] > 0)
        quantity.add(asked[pod], {resource: size})
        containers[pod].add(labels.get("container", ""))
    found = {}
    for pod, labels, _ in _rows(pods, *identity):
        seen = {begin: count for begin, count in zip(begins, counts.get(pod, ()), strict=False) if count > 0}
        if seen and pod in started and labels.get("node"):
            start = max(started[pod], min(seen))
            end = max(start + interval * sum(seen.values()), max(seen))  # Gaps in the series hide part of a long run.
            owner = labels.get("created_by_kind", ""), labels.get("created_by_name", "")
            where = labels.get("namespace", ""), labels.get("pod", ""), labels["node"]
            names = tuple(sorted(containers[pod]))
            found[pod] = Run(*where, owner, labels.get("priority_class", ""), names, asked[pod], start, end)
    return list(found.values())


def gone_nodes(
    names: Collection[str], records: NodeRecords, live: Sequence[Node], pool_label: str
) -> tuple[list[tuple[Node, Pool | None, bool]], list[str]]:
    """Each of these nodes whose capacity is known, with its pool and whether that is a guess, and cautions."""
    capacity, allocatable = _amounts(records.capacity), _amounts(records.allocatable)
    keys = {pool_label, *POOL_LABELS, *(key for node in live for key in node.labels)}
    labels, taints = _labels(records, keys), _taints(records)
    pools = {pool_of(node.labels, pool_label) for node in live}
    exported = {key for each in labels.values() for key in each}
    hidden = sorted({pool.label for pool in pools if pool.label} - exported)

    def pool(name: str) -> Pool | None:
        if (own := pool_of(labels[name], pool_label)).label or not hidden:
            return own
        return min(pools) if len(pools) == 1 else None

    nodes = []
    for name in sorted(names):
        if len(capacity[name]) < len(BATCH):
            continue
        its = pool(name)
        pool_labels = {its.label: its.value} if its and its.label else {}
        metadata = Metadata(name=name, labels=labels[name] | pool_labels)
        status = NodeStatus(capacity=capacity[name], allocatable=capacity[name] | allocatable[name])
        nodes.append(
            (
                Node(metadata, NodeSpec(taints=tuple(taints[name])), status),
                its,
                its != pool_of(labels[name], pool_label),
            )
        )

    cautions = []
    if unknown := sum(its is None for _, its, _ in nodes):
        cautions.append(
            f"The pool of {unknown:,} of the nodes that have gone is not known. To have it recorded, "
            f"run kube-state-metrics with --metric-labels-allowlist=nodes=[{','.join(hidden)}]."
        )
    if any(not allocatable[node.name] for node, *_ in nodes):
        cautions.append(
            f"{ALLOCATABLE}, which kube-state-metrics exports, is missing for nodes that have gone, "
            "so all their capacity counts as allocatable."
        )
    return nodes, cautions


def _amounts(series: Sampled) -> dict[str, dict[str, str]]:
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for node, labels, values in _rows(series):
        if (resource := labels.get("resource", "")) in BATCH and values[-1] > 0:
            scale = 1000 if resource == "cpu" else 1
            found[node][resource] = quantity.to_quantity(resource, round(values[-1] * scale))
    return found


def _labels(records: NodeRecords, keys: Collection[str]) -> Mapping[str, dict[str, str]]:
    """Exporting a key loses its punctuation, so only `keys` are recognised."""
    by_exported = {_exported(key): key for key in sorted(keys) if key}
    found: dict[str, dict[str, str]] = defaultdict(dict)
    for node, labels, _ in _rows(records.labels):
        found[node] |= {by_exported[name]: value for name, value in labels.items() if name in by_exported}
    return found


def _exported(key: str) -> str:
    return "label_" + re.sub(r"\W|(?<=[a-z0-9])(?=[A-Z])", "_", key).lower()


def _taints(records: NodeRecords) -> Mapping[str, list[Taint]]:
    """Those that it had for most of its life. Nearly every node has some while it starts, and while it is drained."""
    life: Counter[str] = Counter()
    for node, _, counts in _rows(records.scrapes):
        life[node] += round(sum(counts))
    found = defaultdict(list)
    for node, labels, counts in _rows(records.taints):
        if 2 * sum(counts) > life[node]:
            found[node].append(Taint(labels.get("key", ""), labels.get("effect", ""), labels.get("value", "")))
    return found
