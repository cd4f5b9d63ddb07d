"""Moves a Deployment's pod with no downtime: the old pod leaves its ReplicaSet, and serves until the new one does."""

import contextlib
from collections.abc import Sequence

from coloc.api import ApiError, Conflict, NotFound
from coloc.errors import BadInput
from coloc.kube import pods, quantity, resourcequota, scheduling
from coloc.kube.fit import Fit
from coloc.kube.kinds import EVENTS, PODS, RESOURCE_QUOTAS
from coloc.kube.objects import Json, Pod, ResourceQuota, guarded
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.migration import admission, api, kubevirt, loans, placement, plan, reads, steps
from coloc.migration.api import DETACHED, MIGRATING, OVERRUN, Impossible, PodRef, Role, Step, Waiting, WholePod
from coloc.migration.kubevirt import INSTANCES, LIVE_MIGRATIONS, QUOTA_CLAIMS, Instance, LiveMigration, is_attachment
from coloc.migration.placement import DryRunResult, MigrationInputs
from coloc.migration.steps import STRANDED, Borrower, CandidateAction
from coloc_controller.migration.move import Move
from coloc_controller.migration.webhooks import STEERING, WATCHING

# Finds a migration's replacement among the new pods, records it, and deals with the others.


def adopt_replacement(move: Move) -> WholePod | None:
    """The pod that takes the source's place, once there is one. It is recorded, and so vouched for."""
    candidates = steps.candidates(move.migration, move.pods.marked)
    chosen = steps.choose(move.migration, candidates) or _find_unmarked(move)
    if chosen is None:
        return None
    pod = chosen.pod
    move.writer.save(replacement=PodRef(pod.name, pod.metadata.uid, pod.spec.node_name))
    action = steps.action_for_others(move.status)
    others = [each.pod for each in candidates if each is not chosen]
    for other in others:
        if action is CandidateAction.KEEP:
            move.pod_writer.set_role(other, Role.REPLACEMENT)
        elif action is CandidateAction.DELETE:
            move.pod_writer.delete(other)
        else:
            move.pod_writer.restore(other)
    return move.pod_writer.set_role(pod, Role.REPLACEMENT) or chosen


def _find_unmarked(move: Move) -> WholePod | None:
    for cached in steps.unmarked_candidates(move.migration, move.pods_in_namespace):
        if manifest := move.api.find(PODS.whole, cached.name, move.namespace):
            found = WholePod.of(manifest)
            if steps.is_alive(found.pod):
                return found
    return None


# Asks the webhook, by a dry run, whether it knows of a migration yet.


def await_webhook(move: Move) -> None:
    """No quota is lent before the webhook guards it, and no pod is replaced before it knows to catch the next."""
    if not (_is_labelled(move) and _webhook_answers(move)):
        raise Waiting("coloc's webhook to answer", soon=True)


def _is_labelled(move: Move) -> bool:
    with move.caches.labelling:  # The label of an earlier migration may be on its way out.
        namespace = move.caches.namespaces.get(move.namespace)
    return namespace is not None and MIGRATING in namespace.labels


def _webhook_answers(move: Move) -> bool:
    metadata = api.marked(move.migration.uid, Role.PROBE) | {"generateName": "coloc-probe-"}
    spec = {"containers": [{"name": "probe", "image": move.caches.config.placeholder_image}]}
    expected = STEERING if move.migration.steering else WATCHING
    try:
        move.api.with_options(dry_run=True).create(PODS, {"metadata": metadata, "spec": spec}, move.namespace)
    except ApiError as error:
        return expected in str(error)
    return False


# Raises a namespace's quotas for a migration, and lowers them again.


def prepare(move: Move, owner: Json | None) -> WholePod:
    """Lends until a dry run of the replacement is admitted, and returns that pod."""
    source = move.pods.running_source()
    result = reads.dry_run_replacement(move.api, source, owner)
    quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    new, names = admission.target(move.status.target_size, move.status.quotas, result, quotas)
    enlarged = move.status.enlarged or placement.enlarged(
        source, owner
    )  # The template may have changed since the plan.
    move.writer.save(target_size=new, quotas=names, enlarged=enlarged)
    lend(move, quotas)
    if result.admitted is None:
        raise Waiting("the quota to admit the replacement")
    return result.admitted


