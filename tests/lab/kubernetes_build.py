"""Builds Kubernetes and its etcd from Go modules, for a version that conda-forge does not have."""

import re
import sys
import tempfile
from pathlib import Path

from tests.lab.processes import run

_COMMANDS = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubelet", "kubectl")
# etcd comes at the version that Kubernetes itself names.
PACKAGES = {name: f"k8s.io/kubernetes/cmd/{name}" for name in _COMMANDS} | {"etcd": "go.etcd.io/etcd/server/v3"}

# Less garbage collection, no inlining and no debug information shorten the build.
_ENVIRONMENT = {"CGO_ENABLED": "0", "GOGC": "400"}
_COMPILER_FLAGS = "-gcflags=all=-l -dwarf=false"


def build(go_program: Path | str, version: str, destination: Path) -> None:
    with tempfile.TemporaryDirectory() as module:

        def go(*arguments: object) -> str:
            return run([go_program, "-C", module, *arguments], env=_ENVIRONMENT).stdout

        go("mod", "init", "lab")
        upstream = Path(go("list", "-m", "-f={{.GoMod}}", f"k8s.io/kubernetes@v{version}").strip()).read_text()
        go("mod", "edit", *_module_edits(version, upstream))
        go("mod", "tidy")
        for name, package in PACKAGES.items():
            print(f"Building {name}", file=sys.stderr)
            go("build", _COMPILER_FLAGS, _linker_flags(version), "-o", destination / name, package)


def _module_edits(version: str, upstream: str) -> list[str]:
    # Kubernetes replaces its staging modules by folders that its own module does not ship.
    staged = re.findall(r"(\S+) => \./staging/", upstream)
    return [
        f"-require=k8s.io/kubernetes@v{version}",
        *(f"-replace={name}={name}@v0.{version.removeprefix('1.')}" for name in staged),
        # A program takes its GODEBUG defaults from the main module, which is ours.
        *(f"-godebug={setting}" for setting in re.findall(r"^godebug (\S+=\S+)", upstream, re.MULTILINE)),
        *(f"-tool={package}" for package in PACKAGES.values()),
    ]


def _linker_flags(version: str) -> str:
    major, minor, _ = version.split(".")
    stamps = [
        f"-X {package}.{name}={value}"
        for package in ("k8s.io/component-base/version", "k8s.io/client-go/pkg/version")
        for name, value in {"gitVersion": f"v{version}", "gitMajor": major, "gitMinor": minor}.items()
    ]
    return f"-ldflags=-s -w {' '.join(stamps)}"
