"""`make bench-leak`: the time from a yielding pod passing its memory limit to its eviction, by the kubelet's RSS."""

import argparse
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tabulate import tabulate

from tests.lab import objects
from tests.lab.node_lab import NodeSpec
from tests.lab.waiting import eventually
from tests.support import real_nodes
from tests.support.batch_work import NEVER
from tests.support.protection import Site, sized

# The usual periods of metrics-server and of a kubelet's readings, in seconds. The lab's own are shorter.
RESOLUTION, HOUSEKEEPING = 15, 10
# The controller's defaults, in place of the tests' quick ones. Only a kubelet reports the RSS that proves a leak.
USAGE = {"interval": "15s", "window": "5m", "staleAfter": "3m", "kubelet": {"enabled": True, "insecureTls": True}}
SPREAD = 3 * RESOLUTION  # The leaks are spread over this time, so that they meet every phase of each period.
LIMIT = 32  # In Mi.
PATIENCE = 75
LEAK = f"until [ -e /tmp/leak ]; do sleep 0.5; done; dd if=/dev/zero bs={2 * LIMIT}M | sleep 1d"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pods", type=int, default=14)
    options = parser.parse_args()
    if not 1 <= options.pods <= 30:
        parser.error("the node has room for 1 to 30 pods")
    periods = {"metric_resolution": RESOLUTION, "housekeeping": HOUSEKEEPING}
    with (
        tempfile.TemporaryDirectory() as folder,
        real_nodes.cluster(Path(folder), [NodeSpec(memory="4Gi")], **periods) as cluster,
    ):
        delays = measure(cluster, options.pods)
    print("\n" + tabulate([row(delays)], ["Pods evicted", "Least", "Median", "Most"], "github"))
    sys.exit(None in delays)


def measure(cluster, count):
    progress(f"starting {count} pods")
    controller = real_nodes.install(cluster, usage=USAGE, leaderElection={"leaseDuration": "15s"})
    site, names = Site(cluster, "node-1"), [f"leaker-{index}" for index in range(count)]
    eventually(lambda: site.api.read("ServiceAccount", "default", site.namespace))
    for name in names:
        main = sized(cpu=("10m", None), memory=("16Mi", f"{LIMIT}Mi"), command=["sh", "-c", LEAK])
        labels = {"coloc.dev/class": "batch"}
        site.api.create(
            objects.pod(name, site.namespace, main, labels=labels, annotations=NEVER, terminationGracePeriodSeconds=1)
        )
    # A new pod's wait for its first sample is another matter.
    eventually(lambda: len(site.api.list("pods.metrics.k8s.io", site.namespace)) == count, 180)
    progress("leaking")
    with ThreadPoolExecutor(count) as pool:
        leaks = [pool.submit(leak, site, name, SPREAD * index / count) for index, name in enumerate(names)]
    delays = [each.result() for each in leaks]
    progress(f"seconds to each eviction: {[each and round(each, 1) for each in delays]}")
    # A kubelet that cannot be read is replaced by the metrics API, which has no RSS.
    ok, failed = (controller.metric("coloc_kubelet_reads_total", result=result) for result in ("ok", "failed"))
    if failed >= ok / 10:
        sys.exit(f"error: the controller failed {failed:.0f} of {ok + failed:.0f} reads of the kubelet")
    return delays


def leak(site, name, after):
    """Seconds from passing the limit, by the pod's cgroup, to the eviction. None if coloc did not evict it for that."""
    time.sleep(after)
    lab = site.cluster.plane
    usage = f"kubepods/besteffort/pod{site.pod(name)['metadata']['uid']}/memory.usage_in_bytes"
    lab.kubectl("exec", "-n", site.namespace, name, "--", "touch", "/tmp/leak")
    eventually(lambda: int(lab.node_cgroup(site.node, usage)) > LIMIT << 20)
    passed = time.monotonic()

    def leaving():
        pod = site.pod(name)
        return not pod or "deletionTimestamp" in pod["metadata"]

    try:
        eventually(leaving, PATIENCE)
        delay = time.monotonic() - passed
        return delay if "past its memory limit" in site.event(name, "Evicted") else None
    except AssertionError:
        return None


def row(delays):
    evicted = [each for each in delays if each is not None]
    figures = [f"{figure(evicted):.1f} s" if evicted else "" for figure in (min, statistics.median, max)]
    return [f"{len(evicted)} of {len(delays)}", *figures]


def progress(text):
    print(time.strftime("%H:%M:%S"), text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main()
