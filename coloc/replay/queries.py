"""The PromQL for a history, and what a coarse survey of the store tells.

Prometheus adds up by node, in millicores and bytes, so that answers stay small. The survey comes first: it shows whose
series the store holds, how they name nodes, and which step they allow.
"""

import json
import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from coloc.config.values import PrometheusAccess
from coloc.errors import ColocError, quoted
from coloc.usage import promql
from coloc.usage.promql import ClusterLabel, SeriesLabels, selector

Sampled = Mapping[SeriesLabels, Sequence[float]]  # A value, or NaN, for each of a few windows of time.

USAGE = {"cpu": "container_cpu_usage_seconds_total", "memory": "container_memory_working_set_bytes"}
MACHINE = "machine_memory_bytes"
CAPACITY = "kube_node_status_capacity"
ALLOCATABLE = "kube_node_status_allocatable"
REQUESTS = "kube_pod_container_resource_requests"
_INIT_REQUESTS = "kube_pod_init_container_resource_requests"
PHASE = "kube_pod_status_phase"
POD_INFO = "kube_pod_info"

PODS = 'pod!=""'
ROOT = 'id="/"'
BATCH_REQUESTS = 'resource=~"coloc_dev_batch_(cpu|memory)"'
POD_LABELS = ("namespace", "pod", "container")
RUN = "namespace, pod, uid"
_ENDED = 'phase=~"Succeeded|Failed"'
_POD = "on (namespace, pod)"
_REPLICATED = "ReplicaSet|StatefulSet|ReplicationController"
_MOST_NAMED = 50  # Namespaces in one selector. It is part of a URL.
_RUN_LABELS = "id, name, image"  # A restart gives a container new series, which differ in these.
_NODE_LABELS = ("node", "nodename", "node_name", "kubernetes_node", "kubernetes_io_hostname", "instance")

_LOOKBACK = 300  # Seconds for which Prometheus takes a sample to be current.
STEP = 300
_FINER_STEPS = (60, 120)
_MOST_FINE_STEPS = 2016  # As many as a week has, so that a short period takes no longer to replay.


