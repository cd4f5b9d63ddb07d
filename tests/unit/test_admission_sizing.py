"""A converted program keeps its size: references, runtime variables, memory volumes and GPUs."""

import copy

import msgspec
import pytest

from coloc.admission.convert import convert
from coloc.admission.policy import NamespacePolicy
from coloc.config.sections import AdmissionConfig
from coloc.kube.objects import Metadata, Object, ResourceQuota
from coloc.names import CLASS, ISOLATION, RESOURCES, RUNTIME_ENV
from tests.lab.objects import container, pod

SIZED = {"requests": {"cpu": "250m", "memory": "100M"}, "limits": {"cpu": "2500m", "memory": "1000Mi"}}
TOLERANT = "-XX:+IgnoreUnrecognizedVMOptions"
CPUS, RAM = "-XX:ActiveProcessorCount=3", "-XX:MaxRAM=1048576000"
FROM_SECRET = {"valueFrom": {"secretKeyRef": {"name": "s", "key": "k"}}}


def converted(*containers, isolation="yielding", notes=None, namespace=None, config=None, around=None, **spec):
    """The pod and its warnings. A second pass, as on reinvocation or on a migration's copy, must change nothing."""
    manifest = copy.deepcopy(pod("p", "ns", *containers, annotations={ISOLATION: isolation} | (notes or {}), **spec))
    policy = NamespacePolicy(Object(Metadata(labels={CLASS: "batch"}, annotations=namespace or {})), **(around or {}))
    outcome = convert(manifest, policy, AdmissionConfig(**(config or {})))
    assert outcome.isolation == isolation
    again = copy.deepcopy(manifest)
    convert(again, policy, AdmissionConfig(**(config or {})))
    assert again == manifest
    return manifest, outcome.warnings


def env(manifest, group="containers"):
    variables = manifest["spec"][group][0].get("env", [])
    assert len({each["name"] for each in variables}) == len(variables)
    return {each["name"]: each.get("value", each.get("valueFrom")) for each in variables}


def reference(resource, **fields):
    return [{"name": "X", "valueFrom": {"resourceFieldRef": {"resource": resource, **fields}}}]


@pytest.mark.parametrize("isolation", ["capped", "yielding"])
@pytest.mark.parametrize(
    ("resource", "divisor", "value"),
    [
        ("requests.cpu", "0", "1"),
        ("requests.cpu", "1m", "250"),
        ("limits.cpu", "1", "3"),
        ("requests.memory", "0", "100000000"),
        ("requests.memory", "1Mi", "96"),
    ],
)
def test_a_reference_gives_what_was_stated_over_its_divisor_rounded_up(isolation, resource, divisor, value):
    manifest, warnings = converted(container(**SIZED, env=reference(resource, divisor=divisor)), isolation=isolation)
    assert (env(manifest)["X"], warnings) == (value, ())


def test_a_reference_may_name_another_container_and_follows_the_annotation():
    notes = {RESOURCES: '{"containers": {"main": {"limits": {"memory": "3Gi"}}}}'}
    init = container("init", env=reference("limits.memory", containerName="main", divisor="1Gi"))
    manifest, _ = converted(container(**SIZED), initContainers=[init], notes=notes)
    assert env(manifest, "initContainers") == {"X": "3"}


@pytest.mark.parametrize(
    ("isolation", "sizes", "resource"),
    [
        ("capped", SIZED, "limits.memory"),
        ("yielding", {}, "limits.cpu"),
        ("yielding", SIZED, "limits.ephemeral-storage"),
    ],
)
def test_a_reference_that_the_kubelet_still_gets_right_is_left(isolation, sizes, resource):
    manifest, warnings = converted(container(**sizes, env=reference(resource)), isolation=isolation)
    assert (env(manifest)["X"], warnings) == (reference(resource)[0]["valueFrom"], ())


def test_a_request_that_was_not_stated_is_zero_and_not_the_default():
    assert env(converted(container(env=reference("requests.memory")))[0]) == {"X": "0"}


@pytest.mark.parametrize(
    ("fields", "why"), [({}, "gives the 1 that was filled in"), ({"containerName": "gone"}, "'gone' is no container")]
)
def test_a_reference_that_cannot_be_honoured_is_a_warning(fields, why):
    [warning] = converted(container(env=reference("limits.cpu", **fields)), isolation="capped")[1]
    assert why in warning


