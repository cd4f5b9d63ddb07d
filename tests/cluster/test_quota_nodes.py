"""Which changes to a node the quota's cache takes in."""

import msgspec
import pytest

from coloc.kube.objects import Node
from coloc_controller.quota.cache import QuotaWatches
from tests.support.manager import leading_manager
from tests.support.quota import manifest


@pytest.mark.parametrize(
    ("patch", "matters"),
    [
        ({"metadata": {"labels": {"pool": "gpu"}}}, True),
        ({"spec": {"taints": [{"key": "dedicated", "effect": "NoSchedule"}]}}, True),
        ({"metadata": {"annotations": {"note": "x"}}}, False),
    ],
)
def test_a_node_is_counted_again_when_its_labels_or_taints_change(cluster, patch, matters):
    node, manager = cluster.node(), leading_manager(cluster)
    cluster.create(manifest("any"))
    cache = QuotaWatches(manager, lambda pod: False).cache
    manager.quota_trees.cache.list_once()
    manager.nodes.list_once()
    cache.refresh()
    # Not through the API server, where other controllers are still labelling and tainting a new node.
    changed = msgspec.to_builtins(manager.nodes.get(node))
    for part, fields in patch.items():
        changed[part] = changed.get(part, {}) | fields
    changed["metadata"]["resourceVersion"] += "0"
    manager.nodes.assume(msgspec.convert(changed, Node))
    assert manager.nodes.get(node).metadata.resource_version == changed["metadata"]["resourceVersion"]
    assert cache.refresh() == matters


def test_a_follower_collects_no_names_of_nodes(cluster):
    cluster.node()
    cluster.create(manifest("any"))
    manager = leading_manager(cluster)
    manager.leader.leading = lambda: False
    cache = QuotaWatches(manager, lambda pod: False).cache
    manager.quota_trees.cache.list_once()
    manager.nodes.list_once()
    assert manager.nodes.list() and not cache._changed_nodes
