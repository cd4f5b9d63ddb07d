"""Protection's decisions. The node has 10 cores and 100 bytes, so amounts read as percentages."""

import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc import config
from coloc.errors import BadInput
from coloc.kube.objects import Metadata, Node, Pod, timestamp
from coloc.names import BATCH_CPU, BATCH_MEMORY, LENDING, PRESSURE, RESOURCES
from coloc.protection import state, throttle
from coloc.protection.plan import NodeSnapshot, plan, with_eviction
from coloc.protection.pressure import LoadMeter
from coloc.protection.state import PROTECTION, NodeState, Paused, Pressure
from coloc.usage.attribution import Attributor, NodePods
from coloc.usage.samples import ContainerSample, Sample, Usage

START = 1_000_000
SETTINGS = config.parse("protection: {cpu: {highMark: 60, lowMark: 50, target: 80, rise: 25}}").protection
SIZE = {"cpu": "10", "memory": "100"}


def service(name="web", qos="Burstable", **metadata):
    metadata = {"name": name, "namespace": "n", "uid": name} | metadata
    spec = {"containers": [{"name": "main"}]}
    return msgspec.convert({"metadata": metadata, "spec": spec, "status": {"phase": "Running", "qosClass": qos}}, Pod)


def job(name="job", request=1000, limit=4000, *, current=None, least=0, memory=5, priority=0, **other):
    sizes = {"requests": {"cpu": f"{request}m"}, "limits": {"cpu": f"{limit}m"}}
    container = other.get("container", "main")
    native = {
        "requests": {BATCH_CPU: str(request), BATCH_MEMORY: str(memory), "cpu": f"{least}m"},
        "limits": {"cpu": f"{current or limit}m"},
    }
    sizes["requests"]["cpu"] = f"{other.get('claims', request)}m"
    if other.get("yielding"):
        del native["requests"]["cpu"], native["limits"]
    notes = other.get("annotations", {RESOURCES: json.dumps({"containers": {container: sizes}})})
    manifest = {
        "metadata": {"name": name, "namespace": "n", "uid": name, "annotations": notes} | other.get("metadata", {}),
        "spec": {"priority": priority, "containers": [{"name": container, "resources": native}]}
        | other.get("spec", {}),
        "status": {"phase": "Running", "qosClass": "Burstable"} | other.get("status", {}),
    }
    return msgspec.convert(manifest, Pod)


class Scene:
    """Carries the node's state and the meter from one sample to the next, as the controller does."""

    def __init__(self, *pods, allocatable=SIZE, leading_since=0):
        self.pods = [service(), *pods]
        status = {"capacity": SIZE, "allocatable": allocatable}
        self.node = msgspec.convert({"metadata": {"name": "node"}, "status": status}, Node)
        self.meter, self.state, self.now = LoadMeter(leading_since), NodeState(), START
        self.attributor = Attributor()

    def sample(self, after=15, system=(0, 0), rss=None, **used):
        """Each pod's (cpu, memory). One that is left out has no sample. `rss` is by pod, as a kubelet would add it."""
        self.now += after
        total = Sample(self.now, *map(sum, zip(system, *used.values(), strict=True)))
        main = {name: ContainerSample("main", each[0], (rss or {}).get(name, 0)) for name, each in used.items()}
        pods = {("n", name): Sample(self.now, *each, (main[name],)) for name, each in used.items()}
        self.usage = Usage({"node": total}, pods)
        return self.again()

    def again(self, **answers):
        attribution = self.attributor.attribute(self.node, NodePods.of(self.pods), self.usage)
        load = self.meter.measure(
            attribution, self.pods, self.usage, answers.get("evicted", ()), self.now, SETTINGS.grace_period
        )
        answers |= self.more(load)
        decided = plan(
            NodeSnapshot(self.node, self.pods, self.usage, load, self.state, int(self.now), **answers), SETTINGS
        )
        self.state = decided.state
        return decided

    def more(self, _load):
        return {}

    @property
    def budget(self):
        return self.state.pressure and self.state.pressure.cpu and self.state.pressure.cpu.budget


def evicted(decided):
    return [victim.member.pod.name for victim in decided.victims]


def test_batch_work_that_fills_a_node_is_no_pressure():
    decided = Scene(job(limit=9000)).sample(web=(1000, 1), job=(9000, 1))
    assert (decided.state, decided.resizes, decided.victims) == (NodeState(), [], [])


