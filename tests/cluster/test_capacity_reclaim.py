"""A quota's reclaim on batch capacity, of which an eviction may free less than the victim held."""

import pytest

from coloc.names import BATCH_CPU, BATCH_MEMORY, CLASS, LENDING
from tests.lab import objects
from tests.lab.quantities import amount
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER
from tests.support.quota import CONFIG, Team, evictions

pytestmark = pytest.mark.slow


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG, protection={"enabled": False})


def work(team, name, pods, cpu="1", memory="100Mi", stops_after="1"):
    main = objects.container(requests={"cpu": cpu, "memory": memory})
    marks = {"labels": {CLASS: "batch"}, "annotations": NEVER | {"lab/stops-after": stops_after}}
    team.api.create(objects.deployment(name, team.name, pods, main, **marks))


def runs(team, pods):
    eventually(lambda: len(team.running()) == pods, 60)


def is_open(cluster, node):
    return LENDING in cluster.api.read("Node", node)["metadata"]["labels"]


@pytest.mark.parametrize(
    ("resource", "least", "size", "load"),
    [
        (BATCH_CPU, "4000", {"cpu": "1"}, {"cpu": "2"}),
        (BATCH_MEMORY, "4Gi", {"cpu": "100m", "memory": "1Gi"}, {"memory": "2Gi"}),
    ],
)
def test_a_min_is_reclaimed_on_a_node_that_has_lent_more_than_it_can_spare(
    cluster, controller, resource, least, size, load
):
    node = cluster.node(cpu="8", memory="12700Mi")
    owner, borrower = Team(cluster, min={resource: least}), Team(cluster, min={resource: "0"})
    work(borrower, "borrowed", 8, **size)
    runs(borrower, 8)
    cluster.sim.set_system_usage(node, **load)
    eventually(lambda: not is_open(cluster, node))
    work(owner, "own", 4, **size)
    runs(owner, 4)
    assert (evictions(controller, borrower), len(borrower.running())) == (6, 2)


def test_a_reclaim_goes_on_at_once_if_capacity_falls_while_its_victims_stop(cluster, controller):
    node = cluster.node(cpu="8")
    owner, borrower = Team(cluster, min={BATCH_CPU: "4000"}), Team(cluster, min={BATCH_CPU: "0"})
    work(borrower, "borrowed", 8, stops_after="4")
    runs(borrower, 8)
    work(owner, "own", 1, cpu="4")
    eventually(lambda: evictions(controller, borrower) == 4)
    cluster.sim.set_system_usage(node, cpu="2")
    runs(owner, 1)
    assert evictions(controller, borrower) == 6


@pytest.mark.parametrize("small", [12, 17])
def test_a_large_victims_cpu_goes_to_the_owner_on_a_node_near_its_pod_limit(cluster, controller, small):
    node = cluster.node(cpu="16", pods=20)
    owner, borrower = Team(cluster, min={BATCH_CPU: "4000"}), Team(cluster, min={BATCH_CPU: "0"})
    for name in "large", "larger":
        work(borrower, name, 1, cpu="2", stops_after="1" if name == "large" else "4")
    runs(borrower, 2)
    work(borrower, "small", small - 1, cpu="50m")
    runs(borrower, small + 1)
    eventually(lambda: amount(cluster.api.read("Node", node)["status"]["allocatable"][BATCH_CPU]) < 6500)
    work(owner, "own", 1, cpu="4")
    runs(owner, 1)
    assert evictions(controller, borrower) == 2
