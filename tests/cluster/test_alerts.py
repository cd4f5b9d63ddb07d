"""Each of the chart's alerts, raised by a real Prometheus on the metrics of a controller that has that fault.

An alert counts as raised while it is still pending: its `for` is minutes long. Where time is the point,
promtool plays hours of series to the same rules.
"""

import base64
import json
import re

import pytest
import urllib3

from coloc.migration.api import LOANS
from coloc.names import CLASS, MAX_WAIT
from tests.lab import objects
from tests.lab.processes import run
from tests.lab.tools import tool
from tests.lab.waiting import eventually
from tests.support import volumes
from tests.support.proxy import Failure, Proxy

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def rules():
    return volumes.rendered({"alerts": {"enabled": True}}, "PrometheusRule", "coloc-controller")["spec"]


@pytest.fixture
def alerts_on(cluster, rules, tmp_path):
    """Starts a Prometheus that scrapes a controller, and returns what asks it for its alerts."""

    def start(controller, rules=rules):
        job = {
            "static_configs": [{"targets": [controller.address]}],
            "authorization": {"credentials": controller.token},
        }
        prometheus = volumes.Prometheus(tmp_path / "alerting", job, rules=rules)
        cluster.after(prometheus.__exit__)
        return lambda: {
            each["labels"]["alertname"] for each in prometheus.get("/api/v1/alerts").json()["data"]["alerts"]
        }

    cluster.no_controller()
    return start


def test_the_rules_name_only_metrics_that_the_controller_has(cluster, rules):
    exposed = cluster.controller().get("/metrics").data.decode()
    for rule in rules["groups"][0]["rules"]:
        for name in re.findall(r"coloc_\w+", rule["expr"]):
            assert f"# TYPE {name.removesuffix('_count')} " in exposed


def test_a_rejected_config_and_a_dead_leader(cluster, alerts_on):
    controller = cluster.replica().wait_leading()
    raised = alerts_on(controller)
    controller.config_file.write_text("mode: none")
    eventually(lambda: raised() == {"ColocConfigRejected"})
    controller.kill()
    eventually(lambda: raised() == {"ColocNoLeader"})


def test_a_metrics_api_that_does_not_answer(cluster, alerts_on):
    cluster.sim.metrics_available = False
    raised = alerts_on(cluster.replica().wait_leading())
    eventually(lambda: raised() == {"ColocUsageStale"})
    cluster.sim.metrics_available = True
    eventually(lambda: raised() == set())


def test_a_metrics_api_that_answers_for_nodes_but_not_for_pods(cluster, alerts_on):
    with Proxy(cluster.plane) as proxy:
        proxy.fault = lambda call: Failure(403) if call.path.startswith("/apis/metrics.k8s.io/v1beta1/pods") else None
        raised = alerts_on(cluster.replica(proxy.kubeconfig()).wait_leading())
        eventually(lambda: raised() == {"ColocUsageStale"})
        proxy.fault = lambda call: None
        eventually(lambda: raised() == set())


def test_a_watch_and_then_writes_that_fail(cluster, alerts_on):
    with Proxy(cluster.plane) as proxy:
        raised = alerts_on(cluster.replica(proxy.kubeconfig()).wait_leading())
        proxy.fault = lambda call: Failure(403) if call.path.startswith("/api/v1/pods") else None
        proxy.expire_watches()
        eventually(lambda: raised() == {"ColocWatchFailing"})
        proxy.fault = lambda call: Failure(403) if call.path.startswith("/api/v1/nodes/") else None
        cluster.node()
        eventually(lambda: raised() == {"ColocReconcilesFailing"}, 60)


def test_a_webhook_that_cannot_answer(cluster, alerts_on):
    controller = cluster.replica().wait_leading()
    raised = alerts_on(controller)
    [hook] = cluster.api.read("MutatingWebhookConfiguration", "coloc-quota")["webhooks"]
    client = urllib3.PoolManager(ca_cert_data=base64.b64decode(hook["clientConfig"]["caBundle"]).decode())

    def raised_after_a_bad_request():
        assert client.request("POST", hook["clientConfig"]["url"], body=b"{}").status == 400
        return raised()

    eventually(lambda: raised_after_a_bad_request() == {"ColocWebhookFailing"})