def test_throttling_is_immediate_and_rises_take_one_step_for_each_sample():
    scene = Scene(job())
    budgets = []
    for used in (5900, 6000, 6100, 7900, 5100, 5000, 1000, 6500, 1000, 1000, 1000, 1000):
        scene.sample(web=(used, 1), job=(100, 1))
        scene.again()
        budgets.append(scene.budget)
    assert budgets == [None, 2000, 2000, 100, 2600, 5100, 7600, 1500, 4000, 6500, 9000, None]


def test_a_node_reopens_only_after_calm_has_lasted():
    scene = Scene()
    scene.sample(web=(0, 90))
    closed = [scene.sample(after, web=(0, 10)).state.closed for after in (15, 119, 1)]
    assert closed == [True, True, False]


def test_a_node_reopens_only_on_a_sample_that_was_taken_in_the_calm():
    scene = Scene()
    scene.sample(web=(0, 90))
    scene.sample(web=(0, 10))
    scene.now += 150
    assert scene.again().state.closed
    assert not scene.sample(web=(0, 10)).state.closed


def test_system_usage_counts_once_two_samples_show_it():
    scene = Scene(job())
    assert [bool(scene.sample(system=(7000, 0), web=(0, 1), job=(1, 1)).resizes) for _ in range(2)] == [False, True]


def test_a_batch_pod_with_no_sample_yet_is_not_taken_for_system_usage():
    scene = Scene(job(limit=8000))
    assert not any(scene.sample(system=(8000, 0), web=(1000, 1)).state.pressure for _ in range(3))


@pytest.mark.parametrize("yielding", [True, False])
def test_a_batch_pod_that_never_gets_a_sample_hides_the_system_s_cpu_only_briefly(yielding):
    scene = Scene(job(limit=8000, yielding=yielding))
    pressed = [bool(scene.sample(system=(8000, 0), web=(1000, 1)).state.pressure) for _ in range(6)]
    assert pressed == [False, False, False, False, True, True]


def test_batch_pods_that_end_do_not_hide_a_rise_of_the_system_s_cpu():
    scene = Scene(job("a"), job("b"), job("c"))
    scene.sample(web=(1000, 1), a=(3000, 1), b=(3000, 1), c=(3000, 1))
    scene.pods.pop()
    assert not scene.sample(system=(6000, 0), web=(1000, 1), a=(1500, 1), b=(1500, 1)).state.pressure
    scene.pods.pop()
    assert scene.sample(system=(6000, 0), web=(1000, 1), a=(3000, 1)).state.pressure.cpu.used == 7000


def test_a_new_yielding_pod_does_not_lift_pressure_that_the_system_has_caused():
    scene = Scene()
    for _ in range(2):
        scene.sample(system=(7000, 0), web=(0, 1))
    scene.pods.append(job(yielding=True))
    assert [scene.sample(system=(7000, 0), web=(0, 1)).state.pressure.cpu.used for _ in range(3)] == [7000] * 3


@given(
    st.lists(st.tuples(st.integers(0, 4000), st.integers(1, 4000), st.integers(0, 100)), max_size=8),
    st.integers(0, 20_000),
)
def test_limits_stay_within_their_bounds_and_spend_the_budget(shapes, budget):
    members = [
        throttle.read(job(f"j{n}", request, request + more + least, least=least))
        for n, (request, more, least) in enumerate(shapes)
    ]
    wanted = throttle.limits(members, budget, 50)
    pairs = [(cpu_limit, wanted[member.uid][cpu_limit.key]) for member in members for cpu_limit in member.cpu_limits]
    assert all(max(cpu_limit.least, min(50, cpu_limit.full)) <= limit <= cpu_limit.full for cpu_limit, limit in pairs)
    assert sum(limit for cpu_limit, limit in pairs if limit > max(50, cpu_limit.least)) <= budget
    assert sum(limit for _, limit in pairs) >= min(budget, sum(cpu_limit.full for cpu_limit, _ in pairs)) - len(pairs)


def test_a_small_change_of_a_throttled_limit_is_not_worth_a_resize():
    members = [throttle.read(job(current=1000))]
    assert [throttle.limits(members, budget, 50)["job"]["containers", "main"] for budget in (950, 850)] == [1000, 850]


