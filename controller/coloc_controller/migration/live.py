"""Moves a VM by KubeVirt's live migration. Its running pod is never evicted or deleted."""

from coloc.api import ApiError, Conflict
from coloc.kube import resourcequota
from coloc.kube.kinds import EVENTS
from coloc.kube.objects import Json
from coloc.migration import demand
from coloc.migration.dry_run import DryRunResult
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, Instance, LiveMigration, is_attachment
from coloc.migration.model import Impossible, PodRef, Step
from coloc_controller.migration import lender
from coloc_controller.migration.move import Move, Waiting

_HOSTNAME = "kubernetes.io/hostname"


def advance(move: Move) -> None:
    """Returns when the VM has moved."""
    instance = _instance(move)
    if instance is None or not (instance.running or has_moved(move, instance)):
        raise Impossible("SourceGone", f"{move.migration.spec.subject} stopped before it could be moved")
    if move.status.step == Step.PREPARING:
        # The step comes first here: a live migration that someone else started uses the room at once.
        move.save(step=Step.REPLACING)
    job = _job(move)
    move.claim_replacement()
    if has_moved(move, instance):
        _drop_impostors(move, instance)
        if move.source:
            move.await_end(move.source.pod)
        return
    if instance.hot_plugging:
        move.set(enlarged=True)
    if not move.status.live_migration:
        lender.lend(move)
        job = job or _start(move)
        move.save(live_migration=job.name)
    if job is None or job.terminating:
        raise Impossible("Aborted", "the live migration was deleted")
    if job.status.phase == "Failed":
        state = instance.status.migration_state
        why = state.failure_reason if state and state.migration_uid == job.metadata.uid else ""
        raise Impossible("LiveMigrationFailed", f"KubeVirt's migration failed{f': {why}' if why else ''}")
    if job.blocked:
        _learn_size(move, instance, job)
    if job.status.phase in ("", "Pending", "Scheduling"):
        lender.lend(move)
    raise Waiting(f"KubeVirt, whose migration is {job.status.phase or 'new'}")


def must_follow(move: Move) -> bool:
    """Someone else's live migration is not coloc's to abort, and its target holds lent room until it ends."""
    job = _job(move) if move.migration.follows and move.party.replaced else None
    return job is not None and not job.finished


def abort(move: Move) -> bool:
    """Waits until KubeVirt has let go. True if the VM has moved after all."""
    job, instance = _job(move), _instance(move)
    active = job is not None and not job.finished
    if job and active and job.name == move.migration.stem and not job.terminating:
        move.api.delete(LIVE_MIGRATIONS, job.name, move.namespace, uid=job.metadata.uid)
    if instance is None:
        return False
    if has_moved(move, instance):
        return True
    ours = job is not None and job.name == move.migration.stem
    if (active and ours) or (move.party.replaced and (active or instance.in_transfer)):
        raise Waiting("KubeVirt to end its migration")
    return False


def has_moved(move: Move, instance: Instance) -> bool:
    node = instance.status.node_name
    if node in ("", move.status.source.node):
        return False
    move.set(replacement=PodRef(move.status.replacement.name, move.status.replacement.uid, node))
    return True


def _drop_impostors(move: Move, instance: Instance) -> None:
    """A tenant can label a pod of its own as the target. KubeVirt says which pod the VM went to."""
    state = instance.status.migration_state
    if state and state.completed and not state.failed and state.target_pod:
        for pod in move.party.newcomers:
            if pod.name != state.target_pod and not is_attachment(pod):
                move.delete(pod)


def _instance(move: Move) -> Instance | None:
    instance = move.api.find(INSTANCES, move.status.owner.name, move.namespace)
    return instance if instance and instance.metadata.uid == move.status.owner.uid else None


def _job(move: Move) -> LiveMigration | None:
    job = move.api.find(LIVE_MIGRATIONS, move.status.live_migration or move.migration.stem, move.namespace)
    return job if job and job.spec.vmi_name == move.status.owner.name else None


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
        move.await_webhook()
        return move.api.create(LIVE_MIGRATIONS, body, move.namespace)
    except ApiError as error:
        if error.status in (400, 403, 422) or isinstance(error, Conflict):
            raise Impossible("LiveMigrationRefused", f"KubeVirt refused the migration: {error}") from None
        raise


def _learn_size(move: Move, instance: Instance, job: LiveMigration) -> None:
    """Only an Event says how large the target is. A forged one buys room only for a pod that is deleted at the end."""
    about = f"involvedObject.uid={instance.metadata.uid},reason=FailedCreate"
    helpers = move.party.helpers_size
    for event in move.api.list(EVENTS, move.namespace, fields=about):
        if event.time >= job.created and (refusal := resourcequota.parse_refusal(event.message)):
            whole = {key: value + helpers.get(key, 0) for key, value in refusal.requested.items()}
            tried = DryRunResult(refusal=resourcequota.QuotaRefusal(refusal.quota, whole))
            new, names = demand.target(move.status.target_size, move.status.quotas, tried, ())
            move.set(target_size=new, quotas=names)
