"""What the chart promises, on a real API server: observing, the switches and the roles."""

import json

import pytest

from tests.lab import objects
from tests.lab.control_plane import ControlPlane
from tests.lab.waiting import consistently, eventually
from tests.support import chart, volumes
from tests.support.batch_work import NEVER
from tests.support.controller import QUICK, Controller, merged
from tests.support.holdings import CONFIG, EVERYTHING, Holdings

CAPABILITIES = ("capacity", "protection", "quota", "migration", "volumes")


@pytest.mark.slow
def test_observing_changes_no_workload_where_enforcing_changes_all(cluster, tmp_path):
    def everything_done():
        batch = objects.pod("new", namespace, labels={"coloc.dev/class": "batch"}, annotations=NEVER)
        done = {
            "converted": "priorityClassName" in cluster.api.create(batch, dryRun="All")["spec"],
            "lent": "coloc.dev/batch-cpu" in cluster.api.read("Node", holdings.spare)["status"]["capacity"],
            "grown": volumes.request(cluster, namespace, "data") != "10Gi",
        }
        return holdings.held() | {name for name, so in done.items() if so}

    with volumes.Prometheus(tmp_path) as prometheus:
        config = CONFIG | {"volumes": {"prometheusUrl": prometheus.url, "interval": "200ms"}}
        cluster.controller(**config)
        holdings, namespace = Holdings(cluster), cluster.namespace()
        controller = cluster.controller(**config, mode="observe")
        cluster.after(cluster.no_controller)
        eventually(lambda: "coloc.dev/batch-cpu" not in cluster.api.read("Node", holdings.spare)["status"]["capacity"])

        holdings.provoke()
        cluster.create(volumes.storage_class("observed"))
        volumes.bind(cluster, volumes.claim(namespace, "data", "observed"))
        prometheus.report(namespace, "data")
        prometheus.scraped()
        eventually(
            lambda: cluster.api.read("Migration", "move", holdings.shop).get("status", {}).get("reason") == "Observing"
        )
        consistently(lambda: everything_done() == set(), 5)

        controller.reconfigure(controller.config | {"mode": "enforce"})
        eventually(lambda: controller.logged("config reloaded"))
        holdings.migrate("again")
        holdings.team.add("another", cpu=2)
        eventually(lambda: everything_done() == EVERYTHING | {"converted", "lent", "grown"}, 60)


@pytest.fixture(scope="module")
def bare_plane(tmp_path_factory):
    with ControlPlane(tmp_path_factory.mktemp("bare"), scheduler=False) as plane:
        yield plane


@pytest.mark.slow
@pytest.mark.parametrize("alone", [None, *CAPABILITIES])
def test_a_controller_becomes_ready_with_the_rights_of_any_one_capability_or_none(bare_plane, alone):
    switches = {name: {"enabled": name == alone} for name in CAPABILITIES}
    values = json.dumps(switches | {"webhook": {"url": "https://127.0.0.1:1"}})
    bare_plane.helm(
        "install", "coloc", chart.CHART, "-n=coloc-system", "--create-namespace", "--values=-", input=values
    )
    try:
        roles = {role["metadata"]["name"] for role in bare_plane.api.list("ClusterRole")}
        assert roles & {f"coloc-{name}" for name in CAPABILITIES} == ({f"coloc-{alone}"} if alone else set())
        with Controller(bare_plane, merged(QUICK, switches)) as controller:
            controller.wait_leading()
            assert controller.stop() == 0
            assert "is forbidden" not in controller.output()
    finally:
        bare_plane.helm("uninstall", "coloc", "-n=coloc-system")
    assert not bare_plane.api.read("ClusterRole", "coloc-runtime")


@pytest.mark.parametrize(("role", "writes"), [("view", False), ("edit", True), ("admin", True)])
def test_the_built_in_roles_gain_migrations_and_never_the_power_to_change_a_quota(cluster, role, writes):
    def verbs(resource):
        rules = cluster.api.read("ClusterRole", role)["rules"] or []
        return {verb for rule in rules if resource in rule.get("resources", ()) for verb in rule["verbs"]}

    eventually(lambda: "list" in verbs("migrations") and ("create" in verbs("migrations")) == writes)
    eventually(lambda: verbs("elasticquotas") == {"get", "list", "watch"})
