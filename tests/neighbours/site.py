"""A cluster whose nodes Karpenter buys, with services and batch work in the namespace `default`."""

import json

from coloc.names import BATCH_CPU, CLASS, LENDING, VACATE
from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support import chart
from tests.support.cluster import Cluster
from tests.support.controller import merged

# Karpenter looks every 10 s, waits 15 s before it acts, and drains for at least 5 s. A scene may need several rounds.
ROUNDS = 150


def soon(check):
    __tracebackhide__ = True
    return eventually(check, ROUNDS, longest_pause=1)


def is_batch(pod):
    return BATCH_CPU in pod["spec"]["containers"][0]["resources"]["requests"]


class KarpenterSite(Cluster):
    """Its nodes have 7.9 cores to allocate, and lend what the services do not use of them."""

    def install(self, capacity):
        values = {"capacity": capacity}
        chart.install(self.plane, values)
        self.leader = self.controller(**merged(values, {"usage": {"interval": "500ms"}}))

    def service(self, name, replicas, cpu, uses="100m"):
        """Returns the nodes that it runs on."""
        main = objects.container(requests={"cpu": cpu, "memory": "1Gi"})
        usage = {"lab/usage": f"cpu={uses},memory=256Mi"}
        self.api.create(objects.deployment(name, "default", replicas, main, annotations=usage))
        soon(lambda: len(self.running(name)) == replicas)
        return self.nodes_of(name)

    def job(self, name, pods, cpu="2", annotations=None, **spec):
        """Of batch pods. `spec` goes to the Job."""
        main = objects.container(requests={"cpu": cpu, "memory": "256Mi"})
        annotations = {"lab/usage": "cpu=50m,memory=64Mi", **(annotations or {})}
        manifest = objects.job(name, "default", pods, main, labels={CLASS: "batch"}, annotations=annotations)
        manifest["spec"] |= spec
        self.api.create(manifest)

    def job_status(self, name):
        return self.api.read("Job", name)["status"]

    def running(self, app):
        found = self.api.list("Pod", "default", labelSelector=f"app={app}", fieldSelector="status.phase=Running")
        return [pod for pod in found if "deletionTimestamp" not in pod["metadata"]]

    def nodes_of(self, app):
        return {pod["spec"]["nodeName"] for pod in self.running(app)}

    def nodes(self, selector=None):
        return {node["metadata"]["name"] for node in self.api.list("Node", labelSelector=selector)}

    def lending(self):
        return self.nodes(LENDING)

    def vacating(self):
        """The annotation of each node that has one."""
        annotations = {node["metadata"]["name"]: node["metadata"]["annotations"] for node in self.api.list("Node")}
        return {name: json.loads(found[VACATE]) for name, found in annotations.items() if VACATE in found}
