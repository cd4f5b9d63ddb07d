"""Protection on a real kubelet with the real metrics-server, judged by cgroup files and pod status."""

import json
import os
import time

import pytest

from tests.lab import objects
from tests.lab.node_lab import NodeSpec
from tests.lab.quantities import amount
from tests.lab.waiting import consistently, eventually
from tests.support import deployment
from tests.support.governance import govern
from tests.support.protection import PRESSURE, Site, sized

NODE = "node-1"
SAMPLED = 120  # Long enough for a change to pass through the kubelet and metrics-server on a loaded machine.
ROUND = 10  # Of metrics-server.
BATCH = {"coloc.dev/class": "batch"}

# The tests share a node, which would learn a margin from each one's spike.
COMMON = {
    "usage": {"interval": "3s", "staleAfter": "2m"},
    "capacity": {"cpuThreshold": 300, "memoryThreshold": 65, "settle": "1s"},
}
# Low enough for a busy loop to pass them even when it has to share its core with other tests.
CPU_MARKS = {"cpu": {"highMark": 35, "lowMark": 30, "target": 35, "rise": 100}, "reopenAfter": "2s"}
MEMORY_MARKS = {"cpu": {"highMark": 100, "lowMark": 99}, "memory": {"highMark": 70, "lowMark": 60}, "reopenAfter": "2s"}
LOW_MARK, ABOVE_HIGH_MARK = 2457, 3100  # In Mi, of 4096.

SPIN = ["sh", "-c", "while :; do :; done"]
SPIN_ON_DEMAND = ["sh", "-c", "while :; do [ -e /tmp/spike ] || sleep 0.5; done"]
RAM = {"volumes": [{"name": "ram", "emptyDir": {"medium": "Memory"}}]}
MOUNT = {"volumeMounts": [{"name": "ram", "mountPath": "/ram"}]}


@pytest.fixture(scope="module")
def small_cluster(tmp_path_factory):
    """A node of one core and 4Gi, so that pressure is cheap to make. The controller runs on another."""
    node = NodeSpec(cpuset=str(max(os.sched_getaffinity(0))), memory="4Gi")
    values = {
        "replicas": 1,
        "nodeSelector": {"kubernetes.io/hostname": "node-2"},
        "capacity": {"nodeSelector": f"kubernetes.io/hostname={NODE}"},
    }
    with deployment.installed(tmp_path_factory.mktemp("protection"), [node, NodeSpec()], values) as cluster:
        cluster.plane.favour(NODE)
        cluster.plane.wait_for_metrics()
        yield cluster


@pytest.fixture
def site(small_cluster):
    yield Site(small_cluster, NODE)
    small_cluster.reset()
    eventually(lambda: node_memory(small_cluster) < 1000, SAMPLED)


def node_memory(cluster):
    sample = cluster.api.read("nodes.metrics.k8s.io", NODE)
    assert sample, "a busy kubelet has missed a round"
    return int(amount(sample["usage"]["memory"])) >> 20


def cgroup(site, pod, file):
    return site.cluster.plane.cgroup(pod, "main", file, site.namespace)


def run_in(site, pod, *command):
    site.cluster.plane.kubectl("exec", "-n", site.namespace, pod, "--", *command)


def containers(site):
    """What changes if a container is restarted or a pod fails."""
    return {
        pod["metadata"]["name"]: (pod["status"]["phase"], status["containerID"], status["restartCount"])
        for pod in site.api.list("Pod", site.namespace)
        for status in pod["status"]["containerStatuses"]
    }


def fill(mebibytes):
    return f"dd if=/dev/zero of=/ram/fill bs=1M count={mebibytes} 2>/dev/null"


def holding(mebibytes, request, limit=None):
    command = ["sh", "-c", f"trap 'exit 0' TERM; {fill(mebibytes)}; sleep 1d & wait"]
    return sized(cpu=("20m", "1"), memory=(request, limit), command=command, **MOUNT)


def push_memory_past_the_high_mark(site, held_by_batch):
    def sampled():
        pods = site.api.list("pods.metrics.k8s.io", site.namespace, labelSelector="coloc.dev/class=batch")
        return sum(amount(each["usage"]["memory"]) for pod in pods for each in pod["containers"]) >= held_by_batch << 20

    eventually(sampled, SAMPLED)
    statistics = dict(line.split() for line in site.cluster.plane.node_cgroup(NODE, "memory.stat").splitlines())
    used = int(site.cluster.plane.node_cgroup(NODE, "memory.usage_in_bytes")) - int(statistics["total_inactive_file"])
    run_in(site, "web", "sh", "-c", fill(ABOVE_HIGH_MARK - (used >> 20)))


