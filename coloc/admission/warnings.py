"""What the author of a batch pod or Job should know, though nothing keeps it from being batch."""

from collections.abc import Iterator, Mapping, Sequence

import msgspec

from coloc.errors import quoted
from coloc.kube import nodes
from coloc.kube.autoscalers import DO_NOT_DISRUPT, EXPENDABLE_BELOW, SAFE_TO_EVICT
from coloc.kube.jobs import JobSpec
from coloc.kube.objects import NONE, Json, Part, Pod, PriorityClass
from coloc.kube.scheduling import REQUIRED
from coloc.names import LENDING, PRIORITY_CLASS


def on_autoscalers(pod: Pod, classes: Sequence[PriorityClass], in_pod_group: bool = False) -> Iterator[str]:
    """Of a pod or a template. With no `classes`, only a pod that the API server has seen has a known priority."""
    name = pod.spec.priority_class_name
    own = next((each for each in classes if each.name == name), None)
    priority = own.value if own else pod.spec.priority
    is_replaced = name in ("", PRIORITY_CLASS) or (own and own.global_default)
    if in_pod_group and priority >= EXPENDABLE_BELOW:
        yield (
            f"with its PodGroup's priority ({priority}), the Cluster Autoscaler buys and keeps nodes "
            f"for a batch pod; give the group and its pods the class {PRIORITY_CLASS}"
        )
    elif not is_replaced and (own or priority) and priority >= EXPENDABLE_BELOW:
        yield (
            f"with the priority class {quoted(name)} ({priority}), the Cluster Autoscaler buys and keeps nodes "
            f"for a batch pod; use none, or one below {EXPENDABLE_BELOW}"
        )
    if pod.annotations.get(DO_NOT_DISRUPT, "false") != "false":
        yield f"with {DO_NOT_DISRUPT}, a batch pod keeps its node alive, and is still evicted to protect services"
    if pod.annotations.get(SAFE_TO_EVICT) == "false":
        yield (
            f"{SAFE_TO_EVICT} does not protect a batch pod: it is still evicted to protect services, "
            f"and below priority {EXPENDABLE_BELOW} the Cluster Autoscaler deletes its node"
        )


def on_retries(job: JobSpec) -> Iterator[str]:
    if field := job.run_once:
        yield (
            f"because of {field}, an eviction can fail this Job; "
            "coloc chooses its pods last while they keep to their requests, but may have to evict them"
        )


# What a pod's spec may say that conversion would defeat. These fields are in the manifest, and in no cache.


_FARGATE_SCHEDULER = "fargate-scheduler"


class _NodeRule(Part, frozen=True):
    """One requirement of a node selector term."""

    key: str
    operator: str
    values: tuple[str, ...] = ()


class _NodeTerm(Part, frozen=True):
    """A node selector term."""

    match_expressions: tuple[_NodeRule, ...] = ()
    match_fields: tuple[_NodeRule, ...] = ()

    def platforms(self) -> Iterator[str]:
        for rule in self.match_expressions:
            if (rule.key, rule.operator, rule.values) == ("kubernetes.io/os", "NotIn", ("linux",)):
                yield "Windows"
            elif rule.operator in ("In", "Exists"):
                kinds = {nodes.unsupported({rule.key: value}) for value in rule.values or ("",)}
                if all(kinds):
                    yield min(kinds)


class _NodeSelector(Part, frozen=True):
    """Terms, of which a node has to match one."""

    node_selector_terms: tuple[_NodeTerm, ...] = ()


class _NodeAffinity(Part, frozen=True):
    """A pod's node affinity."""

    required: _NodeSelector = msgspec.field(default=_NodeSelector(), name=REQUIRED)


class _Affinity(Part, frozen=True):
    """A pod's `spec.affinity`."""

    node_affinity: _NodeAffinity = _NodeAffinity()


class _Spread(Part, frozen=True):
    """A topology spread constraint."""

    topology_key: str = ""
    when_unsatisfiable: str = ""


class Intent(Part, frozen=True):
    """Where, and with whom, a pod's author wants it to run."""

    node_name: str = ""
    node_selector: Mapping[str, str] = NONE
    affinity: _Affinity = _Affinity()
    topology_spread_constraints: tuple[_Spread, ...] = ()
    scheduler_name: str = ""
    scheduling_group: Json | None = None
    workload_ref: Json | None = None  # The same, as Kubernetes 1.35 names it.

    @property
    def converted(self) -> bool:
        return any(rule.topology_key == LENDING for rule in self.topology_spread_constraints)

    @property
    def in_pod_group(self) -> bool:
        """The scheduler fails a PodGroup whose pods have another priority than its own."""
        return bool(self.scheduling_group or self.workload_ref)

    @property
    def hard_spreads(self) -> list[str]:
        """The scheduler leaves out of all of a pod's hard spreads the nodes that lack the key of one, as coloc's."""
        hard = (rule for rule in self.topology_spread_constraints if rule.when_unsatisfiable == "DoNotSchedule")
        return [rule.topology_key for rule in hard if rule.topology_key != LENDING]

    def obstacle(self, *, by_own_label: bool) -> str:
        """Why the pod has to stay ordinary."""
        if platform := self._platform():
            return f"it is for {platform} nodes, which lend nothing"
        if hard := self.hard_spreads:
            return f"as a batch pod, its spread over {quoted(hard[0])} would not hold; ScheduleAnyway would allow it"
        if self._is_pinned() and not by_own_label:
            return "it is pinned to one node, so only a label of its own can make it batch"
        return ""

    def _platform(self) -> str:
        if self.scheduler_name == _FARGATE_SCHEDULER:
            return "Fargate"
        by_term = [next(term.platforms(), "") for term in self.affinity.node_affinity.required.node_selector_terms]
        return nodes.unsupported(self.node_selector) or min(by_term, default="")

    def _is_pinned(self) -> bool:
        """Such a pod serves something on that node, and a kubelet with no batch capacity to spare would refuse it."""
        terms = self.affinity.node_affinity.required.node_selector_terms
        named = [any(rule.operator == "In" for rule in term.match_fields) for term in terms]
        return bool(self.node_name) or named == [True]
