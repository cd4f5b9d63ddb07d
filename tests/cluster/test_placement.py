"""coloc's answer to "can this pod run there", against the real scheduler's, on random pods and nodes."""

import copy
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from coloc.kube.fit import Cluster, Placement
from coloc.kube.objects import REQUIRED, Node, Object, Pod
from coloc.kube.scheduling import NodeSelectorTerms
from coloc_controller.runtime import trim
from tests.lab import objects
from tests.lab.tools import KUBERNETES_VERSION
from tests.lab.waiting import eventually
from tests.support.quota import BORROWS, CONFIG, Team, evictions
from tests.support.random_placement import VOLUMES, Site

SSD = [{"matchExpressions": [{"key": "disk", "operator": "In", "values": ["ssd"]}]}]
SIZE = {"storage": "1Gi"}
SHARED = {"accessModes": ["ReadWriteMany"], "storageClassName": ""}
# Before 1.34 the scheduler overlooks a sidecar's host port. coloc counts it, since the port is taken all the same.
SIDECAR_PORTS = not KUBERNETES_VERSION.startswith("1.33.")
RESIDENTS, NEWCOMERS = 9, 12
# Without each of these fields of the new pod, or of the pods that are there, some verdict must be another.
OWN_RULES = {
    *("tolerations", "nodeSelector", "nodeAffinity", "volumes", "resources", "podAffinity", "podAntiAffinity"),
    *("namespaces", "namespaceSelector", "matchLabelKeys", "mismatchLabelKeys", "topologySpreadConstraints"),
    *("minDomains", "nodeAffinityPolicy", "nodeTaintsPolicy", "hostPort", "hostIP", "protocol", "hostNetwork"),
    "restartPolicy",
}
OTHERS_RULES = {"podAntiAffinity", "namespaces", "namespaceSelector", "deletionTimestamp", "phase", "hostPort"}


def without(field, value):
    if isinstance(value, dict):
        return {key: without(field, each) for key, each in value.items() if key != field}
    return [without(field, each) for each in value] if isinstance(value, list) else value


class Comparison:
    """One site. A pod that the scheduler binds stays, so no verdict depends on when a deletion is seen."""

    def __init__(self, cluster, namespaces, seed):
        self.cluster, self.api, self.namespaces = cluster, cluster.api, namespaces
        self.site = Site(seed, [each.name for each in namespaces], SIDECAR_PORTS)
        self.nodes = [msgspec.convert(cluster.create(node), Node) for node in self.site.nodes]
        self.pods = []
        self.verdicts, self.decisive = Counter(), set()

    def populate(self):
        for number in range(RESIDENTS):
            self._settle(self.site.pod(f"resident-{number}"))

    def run(self):
        for number in range(NEWCOMERS):
            self._compare(self.site.pod(f"new-{number}"))

    def _settle(self, manifest):
        name, namespace = manifest["metadata"]["name"], manifest["metadata"]["namespace"]
        manifest["spec"]["nodeName"] = self.site.random.choice(self.nodes).name
        manifest["metadata"]["annotations"] = {"lab/stuck-terminating": "true"}
        pod, fate = self.api.create(manifest), self.site.random.random()
        if fate < 0.2:
            pod = self.api.delete(self.api.path("Pod", name, namespace))
        elif fate < 0.3:
            self.cluster.sim.finish(namespace, name)
            pod["status"]["phase"] = "Succeeded"
        self.pods.append(pod)

    def _compare(self, manifest):
        reasons = self._reasons(manifest, self.pods)
        refused = [index for index, why in enumerate(reasons) if why]
        allowed = [index for index, why in enumerate(reasons) if not why]
        # Only one of those can be tried, since the pod stays. It is the one that puts most new rules to the test.
        deciding = self._deciding(manifest, reasons)
        chosen = sorted(self.site.random.sample(allowed, len(allowed)), key=lambda index: -len(deciding[index]))[:1]
        self.decisive.update(*(deciding[index] for index in refused + chosen))
        for indexes, fits in (refused, False), (chosen, True):
            if indexes:
                pod = self._schedule(manifest, indexes)
                assert ("nodeName" in pod["spec"]) == fits, (reasons, pod["spec"], pod["status"])
                self.verdicts[fits] += len(indexes)

    def _reasons(self, manifest, pods):
        cached = [trim.pod(msgspec.convert(pod, Pod)) for pod in pods]
        placement = Placement(
            msgspec.convert(manifest, Pod),
            [msgspec.convert(SSD, NodeSelectorTerms)] if "volumes" in manifest["spec"] else [],
        )
        fit = placement.within(Cluster.of(self.nodes, lambda: self.namespaces, cached))
        return [fit.obstacle(node) or fit.shortage(node) for node in self.nodes]

    def _deciding(self, manifest, reasons):
        """For each node, the rules that decide its verdict and have decided none yet."""
        found = [set() for _ in reasons]

        def note(rule, others):
            for rules, why, other in zip(found, reasons, others, strict=True):
                if bool(why) != bool(other):
                    rules.add(rule)

        for field in OWN_RULES - self.decisive:
            if (simpler := without(field, manifest)) != manifest:
                note(field, self._reasons(simpler, self.pods))
        for field in OTHERS_RULES:
            if f"others' {field}" not in self.decisive:
                note(f"others' {field}", self._reasons(manifest, without(field, self.pods)))
        return found

    def _schedule(self, manifest, indexes):
        """Offers the scheduler only these nodes."""
        probe, ticket = copy.deepcopy(manifest), {self.site.ticket(indexes): "1"}
        probe["metadata"]["name"] += f"-{indexes[0]}"
        probe["spec"]["containers"][0].setdefault("resources", {})["limits"] = ticket
        name, namespace = probe["metadata"]["name"], probe["metadata"]["namespace"]
        self.api.create(probe)

        def judged():
            pod = self._read(name, namespace)
            reasons = [each.get("reason") for each in pod["status"].get("conditions", ())]
            return ("nodeName" in pod["spec"] or "Unschedulable" in reasons) and pod

        pod = eventually(judged)
        if "nodeName" in pod["spec"]:
            self.pods.append(pod)
        else:
            self.api.remove("Pod", name, namespace, grace=0)
        return pod

    def _read(self, name, namespace):
        pod = self.api.read("Pod", name, namespace)
        del pod["metadata"]["managedFields"]
        return pod


