"""Handing everything back, by the plugin and by the chart's uninstall hook."""

import pytest

from coloc import release
from coloc.errors import ColocError
from coloc.names import BATCH_CPU, CLASS, OFFER, PART_OF
from tests.lab import objects
from tests.lab.processes import run
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.batch_work import NEVER, BatchWork, is_batch, open_node
from tests.support.controller import BIN
from tests.support.holdings import CONFIG, EVERYTHING, Holdings

ADMISSION = "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration", "ValidatingAdmissionPolicyBinding"
PAUSES = {"name": "coloc-pause", "namespace": "coloc-system"}


def admission(cluster):
    return [each["metadata"]["name"] for kind in ADMISSION for each in cluster.api.list(kind, labelSelector=PART_OF)]


@pytest.fixture
def controller(cluster):
    cluster.after(chart.install, cluster.plane)
    cluster.after(cluster.no_controller)
    return cluster.controller(**CONFIG)


@pytest.fixture
def holdings(cluster, controller):
    holdings = Holdings(cluster)
    holdings.provoke()
    huge = objects.container(requests={"cpu": "500"})
    cluster.api.create(objects.pod("waiting", holdings.site.namespace, huge, labels={"coloc.dev/class": "batch"}))
    eventually(lambda: holdings.held() == EVERYTHING, 60)
    return holdings


def check_released(holdings, said):
    cluster, site = holdings.cluster, holdings.site
    assert (holdings.held(), admission(cluster)) == (set(), ["coloc-controller-pods", "coloc-controller-quotas"])
    used, unused = (cluster.api.read("Node", name) for name in (site.node, holdings.spare))
    for side in ("capacity", "allocatable"):
        assert used["status"][side][BATCH_CPU] == "1k"
        assert not [name for name in unused["status"][side] if "coloc" in name]
    for metadata in (used["metadata"], unused["metadata"]):
        assert not [key for key in metadata["labels"] | metadata.get("annotations", {}) if "coloc" in key]
    assert site.staying() == {"web", "job", "waiting"}
    assert f"batch pod {site.namespace}/job keeps running on {site.node}" in said
    assert f"batch pod {site.namespace}/waiting can never be scheduled now: it has no owner" in said
    assert not cluster.api.read("ConfigMap", PAUSES["name"], PAUSES["namespace"])
    eventually(lambda: [pod["metadata"]["name"] for pod in cluster.api.list("Pod", holdings.shop)] == [holdings.source])
    eventually(lambda: holdings.team.running() == {"too-large"})


@pytest.mark.slow
def test_release_waits_out_a_killed_controller_and_undoes_everything(cluster, controller, holdings):
    refused = cluster.plugin("release", check=False)
    assert refused.exit_code == 1
    assert "scale deployment/coloc-controller --replicas=0" in refused.stderr
    assert "quota.enabled=false" in cluster.plugin("release", "--only=quota", check=False).stderr
    controller.kill()
    cluster.api.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": PAUSES})
    spare = cluster.api.read("Node", holdings.spare)["metadata"]
    assert OFFER in spare["annotations"]

    dry_run = cluster.plugin("release", "--dry-run=server").stdout
    assert "mutatingwebhookconfiguration/coloc deleted (server dry run)" in dry_run
    assert holdings.held() == EVERYTHING
    assert "coloc" in admission(cluster)
    after = cluster.api.read("Node", holdings.spare)["metadata"]
    assert (after["labels"], after["annotations"]) == (spare["labels"], spare["annotations"])

    check_released(holdings, cluster.plugin("release").stdout)
    again = cluster.plugin("release").stdout.splitlines()
    assert [line for line in again if not line.startswith("batch pod")] == []


def run_hook(cluster, *arguments):
    """With the rights of the hook alone, as when every capability is switched off."""
    command = [tool("helm"), "template", "coloc", chart.CHART, "--show-only=templates/uninstall.yaml"]
    *rights, _job = run(command, env=cluster.plane.environment).stdout.split("---\n")
    cluster.plane.kubectl("create", "--filename=-", input="---\n".join(rights))
    cluster.after(cluster.plane.kubectl, "delete", "--filename=-", input="---\n".join(rights))
    for name in (*release.CAPABILITIES, "volumes", "evictor", "migration-eviction"):
        cluster.api.remove("ClusterRoleBinding", f"coloc-{name}")
    account = cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller")
    return run([BIN / "coloc-controller", "--kubeconfig", account, "release", *arguments]).stdout


@pytest.mark.slow
def test_the_uninstall_hook_does_the_same_with_the_rights_that_the_chart_gives_it(cluster, controller, holdings):
    controller.stop()
    cluster.api.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": PAUSES})
    check_released(holdings, run_hook(cluster, *release.CAPABILITIES))


def classes(work, app):
    """Of the app's pods: whether each is batch, and its phase."""
    pods = (pod for pod in work.pods() if pod["metadata"]["labels"].get("app") == app)
    return sorted((is_batch(pod), pod["status"]["phase"]) for pod in pods)