def lend(move: Move, quotas: Sequence[ResourceQuota] | None = None) -> None:
    """Borrows quota for what the migration still waits for, and waits until admission has it."""
    if not (move.pods.counted.awaited and move.status.quotas) and not kubevirt.awaited(move.migration):
        return
    if quotas is None:
        quotas = move.api.list(RESOURCE_QUOTAS, move.namespace)
    move.pods.refresh()  # A pod that was admitted since the last read is in `used`, and must not be awaited too.
    _note_new_claim(move)  # Nor must a claim.
    # All terms first: if one quota refuses, none has been raised in vain.
    all_terms = steps.all_terms(_borrower(move), quotas, move.caches.config)
    if move.pods.source_stays and not move.pods.counted.stand_ins:
        warning = "; ".join(terms.warning for terms in all_terms if terms.warning)
        if warning:
            move.writer.set_condition(OVERRUN, True, "AboveHard", warning)
        elif move.status.condition(OVERRUN):
            move.writer.set_condition(OVERRUN, False, "WithinHard")
    if any(terms.rises for terms in all_terms):
        await_webhook(move)
    if recorded := steps.recorded_loans(move.status, all_terms):
        move.writer.set_condition("QuotaLent", True, "Lent")
        move.writer.save(loans=recorded)
    for terms in all_terms:
        if terms.rises:
            patch = loans.lend(terms.quota, move.migration.name, move.migration.uid, terms.amounts)
            move.caches.quotas.assume(move.api.patch(RESOURCE_QUOTAS, terms.quota.name, patch, move.namespace))
            lent = quantity.joined(quantity.quantities(terms.amounts))
            move.writer.event("QuotaLent", f"resourcequota/{terms.quota.name} lends {lent}")
    for terms in all_terms:
        if terms.rises or not loans.in_force(terms.quota):
            raise Waiting(f"resourcequota/{terms.quota.name} to take effect")


def take_back_storage(move: Move) -> None:
    """A quota asks only at admission, so this need not wait for the transfer. A managed quota is frozen until then."""
    _note_new_claim(move)
    if not move.status.new_claim:
        return
    for quota in move.caches.quotas_in_namespace[move.namespace]:
        with contextlib.suppress(BadInput, NotFound):
            if patch := kubevirt.repayment(quota, move.migration):
                move.caches.quotas.assume(move.rollback_api.patch(RESOURCE_QUOTAS, quota.name, patch, move.namespace))
                move.writer.event("QuotaReturned", f"resourcequota/{quota.name} has its storage back")


def take_back(move: Move) -> None:
    if not move.status.holds("QuotaLent"):
        return
    for quota in move.api.list(RESOURCE_QUOTAS, move.namespace):
        with contextlib.suppress(BadInput, NotFound):  # The garbage collector reports an unreadable ledger.
            others = {entry.uid for entry in loans.read(quota).loans} - {move.migration.uid}
            if patch := loans.take_back(quota, keep=others):
                move.caches.quotas.assume(move.rollback_api.patch(RESOURCE_QUOTAS, quota.name, patch, move.namespace))
                move.writer.event("QuotaReturned", f"resourcequota/{quota.name} has its loan back")
    move.writer.set_condition("QuotaLent", False, "Returned")


def _note_new_claim(move: Move) -> None:
    if kubevirt.awaited(move.migration) and move.status.live_migration:
        for claim in move.api.list(QUOTA_CLAIMS, move.namespace, labels=kubevirt.MADE_FOR):
            if claim.labels[kubevirt.MADE_FOR] == move.status.live_migration and not claim.terminating:
                move.writer.save(new_claim=claim.name)


def _borrower(move: Move) -> Borrower:
    own = move.pods.counted
    # In this order, so that a second copy among the pods is known as one.
    pods = move.pods_in_namespace
    running = move.caches.migration_pods(move.namespace)
    return Borrower(own, move.pods.source, running, steps.settled_usage(pods, running, move.now))


def advance(move: Move) -> None:
    """Returns when the pod has moved."""
    replica_set = _unchanged_owner(move)
    if move.status.step == Step.PREPARING:
        prepare(move, replica_set)
        move.writer.save(step=Step.REPLACING)
    new = adopt_replacement(move)
    if move.status.step == Step.REPLACING:
        source = move.pods.running_source()
        if DETACHED not in source.pod.annotations:
            # A ReplicaSet that is refused backs off for minutes, so the loan comes first.
            lend(move)
            await_webhook(move)
            if api.HASH not in source.pod.labels or source.pod.controller is None:
                raise Impossible("SourceDetached", f"someone else took pod/{source.pod.name} out of its ReplicaSet")
            move.pod_writer.patch(source.pod, api.detach(source, move.migration.uid))
    if new is None:
        lend(move)
        raise Waiting(f"replicaset/{move.status.owner.name} to create the replacement")

    pod = move.pod_writer.steer(new.pod, new.spec)
    if wrong := steps.misplacement(move.migration, pod):
        if not move.pods.source_stays:
            raise Impossible("Misplaced", wrong)
        await_webhook(move)
        move.pod_writer.delete(pod)
        move.writer.event("Misplaced", f"{wrong}; it was deleted", warning=True)
        raise Waiting("another replacement")
    steps.check_available(pod, replica_set["spec"].get("minReadySeconds", 0), move.now)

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
        plan.check_unchanged(move.status, replica_set, deployment, replaced=move.pods.counted.replaced)
    return replica_set


