import json
import re

from coloc.kube.objects import REQUIRED
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.migration import CONFIG, Tenant


def shop(name, *, stalled=False):
    def scene(cluster):
        cluster.controller(**CONFIG)
        cluster.node("old")
        tenant = Tenant(cluster, name)
        tenant.workload("StatefulSet", "db", volumes=[{"name": "scratch", "emptyDir": {}}])
        web = tenant.workload(annotations={"lab/never-ready": "true"})
        cluster.api.create(objects.pod("debug", name, objects.container(requests={"cpu": "0"})))
        eventually(lambda: cluster.api.read("Pod", "debug", name)["status"]["phase"] == "Running")
        tenant.quota({"cpu": "2"})
        cluster.node("new")
        if stalled:
            tenant.migrate(web)
            tenant.waits_for("to be ready on")

    return scene


def general(text):
    return re.sub(r"web-\w+-\w+", "web-...", text)


def test_a_dry_run_prints_only_the_plan(tape):
    tape.given(shop("plan"))

    assert tape.plugin("migrate", "pod/db-0", "-n", "plan", "--to", "new", "--dry-run").stdout == (
        "Move pod/db-0 from old to new.\n"
        "  Strategy:  reserve, because a StatefulSet pod cannot run beside its replacement\n"
        "  Downtime:  from the old pod's eviction until the new one is ready\n"
        "  Loans:     cpu=1 from resourcequota/compute\n"
        "  Timeout:   10m\n"
        "  Warning:   the data in scratch does not move with the pod\n"
    )
    data = json.loads(tape.plugin("migrate", "node/old", "--dry-run", "-o", "json").stdout)
    assert [plan["strategy"] for plan in data["plans"]] == ["reserve", "surge"]
    assert ([stay["reason"] for stay in data["stays"]], data["migrations"]) == (["BarePod"], [])


def test_the_end_of_input_is_a_no_and_a_refusal_names_its_cause(tape):
    tape.given(shop("refusals"))

    declined = tape.plugin("migrate", "pod/db-0", "-n", "refusals", input="", check=False)
    assert (declined.exit_code, declined.stderr.splitlines()[-1]) == (
        1,
        "error: nothing was changed; --yes goes ahead without asking",
    )
    assert tape.plugin("migrate", "pod/debug", "-n", "refusals", check=False).stderr == (
        "error: pod/debug cannot move: it has no controller, so nothing would replace it\n"
    )
    assert tape.plugin("migrate", "node/old", "--to", "nwe", "--yes", check=False).stderr == (
        'error: nodes "nwe" not found\n'
    )


def test_with_no_controller_it_says_so_at_once(tape):
    result = tape.plugin("migrate", "pod/db-0", check=False)

    assert result.exit_code == 1
    assert result.stderr.startswith("error: no coloc controller is running")


def test_explain_tells_what_a_migration_waits_for_and_has_borrowed(tape):
    tape.given(shop("open", stalled=True))

    lines = general(tape.plugin("explain", "migration/move", "-n", "open").stdout).splitlines()
    assert lines[:5] == [
        "migration/move of pod/web-...: Running, waiting for pod/web-... to be ready on new.",
        "  Strategy:  surge",
        "  From:      pod/web-... on old",
        "  To:        pod/web-... on new",
        "  Loans:     cpu=1 from resourcequota/compute",
    ]


def test_a_plan_sees_other_pods_anti_affinity_unless_it_is_a_tenants(tape):
    def scene(cluster):
        cluster.controller(**CONFIG)
        cluster.node("old")
        tenant = Tenant(cluster, "guarded")
        tenant.workload("StatefulSet", "db")
        cluster.node("new")
        term = {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "db"}}}
        tenant.workload("StatefulSet", "guard", affinity={"podAntiAffinity": {REQUIRED: [term]}})
        cluster.plane.kubectl("create", "rolebinding", "ann", "--clusterrole=edit", "--user=ann", "-n", "guarded")
        may = "auth", "can-i", "create", "pods", "--as=ann", "-n", "guarded"
        eventually(lambda: cluster.plane.kubectl(*may, check=False).returncode == 0)

    tape.given(scene)

    assert tape.plugin("migrate", "pod/db-0", "-n", "guarded", "--yes", check=False).stderr == (
        "error: pod/db-0 cannot move: no other node can take it: "
        "new is ruled out by the anti-affinity of pod/guard-0, for one\n"
    )
    as_tenant = tape.plugin("migrate", "pod/db-0", "-n", "guarded", "--dry-run", "--as=ann")
    assert as_tenant.stdout.startswith("Move pod/db-0 from old to another node.\n")
