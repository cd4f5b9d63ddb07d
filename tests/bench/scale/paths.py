"""Times each command of the plugin, and each path of the webhook, with a controller that leads."""

import json

from prometheus_client.parser import text_string_to_metric_families

from coloc.names import CLASS, MAX_WAIT, OFFER, RESOURCES
from tests.bench.scale import probes
from tests.bench.scale.fill import node_name
from tests.bench.scale.work import PATIENCE
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import migration, quota, volumes
from tests.support.cluster import Cluster
from tests.support.controller import BIN, Controller

_REVIEWS = 20
_BATCH = {CLASS: "batch"}
_COMMANDS = (
    "version",
    "status",
    "report",
    "doctor",
    "quota",
    "volumes -A",
    "explain node/{node}",
    "explain pod/app-00000-r1 -n team-000",
    "explain pod/waits -n paths",
    "explain deployment/web -n paths-moves",
    "annotate deployment/web -n paths-moves --class batch --yes --dry-run=server",
    "annotate node/{node} --memory-threshold 70 --dry-run=server",
    "advertise {node} example.com/dongle=1 --dry-run=server",
    "quota set paths-team --min cpu=3 --yes --dry-run=server",
    "migrate pod/{pod} -n paths-moves --yes --dry-run=server",
    "pause --evict --yes --dry-run=client",
    "resume --dry-run=client",
    "release --only quota --dry-run=client",
)


def measure(plane, sim):
    cluster = Cluster(plane, sim)
    with (
        volumes.Prometheus(plane.directory / "paths-prometheus", every="5s") as prometheus,
        Controller(plane, migration.CONFIG | {"volumes": {"prometheusUrl": prometheus.url}}) as controller,
        plane.scheduling(),
    ):
        controller.wait_leading(PATIENCE)
        eventually(lambda: all(OFFER in node["metadata"]["annotations"] for node in plane.api.list("Node")), PATIENCE)
        eventually(lambda: probes.is_quiet(plane), PATIENCE)
        _admit(cluster)
        _claim_while_migrating(cluster)
        pod = _migrate(cluster)
        for path, seconds in _mean_reviews(controller).items():
            yield f"webhook {path}: mean ms", seconds * 1000, None
        for command in _COMMANDS:
            words = command.format(node=node_name(0), pod=pod).split()
            name = " ".join(word for word in command.split()[:2] if not word.startswith("-"))
            yield f"{name}: seconds", probes.cost([BIN / "kubectl-coloc", *words], plane.environment).seconds, None
        cluster.reset()
        controller.stop()


def _admit(cluster):
    """A pod that may not wait has the webhook look for a node, and one that fits none has it look at all."""
    api, large = cluster.api, objects.container(requests={"cpu": "30"})
    plain, opted_in = cluster.namespace(name="paths"), cluster.namespace(_BATCH, name="paths-batch")
    teams = [quota.Team(cluster, "paths-team", min={"cpu": "2"}), quota.Team(cluster, "paths-strict", strict=True)]
    for team in teams:
        eventually(lambda name=team.name: quota.is_gated(api.create(objects.pod("probe", name), dryRun="All")))
    api.create(objects.pod("waits", plain, large, labels=_BATCH, annotations={MAX_WAIT: "never"}))
    for _ in range(_REVIEWS):
        for namespace, labels in ((plain, _BATCH), (opted_in, {})):
            api.create(objects.job("job", namespace, 1, labels=labels), dryRun="All")
            for main in (objects.container(requests={"cpu": "1"}), large):
                pod = objects.pod("pod", namespace, main, labels=labels, annotations={MAX_WAIT: "0s"})
                api.create(pod, dryRun="All")
        for team in teams:
            api.create(objects.pod("pod", team.name), dryRun="All")
            api.create(objects.pod("pod", team.name, nodeName=node_name(0)), dryRun="All")
        api.create(quota.manifest("another", namespaces=[plain]), dryRun="All")
        edit = {"metadata": {"annotations": {RESOURCES: "{}"}}}
        quota.refused(api.patch, api.path("Pod", "waits", plain), edit, dryRun="All")
    move = {"apiVersion": "coloc.dev/v1alpha1", "kind": "Migration", "metadata": {"name": "move"}}
    move["spec"] = {"subject": {"kind": "Pod", "name": "pod"}}
    teams[0].tenant()
    as_tenant = "--as=tenant", f"--namespace={teams[0].name}"
    for _ in range(_REVIEWS):
        cluster.plane.kubectl("create", "--dry-run=server", "--filename=-", *as_tenant, input=json.dumps(move))
    api.create(objects.job("evicted", plain, 1, labels=_BATCH))
    [pod] = eventually(lambda: api.list("Pod", plain, fieldSelector="status.phase=Running"), PATIENCE)
    migration.Tenant(cluster, existing=plain).evict(pod)


def _claim_while_migrating(cluster):
    tenant = migration.Tenant(cluster, "paths-claims")
    tenant.migrate(tenant.workload(cpu="100m", annotations={"lab/never-ready": "true"}))
    tenant.waits_for("to be ready on")
    claim = volumes.claim(tenant.name, "data", "any", labels={"group": "a"}, initial_resize_group_by="group")
    for _ in range(_REVIEWS):
        cluster.api.create(claim, dryRun="All")
    tenant.cancel()
    tenant.ended()


def _migrate(cluster):
    """An eviction moves a pod at a full quota. Gives the name of the new one."""
    tenant = migration.Tenant(cluster, "paths-moves", migration.ON_EVICTION)
    pod = tenant.workload(cpu="100m")
    tenant.quota({"pods": "1"})
    tenant.await_eviction_webhook(pod)
    tenant.evict(pod)
    tenant.ended(*tenant.migrations(), "Succeeded")
    eventually(lambda: len(tenant.pods()) == 1, PATIENCE)
    return tenant.pods()[0]["metadata"]["name"]


def _mean_reviews(controller):
    families = text_string_to_metric_families(controller.get("/metrics").data.decode())
    [reviews] = (family.samples for family in families if family.name == "coloc_webhook_seconds")

    def total(path, suffix):
        return sum(each.value for each in reviews if each.labels["path"] == path and each.name.endswith(suffix))

    paths = sorted({each.labels["path"] for each in reviews})
    return {path: total(path, "_sum") / total(path, "_count") for path in paths}
