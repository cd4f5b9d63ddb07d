"""Creates a claim at the size of its group, if it asks for that."""

from functools import partial

import msgspec
from msgspec.structs import replace

from coloc.kube import quantity
from coloc.kube.kinds import LIMIT_RANGES
from coloc.volumes.initial_size import ClaimSurroundings, initial_size
from coloc.volumes.pvc import CLAIMS, STORAGE_CLASSES, VolumeClaim
from coloc_controller.runtime.admission_review import AdmissionReview
from coloc_controller.runtime.manager import Manager
from coloc_controller.volumes.webhook_config import LIVE, ClaimWebhookConfig

_size = partial(quantity.written, "storage")


class ClaimWebhook:
    """The admission webhook for `initial-resize-group-by`. It answers from the caches, and refuses nothing."""

    def __init__(self, manager: Manager) -> None:
        self._manager = manager
        self._storage_classes = manager.cache(STORAGE_CLASSES)
        self._claims = manager.cache(CLAIMS).index(lambda claim: (claim.namespace,))
        self._limit_ranges = manager.cache(LIMIT_RANGES).index(lambda each: (each.namespace,))
        self._quotas = manager.quotas_in_namespace
        manager.webhook.serve("/claim-size", self.review, webhook=LIVE)
        ClaimWebhookConfig(manager)

    def review(self, review: AdmissionReview) -> None:
        claim, namespace = msgspec.convert(review.object, VolumeClaim), review.namespace
        claim = replace(claim, metadata=replace(claim.metadata, namespace=namespace))
        around = ClaimSurroundings(
            self._storage_classes.get(claim.storage_class),
            self._claims[namespace],
            self._quotas[namespace],
            self._limit_ranges[namespace],
        )
        decided = initial_size(claim, around, self._manager.config)
        if decided.obstacle:
            review.warnings.append(f"the claim keeps its size: {decided.obstacle}")
        elif decided.size:
            review.object["spec"]["resources"]["requests"]["storage"] = _size(decided.size)
            verb = "would be" if review.observing else "is"
            review.warnings.append(
                f"the claim {verb} raised from {_size(claim.request)} to {_size(decided.size)}, to follow its group"
            )
