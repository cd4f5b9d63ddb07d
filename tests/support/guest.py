"""Services and batch pods on the emulated cgroup v2 node, and what its kernel says of them."""

from tests.lab.guest import PATIENCE, Guest
from tests.lab.waiting import eventually
from tests.support.controller import merged
from tests.support.protection import Site

SPIN = ["sh", "-c", "trap 'exit 0' TERM; while :; do :; done"]

_CONFIG = {
    "leaderElection": {"leaseDuration": "60s"},
    "usage": {"interval": "3s", "staleAfter": "3m"},
    "capacity": {"cpuThreshold": 300, "memoryThreshold": 65, "settle": "1s"},
    # Out of reach, so that each test has only the cause that it asks for.
    "protection": {"cpu": {"highMark": 100, "lowMark": 99}, "reopenAfter": "2s"},
}


def in_time(check):
    """`eventually`, at the guest's pace. Each look at its kernel takes CPU from its kubelet."""
    __tracebackhide__ = True
    return eventually(check, PATIENCE, longest_pause=3)


class GuestSite(Site):
    """A `Site` on the guest."""

    start_timeout = PATIENCE

    def __init__(self, cluster):
        super().__init__(cluster, Guest.name)
        self.lab = cluster.plane
        self.placement |= {"automountServiceAccountToken": False}  # One volume fewer to wait for.

    def start(self, **sections):
        """A controller with these config sections, once it lends the node."""
        controller = self.cluster.controller(**merged(_CONFIG, sections))
        in_time(self.is_open)
        return controller

    def is_empty(self):
        return not self.lab.guest.shell("find /sys/fs/cgroup/kubepods -type d -name 'pod*'")

    def cgroup(self, pod, file, container="main"):
        return self.lab.cgroup(pod, container, file, self.namespace)

    def container(self, pod):
        """What changes if the pod's container is restarted."""
        [status] = self.pod(pod)["status"]["containerStatuses"]
        return status["containerID"], status["restartCount"]