def test_a_batch_pod_bursts_above_its_request_and_is_held_at_the_limit_in_its_annotation(site):
    site.cluster.controller(**COMMON, protection=MEMORY_MARKS)
    site.capped("job", sized(cpu=("20m", "200m"), memory=("32Mi", None), command=SPIN))
    eventually(lambda: (cgroup(site, "job", "cpu.cfs_quota_us"), cgroup(site, "job", "cpu.shares")) == ("20000", "2"))

    def millicores():
        before, start = int(cgroup(site, "job", "cpuacct.usage")), time.monotonic()
        consistently(lambda: site.limit("job") == 200, 3)
        return (int(cgroup(site, "job", "cpuacct.usage")) - before) / 1e6 / (time.monotonic() - start)

    assert eventually(lambda: (used := millicores()) > 100 and used, SAMPLED) < 230
    assert "nr_throttled 0" not in cgroup(site, "job", "cpu.stat")

    sizes = json.dumps({"containers": {"main": {"requests": {"cpu": "20m"}, "limits": {"cpu": "400m"}}}})
    site.api.edit("Pod", "job", {"metadata": {"annotations": {"coloc.dev/resources": sizes}}}, site.namespace)
    eventually(lambda: cgroup(site, "job", "cpu.cfs_quota_us") == "40000", SAMPLED)


def test_a_spike_lowers_the_limit_a_kubelet_restart_kills_nothing_and_calm_restores_it(site):
    def set_threshold(percent):
        site.api.edit("Node", NODE, {"metadata": {"annotations": {"coloc.dev/cpu-threshold": percent}}})

    site.cluster.controller(**COMMON, protection=CPU_MARKS)
    site.service(requests={"cpu": "900m"}, command=SPIN_ON_DEMAND)
    # The node is full, so that any fall in its published capacity would show at the restart.
    set_threshold("100")
    site.cluster.after(set_threshold, None)
    site.capped("job", sized(cpu=("700m", "800m"), memory=("32Mi", None), command=SPIN))
    started = containers(site)

    run_in(site, "web", "touch", "/tmp/spike")
    eventually(lambda: cgroup(site, "job", "cpu.cfs_quota_us") == "5000", SAMPLED)
    assert "services and system use" in site.event("job", "Throttled")
    eventually(lambda: not site.is_open())

    def published():
        return amount(site.api.read("Node", NODE)["status"]["allocatable"]["coloc.dev/batch-cpu"])

    # On a shared core the spike leaves a little idle. A fall of under a tenth is skipped until nothing is left to lend.
    eventually(lambda: 700 <= published() < 700 / 0.9, SAMPLED)
    set_threshold("10")
    eventually(lambda: published() == 700, SAMPLED)
    site.cluster.plane.restart_kubelet(NODE)
    consistently(lambda: containers(site) == started, ROUND)

    run_in(site, "web", "rm", "/tmp/spike")
    set_threshold("100")
    eventually(lambda: cgroup(site, "job", "cpu.cfs_quota_us") == "80000", SAMPLED)
    eventually(site.is_open, SAMPLED)
    assert containers(site) == started


def test_memory_pressure_evicts_one_batch_pod_where_one_is_enough_and_never_the_service(site):
    controller = site.cluster.controller(**COMMON, protection=MEMORY_MARKS)
    evictions = controller.metric("coloc_protection_evictions_total", result="evicted")
    site.service(spec=RAM, **MOUNT)
    site.batch("within", holding(200, "300Mi"), **RAM)
    site.batch("over", holding(200, "50Mi"), **RAM)
    site.batch("far-over", holding(1000, "50Mi"), **RAM)
    started = containers(site)

    push_memory_past_the_high_mark(site, 1400)
    assert "memory, past the high mark of 2.8Gi" in site.event("far-over", "Evicted", SAMPLED)
    eventually(lambda: not site.pod("far-over") and node_memory(site.cluster) < LOW_MARK, SAMPLED)
    eventually(lambda: not site.annotation(PRESSURE), SAMPLED)
    del started["far-over"]
    assert containers(site) == started
    assert controller.metric("coloc_protection_evictions_total", result="evicted") == evictions + 1


