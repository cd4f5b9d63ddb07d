"""A quota's min and max against what else a cluster does, with the real scheduler and workload controllers."""

import json

import pytest

from coloc.names import GANG_SIZE
from coloc.quota.api import GATE
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import autoscaler
from tests.support.quota import BORROWS, CONFIG, Team, budget, evictions, is_gated, refused

SLOW_TO_STOP = {"annotations": {"lab/stops-after": "86400"}, "terminationGracePeriodSeconds": 86400}


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


@pytest.fixture
def urgent(cluster):
    cluster.create(
        {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "urgent"}, "value": 1000}
    )
    return {"priorityClassName": "urgent"}


def runs(team, prefix, count):
    return eventually(lambda: len(found := {n for n in team.running() if n.startswith(prefix)}) == count and found, 60)


def test_a_service_at_the_max_keeps_its_place_against_its_team_s_backlog(cluster, controller):
    cluster.node(cpu="16")
    team = Team(cluster, min={"cpu": "4"}, max={"cpu": "4"})
    team.deploy("work", 8)
    runs(team, "work", 4)
    team.deploy("web", 1, labels={})
    [first] = runs(team, "web", 1)
    cluster.api.remove("Pod", first, team.name)
    eventually(lambda: {name for name in team.running() if name.startswith("web")} - {first})
    team.settles(released=4, waiting=5)


def test_a_high_priority_takes_a_borrower_and_no_member_of_a_guaranteed_gang(cluster, controller, urgent):
    cluster.node(cpu="8")
    owner, other = Team(cluster, min={"cpu": "4"}), Team(cluster, min={"cpu": "4"})
    other.deploy("extra", 4)
    runs(other, "extra", 4)
    other.gang("train", 4)  # The scheduler would take the youngest pod.
    gang = runs(other, "train", 4)
    owner.add("web", labels={}, **urgent)
    eventually(owner.running)
    assert gang < other.running()
    assert evictions(controller, other) == 1


def test_a_high_priority_within_its_min_reaches_the_scheduler_if_no_borrower_can_go(cluster, controller, urgent):
    cluster.node(cpu="2")
    owner, other = Team(cluster, min={"cpu": "2"}), Team(cluster, min={"cpu": "2"})
    other.add("api", 2, labels={})
    eventually(other.running)
    owner.add("web", 2, labels={}, **urgent)
    eventually(owner.released)


def test_urgent_work_displaces_its_team_s_own(cluster, controller, urgent):
    cluster.node(cpu="16")
    team = Team(cluster, max={"cpu": "4"})
    team.deploy("work", 6)
    runs(team, "work", 4)
    team.add("fix", 2, **urgent)
    runs(team, "fix", 1)
    assert len(runs(team, "work", 2)) == evictions(controller, team)


@pytest.mark.slow
def test_urgent_work_that_displaced_and_was_then_reclaimed_waits_before_it_displaces_again(cluster, urgent):
    controller = cluster.controller(quota={"reclaimAfter": "2s"})
    cluster.node(cpu="4")
    owner, team = Team(cluster, min={"cpu": "2"}), Team(cluster, min={"cpu": "2"})
    team.deploy("work", 4)
    runs(team, "work", 4)
    team.deploy("fix", 1, cpu=2, **urgent)
    runs(team, "fix", 1)
    owner.add("web", 2, labels={})  # One victim is fewer than two.
    eventually(owner.running)
    eventually(lambda: cluster.api.list("Event", team.name, fieldSelector="reason=DisplacingPaused"))
    assert evictions(controller, team) == 3
    runs(team, "fix", 1)


def test_services_under_only_a_max_leave_another_team_its_min(cluster, controller):
    cluster.node(cpu="8")
    owner, capped = Team(cluster, min={"cpu": "3"}), Team(cluster, max={"cpu": "8"})
    capped.deploy("web", 8, labels={})
    capped.settles(released=5, waiting=3)
    assert "other quotas' mins leave 5 of the pool" in capped.explained(min(capped.gated()))
    owner.deploy("api", 3, labels={})
    runs(owner, "api", 3)


def test_under_the_cluster_autoscaler_mins_larger_than_the_nodes_hold_no_service(cluster, controller):
    cluster.node(cpu="8")
    _, capped = Team(cluster, min={"cpu": "100"}), Team(cluster, max={"cpu": "2"})
    capped.deploy("web", 2, labels={})
    capped.settles(released=0, waiting=2)
    autoscaler(cluster)
    runs(capped, "web", 2)


