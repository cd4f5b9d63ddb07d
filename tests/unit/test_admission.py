import copy
import json

import msgspec
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from coloc.admission import resources
from coloc.admission.classify import ClassReason, classify
from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.config.sections import AdmissionConfig
from coloc.config.values import Labels
from coloc.errors import BadInput
from coloc.kube import pods
from coloc.kube.objects import LimitRange, Metadata, Object, Pod, PriorityClass, ResourceQuota
from coloc.names import BATCH_CPU, BATCH_MEMORY, CLASS, ISOLATION, RESOURCES
from tests.lab.objects import container, pod
from tests.support.chart import ROOT

BATCH_NAMESPACE = Object(Metadata(name="ns", labels={CLASS: "batch"}))
CLASSES = [
    PriorityClass(Metadata(name="coloc-batch"), -100, preemption_policy="Never"),
    PriorityClass(Metadata(name="everyday"), 10, global_default=True),
]
SIZED = {"requests": {"cpu": "500m", "memory": "1Gi"}, "limits": {"cpu": "2", "memory": "2Gi"}}
ASKED = {BATCH_CPU: "500", BATCH_MEMORY: "1Gi"}
CAPPED, YIELDING = {ISOLATION: "capped"}, {ISOLATION: "yielding"}


def converted(manifest, config=None, limits=(), quotas=()):
    ranges = [msgspec.convert({"metadata": {"name": "lr"}, "spec": {"limits": limits}}, LimitRange)] if limits else []
    quotas = [msgspec.convert({"metadata": {"name": "rq"}} | each, ResourceQuota) for each in quotas]
    manifest = copy.deepcopy(manifest)
    return manifest, convert(
        manifest, NamespacePolicy(BATCH_NAMESPACE, ranges, quotas, CLASSES), config or AdmissionConfig()
    )


def fields(manifest, number=0):
    return manifest["spec"]["containers"][number]["resources"]


def stated(manifest):
    return json.loads(manifest["metadata"]["annotations"][RESOURCES])


def test_a_capped_pod_keeps_its_limits_and_requests_nothing_native():
    manifest, _ = converted(pod("p", "ns", container(**SIZED), annotations=CAPPED))
    assert fields(manifest) == {"requests": {"cpu": "0", "memory": "0", **ASKED}, "limits": SIZED["limits"] | ASKED}
    assert stated(manifest) == {"containers": {"main": SIZED}}
    assert manifest["metadata"]["labels"] == {CLASS: "batch"}


def test_by_default_a_pod_is_yielding_and_its_native_fields_are_zeros():
    manifest, _ = converted(pod("p", "ns", container(**SIZED)))
    assert fields(manifest) == {side: {"cpu": "0", "memory": "0", **ASKED} for side in ("requests", "limits")}
    assert stated(manifest) == {"containers": {"main": SIZED}}


@pytest.mark.parametrize(
    ("given_fields", "requests", "limits"),
    [
        ({}, {"cpu": "100m", "memory": "128Mi"}, {"cpu": "1"}),
        ({"limits": {"cpu": "2"}}, {"cpu": "2", "memory": "128Mi"}, {"cpu": "2"}),
        ({"requests": {"cpu": "3", "memory": "1Gi"}}, {"cpu": "3", "memory": "1Gi"}, {"cpu": "12"}),
        (
            {"requests": {"kubernetes.io/batch-cpu": "1k"}, "limits": {"kubernetes.io/batch-cpu": "1500"}},
            {"cpu": "1", "memory": "128Mi"},
            {"cpu": "1500m"},
        ),
    ],
)
def test_what_a_container_leaves_out_is_filled_in(given_fields, requests, limits):
    manifest, _ = converted(pod("p", "ns", container(**given_fields), annotations=CAPPED))
    assert stated(manifest)["containers"]["main"] == {"requests": requests, "limits": limits}
    assert "kubernetes.io/batch" not in json.dumps(manifest)


