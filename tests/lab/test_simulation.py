"""The simulated cluster does what other tests take for granted. Run with `pytest tests/lab`."""

import signal
import subprocess
import sys
import time

import pytest

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.control_plane import ControlPlane
from tests.lab.processes import run
from tests.lab.simulation import Simulation
from tests.lab.waiting import consistently, eventually

METRICS = "/apis/metrics.k8s.io/v1beta1"


@pytest.fixture(scope="module")
def plane(tmp_path_factory):
    with ControlPlane(tmp_path_factory.mktemp("plane")) as plane:
        yield plane


@pytest.fixture(scope="module")
def sim(plane):
    with Simulation(plane) as sim:
        yield sim


@pytest.fixture
def api(plane, sim):
    sim.add_node("n1", reserved={"cpu": "500m", "memory": "1Gi"})
    yield plane.api
    sim.remove_node("n1")


def start(api, name, *containers, **fields):
    api.create(objects.pod(name, "default", *containers, **fields))
    eventually(lambda: api.read("Pod", name)["status"]["phase"] == "Running")


def test_a_deployment_becomes_available_and_takes_its_pods_with_it(api):
    api.create(objects.deployment("web", "default", 3))
    eventually(lambda: api.read("deployments", "web")["status"].get("availableReplicas") == 3)
    api.remove("Deployment", "web")
    eventually(lambda: not api.list("pods", labelSelector="app=web"))


def test_reserved_resources_are_not_allocatable(api):
    allocatable = api.read("Node", "n1")["status"]["allocatable"]
    assert (allocatable["cpu"], allocatable["memory"]) == ("7500m", "31Gi")


def test_a_job_completes_when_its_pod_is_finished(api, sim):
    api.create(objects.job("once", "default", 1))
    [pod] = eventually(lambda: api.list("Pod", labelSelector="app=once", fieldSelector="status.phase=Running"))
    sim.finish("default", pod["metadata"]["name"])
    eventually(lambda: api.read("Job", "once")["status"].get("succeeded") == 1)


def test_a_node_uses_what_its_pods_and_its_system_use(plane, api, sim):
    start(api, "pair", objects.container("a"), objects.container("b"), annotations={"lab/usage": "cpu=1,memory=1Gi"})
    start(api, "unsampled")
    sim.set_system_usage("n1", cpu="250m")
    eventually(lambda: api.get(f"{METRICS}/nodes/n1")["usage"] == {"cpu": "1250000000n", "memory": "1048576Ki"})
    sim.set_pod_usage("default", "pair", cpu="2")
    assert plane.kubectl("top", "pods", "--no-headers").stdout.split() == ["pair", "2000m", "1024Mi"]


def test_usage_can_be_old_or_unavailable(api, sim):
    fresh = api.get(f"{METRICS}/nodes/n1")["timestamp"]
    sim.age_samples(600, "n1")
    assert api.get(f"{METRICS}/nodes/n1")["timestamp"] < fresh
    sim.metrics_available = False
    with pytest.raises(ApiError, match="503"):
        api.get(f"{METRICS}/pods")
    sim.metrics_available = True


def test_a_pod_can_opt_out_of_readiness_resizes_and_deletion(api):
    habits = dict.fromkeys(["lab/never-ready", "lab/ignore-resize", "lab/stuck-terminating"], "true")
    start(api, "odd", objects.container(requests={"cpu": "1"}), annotations=habits)
    resize = {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": "2"}}}]}}
    api.patch(api.path("Pod", "odd", subresource="resize"), resize, "strategic")

    def reported():
        [status] = api.read("Pod", "odd")["status"]["containerStatuses"]
        return status["ready"], status["allocatedResources"]["cpu"]

    consistently(lambda: reported() == (False, "1"), 0.5)
    api.edit("Pod", "odd", {"metadata": {"annotations": {"lab/never-ready": None, "lab/ignore-resize": None}}})
    eventually(lambda: reported() == (True, "2"))
    api.remove("Pod", "odd")
    consistently(lambda: api.read("Pod", "odd"), 0.5)
    api.edit("Pod", "odd", {"metadata": {"annotations": None}})
    eventually(lambda: api.read("Pod", "odd") is None)


def evict(api, name, **options):
    """Returns the last status that the pod had before it was removed."""
    version = api.read("Pod", name)["metadata"]["resourceVersion"]
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}, "deleteOptions": options}
    api.post(api.path("Pod", name, subresource="eviction"), eviction)
    selector = f"metadata.name={name}"
    events = api.watch("/api/v1/pods", fieldSelector=selector, resourceVersion=version, timeoutSeconds=30)
    return next(event["object"]["status"] for event in events if event["type"] == "DELETED")


def end_of(status):
    ended = status["containerStatuses"][0]["state"]["terminated"]
    return status["phase"], ended["exitCode"], ended["reason"]


@pytest.mark.parametrize(
    ("annotations", "grace", "lasts", "end"),
    [
        ({}, 600, 0, ("Failed", 143, "Error")),
        ({"lab/stops-after": "1", "lab/runs-for": "600"}, 600, 1, ("Failed", 143, "Error")),
        ({"lab/stops-after": "600"}, 1, 1, ("Failed", 137, "Error")),
        ({"lab/stops-after": "600", "lab/runs-for": "3"}, 600, 0, ("Succeeded", 0, "Completed")),
    ],
    ids=["at-once", "slowly", "killed", "done-in-time"],
)
def test_an_evicted_pod_reports_its_end_before_it_is_removed(api, annotations, grace, lasts, end):
    start(api, "leaving", annotations=annotations)
    evicted = time.monotonic()
    status = evict(api, "leaving", gracePeriodSeconds=grace)
    assert time.monotonic() - evicted >= lasts
    assert end_of(status) == end
    assert {each["type"]: each["status"] for each in status["conditions"]}["DisruptionTarget"] == "True"


