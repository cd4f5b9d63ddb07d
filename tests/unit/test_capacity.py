import json
from functools import partial

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coloc.capacity import offer, publish
from coloc.capacity.margin import Learner
from coloc.capacity.offer import Handover, Offer, Offers
from coloc.config import Config
from coloc.config.sections import CapacityConfig
from coloc.config.values import Labels
from coloc.errors import BadInput
from coloc.kube.nodeset import once_freed
from coloc.kube.objects import Pod
from coloc.names import BATCH_CPU, BATCH_MEMORY, LENDING, OFFER
from coloc.usage.attribution import Attributor, NodePods, Window
from coloc.usage.samples import Sample, Usage
from tests.lab.objects import container, pod
from tests.support import typed


def node(annotations=None, labels=None, published=None, pods=None):
    figures = {"memory": "1000"} | ({} if published is None else {BATCH_CPU: str(published), BATCH_MEMORY: "1000"})
    figures |= {"pods": str(pods)} if pods else {}
    return typed.node(
        "n", {"cpu": "9"} | figures, capacity={"cpu": "10"} | figures, annotations=annotations, labels=labels
    )


def pod_on_node(name, requests, phase="Running", limits=None):
    manifest = pod(name, "ns", container(requests=requests, limits=limits))
    manifest["metadata"]["uid"] = name
    return msgspec.convert(manifest | {"status": {"phase": phase}}, Pod)


PODS = [
    pod_on_node("quiet", {"cpu": "2"}),
    pod_on_node("busy", {"cpu": "500m"}),
    pod_on_node("unsampled", {"cpu": "300m"}),
    pod_on_node("done", {"cpu": "4"}, "Succeeded"),
    pod_on_node("batch", {"cpu": "0", BATCH_CPU: "700"}),
]


def usage(system=1500, fresh_since=0, quiet=400):
    used = {"quiet": quiet, "busy": 1000, "batch": 3000}
    samples = {("ns", name): Sample(100, cpu, 0) for name, cpu in used.items()}
    return Usage({"n": Sample(100, sum(used.values()) + system, 0)}, samples, fresh_since)


def calculate(on, used, config, on_node=PODS, attributor=None, window=None, now=0):
    attribution = (attributor or Attributor()).attribute(on, NodePods.of(on_node), used)
    peaks = (window or Window()).add(attribution, now, 300)
    return offer.Terms(on, Config(capacity=config)).offers(attribution, peaks, Learner(on.name))


def offers(reclaimable, bound=0):
    memory = Offer(capacity=1000, threshold=100)
    return Offers(
        Offer(capacity=10_000, threshold=100, services=10_000 - reclaimable, bound=bound), memory, bound and 1
    )


def plan(on, offered, observing=False, pressed=False, settled=False):
    return publish.plan(on, offered, observing=observing, pressed=pressed, settled=settled)


@pytest.mark.parametrize(
    "labels",
    [{"kubernetes.io/os": "windows"}, {"eks.amazonaws.com/compute-type": "fargate"}, {"type": "virtual-kubelet"}],
)
def test_windows_fargate_and_virtual_nodes_get_no_batch_capacity(labels):
    decided = plan(node(labels=labels), calculate(node(labels=labels), usage(), CapacityConfig(), on_node=[]))
    assert (decided.figures, decided.lending, decided.offers.withheld) == ({}, False, "not supported")


@pytest.mark.parametrize(
    ("batch", "spare", "limit", "crowded"),
    [(8, 10, None, False), (9, 10, 900, False), (17, 10, 900, False), (18, 10, 900, True), (20, 0, None, False)],
)
def test_a_node_half_full_of_batch_pods_lends_no_more_than_its_pod_slots_would_take(batch, spare, limit, crowded):
    small = [pod_on_node(f"task-{index}", {"cpu": "0", BATCH_CPU: "50"}) for index in range(batch)]
    offered = calculate(node(pods=20), usage(), CapacityConfig(spare_pod_slots=spare), on_node=small)
    assert (offered.slot_limit, offered.crowded) == (limit, crowded)


