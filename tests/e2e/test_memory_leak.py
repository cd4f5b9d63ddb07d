"""A leak or a rise that is too fast for any usage source, so that the kernel or the kubelet has to choose who dies."""

import json

import pytest

from coloc.names import BATCH_MEMORY, OFFER
from tests.lab.node_lab import NodeSpec
from tests.lab.quantities import amount
from tests.lab.waiting import consistently, eventually
from tests.support import real_nodes
from tests.support.protection import Site, sized

NODE, NODE_MEMORY = "node-1", 2 << 30
# The service is the larger, and uses more than it requests. If the leaker kept its request, the service would die.
HELD, SERVICE_REQUEST, LEAKER_REQUEST = 1250, "1100Mi", "800Mi"
# More than the node has left, and yet bounded, in case its cgroup should not hold.
LEAK = ["sh", "-c", "until [ -e /tmp/leak ]; do sleep 0.2; done; sleep 1; exec dd if=/dev/zero of=/dev/null bs=1500M"]


def hold(mebibytes):
    """dd fills its buffer and then blocks on the pipe. As the first process, its death is the container's."""
    return f"mkfifo /tmp/pipe; exec dd if=/dev/zero bs={mebibytes}M 1<>/tmp/pipe"


@pytest.fixture
def site(tmp_path):
    with real_nodes.cluster(tmp_path, [NodeSpec(memory=NODE_MEMORY)]) as cluster:
        yield Site(cluster, NODE)


def test_a_yielding_pod_that_leaks_as_fast_as_it_can_dies_and_the_service_does_not(site):
    # With protection on, a lucky sample could end the leak before the node is full.
    real_nodes.install(site.cluster, protection={"enabled": False}, capacity={"memoryThreshold": 100})
    lab = site.cluster.plane
    assert int(lab.node_cgroup(NODE, "memory.limit_in_bytes")) == NODE_MEMORY

    def service_holds_its_memory():
        return int(lab.cgroup("web", "main", "memory.usage_in_bytes", site.namespace)) >= HELD << 20

    def restarts():
        return site.pod("web")["status"]["containerStatuses"][0]["restartCount"]

    leaker = sized(cpu=("10m", None), memory=(LEAKER_REQUEST, LEAKER_REQUEST), command=LEAK)
    site.batch("leaker", leaker, restartPolicy="Never")
    site.service(requests={"cpu": "100m", "memory": SERVICE_REQUEST}, command=["sh", "-c", hold(HELD)])
    eventually(service_holds_its_memory, 120)

    lab.kubectl("exec", "-n", site.namespace, "leaker", "--", "touch", "/tmp/leak")
    eventually(lambda: site.pod("leaker")["status"]["phase"] == "Failed" or restarts(), 120)
    consistently(lambda: restarts() == 0 and service_holds_its_memory(), 5)
    assert site.pod("leaker")["status"]["containerStatuses"][0]["state"]["terminated"]["exitCode"] == 137
    # The node ran out, and not some limit of the leaker's own.
    assert int(lab.node_cgroup(NODE, "memory.max_usage_in_bytes")) > 0.9 * NODE_MEMORY


def test_a_service_that_grows_into_its_request_at_once_is_not_killed_on_a_fully_lent_node(site):
    lab, grown = site.cluster.plane, 1050
    after_a_calm_day = {"cpu": {}, "memory": {}, "learned": {"rises": [0] * 24, "unchangedFor": 24}}
    site.api.edit("Node", NODE, {"metadata": {"annotations": {OFFER: json.dumps(after_a_calm_day)}}})
    real_nodes.install(site.cluster)
    grow = f"until [ -e /tmp/grow ]; do sleep 0.2; done; sleep 1; {hold(grown)}"
    site.service(requests={"cpu": "100m", "memory": SERVICE_REQUEST}, command=["sh", "-c", grow])

    def lent():
        return int(amount(site.api.read("Node", NODE)["status"]["allocatable"].get(BATCH_MEMORY, "0")))

    def used(name):
        return int(lab.cgroup(name, "main", "memory.usage_in_bytes", site.namespace)) >> 20

    def restarts():
        return site.pod("web")["status"]["containerStatuses"][0]["restartCount"]

    eventually(lambda: lent() > 0.7 * NODE_MEMORY, 120)
    share, names = (lent() >> 20) // 4 - 20, [f"job-{number}" for number in range(4)]
    for name in names:
        main = sized(cpu=("10m", None), memory=(f"{share}Mi", None), command=["sh", "-c", hold(share - 4)])
        site.batch(name, main, restartPolicy="Never")
    eventually(lambda: all(used(name) >= share - 4 for name in names), 120)
    assert 4 * share + grown > 1.1 * (NODE_MEMORY >> 20)

    lab.kubectl("exec", "-n", site.namespace, "web", "--", "touch", "/tmp/grow")
    eventually(lambda: restarts() or used("web") >= grown, 120)
    consistently(lambda: restarts() == 0 and used("web") >= grown, 25)  # Two rounds of the kubelet's own evictions.
    assert "deletionTimestamp" not in site.pod("web")["metadata"] and site.pod("web")["status"]["phase"] == "Running"
