"""Devices through DRA: which a class selects, and which pod counts for a claim."""

import msgspec
import pytest

from coloc.errors import BadInput
from coloc.kube import dra, pods
from coloc.kube.dra import DeviceTest
from coloc.kube.kinds import PODS
from coloc.kube.objects import Metadata, Node, NodeStatus
from coloc.names import GANG
from coloc.quota.api import GATE, ElasticQuota, ElasticQuotaSpec
from coloc.quota.devices import Resolver
from coloc.quota.tree import Tree
from tests.lab import objects
from tests.support import devices
from tests.support.devices import ask, claim, device, device_class, implicit, resource_slice, template, using
from tests.support.quota import BORROWS

GPU = "example.com/gpu"
KINDS = PODS, dra.RESOURCE_CLAIMS, dra.CLAIM_TEMPLATES, dra.DEVICE_CLASSES, dra.RESOURCE_SLICES
GATED = {"schedulingGates": [{"name": GATE}]}
A100 = {
    "attributes": {"type": {"string": "gpu"}, "cores": {"int": 108}, "pci.io/in": {"bool": True}},
    "capacity": {"memory": {"value": "40Gi"}},
}


class Known:
    def __init__(self, manifests):
        self.objects, self.read = {kind: [] for kind in KINDS}, []
        for each in manifests:
            [kind] = [kind for kind in KINDS if kind.kind == each["kind"]]
            self.objects[kind].append(msgspec.json.decode(msgspec.json.encode(each), type=kind.model))

    def find(self, kind, name, namespace):
        self.read.append(kind)
        return next((each for each in self.objects[kind] if each.key == (namespace, name)), None)

    def all(self, kind):
        self.read.append(kind)
        return self.objects[kind]

    def by_index(self, kind, index, value, namespace=""):
        self.read.append(kind)
        return [each for each in self.objects[kind] if value in index(each)]


def resolver_of(*manifests, named=(GPU,)):
    quota = ElasticQuota(Metadata("team"), ElasticQuotaSpec(max=dict.fromkeys(named, "9")))
    known = Known([device_class(resource=GPU), *manifests])
    return Resolver(known, Tree([quota])), known


def counts(*manifests):
    resolver, known = resolver_of(*manifests)
    return {pod.name: resolver.devices_of(pod).amounts.get(GPU, 0) for pod in known.objects[PODS]}


def sharer(name, labels=BORROWS, **spec):
    return objects.pod(name, "ml", labels=labels, **using(claims=["shared"]), **spec)


@pytest.mark.parametrize(
    ("expression", "passes"),
    [
        ("device.driver == 'gpu.io' && device.attributes['gpu.io'].type == \"gpu\"", True),
        ("device.driver != 'gpu.io' ||\n device.attributes['gpu.io']['type'] in ['mig', 'vfio'] // && true", False),
        ("device.attributes['pci.io']['in'] && device.attributes['gpu.io'].cores >= 108", True),
        ("!has(device.attributes['other.io'].type) && 'cores' in device.attributes['gpu.io']", True),
        ("!device.allowMultipleAllocations == false", False),
        ("!(device.driver == 'a && !b') && device.driver.startsWith('gpu') && !device.driver.endsWith('x')", True),
        ("device.capacity['gpu.io'].memory.compareTo(quantity('40960Mi')) >= 0", True),
        ("device.capacity['gpu.io'].memory.isGreaterThan(quantity('40Gi'))", False),
        ("device.attributes['gpu.io'].lacking != 'x'", False),
        ("device.attributes['gpu.io'].lacking == 'x' || true", True),
        ("!(device.attributes['gpu.io'].lacking == 'x' || false)", False),
    ],
)
def test_a_common_selector_means_what_it_does_in_cel(expression, passes):
    seen = dra.described("gpu.io", msgspec.json.decode(msgspec.json.encode(A100), type=dra.Device))
    assert DeviceTest(expression).passes(seen) is passes


