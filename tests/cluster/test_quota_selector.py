"""Quotas that choose their namespaces by label."""

import json

import pytest

from coloc.quota.api import MANAGED
from coloc_controller.quota.cache import QuotaWatches
from tests.lab.waiting import consistently, eventually
from tests.support.manager import leading_manager
from tests.support.quota import CONFIG, Team, condition, is_gated, manifest, refused, status

HOOKS = "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


class Member(Team):
    """A namespace with a label, and no quota of its own."""

    def __init__(self, cluster, **labels):
        self.cluster, self.api, self.name = cluster, cluster.api, cluster.namespace(labels)


def selecting(cluster, team, **spec):
    cluster.create(manifest(team, namespaceSelector={"matchLabels": {"team": team}}, **spec))
    eventually(lambda: status(cluster, team))


def test_relabelling_moves_a_namespace_with_its_pods(cluster, controller):
    cluster.node(cpu="8")
    selecting(cluster, "small", max={"cpu": "1", "count/secrets": "1"})
    selecting(cluster, "large", max={"cpu": "2"})
    member = Member(cluster, team="small")
    for name in "abc":
        member.add(name)
    eventually(lambda: (member.released(), status(cluster, "small")["waiting"]) == ({"a"}, 2))
    eventually(lambda: cluster.api.read("ResourceQuota", MANAGED, member.name))

    cluster.api.edit("Namespace", member.name, {"metadata": {"labels": {"team": "large"}}})
    eventually(lambda: member.released() == {"a", "b"} and status(cluster, "large")["used"] == {"cpu": "2"})
    assert status(cluster, "large")["selectedNamespaces"] == [member.name]
    eventually(lambda: "selectedNamespaces" not in status(cluster, "small"))
    eventually(lambda: not cluster.api.read("ResourceQuota", MANAGED, member.name))

    cluster.api.edit("Namespace", member.name, {"metadata": {"labels": {"team": None}}})
    eventually(lambda: not member.gated())


def test_a_pod_that_is_created_straight_after_its_namespace_is_held(cluster, controller):
    node = cluster.node()
    selecting(cluster, "none", max={"cpu": "0"})
    members = []
    for _ in range(3):
        members.append(member := Member(cluster, team="none"))
        assert is_gated(member.add("early"))
        assert "a pod with nodeName cannot wait" in refused(Member(cluster, team="none").add, "direct", nodeName=node)
    eventually(lambda: status(cluster, "none")["waiting"] == 3)
    assert [each.gated() for each in members] == [{"early"}] * 3


def test_the_leader_asks_the_api_server_before_it_takes_a_namespace_for_one_with_no_quota(cluster):
    cache = QuotaWatches(leading_manager(cluster), lambda pod: False).cache  # It sees nothing.
    cluster.create(manifest("unseen", namespaces=["listed"], namespaceSelector={"matchLabels": {"team": "unseen"}}))
    member, other = Member(cluster, team="unseen"), Member(cluster, team="other")
    assert cache.newly_claimed({member.name, other.name, "listed", "gone"}) == {member.name, "listed"}


@pytest.mark.slow
def test_a_strict_quota_refuses_the_pods_of_a_namespace_that_is_made_while_no_controller_runs(cluster, controller):
    node = cluster.node()
    selecting(cluster, "lenient")
    listed, lost = Team(cluster), Member(cluster, team="lenient", tier="x")
    cluster.api.edit("Namespace", listed.name, {"metadata": {"labels": {"team": "strict"}}})
    selecting(cluster, "strict", strict=True, max={"cpu": "1"})
    tiered = {"matchExpressions": [{"key": "tier", "operator": "Exists"}]}
    cluster.create(manifest("tiered", namespaceSelector=tiered, strict=True))
    eventually(lambda: len(cluster.api.read(HOOKS[1], MANAGED)["webhooks"]) == 3)
    both = Member(cluster, team="strict", tier="x")
    eventually(lambda: both.name in status(cluster, "strict").get("selectedNamespaces", ()))
    assert refused(both.add, "asked-for-twice", nodeName=node) == ""
    versions = [cluster.api.read(kind, MANAGED)["metadata"]["resourceVersion"] for kind in HOOKS]
    consistently(
        lambda: [cluster.api.read(kind, MANAGED)["metadata"]["resourceVersion"] for kind in HOOKS] == versions, 0.5
    )

    cluster.no_controller()
    assert "strict.quota.coloc.dev" in refused(Member(cluster, team="strict").add, "slipped")
    assert [refused(each.add, "free") for each in (listed, lost, Member(cluster))] == [""] * 3
    for name in ("strict", "tiered"):
        cluster.api.remove("ElasticQuota", name)
    cluster.controller(**CONFIG)
    eventually(lambda: len(cluster.api.read(HOOKS[1], MANAGED)["webhooks"]) == 1)


def test_a_bad_selector_is_refused_or_reported_and_harms_no_other_quota(cluster, controller):
    assert "must not be empty" in refused(cluster.create, manifest("all", namespaceSelector={"matchLabels": {}}))
    lacking = {"matchExpressions": [{"key": "team", "operator": "In"}]}
    assert "need values" in refused(cluster.create, manifest("lacking", namespaceSelector=lacking))
    cluster.create(manifest("bad", namespaceSelector={"matchLabels": {"a/b/c": "x"}}))
    eventually(lambda: condition(cluster, "bad", "Valid").get("reason") == "InvalidSelector")
    selecting(cluster, "good", max={"cpu": "0"})
    assert is_gated(Member(cluster, team="good").add("held"))


def test_a_tenant_who_may_not_list_namespaces_is_told_its_quota(cluster, controller):
    selecting(cluster, "shared", max={"cpu": "0"})
    member = Member(cluster, team="shared")
    member.add("held")
    eventually(lambda: status(cluster, "shared")["waiting"] == 1)
    for who in ((), ("--as", member.tenant())):
        assert (
            "quota shared uses 0 of its max of 0"
            in cluster.plugin("explain", "pod/held", "-n", member.name, *who).stdout
        )
        [quota] = json.loads(cluster.plugin("quota", "-n", member.name, "-o", "json", *who).stdout)["quotas"]
        assert quota["namespaces"] == [member.name]
