"""Work falls back only where that helps, with the other capabilities in mind. A pod requests 2 of a node's 6 cores."""

import pytest

from coloc.names import BATCH_CPU, CLASS, GANG, GANG_SIZE, MAX_WAIT
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import BatchWork, autoscaler, full_node, is_batch, open_node, reason
from tests.support.migration import CONFIG, Tenant, node_of
from tests.support.quota import Team, sized

pytestmark = pytest.mark.slow


@pytest.fixture
def work(cluster):
    cluster.controller()
    return BatchWork(cluster)


def classes(pods):
    return sorted(reason(pod) or "batch" for pod in pods)


def test_a_pod_that_no_node_could_ever_lend_for_falls_back_at_once(cluster, work):
    node = open_node(cluster, cpu="8")
    cluster.api.edit("Node", node, {"metadata": {"annotations": {"coloc.dev/cpu-threshold": "50"}}})
    eventually(lambda: cluster.api.read("Node", node)["status"]["allocatable"][BATCH_CPU] == "4k")
    work.job("large", 1, cpu="5")
    assert classes(work.running(1)) == ["never-fits"]


def test_a_backlog_on_a_full_cluster_stays_batch_and_falls_back_when_there_is_room(cluster, work):
    _, services = full_node(cluster)
    work.job("backlog", 5, wait="0s")
    work.running(3)
    eventually(lambda: any("no autoscaler is known" in each for each in work.messages("FallbackBlocked")))
    consistently(lambda: classes(work.pods()) == ["batch"] * 5, 2)
    assert is_batch(work.pod("bare"))

    cluster.api.remove("Pod", "web", services, grace=0)
    assert classes(work.running(5)) == ["batch"] * 3 + ["waited-too-long"] * 2


def test_a_backlog_under_a_min_of_0_stays_batch(cluster, work):
    open_node(cluster)
    autoscaler(cluster)
    work = BatchWork(cluster, Team(cluster, min={"cpu": "0"}).name)
    work.job("backlog", 5, wait="0s")
    work.running(3)
    eventually(lambda: any("the min of 0" in each for each in work.messages("FallbackBlocked")))
    assert classes(work.pods()) == ["batch"] * 5
    assert work.finish("backlog")["succeeded"] == 5


def test_a_bare_pod_queues_as_an_ordinary_one_behind_pods_that_end(cluster, work):
    node = open_node(cluster)
    main, idle = objects.container(requests={"cpu": "6"}), {"lab/usage": "cpu=0"}
    cluster.api.create(
        objects.pod("build", work.namespace, main, annotations=idle, nodeName=node, restartPolicy="Never")
    )
    work.job("filler", 3)
    work.running(4)
    assert reason(work.pod("runner")) == "no-idle-capacity"


def test_a_pod_that_fell_back_and_gets_no_node_returns_to_idle_capacity(cluster, work):
    autoscaler(cluster)
    full_node(cluster)
    work.job("first", 3)
    first = work.running(3)
    work.job("second", 1, wait="0s", backoffLimit=1)
    eventually(lambda: classes(work.pods("Pending")) == ["no-idle-capacity"])

    cluster.sim.finish(work.namespace, first[0]["metadata"]["name"])
    eventually(lambda: any(pod["metadata"]["labels"]["app"] == "second" for pod in work.pods("Running")))
    assert classes(work.running(3)) == ["batch"] * 3
    assert work.messages("Returning")
    assert work.finish("second").get("failed") is None


def test_the_wait_is_the_jobs_and_does_not_start_again(cluster, work):
    open_node(cluster)
    work.job("filler", 3)
    work.running(3)
    work.job("steps", 1, wait="3s", completions=3)
    work.running(4)
    assert work.finish("steps")["succeeded"] == 3
    assert len(work.messages("FallingBack")) == 1  # The later pods were decided when they were created.


def test_a_job_falls_back_in_time_for_its_deadline(cluster, work):
    open_node(cluster)
    work.job("filler", 3)
    work.running(3)
    work.job("urgent", 1, activeDeadlineSeconds=40, notes={"lab/runs-for": "3"})
    assert work.ended("urgent", 60) == "Complete"


