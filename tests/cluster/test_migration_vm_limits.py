"""Who may move a VM, what is lent for its state claim, and which VMs may borrow. KubeVirt is a stand-in."""

import json

import pytest

from coloc.api.eviction import Blocker
from coloc.kube.kinds import PODS
from tests.lab.waiting import eventually
from tests.support import quota, volumes
from tests.support.manager import leading_manager
from tests.support.migration import CONFIG, LOANS, PATIENCE, Tenant
from tests.support.migration_kubevirt import LIVE_MIGRATIONS, MADE_FOR, STATE_CLASS, KubeVirt

pytestmark = pytest.mark.slow

VM, CLAIM = "VirtualMachineInstance", "PersistentVolumeClaim"
EVICTABLE = "coloc.dev/vm-evictable"
OF_CLASS = f"{STATE_CLASS}.storageclass.storage.k8s.io/"
STORAGE = {
    "requests.storage": "10Mi",
    "persistentvolumeclaims": "1",
    "count/persistentvolumeclaims": "1",
    OF_CLASS + "requests.storage": "10Mi",
    OF_CLASS + "persistentvolumeclaims": "1",
}


@pytest.fixture
def tenant(cluster):
    cluster.controller(**CONFIG, quota={"reclaimAfter": "100ms"})
    cluster.node(memory="3Gi"), cluster.node(memory="3Gi")
    return Tenant(cluster)


@pytest.fixture
def kubevirt(cluster, tenant):
    return KubeVirt(cluster)


def refusal(tenant, kubeconfig, *args, manifest=None):
    """What kubectl complains of, as that user."""
    args = *args, "--kubeconfig", kubeconfig, "-n", tenant.name, "--dry-run=server"
    result = tenant.cluster.plane.kubectl(*args, input=manifest and json.dumps(manifest), check=False)
    return result.stderr if result.returncode else ""


def test_only_those_who_may_start_or_abort_a_live_migration_may_do_so_through_coloc(tenant, kubevirt):
    kubevirt.start_vm(tenant.name)
    editor, mover = kubevirt.editor(tenant.name, "editor"), kubevirt.editor(tenant.name, "mover", migrates=True)

    def creating(user, kind=VM, borrow=True, **metadata):
        manifest = {"apiVersion": "coloc.dev/v1alpha1", "kind": "Migration", "metadata": {"name": "m"} | metadata}
        manifest["spec"] = {"subject": {"kind": kind, "name": "vm"}, "borrow": borrow}
        return refusal(tenant, user, "create", "-f-", manifest=manifest)

    assert "takes the right to create virtualmachineinstancemigrations" in creating(editor)
    assert (creating(editor, "Pod", borrow=False), creating(mover)) == ("", "")
    assert "only coloc may set coloc.dev/follows" in creating(mover, annotations={"coloc.dev/follows": "drain"})

    command = "migrate", "vm/vm", "-n", tenant.name, "--dry-run"
    refused = tenant.cluster.plugin(*command, kubeconfig=editor, check=False)
    assert "error: vm/vm cannot move: you may not create virtualmachineinstancemigrations" in refused.stderr
    assert "Timeout:   15m" in tenant.cluster.plugin(*command, kubeconfig=mover).stdout

    kubevirt.paused = True
    tenant.migrate("vm", kind=VM)
    tenant.waits_for("whose migration is Running")
    move = "migrations.coloc.dev/move"
    owned = {"metadata": {"ownerReferences": [{"apiVersion": "v1", "kind": "Secret", "name": "x", "uid": "gone"}]}}
    for stop in (
        ("delete", move),
        ("annotate", move, "coloc.dev/cancel=true"),
        ("patch", move, "--type=merge", "-p", json.dumps(owned)),
    ):
        assert "takes the right to delete virtualmachineinstancemigrations" in refusal(tenant, editor, *stop)
        assert refusal(tenant, mover, *stop) == ""
    assert refusal(tenant, editor, "label", move, "team=a") == ""
    kubevirt.paused = False
    tenant.ended(phase="Succeeded")
    assert refusal(tenant, editor, "delete", move) == ""


def test_storage_is_lent_to_the_new_state_claim_alone_and_only_until_it_is_there(cluster, tenant, kubevirt):
    cluster.create(volumes.storage_class(STATE_CLASS))
    home = kubevirt.start_vm(tenant.name, state="ReadWriteOnce", hotplug=True)
    [old] = cluster.api.list(CLAIM, tenant.name)
    hard = STORAGE | {"requests.memory": "1282Mi"}
    tenant.quota(hard)
    editor, kubevirt.queued, kubevirt.paused = kubevirt.editor(tenant.name, "editor"), True, True

    plan = json.loads(cluster.plugin("migrate", "vm/vm", "-n", tenant.name, "--yes", "--wait=false", "-ojson").stdout)
    name = plan["migrations"][0]["name"]
    assert plan["plans"][0]["loans"] == [{"quota": "compute", "amounts": hard}]
    live = tenant.waits_for("whose migration is Pending", name)["liveMigration"]
    other = volumes.claim(tenant.name, "other", STATE_CLASS, "1Mi")
    assert "the rest is lent to" in quota.refused(cluster.api.create, other)
    assert "the rest is lent to" in quota.refused(
        volumes.ask_for, cluster, tenant.name, old["metadata"]["name"], "11Mi"
    )
    other["metadata"]["labels"] = {MADE_FOR: live}
    assert "only KubeVirt may" in refusal(tenant, editor, "create", "-f-", manifest=other)

    kubevirt.queued = False
    tenant.waits_for("whose migration is Running", name)
    assert tenant.hard() == STORAGE | {"requests.memory": "2564Mi"}
    kubevirt.paused = False
    status = tenant.ended(name, "Succeeded")
    assert status["loans"] == plan["plans"][0]["loans"]
    assert (tenant.hard(), kubevirt.node(tenant.name) != home) == (hard, True)

    # What the warning says is so, and its command helps.
    command = status["warnings"][0].partition("kubectl ")[2].split()
    assert tenant.read_quota()["status"]["used"]["persistentvolumeclaims"] == "2"
    cluster.plane.kubectl(*command)
    eventually(lambda: tenant.read_quota()["status"]["used"]["persistentvolumeclaims"] == "1", PATIENCE)


