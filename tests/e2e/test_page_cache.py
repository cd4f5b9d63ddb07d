"""What a real kubelet says of a pod's memory: page cache is in its working set, and not in its RSS."""

import pytest

from tests.lab.node_lab import NodeSpec
from tests.lab.quantities import amount
from tests.lab.waiting import consistently, eventually
from tests.support import real_nodes
from tests.support.protection import Site, sized

LIMIT, ROUND = "64Mi", 10  # A round of metrics-server.
REREAD = "dd if=/dev/zero of=/data/file bs=1M count=256; while :; do cat /data/file >/dev/null; sleep 1; done"
HOLD = "dd if=/dev/zero bs=128M | sleep 1d"
DISK = {"volumes": [{"name": "data", "emptyDir": {}}]}


def limited(script):
    mounts = [{"name": "data", "mountPath": "/data"}]
    return sized(cpu=("10m", None), memory=(LIMIT, LIMIT), command=["sh", "-c", script], volumeMounts=mounts)


@pytest.mark.timeout(600)
def test_a_job_that_rereads_a_large_file_stays_and_one_that_the_kernel_would_kill_goes(tmp_path):
    with real_nodes.cluster(tmp_path, [NodeSpec(memory="4Gi")]) as cluster:
        real_nodes.install(cluster)
        site = Site(cluster, "node-1")

        def working_set():
            sample = site.api.read("pods.metrics.k8s.io", "rereads", site.namespace)
            return sum(amount(each["usage"]["memory"]) for each in sample["containers"]) if sample else 0

        site.batch("rereads", limited(REREAD), **DISK)
        eventually(lambda: working_set() > 2 * amount(LIMIT), 120)
        consistently(lambda: site.staying() == {"rereads"}, ROUND)

        real_nodes.install(cluster, usage={"kubelet": {"enabled": True, "insecureTls": True, "interval": "1s"}})
        site.batch("holds", limited(HOLD), **DISK)
        assert "past its memory limit of 64Mi" in site.event("holds", "Evicted", 120)
        assert site.staying() == {"rereads"}
