"""After a peak, two nodes hold services that would fit on one, and a backlog fills the batch capacity of both."""

import time

from tests.lab import node_pools
from tests.lab.waiting import consistently
from tests.neighbours.site import soon

WEB_PODS = 6


def at_the_peak(site):
    """Each node is full, with one large pod and three small ones."""
    both = site.service("peak", 2, "5")
    assert site.service("web", WEB_PODS, "900m") == both
    soon(lambda: site.lending() == both)
    return both


def is_quiet(claim):
    return any((each["type"], each["status"]) == ("Consolidatable", "True") for each in claim["status"]["conditions"])


def assert_consolidated(site, both):
    [left] = soon(lambda: len(nodes := site.nodes()) == 1 and nodes)
    assert left in both
    soon(lambda: len(site.running("web")) == WEB_PODS)
    soon(lambda: site.nodes_of("backlog") == {left} and not site.vacating())
    assert "failed" not in site.job_status("backlog")


def test_a_trial_lets_karpenter_consolidate(start):
    site = start(node_pools.dynamic("default"))
    both = at_the_peak(site)
    site.job("backlog", 10)
    soon(lambda: len(site.running("backlog")) == 6)
    before = {pod["metadata"]["uid"]: pod["spec"]["nodeName"] for pod in site.running("backlog")}

    site.api.remove("Deployment", "peak")

    assert_consolidated(site, both)
    on_the_destination = {uid for uid, node in before.items() if node in site.nodes()}
    assert {pod["metadata"]["uid"] for pod in site.running("backlog")} == on_the_destination


def test_a_trial_consolidates_though_batch_pods_turn_over_on_the_destination(start):
    # Karpenter notes a node's pod events at most every 10 s, so a shorter wait would run out in spite of them.
    site = start(node_pools.dynamic("default", consolidate_after="20s"))
    both = at_the_peak(site)
    site.job("backlog", 10, annotations={"lab/runs-for": "4"}, completions=10_000)
    soon(lambda: site.nodes_of("backlog") == both and site.job_status("backlog").get("succeeded"))

    site.api.remove("Deployment", "peak")

    # If Karpenter looked while only one node was quiet, it rests for five minutes, or until something changes.
    soon(lambda: all(map(is_quiet, site.api.list("NodeClaim"))))
    site.api.edit("NodePool", "default", {"spec": {"limits": {"cpu": "1000"}}})
    assert_consolidated(site, both)


def test_a_trial_consolidates_though_batch_pods_fill_the_destinations_pod_slots(start):
    site = start(node_pools.dynamic("default"), pod_slots=12)
    both = at_the_peak(site)
    site.job("backlog", 30, cpu="100m")
    # With the large pod gone, a node has at most two free slots for the other's three services.
    soon(lambda: all([pod["spec"]["nodeName"] for pod in site.running("backlog")].count(node) >= 7 for node in both))

    site.api.remove("Deployment", "peak")

    assert_consolidated(site, both)


def test_a_trial_that_karpenter_does_not_take_is_backed_off_and_the_node_reopens(start):
    site = start(node_pools.dynamic("default"), patience="40s")  # Longer than one of Karpenter's rounds.
    both = at_the_peak(site)
    for node in both:  # Karpenter cannot price a node that has no zone, which coloc does not foresee.
        site.api.edit("Node", node, {"metadata": {"labels": {"topology.kubernetes.io/zone": None}}})
    site.job("backlog", 10)
    soon(lambda: len(site.running("backlog")) == 6)

    site.api.remove("Deployment", "peak")

    [tried] = soon(lambda: [name for name, state in site.vacating().items() if state.get("reason") == "trial"])
    soon(lambda: tried not in site.lending() | site.nodes_of("backlog"))
    failed = soon(lambda: "retryAt" in (state := site.vacating()[tried]) and state)
    assert (failed.get("reason"), failed["failures"]) == (None, 1)
    assert failed["retryAt"] > time.time() + 55 * 60
    soon(lambda: tried in site.nodes_of("backlog"))
    consistently(lambda: site.vacating()[tried].get("reason") != "trial", 5)
    assert site.nodes() == both
    assert "failed" not in site.job_status("backlog")
