"""Asks the webhook, by a dry run, whether it knows of a migration yet."""

from coloc.api import ApiError
from coloc.kube.kinds import PODS
from coloc.migration import pod_patches
from coloc.migration.model import MIGRATING, Role, Waiting
from coloc_controller.migration.move import Move
from coloc_controller.migration.webhook import STEERING, WATCHING


def await_webhook(move: Move) -> None:
    """No quota is lent before the webhook guards it, and no pod is replaced before it knows to catch the next."""
    if not (_is_labelled(move) and _webhook_answers(move)):
        raise Waiting("coloc's webhook to answer", soon=True)


def _is_labelled(move: Move) -> bool:
    with move.caches.labelling:  # The label of an earlier migration may be on its way out.
        namespace = move.caches.namespaces.get(move.namespace)
    return namespace is not None and MIGRATING in namespace.labels


def _webhook_answers(move: Move) -> bool:
    metadata = pod_patches.marked(move.migration.uid, Role.PROBE) | {"generateName": "coloc-probe-"}
    spec = {"containers": [{"name": "probe", "image": move.caches.config.placeholder_image}]}
    expected = STEERING if move.migration.steering else WATCHING
    try:
        move.api.but(dry_run=True).create(PODS, {"metadata": metadata, "spec": spec}, move.namespace)
    except ApiError as error:
        return expected in str(error)
    return False