@pytest.mark.parametrize("pod", [job(annotations={}), job(annotations={RESOURCES: "{"})])
def test_a_limit_that_could_not_be_restored_is_never_throttled(pod):
    assert Scene(pod).sample(web=(9000, 1), job=(1000, 1)).resizes == []


@pytest.mark.parametrize("reason", ["Deferred", "Infeasible"])
def test_a_lower_limit_that_the_kubelet_does_not_apply_ends_in_an_eviction(reason):
    status = {
        "containerStatuses": [{"name": "main", "resources": {"limits": {"cpu": "4"}}}],
        "conditions": [{"type": "PodResizePending", "status": "True", "reason": reason, "message": "no room"}],
    }
    scene = Scene(job(current=1000, status=status))
    plans = [scene.sample(after, web=(7000, 1), job=(3000, 1)) for after in (0, 59, 1)]
    assert list(map(evicted, plans)) == [[], [], ["job"]]
    assert f"({reason}: no room)" in plans[-1].victims[0].detail


def test_a_restore_that_the_kubelet_defers_is_reported_and_evicts_nothing():
    status = {
        "containerStatuses": [{"name": "main", "resources": {"limits": {"cpu": "50m"}}}],
        "conditions": [{"type": "PodResizePending", "status": "True", "reason": "Deferred"}],
    }
    scene = Scene(job(status=status))
    decided = [scene.sample(after, web=(1000, 1), job=(50, 1)) for after in (0, 3600)][-1]
    assert ([(pod_state.trouble, pod_state.limit) for pod_state in decided.state.pods], decided.victims) == (
        [("unrestored", 50)],
        [],
    )


def test_a_pod_is_starved_only_if_it_wants_more():
    scene = Scene(job("busy", current=50), job("idle", current=50))
    plans = [scene.sample(after, web=(9000, 1), busy=(50, 1), idle=(2, 1)) for after in (0, 299, 1)]
    assert list(map(evicted, plans)) == [[], [], ["busy"]]


@pytest.mark.parametrize(("web", "expected"), [(9700, ["job"]), (7000, [])])
def test_a_yielding_pod_is_starved_only_on_a_saturated_node(web, expected):
    scene = Scene(job(yielding=True))
    assert [evicted(scene.sample(after, web=(web, 1), job=(200, 1))) for after in (0, 300)] == [[], expected]


def test_memory_victims_go_by_how_far_they_are_over_their_request_and_only_then_by_what_a_tenant_can_set():
    scene = Scene(job("within", memory=20, priority=-9), job("hog", priority=5), job("small"), job("large"))
    decided = scene.sample(web=(0, 80), within=(0, 9), hog=(0, 15), small=(0, 7), large=(0, 8))
    assert evicted(decided) == ["hog", "large", "small", "within"]
    for shield in ({"runs_once": lambda pod: pod.name in ("hog", "large")}, {"shielded": {"hog", "large"}}):
        assert evicted(scene.again(**shield)) == ["hog", "small", "large", "within"]


def test_a_coordinator_that_opted_in_goes_last_among_its_equals():
    head = job("head", memory=20, metadata={"labels": {"ray.io/node-type": "head"}})
    decided = Scene(head, job("worker", memory=20)).sample(web=(0, 54), head=(0, 19), worker=(0, 18))
    assert evicted(decided) == ["worker"]


def test_no_victim_goes_that_a_later_one_makes_needless():
    scene = Scene(job("a-little-over"), job("large", memory=30))
    assert evicted(scene.sample(web=(0, 60), large=(0, 25), **{"a-little-over": (0, 6)})) == ["large"]


@pytest.mark.parametrize("requested", [14, 13])
def test_a_neighbour_stays_if_the_node_is_under_its_high_mark_without_the_pod_that_is_most_to_blame(requested):
    scene = Scene(job("hog", memory=1), job("neighbour", memory=requested))
    assert evicted(scene.sample(web=(0, 62), hog=(0, 10), neighbour=(0, 14))) == ["hog"]
    assert evicted(scene.again(evicted={"hog"})) == []
    del scene.pods[1]
    plans = [scene.sample(web=(0, web), neighbour=(0, 14)) for web in (62, 70, 71)]
    assert [(each.state.closed, evicted(each)) for each in plans] == [(True, []), (True, []), (True, ["neighbour"])]


