import itertools
import json
import re

import pytest

from coloc.api import Flags
from coloc.kube.objects import Node
from coloc.names import BATCH_CPU, BATCH_MEMORY, CLASS, HELD, LENDING, OFFER
from coloc_plugin.session import Session
from tests.lab.objects import container, job, pod
from tests.lab.quantities import amount
from tests.lab.waiting import consistently, eventually
from tests.support.batch_work import NEVER
from tests.support.proxy import Proxy

DONGLE = "example.com/dongle"


def published(cluster, node, resource=BATCH_CPU):
    status = cluster.api.read("Node", node)["status"]
    assert status["capacity"].get(resource) == status["allocatable"].get(resource)
    return amount(status["capacity"][resource]) if resource in status["capacity"] else None


def is_lending(cluster, node):
    return LENDING in cluster.api.read("Node", node)["metadata"]["labels"]


def service(cluster, namespace, node, requests, usage):
    main = container(requests=requests)
    cluster.api.create(pod("service", namespace, main, annotations={"lab/usage": usage}, nodeName=node))


def batch(cluster, namespace, name, cpu):
    cluster.api.create(
        pod(name, namespace, container(requests={"cpu": cpu}), labels={CLASS: "batch"}, annotations=NEVER)
    )


def phase(cluster, namespace, name):
    return cluster.api.read("Pod", name, namespace)["status"]["phase"]


def is_unschedulable(cluster, namespace, name):
    conditions = cluster.api.read("Pod", name, namespace)["status"].get("conditions", [])
    return any(condition.get("reason") == "Unschedulable" for condition in conditions)


def test_idle_capacity_is_published_and_follows_the_nodes_overrides(cluster):
    controller, namespace = cluster.controller(), cluster.namespace()
    node = cluster.node(cpu="10", memory="100Gi", reserved={"cpu": "500m"})
    service(cluster, namespace, node, {"cpu": "4", "memory": "80Gi"}, "cpu=1,memory=15Gi")
    eventually(lambda: (published(cluster, node), published(cluster, node, BATCH_MEMORY)) == (8500, 50 * 2**30))
    cluster.plugin("annotate", f"no/{node}", "--cpu-threshold=120%", "--cpu-policy=maxUsageRequest")
    eventually(lambda: published(cluster, node) == 7500)
    [shown] = json.loads(cluster.plugin("status", "-o", "json").stdout)["nodes"]
    assert shown["batch"]["cpu"] == {"reclaimable": 7500, "published": 7500, "allocated": 0}
    eventually(lambda: controller.metric("coloc_node_batch", node=node, resource="cpu", figure="published") == 7500)


@pytest.mark.slow
def test_a_pool_has_its_own_threshold_and_window(cluster):
    cluster.controller(capacity={"pools": [{"nodeSelector": "pool=calm", "cpuThreshold": 90, "window": "1h"}]})
    nodes = [cluster.node(cpu="10", labels={"pool": pool}) for pool in ("calm", "other")]
    for used, expected in (("0", [9000, 10_000]), ("4", [5000, 6000]), ("0", [5000, 10_000])):
        for node in nodes:
            cluster.sim.set_system_usage(node, cpu=used)
        eventually(lambda expected=expected: [published(cluster, node) for node in nodes] == expected)


def test_capacity_falls_to_what_is_bound_and_a_leaving_pod_opens_no_slot(cluster):
    cluster.controller()
    namespace, node = cluster.namespace(), cluster.node(cpu="6")
    for name in "ab":
        batch(cluster, namespace, name, "2500m")
        eventually(lambda name=name: phase(cluster, namespace, name) == "Running")
    batch(cluster, namespace, "backlog", "2500m")
    cluster.sim.set_system_usage(node, cpu="3800m")
    eventually(lambda: published(cluster, node) == 5000 and not is_lending(cluster, node))
    cluster.api.remove("Pod", "a", namespace, grace=0)
    eventually(lambda: published(cluster, node) == 2500)
    assert is_unschedulable(cluster, namespace, "backlog")
    assert (
        "1 node closed to batch pods: no cpu to spare."
        in cluster.plugin("explain", "-n", namespace, "po/backlog").stdout
    )
    cluster.sim.set_system_usage(node, cpu="0")
    eventually(lambda: phase(cluster, namespace, "backlog") == "Running")


@pytest.mark.slow
def test_a_batch_pod_that_ends_leaves_its_room_to_the_next(cluster):
    cluster.controller(usage={"interval": "2s", "window": "1h"})
    namespace, node = cluster.namespace(), cluster.node(cpu="6")
    main, usage = container(requests={"cpu": "5"}), {"lab/usage": "cpu=5"}
    eventually(lambda: published(cluster, node) == 6000)
    cluster.api.create(pod("first", namespace, main, labels={CLASS: "batch"}, annotations=usage | NEVER))
    eventually(lambda: '"batchUsed":5000' in cluster.api.read("Node", node)["metadata"]["annotations"][OFFER])
    cluster.api.remove("Pod", "first", namespace, grace=0)
    consistently(lambda: published(cluster, node) == 6000, 3)


