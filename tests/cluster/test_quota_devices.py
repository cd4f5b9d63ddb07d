"""GPUs through DRA, which the real scheduler allocates from ResourceSlices."""

import contextlib
import json

import pytest

from coloc.api import Flags, NotFound
from coloc.kube.kinds import PODS
from coloc_controller.quota.cache import QuotaWatches
from coloc_plugin.session import Session
from coloc_plugin.views import quota
from tests.lab import objects
from tests.lab.waiting import consistently, eventually
from tests.support import devices
from tests.support.devices import ask, claim, device_class, implicit, resource_slice, template, using
from tests.support.manager import leading_manager
from tests.support.quota import BORROWS, CONFIG, Team, condition, refused

NOWHERE = {"nodeSelector": {"no-such": "node"}}


@pytest.fixture
def gpu(cluster):
    """The name of the resource. Before 1.36, a class has only its implicit one."""
    devices.need_kubernetes(cluster, 34)
    cluster.controller(**CONFIG)
    name = "example.com/gpu" if devices.is_at_least(cluster, 36) else None
    cluster.create(device_class(resource=name))
    return name or implicit()


def gpu_node(cluster, gpus, *others):
    node = cluster.node(cpu="64")
    cluster.create(resource_slice(node, gpus, *others))
    return node


def allocated(team):
    claims = team.api.list("ResourceClaim", team.name)
    return sum(len(each["status"]["allocation"]["devices"]["results"]) for each in claims if each["status"])


@pytest.mark.slow
def test_idle_gpus_are_borrowed_and_reclaimed(cluster, gpu):
    for _ in range(2):
        gpu_node(cluster, 2, devices.device("nic", "nic"))
    owner, borrower = Team(cluster, min={gpu: "3"}), Team(cluster, min={gpu: "1"})
    for team in (owner, borrower):
        cluster.api.create(template("one", team.name, ask(1)))
    borrower.deploy("train", 5, **using(templates=["one"]))
    borrower.settles(released=4, waiting=1)
    eventually(lambda: len(borrower.running()) == 4 and borrower.status["borrowed"] == {gpu: "3"})

    owner.deploy("serve", 3, labels={}, **using(templates=["one"]))
    eventually(lambda: len(owner.running()) == 3, 60)
    borrower.settles(released=1, waiting=4)
    assert (allocated(owner), allocated(borrower), len(borrower.running())) == (3, 1, 1)


@pytest.mark.slow
def test_a_request_for_either_name_of_a_class_is_held_to_the_max_of_the_other(cluster, gpu):
    devices.need_kubernetes(cluster, 36)
    gpu_node(cluster, 8)
    for capped, asked in ((gpu, implicit()), (implicit(), gpu)):
        team = Team(cluster, max={capped: "3"})
        for name in "ab":
            cluster.api.create(objects.pod(name, team.name, devices.requesting({asked: 2}), labels=BORROWS))
        eventually(team.running)
        team.settles(released=1, waiting=1)
        assert (team.status["used"], allocated(team)) == ({capped: "2"}, 2)


@pytest.mark.slow
def test_the_pool_follows_the_latest_generation_of_slices_and_the_class(cluster, gpu):
    node = gpu_node(cluster, 4, devices.device("nic", "nic"))
    team = Team(cluster, min={gpu: "9"})

    def pool_is(count):
        eventually(lambda: f"from 9 to {count}:" in condition(cluster, team.name, "MinGuaranteed")["message"])

    pool_is(4)
    cluster.create(resource_slice(node, 2, devices.device("nic", "nic"), generation=2))
    pool_is(2)
    cluster.api.edit("DeviceClass", "gpu", {"spec": {"selectors": []}})
    pool_is(3)
    unknown = [{"cel": {"expression": "device.driver.matches('^gpu')"}}]
    cluster.api.edit("DeviceClass", "gpu", {"spec": {"selectors": unknown}})
    [event] = eventually(lambda: cluster.events(team.name, reason="UnknownDeviceSelector"))
    assert "class gpu are not in the pool" in event["message"]
    eventually(lambda: "no node has" in condition(cluster, team.name, "ResourcesAvailable")["message"])


@pytest.mark.slow
def test_a_shared_claim_counts_once_for_as_long_as_any_pod_has_it(cluster, gpu):
    node = gpu_node(cluster, 4)
    team = Team(cluster, max={gpu: "2"})
    for name in ("shared", "other"):
        cluster.api.create(claim(name, team.name, ask(2)))
    for name in "abc":
        team.add(name, **using(claims=["shared"]))
    eventually(lambda: len(team.running()) == 3)
    team.add("next", **using(claims=["other"]))
    assert "uses 2 of its max of 2" in refused(team.add, "direct", nodeName=node, **using(claims=["other"]))
    for name in "ab":
        cluster.api.remove("Pod", name, team.name)
    eventually(lambda: team.names() == {"c", "next"})
    consistently(lambda: team.gated() == {"next"}, 0.5)
    cluster.sim.finish(team.name, "c")
    eventually(lambda: team.running() == {"next"})


