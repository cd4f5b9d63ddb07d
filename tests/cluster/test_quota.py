"""Admission and reclaim, with the real scheduler."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from coloc.quota.api import GATE, PREEMPTIBLE
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support.quota import CONFIG, Team, budget, condition, evictions, manifest, refused, sized, status


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ({"min": {"cpu": "2"}, "max": {"cpu": "1500m"}}, "min must not be above max: cpu"),
        ({"min": {"cpu": 2, "pods": 3, "memory": 1}, "max": {"cpu": 2, "pods": 2}}, "min must not be above max: pods"),
        ({"parent": "wrong"}, "its own parent"),
        ({"max": {"cpu": "lots"}}, "spec.max.cpu"),
        ({"max": {"cpu": -1}}, "spec.max.cpu"),
        ({"weight": 0}, "spec.weight"),
        ({"namespaces": ["kube-system"]}, "cannot have a quota"),
    ],
)
def test_the_api_server_refuses_a_quota_that_is_wrong_by_itself(cluster, spec, cause):
    eventually(lambda: cause in refused(cluster.api.create, manifest("wrong", **spec), dryRun="All"))


def test_faults_between_quotas_become_conditions_and_harm_no_other(cluster, controller):
    cluster.node(cpu="8")
    sound = Team(cluster, "a-sound-team", min={"cpu": "8"})
    faulty = {
        "hen": ({"parent": "egg", "min": {"cpu": "100"}}, "Valid", "Cycle"),
        "egg": ({"parent": "hen"}, "Valid", "Cycle"),
        "orphan": ({"parent": "nobody", "min": {"cpu": "100"}}, "Valid", "ParentMissing"),
        "thief": ({"namespaces": [sound.name], "max": {"cpu": "0"}}, "Valid", "NamespaceTaken"),
        "typo": ({"max": {"cpus": "1"}}, "Valid", "UnknownResource"),
        "dreamer": ({"max": {"example.com/unicorn": "1"}}, "ResourcesAvailable", "UnknownResource"),
    }
    for name, (spec, _, _) in faulty.items():
        cluster.create(manifest(name, **spec))
    sound.add("all-of-it", 8)
    eventually(lambda: all(condition(cluster, n, kind).get("reason") == why for n, (_, kind, why) in faulty.items()))
    eventually(lambda: sound.running() and sound.status["entitled"] == {"cpu": "8"})
    assert condition(cluster, sound.name, "MinGuaranteed")["status"] == "True"
    assert sound.name in cluster.plane.kubectl("get", "equota", "-o", "wide").stdout


def test_a_burst_stops_at_max_and_the_rest_go_by_priority(cluster, controller):
    cluster.node(cpu="64")
    high = {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "soon"}, "value": 9}
    cluster.create(high)
    team = Team(cluster, max={"cpu": "5"})
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(team.add, [f"pod-{n}" for n in range(30)]))
    eventually(lambda: len(team.released()) == 5)
    team.add("giant", 6, priorityClassName="soon")
    team.add("urgent", priorityClassName="soon")
    eventually(lambda: "urgent" in team.running())
    team.settles(released=5, waiting=26)
    assert controller.metric("coloc_quota_used", quota=team.name, resource="cpu") == 5000
    assert "can never start" in eventually(lambda: cluster.events("giant", team.name, "QuotaTooSmall"))[0]["message"]

    cluster.api.remove("ElasticQuota", team.name)
    eventually(lambda: not team.gated())


def test_services_stay_within_min_and_are_released_for_an_autoscaler_to_see(cluster, controller):
    cluster.node(cpu="1")
    team = Team(cluster, min={"cpu": "4"}, max={"cpu": "8"})
    team.deploy("web", 3, cpu=2, labels={})
    team.settles(released=2, waiting=1)
    eventually(lambda: "a rollout needs 6" in condition(cluster, team.name, "RoomForRollout")["message"])
    assert "scaled from 4 to 1" in condition(cluster, team.name, "MinGuaranteed")["message"]


def test_an_owner_gets_its_min_back_with_one_eviction_and_nobody_evicts_in_turn(cluster, controller):
    cluster.node(cpu="8")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster, min={"cpu": "4"})
    borrower.deploy("small", 4)
    borrower.deploy("large", 1, cpu=4)
    before = eventually(lambda: len(running := borrower.running()) == 5 and running)
    owner.add("elsewhere", 1, labels={}, nodeSelector={"disk": "none-has-it"})
    owner.add("web", 3, labels={})
    eventually(lambda: owner.running() == {"web"})
    borrower.settles(released=4, waiting=1)
    consistently(lambda: borrower.running() == {name for name in before if name.startswith("small")}, 1.5)
    assert (evictions(controller, borrower), evictions(controller, owner)) == (1, 0)
    [large] = before - borrower.running()
    assert (
        f"{owner.name}/web" in eventually(lambda: cluster.events(large, borrower.name, "QuotaReclaimed"))[0]["message"]
    )


def test_a_gated_owner_reclaims_from_a_sibling_that_fills_their_parent(cluster, controller):
    cluster.node(cpu="64")
    cluster.create(manifest("division", min={"cpu": "4"}, max={"cpu": "4"}))
    owner, borrower = (Team(cluster, parent="division", min={"cpu": "2"}) for _ in range(2))
    borrower.deploy("jobs", 6)
    eventually(lambda: len(borrower.running()) == 4)
    owner.add("web", 2, labels={})
    eventually(owner.running)
    borrower.settles(released=2, waiting=4)
    assert evictions(controller, borrower) == 2
    eventually(lambda: status(cluster, "division")["used"] == {"cpu": "4"})


def test_a_pod_whose_volume_claim_has_an_impossible_name_holds_up_no_reclaim(cluster, controller):
    cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    borrower.deploy("jobs", 4)
    eventually(lambda: len(borrower.running()) == 4)
    owner.add("typo", labels={}, volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data/"}}])
    eventually(lambda: cluster.events("typo", owner.name, "FailedScheduling"))
    owner.add("web", labels={})
    eventually(lambda: owner.running() == {"web"})
    assert evictions(controller, borrower) == 1


def test_a_pod_of_an_absurd_size_harms_no_other_and_leaves_the_status_readable(cluster, controller):
    node = cluster.node(cpu="4")
    team = Team(cluster, min={"cpu": "4"})
    assert "that it is entitled to" in refused(team.add, "direct", "1e150", nodeName=node)
    team.add("queued", "1e150")
    team.add("plain")
    team.settles(released=1, waiting=1)
    assert team.name in cluster.plugin("quota").stdout


def test_a_budget_turns_the_reclaim_to_other_pods(cluster, controller):
    cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    borrower.deploy("guarded", 1, cpu=2)
    borrower.deploy("free", 2)
    eventually(lambda: len(borrower.running()) == 3)
    budget(borrower, {"app": "guarded"}, 1)
    owner.add("web", 2, labels={})
    eventually(owner.running)
    assert [name.split("-")[0] for name in borrower.running()] == ["guarded"]


@pytest.mark.slow
def test_a_victim_stuck_in_terminating_is_given_up_on(cluster, controller):
    cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    borrower.add("stuck", 2, annotations={"lab/stuck-terminating": "true"}, terminationGracePeriodSeconds=8)
    borrower.deploy("free", 2)
    eventually(lambda: len(borrower.running()) == 3)
    owner.add("web", 2, labels={})
    eventually(owner.running, 90)
    assert "deletionTimestamp" in cluster.api.read("Pod", "stuck", borrower.name)["metadata"]


def test_a_tenant_cannot_lift_the_gate_or_raise_its_quota(cluster, controller):
    team = Team(cluster, max={"cpu": "1"})
    as_tenant = f"--as={team.tenant()}", f"--namespace={team.name}", "--type=merge"
    team.add("large", 2)
    lift = "patch", "pod", "large", '--patch={"spec": {"schedulingGates": null}}'
    assert f"may lift the gate {GATE}" in cluster.plane.kubectl(*lift, *as_tenant, check=False).stderr
    more = "patch", "equota", team.name, '--patch={"spec": {"max": null}}'
    assert "forbidden" in cluster.plane.kubectl(*more, *as_tenant, check=False).stderr
    cluster.plane.kubectl(*lift, *as_tenant[1:])
    assert team.released() == {"large"}


def test_pods_that_name_their_node_never_pass_max_even_in_a_race_with_gated_ones(cluster, controller):
    node = cluster.node(cpu="64")
    team = Team(cluster, max={"cpu": "5"})
    team.add("first", nodeName=node)
    with ThreadPoolExecutor(8) as pool:
        fields = [{"nodeName": node} if n < 4 or n % 2 else {} for n in range(20)]
        refusals = list(pool.map(lambda n: refused(team.add, f"pod-{n}", **fields[n]), range(20)))
    assert any("a pod with nodeName cannot wait: it needs 1 cpu" in refusal for refusal in refusals)
    eventually(lambda: len(team.released()) >= 5 and not team.status.get("reservations"))
    assert len(team.released()) == 5
    direct = objects.pod("dry", team.name, sized(1), nodeName=node)
    eventually(lambda: "max of 5" in refused(cluster.api.create, direct, dryRun="All"))


def test_a_resize_or_a_relabelling_has_to_fit(cluster, controller):
    cluster.node(cpu="64")
    team = Team(cluster, min={"cpu": "2"}, max={"cpu": "5"})
    team.add("small", 1)
    team.add("large", 3)
    eventually(lambda: len(team.running()) == 2)

    def resize(cpu):
        patch = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": cpu}}}]}}
        return refused(cluster.api.patch, cluster.api.path("Pod", "small", team.name, "resize"), patch, "strategic")

    def relabel(name):
        return refused(cluster.api.edit, "Pod", name, {"metadata": {"labels": {PREEMPTIBLE: None}}}, team.name)

    assert "uses 4 of its max of 5" in resize("3")
    assert resize("2") == ""
    assert "only batch pods and those labelled" in relabel("large")
    assert relabel("small") == ""
    eventually(lambda: team.status["used"] == {"cpu": "5"})


def test_a_daemon_set_stays_under_the_max(cluster, controller):
    for _ in range(3):
        cluster.node()
    team = Team(cluster, max={"cpu": "2"})
    daemons = objects.deployment("agent", team.name, 1, sized(1)) | {"kind": "DaemonSet"}
    del daemons["spec"]["replicas"]
    cluster.api.create(daemons)
    team.settles(released=2, waiting=1)
    eventually(lambda: len(team.running()) == 2)


def test_batch_pods_count_under_the_batch_resources(cluster, controller):
    cluster.node(cpu="64")
    team = Team(cluster, max={"cpu": "1", "coloc.dev/batch-cpu": "4000"})
    team.deploy("crunch", 3, cpu=2, labels={"coloc.dev/class": "batch"})
    eventually(lambda: team.status["used"] == {"cpu": "0", "coloc.dev/batch-cpu": "4000"})
    team.settles(released=2, waiting=1)


def test_status_shows_an_invalid_quota_first_and_sums_up_the_rest(cluster, controller):
    for name in "abcde":
        cluster.create(manifest(f"sound-{name}"))
    cluster.create(manifest("stray", parent="nobody"))
    eventually(lambda: status(cluster, "stray"))
    lines = cluster.plugin("status").stdout.splitlines()
    assert lines[[line.split(" ")[0] for line in lines].index("QUOTA") + 1].startswith("stray")
    assert "2 more quotas: kubectl coloc quota" in lines
    assert "1 invalid quota" in "\n".join(lines)


def test_a_label_selector_narrows_the_tree(cluster, controller):
    cluster.create(manifest("plain"))
    cluster.create(manifest("labelled") | {"metadata": {"name": "labelled", "labels": {"site": "north"}}})
    rows = cluster.plugin("quota", "-l", "site=north").stdout.splitlines()
    assert [row.split()[0] for row in rows] == ["QUOTA", "labelled"]
    assert cluster.plugin("quota", "-l", "site=south").stdout == "No quota has these labels.\n"


def test_the_gate_s_webhook_sees_only_namespaces_with_a_quota(cluster, controller):
    def selected():
        [hook] = cluster.api.read("MutatingWebhookConfiguration", "coloc-quota")["webhooks"]
        [term] = hook["namespaceSelector"]["matchExpressions"]
        return term["operator"], term.get("values")

    team = Team(cluster, observed=False, max={"cpu": "0"})
    cluster.plane.kubectl("wait", "--for=condition=Valid", f"elasticquota/{team.name}")
    assert team.name in selected()[1]
    cluster.api.remove("ElasticQuota", team.name)
    eventually(lambda: selected() == ("DoesNotExist", None))
