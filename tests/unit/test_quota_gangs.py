"""Gangs at the gate and in a reclaim, and large pods among small ones."""

from dataclasses import replace

import msgspec
import pytest

from coloc.kube.objects import Pod
from coloc.names import GANG, GANG_SIZE
from coloc.quota.pods import GangFacts, PodInfo, info_of
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from tests.support.quota_scenes import (
    DISK,
    GPU,
    NOW,
    accounting_of,
    admitted,
    decide,
    gated,
    member,
    node,
    on_pool,
    plans,
    pod_info,
    quota,
    snapshot_of,
    victims,
)

OWNER_AND_BORROWER = [quota("owner", 100), quota("borrower", 0)]


def waiting(gang, team, size, gpus=1, count=None, created=0, **fields):
    marks = member(gang, size, **fields)
    return [gated(f"{gang}{n}", team, gpus, member=marks, created=created) for n in range(count or size)]


def running(gang, nodes, team="borrower", size=None):
    marks = member(gang, size or len(nodes))
    return [pod_info(f"{gang}-{n}", team, 1, node, member=marks) for n, node in enumerate(nodes)]


def rules(snapshot):
    return {reason.rule for reason in decide(snapshot).blocked.values()}


def read(labels=None, annotations=None, min_count=None, phase="Pending", **spec):
    owner = {"apiVersion": "batch/v1", "kind": "Job", "name": "train", "uid": "1", "controller": True}
    metadata = {"labels": labels or {}, "annotations": annotations or {}, "ownerReferences": [owner]}
    pod = msgspec.convert({"metadata": metadata, "spec": spec, "status": {"phase": phase}}, Pod)
    info = info_of(pod, "q", (), NOW, gang=GangFacts(min_count))
    return info and info.member


def test_a_gang_is_named_by_its_pod_group_or_label_or_else_by_its_owner():
    sized, in_group = {GANG_SIZE: "4"}, {"schedulingGroup": {"podGroupName": "g"}}
    found = [read(annotations=sized), read({GANG: "run"}, sized), read(min_count=3, **in_group)]
    assert [(each.gang, each.size) for each in found] == [("job/train", 4), ("gang/run", 4), ("podgroup/g", 3)]
    assert (read(), read(min_count=0, **in_group), read(annotations=sized, phase="Failed")) == (None, None, None)
    assert read(**in_group).fault == "its PodGroup does not exist"
    assert read(annotations=sized, phase="Succeeded").succeeded


@pytest.mark.parametrize("size", ["", "0", "-1", "2.5", "four", "4\n", "9" * 5000])
def test_a_size_that_is_no_number_holds_the_pod_and_is_quoted(size):
    pod = gated("x", "q", 1, member=read(annotations={GANG_SIZE: size}))
    [reason] = decide(snapshot_of([quota("q", 4)], [pod], n=8)).blocked.values()
    assert reason.hopeless
    assert "is not a number of pods" in str(reason)


@pytest.mark.parametrize(
    ("pods", "most", "rule"),
    [
        (waiting("g", "a", 4, count=3), None, "incomplete"),
        (waiting("g", "a", 4), 3, "max"),
        (waiting("g", "a", 3, gpus=3), None, "nodes"),
        (waiting("g", "a", 3, apart="app=g"), None, "nodes"),
    ],
)
def test_a_gang_that_is_incomplete_or_too_large_holds_no_share_and_nobody_up(pods, most, rule):
    quotas = [quota("a", 3, most), quota("b", 0)]
    others = [gated("own", "a", 1, created=NOW), *(gated(str(n), "b", 1, created=NOW) for n in range(9))]
    snapshot = snapshot_of(quotas, pods + others, n=5, m=5)
    decisions = decide(snapshot, overtake_for=1)
    assert (len(decisions.admitted), snapshot.shares[GPU]["b"].entitled) == (10, 9)
    assert {reason.rule for reason in decisions.blocked.values()} == {rule}


def test_two_gangs_are_not_given_the_same_room_even_within_a_min():
    pods = waiting("g", "a", 2, gpus=3) + waiting("h", "a", 2, gpus=2, created=1)
    assert admitted(snapshot_of([quota("a", 10)], pods, n=4, m=4, T=8)) == ["g0", "g1"]


def test_with_a_fixed_pool_a_gang_is_released_for_the_autoscaler_to_see():
    assert len(admitted(Snapshot(Tree([quota("a", 0)]), accounting_of(waiting("g", "a", 4)), {GPU: 4}))) == 4


def test_a_replacement_joins_its_gang_ahead_of_older_pods():
    pods = [
        *running("g", "nnn", "a", size=4),
        *waiting("g", "a", 4, count=1, created=9),
        gated("old", "a", 1, created=1),
    ]
    assert admitted(snapshot_of([quota("a", 0, 4)], pods, n=8)) == ["g0"]


