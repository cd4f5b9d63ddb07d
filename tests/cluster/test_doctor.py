"""Each check of `doctor`, on a real cluster with one thing broken."""

import json

import pytest
import yaml

from coloc_plugin.commands.doctor import cluster as checks
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import volumes

CONFIG = "ConfigMap", "coloc-controller"


def findings(cluster, *flags):
    result = cluster.plugin("doctor", "-o", "json", *flags, check=False)
    found = json.loads(result.stdout)["checks"]
    assert all(bool(each["fix"]) == (each["result"] != "ok") for each in found)
    assert result.exit_code == any(each["result"] == "failed" for each in found)
    return found


def finds(cluster, name, result, text, *flags):
    def matches():
        found = [each for each in findings(cluster, *flags) if each["name"] == name]
        assert any(each["result"] == result and text in f"{each['message']} {each['fix']}" for each in found), found
        return True

    eventually(matches)


def publish(cluster, config):
    before = cluster.api.read(*CONFIG, "coloc-system")["data"]
    cluster.after(cluster.api.edit, *CONFIG, {"data": before}, "coloc-system")
    cluster.api.edit(*CONFIG, {"data": {"config.yaml": json.dumps(config)}}, "coloc-system")


def take_away(cluster, kind, name, namespace=None):
    found = cluster.api.read(kind, name, namespace)
    metadata = {key: found["metadata"][key] for key in ("name", "namespace", "labels") if key in found["metadata"]}
    cluster.api.remove(kind, name, namespace)
    cluster.after(cluster.api.create, found | {"metadata": metadata})


def namespaced(kind, namespace, spec):
    return {"apiVersion": "v1", "kind": kind, "metadata": {"name": "rules", "namespace": namespace}, "spec": spec}


@pytest.fixture
def running(cluster):
    cluster.controller()
    return cluster


def test_a_sound_installation_has_no_failure_and_keeps_no_pod(running):
    running.node()
    eventually(lambda: "failed" not in {each["result"] for each in findings(running)})
    passed = {each["name"] for each in findings(running) if each["result"] == "ok"}
    assert passed >= {"server", "resize", "metrics", "config", "crds", "leader", "version", "webhook", "rbac"}
    assert "a dry-run pod in default became batch" in running.plugin("doctor").stdout
    assert not [pod for pod in running.api.list("Pod", "default") if "doctor" in pod["metadata"]["name"]]


def test_the_probe_passes_the_restricted_level_and_a_quota_on_limits(running):
    namespace = running.namespace({"pod-security.kubernetes.io/enforce": "restricted"})
    running.api.create(namespaced("ResourceQuota", namespace, {"hard": {"limits.cpu": "1", "limits.memory": "1Gi"}}))
    finds(running, "webhook", "ok", "became batch", "-n", namespace)


@pytest.mark.parametrize(("version", "old"), [("v1.32.9-eks-1", True), ("v1.9.0", True), ("v1.33.0+k3s1", False)])
def test_versions_compare_as_numbers(version, old):
    assert checks._too_old(version) == old


def test_an_old_kubelet_is_named(running):
    node = running.node()
    running.api.edit("Node", node, {"status": {"nodeInfo": {"kubeletVersion": "v1.32.4"}}}, subresource="status")
    finds(running, "resize", "failed", node)


def test_stale_usage_and_a_failing_metrics_api_are_told_apart(running):
    node = running.node()
    running.sim.age_samples(3600)
    finds(running, "metrics", "failed", f"no fresh usage for {node}")
    running.sim.metrics_available = False
    finds(running, "metrics", "failed", "the metrics API fails")


def test_a_rejected_config_names_its_key(running):
    publish(running, {"capacity": {"cpuTreshold": 70}})
    finds(running, "config", "failed", "cpuTreshold")


def test_a_missing_permission_is_named(running):
    take_away(running, "ClusterRoleBinding", "coloc-protection")
    finds(running, "rbac", "failed", "patch pods/resize")


def test_a_resource_class_needs_its_kind_and_its_permission(running):
    def configure(name, api_group, kind, resource):
        fields = {"name": name, "apiGroup": api_group, "apiVersion": "v1", "kind": kind, "resource": resource}
        publish(
            running, {"operatorAwareResizing": {"enabled": True, "resourceClasses": [fields | {"path": "/spec/a"}]}}
        )

    configure("absent", "example.test", "Thing", "things")
    finds(running, "resource-classes", "failed", "absent: the server has no things")
    configure("denied", "networking.k8s.io", "Ingress", "ingresses")
    finds(running, "resource-classes", "failed", "denied: the controller may not")


def test_annotated_claims_with_no_source_of_statistics_are_a_warning(running):
    running.api.create(volumes.claim(running.namespace(), "data", "none"))
    finds(running, "volumes", "warning", "volumes.prometheusUrl")


def test_limit_ranges_matter_only_where_batch_pods_run(running):
    least = {"limits": [{"type": "Container", "min": {"cpu": "100m"}}]}
    running.api.create(namespaced("LimitRange", running.namespace(), least))
    finds(running, "limit-ranges", "ok", "")
    batch = running.namespace({"coloc.dev/class": "batch"}, {"coloc.dev/isolation": "yielding"})
    running.api.create(namespaced("LimitRange", batch, least))
    finds(running, "limit-ranges", "warning", f"{batch}/rules, pods that opt in cannot be yielding")
    running.plugin("annotate", f"namespace/{batch}", "--isolation=capped")
    finds(running, "limit-ranges", "warning", f"{batch}/rules, batch pods keep native requests")


