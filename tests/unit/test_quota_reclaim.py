import itertools
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.kube.pdb import DisruptionBudget
from tests.support.quota_scenes import (
    DISK,
    GPU,
    NOW,
    admitted,
    gated,
    plans,
    pod_info,
    quota,
    snapshot_of,
    victims,
)

OWNER_AND_BORROWER = [quota("owner", 100), quota("borrower", 0)]


def budget(allowed):
    body = {"metadata": {"namespace": "ml", "name": "workers"}, "status": {"disruptionsAllowed": allowed}}
    return msgspec.convert(body, DisruptionBudget)


def stuck(gpus, name="web", **fields):
    return pod_info(name, "owner", gpus, unschedulable=True, preemptible=False, **fields)


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(0, 3)), min_size=1, max_size=8), st.data())
def test_no_smaller_set_of_victims_would_do(sizes, data):
    total = sum(gpus for gpus, _ in sizes)
    need = {GPU: data.draw(st.integers(1, total)), DISK: data.draw(st.integers(1, 10))}
    pods = [replace(pod_info(str(n), "borrower", 0, "n"), amounts={GPU: g, DISK: d}) for n, (g, d) in enumerate(sizes)]
    # Demand that waits behind the gate, so that the borrower is entitled to nothing.
    everyone = [*pods, replace(stuck(0), amounts=need), gated("x", "owner", 999)]

    def enough(gone):
        staying = [pod for pod in pods if pod.key[1] not in gone]
        return all(sum(p.amounts[r] for p in staying) + need[r] <= most for r, most in ((GPU, total), (DISK, 10)))

    [chosen] = victims(OWNER_AND_BORROWER, everyone, n=total)
    assert enough(chosen)
    assert not any(map(enough, itertools.combinations([pod.key[1] for pod in pods], len(chosen) - 1)))


def test_the_node_that_takes_the_fewest_evictions_is_chosen():
    pods = [*(pod_info(f"small-{n}", "borrower", 1, "a") for n in range(4)), pod_info("large", "borrower", 4, "b")]
    assert victims(OWNER_AND_BORROWER, [*pods, stuck(4)], a=4, b=4) == [{"large"}]


@pytest.mark.parametrize(("need", "expected"), [(4, {"a", "b"}), (8, {"a", "b", "driver"})])
def test_a_coordinator_goes_only_if_its_workers_would_not_do(need, expected):
    workers = [pod_info(name, "borrower", 2, "n") for name in "ab"]
    driver = pod_info("driver", "borrower", 4, "n", coordinator=True)
    assert victims(OWNER_AND_BORROWER, [driver, *workers, stuck(need)], n=8) == [expected]


def test_a_hundred_borrowers_of_many_sizes_still_get_a_plan_with_no_needless_victim():
    pods = [pod_info(str(n), "borrower", 1 + n % 3, "n", created=n) for n in range(99)]
    [chosen] = victims(OWNER_AND_BORROWER, [*pods, stuck(60)], n=198)
    assert len(chosen) == 20


@pytest.mark.parametrize(
    ("pods", "nodes"),
    [
        ([pod_info("a", "borrower", 4, "n"), pod_info("b", "borrower", 4, "m"), stuck(6)], {"n": 4, "m": 4}),
        (
            [pod_info("a", "borrower", 2, "n"), pod_info("service", "borrower", 2, "n", preemptible=False), stuck(3)],
            {"n": 4},
        ),
    ],
    ids=["larger than any node", "a service is in the way"],
)
def test_nothing_is_evicted_unless_that_lets_the_pod_run(pods, nodes):
    assert not any(victims(OWNER_AND_BORROWER, pods, **nodes))


def test_a_quota_within_its_entitlement_is_not_evicted_even_if_the_free_room_is_scattered():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "m"), stuck(4)]
    assert victims([quota("owner", 4), quota("borrower", 4)], pods, n=4, m=4) == [None]


@pytest.mark.parametrize(("deadline", "expected"), [(NOW + 30, set()), (NOW - 60, {"b"}), (NOW + 9999, {"a"})])
def test_a_leaving_pod_counts_as_room_unless_it_is_stuck_or_has_to_be_hurried(deadline, expected):
    pods = [pod_info("a", "borrower", 2, "n", deadline=deadline), pod_info("b", "borrower", 2, "n"), stuck(2)]
    assert victims(OWNER_AND_BORROWER, pods, n=4) == [expected]


def test_an_admitted_pod_that_is_larger_than_any_node_keeps_nobody_waiting():
    assert admitted(snapshot_of(OWNER_AND_BORROWER, [stuck(8), gated("job", "borrower", 4)], n=4, m=4)) == ["job"]
    pods = [pod_info("a", "borrower", 4, "n"), pod_info("b", "borrower", 4, "m"), stuck(6, "giant"), stuck(4)]
    assert victims([quota("owner", 6), quota("borrower", 2)], pods, n=4, m=4) in ([{"a"}], [{"b"}])


def test_preemptors_together_take_back_no_more_than_their_quota_is_entitled_to():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "n"), stuck(2, "one"), stuck(2, "two")]
    assert victims([quota("owner", 3), quota("borrower", 1)], pods, n=4) == [{"a"}, None]


def test_a_quota_s_own_unschedulable_pods_do_not_make_its_running_ones_borrowers():
    pods = [
        pod_info("a", "borrower", 2, "n"),
        pod_info("b", "borrower", 2, "m"),
        pod_info("c", "borrower", 3, unschedulable=True),
    ]
    assert victims([quota("owner", 4), quota("borrower", 4)], [*pods, stuck(4)], n=4, m=4) == [None]


def test_two_preemptors_do_not_count_on_the_same_room():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "n"), stuck(2, "one"), stuck(2, "two")]
    assert victims(OWNER_AND_BORROWER, pods, n=4) == [{"a"}, {"b"}]


def test_a_plan_names_a_budget_that_would_stop_it_half_way():
    pods = [pod_info("a", "borrower", 2, "n"), pod_info("b", "borrower", 2, "n"), stuck(4)]
    for allowed, expected in ((1, (("ml", "workers"),)), (2, ())):
        budgets = [budget(allowed)]
        [plan] = plans(OWNER_AND_BORROWER, pods, lambda _, budgets=budgets: budgets, n=4)
        assert (len(plan.victims), plan.budgets) == (2, expected)


def test_a_service_takes_room_from_its_own_team_s_preemptible_pods_only_beyond_the_min():
    pods = [pod_info(str(n), "owner", 1, "n", created=n) for n in range(4)]
    assert victims([quota("owner", 4)], [*pods, stuck(2)], n=4) == [{"2", "3"}]
    assert victims([quota("owner", 4)], [*pods, replace(stuck(2), preemptible=True)], n=4) == []
    assert victims([quota("owner", 6)], [*pods, stuck(2)], n=4, T=8) == [None]
