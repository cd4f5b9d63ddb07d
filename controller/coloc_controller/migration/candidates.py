"""Finds a migration's replacement among the new pods, records it, and deals with the others."""

from coloc.kube.kinds import PODS
from coloc.migration import replacement
from coloc.migration.model import PodRef, Role
from coloc.migration.pod_patches import WholePod
from coloc.migration.replacement import CandidateAction
from coloc_controller.migration.move import Move


def adopt_replacement(move: Move) -> WholePod | None:
    """The pod that takes the source's place, once there is one. It is recorded, and so vouched for."""
    candidates = replacement.candidates(move.migration, move.pods.marked)
    chosen = replacement.choose(move.migration, candidates) or _find_unmarked(move)
    if chosen is None:
        return None
    pod = chosen.pod
    move.writer.save(replacement=PodRef(pod.name, pod.metadata.uid, pod.spec.node_name))
    action = replacement.action_for_others(move.status)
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
    for cached in replacement.unmarked_candidates(move.migration, move.pods_in_namespace):
        if manifest := move.api.find(PODS.whole, cached.name, move.namespace):
            found = WholePod.of(manifest)
            if replacement.is_alive(found.pod):
                return found
    return None
