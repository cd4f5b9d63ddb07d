"""Makes new pods batch, or lets them fall back to capacity that is paid for."""

from functools import partial

from coloc_controller.admission import job_warnings
from coloc_controller.admission.annotator import Annotator
from coloc_controller.admission.companions import Companions
from coloc_controller.admission.converter import Converter
from coloc_controller.admission.fallback import FallbackDecider
from coloc_controller.admission.overdue import OverduePods
from coloc_controller.runtime.manager import Manager


def start(manager: Manager) -> None:
    converter = Converter(manager, FallbackDecider(manager), Companions(manager))
    # The API server picks the path by the namespace's label, which it knows sooner than the cache does.
    manager.webhook.serve("/batch-pod", partial(converter.review, batch_namespace=False))
    manager.webhook.serve("/batch-namespace", partial(converter.review, batch_namespace=True))
    manager.webhook.serve("/batch-pod-edit", converter.review_edit)
    job_warnings.serve(manager, converter)
    Annotator(manager)
    OverduePods(manager)
