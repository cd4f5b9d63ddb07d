"""The three ways to move, and the steps that they share.

A strategy is run from its top at every reconcile, and skips what the status or the cluster shows to be done. It
returns once the subject has moved, and raises Waiting or Impossible until then.
"""

import contextlib
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from coloc.api import ApiError, Conflict, NotFound
from coloc.errors import BadInput
from coloc.kube import pods, quantity, resourcequota, scheduling
from coloc.kube.fit import Fit, Placement
from coloc.kube.kinds import EVENTS, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Json, Pod, ResourceQuota, guarded
from coloc.kube.storage import CLAIMS
from coloc.migration import admission, api, kubevirt, loans, placement, plan, reads, steps
from coloc.migration.api import (
    DETACHED,
    MIGRATING,
    OVERRUN,
    QUOTA_LENT,
    STRANDED,
    Impossible,
    Migration,
    PodRef,
    Role,
    Step,
    Strategy,
    Waiting,
    WholePod,
)
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, Instance, LiveMigration
from coloc.migration.placement import DryRunResult, MigrationInputs
from coloc.migration.steps import CandidateAction
from coloc.quota.api import GATE as QUOTA_GATE
from coloc_controller.migration.move import Move
from coloc_controller.migration.webhooks import probe_answer

_PLACEHOLDER_LASTS = 3  # At least, in case admission confines each one more than the plan can see.
_HOSTNAME = "kubernetes.io/hostname"


def advance(move: Move) -> None:
    known: dict[str, Callable[[Move], None]] = {
        Strategy.SURGE: _surge,
        Strategy.RESERVE: _reserve,
        Strategy.LIVE: _live,
    }
    known[move.status.strategy](move)


def may_cancel(move: Move) -> bool:
    if move.status.strategy == Strategy.SURGE:  # Once its source is going, the only way is forward.
        return move.source_stays or not move.counted.replaced
    if move.status.strategy == Strategy.LIVE and move.migration.follows and move.counted.replaced:
        # Someone else's live migration is not coloc's to abort, and its target uses the loan until it ends.
        live_migration = _live_migration(move)
        return live_migration is None or live_migration.finished or move.has_expired()
    return True


def _surge(move: Move) -> None:
    """Moves a Deployment's pod with no downtime.

    The source is detached from its ReplicaSet, which makes a replacement. The webhook gates that, so that it can be
    pinned away from the source's node. The source serves until the replacement is available, and is then evicted.
    """
    replica_set = _unchanged_replica_set(move)
    if move.status.step == Step.PREPARING:
        _prepare(move, replica_set)
        move.save(step=Step.REPLACING)
    new = _adopt_replacement(move)
    if move.status.step == Step.REPLACING:
        _detach(move, move.running_source())
    if new is None:
        _lend(move)
        raise Waiting(f"replicaset/{move.status.owner.name} to create the replacement")

    new = move.steer(new)
    if wrong := steps.misplacement(move.migration, new):
        if not move.source_stays:
            raise Impossible("Misplaced", wrong)
        _await_webhook(move)
        move.delete(new)
        move.event("Misplaced", f"{wrong}; it was deleted", warning=True)
        raise Waiting("another replacement")
    steps.check_available(new, replica_set["spec"].get("minReadySeconds", 0), move.now)

    move.save(step=Step.EVICTING)
    if move.source and move.source_stays:
        move.evict(move.source)
    move.await_end(move.source)


def _unchanged_replica_set(move: Move) -> Json:
    replica_set = reads.owner_of(move.api, move.namespace, move.status.owner)
    deployment = reads.deployment_of(move.api, move.namespace, replica_set)
    if replica_set is None or deployment is None:
        raise Impossible("OwnerGone", "the pod's Deployment has been deleted")
    if move.source_stays:
        steps.check_unchanged(move.status, replica_set, deployment, replaced=move.counted.replaced)
    return replica_set


def _detach(move: Move, source: WholePod) -> None:
    if DETACHED in source.pod.annotations:
        return
    _lend(move)  # First, since a ReplicaSet that is refused backs off for minutes.
    _await_webhook(move)
    if pods.HASH not in source.pod.labels or source.pod.controller is None:
        raise Impossible("SourceDetached", f"someone else took pod/{source.pod.name} out of its ReplicaSet")
    move.patch(source.pod, api.detach(source, move.migration.uid))


