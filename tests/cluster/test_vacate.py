"""Vacating with no autoscaler. The tests stand in for both: they set the taints, and write Karpenter's objects."""

import json
from pathlib import Path

import pytest

from coloc.kube.autoscalers import ABOUT_TO_GO, NODE_POOL, SAFE_TO_EVICT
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


def test_a_drifted_node_lends_while_karpenter_may_not_take_it_and_explain_says_why(cluster, karpenter):
    def stays_since(cause):
        eventually(lambda: cause in annotation(cluster, node, VACATE).get("blocked", ""))
        consistently(lambda: is_open(cluster, node) and work.pods() == before, 2)
        assert f"It has drifted, but is not vacated, since {cause}" in cluster.plugin("explain", f"node/{node}").stdout
        eventually(lambda: any(cause in each["message"] for each in cluster.events(node, reason="VacateBlocked")))

    def set_budgets(*budgets):
        cluster.api.edit("NodePool", "default", {"spec": {"disruption": {"budgets": list(budgets)}}})

    work = BatchWork(cluster)
    node = pool_node(cluster, work)
    before = work.pods()
    work.forbid_disruption("web")
    set_budgets({"nodes": "0", "reasons": ["Drifted"], "schedule": "@hourly", "duration": "1h"})
    status = {"nodeName": node, "conditions": [{"type": "Drifted", "status": "True"}]}
    claim = {"apiVersion": "karpenter.sh/v1", "kind": "NodeClaim", "metadata": {"name": node}, "status": status}
    cluster.api.create(claim)
    stays_since("spec.disruption of nodepool/default")

    set_budgets({"nodes": "10%"})
    stays_since(f"pod {work.namespace}/{node} has a PodDisruptionBudget")

    cluster.api.edit("NodeClaim", node, {"spec": {"terminationGracePeriod": "1h"}})
    eventually(lambda: karpenter.metric("coloc_vacate_evictions_total", reason="drifted") == 2)


def test_a_bare_pod_and_one_that_is_not_safe_to_evict_are_not_vacated_and_their_author_is_warned(cluster):
    cluster.controller(capacity={"vacateAfter": "1s"})
    node, work = open_node(cluster), BatchWork(cluster)
    kubectl, here = cluster.plane.kubectl, f"--namespace={work.namespace}"
    kubectl("apply", here, f"--filename={Path(__file__).parents[1]}/cases/batch-not-safe-to-evict.yaml")
    warning = f"{SAFE_TO_EVICT} does not protect a batch pod"
    assert warning in cluster.plugin("report", "--all").stdout.lower()
    assert warning in cluster.plugin("annotate", here, "cronjob/close-books", "--class=batch").stderr
    assert warning in kubectl("create", "job", "run", here, "--from=cronjob/close-books").stderr
    work.pod("bare", wait="never")
    staying = work.running(2)
    work.job("report", 1)
    work.running(3)

    mark(cluster, node, CANDIDATE)

    eventually(lambda: work.pods("Running") == staying)
    consistently(lambda: work.pods("Running") == staying, 2)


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


@pytest.mark.parametrize("taint", [GOING, {"key": "karpenter.sh/disrupted", "effect": "NoSchedule"}])
def test_pods_leave_at_once_when_their_node_is_about_to_go(cluster, taint):
    cluster.controller()
    node, work = open_node(cluster), BatchWork(cluster)
    work.job("report", 3, backoffLimit=1)
    work.running(3)
    other = open_node(cluster)
    mark(cluster, node, taint)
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
