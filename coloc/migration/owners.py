"""Whether the source's owner will still create the replacement that a running migration waits for."""

import re
from collections.abc import Iterable

from coloc.kube.objects import Json, Pod
from coloc.migration import plan
from coloc.migration.model import Impossible, MigrationStatus, Waiting

_JOB_STOPS = {"Complete": "has completed", "Failed": "has failed", "Suspended": "was suspended"}


def check_unchanged(status: MigrationStatus, replica_set: Json, deployment: Json, *, replaced: bool) -> None:
    """During a surge: a detached pod would sit out a rollout or a scale-down."""
    name = f"deployment/{deployment['metadata']['name']}"
    if plan.superseded(replica_set, deployment):
        raise Impossible("RolloutStarted", f"{name} began a rollout")
    if replica_set["spec"]["replicas"] < status.replicas and not replaced:
        raise Impossible("ScaledDown", f"{name} was scaled down")


def check_predecessors(status: MigrationStatus, owner: Json, pods: Iterable[Pod]) -> None:
    """An ordered StatefulSet would not create the replacement while an earlier pod is missing or not ready."""
    if owner["kind"] != "StatefulSet" or owner["spec"]["podManagementPolicy"] != "OrderedReady":
        return
    ready = {pod.name for pod in pods if pod.status.holds("Ready") and not pod.terminating}
    for ordinal in _earlier_ordinals(status, owner):
        name = f"{status.owner.name}-{ordinal}"
        if name not in ready:
            raise Waiting(f"pod/{name} to be ready, since the StatefulSet creates its pods in order")


def check_still_wanted(status: MigrationStatus, owner: Json) -> None:
    """After an eviction: the placeholder must not stay until the timeout, for a replacement that never comes."""
    name = f"{owner['kind'].lower()}/{status.owner.name}"
    if _scaled_down(status, owner):
        raise Impossible("ScaledDown", f"{name} was scaled down")
    if owner["kind"] == "Job":
        for condition in owner.get("status", {}).get("conditions", ()):
            if condition["type"] in _JOB_STOPS and condition["status"] == "True":
                raise Impossible("JobStopped", f"{name} {_JOB_STOPS[condition['type']]}")


def _scaled_down(status: MigrationStatus, owner: Json) -> bool:
    if owner["kind"] == "StatefulSet":
        return bool(owner["spec"]["replicas"] <= len(_earlier_ordinals(status, owner)))
    return bool(owner["kind"] == "ReplicaSet" and owner["spec"]["replicas"] < status.replicas)


def _earlier_ordinals(status: MigrationStatus, stateful_set: Json) -> range:
    first = stateful_set["spec"].get("ordinals", {}).get("start", 0)
    own = re.search(r"-(\d{1,10})$", status.source.name)
    return range(first, int(own[1]) if own else 0)
