"""The bridge between the test process, the control plane and the nodes.

Lab N owns 10.N.0.0/16: nodes are 10.N.0.x, the pods of node I are 10.N.I.x, and Services are 10.N.255.x.
"""

import socket
from pathlib import Path

from tests.lab.processes import run


class Network:
    def __init__(self) -> None:
        self._claim = socket.socket(socket.AF_UNIX)
        self._number = next(number for number in range(100, 200) if self._try_to_claim(number))
        self._bridge = f"lab{self._number}"
        self.gateway = f"10.{self._number}.0.1"
        self.service_range = f"10.{self._number}.255.0/24"
        # The API server listens on the address of its own Service, so pods reach it with no kube-proxy.
        self.api_address = f"10.{self._number}.255.1"

    def node_address(self, index: int) -> str:
        return f"10.{self._number}.0.{index + 1}"

    def pod_range(self, index: int) -> str:
        return f"10.{self._number}.{index}.0/24"

    def create(self) -> None:
        self._unplug(self._bridge)  # Left by a lab that was killed while its namespace lived on.
        _ip(
            # With no address of its own, a bridge takes a port's, and changes it as nodes come and go.
            f"link add {self._bridge} address 02:00:00:00:00:{self._number:02x} up type bridge",
            f"address add {self.gateway}/24 dev {self._bridge}",
            f"address add {self.api_address}/32 dev {self._bridge}",
        )
        Path("/proc/sys/net/ipv4/ip_forward").write_text("1")  # Holds for this network namespace only.

    def remove(self) -> None:
        self._unplug(self._bridge)
        self._claim.close()

    def connect(self, index: int, pid: int) -> None:
        """Plug the network namespace of a process in, as node `index`."""
        port, address = f"{self._bridge}-{index}", self.node_address(index)
        self._unplug(port)  # The kernel removes the port of a stopped node in its own time.
        _ip(
            f"link add {port} master {self._bridge} up type veth peer name eth0 netns {pid}",
            f"route replace {self.pod_range(index)} via {address}",
            f"neighbour flush to {address}",
        )
        _ip(
            "link set lo up",
            "link set eth0 up",
            f"address add {address}/24 dev eth0",
            f"route add default via {self.gateway}",
            through=("nsenter", "--net", f"--target={pid}"),
        )

    def add_tap(self, index: int) -> str:
        """The name of a new port for an emulator, whose guest is node `index`."""
        port = f"{self._bridge}-{index}"
        self._unplug(port)
        _ip(
            f"tuntap add {port} mode tap",
            f"link set {port} master {self._bridge} up",
            f"route replace {self.pod_range(index)} via {self.node_address(index)}",
        )
        return port

    def _try_to_claim(self, number: int) -> bool:
        try:
            self._claim.bind(f"\0coloc-lab-{number}")  # An abstract socket's name is freed when its owner ends.
        except OSError:
            return False
        return True

    def _unplug(self, link: str) -> None:
        run(["ip", "link", "delete", link], check=False)


def _ip(*commands: str, through: tuple[str, ...] = ()) -> None:
    run([*through, "ip", "-batch", "-"], input="".join(f"{command}\n" for command in commands))
