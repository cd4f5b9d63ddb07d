"""Who can make coloc act, what strangers and tenants can read, and what the controller's own account can do."""

import base64
import json
import ssl

import pytest
import urllib3

from coloc.api import Api, Flags, Forbidden
from coloc.kube.kinds import PODS
from coloc.names import CLASS
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.batch_work import BatchWork, open_node
from tests.support.migration import Tenant
from tests.support.quota import Team, is_gated, refused

CONTROLLER = "system:serviceaccount:coloc-system:coloc-controller"
PAUSE = "registry.k8s.io/pause:3.10"


def webhooks(cluster):
    kinds = "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"
    configurations = (each for kind in kinds for each in cluster.api.list(kind))
    return {hook["name"]: hook for each in configurations for hook in each["webhooks"] if "coloc" in hook["name"]}


def post(cluster, url, **request):
    bundle = webhooks(cluster)["batch-pod.coloc.dev"]["clientConfig"]["caBundle"]
    with urllib3.PoolManager(ssl_context=ssl.create_default_context(cadata=base64.b64decode(bundle).decode())) as pool:
        return pool.request("POST", url, json={"request": {"uid": "1", "operation": "CREATE"} | request})


def test_each_webhook_answers_only_at_its_own_secret_address(cluster):
    controller = cluster.controller()
    Team(cluster, strict=True)
    eventually(lambda: "strict.quota.coloc.dev" in webhooks(cluster))
    urls = {name: hook["clientConfig"]["url"] for name, hook in webhooks(cluster).items() if "pattern" not in name}
    leaked = urls["strict.quota.coloc.dev"].rpartition("/")[2]  # An error that a tenant may see has this one.
    for name, url in urls.items():
        assert post(cluster, url, namespace="kube-system").status == 200
        guesses = [name, f"{name}/", f"{name}/{'0' * 32}", f"{name}/%C3%A9", name.partition(".")[0]]
        guesses += [] if url.endswith(leaked) else [f"{name}/{leaked}", f"copy.{name}/{leaked}"]
        assert {post(cluster, f"{controller.webhook_url}/{guess}").status for guess in guesses} == {404}


def test_a_request_that_the_selectors_leave_out_changes_nothing(cluster):
    controller = cluster.controller()
    open_node(cluster), open_node(cluster)
    tenant = Tenant(cluster)
    name, namespace = tenant.workload()["metadata"]["name"], tenant.name
    eviction = {"name": name, "namespace": namespace, "subResource": "eviction", "object": {"kind": "Eviction"}}
    pod = {"namespace": namespace, "object": objects.pod("new", namespace)}

    def responses():
        sent = {"migration-eviction": eviction, "batch-namespace": pod, "batch-pod": pod}
        return [post(cluster, controller.address_of(f"{k}.coloc.dev"), **v).json()["response"] for k, v in sent.items()]

    assert responses() == [{"uid": "1", "allowed": True}] * 3
    assert cluster.api.list("Migration", namespace) == []

    labels = {CLASS: "batch", "coloc.dev/migrate-on-eviction": "true"}
    cluster.api.edit("Namespace", namespace, {"metadata": {"labels": labels}})
    evicted, converted, _ = responses()
    assert (evicted["status"]["code"], "patch" in converted) == (429, True)


@pytest.mark.slow
def test_the_address_that_a_strict_quota_s_error_shows_reserves_nothing_and_tells_no_figure(cluster):
    controller, node = cluster.controller(), cluster.node()
    team = Team(cluster, max={"cpu": "2"}, strict=True)
    eventually(lambda: "strict.quota.coloc.dev" in webhooks(cluster))
    pod = objects.pod("forged", team.name, objects.container(requests={"cpu": "3"}), nodeName=node)
    before = cluster.api.read("ElasticQuota", team.name)["status"].get("reservations")
    for dry_run, allowed in ((True, True), (False, False)):
        address = controller.address_of("strict.quota.coloc.dev")
        response = post(cluster, address, namespace=team.name, object=pod, dryRun=dry_run).json()["response"]
        assert (response["allowed"], "max of" in str(response)) == (allowed, False)
    assert cluster.api.read("ElasticQuota", team.name)["status"].get("reservations") == before


def test_without_the_token_the_metrics_name_no_tenant_and_no_node(cluster):
    controller = cluster.controller()
    node, team = open_node(cluster), Team(cluster, max={"cpu": "4"})
    BatchWork(cluster, team.name).pod("task", cpu="1", wait="never")
    named = f'namespace="{team.name}"', f'quota="{team.name}"', f'node="{node}"'
    eventually(lambda: all(each in controller.get("/metrics").data.decode() for each in named))
    for token in ("", "guess", controller.token[:-1]):
        public = controller.get("/metrics", token).data.decode()
        assert "coloc_leader 1" in public
        assert [word for word in (team.name, node, "coloc_quota_used", "coloc_batch_cpu") if word in public] == []


