import pytest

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
