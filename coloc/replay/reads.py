"""Reads a cluster's history from Prometheus: first a coarse survey of what it holds, and then each step."""

import math
import statistics
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from coloc.errors import BadInput, ColocError
from coloc.kube.nodes import Pool, pool_of
from coloc.kube.objects import Node
from coloc.kube.quantity import Duration, amount
from coloc.names import BATCH
from coloc.replay import queries
from coloc.replay.history import (
    ByNode,
    ClusterHistory,
    NodeHistory,
    NodeRecords,
    ResourceAnswers,
    Run,
    UsageTable,
    by_node,
    gone_nodes,
    humanize_period,
    larger,
    runs_of,
    trimmed,
)
from coloc.replay.queries import CAPACITY, PHASE, REQUESTS, USAGE, NodeNaming, Sampled, StepQueries, listed, over_time
from coloc.usage.prometheus import Progress, Prometheus
from coloc.usage.promql import SeriesLabels, Values, selector

T = TypeVar("T")

_SHORTEST, _LONGEST = 600, 366 * 86400
_GLANCE = 900  # Seconds in which a kubelet has nearly always been scraped.
_WINDOWS, _WIDEST = 28, 6 * 3600  # Of the survey.
_MOST_SAMPLES = 5_000_000  # In one query: a tenth of Prometheus's default limit, since others are using it too.
_MOST_UNSEEN = 0.25  # Of a node's CPU requests.
_OVER_CAPACITY = 1.2  # A rate is extrapolated, and so may pass the truth a little.
_SAVING_STEPS = 650
_STATE = "kube-state-metrics"
_CPU = 'resource="cpu"'


class _PlannedQuery(NamedTuple):
    into: ByNode
    query: str
    node_of: Callable[[SeriesLabels], str | None]
    is_coarse: bool = False  # In a long history, it is asked only as often as the saving looks.


def history(
    prometheus: Prometheus,
    live_nodes: Sequence[Node],
    pool_label: str,
    since: float,
    now: float,
    *,
    with_requests: bool,
    included: Collection[str] = (),
    progress: Progress = lambda _done, _total: None,
) -> ClusterHistory:
    """The `since` seconds before `now`, with at least one node. `live_nodes` must be all that the cluster has."""
    if not _SHORTEST <= since <= _LONGEST:
        raise BadInput(f"--since must be from {humanize_period(_SHORTEST)} to {humanize_period(_LONGEST)}")
    return _HistoryReader(prometheus, live_nodes, since, now).read(pool_label, with_requests, included, progress)


