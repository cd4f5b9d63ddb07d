"""A mixed cluster for `report` and `status`."""

from coloc import config
from coloc.names import CONTROLLER, NAMESPACE
from tests.lab.objects import container, cron_job, job, pod, service
from tests.lab.waiting import eventually

POOL = "cloud.google.com/gke-nodepool"
RUNNER = {"actions-ephemeral-runner": "True", "actions.github.com/scale-set-name": "linux"}


def sized(cpu, memory):
    return container(requests={"cpu": str(cpu), "memory": f"{memory}Gi"})


def using(cpu, memory):
    return {"lab/usage": f"cpu={cpu},memory={memory}Gi"}


def on_defaults(cluster):
    """No controller runs, and no other test's config is left."""
    cluster.no_controller()
    cluster.api.edit("ConfigMap", CONTROLLER, {"data": {config.KEY: "{}"}}, NAMESPACE)


def mixed(cluster):
    """Two idle web nodes, two that runners and a Job have filled, and an empty one behind a taint."""
    api = cluster.api
    for name in ("web-0", "web-1", "work-0", "work-1", "gpu-0"):
        pool = name.partition("-")[0]
        cpu = 8 if pool == "work" else 40
        cluster.node(name, cpu=str(cpu), memory=f"{4 * cpu}Gi", labels={POOL: pool})
    api.edit("Node", "gpu-0", {"spec": {"taints": [{"key": "gpu", "effect": "NoSchedule"}]}})
    for name in ("store", "builds", "data"):
        cluster.namespace(name=name)
    for n in range(2):
        api.create(pod(f"web-{n}", "store", sized(40, 160), annotations=using(4, 24), nodeName=f"web-{n}"))
        runner = pod(f"runner-{n}", "builds", sized(5, 20), labels=RUNNER, annotations=using(4, 16))
        runner["spec"]["nodeName"] = f"work-{n}"
        api.create(runner)
    api.create(job("backfill", "data", 2, sized(3, 12), annotations=using(2, 8)))
    api.create(job("notebook", "data", 1, nodeSelector={POOL: "web"}))
    api.create(service("notebook", "data"))
    api.create(cron_job("yearly", "data", "@yearly", 1, sized(38, 8)))
    eventually(lambda: len(api.list("pods.metrics.k8s.io")) == 6)
    eventually(lambda: all(each["status"].get("ready") for each in api.list("Job", "data")))
