"""Histories from a real Prometheus. One backfill holds many small clusters, and the label `case` picks one."""

import math
from dataclasses import replace

import msgspec
import pytest

from coloc.config.values import PrometheusAccess
from coloc.errors import ColocError
from coloc.kube.nodes import Pool
from coloc.kube.objects import Node, Taint
from coloc.replay import reads
from coloc.usage.prometheus import Prometheus
from coloc_plugin.prometheus_flags import flag
from tests.support.backfill import Backfilled, Series, write_blocks
from tests.support.cluster_series import CPU, GI, MEMORY, PastNode, PastPod, cadvisor, kube_state

HOUR, DAY = 3600, 86400
START = 1_700_006_400  # 2023-11-15 00:00 UTC
NOW = START + 3 * HOUR
POOL = "karpenter.sh/nodepool"


def past_node(name, cpu=1000, **more):
    return PastNode(name, [PastPod(f"on-{name}", cpu, GI, 2000, 2 * GI)], **more)


def spike(time):
    return 3 * GI if START + 2 * HOUR + 60 < time < START + 2 * HOUR + 120 else GI


WEB = PastPod("web", lambda time: 500 if time < START + HOUR else 1500, spike, 1000, 2 * GI)
BUSY = PastNode(
    "busy",
    [
        WEB,
        PastPod("crashing", 200, GI, restarts=[START + HOUR + 120]),
        PastPod("batch", 3000, 8 * GI, 3000, 8 * GI, batch=True),
        PastPod("job", 100, GI, 4000, GI, end=START + HOUR // 2, finished=True),
    ],
    system_cpu=300,
    system_memory=2 * GI,
)
IDLE = PastNode("idle", [PastPod("only-batch", 700, GI, batch=True, end=START + HOUR)], system_cpu=100)
GPU = ("gpu", "true", "NoSchedule")
GONE = past_node(
    "gone",
    cpu=400,
    memory=16 * GI,
    reserved_cpu=500,
    start=START + HOUR,
    end=START + 2 * HOUR,
    taints=[GPU, ("draining", "", "NoSchedule", START + 2 * HOUR - 600)],
)


def standard(nodes, start=START, end=NOW, every=60, labels=None, **more):
    return cadvisor(nodes, start, end, every, labels=labels, **more) + kube_state(nodes, start, end, labels=labels)


def without(series, *names):
    return [each for each in series if each.name not in names]


def constant(name, value, /, **labels):
    return Series(name, labels, [(time, value) for time in range(START, NOW + 1, 60)])


def resource_endpoint():
    """The kubelet's /metrics/resource, which repeats the containers without their cgroups."""
    scraped = cadvisor(
        [replace(BUSY, pods=[WEB])], START, NOW, root=False, labels={"metrics_path": "/metrics/resource"}
    )
    return [each._replace(labels=each.labels | {"id": "", "name": "", "image": ""}) for each in scraped[1:]]


def only_pods_own(node, containers):
    """Its containers' series are missing, or read 0 as under gVisor."""
    series = cadvisor([node], START, NOW, root=False, sandboxes=True)
    zeros = [constant(each.name, 0, **each.labels) for each in series if each.labels.get("container") == "main"]
    return [each for each in series if "image" not in each.labels] + (zeros if containers else [])


def with_infinity(series):
    def spoiled(samples):
        return [(time, "+Inf" if time in (START + HOUR, NOW) else value) for time, value in samples]

    return [each._replace(samples=spoiled(each.samples)) if each.labels.get("id") == "/" else each for each in series]


NIGHTLY = PastPod(
    "n-1", 900, GI, 1000, GI, start=START + HOUR, end=START + HOUR + 600, finished=True, owner=("Job", "n")
)
TRAINING = PastPod(
    "t", 100, GI, 500, GI, owner=("", ""), container="base", devices=["nvidia_com_gpu"], priority_class="top"
)
WORKING = PastNode("a", [replace(WEB, sidecar_request=250), replace(NIGHTLY, sidecar_request=100), TRAINING])


def cases():
    a, b, two = [past_node("a")], [past_node("b")], [past_node("a"), past_node("b", 2000)]
    state, renamed = kube_state, {"namespace": "monitoring", "pod": "ksm", "container": "ksm", "node": "a"}
    return {
        "plain": standard([BUSY, IDLE], sandboxes=True),
        "twice": standard([BUSY, IDLE], labels={"prometheus_replica": "0"})
        + standard([BUSY, IDLE], labels={"prometheus_replica": "1"})
        + cadvisor([BUSY], START, NOW, 30, labels={"job": "second"})
        + resource_endpoint(),
        "renamed": cadvisor([BUSY, IDLE], START, NOW) + state([BUSY, IDLE], START, NOW, labels=renamed),
        "copied": standard(a) + state(a, START, NOW, labels={"job": "costs", "node": "elsewhere"}),
        "unnamed": only_pods_own(*a, containers=False) + state(a, START, NOW),
        "gvisor": only_pods_own(*a, containers=True) + state(a, START, NOW),
        "unseen": cadvisor([past_node("a"), PastNode("b", [PastPod("agent", 50, GI)])], START, NOW, root=False)
        + state(two, START, NOW),
        "zeros": standard([PastNode("a", [PastPod("api", 0, 0, 2000, GI)])], root=False),
        "overfull": standard([past_node("a", 20_000)]),
        "infinite": with_infinity(standard(a)),
        "best-effort": standard([PastNode("a", [PastPod("db", 100, GI), NIGHTLY])]),
        "state-down": cadvisor([WORKING], START, NOW) + state([WORKING], START, START + 2 * HOUR),
        "arriving": standard(
            [PastNode("a", [WEB, NIGHTLY, PastPod("new", 0, GI, 2000, start=START + 4000, end=NOW - 4000)])]
        ),
        "lending": standard([PastNode("a", [WEB, NIGHTLY, BUSY.pods[2]])]),
        "working": standard([WORKING]),
        "working-renamed": cadvisor([WORKING], START, NOW) + state([WORKING], START, NOW, labels=renamed),
        "rootless": standard([BUSY, IDLE], root=False),
        "bare": without(cadvisor(two, START, NOW, root=False), "machine_memory_bytes"),
        "gone": standard([*two, GONE]),
        "gone-labelled": standard([*two, replace(GONE, labels={POOL: "spot"})]),
        "gaps": standard([past_node("a", gaps=[(START + HOUR + 120, START + 2 * HOUR)]), *b]),
        "outage": standard(a, end=START + HOUR) + standard(a, START + 2 * HOUR, NOW - HOUR // 2),
        "often": standard(a, every=15),
        "seldom": standard(a, every=240),
        "hostname": standard(two, target=lambda n: {"instance": "10.0.0.1", "kubernetes_io_hostname": n.name}),
        "port": standard(two, target=lambda n: {"instance": f"{n.name}:10250"}),
        "address": standard(two, target=lambda n: {"instance": f"10.0.0.{ord(n.name)}:10250"})
        + [constant("kube_node_info", 1, node=name, internal_ip=f"10.0.0.{ord(name)}") for name in "ab"],
        "nameless": standard(a, target=lambda _: {"instance": "10.0.0.1"}),
        "no-cadvisor": state(a, START, NOW),
        "no-cpu": without(standard(a), CPU),
        "no-pods": standard([PastNode("a")]),
        "no-phase": without(standard(a), "kube_pod_status_phase"),
        "namesake": [*standard(a), constant("kube_node_created", START, node="a")],
        "same-names": standard(a, labels={"cluster": "prod"})
        + standard([past_node("a", 50)], labels={"cluster": "test"}),
        "other-names": standard(a, labels={"stage": "prod"}) + standard(b, end=START + HOUR, labels={"stage": "test"}),
        "by-server": standard(a, labels={"prometheus": "one"}) + standard(b, labels={"prometheus": "two"}),
        "unlabelled": standard(a) + standard(b, labels={"instance": "10.1.0.9:8080"}),
        "kubelets-only": standard(a, labels={"cluster": "prod"}) + cadvisor(a, START, NOW, labels={"cluster": "test"}),
        "relabelled": standard(a, end=START + HOUR) + standard(a, START + HOUR + 60, labels={"cluster": "prod"}),
    }


@pytest.fixture(scope="module")
def blocks(tmp_path_factory):
    series = (each._replace(labels=each.labels | {"case": case}) for case, held in cases().items() for each in held)
    return write_blocks(tmp_path_factory.mktemp("history"), series)


@pytest.fixture(scope="module")
def store(blocks):
    with Backfilled(blocks) as store:
        yield store


def live(name, pool="main"):
    metadata = {"name": name, "labels": {POOL: pool}, "creationTimestamp": "2023-01-01T00:00:00Z"}
    return msgspec.convert({"metadata": metadata, "status": {"capacity": {"cpu": "8"}}}, Node)


def read(store, case, *nodes, since=3 * HOUR, matchers=None, with_requests=False, **more):
    nodes = [live(each) if isinstance(each, str) else each for each in nodes or ["a"]]
    access = PrometheusAccess(store.url, matchers={"case": case} | (matchers or {}), name=flag)
    with Prometheus(access, 30) as prometheus:
        return reads.history(prometheus, nodes, "", since, NOW, with_requests=with_requests, **more)


def at(history, resource, minute):
    """Services, system, requests and excess in the step that starts then."""
    index = int((START + 60 * minute - history.start) // history.step)
    columns = resource.services, resource.system, resource.requests, resource.excess
    return tuple(values[index] if values else None for values in columns)


def measured(history, each):
    """The minutes at which the measured steps start."""
    times = (history.start + index * history.step for index, value in enumerate(each.cpu.services) if value >= 0)
    return [(time - START) // 60 for time in times]


@pytest.mark.parametrize("case", ["plain", "twice", "renamed"])
def test_each_container_of_a_service_counts_once(store, case):
    calls = []
    history = read(store, case, "busy", "idle", with_requests=True, progress=lambda *call: calls.append(call))
    busy, idle = history.nodes
    assert (history.start, history.step, history.period, history.cautions) == (START, 300, 3 * HOUR, [])
    assert (busy.node, busy.pool, busy.gone) == (live("busy"), Pool(POOL, "main"), False)
    assert at(history, busy.cpu, 10) == (800, 300, 5000, 200)
    assert at(history, busy.cpu, 45) == (700, 300, 1000, 200)  # The job has finished.
    assert at(history, busy.cpu, 60) == pytest.approx((1700, 300, 1000, 700), abs=25)  # A container restarts.
    assert at(history, busy.memory, 60) == (2 * GI, 2 * GI, 2 * GI, GI)
    assert at(history, busy.memory, 120) == (4 * GI, 2 * GI, 2 * GI, 2 * GI)  # A peak of one minute.
    assert at(history, idle.cpu, 30) == at(history, idle.cpu, 90) == (0, 100, 0, 0)
    assert calls == sorted(calls) and calls[0][0] == 0 and calls[-1][0] == calls[-1][1] and len(calls) > 3


@pytest.mark.parametrize("case", ["copied", "unnamed", "gvisor", "infinite"])
def test_odd_series_give_the_usage_that_plain_ones_do(store, case):
    history = read(store, case, with_requests=True)
    [node] = history.nodes
    assert (set(node.cpu.services), set(node.memory.services), set(node.cpu.requests)) == ({1000}, {GI}, {2000})
    assert not any(map(math.isinf, (*node.cpu.system, *node.memory.system)))
    assert [each for each in history.cautions if 'id="/"' not in each] == []


def test_a_node_whose_busy_pod_has_no_series_is_left_out_and_not_taken_for_empty(store):
    history = read(store, "unseen", "a", "b")
    assert [each.node.name for each in history.nodes] == ["a"]
    assert "On 'b', running pods have no series of their usage, or it reads 0." in history.cautions[-1]


@pytest.mark.parametrize("case", ["working", "working-renamed"])
def test_work_is_remembered_with_how_long_it_ran_and_sidecars_count(store, case):
    history = read(store, case, with_requests=True)
    nightly, training = sorted(history.runs)
    assert nightly[:6] == ("default", "n-1", "a", ("Job", "n"), "", ("main", "proxy"))
    assert nightly[6:] == ({"cpu": 1100, "memory": GI}, NIGHTLY.start, NIGHTLY.end)
    assert (training.priority_class, training.requests["nvidia_com_gpu"], training.containers) == ("top", 1, ("base",))
    assert (training.start, training.end) == pytest.approx((START, NOW), abs=900)
    cpu, during = history.nodes[0].cpu, 60 * 60 // 300
    assert (cpu.requests[during], cpu.lasting[during], cpu.work[during], cpu.work[0]) == (2850, 1250, 1000, 100)


def test_a_service_that_requests_nothing_still_holds_its_node(store):
    assert set(read(store, "best-effort").nodes[0].cpu.lasting) == {1}


def test_while_kube_state_metrics_is_down_no_node_seems_to_have_lost_its_services(store):
    history = read(store, "state-down")
    assert set(history.nodes[0].cpu.lasting) == {1250} and "no usage after" in history.cautions[0]


def test_a_long_history_asks_less_often_for_the_services_requests_and_never_takes_them_for_less(store, monkeypatch):
    def lasting():
        return list(read(store, "arriving").nodes[0].cpu.lasting)

    exact = lasting()
    monkeypatch.setattr(reads, "_SAVING_STEPS", 12)
    rough = lasting()
    assert all(a >= b for a, b in zip(rough, exact, strict=True)) and set(rough) == set(exact) == {1000, 3000}
    assert 0 < sum(a != b for a, b in zip(rough, exact, strict=True)) <= 4


def test_what_batch_pods_had_taken_is_read_beside_other_work(store):
    [node] = read(store, "lending").nodes
    assert (set(node.cpu.bound), set(node.memory.bound)) == ({3000}, {8 * GI})
    assert set(node.cpu.lasting) == {1000}


def test_in_an_included_namespace_a_deployment_s_pod_is_work_too(store):
    history = read(store, "working", included={"default", 'o"dd.'})
    assert (len(history.runs), history.nodes[0].cpu.lasting) == (3, ())


def test_without_the_root_cgroup_the_system_is_unknown_and_an_empty_node_still_measured(store):
    history = read(store, "rootless", "busy", "idle")
    assert [at(history, each.cpu, 90) for each in history.nodes] == [(1700, None, None, None), (0, None, None, None)]
    [caution] = history.cautions
    assert 'id="/" are missing, as kube-prometheus-stack' in caution


def test_containers_alone_give_a_history_and_name_what_is_missing(store):
    history = read(store, "bare", "a", "new", with_requests=True)
    assert [at(history, each.cpu, 90) for each in history.nodes] == [(1000, None, None, None)]
    said = "\n".join(history.cautions)
    assert (
        "kube_node_status_capacity, which kube-state-metrics" in said and "kube_pod_container_resource_requests" in said
    )
    assert "usage of 'b' is left out" in said and "too little on 'new'" in said


def test_a_node_that_came_and_went_is_rebuilt_without_the_taints_of_its_end(store):
    history = read(store, "gone", "a", "b")
    gone = history.nodes[-1]
    assert (gone.gone, gone.pool, history.cautions) == (True, Pool(POOL, "main"), [])
    assert gone.node.status.capacity == {"cpu": "8", "memory": "16Gi"}
    assert gone.node.status.allocatable == {"cpu": "7500m", "memory": "16Gi"}
    assert gone.node.spec.taints == (Taint("gpu", "NoSchedule", "true"),)
    assert measured(history, gone) == list(range(60, 120, 5)) and at(history, gone.cpu, 60)[0] == 400


def test_among_several_pools_that_of_a_gone_node_is_known_only_from_its_exported_label(store):
    nodes = live("a"), live("b", "spot")
    assert read(store, "gone-labelled", *nodes).nodes[-1].pool == Pool(POOL, "spot")
    history = read(store, "gone", *nodes)
    assert history.nodes[-1].pool is None and f"--metric-labels-allowlist=nodes=[{POOL}]" in history.cautions[0]


def test_a_gap_is_not_idleness_and_nor_is_its_edge(store):
    history = read(store, "gaps", "a", "b")
    assert measured(history, history.nodes[0]) == [*range(0, 60, 5), *range(120, 180, 5)]
    assert math.isnan(at(history, history.nodes[0].memory, 60)[0])
    assert history.cautions == ["Gaps in the series leave out 17% of the nodes' time, on 'a'."]


def test_the_period_is_trimmed_to_what_the_store_has(store):
    history = read(store, "outage", since=7 * DAY)
    assert (history.start, history.period) == (START, 2.5 * HOUR)
    assert history.cautions == [
        "Prometheus has usage only since 2023-11-15 00:00 UTC, so this covers 2h30m, not 7d. "
        "Its retention may be shorter than --since.",
        "Prometheus has no usage after 2023-11-15 02:30 UTC.",
        "Gaps in the series leave out 40% of the nodes' time. All nodes lack 1h from 2023-11-15 01:00 UTC.",
    ]


@pytest.mark.parametrize(("case", "step", "caution"), [("often", 60, ""), ("seldom", 600, "scraped only every 4m")])
def test_the_step_follows_the_scrape_interval(store, case, step, caution):
    history = read(store, case, with_requests=True)
    assert history.step == step and set(history.nodes[0].cpu.services) == {1000}
    assert set(history.nodes[0].cpu.requests) == {2000}
    assert caution in "".join(history.cautions) and len(history.cautions) == bool(caution)


@pytest.mark.parametrize("case", ["hostname", "port", "address"])
def test_the_label_that_tells_the_node_is_found(store, case):
    history = read(store, case, "a", "b")
    assert [at(history, each.cpu, 30)[0] for each in history.nodes] == [1000, 2000]


@pytest.mark.parametrize(
    ("case", "caution"), [("no-phase", "kube_pod_status_phase, which"), ("namesake", "watching another cluster")]
)
def test_a_doubt_is_a_caution(store, case, caution):
    [said] = read(store, case, with_requests=True).cautions
    assert caution in said


@pytest.mark.parametrize(
    ("case", "error"),
    [
        ("no-cadvisor", f"has no {MEMORY}.* and no {CPU}.*/metrics/cadvisor, and check --prometheus-matcher"),
        ("no-cpu", f"has no {CPU}.*comes from cAdvisor"),
        ("no-pods", "lack the label pod"),
        ("zeros", "cannot be right. On 'a', running pods have no series of their usage, or it reads 0"),
        ("overfull", "cannot be right. On 'a', pods use more CPU than the node has"),
        ("nameless", "no label of .* holds the name of a node"),
        ("plain", "seems to watch another cluster: it knows the nodes 'busy', 'idle', but this one has 'a'"),
        ("same-names", "several clusters: the label cluster is 'prod', 'test'"),
        ("other-names", "several clusters.*--prometheus-matcher stage=prod$"),
        ("by-server", "several clusters.*--prometheus-matcher prometheus=one$"),
        ("unlabelled", "several clusters, since 'b' are no nodes of this one"),
        ("kubelets-only", "several clusters report the node 'a'.*--prometheus-matcher cluster="),
    ],
)
def test_what_cannot_be_answered_names_its_cause(store, case, error):
    with pytest.raises(ColocError, match=error):
        read(store, case)


def test_a_matcher_separates_two_clusters_and_a_label_that_was_added_needs_none(store):
    assert set(read(store, "same-names", matchers={"cluster": "test"}).nodes[0].cpu.services) == {50}
    assert read(store, "relabelled").period == 3 * HOUR


def test_a_limit_on_samples_changes_nothing_until_one_step_is_over_it(store, blocks):
    with Backfilled(blocks, "--query.max-samples=150") as limited:
        assert read(limited, "rootless", "busy", "idle").nodes == read(store, "rootless", "busy", "idle").nodes
        with pytest.raises(ColocError, match=r"too many samples.*--query\.max-samples"):
            read(limited, "twice", "busy", "idle", since=7 * DAY)
