"""Moves a pod that cannot run twice: a placeholder secures the room before the pod is evicted."""

import re

from coloc.api import ApiError, guarded
from coloc.kube import resourcequota
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Pod
from coloc.migration import placement, pod_patches, reads
from coloc.migration.model import Impossible, Role, Step
from coloc.migration.pod_patches import WholePod
from coloc_controller.migration import lender
from coloc_controller.migration.move import Move, Waiting, hindrance

# The workload is down while its pinned replacement finds no room, so that does not get the whole timeout.
_STRANDED_SECONDS = 30
_JOB_STOPS = {"Complete": "has completed", "Failed": "has failed", "Suspended": "was suspended"}


def advance(move: Move) -> None:
    """Returns when the pod has moved."""
    owner = reads.owner_of(move.api, move.namespace, move.status.owner)
    placeholder = next((each.pod for each in move.marked if each.pod.name == move.migration.stem), None)
    if move.status.step != Step.EVICTING or move.source_stays:
        _evict_once_reserved(move, owner, placeholder)
    replacement = move.claim_replacement()
    if replacement is None:
        if owner:
            _check_still_wanted(move, owner)
        lender.lend(move)
    if move.source:
        move.await_end(move.source.pod)
    if replacement is None:
        raise Waiting(f"{move.status.owner.kind.lower()}/{move.status.owner.name} to create the replacement")
    pod = _hand_over(move, replacement, placeholder)
    lender.take_back(move)
    _await_ready(move, pod)


def _evict_once_reserved(move: Move, owner: Json | None, placeholder: Pod | None) -> None:
    source = move.running_source()
    if owner and owner["kind"] == "StatefulSet" and owner["spec"]["podManagementPolicy"] == "OrderedReady":
        _await_predecessors(move, owner)
    if placeholder is None:
        target = lender.prepare(move, owner)
        if move.status.step == Step.PREPARING:
            move.save(step=Step.RESERVING)
        move.cast(source.pod, Role.SOURCE)  # The placeholder's anti-affinity overlooks the pod with this mark.
        placeholder = _create_placeholder(move, source, target)
    if not placeholder.spec.node_name or placeholder.terminating:
        raise Waiting(f"room on another node, and so for {hindrance(placeholder)}")
    if placeholder.finished:
        raise Impossible(
            "NoRoom", f"{placeholder.spec.node_name} rejected the placeholder: {placeholder.status.message}"
        )
    lender.lend(move)
    if move.status.step != Step.EVICTING:
        # While a budget holds up the eviction, the owner's other new pods are not the replacement.
        move.evict(source.pod, dry_run=True)
        move.set(newest_siblings=move.newest_siblings())
    move.save(step=Step.EVICTING, reserved_node=placeholder.spec.node_name)
    move.await_webhook()
    move.evict(source.pod)
    raise Waiting(f"pod/{source.pod.name} to stop")


def _await_predecessors(move: Move, stateful_set: Json) -> None:
    """It would not create the replacement while an earlier pod is missing or not ready."""
    for ordinal in _earlier_ordinals(move, stateful_set):
        name = f"{move.status.owner.name}-{ordinal}"
        pod = move.caches.pods.get(name, move.namespace)
        if pod is None or pod.terminating or not pod.status.holds("Ready"):
            raise Waiting(f"pod/{name} to be ready, since the StatefulSet creates its pods in order")


def _check_still_wanted(move: Move, owner: Json) -> None:
    """Or the room would be held until the timeout, for a replacement that never comes."""
    name = f"{owner['kind'].lower()}/{move.status.owner.name}"
    if _scaled_down(move, owner):
        raise Impossible("ScaledDown", f"{name} was scaled down")
    for condition in owner.get("status", {}).get("conditions", ()) if owner["kind"] == "Job" else ():
        if condition["type"] in _JOB_STOPS and condition["status"] == "True":
            raise Impossible("JobStopped", f"{name} {_JOB_STOPS[condition['type']]}")


def _scaled_down(move: Move, owner: Json) -> bool:
    if owner["kind"] == "StatefulSet":
        return bool(owner["spec"]["replicas"] <= len(_earlier_ordinals(move, owner)))
    return bool(owner["kind"] == "ReplicaSet" and owner["spec"]["replicas"] < move.status.replicas)


def _earlier_ordinals(move: Move, stateful_set: Json) -> range:
    own = re.search(r"-(\d{1,10})$", move.status.source.name)
    return range(stateful_set["spec"].get("ordinals", {}).get("start", 0), int(own[1]) if own else 0)


def _create_placeholder(move: Move, source: WholePod, target: WholePod) -> Pod:
    volumes = reads.volumes_of(move.api, reads.claims_of(move.api, source))
    manifest = placement.placeholder(move.migration, target, volumes, move.caches.config.placeholder_image)
    try:
        return move.api.create(PODS, manifest, move.namespace)
    except ApiError as error:
        if resourcequota.parse_refusal(str(error)):
            raise Waiting(f"the quota to admit the placeholder: {error}") from None
        if error.status in (400, 403, 422):
            raise Impossible("PlaceholderRefused", f"the API server refused the placeholder: {error}") from None
        raise


def _hand_over(move: Move, replacement: WholePod, placeholder: Pod | None) -> Pod:
    """The nomination keeps older Pending pods out of the room while it changes hands."""
    pod, node = replacement.pod, move.status.reserved_node
    if pod_patches.is_gated(pod):
        if len(pod.spec.scheduling_gates) > 1:
            raise Waiting(f"pod/{pod.name} to pass its other scheduling gates")
        if pod.status.nominated_node_name != node:
            pod = move.patch(pod, guarded(pod, {"status": {"nominatedNodeName": node}}), "status").pod
    if placeholder:
        move.delete(placeholder)
    return move.steer(pod, replacement.spec)


def _await_ready(move: Move, pod: Pod) -> None:
    if wrong := move.misplacement(pod):
        raise Impossible("Misplaced", wrong)
    scheduled = pod.status.condition("PodScheduled")
    if scheduled and scheduled.reason == "Unschedulable":
        # The pod's own condition dates from when it was gated.
        move.set_condition("Stranded", True, "Unschedulable")
        since = (move.status.condition("Stranded") or scheduled).last_transition_time
        if since and move.now > since.timestamp() + _STRANDED_SECONDS:
            raise Impossible("NoRoom", f"the reserved room was lost while waiting for {hindrance(pod)}")
    elif move.status.condition("Stranded"):
        move.set_condition("Stranded", False, "Scheduled")
    if not (pod.status.holds("Ready") or pod.status.phase == "Succeeded"):
        raise Waiting(hindrance(pod))
