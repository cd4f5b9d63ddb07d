"""A namespace of batch pods and Jobs, for the tests of fallback and vacating."""

import json

from coloc.names import BATCH_CPU, CLASS, FALLBACK, LENDING, MAX_WAIT, OFFER
from tests.lab import objects
from tests.lab.waiting import eventually

# The annotation for a pod that has to be batch, whether or not idle capacity has room at the moment of its creation.
NEVER = {MAX_WAIT: "never"}


def is_batch(pod):
    return BATCH_CPU in pod["spec"]["containers"][0]["resources"]["requests"]


def reason(pod):
    """Why it fell back."""
    return pod["metadata"].get("annotations", {}).get(FALLBACK)


def is_open(cluster, node):
    return LENDING in cluster.api.read("Node", node)["metadata"]["labels"]


def open_node(cluster, **shape):
    """It has 6 cores, and lends them all."""
    node = cluster.node(**{"cpu": "6"} | shape)
    eventually(lambda: is_open(cluster, node))
    return node


def full_node(cluster, **shape):
    """It lends its 6 cores, all of which an idle service requests. Returns its name, and the service's namespace."""
    node, namespace = open_node(cluster, **shape), cluster.namespace()
    main = objects.container(requests={"cpu": "6"})
    cluster.api.create(objects.pod("web", namespace, main, nodeName=node, annotations={"lab/usage": "cpu=0"}))

    def lends_it_all():
        found = cluster.api.read("Node", node)
        assert json.loads(found["metadata"]["annotations"][OFFER])["cpu"].get("requested") == 6000
        return found["status"]["allocatable"][BATCH_CPU] == "6k" and LENDING in found["metadata"]["labels"]

    eventually(lends_it_all)
    return node, namespace


def autoscaler(cluster):
    """The Cluster Autoscaler's sign of life. No node ever comes."""
    metadata = {"name": "cluster-autoscaler-status", "namespace": "kube-system"}
    cluster.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})


def volume_on(cluster, node, namespace):
    """Binds a claim to a volume that only this node can reach, and returns a pod's `volumes` for it."""
    size = {"storage": "1Gi"}
    shared = {"accessModes": ["ReadWriteOnce"], "storageClassName": ""}
    here = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": [node]}]}
    local = {"capacity": size, "local": {"path": "/data"}, "nodeAffinity": {"required": {"nodeSelectorTerms": [here]}}}
    name = f"{namespace}-{node}"
    cluster.create({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": shared | local})
    metadata, spec = {"name": name, "namespace": namespace}, {"volumeName": name, "resources": {"requests": size}}
    cluster.api.create(
        {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": shared | spec}
    )
    eventually(lambda: cluster.api.read("PersistentVolumeClaim", name, namespace)["status"]["phase"] == "Bound")
    return [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]


class BatchWork:
    def __init__(self, cluster, namespace=None):
        self.cluster, self.api = cluster, cluster.api
        self.namespace = namespace or cluster.namespace()

    def pod(self, name, cpu="2", wait=None, **spec):
        return self.api.create(objects.pod(name, self.namespace, _sized(cpu), **_opted_in(wait), **spec))

    def job(self, name, pods, cpu="2", wait=None, template=None, notes=None, **spec):
        """`template` goes to the pods' spec, `notes` to their annotations, and `spec` to the Job's spec."""
        manifest = objects.job(name, self.namespace, pods, _sized(cpu), **_opted_in(wait, notes), **template or {})
        manifest["spec"] |= spec
        return self.api.create(manifest)

    def job_status(self, name):
        return self.api.read("Job", name, self.namespace)["status"]

    def pods(self, phase=None):
        found = self.api.list("Pod", self.namespace, fieldSelector=phase and f"status.phase={phase}")
        return [pod for pod in found if "deletionTimestamp" not in pod["metadata"]]

    def running(self, count):
        """Waits until there are so many."""
        return eventually(lambda: len(found := self.pods("Running")) == count and found)

    def finish(self, job):
        """Lets its pods succeed, and returns its last status."""

        def complete():
            for pod in self.pods("Running"):
                self.cluster.sim.finish(self.namespace, pod["metadata"]["name"])
            return "completionTime" in (status := self.job_status(job)) and status

        return eventually(complete)

    def ended(self, job, timeout=30):
        """Complete or Failed."""

        def end():
            held = {each["type"] for each in self.job_status(job).get("conditions", ()) if each["status"] == "True"}
            return held & {"Complete", "Failed"}

        return eventually(end, timeout).pop()

    def drain(self, pod):
        """Evicts it as anyone but coloc would."""
        name = pod["metadata"]["name"]
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}}
        self.api.post(f"{self.api.path('Pod', name, self.namespace)}/eviction", eviction)

    def messages(self, reason):
        events = self.api.list("events.", self.namespace, fieldSelector=f"reason={reason}")
        return [event["message"] for event in events]

    def forbid_disruption(self, app):
        spec = {"minAvailable": 100, "selector": {"matchLabels": {"app": app}}}
        metadata = {"name": app, "namespace": self.namespace}
        self.api.create({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec})


def _sized(cpu):
    return objects.container(requests={"cpu": cpu, "memory": "1Gi"}, limits={"memory": "2Gi"})


def _opted_in(wait, notes=None):
    return {"labels": {CLASS: "batch"}, "annotations": ({MAX_WAIT: wait} if wait else {}) | (notes or {})}