@dataclass(frozen=True, slots=True)
class StepQueries:
    """Each query gives a series for each node. Its value at the end of a step is about that step."""

    matchers: Mapping[str, str]
    step: int
    node: str  # The label with the node's name in cAdvisor's series.
    exported: Collection[str] = ()  # Of POD_LABELS, those that the scrape of cAdvisor has renamed.
    state_exported: bool = False  # Whether a scrape has renamed labels of kube-state-metrics' series, or of a copy's.
    included: Collection[str] = ()  # Namespaces in which a Deployment's pods count as work too.

    def services(self, resource: str) -> str:
        return _total(self.node, resource, f"{self._pods(resource)} unless {_POD} {self._batch}")

    def batch(self, resource: str) -> str:
        return _total(self.node, resource, f"{self._pods(resource)} and {_POD} {self._batch}")

    def work(self, resource: str, namespaces: Collection[str]) -> str:
        """The part of `services` that `runs` used. `namespaces` has all of those."""
        used = self._pods(resource, *_among(self._label("namespace"), namespaces))
        return _total(self.node, resource, f"({used} and {_POD} {self.runs(self.step)}) unless {_POD} {self._batch}")

    def whole(self, resource: str) -> str:
        return _total(self.node, resource, f"max by ({self.node}) ({self._used(resource, ROOT)})")

    def scrapes(self, *, of_containers: bool) -> str:
        """How often the node was scraped. Containers can tell as well, but at more cost, and only where they run."""
        if of_containers:
            selected = [selector(USAGE["memory"], self.matchers, PODS)]
        else:
            selected = [selector(MACHINE, self.matchers), selector(USAGE["memory"], self.matchers, ROOT)]
        return f"max by ({self.node}) ({' or '.join(over_time('count', each, self.step) for each in selected)})"

    def requests(self, resource: str) -> str:
        """At the end of the step, so that a pod and its replacement do not both count."""
        return _total("node", resource, f"{self._holding(resource)} unless {_POD} {self._batch}")

    def lasting(self, resource: str) -> str:
        """The part of `requests` that is neither of `runs` nor of a DaemonSet. Each pod has a millicore or more."""
        replicas = self._state(POD_INFO, f'created_by_kind=~"{_REPLICATED}"')
        others = " or ".join([self._batch, *self._included(self.step)])
        held = f"({self._requested(0, f'resource={json.dumps(resource)}')} and {_POD} {replicas})"
        if resource == "cpu":
            held = f"({held} > 0 or {_POD} max by (node, namespace, pod) ({replicas}) / 1000)"
        return _total("node", resource, f"{held} unless {_POD} ({others} or {self._finished})")

    def bound(self, resource: str) -> str:
        return _total("node", "", self._holding(f"coloc_dev_batch_{resource}"))

    def excess(self, resource: str) -> str:
        used = self._pods(resource)
        asked = f"sum by (namespace, pod) ({self._requested(self.step, f'resource={json.dumps(resource)}')})"
        beyond = f"clamp_min({used} - {_POD} group_left () {asked}, 0) or {used}"
        return _total(self.node, resource, f"({beyond}) unless {_POD} {self._batch}")

    def unseen(self) -> str:
        """The share of a node's CPU requests whose pods have run for a while, and show no memory in use."""
        earlier = _restored(f"{selector(REQUESTS, self.matchers)} offset 10m", self._renamed)
        held = f"({self._holding('cpu')} and {_POD} {earlier})"
        lacking = f"sum by (node) ({held} unless {_POD} ({self._pods('memory')} > 0))"
        return f"({lacking} or 0 * sum by (node) ({held})) / sum by (node) ({held})"

    def runs(self, seconds: float) -> str:
        """A series for each pod that may be work with an end."""
        unreplicated = self._state(POD_INFO, f'created_by_kind!~"{_REPLICATED}|DaemonSet|Node"', over=seconds)
        found = " or ".join([unreplicated, *self._included(seconds)])
        return f"max by ({RUN}, node, created_by_kind, created_by_name, priority_class) ({found})"

    def of_runs(self, fact: str, namespaces: Collection[str], seconds: float) -> str:
        """What each of `runs` requested, when it started, or in how many scrapes it was running."""
        among = () if self.state_exported else _among("namespace", namespaces)
        if fact == "requests":
            found = self._requested(seconds, *among)
        elif fact == "start":
            found = self._state("kube_pod_start_time", *among, over=seconds)
        else:
            found = self._state(PHASE, 'phase="Running"', *among, over=seconds, function="sum")
        return f"max by ({RUN}, container, resource) ({found} and {_POD} {self.runs(seconds)})"

    def _included(self, seconds: float) -> list[str]:
        labels = ("namespace", "exported_namespace") if self.included else ()
        kinds = f'created_by_kind=~"{_REPLICATED}"'
        return [self._state(POD_INFO, kinds, _any_of(label, self.included), over=seconds) for label in labels]

    @property
    def _batch(self) -> str:
        return self._state(REQUESTS, BATCH_REQUESTS, over=self.step)

    @property
    def _finished(self) -> str:
        return f"({self._state(PHASE, _ENDED)} == 1)"

    def _holding(self, resource: str) -> str:
        return f"({self._requested(0, f'resource={json.dumps(resource)}')} unless {_POD} {self._finished})"

    def _requested(self, seconds: float, *more: str) -> str:
        """By container. Of the init containers, only a sidecar holds its request for long."""
        main, init = (self._state(metric, *more, over=seconds) for metric in (REQUESTS, _INIT_REQUESTS))
        sidecars = self._state("kube_pod_init_container_info", 'restart_policy="Always"', over=seconds)
        both = f"{main} or ({init} and on (namespace, pod, container) {sidecars})"
        return f"max by (node, {RUN}, container, resource) ({both})"

    def _pods(self, resource: str, *more: str) -> str:
        """The sum of a pod's containers, or its own cgroup if that shows more: gVisor's containers read 0.

        The runs of one container add up in CPU time, but two scrapes of one never do.
        """
        pod, container, by = self._label("pod"), self._label("container"), f"{self.node}, namespace, pod"
        named = self._used(resource, f'{pod}!=""', f'{container}!=""', f'{container}!="POD"', *more)
        if resource == "cpu":
            named = f"sum without ({_RUN_LABELS}) ({named})"
        containers = f"sum by ({by}) (max by ({by}, container) ({_restored(named, self.exported)}))"
        own = _restored(self._used(resource, f'{pod}!=""', f'{container}=""', *more), self.exported)
        return f'max by ({by}) (label_replace({containers}, "container", "all", "", "") or {own})'

    def _label(self, name: str) -> str:
        return f"exported_{name}" if name in self.exported else name

    def _used(self, resource: str, *cgroups: str) -> str:
        selected = selector(USAGE[resource], self.matchers, *cgroups)
        return f"rate({selected}[{self.step}s])" if resource == "cpu" else over_time("max", selected, self.step)

    @property
    def _renamed(self) -> Collection[str]:
        return (*POD_LABELS, "node") if self.state_exported else ()

    def _state(self, metric: str, *more: str, over: float = 0, function: str = "max") -> str:
        """The latest value, unless it is taken `over` so many seconds."""
        selected = selector(metric, self.matchers, *more)
        if over:
            # A sample on the edge of two windows must not be added twice.
            selected = over_time(function, selected, over - 1 if function == "sum" else max(over, _LOOKBACK))
        elif self.step > _LOOKBACK:  # Scrapes may be too rare for a plain selector.
            selected = over_time("last", selected, self.step)
        return _restored(selected, self._renamed)


