"""The chart's Deployment through its life: install, disruptions, upgrades and uninstall."""

import contextlib
import json
import threading

import pytest

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.waiting import eventually
from tests.support import quota
from tests.support.batch_work import NEVER, is_batch
from tests.support.deployment import NAME, NAMESPACE

pytestmark = pytest.mark.timeout(600)

BATCH_CPU = "coloc.dev/batch-cpu"
SMALL = objects.container(requests={"cpu": "10m", "memory": "16Mi"})
# Whatever else the machine is doing, there is room to lend. The lease has its real length.
CONFIG = {"capacity": {"cpuThreshold": 400}, "leaderElection": {"leaseDuration": "15s"}}


def uids(controller):
    return {pod["metadata"]["uid"] for pod in controller.pods()}


def running(cluster, name, namespace):
    """What identifies this run of the pod's container."""
    pod = cluster.api.read("Pod", name, namespace)
    assert pod["status"]["phase"] == "Running", pod["status"]
    return pod["status"]["containerStatuses"][0]["containerID"]


@contextlib.contextmanager
def undisturbed(cluster):
    """Meanwhile, every new pod must pass a strict quota and become batch, and a batch pod must keep running."""
    namespace = cluster.namespace({"coloc.dev/class": "batch"}, NEVER)
    cluster.create(quota.manifest(namespace, namespaces=[namespace], strict=True, max={"cpu": "1"}))
    eventually(lambda: namespace in str(cluster.api.read("ValidatingWebhookConfiguration", "coloc-quota")))
    cluster.api.create(objects.pod("worker", namespace, SMALL))
    worker = eventually(lambda: running(cluster, "worker", namespace), 120)
    outcomes, done = [], threading.Event()

    def create_pods():
        while not done.wait(0.05):
            try:
                pod = cluster.api.create(objects.pod("new", namespace, SMALL), dryRun="All")
                # The webhook fails open, so being admitted proves nothing.
                outcomes.append(
                    "batch" if BATCH_CPU in pod["spec"]["containers"][0]["resources"]["requests"] else "missed"
                )
            except ApiError as error:
                outcomes.append(error.message)

    thread = threading.Thread(target=create_pods)
    thread.start()
    try:
        yield
        so_far = len(outcomes)
        eventually(lambda: len(outcomes) > so_far + 20)
    finally:
        done.set()
        thread.join()
    assert [each for each in outcomes if each != "batch"] == [], f"of {len(outcomes)}"
    assert running(cluster, "worker", namespace) == worker
    cluster.api.create(objects.pod("after", namespace, SMALL))
    eventually(lambda: running(cluster, "after", namespace), 120)


def all_gone(cluster, old):
    return not old & {pod["metadata"]["uid"] for pod in cluster.api.list("Pod", NAMESPACE)}


def job_pods(cluster, namespace):
    """The phase of each, and whether it is batch."""
    pods = cluster.api.list("Pod", namespace, labelSelector="batch.kubernetes.io/job-name")
    return [(pod["status"]["phase"], is_batch(pod)) for pod in pods]


def test_two_unprivileged_replicas_run_and_one_leads(cluster):
    controller = cluster.controller(**CONFIG)
    pods = controller.pods()
    assert len({pod["spec"]["nodeName"] for pod in pods}) == 2
    assert len(controller.logged("leading")) == 1
    inside = "id -u; touch /opt/coloc/file 2>&1"
    said = cluster.plane.kubectl("exec", "-n", NAMESPACE, controller.leader(), "--", "sh", "-c", inside, check=False)
    assert said.stdout.split("\n")[0] == "65532"
    assert "Read-only file system" in said.stdout


def test_doctor_finds_no_failure(cluster):
    cluster.controller(**CONFIG)
    cluster.plane.wait_for_metrics()
    said = cluster.plugin("doctor").stdout
    print(said)
    assert "a dry-run pod in default became batch" in said


def test_deleting_the_leaders_pod_refuses_no_pod_and_loses_no_work(cluster):
    controller = cluster.controller(**CONFIG)
    with undisturbed(cluster):
        leader = cluster.api.read("Pod", controller.leader(), NAMESPACE)["metadata"]
        cluster.api.remove("Pod", leader["name"], NAMESPACE)
        eventually(lambda: all_gone(cluster, {leader["uid"]}), 120)
        assert controller.wait_leading().leader() != leader["name"]


