"""`pause` and `resume` with a real controller, API server and scheduler. Nodes have 10 cores and 100Gi."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from coloc.api import Flags
from coloc.names import CLASS
from coloc.protection.pause import Pause
from coloc_plugin.commands import pause
from coloc_plugin.commands.pause import add
from coloc_plugin.session import DryRun, Session
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER
from tests.support.protection import PRESSURE, RECORD, Site, sized

pytestmark = pytest.mark.slow

# A pause must not be held back by the rate limit, nor its end by the time to reopen.
SETTINGS = {"reopenAfter": "1h", "evictionsPerMinute": 1, "honorBudgetsFor": "1h"}
BUSY = "cpu=3,memory=1Gi"
FLOOR, FULL = 50, 4000


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """So that a busy machine does not change what the command reports."""
    monkeypatch.setattr(pause, "WAIT_SECONDS", 60)


@pytest.fixture
def controller(cluster):
    return cluster.controller(protection=SETTINGS)


def pool(cluster, name):
    site = Site(cluster, cluster.node(cpu="10", memory="100Gi", labels={"pool": name}))
    site.service(usage="cpu=1,memory=10Gi")
    return site


def open_pool(cluster, name):
    site = pool(cluster, name)
    eventually(site.is_open)
    return site


def offered(site):
    """The controller has seen the node's usage, and would open it with this same write."""
    return site.annotation("coloc.dev/offer").get("cpu", {}).get("used")


def test_a_pause_closes_its_nodes_and_floors_capped_pods_until_resume(cluster, controller):
    site, other = open_pool(cluster, "a"), open_pool(cluster, "b")
    site.capped("capped", usage=BUSY, initContainers=[sized("proxy", cpu=("100m", "1"), restartPolicy="Always")])
    site.batch("yielding", usage=BUSY)
    other.capped("elsewhere", usage=BUSY)

    said = cluster.plugin("pause", "-l", "pool=a").stdout
    assert f"Capped pods at the floor of 50m CPU: 1 ({site.namespace}/capped)." in said
    assert f"Yielding pods that keep running: 1 ({site.namespace}/yielding)." in said
    assert (site.limit("capped"), site.limit("capped", "proxy"), other.limit("elsewhere")) == (FLOOR, 200, FULL)
    eventually(lambda: "paused" in site.annotation(PRESSURE) and not site.is_open() and other.is_open())
    assert "It takes no new batch pods: paused." in cluster.plugin("explain", f"node/{site.node}").stdout

    cluster.api.create(
        objects.pod("late", site.namespace, sized(), labels={CLASS: "batch"}, annotations=NEVER, **site.placement)
    )
    site.event("late", "FailedScheduling")
    assert "1 node closed to batch pods: paused." in cluster.plugin("explain", "pod/late", "-n", site.namespace).stdout

    cluster.plugin("resume")
    eventually(lambda: site.limit("capped") == FULL and site.pod("late")["status"]["phase"] == "Running")
    assert site.staying() == {"web", "capped", "yielding", "late"}


def test_evict_empties_the_nodes_and_a_budget_delays_only_its_own_pods(cluster, controller, monkeypatch):
    site = open_pool(cluster, "a")
    for name, isolation in (("one", "capped"), ("two", "capped"), ("three", "yielding"), ("guarded", "capped")):
        site.batch(name, usage=BUSY, notes={"coloc.dev/isolation": isolation})
    site.forbid_disruption("guarded")

    with monkeypatch.context() as impatient:
        impatient.setattr(pause, "WAIT_SECONDS", 0)
        cluster.plugin("pause", "--evict", input="y\n")
        eventually(lambda: site.staying() == {"web", "guarded"} and site.limit("guarded") == FLOOR)
        said = cluster.plugin("pause").stdout
    assert said.startswith("Batch work was already paused on all nodes, with eviction.")
    assert f"Batch pods not evicted yet: 1 ({site.namespace}/guarded)." in said
    eventually(lambda: controller.metric("coloc_protection_evictions_total", cause="paused", result="evicted") >= 3)

    cluster.api.remove("PodDisruptionBudget", "guarded", site.namespace)
    pods = json.loads(cluster.plugin("pause", "--evict", "--yes", "-o", "json").stdout)["pods"]
    assert pods["atFloor"] == pods["aboveFloor"] == []
    assert site.staying() == {"web"}


def test_a_budget_that_never_allows_it_holds_a_pod_only_briefly(cluster):
    cluster.controller()
    site = open_pool(cluster, "a")
    site.batch("guarded", usage=BUSY)
    site.forbid_disruption("guarded")
    said = cluster.plugin("pause", "--evict", "--yes").stdout
    assert ("not evicted yet" in said, site.staying()) == (False, {"web"})
    assert "disruption budget" in site.event("guarded", "EvictionBlocked")