def _any_of(label: str, values: Collection[str]) -> str:
    return f"{label}=~{json.dumps('|'.join(map(re.escape, sorted(values))), ensure_ascii=False)}"


def _among(label: str, values: Collection[str]) -> Sequence[str]:
    """It only spares the store some reading."""
    return [_any_of(label, values)] if len(values) <= _MOST_NAMED else []


def _total(node: str, resource: str, parts: str) -> str:
    return f"round({'1000 * ' if resource == 'cpu' else ''}sum by ({node}) ({parts}))"


def _restored(query: str, exported: Collection[str]) -> str:
    """Without `honor_labels`, Prometheus renames a label that the scrape's target has too."""
    for label in exported:
        query = f'label_replace({query}, "{label}", "$1", "exported_{label}", "(.+)")'
    return query


def over_time(function: str, selected: str, seconds: float) -> str:
    return f"{function}_over_time({selected}[{seconds:.0f}s])"


def targets(matchers: Mapping[str, str], seconds: float) -> str:
    """The containers that each scrape of a kubelet reports."""
    containers = over_time("count", selector(USAGE["memory"], matchers, PODS), seconds)
    own = ", ".join(f"{label}, exported_{label}" for label in POD_LABELS)
    return f"count without ({_RUN_LABELS}, {own}) ({containers})"


def scrape_interval(matchers: Mapping[str, str], seconds: int) -> str:
    """A counter's last increase, over its last rate, is the time between its last two samples."""
    counters = f"{selector(USAGE['cpu'], matchers, PODS)}[{seconds}s]"
    return f"quantile(0.5, idelta({counters}) / irate({counters}) > 0)"


def step_for(period: float, interval: float) -> int:
    """A rate needs two samples in each step, and is rough with fewer than four."""
    for step in _FINER_STEPS:
        if period <= step * _MOST_FINE_STEPS and step >= 4 * interval:
            return step
    return STEP * math.ceil(2.5 * interval / STEP)


@dataclass(frozen=True, slots=True)
class NodeNaming:
    """The label of cAdvisor's series that tells the node, and the node for each of its values."""

    label: str
    aliases: Mapping[str, str]

    def node(self, labels: SeriesLabels) -> str | None:
        value = dict(labels).get(self.label, "")
        return self.aliases.get(value) or self.aliases.get(value.rpartition(":")[0].strip("[]"))


def aliases(nodes: Collection[str], addresses: Iterable[tuple[str, str]] = ()) -> dict[str, str]:
    """A node goes by its name, and by its host name or address unless another had that too."""
    owners: dict[str, set[str]] = defaultdict(set)
    for node, alias in (*addresses, *((node, node.partition(".")[0]) for node in nodes)):
        owners[alias].add(node)
    return {alias: min(of) for alias, of in owners.items() if alias and len(of) == 1} | {node: node for node in nodes}


