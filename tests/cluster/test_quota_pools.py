"""Quota among taints, node pools, other controllers' gates and disruption budgets, with the real scheduler."""

import json

import pytest
import yaml

from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.chart import ROOT
from tests.support.quota import BORROWS, CONFIG, Team, budget, condition, evictions, sized

TAINT = {"key": "node-role.kubernetes.io/control-plane", "effect": "NoSchedule"}


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


def tainted(cluster, **shape):
    name = cluster.node(**shape)
    cluster.api.edit("Node", name, {"spec": {"taints": [TAINT]}})


def from_case(cluster, name):
    """A team for each quota of the file, with its pods, and a function that scales one of its Deployments."""
    manifests = list(yaml.safe_load_all((ROOT / "tests/cases" / name).read_text()))
    specs = {each["metadata"]["name"]: each["spec"] for each in manifests if each["kind"] == "ElasticQuota"}
    teams = {name: Team(cluster, min=spec["min"], max=spec.get("max", {})) for name, spec in specs.items()}
    for pod in (each for each in manifests if each["kind"] == "Pod"):
        pod["metadata"]["namespace"] = teams[pod["metadata"]["namespace"]].name
        cluster.api.create(pod)
    deployments = {each["metadata"]["name"]: each for each in manifests if each["kind"] == "Deployment"}

    def start(name, replicas):
        deployment = deployments[name]
        deployment["metadata"]["namespace"] = teams[deployment["metadata"]["namespace"]].name
        deployment["spec"]["replicas"] = replicas
        cluster.api.create(deployment)

    return *teams.values(), start


def test_an_owner_gets_its_min_on_the_one_node_that_is_not_tainted(cluster, controller):
    cluster.node(cpu="8")
    for _ in range(2):
        tainted(cluster, cpu="8")
    borrower, owner, start = from_case(cluster, "quota-tainted-nodes.yaml")
    start("fill", 8)
    eventually(lambda: len(borrower.running()) == 8)
    start("api", 4)
    eventually(lambda: len(owner.running()) == 4)
    borrower.settles(released=4, waiting=4)
    eventually(lambda: borrower.status["entitled"] == {"cpu": "4"})
    assert evictions(controller, borrower) == 4


def test_reclaim_takes_two_executors_rather_than_their_one_driver(cluster, controller):
    cluster.node(cpu="16")
    spark, owner, start = from_case(cluster, "reclaim-takes-the-driver.yaml")
    eventually(lambda: len(spark.running()) == 7)
    start("api", 1)
    eventually(owner.running)
    assert "sum-driver" in spark.running()
    assert (len(spark.running()), evictions(controller, spark)) == (5, 2)


def test_pods_behind_another_gate_take_no_room_and_cannot_pass_the_max_when_it_goes(cluster, controller):
    cluster.node(cpu="16")
    team, start = from_case(cluster, "quota-foreign-gate.yaml")
    start("later", 4)
    team.settles(released=0, waiting=4)
    start("now", 1)
    eventually(lambda: team.running() and team.status["used"] == {"cpu": "1"})
    held = team.gated()
    assert "also behind the gate example.com/queue" in team.explained(min(held))
    lift = {"spec": {"schedulingGates": [{"name": "example.com/queue", "$patch": "delete"}]}}
    for name in held:
        cluster.api.patch(cluster.api.path("Pod", name, team.name), lift, "strategic")
    team.settles(released=4, waiting=1)
    eventually(lambda: cluster.events(*team.gated(), team.name, "WaitingForQuota") and len(team.running()) == 4)


def test_a_mistyped_selector_holds_no_share_and_is_promised_nothing(cluster, controller):
    cluster.node(cpu="4")
    careless, busy = (Team(cluster, min={"cpu": "2"}) for _ in range(2))
    careless.add("typo", 2, nodeSelector={"pool": "gpus"})
    busy.deploy("jobs", 4)
    eventually(lambda: len(busy.running()) == 4 and busy.status["entitled"] == {"cpu": "4"})
    eventually(lambda: condition(cluster, careless.name, "MinGuaranteed")["reason"] == "MinOutOfReach")
    assert "holds no share, and nothing is evicted" in careless.explained("typo")


@pytest.mark.slow
def test_borrowers_that_were_past_the_gate_already_do_not_keep_the_owner_out(cluster):
    """A fixed pool lets more through than there is room for, and by priority the scheduler serves those first."""
    cluster.controller(quota=CONFIG["quota"] | {"pool": {"cpu": 10}})
    cluster.node(cpu="4")
    high = {"metadata": {"name": "pushy"}, "value": 9, "preemptionPolicy": "Never"}
    cluster.create({"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass"} | high)
    owner, borrower = Team(cluster, min={"cpu": "2"}), Team(cluster)
    borrower.deploy("jobs", 6, priorityClassName="pushy")
    eventually(lambda: len(borrower.running()) == 4 and len(borrower.released()) == 6)
    owner.add("web", labels={})
    eventually(owner.running, 60)


@pytest.mark.slow
def test_a_budget_is_named_and_delays_a_reclaim_but_does_not_stop_it(cluster):
    controller = cluster.controller(quota=CONFIG["quota"] | {"honorBudgetsFor": "1h"})
    cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    job = objects.job("guarded", borrower.name, 4, sized(1), labels=BORROWS)
    ignore = {"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}
    fail = {"action": "FailJob", "onExitCodes": {"operator": "NotIn", "values": [0]}}
    job["spec"]["podFailurePolicy"] = {"rules": [ignore, fail]}
    cluster.api.create(job)
    eventually(lambda: len(borrower.running()) == 4)
    budget(borrower, {"app": "guarded"}, 4)
    owner.add("web", 2, labels={})
    eventually(lambda: cluster.events("web", owner.name, "ReclaimBlocked"))
    told = json.loads(owner.explained("web", "--as", owner.tenant(), "-o", "json"))
    assert f"poddisruptionbudget/budget in {borrower.name}. After 1h" in told["quota"]["reclaimBlocked"]
    assert len(borrower.running()) == 4

    controller = cluster.controller(quota=CONFIG["quota"] | {"honorBudgetsFor": "1s"})
    eventually(owner.running)
    borrower.settles(released=2, waiting=2)
    assert evictions(controller, borrower) == 2
    assert not cluster.api.read("Job", "guarded", borrower.name)["status"].get("failed")