class _Sampler:
    """Looks at the period in a few wide windows."""

    def __init__(self, prometheus: Prometheus, since: float, now: float) -> None:
        self._prometheus = prometheus
        self.renamed = False  # Whether a scrape has renamed the label `node` of some series.
        self.width = width = min(_WIDEST, _GLANCE * math.ceil(since / _WINDOWS / _GLANCE))
        # At multiples of the width, since a caching frontend would move them there. The last is narrower.
        self.ends = [*range(int((now - since) // width + 1) * width, math.ceil(now), width), now]

    def sampled(self, query: Callable[[float], str]) -> Sampled:
        """`query` is given the width of a window."""
        *whole, now = self.ends
        earlier = self._prometheus.series(query(self.width), whole[0], whole[-1], self.width) if whole else {}
        latest = self._prometheus.vector(query(max(60, now % self.width or self.width)), now)
        never = [math.nan] * len(whole)
        latest = {labels: value for labels, value in latest.items() if math.isfinite(value)}
        found = {labels: [*earlier.get(labels, never), latest.get(labels, math.nan)] for labels in {*earlier, *latest}}
        return {labels: values for labels, values in found.items() if queries.windows(values)}

    def of(self, metric: str, *more: str, function: str = "max", by: str = "") -> Sampled:
        """A metric of kube-state-metrics about nodes."""
        inner = partial(over_time, function, selector(metric, self._prometheus.matchers, *more))
        found = self.sampled(lambda width: f"max by (exported_node, {by}) ({inner(width)})" if by else inner(width))
        self.renamed = self.renamed or any("exported_node" in dict(labels) for labels in found)
        return _with_own_node(found)

    def example(self, at: float, metric: str, *more: str) -> dict[str, str] | None:
        """The labels of any one series in the window that ends then."""
        for seconds in sorted({_GLANCE, self.width}):
            seen = over_time("count", selector(metric, self._prometheus.matchers, *more), seconds)
            if found := self._prometheus.vector(f"topk(1, {seen})", at):
                return dict(next(iter(found)))
        return None

    def span(self, series: Sampled) -> tuple[float, float]:
        """The start of the first window with a value, and the end of the last."""
        seen = {index for values in series.values() for index in queries.windows(values)}
        return self.ends[min(seen)] - self.width, self.ends[max(seen)]


class _HistoryReader:
    def __init__(self, prometheus: Prometheus, live: Sequence[Node], since: float, now: float) -> None:
        self._prometheus, self._since, self._now = prometheus, since, now
        self._live = {node.name: node for node in live}
        self._sampler = _Sampler(prometheus, since, now)
        self._cautions: list[str] = []

    def read(
        self, pool_label: str, with_requests: bool, included: Collection[str], progress: Progress
    ) -> ClusterHistory:
        # 1. What the store holds, and whose it is.
        targets = self._targets()
        reported = self._sampler.of(CAPACITY, _CPU)
        naming = self._naming(targets, reported)
        first, last = self._sampler.span(targets)
        first = max(self._now - self._since, min(first, self._sampler.span(reported or targets)[0]))

        # 2. How its series are labelled.
        exported = _exported(self._container(last))
        request = self._request(reported, with_requests)
        step = self._step(self._now - first, last)
        renamed = self._sampler.renamed or bool(_exported(request))
        ask = StepQueries(self._prometheus.matchers, step, naming.label, exported, renamed, included)
        runs = self._runs(ask) if request else None

        # 3. Each step. They end at multiples of their length, since a caching frontend would move them there.
        count = max(1, round(self._now - first) // step)
        start = (self._now // step - count) * step
        containers = max(sum(value for value in window if value > 0) for window in zip(*targets.values(), strict=True))
        most_steps = max(12, int(_MOST_SAMPLES // containers))
        answers, scrapes, plan = self._plan(ask, naming, last, with_requests and bool(request), runs or ())
        progress(0, len(plan) * count)
        for index, (into, query, node_of, is_coarse) in enumerate(plan):

            def advance(done: int, _: int, before: int = index * count) -> None:
                progress(before + done, len(plan) * count)

            every = max(1, count // _SAVING_STEPS) if is_coarse else 1
            ends = start + step, start + count * step, every * step
            answer = by_node(self._prometheus.series(query, *ends, advance, most=most_steps), node_of)
            into |= answer if every == 1 else {node: _filled(values, every, count) for node, values in answer.items()}

        # 4. The nodes.
        nodes = self._credible(self._nodes(UsageTable(answers, scrapes, count), pool_label), ask)
        return trimmed(ClusterHistory(start, step, nodes, self._cautions, runs), self._since, self._now)

    def _runs(self, ask: StepQueries) -> list[Run] | None:
        sampler = self._sampler
        found = sampler.sampled(ask.runs)
        namespaces = {dict(labels).get("namespace", "") for labels in found}
        if not found:
            return [] if sampler.example(self._now, queries.POD_INFO) else None
        requests, starts, running = (
            sampler.sampled(partial(ask.of_runs, fact, namespaces)) for fact in ("requests", "start", "running")
        )
        seconds = 4 * ask.step  # Less one in the query, or a sample at each end would count.
        scrapes = sampler.sampled(
            lambda _: f"max({over_time('count', selector(CAPACITY, ask.matchers, _CPU), seconds - 1)})"
        )
        if not (starts and running and scrapes):
            return None
        most = max(values[index] for values in scrapes.values() for index in queries.windows(values))
        return runs_of(
            found, requests, starts, running, [sampler.ends[0] - sampler.width, *sampler.ends[:-1]], seconds / most
        )

    def _credible(self, nodes: Sequence[NodeHistory], ask: StepQueries) -> list[NodeHistory]:
        """A busy node must not pass for an empty one. The root cgroup, if it is kept, covers for what pods lack."""
        unseen = {} if all(each.memory.system for each in nodes) else self._sampler.sampled(lambda _: ask.unseen())
        blind = {_node_of(labels) for labels, shares in unseen.items() if _typical(shares) > _MOST_UNSEEN}
        faults = defaultdict(list)
        for each in nodes:
            capacity = amount("cpu", each.node.status.capacity.get("cpu", "0"))
            if each.node.name in blind and not each.memory.system:
                faults["running pods have no series of their usage, or it reads 0"].append(each.node.name)
            elif 0 < _OVER_CAPACITY * capacity < _typical(each.cpu.services):
                faults["pods use more CPU than the node has"].append(each.node.name)
        said = [f"On {listed(names)}, {fault}" for fault, names in faults.items()]
        refused = {name for names in faults.values() for name in names}
        if len(refused) == len(nodes):
            raise ColocError(f"the figures in {self._prometheus.access.url} cannot be right. {'. '.join(said)}")
        self._cautions += [f"{line}. That cannot be right, so it is left out." for line in said]
        return [each for each in nodes if each.node.name not in refused]

    def _targets(self) -> Sampled:
        targets = partial(queries.targets, self._prometheus.matchers)
        if found := self._sampler.sampled(lambda _: targets(_GLANCE)) or self._sampler.sampled(targets):
            return found
        has_cpu = self._sampler.example(self._now, USAGE["cpu"])
        raise self._missing([USAGE["memory"]] if has_cpu else [USAGE["memory"], USAGE["cpu"]])

    def _container(self, at: float) -> dict[str, str]:
        if found := self._sampler.example(at, USAGE["cpu"], queries.PODS):
            return found
        raise self._missing([USAGE["cpu"]])

    def _missing(self, metrics: Sequence[str]) -> ColocError:
        access = self._prometheus.access
        cause = "That comes from cAdvisor: have Prometheus scrape the kubelets' /metrics/cadvisor"
        if self._sampler.example(self._now, metrics[0]):
            cause = "Its series lack the label pod, as with cri-dockerd, or a relabelling drops them"
        elif access.matchers:
            cause += f", and check {access.name('matchers')}"
        names = " and no ".join(selector(metric, access.matchers) for metric in metrics)
        return ColocError(
            f"{access.url} has no {names} for containers in the last {humanize_period(self._since)}. {cause}"
        )

    def _naming(self, targets: Sampled, reported: Sampled) -> NodeNaming:
        prometheus, access = self._prometheus, self._prometheus.access
        if reported:
            present = _with_own_node(prometheus.vector(selector(CAPACITY, prometheus.matchers, _CPU), self._now))
            queries.check_nodes(reported, present, self._live, access)
            self._check_ages()
        else:
            self._cautions.append(
                f"{CAPACITY}, which {_STATE} exports, is missing, so nodes that have gone are left out."
            )
        known = {*self._live, *map(_node_of, reported)} - {""}
        naming = queries.naming(targets, queries.aliases(known))
        if not naming:
            info = map(dict, self._sampler.of("kube_node_info", by="node, internal_ip"))
            addresses = [(labels.get("node", ""), labels.get("internal_ip", "")) for labels in info]
            naming = queries.naming(targets, queries.aliases(known, addresses))
        if not naming:
            raise ColocError(
                f"no label of {USAGE['memory']} in {access.url} holds the name of a node, such as {listed(known)}. "
                "Have its scrape add the label node, or check that it watches this cluster"
            )
        queries.check_targets(targets, naming, access)
        if strangers := {dict(labels).get(naming.label, "") for labels in targets if not naming.node(labels)} - {""}:
            self._cautions.append(f"The usage of {listed(strangers)} is left out, since no such node is known.")
        return naming

    def _check_ages(self) -> None:
        """Clusters that one tool has made often have the same names for their nodes."""
        created = self._prometheus.vector(selector("kube_node_created", self._prometheus.matchers), self._now)
        same = [
            abs(node.metadata.creation_timestamp.timestamp() - time) < 2
            for labels, time in _with_own_node(created).items()
            if (node := self._live.get(_node_of(labels))) and node.metadata.creation_timestamp
        ]
        if same and not any(same):
            self._cautions.append(
                "Prometheus may be watching another cluster: its nodes have the names of this one's, "
                "but were created at other times."
            )

    def _request(self, reported: Sampled, with_requests: bool) -> dict[str, str]:
        at = self._sampler.span(reported)[1] if reported else self._now
        found = self._sampler.example(at, REQUESTS)
        if not found:
            effect = "no pod is taken to request anything, and " if with_requests else ""
            self._cautions.append(
                f"{REQUESTS}, which {_STATE} exports, is missing, so {effect}any batch pods count as services."
            )
        elif with_requests and not self._sampler.example(at, PHASE):
            self._cautions.append(
                f"{PHASE}, which {_STATE} exports, is missing, so the requests of finished pods count."
            )
        return found or {}

    def _step(self, period: float, at: float) -> int:
        ask = partial(queries.scrape_interval, self._prometheus.matchers)
        found = self._prometheus.vector(ask(3600), at) or self._prometheus.vector(ask(self._sampler.width), at)
        interval = round(next(iter(found.values()), 60))
        step = queries.step_for(period, interval)
        if step > queries.STEP:
            self._cautions.append(
                f"The kubelets are scraped only every {Duration(interval)}, so a step is {Duration(step)}. "
                "Shorter peaks of CPU do not show, and evictions may be too few."
            )
        return step

    def _plan(
        self, ask: StepQueries, naming: NodeNaming, at: float, with_requests: bool, runs: Sequence[Run]
    ) -> tuple[Mapping[str, ResourceAnswers], ByNode, list[_PlannedQuery]]:
        """Empty answers, and the queries that fill them."""
        has_root = bool(self._sampler.example(at, USAGE["memory"], queries.ROOT))
        has_machine = has_root or self._sampler.example(at, queries.MACHINE)
        has_batch = (has_root or runs) and self._sampler.of(REQUESTS, queries.BATCH_REQUESTS, by="resource")
        answers = {resource: ResourceAnswers() for resource in BATCH}
        scrapes: ByNode = {}
        plan = [_PlannedQuery(scrapes, ask.scrapes(of_containers=not has_machine), naming.node)]
        for resource, of in answers.items():
            plan.append(_PlannedQuery(of.services, ask.services(resource), naming.node))
            if has_root:
                plan.append(_PlannedQuery(of.whole, ask.whole(resource), naming.node))
            if has_batch and has_root:
                plan.append(_PlannedQuery(of.batch, ask.batch(resource), naming.node))
            if has_batch and runs:
                plan.append(_PlannedQuery(of.bound, ask.bound(resource), _node_of))
            if runs:
                plan.append(_PlannedQuery(of.work, ask.work(resource, {run.namespace for run in runs}), naming.node))
                plan.append(_PlannedQuery(of.lasting, ask.lasting(resource), _node_of, is_coarse=True))
            if with_requests:
                plan.append(_PlannedQuery(of.requests, ask.requests(resource), _node_of))
                plan.append(_PlannedQuery(of.excess, ask.excess(resource), naming.node))
        return answers, scrapes, plan

    def _nodes(self, table: UsageTable, pool_label: str) -> list[NodeHistory]:
        live = list(self._live.values())
        known: list[tuple[Node, Pool | None, bool]] = [(node, pool_of(node.labels, pool_label), False) for node in live]
        if gone := table.nodes - self._live.keys():
            rebuilt, cautions = gone_nodes(gone, self._records(), live, pool_label)
            known += rebuilt
            self._cautions += cautions
        nodes = []
        for node, pool, is_guessed in sorted(known, key=lambda each: each[0].name):
            if resources := table.resources(node.name):
                nodes.append(NodeHistory(node, pool, *resources, gone=node.name in gone, is_guessed=is_guessed))
        if not nodes:
            raise ColocError(f"{self._prometheus.access.url} has too few samples yet: no node has two within one step")
        if unmeasured := {*self._live, *gone} - {each.node.name for each in nodes}:
            self._cautions.append(f"Prometheus has too little on {listed(unmeasured)}, so the replay leaves that out.")
        return nodes

    def _records(self) -> NodeRecords:
        of, resources = self._sampler.of, 'resource=~"cpu|memory"'
        return NodeRecords(
            capacity=of(CAPACITY, resources, by="node, resource"),
            allocatable=of(queries.ALLOCATABLE, resources, by="node, resource"),
            labels=of("kube_node_labels"),
            taints=of("kube_node_spec_taint", function="count", by="node, key, value, effect"),
            scrapes=of(CAPACITY, _CPU, function="count", by="node"),
        )


def _node_of(labels: SeriesLabels) -> str:
    return dict(labels).get("node", "")


def _with_own_node(answer: Mapping[SeriesLabels, T]) -> dict[SeriesLabels, T]:
    """Series by series, since of two exporters only one may have had its label renamed."""
    found = {}
    for labels, value in answer.items():
        named = dict(labels)
        named["node"] = named.pop("exported_node", named.get("node", ""))
        found[frozenset(named.items())] = value
    return found


def _filled(values: Values, every: int, count: int) -> Values:
    """A step between two values gets the larger, so that no node seems emptier than it was."""
    between = larger(values, [*values[1:], math.nan])
    return array("d", [between[at // every] if at % every else values[at // every] for at in range(count)])


def _typical(values: Sequence[float]) -> float:
    return statistics.median([value for value in values if not math.isnan(value)] or [0])


def _exported(labels: Collection[str]) -> list[str]:
    return [label for label in queries.POD_LABELS if f"exported_{label}" in labels]
