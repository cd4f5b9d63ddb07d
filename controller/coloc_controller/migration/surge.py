"""Moves a Deployment's pod with no downtime: the old pod leaves its ReplicaSet, and serves until the new one does."""

from coloc.kube.objects import Json
from coloc.migration import owners, pod_patches, reads, replacement
from coloc.migration.model import DETACHED, Impossible, Step, Waiting
from coloc_controller.migration import candidates, lender, probe
from coloc_controller.migration.move import Move


def advance(move: Move) -> None:
    """Returns when the pod has moved."""
    replica_set = _unchanged_owner(move)
    if move.status.step == Step.PREPARING:
        lender.prepare(move, replica_set)
        move.writer.save(step=Step.REPLACING)
    new = candidates.adopt_replacement(move)
    if move.status.step == Step.REPLACING:
        source = move.pods.running_source()
        if DETACHED not in source.pod.annotations:
            # A ReplicaSet that is refused backs off for minutes, so the loan comes first.
            lender.lend(move)
            probe.await_webhook(move)
            if pod_patches.HASH not in source.pod.labels or source.pod.controller is None:
                raise Impossible("SourceDetached", f"someone else took pod/{source.pod.name} out of its ReplicaSet")
            move.pod_writer.patch(source.pod, pod_patches.detach(source, move.migration.uid))
    if new is None:
        lender.lend(move)
        raise Waiting(f"replicaset/{move.status.owner.name} to create the replacement")

    pod = move.pod_writer.steer(new.pod, new.spec)
    if wrong := replacement.misplacement(move.migration, pod):
        if not move.pods.source_stays:
            raise Impossible("Misplaced", wrong)
        probe.await_webhook(move)
        move.pod_writer.delete(pod)
        move.writer.event("Misplaced", f"{wrong}; it was deleted", warning=True)
        raise Waiting("another replacement")
    replacement.check_available(pod, replica_set["spec"].get("minReadySeconds", 0), move.now)

    move.writer.save(step=Step.EVICTING)
    if move.pods.source:
        if move.pods.source_stays:
            move.pod_writer.evict(move.pods.source.pod)
        move.pod_writer.await_end(move.pods.source.pod)


def _unchanged_owner(move: Move) -> Json:
    replica_set = reads.owner_of(move.api, move.namespace, move.status.owner)
    deployment = reads.deployment_of(move.api, move.namespace, replica_set)
    if replica_set is None or deployment is None:
        raise Impossible("OwnerGone", "the pod's Deployment has been deleted")
    if move.pods.source_stays:
        owners.check_unchanged(move.status, replica_set, deployment, replaced=move.pods.counted.replaced)
    return replica_set