def test_a_pod_that_grew_on_a_calm_node_and_has_just_ended_costs_no_neighbour():
    scene = Scene(job("grown", memory=40), job("neighbour", memory=12))
    assert scene.sample(web=(0, 35), grown=(0, 1), neighbour=(0, 12)).at_rest

    def read_later(grown, taken):
        used = {"web": 35, "grown": grown, "neighbour": 12}
        pods = {("n", name): Sample(taken, 0, memory) for name, memory in used.items()}
        scene.usage = Usage({"node": Sample(taken, 0, sum(used.values()))}, pods)
        return scene.again()

    del scene.pods[1]
    scene.now += 80
    assert [evicted(read_later(37, scene.now - 18)), evicted(read_later(40, scene.now - 3))] == [[], []]


@given(st.integers(0, 100), st.lists(st.integers(0, 30), max_size=6))
def test_among_equals_memory_evictions_start_at_the_high_mark_and_stop_at_the_low_one(web, sizes):
    used = {f"j{n}": (0, size) for n, size in enumerate(sizes)}
    scene = Scene(*(job(name, memory=30) for name in used))
    freed = [used[name][1] for name in evicted(scene.sample(web=(0, web), **used))]
    total = web + sum(sizes)
    if total < 85:
        assert freed == []
    else:
        assert total - sum(freed) <= 84 or len(freed) == len(sizes)
        assert all(total - sum(freed) + size > 84 for size in freed)


def since(name, created, scheduled=None, **fields):
    placed = {"type": "PodScheduled", "status": "True", "lastTransitionTime": timestamp(START - (scheduled or created))}
    metadata = {"creationTimestamp": timestamp(START - created)}
    return job(name, memory=30, metadata=metadata, status={"conditions": [placed]}, **fields)


@pytest.mark.parametrize(
    ("a", "b", "victim"),
    [
        (since("a", 3000), since("b", 60), "b"),
        (since("a", 9000, scheduled=10), since("b", 600), "a"),  # It has only waited.
        (since("a", 600, request=100), since("b", 300, request=4000), "a"),
    ],
)
def test_among_equals_the_least_progress_goes_though_another_uses_more(a, b, victim):
    used = {"a": (0, 13), "b": (0, 13)} | {victim: (0, 10)}
    assert evicted(Scene(a, b).sample(web=(0, 63), **used)) == [victim]


def test_a_pod_that_is_barely_over_its_request_is_no_more_to_blame():
    assert evicted(Scene(since("old", 9000), since("new", 10)).sample(web=(0, 25), old=(0, 31), new=(0, 30))) == ["new"]


def test_a_services_first_sample_is_no_rise():
    used = {f"j{n}": (0, 2) for n in range(20)}
    scene = Scene(service("late"), *map(job, used))
    scene.sample(web=(0, 20), system=(0, 25), **used)
    assert len(evicted(scene.sample(web=(0, 20), late=(0, 26), **used))) == 1


def test_one_pod_goes_where_many_younger_ones_would_lose_more():
    small = {f"s{n}": (0, 1) for n in range(10)}
    scene = Scene(since("large", 900), *(since(name, 600) for name in small))
    assert evicted(scene.sample(web=(0, 72), large=(0, 10), **small)) == ["large"]


@pytest.mark.parametrize(("before", "victims"), [(40, 3), (45, 5)])
def test_services_that_go_on_rising_past_the_mark_get_room_for_as_much_again(before, victims):
    used = {f"j{n}": (0, 2) for n in range(20)}
    scene = Scene(*map(job, used))
    scene.sample(web=(0, before), **used)
    assert len(evicted(scene.sample(web=(0, 49), **used))) == victims


def test_a_pod_counts_as_freed_from_its_eviction_until_a_sample_taken_after_it_has_gone():
    scene = Scene(job("a"), job("b"))
    assert evicted(scene.sample(web=(0, 60), a=(0, 20), b=(0, 10))) == ["a"]
    assert evicted(scene.again(evicted={"a"})) == []
    del scene.pods[1]
    scene.now += 20
    assert evicted(scene.again()) == []
    scene.usage = Usage({"node": Sample(scene.now - 5, 0, 90)}, {("n", "b"): Sample(scene.now - 5, 0, 10)})
    assert evicted(scene.again()) == []
    assert evicted(scene.sample(web=(0, 80), b=(0, 10))) == ["b"]