@pytest.mark.parametrize(
    ("policy", "system", "services"), [("usage", 1500, 1700), ("maxUsageRequest", 1500, 3300), ("request", 1000, 2800)]
)
def test_each_policy_counts_services_its_own_way(policy, system, services):
    cpu = calculate(node(), usage(), CapacityConfig(cpu_policy=policy)).cpu
    assert (cpu.system, cpu.services, cpu.bound) == (system, services, 700)
    assert cpu.reclaimable == 10_000 - system - services


def test_system_is_at_least_what_the_kubelet_reserves():
    assert calculate(node(), usage(system=0), CapacityConfig()).cpu.system == 1000


@pytest.mark.parametrize("threshold", ["150", "150%", " 150.0 % "])
def test_a_node_overrides_the_config(threshold):
    overridden = node({"coloc.dev/cpu-threshold": threshold, "coloc.dev/cpu-policy": "request"})
    assert calculate(overridden, usage(), CapacityConfig()).cpu.reclaimable == 15_000 - 1000 - 2800


@pytest.mark.parametrize(
    ("on", "used", "config", "why"),
    [
        (node(), Usage(), CapacityConfig(), "no usage data"),
        (node(), usage(fresh_since=101), CapacityConfig(), "stale usage"),
        (node(), usage(), CapacityConfig(node_selector=Labels("pool=spot")), "not selected"),
        (
            node({"coloc.dev/memory-threshold": "nan"}),
            usage(),
            CapacityConfig(),
            "threshold: 'nan' is not a percentage",
        ),
        (node({"coloc.dev/cpu-policy": "Usage"}), usage(), CapacityConfig(), "cpu-policy: 'Usage' is not a policy"),
    ],
)
def test_a_node_in_doubt_offers_only_what_is_bound_and_says_why(on, used, config, why):
    offered = calculate(on, used, config)
    assert (offered.cpu.reclaimable, offered.cpu.published, offered.memory.published) == (0, 700, 0)
    assert why in offered.withheld


def test_capacity_falls_at_once_and_rises_after_the_window():
    window = Window()

    def reclaimable(now, quiet):
        return calculate(node(), usage(quiet=quiet), CapacityConfig(), window=window, now=now).cpu.reclaimable

    readings = [(0, 400), (10, 2400), (20, 1400), (310, 400), (311, 400), (321, 400)]
    assert [reclaimable(*each) for each in readings] == [6800, 4800, 4800, 4800, 5800, 6800]


def system_by(attributor, on_node, extra, taken):
    used = usage(system=1500 + extra)
    used = Usage({"n": msgspec.structs.replace(used.nodes["n"], time=taken)}, used.pods)
    return calculate(node(), used, CapacityConfig(), on_node, attributor).cpu.system


def test_a_batch_pod_too_new_for_a_sample_explains_a_rise_up_to_its_limit_once_it_runs():
    system = partial(system_by, Attributor())
    pending, running = (
        [*PODS, pod_on_node("new", {BATCH_CPU: "500"}, phase, {"cpu": "2"})] for phase in ("Pending", "Running")
    )
    assert system(PODS, 0, 100) == 1500
    assert system(pending, 300, 115) == 1800
    assert system(running, 2300, 130) == 1800
    assert system(running, 2500, 145) == 2000
    assert system(PODS, 2500, 160) == 2000  # It ended with no sample, and the node's still holds it.


def test_a_batch_pod_that_never_gets_a_sample_hides_the_system_only_briefly():
    system, on_node = partial(system_by, Attributor()), [*PODS, pod_on_node("new", {BATCH_CPU: "2000"})]
    assert system(PODS, 0, 100) == 1500
    assert [system(on_node, 1000, taken) for taken in (115, 115, 130, 145, 160)] == [1500, 1500, 1500, 1500, 2500]


def test_a_batch_pod_that_has_ended_is_not_taken_for_the_system_and_hides_it_only_briefly():
    system, stayers = partial(system_by, Attributor()), PODS[:-1]
    assert system(PODS, 0, 100) == 1500
    assert system(stayers, 0, 100) == 1500  # The sample still holds its 3 cores,
    assert system(stayers, -3000, 115) == 1500  # and the next does not.
    assert system(stayers, 500, 130) == 2000  # The system's own rise counts where the pod cannot explain it,
    assert system(stayers, 500, 145) == 5000  # and then in full.