def test_a_shared_claim_passes_to_the_next_pod_in_the_same_cycle_even_if_the_watch_has_not_marked_that(cluster, gpu):
    gpu_node(cluster, 4)
    team, manager = Team(cluster, max={gpu: "9"}), leading_manager(cluster)
    cluster.api.create(claim("shared", team.name, ask(2)))
    for name in "ab":
        team.add(name, **using(claims=["shared"]), **NOWHERE)
    team.settles(released=2, waiting=0)
    cache = QuotaWatches(manager, lambda pod: False).cache
    for each in manager._caches.values():
        with contextlib.suppress(NotFound):  # PodGroups.
            each.list_once()
    cache.refresh()
    cluster.api.remove("Pod", "a", team.name)
    manager.pods.list_once()
    cache._changed_pods.remove((team.name, "b"))
    cache.refresh()
    assert cache.accounting.leaves[team.name].used.get(gpu) == 2


def test_a_pod_waits_at_the_gate_for_its_template_and_is_judged_by_it(cluster, gpu):
    gpu_node(cluster, 4)
    team = Team(cluster, max={gpu: "2"})
    for name in ("large", "small"):
        team.add(name, **using(templates=[name]))
    [event] = eventually(lambda: cluster.events("small", team.name, "ClaimMissing"))
    assert "resourceclaimtemplate/small" in event["message"]
    session = Session(Flags(kubeconfig=str(cluster.plane.kubeconfig)))
    session.lacks("the permission to do something else")
    told = quota.pod(session, session.api.get(PODS, "small", team.name))
    assert told.data["quota"]["missing"] == "resourceclaimtemplate/small"
    cluster.api.create(template("large", team.name, ask(3)))
    cluster.api.create(template("small", team.name, ask(2)))
    team.settles(released=1, waiting=1)
    assert team.released() == {"small"}


def test_an_unrelated_missing_permission_does_not_hide_the_template_that_a_pod_waits_for(cluster, gpu):
    team = Team(cluster, max={gpu: "2"})
    team.add("early", **using(templates=["late"]))
    rbac = "rbac.authorization.k8s.io"
    common = {"apiVersion": f"{rbac}/v1", "metadata": {"name": "sees-devices"}}
    rules = [
        {"apiGroups": ["resource.k8s.io"], "resources": ["*"], "verbs": ["list"]},
        {"apiGroups": [""], "resources": ["pods"], "verbs": ["get"]},
    ]
    cluster.create(common | {"kind": "ClusterRole", "rules": rules})
    role = {"apiGroup": rbac, "kind": "ClusterRole", "name": "sees-devices"}
    cluster.create(
        common | {"kind": "ClusterRoleBinding", "roleRef": role, "subjects": [{"kind": "User", "name": "dev"}]}
    )
    cluster.reader("dev")
    said = team.explained("early", "--as=dev")
    assert f"Missing: the permission to list events in {team.name}." in said
    assert "It waits for resourceclaimtemplate/late" in said


@pytest.mark.slow
@pytest.mark.parametrize(("bound", "labels"), [("max", BORROWS), ("min", {})])
def test_a_pod_whose_template_is_swapped_after_admission_is_deleted_if_it_no_longer_fits(cluster, gpu, bound, labels):
    gpu_node(cluster, 8)
    team = Team(cluster, **{bound: {gpu: "3"}})
    cluster.api.create(template("gpus", team.name, ask(1)))
    team.add("pod", labels=labels, **using(templates=["gpus"]), **NOWHERE)
    eventually(lambda: team.released() and cluster.api.list("ResourceClaim", team.name))

    def swap(count):
        cluster.api.remove("ResourceClaimTemplate", "gpus", team.name)
        cluster.api.create(template("gpus", team.name, ask(count)))
        for made in cluster.api.list("ResourceClaim", team.name):  # Kubernetes makes another, soon or in minutes.
            cluster.api.remove("ResourceClaim", made["metadata"]["name"], team.name)

    swap(3)
    eventually(lambda: team.status["used"] == {gpu: "3"})
    consistently(team.names, 1.5)
    swap(4)
    [event] = eventually(lambda: cluster.events("pod", team.name, "ClaimOutgrewQuota"))
    assert f"past the {bound} of {gpu}" in event["message"]
    assert not team.names()


@pytest.mark.slow
def test_with_no_controller_the_plugin_comes_to_the_same_figures(cluster, gpu):
    gpu_node(cluster, 4)
    team = Team(cluster, min={gpu: "1"})
    cluster.api.create(claim("shared", team.name, ask(2)))
    cluster.api.create(template("own", team.name, ask(1)))
    for name in "abc":
        team.add(name, **using(claims=["shared"], templates=["own"]))
    team.settles(released=2, waiting=1)
    eventually(lambda: team.status["demand"] == {gpu: "5"})

    def figures():
        printed = json.loads(cluster.plugin("quota", "-n", team.name, "-o", "json").stdout)
        return printed["source"], printed["quotas"][0]["resources"][gpu]

    expected = {"min": 1, "max": None, "used": 4, "demand": 5, "entitled": 4, "borrowed": 3}
    assert figures() == ("controller", expected)
    cluster.no_controller()
    assert figures() == ("live", expected)
