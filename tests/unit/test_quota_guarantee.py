"""The four rules of a quota, each in the scenes that are most likely to break it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.kube.autoscalers import NODE_POOL
from coloc.quota.api import Passage
from coloc.quota.preemption import ReclaimPlanner, find_overruns
from coloc.quota.scheduler import schedule
from coloc.quota.snapshot import Snapshot
from coloc.quota.tree import Tree
from tests.support.quota_scenes import (
    GPU,
    GRACE,
    NOW,
    accounting_of,
    admitted,
    decide,
    gated,
    member,
    node,
    pod_info,
    quota,
    snapshot_of,
    victims,
)


def workers(team, count, node="n", **fields):
    return [pod_info(f"{team}{n}", team, 1, node, created=n, **fields) for n in range(count)]


def service(team, gpus=1, **fields):
    return gated("web", team, gpus, preemptible=False, created=99, **fields)


def test_a_service_passes_the_gate_before_an_older_and_more_urgent_worker():
    pods = [*workers("a", 3), gated("old", "a", 1, priority=5), service("a")]
    assert admitted(snapshot_of([quota("a", 2, 4)], pods, n=8)) == ["web"]


@pytest.mark.parametrize("least", [None, 1, 4])
def test_at_the_max_a_worker_makes_way_for_its_team_s_service(least):
    assert victims([quota("a", least, 4)], [*workers("a", 4), service("a")], n=8) == [{"a3"}]


@pytest.mark.parametrize("unplaced", [0, 2])
def test_a_service_that_missed_the_gate_takes_the_room_of_the_worker_that_its_max_would_evict(unplaced):
    missed = [pod_info(f"late{n}", "a", 1, unschedulable=True, created=50) for n in range(unplaced)]
    web = pod_info("web", "a", 1, preemptible=False, unschedulable=True, created=99)
    pods = [*workers("a", 3), *workers("b", 6, "m"), *missed, web, pod_info("next", "c", 1, unschedulable=True)]
    assert victims([quota("a", 2, 3), quota("b", 1), quota("c", 1)], pods, n=3, m=6) == [{"a2"}, {"b5"}]


def test_services_that_missed_the_gate_get_their_min_though_together_they_pass_the_max():
    webs = [pod_info(f"web{n}", "a", 1, preemptible=False, unschedulable=True, created=n) for n in range(5)]
    found = victims([quota("a", 2, 3), quota("b", 2)], [*workers("b", 4), *webs], n=4)
    assert list(filter(None, found)) == [{"b3"}, {"b2"}]


def test_a_worker_makes_way_under_a_max_of_limits_too():
    limited = quota("a", min={GPU: 8}, max={"limits.cpu": "2"})
    pods = [replace(pod, amounts={GPU: 1, "limits.cpu": 1000}) for pod in (*workers("a", 2), service("a"))]
    assert victims([limited], pods, n=8) == [{"a1"}]


def test_under_a_parent_s_max_a_borrowing_sibling_goes_before_the_team_s_own_worker():
    quotas = [quota("p", 6, 6), quota("a", 3, parent="p"), quota("b", 3, parent="p")]
    assert victims(quotas, [*workers("a", 2), *workers("b", 4), service("a")], n=9) == [{"b3"}]


def test_a_pod_for_which_the_scheduler_would_preempt_waits_while_a_borrower_is_evicted():
    quotas = [quota("a", 2), quota("b", 2)]
    gang = [pod_info(f"g{n}", "b", 1, "n", member=member("job/g", 2)) for n in range(2)]
    pods = [*gang, *workers("b", 2), service("a", priority=100)]
    assert decide(snapshot_of(quotas, pods, n=4)).blocked["a", "web"].rule == "priority"
    assert victims(quotas, pods, n=4) == [{"b1"}]
    assert admitted(snapshot_of(quotas, pods, n=5)) == ["web"]
    assert admitted(snapshot_of(quotas, [*pods[:-1], service("a", priority=100, preempts=False)], n=4)) == ["web"]


def test_with_nobody_to_evict_it_passes_within_its_min_so_that_an_autoscaler_sees_it():
    def let_in(least):
        pods = [pod_info(node, "b", 1, node) for node in "nm"] + [gated("urgent", "a", 2, priority=100)]
        snapshot = snapshot_of([quota("a", least), quota("b", 2)], pods, n=2, m=2)
        return [pod.key[1] for pod in schedule(snapshot, unhelped={("a", "urgent")}).admitted]

    assert (let_in(2), let_in(0)) == (["urgent"], [])


@pytest.mark.parametrize("top", [{}, {"least": 8}, {"most": 8}], ids=["the pool", "a parent's min", "a parent's max"])
def test_services_with_no_min_leave_the_other_mins_their_room(top):
    quotas = [quota("top", **top), quota("owner", 3, parent="top"), quota("capped", most=8, parent="top")]
    pods = [gated(str(n), "capped", 1, preemptible=False) for n in range(8)]
    decisions = decide(snapshot_of(quotas, pods, n=20 if top else 8))
    assert len(decisions.admitted) == 5
    assert "other quotas' mins leave 5" in str(decisions.blocked["capped", "7"])
    assert len(admitted(snapshot_of(quotas, [replace(pod, preemptible=True) for pod in pods], n=8))) == 8


@pytest.mark.parametrize(("pool", "expected"), [({}, 4), ({GPU: 102}, 2)])
def test_where_nodes_are_bought_only_a_fixed_pool_is_kept_for_other_mins(pool, expected):
    accounting = accounting_of(gated(str(n), "capped", 1, preemptible=False) for n in range(4))
    accounting.put_node("n", node("n", {NODE_POOL: "default"}, **{GPU: "4"}))
    assert len(admitted(Snapshot(Tree([quota("owner", 100), quota("capped", most=8)]), accounting, pool))) == expected


def test_services_within_a_min_of_their_own_take_nothing_from_those_with_none():
    pods = [*workers("owner", 3, preemptible=False), service("capped", 5)]
    assert admitted(snapshot_of([quota("owner", 3), quota("capped", most=8)], pods, n=8)) == ["web"]


@pytest.mark.parametrize("deadline", [NOW - 60, NOW + 9999], ids=["stuck", "slow"])
def test_pods_that_are_leaving_make_no_borrowers_of_those_that_stay(deadline):
    leaving = [pod_info(f"old{n}", "b", 1, "T", deadline=deadline) for n in range(4)]
    pods = [*leaving, *workers("b", 4), pod_info("web", "a", 1, unschedulable=True)]
    assert victims([quota("a", 4), quota("b", 4)], pods, n=4, T=4) == [None]


def test_a_pod_within_its_min_keeps_its_long_grace_period():
    pods = [*workers("b", 2, deadline=NOW + 9999), pod_info("web", "a", 1, unschedulable=True)]
    assert victims([quota("a", 2), quota("b", 2)], pods, n=2, T=2) == [None]


@pytest.mark.parametrize(
    ("quotas", "room"),
    [([quota("a", 2, 4)], 8), ([quota("a", 0)], 4), ([quota("a", 4), quota("idle", 4, lend=False)], 8)],
    ids=["at the max", "on full nodes", "beside a min that is not lent"],
)
def test_urgent_work_displaces_only_as_much_of_its_team_s_less_urgent_work_as_it_needs(quotas, room):
    pods = [*workers("a", 3), pod_info("equal", "a", 1, "n", priority=5, created=50)]
    assert victims(quotas, [*pods, gated("urgent", "a", 2, priority=5)], n=room) == [{"a1", "a2"}]
    assert not any(victims(quotas, [*pods, gated("urgent", "a", 4, priority=5)], n=room))
    assert not any(victims(quotas, [*pods, gated("plain", "a", 1)], n=room))


def test_urgent_work_takes_idle_room_before_it_displaces():
    assert victims([quota("a", 0)], [*workers("a", 3), gated("urgent", "a", 2, priority=5)], n=4) == [{"a2"}]


@pytest.mark.parametrize(("least", "rival_needs", "displaces"), [(0, 2, False), (0, 3, True), (4, 2, True)])
def test_urgent_work_displaces_nothing_for_room_that_another_team_s_pending_pod_would_keep(
    least, rival_needs, displaces
):
    rival = pod_info("rival", "b", rival_needs, "", unschedulable=True)
    pods = [*workers("a", 4), rival, gated("urgent", "a", 2, priority=5)]
    for_urgent, *_ = victims([quota("a", least), quota("b", 0)], pods, n=4)
    assert for_urgent == ({"a2", "a3"} if displaces else None)


def test_urgent_work_evicts_a_borrower_before_its_team_s_own_and_both_if_it_must():
    quotas, pods = [quota("a", 4), quota("b", 0)], [*workers("a", 2), *workers("b", 2)]
    assert victims(quotas, [*pods, gated("urgent", "a", 2, priority=5)], n=4) == [{"b0", "b1"}]
    assert victims(quotas, [*pods, gated("urgent", "a", 4, priority=5)], n=4) == [{"a0", "a1", "b0", "b1"}]


def test_no_more_workers_within_their_min_go_than_the_max_demands():
    pods = [*workers("a", 3), *workers("b", 3), service("a", 3)]
    assert victims([quota("a", 4, 4), quota("b", 0)], pods, n=6) == [{"a1", "a2", "b2"}]


def test_a_pod_that_may_not_preempt_displaces_nothing():
    assert not any(
        victims([quota("a", most=2)], [*workers("a", 2), gated("u", "a", 1, priority=5, preempts=False)], n=4)
    )


def test_urgent_work_never_displaces_a_service():
    pods = [*workers("a", 2, preemptible=False), gated("urgent", "a", 1, priority=5)]
    assert not any(victims([quota("a", 2, 2)], pods, n=4))


def trimmed(quotas, pods, since=-1, room=99):
    snapshot = snapshot_of(quotas, pods, n=room)
    planner = ReclaimPlanner(snapshot, NOW, budgets_of=lambda _: [], max_grace=GRACE, enforced_since=lambda _: since)
    gone = set()
    for each in find_overruns(snapshot):
        if plan := planner.end_overrun(each):
            planner.assume(plan)
            gone |= {victim.key[1] for victim in plan.victims}
    return gone


def slipped(team, count):
    return [pod_info(f"web{n}", team, 1, "n", preemptible=False, passage="", created=50 + n) for n in range(count)]


def test_past_the_max_workers_go_first_and_then_the_youngest_services_that_missed_the_gate():
    capped = [quota("a", most=4)]
    assert trimmed(capped, workers("a", 3) + slipped("a", 3)) == {"a1", "a2"}
    assert trimmed(capped, workers("a", 1) + slipped("a", 5)) == {"a0", "web4"}
    assert trimmed([quota("a", 2)], workers("a", 3) + slipped("a", 3)) == {"web2"}


def test_services_that_passed_the_gate_or_are_older_than_the_max_stay():
    assert trimmed([quota("a", most=1)], workers("a", 3, preemptible=False)) == set()
    assert trimmed([quota("a", most=1)], slipped("a", 3), since=51) == {"web2"}


@pytest.mark.parametrize("state", [{"passage": Passage.GATED}, {"deadline": NOW + 9999}], ids=["by hand", "leaving"])
def test_nothing_goes_for_a_pod_that_an_admin_let_through_or_that_is_leaving(state):
    assert trimmed([quota("a", most=2)], [*workers("a", 2), pod_info("extra", "a", 1, "n", **state)]) == set()


@pytest.mark.parametrize("state", [{"other_gate": "kueue"}, {"unschedulable": True}])
def test_nothing_goes_for_pods_that_have_no_node(state):
    pending = [pod_info(f"p{n}", "a", 1, preemptible=bool(n), **state) for n in range(2)]
    assert trimmed([quota("a", most=2)], workers("a", 2) + pending) == set()


def test_services_that_missed_the_gate_leave_another_min_its_room_once_that_is_wanted():
    quotas, pods = [quota("a", most=8), quota("owner", 3)], slipped("a", 8)
    assert trimmed(quotas, pods, room=8) == set()
    assert trimmed(quotas, [*pods, pod_info("api", "owner", 1, unschedulable=True)], room=8) == {"web5", "web6", "web7"}


def test_a_gang_of_services_stays_unless_all_of_it_missed_the_gate():
    pods = [replace(pod, member=member("job/g", 2)) for pod in (*workers("a", 1, preemptible=False), *slipped("a", 1))]
    assert trimmed([quota("a", most=1)], pods) == set()


def test_past_a_parent_s_max_of_limits_a_borrower_goes_first():
    quotas = [quota("p", max={"limits.cpu": "4"}), quota("a", 2, parent="p"), quota("b", 2, parent="p")]
    pods = [replace(pod, created=90) for pod in workers("a", 2)] + workers("b", 3)
    assert trimmed(quotas, [replace(pod, amounts={GPU: 1, "limits.cpu": 1000}) for pod in pods]) == {"b2"}


def test_past_a_parent_s_max_no_child_goes_below_its_min():
    quotas = [quota("p", 6, 6), quota("a", 3, parent="p"), quota("b", 3, parent="p")]
    young = [replace(pod, created=90) for pod in workers("a", 3)]
    assert trimmed(quotas, young + workers("b", 5)) == {"b3", "b4"}


@given(st.lists(st.integers(1, 6), min_size=1, max_size=9), st.integers(0, 20))
def test_an_overrun_ends_with_no_needless_eviction(sizes, most):
    pods = [pod_info(str(n), "a", size, "n", created=n) for n, size in enumerate(sizes)]
    gone = [sizes[int(name)] for name in trimmed([quota("a", most=most)], pods)]
    left = sum(sizes) - sum(gone)
    assert left <= most
    assert all(left + size > most for size in gone)
