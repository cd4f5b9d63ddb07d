import pytest

from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import quota
from tests.support.migration import CONFIG, MARK, PATIENCE, Tenant, node_of, uid_of
from tests.support.migration_kubevirt import KubeVirt

pytestmark = pytest.mark.slow


@pytest.fixture
def tenant(cluster):
    cluster.controller(**CONFIG, quota={"reclaimAfter": "100ms", "pool": {"cpu": "2", "memory": "2Gi"}})
    cluster.node(), cluster.node()
    return Tenant(cluster)


def confine(tenant, **spec):
    tenant.cluster.create(quota.manifest(tenant.name, namespaces=[tenant.name], **spec))
    eventually(lambda: quota.status(tenant.cluster, tenant.name), PATIENCE)


@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "ReplicaSet"])
def test_a_pod_at_its_elastic_maximum_moves_and_no_borrower_is_evicted(cluster, tenant, kind):
    confine(tenant, min={"cpu": "1"}, max={"cpu": "1"})
    pod = tenant.workload(kind)
    neighbour = quota.Team(cluster, min={"cpu": "0"})
    borrower = neighbour.add("borrower")
    eventually(neighbour.running, PATIENCE)
    tenant.quota({"cpu": "1"})
    tenant.migrate(pod)

    tenant.ended(phase="Succeeded")
    assert node_of(*tenant.settled(1, compute={"cpu": "1"})) != node_of(pod)
    assert (neighbour.running(), uid_of(cluster.api.read("Pod", "borrower", neighbour.name))) == (
        {"borrower"},
        uid_of(borrower),
    )


def test_a_second_replacement_goes_through_the_quotas_gate_like_any_pod(tenant):
    confine(tenant, max={"cpu": "1"})
    tenant.migrate(tenant.workload("StatefulSet", annotations={"lab/never-ready": "true"}))
    first = tenant.waits_for("to be ready on")["replacement"]
    tenant.api.remove("Pod", first["name"], tenant.name)
    eventually(lambda: (new := tenant.status()["replacement"])["uid"] != first["uid"] and new.get("node"))


def test_a_vm_at_its_elastic_maximum_moves(cluster, tenant):
    confine(tenant, max={"memory": "1280Mi"})
    kubevirt = KubeVirt(cluster)
    home = kubevirt.start_vm(tenant.name)
    kubevirt.overhead = 300
    tenant.migrate("vm", kind="VirtualMachineInstance")

    tenant.ended(phase="Succeeded")
    assert kubevirt.node(tenant.name) != home


def test_a_pod_that_copies_the_marks_waits_at_the_gate(cluster, tenant):
    confine(tenant, max={"cpu": "1"})
    tenant.migrate(tenant.workload(annotations={"lab/never-ready": "true"}))
    name = tenant.waits_for("to be ready on")["replacement"]["name"]
    real = cluster.api.read("Pod", name, tenant.name)["metadata"]
    metadata = {"labels": {MARK: real["labels"][MARK]}, "annotations": real["annotations"]}
    tenant.create("v1", "Pod", "copy", metadata=metadata, spec={"containers": [quota.sized(1)]})

    # The migration disowns it, and the quota counts it as waiting.
    eventually(lambda: quota.status(cluster, tenant.name)["waiting"] == 1, PATIENCE)
    eventually(lambda: MARK not in cluster.api.read("Pod", "copy", tenant.name)["metadata"].get("labels", {}), PATIENCE)
    assert quota.is_gated(cluster.api.read("Pod", "copy", tenant.name))


def queue_at_the_gate(tenant, requests):
    main = objects.container(requests=requests)
    tenant.api.create(objects.pod("backlog", tenant.name, main, labels=quota.BORROWS))
    eventually(lambda: quota.status(tenant.cluster, tenant.name)["waiting"] == 1, PATIENCE)


def is_still_queued(tenant):
    """Once the quota has caught up. No gate can be put back, so one look tells of the whole migration."""
    late = tenant.api.create(
        objects.pod("late", tenant.name, objects.container(requests={"cpu": "9", "memory": "9Gi"}))
    )
    eventually(lambda: tenant.cluster.events(late["metadata"]["name"], tenant.name), PATIENCE)
    return quota.is_gated(tenant.api.read("Pod", "backlog", tenant.name))


@pytest.mark.parametrize("stops_after", ["0", "2"])
@pytest.mark.parametrize("kind", ["Deployment", "StatefulSet", "ReplicaSet", "Job"])
def test_a_move_at_the_max_gives_the_backlog_no_room(tenant, kind, stops_after):
    confine(tenant, max={"cpu": "1"})
    ignored = {"rules": [{"action": "Ignore", "onPodConditions": [{"type": "DisruptionTarget"}]}]}
    spec = {"podFailurePolicy": ignored} if kind == "Job" else None
    pod = tenant.workload(kind, spec=spec, annotations={"lab/stops-after": stops_after})
    queue_at_the_gate(tenant, {"cpu": "1"})
    tenant.migrate(pod)

    tenant.ended(phase="Succeeded")
    assert is_still_queued(tenant)


@pytest.mark.parametrize("source_ends", [False, True])
def test_a_rollback_at_the_max_gives_the_backlog_no_room(cluster, tenant, source_ends):
    confine(tenant, max={"cpu": "1"})
    pod = tenant.workload(annotations={"lab/never-ready": "true", "lab/stops-after": "2"})
    queue_at_the_gate(tenant, {"cpu": "1"})
    tenant.migrate(pod, timeout="8s" if source_ends else "5m")
    tenant.waits_for("to be ready on")
    if source_ends:
        cluster.sim.finish(tenant.name, pod["metadata"]["name"], "Failed")
    else:
        tenant.cancel()

    tenant.ended(phase="Failed" if source_ends else "Cancelled")
    assert is_still_queued(tenant)


def test_a_vms_move_at_the_max_gives_the_backlog_no_room(cluster, tenant):
    confine(tenant, max={"memory": "1280Mi"})
    KubeVirt(cluster).start_vm(tenant.name)
    queue_at_the_gate(tenant, {"memory": "1Gi"})
    tenant.migrate("vm", kind="VirtualMachineInstance")

    tenant.ended(phase="Succeeded")
    assert is_still_queued(tenant)


def test_a_move_that_may_not_borrow_hands_its_placeholders_room_to_the_replacement(tenant):
    confine(tenant, max={"cpu": "2"})
    pod = tenant.workload("StatefulSet", annotations={"lab/stops-after": "2"})
    tenant.migrate(pod, borrow=False)
    tenant.waits_for("to stop")
    tenant.api.create(objects.pod("backlog", tenant.name, quota.sized(1)))

    tenant.ended(phase="Succeeded")
    assert node_of(*tenant.pods("web")) != node_of(pod)
