"""How many writes the managed ResourceQuotas cost, and whose come first."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from coloc.quota.api import MANAGED
from tests.cluster.test_quota_accounting import create, enforced
from tests.lab.waiting import consistently, eventually
from tests.support.quota import CONFIG, Team, manifest, status

SECRETS = "count/secrets"
pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def controller(cluster):
    return cluster.controller(**CONFIG)


def crowd(cluster, name, size, most):
    members = [cluster.namespace() for _ in range(size)]
    cluster.create(manifest(name, namespaces=members, max={SECRETS: str(most)}))
    eventually(lambda: all(enforced(cluster, namespace) for namespace in members), 90)
    return members


def patches(cluster):
    """By the API server's count. Kubernetes' own writes go to the status."""
    labels = 'resource="resourcequotas"', 'subresource=""', 'verb="PATCH"'
    lines = [line for line in cluster.api.text("/metrics").splitlines() if line.startswith("apiserver_request_total")]
    return sum(int(line.split()[-1]) for line in lines if all(label in line for label in labels))


def limits(cluster, members):
    found = cluster.api.get("/api/v1/resourcequotas", fieldSelector=f"metadata.name={MANAGED}")["items"]
    return {each["spec"]["hard"][SECRETS] for each in found if each["metadata"]["namespace"] in members}


def test_new_secrets_cost_no_write_far_from_the_max_and_one_for_each_other_namespace_near_it(cluster):
    first, *others = crowd(cluster, "wide", 20, 1000)
    before = patches(cluster)
    assert [create(cluster, first, "Secret", f"secret-{n}") for n in range(10)] == [""] * 10
    eventually(lambda: status(cluster, "wide")["used"] == {SECRETS: "10"})
    consistently(lambda: patches(cluster) == before, 1)

    cluster.api.edit("ElasticQuota", "wide", {"spec": {"max": {SECRETS: "11"}}})
    eventually(lambda: all(enforced(cluster, namespace) == {SECRETS: "1"} for namespace in others))
    eventually(lambda: enforced(cluster, first) == {SECRETS: "11"} and patches(cluster) == before + 20)
    assert create(cluster, first, "Secret", "last") == ""
    eventually(lambda: all(enforced(cluster, namespace) == {SECRETS: "0"} for namespace in others))
    assert "exceeded quota" in create(cluster, others[0], "Secret", "one-too-many")
    assert patches(cluster) == before + 20 + 19

    cluster.api.remove("Secret", "last", first)
    eventually(lambda: create(cluster, others[-1], "Secret", "in-its-place") == "")


def test_one_namespace_gets_all_of_a_shared_max_and_no_more(cluster):
    first, _ = crowd(cluster, "greedy", 2, 100)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: eventually(lambda: create(cluster, first, "Secret", f"secret-{n}") == ""), range(100)))
    consistently(lambda: "exceeded quota" in create(cluster, first, "Secret", "one-too-many"), 3)


def test_a_quota_s_write_does_not_wait_for_the_many_of_another(cluster):
    members = crowd(cluster, "busy", 60, 20)
    team = Team(cluster, max={SECRETS: "20"})
    eventually(lambda: enforced(cluster, team.name))
    changes = cluster.api.watch(
        "/api/v1/resourcequotas",
        resourceVersion=cluster.api.get("/api/v1/resourcequotas", limit=1)["metadata"]["resourceVersion"],
        timeoutSeconds=60,
    )
    for name in ("busy", team.name):
        cluster.api.edit("ElasticQuota", name, {"spec": {"max": {SECRETS: "10"}}})

    lowered = set()
    for quota in (change["object"] for change in changes):
        if quota["spec"]["hard"].get(SECRETS) == "10":
            lowered.add(quota["metadata"]["namespace"])
        if team.name in lowered:
            break
    assert team.name in lowered
    assert len(lowered) < len(members) / 2
    eventually(lambda: limits(cluster, members) == {"10"})