def create_volume(cluster, name):
    local = {"capacity": SIZE, "local": {"path": "/data"}, "nodeAffinity": {"required": {"nodeSelectorTerms": SSD}}}
    cluster.create({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": SHARED | local})


def claim_volume(cluster, name):
    """As bound already, since a new cluster's volume controller can take 15 s."""
    metadata = {"name": "ssd", "namespace": name, "annotations": {"pv.kubernetes.io/bind-completed": "yes"}}
    spec = SHARED | {"volumeName": name, "resources": {"requests": SIZE}}
    cluster.api.create({"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": metadata, "spec": spec})


def await_scheduler(cluster, namespace):
    """It has seen all that there is once it puts a pod with the claim beside the newest pod, on the newest node."""
    api, node = cluster.api, cluster.node(labels={"disk": "ssd"})
    api.create(objects.pod("newest", namespace, labels={"node": node}, nodeName=node))
    near = {REQUIRED: [{"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"node": node}}}]}
    api.create(objects.pod("beside", namespace, affinity={"podAffinity": near}, volumes=VOLUMES))
    eventually(lambda: "nodeName" in api.read("Pod", "beside", namespace)["spec"])


@pytest.mark.parametrize("seeds", [range(4, 12), pytest.param(range(24), marks=pytest.mark.slow)], ids=["few", "many"])
def test_the_scheduler_agrees_on_where_random_pods_can_run(cluster, seeds, record_property):
    names = [cluster.namespace({"tier": tier}) for tier in ("gold", "plain")]
    namespaces = [msgspec.convert(cluster.api.read("Namespace", name), Object) for name in names]
    for name in names:
        create_volume(cluster, name)
    sites = [Comparison(cluster, namespaces, seed) for seed in seeds]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(Comparison.populate, sites))
        for name in names:
            claim_volume(cluster, name)
            await_scheduler(cluster, name)
        list(pool.map(Comparison.run, sites))

    verdicts = sum((site.verdicts for site in sites), Counter())
    record_property("verdicts", dict(verdicts))
    assert min(verdicts[True], verdicts[False]) > verdicts.total() / 8
    if SIDECAR_PORTS:  # The seeds are chosen for that. Without such ports other pods stay, and later verdicts differ.
        decisive = {rule for site in sites for rule in site.decisive}
        assert decisive == OWN_RULES | {f"others' {field}" for field in OTHERS_RULES}


@pytest.mark.slow
def test_reclaim_evicts_the_borrower_that_holds_the_owners_host_port(cluster):
    controller, _ = cluster.controller(**CONFIG), cluster.node(cpu="2")
    cluster.node(cpu="500m")  # Only a pod that the scheduler finds short of room somewhere claims any.
    owner, borrower = Team(cluster, min={"cpu": "2"}), Team(cluster, min={"cpu": "0"})
    listens = objects.container(requests={"cpu": "1"}, ports=[{"containerPort": 80, "hostPort": 80}])
    cluster.api.create(objects.pod("b-holder", borrower.name, listens, labels=BORROWS))
    eventually(borrower.running)
    borrower.add("a-younger")  # It would be the first to go, by its age or else by its name.
    eventually(lambda: len(borrower.running()) == 2)
    cluster.api.create(objects.pod("web", owner.name, listens))

    eventually(owner.running)
    assert (borrower.running(), evictions(controller, borrower)) == ({"a-younger"}, 1)
