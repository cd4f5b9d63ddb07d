"""Only a Job's own faults count against it, and they do count. With the real Job controller and scheduler."""

import json

import pytest

from coloc.names import ADDED, CLASS
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import BatchWork, full_node, is_batch, open_node, reason
from tests.support.quota import BORROWS

pytestmark = pytest.mark.slow

ON_DISRUPTION = [{"type": "DisruptionTarget", "status": "True"}]
OWN_POLICY = {"rules": [{"action": "FailJob", "onExitCodes": {"operator": "In", "values": [42]}}]}
SHAPES = {
    "plain": {},
    "on-failure": {"template": {"restartPolicy": "OnFailure"}},
    "own-policy": {"podFailurePolicy": OWN_POLICY},
}
LEAKS = {"lab/usage": "memory=31Gi", "lab/oom-after": "0.5"}  # Its limit is 2Gi, and its node has 32Gi.
every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


@pytest.fixture
def work(cluster):
    cluster.controller(protection={"reopenAfter": "500ms"})
    return BatchWork(cluster)


def successor(work, pod, timeout=30):
    return eventually(
        lambda: [p for p in work.pods("Running") if p["metadata"]["uid"] != pod["metadata"]["uid"]], timeout
    )[0]


def keep_listed(cluster, work, pod):
    name, finalizers = pod["metadata"]["name"], [*pod["metadata"]["finalizers"], "example.com/audit"]
    cluster.api.edit("Pod", name, {"metadata": {"finalizers": finalizers}}, work.namespace)
    cluster.after(cluster.api.edit, "Pod", name, {"metadata": {"finalizers": None}}, work.namespace)


@every_shape
def test_a_drain_costs_no_retry(cluster, work, shape):
    open_node(cluster)
    work.job("report", 3, backoffLimit=1, **shape)
    for pod in work.running(3):
        work.drain(pod)
    work.running(3)  # Within 30 s. The Job controller backs off for 40 after three failures, even ignored ones.
    assert work.finish("report").get("failed") is None


@pytest.mark.parametrize("opt_in", ["namespace", "preemptible"])
def test_a_drain_costs_no_retry_however_the_job_opted_in(cluster, work, opt_in):
    open_node(cluster)
    if opt_in == "namespace":
        work = BatchWork(cluster, cluster.namespace({CLASS: "batch"}))
    labels = BORROWS if opt_in == "preemptible" else None
    cluster.api.create(objects.job("report", work.namespace, 2, labels=labels, restartPolicy="OnFailure"))
    for pod in work.running(2):
        work.drain(pod)
    assert work.finish("report").get("failed") is None


def test_a_drain_costs_no_retry_while_the_controller_is_down(cluster, work):
    open_node(cluster)
    work.job("report", 1, backoffLimit=1)
    [pod] = work.running(1)
    cluster.no_controller()
    work.drain(pod)
    successor(work, pod)
    assert work.finish("report").get("failed") is None


