"""Vacating with no autoscaler. The tests stand in for both: they set the taints, and write Karpenter's objects."""

import json

import pytest

from coloc.kube.autoscalers import ABOUT_TO_GO, NODE_POOL
from coloc.names import OFFER, VACATE
from tests.lab import node_pools, objects
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import BatchWork, is_open, open_node, volume_on

pytestmark = pytest.mark.slow

CANDIDATE = {"key": "DeletionCandidateOfClusterAutoscaler", "value": "1", "effect": "PreferNoSchedule"}
GOING = {"key": ABOUT_TO_GO, "value": "1", "effect": "NoSchedule"}


def mark(cluster, node, *taints):
    cluster.api.edit("Node", node, {"spec": {"taints": list(taints)}})


def annotation(cluster, node, key):
    return json.loads(cluster.api.read("Node", node)["metadata"].get("annotations", {}).get(key, "{}"))


@pytest.fixture
def karpenter(cluster):
    """A controller that has found Karpenter's kinds, and a NodePool named `default`."""
    version = {"name": "v1", "served": True, "storage": True}
    version["schema"] = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    cluster.no_controller()
    for kind in "NodePool", "NodeClaim":
        names = {"kind": kind, "plural": f"{kind.lower()}s"}
        spec = {"group": "karpenter.sh", "scope": "Cluster", "names": names, "versions": [version]}
        name = f"{names['plural']}.karpenter.sh"
        crd = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": name}}
        cluster.api.create(crd | {"spec": spec})
        cluster.after(cluster.plane.kubectl, "delete", f"crd/{name}")
        cluster.plane.kubectl("wait", "--for=condition=Established", f"crd/{name}")
    cluster.api.create(node_pools.dynamic("default"))
    cluster.after(cluster.no_controller)
    return cluster.controller(capacity={"vacateAfter": "1s"})


def pool_node(cluster, work, rules=lambda _node: {}):
    """With one small service, and two batch pods."""
    node = cluster.node(cpu="6", labels={NODE_POOL: "default"})
    main = objects.container(requests={"cpu": "1"})
    cluster.api.create(objects.pod(node, work.namespace, main, labels={"app": "web"}, nodeName=node, **rules(node)))
    work.job(node, 2, template={"nodeSelector": {"kubernetes.io/hostname": node}})
    eventually(lambda: sum(pod["spec"]["nodeName"] == node for pod in work.pods("Running")) == 3)
    return node


@pytest.mark.parametrize("rule", ["selector", "volume"])
def test_a_node_is_tried_only_once_its_service_can_run_elsewhere(cluster, karpenter, rule):
    work = BatchWork(cluster)
    rules = {
        "selector": lambda node: {"nodeSelector": {"kubernetes.io/hostname": node}},
        "volume": lambda node: {"volumes": volume_on(cluster, node, work.namespace)},
    }
    node = pool_node(cluster, work, rules[rule])
    before = work.pods()
    open_node(cluster)
    consistently(lambda: not annotation(cluster, node, VACATE) and work.pods() == before, 3)

    cluster.api.create(objects.pod("free", work.namespace, nodeName=node))
    cluster.api.remove("Pod", node, work.namespace, grace=0)
    eventually(lambda: karpenter.metric("coloc_vacate_evictions_total", reason="trial") == 2)


def test_a_marked_node_closes_lets_its_pods_work_and_reopens_when_the_mark_goes(cluster):
    cluster.controller()
    node, work = open_node(cluster), BatchWork(cluster)
    work.job("report", 2)
    before = work.running(2)
    mark(cluster, node, CANDIDATE)
    eventually(lambda: not is_open(cluster, node) and annotation(cluster, node, VACATE).get("reason") == "marked")
    consistently(lambda: work.pods() == before, 1)
    mark(cluster, node)
    eventually(lambda: is_open(cluster, node) and not annotation(cluster, node, VACATE))
    assert work.pods() == before


def test_pods_leave_at_once_when_their_node_is_about_to_go(cluster):
    cluster.controller()
    node, work = open_node(cluster), BatchWork(cluster)
    work.job("report", 3, backoffLimit=1)
    work.running(3)
    other = open_node(cluster)
    mark(cluster, node, GOING)
    eventually(lambda: [pod["spec"]["nodeName"] for pod in work.pods("Running")] == [other] * 3)
    assert work.finish("report").get("failed") is None


def test_a_karpenter_node_lends_only_while_it_has_services_and_then_is_vacated(cluster):
    controller = cluster.controller(capacity={"vacateAfter": "2s", "neverVacate": ["pool=kept"]})
    work, services = BatchWork(cluster), cluster.namespace()
    node = cluster.node(cpu="10", labels={NODE_POOL: "default"})
    agent = objects.deployment("agent", services, 1) | {"kind": "DaemonSet"}
    del agent["spec"]["replicas"]
    cluster.api.create(agent)
    eventually(lambda: cluster.api.list("Pod", services, fieldSelector=f"spec.nodeName={node}"))
    eventually(lambda: annotation(cluster, node, OFFER).get("withheld") == "no services")
    consistently(lambda: not is_open(cluster, node), 1)

    cluster.api.create(objects.pod("web", services))
    work.job("report", 2, backoffLimit=1)
    work.running(2)
    kept = open_node(cluster, labels={NODE_POOL: "default", "pool": "kept"})
    cluster.api.remove("Pod", "web", services, grace=0)
    eventually(lambda: [pod["spec"]["nodeName"] for pod in work.pods("Running")] == [kept] * 2)
    assert controller.metric("coloc_vacate_evictions_total", reason="no-services") == 2
    assert work.finish("report").get("failed") is None


def test_a_disruption_budget_holds_a_pod_on_a_vacated_node_and_an_event_says_so(cluster):
    cluster.controller()
    node, work = open_node(cluster), BatchWork(cluster)
    work.job("report", 1)
    before = work.running(1)
    work.forbid_disruption("report")
    mark(cluster, node, GOING)
    assert "disruption budget" in eventually(lambda: cluster.events(node, reason="VacateBlocked"))[0]["message"]
    assert work.pods() == before


def test_in_observe_mode_nothing_is_vacated(cluster):
    cluster.controller()
    node, work = open_node(cluster), BatchWork(cluster)
    work.job("report", 1)
    before = work.running(1)
    cluster.controller(mode="observe")
    mark(cluster, node, GOING)
    consistently(lambda: work.pods() == before and not annotation(cluster, node, VACATE), 2)


def test_a_backlog_of_small_pods_leaves_pod_slots_for_services(cluster):
    cluster.controller()
    node, work = open_node(cluster, pods=20), BatchWork(cluster)
    work.job("backlog", 30, "50m", completions=100)
    eventually(lambda: len(work.pods()) == 30 and not is_open(cluster, node))
    eventually(lambda: len(work.pods("Running")) >= 18)

    for _ in range(2):  # The first burst may have taken them all.
        ending = [pod["metadata"]["name"] for pod in work.pods("Running")[:4]]
        for name in ending:
            cluster.sim.finish(work.namespace, name)
        eventually(lambda ending=ending: set(ending) <= {pod["metadata"]["name"] for pod in work.pods("Succeeded")})
        work.running(18)
        consistently(lambda: len(work.pods("Running")) == 18, 1)
    assert annotation(cluster, node, OFFER)["crowded"]
