"""Each of the chart's alerts, raised by a real Prometheus on the metrics of a controller that has that fault.

An alert counts as raised while it is still pending: its `for` is minutes long.
"""

import base64
import re

import pytest
import urllib3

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

    def start(controller):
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
