"""Runs Migrations: `reconciler` starts and ends them, and `strategies` does what lies between."""

from coloc_controller.migration.gc import ExternalVmReconciler, GarbageCollector
from coloc_controller.migration.move import MigrationCaches
from coloc_controller.migration.reconciler import MigrationReconciler
from coloc_controller.migration.webhooks import EvictionWebhook, MigrationWebhook
from coloc_controller.runtime.manager import Manager


def start(manager: Manager) -> MigrationCaches:
    caches = MigrationCaches(manager)
    MigrationWebhook(caches)
    EvictionWebhook(caches)
    MigrationReconciler(caches)
    ExternalVmReconciler(caches)
    GarbageCollector(caches)
    return caches
