"""Gangs, with the real scheduler and Job controller."""

import json

import pytest

from coloc.names import GANG, GANG_SIZE
from tests.lab.waiting import eventually
from tests.support.quota import BORROWS, CONFIG, Team, budget, evictions


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


def of(job, names):
    return {name for name in names if name.startswith(job)}


def test_a_gang_waits_whole_for_room_and_a_replacement_joins_it(cluster, controller):
    for _ in range(2):
        cluster.node(cpu="4")
    team = Team(cluster, min={"cpu": "8"})
    team.add("early", 2)
    eventually(team.running)
    team.gang("train", 2, cpu=2.5)  # 6 cores are free, but only one node has room.
    team.add("small", 1)
    team.settles(released=2, waiting=2)
    assert "job/train, does not fit together" in team.explained(min(team.gated()))
    cluster.sim.finish(team.name, "early")
    first, second = eventually(lambda: len(running := of("train", team.running())) == 2 and running)

    cluster.sim.finish(team.name, first)
    eventually(lambda: first not in team.running())
    cluster.api.remove("Pod", second, team.name)
    eventually(lambda: of("train", team.running()) - {first, second}, 60)


def test_a_gang_that_is_incomplete_or_too_large_holds_up_nobody_and_says_so(cluster, controller):
    cluster.node(cpu="4")
    team, other = Team(cluster, min={"cpu": "4"}), Team(cluster)
    marks = {"labels": BORROWS | {GANG: "run-1"}, "annotations": {GANG_SIZE: "3"}}
    for name in ("launcher", "worker-0"):
        team.add(name, **marks)
    team.gang("huge", 5)
    team.add("odd", annotations={GANG_SIZE: "four"})
    other.deploy("jobs", 4)
    eventually(lambda: len(other.running()) == 4 and team.status["waiting"] == 8)
    assert "is incomplete, with 2 of 3 pods" in team.explained("launcher")
    assert "is too large for the nodes" in team.explained(min(of("huge", team.gated())))
    assert (
        "'four' is not a number"
        in eventually(lambda: cluster.events("odd", team.name, "GangCannotStart"))[0]["message"]
    )
    assert evictions(controller, other) == 0

    team.add("worker-1", **marks)
    eventually(lambda: team.running() == {"launcher", "worker-0", "worker-1"})
    assert evictions(controller, other) == 3


@pytest.mark.slow
def test_a_reclaim_takes_one_whole_gang_where_one_will_do(cluster, controller):
    for _ in range(2):
        cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "8"}), Team(cluster)
    for name, size in (("four", 4), ("left", 2), ("right", 2)):
        borrower.gang(name, size)
    eventually(lambda: len(borrower.running()) == 8)
    owner.gang("train", 3)
    eventually(lambda: len(owner.running()) == 3)
    borrower.settles(released=4, waiting=4)
    assert borrower.gated() == of("four", borrower.names())


@pytest.mark.slow
def test_a_stream_of_small_pods_does_not_pass_a_gang_for_ever(cluster):
    cluster.controller(quota=CONFIG["quota"] | {"overtakeFor": "2s"})
    cluster.node(cpu="8")
    team = Team(cluster, max={"cpu": "2"})
    team.add("small-0")
    eventually(team.running)
    team.gang("train", 2)

    def one_more(numbers=iter(range(1, 10**6))):  # noqa: B008
        """Each starts before the last one ends, so the quota is never empty unless one is held."""
        [last] = team.running()
        team.add(name := f"small-{next(numbers)}")
        eventually(lambda: name in team.running() or cluster.events(name, team.name, "WaitingForQuota"))
        held = name in team.gated()
        cluster.sim.finish(team.name, last)
        eventually(lambda: last not in team.running())
        return held and name

    held = eventually(one_more, 60)
    eventually(lambda: len(of("train", team.running())) == 2)
    assert any("is being kept for the gang job/train" in each["message"] for each in cluster.events(held, team.name))


def test_the_preview_of_an_edit_counts_a_gang_s_succeeded_pods(cluster, controller):
    cluster.node(cpu="4")
    team = Team(cluster, max={"cpu": "2"})
    team.gang("train", 2)
    first, second = eventually(lambda: len(running := team.running()) == 2 and running)
    cluster.sim.finish(team.name, first)
    team.edit(max={"cpu": "0"})
    eventually(lambda: team.status["observedGeneration"] == 2 and first not in team.running())
    cluster.api.remove("Pod", second, team.name)
    [replacement] = eventually(team.gated, 60)
    preview = cluster.plugin("quota", "set", team.name, "--max", "cpu=2", "--dry-run=client", "-o", "json")
    assert json.loads(preview.stdout)["released"] == [f"{team.name}/{replacement}"]


def test_an_unready_borrower_whose_budget_always_allows_that_holds_up_no_reclaim(cluster, controller):
    cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    borrower.add("unready", 4, annotations={"lab/never-ready": "true"})
    eventually(borrower.running)
    budget(borrower, BORROWS, 1, unhealthyPodEvictionPolicy="AlwaysAllow")
    owner.add("web", 4, labels={})
    eventually(owner.running)
    assert not cluster.events("web", owner.name, "ReclaimBlocked")