def naming(targets: Collection[SeriesLabels], known: Mapping[str, str]) -> NodeNaming | None:
    """By the label that names most nodes."""
    others = {name for labels in targets for name, _ in labels if name.isidentifier()}.difference(_NODE_LABELS)
    tried = (NodeNaming(label, known) for label in (*_NODE_LABELS, *sorted(others)))
    found = [(len({each.node(labels) for labels in targets} - {None}), each) for each in tried]
    count, best = max(found, key=lambda pair: pair[0])
    return best if count else None


def check_nodes(
    reported: Sampled, present: Collection[SeriesLabels], live: Collection[str], access: PrometheusAccess
) -> None:
    """Refuses what kube-state-metrics has `reported`, and still has `present`, unless it is this cluster alone."""
    node = "node"

    def nodes_by(label: str, series: Iterable[SeriesLabels]) -> dict[str, set[str]]:
        found = defaultdict(set)
        for labels in map(dict, series):
            found[labels.get(label, "")].add(labels.get(node, ""))
        return found

    def refuse(label: ClusterLabel) -> ColocError:
        nodes = nodes_by(label.name, reported)
        likely = max(label.values, key=lambda value: (len(nodes[value].intersection(live)), value))
        return ColocError(f"{access.url} holds several clusters: {label.advice(access, likely)}")

    names = {dict(labels).get(node, "") for labels in reported}
    if names.isdisjoint(live):
        raise ColocError(
            f"{access.url} seems to watch another cluster: it knows the nodes {listed(names)}, but this one has "
            f"{listed(live) or 'none'}. Check {access.name('url')}, {access.name('matchers')} and --context"
        )
    if label := _separating(reported, node):
        raise refuse(label)
    # Whatever it is called, a label tells clusters apart if one of its values reports only nodes that are not here.
    for name in sorted({name for labels in present for name, _ in labels} - {node}, key=promql.likeliest_first):
        ever, now = nodes_by(name, reported), nodes_by(name, present)
        strangers = [value for value in now if ever[value].isdisjoint(live)]
        if strangers and name in ("instance", "job", "pod"):  # A matcher on these would leave out cAdvisor.
            raise ColocError(
                f"{access.url} holds several clusters, since {listed(now[strangers[0]])} are no nodes of this one. "
                f"Only the label {name} tells them apart; give each cluster's series a label like cluster"
            )
        if strangers:
            raise refuse(ClusterLabel(name, tuple(sorted(ever))))


def check_targets(targets: Sampled, names: NodeNaming, access: PrometheusAccess) -> None:
    """Refuses two clusters' kubelets for one node, which kube-state-metrics does not show if one cluster lacks it."""
    by_node: dict[str | None, dict[SeriesLabels, Sequence[float]]] = defaultdict(dict)
    for labels, values in targets.items():
        by_node[names.node(labels)][labels] = values
    for node, series in by_node.items():
        if node and (label := _separating(series, names.label, by_name=True)):
            raise ColocError(f"several clusters report the node {quoted(node)}: {label.advice(access)}")


def _separating(series: Sampled, node: str, *, by_name: bool = False) -> ClusterLabel | None:
    ignored = {node}
    while label := promql.separating(series, ignored, by_name=by_name):
        if not _was_renamed(series, label.name, node):
            return label
        ignored.add(label.name)
    return None


def _was_renamed(series: Sampled, label: str, node: str) -> bool:
    """Whether each of the label's values took over from the one before, on some of the same nodes."""
    seen: dict[str, set[int]] = defaultdict(set)
    nodes: dict[str, set[str]] = defaultdict(set)
    for labels, values in series.items():
        named = dict(labels)
        seen[named.get(label, "")].update(windows(values))
        nodes[named.get(label, "")].add(named.get(node, ""))
    order = sorted(seen, key=lambda value: (min(seen[value]), max(seen[value])))
    return all(
        max(seen[old]) <= min(seen[new]) and max(seen[old]) < max(seen[new]) and nodes[old] & nodes[new]
        for old, new in pairwise(order)
    )


def windows(values: Sequence[float]) -> list[int]:
    """Those in which a series has a value."""
    return [index for index, value in enumerate(values) if not math.isnan(value)]


def listed(names: Collection[str]) -> str:
    """A few of someone else's names, for a message."""
    first = sorted(names)[:3]
    return ", ".join(map(quoted, first)) + (f" and {len(names) - 3:,} more" if len(names) > 3 else "")
