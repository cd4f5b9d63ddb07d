"""The saving that `report` forecasts from two days in a real Prometheus. Nodes have 8 cores and 32Gi."""

import json
import time

import pytest

from tests.lab import objects
from tests.support.backfill import Backfilled, write_blocks
from tests.support.cluster_series import GI, PastNode, PastPod, cadvisor, kube_state
from tests.support.report import POOL, on_defaults, sized

HOUR, DAY = 3600, 86400
NOW = int(time.time()) // 300 * 300
DAYS = NOW - 2 * DAY, NOW - DAY  # When each began. No work runs at that time of day, and so none runs now.
PRICE = "--price=cpu=0.125"  # A node costs 1 an hour.
pytestmark = pytest.mark.slow


def web(cpu=1000, memory=4 * GI):
    return [PastNode(f"web-{n}", [PastPod(f"shop-{n}", cpu, memory, 8000, 30 * GI, "shop")]) for n in range(2)]


def task(name, start, hours, owner, **more):
    times = {"start": start, "end": start + hours * HOUR}
    return PastPod(name, 3500, 7 * GI, 4000, 8 * GI, "work", owner=owner, **times, **more)


def bought(hours, owner, **more):
    """Each day, a node comes for two pods, and goes with them."""
    return [
        PastNode(
            f"ci-{day}",
            [task(f"task-{day}-{n}", day + 6 * HOUR, hours, owner(day), **more) for n in range(2)],
            labels={POOL: "ci"},
            start=day + 6 * HOUR,
            end=day + (6 + hours) * HOUR,
        )
        for day in DAYS
    ]


def runner(day):
    return "EphemeralRunner", f"linux-{day}"


def nightly(day):
    return "Job", f"nightly-{day // 60}"


def at_work(low, high):
    return lambda at: high if 6 * HOUR <= (at - NOW) % DAY < 18 * HOUR else low


CASES = {
    "runners": [*web(), *bought(12, runner)],
    "peak": [*web(cpu=at_work(1000, 6000)), *bought(12, runner)],
    "gpus": [*web(), *bought(12, runner, devices=["nvidia_com_gpu"])],
    "series": [*web(), *bought(12, lambda day: ("Job", f"etl-{day}"))],
    "nightly": [*web(), *bought(6, nightly)],
    "fixed": [*web(), PastNode("ci-0", [pod for node in bought(2, nightly) for pod in node.pods])],
    "once": [*web(), PastNode("ci-0", [task("once-0", DAYS[1], 1 / 6, ("Job", "once"))])],
}


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    start, end = DAYS[0] - HOUR, NOW + 2 * HOUR  # The clock goes on meanwhile.
    series = [
        each
        for case, nodes in CASES.items()
        for make in (cadvisor, kube_state)
        for each in make(nodes, start, end, 120, labels={"case": case})
    ]
    with Backfilled(write_blocks(tmp_path_factory.mktemp("past"), series, hours=54)) as store:
        yield store


@pytest.fixture
def report(cluster, store):
    on_defaults(cluster)
    cluster.namespace(name="work")

    def run(case, *args):
        for node in CASES[case]:
            if node.end > NOW and node.name not in cluster.sim.nodes:
                cluster.node(node.name, cpu="8", memory="32Gi", labels={POOL: node.name.partition("-")[0]})
        where = f"--prometheus-url={store.url}", f"--prometheus-matcher=case={case}", "--since=2d"
        return cluster.plugin("report", *where, PRICE, *args).stdout

    return run


def actions(found):
    return [
        (step["action"], step.get("workload") or step["pool"]) for step in found["plan"] if step["action"] != "install"
    ]


@pytest.mark.parametrize(("case", "workload"), [("runners", "actions-runner/all"), ("series", "job/etl-*")])
def test_work_that_does_not_run_now_saves_the_hours_of_its_nodes(report, case, workload):
    found = json.loads(report(case, "-ojson"))
    [candidate] = found["candidates"]
    assert (candidate["workload"], candidate["pods"]) == (workload, 2)
    assert candidate["share"] == pytest.approx(0.5, abs=0.02)
    assert (found["saving"]["nodes"], found["saving"]["of"]) == (0.5, 2.5)
    assert (found["saving"]["monthly"], found["saving"]["spend"]) == pytest.approx((365, 1825), rel=0.03)
    assert actions(found) == [("optIn", workload), ("dropSelector", workload), ("shrinkPool", "ci")]
    assert found["plan"][-3]["command"] == "kubectl coloc annotate namespace/work --class batch"

    shown = report(case).splitlines()
    assert shown[0].startswith("Opting in 1 workload would save 0.5 of 2.5 nodes on average over 2 days, or 3")
    assert len(shown) <= 24 and "Let the autoscaler shrink the pool ci" in shown[-1]


def test_work_that_comes_at_the_services_peak_saves_nothing_however_idle_they_are_now(report):
    found = json.loads(report("peak", "-ojson"))
    assert (found["lendable"]["cpu"], found["lendableOnAverage"]["cpu"]) == (0, pytest.approx(7000, rel=0.05))
    assert (found["candidates"][0]["fits"], found["saving"]["monthly"], found["plan"]) == (False, 0, [])
    assert found["verdict"][0].startswith("No node would be saved")


@pytest.mark.parametrize(("case", "left_out"), [("once", []), ("gpus", ["its devices are its real cost"])])
def test_a_job_that_ran_once_and_work_on_gpus_save_nothing(report, case, left_out):
    found = json.loads(report(case, "-ojson"))
    assert (found["candidates"], found["saving"]["monthly"], found["plan"]) == ([], 0, [])
    assert [each["reason"] for each in found["passedOver"]] == left_out


@pytest.mark.parametrize(("case", "nodes", "last"), [("nightly", 0.2, "shrinkPool"), ("fixed", 1, "removeNodes")])
def test_a_pinned_cron_job_saves_its_share_under_an_autoscaler_and_a_whole_node_that_is_kept_for_it(
    report, cluster, case, nodes, last
):
    pinned = objects.cron_job("nightly", "work", "@yearly", 2, sized(4, 8))
    pinned["spec"]["jobTemplate"]["spec"]["template"]["spec"]["nodeSelector"] = {POOL: "ci"}
    cluster.api.create(pinned)
    found = json.loads(report(case, "-ojson"))
    assert found["saving"]["nodes"] == pytest.approx(nodes, abs=0.11)
    assert actions(found) == [("optIn", "cronjob/nightly"), ("dropSelector", "cronjob/nightly"), (last, "ci")]
    assert (found["plan"][-2]["keys"], found["plan"][-1].get("nodes", ["ci-0"])) == ([POOL], ["ci-0"])
    assert found["verdict"][0].endswith("where it may run now, 0 nodes would go.")
    assert f"it is kept from nodes that lend by its selector on {POOL}" in found["candidates"][0]["obstacles"]
