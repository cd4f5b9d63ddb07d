"""What the author of a batch pod or Job should know, though nothing keeps it from being batch."""

from collections.abc import Iterator, Sequence

from coloc.errors import quoted
from coloc.kube.autoscalers import DO_NOT_DISRUPT, EXPENDABLE_BELOW, SAFE_TO_EVICT
from coloc.kube.jobs import JobSpec
from coloc.kube.objects import Pod, PriorityClass
from coloc.names import PRIORITY_CLASS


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
            "it gets idle capacity only if ordinary pods cannot start or its max-wait is never, and is evicted last"
        )