def _reserve(move: Move) -> None:
    """Moves a pod that cannot run twice.

    A placeholder of the same size reserves a node, and only then is the source evicted. The webhook gates the
    replacement, so that it can be nominated to that node before the placeholder is deleted.
    """
    owner = reads.owner_of(move.api, move.namespace, move.status.owner)
    placeholder = next((pod for pod in move.marked if pod.name == move.migration.stem), None)
    if move.status.step != Step.EVICTING or move.source_stays:
        _evict_once_reserved(move, owner, placeholder)
    new = _adopt_replacement(move)
    if new is None:
        if owner:
            steps.check_still_wanted(move.status, owner)
        _lend(move)
    move.await_end(move.source)
    if new is None:
        raise Waiting(f"{move.status.owner.kind.lower()}/{move.status.owner.name} to create the replacement")

    new = _replace_placeholder(move, new, placeholder)
    repay(move)
    if wrong := steps.misplacement(move.migration, new):
        raise Impossible("Misplaced", wrong)
    if pods.is_unschedulable(new):
        move.set_condition(STRANDED, True, "Unschedulable")
    elif move.status.condition(STRANDED):
        move.set_condition(STRANDED, False, "Scheduled")
    steps.check_ready(move.status, new, move.now)


def _evict_once_reserved(move: Move, owner: Json | None, placeholder: Pod | None) -> None:
    source = move.running_source()
    if owner:
        steps.check_predecessors(move.status, owner, move.pods_in_namespace)
    if placeholder is None:
        target = _prepare(move, owner)
        if move.status.step == Step.PREPARING:
            move.save(step=Step.RESERVING)
        # The placeholder's anti-affinity overlooks the pod with this mark.
        move.set_role(source.pod, Role.SOURCE)
        placeholder = _create_placeholder(move, _next_pod(move, source, owner), target)
    if _is_outdated(move, source, owner, placeholder):
        move.delete(placeholder)
    node = placeholder.spec.node_name
    if not node or placeholder.terminating:
        raise Waiting(f"room on another node, and so for {steps.waits_for(placeholder)}")
    if placeholder.finished:
        raise Impossible("NoRoom", f"{node} rejected the placeholder: {placeholder.status.message}")
    _lend(move)
    _check_reserved_node(move, source, owner, node)
    if move.status.step != Step.EVICTING:
        # While a budget holds up the eviction, the owner's other new pods are not the replacement.
        move.evict(source.pod, dry_run=True)
        move.set(newest_siblings=steps.newest_siblings(move.migration, move.pods_in_namespace))
    move.save(step=Step.EVICTING, reserved_node=node)
    _await_webhook(move)
    move.evict(source.pod)
    raise Waiting(f"pod/{source.pod.name} to stop")


def _is_outdated(move: Move, source: WholePod, owner: Json | None, placeholder: Pod) -> bool:
    """It keeps off the nodes that were barred when it was made, and one of those has room for the pod by now."""
    if not pods.is_unschedulable(placeholder) or move.now < placeholder.created.timestamp() + _PLACEHOLDER_LASTS:
        return False
    fit, confined = _fit(move, _next_pod(move, source, owner)), placeholder.spec.node_terms
    return any(fit.takes(node) for node in move.caches.nodes.list() if not scheduling.matches(node, confined))


def _check_reserved_node(move: Move, source: WholePod, owner: Json | None, name: str) -> None:
    """Since the placeholder was bound, the node may have been cordoned, or a pod that shuns the real one come."""
    if not (move.caches.pods.current and move.caches.nodes.current):
        raise Waiting("the controller's watches to catch up")
    node = move.caches.nodes.get(name)
    if node is None:
        raise Waiting(f"the reserved node {name} to appear")
    if why := _fit(move, _next_pod(move, source, owner)).obstacle(node):
        raise Impossible("NoNode", f"the reserved node {name} {why}")


def _next_pod(move: Move, source: WholePod, owner: Json | None) -> Placement:
    volumes = reads.node_affinity(reads.mounts_of(move.api, source.pod))
    return placement.next_pod(MigrationInputs(source, owner=owner, volumes=volumes), move.migration.spec.target_node)


def _fit(move: Move, new: Placement) -> Fit:
    """The source and the placeholder will have made way for it."""
    leaving = [(move.namespace, move.status.source.name), (move.namespace, move.migration.stem)]
    return new.within(move.caches.cluster().without(leaving))


