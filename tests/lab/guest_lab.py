"""A cluster whose one node is a guest with cgroup v2. It runs under `python -m tests.lab.enter --guest`."""

import shlex
from pathlib import Path

from tests.lab.control_plane import Flags
from tests.lab.guest import Guest
from tests.lab.node_lab import NodeLab


class GuestLab(NodeLab):
    """Of what `NodeLab` does to a node, only reading its cgroups applies. `guest.shell` serves for the rest."""

    def __init__(self, directory: Path) -> None:
        super().__init__(directory, nodes=0, metric_resolution=20)
        self.guest = Guest(self, self.network, housekeeping=10)
        self._nodes[self.guest.name] = self.guest

    def node_cgroup(self, node: str, file: str | Path) -> str:
        return self.guest.shell(f"cat /sys/fs/cgroup/{shlex.quote(str(file))}")

    def _metrics_server_flags(self, port: int) -> Flags:
        # An emulated kubelet that is starting a pod takes seconds to answer.
        return super()._metrics_server_flags(port) | {"kubelet-request-timeout": "18s"}

    def _controller_manager_flags(self) -> Flags:
        # Nor does it always renew its lease in time.
        return super()._controller_manager_flags() | {"node-monitor-grace-period": "5m"}
