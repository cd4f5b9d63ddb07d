"""Undoes all that coloc has done, once no controller runs. The plugin and the chart's hooks share this.

The webhooks go first, so that nothing new is converted or gated. Then each capability hands back what it holds. A step
reads what is left and yields a line for each change, so it is safe to run again. An object that fails does not hold up
the others, and a step that fails is tried again and does not hold up the next.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import msgspec

from coloc.admission import fallback
from coloc.api import Api, Conflict, NotFound
from coloc.api.eviction import Blocker, EvictionResult, Outcome, PodEviction
from coloc.clock import SYSTEM, Clock
from coloc.errors import ColocError
from coloc.kube import jobs, pods, quantity
from coloc.kube.kinds import (
    CONFIG_MAPS,
    LEASES,
    MUTATING_WEBHOOKS,
    NAMESPACES,
    NODES,
    PODS,
    RESOURCE_QUOTAS,
    VALIDATING_WEBHOOKS,
    Kind,
)
from coloc.kube.nodes import is_system_namespace
from coloc.kube.objects import Json, Node, Object, Pod, timestamp
from coloc.kube.quantity import Amounts, humanize
from coloc.migration import loans, steps
from coloc.migration.api import (
    LOANS,
    MARK,
    MIGRATING,
    MIGRATIONS,
    Migration,
    Phase,
    Strategy,
    is_marked,
    restore,
    with_finalizer,
)
from coloc.migration.kubevirt import LIVE_MIGRATIONS
from coloc.names import (
    BATCH,
    COMPANION,
    CONTROLLER,
    HELD,
    LENDING,
    NAMESPACE,
    OFFER,
    PART_OF,
    PRESSURE,
    PRIORITY_CLASS,
    VACATE,
)
from coloc.protection import pause, throttle
from coloc.protection.state import PROTECTION, named
from coloc.quota.api import GATE, MANAGED, MANAGED_BY, is_gated

# Those that hold something, in the order of release. What capacity must leave depends on the pods that the rest let go.
CAPABILITIES = ("migration", "quota", "protection", "capacity")

_POLICY_BINDINGS = Kind(
    "admissionregistration.k8s.io/v1",
    "ValidatingAdmissionPolicyBinding",
    "validatingadmissionpolicybindings",
    Object,
    namespaced=False,
)
_ADMISSION: tuple[Kind[Any], ...] = MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS, _POLICY_BINDINGS
_CONFINEMENT = "coloc-controller-"  # These policies hold only the controller, and stay for as long as its account does.
_REPLICAS = "app.kubernetes.io/name=coloc"
_RUNS = "coloc.dev/capabilities"  # On the replicas.

# An API server goes on enforcing a policy for a second or so after its binding is deleted.
_PAUSES = (1, 3)
_ATTEMPTS = 5  # Pods and quotas change under a guarded write.
_POLL_SECONDS = 0.5
# Twice the replicas' grace period. One on a lost node never ends, and then the lease has the last word.
_STOP_SECONDS = 60
_ROLLOUT_SECONDS = 240
# A pod that the scheduler placed just before its node closed is bound within moments, or at its next turn in a backlog.
_SETTLE_SECONDS = 2
_LONGEST_SETTLING = 30
# Budgets are honoured while they let pods go now and then. As under protection, they cannot hold one for good.
_BUDGET_PATIENCE = 30
_MOST_PATIENCE = 120  # Helm gives a hook five minutes.
_EVICT_EVERY = 1

_Step = Callable[[Api], Iterator[str]]


class StillRunning(ColocError):
    """A controller still leads, and would undo the release."""


class _Failures:
    """Collects the errors of several objects, to raise them together."""

    def __init__(self) -> None:
        self._messages: list[str] = []

    @contextmanager
    def of(self, subject: str) -> Iterator[None]:
        try:
            yield
        except NotFound:
            pass  # What is gone holds nothing.
        except ColocError as error:
            self._messages.append(f"{subject}: {error}")

    def raise_any(self) -> None:
        if self._messages:
            raise ColocError("\n".join(self._messages))


def everything(api: Api, capabilities: Collection[str] = CAPABILITIES, clock: Clock = SYSTEM) -> Iterator[str]:
    first = {"admission": _remove_admission, "jobs": _track_jobs}
    return _run(api, first | _steps(capabilities, clock, protected=False) | {"pauses": _end_pauses}, clock)


def only(api: Api, capabilities: Collection[str], clock: Clock = SYSTEM, *, protected: bool) -> Iterator[str]:
    """For capabilities that were switched off: their webhooks and policies went with the switch."""
    return _run(api, _steps(capabilities, clock, protected=protected), clock)


def _steps(capabilities: Collection[str], clock: Clock, *, protected: bool) -> dict[str, _Step]:
    known: dict[str, _Step] = {
        "migration": partial(release_migrations, clock=clock),
        "quota": release_quotas,
        "protection": release_protection,
        "capacity": partial(_release_capacity, clock=clock, protected=protected),
    }
    return {name: known[name] for name in CAPABILITIES if name in capabilities}


def _run(api: Api, named_steps: dict[str, _Step], clock: Clock = SYSTEM) -> Iterator[str]:
    failures = []
    for name, step in named_steps.items():
        said: set[str] = set()
        for delay in (*_PAUSES, None):
            try:
                for line in step(api):
                    if line not in said:
                        said.add(line)
                        yield line
                break
            except ColocError as error:
                if delay is None:
                    failures.append(f"{name}: {error}")
                else:
                    clock.sleep(delay)
    if failures:
        raise ColocError("\n".join(["not everything was handed back; it is safe to run this again.", *failures]))


def wait_for_replicas(
    api: Api, awaited: Callable[[Pod], bool], clock: Clock = SYSTEM, within: float = _STOP_SECONDS
) -> bool:
    """Whether they have gone. A replica that has been told to stop serves, and may lead, for some seconds more."""
    deadline = clock.monotonic() + within
    while any(map(awaited, api.list(PODS, NAMESPACE, labels=_REPLICAS))):
        if clock.monotonic() >= deadline:
            return False
        clock.sleep(_POLL_SECONDS)
    return True


def wait_for_switch(api: Api, capabilities: Collection[str], clock: Clock = SYSTEM) -> None:
    """Until the rollout has ended, an old replica would undo the release."""

    def runs_one(pod: Pod) -> bool:
        return not pod.finished and any(name in capabilities for name in pod.annotations.get(_RUNS, "").split())

    if not wait_for_replicas(api, runs_one, clock, _ROLLOUT_SECONDS):
        raise ColocError(f"a replica of deployment/{CONTROLLER} still runs a capability that is switched off")


def wait_for_no_leader(api: Api, clock: Clock = SYSTEM) -> None:
    """A controller that was killed still holds its lease, so only a renewal proves that one runs.

    This compares no clocks: the user's may be minutes off the controller's.
    """
    first = api.find(LEASES, CONTROLLER, NAMESPACE)
    if first is None or not first.spec.holder_identity:
        return
    deadline = clock.monotonic() + first.spec.lease_duration_seconds
    while clock.monotonic() < deadline:
        clock.sleep(_POLL_SECONDS)
        lease = api.find(LEASES, CONTROLLER, NAMESPACE)
        if lease is None or not lease.spec.holder_identity:
            return
        if lease.spec.renew_time != first.spec.renew_time:
            raise StillRunning(f"the controller is running ({lease.spec.holder_identity}), and would undo the release.")


def _remove_admission(api: Api) -> Iterator[str]:
    """Removes what would convert or gate new pods, and the policies that keep all but the controller from its gates."""
    for kind in _ADMISSION:
        for each in api.list(kind, labels=PART_OF):
            if not each.name.startswith(_CONFINEMENT):
                with suppress(NotFound):
                    api.delete(kind, each.name, uid=each.metadata.uid)
                    yield f"{kind.kind.lower()}/{each.name} deleted"


def _track_jobs(api: Api) -> Iterator[str]:
    """The controller may have stopped in the middle of an eviction."""
    for page in api.pages(PODS, labels="batch.kubernetes.io/job-name"):
        for pod in filter(jobs.is_untracked, page.items):
            with suppress(NotFound):
                _track(api, pod)
                yield f"pod/{pod.name} -n {pod.namespace}: counts towards its Job again"


def _track(api: Api, listed: Pod) -> None:
    """Gives a pod that was not evicted after all its Job's finalizer back, so that its success counts."""
    pod = api.get(PODS, listed.name, listed.namespace)
    if jobs.is_untracked(pod):
        api.patch(PODS, pod.name, jobs.tracking(pod), pod.namespace)


