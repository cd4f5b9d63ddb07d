"""A user with the role `edit` gets no usage above a quota out of a move, and an admin's move still borrows."""

import json

import pytest

from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import quota
from tests.support.controller import merged
from tests.support.migration import CONFIG, MARK, ON_EVICTION, PATIENCE, Tenant, node_of, uid_of
from tests.support.migration_kubevirt import KubeVirt

FULL = {"cpu": "1"}
NEVER_READY = {"lab/never-ready": "true"}
slow = pytest.mark.slow


class Editor:
    """Impersonates a user who has `edit` in the tenant's namespace."""

    def __init__(self, tenant, user="ann"):
        self.tenant, self.user = tenant, user
        tenant.cluster.plane.kubectl(
            "create", "rolebinding", user, "--clusterrole=edit", f"--user={user}", "-n", tenant.name
        )
        eventually(lambda: not self.refusal("auth", "can-i", "create", "migrations.coloc.dev"), PATIENCE)

    def refusal(self, *args, manifest=None):
        """Empty if the command worked."""
        args = *args, f"--as={self.user}", "-n", self.tenant.name
        result = self.tenant.cluster.plane.kubectl(*args, input=manifest and json.dumps(manifest), check=False)
        return result.stdout + result.stderr if result.returncode else ""

    def migrate(self, pod, name="move", *flags, **spec):
        spec["subject"] = {"kind": "Pod", "name": pod["metadata"]["name"]}
        manifest = {"apiVersion": "coloc.dev/v1alpha1", "kind": "Migration", "metadata": {"name": name}, "spec": spec}
        return self.refusal("create", "-f-", *flags, manifest=manifest)

    def evict(self, pod):
        name = pod["metadata"]["name"]
        body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
        path = self.tenant.api.path("Pod", name, self.tenant.name, "eviction")
        return self.refusal("create", f"--raw={path}", "-f-", manifest=body)


@pytest.fixture
def tenant(cluster):
    cluster.controller(**CONFIG)
    cluster.node(), cluster.node()
    return Tenant(cluster, labels=ON_EVICTION)


@pytest.fixture
def editor(tenant):
    return Editor(tenant)


def quota_version(tenant):
    """It changes with any loan, and with any pod that is admitted, however briefly."""
    return tenant.read_quota()["metadata"]["resourceVersion"]


def guarded_replica(tenant):
    """It fills the quota, its budget keeps it, and its copies never become ready."""
    pod = tenant.workload(annotations=NEVER_READY)
    ready = {"metadata": {"annotations": dict.fromkeys(NEVER_READY)}}
    tenant.api.edit("Pod", pod["metadata"]["name"], ready, tenant.name)
    tenant.quota(FULL)
    tenant.budget(minAvailable=1)
    tenant.await_eviction_webhook(pod)
    return pod


@pytest.mark.parametrize("kind", ["Deployment", pytest.param("StatefulSet", marks=slow)])
def test_no_migration_of_a_tenant_borrows_even_on_a_cordoned_node(cluster, tenant, editor, kind):
    pod = tenant.workload(kind, annotations=NEVER_READY)
    tenant.quota(FULL)
    cluster.plane.kubectl("cordon", node_of(pod))
    before = quota_version(tenant)

    assert "set spec.borrow to false" in editor.migrate(pod, borrow=True)
    eventually(lambda: editor.migrate(pod, "probe", "--dry-run=server") == "", PATIENCE)
    for name, spec in ("first", {}), ("second", {"borrow": False}):
        assert editor.migrate(pod, name, **spec) == ""
        assert tenant.ended(name, "Failed")["reason"] == "MayNotBorrow"
    for change in '{"spec": {"borrow": true}}', '{"spec": {"borrow": null}}':
        assert "immutable" in editor.refusal("patch", "migrations.coloc.dev/first", "--type=merge", "-p", change)
    assert quota_version(tenant) == before

    tenant.migrate(pod, "admins")
    assert tenant.waits_for("to be ready on", "admins")["loans"] == [{"quota": "compute", "amounts": FULL}]


@slow
def test_a_tenant_s_migration_cannot_slip_past_the_webhook_while_it_is_down(cluster, tenant, editor):
    pod = tenant.workload()
    cluster.no_controller()
    assert "set spec.borrow to false" in editor.migrate(pod)


def test_a_tenant_moves_a_pod_within_its_quota_and_is_told_what_it_lacks(cluster, tenant, editor):
    command = "migrate", f"pod/{tenant.workload()['metadata']['name']}", "-n", tenant.name, "--yes", "--as=ann"
    tenant.quota(FULL)
    refused = cluster.plugin(*command, check=False).stderr
    assert "resourcequota/compute lacks cpu=1 for a second copy, and only an admin's move may borrow" in refused

    cluster.api.edit("ResourceQuota", "compute", {"spec": {"hard": {"cpu": "2"}}}, tenant.name)
    assert "Loans:     none needed" in cluster.plugin(*command).stdout
    assert tenant.ended(*tenant.migrations(), "Succeeded").get("loans") is None