def test_a_new_leader_lowers_but_does_not_raise_for_one_window():
    handover = Handover(node(published=2000))
    readings = [(0, 5000), (1, 1000), (299, 5000), (300, 5000)]
    held = [handover.held_back(offers(idle), now, 300).cpu.reclaimable for now, idle in readings]
    assert held == [2000, 1000, 2000, 5000]


def test_a_node_that_was_found_without_usage_does_not_wait_out_a_long_window():
    blind = msgspec.structs.replace(offers(0), withheld="stale usage")
    handover = Handover(node({OFFER: msgspec.json.encode(blind).decode()}, published=0))
    assert [handover.held_back(offers(5000), now, 86400).cpu.reclaimable for now in (0, 299, 300)] == [0, 0, 5000]


def test_capacity_that_was_only_a_floor_is_not_taken_for_idle_capacity():
    found = node({OFFER: msgspec.json.encode(offers(500, bound=2000)).decode()}, published=2000)
    assert Handover(found).held_back(offers(5000), 0, 300).cpu.reclaimable == 500


@pytest.mark.parametrize(("idle", "written"), [(2199, None), (1801, None), (2200, 2200), (1800, 1800)])
def test_changes_under_a_tenth_are_skipped(idle, written):
    assert plan(node(published=2000), offers(idle), settled=True).figures.get(BATCH_CPU) == written


def test_a_node_closes_before_its_capacity_falls():
    waiting, settled = (plan(node(published=2000), offers(1000), settled=each) for each in (False, True))
    assert (waiting.figures, waiting.lending, waiting.lowering) == ({}, False, True)
    assert (settled.figures, settled.lending) == ({BATCH_CPU: 1000}, True)


def test_a_node_that_is_overcommitted_or_under_pressure_stays_closed():
    assert plan(node(published=2000), offers(2000, bound=2000)).lending
    assert not plan(node(published=2000), offers(1999, bound=2000)).lending
    assert not plan(node(published=2000), offers(2000), pressed=True).lending


def test_a_full_node_does_not_flip_its_label_for_each_pod_that_ends():
    """What is idle has fallen by too little for a write, and a backlog takes each slot that opens."""
    is_open, bound, flips = True, 5000, 0
    for ended in (500, 0) * 20:
        bound = bound - ended if ended or not is_open else 5000
        on = node(labels={LENDING: "true"} if is_open else {}, published=5000)
        lending = plan(on, offers(4800, bound), settled=True).lending
        is_open, flips = lending, flips + (lending != is_open)
    assert flips == 0


@pytest.mark.parametrize(
    ("idle", "stays_open", "opens"), [(4500, False, False), (4501, True, False), (5000, True, True)]
)
def test_a_node_closes_and_opens_at_different_points(idle, stays_open, opens):
    both = [node(labels=labels, published=5000) for labels in ({LENDING: "true"}, {})]
    assert [plan(on, offers(idle, 5000)).lending for on in both] == [stays_open, opens]


def test_the_keys_go_only_when_no_pod_uses_them():
    used, unused = (plan(node(published=2000), offers(2000, bound), observing=True, settled=True) for bound in (500, 0))
    assert used.figures == {BATCH_CPU: 500, BATCH_MEMORY: 0}
    assert unused.figures == {BATCH_CPU: None, BATCH_MEMORY: None}


def test_a_node_that_is_as_planned_is_not_written():
    recorded = {OFFER: msgspec.json.encode(offers(2000)).decode()}
    done = node(recorded, {LENDING: "true"}, published=2000)
    assert publish.patch(done, plan(done, offers(2050)), {}) is None
    assert publish.patch(done, plan(done, offers(2050, bound=1)), {}) is not None


def test_the_end_of_a_new_leaders_ceiling_is_recorded_however_little_it_held_back():
    held = Handover(node(published=2000)).held_back(offers(2050), 0, 300)
    done = node({OFFER: msgspec.json.encode(held).decode()}, {LENDING: "true"}, published=2000)
    assert publish.patch(done, plan(done, held), {}) is None
    assert publish.patch(done, plan(done, offers(2050)), {}) is not None


