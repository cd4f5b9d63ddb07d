"""Moves a VM by KubeVirt's live migration. Its running pod is never evicted or deleted."""

from coloc.api import ApiError, Conflict
from coloc.kube import resourcequota
from coloc.kube.kinds import EVENTS
from coloc.kube.objects import Json
from coloc.migration import deadlines, demand, reads
from coloc.migration.dry_run import DryRunResult
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, Instance, LiveMigration, is_attachment
from coloc.migration.model import Impossible, PodRef, Step, Waiting
from coloc_controller.migration import candidates, lender, probe
from coloc_controller.migration.move import Move

_HOSTNAME = "kubernetes.io/hostname"


def advance(move: Move) -> None:
    """Returns when the VM has moved."""
    instance = _instance(move)
    if instance is None or not (instance.running or has_moved(move, instance)):
        raise Impossible("SourceGone", f"{move.migration.spec.subject} stopped before it could be moved")
    if move.status.step == Step.PREPARING:
        # The step comes first here: a live migration that someone else started uses the loan at once.
        claim = reads.unshared_state_claim(move.api, move.pods.source) if move.pods.source else None
        move.writer.save(step=Step.REPLACING, claim_size=claim.usage if claim else {})
    live_migration = _live_migration(move)
    candidates.adopt_replacement(move)
    if has_moved(move, instance):
        _drop_impostors(move, instance)
        if move.pods.source:
            move.pod_writer.await_end(move.pods.source.pod)
        return
    if instance.hot_plugging:
        move.writer.set(enlarged=True)
    if not move.status.live_migration:
        lender.lend(move)
        live_migration = live_migration or _start(move)
        move.writer.save(live_migration=live_migration.name)
    if live_migration is None or live_migration.terminating:
        raise Impossible("Aborted", "the live migration was deleted")
    if live_migration.status.phase == "Failed":
        state = instance.status.migration_state
        why = state.failure_reason if state and state.migration_uid == live_migration.metadata.uid else ""
        detail = f": {why}" if why else ""
        raise Impossible("LiveMigrationFailed", f"KubeVirt's migration failed{detail}")
    lender.take_back_storage(move)
    if live_migration.blocked:
        _learn_target_usage(move, instance, live_migration)
    if live_migration.status.phase in ("", "Pending", "Scheduling"):
        lender.lend(move)
    if live_migration.status.phase == "Running":
        move.writer.set(deadline=deadlines.during_transfer(move.migration, move.caches.config, move.moment))
    raise Waiting(f"KubeVirt, whose migration is {live_migration.status.phase or 'new'}")


def must_follow(move: Move) -> bool:
    """Someone else's live migration is not coloc's to abort, and its target uses the loan until it ends."""
    if not (move.migration.follows and move.pods.counted.replaced):
        return False
    live_migration = _live_migration(move)
    return live_migration is not None and not live_migration.finished


def abort(move: Move) -> bool:
    """Waits until KubeVirt has let go. True if the VM has moved after all."""
    live_migration, instance = _live_migration(move), _instance(move)
    active = live_migration is not None and not live_migration.finished
    ours = live_migration is not None and live_migration.name == move.migration.stem
    if live_migration and active and ours and not live_migration.terminating:
        move.rollback_api.delete(LIVE_MIGRATIONS, live_migration.name, move.namespace, uid=live_migration.metadata.uid)
    if instance is None:
        return False
    if has_moved(move, instance):
        return True
    if (active and ours) or (move.pods.counted.replaced and (active or instance.in_transfer)):
        raise Waiting("KubeVirt to end its migration")
    return False


def has_moved(move: Move, instance: Instance) -> bool:
    node = instance.status.node_name
    if node in ("", move.status.source.node):
        return False
    move.writer.set(replacement=PodRef(move.status.replacement.name, move.status.replacement.uid, node))
    return True


def _drop_impostors(move: Move, instance: Instance) -> None:
    """A tenant can label a pod of its own as the target. KubeVirt says which pod the VM went to."""
    state = instance.status.migration_state
    if state and state.completed and not state.failed and state.target_pod:
        for pod in move.pods.counted.newcomers:
            if pod.name != state.target_pod and not is_attachment(pod):
                move.pod_writer.delete(pod)


def _instance(move: Move) -> Instance | None:
    instance = move.api.find(INSTANCES, move.status.owner.name, move.namespace)
    return instance if instance and instance.metadata.uid == move.status.owner.uid else None


def _live_migration(move: Move) -> LiveMigration | None:
    found = move.api.find(LIVE_MIGRATIONS, move.status.live_migration or move.migration.stem, move.namespace)
    return found if found and found.spec.vmi_name == move.status.owner.name else None


def _start(move: Move) -> LiveMigration:
    spec: Json = {"vmiName": move.status.owner.name}
    body = {"metadata": {"name": move.migration.stem, "ownerReferences": [move.migration.as_owner]}, "spec": spec}
    try:
        if name := move.migration.spec.target_node:
            node = move.caches.nodes.get(name)
            spec["addedNodeSelector"] = {_HOSTNAME: node.labels.get(_HOSTNAME, name) if node else name}
            # An older KubeVirt drops the field, and would move the VM to any node.
            if not move.api.but(dry_run=True).create(LIVE_MIGRATIONS, body, move.namespace).spec.added_node_selector:
                raise Impossible("KubeVirtTooOld", "naming a VM's target node needs KubeVirt 1.6 or newer")
        probe.await_webhook(move)
        return move.api.create(LIVE_MIGRATIONS, body, move.namespace)
    except ApiError as error:
        if error.status in (400, 403, 422) or isinstance(error, Conflict):
            raise Impossible("LiveMigrationRefused", f"KubeVirt refused the migration: {error}") from None
        raise


def _learn_target_usage(move: Move, instance: Instance, live_migration: LiveMigration) -> None:
    """Only an Event says how large the target is. A forged one buys quota only for a pod that is deleted at the end."""
    about = f"involvedObject.uid={instance.metadata.uid},reason=FailedCreate"
    attachments = move.pods.counted.helpers_size
    for event in move.api.list(EVENTS, move.namespace, fields=about):
        refusal = resourcequota.parse_refusal(event.message)
        if refusal and event.time >= live_migration.created:
            requested = {key: value + attachments.get(key, 0) for key, value in refusal.requested.items()}
            result = DryRunResult(refusal=resourcequota.QuotaRefusal(refusal.quota, requested))
            new, names = demand.target(move.status.target_size, move.status.quotas, result, ())
            move.writer.set(target_size=new, quotas=names)
