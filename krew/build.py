"""Builds this machine's archive of the plugin, with a Python of its own, and the krew manifest for it.

The Python is conda-forge's, which finds its libraries beside itself and runs on any Linux with glibc.
"""

import argparse
import asyncio
import gzip
import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

import yaml

from coloc import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
PYTHON = "3.13.16"
LIBRARY = Path("lib", "python" + PYTHON.rpartition(".")[0])

_CONTROLLER_ONLY = {"aiohttp", "cryptography", "python-json-logger"}
_UNUSED_PYTHON = shutil.ignore_patterns(
    *("__pycache__", "site-packages", "config-3*", "ensurepip", "idlelib", "pydoc_data", "test", "turtle*", "venv"),
    *("*tkinter*", "*sqlite3*", "*curses*", "readline.*", "_test*", "_ctypes_test*", "xx*", "_xx*"),
)
_SHARED_LIBRARY = re.compile(rb"lib[\w.+-]{1,40}?\.(?:so(?:\.\d+)*|dylib)(?=\0)")


def build_archive(out: Path) -> Path:
    architecture = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
    archive = out / f"coloc_v{__version__}_{sys.platform}_{architecture}.tar.gz"
    with tempfile.TemporaryDirectory() as scratch:
        prefix, tree = Path(scratch, "prefix"), Path(scratch, "coloc")
        asyncio.run(_install_python(prefix))
        _copy_python(prefix, tree)
        _add_plugin(prefix / "bin" / "python", tree)
        # krew drops modification times, so bytecode that checked them would be compiled again at every start.
        compileall = ["-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", "-f", "-s", tree, tree / LIBRARY]
        subprocess.run([tree / "bin" / "python", "-I", "-S", "-B", *compileall], check=True)
        _pack(tree, archive)
    return archive


async def _install_python(prefix: Path) -> None:
    import rattler

    machine = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [f"python =={PYTHON}", "pip"], virtual_packages=machine)
    # OpenSSL looks for its config under the prefix, which must not be one that any user can create.
    await rattler.install(records, prefix, show_progress=False, alternative_target_prefix="/opt/coloc")


def _copy_python(prefix: Path, tree: Path) -> None:
    """The interpreter, its standard library, and the shared libraries that these name, each with its licence."""
    shutil.copytree(prefix / LIBRARY, tree / LIBRARY, ignore=_UNUSED_PYTHON)
    (tree / "bin").mkdir()
    binaries = [Path(shutil.copy(prefix / "bin" / "python", tree / "bin")), *(tree / LIBRARY).rglob("*.so")]
    shipped = {f"bin/{LIBRARY.name}"}
    for binary in binaries:  # The list grows.
        for name in map(bytes.decode, set(_SHARED_LIBRARY.findall(binary.read_bytes()))):
            if (prefix / "lib" / name).exists() and f"lib/{name}" not in shipped and not name.startswith("libpython"):
                shipped.add(f"lib/{name}")
                binaries.append(Path(shutil.copy(prefix / "lib" / name, tree / "lib")))
    for record in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(record.read_text())
        licences = Path(package["extracted_package_dir"], "info", "licenses")
        if shipped & set(package["files"]) and licences.is_dir():
            shutil.copytree(licences, tree / "licenses" / package["name"])


def _add_plugin(python: Path, tree: Path) -> None:
    """Beside the standard library, so that Python starts with no search for site packages."""
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    wanted = [each for each in dependencies if re.split(r"[^\w.-]", each)[0] not in _CONTROLLER_ONLY]
    library = tree / LIBRARY
    pip = [python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", "--only-binary=:all:"]
    subprocess.run([*pip, "--root-user-action=ignore", "--target", library, *wanted], check=True)
    shutil.rmtree(library / "bin")
    for package in (ROOT / "coloc", ROOT / "plugin" / "coloc_plugin"):
        shutil.copytree(package, library / package.name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "LICENSE", tree)
    Path(shutil.copy(HERE / "launcher.sh", tree / "kubectl-coloc")).chmod(0o755)


def _pack(tree: Path, archive: Path) -> None:
    """Plain files only: krew refuses an archive with a link in it."""
    with gzip.GzipFile(archive, "wb", compresslevel=6, mtime=0) as zipped, tarfile.open(None, "w", zipped) as tar:
        for path in sorted(tree.rglob("*")):
            entry = tarfile.TarInfo(str(path.relative_to(tree)))
            entry.mode = 0o755 if os.access(path, os.X_OK) else 0o644
            if path.is_dir():
                entry.type = tarfile.DIRTYPE
                tar.addfile(entry)
            else:
                entry.size = path.stat().st_size
                with path.open("rb") as content:
                    tar.addfile(entry, content)


def write_manifest(out: Path, url: str) -> Path:
    """For every archive of this version in `out`."""
    platforms = []
    for archive in sorted(out.glob(f"coloc_v{__version__}_*.tar.gz")):
        system, architecture = archive.name.removesuffix(".tar.gz").split("_")[-2:]
        platforms.append(
            {
                "selector": {"matchLabels": {"os": system, "arch": architecture}},
                "uri": f"{url.rstrip('/')}/{archive.name}" if url else archive.as_uri(),
                "sha256": hashlib.sha256(archive.read_bytes()).hexdigest(),
                "bin": "kubectl-coloc",
            }
        )
    if not platforms:
        sys.exit(f"error: {out} holds no archive of version {__version__}")
    manifest = yaml.safe_load((HERE / "coloc.template.yaml").read_text())
    manifest["spec"] |= {"version": f"v{__version__}", "platforms": platforms}
    path = out / "coloc.yaml"
    path.write_text(yaml.safe_dump(manifest, sort_keys=False))
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the folder to write to (default: dist)")
    parser.add_argument("--url", default="", help="where the archives will be published")
    parser.add_argument("--manifest-only", action="store_true", help="describe the archives that are there already")
    options = parser.parse_args()
    out = options.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    if not options.manifest_only:
        print(build_archive(out))
    print(write_manifest(out, options.url))


if __name__ == "__main__":
    main()
