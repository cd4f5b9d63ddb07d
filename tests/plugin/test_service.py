"""`explain` of a service. A simulated node has no PSI, so some scenes write the node's state themselves."""

import json

import msgspec

from coloc.kube.objects import Node
from coloc.protection import state as protection_state
from coloc.protection.state import NodeState
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.plugin.test_protection import lines
from tests.plugin.test_status import may
from tests.support.protection import Site

WAITS = "pod shared/web waits for CPU 31% of the time, up from 2%"
PSI = "PSI, as a share of a minute: the pod waits"
UNSTACK = "recreate them as yielding pods; an annotation on them or their namespace may ask for capped"


def shared_node(cluster):
    """A service and two batch pods, one of them from another namespace."""
    controller = cluster.controller(leaderElection={"leaseDuration": "60s"})
    site = Site(cluster, cluster.node("busy", cpu="10", memory="100Gi"), "shared")
    site.service(usage="cpu=1,memory=10Gi")
    site.capped("report", usage="cpu=1,memory=1Gi")
    Site(cluster, site.node, "others").batch("train", usage="cpu=2,memory=512Mi")
    eventually(lambda: site.annotation("coloc.dev/offer")["cpu"].get("batchUsed") == 3000)
    return controller


def leave_state(cluster, controller, state):
    """The lease outlasts the recording, so the plugin takes the state for current."""
    controller.kill()
    patch = protection_state.patch(Node(), msgspec.convert(state, NodeState))
    cluster.api.edit("Node", "busy", patch, subresource="status")


def test_a_service_on_a_calm_node_is_shown_its_neighbours(tape):
    tape.given(shared_node)
    assert lines(tape.plugin("explain", "pod/web", "-n", "shared"))[:13] == [
        "Is coloc hurting pod/web? Unlikely: busy is not under pressure, though the pod's waiting is not measured.",
        "",
        "pod/web runs on busy.",
        "",
        "It is an ordinary pod: it has not opted in.",
        "",
        "BATCH NEIGHBOUR | MODE | CPU | MEMORY | STATE",
        "others/train | yielding | 2 | 512Mi",
        "shared/report | capped | 1 | 1Gi",
        "",
        "The node is not under pressure.",
        "There is no PSI: it takes usage.kubelet.enabled, and cgroup v2.",
        "",
    ]


def test_a_service_that_waits_is_told_so_and_status_is_not_healthy(tape):
    waiting = {"pod": "shared/web", "percent": 31, "usual": 2}
    psi = {"services": [{"pod": "shared/web", "cpu": 31, "memory": 12, "ownLimit": ["memory"]}]}
    state = {"pressure": {"waiting": waiting}, "psi": psi}
    tape.given(lambda cluster: leave_state(cluster, shared_node(cluster), state))

    said = lines(tape.plugin("explain", "pod/web", "-n", "shared"))
    assert said[0] == f"Is coloc hurting pod/web? Probably: {WAITS}."
    assert f"The node is closed to new batch pods: {WAITS}." in said
    assert f"{PSI} about 31% for CPU, 12% for memory (at its own limit), 0% for I/O." in said
    assert "To rule batch work out: kubectl coloc pause -l kubernetes.io/hostname=busy --evict" in said

    status = lines(tape.plugin("status"))
    assert status[0].startswith("Pressure on 1 node. ")
    assert f"On busy, {WAITS}." in status
    assert any(line.startswith("busy") and line.endswith("a service waits") for line in status)
    assert "It takes no new batch pods: a service waits." in lines(tape.plugin("explain", "node/busy"))


def test_a_workload_is_judged_by_the_pod_that_fares_worst(tape):
    def scene(cluster):
        controller = shared_node(cluster)
        template = objects.pod("", "shared", objects.container(requests={"cpu": "100m"}), labels={"app": "db"})
        spec = {"replicas": 0, "selector": {"matchLabels": {"app": "db"}}, "template": template}
        metadata = {"name": "db", "namespace": "shared"}
        # A cassette needs fixed names, so the pods are not the Deployment's own.
        cluster.api.create({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": metadata, "spec": spec})
        for name, node in (("db-0", cluster.node("quiet")), ("db-1", "busy")):
            main = objects.container(requests={"cpu": "100m"})
            cluster.api.create(objects.pod(name, "shared", main, labels={"app": "db"}, nodeName=node))
        eventually(lambda: "coloc.dev/lending" in cluster.api.read("Node", "quiet")["metadata"]["labels"])
        leave_state(cluster, controller, {"stacked": 12})

    tape.given(scene)
    said = lines(tape.plugin("explain", "deploy/db", "-n", "shared"))
    assert said[:4] == [
        "Is coloc hurting deployment/db? Possibly: 12 capped pods outnumber the cores of busy.",
        "That is for pod/db-1. The answers for its 2 placed pods: 1 possibly, 1 no.",
        "",
        "deployment/db has 2 pods: 0 batch, 0 waiting.",
    ]
    assert f"The capped pods are stacked. To fix that, {UNSTACK}." in said
    found = json.loads(tape.plugin("explain", "deploy/db", "-n", "shared", "-o", "json").stdout)
    assert (found["batch"], found["service"]["verdict"], found["service"]["node"]) == (False, "possibly", "busy")
    assert [(each["pod"], each["cpu"]) for each in found["service"]["neighbours"]] == [
        ("others/train", 2000),
        ("shared/report", 1000),
    ]

    status = lines(tape.plugin("status"))
    assert status[1] == "Needs attention: capped pods are stacked on 1 node."
    assert status[-2:] == [
        "Capped pods outnumber the cores of busy, and can slow services.",
        f"To fix that, {UNSTACK}.",
    ]


def test_a_tenant_is_told_what_it_cannot_see(tape):
    tape.given(lambda cluster: (shared_node(cluster), may(cluster, "pods", namespace="shared")))
    said = lines(tape.plugin("explain", "pod/web", "-n", "shared", "--as", "ada"))
    assert (
        said[0]
        == "Is coloc hurting pod/web? Unknown: the state of busy is out of your sight; a cluster admin can tell."
    )
    assert "shared/report | capped | unknown | unknown" in said
    assert "Batch pods of other namespaces are out of your sight." in said
    assert "Missing: the permission to get nodes." in said
