"""The saving over a day of 96 steps. Nodes have 10 cores and 40Gi, and one with services lends 9 cores and 22Gi."""

import math
from array import array
from dataclasses import replace

import pytest

from coloc.estimate.candidates import shortlist, ways_to_opt_in
from coloc.estimate.period import Past
from coloc.estimate.plan import Price, monthly, plan
from coloc.estimate.saving import _gains, saving
from coloc.kube.nodes import pool_of
from coloc.replay.history import ClusterHistory, NodeHistory, ResourceHistory, Run
from tests.lab.objects import container
from tests.support import typed
from tests.support.report import RUNNER, sized
from tests.unit.test_estimate import GI, NOW, Scene

STEP, STEPS = 900, 96
START, ALWAYS = NOW - STEP * STEPS, range(STEPS)
ARM = {"kubernetes.io/arch": "arm64"}


class Day(Scene):
    """The nodes of the pool web have services."""

    def __init__(self, web=2):
        super().__init__()
        self.web(web)
        self.runs, self.gone, self.there, self.short = [], {}, {}, ()

    def bought(self, steps, **more):
        node = typed.node(f"gone-{len(self.gone)}", {"cpu": "10", "memory": "40Gi"}, labels={"pool": "ci"})
        self.gone[node.name], self.there[node.name] = (node, more), steps
        return node.name

    def ran(self, node, steps, owner=("EphemeralRunner", "x"), pods=2, name=None, container="main"):
        times = START + steps[0] * STEP, START + (steps[-1] + 1) * STEP
        for _ in range(pods):
            pod = name or f"past-{len(self.runs)}"
            self.runs.append(Run("work", pod, node, owner, "", (container,), {"cpu": 5000, "memory": 20 * GI}, *times))
        return self

    def _history(self, node, **more):
        def column(value):
            return [value if step in self.there.get(node.name, ALWAYS) else math.nan for step in ALWAYS]

        lasting = [column(size) if node.labels["pool"] == "web" else () for size in (10_000, 40 * GI)]
        cpu, memory = (ResourceHistory(column(used), lasting=of) for used, of in zip((1000, GI), lasting, strict=True))
        return replace(NodeHistory(node, pool_of(node.labels), cpu, memory), **more)

    def saving(self):
        """With no guess at a selector."""
        self.plan()
        return saving(self.period, list(self.candidates().values()), lambda each: bool(each.share))

    def inventory(self):
        return replace(super().inventory(), runs=self.runs, period=(START, NOW))

    def plan(self):
        nodes = [*map(self._history, self.nodes), *(self._history(n, gone=True, **m) for n, m in self.gone.values())]
        inventory, memory = self.inventory(), array("d", [0 if step in self.short else 22 * GI for step in ALWAYS])
        candidates = shortlist(inventory).candidates
        past = Past(ClusterHistory(START, STEP, nodes), inventory, candidates)
        self.period = past.period({each.node.name: (array("d", [9000] * STEPS), memory) for each in nodes})
        return plan(self.period, candidates, is_instant=False)


@pytest.mark.parametrize(("owner", "fit"), [(("Job", "etl-{}"), 1), (("EphemeralRunner", "x"), 0.5)])
def test_a_job_waits_for_room_that_a_runner_cannot_wait_for(owner, fit):
    day = Day(web=1)
    for start in (10, 50):
        steps = range(start, start + 2)
        day.ran(day.bought(steps), steps, (owner[0], owner[1].format(start)))
    assert day.fit()[0] == fit


@pytest.mark.parametrize(("short", "saved"), [((), 0.5), (range(56, 64), 0.1)])
def test_a_long_run_that_loses_its_room_has_gained_nothing_until_then(short, saved):
    day, night = Day(), range(24, 72)
    day.short = short
    assert day.ran(day.bought(night), night).fit()[1] == saved


@pytest.mark.parametrize(
    "there", [ALWAYS, {*range(10), *range(20, STEPS)}, range(30, STEPS)], ids=["whole", "gap", "new"]
)
def test_a_pool_of_fixed_size_saves_no_node_that_its_busiest_hour_needs(there):
    day = Day(web=4)
    day.short, nodes = range(40, 44), [day.node("ci") for _ in range(2)]
    day.there[nodes[0]] = there
    for step in ALWAYS:
        day.ran(nodes[0], [step]).ran(nodes[1], [step])
    assert day.fit() == (pytest.approx(0.96, abs=0.01), 0)


