"""Moves a pod that cannot run twice: a placeholder reserves a node before the pod is evicted."""

from coloc.api import ApiError
from coloc.kube import pods, resourcequota, scheduling
from coloc.kube.kinds import PODS
from coloc.kube.objects import Json, Pod
from coloc.kube.patches import guarded
from coloc.kube.placement import Fit
from coloc.kube.scheduling import NodeSelectorTerms
from coloc.migration import destinations, owners, placement, pod_patches, reads, replacement
from coloc.migration.inputs import MigrationInputs
from coloc.migration.model import Impossible, Role, Step, Waiting
from coloc.migration.pod_patches import WholePod
from coloc.migration.replacement import STRANDED
from coloc_controller.migration import candidates, lender, probe
from coloc_controller.migration.move import Move

_PLACEHOLDER_LASTS = 3  # At least, in case admission confines each one more than the plan can see.


def advance(move: Move) -> None:
    """Returns when the pod has moved."""
    owner = reads.owner_of(move.api, move.namespace, move.status.owner)
    placeholder = next((each.pod for each in move.pods.marked if each.pod.name == move.migration.stem), None)
    if move.status.step != Step.EVICTING or move.pods.source_stays:
        _evict_once_reserved(move, owner, placeholder)
    new = candidates.adopt_replacement(move)
    if new is None:
        if owner:
            owners.check_still_wanted(move.status, owner)
        lender.lend(move)
    if move.pods.source:
        move.pod_writer.await_end(move.pods.source.pod)
    if new is None:
        raise Waiting(f"{move.status.owner.kind.lower()}/{move.status.owner.name} to create the replacement")
    pod = _replace_placeholder(move, new, placeholder)
    lender.take_back(move)
    _await_ready(move, pod)


def _evict_once_reserved(move: Move, owner: Json | None, placeholder: Pod | None) -> None:
    source = move.pods.running_source()
    if owner:
        owners.check_predecessors(move.status, owner, move.pods_in_namespace)
    if placeholder is None:
        target = lender.prepare(move, owner)
        if move.status.step == Step.PREPARING:
            move.writer.save(step=Step.RESERVING)
        # The placeholder's anti-affinity overlooks the pod with this mark.
        move.pod_writer.set_role(source.pod, Role.SOURCE)
        placeholder = _create_placeholder(move, source, owner, target)
    if _is_outdated(move, source, owner, placeholder):
        move.pod_writer.delete(placeholder)
    if not placeholder.spec.node_name or placeholder.terminating:
        raise Waiting(f"room on another node, and so for {replacement.waits_for(placeholder)}")
    if placeholder.finished:
        raise Impossible(
            "NoRoom", f"{placeholder.spec.node_name} rejected the placeholder: {placeholder.status.message}"
        )
    lender.lend(move)
    _check_reserved_node(move, source, owner, placeholder)
    if move.status.step != Step.EVICTING:
        # While a budget holds up the eviction, the owner's other new pods are not the replacement.
        move.pod_writer.evict(source.pod, dry_run=True)
        move.writer.set(newest_siblings=replacement.newest_siblings(move.migration, move.pods_in_namespace))
    move.writer.save(step=Step.EVICTING, reserved_node=placeholder.spec.node_name)
    probe.await_webhook(move)
    move.pod_writer.evict(source.pod)
    raise Waiting(f"pod/{source.pod.name} to stop")


def _is_outdated(move: Move, source: WholePod, owner: Json | None, placeholder: Pod) -> bool:
    """It keeps off the nodes that were barred when it was made, and one of those has room for the pod by now."""
    if not pods.is_unschedulable(placeholder) or move.now < placeholder.created.timestamp() + _PLACEHOLDER_LASTS:
        return False
    fit, confined = _fit(move, source, owner, _volumes(move, source)), {"affinity": placeholder.spec.affinity or {}}
    avoided = (node for node in move.caches.nodes.list() if not scheduling.is_selected(node, confined))
    return any(not (fit.obstacle(node) or fit.shortage(node)) for node in avoided)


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
    new = destinations.next_pod(MigrationInputs(source, owner=owner, volumes=volumes), move.migration.spec.target_node)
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
    if pod_patches.is_gated(pod):
        if len(pod.spec.scheduling_gates) > 1:
            raise Waiting(f"pod/{pod.name} to pass its other scheduling gates")
        if pod.status.nominated_node_name != node:
            pod = move.pod_writer.patch(pod, guarded(pod, {"status": {"nominatedNodeName": node}}), "status").pod
    if placeholder:
        move.pod_writer.delete(placeholder)
    return move.pod_writer.steer(pod, new.spec)


def _await_ready(move: Move, pod: Pod) -> None:
    if wrong := replacement.misplacement(move.migration, pod):
        raise Impossible("Misplaced", wrong)
    if pods.is_unschedulable(pod):
        move.writer.set_condition(STRANDED, True, "Unschedulable")
    elif move.status.condition(STRANDED):
        move.writer.set_condition(STRANDED, False, "Scheduled")
    replacement.check_ready(move.status, pod, move.now)
