"""Moves of workloads whose owners have asked for something particular."""

from pathlib import Path

import pytest
import yaml

from tests.lab.waiting import eventually
from tests.support.migration import CONFIG, ON_EVICTION, PATIENCE, Tenant, node_of, uid_of

CASES = Path(__file__).parents[1] / "cases"
ZONE = "topology.kubernetes.io/zone"


@pytest.fixture
def tenant(cluster):
    cluster.controller(**CONFIG)
    return Tenant(cluster, labels=ON_EVICTION)


def running(tenant, case):
    """The case's only pod, in the tenant's namespace."""
    for manifest in yaml.safe_load_all((CASES / case).read_text()):
        if manifest["kind"] != "Namespace":
            tenant.api.create(manifest | {"metadata": manifest["metadata"] | {"namespace": tenant.name}})
    return tenant.settled(1)[0]


def test_a_deployment_that_forbids_a_surge_gets_no_second_copy(cluster, tenant):
    cluster.node(), cluster.node()
    pod = running(tenant, "migrate-max-surge-zero.yaml")
    plan = cluster.plugin("migrate", f"pod/{pod['metadata']['name']}", "-n", tenant.name, "--dry-run").stdout
    assert "reserve, because the Deployment's maxSurge is 0" in plan
    eventually(lambda: "not migrated: the Deployment's maxSurge is 0" in tenant.rehearse_eviction(pod), PATIENCE)

    cluster.plane.kubectl("drain", node_of(pod), f"--timeout={PATIENCE}s")

    assert not tenant.migrations()


@pytest.mark.parametrize("zones", ["abc", pytest.param("aa", marks=pytest.mark.slow)])
def test_one_replica_with_a_hard_zone_spread_and_a_budget_is_drained(cluster, tenant, zones):
    for zone in zones:
        cluster.node(labels={ZONE: zone})
    pod = running(tenant, "drain-zone-spread.yaml")
    tenant.await_eviction_webhook(pod)

    cluster.plane.kubectl("drain", node_of(pod), f"--timeout={PATIENCE}s")

    assert tenant.ended(*tenant.migrations(), "Succeeded")["strategy"] == "surge"
    assert node_of(*tenant.settled(1)) != node_of(pod)


def claim_in(tenant, name, zones):
    size, shared = {"storage": "1Gi"}, {"accessModes": ["ReadWriteOnce"], "storageClassName": ""}
    terms = [{"matchExpressions": [{"key": ZONE, "operator": "In", "values": [zone]}]} for zone in zones]
    spec = {"capacity": size, "local": {"path": "/data"}, "nodeAffinity": {"required": {"nodeSelectorTerms": terms}}}
    volume = f"{tenant.name}-{name}"
    kind = {"apiVersion": "v1", "kind": "PersistentVolume"}
    tenant.cluster.create(kind | {"metadata": {"name": volume}, "spec": shared | spec})
    asked = {"volumeName": volume, "resources": {"requests": size}}
    tenant.create("v1", "PersistentVolumeClaim", name, spec=shared | asked)
    return {"name": name, "persistentVolumeClaim": {"claimName": name}}


@pytest.mark.slow
def test_a_pod_with_eight_volumes_moves_to_a_zone_that_reaches_them_all(cluster, tenant):
    cluster.node(labels={ZONE: "a"})
    volumes = [claim_in(tenant, f"data-{number}", ["a", "b", f"x{number}", f"y{number}"]) for number in range(8)]
    pod = tenant.workload("StatefulSet", volumes=volumes)
    cluster.node(labels={ZONE: "x0"})
    target = cluster.node(labels={ZONE: "b"})
    tenant.migrate(pod)

    status = tenant.ended(phase="Succeeded")
    [moved] = tenant.settled(1)
    assert (status["reservedNode"], node_of(moved), uid_of(moved) != uid_of(pod)) == (target, target, True)