def test_a_quota_that_bans_best_effort_pods_is_named(running):
    namespace = running.namespace({"coloc.dev/class": "batch"})
    running.api.create(namespaced("ResourceQuota", namespace, {"hard": {"pods": "0"}, "scopes": ["BestEffort"]}))
    finds(running, "quotas", "warning", f"{namespace}/rules counts BestEffort pods apart")


@pytest.mark.parametrize(("name", "image"), [("resizer", "a.test/pvc-autoresizer:1"), ("pvc-autoresizer", "a.test/b")])
def test_pvc_autoresizer_is_known_by_its_image_or_its_name(running, name, image):
    namespace = running.namespace()
    running.api.create(objects.deployment(name, namespace, 1, objects.container(image=image)))
    finds(running, "pvc-autoresizer", "warning", f"{namespace}/{name}")


@pytest.mark.parametrize("kind", ["CronJob", "Deployment"])
def test_a_descheduler_that_balances_batch_pods_is_found_and_the_printed_cure_mends_it(running, kind):
    namespace = running.namespace()
    finds(running, "descheduler", "ok", "not in this cluster")
    program = objects.container(image="a.test/descheduler:1", args=["--policy-config-file", "/policy-dir/policy.yaml"])
    if kind == "CronJob":
        workload = objects.cron_job("tidy", namespace, "@yearly", 1, program)
        template = workload["spec"]["jobTemplate"]["spec"]["template"]
    else:
        workload = objects.deployment("tidy", namespace, 1, program)
        template = workload["spec"]["template"]
    template["spec"]["volumes"] = [{"name": "policy", "configMap": {"name": "policy"}}]
    running.api.create(workload)
    finds(running, "descheduler", "warning", "has a readable policy")

    def data(balance, **args):
        configs = [{"name": "DefaultEvictor", "args": {"ignorePvcPods": True, **args}}, {"name": "RemoveDuplicates"}]
        plugins = {"balance": {"enabled": balance}, "deschedule": {"enabled": ["RemovePodsViolatingNodeTaints"]}}
        profiles = [{"name": "default", "pluginConfig": configs, "plugins": plugins}]
        return {"data": {"notes": "a: [", "policy.yaml": yaml.safe_dump({"profiles": profiles})}}

    config_map = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "policy", "namespace": namespace}}
    running.api.create(config_map | data([]))
    finds(running, "descheduler", "ok", "does not balance batch pods")
    running.api.edit("ConfigMap", "policy", data(["LowNodeUtilization"]), namespace)
    [found] = (each for each in findings(running) if each["name"] == "descheduler")
    assert found["result"] == "warning"
    assert found["message"].startswith(f"with LowNodeUtilization, {kind.lower()} {namespace}/tidy can evict every")
    assert found["fix"].startswith(f"in configmap {namespace}/policy, ")

    cure = yaml.safe_load(found["fix"].partition("pluginConfig: ")[2])
    running.api.edit("ConfigMap", "policy", data(["LowNodeUtilization"], **cure), namespace)
    finds(running, "descheduler", "ok", "does not balance batch pods")


def test_karpenter_is_known_by_its_api_group(running):
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}
    names = {"kind": "NodePool", "plural": "nodepools"}
    running.create(
        {
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": {"name": "nodepools.karpenter.sh"},
            "spec": {"group": "karpenter.sh", "scope": "Cluster", "names": names, "versions": [version]},
        }
    )
    finds(running, "karpenter", "ok", "")
    publish(running, {"capacity": {"karpenter": {"enabled": False}}})
    finds(running, "karpenter", "warning", "capacity.karpenter.enabled")


def test_a_user_with_few_rights_loses_only_the_checks_that_need_more(running):
    running.reader("ada")
    results = {each["name"]: each["result"] for each in findings(running, "--as=ada")}
    assert (results["server"], results["leader"], results["rbac"]) == ("ok", "ok", "skipped")


def test_a_dead_controller_fails_the_lease_and_the_webhook(cluster):
    cluster.no_controller()
    finds(cluster, "leader", "failed", "no controller leads")
    finds(cluster, "webhook", "failed", "does not reach the webhook")


def test_a_controller_of_another_minor_version_is_a_warning(cluster):
    cluster.no_controller()
    metadata = {"name": "coloc-controller", "namespace": "coloc-system", "annotations": {"coloc.dev/version": "9.9.0"}}
    spec = {"holderIdentity": "other_1", "leaseDurationSeconds": 15, "renewTime": "2999-01-01T00:00:00.000000Z"}
    cluster.create({"apiVersion": "coordination.k8s.io/v1", "kind": "Lease", "metadata": metadata, "spec": spec})
    finds(cluster, "version", "warning", "9.9.0")


def test_a_missing_webhook_configuration_is_named(cluster):
    cluster.no_controller()
    take_away(cluster, "MutatingWebhookConfiguration", "coloc-quota")
    finds(cluster, "webhook", "failed", "no mutatingwebhookconfiguration coloc-quota")


def test_a_cluster_without_coloc_is_told_so_once(cluster):
    cluster.no_controller()
    take_away(cluster, *CONFIG, "coloc-system")
    failures = [each for each in findings(cluster) if each["result"] == "failed"]
    assert [each["message"] for each in failures] == ["coloc is not installed in this cluster"]
