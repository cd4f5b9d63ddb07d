"""The PromQL for a history, and what a coarse survey of the store tells.

Prometheus adds up by node, in millicores and bytes, so that answers stay small. The survey comes first: it shows whose
series the store holds, how they name nodes, and which step they allow.
"""

import math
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
PHASE = "kube_pod_status_phase"

# A pod's own cgroup has no container's name. Nor has its pause container, unless the runtime calls that POD.
CONTAINERS = 'container!="",container!="POD",pod!=""'
ROOT = 'id="/"'
BATCH_REQUESTS = 'resource=~"coloc_dev_batch_(cpu|memory)"'
POD_LABELS = ("namespace", "pod", "container")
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
    state_node: str  # And in those of kube-state-metrics.
    exported: Collection[str] = ()  # Of POD_LABELS, those that the scrape of cAdvisor has renamed.
    state_exported: Collection[str] = ()

    def services(self, resource: str) -> str:
        return _total(self.node, resource, f"{self._containers(resource)} unless on (namespace, pod) {self._batch}")

    def batch(self, resource: str) -> str:
        return _total(self.node, resource, f"{self._containers(resource)} and on (namespace, pod) {self._batch}")

    def whole(self, resource: str) -> str:
        return _total(self.node, resource, f"max by ({self.node}) ({self._used(resource, ROOT)})")

    def scrapes(self, *, of_containers: bool) -> str:
        """How often the node was scraped. Containers can tell as well, but at more cost, and only where they run."""
        if of_containers:
            selected = [selector(USAGE["memory"], self.matchers, CONTAINERS)]
        else:
            selected = [selector(MACHINE, self.matchers), selector(USAGE["memory"], self.matchers, ROOT)]
        return f"max by ({self.node}) ({' or '.join(over_time('count', each, self.step) for each in selected)})"

    def requests(self, resource: str) -> str:
        """At the end of the step, so that a pod and its replacement do not both count."""
        placed = self._state(REQUESTS, f'resource="{resource}"', f'{self.state_node}!=""', latest=True)
        phases = self._state(PHASE, 'phase=~"Succeeded|Failed"', latest=True)
        each = f"max by ({self.state_node}, namespace, pod, container) ({placed})"
        return _total(self.state_node, resource, f"{each} unless on (namespace, pod) ({phases} == 1 or {self._batch})")

    def excess(self, resource: str) -> str:
        used = f"sum by ({self.node}, namespace, pod) ({self._containers(resource)})"
        requests = self._state(REQUESTS, f'resource="{resource}"')
        asked = f"sum by (namespace, pod) (max by (namespace, pod, container) ({requests}))"
        beyond = f"clamp_min({used} - on (namespace, pod) group_left () {asked}, 0) or {used}"
        return _total(self.node, resource, f"({beyond}) unless on (namespace, pod) {self._batch}")

    @property
    def _batch(self) -> str:
        return self._state(REQUESTS, BATCH_REQUESTS)

    def _containers(self, resource: str) -> str:
        """Each container once. The runs of one add up in CPU time, but two scrapes of one never do."""
        used = self._used(resource, CONTAINERS)
        if resource == "cpu":
            used = f"sum without ({_RUN_LABELS}) ({used})"
        return f"max by ({self.node}, namespace, pod, container) ({_restored(used, self.exported)})"

    def _used(self, resource: str, cgroups: str) -> str:
        selected = selector(USAGE[resource], self.matchers, cgroups)
        return f"rate({selected}[{self.step}s])" if resource == "cpu" else over_time("max", selected, self.step)

    def _state(self, metric: str, *more: str, latest: bool = False) -> str:
        selected = selector(metric, self.matchers, *more)
        if not latest:
            selected = over_time("max", selected, max(self.step, _LOOKBACK))
        elif self.step > _LOOKBACK:  # Scrapes may be too rare for a plain selector.
            selected = over_time("last", selected, self.step)
        return _restored(selected, self.state_exported)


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
    containers = over_time("count", selector(USAGE["memory"], matchers, CONTAINERS), seconds)
    own = ", ".join(f"{label}, exported_{label}" for label in POD_LABELS)
    return f"count without ({_RUN_LABELS}, {own}) ({containers})"


def scrape_interval(matchers: Mapping[str, str], seconds: int) -> str:
    """A counter's last increase, over its last rate, is the time between its last two samples."""
    counters = f"{selector(USAGE['cpu'], matchers, CONTAINERS)}[{seconds}s]"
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
    reported: Sampled, present: Collection[SeriesLabels], node: str, live: Collection[str], access: PrometheusAccess
) -> None:
    """Refuses what kube-state-metrics has `reported`, and still has `present`, unless it is this cluster alone."""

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
