"""Conversion keeps what a pod's author meant, or else does not happen."""

import pytest

from coloc.names import CLASS
from tests.lab.objects import pod
from tests.unit.test_admission import converted

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
OS = "kubernetes.io/os"


def on_nodes(*terms):
    return {"affinity": {"nodeAffinity": {REQUIRED: {"nodeSelectorTerms": list(terms)}}}}


def labelled(key, operator, *values):
    return {"matchExpressions": [{"key": key, "operator": operator, "values": list(values)}]}


def spread(when):
    return {"topologySpreadConstraints": [{"topologyKey": "zone", "maxSkew": 1, "whenUnsatisfiable": when}]}


PINNED = on_nodes({"matchFields": [{"key": "metadata.name", "operator": "In", "values": ["a"]}]})


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (spread("DoNotSchedule"), "its spread over 'zone' would not hold"),
        ({"nodeSelector": {OS: "windows"}}, "Windows"),
        ({"nodeSelector": {"node.kubernetes.io/windows-build": "10.0.20348"}}, "Windows"),
        (on_nodes(labelled(OS, "In", "windows")), "Windows"),
        (on_nodes(labelled(OS, "NotIn", "linux")), "Windows"),
        ({"nodeSelector": {"type": "virtual-kubelet"}}, "virtual"),
        ({"schedulerName": "fargate-scheduler"}, "Fargate"),
        ({"nodeName": "a"}, "pinned to one node"),
        (PINNED, "pinned to one node"),
    ],
)
def test_a_pod_whose_meaning_would_change_stays_ordinary_with_a_warning(spec, cause):
    manifest = pod("p", "ns", **spec)
    after, conversion = converted(manifest)
    assert after == manifest
    assert [cause in warning for warning in conversion.warnings] == [True]


@pytest.mark.parametrize(
    "fields",
    [
        spread("ScheduleAnyway"),
        {"nodeSelector": {OS: "linux"}},
        on_nodes(labelled(OS, "In", "windows", "linux")),
        on_nodes(labelled(OS, "In", "windows"), labelled("pool", "In", "spot")),
        PINNED | {"labels": {CLASS: "batch"}},
    ],
)
def test_a_pod_that_only_resembles_those_is_converted(fields):
    assert converted(pod("p", "ns", **fields))[1].isolation


def test_a_hard_spread_that_a_later_webhook_adds_gets_a_warning():
    manifest, _ = converted(pod("p", "ns"))
    manifest["spec"]["topologySpreadConstraints"] += spread("DoNotSchedule")["topologySpreadConstraints"]
    assert converted(manifest)[1].warnings == ("its spread over 'zone' counts only nodes that are open",)


def test_a_hotplug_pod_stays_ordinary():
    assert not converted(pod("p", "ns", labels={"kubevirt.io": "hotplug-disk"}))[1].isolation


def test_a_pod_group_s_pod_keeps_the_group_s_priority():
    after, conversion = converted(pod("p", "ns", schedulingGroup={"podGroupName": "training"}, priority=0))
    assert conversion.isolation
    assert "give the group and its pods the class coloc-batch" in conversion.warnings[0]
    assert (after["spec"]["priority"], after["spec"].get("priorityClassName")) == (0, None)


@pytest.mark.parametrize(
    ("fields", "caution"),
    [
        ({"priorityClassName": "own", "priority": -10}, "the Cluster Autoscaler buys and keeps nodes"),
        ({"priorityClassName": "own", "priority": -11}, None),
        ({"priorityClassName": "everyday", "priority": 10}, None),
        ({"annotations": {"karpenter.sh/do-not-disrupt": "true"}}, "keeps its node alive"),
        ({"annotations": {"karpenter.sh/do-not-disrupt": "false"}}, None),
        ({"annotations": {"cluster-autoscaler.kubernetes.io/safe-to-evict": "false"}}, "does not protect a batch pod"),
        ({"annotations": {"cluster-autoscaler.kubernetes.io/safe-to-evict": "true"}}, None),
    ],
)
def test_a_batch_pod_that_would_buy_or_keep_a_node_gets_a_warning(fields, caution):
    warnings = converted(pod("p", "ns", **fields))[1].warnings
    assert [caution in warning for warning in warnings] == ([True] if caution else [])
