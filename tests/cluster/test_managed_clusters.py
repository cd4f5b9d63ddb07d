"""coloc on a real API server of its own, with stand-ins for AKS, GKE and OpenShift."""

import json

import pytest
import yaml

from coloc_plugin.commands.doctor import cluster as doctor_cluster
from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.control_plane import ControlPlane
from tests.lab.simulation import Simulation
from tests.lab.waiting import eventually
from tests.support import chart, managed, migration
from tests.support.cluster import Cluster
from tests.support.managed import SCC
from tests.support.quota import Team, condition, is_gated, manifest, refused

pytestmark = pytest.mark.slow

CONFIG = migration.CONFIG | {"volumes": {"prometheusUrl": "http://127.0.0.1:1"}}
NAMESPACE, NAME = "coloc-system", "coloc-controller"


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    directory = tmp_path_factory.mktemp("managed")
    flags = {"kube-apiserver": managed.api_server_flags(directory)}
    with ControlPlane(directory, flags=flags) as plane, Simulation(plane) as sim:
        chart.install(plane)  # As by install.yaml, which cannot know the platform.
        cluster = Cluster(plane, sim)
        managed.admit_like_openshift(Cluster(plane))
        yield cluster
        cluster.no_controller()


@pytest.fixture
def cluster(platform):
    yield platform
    platform.reset()


def dry_run(cluster, namespace):
    pod = objects.pod("probe", namespace, objects.container(requests={"cpu": "1"}))
    try:
        return cluster.api.create(pod, dryRun="All")
    except ApiError as error:  # A strict webhook refuses it until the gate's has been loaded too.
        raise AssertionError(error) from error


def doctor(cluster, name, *flags):
    checks = json.loads(cluster.plugin("doctor", "-ojson", *flags, check=False).stdout)["checks"]
    return " ".join(f"{each['result']}: {each['message']}. {each['fix']}" for each in checks if each["name"] == name)


def rendered(values):
    return filter(None, yaml.load_all(chart.render(values), yaml.CSafeLoader))


def apply(cluster, values, *wanted):
    """Only the chart's objects of these kinds and names, which end with the test."""
    for each in rendered(values):
        if (each["kind"], each["metadata"]["name"]) in wanted:
            cluster.create(each)


def test_aks_leaves_the_webhooks_alone_and_if_it_does_not_its_terms_stay(cluster):
    def selectors(suffix):
        hooks = [hook for _, each in managed.webhook_configurations(cluster.api) for hook in each["webhooks"]]
        return [json.dumps(hook["namespaceSelector"]) for hook in hooks if hook["name"].endswith(suffix)]

    def mentions(text, suffix=".quota.coloc.dev"):
        return sum(f'"{text}"' in each for each in selectors(suffix))

    controller = cluster.controller(**CONFIG)
    Team(cluster, "first", strict=True)
    labels = {"team": "a", "tier": "gold"}
    cluster.create(manifest("selecting", namespaceSelector={"matchLabels": labels}, strict=True, max={"cpu": "0"}))
    eventually(lambda: mentions("gold") == 2 and mentions("first") == 4 and selectors("size.volumes.coloc.dev"))
    assert managed.enforce_like_aks(cluster.api) == []

    assert "size.volumes.coloc.dev" in managed.enforce_like_aks(cluster.api, heed_opt_out=False)
    # The controller has to write each of its webhooks again.
    second = Team(cluster, "second", strict=True, max={"cpu": "0"})
    controller.reconfigure(controller.config | {"volumes": CONFIG["volumes"] | {"namespaces": ["shop"]}})
    eventually(lambda: mentions("shop", "size.volumes.coloc.dev"))
    eventually(lambda: mentions("second") == 4)
    assert managed.enforce_like_aks(cluster.api, heed_opt_out=False) == []
    eventually(lambda: is_gated(dry_run(cluster, second.name)))

    # Terms of its own that it no longer wants do go.
    cluster.api.edit("ElasticQuota", "selecting", {"spec": {"namespaceSelector": {"matchLabels": {"tier": None}}}})
    controller.reconfigure(controller.config | CONFIG)
    eventually(lambda: (mentions("gold"), mentions("team"), mentions("shop", "")) == (0, 2, 0))


def test_a_quota_of_every_namespace_leaves_out_those_of_openshift(cluster):
    cluster.controller(**CONFIG)
    names = ["openshift", "openshift-monitoring", "openshifty"]
    for name in names:
        cluster.namespace(name=name)
    everything = {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "Exists"}]}
    cluster.create(manifest("all", namespaces=names[:1], namespaceSelector=everything, strict=True, max={"cpu": "0"}))
    eventually(lambda: condition(cluster, "all", "Valid").get("reason") == "SystemNamespace")
    selected = cluster.api.read("ElasticQuota", "all")["status"]["selectedNamespaces"]
    assert set(selected) & set(names) == {"openshifty"}
    eventually(lambda: is_gated(dry_run(cluster, "openshifty")))

    cluster.no_controller()
    eventually(lambda: "strict.quota" in refused(cluster.api.create, objects.pod("p", "openshifty"), dryRun="All"))
    assert not [name for name in names[:2] if is_gated(dry_run(cluster, name))]