@pytest.fixture
def work(cluster, controller):
    """A Job that runs, and one that has found no node and has no retry to spare."""
    open_node(cluster)
    work = BatchWork(cluster)
    work.job("running", 2, cpu="1", backoffLimit=1)
    work.running(2)
    work.job("waiting", 1, cpu="7", wait="never", backoffLimit=0)
    eventually(lambda: classes(work, "waiting") == [(True, "Pending")])
    return work


def check_replaced(work, job, pods):
    eventually(lambda: classes(work, job) == [(False, "Running")] * pods, 60)
    assert "failed" not in work.job_status(job)


@pytest.mark.slow
@pytest.mark.parametrize("by", ["plugin", "hook"])
def test_owners_replace_their_batch_pods_at_no_cost_and_the_rest_are_listed(cluster, controller, work, by):
    small, opted_in = objects.container(requests={"cpu": "100m"}), {CLASS: "batch"}
    work.api.create(objects.deployment("web", work.namespace, 1, small, labels=opted_in))
    work.job("once", 1, cpu="100m", wait="never", backoffLimit=0)
    work.pod("bare", cpu="100m", wait="never")
    by_itself = objects.container(limits={BATCH_CPU: "100"})
    work.api.create(objects.deployment("direct", work.namespace, 1, by_itself))
    step = objects.pod("step", work.namespace, small, labels=opted_in, annotations=NEVER)
    bare = work.api.read("Pod", "bare", work.namespace)["metadata"]
    step["metadata"]["ownerReferences"] = [
        {"apiVersion": "v1", "kind": "Pod", "name": "bare", "uid": bare["uid"], "controller": True}
    ]
    work.api.create(step)
    before = {pod["metadata"]["name"] for pod in work.running(7)}
    staying = {name for name in before if not name.startswith(("running", "web"))}
    controller.stop()
    cluster.node(cpu="16")
    if by == "plugin":
        assert "evicted, so that its owner" in cluster.plugin("release", "--dry-run=server").stdout
        assert {pod["metadata"]["name"] for pod in work.running(7)} == before

    said = cluster.plugin("release").stdout if by == "plugin" else run_hook(cluster, *release.CAPABILITIES)

    check_replaced(work, "running", 2)
    check_replaced(work, "waiting", 1)
    eventually(lambda: classes(work, "web") == [(False, "Running")])
    assert before & {pod["metadata"]["name"] for pod in work.pods()} == staying
    reasons = {
        line.split("/")[1].split()[0].split("-")[0]: line for line in said.splitlines() if "keeps running" in line
    }
    assert reasons.keys() == {"once", "bare", "direct", "step"}
    assert "must not run it twice, by backoffLimit: 0" in reasons["once"]
    assert "asks for batch resources" in reasons["direct"]


@pytest.mark.slow
def test_a_disruption_budget_only_delays_a_replacement(cluster, controller, work, monkeypatch):
    work.forbid_disruption("running")
    eventually(lambda: work.api.read("PodDisruptionBudget", "running", work.namespace)["status"]["expectedPods"] == 2)
    controller.stop()
    monkeypatch.setattr(release, "_BUDGET_PATIENCE", 2)
    cluster.plugin("release")
    check_replaced(work, "running", 2)


@pytest.mark.slow
def test_a_controller_that_is_stopped_protects_no_pod_of_the_capacity_that_is_released(cluster, controller, work):
    controller.stop()
    assert "protection still runs" not in cluster.plugin("release", "--only=capacity").stdout
    check_replaced(work, "running", 2)


@pytest.mark.slow
def test_with_capacity_off_waiting_pods_are_replaced_and_running_ones_when_protection_goes_too(cluster, work):
    cluster.controller(**CONFIG, capacity={"enabled": False})
    cluster.node(cpu="16")
    assert "protection still runs" in cluster.plugin("release", "--only=capacity").stdout
    check_replaced(work, "waiting", 1)
    assert classes(work, "running") == [(True, "Running")] * 2

    cluster.controller(capacity={"enabled": False}, protection={"enabled": False})
    cluster.plugin("release", "--only=protection")
    check_replaced(work, "running", 2)


@pytest.mark.slow
def test_a_capability_that_was_switched_off_is_released_while_the_rest_runs(cluster, holdings):
    cluster.controller(**CONFIG, quota={"enabled": False})
    cluster.plugin("release", "--only=quota")
    assert not holdings.held() & {"gated", "managed quota"}
    assert "coloc" in admission(cluster)
    assert OFFER in cluster.api.read("Node", holdings.spare)["metadata"]["annotations"]


def test_a_step_that_keeps_failing_is_reported_and_does_not_stop_the_next(monkeypatch):
    def failing(_api):
        yield "half done"
        raise ColocError("no")

    monkeypatch.setattr(release, "_PAUSES", (0,))
    said = []
    with pytest.raises(ColocError, match="first: no"):
        said.extend(release._run(None, {"first": failing, "second": lambda _api: iter(["done"])}))
    assert said == ["half done", "done"]