def _create_placeholder(move: Move, new: Placement, target: WholePod) -> Pod:
    # Without the pod's labels, it is not seen by others' anti-affinity, and does not count in its own spread.
    confined = [*new.volumes, placement.outside(_fit(move, new).barred)]
    nodes, image = move.caches.nodes.list(), move.caches.config.placeholder_image
    manifest = placement.placeholder(move.migration, target, confined, nodes, image)
    try:
        return move.api.create(PODS, manifest, move.namespace)
    except ApiError as error:
        if resourcequota.parse_refusal(str(error)):
            raise Waiting(f"the quota to admit the placeholder: {error}") from None
        if error.status in (400, 403, 422):
            raise Impossible("PlaceholderRefused", f"the API server refused the placeholder: {error}") from None
        raise


def _replace_placeholder(move: Move, new: Pod, placeholder: Pod | None) -> Pod:
    """The nomination keeps older Pending pods off the node between the placeholder's end and the binding."""
    node = move.status.reserved_node
    if api.is_gated(new):
        # A quota lifts its gate only as the last, unless the placeholder counts in the pod's place.
        later = {api.MARK} if admission.vouches_for(move.counted, new) else {api.MARK, QUOTA_GATE}
        if any(gate.name not in later for gate in new.spec.scheduling_gates):
            raise Waiting(f"pod/{new.name} to pass its other scheduling gates")
        if new.status.nominated_node_name != node:
            new = move.patch(new, guarded(new, {"status": {"nominatedNodeName": node}}), "status")
    if placeholder:
        move.delete(placeholder)
    return move.steer(new)


def _live(move: Move) -> None:
    """Moves a VM by KubeVirt's live migration, and lends for its target. Its pod is never evicted or deleted."""
    instance = _instance(move)
    if instance is None or not (instance.running or _new_node(move, instance)):
        raise Impossible("SourceGone", f"{move.migration.spec.subject} stopped before it could be moved")
    if move.status.step == Step.PREPARING:
        # The step comes first here: a live migration that someone else started uses the loan at once.
        claim = reads.unshared_state_claim(move.api, move.source) if move.source else None
        move.save(step=Step.REPLACING, claim_size=claim.usage if claim else {})
    live_migration = _live_migration(move)
    _adopt_replacement(move)
    if node := _new_node(move, instance):
        move.set(replacement=replace(move.status.replacement, node=node))
        _drop_impostors(move, instance)
        move.await_end(move.source)
        return
    if instance.hot_plugging:
        move.set(enlarged=True)
    if not move.status.live_migration:
        _lend(move)
        live_migration = live_migration or _start_live_migration(move)
        move.save(live_migration=live_migration.name)
    if live_migration is None or live_migration.terminating:
        raise Impossible("Aborted", "the live migration was deleted")
    if live_migration.status.phase == "Failed":
        state = instance.status.migration_state
        why = state.failure_reason if state and state.migration_uid == live_migration.metadata.uid else ""
        detail = f": {why}" if why else ""
        raise Impossible("LiveMigrationFailed", f"KubeVirt's migration failed{detail}")
    _repay_storage(move)
    if live_migration.blocked:
        _learn_target_usage(move, instance, live_migration)
    if live_migration.status.phase in ("", "Pending", "Scheduling"):
        _lend(move)
    if live_migration.status.phase == "Running":
        move.set(deadline=steps.deadline_in_transfer(move.migration, move.caches.config, move.moment))
    raise Waiting(f"KubeVirt, whose migration is {live_migration.status.phase or 'new'}")


def abort_live(move: Move) -> bool:
    """Waits until KubeVirt has let go. True if the VM has moved after all."""
    live_migration, instance = _live_migration(move), _instance(move)
    active = live_migration is not None and not live_migration.finished
    ours = live_migration is not None and live_migration.name == move.migration.stem
    if live_migration and active and ours and not live_migration.terminating:
        move.api.delete(LIVE_MIGRATIONS, live_migration.name, move.namespace, uid=live_migration.metadata.uid)
    if instance is None:
        return False
    if node := _new_node(move, instance):
        move.set(replacement=replace(move.status.replacement, node=node))
        return True
    if (active and ours) or (move.counted.replaced and (active or instance.in_transfer)):
        raise Waiting("KubeVirt to end its migration")
    return False