@pytest.mark.parametrize(
    "expression",
    [
        "device.driver.matches('^gpu')",
        "cel.bind(a, device.attributes['x'], a.type == 'gpu')",
        "device.attributes['x'].?type.orValue('') == 'gpu'",
        "device.attributes['x'].version.isGreaterThan(semver('1.0.0'))",
        "device.driver == 'a' ? true : false",
        r"device.driver == 'a\'b'",
        "open('x')",
        "['a'].map(x, x + x).all(x, true)",
        "(" * 5000,
        "!" * 5000 + "true",
        "",
    ],
    ids=lambda text: text[:40],
)
def test_any_other_selector_is_refused_and_not_guessed_at(expression):
    with pytest.raises(BadInput, match="does not understand"):
        DeviceTest(expression)


def test_a_node_has_the_untainted_devices_of_each_pool_s_latest_generation_unless_a_plugin_offers_them():
    broken = device("broken", taints=[{"key": "xid", "effect": "NoSchedule"}])
    per_device = resource_slice("rack", 0, device("mine", nodeName="a"), device("theirs", nodeName="b"))
    del per_device["spec"]["nodeName"]
    slices = resource_slice("a", 2, broken, device("nic", "nic")), per_device, resource_slice("b", 4, pool="moved")
    twin = device_class("twin", resource=GPU)
    found, _ = resolver_of(*slices, resource_slice("c", 1, pool="moved", generation=2), twin, named=(GPU, implicit()))
    assert [found.devices_on(Node(Metadata(name)))[GPU] for name in "abc"] == [3, 1, 1]
    assert found.devices_on(Node(Metadata("a"), status=NodeStatus(allocatable={GPU: "2"}))) == {implicit(): 3}


def test_a_pod_counts_by_its_template_until_it_has_a_claim_and_with_its_own_requests():
    fresh, made = (objects.pod(name, "ml", devices.requesting({}), **using(templates=["t"])) for name in ("new", "old"))
    made["status"] = {"resourceClaimStatuses": [{"name": "entry-0", "resourceClaimName": "made"}]}
    made["spec"]["containers"][0]["resources"] = {"requests": {GPU: "1", implicit(): "10"}}
    others = template("t", "ml", [ask(2), ask(3), ask(9, "nic")], ask("all")), claim("made", "ml", ask(100))
    assert counts(fresh, made, *others) == {"new": 35, "old": 111}


@pytest.mark.parametrize(
    ("sharers", "expected"),
    [
        ([sharer("a"), sharer("b"), sharer("c", **GATED)], [2, 0, 0]),
        ([sharer("a"), sharer("b", nodeName="n")], [0, 2]),
        ([sharer("a"), sharer("service", {})], [0, 2]),
        ([sharer("a", **GATED), sharer("b", **GATED)], [2, 2]),
        ([sharer("a"), sharer("service", {}, **GATED)], [2, 2]),
        ([sharer(name, {GANG: gang}, **GATED) for name, gang in zip("abc", "xxy", strict=True)], [2, 0, 2]),
    ],
    ids=["once", "bound", "service", "either may be released", "a service needs the min", "gang"],
)
def test_a_shared_claim_counts_for_the_pod_that_will_hold_it_longest(sharers, expected):
    assert list(counts(claim("shared", "ml", ask(2)), *sharers).values()) == expected


def test_a_pod_whose_shared_claim_is_just_being_allocated_keeps_its_room():
    message = "0/1 nodes are available: resource claim ml/shared is in the process of being allocated."
    scheduled = {"type": "PodScheduled", "status": "False", "reason": "Unschedulable", "message": message}
    assert not pods.is_turned_down(msgspec.convert({"status": {"conditions": [scheduled]}}, PODS.model))


def test_nothing_is_read_unless_a_quota_names_a_device_and_a_class_could_matter():
    unnamed, known = resolver_of(sharer("a"), named=("cpu", "coloc.dev/batch-cpu"))
    assert (unnamed.devices_of(known.objects[PODS][0]).amounts, unnamed.devices_on(Node()), known.read) == ({}, {}, [])
    plugged, known = resolver_of(objects.pod("a", "ml", objects.container(requests={GPU: "1"})))
    assert (plugged.devices_of(known.objects[PODS][0]).amounts, known.read) == ({}, [])
