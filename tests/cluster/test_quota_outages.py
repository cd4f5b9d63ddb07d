"""Quotas while the controller is down, changing its leader, or only observing."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from coloc.api import Api, Flags
from coloc.quota.api import GATE, MANAGED
from coloc.release import release_quotas
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support.quota import CONFIG, Team, refused, sized

pytestmark = pytest.mark.slow


def strict_webhooks(cluster):
    hooks = cluster.api.read("ValidatingWebhookConfiguration", MANAGED)["webhooks"]
    return [hook for hook in hooks if hook["failurePolicy"] == "Fail"]


def test_pods_admitted_during_an_outage_are_counted_and_a_strict_quota_refuses_them(cluster):
    node = cluster.node(cpu="64")
    cluster.controller(**CONFIG)
    lenient, strict = Team(cluster, max={"cpu": "2"}), Team(cluster, max={"cpu": "2"}, strict=True)
    eventually(lambda: strict_webhooks(cluster))
    strict.add("queued")
    strict.add("direct", nodeName=node)
    strict.settles(released=2, waiting=0)
    assert "max of 2" in refused(strict.add, "third", nodeName=node)

    cluster.no_controller()
    lenient.add("slipped", 2)
    for fields in ({}, {"nodeName": node}):
        assert "strict.quota.coloc.dev" in refused(strict.add, "slipped", **fields)

    cluster.controller(**CONFIG)
    eventually(lambda: lenient.status["used"] == {"cpu": "2"})
    lenient.add("next")
    lenient.settles(released=1, waiting=1)
    strict.edit(strict=False)
    eventually(lambda: not strict_webhooks(cluster))


def test_a_leader_killed_during_a_burst_is_followed_by_one_that_stops_at_max(cluster):
    node = cluster.node(cpu="200", pods=300)
    first = cluster.controller(**CONFIG)
    team = Team(cluster, max={"cpu": "1"})
    gated = {"schedulingGates": [{"name": GATE}]}  # As the webhook leaves them, whichever replica it is.
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: team.add(f"pod-{n}", **gated), range(120)))
    second = cluster.replica(**CONFIG).wait_ready()
    team.edit(max={"cpu": "80"})
    eventually(lambda: len(team.released()) > 1)
    first.kill()
    second.wait_leading()
    team.settles(released=80, waiting=40)
    consistently(lambda: len(team.released()) == 80, 1)
    eventually(lambda: "max of 80" in refused(team.add, "direct", nodeName=node, schedulingGates=[]))


def test_observing_reports_and_neither_gates_nor_evicts(cluster):
    node = cluster.node(cpu="4")
    controller = cluster.controller(mode="observe", **CONFIG)
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster, max={"cpu": "1", "count/secrets": "0"})
    borrower.add("large", 4)
    eventually(lambda: borrower.running() and borrower.status["used"]["cpu"] == "4")
    owner.add("web", 2, labels={})
    eventually(lambda: cluster.events("large", borrower.name, "WouldReclaim"))
    assert borrower.running() == {"large"}
    assert not cluster.api.read("ResourceQuota", MANAGED, borrower.name)

    # A pod that names its node cannot be gated, so an enforcing controller would refuse it.
    cluster.api.create(objects.pod("direct", borrower.name, sized(2), nodeName=node), dryRun="All")
    assert not controller.metric("coloc_quota_refused_total", quota=borrower.name)


def test_release_lifts_the_gates_and_removes_the_managed_quotas(cluster):
    cluster.controller(**CONFIG)
    team = Team(cluster, max={"cpu": "0", "count/secrets": "0"})
    team.add("held", schedulingGates=[{"name": "example.com/other"}])
    eventually(lambda: cluster.api.read("ResourceQuota", MANAGED, team.name))
    cluster.no_controller()
    api = Api(Flags(kubeconfig=str(cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller"))))

    def own(lines):
        return [line for line in lines if f" -n {team.name}:" in line]

    def change_the_pod():
        cluster.api.edit("Pod", "held", {"metadata": {"labels": {"changed": "since-the-list"}}}, team.name)

    planned = own(release_quotas(api.with_options(dry_run=True)))
    assert len(planned) == 2
    assert team.gated() == {"held"}
    assert own(release_quotas(api.with_options(before_write=change_the_pod))) == planned
    assert own(release_quotas(api)) == []
    assert cluster.api.read("Pod", "held", team.name)["spec"]["schedulingGates"] == [{"name": "example.com/other"}]
