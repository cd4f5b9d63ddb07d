"""Against KubeVirt's resources and a stand-in for its controller. They are installed after coloc has started."""

import pytest

from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.waiting import eventually
from tests.support.migration import CONFIG, MARK, PATIENCE, Tenant, condition, node_of, uid_of
from tests.support.migration_kubevirt import INSTANCES, LIVE_MIGRATIONS, KubeVirt

FULL = {"requests.memory": "1280Mi"}
VM = "VirtualMachineInstance"
slow = pytest.mark.slow


@pytest.fixture
def tenant(cluster):
    cluster.controller(**CONFIG)
    for _ in range(3):
        cluster.node()
    return Tenant(cluster)


@pytest.fixture
def kubevirt(cluster, tenant):
    kubevirt = KubeVirt(cluster)
    kubevirt.start_vm(tenant.name)
    tenant.quota(FULL)
    return kubevirt


def midway(tenant, kubevirt, **spec):
    kubevirt.paused = True
    [source] = tenant.pods()
    tenant.migrate("vm", kind=VM, **spec)
    tenant.waits_for("whose migration is Running")
    return source


def test_a_vm_whose_overhead_has_grown_moves_and_gets_no_loan_to_start_again(cluster, tenant, kubevirt):
    kubevirt.overhead = 512
    target = next(node for node in cluster.sim.nodes if node != kubevirt.node(tenant.name))
    result = cluster.plugin("migrate", "vm/vm", "-n", tenant.name, "--to", target, "--yes")

    assert "Loans:     requests.memory=1280Mi from resourcequota/compute" in result.stdout
    assert "may not start again; raise the quota to requests.memory=1536Mi" in result.stderr
    assert node_of(*tenant.settled(1, compute=FULL)) == kubevirt.node(tenant.name) == target
    [migration] = cluster.api.list("migrations.coloc.dev", tenant.name)
    assert migration["status"]["loans"] == [{"quota": "compute", "amounts": {"requests.memory": "1536Mi"}}]

    cluster.api.remove(INSTANCES, "vm", tenant.name)
    cluster.api.delete(cluster.api.resource("pods").path(tenant.name), gracePeriodSeconds=0)
    eventually(lambda: tenant.read_quota()["status"]["used"] == {"requests.memory": "0"}, PATIENCE)
    with pytest.raises(ApiError, match="exceeded quota"):
        kubevirt.start_vm(tenant.name)
    tenant.migrate("vm", kind=VM)
    assert tenant.ended(phase="Failed")["reason"] == "NotRunning"
    assert tenant.hard() == FULL


@slow
def test_a_live_migration_that_someone_else_started_gets_a_loan(tenant, kubevirt):
    home, kubevirt.overhead = kubevirt.node(tenant.name), 300
    name = kubevirt.migrate(tenant.name)

    assert condition(tenant.ended(name, "Succeeded"), "QuotaOverrun")["message"].endswith("requests.memory=1324Mi")
    assert node_of(*tenant.settled(1, compute=FULL)) != home


@slow
def test_a_vm_cannot_start_in_the_quota_lent_to_another(tenant, kubevirt):
    midway(tenant, kubevirt)
    with pytest.raises(ApiError, match="exceeded quota"):
        kubevirt.start_vm(tenant.name, "cold")
    kubevirt.paused = False
    tenant.ended(phase="Succeeded")


@slow
@pytest.mark.parametrize("victim", ["migrations.coloc.dev", LIVE_MIGRATIONS])
def test_deleting_either_migration_midway_leaves_the_vm_where_it_was(cluster, tenant, kubevirt, victim):
    source = midway(tenant, kubevirt)
    cluster.api.remove(victim, tenant.status()["liveMigration"] if victim == LIVE_MIGRATIONS else "move", tenant.name)

    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(source)