def test_claims_with_no_statistics_one_at_its_limit_and_statistics_that_fail(cluster, alerts_on, tmp_path):
    with volumes.Prometheus(tmp_path / "statistics") as statistics:
        statistics.scraped()
        controller = cluster.replica(volumes={"prometheusUrl": statistics.url, "interval": "200ms"}).wait_leading()
        raised, namespace = alerts_on(controller), cluster.namespace()
        cluster.create(volumes.storage_class("alerting"))
        volumes.bind(cluster, volumes.claim(namespace, "data", "alerting", size="10Gi", limit="10Gi"))
        eventually(lambda: raised() == {"ColocVolumesUnmeasured"})
        statistics.report(namespace, "data", "10Gi", used=95)
        eventually(lambda: raised() == {"ColocVolumeBlocked"})
    eventually(lambda: "ColocVolumeStatisticsFailing" in raised())


def test_a_pod_that_waits_and_a_loan_that_cannot_be_closed(cluster, alerts_on, rules):
    impatient = json.loads(json.dumps(rules).replace("> 3600", "> 1"))  # A pod's age cannot be faked.
    raised, namespace = alerts_on(cluster.replica().wait_leading(), impatient), cluster.namespace()
    main = objects.container(requests={"cpu": "1", "memory": "1Gi"})
    cluster.api.create(objects.pod("p", namespace, main, labels={CLASS: "batch"}, annotations={MAX_WAIT: "never"}))
    eventually(lambda: raised() == {"ColocPodsWaitingLong"})
    cluster.api.remove("Pod", "p", namespace)
    metadata = {"name": "compute", "namespace": namespace, "annotations": {LOANS: "garbled"}}
    cluster.api.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": metadata})
    eventually(lambda: raised() == {"ColocLoanOpen"})
    cluster.api.remove("ResourceQuota", "compute", namespace)
    eventually(lambda: raised() == set())


WAIT = 'coloc_batch_longest_wait_seconds{namespace="ml",reason="no-node"}'
PLACED = 'coloc_batch_pods_total{namespace="ml",event="placed"}'
EVICTED = 'coloc_evictions_total{namespace="ml",cause="%s"}'
LOAN = 'coloc_loan_open{namespace="ml",resourcequota="%s",instance="%s"}'
# The series have a value for each minute. Each case gives the minutes at which its alert fires, or does not.
HISTORIES = {
    "a long wait": ("ColocPodsWaitingLong", {WAIT: "0+60x90"}, {60: False, 70: True}),
    "a queue that moves": ("ColocPodsWaitingLong", {WAIT: "1700x180"}, {180: False}),
    "a loop of evictions": (
        "ColocEvictionsRepeating",
        {EVICTED % "memory-pressure": "0+1x60", PLACED: "0+1x60"},
        {25: False, 35: True},
    ),
    "one burst of evictions": (
        "ColocEvictionsRepeating",
        {EVICTED % "memory-pressure": "0x4 18x60", PLACED: "0x60"},
        {10: False, 36: False},
    ),
    "a few evictions among many pods": (
        "ColocEvictionsRepeating",
        {EVICTED % "memory-pressure": "0+1x60", PLACED: "0+50x60"},
        {60: False},
    ),
    "a long drain": ("ColocEvictionsRepeating", {EVICTED % "migration": "0+1x60", PLACED: "0+1x60"}, {60: False}),
    "a loan that outlives a replica": (
        "ColocLoanOpen",
        {LOAN % ("compute", "old"): "1x60 stale", LOAN % ("compute", "new"): "_x59 1x90"},
        {115: False, 125: True},
    ),
    "one loan after another": (
        "ColocLoanOpen",
        {LOAN % ("compute", "one"): "1x70 stale", LOAN % ("storage", "one"): "_x70 1x70"},
        {135: False},
    ),
}


@pytest.mark.parametrize(("alert", "series", "fires"), HISTORIES.values(), ids=HISTORIES)
def test_only_lasting_trouble_fires(rules, tmp_path, alert, series, fires):
    query = f'count by (namespace) (ALERTS{{alertname="{alert}",alertstate="firing"}})'
    firing = [{"labels": '{namespace="ml"}', "value": 1}]
    case = {
        "interval": "1m",
        "input_series": [{"series": name, "values": values} for name, values in series.items()],
        "promql_expr_test": [
            {"expr": query, "eval_time": f"{minute}m", "exp_samples": firing if expected else []}
            for minute, expected in fires.items()
        ],
    }
    (tmp_path / "rules.json").write_text(json.dumps(rules))
    (tmp_path / "test.json").write_text(json.dumps({"rule_files": ["rules.json"], "tests": [case]}))
    run([tool("promtool"), "test", "rules", tmp_path / "test.json"])
