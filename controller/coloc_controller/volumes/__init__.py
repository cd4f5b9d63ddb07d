"""Grows claims before they fill."""

from coloc_controller.runtime.manager import Manager
from coloc_controller.volumes.resizer import Resizer


def start(manager: Manager) -> None:
    Resizer(manager)
