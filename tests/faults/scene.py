"""The work in the cluster, and what its users keep doing to it."""

import contextlib
import itertools
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from coloc.names import CLASS, ISOLATION
from tests.faults import actors, plots
from tests.faults.reading import GPU
from tests.faults.teams import Teams
from tests.lab import objects
from tests.lab.client import ApiError
from tests.support import quota, volumes
from tests.support.migration import CONFIG, Tenant

NODES = ("node-a", "node-b", "node-c")
MAX_CORES = 6
HARD = {"cpu": "2000m", "requests.memory": "2Gi", "pods": "2"}
CLAIMS = ("data-0", "data-1")
STORAGE_LIMIT = "40Gi"
_LOADS = ("cpu=1,memory=4Gi",) * 4 + ("cpu=6,memory=4Gi", "cpu=13,memory=4Gi", "cpu=1,memory=54Gi")


class Scene:
    def __init__(self, cluster, prometheus, random):
        self.cluster, self.api, self.prometheus, self.random = cluster, cluster.api, prometheus, random
        self.moved = set()  # The UIDs of the pods that a Migration or a drain has named.
        self.needs = dict.fromkeys(CLAIMS, 0)
        self.grown = Counter()
        self._stage = dict.fromkeys(CLAIMS, "roomy")
        self._numbers = itertools.count()
        # A frozen webhook holds a call for seconds, which must not hold up the rest of the scene.
        self._threads = ThreadPoolExecutor(6)
        self._moves = {}  # Each actor's latest.

    def close(self):
        self._threads.shutdown()

    @property
    def config(self):
        return {
            "leaderElection": {"leaseDuration": "3s"},
            "usage": {"interval": "500ms", "staleAfter": "3s"},
            # Bindings do not speed up with the timers, and on a busy machine one can take a second.
            # A node would learn a margin from the first spike of memory, and lend nothing for the rest of the run.
            "capacity": {"vacateAfter": "1s", "settle": "2s", "memoryThreshold": 65},
            "protection": {"reopenAfter": "1s"},
            "quota": {"reclaimAfter": "1s", "honorBudgetsFor": "2s", "maxGracePeriod": "3s"},
            "migration": CONFIG["migration"] | {"timeout": "30s"},
            "volumes": {"prometheusUrl": self.prometheus.url, "interval": "300ms", "cooldown": "0"},
        }

    def build(self, history, decks):
        cluster = self.cluster
        for name in ("shop", "disks"):
            cluster.namespace(name=name)
        # So that there are limits to throttle. The Jobs' pods are yielding.
        cluster.namespace({CLASS: "batch"}, {ISOLATION: "capped"}, name="batch")
        for node in NODES:
            cluster.node(node, cpu="16", memory="64Gi")
            gpus = {GPU: str(plots.GPUS_PER_NODE)}
            self.api.edit("Node", node, {"status": {"capacity": gpus, "allocatable": gpus}}, subresource="status")
            main = objects.container(requests={"cpu": "2", "memory": "8Gi"}, limits={"cpu": "14"})
            self.api.create(objects.pod(node, "shop", main, annotations={"lab/usage": _LOADS[0]}, nodeName=node))
        work = objects.container(requests={"cpu": "2", "memory": "3Gi"}, limits={"cpu": "4"})
        self.api.create(objects.deployment("work", "batch", 9, work, annotations={"lab/usage": "cpu=2,memory=3Gi"}))
        # Strict, so that no pod gets in while the webhook is down and every running pod was released by coloc.
        shares = {"min": {"cpu": "4"}, "max": {"cpu": str(MAX_CORES)}, "strict": True}
        cluster.create(quota.manifest("both", min={"cpu": "8"}, max={"cpu": "8"}))
        for name, labels in (("owner", {}), ("borrower", quota.BORROWS)):
            quota.Team(cluster, name, parent="both", **shares).deploy("work", 2, labels=labels)
        self.movers = Tenant(cluster, "movers")
        self.movers.workload("Deployment", "web")
        self.movers.workload("StatefulSet", "db")
        self.movers.quota(HARD)
        self.hard = self.movers.hard()
        cluster.create(volumes.storage_class("roomy"))
        for name in CLAIMS:
            volumes.bind(cluster, volumes.claim("disks", name, "roomy", limit=STORAGE_LIMIT, increase="4Gi"))
            self.prometheus.report("disks", name, "10Gi", used=50)
        self.drain = actors.Drain(cluster, self.moved)
        others = (actors.BatchJobs, actors.Gangs, actors.Autoscaler, actors.OnCall)
        self._actors = [self.drain, *(actor(cluster) for actor in others)]
        self.teams = Teams(cluster, history, self.random, self.moved, decks)

    def step(self):
        self.random.choice([self._load, self._load, self._scale, self._scale, self._migrate])()
        self._tend_volume(self.random.choice(CLAIMS))
        for actor in (self.teams, *self.random.sample(self._actors, 2)):
            if move := self._moves.get(actor):
                if not move.done():
                    continue
                move.result()
            self._moves[actor] = self._threads.submit(_act, actor)

    def calm(self):
        """After this, everything that is asked for fits."""
        for move in self._moves.values():
            move.result()
        for actor in self._actors:
            actor.calm()
        for node in NODES:
            self._use(node, _LOADS[0])
        for namespace in ("batch", "owner", "borrower"):
            self.api.edit("Deployment", "work", {"spec": {"replicas": 3}}, namespace)

    def _use(self, node, load):
        self.cluster.sim.set_pod_usage("shop", node, **dict(part.split("=") for part in load.split(",")))

    def _load(self):
        self._use(self.random.choice(NODES), self.random.choice(_LOADS))

    def _scale(self):
        namespace, most = self.random.choice([("batch", 16), ("owner", 5), ("borrower", 10), ("borrower", 10)])
        self.api.edit("Deployment", "work", {"spec": {"replicas": self.random.randint(1, most)}}, namespace)

    def _migrate(self):
        app, withdraw = self.random.choice(["web", "db"]), self.random.random() < 0.2
        running = [
            each
            for each in self.api.list("migrations.coloc.dev", "movers")
            if "completionTime" not in each.get("status", {})
        ]
        if running and withdraw:
            self.api.remove("migrations.coloc.dev", running[0]["metadata"]["name"], "movers")
        elif len(running) < 2 and (pods := self.movers.pods(app)):
            self.moved.add(pods[0]["metadata"]["uid"])
            self.movers.migrate(pods[0], f"move-{next(self._numbers)}")

    def _tend_volume(self, name):
        """Plays the application, the storage driver, and a kubelet whose figures lag behind the driver."""
        claim = volumes.read(self.cluster, "disks", name)
        capacity, asked = claim["status"]["capacity"]["storage"], claim["spec"]["resources"]["requests"]["storage"]
        if self._stage[name] == "roomy":
            self.needs[name] += 1
            self.prometheus.report("disks", name, capacity, used=95)
            self._stage[name] = "full"
        elif self._stage[name] == "full" and asked != capacity:
            volumes.finish(self.cluster, "disks", name)
            self._stage[name] = "expanded"
        elif self._stage[name] == "expanded":
            self.prometheus.report("disks", name, capacity, used=50)
            self._stage[name] = "roomy"


def _act(actor):
    with contextlib.suppress(ApiError):  # It tries again. `activity` shows if it never gets anywhere.
        actor.act()
