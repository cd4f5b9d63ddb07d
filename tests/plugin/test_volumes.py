import json
import time
from datetime import datetime

import pytest
import yaml

from tests.lab.waiting import eventually
from tests.support import plugin, volumes
from tests.support.volumes import FIXED, Scene

GIB = 2**30
AT_LIMIT = (
    "dumps: it needs to grow, but has reached its limit of 10Gi. "
    "Free some space, or raise resize.topolvm.io/storage_limit on pvc/dumps."
)
LIMIT = "--storage-limit", "1Ti"
TARGET = "--target-resource-class", "cnpg-tablespace", "--target-resource-name", "pg", "--target-filter-value"
SPACES = {"tablespaces": [{"name": name, "storage": {"size": "10Gi"}} for name in ("hot", "cold")]}
COLD = {"cnpg.io/cluster": "pg", "cnpg.io/pvcRole": "PG_TABLESPACE", "cnpg.io/tablespaceName": "cold"}


@pytest.fixture(scope="module")
def prometheus(request, tmp_path_factory):
    if not request.config.getoption("--record"):
        yield None
        return
    with volumes.installed(request.getfixturevalue("shared_cluster"), tmp_path_factory.mktemp("prom")) as prometheus:
        yield prometheus


@pytest.fixture
def given(prometheus, tape):
    return lambda namespace, build: tape.given(lambda cluster: build(Scene(cluster, prometheus, namespace).start()))


def busy(scene):
    scene.target("cnpg-data", "pg", {"storage": {"size": "10Gi"}})
    scene.claim("logs", used=40, labels={"team": "a"})
    scene.claim("mail", used=None)
    scene.report("mail", used=10, inodes_used=80)
    scene.claim("uploads", used=93, increase="5Gi")
    scene.claim("pg-1", used=96, limit=None, labels={"cnpg.io/pvcRole": "PG_DATA", "cnpg.io/cluster": "pg"})
    scene.claim("dumps", used=99, limit="10Gi")
    scene.claim("unmounted", used=None)
    scene.claim("plain", used=99, limit=None)
    for name, reason in (("uploads", "Resized"), ("pg-1", "ResizedCR"), ("dumps", "ResizeLimitReached")):
        scene.event(name, reason)


def test_volumes_and_explain_show_the_same_plan_fullest_first(given, tape):
    given("shop", busy)

    assert tape.plugin("volumes", "-n", "shop").stdout.splitlines() == [
        "CLAIM       USED                                  SIZE   NEXT   LIMIT   STATE",
        "dumps       ████████████████████  99%             10Gi   -      10Gi    limit reached",
        "pg-1        ███████████████████░  96%             10Gi   15Gi   50Gi    awaiting operator",
        "uploads     ███████████████████░  93%             10Gi   15Gi   100Gi   expanding",
        "mail        ████████████████░░░░  80% of inodes   10Gi   11Gi   100Gi   healthy",
        "logs        ████████░░░░░░░░░░░░  40%             10Gi   11Gi   100Gi   healthy",
        "unmounted   unknown                               10Gi   11Gi   100Gi   unknown",
        "",
        AT_LIMIT,
    ]
    [row] = tape.plugin("volumes", "-A", "-o", "wide", "-l", "cnpg.io/cluster").stdout.splitlines()[1:]
    assert row.startswith("shop  ") and row.split()[-4:] == ["1%", "ssd", "Cluster/pg", "postgres"]
    [logs] = json.loads(tape.plugin("volumes", "-n", "shop", "-o", "json", "-l", "team=a").stdout)["volumes"]
    assert (logs["state"], logs["next"], logs["limit"], logs["target"]) == ("Healthy", 11 * GIB, 100 * GIB, None)
    assert logs["filesystem"] == {"size": 10 * GIB, "free": 6 * GIB, "inodes": 1000, "freeInodes": 990}

    assert tape.plugin("explain", "-n", "shop", "pvc/pg-1").stdout.splitlines()[:7] == [
        "pvc/pg-1 is awaiting operator: Cluster/pg asks for 15Gi, and its operator has not resized the claim yet.",
        "",
        "Bytes         ███████████████████░  96%   410Mi of 10Gi free; grows below 1Gi (10%)",
        "Inodes        ░░░░░░░░░░░░░░░░░░░░   1%   990 of 1,000 free; grows below 100 (10%)",
        "Size          10Gi; next 15Gi (increase 50%); limit 50Gi",
        "Target        /spec/storage/size of Cluster/pg, by the class cnpg-data",
        "Policy        postgres",
    ]
    assert tape.plugin("explain", "-n", "shop", "pvc/plain").stdout.splitlines()[:2] == [
        "coloc does not grow pvc/plain: it has no resize.topolvm.io/storage_limit, and no policy selects it.",
        "To have it grow: kubectl coloc annotate pvc/plain -n shop --storage-limit SIZE",
    ]
    assert tape.plugin("volumes", "-n", "default").stdout.startswith("coloc manages no claim in namespace default.")


