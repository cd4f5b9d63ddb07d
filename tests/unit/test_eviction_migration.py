"""Which evictions wait for a surge, and whose turn it is."""

from datetime import UTC, datetime

import msgspec
import pytest
from msgspec.structs import replace

from coloc import config
from coloc.api import Flags
from coloc.kube import pdb
from coloc.kube.objects import Metadata, Node, Owner, Pod
from coloc.migration import admission, steps
from coloc.migration.api import EVICTION, Migration, MigrationStatus, PodRef, Waiting
from coloc_plugin.views.migration import NodePlan, NodeResult
from tests.support import typed

DEFAULTS = config.Config().migration
NOW = 1_000_000
KARPENTER = {"karpenter.sh/nodepool": "default"}


def at(seconds):
    return datetime.fromtimestamp(NOW + seconds, UTC)


def pod(name="web", node="a", owner="ReplicaSet", ready=True, **spec):
    owners = [{"apiVersion": "apps/v1", "kind": owner, "name": "web", "uid": owner, "controller": True}]
    return {
        "metadata": {"name": name, "namespace": "shop", "uid": name, "ownerReferences": owners if owner else []},
        "spec": {"nodeName": node, **spec},
        "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": str(ready)}]},
    }


node = typed.node


def migration(namespace="shop", drain=False, created=0, **status):
    running = MigrationStatus(phase="Running", step="Replacing", strategy="surge", deadline=at(0), grace_seconds=30)
    running = replace(running, source=PodRef(node="a"), owner=Owner("", "", "db", "db"))
    annotations = {EVICTION: "a"} if drain else {}
    metadata = Metadata("m", namespace, annotations=annotations, creation_timestamp=at(created))
    return Migration(metadata, status=replace(running, **status))


@pytest.mark.parametrize(
    ("state", "held"),
    [
        (migration(phase=""), True),
        (migration(phase="Pending", created=-3599), True),
        (migration(phase="Pending", created=-3601), False),
        (migration(), True),
        (migration(step="Evicting"), False),
        (migration(step="Ending", deadline=at(-59)), True),
        (migration(step="Ending", deadline=at(-61)), False),
        (migration(strategy="reserve"), False),
        (migration(phase="Failed"), False),
    ],
)
def test_an_eviction_is_held_until_the_copy_is_available_and_never_for_ever(state, held):
    assert admission.holds_eviction(state, DEFAULTS, NOW) is held


def test_a_failed_migration_outlasts_the_drains_next_try():
    brief = config.parse("migration: {keepFinished: 1s}").migration
    kept = [steps.kept_until(migration(drain=drain, completion_time=at(0)), brief) - NOW for drain in (False, True)]
    assert kept == [1, 600]


@pytest.mark.parametrize(
    ("strategy", "labels", "cordoned", "spec", "unpinned"),
    [
        ("surge", KARPENTER, True, {}, True),
        ("surge", {}, True, {}, False),
        ("surge", KARPENTER, False, {}, False),
        ("reserve", KARPENTER, True, {}, False),
        ("surge", KARPENTER, True, {"tolerations": [{"operator": "Exists"}]}, False),
        ("surge", KARPENTER, True, {"topologySpreadConstraints": [{"whenUnsatisfiable": "DoNotSchedule"}]}, False),
    ],
)
def test_a_copy_goes_without_its_pin_only_where_karpenter_needs_that(strategy, labels, cordoned, spec, unpinned):
    home = replace(node("a", unschedulable=cordoned), metadata=Metadata("a", labels=labels))
    assert (
        steps.goes_unpinned(migration(strategy=strategy), msgspec.convert(pod(node="", **spec), Pod), home) is unpinned
    )


def test_karpenter_can_buy_a_node_for_a_lone_replica_with_a_hard_spread():
    home = replace(node("a", unschedulable=True), metadata=Metadata("a", labels=KARPENTER))
    spec = {"topologySpreadConstraints": [{"whenUnsatisfiable": "DoNotSchedule"}]}
    assert [
        steps.goes_unpinned(migration(replicas=count), msgspec.convert(pod(node="", **spec), Pod), home)
        for count in (1, 2)
    ] == [True, False]


