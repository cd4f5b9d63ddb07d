"""Work takes what is idle, and only the rest is paid for."""

import json

from coloc.names import CLASS, FALLBACK, OFFER
from tests.lab.objects import container, job
from tests.lab.waiting import eventually
from tests.support.batch_work import autoscaler


def play(stage):
    cluster = stage.cluster
    stage.scene("Falling back when nothing is idle")
    cluster.namespace({CLASS: "batch"}, name="reports")
    work = container(requests={"cpu": "5", "memory": "4Gi"})
    cluster.api.create(job("report", "reports", 4, work, annotations={"lab/usage": "cpu=4,memory=3Gi"}))
    eventually(lambda: len(_running(cluster)) == 3 and any(map(_is_turned_down, _pods(cluster))), 90)
    eventually(lambda: _counted(cluster, "batchPods") == 12)
    stage.say("A Job wants four pods of 5 cores, and idle capacity has room for three.")
    stage.kubectl("coloc", "explain", "job/report", "-n", "reports")

    stage.say("It would wait an hour. The demo shortens that, and plays a node autoscaler.")
    autoscaler(cluster)
    stage.kubectl("coloc", "annotate", "namespace/reports", "--max-wait", "2s")
    eventually(lambda: any(FALLBACK in pod["metadata"]["annotations"] for pod in _pods(cluster)), 90)
    stage.say(
        "coloc has replaced the fourth pod with an ordinary one, at no cost to the Job's retries. "
        "An autoscaler would buy a node for it. Here the demo adds node-paid."
    )
    cluster.node("node-paid", cpu="6", memory="24Gi")
    eventually(lambda: len(_running(cluster)) == 4 and _counted(cluster, "fellBack") == 1, 90)
    stage.kubectl("coloc", "explain", "job/report", "-n", "reports")


def _pods(cluster):
    return cluster.api.list("Pod", "reports")


def _running(cluster):
    return [pod for pod in _pods(cluster) if pod["status"]["phase"] == "Running"]


def _is_turned_down(pod):
    return any(condition.get("reason") == "Unschedulable" for condition in pod["status"].get("conditions", ()))


def _counted(cluster, field):
    offers = (node["metadata"].get("annotations", {}).get(OFFER, "{}") for node in cluster.api.list("Node"))
    return sum(json.loads(text).get(field, 0) for text in offers)
