"""Fallback, with the real scheduler and Job controller. A node lends its 6 cores, and a pod requests 2."""

import base64
import ssl
from concurrent.futures import ThreadPoolExecutor

import jsonpatch
import pytest
import urllib3

from coloc.kube.objects import REQUIRED
from coloc.names import BATCH_CPU, CLASS, FALLBACK, MAX_WAIT, PROMISE
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import BatchWork, autoscaler, is_batch, open_node, reason, volume_on
from tests.support.quota import Team, is_gated


@pytest.fixture
def controller(cluster):
    return cluster.controller()


@pytest.fixture
def work(cluster, controller):
    """An autoscaler is known, so that an ordinary pod can always be expected to start."""
    autoscaler(cluster)
    return BatchWork(cluster)


def resource_quota(work, hard):
    metadata = {"name": "cpu", "namespace": work.namespace}
    work.api.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata, "spec": {"hard": hard}})
    eventually(lambda: work.api.read("ResourceQuota", "cpu", work.namespace).get("status", {}).get("used"))


def test_a_burst_is_not_promised_the_same_room_twice(cluster, controller, work):
    open_node(cluster)
    open_node(cluster)
    before = controller.metric("coloc_pods_fallen_back_total", reason="no-idle-capacity")
    with ThreadPoolExecutor(12) as pool:
        created = list(pool.map(lambda number: work.pod(f"task-{number}", wait="0s"), range(12)))

    batch = [pod for pod in created if is_batch(pod)]
    assert 2 <= len(batch) <= 6  # The room is for six, but a replica that waits too long for its watch gives up.
    eventually(lambda: sum(map(is_batch, work.pods("Running"))) == len(batch))
    assert {reason(pod) for pod in created if not is_batch(pod)} == {"no-idle-capacity"}
    assert controller.metric("coloc_pods_fallen_back_total", reason="no-idle-capacity") == before + 12 - len(batch)


@pytest.mark.slow
def test_two_replicas_promise_little_more_than_there_is(cluster, controller, work, record_property):
    """A Service would spread the reviews over the replicas. Here the test does, and creates the pods as patched."""
    for _ in range(5):
        open_node(cluster)
    replicas = controller, cluster.replica().wait_ready()
    client = cluster.api.read("MutatingWebhookConfiguration", "coloc")["webhooks"][0]["clientConfig"]
    context = ssl.create_default_context(cadata=base64.b64decode(client["caBundle"]).decode())
    addresses = [replica.address_of("batch-pod.coloc.dev") for replica in replicas]

    def create(number):
        main, opted_in = objects.container(requests={"cpu": "1"}), {CLASS: "batch"}
        pod = objects.pod(f"task-{number}", work.namespace, main, labels=opted_in, annotations={MAX_WAIT: "0s"})
        review = {"request": {"uid": "1", "operation": "CREATE", "namespace": work.namespace, "object": pod}}
        answer = webhooks.request("POST", addresses[number % 2], json=review).json()
        return cluster.api.create(jsonpatch.apply_patch(pod, base64.b64decode(answer["response"]["patch"]).decode()))

    with urllib3.PoolManager(ssl_context=context, maxsize=60) as webhooks, ThreadPoolExecutor(60) as pool:
        promised = sum(map(is_batch, pool.map(create, range(60))))
    record_property("promised", promised)
    assert 10 <= promised <= 40  # The room is for 30.


@pytest.mark.slow
def test_a_pod_that_fell_back_is_as_its_author_wrote_it(cluster, work):
    probe = objects.pod("probe", work.namespace, labels={CLASS: "batch"})
    eventually(lambda: reason(cluster.api.create(probe, dryRun="All")))
    written = objects.pod("task", work.namespace, objects.container(requests={"cpu": "2"}))
    ordinary = cluster.api.create(written, dryRun="All")
    written["metadata"] |= {"labels": {CLASS: "batch"}, "annotations": {MAX_WAIT: "0s"}}
    fallen = cluster.api.create(written)

    assert fallen["metadata"]["annotations"] == {MAX_WAIT: "0s", FALLBACK: "no-idle-capacity"}
    assert not fallen.warnings
    for pod in ordinary, fallen:  # The token's volume has a random name.
        pod["spec"].pop("volumes", None)
        pod["spec"]["containers"][0].pop("volumeMounts", None)
    assert fallen["spec"] == ordinary["spec"]


