"""What a node lends by default. It has 100Gi, so amounts of memory read as percentages."""

import json

import msgspec
import pytest
from msgspec.structs import replace

from coloc import config
from coloc.capacity import margin, offer, publish
from coloc.capacity.margin import Learned, Learner, Shown
from coloc.capacity.vacate import Occupancy
from coloc.kube.objects import ContainerStatus, Node
from coloc.names import BATCH_MEMORY, HELD, LENDING, OFFER, THRESHOLD
from coloc.usage.attribution import Attributor, NodePods, Window
from coloc.usage.samples import Sample, Usage
from tests.lab.objects import container
from tests.support import typed

GI, HOUR, START = 2**30, 3600, 1_700_001_800
CALM_DAY = Learned((0,) * 24, unchanged_for=24)


def running(name, requests, created=1, **fields):
    return typed.pod(name, "ns", container(requests=requests), created=created, status={"phase": "Running"}, **fields)


class Scene:
    """One node under a leader, which writes to it what the controller would."""

    def __init__(self, learned=CALM_DAY, settings="", cores=10, allocatable="100Gi", **fields):
        size = {"cpu": str(cores), "memory": "100Gi", "pods": "110"}
        self.node = typed.node("n", size | {"memory": allocatable}, capacity=size, **fields)
        self.config, self.pods = config.parse(settings), [running("web", {"memory": "60Gi"})]
        self.learner, self.window, self.attributor = Learner("n", learned), Window(), Attributor()
        self.now, self.writes = START, 0

    def sample(self, web, cpu=0, **others):
        """Five minutes later. It returns the Gi that the node can lend."""
        self.now += 301
        used = {"web": Sample(self.now, cpu, round(web * GI))}
        used |= {name: Sample(self.now, 1, each * GI) for name, each in others.items()}
        whole = Sample(self.now, cpu, sum(each.memory for each in used.values()))
        usage = Usage({"n": whole}, {("ns", name): each for name, each in used.items()})
        split = self.attributor.attribute(self.node, NodePods.of(self.pods), usage, self.config.capacity.warm_up)
        seen = Occupancy(self.node, self.pods)
        self.offers = publish.assess(seen, split, self.window, self.learner, (), self.config, self.now)
        self.write(publish.plan(self.node, self.offers, observing=False, pressed=False, settled=True))
        return round(self.offers.memory.reclaimable / GI, 1)

    def write(self, plan):
        if patch := publish.patch(self.node, plan, {}):
            self.writes += 1
            node = json.loads(msgspec.json.encode(self.node, enc_hook=dict))
            for part, fields in patch.items():
                for field, changes in fields.items():
                    both = node[part].get(field, {}) | changes
                    node[part][field] = {key: value for key, value in both.items() if value is not None}
            self.node = msgspec.convert(node, Node)

    def hours(self, count, *levels):
        for _ in range(count):
            for level in (levels * 12)[:12]:
                lent = self.sample(level)
        return lent


def test_a_new_cluster_starts_at_65_percent_and_reaches_the_mark_in_a_day():
    scene = Scene(None)
    assert (scene.sample(20), scene.offers.margin_from) == (45, "default")
    assert scene.hours(12, 20) == 55
    assert (scene.hours(12, 20), scene.offers.margin_from) == (64, "node")


@pytest.mark.parametrize("minute", range(0, 60, 10))
def test_a_few_minutes_do_not_pass_for_an_hour(minute):
    scene = Scene(None)
    scene.now += 60 * minute
    assert [scene.sample(20) for _ in range(6)] == [45] * 6


def test_a_clock_that_was_a_year_ahead_does_not_end_the_learning():
    scene = Scene(None)
    scene.now += 8760 * HOUR
    scene.sample(5)
    scene.now, scene.window = START, Window()
    assert scene.hours(25, 20) == 64


def test_it_keeps_room_for_a_rise_that_recurs_and_uses_that_room_when_the_rise_comes():
    scene = Scene()
    assert scene.hours(6, 30, 20) == 54.9
    assert [scene.sample(level) for level in (25, 30, 20)] == [54.9, 54, 54.9]
    assert scene.hours(26, 20) == 64


def test_one_rise_in_a_day_is_not_worth_a_margin():
    scene = Scene()
    assert [scene.sample(level) for level in (20, 50, 20)] == [64, 34, 64]


def test_beside_long_jobs_a_rarer_rise_counts():
    twice = Learned((100, 100, *[0] * 22)[::-1], unchanged_for=24)
    short, long = Scene(twice), Scene(twice)
    long.pods.append(running("job", {BATCH_MEMORY: "1"}, created=START - 3 * HOUR))
    assert (short.hours(1, 20), long.hours(1, 20)) == (64, 54.9)


def test_a_new_node_starts_from_what_its_pool_has_shown():
    scene = Scene(None)
    scene.learner.pool = margin.shown([Learned((80,) * 24), CALM_DAY])
    assert (scene.sample(20), scene.offers.margin_from) == (57, "pool")
    assert scene.hours(24, 20) == 64


def test_a_new_service_counts_with_its_request_and_makes_the_node_cautious():
    scene = Scene()
    scene.learner.pool = Shown(rise=50, hours=24)
    assert scene.sample(20) == 64
    scene.pods.append(running("db", {"memory": "30Gi"}, created=scene.now + 60))
    assert [scene.sample(20, db=used) for used in (1, 25, 25)] == pytest.approx([30, 30, 35], abs=0.25)
    assert scene.offers.margin_from == "pool"


def test_a_service_that_restarts_counts_with_its_request_again():
    scene = Scene()
    assert scene.sample(55) == 29
    [web] = scene.pods
    scene.pods = [
        replace(web, status=replace(web.status, container_statuses=(ContainerStatus("main", restart_count=1),)))
    ]
    assert [scene.sample(1) for _ in range(3)] == [24, 24, 83]


