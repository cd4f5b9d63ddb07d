import json
import math

import pytest

from coloc import config
from coloc.kube.nodes import Pool
from coloc.kube.objects import Taint
from coloc.names import THRESHOLD
from coloc.replay import tuning
from coloc.replay.history import ClusterHistory, NodeHistory, ResourceHistory
from coloc.replay.simulate import JobShape, Readings, replay
from tests.support import typed

GI, HOUR, CORE_HOUR = 2**30, 12, 3_600_000  # An hour is 12 steps.
JOB = JobShape(1000, 10 * GI, 3600)
BOLD = {"capacity": {"cpuThreshold": 100, "memoryThreshold": 80}}
GENERAL = Pool("pool", "general")


def node_history(cores, gib, name="n", pool=GENERAL, annotations=None, taints=(), gone=False, reserved=0, **cpu_terms):
    """10 cores and 100Gi, of which services use these at each step."""
    size = {"cpu": "10", "memory": "100Gi", "pods": "110"}
    allocatable = size | {"cpu": str(10 - reserved)}
    labels = dict([pool]) if pool and pool.label and not gone else {}
    found = typed.node(name, allocatable, capacity=size, labels=labels, annotations=annotations, taints=taints)
    cpu = ResourceHistory([1000 * each for each in cores], **cpu_terms)
    return NodeHistory(found, pool, cpu, ResourceHistory([GI * each for each in gib]), gone)


def steady(cores=2, gib=10, hours=4, **more):
    return node_history([cores] * hours * HOUR, [gib] * hours * HOUR, **more)


def parsed(settings):
    return config.parse(json.dumps(settings))


def replayed(history, settings=BOLD, job=JOB):
    return replay(Readings(history, 1e9, 300), parsed(settings), job)


def recommended(*nodes, today=None, written=()):
    settings = parsed(today or {})
    pools = tuning.by_pool(ClusterHistory(1e9, 300, nodes), settings, JOB)
    return pools, tuning.chart_values(pools, settings, written)


def spiky(spike=10, **more):
    """Memory jumps for five minutes, a little before each hour's jobs would end."""
    return node_history([2] * 24 * HOUR, ([30] * 10 + [30 + spike, 30]) * 24, **more)


@pytest.mark.parametrize(
    ("history", "settings", "jobs"),
    [
        (steady(6), {}, 4),  # 10 cores, less 6.
        (steady(), {"admission": {"isolation": "capped"}}, 4),  # 60% of 10 cores, less 2.
        (steady(), BOLD, 7),  # 80% of 100Gi, less 10Gi.
        (steady(6, reserved=1), {}, 3),
        (steady(6, reserved=1, system=[1500] * 48), {}, 2),
        (steady(annotations={THRESHOLD["cpu"]: "30"}), BOLD, 1),
        (steady(requests=[9000] * 48), {"capacity": {"cpuPolicy": "request"}}, 1),
        (steady(6, requests=[7000] * 48, excess=[1000] * 48), {"capacity": {"cpuPolicy": "maxUsageRequest"}}, 2),
        (steady(), {"capacity": {"nodeSelector": "pool=other"}}, 0),
        (steady(), {"capacity": {"pools": [{"nodeSelector": "pool=general", "cpuThreshold": 40}]}}, 2),
    ],
)
def test_a_calm_node_runs_as_many_jobs_as_the_controller_would_publish_room_for(history, settings, jobs):
    tally = replayed(history, settings)
    assert (tally.finished, tally.lost) == (4 * jobs * CORE_HOUR, 0)


def test_the_harvest_is_a_share_of_what_services_and_system_leave():
    assert replayed(steady(reserved=1), {}).harvest == 5 / 7


def test_memory_pressure_evicts_down_to_the_low_mark_and_loses_what_those_jobs_had_done():
    # Seven jobs hold 70Gi. With 20Gi of services the node is at 90%, and two must go to reach 75%.
    tally = replayed(node_history([2] * HOUR, [10] * 6 + [20] * 6))
    assert tally.evictions == {"memory-pressure": 2}
    assert (tally.lost, tally.finished, tally.loss) == (CORE_HOUR, 5 * CORE_HOUR, 1 / 6)


def test_jobs_share_the_cpu_that_services_leave_and_take_longer():
    tally = replayed(node_history([2] * 6 + [4.75] * 6, [10] * HOUR))
    assert (tally.finished, tally.evictions) == (0, {})
    assert (tally.used[0], tally.used[-1]) == pytest.approx((7000 * 300, 5250 * 300))


@pytest.mark.parametrize(("isolation", "left"), [("yielding", 3), ("capped", 1)])
def test_starved_jobs_are_evicted_until_the_rest_get_half_of_their_request(isolation, left):
    """Yielding jobs share the idle 1.5 cores, and capped ones the 0.5 below protection's target."""
    tally = replayed(node_history([2] + [8.5] * 5, [10] * 6), BOLD | {"admission": {"isolation": isolation}})
    assert tally.evictions == {"starved": 7 - left}


def test_a_long_window_keeps_room_for_a_peak_that_comes_back():
    short, long = (replayed(spiky(), BOLD | {"usage": {"window": window}}) for window in ("5m", "6h"))
    assert long.evictions.total() == 2 < short.evictions.total()


