"""A leak that is too fast for any usage source, so that the kernel or the kubelet has to choose who dies."""

import pytest

from tests.lab.node_lab import NodeSpec
from tests.lab.waiting import consistently, eventually
from tests.support import real_nodes
from tests.support.protection import Site, sized

NODE, NODE_MEMORY = "node-1", 2 << 30
# The service is the larger, and uses more than it requests. If the leaker kept its request, the service would die.
HELD, SERVICE_REQUEST, LEAKER_REQUEST = 1250, "1100Mi", "800Mi"
# dd fills its buffer and then blocks on the pipe. As the first process, it takes the container with it if it is killed.
HOLD = ["sh", "-c", f"mkfifo /tmp/pipe; exec dd if=/dev/zero bs={HELD}M 1<>/tmp/pipe"]
# More than the node has left, and yet bounded, in case its cgroup should not hold.
LEAK = ["sh", "-c", "until [ -e /tmp/leak ]; do sleep 0.2; done; sleep 1; exec dd if=/dev/zero of=/dev/null bs=1500M"]


@pytest.fixture
def site(tmp_path):
    with real_nodes.cluster(tmp_path, [NodeSpec(memory=NODE_MEMORY)]) as cluster:
        # With protection on, a lucky sample could end the leak before the node is full.
        real_nodes.install(cluster, protection={"enabled": False}, capacity={"memoryThreshold": 100})
        yield Site(cluster, NODE)


def test_a_yielding_pod_that_leaks_as_fast_as_it_can_dies_and_the_service_does_not(site):
    lab = site.cluster.plane
    assert int(lab.node_cgroup(NODE, "memory.limit_in_bytes")) == NODE_MEMORY

    def service_holds_its_memory():
        return int(lab.cgroup("web", "main", "memory.usage_in_bytes", site.namespace)) >= HELD << 20

    def restarts():
        return site.pod("web")["status"]["containerStatuses"][0]["restartCount"]

    leaker = sized(cpu=("10m", None), memory=(LEAKER_REQUEST, LEAKER_REQUEST), command=LEAK)
    site.batch("leaker", leaker, restartPolicy="Never")
    site.service(requests={"cpu": "100m", "memory": SERVICE_REQUEST}, command=HOLD)
    eventually(service_holds_its_memory, 120)

    lab.kubectl("exec", "-n", site.namespace, "leaker", "--", "touch", "/tmp/leak")
    eventually(lambda: site.pod("leaker")["status"]["phase"] == "Failed" or restarts(), 120)
    consistently(lambda: restarts() == 0 and service_holds_its_memory(), 5)
    assert site.pod("leaker")["status"]["containerStatuses"][0]["state"]["terminated"]["exitCode"] == 137
    # The node ran out, and not some limit of the leaker's own.
    assert int(lab.node_cgroup(NODE, "memory.max_usage_in_bytes")) > 0.9 * NODE_MEMORY
