"""Whether a pending migration may start beside those that are running."""

from collections.abc import Sequence

from coloc.config.migration import MigrationConfig
from coloc.kube.objects import Pod
from coloc.migration.model import Migration, Waiting


def check_turn(migration: Migration, source: Pod, running: Sequence[Migration], config: MigrationConfig) -> None:
    in_namespace = [each for each in running if each.namespace == migration.namespace]
    # One at a time, or nothing would say which of an owner's new pods replaces which.
    owners = {owner.uid for owner in source.metadata.owner_references}
    for other in in_namespace:
        if other.status.owner.uid in owners:
            raise Waiting(f"migration/{other.name} of the same workload")
    if len(in_namespace) >= config.max_per_namespace:
        raise Waiting("its turn in the namespace (migration.maxPerNamespace)")
    if migration.follows:
        return  # KubeVirt has limits of its own.
    for node in (source.spec.node_name, migration.spec.target_node):
        on_node = [each for each in running if node in (each.status.source.node, each.spec.target_node)]
        if node and len(on_node) >= config.max_per_node:
            raise Waiting(f"its turn on {node} (migration.maxPerNode)")
