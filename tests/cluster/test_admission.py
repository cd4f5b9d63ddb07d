import base64
import json
import ssl
import threading
from collections import Counter
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from coloc.names import BATCH_CPU, BATCH_MEMORY, CLASS, HELD, ISOLATION, RESOURCES
from tests.lab.client import ApiError
from tests.lab.control_plane import encoded
from tests.lab.objects import container, job, pod
from tests.lab.waiting import eventually
from tests.support.batch_work import BatchWork, full_node, open_node

BATCH = {CLASS: "batch"}
YIELDING = {ISOLATION: "yielding"}
SIZED = {"requests": {"cpu": "500m", "memory": "1Gi"}, "limits": {"cpu": "2", "memory": "2Gi"}}


@pytest.fixture
def admit(cluster):
    """What the API server would store. It has the last word, after every admission plugin."""
    cluster.controller()

    def create(manifest):
        return cluster.api.create(manifest, dryRun="All")

    eventually(lambda: is_batch(create(pod("probe", "default", labels=BATCH))))
    return create


def is_batch(manifest):
    return BATCH_CPU in native(manifest).get("requests", {})


def native(manifest, number=0):
    return manifest["spec"]["containers"][number]["resources"]


def test_a_pod_opts_in_by_its_own_label_or_its_namespaces_and_can_opt_out(cluster, admit):
    plain, opted_in = cluster.namespace(), cluster.namespace(BATCH)
    cases = [(plain, {}), (plain, BATCH), (opted_in, {}), (opted_in, {CLASS: "service"}), ("kube-system", BATCH)]
    assert [is_batch(admit(pod("p", where, labels=labels))) for where, labels in cases] == [
        False,
        True,
        True,
        False,
        False,
    ]


def test_the_api_server_accepts_both_modes_without_a_warning(cluster, admit):
    namespace = cluster.namespace(BATCH, YIELDING)
    fields = container(**SIZED), container("bare"), container("limited", limits={"cpu": "1"})
    manifest = pod("p", namespace, *fields, initContainers=[container("init")])
    yielding = eventually(lambda: (made := admit(manifest))["status"]["qosClass"] == "BestEffort" and made)
    capped = admit(manifest | {"metadata": manifest["metadata"] | {"annotations": {ISOLATION: "capped"}}})
    assert capped["status"]["qosClass"] == "Burstable"
    for made in (yielding, capped):
        assert made.warnings == []
        assert [native(made, n)["requests"][BATCH_CPU] for n in range(3)] == ["500", "100", "1k"]
        assert (made["spec"]["priority"], made["spec"]["preemptionPolicy"]) == (-100, "Never")


def accepted(admit, manifest):
    """With a warning, which shows that the controller's cache has the new rule."""
    try:
        made = admit(manifest)
    except ApiError as error:
        raise AssertionError(error) from error
    return made.warnings and made


def test_a_pod_with_huge_pages_can_be_yielding(cluster, admit):
    made = admit(pod("p", "default", container(limits={"hugepages-2Mi": "4Mi", "memory": "1Gi"}), labels=BATCH))
    assert (is_batch(made), made["status"]["qosClass"], made.warnings) == (True, "BestEffort", [])


def test_a_quantity_of_any_length_that_the_server_stores_stops_nothing(cluster, admit):
    namespace = cluster.namespace()
    made = cluster.api.create(pod("vast", namespace, container(requests={"cpu": "7" * 120})))
    assert len(native(made)["requests"]["cpu"]) == 120
    cluster.node()
    assert "of cpu" in cluster.plugin("explain", "-n", namespace, "pod/vast").stdout


def test_a_broken_annotation_leaves_the_pod_ordinary_with_the_cause(cluster, admit):
    namespace = cluster.namespace(BATCH)
    broken = {RESOURCES: '{"containers": {"main": {"requests": {"memory": "500mb"}}}}'}
    made = cluster.api.create(pod("p", namespace, container(**SIZED), annotations=broken))
    assert native(made) == SIZED
    assert "'500mb' is not a quantity" in made.warnings[0]
    assert "It opted in, but the pod stays ordinary" in cluster.plugin("explain", "-n", namespace, "pod/p").stdout
    assert (
        f"Opted in but ordinary: 1 pod. Why: kubectl coloc explain -n {namespace} pod/p"
        in cluster.plugin("status").stdout
    )


