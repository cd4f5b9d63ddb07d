"""A one-core node with one service and all of its possible neighbours, which are stopped unless a case needs them."""

import contextlib
import json
import os
import signal
import socket
import sys
import time
from pathlib import Path

from tests.bench.latency import service
from tests.bench.latency.cases import PODS, REQUESTS
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER
from tests.support.governance import govern
from tests.support.protection import Site

_PATIENCE = 240
_WHOLE_CORE = 100_000  # As a quota, in microseconds.
_BATCH = {"coloc.dev/class": "batch"}
# Metadata, and the QoS class that admission must lead to. Yielding pods get their mode by default.
_KINDS = {
    "ordinary": ({}, "Burstable"),
    "capped": ({"labels": _BATCH, "annotations": NEVER | {"coloc.dev/isolation": "capped"}}, "Burstable"),
    "yielding": ({"labels": _BATCH, "annotations": NEVER}, "BestEffort"),
}
# Idle until told, or the first pods would fill the node and coloc would admit no more.
_SPIN_ON_SIGNAL = ["sh", "-c", "trap 'while :; do :; done' USR1; while :; do sleep 1d & wait; done"]
_DAEMONS = ("kubelet", "containerd")


class Node:
    def __init__(self, cluster, name, qos, millicores):
        self._site, self._name, self._qos = Site(cluster, name), name, qos
        self._cgroups = cluster.plane._nodes[name].cgroup_directory
        self._spinners, self._containers, self._shares, self._connection = {}, {}, {}, None
        eventually(lambda: cluster.api.read("ServiceAccount", "default", self._site.namespace), _PATIENCE)
        govern(cluster.api, self._site.namespace)
        self._create_service({"cpu": f"{millicores}m", "memory": "128Mi"})
        for kind, (metadata, _) in _KINDS.items():
            size = {"cpu": "100m" if kind == "ordinary" else "25m", "memory": "16Mi"}
            for index in range(PODS):
                main = objects.container(requests=size, limits={"cpu": "1"}, command=_SPIN_ON_SIGNAL)
                self._create(f"{kind}-{index}", main, **metadata)

    def wait_until_ready(self):
        eventually(lambda: self._container("service", self._qos), _PATIENCE)
        self._connection = eventually(self._connect, _PATIENCE).makefile("rw")
        for kind, (_, qos) in _KINDS.items():
            for name in (f"{kind}-{index}" for index in range(PODS)):
                self._containers[name] = eventually(lambda name=name, qos=qos: self._container(name, qos), _PATIENCE)
                self._spinners[name] = eventually(lambda name=name: self._shell(name), _PATIENCE)
        eventually(self._uncut, _PATIENCE)

    def still(self):
        """Stops the kubelet and containerd for good. Unlike a frozen cgroup, a stopped process can still be killed."""
        for pid in _pids(self._cgroups("cpu")):
            with contextlib.suppress(FileNotFoundError, ProcessLookupError):
                if Path(f"/proc/{pid}/comm").read_text().startswith(_DAEMONS):
                    os.kill(pid, signal.SIGSTOP)
        for pid in self._spinners.values():
            os.kill(pid, signal.SIGSTOP)
            os.kill(pid, signal.SIGUSR1)
        pods = self._cgroups("cpu") / "kubepods"
        groups = [pods / "burstable", pods / "besteffort", *pods.glob("**/pod*")]
        self._shares = {group / "cpu.shares": int((group / "cpu.shares").read_text()) for group in groups}

    def adopt(self, pid):
        """Schedules a process of the host beside the node's pods, where its policy counts against theirs."""
        (self._cgroups("cpu") / "cgroup.procs").write_text(str(pid))

    def window(self, load, case, seed):
        """The latencies of one window, and the share of the core that the node's pods used in it."""
        for file, shares in self._shares.items():
            file.write_text(str(shares if case.weights == "v1" else _as_on_v2(shares)))
        names = [f"{case.neighbour}-{index}" for index in range(case.pods)]
        for name in names:
            if case.neighbour == "capped":
                (self._containers[name] / "cpu.cfs_quota_us").write_text(str(case.cut * 100 or _WHOLE_CORE))
            os.kill(self._spinners[name], signal.SIGCONT)
        used, start = self._cpu_seconds(), time.perf_counter()
        order = {"cost": load.cost, "rate": load.rate, "requests": REQUESTS, "seed": seed}
        print(json.dumps(order), file=self._connection, flush=True)
        latencies = json.loads(self._connection.readline())
        busy = (self._cpu_seconds() - used) / (time.perf_counter() - start)
        for name in names:
            os.kill(self._spinners[name], signal.SIGSTOP)
        # A pod has to run in order to stop, and at its weight it could wait for that into the next window.
        eventually(lambda: all(_status(self._spinners[name], "State").startswith("T") for name in names))
        return latencies, busy

    def _create_service(self, size):
        """No image has Python, so the pod borrows the host's files."""
        main = objects.container(
            requests=size,
            limits=size if self._qos == "Guaranteed" else None,
            command=["chroot", "/host", sys.executable, "-I", "-S", service.__file__],
            volumeMounts=[{"name": "host", "mountPath": "/host", "readOnly": True}],
        )
        self._create("service", main, volumes=[{"name": "host", "hostPath": {"path": "/"}}])

    def _create(self, name, main, **fields):
        self._site.api.create(objects.pod(name, self._site.namespace, main, **fields, **self._site.placement))

    def _connect(self):
        address = self._site.pod("service")["status"].get("podIP")
        with contextlib.suppress(OSError):
            return address and socket.create_connection((address, service.PORT), timeout=60)

    def _container(self, name, qos):
        """Its folder in the cpu hierarchy."""
        pod = self._site.pod(name)
        status = pod["status"]
        if status["qosClass"] != qos:
            raise RuntimeError(f"pod {name} was admitted as {status['qosClass']}, not {qos}")
        assert status["phase"] == "Running", f"pod {name} on {self._name}: {status}"
        tier = "" if qos == "Guaranteed" else qos.lower()
        container = status["containerStatuses"][0]["containerID"].removeprefix("containerd://")
        return self._cgroups("cpu") / "kubepods" / tier / f"pod{pod['metadata']['uid']}" / container

    def _shell(self, name):
        """The container's first process, once it has set its trap, as its child shows."""
        pids = _pids(self._containers[name])
        return next((parent for pid in pids if (parent := int(_status(pid, "PPid"))) in pids), None)

    def _uncut(self):
        """Starting the pods can look like pressure to coloc."""
        groups = [self._containers[f"capped-{index}"] for index in range(PODS)]
        groups += [group.parent for group in groups]
        return all(int((group / "cpu.cfs_quota_us").read_text()) == _WHOLE_CORE for group in groups)

    def _cpu_seconds(self):
        return int((self._cgroups("cpuacct") / "kubepods" / "cpuacct.usage").read_text()) / 1e9


def _as_on_v2(shares):
    """The kubelet turns shares into a v2 weight, and the kernel turns that weight back into these shares."""
    return round((1 + (shares - 2) * 9999 // 262142) * 1024 / 100)


def _pids(cgroup):
    return [int(pid) for pid in (cgroup / "cgroup.procs").read_text().split()]


def _status(pid, field):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(line.partition(":")[2].strip() for line in lines if line.startswith(f"{field}:"))