def deleted(grace):
    return {"deletionTimestamp": timestamp(START + grace), "deletionGracePeriodSeconds": grace}


def test_a_terminating_service_counts_as_freed_but_not_for_all_of_a_long_grace_period():
    scene = Scene(job(), service("old", **deleted(3600)))
    assert [evicted(scene.sample(after, web=(0, 40), old=(0, 40), job=(0, 10))) for after in (30, 1)] == [[], ["job"]]


def test_a_batch_pod_that_lingers_is_evicted_again_before_any_neighbour():
    scene = Scene(job("slow", memory=50, priority=9, metadata=deleted(3600)), job("neighbour"))
    plans = [scene.sample(after, web=(0, 50), slow=(0, 30), neighbour=(0, 18)) for after in (30, 0.5, 0.5)]
    assert list(map(evicted, plans)) == [[], [], ["slow"]]


def test_a_pod_that_no_eviction_can_hurry_keeps_the_node_closed():
    scene = Scene(job(metadata=deleted(1)))
    plans = [scene.sample(after, web=(0, 60), job=(0, 38)) for after in (31, 600, 600)]
    assert [(each.state.closed, evicted(each)) for each in plans] == [(True, [])] * 3


def test_a_node_does_not_reopen_while_pods_that_are_leaving_still_fill_it():
    scene = Scene(job())
    scene.sample(web=(0, 60), job=(0, 38))
    scene.again(evicted={"job"})
    scene.now += 600
    scene.usage = Usage({"node": Sample(scene.now, 0, 98)}, {("n", "job"): Sample(scene.now, 0, 38)})
    assert scene.again(evicted={"job"}).state.closed


def test_a_terminating_pod_is_throttled_like_any_other():
    [resize] = Scene(job(metadata=deleted(3600))).sample(web=(7000, 1), job=(3000, 1)).resizes
    assert resize.total == 1000


def in_init(name, running=True, **fields):
    status = {
        "phase": "Pending",
        "initContainerStatuses": [{"name": "fetch", "state": {"running": {}} if running else {}}],
    }
    return job(name, **{"spec": {"initContainers": [{"name": "fetch"}]}, "status": status} | fields)


@pytest.mark.parametrize("hog", [in_init("hog"), job("hog"), job("hog", yielding=True)])
def test_a_pod_with_no_sample_answers_for_the_memory_that_came_with_it(hog):
    scene = Scene(job("neighbour"))
    scene.sample(system=(0, 10), web=(0, 40), neighbour=(0, 8))
    scene.pods.append(hog)
    decided = [scene.sample(after, system=(0, 42), web=(0, 40), neighbour=(0, 8)) for after in (15, 30)][-1]
    assert evicted(decided) == ["hog"]
    assert decided.victims[0].detail.endswith("it has no sample, may use 32 and requests 5")
    assert evicted(scene.again(evicted={"hog"})) == []


def test_a_pod_with_no_sample_does_not_answer_for_what_was_there_before_it():
    scene = Scene(job("hog"))
    scene.sample(system=(0, 30), web=(0, 30), hog=(0, 5))
    scene.pods += [job("new"), in_init("pulling", running=False)]
    decided = [scene.sample(after, system=(0, 31), web=(0, 30), hog=(0, 25)) for after in (15, 30)][-1]
    assert evicted(decided) == ["hog"]


@pytest.mark.parametrize("yielding", [True, False])
def test_a_pod_that_hogs_cpu_with_no_sample_goes_long_before_the_neighbour_that_it_starves(yielding):
    scene = Scene(job("neighbour", current=50))
    scene.sample(web=(1000, 1), neighbour=(50, 1))
    scene.pods.append(in_init("hog", limit=8000 - 4000 * yielding, yielding=yielding, current=8000))
    plans = [scene.sample(system=(8000, 0), web=(1000, 1), neighbour=(50, 1)) for _ in range(10)]
    assert {name for each in plans for name in evicted(each)} == {"hog"}


def test_a_yielding_pod_that_is_alone_may_use_the_node_in_its_init_container():
    scene = Scene(in_init("build", limit=4000, yielding=True))
    assert not any(evicted(scene.sample(system=(8000, 0), web=(1000, 1))) for _ in range(20))


