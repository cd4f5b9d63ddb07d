"""A node for each size of service, all on one core. Only one works at a time, so their windows can interleave."""

import contextlib
import os
import signal
import sys
import tempfile
from pathlib import Path

from tests.bench.latency.node import Node
from tests.lab.node_lab import NodeSpec
from tests.lab.processes import Process
from tests.support import real_nodes

# A halted core is slow to wake, which would slow only the service alone, and flatter every neighbour. This keeps the
# core awake. It yields without pause, so that it cannot hold the core for a time slice as a neighbour can.
_KEEP_AWAKE = """
import os, sys
os.sched_setaffinity(0, {int(sys.argv[1])})
os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
while True:
    os.sched_yield()
"""


@contextlib.contextmanager
def rig(services):
    *others, core = sorted(os.sched_getaffinity(0))
    if not others:
        sys.exit("error: the benchmark needs two cores: one for the node, one for the control plane")
    os.sched_setaffinity(0, others)
    sizes = sorted({(each.qos, each.millicores) for each in services})
    with (
        tempfile.TemporaryDirectory() as folder,
        real_nodes.cluster(Path(folder), [NodeSpec(str(core), "2Gi")] * len(sizes)) as cluster,
    ):
        # If starting the pods closes a node, it should not stay closed for minutes.
        real_nodes.install(cluster, protection={"reopenAfter": "2s"})
        nodes = {size: Node(cluster, name, *size) for size, name in zip(sizes, cluster.plane.nodes, strict=True)}
        for node in nodes.values():
            node.wait_until_ready()
        cluster.no_controller()
        for node in nodes.values():
            node.still()
        for name in cluster.plane.nodes:
            cluster.plane.favour(name)
        keep_awake = [sys.executable, "-c", _KEEP_AWAKE, core]
        with _stopped(cluster.plane.pids.values()), Process(keep_awake, Path(folder, "awake.log")) as awake:
            yield Rig(nodes, awake)


@contextlib.contextmanager
def _stopped(control_plane):
    """With the other core idle, the host's stray work goes there."""
    for pid in control_plane:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in control_plane:
            os.kill(pid, signal.SIGCONT)


class Rig:
    def __init__(self, nodes, awake):
        self._nodes, self._awake = nodes, awake

    def window(self, service, case, seed):
        if not self._awake.running:
            raise RuntimeError(f"nothing keeps the core awake: {self._awake.output()}")
        node = self._nodes[service.qos, service.millicores]
        node.adopt(self._awake.pid)
        filled = case.pods and not case.cut
        self._awake.send_signal(signal.SIGSTOP if filled or case.may_sleep else signal.SIGCONT)
        latencies, busy = node.window(service, case, seed)
        return {"node": busy, "microseconds": [round(each * 1e6) for each in latencies]}
