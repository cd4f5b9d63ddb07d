"""The metrics by namespace and the chart's dashboard, with a real Prometheus that scrapes two real replicas."""

import base64
import json
import re
import time

import pytest

from coloc.config.values import PrometheusAccess
from coloc.kube.autoscalers import ABOUT_TO_GO
from coloc.usage.prometheus import Prometheus
from coloc_plugin.views.report import past
from tests.lab.waiting import consistently, eventually
from tests.support import volumes
from tests.support.batch_work import BatchWork, autoscaler, open_node
from tests.support.migration import Tenant
from tests.support.protection import Site, sized
from tests.support.quota import CONFIG, Team

pytestmark = pytest.mark.slow

CPU = "coloc_batch_cpu_seconds_total"
GIB = 2**30
CAUSES = "quota-reclaim", "migration", "memory-pressure", "vacated"


def two_replicas(cluster, **chargeback):
    cluster.no_controller()
    leader = cluster.replica(chargeback=chargeback, **CONFIG).wait_leading()
    return leader, cluster.replica(chargeback=chargeback, **CONFIG).wait_ready()


def scraping(cluster, replicas, directory):
    """As the Prometheus Operator would, by the chart's ServiceMonitor."""
    monitor = volumes.rendered({"serviceMonitor": {"enabled": True}}, "ServiceMonitor", "coloc-controller")
    targets = [
        {"targets": [replica.address], "labels": {"namespace": "coloc-system", "pod": f"coloc-{number}"}}
        for number, replica in enumerate(replicas)
    ]
    job = {"static_configs": targets, "honor_labels": monitor["spec"]["endpoints"][0].get("honorLabels", False)}
    named = monitor["spec"]["endpoints"][0]["authorization"]["credentials"]
    token = cluster.api.read("Secret", named["name"], monitor["metadata"]["namespace"])["data"][named["key"]]
    job["authorization"] = {"credentials": base64.b64decode(token).decode()}
    prometheus = volumes.Prometheus(directory, job, every="500ms")
    cluster.after(prometheus.__exit__)
    eventually(lambda: len(prometheus.get("/api/v1/query", query="up == 1").json()["data"]["result"]) == 2, 60)
    return prometheus


def shown(prometheus, dashboard, namespace=".+"):
    """By each panel's title, its values by their legend."""

    def values(target):
        query = target["expr"].replace("$namespace", namespace).replace("$__range", "1h")
        reply = prometheus.get("/api/v1/query", query=query.replace("$__rate_interval", "4s")).json()
        label = target.get("legendFormat", "").strip("{}")
        return {each["metric"][label] if label else "": float(each["value"][1]) for each in reply["data"]["result"]}

    return {panel["title"]: values(target) for panel in dashboard["panels"] for [target] in [panel["targets"]]}


def evict_in_every_way(cluster):
    """Each is the first thing that is counted in its namespace, or nearly. Returns the namespaces."""
    node = cluster.node(cpu="4")
    owner, borrower = Team(cluster, min={"cpu": "4"}), Team(cluster)
    borrower.add("job", 4, terminationGracePeriodSeconds=0)
    eventually(borrower.running)
    owner.add("web", 1, labels={})
    eventually(owner.running)

    mover = Tenant(cluster)
    pod = mover.workload("StatefulSet")
    other = open_node(cluster)
    mover.migrate(pod)
    mover.ended(phase="Succeeded")

    site = Site(cluster, other)
    site.batch("leaks", sized(cpu=("1", "1"), memory=("1Gi", "1Gi")))
    site.use("leaks", cpu="1", memory="31Gi")
    site.event("leaks", "Evicted")
    calm = open_node(cluster)  # The pressure has closed the other for minutes.
    work = BatchWork(cluster, site.namespace)
    work.job("vacated", 1, template={"nodeSelector": {"kubernetes.io/hostname": calm}})
    eventually(lambda: any(pod["spec"]["nodeName"] == calm for pod in work.pods("Running")))
    cluster.api.edit("Node", calm, {"spec": {"taints": [{"key": ABOUT_TO_GO, "value": "1", "effect": "NoSchedule"}]}})
    eventually(lambda: work.messages("Vacated"))
    cluster.api.remove("Job", "vacated", site.namespace)  # Its next pod would wait for ever.
    eventually(lambda: not work.pods("Pending"))
    for name in (node, other, calm):
        cluster.sim.remove_node(name)
    return borrower.name, mover.name, site.namespace


