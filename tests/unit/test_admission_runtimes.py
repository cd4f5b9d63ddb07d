"""A real JVM and a real Go program, started with the variables that the webhook gives a yielding container."""

import shutil
import subprocess

import pytest

from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.config.sections import AdmissionConfig
from coloc.kube.objects import Object
from coloc.names import CLASS
from tests.lab import tools
from tests.lab.objects import container, pod
from tests.lab.processes import run

pytestmark = pytest.mark.slow

JAVA = """
class Size {
    public static void main(String[] arguments) {
        System.out.println(Runtime.getRuntime().availableProcessors() + " " + Runtime.getRuntime().maxMemory());
    }
}
"""
GO = """
package main

import ("fmt"; "runtime"; "runtime/debug")

func main() { fmt.Println(runtime.GOMAXPROCS(0), debug.SetMemoryLimit(-1)) }
"""
MI = 2**20


def size(command, own=None, image=None):
    """The CPUs and bytes that a program believes it has. A pod's variables replace those of its image."""
    variables = [{"name": name, "value": value} for name, value in (own or {}).items()]
    main = container(limits={"cpu": "6500m", "memory": "2000Mi"}, env=variables, command=list(map(str, command)))
    manifest = pod("p", "ns", main, labels={CLASS: "batch"})
    convert(manifest, NamespacePolicy(Object()), AdmissionConfig())
    env = (image or {}) | {each["name"]: each["value"] for each in manifest["spec"]["containers"][0]["env"]}
    return tuple(map(int, subprocess.run(command, env=env, capture_output=True, check=True).stdout.split()))


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    javac, folder = shutil.which("javac") or str(tools.tool("javac")), tmp_path_factory.mktemp("java")
    (folder / "Size.java").write_text(JAVA)
    run([javac, folder / "Size.java"])
    return [javac.removesuffix("c"), "-cp", folder]


@pytest.mark.parametrize(
    ("flags", "given", "cpus", "heap"),
    [
        ([], {}, 7, 500),
        (["-XX:MaxRAMPercentage=75"], {}, 7, 1500),
        (["-Xmx300m", "-XX:ActiveProcessorCount=3"], {}, 3, 300),
        ([], {"own": {"JAVA_TOOL_OPTIONS": "-XX:ActiveProcessorCount=3"}}, 3, 500),
        ([], {"own": {"JDK_JAVA_OPTIONS": "-XX:MaxRAMPercentage=50"}}, 7, 1000),
        ([], {"image": {"JDK_JAVA_OPTIONS": "-Xmx300m"}}, 7, 300),
        ([], {"image": {"JDK_JAVA_OPTIONS": "-XX:MaxRAMPercentage=75"}}, 7, 1500),
        ([], {"image": {"JAVA_TOOL_OPTIONS": "-Xmx300m"}}, 7, 300),
    ],
)
def test_a_jvm_sizes_itself_to_the_limits_unless_it_is_told_otherwise(java, flags, given, cpus, heap):
    assert size([*java, *flags, "Size"], **given) == (cpus, pytest.approx(heap * MI, rel=0.05))


def test_a_go_program_sizes_itself_to_the_limits_unless_it_is_told_otherwise(tmp_path):
    (tmp_path / "size.go").write_text(GO)
    run([shutil.which("go") or tools.tool("go"), "build", "-o", tmp_path / "size", tmp_path / "size.go"])
    assert size([tmp_path / "size"]) == (7, 1800 * MI)
    assert size([tmp_path / "size"], own={"GOMAXPROCS": "3", "GOMEMLIMIT": "64MiB"}) == (3, 64 * MI)