@pytest.mark.parametrize(
    ("cluster", "namespace", "own", "applied"),
    [
        ({}, {}, {}, "yielding"),
        ({"isolation": "capped"}, {}, {}, "capped"),
        ({}, {ISOLATION: "capped"}, {}, "capped"),
        ({}, {}, {ISOLATION: "capped"}, "capped"),
        ({}, {ISOLATION: "capped"}, YIELDING, "yielding"),
    ],
)
def test_the_pod_chooses_its_isolation_then_its_namespace_then_the_cluster(cluster, namespace, own, applied):
    around = NamespacePolicy(Object(Metadata(labels={CLASS: "batch"}, annotations=namespace)))
    assert convert(pod("p", "ns", annotations=own), around, AdmissionConfig(**cluster)).isolation == applied


def test_the_annotation_wins_container_by_container():
    annotation = {RESOURCES: '{"containers": {"a": {"requests": {"cpu": 1}, "limits": {"cpu": "3"}}}}'} | CAPPED
    manifest, _ = converted(pod("p", "ns", container("a", **SIZED), container("b", **SIZED), annotations=annotation))
    assert [fields(manifest, n)["requests"][BATCH_CPU] for n in (0, 1)] == ["1000", "500"]
    assert [fields(manifest, n)["limits"].get("memory") for n in (0, 1)] == [None, "2Gi"]


def test_a_stated_request_of_zero_is_not_taken_for_the_limit():
    manifest, _ = converted(yaml.safe_load((ROOT / "tests/cases/batch-zero-request-with-limit.yaml").read_text()))
    asked = pods.requests(msgspec.convert(manifest, Pod))
    assert (asked[BATCH_CPU], asked[BATCH_MEMORY]) == (4000, 8 * 2**30)


def test_a_pod_that_requests_zero_all_over_still_takes_some_capacity():
    idle = {"requests": {"cpu": "0", "memory": "0"}, "limits": {"cpu": "4", "memory": "64Mi"}}
    manifest, _ = converted(pod("p", "ns", container("a", **idle), container("b", **idle)))
    asked = pods.requests(msgspec.convert(manifest, Pod))
    assert (asked[BATCH_CPU], asked[BATCH_MEMORY]) == (100, 64 * 2**20)


def test_an_annotation_that_hides_a_container_s_own_size_says_so():
    annotation = {RESOURCES: '{"containers": {"main": {"requests": {"cpu": 1}}}}'}
    [warning] = converted(pod("p", "ns", container(**SIZED), annotations=annotation))[1].warnings
    assert "replaces the cpu and memory of container 'main'" in warning
    assert converted(pod("p", "ns", annotations=annotation))[1].warnings == ()


def test_fields_that_coloc_does_not_know_pass_through():
    main = container(requests={"nvidia.com/gpu": "1", "ephemeral-storage": "1Gi"}, future={"a": [1.5, None]})
    main["resources"]["claims"] = [{"name": "gpu"}]
    manifest, _ = converted(pod("p", "ns", main, notInventedYet=True))
    assert manifest["spec"]["notInventedYet"] is True
    assert manifest["spec"]["containers"][0]["future"] == {"a": [1.5, None]}
    assert fields(manifest)["claims"] == [{"name": "gpu"}]
    assert fields(manifest)["requests"].items() >= main["resources"]["requests"].items()


@pytest.mark.parametrize(("given_class", "final"), [("", "coloc-batch"), ("everyday", "coloc-batch"), ("mine", "mine")])
def test_only_a_priority_that_nobody_chose_is_replaced(given_class, final):
    assert converted(pod("p", "ns", priorityClassName=given_class))[0]["spec"]["priorityClassName"] == final


