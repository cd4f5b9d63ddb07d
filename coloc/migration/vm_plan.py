"""The part of a plan that is particular to a VM."""

from collections.abc import Iterator

from coloc.kube import quota_scopes
from coloc.kube.duration import Duration
from coloc.migration import deadlines, state_claim
from coloc.migration.inputs import MigrationInputs
from coloc.migration.kubevirt import Instance
from coloc.migration.model import Impossible


def check_migratable(instance: Instance) -> None:
    migratable = instance.status.condition("LiveMigratable")
    if migratable and migratable.status == "False":
        raise Impossible("NotMigratable", f"KubeVirt cannot migrate it: {migratable.message or migratable.reason}")


def warnings(inputs: MigrationInputs, timeout: Duration | None = None) -> Iterator[str]:
    if left := list(_leftovers(inputs)):
        pod = inputs.source.pod
        yield (
            f"KubeVirt keeps the old launcher pod as Completed, and {', and '.join(left)}; "
            f"after the move, free that with: kubectl delete pod {pod.name} -n {pod.namespace}"
        )
    if timeout is not None and timeout < (allowed := deadlines.transfer_time(inputs.instance)):
        yield (
            f"KubeVirt allows {allowed} for a VM of this size, but the timeout is {timeout}; "
            "if the transfer may be that slow, leave the timeout out"
        )


def _leftovers(inputs: MigrationInputs) -> Iterator[str]:
    """Unlike `pods`, `count/pods` counts a pod that has ended. And no claim goes while any pod on a node names it."""
    source, claim = inputs.source, inputs.state_claim
    best_effort = source.pod.status.qos_class == "BestEffort"
    for quota in inputs.quotas:
        if "count/pods" in quota.spec.hard and quota_scopes.applies(quota, source.spec, best_effort=best_effort):
            yield f"it still counts under count/pods in resourcequota/{quota.name}"
        if claim and state_claim.counted(claim.usage, quota):
            yield f"it keeps pvc/{claim.name} counting in resourcequota/{quota.name}"
