"""The archive, installed by the real krew and run with nothing but krew's folder on PATH."""

import json
import shutil
import subprocess
import sys
import tarfile

import pytest
import yaml

from coloc import __version__
from coloc_plugin.cli import COMMANDS
from tests.lab.processes import run
from tests.lab.tools import tool
from tests.support import krew
from tests.support.chart import ROOT
from tests.support.kubeconfigs import BY_RUNTIME, NO_CA, Case, Site

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("krew with a space")
    krew.install(folder)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")).running() as site:
        yield site


@pytest.fixture
def kubectl(folder, cluster):
    def call(*args, **env):
        env = {"PATH": str(folder / "root" / "bin"), "HOME": str(folder)} | cluster.plane.environment | env
        result = subprocess.run([tool("kubectl"), *args], env=env, capture_output=True, text=True, check=False)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return call


def test_status_works_with_no_python_on_path(cluster, kubectl):
    node = cluster.node()
    assert node in kubectl("coloc", "status")
    assert node in [each["name"] for each in yaml.safe_load(kubectl("coloc", "status", "-o", "yaml"))["nodes"]]


def test_the_archive_holds_the_template_of_the_page(kubectl):
    assert "<h1>" in kubectl("coloc", "report", "-o", "html")


def test_the_archive_holds_all_that_any_module_of_the_plugin_imports(folder):
    (python,) = folder.glob("root/store/coloc/*/bin/python")
    sources = [(ROOT, "coloc"), (ROOT / "plugin", "coloc_plugin")]
    paths = [path.relative_to(root) for root, package in sources for path in (root / package).rglob("*.py")]
    modules = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    assert {f"coloc_plugin.commands.{name}" for name in COMMANDS} < set(modules)
    run([python, "-I", "-S", "-B", "-c", f"import tabulate, {', '.join(modules)}"])


def test_the_users_python_settings_do_not_reach_the_plugin(kubectl, tmp_path):
    (tmp_path / "click.py").write_text("raise SystemExit('the wrong click')")
    said = kubectl("coloc", "version", "--client", PYTHONPATH=str(tmp_path), PYTHONHOME=str(tmp_path))
    assert said == f"Plugin: {__version__}\n"


def test_a_credential_plugin_runs_in_the_users_own_environment(cluster, kubectl, tmp_path):
    credential = {"apiVersion": "client.authentication.k8s.io/v1", "kind": "ExecCredential"}
    reply = json.dumps(credential | {"status": {"token": cluster.plane.token}})
    script = f"[ -z \"$LD_LIBRARY_PATH$PYTHONHOME$PYTHONPATH\" ] && echo '{reply}'"
    config = yaml.safe_load(cluster.plane.kubeconfig.read_text())
    plugin = {"apiVersion": credential["apiVersion"], "command": "/bin/sh", "args": ["-c", script]}
    config["users"][0]["user"] = {"exec": plugin}
    (tmp_path / "config").write_text(json.dumps(config))
    assert "Server: v1." in kubectl("coloc", "version", KUBECONFIG=str(tmp_path / "config"))


@pytest.mark.parametrize("name", BY_RUNTIME)
def test_the_archive_does_with_a_kubeconfig_what_kubectl_does(folder, site, name, tmp_path):
    site.compare(BY_RUNTIME[name], folder / "root" / "bin" / "kubectl-coloc", tmp_path)


# Where each system keeps its CAs, under /etc. Go and OpenSSL know some by different names.
STORES = {
    "Debian": ["ssl/certs/ca-certificates.crt"],
    "RHEL": ["pki/tls/certs/ca-bundle.crt", "pki/tls/cert.pem"],
    "Alpine": ["ssl/cert.pem"],
}


@pytest.mark.parametrize("system", STORES)
def test_the_archive_trusts_the_systems_store(folder, site, system, tmp_path):
    unshare = [shutil.which("unshare") or "unshare", "--map-root-user", "--mount"]
    if sys.platform != "linux" or run([*unshare, "true"], check=False).returncode:
        pytest.skip("it takes a mount namespace to give a process another /etc")
    for name in STORES[system]:
        (tmp_path / "etc" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(site.ca_file, tmp_path / "etc" / name)
    through = [*unshare, "/bin/sh", "-c", 'mount --bind "$0" /etc && exec "$@"', tmp_path / "etc"]
    site.compare(Case(cluster=NO_CA), folder / "root" / "bin" / "kubectl-coloc", tmp_path, through)


def test_completion_works_from_the_archive(folder, kubectl):
    helper = folder / "root" / "bin" / "kubectl_complete-coloc"
    helper.write_text(kubectl("coloc", "completion"))
    helper.chmod(0o755)
    assert kubectl("__complete", "coloc", "status", "-n", "kube-sy").split() == ["kube-system", ":4"]


def test_the_archive_holds_no_link_and_none_of_the_controllers_libraries(folder):
    with tarfile.open(next(folder.glob("dist/*.tar.gz"))) as archive:
        members = archive.getmembers()
    assert all(member.isfile() or member.isdir() for member in members)
    packages = {part for member in members for part in member.name.split("/")[:3]}
    assert "coloc_plugin" in packages
    assert not packages & {"coloc_controller", "aiohttp", "cryptography", "pythonjsonlogger"}


def test_a_release_manifest_names_every_platform(tmp_path):
    platforms = [{"os": system, "arch": arch} for system in ("darwin", "linux") for arch in ("amd64", "arm64")]
    for each in platforms:
        (tmp_path / f"coloc_v{__version__}_{each['os']}_{each['arch']}.tar.gz").write_text(str(each))
    run([sys.executable, krew.BUILD, f"--out={tmp_path}", "--manifest-only", "--url=https://example.test/v/"])
    listed = yaml.safe_load((tmp_path / "coloc.yaml").read_text())["spec"]["platforms"]
    assert [each["selector"]["matchLabels"] for each in listed] == platforms
    assert listed[0]["uri"] == f"https://example.test/v/coloc_v{__version__}_darwin_amd64.tar.gz"
    assert len({each["sha256"] for each in listed}) == 4


def test_actionlint_accepts_the_release_workflow():
    run([tool("actionlint"), ROOT / ".github" / "workflows" / "release.yaml"])
