"""What real nodes, and programs that listen on every address, need from the machine."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tests.lab import cgroups
from tests.lab.processes import run

CNI_PLUGINS = Path("/usr/lib/cni")

# `enter` sets this to the identity of the network namespace that it made.
NETWORK_VARIABLE = "COLOC_LAB_NETWORK"

_APT = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=300")


class Unsupported(Exception):
    def __init__(self, reason: str, what: str = "real nodes") -> None:
        super().__init__(f"the lab cannot run {what} here: {reason}")


def check() -> None:
    if sys.platform != "linux":
        raise Unsupported("they need Linux.")
    if os.geteuid() != 0:
        raise Unsupported("they need root, to make namespaces and cgroups.")
    if not shutil.which("unshare"):
        raise Unsupported("they need unshare, from util-linux.")
    trial = run(["unshare", "--net", "--mount", "--pid", "--cgroup", "--fork", "true"], check=False)
    if trial.returncode:
        raise Unsupported(f"namespaces cannot be made ({trial.stderr.strip()}).")


def unshare_network() -> list[str]:
    """Anyone but root needs a user namespace in which to make a network namespace."""
    return ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]


def check_network_namespaces() -> None:
    if sys.platform != "linux" or not shutil.which("unshare") or not shutil.which("ip"):
        raise Unsupported("it needs Linux, with unshare from util-linux and ip from iproute2.", "Karpenter")
    trial = run([*unshare_network(), "true"], check=False)
    if trial.returncode:
        raise Unsupported(f"a network namespace cannot be made ({trial.stderr.strip()}).", "Karpenter")


def check_cgroups() -> None:
    """A guest has its own kernel, and does not need this."""
    cgroup_of = {name: hierarchy.own for hierarchy in cgroups.hierarchies() for name in hierarchy.controllers}
    if missing := sorted(cgroups.REQUIRED - cgroup_of.keys()):
        raise Unsupported(f"they need cgroup v1, which this host lacks for {', '.join(missing)}.")
    if locked := [name for name in sorted(cgroups.REQUIRED) if not os.access(cgroup_of[name], os.W_OK)]:
        raise Unsupported(f"the cgroups for {', '.join(locked)} are read-only, as in an unprivileged container.")


def check_emulation() -> None:
    if platform.machine() != "x86_64":
        raise Unsupported("the guest runs the host's programs, and is an x86-64 machine.")
    if not Path("/dev/net/tun").exists():
        raise Unsupported("the guest's network needs /dev/net/tun.")


def current_network() -> str:
    return str(Path("/proc/self/ns/net").readlink())


def in_private_network() -> bool:
    return os.environ.get(NETWORK_VARIABLE) == current_network()


def check_private_network() -> None:
    if not in_private_network():
        raise Unsupported("they would change the host's network. Use: python -m tests.lab.enter COMMAND...")


def update_package_lists() -> None:
    run([*_APT, "update"], check=False)  # If it fails, the lists that are there may still do.


def install_missing_packages(*, guest: bool = False) -> None:
    present = {
        "containerd": shutil.which("containerd") and shutil.which("ctr"),
        "runc": shutil.which("runc"),
        "containernetworking-plugins": (CNI_PLUGINS / "bridge").exists(),
        "busybox-static": shutil.which("busybox") and run(["ldd", shutil.which("busybox")], check=False).returncode,
        "buildah": shutil.which("buildah"),
        "iproute2": shutil.which("ip"),
    }
    if guest:
        present |= {"qemu-system-x86": shutil.which("qemu-system-x86_64"), "e2fsprogs": shutil.which("mkfs.ext4")}
    missing = [package for package, found in present.items() if not found]
    if not missing:
        return
    if not shutil.which("apt-get"):
        raise Unsupported(f"there is no apt-get to install {', '.join(missing)} with.")
    print(f"Installing {', '.join(missing)}", file=sys.stderr)
    update_package_lists()
    install = [*_APT, "install", "--yes", "--no-install-recommends", "--no-remove", *missing]
    try:
        run(install, env={"DEBIAN_FRONTEND": "noninteractive"})
    except subprocess.CalledProcessError as error:
        raise Unsupported(f"{', '.join(missing)} could not be installed:\n{error.stderr}") from error
