"""The guest's kernel, unpacked from Debian's package into the cache. Nothing is installed on the host."""

import lzma
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.lab import host
from tests.lab.processes import run
from tests.lab.tools import cache_directory, locked

SERIES = "6.12"
# Not the cloud flavour, which has no 9p.
_PACKAGE = rf"^linux-image-{SERIES}\.[0-9]+\+deb[0-9]+-amd64$"
_MODULES = ("crc32c_generic", "virtio_blk", "ext4", "virtio_net", "9pnet_virtio", "9p", "overlay", "bridge", "veth")


def folder() -> Path:
    """Holds `vmlinuz` and `modules`, whose names sort in the order of loading. It is fetched first if need be."""
    kernel = cache_directory() / f"linux-{SERIES}"
    with locked(kernel):
        if not kernel.exists():
            with tempfile.TemporaryDirectory(dir=kernel.parent) as scratch:
                _fetch(Path(scratch)).rename(kernel)
    return kernel


def _fetch(scratch: Path) -> Path:
    host.update_package_lists()
    found = [line.split()[0] for line in run(["apt-cache", "search", "--names-only", _PACKAGE]).stdout.splitlines()]
    if not found:
        raise host.Unsupported(f"the guest needs Debian's Linux {SERIES} for amd64, which apt does not offer.")
    package = max(found, key=lambda name: [int(number) for number in re.findall(r"\d+", name)])
    print(f"Fetching {package}", file=sys.stderr)
    run(["env", f"--chdir={scratch}", "apt-get", "download", package])
    unpacked, kernel = scratch / "unpacked", scratch / "kernel"
    run(["dpkg", "--extract", next(scratch.glob("*.deb")), unpacked])
    (kernel / "modules").mkdir(parents=True)
    shutil.copy(next(unpacked.glob("boot/vmlinuz-*")), kernel / "vmlinuz")
    for number, code in enumerate(_modules_in_order(unpacked)):
        (kernel / "modules" / f"{number:02}.ko").write_bytes(code)
    return kernel


def _modules_in_order(unpacked: Path) -> list[bytes]:
    files = {file.name.removesuffix(".ko.xz").replace("-", "_"): file for file in unpacked.rglob("*.ko.xz")}
    ordered: dict[str, bytes] = {}

    def add(name: str) -> None:
        code = lzma.decompress(files[name].read_bytes())
        for needed in re.search(rb"\bdepends=([\w,-]*)", code)[1].decode().replace("-", "_").split(","):
            if needed and needed not in ordered:
                add(needed)
        ordered[name] = code

    for name in _MODULES:
        add(name)
    return list(ordered.values())