@pytest.mark.parametrize("kind", ["Job", "Deployment"])
def test_work_that_was_evicted_twice_runs_as_ordinary(cluster, work, kind):
    open_node(cluster)
    if kind == "Job":
        work.job("report", 1, backoffLimit=1)
    else:
        cluster.api.create(objects.deployment("render", work.namespace, 1, labels={CLASS: "batch"}))
    seen = []
    for _ in range(3):
        [pod] = eventually(lambda: [each for each in work.pods("Running") if each["metadata"]["uid"] not in seen])
        seen.append(pod["metadata"]["uid"])
        if reason(pod):
            break
        work.drain(pod)
    assert (len(seen), reason(pod)) == (3, "evicted")


def test_work_stays_off_a_paused_node(cluster, work):
    paused = open_node(cluster, labels={"pool": "shop"})
    work.job("report", 2, wait="0s")
    work.running(2)
    cluster.plugin("pause", "--evict", "--yes", "-l", "pool=shop")
    eventually(lambda: any("paused" in each for each in work.messages("FallbackBlocked")))
    eventually(lambda: len(work.pods("Pending")) == 2)
    consistently(lambda: classes(work.pods("Pending")) == ["batch"] * 2, 2)

    other = cluster.node(cpu="4", labels={"kubernetes.io/os": "windows"})  # It lends nothing.
    assert {(reason(pod), node_of(pod)) for pod in work.running(2)} == {("waited-too-long", other)}
    bare = work.pod("bare")
    consistently(lambda: paused not in {pod["spec"].get("nodeName") for pod in work.pods()}, 2)
    assert reason(bare) == "no-idle-capacity"


def test_a_pod_that_avoids_paused_nodes_is_replaced_when_the_pause_ends(cluster, work):
    open_node(cluster, labels={"pool": "shop"})
    autoscaler(cluster)
    cluster.plugin("pause", "--evict", "--yes", "-l", "pool=shop")
    work.job("report", 1, wait="0s")
    eventually(lambda: any(map(reason, work.pods("Pending"))))
    cluster.plugin("resume")
    work.running(1)


def test_a_pause_that_evicts_nothing_lets_work_run_as_ordinary(cluster, work):
    open_node(cluster)
    cluster.plugin("pause")
    work.pod("runner")
    assert classes(work.running(1)) == ["no-idle-capacity"]


def test_nothing_falls_back_while_every_node_is_paused(cluster, work):
    open_node(cluster)
    autoscaler(cluster)
    work.job("report", 1, wait="0s")
    work.running(1)
    cluster.plugin("pause", "--evict", "--yes")
    eventually(lambda: "It goes on waiting: every node is paused" in work.messages("FallbackBlocked"))
    assert classes(work.pods()) == ["batch"]


@pytest.mark.parametrize("wait", ["0s", "2s"])
@pytest.mark.parametrize("gated", [True, False], ids=["under a quota", "with no quota"])
def test_a_gang_is_decided_as_one(cluster, work, wait, gated):
    open_node(cluster)
    cluster.node(cpu="4", labels={"kubernetes.io/os": "windows"})  # It lends nothing.
    if gated:
        work = BatchWork(cluster, Team(cluster, min={"cpu": "10"}).name)
    work.job("train", 4, wait=wait, notes={GANG_SIZE: "4"}, backoffLimit=1)

    eventually(lambda: not any(map(is_batch, work.running(4))))
    assert len(set(classes(work.pods()))) == 1
    assert work.finish("train").get("failed") is None


def test_a_gang_that_fell_back_passes_its_gate_for_an_autoscaler_to_see(cluster, work):
    open_node(cluster)
    autoscaler(cluster)
    team = Team(cluster, min={"cpu": "10"})
    BatchWork(cluster, team.name).job("train", 4, wait="2s", notes={GANG_SIZE: "4"})
    team.settles(released=4, waiting=0)
    assert classes(cluster.api.list("Pod", team.name)) == ["waited-too-long"] * 4