def test_a_tenants_eviction_borrows_nothing_and_leaves_the_drain_its_attempt(cluster, tenant, editor):
    pod = guarded_replica(tenant)
    cluster.plane.kubectl("cordon", node_of(pod))
    before = quota_version(tenant)

    assert "is starting a copy" in editor.evict(pod)
    [own] = tenant.migrations()
    assert tenant.ended(own, "Failed")["reason"] == "MayNotBorrow"
    assert "disruption budget" in editor.evict(pod)
    assert quota_version(tenant) == before

    assert tenant.evict(pod).status == 429
    [drains] = tenant.migrations().keys() - {own}
    assert tenant.waits_for("to be ready on", drains)["loans"] == [{"quota": "compute", "amounts": FULL}]


@slow
@pytest.mark.parametrize(("resource", "verb"), [("nodes", "patch"), ("nodes", "update"), ("resourcequotas", "patch")])
def test_whoever_may_cordon_a_node_or_raise_the_quota_may_borrow(cluster, tenant, resource, verb):
    pod, rbac = guarded_replica(tenant), "rbac.authorization.k8s.io"
    operator = Editor(tenant, tenant.name)
    named = {"apiVersion": f"{rbac}/v1", "metadata": {"name": tenant.name}}
    rule = {"apiGroups": [""], "resources": [resource], "verbs": [verb]}
    cluster.create(named | {"kind": "ClusterRole", "rules": [rule]})
    role, user = {"apiGroup": rbac, "kind": "ClusterRole", "name": tenant.name}, {"kind": "User", "name": operator.user}
    cluster.create(named | {"kind": "ClusterRoleBinding", "roleRef": role, "subjects": [user]})
    eventually(lambda: operator.migrate(pod, "move", "--dry-run=server", borrow=True) == "", PATIENCE)

    assert "is starting a copy" in operator.evict(pod)
    assert tenant.waits_for("to be ready on", *tenant.migrations())["loans"]


@slow
def test_a_tenant_cannot_have_a_drain_borrow_twice_for_one_pod(cluster):
    cluster.controller(**merged(CONFIG, {"migration": {"keepFinished": "1s"}}))
    cluster.node(), cluster.node()
    tenant = Tenant(cluster, labels=ON_EVICTION)
    editor, pod = Editor(tenant), guarded_replica(tenant)
    cluster.plane.kubectl("cordon", node_of(pod))
    tenant.evict(pod)
    [name] = tenant.migrations()
    tenant.waits_for("to be ready on", name)
    move = f"migrations.coloc.dev/{name}"

    assert editor.refusal("annotate", move, "coloc.dev/cancel=true") == ""
    tenant.ended(name, "Cancelled")
    owned = {"metadata": {"ownerReferences": [{"apiVersion": "v1", "kind": "Secret", "name": "x", "uid": "gone"}]}}
    for removal in (
        ("delete", move),
        ("annotate", move, "coloc.dev/eviction-"),
        ("patch", move, "--type=merge", "-p", json.dumps(owned)),
    ):
        assert "only an admin may remove" in editor.refusal(*removal)

    # The controller takes one Migration at a time, so once a later one has gone, it has looked at this one.
    long_ago = {"status": {"completionTime": "2020-01-01T00:00:00Z"}}
    cluster.api.edit("migrations.coloc.dev", name, long_ago, tenant.name, "status")
    tenant.migrate("absent", "later")
    eventually(lambda: "later" not in tenant.migrations(), PATIENCE)
    assert "disruption budget" in tenant.evict(pod).message
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)

    cluster.plane.kubectl("uncordon", node_of(pod))
    eventually(lambda: not tenant.migrations(), PATIENCE)


@slow
def test_a_namespace_with_a_drains_migration_can_be_deleted(cluster, tenant):
    tenant.evict(guarded_replica(tenant))
    [name] = tenant.migrations()
    deleter = "--as=system:serviceaccount:kube-system:namespace-controller"
    cluster.plane.kubectl("delete", "migrations.coloc.dev", name, "-n", tenant.name, "--wait=false", deleter)
    eventually(lambda: not tenant.migrations(), PATIENCE)