def test_filling_a_new_node_is_no_rise_but_a_pod_that_keeps_coming_is():
    scene = Scene(None)
    scene.learner.pool = Shown(rise=0, hours=24)

    def an_hour_with_a_run():
        scene.sample(20)
        scene.pods.append(running("cron", {"memory": "30Gi"}, created=scene.now))
        scene.sample(20, cron=30)
        scene.pods.pop()
        scene.sample(20)
        return [scene.sample(20) for _ in range(9)][-1]

    assert an_hour_with_a_run() == 64
    assert [an_hour_with_a_run() for _ in range(24)][-1] == 34.9


@pytest.mark.parametrize(
    "learned", [{"rises": [99999]}, {"rises": [0] * 25}, {"unchangedFor": -1}, {"latest": 10**400}]
)
def test_what_no_node_could_have_learned_is_not_adopted(learned):
    stored = json.dumps({"cpu": {}, "memory": {}, "learned": learned})
    assert offer.recorded(typed.node(annotations={OFFER: stored})) is None


def test_what_batch_pods_use_beyond_their_requests_is_not_lent_again():
    scene = Scene()
    scene.pods.append(running("job", {BATCH_MEMORY: "10Gi"}, created=START))
    assert [scene.sample(20, job=used) for used in (5, 16)] == [64, 58]
    scene.now -= 286  # A dip in the next sample does not raise the offer, only for the one after to lower it.
    assert scene.sample(20, job=11) == 58


@pytest.mark.parametrize(
    ("fields", "lent"),
    [
        ({"settings": "capacity: {memoryThreshold: 65}"}, 45),
        ({"settings": "capacity: {pools: [{nodeSelector: a=b, memoryThreshold: 90}]}", "labels": {"a": "b"}}, 70),
        ({"annotations": {THRESHOLD["memory"]: "50"}}, 30),
        ({"settings": "protection: {enabled: false}"}, 45),
        ({"settings": "protection: {evictionsPerMinute: 0}"}, 45),
    ],
)
def test_a_fixed_threshold_has_no_margin_and_no_warm_up(fields, lent):
    scene = Scene(Learned((100,) * 24), **fields)
    scene.pods = [running("web", {"memory": "60Gi"}, created=START)]
    assert (scene.sample(20), scene.offers.margin_from) == (lent, "")


def test_the_margin_hangs_from_the_mark_that_protection_goes_by():
    assert Scene(settings="protection: {memory: {highMark: 60}}").sample(20) == 39
    assert Scene(allocatable="80Gi").sample(10) == 80 - 20 - 10 - 1


def test_a_window_that_is_set_still_holds_its_peak():
    scene = Scene(settings="usage: {window: 6h}")
    scene.sample(50)
    assert scene.hours(5, 20) == 34


def test_the_next_leader_lends_as_much():
    scene = Scene()
    lent = scene.hours(6, 30, 20)
    assert Scene(offer.recorded(scene.node).learned).sample(20) == lent == 54.9


def test_learning_costs_a_write_an_hour_and_a_calm_node_none():
    restless, calm = Scene(), Scene()
    restless.hours(24, 20.5, 20)
    calm.hours(24, 20)
    assert (restless.writes <= 1 + 25, calm.writes) == (True, 1)


def test_what_is_published_never_reaches_past_the_mark():
    scene = Scene()
    for level in (20, 20.5, 20.9, 21.5, 22, 24, 25.1):
        scene.sample(level)
        assert level * GI + offer.published(scene.node, "memory") < 85 * GI


@pytest.mark.parametrize(("cores", "busy_at"), [(1, 400), (2, 1151), (4, 2600), (32, 20_800)])
def test_a_node_closes_while_its_services_are_busy(cores, busy_at):
    scene, states = Scene(cores=cores), []
    for cpu in (busy_at - 1, busy_at, busy_at - 1):
        scene.sample(20, cpu)
        states.append((LENDING in scene.node.labels, scene.offers.cpu.reclaimable))
    idle = 1000 * cores - busy_at + 1
    assert states == [(True, idle), (False, 0), (True, idle)]


@pytest.mark.parametrize(
    ("settings", "peak", "lent"), [("capacity: {cpuPolicy: request}", 0, 3000), ("usage: {window: 24h}", 7000, 3000)]
)
def test_only_what_is_used_now_makes_a_node_busy(settings, peak, lent):
    scene = Scene(settings=settings)
    scene.pods = [running("web", {"cpu": "7"})]
    for cpu in (peak, 500):
        scene.sample(20, cpu)
    assert (LENDING in scene.node.labels, scene.offers.cpu.reclaimable) == (True, lent)


def test_a_cpu_threshold_that_is_set_lends_on_a_busy_node():
    scene = Scene(settings="capacity: {cpuThreshold: 100}")
    scene.sample(20, 7500)
    assert (LENDING in scene.node.labels, scene.offers.cpu.reclaimable) == (True, 2500)


@pytest.mark.parametrize(
    ("owner", "settings", "held"),
    [
        ("apps/v1 ReplicaSet", "", True),
        ("apps/v1 DaemonSet", "", False),
        ("apps/v1 DaemonSet", "capacity: {neverVacate: ['a=b']}", True),
        ("apps/v1 ReplicaSet", "capacity: {nodeSelector: a=c}", False),
    ],
)
def test_a_node_that_stays_anyway_is_labelled(owner, settings, held):
    scene = Scene(settings=settings, labels={"a": "b"})
    scene.pods = [running("web", {}, owner=owner)]
    scene.sample(20)
    assert (HELD in scene.node.labels) == held
