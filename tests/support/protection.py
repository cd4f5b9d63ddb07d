"""Services and batch pods for the tests of protection, on simulated nodes or real ones."""

import json

from tests.lab import objects
from tests.lab.quantities import amount
from tests.lab.waiting import eventually
from tests.support.batch_work import NEVER

PRESSURE, RECORD, LENDING = "coloc.dev/pressure", "coloc.dev/protection", "coloc.dev/lending"


class Site:
    """One node, and a namespace whose pods go there through the webhook and the scheduler."""

    start_timeout = 120

    def __init__(self, cluster, node, namespace=None):
        self.cluster, self.api, self.node = cluster, cluster.api, node
        self.namespace = cluster.namespace(name=namespace)
        self.placement = {"nodeSelector": {"kubernetes.io/hostname": node}}

    def service(self, name="web", usage=None, requests=None, limits=None, spec=None, **container):
        main = objects.container(requests=requests or {"cpu": "100m"}, limits=limits, **container)
        return self._run(name, [main], {}, {"lab/usage": usage} if usage else {}, spec or {})

    def batch(self, name, *containers, usage=None, notes=None, **spec):
        annotations = NEVER | ({"lab/usage": usage} if usage else {}) | (notes or {})
        return self._run(name, containers or [sized()], {"coloc.dev/class": "batch"}, annotations, spec)

    def capped(self, name, *containers, notes=None, **options):
        return self.batch(name, *containers, notes={"coloc.dev/isolation": "capped"} | (notes or {}), **options)

    def direct(self, name, *containers, usage, notes=None):
        """A pod that has not opted in, and requests batch resources by itself."""
        return self._run(name, containers, {}, {"lab/usage": usage} | (notes or {}), {})

    def use(self, name, **usage):
        self.cluster.sim.set_pod_usage(self.namespace, name, **usage)

    def pod(self, name):
        return self.api.read("Pod", name, self.namespace)

    def limit(self, name, container="main"):
        """In millicores, by the spec."""
        spec = self.pod(name)["spec"]
        [found] = [each for each in spec["containers"] + spec.get("initContainers", []) if each["name"] == container]
        return int(1000 * amount(found["resources"]["limits"]["cpu"]))

    def staying(self):
        pods = self.api.list("Pod", self.namespace)
        return {pod["metadata"]["name"] for pod in pods if "deletionTimestamp" not in pod["metadata"]}

    def annotation(self, key):
        return json.loads(self.api.read("Node", self.node)["metadata"].get("annotations", {}).get(key, "{}"))

    def is_open(self):
        return LENDING in self.api.read("Node", self.node)["metadata"]["labels"]

    def event(self, name, reason, timeout=30):
        """The message of the first such Event on a pod, once there is one."""
        return eventually(lambda: self.cluster.events(name, self.namespace, reason), timeout)[0]["message"]

    def forbid_disruption(self, app, name=None):
        name = name or app
        budget = {"minAvailable": 1, "selector": {"matchLabels": {"app": app}}}
        metadata = {"name": name, "namespace": self.namespace}
        self.api.create(
            {"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": budget}
        )
        eventually(lambda: self.api.read("PodDisruptionBudget", name, self.namespace)["status"].get("currentHealthy"))

    def _run(self, name, containers, labels, annotations, spec):
        labels = {"app": name} | labels
        spec = self.placement | {"terminationGracePeriodSeconds": 1} | spec
        if self.cluster.sim is None:
            eventually(lambda: self.api.read("ServiceAccount", "default", self.namespace))
        self.api.create(objects.pod(name, self.namespace, *containers, labels=labels, annotations=annotations, **spec))
        eventually(lambda: self.pod(name)["status"]["phase"] == "Running", self.start_timeout)
        return self.pod(name)


def sized(name="main", cpu=("1", "4"), memory=("1Gi", None), **fields):
    """A container with a (request, limit) of each resource."""
    limits = {resource: pair[1] for resource, pair in (("cpu", cpu), ("memory", memory)) if pair[1]}
    return objects.container(name, requests={"cpu": cpu[0], "memory": memory[0]}, limits=limits, **fields)


def rigid():
    """A container of a direct pod, with a CPU limit that cannot change without a restart."""
    batch = {"coloc.dev/batch-cpu": "1000", "coloc.dev/batch-memory": "1Gi"}
    restarts = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    return objects.container(requests={"cpu": "0"}, limits=batch | {"cpu": "4"}, resizePolicy=restarts)
