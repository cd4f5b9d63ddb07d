"""Undoes all that coloc has done, once no controller runs. The plugin and the chart's uninstall hook share this."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from coloc.api import Api, NotFound
from coloc.cleanup import batch_pods, capacity, migration, protection, quota
from coloc.clock import SYSTEM, Clock
from coloc.errors import ColocError
from coloc.kube import jobs
from coloc.kube.kinds import CONFIG_MAPS, LEASES, MUTATING_WEBHOOKS, PODS, VALIDATING_WEBHOOKS, Kind
from coloc.kube.objects import Object, Pod
from coloc.names import CONTROLLER, NAMESPACE, PART_OF
from coloc.protection import pause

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
        "migration": partial(migration.release, clock=clock),
        "quota": quota.release,
        "protection": protection.release,
        "capacity": partial(capacity.release, clock=clock, protected=protected),
    }
    return {name: steps[name] for name in CAPABILITIES if name in capabilities}


def _track_jobs(api: Api) -> Iterator[str]:
    """The controller may have stopped in the middle of an eviction."""
    for page in api.pages(PODS, labels="batch.kubernetes.io/job-name"):
        for pod in filter(jobs.is_untracked, page.items):
            with suppress(NotFound):
                batch_pods.track(api, pod)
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
