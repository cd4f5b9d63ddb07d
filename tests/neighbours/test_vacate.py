"""In each scene a backlog fills all batch capacity, so that Karpenter finds no other place for a batch pod."""

from tests.lab import node_pools
from tests.lab.waiting import consistently
from tests.neighbours.site import soon


def test_a_node_whose_services_are_gone_goes_in_spite_of_a_backlog(start):
    site = start(node_pools.dynamic("default"), reads_karpenter=False)
    staying = site.service("web", 1, "5")
    site.service("peak", 1, "5")
    site.job("backlog", 10)
    soon(lambda: len(site.running("backlog")) == 6)
    undisturbed = {pod["metadata"]["uid"] for pod in site.running("backlog") if pod["spec"]["nodeName"] in staying}

    site.api.remove("Deployment", "peak")

    soon(lambda: site.nodes() == staying)
    assert {pod["metadata"]["uid"] for pod in site.running("backlog")} == undisturbed
    assert "failed" not in site.job_status("backlog")


def test_drifted_nodes_are_replaced_with_no_batch_room_elsewhere(start):
    site = start(node_pools.dynamic("default"))
    old = site.service("web", 2, "5")
    site.job("backlog", 16)  # Enough to fill the new nodes too.
    soon(lambda: len(site.running("backlog")) == 6)

    site.api.edit("NodePool", "default", {"spec": {"template": {"metadata": {"labels": {"image": "new"}}}}})

    soon(lambda: not site.nodes() & old)
    soon(lambda: site.nodes() == site.nodes("image=new") == site.nodes_of("web") == site.nodes_of("backlog"))
    assert len(site.running("web")) == 2
    assert "failed" not in site.job_status("backlog")


def test_drifted_nodes_lend_through_a_freeze_and_are_replaced_within_the_budget_after_it(start):
    site = start(node_pools.dynamic("default"))
    old = site.service("web", 2, "5")
    site.job("backlog", 16)
    soon(lambda: len(site.running("backlog")) == 6)
    placed = site.running("backlog")
    freeze = {"nodes": "0", "reasons": ["Drifted"], "schedule": "@hourly", "duration": "1h"}
    change = {"template": {"metadata": {"labels": {"image": "new"}}}, "disruption": {"budgets": [freeze]}}

    site.api.edit("NodePool", "default", {"spec": change})

    soon(lambda: {name for name, state in site.vacating().items() if "nodepool/default" in str(state)} == old)
    # Karpenter reads the budget as coloc does.
    soon(
        lambda: any("reason Drifted" in each["message"] for each in site.events("default", reason="DisruptionBlocked"))
    )
    consistently(lambda: site.running("backlog") == placed and site.lending() == old, 6)  # Three times vacateAfter.

    site.api.edit("NodePool", "default", {"spec": {"disruption": {"budgets": [{"nodes": "10%"}]}}})

    at_once = []

    def replaced():
        at_once.append(sum(state.get("reason") == "drifted" for state in site.vacating().values()))
        return not site.nodes() & old

    soon(replaced)
    assert max(at_once) == 1
    assert "failed" not in site.job_status("backlog")


def test_a_static_pool_lends_with_no_services_and_a_dynamic_one_does_not(start):
    site = start(node_pools.dynamic("default", consolidate_after="1h"))
    [dynamic] = site.service("peak", 1, "5")
    soon(site.lending)
    site.api.remove("Deployment", "peak")
    site.api.create(node_pools.static("fixed", replicas=1))
    [static] = soon(lambda: site.nodes("karpenter.sh/nodepool=fixed"))
    soon(lambda: site.lending() == {static})

    site.job("backlog", 10)

    soon(lambda: len(site.running("backlog")) == 3)
    placed = site.running("backlog")
    consistently(lambda: site.running("backlog") == placed, 6)  # Three times vacateAfter.
    assert site.nodes_of("backlog") == {static}
    assert site.nodes() == {static, dynamic}


def test_a_karpenter_that_is_installed_after_coloc_is_found(start):
    site = start(node_pools.static("fixed", replicas=1), coloc_first=True)

    # With no services it lends only because its pool is static, which only the NodePool says.
    [static] = soon(site.nodes)
    soon(lambda: site.lending() == {static})