@pytest.mark.parametrize(("deleted", "late"), [(None, False), (at(1), False), (at(-1), True)])
def test_a_pod_that_is_put_on_a_node_which_is_being_deleted_came_late(deleted, late):
    home = Node(Metadata("a", deletion_timestamp=deleted))
    assert admission.came_late(Pod(Metadata(creation_timestamp=at(0))), home) is late


def test_only_a_replica_on_a_node_that_stays_can_survive():
    nodes = [
        node("a"),
        node("open", taints=[{"key": "DeletionCandidateOfClusterAutoscaler", "effect": "PreferNoSchedule"}]),
        node("cordoned", unschedulable=True),
        node("down", ready=False),
        node("karpenter", taints=[{"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}]),
        node("autoscaler", taints=[{"key": "ToBeDeletedByClusterAutoscaler", "effect": "NoSchedule"}]),
    ]
    manifests = [*(pod(each.name, each.name) for each in nodes), pod("stranger", "open", owner="Job")]
    pods = msgspec.convert(manifests, list[Pod])
    assert [each.name for each in admission.possible_survivors(pods[0], pods, nodes)] == ["open"]


@pytest.mark.parametrize(
    ("ready", "status", "policy", "blocked"),
    [
        (True, {"disruptionsAllowed": 1}, "", False),
        (True, {"currentHealthy": 1, "desiredHealthy": 1}, "AlwaysAllow", True),
        (False, {"currentHealthy": 1, "desiredHealthy": 1}, "", False),
        (False, {"currentHealthy": 0, "desiredHealthy": 1}, "", True),
        (False, {"currentHealthy": 0, "desiredHealthy": 1}, "AlwaysAllow", False),
    ],
)
def test_a_budget_blocks_an_unready_pod_as_the_eviction_api_does(ready, status, policy, blocked):
    spec = {"selector": {}, "unhealthyPodEvictionPolicy": policy}
    budget = msgspec.convert({"metadata": {"namespace": "shop"}, "spec": spec, "status": status}, pdb.DisruptionBudget)
    assert pdb.blocks([budget], msgspec.convert(pod(ready=ready), Pod)) is blocked


@pytest.mark.parametrize(
    ("running", "drain", "draining", "starts"),
    [
        ([migration("lab")] * 2, False, False, True),
        ([migration("lab")] * 2 + [migration("bank")], False, False, False),
        ([migration("lab"), migration("bank")], False, False, False),
        ([migration()] * 2, False, False, False),
        ([migration()] * 5, True, True, True),
        ([migration()] * 2, True, False, False),  # The annotation alone is no drain.
        ([migration(drain=True)] * 2, True, True, False),
        ([migration("lab", drain=True)] * 2, True, True, True),
    ],
)
def test_one_namespace_cannot_keep_others_or_a_drain_off_a_node(running, drain, draining, starts):
    source = msgspec.convert(pod(), Pod)
    try:
        steps.check_turn(migration(drain=drain), source, node("a", unschedulable=draining), running, DEFAULTS)
    except Waiting:
        assert not starts
    else:
        assert starts


@pytest.mark.parametrize(
    ("pods", "command"),
    [
        ([], None),
        ([pod(owner="DaemonSet", volumes=[{"emptyDir": {}}])], None),
        ([pod()], "kubectl drain a '--context=prod eu'"),
        ([pod(), pod("agent", owner="DaemonSet")], "kubectl drain a --ignore-daemonsets '--context=prod eu'"),
        ([pod(volumes=[{"emptyDir": {}}])], "kubectl drain a --delete-emptydir-data '--context=prod eu'"),
        ([pod(owner="")], "kubectl drain a --force '--context=prod eu'"),
    ],
)
def test_the_drain_command_has_the_flags_that_the_pods_need_and_no_credentials(pods, command):
    flags = Flags(context="prod eu", token="secret")
    result = NodeResult.of(NodePlan("a", [], [], []), [], msgspec.convert(pods, list[Pod]), flags)
    assert result.data["command"] == command