def test_the_replacements_of_a_gang_that_is_leaving_wait_for_each_other():
    leaving = [replace(pod, deadline=NOW + 30) for pod in running("g", "nn", "a")]
    assert rules(snapshot_of([quota("a", 8)], leaving + waiting("g", "a", 2, count=1), n=8)) == {"incomplete"}


@pytest.mark.parametrize(("owner", "expected"), [("this run", ["g0"]), ("an earlier run", [])])
def test_members_that_have_succeeded_count_for_their_own_owner_s_pods(owner, expected):
    done = PodInfo(("a", "done"), "done", "", {}, member=member("g", 2, owner=owner, succeeded=True))
    assert (
        admitted(snapshot_of([quota("a", 8)], [done, *waiting("g", "a", 2, count=1, owner="this run")], n=8))
        == expected
    )


def test_pods_beyond_the_size_do_not_start_without_the_first():
    assert rules(snapshot_of([quota("a", 8)], [*running("x", "n", "a"), *waiting("g", "a", 2, count=3)], n=2)) <= {
        "room",
        "surplus",
        "share",
    }
    assert admitted(snapshot_of([quota("a", 8)], waiting("g", "a", 2, count=3), n=8)) == ["g0", "g1"]


def test_a_reclaim_takes_a_whole_gang_and_prefers_the_smallest_or_none():
    web = pod_info("web", "owner", 1, unschedulable=True, constraints=on_pool("n"))
    gangs = running("large", "nmm") + running("small", "nm")
    assert victims(OWNER_AND_BORROWER, [*gangs, web], n=2, m=3) == [{"small-0", "small-1"}]
    assert victims(OWNER_AND_BORROWER, [*gangs, pod_info("one", "borrower", 1, "n"), web], n=3, m=3) == [{"one"}]


def test_a_member_that_is_not_preemptible_stays_and_shields_no_other():
    shield, *rest = running("g", "nnn")
    pods = [replace(shield, preemptible=False), *rest, pod_info("web", "owner", 1, unschedulable=True)]
    assert victims(OWNER_AND_BORROWER, pods, n=3) == [{"g-1", "g-2"}]


def test_room_for_a_gang_breaks_as_few_gangs_as_will_do():
    pods = [pod for n in range(8) for pod in running(f"pair{n}", "nm")] + running("four", "nnmm")
    assert victims(OWNER_AND_BORROWER, pods + waiting("g", "owner", 4), n=10, m=10) == [{f"four-{n}" for n in range(4)}]


def test_room_is_made_for_all_of_a_gang_or_nothing_is_evicted():
    pods = [pod_info("a", "borrower", 4, "n"), pod_info("b", "borrower", 4, "m"), *waiting("g", "owner", 2, gpus=3)]
    [plan] = plans(OWNER_AND_BORROWER, pods, n=4, m=4)
    assert (len(plan.victims), {node for _, node in plan.placements}) == (2, {"n", "m"})
    pods[1] = replace(pods[1], preemptible=False)
    assert victims(OWNER_AND_BORROWER, pods, n=4, m=4) == [None]


def test_a_victim_is_spared_if_a_later_one_frees_enough_for_both_pods():
    pods = [pod_info("small", "borrower", 1, "n", created=9), pod_info("large", "borrower", 4, "n")]
    assert victims(OWNER_AND_BORROWER, pods + waiting("g", "owner", 2), n=5) == [{"large"}]


def test_room_that_is_being_made_for_a_gang_is_not_lent_again():
    quotas = [quota("owner", 4), quota("third", 0)]
    pods = [
        pod_info("victim", "third", 2, "n", deadline=NOW + 9),
        *waiting("g", "owner", 2, gpus=2),
        gated("x", "third", 2),
    ]
    promised = {("owner", "g0"): "n", ("owner", "g1"): "n"}
    assert admitted(Snapshot(Tree(quotas), accounting_of(pods, n=4), {}, (), promised)) == []
    assert admitted(Snapshot(Tree(quotas), accounting_of(pods[1:], n=4), {}, (), promised)) == ["g0", "g1"]