def test_a_pod_with_its_own_spread_gets_none_over_hosts():
    own = {"topologyKey": "zone", "maxSkew": 1, "whenUnsatisfiable": "ScheduleAnyway"}
    constraints = converted(pod("p", "ns", topologySpreadConstraints=[own]))[0]["spec"]["topologySpreadConstraints"]
    assert [each["topologyKey"] for each in constraints] == ["zone", "coloc.dev/held", "coloc.dev/lending"]


@pytest.mark.parametrize(
    ("owner", "labels"),
    [
        ("DaemonSet", {}),
        ("StatefulSet", {}),
        ("Job", {"spark-role": "driver"}),
        ("Cluster", {"cnpg.io/cluster": "db"}),
        ("VirtualMachineInstance", {"kubevirt.io": "virt-launcher"}),
        ("Job", {"keep": "me"}),
    ],
)
def test_a_namespace_does_not_speak_for_precious_pods_but_they_can_speak_for_themselves(owner, labels):
    config = AdmissionConfig(exclude=(Labels("keep"),))
    manifest = pod("p", "ns", labels=labels)
    manifest["metadata"]["ownerReferences"] = [{"apiVersion": "a/v1", "kind": owner, "name": "o", "controller": True}]
    assert converted(manifest, config)[0] == manifest
    manifest["metadata"]["labels"] = labels | {CLASS: "batch"}
    assert converted(manifest, config)[1].isolation == "yielding"


@pytest.mark.parametrize(
    ("manifest", "why"),
    [
        (pod("p", "ns", resources={"limits": {"cpu": "1"}}), "pod-level"),
        (pod("p", "ns", annotations={ISOLATION: "strict"}), "neither capped nor yielding"),
        (pod("p", "ns", annotations={RESOURCES: "{"}), RESOURCES),
        (pod("p", "ns", annotations={RESOURCES: '{"containers": {"main": {"limits": {"memory": "500mb"}}}}'}), "500mb"),
        (pod("p", "ns", container(requests={"cpu": "2"}, limits={"cpu": "1"})), "limit 1 is below its request 2"),
        (pod("p", "ns", *(container(f"c{n}") for n in range(101))), "more than 100 containers"),
    ],
)
def test_a_pod_in_doubt_is_left_whole_and_told_why(manifest, why):
    after, outcome = converted(manifest)
    assert (after, outcome.isolation) == (manifest, "")
    assert why in outcome.warnings[0]


def sides(values):
    return st.fixed_dictionaries({}, optional={"cpu": st.sampled_from(values), "memory": st.sampled_from(values)})


CONTAINERS = st.lists(st.tuples(sides(["0", "1", "2"]), sides(["2", "4"])), min_size=1, max_size=3)
RANGES = st.lists(
    st.fixed_dictionaries({"type": st.sampled_from(["Container", "Pod"]), "min": sides(["1"]), "max": sides(["8"])}),
    max_size=2,
)


@given(CONTAINERS, CONTAINERS, RANGES, st.sampled_from(["capped", "yielding"]))
def test_converting_twice_changes_nothing(main, init, limits, isolation):
    containers = [container(f"c{n}", *each) for n, each in enumerate(main)]
    inits = [container(f"i{n}", *each) for n, each in enumerate(init)]
    manifest = pod("p", "ns", *containers, initContainers=inits, annotations={ISOLATION: isolation})
    once, outcome = converted(manifest, limits=limits)
    twice, again = converted(once, limits=limits)
    assert outcome.isolation or "limitrange/lr" in outcome.obstacle
    assert (twice, again.refusal) == (once, "")


JSON = st.recursive(
    st.none() | st.integers() | st.floats(allow_nan=False) | st.sampled_from(["1", "2Gi", "x", "0"]),
    lambda inner: st.dictionaries(
        st.sampled_from(["containers", "main", "requests", "limits", "cpu"]), inner, max_size=2
    ),
)