def _end_pauses(api: Api) -> Iterator[str]:
    """Helm does not know of them, and the next installation would obey them."""
    with suppress(NotFound):
        api.delete(CONFIG_MAPS, pause.CONFIG_MAP, NAMESPACE)
        yield f"configmap/{pause.CONFIG_MAP} deleted"


def release_migrations(api: Api, clock: Clock = SYSTEM) -> Iterator[str]:
    """Rolls back every migration and returns every loan. Unlike the controller, it waits for no pod to stop."""
    failures = _Failures()
    migrations: list[Migration] = []
    with suppress(NotFound):
        migrations = api.list(MIGRATIONS)
    # Not those of VMs: a VM's target may be the VM by now.
    running = {(m.namespace, m.uid): m for m in migrations if m.running and m.status.strategy != Strategy.LIVE}

    def attempt(kind: str, subject: Object, change: Callable[[], str]) -> Iterator[str]:
        where = f" in {subject.namespace}" if subject.namespace else ""
        with failures.of(f"{kind}/{subject.name}{where}"):
            if done := _retry_on_conflict(change):
                yield done

    # A detached source comes last, or its ReplicaSet would choose which of the two copies to delete.
    for pod in sorted(api.list(PODS, labels=MARK), key=lambda pod: pod.controller is None):
        migration = running.get((pod.namespace, pod.labels[MARK]))
        yield from attempt("pod", pod, partial(_roll_back_pod, api, pod, migration))
    for quota in api.list(RESOURCE_QUOTAS):
        if LOANS in quota.annotations:
            yield from attempt("resourcequota", quota, partial(_take_back_loans, api, *quota.key))
    for each in migrations:
        if not each.finished or each.metadata.finalizers:
            yield from attempt("migration", each, partial(_end_migration, api, *each.key, clock))
    for namespace in api.list(NAMESPACES, labels=MIGRATING):
        with failures.of(f"namespace/{namespace.name}"):
            api.patch(NAMESPACES, namespace.name, {"metadata": {"labels": {MIGRATING: None}}})
            yield f"removed {MIGRATING} from namespace/{namespace.name}"
    failures.raise_any()