@slow
def test_a_drain_leaves_no_larger_copy_above_the_quota(tenant):
    tenant.default_request("1")
    pod = tenant.workload(cpu=None)
    tenant.default_request("2")
    tenant.quota(FULL)
    tenant.await_eviction_webhook(pod)
    tenant.evict(pod)

    assert tenant.ended(*tenant.migrations(), "Failed")["reason"] == "WorkloadEnlarged"
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(pod)


@slow
def test_a_template_that_is_enlarged_after_the_plan_gets_no_loan(cluster, tenant, editor):
    pod = tenant.workload("StatefulSet", replicas=2, cpu="500m", spec={"updateStrategy": {"type": "OnDelete"}})
    tenant.quota(FULL)
    cluster.api.edit("Pod", "web-0", {"metadata": {"annotations": NEVER_READY}}, tenant.name)
    eventually(lambda: cluster.api.read("StatefulSet", "web", tenant.name)["status"].get("readyReplicas") == 1)
    tenant.migrate("web-1")
    tenant.waits_for("pod/web-0 to be ready")

    assert editor.refusal("set", "resources", "statefulset/web", "--requests=cpu=1500m") == ""
    assert editor.refusal("annotate", "pod", pod["metadata"]["name"], "lab/never-ready-") == ""

    assert tenant.ended(phase="Failed")["reason"] == "WorkloadEnlarged"


@slow
def test_a_tenants_copy_waits_at_the_maximum_of_an_elastic_quota(cluster, tenant, editor):
    cluster.create(quota.manifest(tenant.name, namespaces=[tenant.name], max=FULL))
    eventually(lambda: quota.status(cluster, tenant.name), PATIENCE)
    assert editor.migrate(tenant.workload(), borrow=False) == ""

    copy = tenant.waits_for("to pass the gate")["replacement"]["name"]
    eventually(lambda: quota.status(cluster, tenant.name)["waiting"] == 1, PATIENCE)
    assert quota.is_gated(cluster.api.read("Pod", copy, tenant.name))

    cluster.api.edit("ElasticQuota", tenant.name, {"spec": {"max": {"cpu": "2"}}})
    tenant.ended(phase="Succeeded")


@slow
def test_a_vm_that_its_tenant_evicts_gets_a_loan_only_in_a_drain_and_only_for_its_target(cluster, tenant, editor):
    kubevirt, hard = KubeVirt(cluster), {"requests.memory": "1280Mi"}
    home = kubevirt.start_vm(tenant.name, evictionStrategy="LiveMigrate")
    kubevirt.intercept_evictions()
    tenant.quota(hard)
    [launcher] = tenant.pods()

    assert "triggered evacuation" in editor.evict(launcher)
    eventually(lambda: cluster.events("evacuate-vm", tenant.name, "NotLent"), PATIENCE)
    assert (tenant.migrations(), tenant.hard()) == ({}, hard)

    kubevirt.queued = True
    cluster.plane.kubectl("cordon", home)
    eventually(lambda: tenant.hard() != hard, PATIENCE)
    labels = launcher["metadata"]["labels"] | {"kubevirt.io/migrationJobUID": "mine"}
    forged = objects.pod("forged", tenant.name, objects.container(requests={"memory": "1Gi"}), labels=labels)
    assert "only KubeVirt may create a pod" in editor.refusal("create", "-f-", manifest=forged)
    kubevirt.queued = False
    tenant.ended(*tenant.migrations(), "Succeeded")
    assert node_of(*tenant.settled(1, compute=hard)) != home


@slow
def test_a_tenant_cannot_hide_the_copy_of_an_admins_move_from_its_rollback(cluster, tenant, editor):
    pod = tenant.workload(annotations=NEVER_READY)
    tenant.quota(FULL)
    tenant.migrate(pod)
    copy = tenant.waits_for("to be ready on")["replacement"]["name"]
    # They are listed before the copy, and stay listed once they are deleted.
    marks = {"labels": {MARK: uid_of(tenant.migrations()["move"]), "app": "decoy"}, "finalizers": ["example.com/stay"]}
    idle = objects.container(requests={"cpu": "0"})
    decoys = [objects.pod(f"decoy-{number}", tenant.name, idle, schedulerName="none") for number in range(64)]
    listed = [decoy | {"metadata": decoy["metadata"] | marks} for decoy in decoys]
    assert editor.refusal("create", "-f-", manifest={"apiVersion": "v1", "kind": "List", "items": listed}) == ""
    for decoy in decoys:
        name = decoy["metadata"]["name"]
        cluster.after(cluster.api.edit, "Pod", name, {"metadata": {"finalizers": None}}, tenant.name)
        cluster.api.remove("Pod", name, tenant.name)
    tenant.cancel()

    tenant.ended(phase="Cancelled")
    assert cluster.api.read("Pod", copy, tenant.name) is None