@pytest.mark.slow
def test_pods_for_a_scheduler_that_is_not_installed_hold_no_room(cluster, controller):
    cluster.node(cpu="4")
    lost, team = Team(cluster, min={"cpu": "0"}), Team(cluster, min={"cpu": "0"})
    lost.deploy("work", 4, schedulerName="absent")
    lost.settles(released=4, waiting=0)
    team.gang("train", 4)
    runs(team, "train", 4)


@pytest.mark.slow
@pytest.mark.parametrize("more_labels", [0, 1000], ids=["seen", "lost in the cache"])
def test_a_borrower_is_told_before_its_budget_is_overridden(cluster, more_labels):
    cluster.controller(quota=CONFIG["quota"] | {"honorBudgetsFor": "3s"})
    cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    selected = {"protected": "p" * 63}
    borrower.add("hog", 4, labels=BORROWS | selected | {f"label-{n}": "v" * 60 for n in range(more_labels)})
    eventually(borrower.running)
    budget(borrower, selected, 1)
    owner.add("web", 4, labels={})
    eventually(owner.running, 60)
    [told, *_] = cluster.events("hog", borrower.name, "BudgetWillBeOverridden")
    [evicted] = eventually(lambda: cluster.events("hog", borrower.name, "QuotaReclaimed"))
    assert told["firstTimestamp"] < evicted["firstTimestamp"]
    assert cluster.events("web", owner.name, "ReclaimBlocked")


@pytest.mark.slow
@pytest.mark.parametrize("deleted", [False, True], ids=["running", "terminating already"])
def test_a_long_grace_period_is_bounded_and_costs_no_other_pod(cluster, deleted):
    controller = cluster.controller(quota=CONFIG["quota"] | {"maxGracePeriod": "4s"})
    cluster.node(cpu="8")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster, min={"cpu": "4"})
    for n in range(8):
        borrower.add(f"work-{n}", **SLOW_TO_STOP)
    runs(borrower, "work", 8)
    if deleted:
        cluster.api.delete(cluster.api.path("Pod", "work-3", borrower.name), {})
    owner.add("web", labels={})
    eventually(owner.running, 60)
    assert (len(borrower.running()), evictions(controller, borrower)) == (7, 1)


def test_a_pod_that_requests_nothing_counts_against_the_max(cluster, controller):
    node = cluster.node(cpu="16")
    team = Team(cluster, max={"cpu": "300m"})
    zeros = objects.container(requests={"cpu": "0"}, limits={"cpu": "0"})
    cluster.api.create(objects.pod("zeros", team.name, zeros))
    cluster.api.create(objects.deployment("empty", team.name, 4, objects.container()))
    team.settles(released=3, waiting=2)
    direct = objects.pod("direct", team.name, objects.container(), nodeName=node)
    assert "must request some" in refused(cluster.api.create, direct)


@pytest.mark.slow
def test_after_an_outage_the_team_is_brought_back_under_its_max(cluster):
    cluster.node(cpu="16")
    cluster.controller(**CONFIG)
    team = Team(cluster, max={"cpu": "3"})
    team.add("web", labels={})
    team.add("work")
    runs(team, "w", 2)
    cluster.no_controller()
    since = team.status["enforcedSince"]
    eventually(
        lambda: cluster.api.create(objects.pod("now", team.name), dryRun="All")["metadata"]["creationTimestamp"] > since
    )
    team.deploy("api", 4, labels={})
    runs(team, "api", 4)

    cluster.controller(**CONFIG)
    team.settles(released=3, waiting=2)
    assert "web" in team.running()
    assert "work" not in team.names()


@pytest.mark.slow
def test_evictions_for_a_max_pause_while_the_replacements_miss_the_gate_too(cluster):
    cluster.node(cpu="16")
    controller = cluster.controller(quota={"reclaimAfter": "1s"})
    team = Team(cluster, max={"cpu": "2"})

    def webhook_sees(labels):
        [hook] = cluster.api.read("MutatingWebhookConfiguration", "coloc-quota")["webhooks"]
        hook["objectSelector"] = {"matchLabels": labels}
        cluster.api.edit("MutatingWebhookConfiguration", "coloc-quota", {"webhooks": [hook]})
        eventually(lambda: is_gated(cluster.api.create(objects.pod("probe", team.name), dryRun="All")) != bool(labels))

    try:
        webhook_sees({"no": "pod"})
        team.deploy("work", 3)
        eventually(lambda: cluster.api.list("Event", team.name, fieldSelector="reason=GateMissedAgain"))
        consistently(lambda: evictions(controller, team) == 1, 3)
    finally:
        webhook_sees({})
    team.settles(released=2, waiting=1)