def test_preemption_by_another_batch_pod_costs_no_retry(cluster, work):
    full_node(cluster)
    cluster.create(
        {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass", "metadata": {"name": "sooner"}, "value": -50}
    )
    work.job("report", 3, backoffLimit=1)
    work.running(3)
    work.job("sooner", 1, cpu="6", template={"priorityClassName": "sooner"})
    eventually(lambda: [pod["metadata"]["labels"]["app"] for pod in work.pods("Running")] == ["sooner"])
    assert work.finish("report").get("failed") is None


def test_the_jobs_of_a_cron_job_get_the_policy_and_other_jobs_do_not(cluster):
    cluster.controller()
    namespace = cluster.namespace({CLASS: "batch"})
    as_cron_jobs = "--as=system:serviceaccount:kube-system:cronjob-controller"

    def created(**fields):
        manifest = json.dumps(objects.job("report", namespace, 1, **fields))
        return json.loads(
            cluster.plane.kubectl("create", "-f-", "-ojson", "--dry-run=server", as_cron_jobs, input=manifest).stdout
        )

    eventually(lambda: ADDED in created()["metadata"].get("annotations", {}))
    assert created()["spec"]["podFailurePolicy"] == {"rules": [{"action": "Ignore", "onPodConditions": ON_DISRUPTION}]}
    assert "podFailurePolicy" not in created(labels={CLASS: "service"})["spec"]


@pytest.mark.parametrize("how", ["--server-side=false", "--server-side=true"])
@pytest.mark.parametrize(
    "stated", [{}, {"podFailurePolicy": OWN_POLICY}, {"podReplacementPolicy": "TerminatingOrFailed"}]
)
def test_a_job_can_be_applied_again(cluster, work, how, stated):
    manifest = objects.job("report", work.namespace, 1, labels={CLASS: "batch"})
    manifest["spec"] |= stated
    for _ in range(2):
        cluster.plane.kubectl("apply", how, "-f-", input=json.dumps(manifest))
    spec = cluster.api.read("Job", "report", work.namespace)["spec"]
    assert {key: spec[key] for key in stated} == stated


@every_shape
def test_a_pod_that_succeeds_in_its_grace_period_is_not_run_again(cluster, work, shape):
    open_node(cluster)
    work.job("report", 1, notes={"lab/stops-after": "25"}, **shape)
    [pod] = work.running(1)
    cluster.plugin("pause", "--evict", "--yes")
    eventually(lambda: work.messages("PodEvicted"))
    consistently(lambda: not work.pods(), 1)
    cluster.sim.finish(work.namespace, pod["metadata"]["name"])
    assert work.ended("report") == "Complete"
    assert not work.pods()


def test_a_job_that_leaks_is_judged_by_the_kernel_and_fails(cluster, work):
    open_node(cluster)
    work.job("leak", 1, notes=LEAKS, backoffLimit=1)
    assert work.ended("leak", 60) == "Failed"
    assert [reason(pod) for pod in work.pods("Failed")] == ["outgrew"] * 2
    assert len(work.messages("PodEvicted")) == 1


@every_shape
def test_a_job_that_leaks_and_cannot_be_ordinary_fails_too(cluster, work, shape):
    full_node(cluster)
    work.job("leak", 1, notes=LEAKS, backoffLimit=1, **shape)
    assert work.ended("leak", 60) == "Failed"
    eventually(lambda: sorted("(not counted" in each for each in work.messages("PodEvicted")) == [False, False, True])


@pytest.mark.parametrize(("wait", "failed"), [("never", None), ("0s", 1)], ids=["batch", "fell back"])
def test_the_kubelets_eviction_counts_as_it_would_without_coloc(cluster, work, wait, failed):
    open_node(cluster) if wait == "never" else cluster.node(labels={"kubernetes.io/os": "windows"})
    work.job("hog", 1, wait=wait)
    [pod] = work.running(1)
    status = {
        "phase": "Failed",
        "reason": "Evicted",
        "conditions": [ON_DISRUPTION[0] | {"reason": "TerminationByKubelet"}],
    }
    path = cluster.api.path("Pod", pod["metadata"]["name"], work.namespace)
    cluster.api.patch(f"{path}/status", {"status": status}, "strategic")
    successor(work, pod)
    assert work.finish("hog").get("failed") == failed


def test_a_pod_that_outgrows_only_its_request_runs_next_as_ordinary(cluster, work):
    open_node(cluster)
    main = objects.container(requests={"cpu": "1", "memory": "1Gi"})
    cluster.api.create(objects.job("grows", work.namespace, 1, main, labels={CLASS: "batch"}))
    [pod] = work.running(1)
    cluster.sim.set_pod_usage(work.namespace, pod["metadata"]["name"], memory="31Gi")
    assert reason(successor(work, pod)) == "outgrew"
    assert work.finish("grows").get("failed") is None


def test_a_node_that_is_deleted_with_no_eviction_costs_no_retry(cluster, work):
    """As the Cluster Autoscaler removes a node of batch pods. Kubernetes fails them about a minute later."""
    gone = open_node(cluster)
    work.job("report", 1, backoffLimit=1)
    [pod] = work.running(1)
    open_node(cluster)
    cluster.api.remove("Node", gone)
    successor(work, pod, 150)
    assert work.finish("report").get("failed") is None


def test_a_leak_that_exits_with_0_when_it_is_evicted_is_no_success(cluster, work):
    open_node(cluster)
    work.job("leak", 1, notes={"lab/stops-after": "25"})
    [pod] = work.running(1)
    cluster.sim.set_pod_usage(work.namespace, pod["metadata"]["name"], memory="31Gi")
    eventually(lambda: work.messages("PodEvicted"))
    cluster.sim.finish(work.namespace, pod["metadata"]["name"])
    assert reason(successor(work, pod)) == "outgrew"


@pytest.mark.parametrize("later", [[], [{"action": "Ignore", "onPodConditions": ON_DISRUPTION}]])
def test_a_jobs_own_rule_does_not_see_the_exit_code_of_an_evicted_pod(cluster, work, later):
    open_node(cluster)
    rules = [{"action": "FailJob", "onExitCodes": {"operator": "In", "values": [1]}}, *later]
    work.job("report", 1, notes={"lab/stops-after": "25"}, podFailurePolicy={"rules": rules})
    [pod] = work.running(1)
    keep_listed(cluster, work, pod)
    work.drain(pod)
    cluster.sim.finish(work.namespace, pod["metadata"]["name"], "Failed")
    successor(work, pod)
    assert work.finish("report").get("failed") is None


def test_a_job_from_helm_can_be_patched_back(cluster, work):
    manifest = objects.job("hook", work.namespace, 1, labels={CLASS: "batch"})
    cluster.api.create(manifest, fieldManager="helm")
    patched = cluster.api.edit("Job", "hook", {"spec": {"podReplacementPolicy": "TerminatingOrFailed"}}, work.namespace)
    assert patched["metadata"]["annotations"][ADDED] == "podReplacementPolicy"


def test_a_job_that_must_not_run_twice_is_ordinary_where_it_can_be(cluster, work):
    open_node(cluster)
    job = work.job("once", 1, backoffLimit=0)
    assert "podFailurePolicy" not in job["spec"]
    assert [reason(pod) for pod in work.running(1)] == ["runs-once"]
    cluster.plugin("pause", "--evict", "--yes")
    assert work.finish("once").get("failed") is None


@pytest.mark.parametrize("bound", [False, True], ids=["waiting for a node", "pulling its image"])
def test_a_pod_that_never_started_trips_no_fail_job_rule(cluster, work, bound):
    _, services = full_node(cluster)
    rules = [{"action": "FailJob", "onPodConditions": ON_DISRUPTION}]
    work.job("once", 1 if bound else 4, podFailurePolicy={"rules": rules}, notes={"lab/stuck-creating": "true"})
    eventually(lambda: sum("nodeName" in pod["spec"] for pod in work.pods()) == (1 if bound else 3))
    [pod] = eventually(lambda: [p for p in work.pods() if ("nodeName" in p["spec"]) == bound and is_batch(p)])
    name = pod["metadata"]["name"]
    keep_listed(cluster, work, pod)

    if bound:
        cluster.plugin("pause", "--evict", "--yes")
    else:
        cluster.api.remove("Pod", "web", services, grace=0)
    eventually(lambda: cluster.api.read("Pod", name, work.namespace)["status"]["phase"] == "Failed", 60)
    consistently(lambda: not work.job_status("once").get("conditions"), 2)


def test_a_pod_on_a_lost_node_is_replaced(cluster, work):
    lost = open_node(cluster)
    work.job("report", 1, notes={"lab/stuck-terminating": "true"}, template={"terminationGracePeriodSeconds": 1})
    [pod] = work.running(1)
    open_node(cluster)
    cluster.api.edit("Node", lost, {"spec": {"unschedulable": True}})
    cluster.api.edit(
        "Node", lost, {"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}}, subresource="status"
    )
    work.drain(pod)
    successor(work, pod, 90)
    assert work.finish("report").get("failed") is None