def test_only_a_limit_that_was_stated_is_passed_on_and_only_to_a_yielding_container():
    told = env(converted(container(**SIZED))[0])
    assert (told["GOMAXPROCS"], told["RAYON_NUM_THREADS"], told["GOMEMLIMIT"]) == ("3", "3", "943718400")
    assert not told.keys() & {"OMP_NUM_THREADS", "OMP_THREAD_LIMIT", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"}
    assert env(converted(container(limits={"cpu": "500m"}))[0])["GOMAXPROCS"] == "2"
    assert told["_JAVA_OPTIONS"] == f"{TOLERANT} {CPUS} {RAM}"
    assert set(env(converted(container(limits={"memory": "1Gi"}))[0])) == {"GOMEMLIMIT", "_JAVA_OPTIONS"}
    assert env(converted(container(requests=SIZED["requests"]))[0]) == {}
    assert env(converted(container(**SIZED), isolation="capped")[0]) == {}


@pytest.mark.parametrize(
    ("own", "name", "final"),
    [
        ({"name": "GOMAXPROCS", "value": "16"}, "GOMAXPROCS", "16"),
        ({"name": "GOMEMLIMIT"}, "GOMEMLIMIT", None),
        ({"name": "GOMAXPROCS", **FROM_SECRET}, "GOMAXPROCS", FROM_SECRET["valueFrom"]),
        ({"name": "_JAVA_OPTIONS", "value": "-Xss1m"}, "_JAVA_OPTIONS", f"{TOLERANT} {CPUS} {RAM} -Xss1m"),
        ({"name": "_JAVA_OPTIONS", **FROM_SECRET}, "_JAVA_OPTIONS", FROM_SECRET["valueFrom"]),
        ({"name": "JAVA_TOOL_OPTIONS", "value": "-XX:MaxRAM=1g"}, "_JAVA_OPTIONS", f"{TOLERANT} {CPUS}"),
        ({"name": "JAVA_TOOL_OPTIONS", **FROM_SECRET}, "_JAVA_OPTIONS", None),
    ],
)
def test_a_containers_own_variable_wins(own, name, final):
    assert env(converted(container(**SIZED, env=[own]))[0]).get(name) == final


@pytest.mark.parametrize(
    ("prefix", "notes", "told"), [("", {}, False), ("APP_", {}, True), ("", {RUNTIME_ENV: "always"}, True)]
)
def test_what_env_from_might_set_is_left_to_it_with_a_warning(prefix, notes, told):
    main = container(**SIZED, envFrom=[{"prefix": prefix, "configMapRef": {"name": "settings"}}])
    manifest, warnings = converted(main, notes=notes)
    assert bool(env(manifest)) == told
    assert [f"{RUNTIME_ENV}=always" in warning for warning in warnings] == ([] if told else [True])


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ({"config": {"runtime_env": "never"}}, False),
        ({"namespace": {RUNTIME_ENV: "never"}}, False),
        ({"notes": {RUNTIME_ENV: "never"}}, False),
        (
            {"notes": {RUNTIME_ENV: "auto"}, "namespace": {RUNTIME_ENV: "never"}, "config": {"runtime_env": "never"}},
            True,
        ),
    ],
)
def test_the_variables_can_be_switched_off_by_the_pod_its_namespace_or_the_cluster(settings, told):
    assert bool(env(converted(container(**SIZED), **settings)[0])) == told


def test_a_misspelt_switch_adds_nothing_and_says_so():
    manifest, [warning] = converted(container(**SIZED), notes={RUNTIME_ENV: "off"})
    assert env(manifest) == {}
    assert "'off', not auto, always or never" in warning


@pytest.mark.parametrize(
    ("volume", "side", "final"),
    [
        ({"medium": "Memory"}, {"memory": "24Mi"}, "1Gi"),
        ({"medium": "Memory", "sizeLimit": "0"}, {"memory": "24Mi"}, "1Gi"),
        ({"medium": "Memory", "sizeLimit": "8Gi"}, {"memory": "24Mi"}, "1Gi"),
        ({"medium": "Memory", "sizeLimit": "64Mi"}, {"memory": "24Mi"}, "64Mi"),
        ({"medium": "Memory"}, None, None),
        ({}, {"memory": "24Mi"}, None),
    ],
)
def test_a_memory_volume_is_no_larger_than_the_pods_limit(volume, side, final):
    inits = [container("once"), container("side", limits=side, restartPolicy="Always")]
    manifest, _ = converted(container(**SIZED), initContainers=inits, volumes=[{"name": "v", "emptyDir": volume}])
    assert manifest["spec"]["volumes"][0]["emptyDir"].get("sizeLimit") == final


@pytest.mark.parametrize(
    ("sizes", "around", "limit", "warned"),
    [
        ({"limits": {"amd.com/gpu": "1"}}, {}, "4", True),
        ({"limits": {"nvidia.com/mig-1g.5gb": "2", "nvidia.com/gpumem": "3000"}}, {}, "8", True),
        ({"limits": {"nvidia.com/gpu": "8"}, "requests": {"cpu": "500m"}}, {}, "2", False),
        ({"limits": {"example.com/dongle": "8"}}, {}, "1", False),
        (
            {"limits": {"nvidia.com/gpu": "8"}},
            {"quotas": [msgspec.convert({"spec": {"hard": {"limits.cpu": "2"}}}, ResourceQuota)]},
            "1",
            True,
        ),
    ],
)
def test_gpus_raise_a_filled_in_cpu_limit_unless_the_namespace_charges_for_it(sizes, around, limit, warned):
    manifest, warnings = converted(container(**sizes), isolation="capped", around=around)
    assert (manifest["spec"]["containers"][0]["resources"]["limits"]["cpu"], bool(warnings)) == (limit, warned)


@pytest.mark.parametrize(("requests", "value"), [("{}", "3"), ('{"memory": "0"}', "0")])
def test_a_limit_in_the_annotation_stands_for_a_missing_request(requests, value):
    notes = {RESOURCES: f'{{"containers": {{"main": {{"requests": {requests}, "limits": {{"memory": "3Gi"}}}}}}}}'}
    manifest, _ = converted(container(env=reference("requests.memory", divisor="1Gi")), notes=notes)
    assert env(manifest)["X"] == value


@pytest.mark.parametrize(
    ("requests", "limits", "options"),
    [
        ({"memory": "1Gi"}, {"memory": "256Gi"}, f"{TOLERANT} -XX:MaxRAM={2**38}"),
        ({"memory": "16Gi"}, {"memory": "1Ti"}, f"{TOLERANT} -XX:MaxRAM={2**40}"),
        ({"memory": "1Gi"}, {"memory": "1Ti"}, None),
        ({"cpu": "1"}, {"cpu": "9999"}, None),
    ],
)
def test_a_limit_that_stands_for_none_is_not_passed_on(requests, limits, options):
    told = env(converted(container(requests=requests, limits=limits))[0])
    assert (told.get("_JAVA_OPTIONS"), bool(told)) == (options, bool(options))
