"""coloc's evictions and the real Job controller. They rest on behaviour that Kubernetes does not document."""

import pytest

from coloc.api import Api, ApiError
from coloc.api.eviction import Blocker, Outcome
from coloc.kube import jobs
from coloc.kube.kinds import PODS
from coloc.names import CLASS, EVICTING, LENDING
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import BatchWork, open_node
from tests.support.manager import leading_manager
from tests.support.quota import BORROWS, CONFIG, Team, sized

FAILS_ON_DISRUPTION = {"rules": [{"action": "FailJob", "onPodConditions": [{"type": "DisruptionTarget"}]}]}


def evict_one(cluster, work, count):
    pod = work.running(count)[0]["metadata"]["name"]
    manager = leading_manager(cluster)
    result = manager.evictor.evict(manager.api.get(PODS, pod, work.namespace), "a service needs the node")
    return result, pod


@pytest.mark.parametrize(
    "shape",
    [
        {},
        {"template": {"restartPolicy": "OnFailure"}, "podReplacementPolicy": "Failed"},
        {"completionMode": "Indexed", "backoffLimitPerIndex": 1},
    ],
    ids=["plain", "on-failure", "indexed"],
)
def test_evictions_do_not_count_against_the_backoff_limit(cluster, shape):
    cluster.controller()
    open_node(cluster)
    work, manager = BatchWork(cluster), leading_manager(cluster)
    work.job("report", 2, backoffLimit=1, **shape)
    for pod in work.running(2):
        cached = manager.api.get(PODS, pod["metadata"]["name"], work.namespace)
        assert manager.evictor.evict(cached).outcome is Outcome.EVICTED
    status = work.finish("report")
    assert (status["succeeded"], status.get("failed")) == (2, None)


@pytest.mark.slow
def test_a_pod_that_cannot_be_evicted_stays_tracked_and_its_success_counts(cluster):
    cluster.controller()
    open_node(cluster)
    work = BatchWork(cluster)
    work.job("report", 1)
    work.forbid_disruption("report")
    result, name = evict_one(cluster, work, 1)
    assert result.blocker is Blocker.DISRUPTION_BUDGET
    assert cluster.api.read("Pod", name, work.namespace)["metadata"]["finalizers"] == [jobs.TRACKING]
    assert work.finish("report")["succeeded"] == len(work.pods()) == 1


@pytest.mark.slow
def test_a_leader_puts_back_the_finalizer_that_another_took_off_before_it_died(cluster):
    cluster.controller()
    open_node(cluster)
    work, api = BatchWork(cluster), leading_manager(cluster).api
    work.job("report", 1)
    pod = api.get(PODS, work.running(1)[0]["metadata"]["name"], work.namespace)
    cluster.no_controller()
    assert not api.patch(PODS, pod.name, jobs.untracking(pod), pod.namespace, style="json").metadata.finalizers

    cluster.controller()
    eventually(lambda: api.get(PODS, pod.name, pod.namespace).metadata.finalizers)
    assert EVICTING not in api.get(PODS, pod.name, pod.namespace).annotations
    assert work.finish("report")["succeeded"] == len(work.pods()) == 1


@pytest.mark.slow
def test_a_job_in_a_batch_namespace_outlives_more_evictions_than_it_has_retries(cluster):
    cluster.controller()
    node, work = open_node(cluster), BatchWork(cluster, cluster.namespace({CLASS: "batch"}))
    manifest = objects.job("report", work.namespace, 3, sized(1))
    cluster.api.create(manifest | {"spec": manifest["spec"] | {"backoffLimit": 1}})
    work.running(3)
    cluster.plugin("pause", "--evict", "--yes")
    eventually(lambda: len(work.messages("PodEvicted")) == 3)
    assert all(f"from {node} (not counted as a failure)" in each for each in work.messages("PodEvicted"))
    cluster.api.remove("ConfigMap", "coloc-pause", "coloc-system")
    cluster.node(cpu="10", labels={LENDING: "true"})  # The first reopens only after a time of calm.
    assert work.finish("report").get("failed") is None


@pytest.mark.slow
def test_reclaim_costs_a_preemptible_job_no_retry_and_spares_one_that_must_not_run_twice(cluster):
    cluster.controller(**CONFIG)
    cluster.node(cpu="6")
    owner, borrower = Team(cluster, min={"cpu": "6"}), Team(cluster)
    work = BatchWork(cluster, borrower.name)
    for name, pods, retries, running in ("again", 2, 1, 2), ("once", 1, 0, 3):  # The youngest would go first.
        manifest = objects.job(name, borrower.name, pods, sized(2), labels=BORROWS)
        cluster.api.create(manifest | {"spec": manifest["spec"] | {"backoffLimit": retries}})
        work.running(running)

    owner.add("web", cpu=4, labels=None)
    eventually(owner.running)
    assert [pod["metadata"]["labels"]["app"] for pod in work.running(1)] == ["once"]
    owner.api.remove("Pod", "web", owner.name)
    assert work.finish("again").get("failed") is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "field"),
    [({"backoffLimit": 0}, "backoffLimit: 0"), ({"podFailurePolicy": FAILS_ON_DISRUPTION}, "its podFailurePolicy")],
)
def test_a_job_that_must_not_run_twice_is_warned_and_then_respected(cluster, shape, field):
    cluster.controller()
    open_node(cluster)
    work = BatchWork(cluster)
    [warning] = work.job("once", 1, wait="never", **shape).warnings
    assert f"because of {field}, an eviction can fail this Job" in warning
    work.running(1)
    cluster.plugin("pause", "--evict", "--yes")
    eventually(lambda: any(each["type"] == "Failed" for each in work.job_status("once").get("conditions", ())))
    assert "(counted as a failure)" in eventually(lambda: work.messages("PodEvicted"))[0]
    assert not work.job("again", 1).warnings


@pytest.mark.slow
def test_a_pod_that_finds_a_node_just_as_it_is_to_fall_back_keeps_running_and_counts(cluster):
    cluster.controller()
    work, manager = BatchWork(cluster), leading_manager(cluster)
    work.job("report", 1, backoffLimit=0)
    waiting = manager.api.get(PODS, eventually(work.pods)[0]["metadata"]["name"], work.namespace)
    open_node(cluster)
    work.running(1)
    assert manager.evictor.evict(waiting, optional=True).outcome is Outcome.GONE
    assert work.finish("report")["succeeded"] == len(work.pods()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("mishap", ["a passing error", "a cache that is behind"])
def test_a_mishap_with_the_finalizer_costs_no_retry(cluster, mishap, monkeypatch):
    cluster.controller()
    open_node(cluster)
    work, manager = BatchWork(cluster), leading_manager(cluster)
    work.job("report", 1)
    api, patch = manager.api, Api.patch
    pod = api.get(PODS, work.running(1)[0]["metadata"]["name"], work.namespace)

    def fail_once(*_, **__):
        monkeypatch.setattr(Api, "patch", patch)
        raise ApiError("etcdserver: request timed out", 500)

    if mishap == "a passing error":
        monkeypatch.setattr(Api, "patch", fail_once)
    else:  # The controller puts the finalizer back, and `pod` does not show it.
        pod = api.patch(PODS, pod.name, jobs.untracking(pod), pod.namespace, style="json")
        eventually(lambda: api.get(PODS, pod.name, pod.namespace).metadata.finalizers)
    assert manager.evictor.evict(pod).outcome is Outcome.EVICTED
    eventually(lambda: api.find(PODS, pod.name, pod.namespace) is None)
    work.running(1)
    assert work.finish("report").get("failed") is None