@pytest.mark.parametrize(("window", "evicts"), [("5m", True), ("10m", False)])
def test_a_dip_as_long_as_the_window_lets_jobs_in(window, evicts):
    dip = node_history([2] * 7, [80, 80, 80, 10, 80, 80, 80])
    assert bool(replayed(dip, BOLD | {"usage": {"window": window}}).evictions) == evicts


def test_a_gap_counts_neither_as_idle_nor_as_work():
    whole = [2] * 2 * HOUR
    broken = whole[:7] + [math.nan] * 30 + whole[7:]
    tally, expected = (
        replayed(node_history(broken, [10] * len(broken))),
        replayed(node_history(whole, [10] * len(whole))),
    )
    assert (tally.harvest, tally.finished, tally.lost) == (expected.harvest, expected.finished, 0)


def test_work_on_a_node_that_goes_is_counted_apart():
    tally = replayed(node_history([2] * 18 + [math.nan] * 6, [10] * 24, gone=True))
    assert (tally.finished, tally.lost, tally.lost_with_nodes) == (7 * CORE_HOUR, 0, 3.5 * CORE_HOUR)


def test_each_pool_gets_its_own_values_and_they_do_what_the_replay_said():
    nodes = [
        steady(hours=24),
        spiky(30, name="b", pool=Pool("pool", "bursty")),
        steady(hours=24, name="c", pool=Pool()),
    ]
    pools, found = recommended(*nodes)
    assert {each["nodeSelector"] for each in found["capacity"]["pools"]} == {"pool=general", "pool=bursty", "!pool"}
    by_pool = {each.pool: each for each in pools}
    assert by_pool[nodes[1].pool].tuning.memory_threshold < by_pool[GENERAL].tuning.memory_threshold
    for history in nodes:
        assert replayed(history, found) == by_pool[history.pool].tuned
        assert by_pool[history.pool].tuned.loss < 0.01


def test_a_pools_values_do_not_reach_the_nodes_of_another_that_share_its_label():
    _, found = recommended(steady(), steady(name="b", pool=Pool("karpenter.sh/nodepool", "spot")))
    selectors = {each["nodeSelector"] for each in found["capacity"]["pools"]}
    assert selectors == {"karpenter.sh/nodepool=spot", "pool=general,!karpenter.sh/nodepool"}


def test_memory_that_the_jobs_never_reached_is_not_recommended():
    [pool], _ = recommended(
        steady(cores=8, gib=40), today={"capacity": {"cpuThreshold": 60}}
    )  # Two jobs, and so 60Gi in all.
    assert pool.tuning.memory_threshold == 60


def test_a_node_outside_the_sample_still_counts_against_a_recommendation(monkeypatch):
    monkeypatch.setattr(tuning, "_SAMPLED_STEPS", 24 * HOUR)
    calm, restless = steady(hours=24, name="a"), spiky(30, name="b")
    [pool], found = recommended(calm, restless)
    assert pool.tuned == replayed(calm, found) + replayed(restless, found)
    assert pool.tuned.loss < 0.01


def test_a_pool_on_which_every_setting_loses_work_is_told_to_lend_nothing():
    [pool], advised = recommended(node_history([1] * 8 * HOUR, [5] * (HOUR - 2) + [95] * (7 * HOUR + 2)))
    assert (pool.today.loss, pool.tuned.evictions) == (1, {})
    assert advised["capacity"]["pools"][0].items() >= {"cpuThreshold": 0, "memoryThreshold": 0}.items()


def test_settings_that_cannot_be_bettered_are_left_alone():
    [pool], found = recommended(steady(), today=BOLD)
    assert (pool.tuning, found) == (None, {})


def test_an_installation_keeps_its_isolation_and_its_other_pools():
    other = {"nodeSelector": {"zone": "b"}, "cpuThreshold": 0}
    written = [{"nodeSelector": "pool=general", "cpuThreshold": 30}, other]
    _, found = recommended(
        steady(), today={"admission": {"isolation": "capped"}, "capacity": {"pools": written}}, written=written
    )
    ours, kept = found.pop("capacity")["pools"]
    assert (ours["cpuThreshold"], kept, found) == (90, other, {})


def test_tainted_nodes_are_left_out_unless_the_whole_pool_is_tainted():
    gpu, draining = (Taint("gpu", "NoSchedule"),), (Taint("node.kubernetes.io/unschedulable", "NoSchedule"),)
    nodes = (
        steady(taints=draining),
        steady(name="b", taints=gpu),
        steady(name="c", taints=gpu, pool=Pool("pool", "gpu")),
    )
    pools, _ = recommended(*nodes)
    assert [(each.pool.value, each.nodes, each.tainted) for each in pools] == [("general", 1, False), ("gpu", 1, True)]


def test_a_node_that_has_gone_is_selected_as_its_pool_is():
    nodes = steady(), steady(name="b", gone=True), steady(name="c", gone=True, pool=None)
    [known, unknown], _ = recommended(*nodes, today={"capacity": {"nodeSelector": "pool=general"}})
    assert (known.today.finished, unknown.today.finished, unknown.tuning) == (2 * 20 * CORE_HOUR, 0, None)
