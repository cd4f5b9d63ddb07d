"""LimitRanges and quotas hold for the real size of a batch pod."""

import msgspec
import pytest

from coloc.admission import policy
from coloc.config.sections import AdmissionConfig
from coloc.kube import resourcequota
from coloc.kube.objects import ResourceQuota
from coloc.names import BATCH_CPU, BATCH_MEMORY, CAPPED_BY, COMPANION, ISOLATION, RESOURCES
from coloc.quota.tree import Tree
from tests.lab.objects import container, pod
from tests.support.quota_scenes import quota
from tests.unit.test_admission import CLASSES, SIZED, converted, fields, stated

MINIMUM = [{"type": "Container", "min": {"cpu": "10m"}}]
GPU = "nvidia.com/gpu"
CPU, MEMORY = f"requests.{BATCH_CPU}", f"requests.{BATCH_MEMORY}"


@pytest.mark.parametrize(
    ("hard", "scopes", "more", "yields"),
    [
        ({"limits.memory": "1Ti", "cpu": "5"}, [], {}, True),
        ({"pods": "0", f"requests.{GPU}": "0"}, [], {GPU: "1"}, True),
        ({"pods": "5"}, ["BestEffort"], {}, False),
        ({"count/pods": "0"}, ["BestEffort"], {}, False),
        ({"pods": "5"}, ["BestEffort", "Terminating"], {}, True),
        ({"pods": "5"}, ["NotBestEffort"], {}, False),
        ({"cpu": "5", f"requests.{GPU}": "1"}, ["NotBestEffort"], {}, True),
        ({"cpu": "5", f"requests.{GPU}": "1"}, ["NotBestEffort"], {GPU: "8"}, False),
    ],
)
def test_only_a_quota_that_would_miscount_a_best_effort_pod_rules_out_yielding(hard, scopes, more, yields):
    main = container(requests=SIZED["requests"], limits=SIZED["limits"] | more)
    _, outcome = converted(pod("p", "ns", main), quotas=[{"spec": {"hard": hard, "scopes": scopes}}])
    assert (outcome.isolation, "resourcequota/rq" in outcome.obstacle) == (
        ("yielding", False) if yields else ("", True)
    )


def test_a_pod_that_can_neither_yield_nor_be_ordinary_is_capped():
    foreign = {"kubernetes.io/batch-cpu": "500"}
    after, outcome = converted(pod("p", "ns", container(requests=foreign, limits=foreign)), limits=MINIMUM)
    assert (outcome.isolation, fields(after)["requests"][BATCH_CPU]) == ("capped", "500")


def test_a_pod_that_cannot_yield_is_capped_only_if_somebody_asked_for_that():
    manifest = pod("p", "ns", container(**SIZED), annotations={ISOLATION: "yielding"})
    after, outcome = converted(manifest, limits=MINIMUM)
    assert (after, outcome.obstacle) == (
        manifest,
        "it cannot be yielding, since limitrange/lr needs native requests or limits",
    )
    after, outcome = converted(manifest, AdmissionConfig(isolation="capped"), limits=MINIMUM)
    assert (outcome.isolation, after["metadata"]["annotations"][CAPPED_BY]) == ("capped", "limitrange/lr")


def test_a_rule_that_comes_after_the_first_pass_does_not_make_a_pod_capped():
    once, _ = converted(pod("p", "ns", container(**SIZED)))
    assert converted(once, limits=MINIMUM)[0] == once


def test_a_pod_that_kueue_counts_states_zeros_only_where_something_may_demand_them():
    once, _ = converted(pod("p", "ns", container(**SIZED)))
    once["metadata"]["labels"]["kueue.x-k8s.io/managed"] = "true"
    assert "cpu" not in fields(converted(once)[0])["requests"]
    assert fields(converted(once, quotas=[{"spec": {"hard": {"cpu": "1"}}}])[0])["requests"]["cpu"] == "0"
    fields(once)["limits"]["hugepages-2Mi"] = "2Mi"
    assert fields(converted(once)[0])["requests"]["cpu"] == "0"


def test_a_limit_range_s_defaults_complete_a_size_from_the_annotation():
    defaults = {"type": "Container", "default": {"cpu": "3", "memory": "2Gi"}, "defaultRequest": {"memory": "1Gi"}}
    notes = {RESOURCES: '{"containers": {"main": {"requests": {"cpu": "1"}}}}'}
    after, _ = converted(pod("p", "ns", annotations=notes), limits=[defaults])
    sizes = {"requests": {"cpu": "1", "memory": "1Gi"}, "limits": {"cpu": "3", "memory": "2Gi"}}
    assert stated(after)["containers"]["main"] == sizes


def test_a_size_from_the_annotation_cannot_pass_a_maximum():
    manifest = pod(
        "p", "ns", container(**SIZED), annotations={RESOURCES: '{"containers": {"main": {"limits": {"cpu": 8}}}}'}
    )
    after, outcome = converted(manifest, limits=[{"type": "Container", "max": {"cpu": "4"}}])
    assert (after, outcome.obstacle) == (
        manifest,
        "limitrange/lr refuses container 'main': it needs a cpu limit of at most 4",
    )