@pytest.mark.parametrize("role", ["view", "edit"])
def test_a_tenant_cannot_tell_whether_coloc_runs_and_still_learns_why_its_pods_wait(cluster, role):
    cluster.controller()
    open_node(cluster)
    team, work = Team(cluster, max={"cpu": "1"}), BatchWork(cluster)
    user = team.tenant(role=role, reader=False)
    binding = cluster.api.read("RoleBinding", user, team.name)
    cluster.api.create(binding | {"metadata": {"name": user, "namespace": work.namespace}})
    team.add("first", cpu=1)
    team.settles(released=1, waiting=0)
    team.add("second", cpu=1)
    work.pod("large", cpu="7")

    def said(namespace, *words):
        return cluster.plugin(*words, f"--as={user}", f"--namespace={namespace}", check=False).stdout

    eventually(lambda: f"\nThe pod waits in quota {team.name}: " in said(team.name, "explain", "pod/second"))
    eventually(lambda: "The scheduler says: " in said(work.namespace, "explain", "pod/large"))
    answers = [said(team.name, command) for command in ("status", "doctor")]
    answers.append(cluster.plugin("version", f"--as={user}").stdout)
    assert all("cannot tell" in answer.lower() for answer in answers)
    for answer in (*answers, said(team.name, "explain", "pod/second"), said(work.namespace, "explain", "pod/large")):
        assert [text for text in ("not installed", "not running", "No controller", "is absent") if text in answer] == []
    assert "Cannot tell whether a policy" in said(team.name, "volumes")
    assert "never falls back" not in said(work.namespace, "explain", "pod/large")
    assert json.loads(said(team.name, "status", "-ojson"))["controller"] == "unknown"


def as_controller(cluster, *words, manifest=None):
    """What kubectl says on stderr, which is nothing if the API server let it."""
    given = {"input": json.dumps(manifest)} if manifest else {}
    done = cluster.plane.kubectl(*words, f"--as={CONTROLLER}", check=False, **given)
    return done.stderr if done.returncode else ""


def placeholder(name, namespace, container=None, **spec):
    idle = {"name": "main", "image": PAUSE, "securityContext": {"allowPrivilegeEscalation": False}}
    metadata = {"name": name, "namespace": namespace, "annotations": {"coloc.dev/migration-role": "placeholder"}}
    spec = {"containers": [idle | (container or {})], "automountServiceAccountToken": False} | spec
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}


def test_the_controller_creates_only_placeholders_and_changes_no_image(cluster):
    namespace = cluster.namespace()
    eventually(lambda: cluster.api.read("ServiceAccount", "default", namespace))
    host = [{"name": "host", "hostPath": {"path": "/"}}]
    for pod in (
        objects.pod("p", namespace),
        placeholder("p", namespace, {"image": "other.test/pause:3.10"}),
        placeholder("p", namespace, {"command": ["sh"]}),
        placeholder("p", namespace, {"securityContext": {"privileged": True}}),
        placeholder("p", namespace, {"volumeMounts": [{"name": "host", "mountPath": "/host"}]}, volumes=host),
        placeholder("p", namespace, initContainers=[{"name": "first", "image": "other.test/shell"}]),
        placeholder("p", namespace, automountServiceAccountToken=True),
        placeholder("p", namespace, hostNetwork=True),
    ):
        assert "may create only placeholders" in as_controller(cluster, "create", "-f-", manifest=pod)
    assert as_controller(cluster, "create", "-f-", manifest=placeholder("p", namespace)) == ""
    assert "change no image" in as_controller(
        cluster, "set", "image", "pod/p", "main=other.test/shell", "-n", namespace
    )


def test_the_controller_writes_no_pod_in_a_system_namespace(cluster):
    cluster.create(objects.pod("agent", "kube-system"))
    api = Api(Flags(kubeconfig=str(cluster.plane.service_account_kubeconfig("coloc-system", "coloc-controller"))))
    for write in (
        lambda: api.create(PODS, placeholder("p", "kube-system"), "kube-system"),
        lambda: api.patch(PODS, "agent", {"metadata": {"labels": {"a": "b"}}}, "kube-system"),
        lambda: api.patch(PODS, "agent", {"status": {"reason": "x"}}, "kube-system", subresource="status"),
        lambda: api.patch(PODS, "agent", {}, "kube-system", subresource="resize"),
        lambda: api.delete(PODS, "agent", "kube-system"),
        lambda: api.evict(api.get(PODS, "agent", "kube-system")),
    ):
        with pytest.raises(Forbidden, match="no pod in a system namespace"):
            write()


def test_the_controller_deletes_no_admin_s_quota(cluster):
    namespace = cluster.namespace()
    cluster.plane.kubectl("create", "quota", "admins", "--hard=pods=1", "-n", namespace)
    assert "only the ResourceQuotas" in as_controller(cluster, "delete", "quota/admins", "-n", namespace)


def test_a_name_like_openshift_s_is_no_way_out_of_a_quota_elsewhere(cluster):
    cluster.controller()
    node, team = cluster.node(), Team(cluster, "openshift-mine", max={"cpu": "1"})
    assert is_gated(team.add("too-large", cpu=2))
    assert "max of 1" in refused(team.add, "direct", cpu=2, nodeName=node)
    assert "It waits" in cluster.plugin("explain", "pod/too-large", "-nopenshift-mine").stdout
