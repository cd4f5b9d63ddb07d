"""Makes new pods batch, lets them fall back to capacity that is paid for, and keeps evictions from failing Jobs."""

from collections.abc import Callable
from functools import partial

from coloc.kube.objects import Pod
from coloc.kube.quantity import Amounts
from coloc_controller.admission.fallback import FallbackDecider, WaitingPods
from coloc_controller.admission.jobs import JobGuard
from coloc_controller.admission.outlook import Outlook
from coloc_controller.admission.pods import Annotator, Companions, Converter
from coloc_controller.runtime.manager import Manager


def start(manager: Manager, migrating_size: Callable[[Pod], Amounts]) -> None:
    outlook = Outlook(manager)
    converter = Converter(manager, FallbackDecider(manager, outlook, migrating_size), Companions(manager))
    # The API server picks the path by the namespace's label, which it knows sooner than the cache does.
    manager.webhook.serve("/batch-pod", partial(converter.review, batch_namespace=False))
    manager.webhook.serve("/batch-namespace", partial(converter.review, batch_namespace=True))
    manager.webhook.serve("/batch-pod-edit", converter.review_edit)
    manager.webhook.serve("/batch-job", partial(converter.review_job, batch_namespace=False))
    manager.webhook.serve("/batch-namespace-job", partial(converter.review_job, batch_namespace=True))
    manager.webhook.serve("/batch-pod-end", JobGuard(manager).review_end, housekeeping=True)
    Annotator(manager)
    WaitingPods(manager, outlook)