@pytest.mark.slow
def test_only_room_that_the_pod_can_reach_counts(cluster, work):
    node = open_node(cluster, labels={"pool": "gpu"})
    cluster.api.edit("Node", node, {"spec": {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}})
    tolerant = {"tolerations": [{"key": "gpu", "operator": "Exists"}]}
    probe = objects.pod("probe", work.namespace, labels={CLASS: "batch"}, annotations={MAX_WAIT: "0s"})
    eventually(lambda: reason(cluster.api.create(probe, dryRun="All")))

    assert reason(work.pod("elsewhere", wait="0s", nodeSelector={"pool": "cpu"}, **tolerant)) == "no-idle-capacity"
    assert reason(work.pod("large", "7", wait="0s", **tolerant)) == "no-idle-capacity"
    peer = {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "cache"}}}
    beside = {"podAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [peer]}}
    assert reason(work.pod("beside", wait="0s", affinity=beside, **tolerant)) == "placement-unknown"
    assert is_batch(work.pod("fits", wait="0s", **tolerant))


@pytest.mark.slow
def test_only_room_beside_a_bound_volume_counts(cluster, work):
    open_node(cluster)
    small = open_node(cluster, cpu="3")
    volumes = volume_on(cluster, small, work.namespace)
    main, opted_in = objects.container(requests={"cpu": "4"}), {CLASS: "batch"}
    probe = objects.pod("probe", work.namespace, main, labels=opted_in, annotations={MAX_WAIT: "0s"}, volumes=volumes)
    eventually(lambda: reason(cluster.api.create(probe, dryRun="All")) == "no-idle-capacity")

    assert is_batch(work.pod("anywhere", "4", wait="0s"))
    assert work.pod("beside", wait="0s", volumes=volumes)["metadata"]["annotations"][PROMISE].startswith(f"{small}/")


@pytest.mark.slow
def test_a_bare_pod_is_decided_at_creation_unless_it_never_falls_back(cluster, work):
    probe = objects.pod("probe", work.namespace, labels={CLASS: "batch"})
    eventually(lambda: reason(cluster.api.create(probe, dryRun="All")) == "no-idle-capacity")
    assert reason(work.pod("patient", wait="1h")) == "no-idle-capacity"
    assert is_batch(work.pod("opted-out", wait="never"))
    cluster.api.edit("Namespace", work.namespace, {"metadata": {"annotations": {MAX_WAIT: "never"}}})
    eventually(lambda: is_batch(cluster.api.create(probe, dryRun="All")))
    consistently(lambda: len(work.pods()) == 2, 3)


@pytest.mark.slow
def test_spare_pod_slots_are_not_promised(cluster, work):
    node = open_node(cluster, pods=10)  # A tenth is kept.
    for number in range(7):
        cluster.api.create(objects.pod(f"web-{number}", work.namespace, nodeName=node))
    work.running(7)
    assert [is_batch(work.pod(f"task-{number}", "100m")) for number in range(3)] == [True, True, False]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["NonIndexed", "Indexed"])
def test_only_as_many_fall_back_as_have_to_and_later_pods_try_again(cluster, work, mode):
    open_node(cluster)
    work.job("report", 5, wait="2s", completions=6, backoffLimit=1, completionMode=mode)

    running = work.running(5)
    assert sorted(str(reason(pod)) for pod in running) == ["None"] * 3 + ["waited-too-long"] * 2
    open_node(cluster)
    first = next(pod for pod in running if is_batch(pod))
    cluster.sim.finish(work.namespace, first["metadata"]["name"])
    known = {pod["metadata"]["name"] for pod in running}
    [sixth] = eventually(lambda: [pod for pod in work.pods("Running") if pod["metadata"]["name"] not in known])
    assert is_batch(sixth)
    status = work.finish("report")
    assert (status["succeeded"], status.get("failed")) == (6, None)
    assert ["not counted" in each for each in eventually(lambda: work.messages("PodEvicted"))] == [True, True]


@pytest.mark.slow
def test_a_deployment_falls_back_when_its_namespace_gets_a_max_wait(cluster, controller):
    work = BatchWork(cluster, cluster.namespace({CLASS: "batch"}))
    open_node(cluster)
    cluster.api.create(objects.deployment("render", work.namespace, 4, objects.container(requests={"cpu": "2"})))
    work.running(3)
    cluster.api.edit("Namespace", work.namespace, {"metadata": {"annotations": {MAX_WAIT: "1s"}}})
    assert sorted(map(is_batch, work.running(4))) == [False, True, True, True]


@pytest.mark.slow
def test_fallback_is_no_way_around_a_resource_quota(cluster, work):
    open_node(cluster)
    resource_quota(work, {"requests.cpu": "3", f"requests.{BATCH_CPU}": "100k"})
    work.job("report", 5, wait="1s")

    assert sum(map(is_batch, work.running(4))) == 3
    blocked = "It goes on waiting: resourcequota/cpu has no room under requests.cpu for an ordinary pod"
    eventually(lambda: blocked in work.messages("FallbackBlocked"))
    consistently(lambda: [is_batch(pod) for pod in work.pods("Pending")] == [True], 2)
    assert is_batch(work.pod("task", wait="0s"))


@pytest.mark.slow
def test_fallback_is_no_way_around_an_elastic_quota(cluster, controller):
    open_node(cluster)
    team = Team(cluster, min={"cpu": "2"}, max={"cpu": "2", BATCH_CPU: "2000"})
    work = BatchWork(cluster, team.name)
    work.job("report", 3, wait="1s")

    assert sorted(map(is_batch, work.running(2))) == [False, True]
    eventually(lambda: any("quota" in each and "max of 2" in each for each in work.messages("FallbackBlocked")))
    consistently(lambda: [(is_batch(pod), is_gated(pod)) for pod in work.pods("Pending")] == [(True, True)], 2)


@pytest.mark.slow
def test_a_node_that_another_pods_anti_affinity_forbids_is_not_promised(cluster, work):
    node, batch = open_node(cluster), {"matchLabels": {CLASS: "batch"}}
    term = {"topologyKey": "kubernetes.io/hostname", "labelSelector": batch, "namespaces": [work.namespace]}
    shuns, namespace = {"podAntiAffinity": {REQUIRED: [term]}}, cluster.namespace()

    def fate():
        main = objects.container(requests={"cpu": "1"})
        pod = objects.pod("task", work.namespace, main, labels={CLASS: "batch"}, annotations={MAX_WAIT: "0s"})
        return reason(cluster.api.create(pod, dryRun="All")) or "batch"

    eventually(lambda: fate() == "batch")
    cluster.api.create(objects.pod("guard", namespace, nodeName=node, affinity=shuns))
    eventually(lambda: fate() == "no-idle-capacity")
    cluster.api.remove("Pod", "guard", namespace, grace=0)
    eventually(lambda: fate() == "batch")