@pytest.mark.slow
def test_services_that_started_while_coloc_only_observed_stay_once_it_enforces(cluster):
    cluster.node(cpu="16")
    cluster.controller(mode="observe", **CONFIG)
    team = Team(cluster, max={"cpu": "2"})
    team.deploy("web", 4, labels={})
    team.add("work")
    services = runs(team, "w", 5) - {"work"}
    assert "enforcedSince" not in team.status
    cluster.controller(**CONFIG)
    eventually(lambda: "work" not in team.names() and "enforcedSince" in team.status)
    consistently(lambda: team.running() == services, 2)


def test_a_lowered_max_evicts_workers_as_the_preview_says_but_no_service(cluster, controller):
    cluster.node(cpu="16")
    team = Team(cluster, max={"cpu": "4"})
    team.deploy("web", 2, labels={})
    team.deploy("work", 2)
    workers, services = runs(team, "work", 2), runs(team, "web", 2)
    preview = cluster.plugin("quota", "set", team.name, "--max", "cpu=1", "--dry-run=client", "-o", "json")
    assert {each["pod"].partition("/")[2] for each in json.loads(preview.stdout)["evicted"]} == workers
    team.edit(max={"cpu": "1"})
    team.settles(released=2, waiting=2)
    assert team.running() == services


@pytest.mark.slow
def test_a_pod_that_an_admin_lets_through_stays_and_no_tenant_can_claim_that(cluster, controller):
    cluster.node(cpu="16")
    team = Team(cluster, max={"cpu": "1"})
    team.add("first")
    eventually(team.running)
    team.add("second")
    team.settles(released=1, waiting=1)
    cluster.api.edit("Pod", "second", {"spec": {"schedulingGates": None}}, team.name)
    runs(team, "", 2)
    consistently(lambda: len(team.running()) == 2, 3)
    forged = "annotate", "--overwrite", "pod/first", f"{GATE}=gated", f"--namespace={team.name}"
    assert "only coloc" in cluster.plane.kubectl(*forged, f"--as={team.tenant()}", check=False).stderr


@pytest.mark.slow
def test_a_gang_finishes_though_its_succeeded_pods_are_gone(cluster, controller):
    cluster.node(cpu="8")
    team = Team(cluster, min={"cpu": "8"})
    team.gang("shards", 4)
    *done, last = runs(team, "shards", 4)
    for name in done:
        cluster.sim.finish(team.name, name)
    eventually(lambda: cluster.api.read("Job", "shards", team.name)["status"].get("succeeded") == 3)
    for name in (*done, last):
        cluster.api.remove("Pod", name, team.name)
    [replacement] = eventually(lambda: team.running() - {last}, 60)
    cluster.sim.finish(team.name, replacement)
    eventually(lambda: cluster.api.read("Job", "shards", team.name)["status"].get("completionTime"))


def test_a_deployment_that_is_a_gang_rolls_out_even_at_its_max(cluster, controller):
    cluster.node(cpu="8")
    team = Team(cluster, max={"cpu": "4"})
    team.deploy("model", 4, labels={}, annotations={GANG_SIZE: "4"})
    old = runs(team, "model", 4)
    cluster.plane.kubectl("rollout", "restart", "deployment/model", f"--namespace={team.name}")
    eventually(lambda: len(team.running() - old) == 4, 60)


def test_gangs_that_deadlock_under_a_count_of_pods_say_so(cluster, controller):
    cluster.node(cpu="8")
    team = Team(cluster, max={"count/pods": "2"})
    eventually(lambda: cluster.api.read("ResourceQuota", "coloc-quota", team.name)["status"].get("used"))
    for name in ("left", "right"):
        team.add(name, annotations={GANG_SIZE: "2"})
    assert (
        "gangs can deadlock" in eventually(lambda: cluster.events("left", team.name, "WaitingForQuota"))[0]["message"]
    )
    assert f"the max of count/pods in quota {team.name}" in team.explained("right")