def test_a_pause_outlasts_a_restart_and_covers_a_node_that_joins_later(cluster, controller):
    site = open_pool(cluster, "a")
    site.capped("job", usage=BUSY)
    cluster.plugin("pause", "-l", "pool=a")

    cluster.no_controller()
    late, other = pool(cluster, "a"), pool(cluster, "b")
    cluster.controller(protection=SETTINGS)
    later = pool(cluster, "a")
    eventually(lambda: other.is_open() and offered(late) and offered(later))
    assert not (site.is_open() or late.is_open() or later.is_open())
    assert site.limit("job") == FLOOR

    cluster.api.edit("Node", site.node, {"metadata": {"labels": {"pool": "b"}}})
    eventually(lambda: site.is_open() and site.limit("job") == FULL)
    cluster.api.edit("Node", site.node, {"metadata": {"labels": {"pool": "a"}}})
    eventually(lambda: not site.is_open() and site.limit("job") == FLOOR)


def test_a_paused_pod_is_evicted_for_memory_but_not_as_starved_and_pressure_outlasts_resume(cluster):
    cluster.controller(protection=SETTINGS | {"evictionsPerMinute": 1000})
    site = open_pool(cluster, "a")
    site.capped("hog", usage="cpu=1,memory=20Gi")
    cluster.plugin("pause")

    site.use("web", cpu="8500m")
    eventually(lambda: "cpu" in site.annotation(PRESSURE))
    assert [each.get("trouble") for each in site.annotation(RECORD)["pods"]] == [None]

    site.use("web", memory="70Gi")
    assert "memory, past the high mark" in site.event("hog", "Evicted")

    cluster.plugin("resume")
    eventually(lambda: "paused" not in site.annotation(PRESSURE))
    assert PRESSURE in cluster.api.read("Node", site.node)["metadata"]["annotations"]
    assert not site.is_open()


def test_with_protection_off_a_pause_only_closes_nodes(cluster):
    cluster.controller(protection={"enabled": False})
    site = open_pool(cluster, "a")
    site.capped("job", usage=BUSY)

    said = cluster.plugin("pause", "--evict", "--yes").stdout
    assert "Protection is switched off, so no pod is cut or evicted." in said
    assert "The controller did not close" not in said
    eventually(lambda: not site.is_open())
    assert site.limit("job") == FULL

    cluster.plugin("resume")
    eventually(site.is_open)


def test_pause_closes_the_nodes_of_a_controller_that_has_died_holding_its_lease(cluster, monkeypatch):
    monkeypatch.setattr(pause, "WAIT_SECONDS", 0)
    cluster.after(cluster.no_controller)
    controller = cluster.controller(leaderElection={"leaseDuration": "60s"})
    site = Site(cluster, cluster.node())
    eventually(site.is_open)
    controller.kill()

    assert "The controller did not close them all" in cluster.plugin("pause").stdout
    assert not site.is_open()


def test_pauses_that_are_made_at_once_are_all_kept(cluster):
    def session():
        return Session(Flags(kubeconfig=str(cluster.plane.kubeconfig)))

    wanted = [Pause.new(f"pool={n // 2}", evict=n % 2 == 0, since=1) for n in range(8)]
    with ThreadPoolExecutor(len(wanted)) as threads:
        list(threads.map(lambda pause: add(session(), pause, DryRun.NONE), wanted))

    assert {(each.record.selector, each.record.evict) for each in session().pauses} == {
        (f"pool={n}", True) for n in range(4)
    }


def test_status_and_doctor_name_a_node_whose_capped_pods_are_stacked(cluster, controller):
    def stacking():
        checks = json.loads(cluster.plugin("doctor", "-o", "json", check=False).stdout)["checks"]
        return next(each for each in checks if each["name"] == "stacking")

    site = Site(cluster, cluster.node(cpu="2", memory="100Gi"))
    site.service(usage="cpu=100m,memory=1Gi")
    assert stacking()["result"] == "ok"

    for name in ("one", "two", "three"):
        site.capped(name, sized(cpu=("100m", "1")), usage="cpu=100m,memory=1Gi")
    eventually(lambda: f"Capped pods outnumber the cores of {site.node}" in cluster.plugin("status").stdout)
    finding = stacking()
    assert (finding["result"], site.node in finding["message"]) == ("warning", True)
    assert "recreate them as yielding pods" in finding["fix"]


def test_a_user_who_may_not_read_the_lease_is_told_what_a_pause_evicts(cluster, controller):
    site = open_pool(cluster, "a")
    site.batch("job", usage=BUSY)
    for name, *rule in (
        ("pausing", "--verb=get,create,patch", "--resource=configmaps"),
        ("looking", "--verb=list", "--resource=nodes,pods"),
    ):
        cluster.plane.kubectl("create", "clusterrole", name, *rule)
        cluster.plane.kubectl("create", "clusterrolebinding", name, f"--clusterrole={name}", "--user=on-call")
        cluster.after(cluster.plane.kubectl, "delete", "clusterrole,clusterrolebinding", name)
    eventually(
        lambda: cluster.plane.kubectl("auth", "can-i", "list", "nodes", "--as=on-call", check=False).returncode == 0
    )
    for flag in ("--dry-run", "--yes"):
        assert "keep running" not in cluster.plugin("pause", "--evict", flag, "--as=on-call").stdout
    eventually(lambda: site.staying() == {"web"})