def _new_node(move: Move, instance: Instance) -> str:
    """Empty until the VM has moved."""
    return "" if instance.status.node_name == move.status.source.node else instance.status.node_name


def _drop_impostors(move: Move, instance: Instance) -> None:
    """A tenant can label a pod of its own as the target. KubeVirt says which pod the VM went to."""
    state = instance.status.migration_state
    if state and state.completed and not state.failed and state.target_pod:
        for pod in move.counted.newcomers:
            if pod.name != state.target_pod and not kubevirt.is_attachment(pod):
                move.delete(pod)


def _instance(move: Move) -> Instance | None:
    instance = move.api.find(INSTANCES, move.status.owner.name, move.namespace)
    return instance if instance and instance.metadata.uid == move.status.owner.uid else None


def _live_migration(move: Move) -> LiveMigration | None:
    found = move.api.find(LIVE_MIGRATIONS, move.migration.live_migration, move.namespace)
    return found if found and found.spec.vmi_name == move.status.owner.name else None


def _start_live_migration(move: Move) -> LiveMigration:
    spec: Json = {"vmiName": move.status.owner.name}
    body = {"metadata": {"name": move.migration.stem, "ownerReferences": [move.migration.as_owner]}, "spec": spec}
    try:
        if name := move.migration.spec.target_node:
            node = move.caches.nodes.get(name)
            spec["addedNodeSelector"] = {_HOSTNAME: node.labels.get(_HOSTNAME, name) if node else name}
            admitted = move.api.with_options(dry_run=True).create(LIVE_MIGRATIONS, body, move.namespace)
            if not admitted.spec.added_node_selector:  # An older KubeVirt drops it, and would move the VM to any node.
                raise Impossible("KubeVirtTooOld", "naming a VM's target node needs KubeVirt 1.6 or newer")
        _await_webhook(move)
        return move.api.create(LIVE_MIGRATIONS, body, move.namespace)
    except ApiError as error:
        if error.status in (400, 403, 422) or isinstance(error, Conflict):
            raise Impossible("LiveMigrationRefused", f"KubeVirt refused the migration: {error}") from None
        raise


def _learn_target_usage(move: Move, instance: Instance, live_migration: LiveMigration) -> None:
    """Only an Event says how large the target is. A forged one buys quota only for a pod that is deleted at the end."""
    about = f"involvedObject.uid={instance.metadata.uid},reason=FailedCreate"
    attachments = move.counted.attachments_size
    for event in move.api.list(EVENTS, move.namespace, fields=about):
        refusal = resourcequota.parse_refusal(event.message)
        if refusal and event.time >= live_migration.created:
            requested = {key: value + attachments.get(key, 0) for key, value in refusal.requested.items()}
            result = DryRunResult(refusal=resourcequota.QuotaRefusal(refusal.quota, requested))
            move.status = plan.corrected(move.status, result, ())


def _adopt_replacement(move: Move) -> Pod | None:
    """The pod that takes the source's place, once there is one. It is recorded, and so vouched for."""
    candidates = steps.candidates(move.migration, move.marked)
    chosen = steps.choose(move.migration, candidates) or _find_unmarked(move)
    if chosen is None:
        return None
    move.save(replacement=PodRef(chosen.name, chosen.metadata.uid, chosen.spec.node_name))
    action = steps.action_for_others(move.status)
    for other in candidates:
        if other is chosen:
            continue
        if action is CandidateAction.KEEP:
            move.set_role(other, Role.REPLACEMENT)
        elif action is CandidateAction.DELETE:
            move.delete(other)
        else:
            move.restore(other)
    return move.set_role(chosen, Role.REPLACEMENT)


def _find_unmarked(move: Move) -> Pod | None:
    for cached in steps.unmarked_candidates(move.migration, move.pods_in_namespace):
        pod = move.api.find(PODS, cached.name, move.namespace)
        if pod and steps.is_alive(pod):
            return pod
    return None


def _await_webhook(move: Move) -> None:
    """No quota is lent before the webhook guards it, and no pod is replaced before it knows to catch the next."""
    with move.caches.labelling:  # The label of an earlier migration may be on its way out.
        namespace = move.caches.namespaces.get(move.namespace)
    if namespace and MIGRATING in namespace.labels:
        metadata = api.marked(move.migration.uid, Role.PROBE) | {"generateName": "coloc-probe-"}
        spec = {"containers": [{"name": "probe", "image": move.caches.config.placeholder_image}]}
        try:
            move.api.with_options(dry_run=True).create(PODS, {"metadata": metadata, "spec": spec}, move.namespace)
        except ApiError as error:
            if probe_answer(move.migration) in str(error):
                return
    raise Waiting("coloc's webhook to answer", soon=True)