def test_a_second_eviction_shortens_the_grace_period(api):
    start(api, "lingering", annotations={"lab/stops-after": "600"})
    api.remove("Pod", "lingering", grace=600)
    assert end_of(evict(api, "lingering", gracePeriodSeconds=1)) == ("Failed", 137, "Error")


def test_a_pod_starts_slowly_and_then_fails(api):
    created = time.monotonic()
    api.create(objects.pod("flawed", "default", annotations={"lab/starts-after": "1", "lab/fails-after": "0.5"}))
    eventually(lambda: api.read("Pod", "flawed")["status"]["phase"] == "Failed")
    assert time.monotonic() - created >= 1.5
    assert end_of(api.read("Pod", "flawed")["status"]) == ("Failed", 1, "Error")


def test_a_pod_that_never_started_ends_with_containers_that_cannot_be_found(api):
    api.create(objects.pod("pulling", "default", annotations={"lab/stuck-creating": "true", "lab/stops-after": "600"}))
    eventually(lambda: "containerStatuses" in api.read("Pod", "pulling")["status"])
    assert end_of(evict(api, "pulling", gracePeriodSeconds=600)) == ("Failed", 137, "ContainerStatusUnknown")


def test_a_pod_that_is_evicted_in_its_init_container_ends_only_that(api):
    init = [objects.container("init")]
    api.create(objects.pod("early", "default", annotations={"lab/stuck-in-init": "true"}, initContainers=init))
    eventually(lambda: "initContainerStatuses" in api.read("Pod", "early")["status"])
    status = evict(api, "early")
    assert (status["phase"], status["initContainerStatuses"][0]["state"]["terminated"]["exitCode"]) == ("Failed", 143)
    assert status["containerStatuses"][0]["state"] == {"waiting": {"reason": "PodInitializing"}}


@pytest.mark.slow  # The Job controller backs off for 10 s, even after a failure that it ignores.
def test_a_job_that_ignores_disruptions_replaces_an_evicted_pod_and_counts_no_failure(api):
    manifest = objects.job("again", "default", 1)
    ignore = {"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}
    manifest["spec"] |= {"backoffLimit": 0, "podReplacementPolicy": "Failed", "podFailurePolicy": {"rules": [ignore]}}
    api.create(manifest)

    def running():
        return api.list("Pod", labelSelector="app=again", fieldSelector="status.phase=Running")

    evict(api, eventually(running)[0]["metadata"]["name"])
    eventually(running)
    assert "failed" not in api.read("Job", "again")["status"]
    api.remove("Job", "again")


def test_the_kernel_kills_only_a_pod_that_asks_for_it_and_is_past_a_real_limit(api):
    leaks = {"lab/usage": "cpu=1,memory=2Gi", "lab/oom-after": "1"}
    spared = {
        "within": ("2Gi", leaks, "Never"),
        "unlimited": ("0", leaks, "Never"),
        "unasked": ("1Gi", {"lab/usage": leaks["lab/usage"]}, "Never"),
        "restarting": ("1Gi", leaks, "OnFailure"),
    }
    for name, (limit, annotations, policy) in (spared | {"leaking": ("1Gi", leaks, "Never")}).items():
        created = time.monotonic()
        start(api, name, objects.container(limits={"memory": limit}), annotations=annotations, restartPolicy=policy)
    eventually(lambda: api.read("Pod", "leaking")["status"]["phase"] != "Running")
    assert time.monotonic() - created >= 1
    assert end_of(api.read("Pod", "leaking")["status"]) == ("Failed", 137, "OOMKilled")
    assert {api.read("Pod", name)["status"]["phase"] for name in spared} == {"Running"}


def test_warnings_come_with_the_reply(api):
    assert api.create(objects.pod("odd", "default", colour="red"), dryRun="All").warnings == [
        'unknown field "spec.colour"'
    ]


def test_other_identities_have_only_their_own_rights(plane):
    for kubeconfig in (plane.user_kubeconfig("ann", ["dev"]), plane.service_account_kubeconfig("default", "default")):
        assert "Forbidden" in plane.kubectl("--kubeconfig", kubeconfig, "get", "nodes", check=False).stderr


def test_pods_still_start_after_the_api_server_restarts(plane, api):
    plane.restart_api_server()
    start(api, "later", nodeName="n1")
    assert api.get(f"{METRICS}/nodes")["items"]


def test_a_child_dies_with_a_parent_that_is_killed(tmp_path):
    parent = """
import os, pathlib, sys
from tests.lab.processes import Process
child = Process(["sleep", "600"], pathlib.Path(sys.argv[1]))
print(child.pid, flush=True)
os.kill(os.getpid(), 9)
"""
    result = subprocess.run([sys.executable, "-c", parent, tmp_path / "log"], capture_output=True, text=True)
    assert result.returncode == -signal.SIGKILL
    eventually(lambda: run(["ps", "-o", "stat=", "-p", int(result.stdout)], check=False).stdout.strip()[:1] in "Z")