@pytest.mark.parametrize(
    ("before", "after", "gains"),
    [
        ([2, 6, 2, 2, 2], [2, 3, 2, 2, 2], [0, 3, 3, 2, 0]),
        ([2, 6, 2, 2, 2], [2, 6, 2, 2, 2], [0, 0, 0, 0, 0]),  # They were bought for services.
        ([2, 3, 2, 2, 2], [2, 3, 2, 2, 2], [0, 0, 0, 0, 0]),  # Or for no reason that shows.
        ([2, 3, 2, 2, 2], [2, 2, 2, 2, 2], [0, 2, 2, 0, 0]),  # A third less is needed, so a third less is kept.
    ],
)
def test_nodes_that_linger_count_only_if_the_candidates_brought_them(before, after, gains):
    assert list(_gains([2, 6, 6, 4, 2], before, after)) == gains


@pytest.mark.parametrize(("short", "saved"), [((), 0.5), ([30], 0)])
def test_an_included_deployment_that_falls_back_at_the_peak_stays_ordinary(short, saved):
    day, office_hours = Day(), range(24, 72)
    day.included, day.short = ["work/editor"], short
    assert day.ran(day.bought(office_hours), office_hours, ("ReplicaSet", "editor-5d8f")).fit()[1] == saved


@pytest.mark.parametrize("minute", [0, 5, 12])
def test_a_short_run_on_a_schedule_is_seen_for_its_true_share_of_a_week(minute):
    steps, node = 2016, Scene().web().nodes[0]
    history = ResourceHistory([1] * steps)
    past = Past(ClusterHistory(0, 300, [NodeHistory(node, None, history, history)]), Scene().inventory(), [])
    period = past.period({})
    seen = sum(len(period.covered(start, start + 120)) for start in range(60 * minute, 300 * steps, 900))
    assert seen / len(period.steps) == pytest.approx(2 / 15, rel=0.1)


def test_jobs_that_ran_side_by_side_once_are_no_recurring_work():
    day, steps = Day(web=4), range(10, 40)
    for number in range(2):
        day.ran(day.bought(steps), steps, ("Job", f"backfill-{number}"))
    assert (day.candidates()["job/backfill-*"].share, day.fit()[1]) == (None, 0)


def test_pods_that_have_gone_are_held_to_what_their_siblings_show():
    day = Day()
    day.ran(day.bought(range(10, 58)), range(10, 58))
    assert day.fit() == (1, 0.5)
    for name in ("small", "large"):
        day.pod("", sized(5, 20), (0, 0), labels=RUNNER | {"actions.github.com/scale-set-name": name}, nodeSelector=ARM)
    assert day.fit() == (0, 0)
    day.pod("", container(ports=[{"containerPort": 8080}]), (0, 0), labels=RUNNER)
    assert "serves on port 8080" in day.passed_over()["actions-runner/all"]


def test_work_that_has_gone_is_taken_to_be_pinned_to_the_only_pool_that_it_ran_in():
    day = Day()
    found = day.ran(day.bought(range(10, 58)), range(10, 58)).plan()
    assert (found.as_it_is.count, found.whole.count, *found.pins.values()) == (0, 0.5, (("pool",), ()))
    assert not day.ran(day.nodes[0].name, [70]).plan().pins


def test_each_pod_that_is_known_goes_by_its_own_selector():
    day = Day(web=4).runners(1).runners(1, nodeSelector=ARM)
    for each in day.pods[4:]:
        day.ran(each["spec"]["nodeName"], ALWAYS, pods=1, name=each["metadata"]["name"])
    assert day.fit() == (0.5, 1)


@pytest.mark.parametrize(("name", "workload"), [("base", "airflow/all"), ("jnlp", "jenkins/all"), ("notebook", None)])
def test_a_pod_with_no_owner_is_told_by_its_container_or_else_keeps_the_label_off_its_namespace(name, workload):
    day = Day()
    day.ran(day.bought(range(10, 20)), range(10, 20)).ran(day.nodes[0].name, [5], ("", ""), container=name)
    ways = {str(origin): way for origin, way in ways_to_opt_in(day.inventory(), shortlist(day.inventory())).items()}
    assert ways == (
        dict.fromkeys(["actions-runner/all", workload], "namespace") if workload else {"actions-runner/all": "recipe"}
    )


def test_a_node_whose_pool_is_a_guess_is_put_in_none_and_gets_the_lowest_price():
    day, steps = Day(), range(10, 58)
    node = day.bought(steps, pool=pool_of({"pool": "web"}), is_guessed=True)
    saved = day.ran(node, steps).saving().nodes
    assert day.period.machines[node].group.pool is None
    assert monthly(day.period, saved, {"": Price(cpu=1), "spot": Price(cpu=0.1)}) == 365
