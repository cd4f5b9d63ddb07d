"""What a guest boots from. Its programs are those in the host's /usr, which it mounts read-only."""

import shlex
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tests.lab.processes import run
from tests.lab.tools import tool

SHELL_PORT = 2300

_EARLY_INIT = """\
#!/busybox sh
set -e
for module in /modules/*; do /busybox insmod $module; done
/busybox mkdir /new
/busybox mount -t devtmpfs dev /dev
/busybox mount -t ext4 -o nobarrier /dev/vda /new
/busybox mount -t 9p -o ro,trans=virtio,cache=loose,msize=512000 usr /new/usr
exec /busybox switch_root /new /init
"""

_INIT = """\
#!/usr/bin/busybox sh
set -e
export PATH=/opt:/usr/sbin:/usr/bin
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
mount -t tmpfs run /run
mount -t cgroup2 cgroup2 /sys/fs/cgroup
mkdir -p /dev/pts {folder}
mount -t devpts pts /dev/pts
mount -t 9p -o trans=virtio,msize=512000 node {folder}
mount --make-rshared /

# An emulated kubelet uses much of a core, so the system keeps to one. Pods get the other.
cd /sys/fs/cgroup
mkdir system
echo +cpuset +cpu +memory >cgroup.subtree_control
echo 0 >system/cpuset.cpus
echo $$ >system/cgroup.procs

hostname {name}
ip link set lo up
ip link set eth0 up
ip address add {address}/24 dev eth0
ip route add default via {gateway}
nc -ll -p {port} -e /usr/bin/busybox sh &

cd {folder}
# Garbage collection and signals are slow under emulation.
export GOGC=400 GODEBUG=asyncpreemptoff=1
containerd --config containerd.toml >containerd.log 2>&1 &
until [ -S /run/containerd/containerd.sock ]; do sleep 1; done
for image in images/*; do ctr --namespace=k8s.io images import $image; done
kubelet {flags} >kubelet.log 2>&1
"""

_ETC = {
    "passwd": "root:x:0:0::/:/bin/sh",
    "group": "root:x:0:",
    "hosts": "127.0.0.1 localhost",
    "machine-id": "1" * 32,
    "resolv.conf": "",
    "os-release": 'PRETTY_NAME="coloc lab guest"',
}


def write_initrd(file: Path, modules: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(modules, Path(scratch, "modules"))
        shutil.copy(shutil.which("busybox"), scratch)
        _write_script(Path(scratch, "init"), _EARLY_INIT)
        run(["sh", "-c", 'cd "$1" && find . | busybox cpio -o -H newc >"$2"', "sh", scratch, file])


def write_root(file: Path, folder: Path, name: str, address: str, gateway: str, kubelet_flags: Sequence[str]) -> None:
    """The guest mounts `folder` under the same path as the host, for its configuration, images and logs."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for path in ("dev", "etc", "opt", "proc", "run", "sys", "tmp", "usr", "var/lib", "var/log"):
            (root / path).mkdir(parents=True)
        for path in ("bin", "sbin", "lib", "lib64"):
            (root / path).symlink_to(f"usr/{path}")
        (root / "var/run").symlink_to("/run")
        for path, text in _ETC.items():
            (root / "etc" / path).write_text(f"{text}\n")
        shutil.copy(tool("kubelet"), root / "opt")
        words = {"folder": shlex.quote(str(folder)), "flags": shlex.join(kubelet_flags)}
        _write_script(
            root / "init", _INIT.format(name=name, address=address, gateway=gateway, port=SHELL_PORT, **words)
        )
        run(["mkfs.ext4", "-q", "-F", "-O", "^has_journal", "-d", root, file, "4G"])


def _write_script(file: Path, text: str) -> None:
    file.write_text(text)
    file.chmod(0o755)
