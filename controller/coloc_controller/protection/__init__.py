"""Throttles and evicts batch pods when the services on their node need the room."""

from coloc_controller.protection.reconciler import ProtectionReconciler
from coloc_controller.runtime.manager import Manager


def start(manager: Manager) -> None:
    manager.probe_usage(ProtectionReconciler(manager).nodes_with_batch)