def test_under_a_limit_range_and_a_resource_quota_a_pod_runs_in_the_best_effort_tier_with_no_limit(site):
    site.cluster.controller(**COMMON, protection=MEMORY_MARKS)
    govern(site.api, site.namespace)
    made = site.batch("governed", sized(cpu=("200m", "1"), memory=("64Mi", "128Mi")))
    group = f"kubepods/besteffort/pod{made['metadata']['uid']}"
    files = "cpu.shares", "cpu.cfs_quota_us", "memory.limit_in_bytes"
    of_pod = [int(site.cluster.plane.node_cgroup(NODE, f"{group}/{file}")) for file in files]
    of_container = [int(cgroup(site, "governed", file)) for file in files]
    print(group, dict(zip(files, of_pod, strict=True)))
    for shares, quota, memory in (of_pod, of_container):
        assert (shares, quota, memory > 2**60) == (2, -1, True)
    used = site.api.read("ResourceQuota", "coloc-batch-rule", site.namespace)["status"]["used"]
    assert used == {"requests.coloc.dev/batch-cpu": "200", "requests.coloc.dev/batch-memory": "64Mi"}


def test_a_yielding_container_sees_the_sizes_that_its_pod_stated(site):
    site.cluster.controller(**COMMON, protection=MEMORY_MARKS)
    reference = {"containerName": "main", "resource": "limits.memory", "divisor": "1Mi"}
    files = {"name": "sizes", "downwardAPI": {"items": [{"path": "memory", "resourceFieldRef": reference}]}}
    main = holding(1, "20Mi", "100Mi") | {"env": [{"name": "MEMORY", "valueFrom": {"resourceFieldRef": reference}}]}
    main["volumeMounts"] = [*main["volumeMounts"], {"name": "sizes", "mountPath": "/sizes"}]
    site.batch("sized", main, volumes=[*RAM["volumes"], files])
    run_in(site, "sized", "sh", "-c", 'test "$MEMORY $(cat /sizes/memory) $GOMAXPROCS" = "100 100 2"')
    run_in(site, "sized", "sh", "-c", f"{fill(99)} && ! {fill(101)}")


def test_a_backlog_does_not_come_back_to_be_evicted_again(site):
    site.cluster.controller(**COMMON, protection=MEMORY_MARKS)
    site.service(spec=RAM, **MOUNT)
    job = objects.job("backlog", site.namespace, 8, holding(500, "550Mi"), labels=BATCH, **RAM)
    job["spec"] |= {"completions": 100, "backoffLimit": 100}
    site.api.create(job)

    def bound():
        pods = site.api.list("Pod", site.namespace, labelSelector="app=backlog", fieldSelector="spec.nodeName!=")
        return {pod["metadata"]["name"] for pod in pods}

    eventually(lambda: len(bound()) == 4, SAMPLED)
    first = bound()
    # At 65, a third pod misses by only 85Mi, and a sample taken during the fill can be off by more.
    site.api.edit("Node", NODE, {"metadata": {"annotations": {"coloc.dev/memory-threshold": "60"}}})
    site.cluster.after(site.api.edit, "Node", NODE, {"metadata": {"annotations": {"coloc.dev/memory-threshold": None}}})
    push_memory_past_the_high_mark(site, 2000)
    eventually(lambda: bound() <= first and len(bound()) == 2, SAMPLED)
    survivors = bound()
    consistently(lambda: bound() == survivors, 3 * ROUND)
    assert survivors < first
    assert len(site.api.list("Pod", site.namespace, fieldSelector="spec.nodeName=")) >= 4


def test_capacity_that_falls_while_a_backlog_is_scheduled_fails_no_pod(site):
    site.cluster.controller(**COMMON, protection=MEMORY_MARKS)
    brief = sized(cpu=("10m", "1"), memory=("512Mi", None), command=["sleep", "1"])
    job = objects.job("backlog", site.namespace, 12, brief, labels=BATCH)
    job["spec"] |= {"completions": 1000, "backoffLimit": 1000}
    site.api.create(job)

    def lend(percent):
        site.api.edit("Node", NODE, {"metadata": {"annotations": {"coloc.dev/memory-threshold": percent}}})

    def published():
        return amount(site.api.read("Node", NODE)["status"]["allocatable"]["coloc.dev/batch-memory"])

    site.cluster.after(lend, None)
    # Each fall is asked for just after a rise, while the scheduler is filling the new room.
    for _ in range(4):
        lend("100")
        eventually(lambda: published() > amount("2500Mi"), SAMPLED)
        lend("30")
        eventually(lambda: published() < amount("1300Mi"), SAMPLED)
    statuses = [pod["status"] for pod in site.api.list("Pod", site.namespace)]
    assert [status.get("reason") for status in statuses if status["phase"] == "Failed"] == []
    assert sum(status["phase"] == "Succeeded" for status in statuses) > 8