# Moves a pod that cannot run twice: a placeholder reserves a node before the pod is evicted.


_PLACEHOLDER_LASTS = 3  # At least, in case admission confines each one more than the plan can see.


def advance_reserve(move: Move) -> None:
    """Returns when the pod has moved."""
    owner = reads.owner_of(move.api, move.namespace, move.status.owner)
    placeholder = next((each.pod for each in move.pods.marked if each.pod.name == move.migration.stem), None)
    if move.status.step != Step.EVICTING or move.pods.source_stays:
        _evict_once_reserved(move, owner, placeholder)
    new = adopt_replacement(move)
    if new is None:
        if owner:
            plan.check_still_wanted(move.status, owner)
        lend(move)
    if move.pods.source:
        move.pod_writer.await_end(move.pods.source.pod)
    if new is None:
        raise Waiting(f"{move.status.owner.kind.lower()}/{move.status.owner.name} to create the replacement")
    pod = _replace_placeholder(move, new, placeholder)
    take_back(move)
    _await_ready(move, pod)


def _evict_once_reserved(move: Move, owner: Json | None, placeholder: Pod | None) -> None:
    source = move.pods.running_source()
    if owner:
        plan.check_predecessors(move.status, owner, move.pods_in_namespace)
    if placeholder is None:
        target = prepare(move, owner)
        if move.status.step == Step.PREPARING:
            move.writer.save(step=Step.RESERVING)
        # The placeholder's anti-affinity overlooks the pod with this mark.
        move.pod_writer.set_role(source.pod, Role.SOURCE)
        placeholder = _create_placeholder(move, source, owner, target)
    if _is_outdated(move, source, owner, placeholder):
        move.pod_writer.delete(placeholder)
    if not placeholder.spec.node_name or placeholder.terminating:
        raise Waiting(f"room on another node, and so for {steps.waits_for(placeholder)}")
    if placeholder.finished:
        raise Impossible(
            "NoRoom", f"{placeholder.spec.node_name} rejected the placeholder: {placeholder.status.message}"
        )
    lend(move)
    _check_reserved_node(move, source, owner, placeholder)
    if move.status.step != Step.EVICTING:
        # While a budget holds up the eviction, the owner's other new pods are not the replacement.
        move.pod_writer.evict(source.pod, dry_run=True)
        move.writer.set(newest_siblings=steps.newest_siblings(move.migration, move.pods_in_namespace))
    move.writer.save(step=Step.EVICTING, reserved_node=placeholder.spec.node_name)
    await_webhook(move)
    move.pod_writer.evict(source.pod)
    raise Waiting(f"pod/{source.pod.name} to stop")


def _is_outdated(move: Move, source: WholePod, owner: Json | None, placeholder: Pod) -> bool:
    """It keeps off the nodes that were barred when it was made, and one of those has room for the pod by now."""
    if not pods.is_unschedulable(placeholder) or move.now < placeholder.created.timestamp() + _PLACEHOLDER_LASTS:
        return False
    fit, confined = _fit(move, source, owner, _volumes(move, source)), placeholder.spec.node_terms
    avoided = (node for node in move.caches.nodes.list() if not scheduling.matches(node, confined))
    return any(map(fit.takes, avoided))


def _check_reserved_node(move: Move, source: WholePod, owner: Json | None, placeholder: Pod) -> None:
    """Since the placeholder was bound, the node may have been cordoned, or a pod that shuns the real one come."""
    if not (move.caches.pods.current and move.caches.nodes.current):
        raise Waiting("the controller's watches to catch up")
    name = placeholder.spec.node_name
    node = move.caches.nodes.get(name)
    if node is None:
        raise Waiting(f"the reserved node {name} to appear")
    if why := _fit(move, source, owner, _volumes(move, source)).obstacle(node):
        raise Impossible("NoNode", f"the reserved node {name} {why}")


