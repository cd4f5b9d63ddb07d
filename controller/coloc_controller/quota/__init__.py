"""Elastic quota: the webhook gates pods, and the leader alone decides which of them go."""

from collections.abc import Callable

from coloc.kube.objects import Pod
from coloc_controller.quota.cache import QuotaCache
from coloc_controller.quota.counts import ManagedQuotas
from coloc_controller.quota.reclaim import ReclaimReconciler
from coloc_controller.quota.scheduler import Scheduler
from coloc_controller.quota.status import StatusWriter
from coloc_controller.quota.tree_cache import TreeCache
from coloc_controller.quota.webhook import QuotaWebhook
from coloc_controller.quota.webhook_config import GateWebhookConfig, StrictWebhookConfig
from coloc_controller.runtime.manager import Manager


def start(manager: Manager, is_stand_in: Callable[[Pod], bool]) -> None:
    directory = TreeCache(manager)
    QuotaWebhook(manager, directory, StrictWebhookConfig(manager, directory))
    rounds = Scheduler(manager, directory, QuotaCache(manager, directory, is_stand_in))
    ReclaimReconciler(manager, rounds)
    StatusWriter(manager, directory, rounds, ManagedQuotas(manager, directory), GateWebhookConfig(manager, directory))