@pytest.mark.parametrize(("web", "system", "expected"), [(50, 8000, set()), (7000, 1200, {"neighbour"})])
def test_an_init_container_costs_yielding_pods_nothing_unless_services_need_the_cpu(web, system, expected):
    scene = Scene(job("neighbour", limit=1000, yielding=True))
    scene.sample(web=(50, 1), neighbour=(1500, 1))
    scene.pods.append(in_init("build", limit=4000, yielding=True))
    plans = [scene.sample(system=(system, 0), web=(web, 1), neighbour=(1500, 1)) for _ in range(30)]
    assert {name for each in plans for name in evicted(each)} == expected


@pytest.mark.parametrize(("rss", "expected"), [(0, []), (10, []), (11, ["job"])])
def test_with_room_on_the_node_only_its_rss_can_put_a_pod_past_its_memory_limit(rss, expected):
    sizes = {"containers": {"main": {"limits": {"memory": 10}}, "no-limit": {}}}
    scene = Scene(job(yielding=True, annotations={RESOURCES: json.dumps(sizes)}))
    assert evicted(scene.sample(web=(0, 1), job=(1, 50), rss={"job": rss})) == expected


@pytest.mark.parametrize(("main", "log", "expected"), [(2000, 150, []), (2000, 900, ["job"])])
def test_a_small_sidecar_a_little_past_its_cpu_limit_costs_no_pod(main, log, expected):
    sizes = {"containers": {"main": {}, "log": {"limits": {"cpu": "100m"}}}}
    scene = Scene(job(yielding=True, annotations={RESOURCES: json.dumps(sizes)}))
    scene.sample(web=(7000, 1), job=(main + log, 1))
    containers = ContainerSample("main", main), ContainerSample("log", log)
    scene.usage.pods["n", "job"] = Sample(scene.now, main + log, 1, containers)
    assert evicted(scene.again()) == expected


@pytest.mark.parametrize("yielding", [True, False])
def test_cpu_pressure_never_shortens_a_grace_period(yielding):
    unapplied = {"containerStatuses": [{"name": "main", "resources": {"limits": {"cpu": "4"}}}]}
    scene = Scene(job(limit=1000, current=50, yielding=yielding, metadata=deleted(3600), status=unapplied))
    plans = [scene.sample(600, web=(7000, 1), job=(3000, 1)) for _ in range(3)]
    assert [(each.state.closed, evicted(each)) for each in plans] == [(True, [])] * 3


def test_a_new_pod_whose_cpu_reads_zero_is_not_taken_for_system_usage():
    scene = Scene()
    scene.sample(system=(500, 0), web=(1000, 1))
    scene.pods.append(job(yielding=True))
    for _ in range(3):
        assert not scene.sample(system=(8500, 0), web=(1000, 1), job=(0, 1)).state.pressure
        assert scene.attributor.attribute(scene.node, NodePods.of(scene.pods), scene.usage).cpu.system == 500


def test_a_request_that_is_raised_in_the_annotation_takes_nothing_from_a_neighbour():
    scene = Scene(job("greedy", claims=4000), job("neighbour"))
    assert [resize.total for resize in scene.sample(web=(7000, 1), greedy=(1, 1), neighbour=(1, 1)).resizes] == [
        500,
        500,
    ]


def with_sidecars(*names, **fields):
    limited = {"resources": {"limits": {"cpu": "4"}}} | fields
    main = {"name": "main", "resources": {"requests": {BATCH_CPU: "1000"}, "limits": {"cpu": "4"}}}
    sizes = {"containers": {name: {"limits": {"cpu": "4"}} for name in ("main", *names)}}
    containers = [main, *({"name": name} | limited for name in names)]
    return job(spec={"containers": containers}, annotations={RESOURCES: json.dumps(sizes)})


@pytest.mark.parametrize(
    ("pod", "limits"),
    [
        (with_sidecars("istio-proxy"), [50, 200]),
        (with_sidecars("istio-proxy", "linkerd-proxy"), [50, 100, 100]),
        (job(container="istio-proxy"), [50]),
    ],
)
def test_the_sidecars_of_a_pod_share_a_floor_of_their_own(pod, limits):
    [resize] = Scene(pod).sample(web=(9000, 1), job=(1000, 1)).resizes
    assert list(resize.limits.values()) == limits


