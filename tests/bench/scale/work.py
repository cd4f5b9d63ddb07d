"""What a cluster has beside its running pods: claims, Jobs, a gang, a fallback, a drain and migrations."""

import time
from concurrent.futures import ThreadPoolExecutor

from coloc.names import CLASS, FALLBACK, MAX_WAIT
from tests.bench.scale.fill import NAMESPACES
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import migration, quota, volumes
from tests.support.batch_work import autoscaler

PATIENCE = 600
MIGRATIONS = 10
GANG = 16


def add_claims_and_jobs(plane, prometheus, nodes):
    """For each node a managed claim with its volume, and for every fifth a Job that is suspended."""
    plane.api.create(volumes.storage_class(volumes.ROOMY))

    def add(number):
        namespace, name = f"team-{number % NAMESPACES:03}", f"data-{number}"
        claim = volumes.claim(namespace, name, volumes.ROOMY)
        claim["spec"]["volumeName"] = name
        volume = {key: claim["spec"][key] for key in ("accessModes", "storageClassName")}
        volume |= {"capacity": {"storage": "10Gi"}, "csi": {"driver": "lab.test", "volumeHandle": name}}
        plane.api.create({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": volume})
        plane.api.create(claim)
        prometheus.report(namespace, name, used=50)
        if number % 5 == 0:
            job = objects.job(f"job-{number}", namespace, 1, labels={CLASS: "batch"})
            plane.api.create(job | {"spec": job["spec"] | {"suspend": True}})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add, range(nodes)))


def exercise(cluster, prometheus):
    """Each capability does something once. Yields how long that took."""
    for name, action in (
        (f"{MIGRATIONS} migrations at a full quota", _migrations),
        ("an eviction that waits for its migration", _eviction),
        (f"admitting a gang of {GANG}", _gang),
        ("falling back after 1 s", _fallback),
        ("growing a claim", _growth),
    ):
        steps = action(cluster, prometheus)
        next(steps)  # Its set-up.
        started = time.monotonic()
        next(steps, None)
        yield f"{name}: seconds", time.monotonic() - started, None


def _migrations(cluster, _prometheus):
    tenants = [migration.Tenant(cluster) for _ in range(MIGRATIONS)]
    pods = [tenant.workload(cpu="100m") for tenant in tenants]
    for tenant in tenants:
        tenant.quota({"pods": "1"})
    yield
    for tenant, pod in zip(tenants, pods, strict=True):
        tenant.migrate(pod)
    for tenant in tenants:
        tenant.ended(phase="Succeeded")


def _eviction(cluster, _prometheus):
    tenant = migration.Tenant(cluster, labels=migration.ON_EVICTION)
    pod = tenant.workload(cpu="100m")
    tenant.await_eviction_webhook(pod)
    yield
    assert tenant.evict(pod).status == 429
    [name] = tenant.migrations()
    tenant.ended(name, "Succeeded")


def _gang(cluster, _prometheus):
    team = quota.Team(cluster, "gang", min={"cpu": "2"})
    eventually(lambda: quota.is_gated(cluster.api.create(objects.pod("probe", team.name), dryRun="All")), PATIENCE)
    yield
    team.gang("train", GANG, "100m")
    eventually(lambda: len(team.running()) == GANG, PATIENCE)


def _fallback(cluster, _prometheus):
    namespace, large = cluster.namespace(), objects.container(requests={"cpu": "30"})  # More than a node lends.
    autoscaler(cluster)
    yield
    cluster.api.create(objects.job("late", namespace, 1, large, labels={CLASS: "batch"}, annotations={MAX_WAIT: "1s"}))
    eventually(
        lambda: any(FALLBACK in pod["metadata"]["annotations"] for pod in cluster.api.list("Pod", namespace)), PATIENCE
    )


def _growth(cluster, prometheus):
    yield
    prometheus.report("team-000", "data-0", used=95)
    eventually(lambda: cluster.events("data-0", "team-000", "Resized"), PATIENCE)
