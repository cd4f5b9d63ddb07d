"""Has owners replace the batch pods that could never start, or that nothing would protect services from.

A pod stays, and is named with the reason, if its eviction would lose work for good or fail its owner.
"""

from collections.abc import Iterator

import msgspec

from coloc.admission import fallback
from coloc.api import Api
from coloc.api.eviction import Blocker, EvictionResult, Outcome, PodEviction
from coloc.cleanup.failures import Failures
from coloc.clock import Clock
from coloc.errors import ColocError
from coloc.kube import jobs, pods
from coloc.kube.kinds import PODS, Kind
from coloc.kube.objects import Json, Pod
from coloc.kube.platforms import is_system_namespace
from coloc.names import BATCH, PRIORITY_CLASS

# Budgets are honoured while they let pods go now and then. As under protection, they cannot hold one for good.
_BUDGET_PATIENCE = 30
_MOST_PATIENCE = 120  # Helm gives a hook five minutes.
_LOOK_EVERY = 1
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
            clock.sleep(_LOOK_EVERY)
    failures.raise_any()


def _evict(eviction: PodEviction, listed: Pod) -> EvictionResult:
    pod = eviction.api.get(PODS, listed.name, listed.namespace)
    if pod.metadata.uid != listed.metadata.uid or pod.finished or pod.terminating:
        return EvictionResult(Outcome.GONE)
    if pod.spec.node_name != listed.spec.node_name:
        raise ColocError("it has just been scheduled")  # The step is tried again, and judges it as one that runs.
    ready = eviction.untrack(pod) if jobs.owner(pod) and jobs.TRACKING in pod.metadata.finalizers else pod
    if isinstance(ready, EvictionResult):
        return ready
    result = eviction.send(ready)
    if result.blocker and jobs.is_untracked(ready):
        track(eviction.api, ready)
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