@pytest.mark.parametrize(("used", "expected"), [(250, []), (3000, ["job"])])
def test_a_sidecar_that_cannot_be_throttled_is_no_place_to_hide_work(used, expected):
    restarts = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    scene = Scene(with_sidecars("istio-proxy", resizePolicy=restarts))
    assert [evicted(scene.sample(after, web=(9000, 1), job=(used, 1))) for after in (0, 60)] == [[], expected]


def test_a_pause_needs_no_usage_starves_no_pod_and_ends_at_once():
    scene = Scene(job())
    scene.usage = Usage()
    decided = scene.again(paused=Paused())
    assert ([resize.total for resize in decided.resizes], decided.state.closed) == ([50], True)
    assert not scene.again().state.closed
    scene.more = lambda _: {"paused": Paused()}
    assert [evicted(scene.sample(after, web=(6000, 1), job=(50, 1))) for after in (0, 3600)] == [[], []]


def test_a_pause_that_evicts_takes_pods_that_have_not_started_and_leaves_grace_periods_alone():
    scene = Scene(job("running"), job("pulling", status={"phase": "Pending"}), job("slow", metadata=deleted(3600)))
    scene.sample(600, web=(0, 1), running=(1, 1), slow=(1, 1))
    assert evicted(scene.again(paused=Paused(evict=True))) == ["running", "pulling"]


def test_capped_pods_are_stacked_once_they_outnumber_the_cores_beside_a_service():
    node, jobs = Scene().node, [job(f"j{n}") for n in range(11)]
    cases = [[service(), *jobs], [service(), *jobs[1:], job(yielding=True)], jobs]
    assert [throttle.stacked(node, pods) for pods in cases] == [11, 0, 0]


def test_a_new_leader_evicts_only_on_a_sample_from_its_own_term():
    scene = Scene(job(), leading_since=START + 20)
    assert [evicted(scene.sample(web=(0, 80), job=(0, 10))) for _ in range(2)] == [[], ["job"]]


def test_eviction_waits_a_little_for_the_sample_of_a_new_pod():
    scene = Scene(job("old"), job("new"))
    plans = [scene.sample(after, system=(0, 60), web=(0, 20), old=(0, 10)) for after in (0, 29, 1)]
    assert list(map(evicted, plans)) == [[], [], ["new"]]


def test_the_memory_marks_move_down_where_allocatable_is_below_them():
    terms = Scene(allocatable={"memory": "68"}).sample(web=(0, 70)).state.pressure.memory
    assert (terms.low_mark, terms.high_mark) == (67, 68)


def test_only_capped_pods_beside_a_guaranteed_service_call_for_advice():
    database, agent = service("db", "Guaranteed"), service("dns", "Guaranteed", namespace="kube-system")
    nodes = [[job(), database], [job(yielding=True), database], [job(), service(), agent]]
    assert [throttle.guaranteed_neighbour(pods) for pods in nodes] == ["n/db", "", ""]


@pytest.mark.parametrize("observed", [False, True])
def test_a_node_s_state_reads_back_and_is_not_written_twice(observed):
    decided = Scene(job()).sample(web=(7000, 90), job=(1000, 5))
    written = msgspec.structs.replace(decided.state, observed=observed, evicted=with_eviction((), *decided.victims, 1))
    metadata = state.patch(Node(), written)["metadata"]
    assert metadata["labels"] == ({} if observed else {LENDING: None})
    node = Node(Metadata(annotations={key: text for key, text in metadata["annotations"].items() if text}))
    assert (state.read(node), state.patch(node, written)) == (written, None)
    assert (PRESSURE in node.annotations) != observed


@given(st.text() | st.sampled_from(["null", "[]", '{"cpu": {"used": -1}}', '{"pods": [{}]}', "[" * 9999]))
def test_an_unreadable_state_keeps_the_node_closed_and_holds_nothing(text):
    assert state.read(Node(Metadata(annotations={PRESSURE: text, PROTECTION: text}))) == NodeState(Pressure())


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{memory: {highMark: 70, lowMark: 75}}", r"protection.memory: lowMark \(75\) must be below highMark \(70\)"),
        ("{cpu: {highMark: 6500}}", "protection.cpu.highMark"),
        ("{cpu: {floor: 1m}}", "floor must be at least 10m"),
        ("{cpu: {floor: lots}}", "'lots' is not a quantity"),
    ],
)
def test_a_bad_setting_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        config.parse(f"protection: {text}")