@slow
def test_a_pod_that_only_carries_the_targets_mark_is_gone_at_the_end(cluster, tenant, kubevirt):
    midway(tenant, kubevirt)
    mark = {MARK: uid_of(cluster.api.read("migrations.coloc.dev", "move", tenant.name))}
    cluster.api.create(objects.pod("other", tenant.name, objects.container(requests={"memory": "0"}), labels=mark))
    eventually(lambda: cluster.api.read("Pod", "other", tenant.name)["metadata"].get("annotations"), PATIENCE)
    kubevirt.paused = False

    assert tenant.ended(phase="Succeeded")["replacement"]["uid"] == uid_of(*tenant.settled(1, compute=FULL))


@slow
def test_deleting_the_vm_midway_ends_the_loan(cluster, tenant, kubevirt):
    midway(tenant, kubevirt)
    cluster.api.remove(INSTANCES, "vm", tenant.name)

    assert tenant.ended(phase="Failed")["reason"] == "SourceGone"
    tenant.settled(0, compute=FULL)


@slow
def test_a_transfer_that_never_ends_is_aborted(tenant, kubevirt):
    [source], kubevirt.paused = tenant.pods(), True
    tenant.migrate("vm", kind=VM, timeout="3s")

    assert tenant.ended(phase="Failed")["reason"] == "TimedOut"
    assert uid_of(*tenant.settled(1, compute=FULL)) == uid_of(source)


@slow
def test_a_transfer_that_kubevirt_lets_run_is_not_aborted_at_the_default_deadline(cluster, tenant, kubevirt):
    [source], overdue = tenant.pods(), "2020-01-01T00:00:00Z"
    midway(tenant, kubevirt)
    cluster.api.edit("migrations.coloc.dev", "move", {"status": {"deadline": overdue}}, tenant.name, "status")
    eventually(lambda: tenant.status()["deadline"] > overdue, PATIENCE)
    kubevirt.paused = False

    tenant.ended(phase="Succeeded")
    assert node_of(*tenant.settled(1, compute=FULL)) != node_of(source)


@slow
def test_an_event_cannot_raise_the_loan_past_the_cap(tenant, kubevirt):
    kubevirt.overhead = 30_000
    tenant.migrate("vm", kind=VM)

    status = tenant.ended(phase="Failed")
    assert (status["reason"], status["loans"][0]["amounts"]) == ("OverrunTooLarge", FULL)
    tenant.settled(1, compute=FULL)


@slow
def test_a_kubevirt_that_cannot_name_a_target_node_moves_nothing(cluster, tenant, kubevirt):
    kubevirt.forget_added_node_selector()
    [source] = tenant.pods()
    tenant.migrate("vm", kind=VM, targetNode=next(node for node in cluster.sim.nodes if node != node_of(source)))

    assert tenant.ended(phase="Failed")["reason"] == "KubeVirtTooOld"
    assert (uid_of(*tenant.settled(1, compute=FULL)), cluster.api.list(LIVE_MIGRATIONS, tenant.name)) == (
        uid_of(source),
        [],
    )


@slow
def test_a_target_is_known_by_kubevirts_labels_alone(cluster, tenant):
    kubevirt = KubeVirt(cluster)
    kubevirt.owns_pods = False
    kubevirt.start_vm(tenant.name)
    tenant.quota(FULL)

    for name in ("first", "second", "third"):  # By then, a finished pod has a target's labels too.
        tenant.migrate("vm", name, kind=VM)
        status = tenant.ended(name, "Succeeded")
        assert cluster.api.read("Pod", status["replacement"]["name"], tenant.name)["status"]["phase"] == "Running"
    assert tenant.hard() == FULL


def test_a_launcher_pod_and_a_vm_that_cannot_migrate_are_refused(tenant, kubevirt):
    tenant.migrate(tenant.pods()[0], "launcher")
    pinned = {"type": "LiveMigratable", "status": "False", "message": "its disk is not shared"}
    other = Tenant(tenant.cluster)
    kubevirt.start_vm(other.name, conditions=[pinned])
    other.migrate("vm", kind=VM)

    assert tenant.ended("launcher", "Failed")["message"] == "it runs a VM; migrate vm/vm instead"
    assert other.ended(phase="Failed")["message"] == "KubeVirt cannot migrate it: its disk is not shared"