@st.composite
def container_sizes(draw):
    """What one container's entry says, and the requests and limits that this means."""
    written, meant = {}, {"requests": {}, "limits": {}}
    units = {"cpu": {"m": 1, "": 1000}, "memory": {"": 1, "k": 1000, "Mi": 2**20}}
    for resource, scales in units.items():
        suffix = draw(st.sampled_from(list(scales)))
        request = draw(st.integers(0, 10_000))
        numbers = {"requests": request, "limits": max(1, request + draw(st.integers(0, 10_000)))}
        for side, number in numbers.items():
            if draw(st.booleans()):
                bare = not suffix and draw(st.booleans())
                written.setdefault(side, {})[resource] = number if bare else f"{number}{suffix}"
                meant[side][resource] = number * scales[suffix]
    return written, (meant["requests"], meant["limits"])


POD_SIZES = st.dictionaries(
    st.tuples(st.sampled_from(["containers", "initContainers"]), st.sampled_from(["main", "side"])),
    container_sizes(),
    min_size=1,
)


def annotation_of(drawn):
    groups = {}
    for (group, name), (written, _) in drawn.items():
        groups.setdefault(group, {})[name] = written
    return json.dumps(groups)


@given(POD_SIZES)
def test_a_valid_annotation_is_read_exactly_and_survives_a_round_trip(drawn):
    sizes = resources.parse(annotation_of(drawn))
    read = {key: (size.requests, size.limits) for key, size in sizes.items()}
    assert read == {key: meant for key, (_, meant) in drawn.items()}
    assert resources.parse(resources.annotation(sizes)) == sizes


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"requests": {"cpu": "1001m"}, "limits": {"cpu": 1}}, "below its request"),
        ({"limits": {"memory": "0"}}, "above zero"),
        ({"requests": {"cpu": "-1"}}, "-1"),
        ({"requests": {"memory": "1GB"}}, "1GB"),
        ({"requests": {"gpu": 1}}, "gpu"),
        ({"request": {"cpu": 1}}, "unknown field"),
    ],
)
@settings(max_examples=20)
@given(POD_SIZES)
def test_one_bad_entry_among_valid_ones_is_refused_with_its_cause(entry, cause, drawn):
    with pytest.raises(BadInput, match=f"^{RESOURCES}: .*{cause}"):
        resources.parse(annotation_of(drawn | {("containers", "bad"): (entry, None)}))


@given(st.text() | JSON.map(json.dumps) | st.just("[" * 100_000))
def test_no_annotation_raises_anything_but_an_error_that_names_it(text):
    try:
        resources.parse(text)
    except BadInput as error:
        assert str(error).startswith(RESOURCES)


@pytest.mark.parametrize(
    ("metadata", "spec", "in_batch_namespace", "expected"),
    [
        ({}, {}, False, ("service", ClassReason.NOT_OPTED_IN)),
        ({}, {}, True, ("batch", ClassReason.NAMESPACE_LABEL)),
        ({"labels": {"coloc.dev/class": "batch"}}, {}, False, ("batch", ClassReason.POD_LABEL)),
        ({"labels": {"coloc.dev/class": "service"}}, {}, True, ("service", ClassReason.POD_LABEL)),
        ({"labels": {"spark-role": "driver"}}, {}, True, ("service", ClassReason.EXCLUDED)),
        ({"namespace": "kube-system"}, {}, True, ("service", ClassReason.SYSTEM)),
        ({}, {"os": {"name": "windows"}}, True, ("service", ClassReason.UNSUPPORTED)),
        (
            {},
            {"containers": [{"name": "main", "resources": {"requests": {"coloc.dev/batch-cpu": "1"}}}]},
            False,
            ("batch", ClassReason.BATCH_REQUEST),
        ),
    ],
)
def test_a_pod_s_class_comes_with_its_reason(metadata, spec, in_batch_namespace, expected):
    assert classify(msgspec.convert({"metadata": metadata, "spec": spec}, Pod), in_batch_namespace)[:2] == expected
