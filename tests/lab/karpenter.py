"""The real Karpenter with its kwok provider, which buys Node objects that have no machine behind them."""

import contextlib
import json
from typing import Self

import urllib3

from tests.lab import host, node_pools
from tests.lab.control_plane import ControlPlane
from tests.lab.kwok_nodes import KwokNodes
from tests.lab.processes import Process, free_port
from tests.lab.simulation import Simulation
from tests.lab.tools import BUILT_FROM_SOURCE, KARPENTER_CRDS, installed, tool


class Karpenter:
    """Runs within its `with` block. It sells one type of node, with 8 cores, 32Gi and room for `pods` pods."""

    def __init__(self, plane: ControlPlane, sim: Simulation, pods: int = 110) -> None:
        if not host.in_private_network():
            advice = "it listens on every address. Use: python -m tests.lab.enter --karpenter COMMAND..."
            raise host.Unsupported(advice, "Karpenter")
        self._plane = plane
        self._capacity = {"cpu": "8", "memory": "32Gi", "ephemeral-storage": "100Gi", "pods": str(pods)}
        self._health_port = free_port()
        self.nodes = KwokNodes(plane.api, sim, self._capacity)

    def __enter__(self) -> Self:
        crds = sorted(installed(KARPENTER_CRDS).glob("*.yaml"))
        files = [f"--filename={file}" for file in crds]
        self._plane.kubectl("apply", "--server-side", *files)
        self._plane.kubectl("wait", "--for=condition=Established", "--timeout=120s", *files)
        self._plane.api.create(node_pools.node_class())
        with contextlib.ExitStack() as cleanup:
            self.nodes.start()
            cleanup.callback(self.nodes.stop)
            log = self._plane.directory / "karpenter.log"
            cleanup.enter_context(Process([tool("kwok")], log, env=self._environment())).wait_until(self._is_ready)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def _environment(self) -> dict[str, str]:
        types = self._plane.directory / "instance-types.json"
        types.write_text(json.dumps([node_pools.instance_type(self._capacity)]))
        return {
            "KUBECONFIG": str(self._plane.user_kubeconfig("karpenter", ["system:masters"])),
            "INSTANCE_TYPES_FILE_PATH": str(types),
            "DISABLE_LEADER_ELECTION": "true",
            "METRICS_PORT": str(free_port()),
            "HEALTH_PROBE_PORT": str(self._health_port),
            "FEATURE_GATES": "StaticCapacity=true",
            # By default it gathers pending pods for 1 to 10 s, and spares the node that it chose for twice as long.
            "BATCH_IDLE_DURATION": "300ms",
            "BATCH_MAX_DURATION": "1s",
            # conda-forge's etcd is too old to stream lists.
            "KUBE_FEATURE_WatchListClient": str(BUILT_FROM_SOURCE).lower(),
        }

    def _is_ready(self) -> bool:
        try:
            return urllib3.request("GET", f"http://127.0.0.1:{self._health_port}/readyz", retries=False).status == 200
        except urllib3.exceptions.HTTPError:
            return False