def test_explain_gives_each_fault_in_a_target_with_its_fix_before_the_claim_is_low(given, tape):
    def build(scene):
        scene.claim("lost", used=10, target="cnpg-data gone")
        scene.claim("odd", used=10, target="foo pg")
        scene.settle()

    given("faults", build)

    assert tape.plugin("explain", "-n", "faults", "pvc/lost").stdout.splitlines()[:2] == [
        "pvc/lost cannot grow: target CR not found: no Cluster/gone of postgresql.cnpg.io/v1 in namespace faults.",
        "Fix: Correct target-resource-name, or the apiVersion of the class cnpg-data.",
    ]
    odd = tape.plugin("explain", "-n", "faults", "pvc/odd").stdout
    assert odd.startswith('pvc/odd cannot grow: unknown resource class "foo".\nFix: Name one of: cnpg-data, ')


def test_a_tenant_who_cannot_reach_the_statistics_still_sees_what_is_blocked(given, tape):
    def build(scene):
        busy(scene)
        view = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "view"}
        binding = {"roleRef": view, "subjects": [{"kind": "User", "name": "tenant"}]}
        kind = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "RoleBinding"}
        scene.api.create(kind | binding | {"metadata": {"name": "tenant", "namespace": scene.namespace}})
        inside = scene.controller.config["volumes"] | {"prometheusUrl": "http://prometheus.monitoring.svc:9090"}
        config = json.dumps(scene.controller.config | {"volumes": inside})
        scene.api.edit("ConfigMap", "coloc-controller", {"data": {"config.yaml": config}}, "coloc-system")
        scene.cluster.after(scene.cluster.no_controller)
        scene.cluster.reader("tenant")
        ask = "auth", "can-i", "list", "pvc", "-n", scene.namespace, "--as=tenant"
        eventually(lambda: scene.cluster.plane.kubectl(*ask, check=False).returncode == 0)

    given("rented", build)

    result = tape.plugin("volumes", "-n", "rented", "--as", "tenant")
    assert result.stdout.splitlines() == [
        "CLAIM       USED      SIZE   NEXT   LIMIT   STATE",
        "dumps       unknown   10Gi   -      10Gi    limit reached",
        "logs        unknown   10Gi   11Gi   100Gi   unknown",
        "mail        unknown   10Gi   11Gi   100Gi   unknown",
        "pg-1        unknown   10Gi   15Gi   50Gi    awaiting operator",
        "unmounted   unknown   10Gi   11Gi   100Gi   unknown",
        "uploads     unknown   10Gi   15Gi   100Gi   expanding",
        "",
        AT_LIMIT,
    ]
    assert 'cannot get resource "services/proxy"' in result.stderr and "COLOC_PROMETHEUS_URL" in result.stderr
    assert "Volumes: 6 managed, 1 blocked" in tape.plugin("status", "-n", "rented", "--as", "tenant").stdout


def test_a_filesystem_that_never_has_a_free_inode_stops_after_one_step_and_every_reader_is_told(given, tape):
    def report(scene, size):
        figures = {"capacity_bytes": size, "available_bytes": size - 107_374_182, "inodes": 4200, "inodes_free": 0}
        scene.prometheus.exporter.figures[scene.namespace, "ceph"] = figures

    def build(scene):
        scene.claim("ceph", used=None, limit="14Gi")
        report(scene, 10 * GIB)
        eventually(lambda: scene.request("ceph") == "11Gi")
        scene.finish("ceph")
        # A Warning counts for the plugin only from the second after the last resize.
        marked = volumes.read(scene.cluster, scene.namespace, "ceph")["metadata"]["annotations"]["coloc.dev/resized-at"]
        eventually(lambda: time.time() > datetime.fromisoformat(marked).timestamp() + 1)
        report(scene, 11 * GIB)
        scene.event("ceph", "ResizeUnsupported", "it is low only on inodes")
        scene.settle()
        assert scene.request("ceph") == "11Gi"

    given("files", build)

    why = "it is low only on inodes, and its last expansion did not mend that"
    assert tape.plugin("explain", "-n", "files", "pvc/ceph").stdout.splitlines()[:2] == [
        f"pvc/ceph cannot grow: {why}.",
        "Fix: Set resize.topolvm.io/inodes-threshold to 0%, "
        "or remove coloc.dev/inodes-before to let it try one more step.",
    ]
    listed = tape.plugin("volumes", "-n", "files").stdout
    assert "not expandable" in listed and f"ceph: {why}. Set" in listed
    unmeasured = tape.plugin(
        "volumes", "-n", "files", "--prometheus-url", "http://prometheus.monitoring.svc:9090"
    ).stdout
    assert "ceph    unknown" in unmeasured and f"ceph: {why} (reported" in unmeasured


