"""One real node with cgroup v2 and PSI: a kubelet, containerd and runc on an emulated machine with its own kernel."""

import shutil
import socket
from collections.abc import Sequence
from pathlib import Path

from tests.lab import guest_disks, guest_kernel, node_files
from tests.lab.certificates import KeyPair
from tests.lab.control_plane import ControlPlane
from tests.lab.network import Network
from tests.lab.node_files import NodeSpec
from tests.lab.processes import Process

# Emulation makes everything in the guest some tens of times slower.
PATIENCE = 600

_MACHINE = "-accel tcg -cpu qemu64,+rdrand -smp 2 -m 2G -nodefaults -display none -no-reboot -serial stdio"
_KERNEL_FLAGS = (
    "console=ttyS0 quiet panic=-1",
    # With addresses that never change, the emulator translates runc only once for its many starts.
    "norandmaps mitigations=off init_on_alloc=0 apparmor=0 audit=0 cryptomgr.notests",
    # A busy host stalls the guest, which would take that for broken hardware.
    "nowatchdog no_timer_check tsc=reliable",
)
_KUBELET = {"runtimeRequestTimeout": "10m", "volumeStatsAggPeriod": "1m"}


class Guest:
    """It has 2Gi, one core for the system and one for pods, and is plugged into the lab's bridge as node 1."""

    name = "guest"

    def __init__(self, plane: ControlPlane, network: Network, housekeeping: float) -> None:
        self.address = network.node_address(1)
        self.directory = plane.directory / self.name
        self._api = plane.api
        self._network = network
        self._disk = plane.directory / "guest.disk"
        self._emulator: Process | None = None

        # The guest sees no other folder of the lab.
        (self.directory / "images").mkdir(parents=True, exist_ok=True)
        serving = KeyPair(*map(self._share, plane.authority.issue(self.name, hosts=[self.name, self.address])))
        spec = NodeSpec(kubelet=_KUBELET)
        node_files.write_containerd_config(self.directory, network.pod_range(1))
        self._kubelet_flags = [
            f"--config={node_files.write_kubelet_config(self.directory, spec, self._share(plane.ca_file), serving)}",
            f"--kubeconfig={self._share(plane.user_kubeconfig(f'system:node:{self.name}', ['system:nodes']))}",
            f"--node-ip={self.address}",
            f"--housekeeping-interval={housekeeping}s",
        ]

    @property
    def running(self) -> bool:
        return self._emulator is not None

    def boot(self, images: Sequence[Path]) -> None:
        for number, archive in enumerate(images):
            shutil.copy(archive, self.directory / "images" / f"{number}.tar")
        kernel, initrd = guest_kernel.folder(), self.directory / "initrd"
        guest_disks.write_initrd(initrd, kernel / "modules")
        gateway = self._network.gateway
        guest_disks.write_root(self._disk, self.directory, self.name, self.address, gateway, self._kubelet_flags)
        command = [
            *("qemu-system-x86_64", *_MACHINE.split()),
            *("-kernel", kernel / "vmlinuz", "-initrd", initrd, "-append", " ".join(_KERNEL_FLAGS)),
            *("-drive", f"file={self._disk},format=raw,if=virtio,cache=unsafe"),
            *("-virtfs", "local,path=/usr,mount_tag=usr,security_model=none,readonly=on"),
            *("-virtfs", f"local,path={self.directory},mount_tag=node,security_model=none"),
            *("-nic", f"tap,ifname={self._network.add_tap(1)},script=no,downscript=no,model=virtio-net-pci"),
        ]
        self._emulator = Process(command, self.directory / "console.log")

    def wait_until_ready(self) -> None:
        self._emulator.wait_until(self._ready, PATIENCE)
        # On a core of their own, pods wait only for each other. Not sooner: a starting kubelet gives them every core.
        self.shell("echo 1 >/sys/fs/cgroup/kubepods/cpuset.cpus")

    def power_off(self) -> None:
        if self._emulator:
            self._emulator.kill()
            self._emulator = None

    def discard_disk(self) -> None:
        self._disk.unlink(missing_ok=True)

    def shell(self, script: str) -> str:
        """What a script prints, run as root in the guest. A failure is an assertion, which `eventually` retries."""
        with socket.create_connection((self.address, guest_disks.SHELL_PORT), PATIENCE) as connection:
            connection.sendall(f'({script}\n) </dev/null 2>&1; printf "\\n$?"; exit\n'.encode())
            with connection.makefile(errors="replace") as answer:
                output, _, status = answer.read().rpartition("\n")
        assert status == "0", f"{script!r} failed in the guest: {output}"
        return output.strip()

    def _share(self, file: Path) -> Path:
        return Path(shutil.copy(file, self.directory))

    def _ready(self) -> bool:
        node = self._api.read("Node", self.name)
        assert node, "the kubelet has not registered"
        conditions = {condition["type"]: condition["status"] for condition in node["status"]["conditions"]}
        return conditions["Ready"] == "True" and not node["spec"].get("taints")
