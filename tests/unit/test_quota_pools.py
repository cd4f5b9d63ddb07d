"""Taints, selectors and other controllers' gates. A node with a capital in its name is tainted."""

from dataclasses import replace

import msgspec
import pytest

from coloc.kube.objects import Pod
from coloc.quota import status
from coloc.quota.pods import info_of
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from tests.support.quota_scenes import (
    GPU,
    NOW,
    accounting_of,
    admitted,
    decide,
    gated,
    node,
    on_pool,
    pod_info,
    quota,
    snapshot_of,
    victims,
)


def filled(team, node, count):
    return [pod_info(f"{node}{n}", team, 1, node, created=n) for n in range(count)]


def pending(name, team, gpus, **fields):
    return pod_info(name, team, gpus, unschedulable=True, **fields)


def entitled(snapshot):
    return {name: share.entitled for name, share in snapshot.shares[GPU].items()}


def test_the_surplus_is_that_of_the_nodes_which_the_waiting_pods_can_use():
    quotas = [quota("a", 0), quota("b", 0)]
    pods = [*filled("a", "n", 4), *(gated(f"new{n}", team, 1) for n in range(4) for team in "ab")]
    snapshot = snapshot_of(quotas, pods, n=4, T=16)
    assert (entitled(snapshot), [pod.quota for pod in decide(snapshot).admitted]) == ({"a": 2, "b": 2}, ["b", "b"])


def test_a_min_takes_room_from_a_quota_that_is_within_its_entitlement_thanks_to_an_idle_pool():
    pods = [*filled("borrower", "a", 4), pending("web", "owner", 2, constraints=on_pool("a"))]
    pods += [gated(f"next{n}", "borrower", 1) for n in range(8)]
    assert entitled(snapshot_of([quota("owner", 2), quota("borrower", 2)], pods, a=4, b=8))["borrower"] >= 4
    assert victims([quota("owner", 2), quota("borrower", 2)], pods, a=4, b=8) == [{"a2", "a3"}]
    assert victims([quota("owner", 2), quota("borrower", 3)], pods, a=4, b=8) == [None]


def test_a_team_with_no_min_of_its_own_is_served_from_its_parent_s():
    quotas = [quota("division", 2), quota("owner", parent="division"), quota("borrower")]
    pods = [*filled("borrower", "a", 2), pending("web", "owner", 1, constraints=on_pool("a"))]
    assert victims(quotas, [*pods, gated("next", "borrower", 8)], a=2, b=8) == [{"a1"}]


def test_a_quota_beyond_its_entitlement_gives_before_one_that_is_only_beyond_its_min():
    quotas = [quota("owner", 1), quota("modest", 0), quota("greedy", 0)]
    pods = [*filled("greedy", "n", 5), pod_info("young", "modest", 1, "n", created=99), pending("web", "owner", 1)]
    assert victims(quotas, pods, n=6) == [{"n4"}]


@pytest.mark.parametrize(
    "fields", [{"constraints": on_pool("typo")}, {"turned_down": True}, {"other_gate": "example.com/queue"}], ids=str
)
@pytest.mark.parametrize("fixed", [{}, {GPU: 8}], ids=["by nodes", "fixed pool"])
def test_a_pod_that_no_room_would_start_keeps_no_room_idle(fields, fixed):
    pods = [pending("stuck", "a", 4, **fields), *(gated(str(n), "b", 1) for n in range(9))]
    assert len(admitted(Snapshot(Tree([quota("a", 4), quota("b", 4)]), accounting_of(pods, n=8), fixed))) == 8


@pytest.mark.parametrize("busy", [2, 8])
def test_pods_for_nodes_that_do_not_exist_yet_are_released_for_an_autoscaler_up_to_their_share(busy):
    pods = [*filled("a", "n", busy), *(gated(f"new{n}", "b", 1, constraints=on_pool("new")) for n in range(9))]
    assert len(admitted(snapshot_of([quota("a", 0), quota("b", 0)], pods, n=8))) == max(4, 8 - busy)


def test_a_pod_behind_another_gate_is_no_demand_and_stays_gated():
    snapshot = snapshot_of([quota("a", 4)], [gated("held", "a", 4, other_gate="example.com/queue")], n=8)
    assert (decide(snapshot).blocked["a", "held"].rule, snapshot.shares[GPU]["a"].demand) == ("gate", 0)


def test_a_victim_s_replacement_within_the_min_waits_for_the_preemptor_but_a_service_does_not():
    pods = [gated("rival", "b", 1), gated("service", "b", 1, preemptible=False), pending("web", "a", 4)]
    snapshot = Snapshot(
        Tree([quota("a", 4), quota("b", 4)]), accounting_of(pods, n=4, z=4), {}, {"b"}, {("a", "web"): "n"}
    )
    assert admitted(snapshot) == ["service"]


def test_a_node_that_changes_its_taint_or_label_changes_who_can_use_it():
    quotas, accounting = Tree([quota("a", 0)]), accounting_of([gated("job", "a", 1, constraints=on_pool("n"))], n=8)
    for labels, tainted, usable in (({"pool": "n"}, True, False), ({"pool": "n"}, False, True), ({}, False, False)):
        accounting.put_node("n", node("n", labels, tainted, **{GPU: "8"}))
        assert (not Snapshot(quotas, accounting, {}).stranded) == usable


def test_a_min_is_not_called_guaranteed_where_its_pods_cannot_reach_that_much():
    def problems(pods):
        snapshot = snapshot_of([quota("a", 6)], pods, n=4, T=16)
        return [each.message for each in status.compute(snapshot.tree.quotas["a"], snapshot, {}, ()).problems]

    pods = [*filled("a", "n", 4), pending("more", "a", 1)]
    assert problems(pods) == [f"the nodes that its pods can use have 4 {GPU}, less than its min of 6"]
    assert problems([*pods[:4], replace(pods[4], constraints=on_pool(tolerates=True))]) == []


@pytest.mark.parametrize(
    ("message", "turned_down"),
    [
        ("0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s).", False),
        ("0/1 nodes are available: 1 Too many pods.", False),
        ("no nodes available to schedule pods", False),
        ("0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims. preemption: Insufficient", True),
    ],
)
def test_the_scheduler_s_message_tells_whether_room_would_help(message, turned_down):
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    assert (
        info_of(msgspec.convert({"status": {"conditions": [condition]}}, Pod), "a", (), NOW).turned_down == turned_down
    )


def test_a_batch_pod_is_not_stranded_by_a_node_that_is_closed():
    message = "0/1 nodes are available: 1 node(s) didn't match spread constraints (missing required label)."
    condition = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    spec = {"containers": [{"name": "main", "resources": {"requests": {"coloc.dev/batch-cpu": "1"}}}]}
    pod = msgspec.convert({"spec": spec, "status": {"conditions": [condition]}}, Pod)
    assert not info_of(pod, "a", (), NOW).turned_down
