"""Protection's choice among gangs. The node has 10 cores and 100 bytes, and each pod requests 1 core and 30 bytes."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from coloc.kube.objects import timestamp
from coloc.names import GANG
from coloc.protection import evict
from coloc.protection.plan import NodeSnapshot, plan, with_eviction
from coloc.protection.state import Eviction
from coloc.usage.attribution import NodePods
from coloc_controller.protection import BrokenGangs
from tests.unit.test_protection import SETTINGS, START, Scene, evicted, job
from tests.unit.test_waiting import PsiScene


def worker(name, gang, metadata=None, **fields):
    return job(name, metadata={"labels": {GANG: gang} if gang else {}} | (metadata or {}), **{"memory": 30} | fields)


def broken(*names):
    return {"is_broken": {f"n/gang/{name}" for name in names}.__contains__}


def short_of_memory(pods, rss=None, **used):
    """The node is full, and 25 bytes past its low mark."""
    scene = Scene(*pods)
    low_mark = SETTINGS.memory.low
    scene.sample(
        rss=rss, web=(0, low_mark + 25 - sum(used.values())), **{name: (0, each) for name, each in used.items()}
    )
    return scene


def test_a_pod_of_a_broken_gang_goes_before_a_larger_one():
    scene = short_of_memory([worker("a", "a"), worker("b", "b")], a=30, b=26)
    assert evicted(scene.again()) == ["a"]
    [victim] = scene.again(**broken("b")).victims
    assert victim.detail.endswith("it uses 26 and requests 30; its gang, gang/b, is broken already")


def test_the_second_victim_comes_from_the_gang_of_the_first():
    pods = [worker("a1", "a"), worker("a2", "a"), worker("b1", "b")]
    victims = short_of_memory(pods, a1=20, b1=15, a2=10).again().victims
    assert [(each.member.pod.name, "broken" in each.detail) for each in victims] == [("a1", False), ("a2", True)]


def test_pods_that_are_in_no_gang_have_nothing_in_common():
    pods = [worker("first", ""), worker("second", "b"), worker("third", "")]
    assert evicted(short_of_memory(pods, first=20, second=15, third=10).again()) == ["first", "second"]


def test_a_gang_of_the_same_name_in_another_namespace_is_another_gang():
    scene = short_of_memory([worker("a", "a"), worker("b", "b")], a=30, b=26)
    assert evicted(scene.again(is_broken={"other/gang/b"}.__contains__)) == ["a"]


def test_a_pod_past_its_limit_goes_anyway_and_steers_the_choice_of_the_next():
    limited = {"coloc.dev/resources": '{"containers": {"main": {"limits": {"memory": "6"}}}}'}
    pods = [worker("a1", "a", yielding=True, annotations=limited), worker("a2", "a"), worker("b", "b")]
    assert evicted(short_of_memory(pods, {"a1": 7}, a1=7, a2=20, b=30).again()) == ["a1", "a2"]


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "a", "b", "c"]), st.integers(1, 10), st.integers(0, 1), st.booleans()),
        min_size=1,
        max_size=8,
    ),
    st.sets(st.sampled_from("abc")),
)
def test_no_gang_puts_a_pod_before_one_that_is_more_to_blame(shapes, lost):
    pods = [worker(f"p{n}", gang, priority=priority, memory=5) for n, (gang, _, priority, _) in enumerate(shapes)]
    rank = {f"p{n}": (used <= 5, once) for n, (_, used, _, once) in enumerate(shapes)}
    # Nothing is enough, so no pod is spared.
    scene = Scene(*pods)
    scene.sample(web=(0, 90), **{f"p{n}": (0, shape[1]) for n, shape in enumerate(shapes)})
    chosen = [rank[name] for name in evicted(scene.again(runs_once=lambda pod: rank[pod.name][1], **broken(*lost)))]
    assert [within for within, _ in chosen] == sorted(within for within, _ in rank.values())
    assert [once for within, once in chosen if within] == sorted(once for within, once in rank.values() if within)


@pytest.mark.parametrize(("priority", "expected"), [(0, "old"), (1, "young")])
def test_among_starved_pods_a_broken_gang_counts_for_more_than_age_and_less_than_priority(priority, expected):
    born = [{"creationTimestamp": timestamp(START - age)} for age in (500, 100)]
    scene = Scene(worker("old", "a", born[0], priority=priority), worker("young", "b", born[1]))
    for _ in range(2):
        decided = scene.sample(SETTINGS.cpu.evict_starved_after, web=(7900, 1), old=(50, 1), young=(50, 1))
    assert evicted(decided) == ["young"]
    assert evicted(scene.again(**broken("a"))) == [expected]


@pytest.mark.parametrize(
    ("used", "requested", "expected"),
    [(3700, 1000, "light"), (3500, 1000, "heavy"), (3700, 3800, "heavy")],
    ids=["nearly as heavy", "lighter", "within its request"],
)
def test_for_a_service_that_waits_a_broken_gang_decides_only_between_equals(used, requested, expected):
    scene = PsiScene(yielding=True)
    scene.batch = [worker("light", "a", request=requested, yielding=True), worker("heavy", "b", yielding=True)]
    scene.run(1, {}, batch={})
    assert scene.run(6, {"cpu": 40}, batch={"light": (used, 1), "heavy": (4000, 1)})[-1] == "heavy"
    [victim] = scene.again(**broken("a")).victims
    assert (victim.member.pod.name, "nearly the most" in victim.detail) == (expected, expected == "light")


def test_a_gang_is_broken_until_its_replacement_runs_or_for_ten_minutes():
    lost, other = worker("lost", "a"), worker("other", "a")
    [victim] = short_of_memory([lost], lost=30).again().victims
    stored = with_eviction((), victim, START, evict.strength([lost, other], ()))
    assert (stored[0].gang, stored[0].gang_pods) == ("n/gang/a", 2)

    def with_a_replacement(phase, after=1):
        return evict.is_broken([lost, other, worker("new", "a", status={"phase": phase})], stored, START + after)

    phases = "Pending", "Failed", "Running", "Succeeded"
    assert [with_a_replacement(phase) for phase in phases] == [True, True, False, False]
    assert [with_a_replacement("Pending", after) for after in (599, 600)] == [True, False]


def test_one_replacement_does_not_make_up_for_two_evictions():
    stored = [Eviction("n/one", "one", time=START, gang_pods=3), Eviction("n/two", "two", time=START, gang_pods=2)]
    assert evict.is_broken([worker("three", "a"), worker("new", "a")], stored, START)


def test_a_choice_steers_other_nodes_before_it_is_carried_out_and_no_longer_than_it_stands():
    nothing_stored = {"n/gang/a": [], "n/gang/b": []}
    known = BrokenGangs(nothing_stored, nothing_stored)

    def decide(name, blocked=(), **used):
        scene = short_of_memory([worker("a", "a"), worker("b", "b")], **used)
        node = replace(scene.node, metadata=replace(scene.node.metadata, name=name))
        attribution = scene.attributor.attribute(scene.node, NodePods.of(scene.pods), scene.usage)
        load = scene.meter.measure(attribution, scene.pods, scene.usage, (), scene.now, SETTINGS.grace_period)
        seen = NodeSnapshot(node, scene.pods, scene.usage, load, scene.state, scene.now, blocked=blocked)
        return evicted(known.decide(seen, lambda seen: plan(seen, SETTINGS)))

    assert [decide("first", a=30, b=26), decide("second", a=26, b=30)] == [["a"], ["a"]]
    assert decide("first", blocked={"a", "b"}, a=30, b=26) == []
    assert decide("second", a=26, b=30) == ["b"]
