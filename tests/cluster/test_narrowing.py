"""A command that takes -n shows and changes nothing of another namespace."""

import json

import pytest

from coloc.names import BATCH_CPU, CLASS
from coloc.protection.state import PROTECTION
from tests.lab import objects
from tests.lab.waiting import eventually

LEAST = {"limits": [{"type": "Container", "min": {"cpu": "100m"}}]}


def team(cluster, prefix):
    name = cluster.namespace(name=f"{prefix}-of-two")
    sized = objects.container(requests={"cpu": "1"})
    cluster.api.create(objects.cron_job("nightly", name, "@yearly", 1, sized))
    cluster.api.create(objects.pod("waits", name, objects.container(limits={BATCH_CPU: "1"}), labels={CLASS: "batch"}))
    for kind, spec in (("LimitRange", LEAST), ("ResourceQuota", {"hard": {"pods": "9"}})):
        metadata = {"name": "rules", "namespace": name}
        cluster.api.create({"apiVersion": "v1", "kind": kind, "metadata": metadata, "spec": spec})
    cluster.after(cluster.api.remove, "ElasticQuota", name)
    cluster.plugin("quota", "set", name, "--namespaces", name, "--max=cpu=9", "--yes")
    return name


@pytest.fixture
def teams(cluster):
    cluster.no_controller()
    return team(cluster, "first"), team(cluster, "second")


def test_with_a_namespace_no_command_tells_of_another(cluster, teams):
    own, other = teams
    node = cluster.node()
    throttled = {"pods": [{"pod": f"{name}/slow", "limit": 100, "full": 1000} for name in teams]}
    cluster.api.edit("Node", node, {"metadata": {"annotations": {PROTECTION: json.dumps(throttled)}}})
    eventually(lambda: all(name in cluster.plugin("doctor", check=False).stdout for name in teams))

    for words in ("status --all", "report --all", "doctor", "quota"):
        everything, narrowed = (
            cluster.plugin(*words.split(), "-ojson", *flags, check=False).stdout for flags in ((), ("-n", own))
        )
        assert (other in everything, own in narrowed, other in narrowed) == (True, True, False), words
        assert "the permission to" not in narrowed, words
    assert json.loads(cluster.plugin("status", "-ojson", "-n", own).stdout)["pods"]["waiting"] == 1


def test_annotate_with_a_selector_stays_in_the_namespace(cluster, teams):
    cluster.plugin("annotate", "cronjobs", "-l", "!absent", "--class=batch", "-n", teams[0])
    assert [CLASS in json.dumps(cluster.api.read("CronJob", "nightly", name)["spec"]) for name in teams] == [
        True,
        False,
    ]
