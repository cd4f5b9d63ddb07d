"""coloc's sums against Kubernetes' own, and the limits that it leaves to ResourceQuotas."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from coloc.kube.quantity import amounts
from coloc.kube.resourcequota import from_quota_key
from coloc.migration.api import LOANS
from coloc.quota.api import MANAGED
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support import devices
from tests.support.quota import CONFIG, Team, condition, manifest, refused, status

DONGLE = "example.com/dongle"
PLENTY = dict.fromkeys(("requests.cpu", "limits.cpu", "pods", f"requests.{DONGLE}"), "1000000") | dict.fromkeys(
    ("requests.memory", "limits.memory", "requests.ephemeral-storage", "limits.ephemeral-storage"), "1Pi"
)
FATES = ("running", "finished", "terminating", "overdue", "grown", "shrunk", "infeasible", "resized")


@pytest.fixture
def controller(cluster):
    return cluster.controller(**CONFIG)


def random_container(rng, name, **fields):
    requests = {"cpu": f"{rng.randint(100, 900)}m", "memory": f"{rng.randint(1, 900)}{rng.choice(['Mi', 'M', 'Ki'])}"}
    limits = {"cpu": str(rng.randint(2, 4)), "memory": f"{rng.randint(1, 4)}Gi"}
    if rng.random() < 0.4:
        limits[DONGLE] = rng.randint(1, 4)
    if rng.random() < 0.4:
        requests["ephemeral-storage"], limits["ephemeral-storage"] = f"{rng.randint(1, 9)}Mi", "1.5Gi"
    return objects.container(name, requests, limits, **fields)


def random_pod(rng, name, namespace, node, fate):
    spec = {"nodeName": node, "terminationGracePeriodSeconds": 1 if fate == "overdue" else 3600}
    spec["initContainers"] = [
        random_container(rng, f"init-{n}", **rng.choice([{}, {"restartPolicy": "Always"}]))
        for n in range(rng.randint(0, 4))
    ]
    if rng.random() < 0.4:
        spec["runtimeClassName"] = "heavy"
    if fate in FATES[:4] and rng.random() < 0.5:  # A pod with these cannot be resized.
        spec["resources"] = rng.choice([{"requests": {"cpu": "7"}}, {"limits": {"cpu": "30", "memory": "30Gi"}}])
    annotations = {"lab/stuck-terminating": "true", "lab/ignore-resize": str(fate != "resized").lower()}
    containers = [random_container(rng, f"main-{n}") for n in range(rng.randint(1, 3))]
    return objects.pod(name, namespace, *containers, annotations=annotations, **spec)


def meet(cluster, namespace, name, fate):
    api = cluster.api
    if fate == "finished":
        cluster.sim.finish(namespace, name)
    elif fate in ("terminating", "overdue"):
        api.remove("Pod", name, namespace)
    elif fate != "running":
        resources = {"requests": {"cpu": "10m" if fate == "shrunk" else "1500m"}, "limits": {"cpu": "1600m"}}
        patch = {"spec": {"containers": [{"name": "main-0", "resources": resources}]}}
        api.patch(api.path("Pod", name, namespace, "resize"), patch, "strategic")
    if fate == "infeasible":
        pending = {"type": "PodResizePending", "status": "True", "reason": "Infeasible"}
        api.patch(api.path("Pod", name, namespace, "status"), {"status": {"conditions": [pending]}}, "strategic")


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 4))])
def test_used_equals_what_kubernetes_writes_to_a_resource_quota(cluster, controller, seed):
    rng, node = random.Random(seed), cluster.node()
    overhead = {"podFixed": {"cpu": "130m", "memory": "70Mi"}}
    heavy = {"apiVersion": "node.k8s.io/v1", "kind": "RuntimeClass", "metadata": {"name": "heavy"}, "handler": "vm"}
    cluster.create(heavy | {"overhead": overhead})
    namespace = cluster.namespace()
    fates = {f"{fate}-{n}": fate for fate in FATES for n in range(4)}
    for name, fate in fates.items():
        cluster.api.create(random_pod(rng, name, namespace, node, fate))
    eventually(lambda: all(pod["status"]["phase"] == "Running" for pod in cluster.api.list("Pod", namespace)))
    pool = {"cpu": "1000", "memory": "1Pi", "ephemeral-storage": "1Pi", DONGLE: "1000"}
    cluster.api.edit("Node", node, {"status": {"capacity": pool, "allocatable": pool}}, subresource="status")
    cluster.create(manifest("differential", namespaces=[namespace], max=PLENTY))
    eventually(lambda: status(cluster, "differential"))
    for name, fate in fates.items():
        meet(cluster, namespace, name, fate)

    def agree():
        # Kubernetes recounts for a new spec, but not when a grace period runs out.
        witness = {"metadata": {"generateName": "witness-", "namespace": namespace}, "spec": {"hard": PLENTY}}
        name = cluster.api.create({"apiVersion": "v1", "kind": "ResourceQuota"} | witness)["metadata"]["name"]
        native = eventually(lambda: cluster.api.read("ResourceQuota", name, namespace)["status"].get("used"))
        cluster.api.remove("ResourceQuota", name, namespace)
        assert native["pods"] == "24"
        assert amounts(status(cluster, "differential")["used"]) == {
            from_quota_key(k): v for k, v in amounts(native).items()
        }
        return True

    eventually(agree)


def random_request(rng):
    def ask():
        return devices.ask(rng.choice([1, 2, 3, "all"]), rng.choice(["gpu", "gpu", "nic"]))

    return [ask() for _ in range(3)] if rng.random() < 0.4 else ask()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_used_devices_equal_what_kubernetes_writes_to_a_resource_quota(cluster, controller, seed):
    devices.need_kubernetes(cluster, 34)
    rng, namespace, node, api = random.Random(seed), cluster.namespace(), cluster.node(), cluster.api
    extended = devices.is_at_least(cluster, 36)  # Before, a ResourceQuota has only the key for claims.
    gpu, by_class = "example.com/gpu", {devices.implicit(name): name for name in ("gpu", "nic")}
    cluster.create(devices.device_class(resource=gpu if extended else None))
    cluster.create(devices.device_class("nic", "device.driver == 'nic.example.com'", "example.com/nic" * extended))
    cluster.create(devices.resource_slice(node, 16))
    for n in range(4):
        api.create(devices.template(f"template-{n}", namespace, *(random_request(rng) for _ in range(1 + n % 2))))
        api.create(devices.claim(f"claim-{n}", namespace, random_request(rng)))
    for n in range(12):
        claims = [f"claim-{n % 4}", f"claim-{rng.randrange(4)}"]
        templates = [f"template-{rng.randrange(4)}" for _ in range(rng.randint(0, 2))]
        spec = devices.using(claims=claims, templates=templates) | {"nodeSelector": {"no-such": "node"}}
        api.create(objects.pod(f"claims-{n}", namespace, **spec))
    if extended:
        plugged = cluster.node()  # It has a device plugin.
        api.edit("Node", plugged, {"status": {"capacity": {gpu: "8"}, "allocatable": {gpu: "8"}}}, subresource="status")
        api.create(devices.template("plain", namespace, devices.ask(1)))
        for name, resource, where, spec in (
            ("explicit", gpu, node, devices.using(templates=["plain"])),
            ("implicit", devices.implicit(), node, {}),
            ("plugged", gpu, plugged, {}),
        ):
            main = devices.requesting({resource: rng.randint(1, 4)})
            api.create(objects.pod(name, namespace, main, nodeSelector={"kubernetes.io/hostname": where}, **spec))
            eventually(lambda name=name: api.read("Pod", name, namespace)["status"]["phase"] == "Running")
    keys = {name: f"requests.{name}" for name in (gpu, "example.com/nic", *by_class)}
    if not extended:
        keys = {resource: f"{name}.deviceclass.resource.k8s.io/devices" for resource, name in by_class.items()}
    cluster.create(manifest("devices", namespaces=[namespace], max=dict.fromkeys(keys, "100000")))
    witness = {"hard": dict.fromkeys(keys.values(), "100000")}
    eventually(lambda: status(cluster, "devices"))

    def agree():
        # A new one each time: what admission has added to an old one is not always what a recount gives.
        assert create(cluster, namespace, "ResourceQuota", "witness", spec=witness) == ""
        native = eventually(lambda: api.read("ResourceQuota", "witness", namespace)["status"].get("used"))
        api.remove("ResourceQuota", "witness", namespace)
        assert "0" not in native.values()
        assert status(cluster, "devices")["used"] == {resource: native[key] for resource, key in keys.items()}
        return True

    eventually(agree)


def create(cluster, namespace, kind, name, api_version="v1", **fields):
    body = {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}}
    return refused(cluster.api.create, body | fields)


def enforced(cluster, namespace):
    quota = cluster.api.read("ResourceQuota", MANAGED, namespace)
    return quota and quota["status"].get("used", {}).keys() == quota["spec"]["hard"].keys() and quota["status"]["hard"]


def test_one_max_of_objects_and_storage_holds_across_namespaces_and_levels(cluster, controller):
    cluster.create(manifest("storage", max={"requests.storage": "10Gi"}))
    one, two = cluster.namespace(), "made-after-its-quota"
    cluster.create(manifest("pair", parent="storage", namespaces=[one, two], max={"count/secrets": "3"}))
    cluster.namespace(name=two)
    sibling = Team(cluster, parent="storage")
    eventually(lambda: all(enforced(cluster, namespace) for namespace in (one, two, sibling.name)))
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "7Gi"}}}
    assert create(cluster, sibling.name, "PersistentVolumeClaim", "data", spec=claim) == ""
    # A changed limit makes Kubernetes recount, which can miss an object that is being created just then.
    eventually(lambda: enforced(cluster, one) == {"count/secrets": "3", "requests.storage": "3Gi"})
    assert [create(cluster, one, "Secret", name) for name in "ab"] == ["", ""]
    eventually(lambda: enforced(cluster, two) == {"count/secrets": "1", "requests.storage": "3Gi"})
    assert create(cluster, two, "Secret", "c") == ""
    assert "exceeded quota" in create(cluster, two, "Secret", "d")
    assert "exceeded quota" in create(cluster, two, "PersistentVolumeClaim", "data", spec=claim)
    eventually(lambda: status(cluster, "pair")["used"] == {"count/secrets": "3"})

    cluster.api.edit("ElasticQuota", "pair", {"spec": {"namespaces": [one]}})
    eventually(lambda: not cluster.api.read("ResourceQuota", MANAGED, two))


def test_a_count_that_falls_just_after_a_changed_limit_is_taken_again(cluster, controller):
    team = Team(cluster, max={"count/secrets": "3"})
    eventually(lambda: enforced(cluster, team.name))
    assert create(cluster, team.name, "Secret", "a") == ""
    team.edit(max={"count/secrets": "2"})
    eventually(lambda: enforced(cluster, team.name) == {"count/secrets": "2"})
    missed = {"status": {"used": {"count/secrets": "0"}}}  # As a recount from a cache that lags would write it.
    cluster.api.edit("ResourceQuota", MANAGED, missed, team.name, subresource="status")
    eventually(lambda: cluster.api.read("ResourceQuota", MANAGED, team.name)["status"]["used"]["count/secrets"] == "1")
    eventually(lambda: enforced(cluster, team.name) == {"count/secrets": "2"})


@pytest.mark.slow
def test_after_simultaneous_creates_in_several_namespaces_the_count_is_true_and_max_holds(cluster, controller):
    members = [cluster.namespace() for _ in range(3)]
    cluster.create(manifest("crowd", namespaces=members, max={"count/secrets": "60"}))
    eventually(lambda: all(enforced(cluster, namespace) for namespace in members))
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda n: create(cluster, members[n % 3], "Secret", f"secret-{n}"), range(150)))
    made = sum(len(cluster.api.list("Secret", namespace)) for namespace in members)
    eventually(lambda: status(cluster, "crowd")["used"] == {"count/secrets": str(made)})
    secret = {"apiVersion": "v1", "kind": "Secret"}
    more = [secret | {"metadata": {"name": "more", "namespace": namespace}} for namespace in members]
    eventually(lambda: all(bool(refused(cluster.api.create, each, dryRun="All")) == (made >= 60) for each in more))


@pytest.mark.slow
def test_with_no_controller_each_namespace_can_take_what_was_left_and_no_more(cluster, controller):
    members = [cluster.namespace() for _ in range(3)]
    cluster.create(manifest("unwatched", namespaces=members, max={"count/secrets": "5"}))
    eventually(lambda: all(enforced(cluster, namespace) for namespace in members))
    assert [create(cluster, members[0], "Secret", name) for name in "abc"] == ["", "", ""]
    offered = [{"count/secrets": hard} for hard in "522"]
    eventually(lambda: [enforced(cluster, namespace) for namespace in members] == offered)
    cluster.no_controller()
    taken = [[not create(cluster, namespace, "Secret", name) for name in "xyz"] for namespace in members]
    assert taken == [[True, True, False]] * 3  # Past max by (3 - 1) * 2, the bound in the docs.

    cluster.controller(**CONFIG)
    eventually(lambda: status(cluster, "unwatched")["used"] == {"count/secrets": "9"})
    eventually(lambda: enforced(cluster, members[1]) == {"count/secrets": "0"})
    assert [len(cluster.api.list("Secret", namespace)) for namespace in members] == [5, 2, 2]


def test_a_managed_quota_is_put_right_unless_it_has_a_loan(cluster, controller):
    team = Team(cluster, max={"count/pods": "3"})
    eventually(lambda: enforced(cluster, team.name))
    lent = {"metadata": {"annotations": {LOANS: "unreadable, so migration leaves it"}}}
    cluster.api.edit("ResourceQuota", MANAGED, lent | {"spec": {"hard": {"count/pods": "4"}}}, team.name)
    eventually(lambda: enforced(cluster, team.name) == {"count/pods": "4"})
    consistently(lambda: enforced(cluster, team.name) == {"count/pods": "4"}, 0.5)
    cluster.api.edit("ResourceQuota", MANAGED, {"metadata": {"annotations": None}}, team.name)
    eventually(lambda: enforced(cluster, team.name) == {"count/pods": "3"})


@pytest.mark.slow
def test_a_kind_that_appears_later_is_counted_while_another_group_is_down(cluster, controller):
    team = Team(cluster, max={"count/widgets.example.com": "1"})
    eventually(lambda: "no kind for" in condition(cluster, team.name, "ResourcesAvailable")["message"])
    absent = {"group": "down.example.com", "version": "v1", "groupPriorityMinimum": 1, "versionPriority": 1}
    absent |= {"service": {"namespace": "default", "name": "absent"}, "insecureSkipTLSVerify": True}
    service = {"apiVersion": "apiregistration.k8s.io/v1", "kind": "APIService", "spec": absent}
    cluster.create(service | {"metadata": {"name": "v1.down.example.com"}})
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
    spec = {"group": "example.com", "scope": "Namespaced", "names": {"kind": "Widget", "plural": "widgets"}}
    definition = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition"}
    cluster.create(definition | {"metadata": {"name": "widgets.example.com"}, "spec": spec | {"versions": [version]}})
    eventually(lambda: enforced(cluster, team.name), 120)
    assert create(cluster, team.name, "Widget", "a", "example.com/v1") == ""
    assert "exceeded quota" in create(cluster, team.name, "Widget", "b", "example.com/v1")
    eventually(lambda: team.status["used"] == {"count/widgets.example.com": "1"})