def _retry_on_conflict(change: Callable[[], str]) -> str:
    for _ in range(_ATTEMPTS - 1):
        with suppress(Conflict):
            return change()
    return change()


def _roll_back_pod(api: Api, listed: Pod, migration: Migration | None) -> str:
    pod = api.get(PODS, listed.name, listed.namespace)
    if not is_marked(pod):
        return ""
    source = api.find(PODS, migration.status.source.name, pod.namespace) if migration else None
    if steps.is_surplus(pod, migration, source) and not pod.terminating:
        api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)
        return f"deleted pod/{pod.name} in {pod.namespace}, a migration's second copy"
    api.patch(PODS, pod.name, restore(pod), pod.namespace)
    return f"handed pod/{pod.name} in {pod.namespace} back to its owner"


def _take_back_loans(api: Api, namespace: str, name: str) -> str:
    if patch := loans.take_back(api.get(RESOURCE_QUOTAS, name, namespace), keep=()):
        api.patch(RESOURCE_QUOTAS, name, patch, namespace)
        return f"took back the loans of resourcequota/{name} in {namespace}"
    return ""


def _end_migration(api: Api, namespace: str, name: str, clock: Clock) -> str:
    migration = api.get(MIGRATIONS, name, namespace)
    if migration.finished and MARK not in migration.metadata.finalizers:
        return ""
    if migration.running and migration.status.strategy == Strategy.LIVE:
        with suppress(NotFound):
            if not api.get(LIVE_MIGRATIONS, migration.stem, namespace).finished:
                api.delete(LIVE_MIGRATIONS, migration.stem, namespace)
    if not migration.finished:
        status = {"phase": Phase.CANCELLED, "step": None, "reason": "Released", "message": "coloc was released"}
        patch = {"status": status | {"completionTime": timestamp(clock.now())}}
        migration = api.patch(MIGRATIONS, name, patch, namespace, subresource="status")
    if MARK in migration.metadata.finalizers:
        api.patch(MIGRATIONS, name, with_finalizer(migration, present=False), namespace)
    return f"ended migration/{name} in {namespace}"


