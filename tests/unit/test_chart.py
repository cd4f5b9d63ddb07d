"""What the chart renders, by the real Helm."""

import functools
import subprocess

import pytest
import yaml

from coloc import __version__, config
from tests.lab.processes import run
from tests.lab.tools import tool
from tests.support import chart, schema

CAPABILITIES = ("capacity", "protection", "quota", "migration", "volumes")


def rendered(values=None, *flags):
    documents = filter(None, yaml.load_all(chart.render(values, *flags), yaml.CSafeLoader))
    return {(each["kind"], each["metadata"]["name"]): each for each in documents}


@functools.cache
def defaults():
    return rendered()


def hook(*flags, name="coloc-release"):
    command = [tool("helm"), "template", "coloc", chart.CHART, *flags]
    documents = filter(None, yaml.load_all(run(command, env={"KUBECONFIG": "/dev/null"}).stdout, yaml.CSafeLoader))
    return {each["kind"]: each for each in documents if each["metadata"]["name"] == name}


def template(objects):
    return objects["Deployment", "coloc-controller"]["spec"]["template"]


def test_the_chart_has_the_codes_version():
    described = yaml.safe_load((chart.CHART / "Chart.yaml").read_text())
    assert described["version"] == described["appVersion"] == __version__


def test_install_yaml_is_the_chart_with_its_defaults():
    assert (chart.ROOT / "deploy" / "install.yaml").read_text() == chart.install_yaml(), "run `make manifests`"


def test_the_schema_is_that_of_the_config():
    assert (chart.CHART / "values.schema.json").read_text() == schema.values_schema(), "run `make manifests`"


def test_the_default_values_make_the_default_config():
    assert config.parse(defaults()["ConfigMap", "coloc-controller"]["data"]["config.yaml"]) == config.Config()


def test_with_no_values_pods_are_yielding_all_idle_cpu_is_lent_and_karpenter_is_looked_for():
    found = config.parse(defaults()["ConfigMap", "coloc-controller"]["data"]["config.yaml"])
    assert (found.admission.isolation, found.thresholds({})) == ("yielding", (None, None))
    assert found.capacity.karpenter.enabled


@pytest.mark.parametrize(
    ("values", "named"),
    [
        ({"replica": 3}, "replica"),
        ({"image": {"pullPolicy": "Sometimes"}}, "pullPolicy"),
        ({"mode": "audit"}, "mode"),
        ({"webhook": {"url": "http://127.0.0.1:9443"}}, "url"),
        ({"capacity": {"cpuTreshold": 70}}, "cpuTreshold"),
        ({"capacity": {"cpuThreshold": 7000}}, "cpuThreshold"),
        ({"quota": {"enabled": "no"}}, "enabled"),
        ({"usage": {"interval": 15}}, "interval"),
        ({"ports": {"webhook": 443}}, "webhook"),
        ({"ports": {"webhook": 8080}}, "the same port"),
    ],
)
def test_helm_refuses_a_bad_value_by_name(values, named):
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        chart.render(values)
    assert named in refusal.value.stderr


@pytest.mark.parametrize("capability", CAPABILITIES)
def test_a_switch_removes_its_capabilitys_rbac_and_rolls_the_pods(capability):
    without = rendered({capability: {"enabled": False}})
    removed = defaults().keys() - without.keys()
    assert {("ClusterRole", f"coloc-{capability}"), ("ClusterRoleBinding", f"coloc-{capability}")} <= removed
    assert not [key for key in without if key[1].startswith(f"coloc-{capability}")]
    assert template(without) != template(defaults())


def test_any_other_change_of_the_config_leaves_the_pods_alone():
    changed = rendered({"mode": "observe", "capacity": {"cpuThreshold": 70}, "webhook": {"caLifetime": "24h"}})
    assert changed["ConfigMap", "coloc-controller"] != defaults()["ConfigMap", "coloc-controller"]
    assert template(changed) == template(defaults())


def test_a_controller_outside_the_cluster_gets_no_deployment_and_no_hook():
    assert ("Deployment", "coloc-controller") not in rendered({"webhook": {"url": "https://127.0.0.1:9443"}})
    assert not hook("--set=webhook.url=https://127.0.0.1:9443")


def test_a_digest_takes_the_place_of_the_tag():
    digest = "sha256:" + "0" * 64
    (container,) = template(rendered({"image": {"repository": "a.test/b", "digest": digest}}))["spec"]["containers"]
    assert container["image"] == f"a.test/b@{digest}"


def test_the_uninstall_hook_may_delete_the_chart_s_webhooks_and_policy_bindings_but_those_that_confine_it():
    admission = {name for kind, name in defaults() if kind.endswith(("WebhookConfiguration", "PolicyBinding"))}
    (rule,) = (rule for rule in hook()["ClusterRole"]["rules"] if "resourceNames" in rule)
    assert set(rule["resourceNames"]) == admission - {"coloc-controller-pods", "coloc-controller-quotas"}


def test_a_hook_cleans_up_after_an_upgrade_only_while_a_capability_is_off():
    def when_and_what(job):
        return job["metadata"]["annotations"]["helm.sh/hook"], job["spec"]["template"]["spec"]["containers"][0]["args"]

    off = "--set=quota.enabled=false,capacity.enabled=false"
    assert not hook(name="coloc-switch-off")
    assert when_and_what(hook(off, name="coloc-switch-off")["Job"]) == (
        "post-upgrade,post-rollback",
        ["release", "--switched-off", "capacity", "quota"],
    )
    assert when_and_what(hook(off)["Job"]) == (
        "pre-delete",
        ["release", "capacity", "protection", "quota", "migration"],
    )


