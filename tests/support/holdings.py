"""One workload for each capability to act on, for the tests that span all of them."""

from tests.lab import objects
from tests.lab.waiting import eventually
from tests.support.protection import Site
from tests.support.quota import Team

CONFIG = {"protection": {"cpu": {"highMark": 60, "lowMark": 50, "target": 80}}}
FULL_LIMIT = 4000


class Holdings:
    """Made under a controller that enforces. Nothing is held until `provoke`."""

    def __init__(self, cluster):
        self.cluster, self.api = cluster, cluster.api
        self.site = Site(cluster, cluster.node(cpu="10", memory="100Gi"))
        self.site.service(usage="cpu=1,memory=10Gi")
        self.site.capped("job", usage="cpu=3,memory=1Gi")
        self.shop = cluster.namespace()
        hard = {"metadata": {"name": "full", "namespace": self.shop}, "spec": {"hard": {"requests.cpu": "1"}}}
        self.api.create({"apiVersion": "v1", "kind": "ResourceQuota"} | hard)
        eventually(lambda: self.api.read("ResourceQuota", "full", self.shop)["status"].get("used"))
        # Only the first pod becomes ready, so that a migration stays half done.
        main, never = objects.container(requests={"cpu": "1"}), {"lab/never-ready": "true"}
        self.api.create(objects.deployment("cart", self.shop, 1, main, annotations=never))
        self.source = eventually(lambda: self.api.list("Pod", self.shop))[0]["metadata"]["name"]
        self.api.edit("Pod", self.source, {"metadata": {"annotations": dict.fromkeys(never)}}, self.shop)
        eventually(lambda: self.api.read("Deployment", "cart", self.shop)["status"].get("availableReplicas"))
        self.spare = cluster.node()

    def provoke(self):
        self.site.use("web", cpu="7")
        self.team = Team(self.cluster, max={"cpu": "1", "count/jobs.batch": "5"})
        self.team.add("too-large", cpu=2)
        self.migrate("move")

    def migrate(self, name):
        metadata, spec = {"name": name, "namespace": self.shop}, {"subject": {"kind": "Pod", "name": self.source}}
        self.api.create({"apiVersion": "coloc.dev/v1alpha1", "kind": "Migration", "metadata": metadata, "spec": spec})

    def held(self):
        """The names of the things that coloc has done, and not undone."""
        source = self.api.read("Pod", self.source, self.shop)["metadata"]
        done = {
            "throttled": self.site.limit("job") != FULL_LIMIT,
            "gated": self.team.gated(),
            "managed quota": self.api.list("ResourceQuota", self.team.name),
            "loan": self.api.read("ResourceQuota", "full", self.shop)["spec"]["hard"] != {"requests.cpu": "1"},
            "label": "coloc.dev/migrating" in self.api.read("Namespace", self.shop)["metadata"]["labels"],
            "detached": "pod-template-hash" not in source["labels"],
        }
        return {name for name, so in done.items() if so}


EVERYTHING = {"throttled", "gated", "managed quota", "loan", "label", "detached"}
