"""Lends each node's idle capacity, and gives back the nodes that an autoscaler should remove."""

from coloc_controller.capacity.karpenter import Karpenter
from coloc_controller.capacity.publisher import Publisher
from coloc_controller.capacity.vacater import Vacater
from coloc_controller.runtime.manager import Manager


def start(manager: Manager) -> None:
    karpenter = Karpenter(manager)
    Publisher(manager, karpenter)
    Vacater(manager, karpenter)