def _prepare(move: Move, owner: Json | None) -> WholePod:
    """Lends until a dry run of the replacement is admitted, and returns that pod."""
    source = move.running_source()
    result = reads.dry_run_replacement(move.api, source, owner)
    quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    move.status = plan.corrected(move.status, result, quotas)
    move.save(enlarged=move.status.enlarged or plan.is_enlarged(source, owner))  # The template may have changed.
    _lend(move, quotas)
    if result.admitted is None:
        raise Waiting("the quota to admit the replacement")
    return result.admitted


def _lend(move: Move, quotas: Sequence[ResourceQuota] | None = None) -> None:
    """Borrows quota for what the migration still waits for, and waits until admission has it."""
    if not (move.counted.awaited and move.status.quotas) and not loans.awaited_claim(move.migration):
        return
    if quotas is None:
        quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    all_terms = _loan_terms(move, quotas)  # All first: if one quota refuses, none has been raised in vain.
    rising = [terms for terms in all_terms if terms.rises]
    if move.source_stays and not move.counted.stand_ins:
        if warning := "; ".join(terms.warning for terms in all_terms if terms.warning):
            move.set_condition(OVERRUN, True, "AboveHard", warning)
        elif move.status.condition(OVERRUN):
            move.set_condition(OVERRUN, False, "WithinHard")
    if rising:
        _await_webhook(move)
    if recorded := loans.recorded(move.status, all_terms):
        move.set_condition(QUOTA_LENT, True, "Lent")
        move.save(loans=recorded)
    for terms in rising:
        patch = loans.lend(terms.quota, move.migration.name, move.migration.uid, terms.amounts)
        move.caches.quotas.patch(move.api, terms.quota, patch)
        lent = quantity.joined(quantity.quantities(terms.amounts))
        move.event(QUOTA_LENT, f"resourcequota/{terms.quota.name} lends {lent}")
    for terms in all_terms:
        if terms.rises or not loans.in_force(terms.quota):
            raise Waiting(f"resourcequota/{terms.quota.name} to take effect")


def _loan_terms(move: Move, quotas: Sequence[ResourceQuota]) -> list[loans.LoanTerms]:
    move.refresh()  # A pod that was admitted since the last read is in `used`, and must not be awaited too.
    _note_new_claim(move)  # Nor must a claim.
    own = move.counted
    # In this order, so that a second copy among the pods is known as one.
    cached = move.pods_in_namespace
    running = move.caches.migration_pods(move.namespace)
    settled = loans.settled_usage(cached, running, move.now)
    return loans.terms_for(own, move.whole_source, quotas, move.caches.config, running, settled)


def _note_new_claim(move: Move) -> None:
    if loans.awaited_claim(move.migration) and move.status.live_migration:
        for claim in move.api.list(CLAIMS, move.namespace, labels=kubevirt.MADE_FOR):
            if claim.labels[kubevirt.MADE_FOR] == move.status.live_migration and not claim.terminating:
                move.save(new_claim=claim.name)


def repay(move: Move) -> None:
    if move.status.holds(QUOTA_LENT):
        _repay_each(move, move.api.list(RESOURCE_QUOTAS, move.namespace), loans.repay, "loan")
        move.set_condition(QUOTA_LENT, False, "Returned")


def _repay_storage(move: Move) -> None:
    """A quota asks only at admission, so this need not wait for the transfer. A managed quota is frozen until then."""
    _note_new_claim(move)
    if move.status.new_claim:
        _repay_each(move, move.caches.quotas_in_namespace[move.namespace], loans.repay_storage, "storage")


def _repay_each(
    move: Move, quotas: Sequence[ResourceQuota], repayment: Callable[[ResourceQuota, Migration], Json | None], what: str
) -> None:
    for quota in quotas:
        with contextlib.suppress(BadInput, NotFound):  # The garbage collector reports an unreadable ledger.
            if patch := repayment(quota, move.migration):
                move.caches.quotas.patch(move.housekeeping, quota, patch)
                move.event("QuotaReturned", f"resourcequota/{quota.name} has its {what} back")