class Injector(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["request"]
        patch = [{"op": "add", "path": "/spec/containers/-", "value": container("mesh", {"cpu": "50m"})}]
        response = {"uid": request["uid"], "allowed": True, "patchType": "JSONPatch"}
        response["patch"] = base64.b64encode(json.dumps(patch).encode()).decode()
        body = json.dumps({"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview", "response": response})
        self.send_response_only(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())


@pytest.mark.parametrize("by_namespace", [True, False])
@pytest.mark.parametrize("name", ["a-before-coloc", "z-after-coloc"])
def test_a_sidecar_that_another_webhook_injects_is_converted(cluster, admit, name, by_namespace):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Injector)
    pair, context = (
        cluster.plane.authority.issue("injector", hosts=["127.0.0.1"]),
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),
    )
    context.load_cert_chain(pair.certificate, pair.key)
    server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    cluster.after(server.server_close)
    cluster.after(server.shutdown)
    namespace = cluster.namespace(BATCH if by_namespace else None)
    hook = {
        "name": "inject.example.com",
        "clientConfig": {"url": f"https://127.0.0.1:{server.server_port}", "caBundle": encoded(cluster.plane.ca_file)},
        "rules": [{"apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"], "operations": ["CREATE"]}],
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}},
        "sideEffects": "None",
        "admissionReviewVersions": ["v1"],
    }
    kind = {"apiVersion": "admissionregistration.k8s.io/v1", "kind": "MutatingWebhookConfiguration"}
    cluster.create(kind | {"metadata": {"name": name}, "webhooks": [hook]})
    manifest = pod("p", namespace, container(**SIZED), labels=None if by_namespace else BATCH)
    made = eventually(lambda: len((each := admit(manifest))["spec"]["containers"]) == 2 and each)
    assert [(native(made, n)["requests"]["cpu"], native(made, n)["requests"][BATCH_CPU]) for n in (0, 1)] == [
        ("0", "500"),
        ("0", "50"),
    ]
    assert json.loads(made["metadata"]["annotations"][RESOURCES])["containers"]["main"] == SIZED


def test_a_pod_that_asks_for_batch_resources_by_itself_gets_the_annotation(cluster, admit):
    namespace = cluster.namespace()
    made = cluster.api.create(
        pod("p", namespace, container(limits={BATCH_CPU: "500", BATCH_MEMORY: "1Gi", "cpu": "2"}))
    )
    after = eventually(lambda: "annotations" in (each := cluster.api.read("Pod", "p", namespace))["metadata"] and each)
    assert json.loads(after["metadata"]["annotations"][RESOURCES]) == {
        "containers": {"main": {"requests": {"cpu": "500m", "memory": "1Gi"}, "limits": {"cpu": "2"}}}
    }
    assert (after["metadata"]["uid"], after["spec"]) == (made["metadata"]["uid"], made["spec"])


def test_batch_pods_spread_over_the_nodes_that_services_hold(cluster, admit):
    namespace, nodes = cluster.namespace(BATCH), [full_node(cluster)[0] for _ in range(2)]
    eventually(lambda: all(HELD in cluster.api.read("Node", node)["metadata"]["labels"] for node in nodes))
    cluster.api.create(job("work", namespace, 10))

    def placed():
        counts = Counter(each["spec"].get("nodeName") for each in cluster.api.list("Pod", namespace))
        return sum(counts[node] for node in nodes) == 10 and counts

    assert min(eventually(placed)[node] for node in nodes) >= 4


def test_with_the_lease_abandoned_for_a_minute_pods_stay_ordinary(cluster):
    cluster.no_controller()
    long_ago = (datetime.now(UTC) - timedelta(seconds=61)).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
    spec = {"holderIdentity": "another", "leaseDurationSeconds": 3600, "renewTime": long_ago}
    metadata = {"name": "coloc-controller", "namespace": "coloc-system"}
    cluster.api.create({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec})
    cluster.replica().wait_ready()
    manifest = pod("p", "default", labels=BATCH)
    made = eventually(lambda: accepted(lambda each: cluster.api.create(each, dryRun="All"), manifest))
    assert not is_batch(made)
    assert "the controller has no leader" in made.warnings[0]


def test_with_no_controller_the_webhook_fails_open(cluster):
    cluster.no_controller()
    assert native(cluster.api.create(pod("p", "default", container(**SIZED), labels=BATCH), dryRun="All")) == SIZED


@pytest.mark.slow
def test_a_hard_zone_spread_holds_while_a_zone_is_closed_and_a_job_s_creator_is_told_why(cluster):
    cluster.controller()
    zone, work = "topology.kubernetes.io/zone", BatchWork(cluster)
    open_node(cluster, labels={zone: "a"})
    closed = cluster.node(labels={zone: "b"})
    cluster.plugin("annotate", f"node/{closed}", "--cpu-threshold=0")
    rule = {"topologyKey": zone, "maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}
    spread = {"topologySpreadConstraints": [rule | {"labelSelector": {"matchLabels": {"app": "spread"}}}]}

    [warning] = work.job("spread", 4, "200m", template=spread).warnings
    assert f"each of its pods stays ordinary: as a batch pod, its spread over '{zone}' would not hold" in warning
    assert [pod["spec"]["nodeName"] for pod in work.running(4)].count(closed) == 2