def test_the_service_monitor_selects_the_metrics_port_of_the_service():
    objects = rendered({"serviceMonitor": {"enabled": True, "labels": {"release": "prometheus"}}})
    monitor, service = objects["ServiceMonitor", "coloc-controller"], objects["Service", "coloc-webhook"]
    assert monitor["metadata"]["labels"]["release"] == "prometheus"
    assert monitor["spec"]["selector"]["matchLabels"].items() <= service["metadata"]["labels"].items()
    assert monitor["spec"]["endpoints"][0]["port"] in {port["name"] for port in service["spec"]["ports"]}


def test_the_dashboard_is_off_by_default_and_goes_where_the_sidecar_looks():
    assert ("ConfigMap", "coloc-dashboard") not in defaults()
    objects = rendered({"dashboard": {"enabled": True, "namespace": "grafana"}})
    metadata = objects["ConfigMap", "coloc-dashboard"]["metadata"]
    assert (metadata["namespace"], metadata["labels"]["grafana_dashboard"]) == ("grafana", "1")


def test_the_rights_to_read_karpenter_go_with_its_switch_and_restart_the_controller():
    def rights(objects):
        return [
            rule for rule in objects["ClusterRole", "coloc-capacity"]["rules"] if "karpenter.sh" in rule["apiGroups"]
        ]

    switched = rendered({"capacity": {"karpenter": {"enabled": False}}})
    assert rights(switched) == []
    assert [(rule["resources"], rule["verbs"]) for rule in rights(defaults())] == [
        (["nodepools", "nodeclaims"], ["list", "watch"])
    ]
    assert template(switched)["metadata"]["annotations"] != template(defaults())["metadata"]["annotations"]


def test_the_chart_takes_a_provider_s_version_and_refuses_an_old_one():
    assert hook("--kube-version=v1.33.4-eks-abc")
    assert hook("--kube-version=v1.33.0-gke.100")
    with pytest.raises(subprocess.CalledProcessError) as refusal:
        hook("--kube-version=v1.32.9-gke.100")
    assert "kubeVersion" in refusal.value.stderr


def test_the_namespaces_of_openshift_are_left_out_only_on_openshift():
    hooks = [hook for each in rendered(None, chart.OPENSHIFT).values() for hook in each.get("webhooks", ())]
    without = [h["name"] for h in hooks if "not-openshift" not in {c["name"] for c in h.get("matchConditions", ())}]
    assert without == ["batch-namespace.coloc.dev", "batch-pod.coloc.dev"]  # They see only pods that have opted in.
    assert "openshift" not in str(defaults())


def test_the_uninstall_hook_has_the_controller_s_class_but_no_fixed_uid_and_no_host_network():
    spec = hook("--set=hostNetwork=true")["Job"]["spec"]["template"]["spec"]
    assert ("PriorityClass", spec["priorityClassName"]) in defaults()
    assert spec["securityContext"].keys() == {"runAsNonRoot", "seccompProfile"}
    assert "hostNetwork" not in spec


@pytest.mark.parametrize(
    ("values", "name"), [({"priorityClassName": "mine"}, "mine"), ({"priorityClass": {"create": False}}, None)]
)
def test_the_chart_s_priority_class_can_be_replaced_or_left_out(values, name):
    objects = rendered(values)
    assert template(objects)["spec"].get("priorityClassName") == name
    assert ("PriorityClass", "coloc-controller") not in objects


def test_quota_readers_beats_readers_and_a_uid_can_be_set():
    objects = rendered({"readers": [], "quota": {"readers": ["teams"]}, "podSecurityContext": {"runAsUser": 65532}})
    assert "subjects" not in objects["RoleBinding", "coloc-public"]
    assert [each["name"] for each in objects["ClusterRoleBinding", "coloc-quota-view"]["subjects"]] == ["teams"]
    assert template(objects)["spec"]["securityContext"].items() > {"runAsUser": 65532, "runAsNonRoot": True}.items()


def test_a_number_in_quotes_reaches_the_controller_as_a_number():
    stored = rendered({"capacity": {"cpuThreshold": "70"}})["ConfigMap", "coloc-controller"]
    assert config.parse(stored["data"][config.KEY]).capacity.cpu_threshold == 70


def test_by_default_no_role_is_bound_to_anyone_but_the_controller():
    for objects in (defaults(), rendered({"readers": None})):
        assert {each["name"] for binding in objects.values() for each in binding.get("subjects", ())} == {
            "coloc-controller"
        }


@pytest.mark.parametrize(
    ("volumes", "may"), [({}, False), ({"prometheusUrl": "http://p:9090"}, True), ({"source": "kubelet"}, True)]
)
def test_the_controller_may_write_claims_only_once_volumes_has_a_source(volumes, may):
    rules = [rule for each in rendered({"volumes": volumes}).values() for rule in each.get("rules", ())]
    verbs = {verb for rule in rules if "persistentvolumeclaims" in rule["resources"] for verb in rule["verbs"]}
    assert verbs - {"get", "list", "watch"} == ({"patch"} if may else set())


def test_the_policy_s_placeholder_is_the_controller_s():
    policy = str(defaults()["ValidatingAdmissionPolicy", "coloc-controller-pods"])
    assert f'"{config.Config().migration.placeholder_image}"' in policy
