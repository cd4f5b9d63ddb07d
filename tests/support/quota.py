"""ElasticQuotas and their pods, for the tests, the demo and the benchmark."""

import itertools

from coloc.names import GANG_SIZE
from coloc.quota.api import GATE, PREEMPTIBLE
from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.waiting import eventually

BORROWS = {PREEMPTIBLE: "true"}
CONFIG = {"quota": {"reclaimAfter": "500ms"}}
_numbers = itertools.count(1)


def manifest(name, **spec):
    return {"apiVersion": "coloc.dev/v1alpha1", "kind": "ElasticQuota", "metadata": {"name": name}, "spec": spec}


def refused(action, *args, **kwargs):
    try:
        action(*args, **kwargs)
    except ApiError as error:
        return error.message
    return ""


def sized(cpu):
    return objects.container(requests={"cpu": str(cpu)})


def is_gated(pod):
    return {"name": GATE} in pod["spec"].get("schedulingGates", [])


def status(cluster, name):
    return cluster.api.read("ElasticQuota", name).get("status", {})


def condition(cluster, name, kind):
    return next((each for each in status(cluster, name).get("conditions", []) if each["type"] == kind), {})


def evictions(controller, team):
    return controller.metric("coloc_quota_evictions_total", quota=team.name)


def budget(team, labels, available, **more):
    spec = {"selector": {"matchLabels": labels}, "minAvailable": available, **more}
    metadata = {"name": "budget", "namespace": team.name}
    team.api.create({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec})
    eventually(lambda: team.api.read("PodDisruptionBudget", "budget", team.name)["status"].get("observedGeneration"))


class Team:
    """A quota and its one namespace, of the same name."""

    def __init__(self, cluster, name=None, observed=True, **spec):
        self.cluster, self.api = cluster, cluster.api
        self.name = cluster.namespace(name=name or f"team-{next(_numbers)}")
        cluster.create(manifest(self.name, namespaces=[self.name], **spec))
        if observed:
            eventually(lambda: self.status)

    @property
    def status(self):
        return status(self.cluster, self.name)

    def add(self, name, cpu=1, labels=BORROWS, **fields):
        return self.api.create(objects.pod(name, self.name, sized(cpu), labels=labels, **fields))

    def deploy(self, name, replicas, cpu=1, labels=BORROWS, **fields):
        return self.api.create(objects.deployment(name, self.name, replicas, sized(cpu), labels=labels, **fields))

    def gang(self, name, size, cpu=1, pods=None, **fields):
        """A Job."""
        marks = {"labels": BORROWS, "annotations": {GANG_SIZE: str(size)}}
        return self.api.create(objects.job(name, self.name, pods or size, sized(cpu), **marks, **fields))

    def explained(self, pod, *flags):
        return self.cluster.plugin("explain", f"pod/{pod}", "--namespace", self.name, *flags).stdout

    def edit(self, **spec):
        self.api.edit("ElasticQuota", self.name, {"spec": spec})

    def names(self, test=lambda pod: True):
        return {pod["metadata"]["name"] for pod in self.api.list("Pod", self.name) if test(pod)}

    def running(self):
        return self.names(
            lambda pod: pod["status"]["phase"] == "Running" and "deletionTimestamp" not in pod["metadata"]
        )

    def gated(self):
        return self.names(is_gated)

    def released(self):
        return self.names(lambda pod: not is_gated(pod))

    def settles(self, released, waiting):
        """Waits until the controller has judged every pod, with this outcome."""
        eventually(lambda: self.status["waiting"] == waiting == len(self.gated()) and len(self.released()) == released)

    def lister(self, *resources):
        """A tenant who may also list these in all namespaces, but may not see coloc's config or lease."""
        user, rbac = f"lister-{self.name}", "rbac.authorization.k8s.io"
        role = {"apiVersion": f"{rbac}/v1", "kind": "ClusterRole", "metadata": {"name": user}}
        self.cluster.create(role | {"rules": [{"apiGroups": ["*"], "resources": resources, "verbs": ["list"]}]})
        binding = {"kind": "ClusterRoleBinding", "roleRef": {"apiGroup": rbac, "kind": "ClusterRole", "name": user}}
        self.cluster.create(role | binding | {"subjects": [{"apiGroup": rbac, "kind": "User", "name": user}]})
        return self.tenant(user, reader=False)

    def tenant(self, user="tenant", role="admin", reader=True):
        """A user with this role in the namespace. A `reader` may also see coloc's config and all quotas."""
        binding = {
            "apiVersion": "rbac.authorization.k8s.io/v1",
            "kind": "RoleBinding",
            "metadata": {"name": user, "namespace": self.name},
            "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": role},
            "subjects": [{"apiGroup": "rbac.authorization.k8s.io", "kind": "User", "name": user}],
        }
        if reader:
            self.cluster.reader(user)
        self.api.create(binding)
        may = "auth", "can-i", "get", "pods", f"--as={user}", f"--namespace={self.name}"
        eventually(lambda: self.cluster.plane.kubectl(*may, check=False).returncode == 0)
        return user