def test_gangs_of_bare_pods_all_start(cluster, work):
    open_node(cluster, cpu="8")
    cluster.node(cpu="32", labels={"kubernetes.io/os": "windows"})
    for number, cpu in enumerate("229"):
        for gang in "ab":
            marks = {"labels": {CLASS: "batch", GANG: gang}, "annotations": {GANG_SIZE: "3"}}
            cluster.api.create(objects.pod(f"{gang}-{number}", work.namespace, sized(cpu), **marks))
    work.running(6)


def test_a_gang_of_mixed_sizes_falls_back_under_a_quota_that_holds_its_sum(cluster, work):
    open_node(cluster)
    cluster.node(cpu="32", labels={"kubernetes.io/os": "windows"})
    work.job("filler", 3)
    work.running(3)
    team = Team(cluster, min={"cpu": "8"}, max={"cpu": "8"})
    marks = {"labels": {CLASS: "batch", GANG: "train"}, "annotations": {GANG_SIZE: "4", MAX_WAIT: "2s"}}
    for name, count, cpu in ("server", 1, 4), ("worker", 3, 1):
        cluster.api.create(objects.job(name, team.name, count, sized(cpu), **marks))
    assert classes(BatchWork(cluster, team.name).running(4)) == ["waited-too-long"] * 4


def test_a_pod_that_cannot_be_marked_holds_up_no_other(cluster, work):
    open_node(cluster)
    group, name = {"apiVersion": "admissionregistration.k8s.io/v1"}, {"metadata": {"name": "frozen"}}
    updates = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["UPDATE"], "resources": ["pods"]}
    matches = {"objectSelector": {"matchLabels": {"app": "frozen"}}, "resourceRules": [updates]}
    rule = {"expression": "object.metadata.annotations == oldObject.metadata.annotations"}
    for kind, spec in (
        ("ValidatingAdmissionPolicy", {"matchConstraints": matches, "validations": [rule]}),
        ("ValidatingAdmissionPolicyBinding", {"policyName": "frozen", "validationActions": ["Deny"]}),
    ):
        cluster.create(group | name | {"kind": kind, "spec": spec})
    work.job("filler", 3)
    work.running(3)
    work.job("frozen", 1, wait="4s")
    eventually(lambda: any("frozen" in each for each in work.messages("FallbackBlocked")))
    work.job("other", 1, wait="2s")
    work.running(4)


def test_a_gang_that_idle_capacity_holds_is_batch(cluster, work):
    open_node(cluster)
    work.job("train", 3, wait="0s", notes={GANG_SIZE: "3"})
    assert classes(work.running(3)) == ["batch"] * 3


@pytest.mark.parametrize("kind", ["Job", "StatefulSet", "Deployment"])
@pytest.mark.parametrize("cpu", ["4", "7"], ids=["batch", "fell back"])
def test_a_migration_keeps_the_class_of_its_pod(cluster, kind, cpu):
    cluster.controller(**CONFIG)
    autoscaler(cluster)
    for _ in range(2):
        node = open_node(cluster, cpu="8")
        cluster.api.edit("Node", node, {"metadata": {"annotations": {"coloc.dev/cpu-threshold": "75"}}})
        eventually(lambda node=node: cluster.api.read("Node", node)["status"]["allocatable"][BATCH_CPU] == "6k")
    tenant = Tenant(cluster)
    pod = tenant.workload(kind, cpu=cpu, labels={CLASS: "batch"}, annotations={MAX_WAIT: "0s"})
    tenant.migrate(pod)

    tenant.ended(phase="Succeeded")
    [moved] = tenant.settled(1)
    assert node_of(moved) != node_of(pod)
    assert is_batch(moved) == is_batch(pod) == (cpu == "4")


def test_a_teams_gated_pods_hold_no_idle_capacity(cluster, work):
    open_node(cluster)
    team = Team(cluster, min={"cpu": "0"}, max={BATCH_CPU: "2000"})
    for number in range(3):
        BatchWork(cluster, team.name).pod(f"task-{number}", wait="0s")
    assert is_batch(work.pod("other", "4", wait="0s"))
    team.settles(released=1, waiting=2)
