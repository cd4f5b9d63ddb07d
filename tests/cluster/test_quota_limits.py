"""A max on limits holds for batch pods, whose real limits are in an annotation that their owner can edit."""

import json

import pytest

from coloc.names import BATCH_CPU, RESOURCES
from coloc.quota.api import GATE
from coloc_controller.quota.cache import QuotaWatches
from coloc_controller.quota.scheduler import Scheduler
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER, open_node
from tests.support.manager import leading_manager
from tests.support.protection import Site, sized
from tests.support.quota import CONFIG, Team, refused

MAX = {"limits.cpu": "4", "limits.memory": "4Gi"}


def limited(cpu, memory="1Gi"):
    return json.dumps({"containers": {"main": {"limits": {"cpu": str(cpu), "memory": memory}}}})


class BatchTeam(Team):
    def batch(self, name, isolation, cpu, memory="1Gi", **fields):
        main = sized(cpu=("1", cpu), memory=("1Gi", memory))
        meta = {"labels": {"coloc.dev/class": "batch"}, "annotations": NEVER | {"coloc.dev/isolation": isolation}}
        return self.api.create(objects.pod(name, self.name, main, **meta, **fields))

    def annotate(self, name, text):
        """The refusal, if any."""
        return refused(self.api.edit, "Pod", name, {"metadata": {"annotations": {RESOURCES: text}}}, self.name)

    def limit(self, name):
        return self.api.read("Pod", name, self.name)["spec"]["containers"][0]["resources"]["limits"]["cpu"]

    def uses(self, cpu):
        eventually(lambda: self.status["used"]["limits.cpu"] == cpu)


@pytest.fixture
def node(cluster):
    cluster.controller(**CONFIG)
    return open_node(cluster)


def test_a_yielding_pod_counts_with_the_limits_in_its_annotation(cluster, node):
    team = BatchTeam(cluster, max=MAX)
    for name, cpu, memory in (("a", "3", "1Gi"), ("b-cpu", "2", "1Gi"), ("c-memory", "1", "4Gi")):
        team.batch(name, "yielding", cpu, memory)
    team.settles(released=1, waiting=2)
    assert (team.released(), team.status["used"]) == ({"a"}, {"limits.cpu": "3", "limits.memory": "1Gi"})
    assert "uses 3 of its max of 4" in refused(team.batch, "direct", "yielding", "2", nodeName=node)


@pytest.mark.parametrize("isolation", ["capped", "yielding"])
def test_an_annotation_may_raise_a_limit_only_within_the_max(cluster, node, isolation):
    team = BatchTeam(cluster, max=MAX)
    team.batch("job", isolation, "2")
    eventually(team.running)
    assert "uses 2 of its max of 4" in team.annotate("job", limited(5))
    assert team.annotate("job", limited(4)) == ""
    team.uses("4")

    assert team.annotate("job", limited(1)) == ""
    team.batch("next", isolation, "3")
    team.settles(released=2, waiting=0)
    assert "uses 4 of its max of 4" in team.annotate("job", limited(2))


def test_a_yielding_pod_cannot_shed_its_limits_or_raise_that_of_memory(cluster, node):
    team, free = BatchTeam(cluster, max=MAX), BatchTeam(cluster, max={"pods": "9"})
    for each in (team, free):
        each.batch("job", "yielding", "3", "2Gi")
        eventually(each.running)
    assert "limits.memory" in team.annotate("job", limited(3, "5Gi"))
    for text in (None, "broken", "{}"):
        assert RESOURCES in team.annotate("job", text)
    assert free.annotate("job", limited(3, "5Gi")) == ""


def test_a_yielding_container_that_states_no_limit_counts_with_its_request(cluster, node):
    team = BatchTeam(cluster, max=MAX)
    team.batch("job", "yielding", None, None)
    eventually(lambda: team.status["used"] == {"limits.cpu": "1", "limits.memory": "1Gi"})


@pytest.mark.slow
def test_throttling_frees_no_room_since_the_limit_will_be_restored(cluster):
    cluster.controller(protection={"cpu": {"highMark": 60, "lowMark": 50, "target": 80}})
    node = open_node(cluster)
    team = BatchTeam(cluster, max=MAX)
    site = Site(cluster, node)
    site.service(usage="cpu=1")
    team.batch("job", "capped", "4")
    eventually(team.running)
    cluster.sim.set_pod_usage(team.name, "job", cpu="3")
    site.use("web", cpu="7")
    status = lambda: cluster.api.read("Pod", "job", team.name)["status"]["containerStatuses"][0]  # noqa: E731
    eventually(lambda: status()["resources"]["limits"]["cpu"] == team.limit("job") != "4")
    assert "uses 4 of its max of 4" in refused(team.batch, "next", "capped", "1", nodeName=node)


@pytest.mark.slow  # It needs the shared controller stopped.
def test_a_grant_is_not_taken_for_fulfilled_by_the_pod_as_it_was_before_a_lowering(cluster):
    cluster.no_controller()
    team, manager = BatchTeam(cluster, observed=False, max=MAX), leading_manager(cluster)
    trees, watches = manager.quota_trees, QuotaWatches(manager, lambda pod: False)
    scheduler = Scheduler(manager, watches)
    yielding = objects.container(limits={BATCH_CPU: "1000"})
    job = cluster.api.create(objects.pod("job", team.name, yielding, annotations={RESOURCES: limited(4)}))
    gated = {"schedulingGates": [{"name": GATE}]}
    cluster.api.create(objects.pod("next", team.name, yielding, annotations={RESOURCES: limited(3)}, **gated))
    eventually(lambda: cluster.api.read("Pod", "job", team.name)["status"].get("conditions"))
    for each in (trees.cache, manager.pods):
        each.list_once()
    scheduler.reconcile()

    lowered = cluster.api.edit("Pod", "job", {"metadata": {"annotations": {RESOURCES: limited(1)}}}, team.name)
    asked = {"namespace": team.name, "pod": "job", "uid": job["metadata"]["uid"], "amounts": {"limits.cpu": "4"}}
    asked |= {"preemptible": True, "podVersion": lowered["metadata"]["resourceVersion"]}
    cluster.api.edit("ElasticQuota", team.name, {"status": {"reservations": {"x": asked}}}, subresource="status")
    for each in (trees.cache, trees.cache, manager.pods):
        each.list_once()
        scheduler.reconcile()
    assert not watches.cache.assumed((team.name, "next"))
    assert team.status["reservations"]["x"]["granted"]