def explained(cluster, node):
    return json.loads(cluster.plugin("explain", f"node/{node}", "-ojson").stdout)["node"]


@pytest.mark.slow
def test_a_margin_is_learned_survives_a_failover_and_is_taught_to_a_new_node(cluster):
    cluster.controller(capacity={"riseWithin": "500ms"}, usage={"interval": "100ms"})
    first = cluster.node(memory="100Gi", labels={"pool": "web"})
    levels = itertools.cycle(["20Gi", "30Gi"])

    def has_learned():
        cluster.sim.set_system_usage(first, memory=next(levels))
        learned = json.loads(cluster.api.read("Node", first)["metadata"].get("annotations", {}).get(OFFER, "{}"))
        rises = learned.get("learned", {}).get("rises", [])
        return len(rises) == 24 and rises.count(100) > 8

    eventually(has_learned, 120)
    cluster.no_controller()
    cluster.sim.set_system_usage(first, memory="20Gi")
    cluster.controller()
    second, other = (cluster.node(memory="100Gi", labels={"pool": pool}) for pool in ("web", "other"))

    def margins():
        found = (explained(cluster, node) for node in (first, second, other))
        return [(each["marginFrom"], each["offer"] and each["offer"]["memory"]["margin"] >> 30) for each in found]

    eventually(lambda: margins() == [("node", 10), ("pool", 10), ("default", 20)])
    assert "memory has risen by 10Gi within 1h" in cluster.plugin("explain", f"node/{first}").stdout


def test_a_node_whose_services_are_busy_is_closed_and_says_why(cluster):
    cluster.controller()
    node = cluster.node(cpu="10")
    eventually(lambda: is_lending(cluster, node))
    service(cluster, cluster.namespace(), node, {"cpu": "8"}, "cpu=7")
    eventually(lambda: explained(cluster, node)["closedBecause"] == "its services are busy")
    batch(cluster, namespace := cluster.namespace(), "late", "1")
    waits = "pod/late waits for closed nodes to reopen (its services are busy)."
    eventually(lambda: cluster.plugin("explain", "-n", namespace, "po/late").stdout.startswith(waits))
    assert "while system and services use 65% of its CPU or more" in cluster.plugin("explain", f"node/{node}").stdout


@pytest.mark.parametrize("notes", [NEVER, {"coloc.dev/max-wait": "0s"}], ids=["by the scheduler", "by a promise"])
def test_batch_pods_fill_the_nodes_that_services_hold_before_an_empty_one(cluster, notes):
    cluster.controller()
    namespace, empty, held = cluster.namespace(), cluster.node(cpu="32"), [cluster.node(cpu="4") for _ in "ab"]
    for node in held:
        service(cluster, cluster.namespace(), node, {"cpu": "3900m"}, "cpu=1")
    eventually(lambda: [published(cluster, node) for node in (empty, *held)] == [32_000, 3000, 3000])
    eventually(lambda: all({HELD, LENDING} <= cluster.api.read("Node", n)["metadata"]["labels"].keys() for n in held))
    places = []
    for number in range(7):
        main = container(requests={"cpu": "1"})
        cluster.api.create(pod(f"task-{number}", namespace, main, labels={CLASS: "batch"}, annotations=notes))
        places.append(
            eventually(lambda n=number: cluster.api.read("Pod", f"task-{n}", namespace)["spec"].get("nodeName"))
        )
    assert (set(places[:2]), set(places[:6]), places[6]) == (set(held), set(held), empty)


def test_a_pod_bound_past_the_capacity_raises_it(cluster):
    cluster.controller()
    namespace, node = cluster.namespace(), cluster.node(cpu="600m")
    eventually(lambda: published(cluster, node) == 600)
    cluster.api.create(pod("late", namespace, container(limits={BATCH_CPU: "630"}), nodeName=node))
    eventually(lambda: published(cluster, node) == 630)


def test_stale_usage_and_a_bad_annotation_cost_only_their_own_node_and_one_event(cluster):
    cluster.controller()
    good, stale, odd = nodes = [cluster.node(cpu="6") for _ in range(3)]
    eventually(lambda: all(published(cluster, node) == 6000 for node in nodes))
    cluster.sim.age_samples(60, stale)
    cluster.api.edit("Node", odd, {"metadata": {"annotations": {"coloc.dev/cpu-threshold": "\x1b[2Jlots"}}})
    eventually(lambda: [published(cluster, node) for node in (good, stale, odd)] == [6000, 0, 0])
    consistently(lambda: len(eventually(lambda: cluster.events(odd, reason="InvalidAnnotation"))) == 1, 0.6)
    assert "bad annotation on 1 node; stale usage on 1 node" in cluster.plugin("status").stdout
    assert r"'\x1b[2Jlots' is not a percentage" in cluster.plugin("explain", f"node/{odd}").stdout


