"""Undoes all that coloc has done, once no controller runs. The plugin and the chart's uninstall hook share this."""

import contextlib
from collections.abc import Callable, Collection, Iterator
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
from coloc.kube.objects import Json, Node, Object, Pod, guarded, timestamp
from coloc.kube.quantity import Amounts, humanize
from coloc.migration import loans, steps
from coloc.migration.api import LOANS, MARK, MIGRATING, MIGRATIONS, Migration, Phase, Strategy, is_marked, restore
from coloc.migration.kubevirt import LIVE_MIGRATIONS
from coloc.names import (
    BATCH,
    COMPANION,
    CONTROLLER,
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

# For handing things back: one object that fails must not keep the others held.


class Failures:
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


# Has owners replace the batch pods that could never start, or that nothing would protect services from.
#
# A pod stays, and is named with the reason, if its eviction would lose work for good or fail its owner.


# Budgets are honoured while they let pods go now and then. As under protection, they cannot hold one for good.
_BUDGET_PATIENCE = 30
_MOST_PATIENCE = 120  # Helm gives a hook five minutes.
_LOOK_AT_PODS_EVERY = 1
_UNKNOWN_OWNER = "since it could never start; its owner may take that for a failure"


def listed(api: Api) -> list[Pod]:
    """Those that have not ended, and are not about to."""
    pages = api.pages(PODS, fields="status.phase!=Succeeded,status.phase!=Failed")
    return [pod for page in pages for pod in page.items if pods.is_batch(pod) and not pod.terminating]


def replace(api: Api, clock: Clock, *, protected: bool) -> Iterator[str]:
    """Nothing may convert pods any more. While protection runs, those that have started may finish."""
    failures, owners = Failures(), _Owners(api)
    leaving = []
    for pod in listed(api):
        with failures.of(_named(pod)):
            node = pod.spec.node_name
            if why := "protection still runs" if node and protected else owners.why_it_stays(pod):
                yield f"{_named(pod)} {f'keeps running on {node}' if node else 'can never be scheduled now'}: {why}"
            else:
                leaving.append(pod)
    began = progressed = clock.monotonic()
    while leaving:
        deadline = min(progressed + _BUDGET_PATIENCE, began + _MOST_PATIENCE)
        eviction = PodEviction(api, past_budgets=api.dry_run or clock.monotonic() >= deadline)
        held = []
        for pod in leaving:
            with failures.of(_named(pod)):
                result = _evict(eviction, pod)
                if result.blocker in (Blocker.DISRUPTION_BUDGET, Blocker.SEVERAL_BUDGETS):
                    held.append(pod)
                elif result.blocker:
                    raise ColocError(result.detail)
                elif result.outcome is Outcome.EVICTED:
                    progressed = clock.monotonic()
                    why = "so that its owner makes an ordinary one" if _is_replaced(pod) else _UNKNOWN_OWNER
                    yield f"{_named(pod)} evicted, {why}"
        if leaving := held:
            clock.sleep(_LOOK_AT_PODS_EVERY)
    failures.raise_any()


def _evict(eviction: PodEviction, listed: Pod) -> EvictionResult:
    pod = eviction.api.get(PODS, listed.name, listed.namespace)
    if pod.metadata.uid != listed.metadata.uid or pod.finished or pod.terminating:
        return EvictionResult(Outcome.GONE)
    if pod.spec.node_name != listed.spec.node_name:
        raise ColocError("it has just been scheduled")  # The step is tried again, and judges it as one that runs.
    result = eviction.evict(pod, spare_job=jobs.owner(pod) is not None and jobs.TRACKING in pod.metadata.finalizers)
    if result.blocker and result.untracked:
        track(eviction.api, pod)
    return result


def track(api: Api, listed: Pod) -> None:
    """Gives a pod that was not evicted after all its Job's finalizer back, so that its success counts."""
    if jobs.is_untracked(pod := api.get(PODS, listed.name, listed.namespace)):
        api.patch(PODS, pod.name, jobs.tracking(pod), pod.namespace)


class _Owners:
    """Reads each owner once."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._specs: dict[str, Json | None] = {}

    def why_it_stays(self, pod: Pod) -> str:
        owner, started = pod.controller, bool(pod.spec.node_name)
        if owner is None:
            return "it has no owner to make another"
        if is_system_namespace(pod.namespace):
            return "it is in a system namespace"
        if not _is_replaced(pod):
            return f"its {owner.kind} may take an eviction for a failure" if started else ""
        if owner.uid not in self._specs:
            kind = Kind(owner.api_version, owner.kind, f"{owner.kind.lower()}s", dict)
            found = self._api.find(kind, owner.name, pod.namespace)
            self._specs[owner.uid] = found["spec"] if found and found["metadata"]["uid"] == owner.uid else None
        if (spec := self._specs[owner.uid]) is None:
            return f"its {owner.kind} is gone"
        if _needs_coloc(msgspec.convert(spec["template"], Pod)):
            return f"the template of its {owner.kind} asks for batch resources or {PRIORITY_CLASS} by itself"
        if started and jobs.owner(pod) and (field := msgspec.convert(spec, jobs.JobSpec).run_once):
            return f"its Job must not run it twice, by {field}"
        return ""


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


def _named(pod: Pod) -> str:
    return f"batch pod {pod.namespace}/{pod.name}"


# Takes batch capacity off the nodes, but for what the pods that stay hold, and deletes the companion quotas.


# A pod that the scheduler placed just before its node closed is bound within moments, or at its next turn in a backlog.
_SETTLE_SECONDS = 2
_LONGEST_SETTLING = 30


def release_capacity(api: Api, clock: Clock = SYSTEM, *, protected: bool = False) -> Iterator[str]:
    """As when the controller lowers capacity, nodes are closed first: see `coloc.capacity.publish`."""
    failures = Failures()
    nodes = [node for node in api.list(NODES) if _figures(node) or LENDING in node.labels or OFFER in node.annotations]
    for node in nodes:
        with failures.of(f"node/{node.name}"):
            _patch(api, node, {"metadata": {"labels": {LENDING: None}, "annotations": {OFFER: None, VACATE: None}}})
    if nodes:
        _settle(api, clock)
    with failures.of("batch pods"):
        yield from replace(api, clock, protected=protected)
    batch = listed(api)
    held = _held(batch)
    for node in nodes:
        with failures.of(f"node/{node.name}"):
            yield from _publish(api, node, held.get(node.name, {}))
    if any(not pod.spec.node_name for pod in batch):
        # A pod that asks for a batch resource by itself does not heed the label, and may have been bound meanwhile.
        batch = listed(api)
        later = _held(batch)
        for node in nodes:
            if node.name in later and later[node.name] != held.get(node.name):
                with failures.of(f"node/{node.name}"):
                    yield from _publish(api, api.get(NODES, node.name), later[node.name])
    for quota in api.list(RESOURCE_QUOTAS, labels=COMPANION):
        with failures.of(subject := f"resourcequota/{quota.name} -n {quota.namespace}"):
            api.delete(RESOURCE_QUOTAS, quota.name, quota.namespace, uid=quota.metadata.uid)
            yield f"{subject}: deleted"
    failures.raise_any()


def _settle(api: Api, clock: Clock) -> None:
    """Waits until no batch pod is on its way to a node."""
    deadline = clock.monotonic() + _LONGEST_SETTLING
    batch = listed(api)
    while any(not pod.spec.node_name for pod in batch) and clock.monotonic() < deadline:
        clock.sleep(_SETTLE_SECONDS)
        before, batch = batch, listed(api)
        if _bound(batch) <= _bound(before):
            break


def _bound(batch: list[Pod]) -> set[str]:
    return {pod.metadata.uid for pod in batch if pod.spec.node_name}


def _held(batch: list[Pod]) -> dict[str, Amounts]:
    held: dict[str, Amounts] = {}
    for pod in batch:
        asked = {name: amount for name, amount in pods.requests(pod).items() if name in BATCH.values()}
        quantity.add(held.setdefault(pod.spec.node_name, {}), asked)
    return held


def _figures(node: Node) -> list[str]:
    return [name for name in BATCH.values() if name in node.status.capacity or name in node.status.allocatable]


def _publish(api: Api, node: Node, held: Amounts) -> Iterator[str]:
    def differs(name: str) -> bool:
        sides = node.status.capacity.get(name), node.status.allocatable.get(name)
        return any((None if text is None else quantity.amount(name, text)) != held.get(name) for text in sides)

    if figures := {name: str(held[name]) if name in held else None for name in BATCH.values() if differs(name)}:
        _patch(api, node, {"status": {"capacity": figures, "allocatable": figures}})
        yield f"node/{node.name} batch capacity {'cut to what its pods hold' if held else 'removed'}"


def _patch(api: Api, node: Node, patch: Json) -> None:
    api.patch(NODES, node.name, patch, subresource="status")


# Rolls back every migration and returns every loan, with no controller running.


_ATTEMPTS = 5  # Pods and quotas change under a guarded write.


def release_migrations(api: Api, clock: Clock = SYSTEM) -> Iterator[str]:
    migrations: list[Migration] = []
    with contextlib.suppress(NotFound):
        migrations = api.list(MIGRATIONS)
    running = {(each.namespace, each.uid): each for each in migrations if each.running}
    # A detached source comes last, or its ReplicaSet would choose which of the two copies to delete.
    pods = sorted(api.list(PODS, labels=MARK), key=lambda pod: pod.controller is None)
    failures = Failures()

    def attempt(kind: str, subject: Object, step: Callable[[], str]) -> Iterator[str]:
        where = f" in {subject.namespace}" if subject.namespace else ""
        with failures.of(f"{kind}/{subject.name}{where}"):
            if done := _retry_on_conflict(step):
                yield done

    for pod in pods:
        yield from attempt("pod", pod, partial(_pod, api, pod, running.get((pod.namespace, pod.labels[MARK]))))
    for quota in api.list(RESOURCE_QUOTAS):
        if LOANS in quota.annotations:
            yield from attempt("resourcequota", quota, partial(_quota, api, *quota.key))
    for each in migrations:
        if not each.finished or each.metadata.finalizers:
            yield from attempt("migration", each, partial(_migration, api, each, clock))
    for namespace in api.list(NAMESPACES, labels=MIGRATING):
        yield from attempt("namespace", namespace, partial(_namespace, api, namespace.name))
    failures.raise_any()


def _retry_on_conflict(step: Callable[[], str]) -> str:
    for _ in range(_ATTEMPTS - 1):
        with contextlib.suppress(Conflict):
            return step()
    return step()


def _pod(api: Api, listed: Pod, migration: Migration | None) -> str:
    pod, name = api.get(PODS, listed.name, listed.namespace), f"pod/{listed.name} in {listed.namespace}"
    if not is_marked(pod):
        return ""
    if migration and migration.status.strategy != Strategy.LIVE:  # A VM's target may be the VM by now.
        source = api.find(PODS, migration.status.source.name, pod.namespace)
        surplus = steps.is_surplus(migration, pod, source_stays=steps.stays(migration, source))
    else:
        surplus = steps.is_placeholder(pod)
    if surplus and not pod.terminating:
        api.delete(PODS, pod.name, pod.namespace, uid=pod.metadata.uid)
        return f"deleted {name}, a migration's second copy"
    api.patch(PODS, pod.name, restore(pod), pod.namespace)
    return f"handed {name} back to its owner"


def _quota(api: Api, namespace: str, name: str) -> str:
    if patch := loans.take_back(api.get(RESOURCE_QUOTAS, name, namespace), keep=()):
        api.patch(RESOURCE_QUOTAS, name, patch, namespace)
        return f"took back the loans of resourcequota/{name} in {namespace}"
    return ""


def _namespace(api: Api, name: str) -> str:
    api.patch(NAMESPACES, name, {"metadata": {"labels": {MIGRATING: None}}})
    return f"removed {MIGRATING} from namespace/{name}"


def _migration(api: Api, listed: Migration, clock: Clock) -> str:
    namespace, name = listed.key
    migration = api.get(MIGRATIONS, name, namespace)
    if migration.finished and MARK not in migration.metadata.finalizers:
        return ""
    if migration.running and migration.status.strategy == Strategy.LIVE:
        with contextlib.suppress(NotFound):
            if not api.get(LIVE_MIGRATIONS, migration.stem, namespace).finished:
                api.delete(LIVE_MIGRATIONS, migration.stem, namespace)
    if not migration.finished:
        now = timestamp(clock.now())
        status = {"phase": Phase.CANCELLED, "step": None, "reason": "Released", "message": "coloc was released"}
        patch = {"status": status | {"completionTime": now}}
        migration = api.patch(MIGRATIONS, name, patch, namespace, subresource="status")
    if MARK in migration.metadata.finalizers:
        finalizers = [each for each in migration.metadata.finalizers if each != MARK]
        api.patch(MIGRATIONS, name, guarded(migration, {"metadata": {"finalizers": finalizers}}), namespace)
    return f"ended migration/{name} in {namespace}"


# Restores CPU limits and clears the nodes' pressure, once the controller is gone.


def release_protection(api: Api) -> Iterator[str]:
    failures = Failures()
    for page in api.pages(PODS):
        for pod in page.items:
            with failures.of(f"pod {named(pod)}"):
                yield from _restore(api, pod)
    for node in api.list(NODES):
        if marks := node.annotations.keys() & {PRESSURE, PROTECTION}:
            with failures.of(f"node/{node.name}"):
                api.patch(NODES, node.name, {"metadata": {"annotations": dict.fromkeys(marks)}}, subresource="status")
                yield f"node/{node.name}: removed {' and '.join(sorted(marks))}"
    failures.raise_any()


def _restore(api: Api, pod: Pod) -> Iterator[str]:
    if pod.finished or pod.terminating or not pods.is_batch(pod):
        return
    member = throttle.read(pod)
    if limits := member.restored_limits:
        api.patch(PODS, pod.name, throttle.resize_patch(limits), pod.namespace, subresource="resize", style="strategic")
        yield f"pod {named(pod)}: CPU limit restored to {humanize('cpu', member.full_cpu_limit)}"


# Lifts the quotas' gates and deletes their ResourceQuotas, with no controller running.


def release_quotas(api: Api) -> Iterator[str]:
    failures = Failures()
    for pod in filter(is_gated, api.list(PODS, fields="spec.nodeName=")):
        with failures.of(subject := f"pod/{pod.name} -n {pod.namespace}"):
            api.patch(PODS, pod.name, {"spec": pods.gate_removal(GATE)}, pod.namespace, style="strategic")
            yield f"{subject}: quota gate lifted"
    for quota in api.list(RESOURCE_QUOTAS, labels=MANAGED_BY, fields=f"metadata.name={MANAGED}"):
        with failures.of(subject := f"resourcequota/{quota.name} -n {quota.namespace}"):
            api.delete(RESOURCE_QUOTAS, quota.name, quota.namespace, uid=quota.metadata.uid)
            yield f"{subject}: deleted"
    failures.raise_any()


# Those that hold something, in the order of release. What capacity must leave depends on the pods that the rest let go.
CAPABILITIES = ("migration", "quota", "protection", "capacity")

POLICY_BINDINGS = Kind(
    "admissionregistration.k8s.io/v1",
    "ValidatingAdmissionPolicyBinding",
    "validatingadmissionpolicybindings",
    Object,
    namespaced=False,
)
_ADMISSION: tuple[Kind[Any], ...] = MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS, POLICY_BINDINGS
_CONFINEMENT = "coloc-controller-"  # These policies hold only the controller, and stay for as long as its account does.
_Step = Callable[[Api], Iterator[str]]

# An API server goes on enforcing a policy for a second or so after its binding is deleted.
_PAUSES = (1, 3)
_LOOK_EVERY = 0.5
_REPLICAS = "app.kubernetes.io/name=coloc"
# Twice the pods' grace period. One on a lost node never ends, and then the lease has the last word.
_STOP_SECONDS = 60
_ROLLOUT_SECONDS = 240
_RUNS = "coloc.dev/capabilities"  # On the replicas.


class StillRunning(ColocError):
    """A controller still leads, and would undo the cleanup."""


def wait_for_replicas(
    api: Api, awaited: Callable[[Pod], bool], clock: Clock = SYSTEM, within: float = _STOP_SECONDS
) -> bool:
    """Whether they have gone. A replica that has been told to stop serves, and may lead, for some seconds more."""
    deadline = clock.monotonic() + within
    while any(map(awaited, api.list(PODS, NAMESPACE, labels=_REPLICAS))):
        if clock.monotonic() >= deadline:
            return False
        clock.sleep(_LOOK_EVERY)
    return True


def wait_for_switch(api: Api, capabilities: Collection[str], clock: Clock = SYSTEM) -> None:
    """Until the rollout has ended, an old replica would undo the cleanup."""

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
        clock.sleep(_LOOK_EVERY)
        lease = api.find(LEASES, CONTROLLER, NAMESPACE)
        if lease is None or not lease.spec.holder_identity:
            return
        if lease.spec.renew_time != first.spec.renew_time:
            raise StillRunning(f"the controller is running ({lease.spec.holder_identity}), and would undo the release.")


def withdraw(api: Api) -> Iterator[str]:
    """Removes what would convert or gate new pods, and the policies that keep all but the controller from its gates."""
    for kind in _ADMISSION:
        for each in api.list(kind, labels=PART_OF):
            if not each.name.startswith(_CONFINEMENT):
                with suppress(NotFound):
                    api.delete(kind, each.name, uid=each.metadata.uid)
                    yield f"{kind.kind.lower()}/{each.name} deleted"


def everything(api: Api, capabilities: Collection[str] = CAPABILITIES, clock: Clock = SYSTEM) -> Iterator[str]:
    steps = {"admission": withdraw, "jobs": _track_jobs} | _steps(capabilities, clock, protected=False)
    return _each(api, steps | {"pauses": _end_pauses}, clock)


def only(api: Api, capabilities: Collection[str], clock: Clock = SYSTEM, *, protected: bool) -> Iterator[str]:
    """For capabilities that were switched off: their webhooks and policies went with the switch."""
    return _each(api, _steps(capabilities, clock, protected=protected), clock)


def _steps(capabilities: Collection[str], clock: Clock, *, protected: bool) -> dict[str, _Step]:
    steps: dict[str, _Step] = {
        "migration": partial(release_migrations, clock=clock),
        "quota": release_quotas,
        "protection": release_protection,
        "capacity": partial(release_capacity, clock=clock, protected=protected),
    }
    return {name: steps[name] for name in CAPABILITIES if name in capabilities}


def _track_jobs(api: Api) -> Iterator[str]:
    """The controller may have stopped in the middle of an eviction."""
    for page in api.pages(PODS, labels="batch.kubernetes.io/job-name"):
        for pod in filter(jobs.is_untracked, page.items):
            with suppress(NotFound):
                track(api, pod)
                yield f"pod/{pod.name} -n {pod.namespace}: counts towards its Job again"


def _end_pauses(api: Api) -> Iterator[str]:
    """Helm does not know of them, and the next installation would obey them."""
    with suppress(NotFound):
        api.delete(CONFIG_MAPS, pause.CONFIG_MAP, NAMESPACE)
        yield f"configmap/{pause.CONFIG_MAP} deleted"


def _each(api: Api, steps: dict[str, _Step], clock: Clock = SYSTEM) -> Iterator[str]:
    """A step that fails is tried again, and does not stop the others."""
    failures = []
    for name, step in steps.items():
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
