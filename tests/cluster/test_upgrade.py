"""Today's controller takes over the work that each release left half done. tests/upgrade has the recordings."""

import json

import pytest

from tests.lab import objects
from tests.lab.control_plane import ControlPlane
from tests.lab.quantities import amount
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart, volumes
from tests.support.batch_work import BatchWork, is_batch, is_open, reason
from tests.support.cluster import Cluster
from tests.support.controller import merged
from tests.support.migration import Tenant
from tests.upgrade import snapshot


class Upgraded:
    """A recording, restored, under today's controller."""

    def __init__(self, cluster, prometheus, recorded):
        self.cluster, self.api, self.prometheus, self.recorded = cluster, cluster.api, prometheus, recorded
        self.namespaces = recorded.namespaces
        for node in recorded.of_kind("Node"):
            cluster.sim.add_node(node["metadata"]["name"])  # So that it has metrics. The recording overwrites it.
        recorded.restore(cluster.plane)
        # Only now, or it would replace the pods and collect the owners that it does not see yet.
        cluster.plane.start_controller_manager()

        # Between the low mark and the high one, where only the node's record says that there is pressure.
        self.use("5500m")
        eventually(lambda: len(self.api.list("pods.metrics.k8s.io", self.namespaces["protection"])) == 2)
        # The volume is as it was before it grew.
        prometheus.report(self.namespaces["volumes"], "data", "10Gi", used=95)
        config = merged(recorded.config, {"volumes": {"prometheusUrl": prometheus.url}})
        self.controller = cluster.controller(**config)

    def use(self, cpu):
        self.cluster.sim.set_pod_usage(self.namespaces["protection"], "web", cpu=cpu)

    def scene(self, name):
        """Its namespace, and its nodes' names."""
        if name not in self.namespaces:
            pytest.skip("that release did not have this")
        nodes = self.api.list("Node", labelSelector=f"pool={name}")
        return self.namespaces[name], [node["metadata"]["name"] for node in nodes]

    def passes(self, reconciler):
        return self.controller.metric("coloc_reconciles_total", reconciler=reconciler, result="ok")


@pytest.fixture(scope="module", params=snapshot.folders(), ids=lambda folder: folder.name)
def upgraded(request, tmp_path_factory):
    directory = tmp_path_factory.mktemp("upgrade")
    with (
        volumes.Prometheus(directory / "prometheus") as prometheus,
        ControlPlane(directory, controller_manager=False) as plane,
        Simulation(plane) as sim,
    ):
        chart.install(plane)
        cluster = Cluster(plane, sim)
        try:
            yield Upgraded(cluster, prometheus, snapshot.Snapshot(request.param))
        finally:
            cluster.no_controller()


def cpu_limit(pod):
    return amount(pod["spec"]["containers"][0]["resources"]["limits"]["cpu"])


def marks(manifest):
    metadata = manifest["metadata"]
    return {key for key in metadata.get("labels", {}) | metadata.get("annotations", {}) if key.startswith("coloc.dev/")}


def test_a_throttled_pod_stays_so_under_pressure_and_gets_its_limit_back_after(upgraded):
    api, namespace = upgraded.api, upgraded.namespaces["protection"]
    [before] = [pod for pod in upgraded.recorded.of_kind("Pod", namespace) if pod["metadata"]["name"] == "job"]
    assert cpu_limit(before) == 1

    def limit():
        return cpu_limit(api.read("Pod", "job", namespace))

    def node():
        return api.read("Node", before["spec"]["nodeName"])

    # What the service leaves of the target, 8 CPU. A controller that had lost the record would give all 4.
    eventually(lambda: limit() == amount("2500m"))
    assert "coloc.dev/pressure" in marks(node())
    assert "coloc.dev/lending" not in marks(node())

    upgraded.use("1")
    eventually(lambda: limit() == 4)
    eventually(lambda: "pods" not in json.loads(node()["metadata"]["annotations"].get("coloc.dev/protection", "{}")))


def test_a_gated_pod_stays_so_until_its_quota_has_room(upgraded):
    api, name = upgraded.api, upgraded.namespaces["quota"]
    [managed] = upgraded.recorded.of_kind("ResourceQuota", name)

    def counted():
        return [(each["metadata"]["uid"], each["spec"]["hard"]) for each in api.list("ResourceQuota", name)]

    # Still too little. The edit makes today's controller show that it has judged the pod.
    edited = api.edit("ElasticQuota", name, {"spec": {"max": {"cpu": "1500m", "count/jobs.batch": "6"}}})
    generation = edited["metadata"]["generation"]
    eventually(lambda: api.read("ElasticQuota", name)["status"]["observedGeneration"] == generation)
    eventually(lambda: counted() == [(managed["metadata"]["uid"], {"count/jobs.batch": "6"})])
    assert api.read("ElasticQuota", name)["status"]["waiting"] == 1
    assert api.read("Pod", "too-large", name)["spec"].get("schedulingGates")

    api.edit("ElasticQuota", name, {"spec": {"max": {"cpu": "2"}}})
    eventually(lambda: api.read("Pod", "too-large", name)["status"]["phase"] == "Running")
    eventually(lambda: not api.read("ElasticQuota", name)["status"].get("waiting"))