def test_a_pod_that_only_its_creator_s_scc_admits_waits_for_the_grant_that_doctor_names(cluster):
    cluster.controller(**CONFIG)
    cluster.node()
    team = Team(cluster, max={"cpu": "4"})
    managed.grant_scc(cluster, "anyuid", team.name, "builder")
    eventually(lambda: is_gated(dry_run(cluster, team.name)))
    team.add("launcher", annotations={SCC: "privileged"})
    team.add("build", annotations={SCC: "anyuid"}, serviceAccountName="builder")
    team.add("plain", annotations={SCC: "restricted-v2"})
    eventually(lambda: team.gated() == {"launcher"})
    said = doctor(cluster, "scc")
    assert f"warning: coloc cannot release or throttle {team.name}/launcher:" in said
    assert "add-scc-to-user privileged -z coloc-controller -n coloc-system" in said

    managed.grant_scc(cluster, "privileged", NAMESPACE, NAME)
    eventually(lambda: doctor(cluster, "scc").startswith("ok"))
    eventually(lambda: not team.gated(), 60)


@pytest.mark.parametrize(("kind", "strategy"), [("StatefulSet", "reserve"), ("Deployment", "surge")])
def test_openshift_admits_the_pods_and_patches_of_a_migration(cluster, kind, strategy):
    cluster.controller(**CONFIG)
    cluster.node(), cluster.node()
    tenant = migration.Tenant(cluster)
    tenant.migrate(tenant.workload(kind, annotations={SCC: "restricted-v2"}))
    assert tenant.ended(phase="Succeeded")["strategy"] == strategy


def test_on_gke_doctor_warns_until_both_bindings_name_other_groups(cluster, monkeypatch):
    def readers(*groups):
        names = ("RoleBinding", "coloc-public"), ("ClusterRoleBinding", "coloc-quota-view")
        bindings = (each for each in rendered({"readers": groups}) if (each["kind"], each["metadata"]["name"]) in names)
        cluster.plane.kubectl("apply", "--server-side", "--filename=-", input=yaml.safe_dump_all(bindings))

    cluster.after(readers)
    assert doctor(cluster, "readers") == ""
    monkeypatch.setattr(doctor_cluster, "server_version", lambda _session: "v1.33.4-gke.100")
    readers("staff")
    eventually(lambda: doctor(cluster, "config", "--as=ann", "--as-group=staff").startswith("ok"))
    assert "skipped: cannot tell whether coloc is installed" in doctor(cluster, "config", "--as=stranger")
    assert doctor(cluster, "readers").startswith("ok")

    readers("system:authenticated")
    eventually(lambda: "may read coloc's config and all ElasticQuotas" in doctor(cluster, "readers"))
    readers()  # As when install.yaml is applied over that of an earlier release.
    eventually(lambda: doctor(cluster, "readers").startswith("ok"))


def test_the_controller_rolls_on_the_host_network_of_two_nodes_with_a_class_that_is_only_its_own(cluster):
    def running():
        pods = cluster.api.list("Pod", NAMESPACE)
        assert [pod["status"]["phase"] for pod in pods] == ["Running"] * 2
        return pods

    critical = objects.pod("critical", "default", priorityClassName="system-cluster-critical")
    assert "insufficient quota to match these scopes" in refused(cluster.api.create, critical, dryRun="All")
    nodes = {cluster.node(), cluster.node()}
    values = {"hostNetwork": True, "ports": {"metrics": 18080}}
    [namespace] = (each for each in rendered(values) if each["kind"] == "Namespace")
    cluster.api.edit("Namespace", NAMESPACE, namespace)
    guard = [(kind, "coloc-priority") for kind in ("ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding")]
    apply(cluster, values, ("PriorityClass", NAME), ("Deployment", NAME), *guard)
    old = eventually(running)
    assert {pod["spec"]["nodeName"] for pod in old} == nodes
    spec = old[0]["spec"]
    assert (spec["priority"], spec["dnsPolicy"]) == (10**9, "ClusterFirstWithHostNet")
    assert [port["hostPort"] for port in spec["containers"][0]["ports"]] == [9443, 18080]
    assert "--metrics-address=:18080" in spec["containers"][0]["args"]

    cluster.api.edit("Deployment", NAME, {"spec": {"template": {"metadata": {"labels": {"new": "yes"}}}}}, NAMESPACE)
    eventually(lambda: all("new" in pod["metadata"]["labels"] for pod in running()), 60)
    pushy = objects.pod("pushy", "default", priorityClassName=NAME)
    eventually(lambda: "only for coloc's own pods" in refused(cluster.api.create, pushy, dryRun="All"))