AMOUNTS = st.integers(0, 10_000)


@given(st.none() | AMOUNTS, AMOUNTS, AMOUNTS, st.booleans(), st.booleans())
def test_no_plan_leaves_less_than_is_bound_or_lowers_an_unsettled_node(current, idle, bound, observing, settled):
    decided = plan(node(published=current), offers(idle, bound), observing, settled=settled)
    after = decided.figures.get(BATCH_CPU, current) or 0
    assert after >= bound
    assert settled or after >= (current or 0)


TERMS = st.fixed_dictionaries(
    {"capacity": AMOUNTS, "threshold": st.integers(1, 100)}, optional={"services": AMOUNTS, "bound": AMOUNTS}
)


@given(TERMS, TERMS, st.data())
def test_a_recorded_offer_is_read_exactly_and_a_damaged_one_is_no_offer(cpu, memory, data):
    text = json.dumps({"cpu": cpu, "memory": memory})
    assert offer.recorded(node({OFFER: text})) == Offers(Offer(**cpu), Offer(**memory))

    cut = text[: data.draw(st.integers(0, len(text) - 1))]
    mistyped = json.dumps({"cpu": cpu | {data.draw(st.sampled_from(list(cpu))): "1"}, "memory": memory})
    for damaged in (cut, mistyped, json.dumps({"cpu": cpu}), data.draw(st.text())):
        assert offer.recorded(node({OFFER: damaged})) is None


COUNTS = st.dictionaries(
    st.from_regex(r"[a-z]{1,5}\.example/[A-Za-z0-9]([-_.]?[a-z0-9]){0,5}", fullmatch=True), AMOUNTS, min_size=1
)


def advertising(text):
    return node({"coloc.dev/advertised": text})


@given(COUNTS, st.sampled_from([int, str]))
def test_advertised_counts_are_read_exactly_and_survive_a_round_trip(counts, spelled):
    assert publish.advertised(advertising(json.dumps({name: spelled(n) for name, n in counts.items()}))) == counts
    assert publish.advertised(advertising(publish.advertised_annotation(counts))) == counts


BAD_COUNTS = st.sampled_from([-1, "-1", "x", 1.5, None, 2**70]).map(lambda count: {"a.b/c": count})
BAD_NAMES = st.sampled_from(["dongle", "kubernetes.io/x", BATCH_CPU, "a.b/c-"]).map(lambda name: {name: 1})


@given(COUNTS, BAD_COUNTS | BAD_NAMES)
def test_one_bad_entry_among_advertised_counts_is_refused(counts, bad):
    with pytest.raises(BadInput, match=r"^coloc\.dev/advertised: "):
        publish.advertised(advertising(json.dumps(counts | bad)))


@given(st.text())
def test_no_advertised_text_raises_anything_but_an_error_that_names_the_annotation(text):
    try:
        publish.advertised(advertising(text))
    except BadInput as error:
        assert str(error).startswith("coloc.dev/advertised: ")


@pytest.mark.parametrize(
    "name", ["dongle", "kubernetes.io/x", "a.kubernetes.io/x", BATCH_CPU, "Example.com/x", "a/b/c"]
)
def test_only_a_real_extended_resource_can_be_advertised(name):
    with pytest.raises(BadInput, match=r"example\.com/dongle"):
        publish.check_name(name)


@pytest.mark.parametrize(
    ("is_open", "published", "reclaimable", "pressed", "lasting"),
    [
        (True, 8000, 8000, False, None),
        (True, 8000, 7400, False, None),  # Too small a change to be published.
        (True, 8700, 7500, False, 7500),
        (False, 8000, 7400, False, 7400),
        (False, 8000, 6000, False, 6000),
        (False, 8000, 6000, True, None),
    ],
)
def test_a_node_says_what_it_will_lend_once_pods_have_left(is_open, published, reclaimable, pressed, lasting):
    on = node(labels={LENDING: "true"} if is_open else {}, published=published)
    decided = plan(on, offers(reclaimable, bound=8000), pressed=pressed)
    written = node(annotations=publish.patch(on, decided, {})["metadata"]["annotations"])
    assert once_freed(written).get(BATCH_CPU) == lasting
