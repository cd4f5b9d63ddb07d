"""A namespace that is at its quota, and ways to move its pods."""

import json

from coloc.migration.api import MIGRATE_ON_EVICTION
from tests.lab import objects
from tests.lab.client import ApiError
from tests.lab.waiting import eventually

MARK = "coloc.dev/migration"
LOANS = "coloc.dev/loans"
ON_EVICTION = {MIGRATE_ON_EVICTION: "true"}
CONFIG = {"migration": {"maxPerNode": 100, "maxLoan": {"memory": "64Gi"}}}
# Generous: the machine may be busy, and a wait ends as soon as it can.
PATIENCE = 90


class Tenant:
    def __init__(self, cluster, name=None, labels=None, existing=None):
        self.cluster, self.api = cluster, cluster.api
        self.name = existing or cluster.namespace(labels, name=name)

    def create(self, api_version, kind, name, **fields):
        metadata = {"name": name, "namespace": self.name} | fields.pop("metadata", {})
        return self.api.create({"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields})

    def workload(self, kind="Deployment", name="web", replicas=1, cpu="1", spec=None, container=None, **pod):
        """Returns its first pod, once all run."""
        main = container or objects.container(requests={"cpu": cpu, "memory": "1Gi"} if cpu else None)
        manifest = (objects.job if kind == "Job" else objects.deployment)(name, self.name, replicas, main, **pod)
        self.api.create(manifest | {"kind": kind, "spec": manifest["spec"] | (spec or {})})
        eventually(lambda: [pod["status"]["phase"] for pod in self.pods(name)] == ["Running"] * replicas, PATIENCE)
        if kind == "Deployment" and "lab/never-ready" in (pod.get("annotations") or {}):
            # After a rollback the ReplicaSet may have one pod too many. It keeps ready ones, and these stand for such.
            cost = {"metadata": {"annotations": {"controller.kubernetes.io/pod-deletion-cost": "1"}}}
            for each in self.pods(name):
                self.api.edit("Pod", each["metadata"]["name"], cost, self.name)
        return self.pods(name)[0]

    def quota(self, hard, name="compute", metadata=None, **spec):
        self.create("v1", "ResourceQuota", name, spec={"hard": hard, **spec}, metadata=metadata or {})
        eventually(lambda: self.read_quota(name)["status"].get("used", {}).keys() == hard.keys(), PATIENCE)

    def default_request(self, cpu):
        self.api.remove("LimitRange", "defaults", self.name)
        self.create(
            "v1", "LimitRange", "defaults", spec={"limits": [{"type": "Container", "defaultRequest": {"cpu": cpu}}]}
        )

        def applied():
            probe = self.api.create(objects.pod("probe", self.name), dryRun="All")
            return probe["spec"]["containers"][0]["resources"].get("requests") == {"cpu": cpu}

        eventually(applied, PATIENCE)

    def budget(self, name="budget", app="web", **spec):
        self.create("policy/v1", "PodDisruptionBudget", name, spec={"selector": {"matchLabels": {"app": app}}, **spec})

    def read_quota(self, name="compute"):
        return self.api.read("ResourceQuota", name, self.name)

    def hard(self, name="compute"):
        return self.read_quota(name)["spec"]["hard"]

    def pods(self, app=None):
        return self.api.list("Pod", self.name, labelSelector=app and f"app={app}")

    def migrate(self, subject, name="move", kind="Pod", **spec):
        subject = subject if isinstance(subject, str) else subject["metadata"]["name"]
        self.create("coloc.dev/v1alpha1", "Migration", name, spec={"subject": {"kind": kind, "name": subject}, **spec})

    def evict(self, pod, options=None, **params):
        """Returns the reply, or the refusal."""
        name = pod["metadata"]["name"]
        body = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}, "deleteOptions": options}
        try:
            return self.api.post(self.api.path("Pod", name, self.name, "eviction"), body, **params)
        except ApiError as error:
            return error

    def await_eviction_webhook(self, pod):
        """Until it sees this namespace, and would hold this pod's eviction."""
        eventually(lambda: "would wait" in self.rehearse_eviction(pod), PATIENCE)

    def rehearse_eviction(self, pod):
        """What kubectl prints, since that includes the warnings of a refusal."""
        name = pod["metadata"]["name"]
        body = json.dumps({"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": name}})
        path = f"--raw={self.api.path('Pod', name, self.name, 'eviction')}?dryRun=All"
        return self.cluster.plane.kubectl("create", path, "--filename=-", input=body, check=False).stderr

    def migrations(self):
        return {each["metadata"]["name"]: each for each in self.api.list("migrations.coloc.dev", self.name)}

    def status(self, name="move"):
        return (self.api.read("migrations.coloc.dev", name, self.name) or {}).get("status", {})

    def waits_for(self, text, name="move"):
        def waiting():
            status = self.status(name)
            assert text in status.get("message", ""), status
            return status

        return eventually(waiting, PATIENCE)

    def ended(self, name="move", phase=None):
        def ending():
            status = self.status(name)
            assert "completionTime" in status, status
            return status

        status = eventually(ending, PATIENCE)
        assert phase in (None, status["phase"]), status
        return status

    def cancel(self, name="move"):
        patch = {"metadata": {"annotations": {"coloc.dev/cancel": "true"}}}
        self.api.edit("migrations.coloc.dev", name, patch, self.name)

    def settled(self, count, **hard_by_quota):
        """Exactly these quotas and this many pods, none of them detached, gated or marked. Returns the pods."""

        def clean():
            for name, hard in hard_by_quota.items():
                quota = self.read_quota(name)
                assert (quota["spec"]["hard"], quota["metadata"].get("annotations", {}).get(LOANS)) == (hard, None)
            pods = [pod for pod in self.pods() if pod["status"]["phase"] not in ("Succeeded", "Failed")]
            assert len(pods) == count, [pod["metadata"]["name"] for pod in pods]
            for pod in pods:
                metadata = pod["metadata"]
                assert any(owner.get("controller") for owner in metadata["ownerReferences"]), metadata
                marks = {*metadata.get("labels", ()), *metadata.get("annotations", ())}
                assert not marks & {MARK, "coloc.dev/migration-role", "coloc.dev/detached"}, metadata
                assert (pod["status"]["phase"], pod["spec"].get("schedulingGates")) == ("Running", None)
            for migration in self.api.list("migrations.coloc.dev", self.name):
                assert not migration["metadata"].get("finalizers"), migration
            assert "coloc.dev/migrating" not in self.api.read("Namespace", self.name)["metadata"]["labels"]
            return [pods]

        return eventually(clean, PATIENCE)[0]


def node_of(pod):
    return pod["spec"]["nodeName"]


def uid_of(pod):
    return pod["metadata"]["uid"]


def condition(status, kind):
    return next((each for each in status["conditions"] if each["type"] == kind), {})
