"""Hands back all that coloc holds, once no controller runs. The plugin and the chart's uninstall hook share this."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import Any

from coloc.api import Api, NotFound
from coloc.cleanup import capacity, migration, protection, quota
from coloc.errors import ColocError
from coloc.kube.kinds import LEASES, MUTATING_WEBHOOKS, PODS, VALIDATING_WEBHOOKS, Kind
from coloc.kube.objects import Object, Pod
from coloc.names import CONTROLLER, NAMESPACE, PART_OF

# Those that hold something, in the order of release. What capacity must leave depends on the pods that the rest let go.
_STEPS = {
    "migration": migration.release,
    "quota": quota.release,
    "protection": protection.release,
    "capacity": capacity.release,
}
CAPABILITIES = tuple(_STEPS)

POLICY_BINDINGS = Kind(
    "admissionregistration.k8s.io/v1",
    "ValidatingAdmissionPolicyBinding",
    "validatingadmissionpolicybindings",
    Object,
    namespaced=False,
)
_ADMISSION: tuple[Kind[Any], ...] = MUTATING_WEBHOOKS, VALIDATING_WEBHOOKS, POLICY_BINDINGS

# An API server goes on enforcing a policy for a second or so after its binding is deleted.
_PAUSES = (1, 3)
_LOOK_EVERY = 0.5
_REPLICAS = "app.kubernetes.io/name=coloc"
# Twice the pods' grace period. One on a lost node never ends, and then the lease has the last word.
_STOP_SECONDS = 60


class StillRunning(ColocError):
    pass


def wait_for_replicas(api: Api, awaited: Callable[[Pod], bool]) -> None:
    """A replica that has been told to stop serves, and may lead, for some seconds more."""
    deadline = time.monotonic() + _STOP_SECONDS
    while time.monotonic() < deadline and any(map(awaited, api.list(PODS, NAMESPACE, labels=_REPLICAS))):
        time.sleep(_LOOK_EVERY)


def wait_for_no_leader(api: Api) -> None:
    """A controller that was killed still holds its lease, so only a renewal proves that one runs.

    This compares no clocks: the user's may be minutes off the controller's.
    """
    first = api.find(LEASES, CONTROLLER, NAMESPACE)
    if first is None or not first.spec.holder_identity:
        return
    deadline = time.monotonic() + first.spec.lease_duration_seconds
    while time.monotonic() < deadline:
        time.sleep(_LOOK_EVERY)
        lease = api.find(LEASES, CONTROLLER, NAMESPACE)
        if lease is None or not lease.spec.holder_identity:
            return
        if lease.spec.renew_time != first.spec.renew_time:
            raise StillRunning(f"the controller is running ({lease.spec.holder_identity}), and would undo the release.")


def withdraw(api: Api) -> Iterator[str]:
    """Removes what would convert or gate new pods, and the policies that keep all but the controller from its gates."""
    for kind in _ADMISSION:
        for each in api.list(kind, labels=PART_OF):
            with suppress(NotFound):
                api.delete(kind, each.name, uid=each.metadata.uid)
                yield f"{kind.kind.lower()}/{each.name} deleted"


def everything(api: Api, capabilities: Collection[str] = CAPABILITIES) -> Iterator[str]:
    return _each(api, {"admission": withdraw} | _steps(capabilities))


def only(api: Api, capabilities: Collection[str]) -> Iterator[str]:
    """For capabilities that were switched off: their webhooks and policies went with the switch."""
    return _each(api, _steps(capabilities))


def _steps(capabilities: Collection[str]) -> dict[str, Callable[[Api], Iterator[str]]]:
    return {name: step for name, step in _STEPS.items() if name in capabilities}


def _each(api: Api, steps: dict[str, Callable[[Api], Iterator[str]]]) -> Iterator[str]:
    """A step that fails is tried again, and does not stop the others."""
    failures = []
    for name, step in steps.items():
        said: set[str] = set()
        for pause in (*_PAUSES, None):
            try:
                for line in step(api):
                    if line not in said:
                        said.add(line)
                        yield line
                break
            except ColocError as error:
                if pause is None:
                    failures.append(f"{name}: {error}")
                else:
                    time.sleep(pause)
    if failures:
        raise ColocError("\n".join(["not everything was handed back; it is safe to run this again.", *failures]))
