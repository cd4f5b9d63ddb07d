"""Moves a Deployment's pod with no downtime: the old pod leaves its ReplicaSet, and serves until the new one does."""

from coloc.kube.objects import Json, Pod
from coloc.migration import plan, pod_patches, reads
from coloc.migration.model import DETACHED, Impossible, Step
from coloc_controller.migration import lender
from coloc_controller.migration.move import Move, Waiting, hindrance


def advance(move: Move) -> None:
    """Returns when the pod has moved."""
    replica_set = _unchanged_owner(move)
    if move.status.step == Step.PREPARING:
        lender.prepare(move, replica_set)
        move.save(step=Step.REPLACING)
    replacement = move.claim_replacement()
    if move.status.step == Step.REPLACING:
        source = move.running_source()
        if DETACHED not in source.pod.annotations:
            # A ReplicaSet that is refused backs off for minutes, so the room comes first.
            lender.lend(move)
            move.await_webhook()
            if pod_patches.HASH not in source.pod.labels or source.pod.controller is None:
                raise Impossible("SourceDetached", f"someone else took pod/{source.pod.name} out of its ReplicaSet")
            move.patch(source.pod, pod_patches.detach(source, move.migration.uid))
    if replacement is None:
        lender.lend(move)
        raise Waiting(f"replicaset/{move.status.owner.name} to create the replacement")

    pod = move.steer(replacement.pod, replacement.spec)
    if wrong := move.misplacement(pod):
        if not move.source_stays:
            raise Impossible("Misplaced", wrong)
        move.await_webhook()
        move.delete(pod)
        move.tell("Misplaced", f"{wrong}; it was deleted", warning=True)
        raise Waiting("another replacement")
    _await_available(move, pod, replica_set["spec"].get("minReadySeconds", 0))

    move.save(step=Step.EVICTING)
    if move.source:
        if move.source_stays:
            move.evict(move.source.pod)
        move.await_end(move.source.pod)


def _unchanged_owner(move: Move) -> Json:
    """A detached pod would sit out a rollout or a scale-down."""
    replica_set = reads.owner_of(move.api, move.namespace, move.status.owner)
    deployment = reads.deployment_of(move.api, move.namespace, replica_set)
    if replica_set is None or deployment is None:
        raise Impossible("OwnerGone", "the pod's Deployment has been deleted")
    name = f"deployment/{deployment['metadata']['name']}"
    if move.source_stays and plan.superseded(replica_set, deployment):
        raise Impossible("RolloutStarted", f"{name} began a rollout")
    if move.source_stays and replica_set["spec"]["replicas"] < move.status.replicas and not move.party.replaced:
        raise Impossible("ScaledDown", f"{name} was scaled down")
    return replica_set


def _await_available(move: Move, pod: Pod, min_ready_seconds: int) -> None:
    ready = pod.status.condition("Ready")
    if ready is None or ready.status != "True":
        raise Waiting(hindrance(pod))
    since = ready.last_transition_time
    if min_ready_seconds and since and move.now < since.timestamp() + min_ready_seconds:
        raise Waiting(f"pod/{pod.name} to stay ready for {min_ready_seconds}s")
