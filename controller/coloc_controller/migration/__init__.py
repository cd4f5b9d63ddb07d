"""Runs Migrations: `lifecycle` starts and ends them, and `surge`, `reserve` and `live` do what lies between."""

from collections.abc import Callable

from coloc.kube.objects import Pod
from coloc_controller.migration.admission import Admission
from coloc_controller.migration.follower import Follower
from coloc_controller.migration.lifecycle import Lifecycle
from coloc_controller.migration.sweep import Sweep
from coloc_controller.migration.world import World
from coloc_controller.runtime import Runtime


def start(runtime: Runtime) -> Callable[[Pod], bool]:
    """Returns the test for a pod that stands in for another, and so needs no quota of its own."""
    world = World(runtime)
    Admission(world)
    Lifecycle(world)
    Follower(world)
    Sweep(world)
    return world.is_stand_in