def _volumes(move: Move, source: WholePod) -> list[NodeSelectorTerms]:
    return reads.volumes_of(move.api, reads.claims_of(move.api, source))


def _fit(move: Move, source: WholePod, owner: Json | None, volumes: list[NodeSelectorTerms]) -> Fit:
    """Of the replacement, for which the source and the placeholder will have made way."""
    new = placement.next_pod(MigrationInputs(source, owner=owner, volumes=volumes), move.migration.spec.target_node)
    return new.within(move.caches.cluster().without([source.pod.key, (move.namespace, move.migration.stem)]))


def _create_placeholder(move: Move, source: WholePod, owner: Json | None, target: WholePod) -> Pod:
    volumes = _volumes(move, source)
    # Without the pod's labels, it is not seen by others' anti-affinity, and does not count in its own spread.
    confined = [*volumes, placement.outside(_fit(move, source, owner, volumes).barred)]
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


def _replace_placeholder(move: Move, new: WholePod, placeholder: Pod | None) -> Pod:
    """The nomination keeps older Pending pods off the node between the placeholder's end and the binding."""
    pod, node = new.pod, move.status.reserved_node
    if api.is_gated(pod):
        if len(pod.spec.scheduling_gates) > 1:
            raise Waiting(f"pod/{pod.name} to pass its other scheduling gates")
        if pod.status.nominated_node_name != node:
            pod = move.pod_writer.patch(pod, guarded(pod, {"status": {"nominatedNodeName": node}}), "status").pod
    if placeholder:
        move.pod_writer.delete(placeholder)
    return move.pod_writer.steer(pod, new.spec)


def _await_ready(move: Move, pod: Pod) -> None:
    if wrong := steps.misplacement(move.migration, pod):
        raise Impossible("Misplaced", wrong)
    if pods.is_unschedulable(pod):
        move.writer.set_condition(STRANDED, True, "Unschedulable")
    elif move.status.condition(STRANDED):
        move.writer.set_condition(STRANDED, False, "Scheduled")
    steps.check_ready(move.status, pod, move.now)


# Moves a VM by KubeVirt's live migration. Its running pod is never evicted or deleted.


_HOSTNAME = "kubernetes.io/hostname"


def advance_live(move: Move) -> None:
    """Returns when the VM has moved."""
    instance = _instance(move)
    if instance is None or not (instance.running or has_moved(move, instance)):
        raise Impossible("SourceGone", f"{move.migration.spec.subject} stopped before it could be moved")
    if move.status.step == Step.PREPARING:
        # The step comes first here: a live migration that someone else started uses the loan at once.
        claim = reads.unshared_state_claim(move.api, move.pods.source) if move.pods.source else None
        move.writer.save(step=Step.REPLACING, claim_size=claim.usage if claim else {})
    live_migration = _live_migration(move)
    adopt_replacement(move)
    if has_moved(move, instance):
        _drop_impostors(move, instance)
        if move.pods.source:
            move.pod_writer.await_end(move.pods.source.pod)
        return
    if instance.hot_plugging:
        move.writer.set(enlarged=True)
    if not move.status.live_migration:
        lend(move)
        live_migration = live_migration or _start(move)
        move.writer.save(live_migration=live_migration.name)
    if live_migration is None or live_migration.terminating:
        raise Impossible("Aborted", "the live migration was deleted")
    if live_migration.status.phase == "Failed":
        state = instance.status.migration_state
        why = state.failure_reason if state and state.migration_uid == live_migration.metadata.uid else ""
        detail = f": {why}" if why else ""
        raise Impossible("LiveMigrationFailed", f"KubeVirt's migration failed{detail}")
    take_back_storage(move)
    if live_migration.blocked:
        _learn_target_usage(move, instance, live_migration)
    if live_migration.status.phase in ("", "Pending", "Scheduling"):
        lend(move)
    if live_migration.status.phase == "Running":
        move.writer.set(deadline=plan.during_transfer(move.migration, move.caches.config, move.moment))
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
            if (
                not move.api.with_options(dry_run=True)
                .create(LIVE_MIGRATIONS, body, move.namespace)
                .spec.added_node_selector
            ):
                raise Impossible("KubeVirtTooOld", "naming a VM's target node needs KubeVirt 1.6 or newer")
        await_webhook(move)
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
            new, names = admission.target(move.status.target_size, move.status.quotas, result, ())
            move.writer.set(target_size=new, quotas=names)