def release_quotas(api: Api) -> Iterator[str]:
    """Lifts the ElasticQuotas' gates, and deletes their ResourceQuotas."""
    failures = _Failures()
    for pod in filter(is_gated, api.list(PODS, fields="spec.nodeName=")):
        subject = f"pod/{pod.name} -n {pod.namespace}"
        with failures.of(subject):
            api.patch(PODS, pod.name, {"spec": pods.gate_removal(GATE)}, pod.namespace, style="strategic")
            yield f"{subject}: quota gate lifted"
    managed = api.list(RESOURCE_QUOTAS, labels=MANAGED_BY, fields=f"metadata.name={MANAGED}")
    yield from _delete_quotas(api, managed, failures)
    failures.raise_any()


def _delete_quotas(api: Api, quotas: Iterable[Object], failures: _Failures) -> Iterator[str]:
    for quota in quotas:
        subject = f"resourcequota/{quota.name} -n {quota.namespace}"
        with failures.of(subject):
            api.delete(RESOURCE_QUOTAS, quota.name, quota.namespace, uid=quota.metadata.uid)
            yield f"{subject}: deleted"


def release_protection(api: Api) -> Iterator[str]:
    """Restores CPU limits, and clears the nodes' pressure."""
    failures = _Failures()
    for page in api.pages(PODS):
        for pod in page.items:
            with failures.of(f"pod {named(pod)}"):
                yield from _restore_limit(api, pod)
    for node in api.list(NODES):
        if marks := node.annotations.keys() & {PRESSURE, PROTECTION}:
            with failures.of(f"node/{node.name}"):
                api.patch(NODES, node.name, {"metadata": {"annotations": dict.fromkeys(marks)}}, subresource="status")
                yield f"node/{node.name}: removed {' and '.join(sorted(marks))}"
    failures.raise_any()


def _restore_limit(api: Api, pod: Pod) -> Iterator[str]:
    if pod.finished or pod.terminating or not pods.is_batch(pod):
        return
    member = throttle.read(pod)
    if limits := member.restored_limits:
        api.patch(PODS, pod.name, throttle.resize_patch(limits), pod.namespace, subresource="resize", style="strategic")
        yield f"pod {named(pod)}: CPU limit restored to {humanize('cpu', member.full_cpu_limit)}"