def test_each_panel_of_the_dashboard_and_the_report_show_what_happened(cluster, tmp_path):
    config_map = volumes.rendered({"dashboard": {"enabled": True}}, "ConfigMap", "coloc-dashboard")
    cluster.api.create(config_map, dryRun="All")
    dashboard = json.loads(config_map["data"]["coloc.json"])
    replicas = two_replicas(cluster, zeroFor="4s")
    prometheus = scraping(cluster, replicas, tmp_path)
    borrower, mover, evicted = evict_in_every_way(cluster)

    autoscaler(cluster)
    site = Site(cluster, open_node(cluster))
    work = BatchWork(cluster, site.namespace)
    work.pod("falls-back", cpu="100", wait="0s")
    work.pod("waits", cpu="100", wait="never")
    site.batch("steady", sized(cpu=("2", "2"), memory=("4Gi", "4Gi")), usage="cpu=500m,memory=1Gi")

    def near(values):
        return pytest.approx(values, rel=0.1, abs=1e-9)

    def right():
        panels, own = shown(prometheus, dashboard), shown(prometheus, dashboard, site.namespace)
        assert [title for title, values in panels.items() if not any(values.values())] == []
        assert panels["Evictions by cause"] == near(dict.fromkeys(CAUSES, 1))
        assert panels["Evictions by namespace"] == near({borrower: 1, mover: 1, evicted: 2})
        assert (panels["Evictions"], own["Evictions"]) == (near({"": 4}), {"": 0})
        assert (panels["Fallbacks"], panels["Fallbacks by reason"]) == (near({"": 1}), near({"no-idle-capacity": 1}))
        assert panels["Batch pods placed"] == near({"": 3})
        assert panels["Batch CPU, in cores"] == near({"requested": 2, "used": 0.5, "unmeasured": 0, "alone": 0})
        assert panels["Batch memory"] == near({"requested": 4 * GIB, "used": GIB, "unmeasured": 0, "alone": 0})
        assert panels["Waiting batch pods"] == near({"no-node": 1, "gated": 0})
        # The node lends 6 cores, less the one of the pod that was migrated.
        assert panels["Batch CPU of all nodes, in cores"] == near({"reclaimable": 5, "allocated": 2})
        hours = replicas[0].metric(CPU, namespace=site.namespace, figure="requested") / 2 / 3600
        assert own["Core-hours on idle capacity"] == near({"": 2 * hours})
        assert own["GiB-hours on idle capacity"] == near({"": 4 * hours})
        assert own["Core-hours by namespace"] == near({site.namespace: 2 * hours})
        assert own["GiB-hours by namespace"] == near({site.namespace: 4 * hours})
        assert own["Wait per batch pod"] == near({"": hours * 3600 / 2})  # One of two has waited all the while.
        return True

    eventually(right, 60)
    [variable] = [each for each in dashboard["templating"]["list"] if each["type"] == "query"]
    metric, label = re.fullmatch(r"label_values\((.+), (\w+)\)", variable["query"]).groups()
    choices = prometheus.get(f"/api/v1/label/{label}/values", **{"match[]": metric}).json()["data"]
    assert set(choices) == {borrower, mover, evicted, site.namespace}

    with Prometheus(PrometheusAccess(prometheus.url), 30) as client:
        saved = past.savings_section(client, 3600, time.time(), None).data["saved"]
    assert saved["evictions"] == dict.fromkeys(CAUSES, 1)
    assert (saved["fallbacks"], saved["pods"]) == ({"no-idle-capacity": 1}, {"created": 4, "placed": 3})


def test_one_replica_counts_at_a_time_and_a_new_leader_does_not_catch_up(cluster):
    first, second = two_replicas(cluster, zeroFor="0")
    site = Site(cluster, open_node(cluster))
    site.batch("steady", sized(cpu=("1", "1")))
    eventually(lambda: first.metric(CPU, figure="requested") > 2)
    assert second.metric(CPU) == 0
    stopped = time.monotonic()
    first.stop()
    counted = eventually(lambda: second.metric(CPU, figure="requested"))
    assert counted < time.monotonic() - stopped
    assert second.metric("coloc_batch_pods_total") == 0


def test_short_pods_are_counted_between_polls_past_the_cap_too_and_their_series_go(cluster):
    cluster.no_controller()
    node = cluster.node(cpu="10")
    chargeback = {"maxNamespaces": 1, "zeroFor": "0", "keepFor": "1h"}
    controller = cluster.replica(chargeback=chargeback, usage={"interval": "1h", "staleAfter": "2h"}).wait_leading()
    sites = [Site(cluster, node) for _ in range(3)]
    eventually(sites[0].is_open)
    least = most = 0
    for site in sites:
        created = time.monotonic()
        site.batch("short", sized(cpu=("1", "1")))
        running = time.monotonic()
        consistently(lambda site=site: site.pod("short")["status"]["phase"] == "Running", 0.5)
        least += time.monotonic() - running
        cluster.sim.finish(site.namespace, "short")
        most += time.monotonic() - created

    def by_namespace():
        found = re.findall(
            rf'{CPU}{{figure="requested",namespace="(.+)"}} (.+)', controller.get("/metrics").data.decode()
        )
        return {namespace: float(seconds) for namespace, seconds in found}

    eventually(lambda: controller.metric("coloc_batch_pods_total", namespace="_other", event="placed") == 2)
    charged = eventually(lambda: (before := by_namespace()) == by_namespace() and before)
    assert set(charged) == {sites[0].namespace, "_other"}
    assert least / 2 < sum(charged.values()) < most + 1  # The watch may lag.
    controller.reconfigure(controller.config | {"chargeback": chargeback | {"keepFor": "1s"}})
    eventually(lambda: by_namespace() == {})