@pytest.mark.parametrize("large", [waiting("g", "a", 4), [gated("g0", "a", 4)]], ids=["gang", "pod"])
@pytest.mark.parametrize("lasts", [3, 40, 400])
@pytest.mark.parametrize(("stream", "most", "size"), [("a", 4, 8), ("b", None, 4)], ids=["own quota", "shared node"])
def test_a_stream_of_small_pods_passes_a_large_one_only_for_a_while(large, lasts, stream, most, size):
    """One small pod always runs, and the next comes just before it ends. Nothing is evicted."""
    quotas, large = [quota("a", 4, most), quota("b", 0)], {pod.key: pod for pod in large}
    for start in range(0, 4 * max(lasts, 60), lasts):
        small = pod_info("runs", stream, 1, "n", started=start), gated("next", stream, 1, created=start + lasts)
        snapshot = snapshot_of(quotas, [*large.values(), *small], n=size, z=0, T=8)
        decisions = decide(snapshot, overtake_for=60, now=start + lasts)
        large |= {
            pod.key: replace(pod, waiting=False, unschedulable=True) for pod in decisions.admitted if pod.key in large
        }
        if (reason := decisions.blocked.get((stream, "next"))) and reason.rule == "line":
            break
        assert small[1] in decisions.admitted or stream == "b"
    else:
        pytest.fail("no small pod was ever held")
    assert start + lasts > 60


def test_a_hold_lapses_when_the_pods_in_the_way_do_not_end_and_never_holds_a_service_or_a_min():
    quotas = [quota("a", 4, 4)]
    pods = [pod_info("runs", "a", 1, "n", started=100), gated("large", "a", 4), gated("next", "a", 1, created=101)]
    assert admitted(snapshot_of(quotas, pods, n=8), overtake_for=60, now=199) == []
    assert admitted(snapshot_of(quotas, pods, n=8), overtake_for=60, now=201) == ["next"]
    service = replace(pods[2], preemptible=False)
    assert admitted(snapshot_of(quotas, [*pods[:2], service], n=8), overtake_for=60, now=199) == ["next"]

    large = pod_info("large", "a", 4, unschedulable=True)
    pods = [pod_info("runs", "b", 1, "n", started=100), large, gated("next", "b", 1, created=101)]
    for least, expected in ((0, []), (2, ["next"])):
        assert (
            admitted(snapshot_of([quota("a", 4), quota("b", least)], pods, n=4, m=3), overtake_for=60, now=199)
            == expected
        )


def test_a_hold_spares_a_pod_within_its_min_and_one_with_room_where_the_large_pod_cannot_go():
    large = replace(pod_info("large", "a", 1, unschedulable=True, constraints=on_pool("n")), amounts={GPU: 1, DISK: 10})
    runs = replace(pod_info("runs", "b", 1, "n", started=100), amounts={GPU: 1, DISK: 1})

    def passes(least, pool):
        small = replace(gated("next", "b", 1, created=101, constraints=on_pool(pool)), amounts=runs.amounts)
        snapshot = snapshot_of([quota("a", 4), quota("b", least)], [large, runs, small], n=4, m=4)
        return bool(admitted(snapshot, overtake_for=60, now=199))

    assert (passes(0, "n"), passes(2, "n"), passes(0, "")) == (False, True, True)


def test_room_that_the_scheduler_has_long_refused_a_pod_is_not_kept_from_a_gang():
    pods = [pod_info("pinned", "b", 1, unschedulable=True), *waiting("g", "a", 4)]
    tree = Tree([quota("a", 4), quota("b", 0)])
    found = [
        admitted(Snapshot(tree, accounting_of(pods, n=4), {}), passed_over=keys) for keys in ((), {("b", "pinned")})
    ]
    assert list(map(len, found)) == [0, 4]


def test_a_gang_of_services_gets_its_min_from_its_own_team_s_borrowers():
    services = [replace(pod, preemptible=False) for pod in waiting("g", "a", 2)]
    pods = [pod_info(str(n), "a", 1, "n", created=n) for n in range(4)]
    assert victims([quota("a", 4)], pods + services, n=4) == [{"2", "3"}]


def test_a_gang_of_several_roles_is_placed_by_the_scarcest_first_and_apart_only_within_a_role():
    worker, loader = waiting("g", "a", 2)
    pods = [replace(worker, amounts={GPU: 1, DISK: 1}), replace(loader, amounts={DISK: 10})]
    accounting = accounting_of(pods, n=1)
    accounting.put_node("m", node("m", **{GPU: "1", DISK: "1"}))
    assert len(admitted(Snapshot(Tree([quota("a", 4)]), accounting, {}))) == 2

    roles = [gated(f"{role}{n}", "a", 1, member=member("g", 4, apart=role)) for role in "pw" for n in range(2)]
    assert len(admitted(snapshot_of([quota("a", 4)], roles, n=2, m=2))) == 4


def test_a_job_s_second_wave_is_a_gang_again():
    done = [PodInfo(("a", n), n, "", {}, member=member("g", 2, owner="job", succeeded=True)) for n in "xy"]
    assert admitted(snapshot_of([quota("a", 2, 3)], [*done, *waiting("g", "a", 2, gpus=2, owner="job")], n=8)) == []
