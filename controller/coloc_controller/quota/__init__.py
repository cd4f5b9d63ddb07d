"""Elastic quota. On every replica, the webhook gates new pods. On the leader, each part reads the one before it:

watches -> cache -> scheduler -> reclaim
                              -> status writer, Events
"""

from collections.abc import Callable

from coloc.kube.objects import Pod
from coloc_controller.quota.cache import QuotaWatches
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.preemption import ClaimGrowthReconciler, EvictableVmReconciler, ReclaimReconciler
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.quota.status import StatusWriter, WaitingEvents
from coloc_controller.quota.webhook import QuotaWebhook, WebhookScopes
from coloc_controller.runtime.manager import Manager


def start(manager: Manager, is_stand_in: Callable[[Pod], bool]) -> None:
    watches = QuotaWatches(manager, is_stand_in)
    QuotaWebhook(manager, watches.lister)
    scheduler = Scheduler(manager, watches)
    WaitingEvents(manager, scheduler)
    scopes = WebhookScopes(manager)
    ReclaimReconciler(manager, scheduler, scopes.installed)
    EvictableVmReconciler(manager)
    ClaimGrowthReconciler(manager, watches, scheduler)
    StatusWriter(manager, scheduler, ManagedQuotas(manager), scopes)