def test_an_elastic_quota_lends_storage_to_a_live_migration_that_someone_else_started(cluster, tenant, kubevirt):
    kubevirt.start_vm(tenant.name, state="ReadWriteOnce")
    hard = {"requests.storage": "10Mi"}
    cluster.create(quota.manifest(tenant.name, namespaces=[tenant.name], max=hard))
    eventually(lambda: (tenant.read_quota("coloc-quota") or {}).get("status", {}).get("used") == hard, PATIENCE)

    status = tenant.ended(kubevirt.migrate(tenant.name), "Succeeded")
    assert status["loans"] == [{"quota": "coloc-quota", "amounts": hard}]
    assert LOANS not in tenant.read_quota("coloc-quota")["metadata"].get("annotations", {})
    eventually(lambda: tenant.hard("coloc-quota") == hard, PATIENCE)


def test_lent_storage_is_returned_when_the_live_migration_vanishes(cluster, tenant, kubevirt):
    kubevirt.start_vm(tenant.name, state="ReadWriteOnce")
    tenant.quota(STORAGE)
    kubevirt.queued = True
    tenant.migrate("vm", kind=VM)
    live = tenant.waits_for("whose migration is Pending")["liveMigration"]
    assert tenant.hard()["requests.storage"] == "20Mi"
    cluster.api.edit(LIVE_MIGRATIONS, live, {"metadata": {"finalizers": None}}, tenant.name)
    cluster.api.remove(LIVE_MIGRATIONS, live, tenant.name)

    assert (tenant.ended(phase="Failed")["reason"], tenant.hard()) == ("Aborted", STORAGE)


def test_a_shared_state_claim_needs_no_loan_and_a_slow_transfer_fails(tenant, kubevirt):
    kubevirt.start_vm(tenant.name, state="ReadWriteMany")
    tenant.quota(STORAGE)
    kubevirt.paused, kubevirt.seconds_per_gib = True, 0.01
    tenant.migrate("vm", kind=VM)

    status = tenant.ended(phase="Failed")
    assert (status["reason"], status.get("loans"), status.get("warnings")) == ("LiveMigrationFailed", None, None)


def test_only_a_vm_that_an_eviction_stops_may_borrow_and_is_reclaimed(cluster, tenant, kubevirt):
    kubevirt.configure(evictionStrategy="LiveMigrate")
    kubevirt.intercept_evictions()
    guests, owner = quota.Team(cluster, min={"memory": "0"}), quota.Team(cluster, min={"memory": "5Gi"})
    moves = kubevirt.create_vm(guests.name, "moves", labels=quota.BORROWS)["metadata"]["name"]
    kubevirt.start_vm(guests.name, "stops", labels=quota.BORROWS, evictionStrategy="None")

    guests.settles(released=1, waiting=1)
    assert guests.gated() == {moves}
    explained = json.loads(guests.explained(moves, "-ojson"))
    assert '"preemptible": false' in json.dumps(explained)
    assert "since an eviction may only move its VM" in guests.explained(moves)
    forged = {"metadata": {"annotations": {EVICTABLE: "true"}}}
    assert "only coloc may set" in quota.refused(cluster.api.edit, "Pod", moves, forged, guests.name)
    [borrower] = guests.released()
    for other in {"annotations": {"kubevirt.io/domain": "moves"}}, {"labels": {"kubevirt.io/created-by": "other"}}:
        assert "another VM" in quota.refused(cluster.api.edit, "Pod", borrower, {"metadata": other}, guests.name)
    guests.add("plain", cpu=0)
    disguise = {"metadata": {"labels": {"kubevirt.io": "virt-launcher"}}}
    assert "after its creation" in quota.refused(cluster.api.edit, "Pod", "plain", disguise, guests.name)

    for name in ("first", "second"):  # Each needs a node to itself.
        kubevirt.start_vm(owner.name, name, mebibytes=2048)
    eventually(lambda: guests.names() == {moves, "plain"})
    assert cluster.api.list(LIVE_MIGRATIONS, guests.name) == []


def test_kubevirts_refusal_of_an_eviction_is_no_budget_to_delete_past(cluster):
    namespace, kubevirt, manager = cluster.namespace(), KubeVirt(cluster), leading_manager(cluster)
    cluster.node()
    kubevirt.queued = True
    kubevirt.start_vm(namespace, evictionStrategy="LiveMigrate")
    kubevirt.intercept_evictions()
    [launcher] = manager.api.list(PODS, namespace)

    assert manager.evictor.evict(launcher, past_budgets=True).blocker is Blocker.REFUSED
    assert not manager.api.get(PODS, launcher.name, namespace).terminating
    assert len(cluster.api.list(LIVE_MIGRATIONS, namespace)) == 1