def test_a_migration_finishes_returns_its_loan_and_removes_the_detached_pod(upgraded):
    api, namespace = upgraded.api, upgraded.namespaces["migration"]
    [before] = upgraded.recorded.of_kind("Migration", namespace)
    source, replacement = (before["status"][role]["name"] for role in ("source", "replacement"))

    def migration():
        return api.read("Migration", "move", namespace)

    def quota():
        return api.read("ResourceQuota", "full", namespace)

    def pods():
        return {pod["metadata"]["name"]: marks(pod) for pod in api.list("Pod", namespace)}

    eventually(lambda: upgraded.passes("migration") and upgraded.passes("migration-sweep"))
    assert migration()["status"]["phase"] == "Running"
    assert (quota()["spec"]["hard"], marks(quota())) == ({"requests.cpu": "2"}, {"coloc.dev/loans"})
    assert "coloc.dev/detached" in pods()[source]

    api.edit("Pod", replacement, {"metadata": {"annotations": {"lab/never-ready": None}}}, namespace)
    eventually(lambda: "completionTime" in migration()["status"], 60)
    assert migration()["status"]["phase"] == "Succeeded"
    assert (quota()["spec"]["hard"], marks(quota())) == ({"requests.cpu": "1"}, set())
    eventually(lambda: pods() == {replacement: set()})
    eventually(lambda: not migration()["metadata"].get("finalizers"))
    eventually(lambda: not marks(api.read("Namespace", namespace)))


def test_a_grown_claim_grows_again_only_on_new_statistics(upgraded):
    namespace = upgraded.namespaces["volumes"]

    def request():
        return volumes.request(upgraded.cluster, namespace, "data")

    upgraded.prometheus.scraped()
    passes = upgraded.passes("volumes")
    eventually(lambda: upgraded.passes("volumes") >= passes + 2)  # The first may have begun before the scrape.
    assert request() == "11Gi"

    upgraded.prometheus.report(namespace, "data", "11Gi", used=95)
    eventually(lambda: request() == "13Gi")


def test_a_pause_holds_until_resume_and_a_yielding_pod_with_no_native_fields_stays_one(upgraded):
    cluster, api = upgraded.cluster, upgraded.api
    namespace, [node] = upgraded.scene("pause")
    eventually(lambda: upgraded.passes("protection"))
    assert cpu_limit(api.read("Pod", "capped", namespace)) == amount("50m")
    assert not is_open(cluster, node)
    assert "It is a yielding batch pod" in cluster.plugin("explain", "-n", namespace, "pod/yielding").stdout

    cluster.plugin("resume", "-l", "pool=pause")
    eventually(lambda: cpu_limit(api.read("Pod", "capped", namespace)) == 4 and is_open(cluster, node))


def test_a_gang_waits_whole_until_all_of_it_fits(upgraded):
    namespace, _ = upgraded.scene("gang")
    work = BatchWork(upgraded.cluster, namespace)
    eventually(lambda: upgraded.passes("quota"))
    assert [bool(pod["spec"].get("schedulingGates")) for pod in work.pods("Pending")] == [True, True]

    upgraded.api.remove("Pod", "early", namespace, grace=0)
    assert {pod["metadata"]["labels"]["app"] for pod in work.running(2)} == {"train"}


def test_a_pod_that_was_falling_back_is_replaced_by_an_ordinary_one_at_no_cost_to_its_job(upgraded):
    work = BatchWork(upgraded.cluster, upgraded.scene("fallback")[0])
    [pod] = work.running(1)
    assert (is_batch(pod), reason(pod)) == (False, "waited-too-long")
    assert work.finish("late").get("failed") is None


def test_a_node_that_was_being_vacated_stays_closed_until_its_mark_goes(upgraded):
    cluster, api = upgraded.cluster, upgraded.api
    namespace, [node] = upgraded.scene("vacating")
    [before] = upgraded.recorded.of_kind("Pod", namespace)
    eventually(lambda: upgraded.passes("vacate"))
    assert json.loads(api.read("Node", node)["metadata"]["annotations"]["coloc.dev/vacate"])["reason"] == "marked"
    assert not is_open(cluster, node)

    api.edit("Node", node, {"spec": {"taints": None}})
    eventually(lambda: is_open(cluster, node) and "coloc.dev/vacate" not in marks(api.read("Node", node)))
    assert [pod["metadata"]["uid"] for pod in api.list("Pod", namespace)] == [before["metadata"]["uid"]]


def test_the_migration_of_an_eviction_finishes(upgraded):
    namespace, _ = upgraded.scene("eviction")
    tenant = Tenant(upgraded.cluster, existing=namespace)
    [before] = upgraded.recorded.of_kind("Migration", namespace)
    copy = before["status"]["replacement"]["name"]

    upgraded.api.edit("Pod", copy, {"metadata": {"annotations": {"lab/never-ready": None}}}, namespace)
    tenant.ended(before["metadata"]["name"], "Succeeded")
    assert [pod["metadata"]["name"] for pod in tenant.settled(1)] == [copy]


def test_the_size_in_a_template_s_annotation_still_holds(upgraded):
    namespace, _ = upgraded.scene("sized_template")
    template = upgraded.api.read("Deployment", "render", namespace)["spec"]["template"]
    manifest = objects.pod("p", namespace) | {"spec": template["spec"]}
    manifest["metadata"] |= template["metadata"]
    made = eventually(lambda: is_batch(pod := upgraded.api.create(manifest, dryRun="All")) and pod)
    assert made["spec"]["containers"][0]["resources"]["requests"]["coloc.dev/batch-cpu"] == "500"
