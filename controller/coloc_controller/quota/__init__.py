"""Elastic quota. On every replica, the webhook gates new pods. On the leader, each part reads the one before it:

watches -> cache -> scheduler -> reclaim
                              -> status writer, Events
"""

from collections.abc import Callable

from coloc.kube.objects import Pod
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.preemption import EvictableVmReconciler, ReclaimReconciler, SwapReconciler
from coloc_controller.quota.scheduler import Reservations, Scheduler, WaitingEvents
from coloc_controller.quota.status import StatusWriter
from coloc_controller.quota.webhook import GateWebhookConfig, QuotaWebhook, StrictWebhookConfig
from coloc_controller.runtime.manager import Manager


def start(manager: Manager, is_stand_in: Callable[[Pod], bool]) -> None:
    trees = manager.quota_trees
    cache = QuotaCache(manager, trees, is_stand_in)
    QuotaWebhook(manager, trees, cache.related)
    StrictWebhookConfig(manager, trees)
    scheduler = Scheduler(manager, cache, Reservations(manager, trees, cache))
    WaitingEvents(manager, cache, scheduler)
    ReclaimReconciler(manager, cache, scheduler)
    EvictableVmReconciler(manager)
    SwapReconciler(manager, cache, scheduler)
    StatusWriter(manager, trees, scheduler, ManagedQuotas(manager, trees), GateWebhookConfig(manager, trees))