def test_a_sidecar_that_takes_a_converted_pod_past_the_maximum_gets_it_refused():
    most = [{"type": "Pod", "max": {"cpu": "2"}}]
    once, _ = converted(pod("p", "ns", container(limits={"cpu": "2"}), container("bare")), limits=most)
    assert converted(once, limits=most)[1].refusal == ""
    once["spec"]["containers"].append(container("mesh", limits={"cpu": "100m"}))
    assert converted(once, limits=most)[1].refusal == "limitrange/lr refuses the pod: it needs a cpu limit of at most 2"


def native(name="compute", namespace="ns", labels=None, status=(), **spec):
    metadata = {"name": name, "namespace": namespace, "labels": labels or {}}
    return msgspec.convert({"metadata": metadata, "spec": spec, "status": dict(status)}, ResourceQuota)


def priority(operator, *values):
    return {"matchExpressions": [{"scopeName": "PriorityClass", "operator": operator, "values": values}]}


@pytest.mark.parametrize(
    ("quotas", "elastic", "hard"),
    [
        ([native(hard={"cpu": "1", "requests.memory": "2Gi", "pods": "5"})], (), [{CPU: "1000", MEMORY: "2Gi"}]),
        ([native(hard={"requests.cpu": "4", "limits.cpu": "2500m"})], (), [{CPU: "2500"}]),
        ([native(hard={"cpu": "0"})], (), [{CPU: "0"}]),
        ([native(hard={"cpu": "1", "memory": "1Gi"}), native("batch", hard={CPU: "9k"})], (), [{MEMORY: "1Gi"}]),
        ([native(hard={"cpu": "1"})], {BATCH_CPU}, []),
        ([native(hard={"cpu": "1", CPU: "9k"}, scopes=["NotBestEffort"])], (), [{CPU: "9k"}]),
        ([native(hard={"cpu": "1"}), native("timed", hard={CPU: "9k"}, scopes=["Terminating"])], (), [{CPU: "1000"}]),
        ([native(hard={"cpu": "1", CPU: "9k"}, scopeSelector=priority("DoesNotExist"))], (), [{CPU: "9k"}]),
        ([native(hard={"cpu": "1", CPU: "9k"}, scopeSelector=priority("In", "coloc-batch"))], (), []),
        ([native(hard={"pods": "1"})], (), []),
        ([native(namespace="kube-system", hard={"cpu": "1"})], (), []),
    ],
)
def test_a_companion_has_the_same_amounts_of_what_nothing_else_caps(quotas, elastic, hard):
    assert [each.spec.hard for _, each in policy.companions(quotas, elastic)] == hard


@pytest.mark.parametrize("classes", [CLASSES, CLASSES[:1]], ids=["a default class", "no default class"])
@pytest.mark.parametrize(
    ("operator", "values"),
    [
        ("In", ["everyday"]),
        ("In", ["high"]),
        ("NotIn", ["high"]),
        ("NotIn", ["coloc-batch"]),
        ("NotIn", ["everyday"]),
        ("DoesNotExist", []),
        ("Exists", []),
    ],
)
def test_a_companion_selects_a_pod_whose_priority_coloc_has_replaced_if_the_quota_would_have(classes, operator, values):
    source = native(hard={"cpu": "1"}, scopes=["NotBestEffort"], scopeSelector=priority(operator, *values))
    [(_, companion)] = policy.companions([source], (), classes)
    written = {"priorityClassName": "everyday"} if classes is CLASSES else {}
    would = resourcequota.applies(source, written, best_effort=False)
    assert resourcequota.applies(companion, {"priorityClassName": "coloc-batch"}, best_effort=True) == would


def test_a_quota_is_held_only_once_the_api_server_enforces_its_companion():
    source, marks = native(hard={"cpu": "1"}), {"name": "coloc-batch-compute", "labels": {COMPANION: "true"}}
    created, enforced = (
        native(**marks, hard={CPU: "1k"}),
        native(**marks, hard={CPU: "1k"}, status={"hard": {CPU: "1k"}}),
    )
    assert [policy.unheld([source, *more], ()) for more in ([], [created], [enforced])] == [[source], [source], []]


def batch_max(*quotas):
    return {name: each.max.get(BATCH_CPU) for name, each in Tree(quotas).quotas.items()}


def test_an_elastic_max_of_cpu_implies_one_of_batch_cpu_that_is_not_shared_out():
    tree = Tree([quota("team", max={"cpu": "2"}, namespaces=("ns",))])
    assert tree.quotas["team"].max == {"cpu": 2000, BATCH_CPU: 2000}
    assert (tree.pooled, BATCH_CPU in tree.of_pods, tree.stated_caps("ns")) == (["cpu"], True, {"cpu"})


def test_no_implied_max_overrides_one_that_an_admin_has_written():
    written = {BATCH_CPU: "80000"}
    assert batch_max(quota("top", max=written), quota("leaf", parent="top", max={"cpu": "1"})) == {
        "top": 80_000,
        "leaf": None,
    }
    siblings = quota("a", parent="top", max=written), quota("b", parent="top")
    assert batch_max(quota("top", max={"cpu": "10"}), *siblings) == {"top": None, "a": 80_000, "b": 10_000}
    assert batch_max(quota("own", min={BATCH_CPU: "5000"}, max={"cpu": "1"})) == {"own": 5000}


def test_no_implied_max_breaks_the_mins_below_it():
    teams = [quota(name, parent="middle", min={BATCH_CPU: "5000"}) for name in "ab"]
    assert batch_max(quota("top", max={"cpu": "4"}), quota("middle", parent="top"), *teams)["top"] == 10_000