def test_a_certificate_renewal_refuses_no_pod_and_loses_no_work(cluster):
    controller = cluster.controller(**CONFIG)
    with undisturbed(cluster):
        before = len(controller.logged("serving a new certificate"))
        cluster.api.remove("Secret", "coloc-webhook-ca", NAMESPACE)
        eventually(lambda: len(controller.logged("serving a new certificate")) >= before + 2, 60)


def test_switching_a_capability_off_rolls_the_pods_and_refuses_no_pod_and_loses_no_work(cluster):
    controller = cluster.controller(**CONFIG)
    old = uids(controller)
    with undisturbed(cluster):
        controller.upgrade(volumes={"enabled": False})
        eventually(lambda: all_gone(cluster, old), 240)
        controller.wait_leading()


def test_the_upgrade_that_switches_quota_off_lifts_its_gates(cluster):
    controller = cluster.controller(**CONFIG)
    team = quota.Team(cluster, max={"cpu": "1m"})
    eventually(lambda: quota.is_gated(cluster.api.create(objects.pod("probe", team.name, SMALL), dryRun="All")))
    assert quota.is_gated(cluster.api.create(objects.pod("waiting", team.name, SMALL)))
    controller.upgrade(quota={"enabled": False})
    assert not team.gated()
    assert not cluster.api.read("ClusterRole", "coloc-release")


def test_an_upgrade_of_the_config_alone_takes_effect_without_a_restart(cluster):
    controller = cluster.controller(**CONFIG)
    before = {running(cluster, pod["metadata"]["name"], NAMESPACE) for pod in controller.pods()}
    controller.upgrade(capacity={"cpuThreshold": 321})

    def threshold():
        offer = cluster.api.read("Node", "node-1")["metadata"].get("annotations", {}).get("coloc.dev/offer")
        return offer and json.loads(offer)["cpu"]["threshold"]

    eventually(lambda: threshold() == 321, 180)  # A kubelet refreshes a mounted ConfigMap about once a minute.
    assert {running(cluster, pod["metadata"]["name"], NAMESPACE) for pod in controller.pods()} == before


def test_release_waits_for_replicas_that_are_still_stopping(cluster):
    controller = cluster.controller(**CONFIG)
    cluster.after(cluster.no_controller)  # Its upgrade brings the webhooks back.
    controller.upgrade(replicas=0)
    eventually(lambda: not controller.pods())
    assert "mutatingwebhookconfiguration/coloc deleted" in cluster.plugin("release").stdout


def test_helm_uninstall_undoes_everything_and_loses_no_work(cluster):
    cluster.controller(**CONFIG)
    namespace = cluster.namespace({"coloc.dev/class": "batch"}, NEVER)
    cluster.api.create(objects.pod("worker", namespace, SMALL))
    worker = eventually(lambda: running(cluster, "worker", namespace), 120)
    node = cluster.api.read("Pod", "worker", namespace)["spec"]["nodeName"]

    cluster.api.create(objects.job("nightly", namespace, 1, SMALL))
    eventually(lambda: job_pods(cluster, namespace) == [("Running", True)], 120)

    said = cluster.uninstall()

    eventually(lambda: job_pods(cluster, namespace) == [("Running", False)], 120)
    assert "failed" not in cluster.api.read("Job", "nightly", namespace)["status"]
    assert f"batch pod {namespace}/worker keeps running on {node}" in said
    left = {each["metadata"]["name"]: each["status"]["capacity"].get(BATCH_CPU) for each in cluster.api.list("Node")}
    assert left == dict.fromkeys(cluster.plane.nodes) | {node: "10"}
    for kind, name in (
        ("Deployment", NAME),
        ("Lease", NAME),
        ("Secret", "coloc-webhook-ca"),
        ("ClusterRole", "coloc-release"),
    ):
        assert not cluster.api.read(kind, name, NAMESPACE)
    cluster.plane.restart_kubelet(node)  # It admits its pods anew, and would fail one that no longer fits.
    cluster.api.create(objects.pod("ordinary", namespace, SMALL))
    eventually(lambda: running(cluster, "ordinary", namespace), 60)
    assert running(cluster, "worker", namespace) == worker