def test_with_four_dongles_three_run_two_wait_and_explain_says_one_is_free(cluster):
    cluster.controller()
    namespace, node = cluster.namespace(), cluster.node()
    cluster.plugin("advertise", node, f"{DONGLE}=4")
    cluster.api.create(pod("three", namespace, container(limits={DONGLE: "3"})))
    eventually(lambda: phase(cluster, namespace, "three") == "Running")
    cluster.api.create(pod("two", namespace, container(limits={DONGLE: "2"})))
    eventually(lambda: is_unschedulable(cluster, namespace, "two"))
    for subject in (["-n", namespace, "pod/two"], [f"node/{node}"]):
        assert "1 of 4 is free" in cluster.plugin("explain", *subject).stdout
    for change in (f"{DONGLE}-", f"{DONGLE}=2"):
        refused = cluster.plugin("advertise", node, "example.com/other=1", change, check=False)
        assert (refused.exit_code, published(cluster, node, "example.com/other")) == (1, None)
        assert f"in use, by {namespace}/three" in refused.stderr


def test_an_advertised_resource_is_put_back_after_a_reset_until_it_is_removed(cluster):
    cluster.controller()
    node = cluster.node()
    cluster.plugin("advertise", f"node/{node}", f"{DONGLE}=4")
    zeroed = {DONGLE: "0"}
    cluster.api.edit("Node", node, {"status": {"capacity": zeroed, "allocatable": zeroed}}, subresource="status")
    eventually(lambda: published(cluster, node, DONGLE) == 4)
    cluster.plugin("advertise", node, f"{DONGLE}-")
    consistently(lambda: published(cluster, node, DONGLE) is None, 0.5)


def test_a_node_outside_the_selector_keeps_the_keys_only_while_a_pod_uses_them(cluster):
    cluster.controller(capacity={"nodeSelector": "pool=spot"})
    namespace, node = cluster.namespace(), cluster.node(labels={"pool": "spot"})
    batch(cluster, namespace, "a", "1")
    eventually(lambda: phase(cluster, namespace, "a") == "Running")
    cluster.api.edit("Node", node, {"metadata": {"labels": {"pool": "core"}}})
    eventually(lambda: published(cluster, node) == 1000)
    cluster.sim.finish(namespace, "a")
    eventually(lambda: published(cluster, node) is None and published(cluster, node, BATCH_MEMORY) is None)


@pytest.mark.slow
def test_a_new_leader_keeps_the_capacity_that_it_found_and_then_writes_only_its_lease(cluster):
    cluster.controller()
    namespace, node = cluster.namespace(), cluster.node(cpu="6")
    cluster.sim.set_system_usage(node, cpu="3")
    cluster.api.create(job("work", namespace, 1, labels={CLASS: "batch"}))
    eventually(lambda: published(cluster, node) == 3000)
    cluster.no_controller()
    cluster.sim.set_system_usage(node, cpu="0")
    with Proxy(cluster.plane) as proxy:
        account = cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller")
        controller = cluster.replica(proxy.kubeconfig(account), usage={"window": "1h"}).wait_leading()
        eventually(lambda: "A new leader does not raise" in cluster.plugin("explain", f"node/{node}").stdout)
        eventually(lambda: controller.metric("coloc_reconciles_total", reconciler="capacity") > 15)
        proxy.calls.clear()
        consistently(lambda: published(cluster, node) == 3000, 2)
        assert {call.path.partition("?")[0].split("/")[-2] for call in proxy.calls if call.method != "GET"} == {
            "leases"
        }


@pytest.mark.slow
def test_status_does_not_repeat_the_offer_that_was_left_before_capacity_was_switched_off(cluster):
    cluster.controller()
    node = cluster.node(cpu="10")

    def reclaimable():
        [found] = [
            each for each in json.loads(cluster.plugin("status", "-o", "json").stdout)["nodes"] if each["name"] == node
        ]
        return found["batch"]["cpu"]["reclaimable"]

    eventually(lambda: reclaimable() == 10_000)
    cluster.controller(capacity={"enabled": False})
    cluster.sim.set_system_usage(node, cpu="4")
    eventually(lambda: reclaimable() == 6000)


def test_explain_names_the_race_that_a_pod_lost_to_falling_capacity(cluster):
    namespace = cluster.namespace()
    cluster.api.create(pod("late", namespace, nodeName="gone"))
    refusal = json.dumps({"status": {"phase": "Failed", "reason": f"OutOf{BATCH_CPU}"}})
    cluster.plane.kubectl("patch", "pod/late", "-n", namespace, "--subresource=status", "-p", refusal)
    assert "batch capacity fell between" in cluster.plugin("explain", "pod/late", "-n", namespace).stdout


def test_a_long_list_of_pods_shows_its_progress_on_a_terminal_and_then_clears_it(cluster, monkeypatch, capsys):
    namespace = cluster.namespace()
    for name in "abc":
        cluster.api.create(pod(name, namespace))
    monkeypatch.setattr("coloc.api.client.PAGE", 1)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    Session(Flags(kubeconfig=str(cluster.plane.kubeconfig))).cluster.pods_by_node([Node()] * 11)
    assert re.fullmatch(r"(\r\x1b\[KReading pods: \d+ of \d+){2,}\r\x1b\[K", capsys.readouterr().err)