def test_each_command_says_so_when_the_namespace_is_not_listed(prometheus, tape):
    tape.given(lambda cluster: Scene(cluster, prometheus, "outside").start(namespaces=["shop"]).claim("data"))

    why = "volumes.namespaces does not list outside, and only an admin can add it"
    assert tape.plugin("volumes", "-n", "outside").stdout == f"coloc manages no claim in namespace outside: {why}.\n"
    assert tape.plugin("explain", "-n", "outside", "pvc/data").stdout.startswith(
        f"coloc does not grow pvc/data: {why}."
    )
    assert why in tape.plugin("annotate", "-n", "outside", "pvc/data", *LIMIT, check=False).stderr


def test_annotate_checks_before_it_writes(given, tape):
    def build(scene):
        scene.target("cnpg-data", "pg", SPACES, annotations={"argocd.argoproj.io/tracking-id": "db:x"})
        scene.claim("cold", used=None, limit=None, labels=COLD)
        scene.claim("tape", FIXED, used=None, limit=None)

    given("db", build)

    def refusal(name, *flags):
        result = tape.plugin("annotate", "-n", "db", f"pvc/{name}", *flags, check=False)
        assert result.exit_code == 1
        return result.stderr.removeprefix(f"error: persistentvolumeclaim/{name}: ")

    def annotate(*flags):
        return tape.plugin("annotate", "-n", "db", "pvc/cold", *flags)

    suggested = f"{' '.join(TARGET)} cold\n"
    assert refusal("cold", "--threshold", "20%").startswith("add --storage-limit")
    assert refusal("cold", "--storage-limit", "5Gi") == "the limit, 5Gi, is below its size of 10Gi\n"
    assert refusal("tape", *LIMIT).startswith("storageclass/archive does not allow expansion")
    unknown = refusal("cold", *LIMIT, "--target-resource-class", "foo")
    assert unknown.startswith('unknown resource class "foo"') and unknown.endswith(f"Its labels suggest: {suggested}")
    assert "[name=warm]/storage/size matches nothing in Cluster/pg" in refusal("cold", *LIMIT, *TARGET, "warm")
    assert annotate(*LIMIT, "--dry-run").stderr.endswith(f"takes a direct resize for drift; add {suggested}")
    assert annotate(*LIMIT, *TARGET, "hot", "--dry-run").stderr.endswith(f"another field sizes this claim: {suggested}")

    said, rule = annotate(*LIMIT, *TARGET, "cold").stdout.split("Add to its Application:\n")
    assert said.count("  + resize.topolvm.io/") == 4
    jq = '.spec.tablespaces[] | select((.name | tostring) == "cold") | .storage.size'
    assert yaml.safe_load(rule)["spec"] == {
        "ignoreDifferences": [
            {"group": "postgresql.cnpg.io", "kind": "Cluster", "name": "pg", "jqPathExpressions": [jq]}
        ],
        "syncPolicy": {"syncOptions": ["RespectIgnoreDifferences=true"]},
    }
    assert annotate("--remove").stdout.count("  - resize.topolvm.io/") == 4


def annotate_locally(*flags):
    manifest = yaml.safe_dump(volumes.claim("db", "data", "ssd", size=10**10, limit=None))
    return plugin.run("annotate", "--local", "-f", "-", *flags, input=manifest, check=False)


def test_a_manifest_is_annotated_and_switched_on_with_no_cluster():
    written = yaml.safe_load(annotate_locally(*LIMIT, "--increase", "20%").stdout)["metadata"]["annotations"]
    assert written == volumes.annotations(enabled="true", limit="1Ti", increase="20%")


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        (("--storage-limit", "lots"), "--storage-limit: 'lots' is not a quantity"),
        (("--storage-limit", "100"), "--storage-limit: 100 would be bytes; write 100Gi"),
        (("--threshold", "20"), "--threshold: 20 would be bytes; write 20Gi or 20%"),
        (("--inodes-threshold", "120%"), "--inodes-threshold: '120%' is not a share between 0% and 100%"),
        (("--increase", "0%"), "--increase: '0%' would add nothing"),
        (("--increase", ""), "--increase: it is empty"),
        (("--target-resource-class", "cnpg-data"), "go together"),
    ],
)
def test_a_value_that_cannot_be_meant_is_refused(flags, error):
    result = annotate_locally(*flags)
    assert (result.exit_code, result.stdout) == (1, "") and error in result.stderr