def _release_capacity(api: Api, clock: Clock, *, protected: bool) -> Iterator[str]:
    """Takes batch capacity off the nodes, but for what the pods that stay hold, and deletes the companion quotas.

    As when the controller lowers capacity, nodes are closed first: see `coloc.capacity.publish`.
    """
    failures = _Failures()
    nodes = list(filter(_offers_capacity, api.list(NODES)))
    closed = {"metadata": {"labels": {LENDING: None, HELD: None}, "annotations": {OFFER: None, VACATE: None}}}
    for node in nodes:
        with failures.of(f"node/{node.name}"):
            api.patch(NODES, node.name, closed, subresource="status")
    if nodes:
        _await_bindings(api, clock)
    with failures.of("batch pods"):
        yield from _evict_batch_pods(api, clock, protected=protected)
    batch = _batch_pods(api)
    held = _held_by_node(batch)
    for node in nodes:
        with failures.of(f"node/{node.name}"):
            yield from _publish(api, node, held.get(node.name, {}))
    if any(not pod.spec.node_name for pod in batch):
        # A pod that asks for a batch resource by itself does not heed the label, and may have been bound meanwhile.
        later = _held_by_node(_batch_pods(api))
        for node in nodes:
            if node.name in later and later[node.name] != held.get(node.name):
                with failures.of(f"node/{node.name}"):
                    yield from _publish(api, api.get(NODES, node.name), later[node.name])
    yield from _delete_quotas(api, api.list(RESOURCE_QUOTAS, labels=COMPANION), failures)
    failures.raise_any()


def _offers_capacity(node: Node) -> bool:
    published = any(name in node.status.capacity or name in node.status.allocatable for name in BATCH.values())
    return published or LENDING in node.labels or OFFER in node.annotations


def _batch_pods(api: Api) -> list[Pod]:
    """Those that have not ended, and are not about to."""
    unfinished = api.each(PODS, fields="status.phase!=Succeeded,status.phase!=Failed")
    return [pod for pod in unfinished if pods.is_batch(pod) and not pod.terminating]


def _await_bindings(api: Api, clock: Clock) -> None:
    """Waits until no batch pod is on its way to a node."""
    deadline = clock.monotonic() + _LONGEST_SETTLING
    batch = _batch_pods(api)
    while any(not pod.spec.node_name for pod in batch) and clock.monotonic() < deadline:
        bound = {pod.metadata.uid for pod in batch if pod.spec.node_name}
        clock.sleep(_SETTLE_SECONDS)
        batch = _batch_pods(api)
        if all(pod.metadata.uid in bound for pod in batch if pod.spec.node_name):
            return


def _held_by_node(batch: list[Pod]) -> dict[str, Amounts]:
    held: dict[str, Amounts] = defaultdict(dict)
    for pod in batch:
        asked = {name: amount for name, amount in pods.requests(pod).items() if name in BATCH.values()}
        quantity.add(held[pod.spec.node_name], asked)
    return held


def _publish(api: Api, node: Node, held: Amounts) -> Iterator[str]:
    figures = {}
    for name in BATCH.values():
        for side in (node.status.capacity, node.status.allocatable):
            published = quantity.amount(name, side[name]) if name in side else None
            if published != held.get(name):
                figures[name] = str(held[name]) if name in held else None
    if figures:
        api.patch(NODES, node.name, {"status": {"capacity": figures, "allocatable": figures}}, subresource="status")
        yield f"node/{node.name} batch capacity {'cut to what its pods hold' if held else 'removed'}"


