import json
import math
import sys

import pytest

from coloc import config
from coloc.kube.nodes import Pool
from coloc.kube.objects import Taint
from coloc.names import THRESHOLD
from coloc.replay import tuning
from coloc.replay.history import ClusterHistory, NodeHistory, ResourceHistory
from coloc.replay.simulate import JobShape, replay
from tests.lab.processes import run
from tests.support import typed
from tests.support.chart import ROOT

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
    return replay(ClusterHistory(1e9, 300, [history]), parsed(settings), job)


def recommended(*nodes, today=None):
    settings, written = parsed(today or {}), (today or {}).get("capacity", {}).get("pools", [])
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
        (steady(7), {}, 0),  # Its services are busy.
        (steady(6, reserved=1), BOLD, 3),
        (steady(6, reserved=1, system=[1500] * 48), BOLD, 2),
        (steady(annotations={THRESHOLD["cpu"]: "30"}), BOLD, 1),
        (steady(requests=[6000] * 48), {"capacity": {"cpuPolicy": "request"}}, 4),
        (steady(requests=[5000] * 48, excess=[1000] * 48), {"capacity": {"cpuPolicy": "maxUsageRequest"}}, 4),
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
    # Seven jobs hold 70Gi. With 20Gi of services the node is at 90%, and one must go.
    tally = replayed(node_history([2] * HOUR, [10] * 6 + [20] * 6))
    assert tally.evictions == {"memory-pressure": 1}
    assert (tally.lost, tally.finished, tally.loss) == (CORE_HOUR / 2, 6 * CORE_HOUR, 1 / 13)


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
    assert long.evictions.total() == 1 < short.evictions.total()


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


def test_the_defaults_learn_a_peak_that_comes_back_and_lend_what_a_calm_node_never_needs():
    assert replayed(spiky(30), {}).evictions.total() < replayed(spiky(30), BOLD).evictions.total() / 10
    assert replayed(steady(hours=48), {}).used[-1] == 7000 * 300  # 84% of 100Gi, less 10Gi.


def test_a_node_that_joins_learns_from_its_pool():
    late = [math.nan] * 23 * HOUR
    joined = node_history(late + [2] * HOUR, late + [20] * HOUR, name="b")

    def its_last_step(other):
        together, alone = (ClusterHistory(1e9, 300, nodes) for nodes in ([other, joined], [other]))
        return replay(together, parsed({}), JOB).used[-1] - replay(alone, parsed({}), JOB).used[-1]

    assert (its_last_step(steady(hours=24)), its_last_step(spiky(30))) == (6000 * 300, 3000 * 300)


def test_a_large_pool_is_replayed_in_groups_that_leave_out_no_node():
    nodes = [steady(cores=1 + number % 2, name=f"n{number}") for number in range(101)]
    one, other = replayed(nodes[0]), replayed(nodes[1])
    whole = replay(ClusterHistory(1e9, 300, nodes), parsed(BOLD), JOB)
    assert whole.finished == 51 * one.finished + 50 * other.finished > 0
    assert sum(whole.idle) == 51 * sum(one.idle) + 50 * sum(other.idle)


def test_a_worker_of_the_replay_does_not_run_the_checkouts_launcher_again():
    """A spawned worker loads its parent's script under this name."""
    load = f"import runpy; runpy.run_path({str(ROOT / 'kubectl-coloc')!r}, run_name='__mp_main__'); print('loaded')"
    assert run([sys.executable, "-c", load]).stdout == "loaded\n"


def rare_surges(**more):
    """Too seldom for a margin, and so large that every job is lost."""
    return node_history([2] * 48 * HOUR, ([10] * (12 * HOUR - 1) + [60]) * 4, **more)


def test_the_defaults_need_no_values():
    [pool], found = recommended(steady(hours=48))
    assert (pool.tuning, found) == (None, {})


def test_thresholds_that_do_worse_are_dropped_and_other_settings_stay():
    others = [{"nodeSelector": {"zone": "b"}, "window": "1h"}, {"nodeSelector": "pool=off", "cpuThreshold": 0}]
    pools = [{"nodeSelector": "pool=general", "cpuThreshold": 30}, *others]
    today = {"capacity": {"memoryThreshold": 65, "pools": pools}, "protection": {"enabled": False}}
    nodes = steady(hours=48), steady(hours=48, name="o", pool=Pool("pool", "off"))
    replays, found = recommended(*nodes, today=today)
    assert found == {"capacity": {"memoryThreshold": None, "pools": others}, "protection": {"enabled": True}}
    assert [replayed(node, found) for node in nodes] == [each.tuned for each in replays]


def test_a_pool_that_does_well_today_keeps_its_settings_when_another_gains():
    nodes = steady(hours=48), steady(7, hours=48, name="o", pool=Pool("pool", "busy"))
    replays, found = recommended(*nodes, today={"capacity": {"cpuThreshold": 100, "memoryThreshold": 65}})
    own = {"nodeSelector": "pool=busy", "cpuThreshold": 100, "memoryThreshold": 65}
    assert found == {"capacity": {"cpuThreshold": None, "memoryThreshold": None, "pools": [own]}}
    assert replayed(nodes[1], found) == replays[1].tuned == replays[1].today


def test_nodes_that_are_told_to_lend_nothing_stay_so_in_a_pool_that_is_held_back():
    off = {"nodeSelector": "db=true", "cpuThreshold": 0}
    _, found = recommended(rare_surges(), today={"capacity": {"pools": [off]}})
    assert found["capacity"]["pools"] == [off, {"nodeSelector": "pool=general", "window": "24h"}]


def test_thresholds_that_do_better_are_left_alone():
    [pool], found = recommended(steady(), today=BOLD)
    assert (pool.tuning, found) == (None, {})


def test_only_a_pool_that_loses_too_much_is_held_back_and_the_values_do_what_the_replay_said():
    nodes = steady(hours=48), rare_surges(name="s", pool=Pool("karpenter.sh/nodepool", "spot"))
    pools, found = recommended(*nodes)
    assert found == {"capacity": {"pools": [{"nodeSelector": "karpenter.sh/nodepool=spot", "window": "24h"}]}}
    assert [replayed(node, found) for node in nodes] == [each.tuned for each in pools]
    assert pools[1].tuned.loss < 0.03 < pools[1].today.loss


def test_a_pools_values_do_not_reach_the_nodes_of_another_that_share_its_label():
    _, found = recommended(rare_surges(), rare_surges(name="b", pool=Pool("karpenter.sh/nodepool", "spot")))
    selectors = {each["nodeSelector"] for each in found["capacity"]["pools"]}
    assert selectors == {"karpenter.sh/nodepool=spot", "pool=general,!karpenter.sh/nodepool"}


def test_a_pool_on_which_every_setting_loses_work_is_told_to_lend_nothing():
    [pool], advised = recommended(node_history([1] * 8 * HOUR, [5] * (HOUR - 2) + [95] * (7 * HOUR + 2)))
    assert (pool.today.loss, pool.tuned.evictions) == (1, {})
    assert advised["capacity"]["pools"][0].items() >= {"cpuThreshold": 0, "memoryThreshold": 0}.items()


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