def _evict_batch_pods(api: Api, clock: Clock, *, protected: bool) -> Iterator[str]:
    """Has owners replace the batch pods that could never start, or that nothing would protect services from.

    Nothing may convert pods any more. A pod stays, and is named with the reason, if its eviction would lose work for
    good or fail its owner. While protection runs, those that have started may finish.
    """
    failures = _Failures()
    owner_specs: dict[str, Json | None] = {}
    leaving = []
    for pod in _batch_pods(api):
        with failures.of(_batch_pod(pod)):
            node = pod.spec.node_name
            why = "protection still runs" if node and protected else _why_it_stays(api, pod, owner_specs)
            if why:
                fate = f"keeps running on {node}" if node else "can never be scheduled now"
                yield f"{_batch_pod(pod)} {fate}: {why}"
            else:
                leaving.append(pod)
    began = progressed = clock.monotonic()
    while leaving:
        deadline = min(progressed + _BUDGET_PATIENCE, began + _MOST_PATIENCE)
        eviction = PodEviction(api, past_budgets=api.dry_run or clock.monotonic() >= deadline)
        blocked = []
        for pod in leaving:
            with failures.of(_batch_pod(pod)):
                result = _evict(eviction, pod)
                if result.blocker in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS):
                    blocked.append(pod)
                elif result.blocker:
                    raise ColocError(result.detail)
                elif result.outcome is Outcome.EVICTED:
                    progressed = clock.monotonic()
                    yield f"{_batch_pod(pod)} evicted, {_why_evicted(pod)}"
        leaving = blocked
        if leaving:
            clock.sleep(_EVICT_EVERY)
    failures.raise_any()


def _evict(eviction: PodEviction, listed: Pod) -> EvictionResult:
    pod = eviction.api.get(PODS, listed.name, listed.namespace)
    if pod.metadata.uid != listed.metadata.uid or pod.finished or pod.terminating:
        return EvictionResult(Outcome.GONE)
    if pod.spec.node_name != listed.spec.node_name:
        raise ColocError("it has just been scheduled")  # The step is tried again, and judges it as one that runs.
    result = eviction.evict(pod, spare_job=jobs.owner(pod) is not None and jobs.TRACKING in pod.metadata.finalizers)
    if result.blocker and result.untracked:
        _track(eviction.api, pod)
    return result


def _why_it_stays(api: Api, pod: Pod, owner_specs: dict[str, Json | None]) -> str:
    """Empty if it is to be evicted. `owner_specs` remembers by UID, so that each owner is read once."""
    owner, started = pod.controller, bool(pod.spec.node_name)
    if owner is None:
        return "it has no owner to make another"
    if is_system_namespace(pod.namespace):
        return "it is in a system namespace"
    if not _is_replaced(pod):
        return f"its {owner.kind} may take an eviction for a failure" if started else ""
    if owner.uid not in owner_specs:
        kind = Kind(owner.api_version, owner.kind, f"{owner.kind.lower()}s", dict)
        found = api.find(kind, owner.name, pod.namespace)
        owner_specs[owner.uid] = found["spec"] if found and found["metadata"]["uid"] == owner.uid else None
    spec = owner_specs[owner.uid]
    if spec is None:
        return f"its {owner.kind} is gone"
    if _needs_coloc(msgspec.convert(spec["template"], Pod)):
        return f"the template of its {owner.kind} asks for batch resources or {PRIORITY_CLASS} by itself"
    if started and jobs.owner(pod) and (field := msgspec.convert(spec, jobs.JobSpec).run_once):
        return f"its Job must not run it twice, by {field}"
    return ""


def _why_evicted(pod: Pod) -> str:
    if _is_replaced(pod):
        return "so that its owner makes an ordinary one"
    return "since it could never start; its owner may take that for a failure"


def _is_replaced(pod: Pod) -> bool:
    """A DaemonSet's pod never falls back, but its owner does make another."""
    owner = pod.controller
    of_daemon_set = owner is not None and (owner.api_version, owner.kind) == ("apps/v1", "DaemonSet")
    return of_daemon_set or fallback.is_replaced(pod)


def _needs_coloc(template: Pod) -> bool:
    # In a template, a limit has not yet been copied to the request.
    stated = (each.resources for each in template.spec.containers + template.spec.init_containers)
    names = {name for each in stated for name in (*each.requests, *each.limits)}
    return template.spec.priority_class_name == PRIORITY_CLASS or not names.isdisjoint(BATCH.values())


def _batch_pod(pod: Pod) -> str:
    return f"batch pod {pod.namespace}/{pod.name}"
